// The app runs a game: it owns the window, the devices, the clock and the run in progress.
//
// pogo_run is no more than this, so a test or a program of your own can drive the frames instead:
//
//     pogo_app *app = pogo_app_create(&game, &options, &error);
//     while (pogo_app_frame(app, pogo_app_wait(app))) {
//     }
//     const pogo_exit code = pogo_app_result(app, &error);
//     pogo_app_free(app);
#ifndef POGO_APP_H
#define POGO_APP_H

#include <pogo/audio.h>
#include <pogo/files.h>
#include <pogo/game.h>

POGO_BEGIN_C

// Driving an app

typedef struct pogo_app_options {
    int argc; // a command line, which is kept; there need not be one
    char *const *argv;
    // For tests: scenes and saves as in a window, but with no window, sound or real devices.
    bool is_offscreen;
} pogo_app_options;

// Reads the flags, calls `configure`, searches if --solve asks, opens the window and calls `load`.
// If there is nothing more to do, as after --help, the app has ended already. Fails with
// POGO_ERROR_DEVICE if there is no display. Use it from the main thread.
POGO_API pogo_app *pogo_app_create(const pogo_game *game, const pogo_app_options *options,
                                   pogo_error *error);
POGO_API void pogo_app_free(pogo_app *app);

// Runs one frame: input, the ticks that `seconds` holds, updates and drawing. Time past 0.1 s is
// dropped, so a stall causes no spiral. Returns false once the app has ended.
POGO_API bool pogo_app_frame(pogo_app *app, float seconds);

// Sleeps until the next frame is due, and returns the seconds since the last one. With no window it
// returns one tick at once. On the web this is where the browser has its turn.
POGO_API float pogo_app_wait(pogo_app *app);

// The exit code. `error` gets the reason, or POGO_ERROR_NONE if there is nothing to say.
POGO_API pogo_exit pogo_app_result(const pogo_app *app, pogo_error *error);

// Queues an event as if from a device. False if too many are waiting. Outside play, a frame takes
// one press at a time, so that a menu misses none.
POGO_API bool pogo_app_send(pogo_app *app, const pogo_device_event *event);

// Draws the current frame on the CPU, at the view's size times --scale, and writes it as a PNG.
// Do not call it while drawing.
POGO_API bool pogo_app_screenshot(pogo_app *app, const char *path, pogo_error *error);

// The frame that callbacks are given.
POGO_API const pogo_frame *pogo_app_current_frame(const pogo_app *app);

// The run in progress

typedef struct pogo_start_options {
    const pogo_setup *setup;   // NULL means the command line's
    const pogo_replay *replay; // to watch instead; keep it until the next start or stop
    // For behind a title: it has no playback controls. With no replay it follows the devices, but
    // is not recorded and cannot be rewound.
    bool is_backdrop;
    const char *note; // for its recording; NULL means pogo_launch's
    // Continue: the text of pogo_save_set_progress, or NULL for a new game. Its recording has a
    // copy.
    const char *progress;
} pogo_start_options;

// Ends any run and starts another. --record holds the latest one played. On failure, as for a
// replay of other rules, the old run goes on. One started in `load` is the first to be played,
// unless --replay or --solve takes its place.
POGO_API bool pogo_app_start(pogo_app *app, const pogo_start_options *options, pogo_error *error);

// Ends the run, if there is one.
POGO_API void pogo_app_stop(pogo_app *app);

// Replaces the rules and context with a copy of `sim`; on success the old context may be freed. A
// run goes on from a copy of `state`, or from its own if that is NULL and the size is the same.
// Its recording ends and its history is forgotten, and one that was being watched is now played.
// A backdrop stays one, and follows the devices. In the `load` of a game with no scenes, `state`
// starts the first run.
POGO_API bool pogo_app_set_sim(pogo_app *app, const pogo_sim *sim, const void *state,
                               pogo_error *error);

// What a game may ask of its app

// Ends the app after this frame: with success if `reason` is NULL, or else with exit code 2.
POGO_API void pogo_app_quit(pogo_app *app, const pogo_error *reason);

// Shows a message on screen for a few seconds, or prints it on standard error if headless.
POGO_API void pogo_app_notify(pogo_app *app, const char *format, ...) POGO_PRINTF(2, 3);

// The disk, watched for pogo_game.reload, with warnings going to standard error. --record,
// --screenshot and --frames never write over a file that was read through it.
POGO_API const pogo_files *pogo_app_files(pogo_app *app);

// The game's save, from `load` on. The player is told if it was damaged or newer. Without a
// `save_version`, and when headless, it lives in memory alone.
POGO_API pogo_save *pogo_app_save(pogo_app *app);

// The bindings in use, to be changed at will.
POGO_API pogo_bindings *pogo_app_bindings(pogo_app *app);

// A mixer that plays through the speakers, which are opened only for a game that asks for it. With
// no audio device or no window it works the same, in silence.
POGO_API pogo_mixer *pogo_app_mixer(pogo_app *app);

// Changes the language to one of pogo_translation_languages, and sets the save's "language" so that
// the next write keeps it. NULL goes back to the system's. False if the game is not in it.
POGO_API bool pogo_app_set_language(pogo_app *app, const char *code);

// Whether the window fills the screen. F11 and Alt+Enter change it too.
POGO_API void pogo_app_set_fullscreen(pogo_app *app, bool is_fullscreen);
POGO_API bool pogo_app_is_fullscreen(const pogo_app *app);

// Gives the window a copy of `icon`.
POGO_API void pogo_app_set_icon(pogo_app *app, const pogo_image *icon);

// While on, text arrives in a frame's `typed`, and keys that type give no actions.
POGO_API void pogo_app_set_typing(pogo_app *app, bool is_typing);

// Where the text being typed is shown, in view pixels. An input method, as for Chinese, puts its
// list of candidates beside that. All zero means the middle of the view.
POGO_API void pogo_app_set_typing_area(pogo_app *app, pogo_rect area);

// As pogo_button_name, but what is printed on the player's own keyboard or gamepad, in the player's
// language: for prompts.
POGO_API pogo_button_text pogo_app_button_label(const pogo_app *app, pogo_button button);

// For pogo_game.debug_draw: outlines the dead zone that `camera` follows with, and marks the
// target. It leaves the batch drawing through `camera`.
POGO_API void pogo_draw_dead_zone(pogo_batch *batch, const pogo_camera *camera,
                                  const pogo_follow_options *follow);

POGO_END_C

#endif
