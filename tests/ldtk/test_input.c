// LDtk projects as people really have them, and broken ones. Apostrophes here stand for quotes.
#include <pogo/load.h>

#include <stdio.h>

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
    pogo_level *level = load(PROJECT(TILESET("gone.png"), LEVEL("")), NULL);
    assert_null(pogo_level_art_load(NULL, level, &error));
    assert_contains(error.message, "p.ldtk (tileset \"T\")");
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fault_12_a_tileset_path_is_from_the_project_with_either_separator),
        cmocka_unit_test(a_tileset_may_be_an_aseprite_file),
        cmocka_unit_test(fault_13_a_byte_order_mark_is_skipped_in_projects_and_levels),
        cmocka_unit_test(a_missing_image_says_who_named_it_and_where_it_was_sought),
        cmocka_unit_test(a_fault_in_an_external_level_names_that_file),
        cmocka_unit_test(faults_name_their_line_and_cause),
        cmocka_unit_test(what_cannot_be_read_says_what_to_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
