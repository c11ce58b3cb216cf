// Chooses the on-screen buttons from a game's bindings.
#include "input/screen_buttons.h"

#include "input/bindings.h"

#define BIT(name) POGO_ACTION_BIT(POGO_ACTION_##name)

static const uint32_t STOCK_ACTIONS = (BIT(POINTER) - 1) | BIT(PAUSE) | BIT(REWIND) | BIT(RESTART);
static const uint32_t MENU_ACTIONS =
    BIT(LEFT) | BIT(RIGHT) | BIT(UP) | BIT(DOWN) | BIT(CONFIRM) | BIT(BACK);

typedef struct survey {
    uint32_t bound;     // to the first player's keys or a gamepad, and with a name or a picture
    uint32_t own_areas; // of the view, for which the game is taken to draw its own buttons
    bool has_stock_areas;
} survey;

static bool has_label(const pogo_bindings *bindings, pogo_action action) {
    return action >= POGO_ACTION_CUSTOM ? bindings->names[action] != NULL
                                        : (STOCK_ACTIONS & POGO_ACTION_BIT(action)) != 0;
}

static survey survey_bindings(const pogo_bindings *bindings) {
    survey found = {0};
    for (int32_t i = 0; i < pogo__bindings_count(bindings); i++) {
        const pogo_binding *binding = &bindings->items[i];
        if (!pogo__binding_is_possible(binding) || !pogo__binding_serves(binding, 0)) {
            continue;
        }
        if (pogo__binding_is_stock_area(binding)) {
            found.has_stock_areas = true;
        } else if (binding->button == POGO_TOUCH) {
            found.own_areas |= POGO_ACTION_BIT(binding->action);
        } else if (has_label(bindings, binding->action)) {
            found.bound |= POGO_ACTION_BIT(binding->action);
        }
    }
    return found;
}

bool pogo__is_playing(const pogo__situation *now) {
    return now->has_played_run && now->is_stepping && !now->is_over && !now->has_menu;
}

// What is left of a run's own buttons while it is paused or over.
static uint32_t run_buttons(const pogo__situation *now) {
    if (!now->has_played_run) {
        return 0;
    }
    return now->is_stepping ? BIT(PAUSE) | BIT(REWIND) | BIT(RESTART) : BIT(PAUSE);
}

uint32_t pogo__screen_buttons(const pogo_bindings *bindings, const pogo__situation *now) {
    const survey found = survey_bindings(bindings);
    const uint32_t wanted =
        found.bound & ~found.own_areas & ~(now->forbids_rewind ? BIT(REWIND) : 0);
    if (pogo__is_playing(now)) {
        return wanted & ~now->unused_actions & ~BIT(RESTART); // a slip would lose the run
    }
    // A game that has laid out the screen for fingers has made its menus for them too.
    const bool is_made_for_touch = (found.own_areas & ~BIT(POINTER)) && !found.has_stock_areas;
    return (wanted & run_buttons(now)) | (is_made_for_touch ? 0 : MENU_ACTIONS);
}
