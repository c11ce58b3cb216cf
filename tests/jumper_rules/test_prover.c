// Solving and proving courses.
#include "rules/prover.h"
#include "rules/search.h"
#include "rules/survey.h"
#include "scene.h"
#include "support/allocations.h"
#include "support/files.h"
#include "support/test.h"

// Level 10's first attempt for this seed is one that the solver does not finish.
#define UNLUCKY ((jumper_course_id){.seed = 963, .level = 10})

static pogo_verdict verdict_at(const jumper_course *course, pogo_resolution resolution) {
    const pogo_sim sim = jumper_climb_sim(course);
    pogo_solver *solver = pogo_solver_create(
        &sim, &jumper_climb_rules, &(pogo_solver_options){.resolution = resolution}, NULL);
    assert_true(pogo_solver_run(solver, 0, NULL));
    const pogo_verdict verdict = pogo_solver_describe(solver)->verdict;
    pogo_solver_free(solver);
    return verdict;
}

static pogo_verdict verdict_on(const jumper_course *course) {
    return verdict_at(course, (pogo_resolution){0});
}

TEST(a_classic_level_is_solved_at_finer_resolutions_too) {
    jumper_course course;
    jumper_course_generate(&course, (jumper_course_id){.seed = 2, .level = 1});
    assert_int_equal(verdict_at(&course, (pogo_resolution){3, 0}), POGO_VERDICT_SOLVED);
    assert_int_equal(verdict_at(&course, (pogo_resolution){1, 0}), POGO_VERDICT_SOLVED);
    assert_int_equal(verdict_at(&course, (pogo_resolution){6, 20}), POGO_VERDICT_SOLVED);
}

static pogo_verdict verdict_on_gap(float gap) {
    jumper_course course = bare_world(14).course;
    jumper_layout_add(&course, JUMPER_PLATFORM, 2, 4);
    jumper_layout_add(&course, JUMPER_PLATFORM, 8, 4 + gap);
    return verdict_on(&course);
}

TEST(a_gap_too_tall_has_no_route) {
    assert_int_equal(verdict_on_gap(5.03f), POGO_VERDICT_SOLVED);
    assert_int_equal(verdict_on_gap(5.05f), POGO_VERDICT_NO_ROUTE);
}

// A row of squirrels that hover, too close for Bob to pass between.
static pogo_verdict verdict_on_squirrels(int32_t count) {
    jumper_course course = bare_world(9.5f).course;
    jumper_layout_add(&course, JUMPER_PLATFORM, 5, 4);
    for (int32_t i = 0; i < count; i++) {
        jumper_layout_add(&course, JUMPER_SQUIRREL, 0.5f + 1.6f * (float)i, 7);
    }
    return verdict_on(&course);
}

TEST(a_wall_of_squirrels_has_no_route) {
    assert_int_equal(verdict_on_squirrels(5), POGO_VERDICT_SOLVED);
    assert_int_equal(verdict_on_squirrels(6), POGO_VERDICT_NO_ROUTE);
}

TEST(the_prover_and_a_solver_on_the_whole_world_find_one_route) {
    jumper_prover *prover = jumper_prover_create(NULL);
    assert_null(jumper_prover_replay(prover, NULL));
    const jumper_course_id courses[] = {{1, 1, 0, false}, {2, 7, 0, true}, UNLUCKY};
    for (size_t i = 0; i < COUNT_OF(courses); i++) {
        assert_true(jumper_prover_work(prover, courses[i], 0, NULL)->is_proven);
        pogo_replay *proof = jumper_prover_replay(prover, NULL);
        const pogo_replay_info *info = pogo_replay_describe(proof);
        assert_int_equal(info->outcome, POGO_OUTCOME_WON);

        const pogo_solver_options options = {.setup = &info->setup};
        pogo_solver *solver = pogo_solver_create(&jumper_sim, &jumper_solver_rules, &options, NULL);
        assert_true(pogo_solver_run(solver, 0, NULL));
        pogo_replay *route =
            pogo_solver_create_replay(solver, pogo_solver_describe(solver)->winner, NULL);
        assert_int_equal(pogo_replay_describe(route)->hash, info->hash);
        pogo_replay_free(route);
        pogo_solver_free(solver);
        pogo_replay_free(proof);
    }
    jumper_prover_free(prover);
}

