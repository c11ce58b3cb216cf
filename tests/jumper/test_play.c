// Runs from Ready to their end, driven with no window.
#include "driver.h"
#include "look/hud.h"
#include "support/allocations.h"

#include <unistd.h>

static jumper_bob bob_of(const driver *it) {
    return jumper_view_bob(&(jumper_moment){world_of(it), world_of(it), 1});
}

static score_table table_of(driver *it, jumper_mode mode) {
    return records_table(pogo_app_save(it->app), mode);
}

TEST(the_later_key_wins) {
    use_home("keys");
    driver *it = OPEN("--seed", "1");
    start_playing(it, "Story");
    hold(it, POGO_KEY_RIGHT);
    hold(it, POGO_KEY_LEFT);
    assert_near(bob_of(it).velocity.x, -10, 0);
    release(it, POGO_KEY_LEFT);
    assert_near(bob_of(it).velocity.x, 10, 0);
    driver_close(it);
}

TEST(bob_goes_to_a_held_pointer_and_stays_there) {
    use_home("pointer");
    driver *it = OPEN("--seed", "1");
    start_playing(it, "Story");
    point(it, POGO_DEVICE_EVENT_DOWN, POGO_TOUCH, pogo_vec2_make(7.5f * PIXELS_PER_UNIT, 200));
    assert_near(bob_of(it).velocity.x, 10, 0);
    run_frames(it, 30);
    assert_near(bob_of(it).position.x, 7.5, 0.01);
    assert_near(bob_of(it).velocity.x, 0, 0);
    point(it, POGO_DEVICE_EVENT_UP, POGO_TOUCH, pogo_vec2_make(0, 0));

    point(it, POGO_DEVICE_EVENT_DOWN, POGO_MOUSE_LEFT, pogo_rect_center(PAUSE_BUTTON));
    assert_screen(it, PAUSE_SCREEN);
    assert_near(bob_of(it).position.x, 7.5, 0.01);
    driver_close(it);
}

TEST(losing_focus_pauses) {
    use_home("focus");
    driver *it = OPEN("--seed", "1");
    start_playing(it, "Story");
    point(it, POGO_DEVICE_EVENT_FOCUS_LOST, POGO_BUTTON_NONE, pogo_vec2_make(0, 0));
    assert_screen(it, PAUSE_SCREEN);
    const uint32_t tick = it->frame->run.tick;
    run_frames(it, 30);
    assert_int_equal(it->frame->run.tick, tick);
    press(it, POGO_KEY_ESCAPE);
    assert_screen(it, PLAY_SCREEN);
    assert_true(it->frame->run.tick > tick);
    driver_close(it);
}

TEST(a_high_score_is_kept_and_can_be_watched) {
    use_home("score");
    driver *it = OPEN("--seed", "1");
    start_playing(it, "Story");
    score_then_fall(it, 40);
    const int64_t score = jumper_world_score(world_of(it));
    const uint64_t hash = pogo_sim_hash(&jumper_sim, world_of(it));
    const int32_t place = it->game.screens.play.entry.place;
    assert_in_range(place, 0, 3);
    driver_close(it);

    it = OPEN("--seed", "2");
    assert_int_equal(table_of(it, JUMPER_MODE_STORY).rows[place].score, score);
    assert_int_equal(table_of(it, JUMPER_MODE_STORY).rows[4].score, 30); // stored only once
    choose(it, &it->game.screens.title, "High scores");
    press(it, POGO_KEY_DOWN);
    press(it, POGO_KEY_ENTER);
    assert_screen(it, WATCH_SCREEN);
    while (!it->frame->run.is_over) {
        run_frames(it, 1);
    }
    assert_true(pogo_sim_hash(&jumper_sim, world_of(it)) == hash);
    press(it, POGO_KEY_ESCAPE);
    assert_screen(it, SCORES_SCREEN);
    assert_int_equal(it->frame->run.source, POGO_RUN_BACKDROP);
    driver_close(it);
}

static int64_t play_for_a_while(driver *it) {
    start_playing(it, "Story");
    follow_solver(it);
    run_frames(it, 25 * POGO_TICK_RATE);
    assert_true(jumper_world_score(world_of(it)) > 10);
    return jumper_world_score(world_of(it));
}

