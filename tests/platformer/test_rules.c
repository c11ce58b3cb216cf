#include "support/allocations.h"
#include "support/stage.h"
#include "support/test.h"

static bool has_won(const stage *play) {
    return pogo_sim_outcome(pogo_platformer_sim(play->rules), play->state) == POGO_OUTCOME_WON;
}

static pogo_rect area_now(const stage *play, int32_t index) {
    return pogo_thing_area(&play->info->things[index], play->state);
}

// All that a thing covers in the next 20 seconds.
static pogo_rect area_covered(stage *play, int32_t index) {
    pogo_rect covered = area_now(play, index);
    for (int32_t tick = 0; tick < 20 * POGO_TICK_RATE; tick++) {
        stage_hold(play, NOTHING, 1);
        covered = pogo_rect_union(covered, area_now(play, index));
    }
    return covered;
}

TEST(coins_are_collected_on_the_way_to_the_exit) {
    stage play = stage_open("......../###\\...\nS.o.o../#####\\.E\n################\n", NULL);
    const size_t allocations = allocations_made();
    stage_hold(&play, RIGHT, 200);
    assert_int_equal(allocations_made(), allocations);
    assert_true(has_won(&play));
    assert_int_equal(pogo_sim_score(pogo_platformer_sim(play.rules), play.state), 2);
    assert_int_equal(play.events[POGO_PLATFORMER_TOOK_COIN], 2);
    assert_int_equal(play.events[POGO_PLATFORMER_FINISHED], 1);
    stage_close(&play);
}

TEST(the_sides_are_walls_the_top_is_open_and_the_bottom_kills) {
    stage play = stage_open("S....\n###..\n", NULL);
    stage_hold(&play, LEFT | JUMP, 20);
    assert_near(stage_feet(&play).x, 0.375, 0);
    assert_true(stage_feet(&play).y < -2);
    stage_hold(&play, NOTHING, 60);
    while (play.state->deaths == 0 && play.state->clock < 300) {
        stage_hold(&play, RIGHT, 1);
    }
    assert_true(stage_feet(&play).y > 2);
    stage_hold(&play, NOTHING, 60);
    assert_true(pogo_vec2_equal(stage_feet(&play), play.info->start));
    assert_int_equal(play.state->deaths, 1);
    stage_close(&play);
}

TEST(death_returns_to_the_last_checkpoint) {
    stage play = stage_open_room(OBJECT("name='Checkpoint'", 64, 128, 16, 16, "")
                                     OBJECT("name='Spikes'", 128, 136, 16, 8, ""),
                                 NULL);
    stage_hold(&play, RIGHT, 60);
    stage_hold(&play, NOTHING, 60);
    assert_int_equal(play.state->deaths, 1);
    assert_int_equal(play.events[POGO_PLATFORMER_REACHED_CHECKPOINT], 1);
    assert_true(pogo_vec2_equal(stage_feet(&play), (pogo_vec2){4.5f, 9}));
    stage_close(&play);
}

TEST(a_checkpoint_too_low_for_the_hero_is_scenery) {
    stage play = stage_open_room(OBJECT("name='Checkpoint'", 64, 128, 48, 16, "")
                                     OBJECT("name='wall'", 72, 128, 96, 8, ""),
                                 NULL);
    stage_hold(&play, RIGHT, 60);
    assert_true(stage_feet(&play).x > 4);
    assert_int_equal(play.events[POGO_PLATFORMER_REACHED_CHECKPOINT], 0);
    assert_int_equal(play.state->checkpoint, -1);
    stage_close(&play);
}

TEST(a_spring_throws_the_hero_its_height) {
    stage play = stage_open_room(
        OBJECT("name='spring'", 16, 128, 16, 16, PROPERTIES(NUMBER("height", 5))), NULL);
    float top = 9;
    for (int tick = 0; tick < 45; tick++) {
        stage_hold(&play, NOTHING, 1);
        top = fminf(top, stage_feet(&play).y);
    }
    assert_near(top, 4, 0.1);
    assert_int_equal(play.events[POGO_PLATFORMER_SPRANG], 1);
    stage_close(&play);
}

