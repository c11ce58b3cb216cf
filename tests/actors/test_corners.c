// Where the rules meet awkwardly: seams, a hero who has grown, weights, timers and callbacks.
#include "actors/worlds.h"

#define TALL(attributes, x, properties) OBJECT(attributes, x, 0, 16, 144, properties)
#define ROOM_WITH(properties)                                                                      \
    "<map width='10' height='10' tilewidth='16' tileheight='16'>" PROPERTIES(                      \
        properties) "<objectgroup>" FLOOR "</objectgroup></map>"
#define TIMED(seconds) PROPERTIES(NUMBER("time", seconds))

static int32_t doors_open(const stage *play) {
    return play->events[POGO_PLATFORMER_OPENED_DOOR] - play->events[POGO_PLATFORMER_CLOSED_DOOR];
}

TEST(the_fastest_fall_lands_on_a_thin_floor_just_past_the_edge) {
    for (int32_t height = 20; height < 60; height++) {
        stage play =
            open_world(WORLD(5, 160), MAP(OBJECT("class='ground'", 0, 144, 48, 16, "") START),
                       MAP(OBJECT("class='ground'", 0, 24, 160, 2, "")),
                       "max_fall_speed=200\ntime_to_apex=0.1");
        stage_place(&play, 6, (float)-height);
        stage_hold(&play, NOTHING, 90);
        assert_int_equal(room_of(&play), 1);
        assert_near(stage_feet(&play).y, 1.5, 0.001);
        stage_close(&play);
    }
}

TEST(a_block_that_has_crumbled_at_an_edge_does_not_close_on_him) {
    stage play = open_world(WORLD(0, 160),
                            MAP(OBJECT("class='crumbling'", 0, 144, 160, 16, "")
                                    OBJECT("class='ground'", 144, 0, 16, 16, "") START),
                            MAP(FLOOR), "");
    while (room_of(&play) == 0 && play.state->clock < 200) {
        stage_hold(&play, NOTHING, 1);
    }
    pogo_solid solids[4];
    assert_int_equal(room_of(&play), 1);
    assert_int_equal(
        pogo_platformer_world(play.rules, play.state, solids, COUNT_OF(solids)).solid_count, 0);
    stage_close(&play);
}

TEST(a_hero_who_has_grown_returns_to_a_low_checkpoint_and_grows_again) {
    stage play = cast_open(OBJECT("class='ground'", 0, 0, 96, 128, "")
                               ON_FLOOR("mushroom", 160, PROPERTIES(NUMBER("hero_height", 3))),
                           "");
    stage_hold(&play, RIGHT, 90);
    stage_place(&play, 5, 20);
    stage_hold(&play, NOTHING, 120);
    assert_int_equal(play.state->deaths, 1);
    assert_near(stage_feet(&play).x, 1.5, 0.001);
    stage_hold(&play, RIGHT, 60);
    assert_near(pogo_box_to_rect(play.state->hero.body.box).height, 3, 0);
    stage_close(&play);
}

TEST(a_falling_crate_crushes_an_enemy_but_lies_on_his_head) {
    stage play =
        cast_open(OBJECT("class='crate'", 0, 32, 48, 16, "")
                      OBJECT("class='crate'", 224, 0, 48, 16, "") ON_FLOOR("chaser", 240, ""),
                  "");
    stage_hold(&play, NOTHING, 45);
    assert_int_equal(play.events[POGO_PLATFORMER_DEFEATED], 1);
    stage_hold(&play, JUMP, 60);
    stage_hold(&play, NOTHING, 60);
    assert_near(cast_feet(&play, 0).y, pogo_box_to_rect(play.state->hero.body.box).y, 0.15);
    stage_hold(&play, RIGHT, 60);
    assert_near(cast_feet(&play, 0).y, 9, 0.001);
    assert_int_equal(play.state->deaths, 0);
    stage_close(&play);
}

