// Coding a second of inputs. A key going down or up takes one byte, since what follows from it, in
// `pressed`, `released` and the axes, is predicted, and only a wrong prediction is stored.
#include "sim/replay/block.h"

#include <string.h>

// A code is one of 0aaawwww (wait, then flip one of player 0's first eight actions), 10wwwwww
// (wait) and 11ppffff (change a player's field by the number that follows).
enum {
    CODE_WAIT = 0x80,
    CODE_FIELD = 0xc0,
    LOW_BITS = 4,
    LOW_VALUES = 1 << LOW_BITS,
    SHORT_ACTIONS = CODE_WAIT / LOW_VALUES,
};

typedef enum field {
    FIELD_FLIP, // the number is an action; in the rest it is the bits that differ
    FIELD_PRESSED,
    FIELD_RELEASED,
    FIELD_POINTER_X,
    FIELD_POINTER_Y,
    FIELD_CUE,
    FIELD_AXES,
    FIELD_COUNT = FIELD_AXES + POGO_AXIS_COUNT,
} field;

void pogo__block_advance(pogo__block *block) {
    if (block->count > 0) {
        block->before = block->ticks[block->count - 1];
    }
    block->first_tick += block->count;
    block->count = 0;
}

// The prediction for the next tick: the same, with nothing pressed or released.
static void settle(pogo_inputs *inputs) {
    for (int32_t i = 0; i < POGO_MAX_PLAYERS; i++) {
        inputs->players[i].pressed = 0;
        inputs->players[i].released = 0;
    }
}

// A direction that goes down takes its axis; when it goes up, its opposite takes over if held.
static void flip(pogo_input *input, uint32_t action) {
    const uint32_t bit = POGO_ACTION_BIT(action);
    input->held ^= bit;
    const bool is_down = (input->held & bit) != 0;
    *(is_down ? &input->pressed : &input->released) |= bit;
    if (action <= POGO_ACTION_DOWN) {
        const uint32_t leader = is_down ? action : action ^ 1;
        const int8_t push = leader % 2 ? POGO_AXIS_FULL : -POGO_AXIS_FULL;
        input->axes[action / 2] = input->held & POGO_ACTION_BIT(leader) ? push : 0;
    }
}

static uint32_t field_bits(const pogo_inputs *inputs, uint32_t player, uint32_t which) {
    const pogo_input *input = &inputs->players[player];
    switch (which) {
    case FIELD_PRESSED:
        return input->pressed;
    case FIELD_RELEASED:
        return input->released;
    case FIELD_POINTER_X:
        return (uint16_t)input->pointer_x;
    case FIELD_POINTER_Y:
        return (uint16_t)input->pointer_y;
    case FIELD_CUE:
        return inputs->cue;
    default:
        return (uint8_t)input->axes[which - FIELD_AXES];
    }
}

static void change_field(pogo_inputs *inputs, uint32_t player, uint32_t which, uint32_t change) {
    pogo_input *input = &inputs->players[player];
    const uint32_t bits = field_bits(inputs, player, which) ^ change;
    switch (which) {
    case FIELD_PRESSED:
        input->pressed = bits;
        break;
    case FIELD_RELEASED:
        input->released = bits;
        break;
    case FIELD_POINTER_X:
        input->pointer_x = (int16_t)bits;
        break;
    case FIELD_POINTER_Y:
        input->pointer_y = (int16_t)bits;
        break;
    case FIELD_CUE:
        inputs->cue = bits;
        break;
    default:
        input->axes[which - FIELD_AXES] = (int8_t)bits;
    }
}

typedef struct encoder {
    uint8_t *out;
    pogo_inputs model; // what a reader would have by now
    uint32_t waiting;  // ticks that have passed and are not yet written
} encoder;

static void put_wait(encoder *coder) {
    if (coder->waiting > 0) {
        *coder->out++ = (uint8_t)(CODE_WAIT | coder->waiting);
        coder->waiting = 0;
    }
}

static void put_field(encoder *coder, uint32_t player, uint32_t which, uint32_t number) {
    put_wait(coder);
    *coder->out++ = (uint8_t)(CODE_FIELD | player << LOW_BITS | which);
    coder->out = pogo__wire_put_number(coder->out, number);
}

