// Keeps a latch for each reader of the devices.
#include "input/controls.h"

#include "input/bindings.h"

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

void pogo__controls_read_frame(pogo__controls *controls, float seconds, pogo_input *everyone,
                               pogo_input *menu) {
    *everyone = pogo__latch_take(&controls->everyone);
    *menu = pogo__latch_take(&controls->menu);
    pogo__devices_measure(&controls->devices, (pogo__seat){&controls->bindings, 0, 1}, everyone);
    pogo__devices_measure(&controls->devices, menu_seat(controls), menu);
    repeat_directions(controls, menu, seconds);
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