TEST(a_level_is_regenerated_the_same_way_in_slices) {
    jumper_prover *prover = jumper_prover_create(NULL);
    const jumper_proof whole = *jumper_prover_work(prover, UNLUCKY, 0, NULL);
    assert_int_equal(whole.course.attempt, 1);
    // One that has never searched far, and so shows that a long search allocates nothing.
    jumper_prover_free(prover);
    prover = jumper_prover_create(NULL);
    assert_non_null(jumper_prover_work(prover, (jumper_course_id){.level = 2}, 50, NULL));

    const size_t before = allocations_made();
    jumper_proof sliced = {0};
    while (!sliced.is_proven) {
        const uint32_t expanded = sliced.expanded;
        sliced = *jumper_prover_work(prover, UNLUCKY, JUMPER_PROVER_SLICE, NULL);
        assert_in_range(sliced.expanded - expanded, 1, JUMPER_PROVER_SLICE);
    }
    assert_int_equal(allocations_made(), before);
    assert_int_equal(sliced.course.attempt, whole.course.attempt);
    assert_int_equal(sliced.expanded, whole.expanded);
    assert_int_equal(sliced.ticks, whole.ticks);
    jumper_prover_free(prover);
}

TEST(courses_without_squirrels_are_a_sure_last_resort) {
    for (uint64_t seed = 0; seed < case_count(10); seed++) {
        jumper_course course;
        jumper_course_generate(&course, (jumper_course_id){seed, 10, BARE_ATTEMPT, seed % 2});
        assert_int_equal(course.things[JUMPER_SQUIRREL].count, 0);
        assert_int_equal(verdict_on(&course), POGO_VERDICT_SOLVED);
    }
}

typedef struct printed {
    char summary[256];
    char progress[4096];
} printed;

static void read_and_close(FILE *file, char *text, size_t size) {
    rewind(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

static bool survey(const char *seeds, int32_t level, printed *text, pogo_error *error) {
    *text = (printed){0};
    const jumper_survey_options options = {
        .seeds = seeds,
        .level = level,
        .summary = fopen(scratch_path("summary").text, "w+b"),
        .progress = fopen(scratch_path("progress").text, "w+b"),
    };
    const bool is_proven = jumper_survey(&options, error);
    read_and_close(options.summary, text->summary, sizeof text->summary);
    read_and_close(options.progress, text->progress, sizeof text->progress);
    return is_proven;
}

TEST(a_sample_of_seeds_is_proven) {
    printed text;
    assert_true(survey("1..30", 0, &text, NULL));
    assert_contains(text.summary, "level=1 seeds=30 proven=30 regenerated=0 median_ms=");
    assert_contains(text.progress, "\r[###############...............] 15/30");
    assert_true(survey("1..15", 5, &text, NULL));
    assert_true(survey("18446744073709551601..18446744073709551615", 10, &text, NULL));
    assert_contains(text.summary, "level=10 seeds=15 proven=15");
    assert_true(survey("963", 10, &text, NULL));
    assert_contains(text.summary, "seeds=1 proven=1 regenerated=1");
}

TEST(a_bad_range_or_level_is_refused) {
    static const char *const ranges[] = {"",
                                         "..",
                                         "1..",
                                         "5..4",
                                         "-1..3",
                                         "1...3",
                                         "1..3x",
                                         " 1",
                                         "18446744073709551616",
                                         "0..18446744073709551615"};
    printed text;
    pogo_error error;
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        assert_false(survey(ranges[i], 1, &text, &error));
        assert_int_equal(error.code, POGO_ERROR_ARGUMENT);
        assert_contains(error.message, ranges[i]);
    }
    assert_false(survey("1", 11, &text, &error));
    assert_contains(error.message, "no level 11");
}

static bool prove_and_replay(void *user, pogo_error *error) {
    (void)user;
    jumper_prover *prover = jumper_prover_create(error);
    pogo_setup setup = {.options = {[JUMPER_OPTION_MODE] = JUMPER_MODE_ENDLESS}};
    pogo_replay *replay = prover && jumper_prove_setup(prover, &setup, error)
                              ? jumper_prover_replay(prover, error)
                              : NULL;
    const bool has_replay = replay != NULL;
    pogo_replay_free(replay);
    jumper_prover_free(prover);
    return has_replay && survey("1", 1, &(printed){0}, error);
}

TEST(every_allocation_may_fail) {
    fail_each_allocation(prove_and_replay, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_classic_level_is_solved_at_finer_resolutions_too),
        cmocka_unit_test(a_gap_too_tall_has_no_route),
        cmocka_unit_test(a_wall_of_squirrels_has_no_route),
        cmocka_unit_test(the_prover_and_a_solver_on_the_whole_world_find_one_route),
        cmocka_unit_test(a_level_is_regenerated_the_same_way_in_slices),
        cmocka_unit_test(courses_without_squirrels_are_a_sure_last_resort),
        cmocka_unit_test(a_sample_of_seeds_is_proven),
        cmocka_unit_test(a_bad_range_or_level_is_refused),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
