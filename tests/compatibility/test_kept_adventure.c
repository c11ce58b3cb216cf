// The adventure's rooms and rules as release 0.2 had them, with a replay of the whole game and a
// save from its middle. Every later release must play them alike. Never edit them.
#include <stdlib.h>

#include "data/adventure-2/src/rules.h"
#include "support/test.h"

#define KEPT TEST_SOURCE_DIR "/tests/compatibility/data/adventure-2"

static pogo_level *level;
static pogo_platformer *world;

static int load_world(void **fixture) {
    (void)fixture;
    const pogo_files files = {.folder = KEPT};
    pogo_platformer_options rules = game_rules();
    level = pogo_level_load(&files, WORLD_FILE, NULL, NULL);
    pogo_project *project = pogo_project_load(&files, PROJECT_FILE, NULL);
    if (level && project && pogo_platformer_read_project(project, level, &rules, NULL)) {
        rules.is_world = true;
        world = pogo_platformer_create(level, &rules, NULL);
    }
    pogo_project_free(project);
    return world == NULL;
}

static int free_world(void **fixture) {
    (void)fixture;
    pogo_platformer_free(world);
    pogo_level_free(level);
    return 0;
}

// A playback compares the state's hash with the replay's after every second.
TEST(its_replay_plays_to_the_end) {
    pogo_error error;
    pogo_replay *replay = pogo_replay_load(KEPT "/won.replay", NULL, &error);
    pogo_playback *playback =
        replay ? pogo_playback_create(replay, pogo_platformer_sim(world), &error) : NULL;
    if (!playback) {
        fail_msg("%s", error.message);
    }
    pogo_playback_seek(playback, pogo_replay_describe(replay)->ticks);
    assert_int_equal(pogo_playback_describe(playback)->status, POGO_PLAYBACK_ENDED);
    assert_int_equal(pogo_replay_describe(replay)->outcome, POGO_OUTCOME_WON);
    pogo_playback_free(playback);
    pogo_replay_free(replay);
}

// Written again, the progress is the same text, so nothing in it was passed over.
TEST(its_save_opens_whole) {
    const pogo_sim *sim = pogo_platformer_sim(world);
    pogo_save *save = pogo_save_load(&(pogo_save_options){.folder = KEPT}, NULL);
    const char *progress = pogo_save_text(save, "place.120b2ef40376ce69", "");
    pogo_platformer_state *state = malloc(sim->state_size);
    assert_true(pogo_sim_resume(sim, state, NULL, progress, NULL));

    const pogo_controller_settings *hero =
        pogo_controller_describe(pogo_platformer_status_of(world, state).controller);
    assert_true(hero->sword && hero->dash && hero->wall_jump && hero->air_jumps == 1);
    char again[POGO_PATH_SIZE];
    assert_true(sim->write_progress(state, sim->context, again, sizeof again) < sizeof again);
    assert_string_equal(again, progress);
    free(state);
    pogo_save_free(save);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_replay_plays_to_the_end),
        cmocka_unit_test(its_save_opens_whole),
    };
    return cmocka_run_group_tests(tests, load_world, free_world);
}
