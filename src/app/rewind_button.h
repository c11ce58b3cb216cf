// Settles what is meant by a button that both rewinds and works the menus.
#ifndef POGO_APP_REWIND_BUTTON_H
#define POGO_APP_REWIND_BUTTON_H

#include <pogo/frame.h>

// The press of the rewind action that is going on, if its button works the menus too.
typedef struct pogo__rewind_button {
    uint32_t withheld; // the menu's actions, which it gets only if this turns out to be a tap
    float seconds;
    bool is_spent; // on a menu, so it does not rewind
} pogo__rewind_button;

// What a press could be meant for.
typedef enum pogo__rewind_rival {
    RIVAL_NONE,       // the run steps, with no menu over it
    RIVAL_MENU,       // the run steps under a menu
    RIVAL_MENU_ALONE, // there is no run that could be rewound
} pogo__rewind_rival;

// Edits the input that the frame has just been given. `menu` has the buttons that work menus.
void pogo__rewind_button_settle(pogo__rewind_button *button, pogo_frame *frame,
                                const pogo_bindings *menu, pogo__rewind_rival rival);

#endif
