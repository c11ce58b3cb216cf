// LDtk projects as people really have them, and broken ones. Apostrophes here stand for quotes.
#include <pogo/load.h>

#include <stdio.h>

#include "support/allocations.h"
#include "support/process.h"
#include "support/sprite.h"
#include "support/test.h"

#define TILESET(path)                                                                              \
    "{'uid': 1, 'identifier': 'T', 'relPath': '" path                                              \
    "', 'pxWid': 4, 'pxHei': 2, 'tileGridSize': 2}"
#define PROJECT(tileset, level)                                                                    \
    "{'jsonVersion': '1.5.3', 'defs': {'tilesets': [" tileset "], 'layers': [{'uid': 2}], "        \
    "'entities': [{'uid': 3}]}, 'levels': [" level "]}"
#define LEVEL(layers) "{'pxWid': 8, 'pxHei': 8, 'layerInstances': [" layers "]}"
#define WITH_LAYER(fields)                                                                         \
    PROJECT(TILESET("t.png"),                                                                      \
            LEVEL("{'__identifier': 'L', 'layerDefUid': 2, '__gridSize': 2, " fields "}"))
#define EXTERNAL PROJECT("", "\n{'externalRelPath': 'one\\\\a.ldtkl'}")

static void write_json(const char *name, const char *text) {
    char json[TEST_OUTPUT_SIZE];
    snprintf(json, sizeof json, "%s", text);
    for (char *quote = strchr(json, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    scratch_text(name, json);
}

static void copy_in(const char *source, const char *name) {
    pogo_bytes bytes = pogo_bytes_load(&(pogo_files){.folder = TEST_SOURCE_DIR}, source, NULL);
    scratch_file(name, bytes.data, bytes.size);
    pogo_bytes_free(&bytes);
}

static pogo_level *load(const char *text, pogo_error *error) {
    write_json("maps/p.ldtk", text);
    return pogo_level_load(NULL, scratch_path("maps/p.ldtk").text, NULL, error);
}

static uint32_t first_tile_corner(const char *text) {
    pogo_error error;
    pogo_level *level = load(text, &error);
    pogo_level_art *art = level ? pogo_level_art_load(NULL, level, &error) : NULL;
    if (!art) {
        fail_msg("%s", error.message);
    }
    const uint32_t pixel =
        sprite_pixel(pogo_level_art_sprite(art, pogo_level_tile(level, 0), 0), 0, 0);
    pogo_level_art_free(art);
    pogo_level_free(level);
    return pixel;
}

static void assert_refused(const char *text, pogo_error_code code, const char *message) {
    pogo_error error;
    assert_null(load(text, &error));
    assert_contains(error.message, message);
    assert_int_equal(error.code, code);
}

TEST(fault_12_a_tileset_path_is_from_the_project_with_either_separator) {
    copy_in("tests/ldtk/data/art/sky.png", "图 片/tileset.png");
    assert_int_equal(first_tile_corner(PROJECT(TILESET("..\\\\图 片\\\\tileset.png"), LEVEL(""))),
                     0x141e46ff);
    assert_int_equal(first_tile_corner(PROJECT(TILESET("../图 片/tileset.png"), LEVEL(""))),
                     0x141e46ff);
}

TEST(a_tileset_may_be_an_aseprite_file) {
    copy_in("tests/aseprite/data/everything.aseprite", "maps/t.aseprite");
    assert_int_equal(first_tile_corner(PROJECT(TILESET("t.aseprite"), LEVEL(""))), RED);
}

TEST(fault_13_a_byte_order_mark_is_skipped_in_projects_and_levels) {
    write_json("maps/one/a.ldtkl", "\xEF\xBB\xBF" LEVEL("") "\r\n");
    pogo_level *level = load("\xEF\xBB\xBF" EXTERNAL "\r\n", NULL);
    assert_non_null(level);
    assert_near(pogo_level_describe(level)->bounds.width, 8, 0);
    pogo_level_free(level);
}

TEST(a_missing_image_says_who_named_it_and_where_it_was_sought) {
    pogo_error error;
    pogo_level *level = load(PROJECT("\n" TILESET("gone.png"), LEVEL("")), NULL);
    assert_null(pogo_level_art_load(NULL, level, &error));
    assert_contains(error.message, "p.ldtk:2 (tileset \"T\")");
    assert_contains(error.message, "maps/gone.png");
    pogo_level_free(level);
}

TEST(a_fault_in_an_external_level_names_that_file) {
    assert_refused(PROJECT("", "\n{'externalRelPath': 'gone.ldtkl'}"), POGO_ERROR_NOT_FOUND,
                   "p.ldtk:2: ");
    write_json("maps/one/a.ldtkl", "{'pxWid': 8,\n\n'pxHei': -8}");
    assert_refused(EXTERNAL, POGO_ERROR_FORMAT, "one/a.ldtkl:3: \"pxHei\" must be a whole number");
    write_json("maps/one/a.ldtkl", "{'pxWid': 8,\n'px");
    assert_refused(EXTERNAL, POGO_ERROR_FORMAT, "one/a.ldtkl:2: bad JSON");
}

TEST(faults_name_their_line_and_cause) {
    static const char *const cases[][2] = {
        {PROJECT("", ""), "it has no levels"},
        {"{'jsonVersion': '1.5.3'}", "p.ldtk:1: \"defs\" is missing"},
        {PROJECT("", "\n{'pxWid': 1, 'pxHei': 1}"), "p.ldtk:2: \"layerInstances\" is missing"},
        {PROJECT("", LEVEL("{\n'layerDefUid': 9}")),
         "p.ldtk:2: \"layerDefUid\" is 9, which the project does not define"},
        {PROJECT("", "{'pxWid': 1, 'pxHei': 1,\n'__bgColor': 'red'}"),
         "p.ldtk:2: \"__bgColor\" must be a colour"},
        {WITH_LAYER(
             "'__type': 'IntGrid', '__cWid': 500000000, '__cHei': 500000000,\n'intGridCsv': [1]"),
         "p.ldtk:2: layer \"L\" has 1 values for 500000000 by 500000000 cells"},
        {WITH_LAYER("'__tilesetDefUid': 1, 'gridTiles': [{'src': [0, 0],\n'px': [1]}]"),
         "p.ldtk:2: item 1 of this array"},
        {WITH_LAYER(
             "'__type': 'Entities', 'entityInstances': [{'defUid': 3, 'px': [0, 0], 'width': 1, "
             "'height': 1, "
             "'fieldInstances': [{'__identifier': 'hp', '__type': 'Int',\n'__value': 'x'}]}]"),
         "p.ldtk:2: the value of field \"hp\" is not of type Int"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(cases[i][0], POGO_ERROR_FORMAT, cases[i][1]);
    }
}

TEST(what_cannot_be_read_says_what_to_do) {
    assert_refused("{'jsonVersion': '0.8.1', 'defs': {}}", POGO_ERROR_UNSUPPORTED,
                   "open the project in a newer LDtk");
    assert_refused(LEVEL(""), POGO_ERROR_UNSUPPORTED, "load the project's .ldtk file");
    assert_refused(
        PROJECT("{'uid': 1, 'pxWid': 32768, 'pxHei': 32768, 'tileGridSize': 1}", LEVEL("")),
        POGO_ERROR_LIMIT, "more tiles in tilesets than the limit");
}

static const char with_enums[] = "{'jsonVersion': '1.5.3', 'defs': {'tilesets': [" TILESET(
    "t.png") "], "
             "'enums': [{'identifier': 'Item', 'tags': ['loot'], 'values': [{'id': 'Key', 'color': "
             "16744448, "
             "'tileRect': {'tilesetUid': 1, 'x': 0, 'y': 0, 'w': 4, 'h': 2}}, {'id': 'Gem', "
             "'tileId': -1}]}], "
             "'externalEnums': [{'identifier': 'Old', 'iconTilesetUid': 1, 'values': [{'id': 'A', "
             "'tileId': 1}]}]}, "
             "'levels': [" LEVEL("") "]}";

TEST(enums_have_values_with_icons_and_colors) {
    pogo_level *level = load(with_enums, NULL);
    assert_int_equal(pogo_level_describe(level)->enum_count, 2);
    const pogo_enum *item = pogo_level_find_enum(level, "Item");
    assert_int_equal(item->value_count, 2);
    assert_string_equal(item->tags.items[0], "loot");
    const pogo_enum_value *key = pogo_enum_find_value(item, "Key");
    assert_area(key->tile->source, 0, 0, 4, 2);
    assert_memory_equal(&key->color, &((pogo_color){255, 128, 0, 255}), sizeof key->color);
    assert_true(!item->values[1].tile && item->values[1].color.a == 0);
    assert_int_equal(pogo_level_enum(level, 1)->values[0].tile->id, 1);
    assert_null(pogo_enum_find_value(pogo_level_find_enum(level, "None"), "Key"));
    pogo_level_free(level);
}

// Asserts which part of a view of 16 by 16 pixels the level covers.
static void assert_covers(const char *text, pogo_vec2 camera, pogo_irect wanted) {
    enum {
        VIEW = 16
    };
    copy_in("tests/ldtk/data/art/sky.png", "maps/t.png");
    pogo_level *level = load(text, NULL);
    pogo_level_art *art = pogo_level_art_load(NULL, level, NULL);
    pogo_image *picture = pogo_image_create(VIEW, VIEW, NULL);
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = VIEW, .height = VIEW});
    pogo_batch_set_camera(batch, &(pogo_camera){.position = camera});
    pogo_draw_level(batch, art, NULL);
    assert_true(pogo_batch_render(batch, picture, NULL));
    for (int32_t i = 0; i < VIEW * VIEW; i++) {
        const int32_t x = i % VIEW - wanted.x;
        const int32_t y = i / VIEW - wanted.y;
        assert_int_equal(pogo_image_pixel(picture, i % VIEW, i / VIEW).a > 0,
                         x >= 0 && x < wanted.width && y >= 0 && y < wanted.height);
    }
    pogo_batch_free(batch);
    pogo_image_free(picture);
    pogo_level_art_free(art);
    pogo_level_free(level);
}

TEST(a_repeating_background_ends_with_its_level) {
    static const char text[] = PROJECT(
        "", "{'pxWid': 40, 'pxHei': 5, 'layerInstances': [], 'bgRelPath': 't.png', "
            "'bgPos': 'Repeat', '__bgPos': {'topLeftPx': [12, 0], 'cropRect': [0, 5.5, 16, 5]}}");
    assert_covers(text, (pogo_vec2){-3, -2}, (pogo_irect){3, 2, 13, 5});
    assert_covers(text, (pogo_vec2){26, 1}, (pogo_irect){0, 0, 14, 4});
}

#define DISTANT(scaling)                                                                           \
    "{'jsonVersion': '1.5.3', 'defs': {'layers': [{'uid': 2, 'parallaxFactorX': 0.5, "             \
    "'parallaxFactorY': 0.5, 'parallaxScaling': " scaling                                          \
    "}]}, 'levels': [" LEVEL("{'layerDefUid': 2, '__type': 'IntGrid', '__gridSize': 8, '__cWid': " \
                             "1, '__cHei': 1, 'intGridCsv': [1]}") "]}"

TEST(parallax_scaling_shrinks_a_layer_towards_the_middle_of_the_view) {
    assert_covers(DISTANT("true"), (pogo_vec2){-4, -4}, (pogo_irect){6, 6, 4, 4});
    assert_covers(DISTANT("true"), (pogo_vec2){0, -4}, (pogo_irect){4, 6, 4, 4});
    assert_covers(DISTANT("false"), (pogo_vec2){0, -4}, (pogo_irect){2, 4, 8, 8});
}

static bool load_enums(void *user, pogo_error *error) {
    pogo_level *level = pogo_level_load(NULL, user, NULL, error);
    const bool is_loaded = level != NULL;
    pogo_level_free(level);
    return is_loaded;
}

TEST(enums_survive_running_out_of_memory) {
    write_json("p.ldtk", with_enums);
    test_path path = scratch_path("p.ldtk");
    fail_each_allocation(load_enums, path.text);
}

TEST(a_large_tile_flips_about_its_cell) {
    pogo_level *level =
        load(PROJECT(TILESET("t.png"),
                     LEVEL("{'layerDefUid': 2, '__gridSize': 1, '__tilesetDefUid': 1, "
                           "'gridTiles': [{'px': [4, 4], 'src': [0, 0], 'f': 1}], "
                           "'autoLayerTiles': [{'px': [1, 1], 'src': [0, 0], 'f': 2}]}")),
             NULL);
    const pogo_layer *layer = pogo_level_layer(level, 0);
    pogo_cell_walk walk = pogo_layer_walk_tiles(layer, layer->extent);
    const pogo_vec2 corners[] = {{1, 0}, {3, 4}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        pogo_cell cell;
        assert_true(pogo_cell_walk_next(&walk, &cell));
        assert_near(pogo_layer_cell_bounds(layer, &cell).x, corners[i].x, 0);
        assert_near(pogo_layer_cell_bounds(layer, &cell).y, corners[i].y, 0);
    }
    pogo_level_free(level);
}

static uint8_t alpha_of_first_pixel(const char *text) {
    pogo_level *level = load(text, NULL);
    pogo_level_art *art = pogo_level_art_load(NULL, level, NULL);
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_image *picture = pogo_image_create(1, 1, NULL);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = 1, .height = 1});
    pogo_draw_level(batch, art, NULL);
    assert_true(pogo_batch_render(batch, picture, NULL));
    const uint8_t alpha = pogo_image_pixel(picture, 0, 0).a;
    pogo_image_free(picture);
    pogo_batch_free(batch);
    pogo_level_art_free(art);
    pogo_level_free(level);
    return alpha;
}

