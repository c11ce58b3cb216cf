// Plays the starter game with no window.
#include "driver.h"

#include <math.h>
#include <stdlib.h>

enum {
    FADE_FRAMES = 45,
    HEARD_FRAMES = 4800,
};

// The game's own names for these are changed, or left undefined, by CMakeLists.txt.
int starter_main(int argc, char **argv);
int drive_game(int argc, char *const *argv, const pogo_game *description);
pogo_files assets(pogo_app *app);

// The game's callbacks carry no pointer of ours.
static void (*current_script)(const driver *it);
static pogo_replay *route;
static test_path assets_folder;

pogo_files assets(pogo_app *app) {
    pogo_files files = *pogo_app_files(app);
    files.folder = assets_folder.text;
    return files;
}

void reset_files(void) {
    assets_folder = scratch_path("assets");
    setenv("XDG_DATA_HOME", scratch_path("home").text, 1);
    remove_tree(assets_folder.text);
    remove_tree(scratch_path("home").text);
    copy_tree(STARTER_DIR "/assets", assets_folder.text);
}

static bool follow_route(const pogo_frame *frame, pogo_inputs *inputs) {
    if (route) {
        *inputs = pogo_replay_inputs(route, frame->run.tick);
    }
    return true;
}

int drive_game(int argc, char *const *argv, const pogo_game *description) {
    pogo_game steered = *description;
    steered.before_tick = follow_route;
    pogo_error error;
    pogo_app *app =
        pogo_app_create(&steered, &(pogo_app_options){argc, argv, .is_offscreen = true}, &error);
    if (!app) {
        fail_msg("%s", error.message);
    }
    const driver it = {app, pogo_app_current_frame(app), description->user};
    run_frames(&it, 1);
    current_script(&it);
    pogo_app_free(app);
    return POGO_EXIT_OK;
}

void drive(void (*script)(const driver *it)) {
    char name[] = "starter";
    current_script = script;
    assert_int_equal(starter_main(1, (char *[]){name, NULL}), POGO_EXIT_OK);
}

void drive_recorded(void (*script)(const driver *it), test_path path) {
    char name[] = "starter";
    char flag[] = "--record";
    current_script = script;
    assert_int_equal(starter_main(3, (char *[]){name, flag, path.text, NULL}), POGO_EXIT_OK);
}

void run_frames(const driver *it, int count) {
    for (int i = 0; i < count; i++) {
        assert_true(pogo_app_frame(it->app, POGO_TICK_SECONDS));
    }
}

void press(const driver *it, pogo_button button) {
    const pogo_device_event down = {.kind = POGO_DEVICE_EVENT_DOWN, .button = button};
    const pogo_device_event up = {.kind = POGO_DEVICE_EVENT_UP, .button = button};
    assert_true(pogo_app_send(it->app, &down) && pogo_app_send(it->app, &up));
    run_frames(it, 2);
}

void press_and_fade(const driver *it, pogo_button button) {
    press(it, button);
    run_frames(it, FADE_FRAMES);
}

void draw_screen(const driver *it, const char *name) {
    assert_true(pogo_app_screenshot(it->app, scratch_path(name).text, NULL));
}

float loudness(const driver *it) {
    static float samples[2 * HEARD_FRAMES];
    pogo_mixer_render(pogo_app_mixer(it->app), samples, HEARD_FRAMES);
    float peak = 0;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    return peak;
}

void finish_level(const driver *it) {
    const pogo_check_options quick = {.skip_coins = true};
    pogo_check *check = pogo_check_create(it->frame->context, &quick, NULL);
    route = pogo_check_create_replay(check, NULL);
    assert_non_null(route);
    assert_true(pogo_app_start(it->app, NULL, NULL));
    run_frames(it, (int)pogo_check_describe(check)->ticks + 2);
    assert_int_equal(it->frame->run.outcome, POGO_OUTCOME_WON);
    pogo_replay_free(route);
    route = NULL;
    pogo_check_free(check);
}

const pogo_platformer_state *state_of(const driver *it) {
    return it->frame->current;
}
