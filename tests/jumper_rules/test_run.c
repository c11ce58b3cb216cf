// Whole runs: the story, Endless and rewinding.
#include "rules/motion.h"
#include "rules/prover.h"
#include "scene.h"
#include "support/test.h"

#include <pogo/rewind.h>

// A run played as the program plays it, by a player who asks the solver.
typedef struct session {
    jumper_world world;
    jumper_prover *prover;
    pogo_replay *replay;
    int32_t coins;
    int32_t changes; // of course
} session;

static void begin(session *run, uint64_t seed, jumper_mode mode, int32_t level) {
    pogo_setup setup = {seed,
                        {[JUMPER_OPTION_MODE] = (int32_t)mode, [JUMPER_OPTION_LEVEL] = level}};
    *run = (session){.prover = jumper_prover_create(NULL)};
    assert_true(jumper_prove_setup(run->prover, &setup, NULL));
    pogo_sim_init(&jumper_sim, &run->world, &setup);
    run->replay = pogo_replay_create(&jumper_sim, &setup, NULL);
}

static void end(session *run) {
    pogo_playback *playback = pogo_playback_create(run->replay, &jumper_sim, NULL);
    pogo_playback_seek(playback, UINT32_MAX);
    assert_int_equal(pogo_playback_describe(playback)->status, POGO_PLAYBACK_ENDED);
    assert_memory_equal(pogo_playback_describe(playback)->state, &run->world, sizeof run->world);
    assert_int_equal(pogo_replay_describe(run->replay)->score, run->coins * 10);
    pogo_playback_free(playback);
    pogo_replay_free(run->replay);
    jumper_prover_free(run->prover);
}

// A digest of the objects in view, in the whole run's heights.
static double in_view(const jumper_world *world) {
    const jumper_moment moment = moment_of(world);
    double digest = 0;
    for (jumper_kind kind = 0; kind < JUMPER_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < world->course.things[kind].count; i++) {
            jumper_object object;
            if (jumper_view_object(&moment, kind, i, &object) &&
                fabsf(object.position.y - jumper_view_center(&moment)) < 8) {
                digest += (object.position.y + (double)world->climbed) *
                          (object.position.x + object.width + (float)kind);
            }
        }
    }
    return digest;
}

static void assert_seamless(const jumper_world *before, const jumper_world *after) {
    const jumper_moment across = {before, after, 0};
    const float rise = (float)(after->climbed - before->climbed);
    assert_near(in_view(after), in_view(before), 0);
    assert_near(jumper_view_center(&across) + rise, before->climb.best_y, 1e-4);
    assert_near(jumper_view_bob(&across).position.y + rise, before->climb.y, 1e-4);
    assert_near(after->climb.y + rise, before->climb.y, 0.2);
    assert_int_equal(jumper_world_height(after), jumper_world_height(before));
}

static void play_tick(session *run, pogo_inputs inputs) {
    const jumper_world before = run->world;
    pogo_events events;
    assert_true(jumper_prover_cue(run->prover, &run->world, &inputs.cue, NULL));
    pogo_sim_step(&jumper_sim, &run->world, &inputs, &events);
    assert_true(pogo_replay_record(run->replay, &jumper_sim, &inputs, &run->world, NULL));
    for (int32_t i = 0; i < events.count; i++) {
        const int32_t kind = events.items[i].kind;
        run->coins += kind == JUMPER_EVENT_COIN;
        run->changes += kind == JUMPER_EVENT_LEVEL || kind == JUMPER_EVENT_STRETCH;
        if (kind == JUMPER_EVENT_STRETCH) {
            assert_seamless(&before, &run->world);
        }
    }
}

