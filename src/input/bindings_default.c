// The bindings that every game starts with.
#include "input/bindings.h"

#include "core/memory.h"

enum {
    ROW_BUTTONS = 4,
};

static const float DEAD_ZONE = 0.25f;

typedef struct row {
    pogo_action action;
    pogo_button buttons[ROW_BUTTONS];
} row;

static const row ARROWS[] = {
    {POGO_ACTION_LEFT, {POGO_KEY_LEFT}},
    {POGO_ACTION_RIGHT, {POGO_KEY_RIGHT}},
    {POGO_ACTION_UP, {POGO_KEY_UP}},
    {POGO_ACTION_DOWN, {POGO_KEY_DOWN}},
};

static const row DIRECTIONS[] = {
    {POGO_ACTION_LEFT, {POGO_KEY_A, POGO_PAD_LEFT, POGO_PAD_STICK_LEFT}},
    {POGO_ACTION_RIGHT, {POGO_KEY_D, POGO_PAD_RIGHT, POGO_PAD_STICK_RIGHT}},
    {POGO_ACTION_UP, {POGO_KEY_W, POGO_PAD_UP, POGO_PAD_STICK_UP}},
    {POGO_ACTION_DOWN, {POGO_KEY_S, POGO_PAD_DOWN, POGO_PAD_STICK_DOWN}},
    {POGO_ACTION_POINTER, {POGO_MOUSE_LEFT, POGO_TOUCH}},
};

static const row PLAY[] = {
    {POGO_ACTION_JUMP, {POGO_KEY_SPACE, POGO_KEY_Z, POGO_PAD_SOUTH}},
    {POGO_ACTION_DASH, {POGO_KEY_LEFT_SHIFT, POGO_KEY_X, POGO_PAD_WEST}},
    {POGO_ACTION_FIRE, {POGO_KEY_C, POGO_KEY_F, POGO_PAD_EAST, POGO_PAD_RIGHT_TRIGGER}},
    {POGO_ACTION_PAUSE, {POGO_KEY_ESCAPE, POGO_KEY_P, POGO_PAD_START}},
    {POGO_ACTION_REWIND, {POGO_KEY_BACKSPACE, POGO_PAD_LEFT_SHOULDER, POGO_PAD_LEFT_TRIGGER}},
    {POGO_ACTION_RESTART, {POGO_KEY_R, POGO_PAD_BACK}},
};

static const row SECOND_PLAYER[] = {
    {POGO_ACTION_JUMP, {POGO_KEY_SLASH, POGO_KEY_RIGHT_CTRL}},
    {POGO_ACTION_DASH, {POGO_KEY_RIGHT_SHIFT}},
    {POGO_ACTION_FIRE, {POGO_KEY_PERIOD}},
};

static const row MENU[] = {
    {POGO_ACTION_CONFIRM, {POGO_KEY_ENTER, POGO_KEY_KEYPAD_ENTER, POGO_KEY_SPACE, POGO_PAD_SOUTH}},
    {POGO_ACTION_BACK, {POGO_KEY_ESCAPE, POGO_PAD_EAST, POGO_MOUSE_RIGHT}},
};

// The left thumb steers and the right one jumps. The top corners rewind and pause.
static const pogo_binding TOUCH_AREAS[] = {
    {POGO_ACTION_LEFT, POGO_TOUCH, 0, {0, 0.15f, 0.25f, 0.85f}},
    {POGO_ACTION_RIGHT, POGO_TOUCH, 0, {0.25f, 0.15f, 0.25f, 0.85f}},
    {POGO_ACTION_JUMP, POGO_TOUCH, 0, {0.5f, 0.15f, 0.5f, 0.85f}},
    {POGO_ACTION_REWIND, POGO_TOUCH, 0, {0, 0, 0.15f, 0.15f}},
    {POGO_ACTION_PAUSE, POGO_TOUCH, 0, {0.85f, 0, 0.15f, 0.15f}},
};

static void add_rows(pogo_bindings *bindings, const row *rows, size_t count, int32_t player) {
    for (const row *at = rows; at < rows + count; at++) {
        for (size_t i = 0; i < ROW_BUTTONS && at->buttons[i]; i++) {
            const pogo_binding binding = {at->action, at->buttons[i], .player = player};
            pogo_bindings_add(bindings, binding);
        }
    }
}

pogo_bindings pogo_bindings_defaults(int32_t players) {
    pogo_bindings bindings = {.dead_zone = DEAD_ZONE};
    add_rows(&bindings, ARROWS, COUNT_OF(ARROWS), players > 1 ? 1 : 0);
    add_rows(&bindings, DIRECTIONS, COUNT_OF(DIRECTIONS), 0);
    add_rows(&bindings, PLAY, COUNT_OF(PLAY), 0);
    if (players > 1) {
        add_rows(&bindings, SECOND_PLAYER, COUNT_OF(SECOND_PLAYER), 1);
    }
    for (size_t i = 0; i < COUNT_OF(TOUCH_AREAS); i++) {
        pogo_bindings_add(&bindings, TOUCH_AREAS[i]);
    }
    return bindings;
}

bool pogo__binding_is_stock_area(const pogo_binding *binding) {
    const pogo_rect area = binding->area;
    for (size_t i = 0; binding->button == POGO_TOUCH && i < COUNT_OF(TOUCH_AREAS); i++) {
        const pogo_rect stock = TOUCH_AREAS[i].area;
        if (binding->action == TOUCH_AREAS[i].action && area.x == stock.x && area.y == stock.y &&
            area.width == stock.width && area.height == stock.height) {
            return true;
        }
    }
    return false;
}

pogo_bindings pogo__bindings_for_menus(void) {
    pogo_bindings bindings = {.dead_zone = DEAD_ZONE};
    add_rows(&bindings, ARROWS, COUNT_OF(ARROWS), 0);
    add_rows(&bindings, DIRECTIONS, COUNT_OF(DIRECTIONS), 0);
    add_rows(&bindings, MENU, COUNT_OF(MENU), 0);
    return bindings;
}
