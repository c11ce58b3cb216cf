// The inside of an app, and what its files ask of one another.
#ifndef POGO_APP_APP_H
#define POGO_APP_APP_H

#include <pogo/app.h>
#include <pogo/menu.h>
#include <pogo/timer.h>
#include <pogo/watch.h>

#include "app/runner.h"
#include "input/controls.h"
#include "platform/speakers.h"
#include "platform/window.h"

enum {
    EVENT_QUEUE_SIZE = 128,
    TIMED_FRAMES = 120,
};

// The standard flags.
typedef struct pogo__settings {
    const char *record;
    const char *replay;
    const char *screenshot;
    const char *frames;
    uint64_t tick_limit; // counts only if `has_tick_limit`
    int32_t renderer;    // a pogo__renderer
    int32_t scale;
    bool has_tick_limit;
    bool is_headless;
    bool is_fullscreen;
    bool allows_cut;
    bool verifies;
    bool solves;
} pogo__settings;

typedef struct pogo__event_queue {
    pogo_device_event items[EVENT_QUEUE_SIZE];
    size_t first;
    size_t count;
} pogo__event_queue;

typedef struct pogo__scene_change {
    const pogo_scene *scene; // to put on, or NULL
    int32_t removed;         // how many to take off first
    float fade;
} pogo__scene_change;

typedef struct pogo__scenes {
    const pogo_scene *stack[POGO_MAX_SCENES];
    int32_t count;
    pogo__scene_change waiting[POGO_MAX_SCENES];
    int32_t waiting_count;
    float darkness;  // from 0 to 1
    float fade_rate; // in darkness a second
} pogo__scenes;

// The playback controls of a watched run.
typedef struct pogo__transport {
    int32_t doublings; // of the speed; negative is slow
    bool is_dragging;
    bool is_paused;
} pogo__transport;

// The press of the rewind action that is going on, if its button works the menus too.
typedef struct pogo__rewind_button {
    uint32_t withheld; // the menu's actions, which it gets only if this turns out to be a tap
    float seconds;
    bool is_spent; // on a menu, so it does not rewind
} pogo__rewind_button;

typedef struct pogo__overlay {
    bool is_open;
    bool is_paused;
    float intervals[TIMED_FRAMES]; // seconds between frames, in a ring
    float work[TIMED_FRAMES];      // and those spent in them
    size_t frames;
    pogo_batch_stats stats; // of the game's own drawing
} pogo__overlay;

struct pogo_app {
    pogo_game game;
    char name[POGO_REPLAY_NAME_SIZE];
    pogo__settings settings;
    pogo_launch launch;
    pogo_frame frame;

    pogo__window *window;
    pogo_viewport viewport; // of the window, or of screenshots if there is none
    pogo_image *picture;    // for screenshots
    pogo_watcher *watcher;
    pogo_files files;
    pogo_save *save;
    pogo_mixer *mixer;
    pogo__speakers *speakers;
    bool is_mixing;

    pogo__event_queue queue;
    pogo__controls controls;
    pogo__rewind_button rewind_button;
    char typed[POGO_TYPED_SIZE];
    bool is_interruption_owed;

    pogo__runner *runner;
    pogo_replay *script; // what --replay or --solve plays
    pogo_events events;
    pogo_timer ticker;
    bool is_moving;     // the latest tick that was due changed the state
    bool wants_step;    // one tick, though it is paused
    bool is_diverged;   // and the player has been told
    bool is_reported;   // the result line has been printed
    bool has_recorded;  // a played run, at some time
    bool is_configured; // so `unload` is owed

    pogo__scenes scenes;
    pogo__transport transport;
    pogo__overlay overlay;
    pogo_menu pause_menu;
    char notice[POGO_ERROR_MESSAGE_SIZE];
    double notice_until;
    pogo_error reload_error;

    double awake_until; // in the frame's time; after it, nothing is drawn until something happens
    double frame_began; // these two are on the system's clock
    double frame_due;
    uint64_t frames_written;

    bool is_ending;
    bool has_ended;
    pogo_exit exit_code;
    pogo_error error;
};

// Whether the command line has taken the place of the game's scenes.
static inline bool pogo__app_is_scripted(const pogo_app *app) {
    return app->settings.is_headless || app->script;
}

// app.c. The first failure decides the exit code. A lesser one ends only a headless app.
void pogo__app_fail(pogo_app *app, pogo_exit code, const pogo_error *error);
void pogo__app_fail_softly(pogo_app *app, pogo_exit code, const pogo_error *error);

// launch.c and solve.c. They set `is_ending` if there turns out to be no game to run.
bool pogo__app_launch(pogo_app *app, const pogo_app_options *options, pogo_error *error);
bool pogo__app_solve(pogo_app *app, pogo_error *error);
bool pogo__sim_check(const pogo_sim *sim, pogo_error *error);

// outputs.c. A game may read a file at any time, so ask before each write. `path` may be NULL.
bool pogo__app_may_write(const pogo_app *app, const char *flag, const char *path,
                         pogo_error *error);
bool pogo__app_check_outputs(const pogo_app *app, pogo_error *error); // --screenshot and --record
bool pogo__app_record_script(const pogo_app *app, pogo_error *error); // if --record asks

// loop.c
void pogo__app_keep_awake(pogo_app *app, float seconds);

// input.c
void pogo__app_read_input(pogo_app *app);

// rewind_button.c. It edits the input that the frame has just been given.
void pogo__app_settle_rewind_button(pogo_app *app);

// run.c
void pogo__app_show_run(pogo_app *app); // in the frame, after any change
void pogo__app_report(pogo_app *app);   // the result line, once, unless something failed
void pogo__print_result(const pogo_sim *sim, const void *state, uint32_t tick, const char *fields);

// ticks.c
bool pogo__app_run_is_held(const pogo_app *app);
bool pogo__app_is_out_of_ticks(const pogo_app *app);
void pogo__app_advance(pogo_app *app);

// scenes.c
void pogo__scenes_request(pogo_app *app, pogo__scene_change change);
void pogo__scenes_settle(pogo_app *app, float seconds);
void pogo__scenes_clear(pogo_app *app);
bool pogo__scenes_are_fading_out(const pogo_app *app);
void pogo__scenes_draw(pogo_app *app);

// plain_scenes.c: the scene of a game that has none.
const pogo_scene *pogo__plain_scene(void);

// transport.c
void pogo__transport_update(pogo_app *app);
void pogo__transport_draw(pogo_app *app);

// overlay.c
void pogo__overlay_note_frame(pogo__overlay *overlay, float interval, float work);
void pogo__overlay_draw(pogo_app *app);

// picture.c
pogo_vec2 pogo__app_picture_size(const pogo_app *app);
void pogo__app_fit_view(pogo_app *app, pogo_vec2 target_size);
void pogo__app_draw(pogo_app *app, pogo_vec2 target_size);
void pogo__batch_reset(pogo_batch *batch, int32_t layer);

#endif
