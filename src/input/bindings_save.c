// Bindings in a save: "keys.1.jump = Space, Z" and "pad.jump = Pad A".
#include "input/bindings.h"

#include "input/buttons.h"

#include <stdio.h>
#include <string.h>

enum {
    KEY_SIZE = 128,
    LIST_SIZE = POGO_MAX_BINDINGS * (POGO_BUTTON_NAME_SIZE + 2),
    LINES_PER_ACTION = POGO_MAX_PLAYERS + 1, // each player's keys, and the gamepad
    LINE_COUNT = POGO_MAX_ACTIONS * LINES_PER_ACTION,
};

// One of the lines that a save may have.
typedef struct line {
    char key[KEY_SIZE]; // "" if the action has no name
    pogo_binding like;
} line;

static line describe_line(const pogo_bindings *bindings, int32_t index) {
    const int32_t player = index % LINES_PER_ACTION;
    line result = {.like.action = (pogo_action)(index / LINES_PER_ACTION)};
    const char *name = pogo_bindings_action_name(bindings, result.like.action);
    if (name && player < POGO_MAX_PLAYERS) {
        snprintf(result.key, sizeof result.key, "keys.%d.%s", (int)player + 1, name);
        result.like.button = POGO_KEY_A;
        result.like.player = player;
    } else if (name) {
        snprintf(result.key, sizeof result.key, "pad.%s", name);
        result.like.button = POGO_PAD_SOUTH;
    }
    for (char *space = strchr(result.key, ' '); space; space = strchr(space, ' ')) {
        *space = '_';
    }
    return result;
}

static void store_line(const pogo_bindings *bindings, const line *wanted, pogo_save *save) {
    char list[LIST_SIZE] = "";
    size_t length = 0;
    bool has_keys = false;
    for (int32_t i = 0; i < pogo__bindings_count(bindings); i++) {
        const pogo_binding *binding = &bindings->items[i];
        has_keys = has_keys || binding->player == wanted->like.player;
        if (pogo__binding_is_like(binding, &wanted->like)) {
            length += (size_t)snprintf(list + length, sizeof list - length, "%s%s",
                                       length ? ", " : "", pogo_button_name(binding->button).text);
        }
    }
    // An empty list is kept, or a default that was taken away would come back.
    pogo_save_set_text(save, wanted->key, has_keys ? list : NULL);
}

void pogo_bindings_store(const pogo_bindings *bindings, pogo_save *save) {
    for (int32_t index = 0; index < LINE_COUNT; index++) {
        const line wanted = describe_line(bindings, index);
        if (wanted.key[0]) {
            store_line(bindings, &wanted, save);
        }
    }
}

void pogo__bindings_forget(const pogo_bindings *bindings, pogo_save *save) {
    for (int32_t index = 0; index < LINE_COUNT; index++) {
        const line wanted = describe_line(bindings, index);
        if (wanted.key[0]) {
            pogo_save_set_text(save, wanted.key, NULL);
        }
    }
}

// A list with nothing usable in it changes nothing, so a slip cannot leave an action unbound.
static void restore_line(pogo_bindings *bindings, const line *wanted, const char *list) {
    pogo_bindings changed = *bindings;
    pogo__bindings_remove_like(&changed, &wanted->like);
    bool is_usable = list[0] == '\0';
    pogo__span rest = pogo__span_of(list);
    for (bool more = true; more;) {
        pogo__span name;
        more = pogo__span_split(rest, ',', &name, &rest);
        pogo_binding binding = wanted->like;
        binding.button = pogo__button_find(name);
        if (pogo__binding_is_like(&binding, &wanted->like) &&
            pogo_bindings_add(&changed, binding)) {
            is_usable = true;
        }
    }
    if (is_usable) {
        *bindings = changed;
    }
}

void pogo_bindings_restore(pogo_bindings *bindings, const pogo_save *save) {
    for (int32_t index = 0; index < LINE_COUNT; index++) {
        const line wanted = describe_line(bindings, index);
        const char *list = pogo_save_text(save, wanted.key, NULL);
        if (list) {
            restore_line(bindings, &wanted, list);
        }
    }
}
