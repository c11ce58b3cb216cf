// Worlds: crossing between rooms, and what lasts.
#include "actors/worlds.h"
#include "support/allocations.h"

TEST(a_jump_across_an_edge_is_the_same_as_in_one_level) {
    stage world = open_world(WORLD(160, 0), MAP(FLOOR START), MAP(FLOOR), "");
    stage level = cast_open("", "");
    for (int32_t tick = 0; tick < 200; tick++) {
        const uint32_t held = RIGHT | (tick > 50 && tick < 75 ? JUMP : NOTHING);
        stage_hold(&world, held, 1);
        stage_hold(&level, held, 1);
        pogo_hero hero = world.state->hero;
        hero.body.box = pogo_box_move(hero.body.box, room_of(&world) * 10 * POGO_FIXED_ONE, 0);
        assert_memory_equal(&hero, &level.state->hero, sizeof hero);
    }
    assert_int_equal(world.events[POGO_PLATFORMER_CROSSED], 1);
    assert_true(pogo_platformer_has_visited(pogo_platformer_room(world.rules, 1), world.state));
    stage_close(&world);
    stage_close(&level);
}

TEST(a_ladder_goes_on_into_the_room_above_and_back) {
    stage play =
        open_world(WORLD(0, -160), MAP(FLOOR START OBJECT("class='ladder'", 16, 0, 16, 144, "")),
                   MAP(OBJECT("class='ladder'", 16, 80, 16, 80, "")), "");
    assert_false(pogo_platformer_has_visited(pogo_platformer_room(play.rules, 1), play.state));
    stage_hold(&play, UP, 300);
    assert_int_equal(room_of(&play), 1);
    assert_near(stage_feet(&play).y, 5, 0.001);
    stage_hold(&play, DOWN, 300);
    assert_int_equal(room_of(&play), 0);
    assert_int_equal(play.state->deaths + play.events[POGO_PLATFORMER_LANDED], 0);
    stage_close(&play);
}

TEST(an_edge_is_a_wall_or_a_pit_where_no_room_is) {
    stage play = open_world(WORLD(160, -80), MAP(FLOOR START), MAP(""), "");
    stage_hold(&play, RIGHT, 120);
    assert_near(stage_feet(&play).x, 9.625, 0.001);
    stage_place(&play, 9.5f, 2);
    stage_hold(&play, RIGHT, 15);
    assert_int_equal(room_of(&play), 1);
    stage_hold(&play, RIGHT, 45);
    assert_int_equal(play.state->deaths, 1);
    stage_close(&play);
}

TEST(the_wall_at_an_edge_cannot_be_climbed) {
    stage play = open_world(WORLD(160, 0), MAP(FLOOR START), MAP(FLOOR), "wall_jump=true");
    for (int32_t jumps = 0; jumps < 10; jumps++) {
        stage_hold(&play, LEFT, 5);
        stage_hold(&play, LEFT | JUMP, 20);
    }
    assert_near(stage_feet(&play).x, 0.375, 0.001);
    assert_int_equal(play.events[POGO_PLATFORMER_WALL_JUMPED], 0);
    stage_close(&play);
}

TEST(what_he_took_stays_taken_and_enemies_come_back) {
    stage play = open_world(WORLD(160, 0),
                            MAP(FLOOR START ON_FLOOR("coin", 32, "")
                                    ON_FLOOR("switch", 48, PROPERTIES(TEXT("door", "far")))
                                        ON_FLOOR("hopper", 96, PROPERTIES(NUMBER("range", 0)))),
                            MAP(FLOOR ON_FLOOR("checkpoint", 112, "")
                                    OBJECT("class='door' name='far'", 48, 0, 16, 144, "")),
                            "sword=true");
    stage_hold(&play, RIGHT, 30);
    stage_hold(&play, RIGHT | FIRE, 20);
    assert_int_equal(cast_count(&play), 0);
    stage_hold(&play, RIGHT, 100);
    assert_int_equal(play.events[POGO_PLATFORMER_REACHED_CHECKPOINT], 1);
    stage_hold(&play, LEFT, 85);
    assert_int_equal(room_of(&play), 0);
    assert_int_equal(cast_count(&play), 1);
    assert_int_equal(play.state->checkpoint, -1);
    stage_place(&play, 2.5f, 9);
    stage_hold(&play, NOTHING, 5);
    assert_int_equal(play.state->coins, 1);
    stage_place(&play, 5, 12);
    stage_hold(&play, NOTHING, 40);
    assert_int_equal(room_of(&play), 1);
    assert_near(stage_feet(&play).x, 7.5, 0.001);
    stage_close(&play);
}

