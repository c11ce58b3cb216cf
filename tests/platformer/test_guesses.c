// What is guessed of a level's ground, start and exit, and how each guess is owned up to.
#include <pogo/check.h>
#include <pogo/load.h>

#include "core/memory.h"
#include "platformer/doubts.h"
#include "support/allocations.h"

#define FULL_ROW "11111111111111111111"
#define ROLE(name) (1U << POGO_ROLE_##name)

// Opens the level again under one reading of a doubt.
static stage reopen(const char *tiles, const layers *map, const pogo_reading *reading) {
    assert_non_null(reading);
    return stage_open_map(tiles, map->text, WITH(.reading = reading));
}

// Checks a cell as it is first read, as the doubt's own reading gives it, and under the other.
static void assert_doubted(const char *tiles, layers map, const char *words, pogo_vec2 cell,
                           uint32_t taken, uint32_t other) {
    stage play = stage_open_map(tiles, map.text, LATEST);
    const pogo_doubt *doubt = doubt_about(&play, words);
    assert_int_equal(stage_terrain(&play, cell.x + 0.5f, cell.y + 0.25f), taken);
    for (int i = doubt->taken ? 0 : 1; i < 2; i++) {
        stage again = reopen(tiles, &map, i == 0 ? doubt->taken : doubt->other);
        for (int32_t k = 0; i == 0 && k < info_of(&again)->doubt_count; k++) {
            assert_string_not_equal(again.info->doubts[k].text, doubt->text);
        }
        assert_int_equal(stage_terrain(&again, cell.x + 0.5f, cell.y + 0.25f),
                         i == 0 ? taken : other);
        stage_close(&again);
    }
    stage_close(&play);
}

TEST(a_plainly_named_level_has_no_doubts_and_the_same_hash_under_either_version) {
    const char *things = OBJECT("name='exit'", 288, 128, 16, 16, "") OBJECT("name='coin'", 99, 99,
                                                                            0, 0, "")
        OBJECT("name='enemy'", 160, 128, 16, 16, "") OBJECT("name='spring'", 60, 144, 0, 0, "")
            OBJECT("name='lift'", 64, 64, 48, 8, PROPERTIES(NUMBER("dx", 5) NUMBER("speed", 3)));
    stage first = stage_open_room(things, NULL);
    stage latest = stage_open_room(things, LATEST);
    assert_int_equal(info_of(&latest)->doubt_count + latest.info->unread_count, 0);
    assert_int_equal(latest.info->level_hash, info_of(&first)->level_hash);
    stage_close(&first);
    stage_close(&latest);
}

TEST(beside_a_collision_layer_a_floor_is_art) {
    const layers map = with_tiles(LAYER("Collisions", SLAB) HERO, "Floor", "........1/" FULL_ROW);
    assert_doubted("", map, "\"Floor\" is taken as art", (pogo_vec2){8, 8}, 0, POGO_SHAPE_SOLID);
}

TEST(a_few_invisible_walls_do_not_make_the_ground_art) {
    const layers map =
        with_tiles(LAYER("Collisions", OBJECT("", 304, 0, 16, 144, "")) HERO, "Ground", FULL_ROW);
    stage play = stage_open_map("", map.text, LATEST);
    doubt_about(&play, "may be only art");
    assert_int_equal(stage_terrain(&play, 5.5f, 9.5f), POGO_SHAPE_SOLID);
    stage_close(&play);
}

TEST(beside_other_ground_a_thin_platform_is_one_way) {
    const layers ground = with_tiles(HERO, "Terrain", FULL_ROW);
    assert_doubted("", with_tiles(ground.text, "Platforms", "....111///"), "\"Platforms\"",
                   (pogo_vec2){5, 6}, POGO_SHAPE_ONE_WAY, POGO_SHAPE_SOLID);
    assert_doubted("", with_tiles(ground.text, "Platforms", "....111/....111//"), "\"Platforms\"",
                   (pogo_vec2){5, 6}, POGO_SHAPE_SOLID, POGO_SHAPE_ONE_WAY);

    stage alone = stage_open_map("", with_tiles(HERO, "Platforms", FULL_ROW).text, LATEST);
    assert_int_equal(info_of(&alone)->doubt_count, 0);
    assert_int_equal(stage_terrain(&alone, 5.5f, 9.5f), POGO_SHAPE_SOLID);
    stage_close(&alone);
}