#define ONE_VALUE "'__type': 'IntGrid', '__cWid': 1, '__cHei': 1, 'intGridCsv': [1]"

TEST(values_are_not_drawn_where_rules_made_no_tiles) {
    assert_int_equal(alpha_of_first_pixel(WITH_LAYER(ONE_VALUE ", '__tilesetDefUid': 1")), 0);
    assert_int_equal(alpha_of_first_pixel(WITH_LAYER(ONE_VALUE ", '__tilesetDefUid': null")), 255);
}

TEST(null_is_no_coordinate) {
    assert_refused(WITH_LAYER("'__pxTotalOffsetX': null"), POGO_ERROR_FORMAT, "is null");
    assert_refused(PROJECT("", "{'worldY': null}"), POGO_ERROR_FORMAT, "\"worldY\" is null");
}

#define ROOM(id, fields, entities)                                                                 \
    "{'identifier': 'Room', 'iid': '" id "', 'pxWid': 8, 'pxHei': 6, " fields                      \
    ", 'layerInstances': [{'__type': 'Entities', 'layerDefUid': 2, '__gridSize': 2, "              \
    "'entityInstances': [" entities "]}]}"
#define UNPLACED "'worldX': -1, 'worldY': -1"
#define ENTITY(id, target)                                                                         \
    "{'defUid': 3, 'iid': '" id "', 'px': [0, 0], 'width': 1, 'height': 1, 'fieldInstances': "     \
    "[{'__identifier': 'to', '__type': 'EntityRef', '__value': {'entityIid': '" target "'}}]}"
