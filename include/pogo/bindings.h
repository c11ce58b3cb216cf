// Which buttons give which actions.
#ifndef POGO_BINDINGS_H
#define POGO_BINDINGS_H

#include <pogo/devices.h>
#include <pogo/input.h>
#include <pogo/rect.h>
#include <pogo/save.h>

POGO_BEGIN_C

// Actions for the program around a game. They never reach `step`, so they are not recorded.
#define POGO_ACTION_PAUSE ((pogo_action)11)
#define POGO_ACTION_REWIND ((pogo_action)12)
#define POGO_ACTION_RESTART ((pogo_action)13)
// These two are in a frame's `menu` input, whose buttons cannot be changed.
#define POGO_ACTION_CONFIRM ((pogo_action)14)
#define POGO_ACTION_BACK ((pogo_action)15)

enum {
    POGO_MAX_BINDINGS = 128,
};

typedef struct pogo_binding {
    pogo_action action;
    pogo_button button;
    int32_t player; // from 0; a gamepad's button ignores it, and acts for whoever has that gamepad
    pogo_rect area; // where the mouse or a finger counts, as fractions of the view; zero is all
} pogo_binding;

// Plain data, to be changed freely. All zero binds nothing.
typedef struct pogo_bindings {
    int32_t count;
    pogo_binding items[POGO_MAX_BINDINGS];
    float dead_zone; // how far a stick moves, from 0 to 1, before its axis leaves zero
    // The names of a game's own actions, by number, for pogo_bindings_action_name and saves.
    const char *names[POGO_MAX_ACTIONS];
} pogo_bindings;

// The usual keys, gamepad buttons and touch areas for 1 to 4 players. Of two or more, player 0 has
// WASD and player 1 the arrows.
POGO_API pogo_bindings pogo_bindings_defaults(int32_t players);

// Adds a binding, unless it is there already. False if the table is full or the binding impossible.
POGO_API bool pogo_bindings_add(pogo_bindings *bindings, pogo_binding binding);

// Removes every binding of an action.
POGO_API void pogo_bindings_remove(pogo_bindings *bindings, pogo_action action);

// For a settings screen: makes the button that player's only one for the action on its device. An
// action that loses its only button by this gets the one set free, so none is left without. Fails
// as pogo_bindings_add does.
POGO_API bool pogo_bindings_rebind(pogo_bindings *bindings, pogo_binding binding);

// A player's first button for an action on a device; POGO_BUTTON_NONE if there is none.
POGO_API pogo_button pogo_bindings_button(const pogo_bindings *bindings, int32_t player,
                                          pogo_action action, pogo_device device);

// An action's name, such as "jump"; NULL if it has none.
POGO_API const char *pogo_bindings_action_name(const pogo_bindings *bindings, pogo_action action);

// Puts the keys and gamepad buttons of every named action in a save, and takes them back. What the
// save does not mention is left as it is, so start from the defaults.
POGO_API void pogo_bindings_store(const pogo_bindings *bindings, pogo_save *save);
POGO_API void pogo_bindings_restore(pogo_bindings *bindings, const pogo_save *save);

POGO_END_C

#endif