TEST(a_lift_raises_him_with_a_crate_on_his_head) {
    stage play = cast_open(OBJECT("class='crate'", 160, 64, 16, 16, "")
                               OBJECT("class='moving platform'", 152, 128, 32, 8,
                                      PROPERTIES(NUMBER("dy", -4) NUMBER("speed", 4))),
                           "");
    stage_place(&play, 10.5f, 8);
    stage_hold(&play, NOTHING, 300);
    assert_int_equal(play.state->deaths, 0);
    assert_near(cast_feet(&play, 0).y, pogo_box_to_rect(play.state->hero.body.box).y, 0.25);
    stage_close(&play);
}

TEST(a_hero_setting_of_a_later_room_is_doubted_if_it_differs) {
    stage play =
        open_world(WORLD(160, 0), MAP(FLOOR START), ROOM_WITH(NUMBER("hero_air_jumps", 1)), "");
    const pogo_platformer_info *later =
        pogo_platformer_describe(pogo_platformer_room(play.rules, 1));
    assert_int_equal(later->doubt_count, 1);
    assert_contains(later->doubts[0].text, "hero_ properties are not read");
    stage_close(&play);
    play = open_world(WORLD(160, 0), MAP(FLOOR START), ROOM_WITH(NUMBER("hero_air_jumps", 0)), "");
    assert_int_equal(pogo_platformer_describe(pogo_platformer_room(play.rules, 1))->doubt_count, 0);
    stage_close(&play);
}

// The tool, which lacks the kind, advises just such a line for pogo.ini.
TEST(a_project_does_not_make_scenery_of_a_kind_of_the_game) {
    static const pogo_thing_kind robot = {.name = "robot"};
    const pogo_role_override line = {"Robot", POGO_ROLE_SCENERY, .is_optional = true};
    pogo_platformer_options options = cast_options("");
    options.kinds = &robot;
    options.kind_count = 1;
    options.overrides = &line;
    options.override_count = 1;
    stage play = stage_open_room(ON_FLOOR("Robot", 160, "") ON_FLOOR("exit", 240, ""), &options);
    assert_int_equal(play.info->things[0].role, POGO_ROLE_CUSTOM);
    assert_int_equal(play.info->doubt_count, 0);
    stage_close(&play);
}

TEST(a_crate_is_pushed_up_a_slope_and_a_stack_rides_a_lift) {
    stage play =
        cast_open(ON_FLOOR("crate", 48, "") OBJECT("class='ground'", 80, 144, 0, 0,
                                                   "<polygon points='0,0 32,-16 96,-16 96,0'/>"),
                  "");
    stage_hold(&play, RIGHT, 130);
    assert_true(cast_feet(&play, 0).x > 7.5f);
    assert_near(cast_feet(&play, 0).y, 8, 0.001);
    stage_close(&play);
    play = cast_open(
        OBJECT("class='crate'", 160, 96, 16, 16, "") OBJECT("class='crate'", 160, 112, 16, 16, "")
            OBJECT("class='moving platform'", 152, 128, 32, 8, PROPERTIES(NUMBER("dy", -4))),
        "");
    for (int32_t tick = 0; tick < 400; tick++) {
        stage_hold(&play, NOTHING, 1);
        const float deck = pogo_thing_area(&play.info->things[2], play.state).y;
        assert_near(cast_feet(&play, 1).y, deck, 0.05);
        assert_near(cast_feet(&play, 0).y, deck - 1, 0.05);
    }
    stage_close(&play);
}

TEST(a_timed_switch_can_be_shot_again_once_its_door_has_shut) {
    stage play =
        cast_open(ON_FLOOR("switch", 96, TIMED(1)) TALL("class='door'", 240, ""), "shot=true");
    for (int32_t round = 1; round <= 2; round++) {
        stage_hold(&play, FIRE, 40);
        assert_int_equal(doors_open(&play), 1);
        stage_hold(&play, NOTHING, 60);
        assert_int_equal(play.events[POGO_PLATFORMER_CLOSED_DOOR], round);
    }
    stage_close(&play);
}

