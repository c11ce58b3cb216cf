// Progress: saving it, going on from it in an edited world, replaying that, and reloading.
#include <pogo/replay.h>
#include <pogo/rewind.h>
#include <pogo/save.h>

#include <stdlib.h>

#include "actors/worlds.h"
#include "support/allocations.h"
#include "support/process.h"

#define BOOTS NUMBERED(2, "boots", 48, PROPERTIES(NUMBER("hero_air_jumps", 1)))
#define LEVER NUMBERED(4, "switch", 80, PROPERTIES(TEXT("door", "far")))
#define FAR_DOOR OBJECT("id='1' class='door' name='far'", 48, 0, 16, 144, "")
#define LOCKED_DOOR OBJECT("id='3' class='door' name='red'", 128, 0, 16, 144, "")
#define KEY(x) NUMBERED(3, "red key", x, "")
#define ROOM_A MAP(FLOOR START NUMBERED(1, "coin", 32, "") BOOTS KEY(64) LEVER)
#define ROOM_B MAP(FLOOR FAR_DOOR NUMBERED(2, "checkpoint", 80, "") LOCKED_DOOR)

enum {
    TEXT_SIZE = 1024,
};

typedef struct progress {
    char text[TEXT_SIZE];
} progress;

static progress progress_of(const stage *play) {
    const pogo_sim *sim = pogo_platformer_sim(play->rules);
    progress saved;
    const size_t length = sim->write_progress(play->state, sim->context, saved.text, TEXT_SIZE);
    assert_int_equal(length, strlen(saved.text));
    return saved;
}

static void resume(stage *play, const char *text) {
    if (!play->rules ||
        !pogo_sim_resume(pogo_platformer_sim(play->rules), play->state, NULL, text, &play->error)) {
        fail_msg("%s", play->error.message);
    }
}

static stage play_to_the_checkpoint(void) {
    stage play = open_world(WORLD(160, 0), ROOM_A, ROOM_B, "health=3");
    while (play.events[POGO_PLATFORMER_REACHED_CHECKPOINT] == 0 && play.state->clock < 300) {
        stage_hold(&play, RIGHT, 1);
    }
    assert_int_equal(room_of(&play), 1);
    return play;
}

static progress save_at_the_checkpoint(void) {
    stage play = play_to_the_checkpoint();
    const progress saved = progress_of(&play);
    stage_close(&play);
    return saved;
}

static const pogo_controller_settings *hero_of(const stage *play) {
    return pogo_controller_describe(cast_status(play).controller);
}

TEST(he_goes_on_from_the_checkpoint_with_all_that_he_had) {
    const progress saved = save_at_the_checkpoint();
    assert_contains(saved.text, "coins 1\nhero air_jumps 1\nroom a.tmx\ngone object 1 coin\n");
    stage play = open_world(WORLD(160, 0), ROOM_A, ROOM_B, "health=3");
    resume(&play, saved.text);
    assert_string_equal(progress_of(&play).text, saved.text);
    assert_int_equal(room_of(&play), 1);
    assert_near(stage_feet(&play).x, 5.5, 0);
    assert_int_equal(hero_of(&play)->air_jumps, 1);
    assert_int_equal(cast_status(&play).health, 3);
    stage_hold(&play, RIGHT, 60);
    assert_int_equal(play.events[POGO_PLATFORMER_OPENED_DOOR], 1);
    stage_hold(&play, LEFT, 250);
    assert_int_equal(room_of(&play), 0);
    assert_near(stage_feet(&play).x, 0.375, 0.001);
    assert_int_equal(play.state->coins, 1);
    assert_int_equal(play.events[POGO_PLATFORMER_TOOK_PICK_UP], 0);
    stage_close(&play);
}

TEST(it_opens_after_rooms_and_things_have_moved) {
    static const char swapped[] =
        "{\"type\": \"world\", \"maps\": [{\"fileName\": \"b.tmx\", \"x\": -160, \"y\": 0},"
        "{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0}]}";
    stage play = open_world(
        swapped,
        MAP(FLOOR NUMBERED(9, "blue key", 144, "") LEVER KEY(112) START NUMBERED(8, "coin", 32, "")
                NUMBERED(1, "coin", 48, "") OBJECT("class='door' name='blue'", 128, 0, 16, 16, "")),
        MAP(FLOOR NUMBERED(2, "checkpoint", 96, "") LOCKED_DOOR FAR_DOOR), "run_speed=7");
    resume(&play, save_at_the_checkpoint().text);
    assert_int_equal(room_of(&play), 0);
    assert_near(stage_feet(&play).x, 6.5, 0);
    assert_near(hero_of(&play)->run_speed, 7, 0);
    assert_int_equal(hero_of(&play)->air_jumps, 1);
    stage_hold(&play, RIGHT, 90);
    assert_int_equal(room_of(&play), 1);
    assert_int_equal(play.state->coins, 2);
    stage_close(&play);
}

