// Runs of the stock rules that release 0.1 recorded. Never regenerate or edit them or their levels.
//
// The levels also hold names that meant nothing to that release: a flag, a portal, a crate, a sign,
// water, and Chinese for spikes, coin and spring. The hero walks through them, so a replay plays
// alike only if its level is read under the conventions that made it.
#include "crumbling.h"
#include "support/process.h"
#include "support/test.h"

#include <pogo/pogo.h>

#include <inttypes.h>
#include <stdio.h>

#define DATA TEST_SOURCE_DIR "/tests/compatibility/data/stock-1/"
#define EVENT_BIT(name) (UINT32_C(1) << POGO_PLATFORMER_##name)

static const char *const POGO = TEST_PROGRAM_DIR "/pogo";

// What a run meets, beside the stock events.
enum {
    CLIMBED = 1 << 28,
    RODE = 1 << 29,
    CRUMBLED = 1 << 30,
    EVERY_RUN = EVENT_BIT(TOOK_COIN) | EVENT_BIT(DIED) | EVENT_BIT(RETURNED) | EVENT_BIT(FINISHED),
    EVERY_THING = EVERY_RUN | EVENT_BIT(TOOK_KEY) | EVENT_BIT(OPENED_DOOR) | EVENT_BIT(SPRANG) |
                  EVENT_BIT(STOMPED) | EVENT_BIT(REACHED_CHECKPOINT) | CLIMBED | RODE,
};

typedef struct kept_run {
    const char *level;
    const char *replay;
    uint32_t ticks;
    int32_t score;
    uint64_t hash;
    uint32_t meets;
} kept_run;

static const kept_run TEXT = {
    .level = DATA "cellar.txt",
    .replay = DATA "cellar.replay",
    .ticks = 800,
    .score = 6,
    .hash = UINT64_C(0x8875c72a3b347ab6),
    .meets = EVERY_RUN | EVENT_BIT(SPRANG) | CLIMBED,
};

static const kept_run TILED = {
    .level = DATA "harbor.tmx",
    .replay = DATA "harbor.replay",
    .ticks = 1045,
    .score = 2,
    .hash = UINT64_C(0x9a9e9abd349ec3fe),
    .meets = EVERY_THING,
};

static const kept_run LDTK = {
    .level = DATA "mine.ldtk",
    .replay = DATA "mine.replay",
    .ticks = 811,
    .score = 2,
    .hash = UINT64_C(0x52fec9e86476d1d0),
    .meets = EVERY_THING,
};

static const kept_run OWN_KIND = {
    .level = DATA "quarry.tmx",
    .replay = DATA "quarry.replay",
    .ticks = 481,
    .score = 2,
    .hash = UINT64_C(0x34408138fb633be1),
    .meets = EVERY_RUN | EVENT_BIT(DASHED) | EVENT_BIT(REACHED_CHECKPOINT) | CRUMBLED,
};

// Down a ladder that stands on a one-way platform, and off it before its foot.
static const kept_run BESIDE_FAULT = {
    .level = DATA "well.txt",
    .replay = DATA "well-stood.replay",
    .ticks = 111,
    .score = 1,
    .hash = UINT64_C(0xd5afe0c4ab458582),
    .meets = CLIMBED | EVENT_BIT(FINISHED),
};

// Plays to the end, and returns what was met on the way.
static uint32_t play_through(pogo_playback *playback) {
    uint32_t met = 0;
    pogo_events events;
    while (pogo_playback_step(playback, &events)) {
        for (int32_t i = 0; i < events.count; i++) {
            const int32_t kind = events.items[i].kind;
            met |= kind == EVENT_CRUMBLED ? CRUMBLED : UINT32_C(1) << kind;
        }
        const pogo_platformer_state *state = pogo_playback_describe(playback)->state;
        met |= pogo_hero_pose(&state->hero) == POGO_POSE_CLIMB ? CLIMBED : 0;
        met |= state->hero.platform_x != 0 ? RODE : 0;
    }
    return met;
}

static void expect_playback(const kept_run *run, const pogo_sim *sim) {
    pogo_error error;
    pogo_replay *replay = pogo_replay_load(run->replay, NULL, &error);
    pogo_playback *playback = replay ? pogo_playback_create(replay, sim, &error) : NULL;
    if (!playback) {
        fail_msg("%s", error.message);
    }
    assert_int_equal(play_through(playback) & run->meets, run->meets);
    const pogo_playback_position *end = pogo_playback_describe(playback);
    assert_int_equal(end->tick, run->ticks);
    assert_int_equal(end->status, POGO_PLAYBACK_ENDED);
    assert_int_equal(pogo_sim_hash(sim, end->state), run->hash);
    assert_int_equal(pogo_replay_describe(replay)->score, run->score);
    pogo_playback_free(playback);
    pogo_replay_free(replay);
}

