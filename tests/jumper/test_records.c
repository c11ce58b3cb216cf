// The score tables and ghosts on disk, and what happens when their files go bad.
#include "driver.h"

#include <unistd.h>
#include <utime.h>

extern const pogo_files jumper_assets;

static pogo_save *open_save(const char *folder) {
    const test_path path = scratch_path(folder);
    pogo_save *save = pogo_save_load(&(pogo_save_options){.folder = path.text}, NULL);
    assert_non_null(save);
    return save;
}

static table_entry propose(pogo_save *save, jumper_mode mode, int64_t score) {
    const jumper_world world = {.mode = mode, .banked = score, .seed = UINT64_MAX};
    pogo_replay *replay = pogo_replay_create(&jumper_sim, NULL, NULL);
    table_entry entry;
    assert_true(records_add(save, &world, replay, &entry, NULL));
    pogo_replay_free(replay);
    return entry;
}

static int32_t add(pogo_save *save, jumper_mode mode, int64_t score) {
    const table_entry entry = propose(save, mode, score);
    records_confirm(save, &entry);
    return entry.place;
}

static void assert_scores(const pogo_save *save, jumper_mode mode, const int64_t *scores) {
    const score_table table = records_table(save, mode);
    for (size_t row = 0; row < TABLE_SIZE; row++) {
        assert_int_equal(table.rows[row].score, scores[row]);
    }
}

static bool has_replay(const pogo_save *save, const record *row) {
    pogo_replay *replay = records_load_replay(save, row, NULL);
    const bool is_there = replay != NULL;
    pogo_replay_free(replay);
    return is_there;
}

static void assert_file_holds(const char *path, const char *text) {
    pogo_bytes bytes = pogo_bytes_load(NULL, path, NULL);
    assert_non_null(bytes.data);
    assert_string_equal((const char *)bytes.data, text);
    pogo_bytes_free(&bytes);
}

TEST(a_score_goes_above_the_first_that_it_beats_in_its_own_mode) {
    pogo_save *save = open_save("table");
    assert_int_equal(add(save, JUMPER_MODE_STORY, 10), OFF_THE_TABLE);
    assert_int_equal(add(save, JUMPER_MODE_STORY, 80), 2);
    assert_int_equal(add(save, JUMPER_MODE_STORY, 110), 0);
    assert_int_equal(add(save, JUMPER_MODE_DAILY, 20), 4);
    assert_int_equal(add(save, JUMPER_MODE_DAILY, 0), OFF_THE_TABLE);
    pogo_save_free(save);

    save = open_save("table");
    assert_scores(save, JUMPER_MODE_STORY, (int64_t[]){110, 100, 80, 80, 50});
    assert_scores(save, JUMPER_MODE_ENDLESS, (int64_t[]){100, 80, 50, 30, 10});
    assert_scores(save, JUMPER_MODE_DAILY, (int64_t[]){100, 80, 50, 30, 20});
    assert_true(records_table(save, JUMPER_MODE_STORY).rows[0].seed == UINT64_MAX);
    record latest;
    assert_false(records_latest(save, JUMPER_MODE_ENDLESS, &latest));
    assert_true(records_latest(save, JUMPER_MODE_DAILY, &latest));
    assert_int_equal(latest.score, 0);
    pogo_save_free(save);
}

TEST(a_replay_is_kept_for_as_long_as_its_score) {
    pogo_save *save = open_save("replays");
    add(save, JUMPER_MODE_STORY, 200);
    const record first = records_table(save, JUMPER_MODE_STORY).rows[0];
    for (int i = 0; i < TABLE_SIZE; i++) {
        assert_true(has_replay(save, &first));
        add(save, JUMPER_MODE_STORY, 300);
    }
    assert_false(has_replay(save, &first));
    const score_table table = records_table(save, JUMPER_MODE_STORY);
    for (size_t row = 0; row < TABLE_SIZE; row++) {
        assert_true(has_replay(save, &table.rows[row]));
    }
    pogo_save_free(save);
}

TEST(a_missing_replay_leaves_the_table_showing) {
    use_home("missing");
    driver *it = OPEN("--seed", "1");
    pogo_save_set_unsigned(pogo_app_save(it->app), "story.1.replay", 5);
    choose(it, &it->game.screens.title, "High scores");
    press(it, POGO_KEY_DOWN);
    press(it, POGO_KEY_ENTER);
    assert_screen(it, SCORES_SCREEN);
    assert_int_equal(it->frame->run.source, POGO_RUN_BACKDROP);
    driver_close(it);
}

