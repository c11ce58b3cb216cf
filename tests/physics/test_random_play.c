// No body ever ends a step inside a solid without a reported crush.
// POGO_BODY_STEPS sets the length of the run.
#include "random_play.h"
#include "support/test.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    USUAL_STEPS = 1000000,
};

TEST(no_body_is_ever_inside_a_solid_unless_crushed) {
    const char *asked = getenv("POGO_BODY_STEPS");
    const uint64_t steps = asked ? strtoull(asked, NULL, 10) : USUAL_STEPS;
    play_totals totals = {0};
    uint64_t levels = 0;
    while (totals.steps < steps) {
        random_play(levels++, &totals);
    }
    print_message("%" PRIu64 " body-steps in %" PRIu64 " levels: %" PRIu64 " on slopes, %" PRIu64
                  " riding, %" PRIu64 " quick, %" PRIu64 " freed, %" PRIu64 " crushed\n",
                  totals.steps, levels, totals.on_slopes, totals.riding, totals.quick, totals.freed,
                  totals.crushed);
    // The run must meet the hard cases, and must not pass by crushing everything.
    assert_true(totals.on_slopes > steps / 100 && totals.riding > steps / 1000);
    assert_true(totals.quick > steps / 100);
    assert_true(totals.crushed > 0 && totals.crushed < steps / 100);
    assert_true(totals.in_hatches > steps / 10000);
    for (int32_t pose = 0; pose <= POGO_POSE_HURT; pose++) {
        assert_true(totals.poses[pose] > steps / 10000);
    }
    assert_true(totals.poses[POGO_POSE_CUSTOM] > steps / 10000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_body_is_ever_inside_a_solid_unless_crushed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
