#include <stdio.h>

#include "meaning/terms.h"
#include "support/allocations.h"
#include "support/stage.h"
#include "support/test.h"

#define TILE(id, attributes, inside) "<tile id='" #id "' " attributes ">" inside "</tile>"
#define SHAPE(object) "<objectgroup>" object "</objectgroup>"
#define START "<objectgroup name='o'>" OBJECT("name='start'", 300, 16, 0, 0, "") "</objectgroup>"
#define FLOOR "<objectgroup name='Ground'>" OBJECT("", 0, 144, 320, 16, "") "</objectgroup>"

// A layer whose first cells are `gids`, on a map with a floor and a start of its own.
static stage open_row(const char *tiles, const char *name, const char *gids,
                      const pogo_platformer_options *options) {
    char layers[2048];
    int used = snprintf(layers, sizeof layers, "%s<layer name='%s' width='20' height='10'>%s%s",
                        FLOOR START, name, "<data encoding='csv'>", gids);
    size_t count = 1;
    for (const char *c = gids; *c; c++) {
        count += *c == ',';
    }
    for (; count < 200; count++) {
        used += snprintf(layers + used, sizeof layers - (size_t)used, ",0");
    }
    snprintf(layers + used, sizeof layers - (size_t)used, "</data></layer>");
    return stage_open_map(tiles, layers, options);
}

// One letter a cell: solid, one-way, ladder, hazard or nothing.
static void assert_row(stage play, const char *wanted) {
    char found[21] = "";
    for (size_t x = 0; x < strlen(wanted); x++) {
        const uint32_t flags = stage_terrain(&play, (float)x + 0.5f, 0.75f);
        found[x] = ".#-?H???^"[flags];
    }
    assert_string_equal(found, wanted);
    stage_close(&play);
}

