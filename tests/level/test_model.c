// The level model: text levels, sparse cells, stacks, and the bounds of objects.
#include "level/builder.h"
#include "level/level.h"
#include "support/allocations.h"
#include "support/test.h"

static pogo_level *from_text(const char *text, pogo_error *error) {
    return pogo_level_create_from_text(text, strlen(text), "dir/cave.txt", error);
}

static const char *name_at(const pogo_level *level, int32_t x, int32_t y) {
    const pogo_layer *layer = pogo_level_layer(level, 0);
    const pogo_layer_value *value = pogo_layer_find_value(layer, pogo_layer_value_at(layer, x, y));
    return value ? value->name : "";
}

TEST(text_gives_named_values_and_objects) {
    pogo_level *level = from_text("\xef\xbb\xbf\r\n  \r\nS o*E\r\n\r\n#-/\\H^.\r\n\r\n", NULL);
    const pogo_level_info *info = pogo_level_describe(level);
    assert_string_equal(info->name, "cave");
    assert_near(info->bounds.width, 7 * 16, 0);
    assert_near(info->bounds.height, 3 * 16, 0);
    const char *names[] = {"solid", "one_way", "slope_up", "slope_down", "ladder", "spikes", ""};
    for (int32_t x = 0; x < 7; x++) {
        assert_string_equal(name_at(level, x, 2), names[x]);
        assert_string_equal(name_at(level, x, 0), "");
    }
    assert_near(pogo_object_bounds(pogo_level_find_object(level, "start")).x, 0, 0);
    assert_near(pogo_object_bounds(pogo_level_find_object(level, "coin")).x, 32, 0);
    assert_near(pogo_object_bounds(pogo_level_find_object(level, "spring")).x, 48, 0);
    assert_near(pogo_object_bounds(pogo_level_find_object(level, "exit")).width, 16, 0);
    pogo_level_free(level);
}