TEST(where_tiles_say_that_they_collide_the_rest_and_the_backdrop_do_not) {
    const char *tiles = TILE(0, "", PROPERTIES(BOOL("collides", true)));
    assert_doubted(tiles, with_tiles(HERO, "Ground", "......2/" FULL_ROW),
                   "only the tiles that say", (pogo_vec2){6, 8}, 0, POGO_SHAPE_SOLID);
    assert_doubted(tiles,
                   with_tiles(with_tiles(HERO, "Main", FULL_ROW).text, "Background", "......1/"),
                   "\"Background\" are taken as art", (pogo_vec2){6, 8}, 0, POGO_SHAPE_SOLID);
}

TEST(a_second_kind_of_marker_and_an_unknown_class_are_doubts) {
    const layers map = with_tiles(HERO, "Collision", "......2/" FULL_ROW);
    assert_doubted("", map, "\"gid:2\" is taken as solid only", (pogo_vec2){6, 8}, POGO_SHAPE_SOLID,
                   POGO_SHAPE_ONE_WAY);
    assert_doubted(TILE(1, "type='goo'", ""), map, "\"goo\"", (pogo_vec2){6, 8}, POGO_SHAPE_SOLID,
                   POGO_SHAPE_ONE_WAY);
}

TEST(shapes_named_for_what_they_are_made_of_are_solid) {
    const layers map = {LAYER("Ground", SLAB) HERO LAYER("Pipes", OBJECT("", 96, 112, 32, 32, ""))};
    assert_doubted("", map, "\"Pipes\"", (pogo_vec2){6, 8}, POGO_SHAPE_SOLID, 0);
}

TEST(with_no_ground_named_the_layer_that_things_stand_on_is_taken) {
    const layers tufts = with_tiles(HERO, "Layer 1", "....1111111111111111/////");
    const layers map = with_tiles(tufts.text, "Layer 2", "111111111111");
    assert_doubted("", map, "layer \"Layer 2\" is taken as solid", (pogo_vec2){1, 9},
                   POGO_SHAPE_SOLID, 0);

    stage play = stage_open_map("", map.text, LATEST);
    assert_int_equal(info_of(&play)->guessed, ROLE(SOLID));
    stage_close(&play);
    uint32_t missing = 0;
    play = stage_open_map("", map.text, &(pogo_platformer_options){.missing = &missing});
    assert_int_equal(missing, ROLE(SOLID));
    stage_close(&play);
}

TEST(a_layer_with_no_empty_cell_has_its_sky_left_out) {
#define SKY "22222222222222222222/"
    const layers map =
        with_tiles(HERO, "Tile Layer 1", SKY SKY SKY SKY SKY SKY SKY SKY SKY FULL_ROW);
    stage play = stage_open_map("", map.text, LATEST);
    doubt_about(&play, "all but its commonest tile");
    assert_int_equal(stage_terrain(&play, 5.5f, 8.5f), 0);
    assert_int_equal(stage_terrain(&play, 5.5f, 9.5f), POGO_SHAPE_SOLID);
    stage_close(&play);
}

#define LEADS(name, to) PROPERTIES(TEXT(name, to))

TEST(the_likeliest_lead_is_the_exit) {
    const struct {
        const char *objects;
        float x; // of the exit, or 0 for none
    } cases[] = {
        {AT("name='flag'", 160, "") AT("name='flag'", 96, ""), 10},
        {AT("name='Portal'", 96, "") AT("name='flag'", 160, ""), 6},
        {AT("name='Door'", 96, LEADS("NextLevel", "two")) AT("name='Portal'", 160, ""), 6},
        {AT("name='Trigger'", 96, LEADS("to", "two")), 6},
        {AT("name='Boat'", 96, LEADS("file", "maps/two.tmx")), 6},
        {AT("name='Door'", 32, LEADS("level", "one")) AT("name='Door'", 160, LEADS("level", "two")),
         10},
        {AT("name='Checkpoint'", 160, "") AT("name='Checkpoint'", 96, ""), 10},
        {AT("name='Door'", 96, ""), 6},
        {AT("name='Door'", 96, PROPERTIES(BOOL("locked", true))), 0},
        {AT("name='Door back'", 96, LEADS("level", "one")), 0},
        {AT("name='Trigger'", 96, LEADS("target", "Lamp")) AT("name='Lamp'", 160, ""), 0},
        {AT("name='Wizard'", 96, LEADS("level", "9")), 0},
        {AT("name='flag decoration'", 96, ""), 0},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stage play = stage_open_room(cases[i].objects, LATEST);
        const bool has_exit = cases[i].x > 0;
        if (info_of(&play)->exit_count != has_exit ||
            (has_exit && first_of(&play, POGO_ROLE_EXIT)->area.x != cases[i].x)) {
            fail_msg("%s has %d exits", cases[i].objects, play.info->exit_count);
        }
        assert_int_equal(play.info->guessed, has_exit ? ROLE(EXIT) : 0);
        stage_close(&play);
    }
}