// Plays from wherever Bob is to the goal of his course.
static void play_course(session *run) {
    const pogo_solver_options options = {.start = &run->world};
    pogo_solver *solver = pogo_solver_create(&jumper_sim, &jumper_solver_rules, &options, NULL);
    assert_true(pogo_solver_run(solver, 0, NULL));
    pogo_replay *route =
        pogo_solver_create_replay(solver, pogo_solver_describe(solver)->winner, NULL);
    assert_non_null(route);
    for (uint32_t tick = 0; tick < pogo_replay_describe(route)->ticks; tick++) {
        play_tick(run, pogo_replay_inputs(route, tick));
    }
    pogo_replay_free(route);
    pogo_solver_free(solver);
}

TEST(the_story_is_one_replay_that_ends_at_level_10) {
    session run;
    begin(&run, 3, JUMPER_MODE_STORY, 0);
    for (int32_t level = 1; level < JUMPER_LAST_LEVEL; level++) {
        assert_int_equal(run.world.level, level);
        play_course(&run);
        for (int32_t tick = 0; tick < JUMPER_CASTLE_TICKS; tick++) {
            assert_int_equal(run.world.level, level);
            assert_int_equal(pogo_sim_outcome(&jumper_sim, &run.world), POGO_OUTCOME_RUNNING);
            play_tick(&run, (pogo_inputs){0});
        }
    }
    play_course(&run);
    assert_int_equal(pogo_replay_describe(run.replay)->outcome, POGO_OUTCOME_WON);
    assert_int_equal(run.changes, 9);
    assert_true(run.coins > 10);
    end(&run);
}

TEST(the_next_level_waits_for_its_cue_and_takes_its_attempt) {
    jumper_world world = bare_world(3);
    world.is_single = 0;
    pogo_sim_step(&jumper_sim, &world, &(pogo_inputs){.cue = 9}, NULL);
    assert_int_equal(step_to_event(&world), EVENT(GROUND));
    assert_int_equal(step_to_event(&world), EVENT(CASTLE));
    assert_int_equal(step_to_event(&world), 0);
    assert_true(jumper_world_wants_cue(&world));
    pogo_sim_step(&jumper_sim, &world, &(pogo_inputs){.cue = 3}, NULL);
    jumper_course wanted;
    jumper_course_generate(&wanted, (jumper_course_id){.level = 2, .attempt = 2});
    assert_memory_equal(&world.course, &wanted, sizeof wanted);
}

TEST(endless_changes_stretch_unseen_however_high) {
    session run;
    for (uint64_t seed = 0; seed < case_count(2); seed++) {
        const int32_t first = seed % 2 ? 900000 : 1;
        begin(&run, seed, JUMPER_MODE_ENDLESS, first);
        for (int32_t i = 0; i < 4; i++) {
            play_course(&run);
        }
        assert_int_equal(run.world.level, first + 4);
        assert_int_equal(run.changes, 4);
        assert_in_range(jumper_world_height(&run.world), 4 * 155, 4 * 170);
        assert_true(run.world.climb.best_y < 8);
        end(&run);
    }
}

TEST(a_setup_out_of_range_is_brought_into_it) {
    jumper_world world;
    pogo_sim_init(&jumper_sim, &world, &(pogo_setup){1, {-7, INT32_MAX, -1, 5}});
    assert_int_equal(world.mode, JUMPER_MODE_STORY);
    assert_int_equal(world.level, JUMPER_LAST_LEVEL);
    pogo_sim_init(&jumper_sim, &world, &(pogo_setup){1, {JUMPER_MODE_ENDLESS, INT32_MIN}});
    assert_int_equal(world.level, 1);
}

