// Faults that other Tiled loaders have shipped.
#include "maps.h"

static uint32_t flip_at(const pogo_level *level, int32_t x, int32_t y) {
    return pogo_layer_tile_at(pogo_level_layer(level, 0), x, y).flip;
}

TEST(flipped_cells_find_their_tileset) {
    pogo_level *level =
        load_map(MAP(TILESET("") "<tileset firstgid='17' name='next' " GRID ">" SHEET
                                 "</tileset>" CSV("2147483650,1073741841,536870928,3758096385")));
    assert_true(id_at(level, 0, 0) == 1 && flip_at(level, 0, 0) == POGO_FLIP_X);
    assert_true(id_at(level, 1, 0) == 0 && flip_at(level, 1, 0) == POGO_FLIP_Y);
    assert_true(id_at(level, 0, 1) == 15 && flip_at(level, 0, 1) == POGO_FLIP_DIAGONAL);
    assert_int_equal(flip_at(level, 1, 1), 7);
    assert_string_equal(pogo_layer_tile_at(pogo_level_layer(level, 0), 1, 0).tile->tileset->name,
                        "next");
    pogo_level_free(level);
}

TEST(tile_objects_have_their_flags_decoded) {
    pogo_level *level = load_map(MAP(TILESET("") OBJECTS("<object gid='2147483651'/>")));
    assert_int_equal(object_at(level, 0)->tile->id, 2);
    assert_int_equal(object_at(level, 0)->flip, POGO_FLIP_X);
    pogo_level_free(level);
}

TEST(the_hexagonal_rotation_bit_is_cleared) {
    pogo_level *level = load_map(MAP(TILESET("") CSV("268435459,268435456,0,0")));
    assert_true(id_at(level, 0, 0) == 2 && flip_at(level, 0, 0) == 0);
    assert_int_equal(pogo_level_layer(level, 0)->tile_count, 1);
    pogo_level_free(level);
}

TEST(collections_may_have_gaps_and_any_order) {
    pogo_level *level = load_map(MAP(
        "<tileset firstgid='1' tilecount='2'><tile id='40' x='4' y='8' width='3' height='2'>" SHEET
        "</tile><tile id='3'>" SHEET "</tile></tileset>" CSV("41,4,0,0")));
    assert_true(id_at(level, 0, 0) == 40 && id_at(level, 1, 0) == 3);
    const pogo_tileset *tileset = pogo_level_tileset(level, 0);
    assert_memory_equal(&pogo_tileset_find_tile(tileset, 40)->source, (&(pogo_irect){4, 8, 3, 2}),
                        sizeof(pogo_irect));
    assert_int_equal(pogo_tileset_find_tile(tileset, 3)->source.width, 16);
    pogo_level_free(level);
}

TEST(negative_chunks_keep_their_place) {
    pogo_level *level = load_map(MAP_WITH(
        "infinite='1'",
        TILESET("") LAYER("<data encoding='csv'><chunk x='0' y='0' width='1' height='1'>2</chunk>"
                          "<chunk x='-16' y='-2' width='2' height='2'>0,0,0,5</chunk></data>")));
    assert_true(id_at(level, -15, -1) == 4 && id_at(level, 0, 0) == 1);
    assert_near(pogo_level_describe(level)->bounds.x, -60, 0);
    assert_near(pogo_level_describe(level)->bounds.width, 64, 0);
    pogo_level_free(level);
}

TEST(tile_objects_stand_and_turn_on_their_bottom_left) {
    pogo_level *level = load_map(MAP(TILESET(
        "") "<tileset firstgid='17' objectalignment='center' " GRID ">" SHEET
            "</tileset>" OBJECTS(
                "<object gid='1' x='10' y='20' width='8' height='6'/>"
                "<object gid='1' x='10' y='20' width='8' height='6' rotation='90'/>"
                "<object x='10' y='20' width='8' height='6'/><object gid='17' x='10' y='20'/>")));
    const pogo_rect wanted[] = {{10, 14, 8, 6}, {10, 20, 6, 8}, {10, 20, 8, 6}, {8, 18, 4, 4}};
    for (int32_t i = 0; i < 4; i++) {
        const pogo_rect bounds = pogo_object_bounds(object_at(level, i));
        assert_near(bounds.x, wanted[i].x, 1e-4);
        assert_near(bounds.y, wanted[i].y, 1e-4);
        assert_near(bounds.width, wanted[i].width, 1e-4);
        assert_near(bounds.height, wanted[i].height, 1e-4);
    }
    pogo_level_free(level);
}

TEST(class_and_type_are_one) {
    pogo_level *level =
        load_map(MAP(TILESET("<tile id='0' class='a'/><tile id='1' type='b'/>") OBJECTS(
            "<object gid='1'/><object gid='2'/><object class='c'/><object gid='1' type='d'/>")));
    const char *wanted[] = {"a", "b", "c", "d"};
    for (int32_t i = 0; i < 4; i++) {
        assert_string_equal(object_at(level, i)->class_name, wanted[i]);
    }
    pogo_level_free(level);
}