TEST(a_timed_switch_does_not_shut_a_door_that_another_holds) {
    stage play = cast_open(ON_FLOOR("switch", 48, "") ON_FLOOR("switch", 80, TIMED(0.5))
                               TALL("class='door'", 240, ""),
                           "");
    stage_hold(&play, RIGHT, 50);
    stage_hold(&play, NOTHING, 90);
    assert_int_equal(play.events[POGO_PLATFORMER_OPENED_DOOR], 1);
    assert_int_equal(play.events[POGO_PLATFORMER_CLOSED_DOOR], 0);
    stage_close(&play);
}

TEST(a_timed_door_is_not_wound_up_again_by_leaving_its_room) {
    stage play = open_world(WORLD(160, 0),
                            MAP(FLOOR ON_FLOOR("player", 96, "") ON_FLOOR("switch", 112, TIMED(2))
                                    TALL("class='door'", 16, "")),
                            MAP(FLOOR), "");
    stage_hold(&play, RIGHT, 20);
    stage_hold(&play, NOTHING, 90);
    stage_hold(&play, RIGHT, 20);
    assert_int_equal(room_of(&play), 1);
    stage_place(&play, -0.6f, 9);
    stage_hold(&play, NOTHING, 40);
    assert_int_equal(room_of(&play), 0);
    assert_int_equal(play.events[POGO_PLATFORMER_OPENED_DOOR], 1);
    assert_int_equal(doors_open(&play), 0);
    stage_close(&play);
}

TEST(a_label_or_a_name_means_its_own_room_first) {
#define LABELLED ON_FLOOR("red switch", 48, "") TALL("class='red door'", 80, "")
#define NAMED                                                                                      \
    ON_FLOOR("switch", 48, PROPERTIES(TEXT("door", "gate")))                                       \
    TALL("class='door' name='gate'", 80, "")
    static const char *const cases[][2] = {{MAP(FLOOR START LABELLED), MAP(FLOOR LABELLED)},
                                           {MAP(FLOOR START NAMED), MAP(FLOOR NAMED)}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stage play = open_world(WORLD(160, 0), cases[i][0], cases[i][1], "");
        for (int32_t room = 0; room < 2; room++) {
            const pogo_thing *door =
                &pogo_platformer_describe(pogo_platformer_room(play.rules, room))->things[1];
            assert_int_equal(door->link_count, 1);
            assert_int_equal(door->links[0]->room, room);
        }
        stage_close(&play);
    }
}

TEST(a_teleporter_into_a_wall_kills_him_once) {
    stage play = cast_open(ON_FLOOR("teleporter", 48, PROPERTIES(LINK("to", 9)))
                               OBJECT("id='9'", 192, 64, 16, 16, "")
                                   OBJECT("class='ground'", 112, 0, 176, 144, ""),
                           "");
    stage_hold(&play, RIGHT, 20);
    stage_hold(&play, NOTHING, 120);
    assert_contains(play.info->doubts[0].text, "the way from 3,8 leads into a wall");
    assert_int_equal(play.events[POGO_PLATFORMER_TRAVELLED], 1);
    assert_int_equal(play.state->deaths, 1);
    assert_near(stage_feet(&play).x, 1.5, 0.001);
    stage_close(&play);
}

static bool echo(pogo_platformer_state *state, pogo_blow *blow, const pogo_tick *tick) {
    pogo_platformer_strike(state, blow, tick);
    return true;
}

static bool ring(pogo_platformer_state *state, const pogo_thing *bell, const pogo_blow *blow,
                 const pogo_tick *tick) {
    pogo_thing_set_value(bell, state, pogo_thing_value(bell, state) + 1);
    pogo_platformer_strike(state, blow, tick);
    return true;
}

