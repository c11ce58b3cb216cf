// Scenes are a game's screens: title, play, pause. An app keeps a stack of them, and updates the
// top one. They are drawn over whatever pogo_game.draw made of the run.
#ifndef POGO_SCENE_H
#define POGO_SCENE_H

#include <pogo/frame.h>

POGO_BEGIN_C

enum {
    POGO_MAX_SCENES = 16,
};

// Every callback may be NULL. The app keeps a pointer to a scene while it is on the stack.
typedef struct pogo_scene {
    void (*enter)(const pogo_frame *frame);  // it has been put on the stack
    void (*exit)(const pogo_frame *frame);   // it is being taken off, or the app is ending
    void (*update)(const pogo_frame *frame); // once a frame while it is on top, after the ticks
    // It starts on a high layer of its own, so count any others up from pogo_batch_layer.
    void (*draw)(const pogo_frame *frame);
    bool steps_run;  // while it is on top the run goes on, and can be rewound; otherwise it is held
    bool is_overlay; // the scene under it is drawn too
    // Nothing in it moves unless the player does something, so the app may stop drawing a second
    // after the last input. Set it on a pause screen.
    bool is_still;
    // It reads the frame's `menu` while a played run steps. A button that is both the menu's and
    // rewind's then works the menu when tapped, and rewinds only when held.
    bool has_menu;
} pogo_scene;

// Each changes the stack once the current callback has returned. With `fade` above zero, the
// picture goes to black and back in that many seconds, and the change comes in the middle; the run
// is held and input ignored until then. Changes happen in the order asked. Asking for more than
// POGO_MAX_SCENES ends the app with an error.

// Replaces every scene.
POGO_API void pogo_scene_switch(pogo_app *app, const pogo_scene *scene, float fade);

// Puts a scene on top.
POGO_API void pogo_scene_push(pogo_app *app, const pogo_scene *scene, float fade);

// Takes the top scene off.
POGO_API void pogo_scene_pop(pogo_app *app, float fade);

// The top scene; NULL if there is none.
POGO_API const pogo_scene *pogo_scene_top(const pogo_app *app);

POGO_END_C

#endif