TEST(a_named_exit_leaves_a_flag_unread) {
    stage play = stage_open_room(AT("name='flag'", 160, "") AT("name='exit'", 96, ""), LATEST);
    assert_int_equal(info_of(&play)->exit_count, 1);
    assert_string_equal(play.info->unread[0].text, "\"flag\"");
    stage_close(&play);
}

TEST(a_door_that_is_the_exit_still_needs_its_key) {
#define DOOR AT("name='Door'", 160, LEADS("map", "two"))
    assert_int_equal(verdict_of(stage_open_room(DOOR AT("name='key'", 96, ""), LATEST)),
                     POGO_VERDICT_SOLVED);
    assert_int_equal(
        verdict_of(stage_open_room(DOOR OBJECT("name='key'", 96, 0, 16, 16, ""), LATEST)),
        POGO_VERDICT_NO_ROUTE);
}

TEST(a_name_of_two_minds_is_a_doubt) {
    const layers ground = with_tiles(HERO, "Terrain", FULL_ROW);
    const struct {
        const char *name;
        uint32_t taken;
        uint32_t other;
    } cases[] = {
        {"Background collision", 0, POGO_SHAPE_SOLID},
        {"Acid BG", 0, POGO_SHAPE_HAZARD},
        {"Foreground", 0, POGO_SHAPE_SOLID},
        {"Secret wall", POGO_SHAPE_SOLID, 0},
        {"Obstacles", POGO_SHAPE_SOLID, POGO_SHAPE_HAZARD},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_doubted("", with_tiles(ground.text, cases[i].name, "....111///"), cases[i].name,
                       (pogo_vec2){5, 6}, cases[i].taken, cases[i].other);
    }
    const char *shapes = HERO LAYER("Stuff", OBJECT("", 80, 96, 48, 16, ""));
    assert_doubted("", with_tiles(shapes, "Terrain", FULL_ROW), "\"Stuff\"", (pogo_vec2){5, 6}, 0,
                   POGO_SHAPE_SOLID);
}

TEST(a_name_of_one_mind_is_none) {
    static const char *const names[] = {"Background walls", "No collision", "Wall shadows"};
    const layers ground = with_tiles(HERO, "Terrain", FULL_ROW);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        stage play =
            stage_open_map("", with_tiles(ground.text, names[i], "....111///").text, LATEST);
        assert_int_equal(info_of(&play)->doubt_count + play.info->unread_count, 0);
        stage_close(&play);
    }
}

TEST(layers_of_one_name_are_one_ground) {
    const layers first = with_tiles(HERO, "World", FULL_ROW);
    stage play = stage_open_map("", with_tiles(first.text, "World", "....111///").text, LATEST);
    assert_int_equal(info_of(&play)->unread_count, 0);
    assert_null(doubt_about(&play, "\"World\" is taken as solid")->other);
    assert_int_equal(stage_terrain(&play, 5.5f, 6.5f), POGO_SHAPE_SOLID);
    stage_close(&play);
}

TEST(a_layer_that_a_guess_makes_partly_solid_is_not_listed_whole) {
    const char *map = LAYER("Ground", SLAB)
        HERO LAYER("Stuff", AT("name='pipe'", 96, "") OBJECT("", 160, 64, 0, 0, ""));
    stage play = stage_open_map("", map, LATEST);
    assert_int_equal(info_of(&play)->unread_count, 0);
    assert_non_null(doubt_about(&play, "what has no name on layer \"Stuff\"")->other);
    stage_close(&play);
}

