// The quick move reads a whole row of cells at once, so every width and column gets a turn here.
#include "physics/move.h"
#include "support/test.h"

enum {
    COLUMNS = 31, // odd, so that rows start at every place in a byte
    ROWS = 9,
    WIDEST = 16,
    BLOCK_COLUMN = 15,
    BLOCK_ROW = 4,
};

// Returns whether the quick move took the body.
static bool compare_moves(const pogo_world *world, pogo_body body) {
    pogo_body quick = body;
    pogo__move_anywhere(&body, world, 0);
    const bool is_quick = pogo__move_among_whole_tiles(&quick, world, 0);
    if (is_quick) {
        assert_memory_equal(&quick, &body, sizeof quick);
    }
    return is_quick;
}

// Sends a body down and to the right from every cell. Returns how many of the moves were quick.
static int32_t compare_everywhere(const pogo_world *world, pogo_vec2 size) {
    int32_t quick = 0;
    for (int32_t y = 0; y < ROWS; y++) {
        for (int32_t x = 0; x < COLUMNS; x++) {
            const pogo_rect rect = {(float)x + 0.25f, (float)y + 0.25f, size.x, size.y};
            const pogo_body body = {pogo_box_from_rect(rect), MAX_STRIDE, MAX_STRIDE, 0};
            quick += compare_moves(world, body);
        }
    }
    return quick;
}

static void compare_beside(uint32_t block_flags) {
    uint16_t cells[ROWS][COLUMNS] = {[BLOCK_ROW][BLOCK_COLUMN] = 1};
    const pogo_shape block = {.flags = block_flags};
    const pogo_grid_layout layout = {{0, 0, COLUMNS, ROWS}, cells[0], &block, .tile_count = 1};
    pogo_grid *grid = pogo_grid_create(&layout, NULL);
    assert_non_null(grid);
    const pogo_world world = {.grid = grid};
    int32_t quick = 0;
    for (int32_t width = 1; width <= WIDEST; width++) {
        quick += compare_everywhere(&world, pogo_vec2_make((float)width - 0.5f, 0.5f));
        quick += compare_everywhere(&world, pogo_vec2_make((float)width - 0.125f, 2.5f));
    }
    assert_true(quick > COLUMNS * ROWS);
    pogo_grid_free(grid);
}

TEST(a_body_of_any_width_meets_a_solid_tile_as_in_the_general_move) {
    compare_beside(POGO_SHAPE_SOLID);
}

TEST(a_body_of_any_width_meets_a_one_way_tile_as_in_the_general_move) {
    compare_beside(POGO_SHAPE_ONE_WAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_of_any_width_meets_a_solid_tile_as_in_the_general_move),
        cmocka_unit_test(a_body_of_any_width_meets_a_one_way_tile_as_in_the_general_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
