// The stock kinds, each played as a player would meet it.
#include "actors/cast.h"

#define WALL(class, x, properties) OBJECT("id='7' class='" class "'", x, 0, 16, 144, properties)

TEST(a_chaser_comes_when_he_is_in_range_and_kills) {
    stage play = cast_open(ON_FLOOR("chaser", 240, ""), "");
    stage_hold(&play, NOTHING, 60);
    assert_near(cast_feet(&play, 0).x, 15.5, 0.001);
    stage_place(&play, 9.5f, 9);
    stage_hold(&play, NOTHING, 60);
    assert_near(cast_feet(&play, 0).x, 12.5, 0.01);
    stage_hold(&play, NOTHING, 100);
    assert_int_equal(play.state->deaths, 1);
    assert_near(cast_feet(&play, 0).x, 15.5, 0.001);
    stage_close(&play);
}

TEST(a_stomp_takes_one_health_and_the_defeated_stay_gone) {
    stage play = cast_open(ON_FLOOR("chaser", 160, PROPERTIES(NUMBER("health", 2))), "");
    stage_place(&play, 10.5f, 7);
    stage_hold(&play, NOTHING, 20);
    assert_int_equal(cast_actor(&play, 0)->health, 1);
    stage_hold(&play, NOTHING, 60);
    assert_int_equal(play.events[POGO_PLATFORMER_DEFEATED], 1);
    assert_int_equal(play.state->deaths, 0);
    stage_place(&play, 5, 20);
    stage_hold(&play, NOTHING, 40);
    assert_int_equal(play.events[POGO_PLATFORMER_RETURNED], 1);
    assert_int_equal(cast_count(&play), 0);
    stage_close(&play);
}

TEST(a_hopper_hops_at_him_and_a_flier_flies) {
    stage play =
        cast_open(ON_FLOOR("hopper", 128, "") OBJECT("class='flying chaser'", 64, 32, 16, 16, ""),
                  "health=9");
    stage_hold(&play, NOTHING, 78);
    assert_near(cast_feet(&play, 0).y, 6.6, 0.2);
    assert_true(cast_feet(&play, 0).x < 8);
    assert_true(cast_feet(&play, 1).y > 6 && cast_feet(&play, 1).x < 3);
    stage_close(&play);
}

TEST(a_shot_hurts_once_and_stuns) {
    stage play = cast_open(ON_FLOOR("shooter", 128, ""), "health=3\ndash=true");
    stage_place(&play, 5, 9);
    while (play.events[POGO_PLATFORMER_HURT] == 0 && play.state->clock < 300) {
        stage_hold(&play, NOTHING, 1);
    }
    assert_int_equal(cast_status(&play).health, 2);
    assert_int_equal(cast_count(&play), 1);
    stage_hold(&play, RIGHT | JUMP | DASH, 5);
    assert_true(stage_feet(&play).x < 5);
    assert_int_equal(play.events[POGO_PLATFORMER_JUMPED] + play.events[POGO_PLATFORMER_DASHED], 0);
    stage_close(&play);
}

TEST(grace_spares_him_and_a_heart_heals) {
    stage play = cast_open(ON_FLOOR("heart", 32, "") OBJECT("class='lava'", 128, 0, 160, 144, ""),
                           "health=3\ngrace_time=1");
    stage_hold(&play, RIGHT, 20);
    assert_int_equal(play.events[POGO_PLATFORMER_HEALED], 0);
    stage_place(&play, 13, 9);
    stage_hold(&play, NOTHING, 59);
    assert_int_equal(cast_status(&play).health, 2);
    stage_hold(&play, NOTHING, 5);
    assert_int_equal(cast_status(&play).health, 1);
    stage_place(&play, 2.5f, 9);
    stage_hold(&play, NOTHING, 5);
    assert_int_equal(cast_status(&play).health, 2);
    stage_close(&play);
}

