// Editing a table of bindings.
#include "input/bindings.h"

#include "input/buttons.h"

int32_t pogo__bindings_count(const pogo_bindings *bindings) {
    if (bindings->count < 0) {
        return 0;
    }
    return bindings->count < POGO_MAX_BINDINGS ? bindings->count : POGO_MAX_BINDINGS;
}

bool pogo__binding_is_possible(const pogo_binding *binding) {
    return pogo__button_exists(binding->button) && (uint32_t)binding->action < POGO_MAX_ACTIONS &&
           (uint32_t)binding->player < POGO_MAX_PLAYERS;
}

bool pogo__binding_serves(const pogo_binding *binding, int32_t player) {
    return binding->player == player || pogo_button_device(binding->button) == POGO_DEVICE_GAMEPAD;
}

bool pogo__binding_is_like(const pogo_binding *binding, const pogo_binding *like) {
    return binding->action == like->action && pogo__binding_serves(binding, like->player) &&
           pogo_button_device(binding->button) == pogo_button_device(like->button);
}

static bool is_same(const pogo_binding *a, const pogo_binding *b) {
    return pogo__binding_is_like(a, b) && a->button == b->button && a->area.x == b->area.x &&
           a->area.y == b->area.y && a->area.width == b->area.width &&
           a->area.height == b->area.height;
}

static bool has_same_action(const pogo_binding *a, const pogo_binding *b) {
    return a->action == b->action;
}

static bool has_same_button(const pogo_binding *a, const pogo_binding *b) {
    return a->button == b->button;
}

typedef bool binding_test(const pogo_binding *binding, const pogo_binding *other);

static const pogo_binding *find(const pogo_bindings *bindings, binding_test *matches,
                                const pogo_binding *other) {
    for (int32_t i = 0; i < pogo__bindings_count(bindings); i++) {
        if (matches(&bindings->items[i], other)) {
            return &bindings->items[i];
        }
    }
    return NULL;
}

static void remove_all(pogo_bindings *bindings, binding_test *matches, const pogo_binding *other) {
    int32_t kept = 0;
    for (int32_t i = 0; i < pogo__bindings_count(bindings); i++) {
        if (!matches(&bindings->items[i], other)) {
            bindings->items[kept++] = bindings->items[i];
        }
    }
    bindings->count = kept;
}

bool pogo_bindings_add(pogo_bindings *bindings, pogo_binding binding) {
    if (find(bindings, is_same, &binding)) {
        return true;
    }
    const int32_t count = pogo__bindings_count(bindings);
    if (!pogo__binding_is_possible(&binding) || count == POGO_MAX_BINDINGS) {
        return false;
    }
    bindings->items[count] = binding;
    bindings->count = count + 1;
    return true;
}

void pogo_bindings_remove(pogo_bindings *bindings, pogo_action action) {
    remove_all(bindings, has_same_action, &(pogo_binding){.action = action});
}

void pogo__bindings_remove_like(pogo_bindings *bindings, const pogo_binding *like) {
    remove_all(bindings, pogo__binding_is_like, like);
}

bool pogo_bindings_rebind(pogo_bindings *bindings, pogo_binding binding) {
    const pogo_binding *freed = find(bindings, pogo__binding_is_like, &binding);
    pogo_bindings changed = *bindings;
    pogo__bindings_remove_like(&changed, &binding);
    remove_all(&changed, has_same_button, &binding);
    if (!pogo_bindings_add(&changed, binding)) {
        return false;
    }
    for (int32_t i = 0; freed && i < pogo__bindings_count(bindings); i++) {
        pogo_binding robbed = bindings->items[i];
        if (robbed.button == binding.button && !find(&changed, pogo__binding_is_like, &robbed)) {
            robbed.button = freed->button;
            pogo_bindings_add(&changed, robbed);
        }
    }
    *bindings = changed;
    return true;
}

pogo_button pogo_bindings_button(const pogo_bindings *bindings, int32_t player, pogo_action action,
                                 pogo_device device) {
    for (int32_t i = 0; i < pogo__bindings_count(bindings); i++) {
        const pogo_binding *binding = &bindings->items[i];
        if (binding->action == action && pogo__binding_serves(binding, player) &&
            pogo_button_device(binding->button) == device) {
            return binding->button;
        }
    }
    return POGO_BUTTON_NONE;
}

const char *pogo_bindings_action_name(const pogo_bindings *bindings, pogo_action action) {
    static const char *const STANDARD[POGO_MAX_ACTIONS] = {
        [POGO_ACTION_LEFT] = "left",       [POGO_ACTION_RIGHT] = "right",
        [POGO_ACTION_UP] = "up",           [POGO_ACTION_DOWN] = "down",
        [POGO_ACTION_JUMP] = "jump",       [POGO_ACTION_DASH] = "dash",
        [POGO_ACTION_FIRE] = "fire",       [POGO_ACTION_POINTER] = "pointer",
        [POGO_ACTION_PAUSE] = "pause",     [POGO_ACTION_REWIND] = "rewind",
        [POGO_ACTION_RESTART] = "restart",
    };
    if ((uint32_t)action >= POGO_MAX_ACTIONS) {
        return NULL;
    }
    return bindings->names[action] ? bindings->names[action] : STANDARD[action];
}