TEST(without_its_checkpoint_he_begins_at_the_start) {
    static const char *const edits[][2] = {
        {WORLD(160, 0), MAP(FLOOR)},
        {WORLD(160, 0), MAP(FLOOR NUMBERED(2, "coin", 80, ""))},
        {WORLD(160, 0),
         MAP(OBJECT("class='ground'", 0, 0, 160, 160, "") NUMBERED(2, "checkpoint", 80, ""))},
        {"{\"type\": \"world\", \"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0}]}", ""},
    };
    const progress saved = save_at_the_checkpoint();
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        stage play = open_world(edits[i][0], ROOM_A, edits[i][1], "");
        resume(&play, saved.text);
        assert_int_equal(room_of(&play), 0);
        assert_near(stage_feet(&play).x, 1.5, 0);
        stage_hold(&play, RIGHT, 30);
        assert_int_equal(play.state->coins, 1);
        assert_int_equal(hero_of(&play)->air_jumps, 1);
        stage_close(&play);
    }
}

TEST(cells_are_named_in_a_level_with_nothing_but_things) {
    stage play = stage_open("S.o...o.E\n#########\n", NULL);
    stage_hold(&play, RIGHT, 33);
    const progress saved = progress_of(&play);
    stage_close(&play);
    play = stage_open("Soo.....E\n#########\n", NULL);
    resume(&play, saved.text);
    assert_int_equal(play.state->clock, 33);
    stage_hold(&play, RIGHT, 40);
    assert_int_equal(play.state->coins, 2);
    stage_close(&play);
}

static void begin_block(pogo_platformer_state *state, const pogo_tick *tick) {
    *(uint8_t *)pogo_platformer_data(tick->context, state) = 7;
}

static stage open_with_block(size_t size, uint32_t version) {
    pogo_platformer_options options = cast_options("");
    options.hooks =
        (pogo_platformer_hooks){.data_size = size, .init = begin_block, .data_version = version};
    return open_world_with(WORLD(160, 0), ROOM_A, ROOM_B, options);
}

TEST(the_games_block_is_kept_only_at_the_same_size_and_version) {
    static const uint8_t cases[][3] = {{4, 2, 0xab}, {5, 2, 7}, {3, 2, 7}, {4, 3, 7}, {4, 0, 7}};
    stage play = open_with_block(4, 2);
    *(uint8_t *)pogo_platformer_data(play.rules, play.state) = 0xab;
    const progress saved = progress_of(&play);
    stage_close(&play);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        play = open_with_block(cases[i][0], cases[i][1]);
        resume(&play, saved.text);
        assert_int_equal(*(uint8_t *)pogo_platformer_data(play.rules, play.state), cases[i][2]);
        stage_close(&play);
    }
}

TEST(bad_progress_is_refused) {
    static const char *const cases[][2] = {
        {"hello", "not that of Pogo's stock rules"},
        {"pogo-progress 2\nend", "format 2, from a newer Pogo"},
        {"pogo-progress 1\ncoins 3\n", "cut short"},
        {"pogo-progress 1\ndeaths -1\nend", "line 2"},
        {"pogo-progress 1\n\nhero width 1e30\nend", "line 3"},
        {"pogo-progress 1\nvalue 9999999999 object 4 switch\nend", "line 2"},
        {"pogo-progress 1\ndata 1 0g\nend", "line 2"},
        {"pogo-progress 1\nend\ncoins 1", "line 3"},
    };
    stage play = open_world(WORLD(160, 0), ROOM_A, ROOM_B, "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_false(pogo_sim_resume(pogo_platformer_sim(play.rules), play.state, NULL, cases[i][0],
                                     &play.error));
        assert_contains(play.error.message, cases[i][1]);
    }
    resume(&play, "\xef\xbb\xbfpogo-progress 1\r\n  coins  3 \r\nend\r\n\r\n");
    assert_int_equal(play.state->coins, 3);
    stage_close(&play);
}