TEST(rewinding_and_playing_the_same_inputs_gives_the_same_hash) {
    enum {
        TICKS = 600,
    };
    static pogo_inputs inputs[TICKS];
    static uint64_t hashes[TICKS + 1];
    pogo_rewind *history = pogo_rewind_create(&jumper_sim, 0, NULL);
    pogo_verifier *verifier = pogo_verifier_create(&jumper_sim, NULL);
    for (uint64_t seed = 0; seed < case_count(30); seed++) {
        pogo_random random = {seed};
        jumper_world world;
        pogo_sim_init(&jumper_sim, &world,
                      &(pogo_setup){seed, {(int32_t)seed % 2, (int32_t)seed % 11}});
        pogo_rewind_clear(history);
        int8_t axis = 0;
        for (int32_t tick = 0; tick < TICKS; tick++) {
            axis = pogo_random_chance(&random, 0.1f) ? (int8_t)pogo_random_bits(&random) : axis;
            inputs[tick].players[0].axes[POGO_AXIS_X] = axis;
            pogo_rewind_push(history, &world, &inputs[tick]);
            assert_true(pogo_verifier_step(verifier, &world, &inputs[tick], NULL, NULL));
            hashes[tick + 1] = pogo_sim_hash(&jumper_sim, &world);
        }
        const int32_t resumed = pogo_random_int(&random, 0, TICKS);
        for (int32_t tick = TICKS; tick > resumed; tick--) {
            assert_true(pogo_rewind_pop(history, &world));
        }
        for (int32_t tick = resumed; tick < TICKS; tick++) {
            pogo_sim_step(&jumper_sim, &world, &inputs[tick], NULL);
            assert_int_equal(pogo_sim_hash(&jumper_sim, &world), hashes[tick + 1]);
        }
    }
    pogo_verifier_free(verifier);
    pogo_rewind_free(history);
}

// Steps `climb` towards `x` as fast as the stick allows, and the short way round.
static void steer_to(jumper_climb *climb, const jumper_course *course, int32_t x) {
    const int32_t half = WORLD_STEPS / 2;
    const int32_t offset = (x - climb->x + WORLD_STEPS + half) % WORLD_STEPS - half;
    pogo_input players[POGO_MAX_PLAYERS] = {0};
    players[0].axes[POGO_AXIS_X] =
        (int8_t)pogo_clamp((float)offset, -POGO_AXIS_FULL, POGO_AXIS_FULL);
    jumper_climb_step(climb, course, &(pogo_tick){.players = players});
}

TEST(a_stretch_can_be_finished_from_anywhere_on_its_join) {
    enum {
        MEETING_TICK = POGO_TICK_RATE,
    };
    jumper_prover *prover = jumper_prover_create(NULL);
    for (uint64_t seed = 0; seed < case_count(4); seed++) {
        const jumper_course_id id = {seed, 2 + 3 * (int32_t)(seed % 4), 0, true};
        assert_non_null(jumper_prover_work(prover, id, 0, NULL));
        pogo_replay *route = jumper_prover_replay(prover, NULL);
        pogo_playback *proof = pogo_playback_create(route, &jumper_sim, NULL);
        pogo_playback_seek(proof, MEETING_TICK);
        const jumper_world *proven = pogo_playback_describe(proof)->state;
        for (int32_t x = 0; x < WORLD_STEPS; x += 7) {
            jumper_climb climb = jumper_climb_start(&proven->course);
            climb.x = x;
            while (climb.clock < MEETING_TICK) {
                steer_to(&climb, &proven->course, proven->climb.x);
            }
            // These two only pose him.
            climb.steer = proven->climb.steer;
            climb.facing = proven->climb.facing;
            assert_memory_equal(&climb, &proven->climb, sizeof climb);
        }
        pogo_playback_free(proof);
        pogo_replay_free(route);
    }
    jumper_prover_free(prover);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_story_is_one_replay_that_ends_at_level_10),
        cmocka_unit_test(the_next_level_waits_for_its_cue_and_takes_its_attempt),
        cmocka_unit_test(endless_changes_stretch_unseen_however_high),
        cmocka_unit_test(a_setup_out_of_range_is_brought_into_it),
        cmocka_unit_test(rewinding_and_playing_the_same_inputs_gives_the_same_hash),
        cmocka_unit_test(a_stretch_can_be_finished_from_anywhere_on_its_join),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