TEST(no_speed_skips_a_coin_or_a_hazard) {
    pogo_controller_settings fast = pogo_controller_defaults();
    fast.max_fall_speed = 0;
    stage play = stage_open("S\n.\n.\n.\no\n.\n.\n.\n.\n.\n^\n.\n.\n.\n.\n#\n",
                            &(pogo_platformer_options){.settings = &fast});
    pogo_body_set_velocity(&play.state->hero.body, (pogo_vec2){0, 7 * POGO_TICK_RATE});
    stage_hold(&play, NOTHING, 3);
    assert_int_equal(play.state->coins, 1);
    assert_int_equal(play.state->deaths, 1);
    stage_close(&play);
}

#define EXIT OBJECT("name='exit'", 288, 128, 16, 16, "")
#define DOOR(attributes, inside) OBJECT("id='1' " attributes, 160, 0, 16, 144, inside)
#define KEY_ON_THE_WAY(attributes, inside) OBJECT("id='2' " attributes, 64, 128, 16, 16, inside)
#define KEY_OUT_OF_REACH(attributes) OBJECT("id='3' " attributes, 64, 0, 16, 16, "")

static bool gets_through(const char *objects) {
    stage play = stage_open_room(objects, NULL);
    stage_hold(&play, RIGHT, 200);
    const bool won = has_won(&play);
    stage_close(&play);
    return won;
}

TEST(a_door_needs_its_key_and_with_none_is_scenery) {
    assert_true(gets_through(EXIT DOOR("type='door'", "")));
    assert_true(gets_through(EXIT DOOR("type='door'", "") KEY_ON_THE_WAY("type='key'", "")));
    assert_false(gets_through(EXIT DOOR("type='door'", "") KEY_OUT_OF_REACH("type='key'")));
    assert_true(gets_through(EXIT DOOR("type='door'", PROPERTIES(BOOL("locked", false)))
                                 KEY_OUT_OF_REACH("type='key'")));
}

TEST(keys_fit_doors_by_name_property_or_reference) {
    assert_false(gets_through(EXIT DOOR("name='Red door'", "") KEY_ON_THE_WAY("name='blue_key'", "")
                                  KEY_OUT_OF_REACH("name='RedKey'")));
    assert_true(gets_through(EXIT DOOR("type='door'", PROPERTIES(TEXT("color", "Red")))
                                 KEY_ON_THE_WAY("type='key' name='red'", "")
                                     KEY_OUT_OF_REACH("name='blue key'")));
    assert_false(gets_through(EXIT DOOR("type='door'", PROPERTIES(LINK("key", 3)))
                                  KEY_ON_THE_WAY("type='key'", "") KEY_OUT_OF_REACH("type='key'")));
    assert_false(
        gets_through(EXIT DOOR("name='Front door'", "") KEY_OUT_OF_REACH("name='Rusty key'")));
}

#define LEDGE OBJECT("type='solid'", 128, 64, 96, 16, "")

TEST(an_enemy_patrols_to_edges_and_walls_from_where_it_was_put) {
    stage play = stage_open_room(LEDGE OBJECT("type='wall'", 208, 32, 16, 32, "")
                                     OBJECT("type='enemy'", 160, 40, 0, 0, "<point/>"),
                                 NULL);
    assert_near(pogo_rect_center(area_now(&play, 0)).x, 10, 0.2);
    const pogo_rect covered = area_covered(&play, 0);
    assert_near(covered.x, 8, 0.2);
    assert_near(covered.x + covered.width, 13, 0.2);
    assert_near(covered.y, 3, 0.01);
    assert_near(covered.height, 1, 0.01);
    stage_close(&play);
}

#define SLOW_ENEMY(more) OBJECT("type='mob'", 160, 128, 16, 16, PROPERTIES(more NUMBER("dx", 0.2)))