TEST(an_unknown_character_has_its_line_and_column) {
    const char *cases[][2] = {{"\n##\n#x#", "cave.txt:3:2: unknown character 'x'"},
                              {"#\t#", ":1:2: unknown character (a tab)"},
                              {"##\xe5\xa2\x99", ":1:3: unknown character '\xe5\xa2\x99'"},
                              {"\xff#", "(byte 0xff)"},
                              {" \n\n", "empty"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pogo_error error;
        assert_null(from_text(cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static bool load_text(void *user, pogo_error *error) {
    pogo_level *level = from_text(user, error);
    pogo_level_free(level);
    return level != NULL;
}

TEST(text_survives_each_failed_allocation) {
    fail_each_allocation(load_text, "S..o\n####\n");
}

enum {
    SIDE = 48,
    CHUNK = 16,
    CORNER = -20,
};

typedef struct tally {
    pogo_cell cells[SIDE * SIDE];
    int32_t count;
} tally;

static void note_cell(const pogo_cell *cell, void *user) {
    tally *seen = user;
    seen->cells[seen->count++] = *cell;
}

static uint32_t value_for(int32_t x, int32_t y) {
    const bool is_inside = x >= CORNER && y >= CORNER && x < CORNER + SIDE && y < CORNER + SIDE;
    const uint32_t mixed = (uint32_t)(x * 7919 + y * 104729) * 2654435761U >> 20;
    return is_inside && y % 5 != 0 && mixed % 7 < 2 ? mixed + 1 : 0;
}

static pogo_level *patchy_level(void) {
    pogo__builder *builder = pogo__builder_create("patchy", NULL);
    pogo__builder_add_level(builder);
    pogo_layer *layer = pogo__builder_add_layer(builder, POGO_LAYER_VALUES);
    for (int32_t chunk = 8; chunk >= 0; chunk--) {
        const pogo_irect area = {CORNER + chunk % 3 * CHUNK, CORNER + chunk / 3 * CHUNK, CHUNK,
                                 CHUNK};
        uint32_t words[CHUNK * CHUNK];
        for (int32_t i = 0; i < CHUNK * CHUNK; i++) {
            words[i] = value_for(area.x + i % CHUNK, area.y + i / CHUNK);
        }
        assert_true(pogo__builder_set_cells(builder, layer, area, words));
    }
    return pogo__builder_finish(builder, NULL);
}

static void check_area(const pogo_layer *layer, pogo_irect area) {
    static tally backward;
    backward.count = 0;
    pogo__cells_visit(&pogo__layer_inside(layer)->values, area, (pogo__cell_order){true, true},
                      note_cell, &backward);
    pogo_cell_walk walk = pogo_layer_walk_values(layer, area);
    pogo_cell cell;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        const int32_t x = area.x + i % area.width;
        const int32_t y = area.y + i / area.width;
        assert_int_equal(pogo_layer_value_at(layer, x, y), value_for(x, y));
        if (value_for(x, y) != 0) {
            assert_true(pogo_cell_walk_next(&walk, &cell));
            assert_true(cell.x == x && cell.y == y && cell.value == (int32_t)value_for(x, y));
            assert_true(backward.count > 0);
            assert_int_equal(backward.cells[--backward.count].value, cell.value);
        }
    }
    assert_false(pogo_cell_walk_next(&walk, &cell));
    assert_int_equal(backward.count, 0);
}

TEST(walks_and_lookups_agree_with_a_plain_grid) {
    pogo_level *level = patchy_level();
    for (int32_t i = 0; i < 300; i++) {
        check_area(pogo_level_layer(level, 0),
                   (pogo_irect){i * 7 % 61 - 30, i * 11 % 59 - 30, i % 37, i * 3 % 41});
    }
    pogo_level_free(level);
}

TEST(placed_tiles_stack_in_order_and_keep_their_pixels) {
    pogo__builder *builder = pogo__builder_create("stack", NULL);
    pogo_level_info *info = pogo__builder_add_level(builder);
    info->cell_width = info->cell_height = 8;
    pogo_tileset *tileset = pogo__builder_add_tileset(builder);
    tileset->image = pogo__builder_add_image(builder, "a.png", "stack");
    pogo_tile *tiles = pogo__builder_add_tiles(builder, tileset, 2);
    tiles[0].source = tiles[1].source = (pogo_irect){0, 0, 8, 8};
    pogo_layer *layer = pogo__builder_add_layer(builder, POGO_LAYER_TILES);
    pogo__builder_place_tile(builder, layer, &(pogo__placed_tile){&tiles[1], -8, 8, 0, 1});
    pogo__builder_place_tile(builder, layer, &(pogo__placed_tile){&tiles[0], -10, 9, 1, 0.5F});
    pogo_level *level = pogo__builder_finish(builder, NULL);
    const pogo_cell top = pogo_layer_tile_at(layer, -1, 1);
    assert_int_equal(layer->tile_count, 2);
    assert_ptr_equal(top.tile, &tiles[0]);
    assert_near(top.opacity, 0.5, 0);
    assert_near(pogo_layer_cell_bounds(layer, &top).x, -10, 0);
    assert_near(pogo_layer_cell_bounds(layer, &top).y, 9, 0);
    assert_null(pogo_layer_tile_at(layer, 0, 1).tile);
    pogo_level_free(level);
}

TEST(round_shapes_have_tight_bounds_when_turned) {
    pogo_object object = {.size = {10, 10}, .rotation = POGO_PI / 4};
    assert_near(pogo_object_bounds(&object).width, 14.142, 0.01);
    object.shape = POGO_OBJECT_ELLIPSE;
    assert_near(pogo_object_bounds(&object).width, 10, 0.01);
    object.shape = POGO_OBJECT_CAPSULE;
    object.size.y = 30;
    assert_near(pogo_object_bounds(&object).width, 10 + 14.142, 0.01);
}

TEST(an_unknown_level_name_lists_the_right_ones) {
    pogo_error error;
    pogo__builder *builder = pogo__builder_create("game.ldtk", &error);
    pogo__builder_add_level(builder)->name = "Cave";
    pogo__builder_add_level(builder)->name = "Peak";
    assert_null(pogo__builder_finish(builder, "Lake"));
    assert_string_equal(error.message, "game.ldtk: no level is called \"Lake\"; it has Cave, Peak");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_gives_named_values_and_objects),
        cmocka_unit_test(an_unknown_character_has_its_line_and_column),
        cmocka_unit_test(text_survives_each_failed_allocation),
        cmocka_unit_test(walks_and_lookups_agree_with_a_plain_grid),
        cmocka_unit_test(placed_tiles_stack_in_order_and_keep_their_pixels),
        cmocka_unit_test(round_shapes_have_tight_bounds_when_turned),
        cmocka_unit_test(an_unknown_level_name_lists_the_right_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
