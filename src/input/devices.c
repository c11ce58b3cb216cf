// Follows the state of the devices, and reads it through a table of bindings.
#include "input/devices.h"

#include "core/memory.h"
#include "input/bindings.h"

#include <math.h>
#include <string.h>

// Two thresholds, so that a stick resting on one does not chatter.
static const float AXIS_PRESSES_AT = 0.5f;
static const float AXIS_RELEASES_AT = 0.35f;
// A worn stick may never reach its edge.
static const float STICK_FULL_AT = 0.95f;
static const float MAX_DEAD_ZONE = 0.9f;

static pogo_button set_button(bool *is_down, bool goes_down, pogo_button button) {
    const bool is_press = goes_down && !*is_down;
    *is_down = goes_down;
    return is_press ? button : POGO_BUTTON_NONE;
}

static pogo_button lean(pogo__pad *pad, int32_t button, float amount) {
    bool *is_down = &pad->is_down[button - POGO_PAD_SOUTH];
    return set_button(is_down, amount > (*is_down ? AXIS_RELEASES_AT : AXIS_PRESSES_AT),
                      (pogo_button)button);
}

static pogo_button move_axis(pogo__pad *pad, const pogo_device_event *event) {
    const int32_t axis = (int32_t)event->axis;
    if (axis < 0 || axis >= PAD_AXES || isnan(event->value)) {
        return POGO_BUTTON_NONE;
    }
    pad->axes[axis] = event->value;
    if (axis >= POGO_PAD_AXIS_LEFT_TRIGGER) {
        return lean(pad, POGO_PAD_LEFT_TRIGGER + axis - POGO_PAD_AXIS_LEFT_TRIGGER, event->value);
    }
    const pogo_button low = lean(pad, POGO_PAD_STICK_LEFT + 2 * axis, -event->value);
    const pogo_button high = lean(pad, POGO_PAD_STICK_RIGHT + 2 * axis, event->value);
    return low ? low : high;
}

static pogo__pad *find_pad(pogo__devices *devices, int32_t index) {
    return index >= 0 && index < POGO_MAX_PLAYERS ? &devices->pads[index] : NULL;
}

static pogo__finger *find_finger(pogo__devices *devices, const pogo_device_event *event) {
    const bool exists =
        event->button == POGO_TOUCH && event->index >= 0 && event->index < MAX_FINGERS;
    return exists ? &devices->fingers[event->index] : NULL;
}

static void move_pointer(pogo__devices *devices, const pogo_device_event *event) {
    pogo__finger *finger = find_finger(devices, event);
    devices->pointer = pogo_vec2_make(pogo_clamp(event->position.x, INT16_MIN, INT16_MAX),
                                      pogo_clamp(event->position.y, INT16_MIN, INT16_MAX));
    if (finger) {
        finger->position = devices->pointer;
    }
}

// Where the event's button is kept; NULL if there is no such button.
static bool *find_button(pogo__devices *devices, const pogo_device_event *event) {
    if (!pogo__button_exists(event->button)) {
        return NULL;
    }
    if (event->button < POGO_TOUCH) {
        return &devices->is_down[event->button];
    }
    if (event->button == POGO_TOUCH) {
        pogo__finger *finger = find_finger(devices, event);
        return finger ? &finger->is_down : NULL;
    }
    pogo__pad *pad = find_pad(devices, event->index);
    return pad ? &pad->is_down[event->button - POGO_PAD_SOUTH] : NULL;
}

static pogo_button change_button(pogo__devices *devices, const pogo_device_event *event) {
    bool *is_down = find_button(devices, event);
    if (!is_down) {
        return POGO_BUTTON_NONE;
    }
    if (event->button >= POGO_MOUSE_LEFT && event->button <= POGO_TOUCH) {
        move_pointer(devices, event);
    }
    return set_button(is_down, event->kind == POGO_DEVICE_EVENT_DOWN, event->button);
}

