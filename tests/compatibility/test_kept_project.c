// A project file of version 2, which every later release must read alike. Never edit it.
#include <pogo/load.h>

#include <stdlib.h>

#include "support/stage.h"
#include "support/test.h"

#define MAP TEST_SOURCE_DIR "/tests/compatibility/data/project-2/maps/the marsh.tmx"

static const pogo_thing *find_thing(const pogo_platformer_info *info, pogo_role role) {
    for (int32_t i = 0; i < info->thing_count; i++) {
        if (info->things[i].role == role) {
            return &info->things[i];
        }
    }
    fail_msg("there is no %s", pogo_role_name(role));
    return NULL;
}

static void assert_hero(const pogo_platformer_info *info) {
    const pogo_controller_settings *hero = pogo_controller_describe(info->controller);
    assert_near(hero->jump_height, 45 / 16.0, 0);
    assert_near(hero->time_to_apex, sqrt(0.1), 1e-7);
    assert_near(hero->run_speed, 7.5, 0);
    assert_near(hero->width, 0.75, 0);
    assert_near(hero->coyote_time, 0, 0);
    assert_int_equal(hero->air_jumps, 1);
    assert_true(pogo_vec2_equal(info->start, (pogo_vec2){1.5f, 3}));
}

// At 2 pixels a frame and 30 frames a second, it goes its 30 pixels in half a second.
static void assert_raft(const pogo_platformer *platformer) {
    const pogo_sim *sim = pogo_platformer_sim(platformer);
    pogo_platformer_state *state = calloc(1, sim->state_size);
    pogo_sim_init(sim, state, NULL);
    for (int32_t tick = 0; tick < POGO_TICK_RATE / 2; tick++) {
        pogo_sim_step(sim, state, NULL, NULL);
    }
    const pogo_thing *raft = find_thing(pogo_platformer_describe(platformer), POGO_ROLE_PLATFORM);
    assert_near(pogo_thing_area(raft, state).x * 16, 96 + 30, 0.01);
    free(state);
}

TEST(a_project_gives_the_same_level_and_hero) {
    pogo_platformer_options rules = {0};
    pogo_level *level = pogo_level_load(NULL, MAP, NULL, NULL);
    pogo_project *project = pogo_project_find(NULL, MAP, NULL);
    assert_true(level && project && pogo_platformer_read_project(project, level, &rules, NULL));
    assert_int_equal(rules.conventions, POGO_CONVENTIONS_2);
    pogo_platformer *platformer = pogo_platformer_create(level, &rules, NULL);
    pogo_project_free(project);
    assert_non_null(platformer);

    const stage marsh = {.rules = platformer, .info = pogo_platformer_describe(platformer)};
    assert_hero(marsh.info);
    assert_raft(platformer);
    assert_int_equal(stage_terrain(&marsh, 0.5f, 3.5f), POGO_SHAPE_SOLID);
    assert_int_equal(stage_terrain(&marsh, 4.5f, 1.01f), POGO_SHAPE_ONE_WAY);
    assert_int_equal(stage_terrain(&marsh, 4.5f, 2.9f), POGO_SHAPE_HAZARD);
    assert_near(find_thing(marsh.info, POGO_ROLE_SPRING)->area.x, 6, 0);
    assert_true(find_thing(marsh.info, POGO_ROLE_EXIT)->area.x >= 9);
    pogo_platformer_free(platformer);
    pogo_level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_project_gives_the_same_level_and_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