static void put_flip(encoder *coder, uint32_t player, uint32_t action) {
    flip(&coder->model.players[player], action);
    if (player > 0 || action >= SHORT_ACTIONS) {
        put_field(coder, player, FIELD_FLIP, action);
        return;
    }
    if (coder->waiting >= LOW_VALUES) {
        put_wait(coder);
    }
    *coder->out++ = (uint8_t)(action << LOW_BITS | coder->waiting);
    coder->waiting = 0;
}

static void put_player(encoder *coder, const pogo_inputs *inputs, uint32_t player) {
    const uint32_t flipped = inputs->players[player].held ^ coder->model.players[player].held;
    for (uint32_t action = 0; action < POGO_MAX_ACTIONS && flipped >> action != 0; action++) {
        if (flipped & POGO_ACTION_BIT(action)) {
            put_flip(coder, player, action);
        }
    }
    for (uint32_t which = FIELD_PRESSED; which < FIELD_COUNT; which++) {
        const uint32_t change =
            field_bits(inputs, player, which) ^ field_bits(&coder->model, player, which);
        if (change != 0) {
            put_field(coder, player, which, change);
            change_field(&coder->model, player, which, change);
        }
    }
}

static uint8_t *put_codes(uint8_t *out, const pogo__block *block) {
    encoder coder = {.model = block->before};
    coder.out = out;
    for (uint32_t i = 0; i < block->count; i++) {
        settle(&coder.model);
        const bool is_predicted = memcmp(&coder.model, &block->ticks[i], sizeof coder.model) == 0;
        for (uint32_t player = 0; player < POGO_MAX_PLAYERS && !is_predicted; player++) {
            put_player(&coder, &block->ticks[i], player);
        }
        coder.waiting++;
    }
    put_wait(&coder);
    return coder.out;
}

uint8_t *pogo__block_write(uint8_t *out, const pogo__block *block) {
    // The length comes first, so the codes are written clear of it and then closed up.
    uint8_t *codes = out + WIRE_NUMBER_SIZE;
    const size_t size = (size_t)(put_codes(codes, block) - codes);
    uint8_t *at = pogo__wire_put_number(out, (uint32_t)size);
    memmove(at, codes, size);
    at = pogo__wire_put_fixed(at + size, block->checkpoint, sizeof block->checkpoint);
    return pogo__wire_put_check(at, out, block->first_tick);
}

static bool pass_ticks(pogo__block *block, pogo_inputs *model, uint32_t count) {
    if (block->count + count > BLOCK_TICKS) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        block->ticks[block->count++] = *model;
        settle(model);
    }
    return true;
}

static bool read_code(pogo__wire *codes, pogo__block *block, pogo_inputs *model) {
    const uint32_t code = (uint32_t)pogo__wire_fixed(codes, 1);
    const uint32_t low = code % LOW_VALUES;
    if (code < CODE_WAIT) {
        const bool is_in_block = pass_ticks(block, model, low);
        flip(&model->players[0], code >> LOW_BITS);
        return is_in_block;
    }
    if (code < CODE_FIELD) {
        return pass_ticks(block, model, code - CODE_WAIT);
    }
    const uint32_t player = (code - CODE_FIELD) >> LOW_BITS;
    const uint32_t number = pogo__wire_number(codes);
    if (low >= FIELD_COUNT || (low == FIELD_FLIP && number >= POGO_MAX_ACTIONS)) {
        return false;
    }
    if (low == FIELD_FLIP) {
        flip(&model->players[player], number);
    } else {
        change_field(model, player, low, number);
    }
    return !codes->is_short && !codes->is_damaged;
}

bool pogo__block_read(pogo__wire *wire, pogo__block *block) {
    const uint8_t *start = wire->at;
    const uint32_t size = pogo__wire_number(wire);
    wire->is_damaged |= size > BLOCK_MAX_SIZE;
    const uint8_t *first_code = pogo__wire_take(wire, size);
    const uint32_t checkpoint = (uint32_t)pogo__wire_fixed(wire, sizeof checkpoint);
    if (!pogo__wire_check(wire, start, block->first_tick)) {
        return false;
    }
    pogo__wire codes = {.at = first_code, .end = first_code + size};
    pogo_inputs model = block->before;
    settle(&model);
    bool is_sound = true;
    while (is_sound && codes.at < codes.end) {
        is_sound = read_code(&codes, block, &model);
    }
    if (!is_sound || block->count == 0) {
        block->count = 0;
        wire->is_damaged = true;
        return false;
    }
    block->checkpoint = checkpoint;
    return true;
}