TEST(a_door_or_block_just_past_the_edge_is_met_from_this_side) {
    static const char *const beyond[] = {
        MAP(FLOOR OBJECT("class='door'", 0, 0, 4, 144, "") ON_FLOOR("key", 96, "")),
        MAP(FLOOR OBJECT("class='breakable'", 0, 0, 16, 144, "")),
    };
    for (size_t i = 0; i < COUNT_OF(beyond); i++) {
        stage play =
            open_world(WORLD(160, 0), MAP(FLOOR START), beyond[i], "dash=true\nsword=true");
        stage_hold(&play, RIGHT, 55);
        stage_hold(&play, RIGHT | DASH, 40);
        assert_int_equal(play.events[POGO_PLATFORMER_CROSSED], 0);
        stage_hold(&play, RIGHT | FIRE, 40);
        assert_int_equal(room_of(&play), i);
        assert_int_equal(stage_feet(&play).x < 9, i);
        stage_close(&play);
    }
}

TEST(a_door_leads_to_the_map_that_it_names) {
    stage play = open_world(WORLD(999, 999),
                            MAP(FLOOR ON_FLOOR("door", 96, PROPERTIES(TEXT("map", "b.tmx")))),
                            MAP(FLOOR START ON_FLOOR("door", 16, PROPERTIES(TEXT("to", "a")))), "");
    stage_hold(&play, NOTHING, 1);
    assert_int_equal(room_of(&play), 1);
    stage_hold(&play, UP, 30);
    assert_int_equal(room_of(&play), 0);
    assert_near(stage_feet(&play).x, 6.5, 0.001);
    stage_close(&play);
}

TEST(a_broken_world_is_named) {
    static const char *const cases[][3] = {
        {WORLD(144, 0), MAP(""), "level a: it overlaps the room b, at 144,0"},
        {WORLD(160, 0), MAP(ON_FLOOR("door", 16, PROPERTIES(TEXT("to", "c.tmx")))),
         "its to names \"c.tmx\", and there is no such room or object"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stage play = open_world(cases[i][0], MAP(FLOOR START), cases[i][1], "");
        assert_null(play.rules);
        assert_contains(play.error.message, cases[i][2]);
        stage_close(&play);
    }
}

static bool create(void *user, pogo_error *error) {
    pogo_platformer_options options = cast_options("shot=true");
    options.is_world = true;
    pogo_platformer *rules = pogo_platformer_create(user, &options, error);
    pogo_platformer_free(rules);
    return rules != NULL;
}

TEST(each_allocation_may_fail) {
    stage play = open_world(
        WORLD(160, 0),
        MAP(FLOOR START ON_FLOOR("switch", 48, PROPERTIES(LINK("target", 7)))
                ON_FLOOR("crate", 96, "") OBJECT("id='7' class='door'", 144, 0, 16, 144, "")),
        MAP(FLOOR ON_FLOOR("water", 0, "") ON_FLOOR("warp", 48, "") ON_FLOOR("warp", 96, "")), "");
    assert_non_null(play.rules);
    fail_each_allocation(create, play.level);
    stage_close(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_jump_across_an_edge_is_the_same_as_in_one_level),
        cmocka_unit_test(a_ladder_goes_on_into_the_room_above_and_back),
        cmocka_unit_test(an_edge_is_a_wall_or_a_pit_where_no_room_is),
        cmocka_unit_test(the_wall_at_an_edge_cannot_be_climbed),
        cmocka_unit_test(what_he_took_stays_taken_and_enemies_come_back),
        cmocka_unit_test(a_door_or_block_just_past_the_edge_is_met_from_this_side),
        cmocka_unit_test(a_door_leads_to_the_map_that_it_names),
        cmocka_unit_test(a_broken_world_is_named),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
