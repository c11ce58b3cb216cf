// What an LDtk project becomes in the level model, and how it is drawn.
#include <pogo/load.h>

#include "support/allocations.h"
#include "support/decimal_comma.h"
#include "support/picture.h"
#include "support/sprite.h"
#include "support/test.h"

static const pogo_files data = {.folder = TEST_SOURCE_DIR "/tests/ldtk/data"};

#define assert_vec2(found, ...)                                                                    \
    assert_memory_equal(&(found), &((pogo_vec2){__VA_ARGS__}), sizeof(pogo_vec2))

static pogo_level *load(const char *path, const char *name) {
    pogo_error error;
    pogo_level *level = pogo_level_load(&data, path, &(pogo_level_options){.name = name}, &error);
    if (!level) {
        fail_msg("%s", error.message);
    }
    return level;
}

static void assert_color(pogo_color found, uint32_t rgb) {
    const pogo_color wanted = pogo_color_rgb(rgb);
    assert_memory_equal(&found, &wanted, sizeof found);
}

static void assert_only_neighbor(const pogo_level *level, const char *direction, const char *name) {
    const pogo_level_info *info = pogo_level_describe(level);
    assert_int_equal(info->neighbor_count, 1);
    assert_string_equal(info->neighbors[0].direction, direction);
    assert_string_equal(pogo_level_describe(info->neighbors[0].level)->name, name);
}

TEST(levels_have_a_place_neighbours_fields_and_a_background) {
    pogo_level *level = load("caves.ldtk", NULL);
    const pogo_level_info *info = pogo_level_describe(level);
    assert_string_equal(info->name, "Entrance");
    assert_vec2(info->position, -32, 8);
    assert_int_equal(info->depth, 1);
    assert_int_equal(info->cell_width, 4);
    assert_color(info->background, 0x102030);
    assert_string_equal(pogo_properties_text(info->properties, "title", ""), "洞穴\n1");
    assert_only_neighbor(level, "ne", "Gallery");
    assert_only_neighbor(pogo_level_sibling(level, 1), "sw", "Entrance");

    const pogo_layer *sky = pogo_level_layer(level, 0);
    assert_string_equal(sky->image->path, "art/sky.png");
    assert_area(sky->image_source, 0, 2, 16, 12);
    assert_vec2(sky->image_size, 32, 24);
    assert_int_equal(info->image_count, 2);
    pogo_level_free(level);
}

TEST(layers_are_listed_from_the_bottom) {
    pogo_level *level = load("caves.ldtk", NULL);
    const char *const names[] = {"Background image", "Far", "Hidden", "Ground", "Things"};
    for (int32_t i = 0; i < (int32_t)COUNT_OF(names); i++) {
        assert_string_equal(pogo_level_layer(level, i)->name, names[i]);
    }
    const pogo_layer *far = pogo_level_layer(level, 1);
    assert_vec2(far->parallax, 0.75f, 1.5f);
    assert_near(far->opacity, 0.75, 0);
    assert_false(pogo_level_layer(level, 2)->visible);
    // A 4-pixel tile sits at the bottom middle of its 8-pixel cell.
    const pogo_cell cell = pogo_layer_tile_at(far, 2, 0);
    const pogo_rect bounds = pogo_layer_cell_bounds(far, &cell);
    assert_memory_equal(&bounds, &((pogo_rect){18, 4, 4, 4}), sizeof bounds);
    pogo_level_free(level);
}

TEST(an_int_grid_has_values_a_legend_and_stacked_tiles) {
    pogo_level *level = load("caves.ldtk", NULL);
    const pogo_layer *ground = pogo_level_find_layer(level, "Ground");
    assert_int_equal(ground->value_count, 5);
    assert_int_equal(pogo_layer_value_at(ground, 3, 0), 2);
    assert_string_equal(pogo_layer_find_value(ground, 1)->name, "wall");
    assert_string_equal(pogo_layer_find_value(ground, 1)->group, "solid");
    assert_color(pogo_layer_find_value(ground, 2)->color, 0x2080ff);
    assert_int_equal(ground->tile_count, 5);
    assert_int_equal(pogo_layer_tile_at(ground, 2, 1).flip, POGO_FLIP_Y);
    const pogo_cell top = pogo_layer_tile_at(ground, 3, 1);
    assert_int_equal(top.tile->id, 1);
    assert_vec2(top.offset, 1, -1);
    assert_near(top.opacity, 0.5, 0);
    pogo_level_free(level);
}

TEST(tiles_have_enum_tags_and_custom_data) {
    pogo_level *level = load("caves.ldtk", NULL);
    const pogo_tileset *rock = pogo_level_tileset(level, 0);
    assert_int_equal(rock->tile_count, 4);
    assert_string_equal(rock->tags.items[0], "terrain");
    assert_area(rock->tiles[3].source, 7, 7, 4, 4);
    assert_int_equal(rock->tiles[0].tags.count, 1);
    assert_int_equal(rock->tiles[1].tags.count, 2);
    assert_string_equal(rock->tiles[1].tags.items[1], "Ice");
    assert_string_equal(pogo_properties_text(rock->tiles[2].properties, "data", ""), "friction=0");
    assert_null(pogo_level_tileset(level, 1)->image);
    pogo_level_free(level);
}