TEST(a_crate_is_pushed_with_what_is_on_it_and_stops_at_a_wall) {
    stage play = cast_open(OBJECT("class='crate'", 48, 112, 16, 16, "") ON_FLOOR("crate", 48, "")
                               WALL("wall", 128, ""),
                           "");
    stage_hold(&play, RIGHT, 70);
    assert_near(cast_feet(&play, 1).x, 6.4, 0.3);
    stage_hold(&play, RIGHT, 120);
    assert_near(cast_feet(&play, 1).x, 7.5, 0.05);
    assert_near(cast_feet(&play, 0).x, 7.5, 0.05);
    assert_near(cast_feet(&play, 0).y, 8, 0.001);
    stage_place(&play, 7.5f, 4);
    stage_hold(&play, NOTHING, 40);
    assert_near(stage_feet(&play).y, 7, 0.001);
    stage_close(&play);
}

TEST(a_crate_drops_into_a_gap_of_its_width_and_rides_a_lift) {
    stage play = cast_open(
        OBJECT("class='ground'", 0, 128, 96, 16, "") OBJECT("class='ground'", 112, 128, 64, 16, "")
            OBJECT("class='crate'", 64, 112, 16, 16, "")
                OBJECT("class='crate'", 256, 96, 16, 16, "")
                    OBJECT("class='lift'", 240, 112, 48, 8, PROPERTIES(NUMBER("dy", -4))),
        "");
    stage_place(&play, 2, 8);
    stage_hold(&play, RIGHT, 90);
    assert_near(cast_feet(&play, 0).x, 6.5, 0.04);
    assert_near(cast_feet(&play, 0).y, 9, 0.001);
    assert_near(cast_feet(&play, 1).y, 4, 0.05);
    stage_close(&play);
}

TEST(a_block_breaks_only_to_a_weapon) {
    static const char *const heroes[] = {"dash=true", "sword=true", "shot=true"};
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        stage play = cast_open(WALL("breakable", 64, ""), heroes[i]);
        stage_hold(&play, RIGHT, 40);
        stage_hold(&play, RIGHT | FIRE | DASH, 40);
        assert_int_equal(play.events[POGO_PLATFORMER_BROKE], i > 0);
        assert_int_equal(stage_feet(&play).x > 5, i > 0);
        stage_close(&play);
    }
}

TEST(a_swing_hurts_once_and_a_downward_one_rebounds) {
    stage play = cast_open(ON_FLOOR("shooter", 40, PROPERTIES(NUMBER("health", 3))), "sword=true");
    stage_hold(&play, FIRE, 40);
    assert_int_equal(cast_actor(&play, 0)->health, 2);
    stage_place(&play, cast_feet(&play, 0).x, 7.2f);
    stage_hold(&play, NOTHING, 1);
    stage_hold(&play, DOWN | FIRE, 10);
    assert_int_equal(cast_actor(&play, 0)->health, 1);
    assert_true(stage_feet(&play).y < 6.5f);
    assert_int_equal(play.events[POGO_PLATFORMER_STOMPED], 0);
    stage_close(&play);
}

TEST(a_crumbling_block_gives_way_and_comes_back) {
    stage play = cast_open(OBJECT("class='crumbling'", 96, 80, 16, 16, ""), "");
    stage_place(&play, 6.5f, 5);
    stage_hold(&play, NOTHING, 29);
    assert_near(stage_feet(&play).y, 5, 0.001);
    stage_hold(&play, NOTHING, 60);
    assert_near(stage_feet(&play).y, 9, 0.001);
    stage_hold(&play, NOTHING, 130);
    stage_place(&play, 6.5f, 4);
    stage_hold(&play, NOTHING, 25);
    assert_near(stage_feet(&play).y, 5, 0.001);
    stage_close(&play);
}

