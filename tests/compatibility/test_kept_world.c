// A world with actors, its progress in format 1, and replays of it in formats 1 and 2. Every later
// release must open them and play them alike. Never edit them.
#include <pogo/load.h>
#include <pogo/platformer.h>
#include <pogo/save.h>

#include <stdlib.h>

#include "support/process.h"
#include "support/test.h"

#define KEPT TEST_SOURCE_DIR "/tests/compatibility/data/world-2"

static const char tool[] = TEST_PROGRAM_DIR "/pogo";
static const char world[] = KEPT "/game.world";

TEST(its_replays_play_the_same) {
    static const char *const cases[][2] = {
        {KEPT "/fresh.replay", "result=won tick=305 score=1 hash=9fa4f6513a397c23"},
        {KEPT "/continued.replay", "result=won tick=407 score=1 hash=403b0239f271fe25"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const run_result result =
            RUN(tool, "play", world, "--headless", "--verify", "--replay", cases[i][0]);
        assert_int_equal(result.status, 0);
        assert_contains(result.out, cases[i][1]);
    }
}

TEST(its_progress_opens_whole) {
    const pogo_platformer_options options = {.conventions = POGO_CONVENTIONS_2, .is_world = true};
    pogo_level *level = pogo_level_load(NULL, KEPT "/game.world", NULL, NULL);
    pogo_platformer *rules = pogo_platformer_create(level, &options, NULL);
    pogo_save *save = pogo_save_load(&(pogo_save_options){.folder = KEPT}, NULL);
    const pogo_sim *sim = pogo_platformer_sim(rules);
    pogo_platformer_state *state = malloc(sim->state_size);
    assert_true(pogo_sim_resume(sim, state, NULL, pogo_save_text(save, "progress", NULL), NULL));

    const pogo_platformer_status status = pogo_platformer_status_of(rules, state);
    const pogo_thing *yard = pogo_platformer_describe(rules)->things;
    assert_ptr_equal(status.room, pogo_platformer_room(rules, 1));
    assert_near(pogo_body_feet(&state->hero.body).x, 4.5, 0);
    assert_int_equal(status.health, 9);
    assert_true(pogo_controller_describe(status.controller)->sword);
    assert_true(state->coins == 1 && state->unlocked != 0 && state->clock > 0);
    assert_true(pogo_thing_is_gone(&yard[0], state) && pogo_thing_is_gone(&yard[1], state));
    assert_int_equal(pogo_thing_value(&yard[3], state), 1);
    free(state);
    pogo_save_free(save);
    pogo_platformer_free(rules);
    pogo_level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_replays_play_the_same),
        cmocka_unit_test(its_progress_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