TEST(entities_have_fields_of_every_type) {
    pogo_level *level = load("caves.ldtk", NULL);
    const pogo_object *player = pogo_level_find_object(level, "Player");
    assert_vec2(player->position, 10, 20);
    assert_vec2(player->pivot, 0.5f, 1);
    assert_string_equal(player->tags.items[0], "actor");
    assert_int_equal(player->tile->id, 2);

    const pogo_properties fields = player->properties;
    assert_near(pogo_properties_number(fields, "lives", 0), 3, 0);
    assert_near(pogo_properties_number(fields, "speed", 0), 1.5, 0);
    assert_true(pogo_properties_bool(fields, "brave", false));
    assert_color(pogo_properties_find(fields, "hat")->color, 0xff8000);
    assert_int_equal(pogo_properties_find(fields, "script")->type, POGO_PROPERTY_FILE);
    const pogo_properties bag = pogo_properties_find(fields, "bag")->members;
    assert_string_equal(bag.items[0].text, "Key");
    assert_string_equal(bag.items[0].type_name, "Item");
    assert_int_equal(bag.items[1].type, POGO_PROPERTY_NULL);
    assert_vec2(pogo_properties_find(fields, "path")->members.items[0].point, 16, 6);
    const pogo_object *door = pogo_level_find_id(level, pogo_properties_find(fields, "exit")->text);
    assert_string_equal(door->class_name, "Stretch");
    assert_area(pogo_properties_find(fields, "badge")->tile->source, 1, 1, 10, 4);
    assert_string_equal(pogo_properties_find(fields, "mood")->type_name, "Mood");
    assert_int_equal(pogo_properties_find(fields, "later")->type, POGO_PROPERTY_NULL);
    pogo_level_free(level);
}

TEST(worlds_have_external_levels_and_linear_layouts) {
    pogo_level *end = load("worlds.ldtk", "End");
    assert_string_equal(pogo_level_describe(end)->world, "Road");
    assert_vec2(pogo_level_describe(end)->position, 48, 0);
    assert_only_neighbor(end, "w", "Start");
    assert_int_equal(pogo_layer_value_at(pogo_level_find_layer(end, "Ground"), 1, 0), 1);
    // From the project, though the level's own file names it.
    assert_string_equal(pogo_level_layer(end, 0)->image->path, "art/sky.png");
    assert_only_neighbor(pogo_level_find_sibling(end, "Tower/Start"), "s", "Cellar");
    assert_vec2(pogo_level_describe(pogo_level_find_sibling(end, "d"))->position, 0, 24);
    pogo_level_free(end);
}

TEST(version_0_9_names_things_the_old_way) {
    pogo_level *level = load("version_0_9.ldtk", NULL);
    assert_only_neighbor(level, "e", "B");
    const pogo_object *gem = pogo_level_find_object(level, "Gem");
    assert_int_equal(gem->tile->id, 1);
    assert_color(gem->color, 0x123456);
    assert_string_equal(gem->tags.items[0], "pickup");
    pogo_level_free(level);
}

static void assert_picture(const char *name, const char *golden) {
    pogo_level *level = load("caves.ldtk", name);
    pogo_level_art *art = pogo_level_art_load(&data, level, NULL);
    assert_non_null(art);
    pogo_image *picture = pogo_image_create(32, 24, NULL);
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = 32, .height = 24});
    pogo_draw_level(batch, art, NULL);
    assert_true(pogo_batch_render(batch, picture, NULL));
    assert_golden(picture, golden);
    pogo_batch_free(batch);
    pogo_image_free(picture);
    pogo_level_art_free(art);
    pogo_level_free(level);
}

TEST(a_level_is_drawn_with_flips_offsets_and_opacity) {
    assert_picture("Entrance", "tests/ldtk/golden/entrance.png");
}

TEST(an_entitys_tile_fits_its_box_in_each_way) {
    assert_picture("Gallery", "tests/ldtk/golden/gallery.png");
}

static bool load_and_free(void *path, pogo_error *error) {
    pogo_level *level = pogo_level_load(&data, path, NULL, error);
    pogo_level_art *art = level ? pogo_level_art_load(&data, level, error) : NULL;
    const bool is_loaded = art != NULL;
    pogo_level_art_free(art);
    pogo_level_free(level);
    return is_loaded;
}

TEST(any_allocation_may_fail) {
    fail_each_allocation(load_and_free, "caves.ldtk");
    fail_each_allocation(load_and_free, "worlds.ldtk");
}

TEST(a_locale_with_decimal_commas_changes_nothing) {
    with_decimal_commas(entities_have_fields_of_every_type);
    with_decimal_commas(a_level_is_drawn_with_flips_offsets_and_opacity);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_have_a_place_neighbours_fields_and_a_background),
        cmocka_unit_test(layers_are_listed_from_the_bottom),
        cmocka_unit_test(an_int_grid_has_values_a_legend_and_stacked_tiles),
        cmocka_unit_test(tiles_have_enum_tags_and_custom_data),
        cmocka_unit_test(entities_have_fields_of_every_type),
        cmocka_unit_test(worlds_have_external_levels_and_linear_layouts),
        cmocka_unit_test(version_0_9_names_things_the_old_way),
        cmocka_unit_test(a_level_is_drawn_with_flips_offsets_and_opacity),
        cmocka_unit_test(an_entitys_tile_fits_its_box_in_each_way),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(a_locale_with_decimal_commas_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