TEST(blows_that_answer_blows_come_to_an_end) {
    static const pogo_thing_kind bell = {.name = "bell", .hurt = ring};
    pogo_platformer_options options = cast_options("health=5\nsword=true");
    options.hooks.hurt = echo;
    options.kinds = &bell;
    options.kind_count = 1;
    stage play = stage_open_room(ON_FLOOR("bell", 32, "") ON_FLOOR("lava", 16, ""), &options);
    stage_hold(&play, NOTHING, 1);
    assert_int_equal(cast_status(&play).health, 4);
    stage_close(&play);
    play = stage_open_room(ON_FLOOR("bell", 32, ""), &options);
    stage_hold(&play, FIRE, 1);
    assert_int_equal(pogo_thing_value(&play.info->things[0], play.state), 33);
    stage_close(&play);
}

static void split(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    const pogo_blow blast = {.box = actor->body.box, .team = POGO_TEAM_HERO, .damage = 1};
    pogo_actor_spawn(state, "slime", pogo_body_feet(&actor->body), tick);
    pogo_actor_spawn(state, "slime", pogo_body_feet(&actor->body), tick);
    pogo_platformer_strike(state, &blast, tick);
}

static void mark(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    (void)state;
    (void)tick;
    *(uint8_t *)pogo_actor_data(actor) = 0xab;
}

TEST(a_kind_may_spawn_and_strike_as_it_dies_and_a_shot_keeps_its_small_data) {
    static const pogo_actor_kind slime = {.health = 1, .defeat = split};
    static const pogo_actor_kind dart = {.size = {0.5f, 0.5f}, .data_size = 1, .init = mark};
    static const pogo_thing_kind kinds[] = {{.name = "slime", .actor = &slime},
                                            {.name = "shot", .actor = &dart}};
    pogo_platformer_options options = cast_options("shot=true");
    options.kinds = kinds;
    options.kind_count = COUNT_OF(kinds);
    options.max_actors = 100;
    stage play = stage_open_room(ON_FLOOR("slime", 64, ""), &options);
    stage_hold(&play, FIRE, 1);
    assert_int_equal(*(uint8_t *)pogo_actor_data(cast_actor(&play, 1)), 0xab);
    stage_hold(&play, NOTHING, 30);
    assert_true(play.events[POGO_PLATFORMER_DEFEATED] > 2);
    assert_in_range(cast_count(&play), 1, 100);
    stage_close(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fastest_fall_lands_on_a_thin_floor_just_past_the_edge),
        cmocka_unit_test(a_block_that_has_crumbled_at_an_edge_does_not_close_on_him),
        cmocka_unit_test(a_hero_who_has_grown_returns_to_a_low_checkpoint_and_grows_again),
        cmocka_unit_test(a_falling_crate_crushes_an_enemy_but_lies_on_his_head),
        cmocka_unit_test(a_lift_raises_him_with_a_crate_on_his_head),
        cmocka_unit_test(a_hero_setting_of_a_later_room_is_doubted_if_it_differs),
        cmocka_unit_test(a_project_does_not_make_scenery_of_a_kind_of_the_game),
        cmocka_unit_test(a_crate_is_pushed_up_a_slope_and_a_stack_rides_a_lift),
        cmocka_unit_test(a_timed_switch_can_be_shot_again_once_its_door_has_shut),
        cmocka_unit_test(a_timed_switch_does_not_shut_a_door_that_another_holds),
        cmocka_unit_test(a_timed_door_is_not_wound_up_again_by_leaving_its_room),
        cmocka_unit_test(a_label_or_a_name_means_its_own_room_first),
        cmocka_unit_test(a_teleporter_into_a_wall_kills_him_once),
        cmocka_unit_test(blows_that_answer_blows_come_to_an_end),
        cmocka_unit_test(a_kind_may_spawn_and_strike_as_it_dies_and_a_shot_keeps_its_small_data),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