TEST(an_enemy_kills_from_the_side_and_is_stomped_from_above) {
    stage play = stage_open_room(SLOW_ENEMY(""), NULL);
    stage_hold(&play, RIGHT, 80);
    assert_int_equal(play.state->deaths, 1);
    stage_hold(&play, NOTHING, 40);
    stage_place(&play, 10.5f, 6);
    stage_hold(&play, NOTHING, 90);
    assert_int_equal(play.state->deaths, 1);
    assert_int_equal(play.events[POGO_PLATFORMER_STOMPED], 1);
    assert_true(pogo_thing_is_gone(&play.info->things[0], play.state));
    stage_close(&play);

    play = stage_open_room(SLOW_ENEMY(BOOL("stompable", false)), NULL);
    stage_place(&play, 10.5f, 6);
    stage_hold(&play, NOTHING, 30);
    assert_int_equal(play.state->deaths, 1);
    stage_close(&play);
}

TEST(a_platform_follows_a_drawn_line_and_carries_the_hero) {
    stage play =
        stage_open_room(OBJECT("type='platform'", 64, 96, 48, 8, PROPERTIES(LINK("path", 7)))
                            OBJECT("id='7'", 0, 50, 0, 0, "<polyline points='0,0 64,0 64,-32'/>"),
                        NULL);
    stage_place(&play, 5.5f, 6);
    stage_hold(&play, NOTHING, 3 * POGO_TICK_RATE);
    assert_near(stage_feet(&play).x, 9.5, 0.05);
    assert_near(stage_feet(&play).y, 4, 0.05);
    stage_close(&play);
}

TEST(a_platform_may_be_one_way_and_a_solid_one_crushes) {
    const char *const platforms[] = {
        OBJECT("type='platform'", 0, 96, 48, 8, PROPERTIES(NUMBER("dy", 2.5))),
        OBJECT("type='Moving one-way'", 0, 96, 48, 8, PROPERTIES(NUMBER("dy", 2.5)))};
    for (size_t i = 0; i < COUNT_OF(platforms); i++) {
        stage play = stage_open_room(platforms[i], NULL);
        stage_hold(&play, NOTHING, 75);
        assert_int_equal(play.state->deaths, i == 0);
        stage_close(&play);
    }
}

TEST(a_hazard_with_a_route_moves) {
    stage play =
        stage_open_room(OBJECT("name='saw'", 80, 128, 16, 16, PROPERTIES(NUMBER("dx", -4))), NULL);
    stage_hold(&play, NOTHING, 120);
    assert_int_equal(play.state->deaths, 1);
    stage_close(&play);
}

TEST(a_route_that_names_nothing_is_an_error) {
    stage play = stage_open_room(
        OBJECT("type='lift'", 64, 96, 48, 8, PROPERTIES(TEXT("path", "Rail"))), NULL);
    assert_contains(play.error.message, "the moving platform at tile 4,6");
    assert_contains(play.error.message, "\"Rail\"");
    stage_close(&play);
}

static void start_crumbling(pogo_platformer_state *state, const pogo_thing *thing,
                            const pogo_tick *tick) {
    (void)tick;
    if (pogo_thing_value(thing, state) == 0) {
        pogo_thing_set_value(thing, state, 1);
    }
}

static void crumble(pogo_platformer_state *state, const pogo_thing *thing, const pogo_tick *tick) {
    (void)tick;
    const int32_t ticks = pogo_thing_value(thing, state);
    pogo_thing_set_value(thing, state, ticks > 0 ? ticks + 1 : 0);
}

static uint32_t crumbling_shape(const pogo_thing *thing, int32_t ticks) {
    (void)thing;
    return ticks < 30 ? POGO_SHAPE_SOLID : 0;
}

