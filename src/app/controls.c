// Keeps a latch for each reader of the devices.
#include "app/controls.h"

#include "app/bindings.h"

#include <string.h>

static const float REPEAT_DELAY = 0.35f;
static const float REPEAT_INTERVAL = 0.09f;
static const uint32_t DIRECTIONS = POGO_ACTION_BIT(POGO_ACTION_DOWN + 1) - 1;
static const uint32_t APP_ACTIONS =
    POGO_ACTION_BIT(POGO_ACTION_CUSTOM) - POGO_ACTION_BIT(POGO_ACTION_PAUSE);

static pogo__seat seat_of(const pogo__controls *controls, int32_t player) {
    return (pogo__seat){&controls->bindings, player, controls->player_count};
}

static pogo__seat menu_seat(const pogo__controls *controls) {
    return (pogo__seat){&controls->menu_bindings, 0, 1};
}

pogo_button pogo__controls_apply(pogo__controls *controls, const pogo_device_event *event) {
    const pogo_button pressed = pogo__devices_apply(&controls->devices, event);
    uint32_t all = 0;
    for (int32_t player = 0; player < controls->player_count; player++) {
        const uint32_t held = pogo__devices_actions(&controls->devices, seat_of(controls, player));
        pogo__latch_set(&controls->players[player], held & ~APP_ACTIONS);
        all |= held;
    }
    pogo__latch_set(&controls->everyone, all);
    pogo__latch_set(&controls->menu,
                    pogo__devices_actions(&controls->devices, menu_seat(controls)));
    return pressed;
}

static void repeat_directions(pogo__controls *controls, pogo_input *menu, float seconds) {
    controls->until_repeat -= seconds;
    if ((menu->pressed & DIRECTIONS) || !(menu->held & DIRECTIONS)) {
        controls->until_repeat = REPEAT_DELAY;
    } else if (controls->until_repeat <= 0) {
        controls->until_repeat = REPEAT_INTERVAL;
        menu->pressed |= menu->held & DIRECTIONS;
    }
}

void pogo__controls_read_frame(pogo__controls *controls, pogo_frame *frame) {
    frame->input = pogo__latch_take(&controls->everyone);
    frame->menu = pogo__latch_take(&controls->menu);
    pogo__devices_measure(&controls->devices, (pogo__seat){&controls->bindings, 0, 1},
                          &frame->input);
    pogo__devices_measure(&controls->devices, menu_seat(controls), &frame->menu);
    repeat_directions(controls, &frame->menu, frame->dt);
}

pogo_inputs pogo__controls_peek_tick(const pogo__controls *controls) {
    pogo_inputs inputs = {0};
    for (int32_t player = 0; player < controls->player_count; player++) {
        pogo__latch copy = controls->players[player];
        inputs.players[player] = pogo__latch_take(&copy);
        pogo__devices_measure(&controls->devices, seat_of(controls, player),
                              &inputs.players[player]);
    }
    return inputs;
}

void pogo__controls_end_tick(pogo__controls *controls) {
    for (int32_t player = 0; player < controls->player_count; player++) {
        pogo__latch_take(&controls->players[player]);
    }
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static size_t without_last_character(const char *text, size_t length) {
    while (length > 0 && continues_character(text[length - 1])) {
        length--;
    }
    return length > 0 ? length - 1 : 0;
}

bool pogo_frame_edit_text(const pogo_frame *frame, char *text, size_t size, const char *allowed) {
    bool is_changed = false;
    for (const char *typed = frame->typed; typed && *typed;) {
        char character[sizeof(uint32_t) + 1] = {*typed++};
        size_t bytes = 1;
        while (bytes < sizeof(uint32_t) && continues_character(*typed)) {
            character[bytes++] = *typed++;
        }
        const size_t length = strlen(text);
        if (character[0] == '\b') {
            text[without_last_character(text, length)] = '\0';
            is_changed = is_changed || length > 0;
        } else if ((unsigned char)character[0] >= ' ' && length + bytes < size &&
                   (!allowed || strstr(allowed, character))) {
            memcpy(text + length, character, bytes + 1);
            is_changed = true;
        }
    }
    return is_changed;
}