static pogo_button hold_screen_buttons(pogo__devices *devices, uint32_t actions) {
    const bool is_press = (actions & ~devices->screen_actions) != 0;
    devices->has_screen_buttons = true;
    devices->screen_actions = actions;
    return is_press ? POGO_TOUCH : POGO_BUTTON_NONE;
}

pogo_button pogo__devices_apply(pogo__devices *devices, const pogo_device_event *event) {
    pogo__pad *pad = find_pad(devices, event->index);
    switch (event->kind) {
    case POGO_DEVICE_EVENT_DOWN:
    case POGO_DEVICE_EVENT_UP:
        return change_button(devices, event);
    case POGO_DEVICE_EVENT_AXIS:
        return pad ? move_axis(pad, event) : POGO_BUTTON_NONE;
    case POGO_DEVICE_EVENT_ACTIONS:
        return hold_screen_buttons(devices, event->actions);
    case POGO_DEVICE_EVENT_MOVE:
        move_pointer(devices, event);
        break;
    case POGO_DEVICE_EVENT_PAD_REMOVED:
        if (pad) {
            *pad = (pogo__pad){0};
        }
        break;
    case POGO_DEVICE_EVENT_FOCUS_LOST:
        // Their releases will go to another window.
        memset(devices->is_down, 0, sizeof devices->is_down);
        memset(devices->fingers, 0, sizeof devices->fingers);
        devices->screen_actions = 0;
        break;
    default:
        break;
    }
    return POGO_BUTTON_NONE;
}

// A touch in the bars around the view counts as one at its edge.
static bool is_in_area(const pogo__devices *devices, pogo_rect area, pogo_vec2 point) {
    const pogo_vec2 size = devices->view_size;
    const pogo_vec2 fraction = {pogo_clamp(point.x, 0, size.x - 1) / size.x,
                                pogo_clamp(point.y, 0, size.y - 1) / size.y};
    return pogo_rect_is_empty(area) || pogo_rect_contains(area, fraction);
}

static bool key_types(pogo_button key) {
    return key <= POGO_KEY_SLASH && key != POGO_KEY_ENTER && key != POGO_KEY_ESCAPE;
}

static bool is_held(const pogo__devices *devices, const pogo_binding *binding, pogo__seat seat) {
    const pogo_button button = binding->button;
    const pogo_device device = pogo_button_device(button);
    bool held = false;
    if (device == POGO_DEVICE_GAMEPAD) {
        for (int32_t pad = seat.player; pad < POGO_MAX_PLAYERS; pad += seat.count) {
            held = held || devices->pads[pad].is_down[button - POGO_PAD_SOUTH];
        }
    } else if (device == POGO_DEVICE_TOUCH) {
        for (const pogo__finger *at = devices->fingers; at < devices->fingers + MAX_FINGERS; at++) {
            held = held || (at->is_down && is_in_area(devices, binding->area, at->position));
        }
        held = held && !(devices->has_screen_buttons && pogo__binding_is_stock_area(binding));
    } else if (device == POGO_DEVICE_MOUSE) {
        held = devices->is_down[button] && is_in_area(devices, binding->area, devices->pointer);
    } else {
        held = devices->is_down[button] && !(devices->is_typing && key_types(button));
    }
    return held;
}

static bool is_held_on_screen(const pogo__devices *devices, pogo_action action, pogo__seat seat) {
    return seat.player == 0 && (devices->screen_actions & POGO_ACTION_BIT(action));
}

static bool is_active(const pogo__devices *devices, const pogo_binding *binding, pogo__seat seat) {
    return pogo__binding_is_possible(binding) && pogo__binding_serves(binding, seat.player) &&
           (is_held(devices, binding, seat) || is_held_on_screen(devices, binding->action, seat));
}

uint32_t pogo__devices_actions(const pogo__devices *devices, pogo__seat seat) {
    uint32_t held = 0;
    for (int32_t i = 0; i < pogo__bindings_count(seat.bindings); i++) {
        const pogo_binding *binding = &seat.bindings->items[i];
        if (is_active(devices, binding, seat)) {
            held |= POGO_ACTION_BIT(binding->action);
        }
    }
    return held;
}

