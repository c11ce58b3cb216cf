// Plays Jumper with no window.
#include "driver.h"

#include <stdlib.h>

enum {
    PATIENCE = 5 * 60 * POGO_TICK_RATE,
};

void use_home(const char *name) {
    setenv("XDG_DATA_HOME", scratch_path(name).text, 1);
}

test_path home_file(const char *name) {
    test_path path;
    snprintf(path.text, sizeof path.text, "%s/pogo-jumper/%s", getenv("XDG_DATA_HOME"), name);
    return path;
}

static bool before_tick(const pogo_frame *frame, pogo_inputs *inputs) {
    const driver *it = frame->user;
    if (it->route) {
        inputs->players[0] = pogo_replay_inputs(it->route, world_of(it)->climb.clock).players[0];
    }
    return it->game.description.before_tick(frame, inputs);
}

driver *driver_open(const char *const *flags) {
    driver *it = calloc(1, sizeof *it);
    assert_non_null(it);
    it->description = *jumper_describe(&it->game);
    it->description.before_tick = before_tick;
    pogo_app_options options = {1, (char *const *)it->arguments, .is_offscreen = true};
    it->arguments[0] = "pogo-jumper";
    while (*flags) {
        it->arguments[options.argc++] = *flags++;
    }
    pogo_error error;
    it->app = pogo_app_create(&it->description, &options, &error);
    if (!it->app) {
        fail_msg("%s", error.message);
    }
    it->frame = pogo_app_current_frame(it->app);
    it->batch = pogo_batch_create(NULL);
    it->game.sounds.mixer = NULL;
    run_frames(it, 1);
    return it;
}

void driver_close(driver *it) {
    pogo_app_send(it->app, &(pogo_device_event){.kind = POGO_DEVICE_EVENT_QUIT});
    assert_false(pogo_app_frame(it->app, POGO_TICK_SECONDS));
    assert_int_equal(pogo_app_result(it->app, NULL), POGO_EXIT_OK);
    pogo_app_free(it->app);
    pogo_batch_free(it->batch);
    stop_following(it);
    free(it);
}

void run_frames(driver *it, int count) {
    for (int i = 0; i < count; i++) {
        assert_true(pogo_app_frame(it->app, POGO_TICK_SECONDS));
    }
}

void draw_screen(driver *it) {
    pogo_frame frame = *it->frame;
    frame.batch = it->batch;
    pogo_batch_begin(it->batch, &(pogo_batch_options){.width = VIEW_WIDTH, .height = VIEW_HEIGHT});
    it->description.draw(&frame);
    const pogo_scene *top = pogo_scene_top(it->app);
    if (top->draw) {
        top->draw(&frame);
    }
}

void run_until(driver *it, const pogo_scene *scene) {
    for (int i = 0; i < PATIENCE && pogo_scene_top(it->app) != scene; i++) {
        run_frames(it, 1);
    }
    assert_ptr_equal(pogo_scene_top(it->app), scene);
}

void point(driver *it, pogo_device_event_kind kind, pogo_button button, pogo_vec2 position) {
    assert_true(pogo_app_send(it->app, &(pogo_device_event){kind, button, .position = position}));
    run_frames(it, 1);
    draw_screen(it);
}

void hold(driver *it, pogo_button button) {
    point(it, POGO_DEVICE_EVENT_DOWN, button, pogo_vec2_make(0, 0));
}

void release(driver *it, pogo_button button) {
    point(it, POGO_DEVICE_EVENT_UP, button, pogo_vec2_make(0, 0));
}

void press(driver *it, pogo_button button) {
    hold(it, button);
    release(it, button);
}

void type_text(driver *it, const char *text) {
    pogo_device_event event = {.kind = POGO_DEVICE_EVENT_TEXT};
    snprintf(event.text, sizeof event.text, "%s", text);
    assert_true(pogo_app_send(it->app, &event));
    run_frames(it, 1);
}

void choose(driver *it, const page *menu, const char *label) {
    for (int i = 0; strcmp(menu->items[menu->menu.selected].label, label) != 0; i++) {
        assert_true(i < MOST_PAGE_ITEMS);
        press(it, POGO_KEY_DOWN);
    }
    press(it, POGO_KEY_ENTER);
}

void start_playing(driver *it, const char *mode) {
    choose(it, &it->game.screens.title, "Play");
    choose(it, &it->game.screens.modes.page, mode);
    run_until(it, &READY_SCREEN);
    hold(it, POGO_KEY_ENTER);
    assert_screen(it, PLAY_SCREEN);
    pogo_app_send(it->app, &(pogo_device_event){POGO_DEVICE_EVENT_UP, .button = POGO_KEY_ENTER});
}

void follow_solver(driver *it) {
    const jumper_world *world = world_of(it);
    const jumper_course_id course = {world->seed, world->level, 0, !world->course.has_castle};
    assert_int_equal(world->climb.clock, 0);
    stop_following(it);
    assert_non_null(jumper_prover_work(it->game.prover, course, 0, NULL));
    it->route = jumper_prover_replay(it->game.prover, NULL);
    assert_non_null(it->route);
}

void stop_following(driver *it) {
    pogo_replay_free(it->route);
    it->route = NULL;
}

void score_then_fall(driver *it, int64_t score) {
    follow_solver(it);
    while (jumper_world_score(world_of(it)) < score ||
           world_of(it)->climb.best_y < JUMPER_VIEW_HEIGHT) {
        assert_int_equal(world_of(it)->climb.status, JUMPER_CLIMBING);
        run_frames(it, 1);
    }
    stop_following(it);
    hold(it, POGO_KEY_LEFT);
    run_until(it, &RESULT_SCREEN);
    release(it, POGO_KEY_LEFT);
}

const jumper_world *world_of(const driver *it) {
    return it->frame->current;
}
