// Random play wanders a random level, and the exit is put where it got to. Since a player got
// there, the check must never say that there is no route. POGO_CHECK_LEVELS sets how many.
#include <stdio.h>
#include <stdlib.h>

#include "sketch.h"
#include "support/test.h"
#include "verdict.h"

enum {
    USUAL_LEVELS = 40,
    WANDERS = 40,
    WANDER_TICKS = 1200,
    MOST_STATES = 2 * 1000 * 1000,
};

// The last new cell that he got to, since that is the hardest. Each wander goes on from new ground
// that an earlier one found, so together they get far.
static pogo_irect wander(stage *play, pogo_random *random) {
    static int32_t visits[SKETCH_HEIGHT][SKETCH_WIDTH];
    memset(visits, 0, sizeof visits);
    const size_t size = pogo_platformer_sim(play->rules)->state_size;
    void *kept = memcpy(malloc(size), play->state, size);
    uint32_t kept_held = 0;
    pogo_irect newest = {1, SKETCH_HEIGHT - 5, 1, 1};
    for (int32_t round = 0; round < WANDERS; round++) {
        memcpy(play->state, kept, size);
        play->held = kept_held;
        for (int32_t tick = 0; tick < WANDER_TICKS && play->state->deaths == 0; tick++) {
            stage_hold(play, fidget(random, play->held), 1);
            const pogo_vec2 at = pogo_rect_center(pogo_box_to_rect(play->state->hero.body.box));
            if (play->state->deaths > 0 ||
                !pogo_rect_contains((pogo_rect){0, 0, SKETCH_WIDTH, SKETCH_HEIGHT}, at) ||
                visits[(int32_t)at.y][(int32_t)at.x]++ > 0) {
                continue;
            }
            newest = (pogo_irect){(int32_t)at.x, (int32_t)at.y, 1, 1};
            if (play->state->hero.body.contacts & POGO_CONTACT_GROUND) {
                memcpy(kept, play->state, size);
                kept_held = play->held;
            }
        }
    }
    free(kept);
    return newest;
}

static pogo_check_report check_seed(uint64_t seed) {
    static sketch level;
    pogo_random random = pogo_random_seed(seed, 0);
    sketch_draw(&level, &random, SKETCH_WIDTH, (cast)(seed % CAST_COUNT), false);
    // With an exit of its own, the level is given none by a guess.
    pogo_platformer_options options = sketch_options(&level);
    options.overrides = &(pogo_role_override){.name = "35,0", .role = POGO_ROLE_EXIT};
    options.override_count = 1;
    stage play = stage_open(level.map, &options);
    if (!play.rules) {
        fail_msg("seed %llu: %s", (unsigned long long)seed, play.error.message);
    }
    const pogo_irect cell = wander(&play, &random);
    stage_close(&play);

    char place[32];
    snprintf(place, sizeof place, "%d,%d", cell.x, cell.y);
    options.overrides = &(pogo_role_override){.name = place, .role = POGO_ROLE_EXIT};
    const pogo_check_options quick = {.max_states = MOST_STATES, .skip_coins = true, .threads = 1};
    const pogo_check_report report = check_stage(stage_open(level.map, &options), &quick);
    if (report.verdict != POGO_VERDICT_SOLVED) {
        printf("seed %llu: verdict %d, proof %d, --goal %s ", (unsigned long long)seed,
               (int)report.verdict, (int)report.proof, place);
        sketch_print(&level);
    }
    return report;
}

TEST(wherever_random_play_gets_to_has_a_route) {
    const char *wanted = getenv("POGO_CHECK_LEVELS");
    const uint64_t count = wanted ? strtoull(wanted, NULL, 10) : USUAL_LEVELS;
    int verdicts[POGO_VERDICT_NO_ROUTE + 1] = {0};
    for (uint64_t seed = 1; seed <= count; seed++) {
        verdicts[check_seed(seed).verdict]++;
        if (seed % 500 == 0 || seed == count) {
            printf("%d solved, %d undecided, %d no route\n", verdicts[POGO_VERDICT_SOLVED],
                   verdicts[POGO_VERDICT_UNDECIDED], verdicts[POGO_VERDICT_NO_ROUTE]);
            fflush(stdout);
        }
    }
    assert_int_equal(verdicts[POGO_VERDICT_NO_ROUTE], 0);
    assert_true((uint64_t)verdicts[POGO_VERDICT_UNDECIDED] <= count / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wherever_random_play_gets_to_has_a_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