TEST(names_are_matched_by_word_in_any_case) {
    const struct {
        const char *name;
        int role; // -1 for none
    } cases[] = {
        {"Spawn Point", POGO_ROLE_START},
        {"isSpike", POGO_ROLE_HAZARD},
        {"COLLISIONS", POGO_ROLE_SOLID},
        {"Platforms2", POGO_ROLE_SOLID},
        {"OneWayPlatforms", POGO_ROLE_ONE_WAY},
        {"one-way", POGO_ROLE_ONE_WAY},
        {"Moving Platforms", POGO_ROLE_PLATFORM},
        {"Enemies", POGO_ROLE_ENEMY},
        {"NPCEnemySpawn", POGO_ROLE_ENEMY},
        {"Player Death Zones", POGO_ROLE_HAZARD},
        {"exit_door", POGO_ROLE_EXIT},
        {"door key", POGO_ROLE_KEY},
        {"KeyDoor", POGO_ROLE_DOOR},
        {"Background", POGO_ROLE_SCENERY},
        {"BackGround", POGO_ROLE_SCENERY},
        {"Wall_shadows", POGO_ROLE_SCENERY},
        {"地面ground", POGO_ROLE_SOLID},
        {"End", POGO_ROLE_EXIT},
        {"Obstacles", POGO_ROLE_SOLID},
        {"jumpthru", POGO_ROLE_ONE_WAY},
        {"rope end", -1},
        {"monkey", -1},
        {"Wallpaper", -1},
        {"", -1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pogo__words words = pogo__words_of(cases[i].name);
        const pogo__term *term =
            pogo__terms_take(pogo__conventions_row(POGO_CONVENTIONS_1), &words);
        if ((term ? (int)term->role : -1) != cases[i].role) {
            fail_msg("\"%s\" was read as %s", cases[i].name, term ? term->phrases : "nothing");
        }
    }
}

static const char assorted[] = TILE(1, "", PROPERTIES(BOOL("collides", false)))           // gid 2
    TILE(2, "", PROPERTIES(BOOL("collides", true) BOOL("isSpike", true)))                 // 3
    TILE(3, "type='Ladder'", PROPERTIES(BOOL("solid", true)))                             // 4
    TILE(4, "", PROPERTIES(BOOL("collides", true) BOOL("isSpike", false)))                // 5
    TILE(5, "", SHAPE(OBJECT("", 0, 8, 16, 8, "")))                                       // 6
    TILE(6, "", PROPERTIES(TEXT("one_way", "true")))                                      // 7
    TILE(7, "", PROPERTIES(BOOL("collides", false)) SHAPE(OBJECT("", 0, 0, 16, 16, ""))); // 8

TEST(a_tile_beats_its_layer_and_a_shape_counts_only_when_nothing_names_it) {
    const char *row = "1,2,3,4,5,6,7,8";
    assert_row(open_row(assorted, "Ground", row, NULL), "#.^H##-.");
    assert_row(open_row(assorted, "Tile Layer 1", row, NULL), "..^H##-.");
    assert_row(open_row(assorted, "Background", row, NULL), "..^H#.-.");
    assert_row(open_row(assorted, "Ladders", row, NULL), "HH^HHH-H");
    assert_row(open_row(assorted, "Above Player", row, NULL), "..^H##-.");
}

TEST(coins_beat_solid) {
    stage play = open_row(assorted, "Coins", "1,5,6", NULL);
    assert_int_equal(play.info->coin_count, 3);
    assert_row(play, "...");
}

TEST(an_override_gives_a_name_its_meaning) {
    pogo_role_override override = {.name = "stuff", .role = POGO_ROLE_SOLID};
    const pogo_platformer_options options = {.overrides = &override, .override_count = 1};
    assert_row(open_row(assorted, "Stuff", "1,2,3", &options), "#.^");
    override = (pogo_role_override){.name = "Platforms", .role = POGO_ROLE_ONE_WAY};
    assert_row(open_row(assorted, "Platforms", "1,2,5", &options), "-.-");
    override = (pogo_role_override){.name = "Platforms", .role = POGO_ROLE_SCENERY};
    assert_row(open_row(assorted, "Platforms", "1,3,5", &options), "...");
}

TEST(shapes_follow_their_tile_when_it_is_flipped) {
    const char *ramp =
        TILE(0, "", SHAPE(OBJECT("", 0, 16, 0, 0, "<polygon points='0,0 15.8,-16 16,0'/>")));
    // As drawn, then mirrored, then upside down.
    stage play = open_row(ramp, "Ground", "1,2147483649,1073741825", NULL);
    assert_true(stage_terrain(&play, 0.8f, 0.4f) && !stage_terrain(&play, 0.2f, 0.6f));
    assert_true(stage_terrain(&play, 1.2f, 0.4f) && !stage_terrain(&play, 1.8f, 0.6f));
    assert_true(stage_terrain(&play, 2.8f, 0.6f) && !stage_terrain(&play, 2.2f, 0.4f));
    stage_close(&play);
}

TEST(concave_and_rotated_objects_are_followed_exactly) {
    stage play = stage_open_room(
        OBJECT("type='wall'", 64, 16, 0, 0, "<polygon points='0,0 48,0 16,24 48,48 0,48'/>")
            OBJECT("type='wall' rotation='45'", 192, 16, 80, 8, ""),
        NULL);
    assert_true(stage_terrain(&play, 4.5f, 2.5f) && stage_terrain(&play, 6, 1.2f));
    assert_true(stage_terrain(&play, 6, 3.8f) && !stage_terrain(&play, 6, 2.5f));
    for (int i = 1; i <= 6; i++) {
        const float along = (float)i / 2;
        assert_true(stage_terrain(&play, 12 + along, 1.3f + along));
        assert_false(stage_terrain(&play, 12 + along, 0.9f + along));
        assert_false(stage_terrain(&play, 12 + along, 1.9f + along));
    }
    stage_close(&play);
}

TEST(spikes_fill_the_half_of_their_cell_by_the_wall) {
    stage play = stage_open("#####\n.^...\nS...^#\n..^..\n#####\n", NULL);
    assert_true(stage_terrain(&play, 1.5f, 1.25f) && !stage_terrain(&play, 1.5f, 1.75f));
    assert_true(stage_terrain(&play, 4.75f, 2.5f) && !stage_terrain(&play, 4.25f, 2.5f));
    assert_true(stage_terrain(&play, 2.5f, 3.75f) && !stage_terrain(&play, 2.5f, 3.25f));
    stage_close(&play);
}

TEST(what_cannot_be_told_is_an_error_that_lists_the_names) {
    stage play = stage_open_map(
        "", "<objectgroup name='Stuff'>" OBJECT("name='Bob'", 0, 0, 9, 9, "") "</objectgroup>",
        NULL);
    assert_null(play.rules);
    assert_contains(play.error.message, "cannot tell what is solid");
    assert_contains(play.error.message, "cannot tell where the hero starts");
    assert_contains(play.error.message, "\"Stuff\", \"Bob\"");
    stage_close(&play);

    const pogo_role_override misspelt = {.name = "Flor", .role = POGO_ROLE_SOLID};
    play = stage_open_room("",
                           &(pogo_platformer_options){.overrides = &misspelt, .override_count = 1});
    assert_contains(play.error.message, "nothing in it is called \"Flor\"");
    assert_contains(play.error.message, "\"Floor\"");
    stage_close(&play);
}

TEST(a_start_or_exit_given_as_a_cell_replaces_the_levels_own) {
    pogo_role_override cells[] = {{.name = "3,0", .role = POGO_ROLE_START},
                                  {.name = "1, 0", .role = POGO_ROLE_EXIT}};
    const pogo_platformer_options options = {.overrides = cells, .override_count = 2};
    stage play = stage_open("S....E\n######\n", &options);
    assert_true(pogo_vec2_equal(stage_feet(&play), (pogo_vec2){3.5f, 1}));
    assert_int_equal(play.info->exit_count, 1);
    assert_near(play.info->things[0].area.x, 1, 0);
    stage_close(&play);

    cells[0].name = "6,0";
    play = stage_open("S....E\n######\n", &options);
    assert_contains(play.error.message, "is outside it: its tiles run from 0,0 to 5,1");
    stage_close(&play);
}

#define GROUP(name, objects) "<objectgroup name='" name "'>" objects "</objectgroup>"
#define POINT(attributes, x) OBJECT(attributes, x, 144, 0, 0, "<point/>")

TEST(of_several_starts_the_likeliest_counts) {
    const char *const maps[] = {
        FLOOR GROUP("Spawns", POINT("name='goblin'", 16) POINT("name='spawn'", 80)),
        FLOOR GROUP("o", POINT("name='bat_spawn'", 16) POINT("name='Spawn Point 1'", 80)),
        FLOOR GROUP("o", POINT("name='start'", 16) POINT("name='PlayerSpawn'", 80)),
        FLOOR GROUP("o",
                    POINT("type='Spawn' name='bat'", 16) POINT("type='Spawn' name='hero'", 80)),
        FLOOR GROUP("Enemies", POINT("name='spawn'", 16)) GROUP("o", POINT("name='spawn'", 80)),
        FLOOR GROUP("o", POINT("name='start'", 80) POINT("name='start'", 16)),
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        stage play = stage_open_map("", maps[i], NULL);
        assert_near(play.info->start.x, 5, 0);
        stage_close(&play);
    }
}

TEST(a_replaced_start_is_still_the_heros_picture) {
    const pogo_role_override cell = {.name = "3,0", .role = POGO_ROLE_START};
    stage play = stage_open_map(
        "", FLOOR START, &(pogo_platformer_options){.overrides = &cell, .override_count = 1});
    assert_near(play.info->start.x, 3.5, 0);
    assert_string_equal(play.info->start_object->name, "start");
    stage_close(&play);
}

TEST(a_door_called_exit_is_the_exit) {
    stage play = stage_open_room(POINT("type='Door' name='Exit'", 80), NULL);
    assert_int_equal(play.info->exit_count, 1);
    stage_close(&play);
}

TEST(a_hazard_placed_as_a_point_fills_its_cell_but_a_stray_click_is_nothing) {
    stage play = stage_open_map(
        "", FLOOR START GROUP("Lava", POINT("name='spike'", 88) POINT("", 120)), NULL);
    assert_int_equal(stage_terrain(&play, 5.5f, 8.75f), POGO_SHAPE_HAZARD);
    assert_int_equal(stage_terrain(&play, 7.5f, 8.75f), 0);
    stage_close(&play);
}

TEST(a_target_that_is_no_object_is_not_a_route) {
    stage play = stage_open_room(
        OBJECT("type='wall'", 80, 128, 16, 16, PROPERTIES(TEXT("target", "level2"))), NULL);
    assert_non_null(play.rules);
    assert_int_equal(stage_terrain(&play, 5.5f, 8.5f), POGO_SHAPE_SOLID);
    stage_close(&play);
}

TEST(a_start_deep_in_a_wall_is_refused) {
    stage play = stage_open_room(OBJECT("type='wall'", 0, 0, 320, 160, ""), NULL);
    assert_contains(play.error.message, "inside a wall");
    stage_close(&play);
}

static stage open_for_hero(const char *content, float width, float height) {
    pogo_controller_settings settings = pogo_controller_defaults();
    settings.width = width;
    settings.height = height;
    return stage_open(content, &(pogo_platformer_options){.settings = &settings});
}

// A corridor from y = 2 to y = 3, under a roof with open sky above, and shut at x = 1.
#define CORRIDOR(floor_depth, x, y, size)                                                          \
    "<map tilewidth='16' tileheight='16' width='20' height='10'><objectgroup>"                     \
    "<object type='wall' x='0' y='16' width='320' height='16'/>"                                   \
    "<object type='wall' x='0' y='32' width='16' height='16'/>"                                    \
    "<object type='wall' x='0' y='48' width='320' height='" #floor_depth "'/>"                     \
    "<object type='start' x='" #x "' y='" #y "' width='" #size "' height='" #size "'/>"            \
    "</objectgroup></map>"

TEST(a_hero_too_big_for_his_start_is_not_moved_through_a_solid) {
    static const struct {
        const char *content;
        float width, height;
    } cases[] = {
        {"....E\n#####\nS....\n#####\n#####\n", 0.75f, 1.5f},
        {"#####\n#.S.#\n#---#\n#.E.#\n#####\n", 0.75f, 2},
        {"###...\n###...\n###...\n#S#...\n######\n######\n", 2, 0.875f},
        {CORRIDOR(64, 80, 50, 0), 0.75f, 1.5f},
        {CORRIDOR(64, 80, 62, 0), 0.75f, 2},
        {CORRIDOR(64, 16, 48, 0), 0.75f, 1.5f},
        {CORRIDOR(2, 80, 48, 0), 0.75f, 1.125f},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stage play = open_for_hero(cases[i].content, cases[i].width, cases[i].height);
        assert_contains(play.error.message, "the hero does not fit at the start");
        stage_close(&play);
    }
}

TEST(a_start_sunk_into_the_ground_or_a_wall_is_freed) {
    static const char *const contents[] = {
        CORRIDOR(64, 80, 51, 0), CORRIDOR(64, 80, 60, 0), CORRIDOR(2, 80, 52, 0),
        CORRIDOR(64, 16, 48, 0), CORRIDOR(64, 6, 35, 16), CORRIDOR(64, 80, 2, 48),
    };
    for (size_t i = 0; i < COUNT_OF(contents); i++) {
        stage play = stage_open(contents[i], NULL);
        assert_non_null(play.rules);
        assert_near(play.info->start.y, 3, 0);
        stage_close(&play);
    }
}

TEST(a_tall_hero_steps_out_from_under_a_ledge) {
    stage play = open_for_hero("#...\nS...\n####\n", 0.75f, 1.5f);
    assert_non_null(play.rules);
    assert_near(play.info->start.x, 1.375, 0);
    stage_close(&play);
}

TEST(it_says_what_it_took_for_what) {
    stage play = open_row(assorted, "Platforms", "1,1,3", NULL);
    char found[256] = "";
    for (int32_t i = 0; i < play.info->finding_count; i++) {
        const pogo_role_finding *finding = &play.info->findings[i];
        snprintf(found + strlen(found), sizeof found - strlen(found), "%s:%s %s x%d;",
                 pogo_role_name(finding->role), finding->source, finding->name, finding->count);
    }
    assert_string_equal(found, "solid:layer Ground x1;solid:layer Platforms x2;"
                               "hazard:tile property isSpike x1;start:object start x1;");
    stage_close(&play);
}

TEST(terrain_is_bare_only_where_the_level_has_no_picture_for_it) {
    stage play = stage_open(
        "<map orientation='orthogonal' width='2' height='2' tilewidth='8' tileheight='8'>"
        "<tileset firstgid='1' tilewidth='8' tileheight='8' tilecount='2' columns='0'>"
        "<tile id='0'/><tile id='1'><image source='t.png' width='8' height='8'/></tile></tileset>"
        "<layer name='Ground' width='2' height='2'><data encoding='csv'>0,0,1,2</data></layer>"
        "<objectgroup>" OBJECT("name='start'", 0, 0, 8, 8, "") "</objectgroup></map>",
        NULL);
    const pogo_world world = {.grid = play.info->grid};
    for (int32_t x = 0; x < 2; x++) {
        const pogo_box cell = pogo_box_from_rect((pogo_rect){(float)x, 1, 1, 1});
        assert_int_equal(pogo_world_touch(&world, cell, POGO_TERRAIN_BARE) != 0, x == 0);
    }
    stage_close(&play);
}

TEST(the_level_hash_follows_play_and_not_art) {
    stage plays[] = {open_row("", "Ground", "1,1", NULL), open_row("", "Terrain", "2,3", NULL),
                     open_row("", "Ground", "1,0,1", NULL)};
    assert_true(plays[0].info->level_hash == plays[1].info->level_hash);
    assert_true(plays[0].info->level_hash != plays[2].info->level_hash);
    for (size_t i = 0; i < COUNT_OF(plays); i++) {
        stage_close(&plays[i]);
    }
}

TEST(a_level_may_carry_its_own_settings) {
    stage play = stage_open_map(
        "", PROPERTIES(BOOL("hero_dash", true) NUMBER("hero_run_speed", 5)) FLOOR START, NULL);
    pogo_controller_settings settings = pogo_controller_defaults();
    assert_true(pogo_platformer_read_settings(play.level, &settings, NULL));
    assert_true(settings.dash && settings.run_speed == 5);
    stage_close(&play);

    play = stage_open_map("", PROPERTIES(NUMBER("hero_run_sped", 9)) FLOOR START, NULL);
    assert_false(pogo_platformer_read_settings(play.level, &settings, &play.error));
    assert_contains(play.error.message, "hero_run_sped");
    stage_close(&play);
}

static bool create_rules(void *level, pogo_error *error) {
    pogo_platformer *rules = pogo_platformer_create(level, NULL, error);
    const bool was_made = rules != NULL;
    pogo_platformer_free(rules);
    return was_made;
}

TEST(any_allocation_may_fail) {
    stage play = stage_open_room(OBJECT("type='enemy'", 160, 128, 16, 16, "")
                                     OBJECT("type='door'", 200, 112, 16, 32, "")
                                         OBJECT("type='key'", 60, 112, 16, 16, ""),
                                 NULL);
    fail_each_allocation(create_rules, play.level);
    stage_close(&play);
}

TEST(spikes_in_the_lowest_row_point_up_from_the_second_conventions_on) {
    for (pogo_conventions version = 0; version <= POGO_CONVENTIONS_2; version++) {
        stage play =
            stage_open("S....E\n##^^##\n", &(pogo_platformer_options){.conventions = version});
        const bool points_up = version == POGO_CONVENTIONS_2;
        assert_int_equal(stage_terrain(&play, 2.75f, 1.75f) != 0, points_up);
        assert_int_equal(stage_terrain(&play, 3.75f, 1.25f) != 0, !points_up);
        stage_close(&play);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_matched_by_word_in_any_case),
        cmocka_unit_test(a_tile_beats_its_layer_and_a_shape_counts_only_when_nothing_names_it),
        cmocka_unit_test(coins_beat_solid),
        cmocka_unit_test(an_override_gives_a_name_its_meaning),
        cmocka_unit_test(shapes_follow_their_tile_when_it_is_flipped),
        cmocka_unit_test(concave_and_rotated_objects_are_followed_exactly),
        cmocka_unit_test(spikes_fill_the_half_of_their_cell_by_the_wall),
        cmocka_unit_test(what_cannot_be_told_is_an_error_that_lists_the_names),
        cmocka_unit_test(a_start_or_exit_given_as_a_cell_replaces_the_levels_own),
        cmocka_unit_test(of_several_starts_the_likeliest_counts),
        cmocka_unit_test(a_replaced_start_is_still_the_heros_picture),
        cmocka_unit_test(a_door_called_exit_is_the_exit),
        cmocka_unit_test(a_hazard_placed_as_a_point_fills_its_cell_but_a_stray_click_is_nothing),
        cmocka_unit_test(a_target_that_is_no_object_is_not_a_route),
        cmocka_unit_test(a_start_deep_in_a_wall_is_refused),
        cmocka_unit_test(a_hero_too_big_for_his_start_is_not_moved_through_a_solid),
        cmocka_unit_test(a_start_sunk_into_the_ground_or_a_wall_is_freed),
        cmocka_unit_test(a_tall_hero_steps_out_from_under_a_ledge),
        cmocka_unit_test(it_says_what_it_took_for_what),
        cmocka_unit_test(terrain_is_bare_only_where_the_level_has_no_picture_for_it),
        cmocka_unit_test(the_level_hash_follows_play_and_not_art),
        cmocka_unit_test(a_level_may_carry_its_own_settings),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(spikes_in_the_lowest_row_point_up_from_the_second_conventions_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