TEST(a_vague_word_that_is_false_denies_nothing) {
    stage play = stage_open_room(AT("name='lava'", 96, PROPERTIES(BOOL("poison", false)))
                                     AT("name='enemy'", 160, PROPERTIES(BOOL("fly", false))),
                                 LATEST);
    first_of(&play, POGO_ROLE_ENEMY);
    assert_int_equal(stage_terrain(&play, 6.5f, 8.5f), POGO_SHAPE_HAZARD);
    stage_close(&play);
}

TEST(an_edge_may_be_the_exit) {
    const struct {
        const char *edge;
        pogo_verdict verdict;
    } cases[] = {{"left", POGO_VERDICT_SOLVED},
                 {"Right", POGO_VERDICT_SOLVED},
                 {"top", POGO_VERDICT_NO_ROUTE},
                 {"bottom", POGO_VERDICT_NO_ROUTE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const pogo_platformer_options *options =
            GIVEN(.name = cases[i].edge, .role = POGO_ROLE_EXIT);
        assert_int_equal(verdict_of(stage_open_room("", options)), cases[i].verdict);
    }
    const char *ledge = LAYER("Ground", OBJECT("", 0, 48, 64, 16, ""))
        LAYER("o", OBJECT("name='start'", 16, 48, 0, 0, ""));
    assert_int_equal(
        verdict_of(stage_open_map("", ledge, GIVEN(.name = "top", .role = POGO_ROLE_EXIT))),
        POGO_VERDICT_SOLVED);
    assert_int_equal(
        verdict_of(stage_open_map("", ledge, GIVEN(.name = "bottom", .role = POGO_ROLE_EXIT))),
        POGO_VERDICT_SOLVED);

    stage play =
        stage_open_room(AT("name='right'", 96, ""), GIVEN(.name = "right", .role = POGO_ROLE_EXIT));
    assert_int_equal(info_of(&play)->exit_count, 1);
    assert_true(first_of(&play, POGO_ROLE_EXIT)->area.x == 6);
    stage_close(&play);
}

TEST(an_exit_just_past_a_side_can_be_walked_into) {
    assert_int_equal(verdict_of(stage_open_room(AT("name='exit'", 320, ""), LATEST)),
                     POGO_VERDICT_SOLVED);
}

TEST(an_optional_exit_that_a_level_lacks_leaves_its_own) {
    const pogo_platformer_options *options =
        GIVEN(.name = "Boat", .role = POGO_ROLE_EXIT, .is_optional = true);
    stage play = stage_open_room(AT("name='exit'", 96, ""), options);
    assert_true(first_of(&play, POGO_ROLE_EXIT)->area.x == 6);
    stage_close(&play);
    play = stage_open_room(AT("name='exit'", 96, "") AT("name='Boat'", 160, ""), options);
    assert_true(first_of(&play, POGO_ROLE_EXIT)->area.x == 10);
    stage_close(&play);
}

TEST(a_start_is_guessed_from_a_lead_or_else_far_from_the_exit) {
#define ROOM(objects) LAYER("Ground", SLAB) LAYER("o", objects)
#define POTION AT("name='red potion' type='spawn'", 240, "")
    const struct {
        const char *layers;
        float x;
    } cases[] = {
        {ROOM(POTION AT("name='main' type='door'", 96, "")), 6.5f},
        {ROOM(POTION), 1.5f},
        {ROOM(AT("name='Ivy spawn'", 96, "")), 6.5f},
        {ROOM(AT("name='exit'", 16, "")), 18.5f},
        {ROOM(AT("name='spikes'", 16, "")), 2.5f},
        {PROPERTIES(NUMBER("StartX", 7) NUMBER("StartY", 8)) ROOM(""), 7.5f},
        {PROPERTIES(NUMBER("spawn_x", 128) NUMBER("spawn_y", 128)) ROOM(""), 8.5f},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stage play = stage_open_map("", cases[i].layers, LATEST);
        const pogo_reading *taken = doubt_about(&play, "nothing is named as the start")->taken;
        stage settled = stage_open_map("", cases[i].layers, WITH(.reading = taken));
        if (play.info->start.x != cases[i].x || info_of(&settled)->start.x != cases[i].x) {
            fail_msg("%s starts at %g", cases[i].layers, (double)play.info->start.x);
        }
        assert_int_equal(play.info->guessed & ~settled.info->guessed, ROLE(START));
        stage_close(&settled);
        stage_close(&play);
    }
}

TEST(a_guessed_start_is_not_put_beyond_a_wall_to_suit_the_exit) {
    const char *split = LAYER("Ground", SLAB OBJECT("", 240, 0, 16, 144, ""))
        LAYER("o", AT("name='exit'", 288, ""));
    assert_int_equal(verdict_of(stage_open_map("", split, LATEST)), POGO_VERDICT_NO_ROUTE);
}

TEST(a_text_level_with_no_start_is_refused) {
    stage play = stage_open("..E\n###\n", LATEST);
    assert_contains(play.error.message, "cannot tell where the hero starts");
    stage_close(&play);
}

TEST(a_ladder_under_a_floor_is_a_doubt_that_hatches_settle) {
    const layers map = {LAYER("Ground", SLAB OBJECT("", 0, 64, 320, 16, "")) LAYER(
        "o", OBJECT("name='start'", 32, 64, 0, 0, "") OBJECT("name='ladder'", 96, 80, 16, 64, "")
                 AT("name='exit'", 32, ""))};
    stage play = stage_open_map("", map.text, LATEST);
    stage open = reopen("", &map, doubt_about(&play, "the floor at 6,4 stops a ladder")->other);
    assert_int_equal(info_of(&open)->doubt_count, 0);
    assert_int_equal(verdict_of(open), POGO_VERDICT_SOLVED);
    assert_int_equal(verdict_of(play), POGO_VERDICT_NO_ROUTE);
}

TEST(doubts_past_the_limit_are_said_to_be_there) {
    char objects[LAYERS_SIZE] = "";
    for (int i = 0; i < 30; i++) {
        const size_t used = strlen(objects);
        snprintf(objects + used, sizeof objects - used, "<object name='fire %d' x='99' y='9'/>", i);
    }
    stage play = stage_open_room(objects, LATEST);
    doubt_about(&play, "there are more doubts");
    stage_close(&play);
}

static bool make_rules(void *level, pogo_error *error) {
    pogo_platformer *rules = pogo_platformer_create(level, LATEST, error);
    pogo_platformer_free(rules);
    return rules != NULL;
}

TEST(any_allocation_of_a_guess_may_fail) {
    const layers map = with_tiles(
        LAYER("o", AT("name='flag'", 288, "") AT("name='bush'", 64, "") AT("name='ladder'", 96, "")
                       AT("name='lift'", 160, PROPERTIES(NUMBER("speed", 90)))),
        "Tile Layer 1", FULL_ROW);
    stage play = stage_open_map("", map.text, LATEST);
    assert_int_equal(info_of(&play)->guessed, ROLE(SOLID) | ROLE(START) | ROLE(EXIT));
    fail_each_allocation(make_rules, play.level);
    stage_close(&play);
}

TEST(a_polygon_round_the_whole_level_is_its_outline) {
    const char *cave = LAYER(
        "Collision", "<object x='8' y='8'><polygon points='0,0 300,0 300,136 0,136'/></object>")
        LAYER("o", AT("name='start'", 32, "") AT("name='exit'", 272, ""));
    stage play = stage_open_map("", cave, LATEST);
    doubt_about(&play, "only its outline");
    assert_int_equal(verdict_of(play), POGO_VERDICT_SOLVED);
}

TEST(a_teleporter_to_another_map_is_the_exit_unless_it_is_the_way_in) {
    stage play = stage_open_room(AT("name='warp'", 32, LEADS("map", "one"))
                                     AT("name='warp'", 160, LEADS("map", "two")),
                                 LATEST);
    assert_int_equal(info_of(&play)->exit_count, 1);
    assert_true(first_of(&play, POGO_ROLE_EXIT)->area.x == 10);
    stage_close(&play);
}

#define ROOM_OF(name, tiles)                                                                       \
    "<layer name='" name "' width='4' height='2'><data encoding='csv'>" tiles "</data></layer>"
#define MAP_OF(layers)                                                                             \
    "<map version='1.10' orientation='orthogonal' width='4' height='2' tilewidth='16' "            \
    "tileheight='16'>"                                                                             \
    "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='16' columns='16'>"   \
    "<image source='t.png' width='256' height='16'/></tileset>" layers "</map>"

TEST(the_rooms_of_a_world_abide_by_one_guess_at_the_ground_and_one_has_the_start) {
    static const char world[] =
        "{\"type\": \"world\", \"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0},"
        "{\"fileName\": \"b.tmx\", \"x\": 64, \"y\": 0}]}";
    static const char a[] =
        MAP_OF(ROOM_OF("One", "0,0,0,0,1,1,1,1") ROOM_OF("Two", "0,0,0,1,0,0,0,0"));
    static const char b[] =
        MAP_OF(ROOM_OF("One", "0,0,0,0,0,0,0,1") ROOM_OF("Two", "0,0,0,0,1,1,1,0"));
    const pogo_embedded_file list[] = {{"w.world", world, sizeof world - 1},
                                       {"a.tmx", a, sizeof a - 1},
                                       {"b.tmx", b, sizeof b - 1}};
    const pogo_files files = {.embedded = list, .embedded_count = COUNT_OF(list)};
    stage play = {0};
    play.level = pogo_level_load(&files, "w.world", NULL, &play.error);
    assert_non_null(play.level);
    play.rules = pogo_platformer_create(play.level, WITH(.is_world = true), &play.error);
    play.info = play.rules ? pogo_platformer_describe(play.rules) : NULL;
    assert_int_equal(info_of(&play)->guessed, ROLE(SOLID) | ROLE(START));
    const pogo_platformer_info *second =
        pogo_platformer_describe(pogo_platformer_room(play.rules, 1));
    assert_int_equal(second->finding_count, 1);
    assert_string_equal(second->findings[0].name, "One");
    stage_close(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_plainly_named_level_has_no_doubts_and_the_same_hash_under_either_version),
        cmocka_unit_test(beside_a_collision_layer_a_floor_is_art),
        cmocka_unit_test(a_few_invisible_walls_do_not_make_the_ground_art),
        cmocka_unit_test(beside_other_ground_a_thin_platform_is_one_way),
        cmocka_unit_test(where_tiles_say_that_they_collide_the_rest_and_the_backdrop_do_not),
        cmocka_unit_test(a_second_kind_of_marker_and_an_unknown_class_are_doubts),
        cmocka_unit_test(shapes_named_for_what_they_are_made_of_are_solid),
        cmocka_unit_test(with_no_ground_named_the_layer_that_things_stand_on_is_taken),
        cmocka_unit_test(a_layer_with_no_empty_cell_has_its_sky_left_out),
        cmocka_unit_test(the_likeliest_lead_is_the_exit),
        cmocka_unit_test(a_named_exit_leaves_a_flag_unread),
        cmocka_unit_test(a_door_that_is_the_exit_still_needs_its_key),
        cmocka_unit_test(a_name_of_two_minds_is_a_doubt),
        cmocka_unit_test(a_name_of_one_mind_is_none),
        cmocka_unit_test(layers_of_one_name_are_one_ground),
        cmocka_unit_test(a_layer_that_a_guess_makes_partly_solid_is_not_listed_whole),
        cmocka_unit_test(a_vague_word_that_is_false_denies_nothing),
        cmocka_unit_test(an_edge_may_be_the_exit),
        cmocka_unit_test(an_exit_just_past_a_side_can_be_walked_into),
        cmocka_unit_test(an_optional_exit_that_a_level_lacks_leaves_its_own),
        cmocka_unit_test(a_start_is_guessed_from_a_lead_or_else_far_from_the_exit),
        cmocka_unit_test(a_guessed_start_is_not_put_beyond_a_wall_to_suit_the_exit),
        cmocka_unit_test(a_text_level_with_no_start_is_refused),
        cmocka_unit_test(a_ladder_under_a_floor_is_a_doubt_that_hatches_settle),
        cmocka_unit_test(doubts_past_the_limit_are_said_to_be_there),
        cmocka_unit_test(any_allocation_of_a_guess_may_fail),
        cmocka_unit_test(a_polygon_round_the_whole_level_is_its_outline),
        cmocka_unit_test(a_teleporter_to_another_map_is_the_exit_unless_it_is_the_way_in),
        cmocka_unit_test(
            the_rooms_of_a_world_abide_by_one_guess_at_the_ground_and_one_has_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