// From a save to a recording, and from its file to a playback.
static bool continue_and_replay(void *user, pogo_error *error) {
    const stage *play = user;
    const pogo_sim *sim = pogo_platformer_sim(play->rules);
    pogo_save *save = pogo_save_load(&(pogo_save_options){0}, error);
    if (save) {
        pogo_save_set_progress(save, "progress", sim, play->state);
    }
    const char *text =
        save && pogo_save_write(save, error) ? pogo_save_text(save, "progress", "") : NULL;
    pogo_replay *replay = text ? pogo_replay_create_resumed(sim, NULL, text, error) : NULL;
    pogo_save_free(save);
    const test_path path = scratch_path("run.replay");
    pogo_replay *loaded = replay && pogo_replay_save(replay, path.text, error)
                              ? pogo_replay_load(path.text, NULL, error)
                              : NULL;
    pogo_playback *playback = loaded ? pogo_playback_create(loaded, sim, error) : NULL;
    const bool is_played = playback != NULL;
    if (is_played) {
        assert_int_equal(pogo_playback_describe(playback)->status, POGO_PLAYBACK_ENDED);
        assert_string_equal(pogo_replay_describe(loaded)->progress, progress_of(play).text);
    }
    pogo_playback_free(playback);
    pogo_replay_free(loaded);
    pogo_replay_free(replay);
    return is_played;
}

TEST(a_replay_carries_the_progress_whichever_allocation_fails) {
    stage play = play_to_the_checkpoint();
    fail_each_allocation(continue_and_replay, &play);
    stage_close(&play);
}

TEST(a_run_across_rooms_verifies_and_rewinds) {
    enum {
        TICKS = 200
    };
    stage play = open_world(WORLD(160, 0), ROOM_A, ROOM_B, "shot=true");
    const pogo_sim *sim = pogo_platformer_sim(play.rules);
    pogo_rewind *history = pogo_rewind_create(sim, 1 << 20, NULL);
    pogo_verifier *verifier = pogo_verifier_create(sim, NULL);
    const pogo_inputs right = {
        .players[0] = {.pressed = FIRE, .axes[POGO_AXIS_X] = POGO_AXIS_FULL}};
    uint64_t hashes[TICKS];
    for (int32_t tick = 0; tick < TICKS; tick++) {
        hashes[tick] = pogo_sim_hash(sim, play.state);
        pogo_rewind_push(history, play.state, &right);
        assert_true(pogo_verifier_step(verifier, play.state, &right, NULL, NULL));
    }
    assert_int_equal(room_of(&play), 1);
    for (int32_t tick = TICKS; tick-- > 0;) {
        pogo_rewind_pop(history, play.state);
        assert_int_equal(pogo_sim_hash(sim, play.state), hashes[tick]);
    }
    pogo_verifier_free(verifier);
    pogo_rewind_free(history);
    stage_close(&play);
}

TEST(a_reload_keeps_his_room_place_and_progress) {
    stage old = play_to_the_checkpoint();
    stage_hold(&old, RIGHT, 10);
    stage play = open_world(WORLD(-160, 0), ROOM_A, ROOM_B, "health=3");
    pogo_platformer_carry_over(play.rules, play.state, old.rules, old.state);
    assert_string_equal(progress_of(&play).text, progress_of(&old).text);
    assert_int_equal(room_of(&play), 1);
    assert_near(stage_feet(&play).x, stage_feet(&old).x, 0.001);
    stage_close(&play);

    play = open_world(
        "{\"type\": \"world\", \"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0}]}", ROOM_A,
        "", "");
    pogo_platformer_carry_over(play.rules, play.state, old.rules, old.state);
    assert_near(stage_feet(&play).x, 1.5, 0);
    assert_int_equal(hero_of(&play)->air_jumps, 1);
    stage_close(&play);
    stage_close(&old);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(he_goes_on_from_the_checkpoint_with_all_that_he_had),
        cmocka_unit_test(it_opens_after_rooms_and_things_have_moved),
        cmocka_unit_test(without_its_checkpoint_he_begins_at_the_start),
        cmocka_unit_test(cells_are_named_in_a_level_with_nothing_but_things),
        cmocka_unit_test(the_games_block_is_kept_only_at_the_same_size_and_version),
        cmocka_unit_test(bad_progress_is_refused),
        cmocka_unit_test(a_replay_carries_the_progress_whichever_allocation_fails),
        cmocka_unit_test(a_run_across_rooms_verifies_and_rewinds),
        cmocka_unit_test(a_reload_keeps_his_room_place_and_progress),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