TEST(a_damaged_save_and_ghost_are_set_aside_and_play_goes_on) {
    use_home("damaged");
    scratch_text("damaged/pogo-jumper/save.txt", "\x01 not a save");
    scratch_text("damaged/pogo-jumper/ghost-story-1-1.replay", "not a replay");
    driver *it = OPEN("--seed", "1");
    assert_int_equal(pogo_save_describe(pogo_app_save(it->app))->status, POGO_SAVE_DAMAGED);
    start_playing(it, "Story");
    run_frames(it, 60);
    driver_close(it);
    assert_file_holds(home_file("ghost-story-1-1.replay.old").text, "not a replay");

    it = OPEN("--seed", "1");
    assert_int_equal(pogo_save_describe(pogo_app_save(it->app))->status, POGO_SAVE_LOADED);
    start_playing(it, "Story");
    assert_non_null(it->game.ghost.playback);
    driver_close(it);
}

TEST(a_newer_save_is_left_untouched) {
    use_home("newer");
    pogo_save *newer =
        pogo_save_load(&(pogo_save_options){.game = "pogo-jumper", .version = 99}, NULL);
    assert_true(pogo_save_write(newer, NULL));
    pogo_save_free(newer);
    pogo_bytes before = pogo_bytes_load(NULL, home_file("save.txt").text, NULL);

    driver *it = OPEN("--seed", "1");
    start_playing(it, "Story");
    score_then_fall(it, 20);
    driver_close(it);
    assert_file_holds(home_file("save.txt").text, (const char *)before.data);
    assert_int_equal(access(home_file("ghost-story-1-1.replay").text, F_OK), -1);
    pogo_bytes_free(&before);
}

TEST(a_missing_or_broken_asset_is_named) {
    const pogo_embedded_file broken = {"art/balloon.png", "PNG?", 4};
    const pogo_files files = {.embedded = &broken, .embedded_count = 1};
    pogo_error error;
    art_set art = {0};
    assert_false(art_load(&art, &files, &error));
    assert_contains(error.message, "art/balloon.png");
    art_free(&art);
    sound_set sounds = {0};
    assert_false(sounds_load(&sounds, &files, &error));
    assert_contains(error.message, "sounds/back.synth");
    sounds_free(&sounds);
}

static bool is_in_palette(const char *palette, pogo_color color) {
    char line[16];
    snprintf(line, sizeof line, "\n%3d %3d %3d", color.r, color.g, color.b);
    return color.a == 0 || (color.a == UINT8_MAX && strstr(palette, line));
}

TEST(the_art_keeps_to_its_palette) {
    pogo_bytes palette = pogo_bytes_load(NULL, TEST_SOURCE_DIR "/games/jumper/palette.gpl", NULL);
    size_t checked = 0;
    for (size_t i = 0; i < jumper_assets.embedded_count; i++) {
        const char *path = jumper_assets.embedded[i].path;
        if (!strstr(path, ".png")) {
            continue;
        }
        pogo_image *image = pogo_image_load(&jumper_assets, path, NULL);
        const int32_t width = pogo_image_width(image);
        pogo_color last = {0};
        for (int32_t at = 0; at < width * pogo_image_height(image); at++) {
            const pogo_color color = pogo_image_pixel(image, at % width, at / width);
            if (memcmp(&color, &last, sizeof color) != 0 &&
                !is_in_palette((const char *)palette.data, color)) {
                fail_msg("%s strays at %d, %d", path, at % width, at / width);
            }
            last = color;
        }
        pogo_image_free(image);
        checked++;
    }
    assert_true(checked >= ART_COUNT);
    pogo_bytes_free(&palette);
}