TEST(a_game_adds_kinds_of_its_own) {
    const pogo_thing_kind kind = {.name = "crumbling platform",
                                  .touch = start_crumbling,
                                  .step = crumble,
                                  .shape = crumbling_shape,
                                  .is_local = true};
    stage play = stage_open_room(OBJECT("type='CrumblingPlatform'", 64, 96, 48, 8, ""),
                                 &(pogo_platformer_options){.kinds = &kind, .kind_count = 1});
    stage_hold(&play, NOTHING, 100);
    stage_place(&play, 5, 6);
    stage_hold(&play, NOTHING, 25);
    assert_near(stage_feet(&play).y, 6, 0);
    stage_hold(&play, NOTHING, 60);
    assert_near(stage_feet(&play).y, 9, 0);
    stage_close(&play);
}

TEST(a_reloaded_level_leaves_him_his_keys) {
#define LOCKED_ROOM EXIT DOOR("type='door'", "") KEY_ON_THE_WAY("type='key'", "")
    stage before = stage_open_room(LOCKED_ROOM, NULL);
    stage after = stage_open_room(OBJECT("name='coin'", 0, 0, 16, 16, "") LOCKED_ROOM, NULL);
    stage_hold(&before, RIGHT, 50);
    pogo_platformer_carry_over(after.rules, after.state, before.rules, before.state);
    stage_hold(&after, RIGHT, 150);
    assert_true(has_won(&after));
    assert_int_equal(after.events[POGO_PLATFORMER_TOOK_KEY], 0);
    stage_close(&before);
    stage_close(&after);
}

TEST(a_reloaded_level_keeps_the_hero_where_he_stands) {
    stage before = stage_open("S.......\n########\n", NULL);
    stage after = stage_open("S.....oE\n########\n", NULL);
    stage_hold(&before, RIGHT, 20);
    pogo_platformer_carry_over(after.rules, after.state, before.rules, before.state);
    assert_true(pogo_vec2_equal(stage_feet(&after), stage_feet(&before)));
    stage_hold(&after, RIGHT, 60);
    assert_true(has_won(&after) && after.state->coins == 1);
    stage_close(&before);
    stage_close(&after);
}

TEST(an_enemy_turns_at_a_locked_door) {
    stage play = stage_open_room(OBJECT("type='enemy'", 160, 128, 16, 16, "")
                                     OBJECT("type='door'", 208, 112, 16, 32, "")
                                         OBJECT("type='key'", 0, 0, 16, 16, ""),
                                 NULL);
    float furthest = 0;
    for (int32_t tick = 0; tick < 20 * POGO_TICK_RATE; tick++) {
        stage_hold(&play, NOTHING, 1);
        const float x = pogo_thing_area(&play.info->things[0], play.state).x;
        furthest = x > furthest ? x : furthest;
    }
    assert_near(furthest, 12.125, 0.05);
    stage_close(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coins_are_collected_on_the_way_to_the_exit),
        cmocka_unit_test(the_sides_are_walls_the_top_is_open_and_the_bottom_kills),
        cmocka_unit_test(death_returns_to_the_last_checkpoint),
        cmocka_unit_test(a_checkpoint_too_low_for_the_hero_is_scenery),
        cmocka_unit_test(a_spring_throws_the_hero_its_height),
        cmocka_unit_test(no_speed_skips_a_coin_or_a_hazard),
        cmocka_unit_test(a_door_needs_its_key_and_with_none_is_scenery),
        cmocka_unit_test(keys_fit_doors_by_name_property_or_reference),
        cmocka_unit_test(an_enemy_patrols_to_edges_and_walls_from_where_it_was_put),
        cmocka_unit_test(an_enemy_kills_from_the_side_and_is_stomped_from_above),
        cmocka_unit_test(a_platform_follows_a_drawn_line_and_carries_the_hero),
        cmocka_unit_test(a_platform_may_be_one_way_and_a_solid_one_crushes),
        cmocka_unit_test(a_hazard_with_a_route_moves),
        cmocka_unit_test(a_route_that_names_nothing_is_an_error),
        cmocka_unit_test(a_game_adds_kinds_of_its_own),
        cmocka_unit_test(a_reloaded_level_leaves_him_his_keys),
        cmocka_unit_test(a_reloaded_level_keeps_the_hero_where_he_stands),
        cmocka_unit_test(an_enemy_turns_at_a_locked_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