TEST(a_switch_opens_its_own_door) {
    static const char *const levels[] = {
        ON_FLOOR("switch", 48, "") WALL("door", 128, ""),
        ON_FLOOR("lever", 48, PROPERTIES(LINK("target", 7))) WALL("gate", 128, ""),
        ON_FLOOR("red button", 48, "") WALL("red door", 128, "") ON_FLOOR("blue button", 0, ""),
        ON_FLOOR("red button", 0, "") WALL("red door", 128, "") ON_FLOOR("blue button", 48, ""),
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        stage play = cast_open(levels[i], "");
        stage_hold(&play, RIGHT, 100);
        assert_int_equal(stage_feet(&play).x > 9, i < 3);
        stage_close(&play);
    }
}

TEST(a_timed_door_shuts_but_not_on_him) {
    stage play =
        cast_open(ON_FLOOR("switch", 48, PROPERTIES(NUMBER("time", 1))) WALL("door", 128, ""), "");
    stage_place(&play, 3.5f, 9);
    stage_hold(&play, NOTHING, 100);
    stage_place(&play, 6, 9);
    stage_hold(&play, NOTHING, 58);
    assert_int_equal(play.events[POGO_PLATFORMER_CLOSED_DOOR], 0);
    stage_place(&play, 8.5f, 9);
    stage_hold(&play, NOTHING, 30);
    assert_int_equal(play.events[POGO_PLATFORMER_CLOSED_DOOR], 0);
    stage_hold(&play, LEFT, 15);
    stage_hold(&play, RIGHT, 60);
    assert_int_equal(play.events[POGO_PLATFORMER_CLOSED_DOOR], 1);
    assert_int_equal(play.events[POGO_PLATFORMER_SWITCHED], 2);
    assert_true(stage_feet(&play).x < 8);
    stage_close(&play);
}

TEST(a_plate_holds_its_door_while_a_crate_is_on_it) {
    stage play = cast_open(
        ON_FLOOR("crate", 48, "") ON_FLOOR("pressure plate", 96, "") WALL("door", 192, ""), "");
    stage_place(&play, 6.5f, 9);
    stage_hold(&play, RIGHT, 90);
    assert_true(stage_feet(&play).x < 12);
    stage_place(&play, 2, 9);
    stage_hold(&play, RIGHT, 65);
    stage_place(&play, 10, 9);
    stage_hold(&play, RIGHT, 60);
    assert_true(stage_feet(&play).x > 14);
    stage_close(&play);
}

TEST(teleporters_do_not_send_him_straight_back) {
    stage play = cast_open(ON_FLOOR("teleporter", 48, "") ON_FLOOR("teleporter", 240, ""), "");
    stage_hold(&play, RIGHT, 13);
    stage_hold(&play, NOTHING, 60);
    assert_near(stage_feet(&play).x, 15.5, 0.2);
    stage_hold(&play, RIGHT, 20);
    stage_hold(&play, LEFT, 22);
    assert_int_equal(play.events[POGO_PLATFORMER_TRAVELLED], 2);
    stage_close(&play);
}

TEST(a_door_that_names_a_place_is_entered_with_up) {
    stage play = cast_open(ON_FLOOR("door", 48, PROPERTIES(TEXT("to", "attic")))
                               OBJECT("name='attic'", 240, 144, 0, 0, ""),
                           "");
    stage_hold(&play, RIGHT, 17);
    assert_true(stage_feet(&play).x < 5);
    stage_hold(&play, UP, 1);
    assert_near(stage_feet(&play).x, 15, 0.001);
    stage_close(&play);
}