TEST(a_withdrawn_score_leaves_the_table_and_its_replays_as_they_were) {
    pogo_save *save = open_save("withdrawn");
    for (int64_t score = 200; score <= 600; score += 100) {
        add(save, JUMPER_MODE_STORY, score);
    }
    const score_table before = records_table(save, JUMPER_MODE_STORY);
    const table_entry entry = propose(save, JUMPER_MODE_STORY, 450);
    const record withdrawn = records_table(save, JUMPER_MODE_STORY).rows[entry.place];
    assert_true(records_withdraw(save, &entry, NULL));
    pogo_save_free(save);

    save = open_save("withdrawn");
    const score_table after = records_table(save, JUMPER_MODE_STORY);
    assert_memory_equal(&before, &after, sizeof before);
    assert_true(has_replay(save, &after.rows[TABLE_SIZE - 1]));
    assert_false(has_replay(save, &withdrawn));
    pogo_save_free(save);
}

static test_path aged_file(const char *name, time_t time) {
    const test_path path = scratch_text(name, "");
    assert_int_equal(utime(path.text, &(struct utimbuf){time, time}), 0);
    return path;
}

TEST(the_stalest_ghost_makes_way_and_nothing_else_does) {
    pogo_save *save = open_save("pruned");
    pogo_replay *replay = pogo_replay_create(&jumper_sim, NULL, NULL);
    const test_path score = aged_file("pruned/score-1.replay", 1);
    const test_path raced = aged_file("pruned/ghost-story-1-1.replay", 2);
    assert_true(pogo_replay_save(replay, raced.text, NULL));
    assert_int_equal(utime(raced.text, &(struct utimbuf){2, 2}), 0);
    for (int seed = 2; seed <= MOST_GHOSTS; seed++) {
        char name[64];
        snprintf(name, sizeof name, "pruned/ghost-story-%d-1.replay", seed);
        aged_file(name, seed + 1);
    }
    ghost best = {0};
    assert_true(ghost_load(&best, save, &(pogo_setup){.seed = 1}, NULL));
    assert_true(ghost_load(&best, save, &(pogo_setup){.seed = 999}, NULL));
    assert_true(ghost_replace(&best, replay, NULL));
    assert_int_equal(access(scratch_path("pruned/ghost-story-2-1.replay").text, F_OK), -1);
    assert_int_equal(access(scratch_path("pruned/ghost-story-3-1.replay").text, F_OK), 0);
    assert_int_equal(access(raced.text, F_OK), 0);
    assert_int_equal(access(score.text, F_OK), 0);
    ghost_free(&best);
    pogo_replay_free(replay);
    pogo_save_free(save);
}

TEST(two_copies_of_the_game_keep_each_others_scores) {
    pogo_save *first = open_save("two");
    pogo_save *second = open_save("two");
    add(first, JUMPER_MODE_STORY, 200);
    pogo_save_set_number(second, "music", 0.5f);
    assert_true(pogo_save_write(second, NULL));

    const table_entry rewound = propose(first, JUMPER_MODE_STORY, 90);
    assert_int_equal(add(second, JUMPER_MODE_STORY, 300), 0);
    assert_scores(second, JUMPER_MODE_STORY, (int64_t[]){300, 200, 100, 90, 80});
    assert_true(records_withdraw(first, &rewound, NULL));
    pogo_save_free(first);
    pogo_save_free(second);

    pogo_save *save = open_save("two");
    assert_scores(save, JUMPER_MODE_STORY, (int64_t[]){300, 200, 100, 80, 30});
    const score_table table = records_table(save, JUMPER_MODE_STORY);
    assert_true(has_replay(save, &table.rows[0]) && has_replay(save, &table.rows[1]));
    assert_near(pogo_save_number(save, "music", 0), 0.5, 0);
    pogo_save_free(save);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_copies_of_the_game_keep_each_others_scores),
        cmocka_unit_test(a_score_goes_above_the_first_that_it_beats_in_its_own_mode),
        cmocka_unit_test(a_replay_is_kept_for_as_long_as_its_score),
        cmocka_unit_test(a_missing_replay_leaves_the_table_showing),
        cmocka_unit_test(a_damaged_save_and_ghost_are_set_aside_and_play_goes_on),
        cmocka_unit_test(a_newer_save_is_left_untouched),
        cmocka_unit_test(a_missing_or_broken_asset_is_named),
        cmocka_unit_test(the_art_keeps_to_its_palette),
        cmocka_unit_test(a_withdrawn_score_leaves_the_table_and_its_replays_as_they_were),
        cmocka_unit_test(the_stalest_ghost_makes_way_and_nothing_else_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