// How far an axis can go in the direction that its stick points. The rim is round, so that is only
// 0.71 on a diagonal, where two keys would give a full axis each. Aim is a vector, and stays round.
static float reach_of(const pogo__pad *pad, int32_t axis) {
    const float x = fabsf(pad->axes[POGO_PAD_AXIS_STICK_X]);
    const float y = fabsf(pad->axes[POGO_PAD_AXIS_STICK_Y]);
    return axis >= POGO_PAD_AXIS_AIM_X ? 1 : fmaxf(x, y) / hypotf(x, y);
}

// Each axis has its own dead zone, so that pushing down does not creep sideways.
static float read_axis(const pogo__pad *pad, int32_t axis, float dead_zone) {
    const float travel = fabsf(pad->axes[axis]) - dead_zone;
    if (travel <= 0) {
        return 0;
    }
    const float range = STICK_FULL_AT * reach_of(pad, axis) - dead_zone;
    return copysignf(travel < range ? travel / range : 1, pad->axes[axis]);
}

// Of a player's gamepads, the one pushed furthest counts.
static int8_t read_stick(const pogo__devices *devices, pogo__seat seat, int32_t axis) {
    const float dead_zone = pogo_clamp(seat.bindings->dead_zone, 0, MAX_DEAD_ZONE);
    float value = 0;
    for (int32_t pad = seat.player; pad < POGO_MAX_PLAYERS; pad += seat.count) {
        const float other = read_axis(&devices->pads[pad], axis, dead_zone);
        value = fabsf(other) > fabsf(value) ? other : value;
    }
    return (int8_t)copysignf(pogo_round(fabsf(value) * POGO_AXIS_FULL), value);
}

// Whether nothing but `stick`, which is one of a stick's directions, holds the action.
static bool is_held_only_by(const pogo__devices *devices, pogo__seat seat, pogo_action action,
                            pogo_button stick) {
    bool is_found = false;
    for (int32_t i = 0; i < pogo__bindings_count(seat.bindings); i++) {
        const pogo_binding *binding = &seat.bindings->items[i];
        if (binding->action == action && is_active(devices, binding, seat)) {
            if (binding->button != stick) {
                return false;
            }
            is_found = true;
        }
    }
    return is_found;
}

// A key or any other button is all the way over, so it beats a stick, however that drifts.
static void steer_by_buttons(const pogo__devices *devices, pogo__seat seat, pogo_input *input) {
    static const struct {
        pogo_action action;
        pogo_button stick;
        pogo_axis axis;
        int8_t value;
    } WAYS[] = {
        {POGO_ACTION_LEFT, POGO_PAD_STICK_LEFT, POGO_AXIS_X, -POGO_AXIS_FULL},
        {POGO_ACTION_RIGHT, POGO_PAD_STICK_RIGHT, POGO_AXIS_X, POGO_AXIS_FULL},
        {POGO_ACTION_UP, POGO_PAD_STICK_UP, POGO_AXIS_Y, -POGO_AXIS_FULL},
        {POGO_ACTION_DOWN, POGO_PAD_STICK_DOWN, POGO_AXIS_Y, POGO_AXIS_FULL},
    };
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        if (pogo_input_held(input, WAYS[i].action) &&
            !is_held_only_by(devices, seat, WAYS[i].action, WAYS[i].stick)) {
            input->axes[WAYS[i].axis] = WAYS[i].value;
        }
    }
}

void pogo__devices_measure(const pogo__devices *devices, pogo__seat seat, pogo_input *input) {
    for (int32_t axis = 0; axis < POGO_AXIS_COUNT; axis++) {
        input->axes[axis] = read_stick(devices, seat, axis);
    }
    steer_by_buttons(devices, seat, input);
    input->pointer_x = (int16_t)floorf(devices->pointer.x);
    input->pointer_y = (int16_t)floorf(devices->pointer.y);
}