TEST(what_cannot_be_read_is_named) {
    static const char *const cases[][2] = {
        {ON_FLOOR("chaser", 48, PROPERTIES(TEXT("range", "far"))),
         "the chaser at tile 3,8: property range: it must be a number"},
        {ON_FLOOR("boots", 48, PROPERTIES(NUMBER("hero_air_jump", 1))), "property hero_air_jump"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stage play = cast_open(cases[i][0], "");
        assert_null(play.rules);
        assert_contains(play.error.message, cases[i][1]);
        stage_close(&play);
    }
}

TEST(a_pick_up_changes_him_for_good) {
    stage play =
        cast_open(ON_FLOOR("spring boots", 48,
                           PROPERTIES(NUMBER("hero_air_jumps", 1) NUMBER("hero_health", 2))),
                  "");
    stage_hold(&play, RIGHT, 30);
    assert_int_equal(cast_status(&play).health, 2);
    stage_place(&play, 5, 20);
    stage_hold(&play, NOTHING, 40);
    stage_hold(&play, JUMP, 10);
    stage_hold(&play, NOTHING, 5);
    stage_hold(&play, JUMP, 10);
    assert_int_equal(play.events[POGO_PLATFORMER_AIR_JUMPED], 1);
    assert_int_equal(play.events[POGO_PLATFORMER_TOOK_PICK_UP], 1);
    stage_close(&play);
}

static pogo_vec2 feet_after_a_second(const char *objects, uint32_t first_held) {
    stage play = cast_open(objects, "");
    stage_place(&play, 8, 5);
    stage_hold(&play, first_held, 30);
    stage_hold(&play, NOTHING, 30);
    const pogo_vec2 feet = stage_feet(&play);
    stage_close(&play);
    return feet;
}

#define LEDGE(class) OBJECT("class='" class "'", 0, 80, 320, 16, "")
#define EVERYWHERE(class) OBJECT("class='" class "'", 0, 0, 320, 144, "")

TEST(areas_change_how_he_moves) {
    assert_near(feet_after_a_second(LEDGE("conveyor"), NOTHING).x, 11, 0.1);
    assert_near(feet_after_a_second(LEDGE("conveyor left"), NOTHING).x, 5, 0.1);
    assert_near(feet_after_a_second(EVERYWHERE("wind"), NOTHING).x, 12, 0.5);
    assert_true(feet_after_a_second(EVERYWHERE("updraft"), NOTHING).y < 4);
    assert_true(feet_after_a_second(EVERYWHERE("water"), NOTHING).y < 8);
    const pogo_vec2 on_ice = feet_after_a_second(LEDGE("ice"), RIGHT);
    assert_near(on_ice.y, 5, 0.001);
    assert_true(fabsf(on_ice.x - feet_after_a_second(LEDGE("ground"), RIGHT).x) > 0.1f);
}

TEST(the_first_conventions_know_none_of_them) {
    stage play = stage_open_room(ON_FLOOR("chaser", 48, "") WALL("breakable", 64, ""), NULL);
    assert_int_equal(play.info->thing_count, 0);
    assert_int_equal(pogo_platformer_sim(play.rules)->state_size, sizeof(pogo_platformer_state));
    stage_close(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chaser_comes_when_he_is_in_range_and_kills),
        cmocka_unit_test(a_stomp_takes_one_health_and_the_defeated_stay_gone),
        cmocka_unit_test(a_hopper_hops_at_him_and_a_flier_flies),
        cmocka_unit_test(a_shot_hurts_once_and_stuns),
        cmocka_unit_test(grace_spares_him_and_a_heart_heals),
        cmocka_unit_test(a_crate_is_pushed_with_what_is_on_it_and_stops_at_a_wall),
        cmocka_unit_test(a_crate_drops_into_a_gap_of_its_width_and_rides_a_lift),
        cmocka_unit_test(a_block_breaks_only_to_a_weapon),
        cmocka_unit_test(a_swing_hurts_once_and_a_downward_one_rebounds),
        cmocka_unit_test(a_crumbling_block_gives_way_and_comes_back),
        cmocka_unit_test(a_switch_opens_its_own_door),
        cmocka_unit_test(a_timed_door_shuts_but_not_on_him),
        cmocka_unit_test(a_plate_holds_its_door_while_a_crate_is_on_it),
        cmocka_unit_test(teleporters_do_not_send_him_straight_back),
        cmocka_unit_test(a_door_that_names_a_place_is_entered_with_up),
        cmocka_unit_test(what_cannot_be_read_is_named),
        cmocka_unit_test(a_pick_up_changes_him_for_good),
        cmocka_unit_test(areas_change_how_he_moves),
        cmocka_unit_test(the_first_conventions_know_none_of_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