static int count_own_scores(driver *it, int64_t score) {
    const score_table table = table_of(it, JUMPER_MODE_STORY);
    int count = 0;
    for (size_t row = 0; row < TABLE_SIZE; row++) {
        count += table.rows[row].replay_id != 0 && table.rows[row].score == score;
    }
    return count;
}

TEST(a_run_counts_when_it_is_quit_or_the_window_closes) {
    use_home("quit");
    driver *it = OPEN("--seed", "1");
    const int64_t score = play_for_a_while(it);
    press(it, POGO_KEY_ESCAPE);
    choose(it, &it->game.screens.pause, "Quit to title");
    run_until(it, &TITLE_SCREEN);
    assert_int_equal(count_own_scores(it, score), 1);
    play_for_a_while(it);
    driver_close(it);

    it = OPEN("--seed", "1");
    assert_int_equal(count_own_scores(it, score), 2);
    driver_close(it);
}

TEST(rewinding_undoes_a_fall_and_keeps_the_run_off_the_table) {
    use_home("rewind");
    driver *it = OPEN("--seed", "1");
    start_playing(it, "Story");
    const score_table before = table_of(it, JUMPER_MODE_STORY);
    score_then_fall(it, 40);
    assert_int_equal(access(home_file("ghost-story-1-1.replay").text, F_OK), 0);
    const uint32_t fell = it->frame->run.tick;
    hold(it, POGO_KEY_R);
    run_frames(it, 20);
    assert_screen(it, PLAY_SCREEN);
    assert_true(it->frame->run.tick < fell - 10);
    release(it, POGO_KEY_R);

    hold(it, POGO_KEY_LEFT);
    run_until(it, &RESULT_SCREEN);
    assert_true(it->frame->run.is_assisted);
    assert_true(jumper_world_score(world_of(it)) > before.rows[TABLE_SIZE - 1].score);
    assert_int_equal(it->game.screens.play.entry.place, OFF_THE_TABLE);
    driver_close(it);

    it = OPEN("--seed", "1");
    const score_table after = table_of(it, JUMPER_MODE_STORY);
    assert_memory_equal(&before, &after, sizeof before);
    assert_int_equal(access(home_file("ghost-story-1-1.replay").text, F_OK), -1);
    driver_close(it);
}

TEST(the_best_run_on_a_seed_comes_back_as_a_ghost) {
    use_home("ghost");
    driver *it = OPEN("--seed", "1");
    start_playing(it, "Story");
    follow_solver(it);
    run_frames(it, 300);
    const pogo_vec2 was = bob_of(it).position;
    run_frames(it, 300);
    driver_close(it);

    // The first of these two runs is worse, so it must not become the ghost.
    for (int run = 0; run < 2; run++) {
        it = OPEN("--seed", "1");
        start_playing(it, "Story");
        run_frames(it, 300 - (int)it->frame->run.tick);
        jumper_bob seen;
        assert_true(
            ghost_view(&it->game.ghost, &(jumper_moment){world_of(it), world_of(it), 1}, &seen));
        assert_true(pogo_vec2_equal(seen.position, was));
        driver_close(it);
    }
    it = OPEN("--seed", "2");
    start_playing(it, "Story");
    assert_null(it->game.ghost.playback);
    driver_close(it);
}

TEST(the_story_goes_from_castle_to_castle_to_its_ending) {
    use_home("story");
    driver *it = OPEN("--seed", "3", "--level", "9");
    start_playing(it, "Story");
    follow_solver(it);
    run_until(it, &LEVEL_END_SCREEN);
    stop_following(it);
    run_frames(it, 3 * JUMPER_CASTLE_TICKS);
    const int64_t kept = jumper_world_score(world_of(it));
    assert_int_equal(world_of(it)->level, 9);
    press(it, POGO_KEY_ENTER);
    run_until(it, &READY_SCREEN);
    assert_int_equal(world_of(it)->level, 10);
    assert_int_equal(jumper_world_score(world_of(it)), kept);

    follow_solver(it);
    press(it, POGO_KEY_ENTER);
    run_until(it, &ENDING_SCREEN);
    for (int i = 0; i < 100 && pogo_scene_top(it->app) == &ENDING_SCREEN; i++) {
        press(it, POGO_KEY_ENTER);
    }
    assert_screen(it, RESULT_SCREEN);
    assert_int_equal(it->game.screens.ending.line, 6);
    assert_int_equal(it->game.screens.play.entry.place, 0);
    assert_int_equal(table_of(it, JUMPER_MODE_STORY).rows[0].score,
                     jumper_world_score(world_of(it)));
    driver_close(it);
}

