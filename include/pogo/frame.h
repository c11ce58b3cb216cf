// What an app hands to a game's callbacks: the run in progress, the time and the input.
#ifndef POGO_FRAME_H
#define POGO_FRAME_H

#include <pogo/batch.h>
#include <pogo/bindings.h>
#include <pogo/font.h>
#include <pogo/replay.h>
#include <pogo/translation.h>

POGO_BEGIN_C

typedef struct pogo_app pogo_app;

typedef enum pogo_run_source {
    POGO_RUN_NONE,     // there is no run
    POGO_RUN_PLAYED,   // from the devices; it is recorded, and can be rewound
    POGO_RUN_WATCHED,  // from a replay, with the playback controls
    POGO_RUN_BACKDROP, // from either, with no controls and no recording: for behind a title
} pogo_run_source;

// How the run in progress stands.
typedef struct pogo_run_status {
    pogo_run_source source;
    pogo_setup setup;
    uint32_t tick; // how many have been stepped
    pogo_outcome outcome;
    bool is_over;      // it is won or lost, or its replay has no more; rewinding can undo that
    bool is_assisted;  // it has been rewound
    bool is_rewinding; // in this frame
    // Raised when the state leaps: by a start, a seek or a new context. Drop effects when it does.
    uint32_t leaps;
    // Its recording so far, or what is being watched. NULL once the context has been replaced, and
    // in a headless run without --record.
    const pogo_replay *replay;
    const char *progress; // that it went on from, or NULL; it lasts until the run is replaced
    bool can_rewind;      // it is played, and the game lets this player rewind: for prompts
} pogo_run_status;

// It belongs to the app, and is kept up to date: after pogo_app_start it shows the new run.
typedef struct pogo_frame {
    pogo_batch *batch;    // to draw in; it starts with no camera
    const void *previous; // the state a tick ago; NULL if there is no run
    const void *current;  // the state now
    float blend;          // how far from `previous` to `current` to draw, from 0 to 1
    const void *context;
    void *user; // the pogo_game's
    pogo_app *app;
    pogo_font *font; // the built-in one
    pogo_vec2 view_size;
    pogo_run_status run;

    float dt;     // seconds since the last frame, and at most 0.1
    float run_dt; // how much of the run's own time that was: 0 while it is held or rewinding
    double time;  // the sum of `dt`

    // Input since the last frame, for everything but `step`. It is empty while a scene fades out.
    pogo_input input; // every player's actions together, with POGO_ACTION_PAUSE and the like
    // The four directions, which repeat when held, POGO_ACTION_CONFIRM, POGO_ACTION_BACK and the
    // pointer, from fixed buttons on every device.
    pogo_input menu;
    pogo_button button;  // one that went down, or POGO_BUTTON_NONE: for rebinding and "any key"
    pogo_device device;  // the one used last, for prompts
    const char *typed;   // see pogo_app_set_typing; "" if nothing was
    bool is_interrupted; // the window lost focus or a gamepad was pulled out: time to pause

    const pogo_translation *translation; // for pogo_translate, from `load` on
    pogo_markup markup; // for text: it names the first player's buttons on the device in use
} pogo_frame;

// Applies what was typed to the UTF-8 string in `text`, which has room for `size` bytes. `allowed`
// lists the only characters to accept, or is NULL. Returns whether the text changed.
POGO_API bool pogo_frame_edit_text(const pogo_frame *frame, char *text, size_t size,
                                   const char *allowed);

POGO_END_C

#endif