TEST(templates_use_their_own_tileset_and_are_overridden) {
    write_file("kit/own.tsx", "<tileset name='own' " GRID ">" SHEET "</tileset>");
    write_file(
        "kit/crate.tj",
        "{'type':'template','tileset':{'firstgid':5,'source':'own.tsx'},'object':{'gid':7,"
        "'name':'crate','width':9,'height':9,'properties':[{'name':'hp','type':'int','value':3},"
        "{'name':'loot','value':'gem'}]}}");
    pogo_level *level = load_map(
        MAP(TILESET("") OBJECTS("<object template='kit/crate.tj' x='1' width='5'><properties>"
                                "<property name='hp' type='int' value='8'/></properties></object>"
                                "<object template='kit/crate.tj' name='other' gid='7'/>")));
    const pogo_object *crate = object_at(level, 0);
    assert_string_equal(crate->tile->tileset->name, "own");
    assert_true(crate->tile->id == 2 && crate->size.x == 5 && crate->size.y == 9);
    assert_int_equal(crate->properties.count, 2);
    assert_near(pogo_properties_number(crate->properties, "hp", 0), 8, 0);
    assert_string_equal(pogo_properties_text(crate->properties, "loot", ""), "gem");
    assert_string_equal(object_at(level, 1)->tile->tileset->name, "set");
    assert_string_equal(object_at(level, 1)->name, "other");
    assert_near(pogo_properties_number(object_at(level, 1)->properties, "hp", 0), 3, 0);
    pogo_level_free(level);
}

TEST(spacing_does_not_drop_the_last_column) {
    pogo_level *level = load_map(MAP("<tileset firstgid='1' margin='1' spacing='2' " GRID
                                     "><image source='s.png' width='17' height='11'/></tileset>"));
    const pogo_tileset *tileset = pogo_level_tileset(level, 0);
    assert_int_equal(tileset->tile_count, 6);
    assert_int_equal(tileset->tiles[2].source.x, 13);
    assert_true(tileset->tiles[3].source.x == 1 && tileset->tiles[3].source.y == 7);
    pogo_level_free(level);
}

TEST(paths_are_relative_to_the_file_that_holds_them) {
    write_sheet("art/sheet.png");
    write_file("a/b/c/set.tsx",
               "<tileset " GRID "><image source='../../../art/sheet.png'/></tileset>");
    const test_path path =
        write_file("a/maps/map.tmx", MAP("<tileset firstgid='1' source='..\\b\\c\\set.tsx'/>"));
    pogo_level *level = pogo_level_load(NULL, path.text, NULL, NULL);
    const test_path image = scratch_path("art/sheet.png");
    assert_string_equal(pogo_level_image_at(level, 0)->path, image.text);
    assert_int_equal(pogo_level_tileset(level, 0)->tile_count, 16);
    pogo_level_free(level);
}

TEST(a_byte_order_mark_is_skipped) {
    write_file("bom.tsj", "\xef\xbb\xbf{'type':'tileset',\r\n'name':'bom'}");
    pogo_level *level = load_map("\xef\xbb\xbf" MAP("<tileset firstgid='1' source='bom.tsj'/>"));
    assert_string_equal(pogo_level_tileset(level, 0)->name, "bom");
    pogo_level_free(level);
}

#define WITH_OBJECT(fields)                                                                        \
    "{'tilewidth':4,'tileheight':4,'layers':[{'type':'objectgroup','name':'O','objects':["         \
    "\n{" fields "}]}]}"

TEST(null_is_no_coordinate_but_may_be_a_propertys_value) {
    assert_contains(refuse_map(WITH_OBJECT("'x':null")).message, ":2: \"x\" is null");
    assert_contains(refuse_map(WITH_OBJECT("'polygon':[{'y':null}]")).message, "\"y\" is null");
    pogo_level *level =
        load_map(WITH_OBJECT("'gid':null,'properties':[{'name':'n','type':'int','value':null}]"));
    assert_near(pogo_properties_number(object_at(level, 0)->properties, "n", 7), 7, 0);
    pogo_level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flipped_cells_find_their_tileset),
        cmocka_unit_test(tile_objects_have_their_flags_decoded),
        cmocka_unit_test(the_hexagonal_rotation_bit_is_cleared),
        cmocka_unit_test(collections_may_have_gaps_and_any_order),
        cmocka_unit_test(negative_chunks_keep_their_place),
        cmocka_unit_test(tile_objects_stand_and_turn_on_their_bottom_left),
        cmocka_unit_test(class_and_type_are_one),
        cmocka_unit_test(templates_use_their_own_tileset_and_are_overridden),
        cmocka_unit_test(spacing_does_not_drop_the_last_column),
        cmocka_unit_test(paths_are_relative_to_the_file_that_holds_them),
        cmocka_unit_test(a_byte_order_mark_is_skipped),
        cmocka_unit_test(null_is_no_coordinate_but_may_be_a_propertys_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