TEST(endless_goes_on_to_the_next_stretch_with_no_screen_between) {
    use_home("endless");
    driver *it = OPEN("--seed", "1");
    start_playing(it, "Endless");
    follow_solver(it);
    while (world_of(it)->level == 1) {
        assert_screen(it, PLAY_SCREEN);
        run_frames(it, 1);
    }
    run_frames(it, 10);
    assert_screen(it, PLAY_SCREEN);
    driver_close(it);
}

// Races the ghost for ten seconds and rewinds for one, with sound, and counts the allocations.
static size_t race_ghost(driver *it, pogo_image *picture) {
    press(it, POGO_KEY_P);
    choose(it, &it->game.screens.pause, "Start again");
    run_until(it, &READY_SCREEN);
    press(it, POGO_KEY_ENTER);
    assert_non_null(it->game.ghost.playback);
    it->game.sounds.mixer = pogo_app_mixer(it->app);

    const size_t before = allocations_made();
    for (int frame = 0; frame < 10 * POGO_TICK_RATE; frame++) {
        run_frames(it, 1);
        draw_screen(it);
        // The allocations of a render follow what is in the batch, which changes slowly.
        assert_true(frame % 10 != 0 || pogo_batch_render(it->batch, picture, NULL));
    }
    hold(it, POGO_KEY_R);
    run_frames(it, POGO_TICK_RATE);
    assert_true(it->frame->run.is_rewinding);
    release(it, POGO_KEY_R);
    return allocations_made() - before;
}

TEST(a_steady_frame_allocates_nothing) {
    use_home("steady");
    driver *it = OPEN("--seed", "1");
    play_for_a_while(it);
    pogo_image *picture = pogo_image_create(VIEW_WIDTH, VIEW_HEIGHT, NULL);
    race_ghost(it, picture); // the batch grows to fit, and glyphs are prepared
    assert_int_equal(race_ghost(it, picture), 0);
    pogo_image_free(picture);
    driver_close(it);
}

TEST(a_rewound_fall_gives_back_the_ghost_that_it_had_beaten) {
    use_home("old-ghost");
    driver *it = OPEN("--seed", "1");
    start_playing(it, "Story");
    run_frames(it, 30);
    const uint32_t ticks = it->frame->run.tick;
    press(it, POGO_KEY_P);
    choose(it, &it->game.screens.pause, "Start again");
    run_until(it, &READY_SCREEN);
    hold(it, POGO_KEY_ENTER);
    score_then_fall(it, 20);
    assert_true(it->game.screens.play.is_best);
    hold(it, POGO_KEY_R);
    driver_close(it);

    pogo_replay *kept = pogo_replay_load(home_file("ghost-story-1-1.replay").text, NULL, NULL);
    assert_in_range(pogo_replay_describe(kept)->ticks, ticks, ticks + 2);
    pogo_replay_free(kept);
}

TEST(the_banners_can_be_passed_when_enter_is_the_pause_key) {
    use_home("enter");
    driver *it = OPEN("--seed", "3");
    pogo_bindings_rebind(pogo_app_bindings(it->app),
                         (pogo_binding){.action = POGO_ACTION_PAUSE, .button = POGO_KEY_ENTER});
    start_playing(it, "Story");
    follow_solver(it);
    run_until(it, &LEVEL_END_SCREEN);
    run_frames(it, JUMPER_CASTLE_TICKS);
    press(it, POGO_KEY_ESCAPE);
    assert_screen(it, PAUSE_SCREEN);
    press(it, POGO_KEY_ESCAPE);
    press(it, POGO_KEY_ENTER);
    run_until(it, &READY_SCREEN);
    driver_close(it);
}

