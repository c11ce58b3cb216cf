// A game with a step of its own: a ball that rolls along a line, and cannot climb out of a dip.
#include <pogo/check_model.h>

#include "support/allocations.h"
#include "support/test.h"

enum {
    START = 6 * POGO_FIXED_ONE,
    DIP = 2 * POGO_FIXED_ONE, // from its right edge, he is held in it
    KEY = 4 * POGO_FIXED_ONE,
    DOOR = 10 * POGO_FIXED_ONE,
    EXIT = 12 * POGO_FIXED_ONE,
    SPEED = POGO_FIXED_ONE / 8,
};

typedef struct ball {
    pogo_fixed x;
    int32_t has_key;
} ball;

static void init(void *state, const pogo_setup *setup, const void *context) {
    (void)setup, (void)context;
    ((ball *)state)->x = START;
}

// The context says whether there is a key.
static void step(void *state, const pogo_tick *tick) {
    ball *self = state;
    const pogo_fixed next = self->x + SPEED * tick->players[0].axes[POGO_AXIS_X] / POGO_AXIS_FULL;
    if (self->x >= DIP && (self->has_key || next < DOOR)) {
        self->x = next;
    }
    self->has_key |= *(const bool *)tick->context && self->x < KEY;
}

static pogo_outcome outcome(const void *state, const void *context) {
    (void)context;
    return ((const ball *)state)->x >= EXIT ? POGO_OUTCOME_WON : POGO_OUTCOME_RUNNING;
}

static pogo_check_hero hero(const void *state, const void *user) {
    (void)user;
    const pogo_vec2 feet = {pogo_fixed_to_tiles(((const ball *)state)->x), 1};
    return (pogo_check_hero){.body = pogo_body_make(feet, (pogo_vec2){0.5f, 0.5f}),
                             .is_standing = true};
}

static pogo_check_moves moves(const void *state, uint32_t held, pogo_check_resolution resolution,
                              const void *user) {
    (void)state, (void)held, (void)resolution, (void)user;
    return (pogo_check_moves){0};
}

static uint64_t key(const void *state, pogo_check_resolution resolution, const void *user) {
    (void)user;
    return (uint64_t)(((const ball *)state)->x >> (POGO_FIXED_BITS - resolution.position_bits));
}

static pogo_check_progress progress(const void *state, const void *user) {
    (void)user;
    const int32_t has_key = ((const ball *)state)->has_key;
    return (pogo_check_progress){.id = (uint64_t)has_key, .rank = has_key};
}

static const pogo_check_room room = {.bounds = {0, 0, 14, 1}};
static const pogo_check_target targets[] = {
    {.role = POGO_ROLE_COIN, .area = {0, 0, 1, 1}},
    {.role = POGO_ROLE_COIN, .area = {8, 0, 1, 1}},
    {.role = POGO_ROLE_EXIT, .area = {12, 0, 1, 1}},
};

static pogo_sim sim_with(const bool *has_key) {
    return (pogo_sim){.state_size = sizeof(ball),
                      .context = has_key,
                      .init = init,
                      .step = step,
                      .outcome = outcome};
}

static pogo_check_model model_of(const pogo_sim *sim) {
    return (pogo_check_model){.sim = sim,
                              .rooms = &room,
                              .room_count = 1,
                              .targets = targets,
                              .target_count = COUNT_OF(targets),
                              .hero = hero,
                              .moves = moves,
                              .key = key,
                              .progress = progress};
}

TEST(it_gets_a_route_coins_traps_and_an_area) {
    const pogo_sim sim = sim_with(&(bool){true});
    const pogo_check_model model = model_of(&sim);
    pogo_check *check =
        pogo_check_create_from_model(&model, &(pogo_check_options){.traps = true}, NULL);
    const pogo_check_report *report = pogo_check_describe(check);
    assert_int_equal(report->verdict, POGO_VERDICT_SOLVED);
    assert_true(!pogo_check_reached_target(check, 0) && pogo_check_reached_target(check, 1));
    assert_int_equal(report->trap_count, 1);
    assert_true(pogo_vec2_equal(report->traps[0], (pogo_vec2){1, 0}));
    assert_true(pogo_check_reached_point(check, (pogo_vec2){3, 0.75f}));
    assert_false(pogo_check_reached_point(check, (pogo_vec2){0.5f, 0.75f}));
    pogo_check_free(check);
}

TEST(with_no_bound_no_route_rests_on_the_search) {
    const pogo_sim sim = sim_with(&(bool){false});
    pogo_check_model model = model_of(&sim);
    pogo_check *check = pogo_check_create_from_model(&model, NULL, NULL);
    assert_int_equal(pogo_check_describe(check)->proof, POGO_PROOF_SEARCH);
    pogo_check_free(check);

    model.unsure_because = "its keys are rough";
    check = pogo_check_create_from_model(&model, NULL, NULL);
    assert_int_equal(pogo_check_describe(check)->verdict, POGO_VERDICT_UNDECIDED);
    pogo_check_free(check);
}

TEST(a_model_that_lacks_a_part_is_refused) {
    const pogo_sim sim = sim_with(&(bool){true});
    pogo_check_model model = model_of(&sim);
    pogo_error error;
    model.key = NULL;
    assert_null(pogo_check_create_from_model(&model, NULL, &error));
    assert_contains(error.message, "`key`");
    model = model_of(&sim);
    model.targets = &(pogo_check_target){.room = 1};
    model.target_count = 1;
    assert_null(pogo_check_create_from_model(&model, NULL, &error));
    assert_contains(error.message, "no room");
}

static bool check_with_traps(void *model, pogo_error *error) {
    pogo_check *check =
        pogo_check_create_from_model(model, &(pogo_check_options){.traps = true}, error);
    const bool was_made = check != NULL;
    pogo_check_free(check);
    return was_made;
}

TEST(any_allocation_may_fail) {
    const pogo_sim sim = sim_with(&(bool){true});
    pogo_check_model model = model_of(&sim);
    fail_each_allocation(check_with_traps, &model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gets_a_route_coins_traps_and_an_area),
        cmocka_unit_test(with_no_bound_no_route_rests_on_the_search),
        cmocka_unit_test(a_model_that_lacks_a_part_is_refused),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
