// The rules of Duel, stepped directly.
#include "rules.h"
#include "support/test.h"

extern const pogo_files duel_assets;

static const pogo_input IDLE = {0};
static const pogo_input FIRE = {.held = POGO_ACTION_BIT(POGO_ACTION_FIRE)};

static arena place;
static match m;

static void run(int32_t ticks, pogo_input red, pogo_input blue) {
    const pogo_sim sim = duel_sim(&place);
    pogo_inputs inputs = {.players = {red, blue}};
    for (int32_t i = 0; i < ticks; i++) {
        pogo_sim_step(&sim, &m, &inputs, NULL);
        inputs.players[0].pressed = inputs.players[1].pressed = 0;
    }
}

// Starts a fight with the two facing each other, six tiles apart on the lowest platform.
static void face_off(void) {
    const pogo_sim sim = duel_sim(&place);
    pogo_sim_init(&sim, &m, NULL);
    m.fighters[0].hero = pogo_hero_make(place.controller, pogo_vec2_make(9, 9));
    m.fighters[1].hero = pogo_hero_make(place.controller, pogo_vec2_make(15, 9));
    m.fighters[1].hero.facing = -1;
    run(READY_TICKS, FIRE, IDLE);
    assert_int_equal(m.phase, PHASE_FIGHT);
    assert_false(bullet_is_flying(&m.bullets[0]));
}

TEST(a_hit_hurts_flashes_and_knocks_back) {
    face_off();
    run(1, FIRE, IDLE);
    run(28, IDLE, IDLE);
    assert_int_equal(m.fighters[0].health, FULL_HEALTH);
    assert_int_equal(m.fighters[1].health, FULL_HEALTH - 1);
    assert_in_range(m.fighters[1].flash, 1, FLASH_TICKS);
    assert_true(fighter_center(&m.fighters[1]).x > 15.25f);
}

TEST(bullets_that_meet_stop_each_other) {
    face_off();
    run(100, FIRE, FIRE);
    assert_int_equal(m.fighters[0].health + m.fighters[1].health, 2 * FULL_HEALTH);
}

TEST(a_dash_goes_through_a_bullet) {
    face_off();
    run(1, FIRE, IDLE);
    run(14, IDLE, IDLE);
    run(30, IDLE, (pogo_input){.pressed = POGO_ACTION_BIT(POGO_ACTION_DASH)});
    assert_int_equal(m.fighters[1].health, FULL_HEALTH);
}

TEST(a_platform_lets_a_fighter_down_and_bullets_up) {
    face_off();
    m.fighters[1].hero = pogo_hero_make(place.controller, pogo_vec2_make(9, 9));
    run(40, (pogo_input){.pressed = POGO_ACTION_BIT(POGO_ACTION_JUMP), .axes = {0, POGO_AXIS_FULL}},
        IDLE);
    assert_near(pogo_body_feet(&m.fighters[0].hero.body).y, 12, 0);
    run(15, (pogo_input){.held = FIRE.held | POGO_ACTION_BIT(POGO_ACTION_UP)}, IDLE);
    assert_int_equal(m.fighters[1].health, FULL_HEALTH - 1);
}

TEST(a_heart_heals_up_to_full_and_a_star_gives_three_bullets) {
    face_off();
    m.fighters[0].health = FULL_HEALTH - 1;
    m.gift_place = fighter_center(&m.fighters[0]);
    m.gift = GIFT_HEART;
    run(1, IDLE, IDLE);
    assert_int_equal(m.fighters[0].health, FULL_HEALTH);
    m.gift = GIFT_SPREAD;
    run(1, IDLE, IDLE);
    run(1, FIRE, IDLE);
    assert_true(bullet_is_flying(&m.bullets[2]));
    assert_false(bullet_is_flying(&m.bullets[3]));
}

TEST(the_third_knockout_ends_the_match) {
    const pogo_sim sim = duel_sim(&place);
    for (int32_t won = 0; won < ROUNDS_TO_WIN; won++) {
        face_off();
        m.fighters[0].health = 1;
        m.fighters[1].rounds_won = won;
        run(200, IDLE, FIRE);
        const bool is_last = won + 1 == ROUNDS_TO_WIN;
        assert_int_equal(pogo_sim_score(&sim, &m), -(won + 1));
        assert_int_equal(m.fighters[0].health, is_last ? 0 : FULL_HEALTH);
        assert_int_equal(pogo_sim_outcome(&sim, &m),
                         is_last ? POGO_OUTCOME_LOST : POGO_OUTCOME_RUNNING);
    }
}

static int load_arena(void **fixture) {
    (void)fixture;
    return arena_load(&place, &duel_assets, NULL) ? 0 : -1;
}

static int free_arena(void **fixture) {
    (void)fixture;
    arena_free(&place);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hit_hurts_flashes_and_knocks_back),
        cmocka_unit_test(bullets_that_meet_stop_each_other),
        cmocka_unit_test(a_dash_goes_through_a_bullet),
        cmocka_unit_test(a_platform_lets_a_fighter_down_and_bullets_up),
        cmocka_unit_test(a_heart_heals_up_to_full_and_a_star_gives_three_bullets),
        cmocka_unit_test(the_third_knockout_ends_the_match),
    };
    return cmocka_run_group_tests(tests, load_arena, free_arena);
}