// As a program written against release 0.1 does it, with no option that came later.
static void expect_in_library(const kept_run *run, pogo_platformer_options options) {
    pogo_level *level = pogo_level_load(NULL, run->level, NULL, NULL);
    assert_non_null(level);
    pogo_controller_settings settings = pogo_controller_defaults();
    assert_true(pogo_platformer_read_settings(level, &settings, NULL));
    options.settings = &settings;
    pogo_platformer *rules = pogo_platformer_create(level, &options, NULL);
    assert_non_null(rules);
    expect_playback(run, pogo_platformer_sim(rules));
    pogo_platformer_free(rules);
    pogo_level_free(level);
}

static void expect_in_tool(const kept_run *run) {
    const run_result result = RUN(POGO, "play", run->level, "--headless", "--replay", run->replay);
    if (result.status != POGO_EXIT_OK) {
        fail_msg("%s", result.err);
    }
    char line[TEST_PATH_SIZE];
    snprintf(line, sizeof line,
             "result=won tick=%" PRIu32 " score=%" PRId32 " hash=%016" PRIx64
             " deaths=1 grounded=1\n",
             run->ticks, run->score, run->hash);
    assert_string_equal(result.out, line);
}

TEST(a_text_level_plays_alike) {
    expect_in_library(&TEXT, (pogo_platformer_options){0});
    expect_in_tool(&TEXT);
}

TEST(a_tiled_map_plays_alike) {
    expect_in_library(&TILED, (pogo_platformer_options){0});
    expect_in_tool(&TILED);
}

TEST(an_ldtk_level_plays_alike) {
    expect_in_library(&LDTK, (pogo_platformer_options){0});
    expect_in_tool(&LDTK);
}

TEST(a_kind_of_the_games_own_plays_alike) {
    expect_in_library(&OWN_KIND, crumbling_rules());
}

// The tool lacks the game's code.
TEST(the_tool_names_the_game_whose_replay_it_cannot_play) {
    const run_result result =
        RUN(POGO, "play", OWN_KIND.level, "--headless", "--replay", OWN_KIND.replay);
    assert_int_equal(result.status, POGO_EXIT_BAD_INPUT);
    assert_non_null(strstr(result.err, "the game \"quarry\""));
}

TEST(a_run_that_missed_a_mended_fault_plays_alike_with_no_warning) {
    expect_in_library(&BESIDE_FAULT, (pogo_platformer_options){0});
    const run_result result =
        RUN(POGO, "play", BESIDE_FAULT.level, "--headless", "--replay", BESIDE_FAULT.replay);
    assert_int_equal(result.status, POGO_EXIT_OK);
    assert_contains(result.out, "hash=d5afe0c4ab458582");
    assert_null(strstr(result.err, "version"));
}

// With down held, it fell through the platform to a coin below.
TEST(a_run_that_met_it_opens_names_its_rules_and_keeps_its_score) {
    const char *path = DATA "well-fell.replay";
    pogo_replay *replay = pogo_replay_load(path, NULL, NULL);
    assert_non_null(replay);
    assert_int_equal(pogo_replay_describe(replay)->score, 1);
    assert_int_equal(pogo_replay_describe(replay)->rules_version, 1);
    pogo_replay_free(replay);
    const run_result result = RUN(POGO, "play", BESIDE_FAULT.level, "--headless", "--replay", path);
    assert_int_equal(result.status, POGO_EXIT_FAILED);
    assert_contains(result.err, "It scored 1 under version 1 of the rules");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_level_plays_alike),
        cmocka_unit_test(a_tiled_map_plays_alike),
        cmocka_unit_test(an_ldtk_level_plays_alike),
        cmocka_unit_test(a_kind_of_the_games_own_plays_alike),
        cmocka_unit_test(the_tool_names_the_game_whose_replay_it_cannot_play),
        cmocka_unit_test(a_run_that_missed_a_mended_fault_plays_alike_with_no_warning),
        cmocka_unit_test(a_run_that_met_it_opens_names_its_rules_and_keeps_its_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