#define WORLD(name, layout, levels)                                                                \
    "{'identifier': '" name "', 'worldLayout': '" layout "', 'levels': [" levels "]}"

TEST(each_level_has_a_place_in_its_own_world_and_references_cross_them) {
    pogo_level *level =
        load("{'defs': {'layers': [{'uid': 2}], 'entities': [{'uid': 3}]}, 'levels': [], 'worlds': "
             "[" WORLD("Tower", "LinearVertical",
                       ROOM("a", UNPLACED, ENTITY("in", "out")) "," ROOM(
                           "b", UNPLACED,
                           "")) "," WORLD("Caves", "GridVania",
                                          ROOM("c", "'worldX': -16, 'worldY': 32, 'worldDepth': -1",
                                               ENTITY("out", "in"))) "]}",
             NULL);
    const pogo_level_info *below = pogo_level_describe(pogo_level_find_sibling(level, "b"));
    assert_int_equal(below->world_count, 2);
    assert_int_equal(below->world_index, 0);
    assert_near(below->position.x, 0, 0);
    assert_near(below->position.y, 6, 0);
    assert_ptr_equal(pogo_level_find_sibling(level, "Room"), level);

    const char *target =
        pogo_properties_text(pogo_level_find_id(level, "in")->properties, "to", "");
    const pogo_level *far = pogo_level_find_id(level, target)->layer->level;
    assert_ptr_equal(far, pogo_level_find_sibling(level, "Caves/Room"));
    assert_int_equal(pogo_level_describe(far)->world_index, 1);
    assert_int_equal(pogo_level_describe(far)->depth, -1);
    assert_near(pogo_level_describe(far)->position.x, -16, 0);
    pogo_level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fault_12_a_tileset_path_is_from_the_project_with_either_separator),
        cmocka_unit_test(a_tileset_may_be_an_aseprite_file),
        cmocka_unit_test(fault_13_a_byte_order_mark_is_skipped_in_projects_and_levels),
        cmocka_unit_test(a_missing_image_says_who_named_it_and_where_it_was_sought),
        cmocka_unit_test(a_fault_in_an_external_level_names_that_file),
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(what_cannot_be_read_says_what_to_do),
        cmocka_unit_test(enums_have_values_with_icons_and_colors),
        cmocka_unit_test(a_repeating_background_ends_with_its_level),
        cmocka_unit_test(parallax_scaling_shrinks_a_layer_towards_the_middle_of_the_view),
        cmocka_unit_test(enums_survive_running_out_of_memory),
        cmocka_unit_test(a_large_tile_flips_about_its_cell),
        cmocka_unit_test(values_are_not_drawn_where_rules_made_no_tiles),
        cmocka_unit_test(null_is_no_coordinate),
        cmocka_unit_test(each_level_has_a_place_in_its_own_world_and_references_cross_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
