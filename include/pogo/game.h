// A game, described to Pogo, and pogo_run, which is all that its main needs.
#ifndef POGO_GAME_H
#define POGO_GAME_H

#include <pogo/flags.h>
#include <pogo/scene.h>
#include <pogo/settings.h>
#include <pogo/solver.h>

POGO_BEGIN_C

// What the command line comes to. pogo_game.configure sees it before any window opens.
typedef struct pogo_launch {
    pogo_app *app;
    void *user;
    bool is_headless;
    bool is_solving;                // --solve
    bool has_seed;                  // --seed; without it the seed is 1 if headless, or else new
    const pogo_replay_info *replay; // --replay's file, whose setup is used; otherwise NULL

    // These start as the pogo_game says, and may be changed. The app keeps what they point to.
    pogo_setup setup;
    pogo_sim sim;
    const pogo_solver_rules *solver;
    pogo_solver_options search; // the resolution and budget of --solve
    const pogo_scene *scene;
    const char *title;
    pogo_vec2 view_size;

    const char *note; // optional: what recordings are made on, such as the level's name; kept
    // Optional: a route for --solve to play without searching. The app frees it.
    pogo_replay *route;
    bool is_finished;    // set it if the flags asked for something else, and that is now done
    pogo_exit exit_code; // goes with `is_finished`
} pogo_launch;

// Only the rules are required. The app copies this struct, and keeps whatever it points to.
typedef struct pogo_game {
    const char *title;   // of the window
    const char *name;    // of the program and its save folder; NULL means the title, in lower case
    const char *version; // for --version; NULL means Pogo's
    const char *about;   // for --help

    // The rules: `sim`, or for a small game the three fields that follow it.
    const pogo_sim *sim;
    size_t state_size;
    void (*init)(void *state, const pogo_setup *setup, const void *context);
    void (*step)(void *state, const pogo_tick *tick);
    const pogo_solver_rules *solver; // for --solve

    pogo_vec2 view_size; // in view pixels; zero means 320 by 180
    pogo_scaling scaling;
    pogo_color background; // all zero means a dark blue

    int32_t players;               // how many share the devices; 0 means 1
    const pogo_bindings *bindings; // NULL means pogo_bindings_defaults
    bool uses_pointer;             // `step` is told of the pointer, which makes replays larger

    // The first scene, which starts runs itself. With none, a run starts at once and has keys for
    // pause, restart and quit. --headless, --replay and --solve never use scenes.
    const pogo_scene *scene;
    bool draws_ending;      // with no scene: leave out the "You won!" at the end of a run
    uint32_t save_version;  // above 0, pogo_app_save is on disk, with this version
    const pogo_flag *flags; // the game's own; one named like a standard flag replaces it
    void *user;

    // The callbacks, all optional. A failure ends the program with its message and exit code 2.

    // Turns the game's flags into a setup and a context.
    bool (*configure)(pogo_launch *launch, pogo_error *error);
    // Loads pictures and sounds, before the first frame. It is called when headless too.
    bool (*load)(pogo_app *app, void *user, pogo_error *error);
    // Frees what those two made, even if one of them failed or `load` was never reached.
    void (*unload)(void *user);
    // A file read through pogo_app_files has changed. Load afresh, and swap only if all went well:
    // a failure here is shown on screen until a later reload succeeds.
    bool (*reload)(pogo_app *app, void *user, pogo_error *error);

    // Before each tick that is played, with what the devices gave, the pointer included. It may
    // change the inputs and set their cue, or return false for "not yet": the run then waits.
    bool (*before_tick)(const pogo_frame *frame, pogo_inputs *inputs);
    // After each tick forward, with its events: the place for sound and effects.
    void (*on_tick)(const pogo_frame *frame, const pogo_events *events);
    // Once a frame, after the ticks and before the top scene. Headless, a frame is one tick.
    void (*update)(const pogo_frame *frame);
    // Draws the run, whenever there is one. It may be skipped, or called twice in a frame.
    void (*draw)(const pogo_frame *frame);
    // Draws over the run while the F1 overlay is open.
    void (*debug_draw)(const pogo_frame *frame);
    // Writes more fields for the result line, such as "deaths=2", into `size` bytes of `text`.
    void (*result_fields)(const pogo_frame *frame, char *text, size_t size);

    // Players of what `pogo export` makes cannot rewind. In any other build you still can.
    bool forbids_rewind;

    // Optional: the game's files, as by the function that pogo_add_assets() writes. The app reads
    // the tables in their folder lang/, and again when those change.
    pogo_files (*assets)(pogo_app *app);
    const char *source_language; // that the game is written in, such as "zh-CN"; NULL means "en"

    // Optional: the rows and the look of the screen that pogo_settings_open opens.
    const pogo_settings_options *settings;
} pogo_game;

// Reads the command line, runs the game until it ends and returns a pogo_exit for main. Errors go
// to standard error.
POGO_API int pogo_run(int argc, char *const *argv, const pogo_game *game);

POGO_END_C

#endif