TEST(the_right_mouse_button_rewinds_a_fall_on_a_fast_display_too) {
    use_home("fast");
    driver *it = OPEN("--seed", "1");
    start_playing(it, "Story");
    score_then_fall(it, 0);
    pogo_app_send(it->app,
                  &(pogo_device_event){POGO_DEVICE_EVENT_DOWN, .button = POGO_MOUSE_RIGHT});
    assert_true(pogo_app_frame(it->app, POGO_TICK_SECONDS / 4));
    run_frames(it, POGO_TICK_RATE);
    assert_screen(it, PLAY_SCREEN);
    assert_true(it->frame->run.is_rewinding);
    driver_close(it);
}

static driver *open_with_rewind_on(pogo_button button, const char *seed) {
    driver *it = OPEN("--seed", seed);
    pogo_bindings_rebind(pogo_app_bindings(it->app),
                         (pogo_binding){.action = POGO_ACTION_REWIND, .button = button});
    return it;
}

// As slow a tap as a person's.
static void tap_slowly(driver *it, pogo_button button) {
    hold(it, button);
    run_frames(it, POGO_TICK_RATE / 5);
    release(it, button);
}

TEST(a_tap_works_the_game_over_menu_when_its_button_also_rewinds) {
    const pogo_button buttons[] = {POGO_KEY_DOWN, POGO_KEY_SPACE, POGO_PAD_SOUTH, POGO_MOUSE_RIGHT};
    const pogo_scene *const leads_to[] = {&RESULT_SCREEN, &READY_SCREEN, &READY_SCREEN,
                                          &TITLE_SCREEN};
    use_home("tap");
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        driver *it = open_with_rewind_on(buttons[i], "1");
        start_playing(it, "Story");
        score_then_fall(it, 0);
        tap_slowly(it, buttons[i]);
        assert_false(it->frame->run.is_assisted);
        assert_int_equal(it->game.screens.result.menu.selected, buttons[i] == POGO_KEY_DOWN);
        run_until(it, leads_to[i]);
        driver_close(it);
    }
}

TEST(the_key_that_passes_a_banner_or_resumes_does_not_also_rewind) {
    use_home("pass");
    driver *it = open_with_rewind_on(POGO_KEY_SPACE, "3");
    start_playing(it, "Story");
    follow_solver(it);
    run_until(it, &LEVEL_END_SCREEN);
    run_frames(it, JUMPER_CASTLE_TICKS);
    tap_slowly(it, POGO_KEY_SPACE);
    run_until(it, &READY_SCREEN);
    tap_slowly(it, POGO_KEY_SPACE);
    press(it, POGO_KEY_P);
    tap_slowly(it, POGO_KEY_SPACE);
    press(it, POGO_KEY_P);
    tap_slowly(it, POGO_MOUSE_RIGHT);
    assert_screen(it, PLAY_SCREEN);
    assert_false(it->frame->run.is_assisted);
    hold(it, POGO_KEY_SPACE);
    assert_true(it->frame->run.is_rewinding);
    driver_close(it);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_later_key_wins),
        cmocka_unit_test(bob_goes_to_a_held_pointer_and_stays_there),
        cmocka_unit_test(losing_focus_pauses),
        cmocka_unit_test(a_high_score_is_kept_and_can_be_watched),
        cmocka_unit_test(a_run_counts_when_it_is_quit_or_the_window_closes),
        cmocka_unit_test(rewinding_undoes_a_fall_and_keeps_the_run_off_the_table),
        cmocka_unit_test(the_best_run_on_a_seed_comes_back_as_a_ghost),
        cmocka_unit_test(the_story_goes_from_castle_to_castle_to_its_ending),
        cmocka_unit_test(endless_goes_on_to_the_next_stretch_with_no_screen_between),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(a_rewound_fall_gives_back_the_ghost_that_it_had_beaten),
        cmocka_unit_test(the_banners_can_be_passed_when_enter_is_the_pause_key),
        cmocka_unit_test(the_right_mouse_button_rewinds_a_fall_on_a_fast_display_too),
        cmocka_unit_test(a_tap_works_the_game_over_menu_when_its_button_also_rewinds),
        cmocka_unit_test(the_key_that_passes_a_banner_or_resumes_does_not_also_rewind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
