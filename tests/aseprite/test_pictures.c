// What an Aseprite file's frames look like.
#include <pogo/load.h>

#include <stdlib.h>

#include "support/test.h"
#include "writer.h"

enum {
    MULTIPLY = 1,
    HUE = 12,
};

static ase_file file;

// Loads the file, and asserts its first frame.
#define assert_picture(...)                                                                        \
    do {                                                                                           \
        pogo_sheet *sheet_ = ase_load(&file);                                                      \
        assert_frame(sheet_, 0, __VA_ARGS__);                                                      \
        pogo_sheet_free(sheet_);                                                                   \
    } while (0)

static void add_painted_layer(ase_layer layer, ase_cel cel, const uint32_t *pixels) {
    ase_add_layer(&file, layer);
    ase_add_cel(&file, cel, pixels);
}

TEST(cels_are_placed_and_cut_to_the_canvas) {
    ase_begin(&file, (ase_header){.width = 3, .height = 2});
    add_painted_layer((ase_layer){0}, (ase_cel){0, .area = {-1, -1, 2, 2}}, PIXELS(1, 2, 3, RED));
    add_painted_layer((ase_layer){0}, (ase_cel){1, .area = {2, 1, 2, 1}, .is_raw = true},
                      PIXELS(GREEN, BLUE));
    add_painted_layer((ase_layer){0}, (ase_cel){2, .area = {9, 0, 1, 1}}, PIXELS(BLUE));
    assert_picture(RED, 0, 0, 0, 0, GREEN);
}

TEST(grayscale_has_value_and_alpha_and_no_hue_to_blend) {
    ase_begin(&file, (ase_header){2, 1, .depth = 16});
    add_painted_layer((ase_layer){0}, (ase_cel){0, .area = {0, 0, 2, 1}}, PIXELS(0x40ff, 0xff80));
    add_painted_layer((ase_layer){.blend = HUE}, (ase_cel){.layer = 1}, PIXELS(0x90ff));
    assert_picture(0x909090ff, 0xffffff80);
}

TEST(fault_15_the_transparent_index_is_clear_except_on_the_background) {
    for (int is_background = 0; is_background < 2; is_background++) {
        ase_begin(&file, (ase_header){2, 1, .depth = 8, .transparent_index = 2});
        ase_add_palette(&file, 0, 3, PIXELS(RED, GREEN, BLUE));
        add_painted_layer((ase_layer){.is_background = is_background},
                          (ase_cel){0, .area = {0, 0, 2, 1}}, PIXELS(0, 2));
        add_painted_layer((ase_layer){0}, (ase_cel){.layer = 1}, PIXELS(2));
        assert_picture(RED, is_background ? BLUE : 0);
    }
}

TEST(a_palette_changes_from_its_frame_on) {
    ase_begin(&file, (ase_header){2, 1, .depth = 8});
    ase_add_palette(&file, 0, 3, PIXELS(0, RED, GREEN));
    add_painted_layer((ase_layer){0}, (ase_cel){0, .area = {0, 0, 2, 1}}, PIXELS(1, 2));
    ase_add_frame(&file, 100);
    ase_add_palette(&file, 2, 1, PIXELS(BLUE));
    ase_add_link(&file, (ase_cel){0}, 0);
    pogo_sheet *sheet = ase_load(&file);
    assert_frame(sheet, 0, RED, GREEN);
    assert_frame(sheet, 1, RED, BLUE);
    pogo_sheet_free(sheet);
}

static void add_old_palette(uint16_t type, uint32_t full) {
    ase_add_chunk(&file, type);
    ase_put(&file, 2, 1); // one packet, which skips an entry and sets the next
    ase_put(&file, 2, 0x0101);
    ase_put(&file, 3, full << 8);
}

TEST(old_palettes_count_unless_there_is_a_new_one) {
    ase_begin(&file, (ase_header){1, 1, .depth = 8});
    add_old_palette(0x0011, 63);
    add_painted_layer((ase_layer){0}, (ase_cel){0}, PIXELS(1));
    assert_picture(GREEN);
    ase_add_palette(&file, 1, 1, PIXELS(RED));
    add_old_palette(0x0004, 255);
    assert_picture(RED);
}

TEST(fault_14_a_linked_cel_shows_its_own_layer_in_the_frame_it_names) {
    ase_begin(&file, (ase_header){.width = 2, .height = 1});
    add_painted_layer((ase_layer){0}, (ase_cel){0}, PIXELS(BLUE));
    add_painted_layer((ase_layer){0}, (ase_cel){.layer = 1}, PIXELS(RED));
    ase_add_frame(&file, 100);
    ase_add_cel(&file, (ase_cel){.layer = 1}, PIXELS(GREEN));
    ase_add_frame(&file, 100);
    ase_add_link(&file, (ase_cel){1, .area = {.x = 1}}, 0);
    ase_add_frame(&file, 100);
    ase_add_link(&file, (ase_cel){.layer = 1}, 2);
    pogo_sheet *sheet = ase_load(&file);
    assert_frame(sheet, 2, 0, RED);
    assert_frame(sheet, 3, RED, 0);
    pogo_sheet_free(sheet);
}

TEST(hidden_layers_hidden_groups_and_reference_layers_are_left_out) {
    ase_begin(&file, (ase_header){.width = 1, .height = 1});
    ase_add_layer(&file, (ase_layer){.is_group = true, .is_hidden = true});
    ase_add_layer(&file, (ase_layer){.is_group = true, .depth = 1});
    add_painted_layer((ase_layer){.depth = 2}, (ase_cel){2, .z_index = 9}, PIXELS(RED));
    add_painted_layer((ase_layer){0}, (ase_cel){.layer = 3}, PIXELS(GREEN));
    add_painted_layer((ase_layer){.is_hidden = true}, (ase_cel){.layer = 4}, PIXELS(BLUE));
    add_painted_layer((ase_layer){.is_reference = true}, (ase_cel){.layer = 5}, PIXELS(BLUE));
    assert_picture(GREEN);
}

TEST(layer_and_cel_opacity_multiply) {
    ase_begin(&file, (ase_header){.width = 1, .height = 1});
    add_painted_layer((ase_layer){.transparency = 127}, (ase_cel){.transparency = 127},
                      PIXELS(RED));
    assert_picture(0xff000040);
}

TEST(z_index_moves_a_cel_and_breaks_ties) {
    ase_begin(&file, (ase_header){.width = 3, .height = 1});
    add_painted_layer((ase_layer){0}, (ase_cel){0, {0, 0, 2, 1}, .z_index = 1}, PIXELS(RED, RED));
    add_painted_layer((ase_layer){0}, (ase_cel){1, .area = {0, 0, 3, 1}},
                      PIXELS(GREEN, GREEN, GREEN));
    add_painted_layer((ase_layer){0}, (ase_cel){2, .area = {1, 0, 1, 1}}, PIXELS(BLUE));
    add_painted_layer((ase_layer){0}, (ase_cel){3, {2, 0, 1, 1}, .z_index = -2}, PIXELS(BLUE));
    assert_picture(RED, BLUE, GREEN);
}

TEST(a_group_is_flattened_first_only_if_the_file_says_so) {
    for (uint32_t flags = 0; flags <= ASE_COMPOSE_GROUPS; flags += ASE_COMPOSE_GROUPS) {
        ase_begin(&file, (ase_header){2, 1, .flags = flags});
        add_painted_layer((ase_layer){0}, (ase_cel){0, .area = {0, 0, 2, 1}},
                          PIXELS(0xffff00ff, 0xffff00ff));
        ase_add_layer(&file, (ase_layer){.is_group = true, .blend = MULTIPLY, .transparency = 51});
        add_painted_layer((ase_layer){.depth = 1}, (ase_cel){2, .area = {0, 0, 2, 1}},
                          PIXELS(BLUE, BLUE));
        add_painted_layer((ase_layer){.depth = 1}, (ase_cel){.layer = 3}, PIXELS(RED));
        assert_picture(flags ? 0xff3300ff : RED, flags ? 0x333300ff : BLUE);
    }
}

TEST(tilemaps_flip_their_tiles) {
    const uint32_t white = 0xffffffff;
    ase_begin(&file, (ase_header){.width = 6, .height = 4});
    ase_add_tileset(&file, 2, 2, PIXELS(0, 0, 0, 0, RED, GREEN, BLUE, white));
    ase_add_layer(&file, (ase_layer){.is_tilemap = true});
    ase_add_tilemap(&file, (ase_cel){.area = {0, 0, 3, 2}},
                    PIXELS(1, 1 | ASE_FLIP_X, 1 | ASE_FLIP_Y, 1 | ASE_FLIP_DIAGONAL,
                           1 | ASE_FLIP_DIAGONAL | ASE_FLIP_X, 7));
    assert_picture(RED, GREEN, GREEN, RED, BLUE, white,  //
                   BLUE, white, white, BLUE, RED, GREEN, //
                   RED, BLUE, BLUE, RED, 0, 0,           //
                   GREEN, white, white, GREEN, 0, 0);
}

TEST(it_loads_as_an_image_of_its_first_frame) {
    ase_begin(&file, (ase_header){.width = 3, .height = 1});
    add_painted_layer((ase_layer){0}, (ase_cel){.area = {.x = 1}}, PIXELS(RED));
    ase_add_frame(&file, 100);
    ase_add_cel(&file, (ase_cel){0}, PIXELS(GREEN));
    pogo_embedded_file entry;
    const pogo_files files = ase_files(&file, &entry);
    pogo_image *image = pogo_image_load(&files, entry.path, NULL);
    assert_non_null(image);
    const pogo_sprite sprite = pogo_image_sprite(image);
    assert_sprite(&sprite, 0, RED, 0);
    pogo_image_free(image);
}

// Ordinary colours; the ends of the range; tied channels; and both half transparent.
static const uint32_t backdrops[] = {0xc85a28ff, 0x00ff1eff, 0x3c3cbeff, 0xdc8c1e96};
static const uint32_t sources[] = {0x46b478ff, 0xff00dcff, 0xf06464ff, 0x285ac8aa};

// Worked separately in Aseprite's own 8-bit arithmetic, which the reader does not share.
static const struct {
    const char *name;
    uint32_t pixels[COUNT_OF(sources)];
} blends[] = {
    {"normal", {0x46b478ff, 0xff00dcff, 0xf06464ff, 0x5166a1dc}},
    {"multiply", {0x374013ff, 0x00001aff, 0x38184bff, 0x4f4e3cdc}},
    {"screen", {0xd7ce8dff, 0xffffe0ff, 0xf488d7ff, 0xbc9aa5dc}},
    {"overlay", {0xaf7f26ff, 0x00ff34ff, 0x712fb0ff, 0xac6f49dc}},
    {"darken", {0x465a28ff, 0x00001eff, 0x3c3c64ff, 0x51663fdc}},
    {"lighten", {0xc8b478ff, 0xffffdcff, 0xf064beff, 0xb982a1dc}},
    {"color_dodge", {0xffff4cff, 0x00ffdbff, 0xff63ffff, 0xceae7edc}},
    {"color_burn", {0x371500ff, 0x00ff00ff, 0x300059ff, 0x4c322ddc}},
    {"hard_light", {0x6e9e26ff, 0xff00c1ff, 0xe82f95ff, 0x636b89dc}},
    {"soft_light", {0xb57326ff, 0x00ff45ff, 0x7432b4ff, 0xad7850dc}},
    {"difference", {0x825a50ff, 0xffffbeff, 0xb4285aff, 0xa34f8fdc}},
    {"exclusion", {0xa08e7aff, 0xffffc6ff, 0xbc708cff, 0xa87e97dc}},
    {"hsl_hue", {0x0faf57ff, 0xff57e8ff, 0x624b00ff, 0x798ac1dc}},
    {"hsl_saturation", {0xae6240ff, 0x00ff1eff, 0x6428b4ff, 0xb38249dc}},
    {"hsl_color", {0x2f9d61ff, 0xff57e8ff, 0xac2020ff, 0x798ac1dc}},
    {"hsl_luminosity", {0xde703eff, 0x00a713ff, 0x8080ffff, 0x895f2ddc}},
    {"addition", {0xffffa0ff, 0xfffffaff, 0xffa0ffff, 0xceb6b3dc}},
    {"subtract", {0x820000ff, 0x00ff00ff, 0x00005aff, 0xa34f2ddc}},
    {"divide", {0xff8055ff, 0x00ff23ff, 0x4099ffff, 0xcec443dc}},
};

static void assert_close(const char *name, uint32_t found, uint32_t wanted) {
    // A half-transparent pixel loses a little more, by being stored premultiplied.
    const int tolerance = (wanted & 0xff) == 0xff ? 1 : 2;
    for (int shift = 0; shift < 32; shift += 8) {
        if (abs((int)(found >> shift & 0xff) - (int)(wanted >> shift & 0xff)) > tolerance) {
            fail_msg("%s gives %08x, not %08x", name, found, wanted);
        }
    }
}

TEST(every_blend_mode_matches_aseprite) {
    const pogo_irect row = {0, 0, COUNT_OF(sources), 1};
    for (size_t mode = 0; mode < COUNT_OF(blends); mode++) {
        ase_begin(&file, (ase_header){.width = COUNT_OF(sources), .height = 2});
        add_painted_layer((ase_layer){0}, (ase_cel){0, .area = row}, backdrops);
        add_painted_layer((ase_layer){.blend = (uint16_t)mode}, (ase_cel){1, .area = row}, sources);
        add_painted_layer((ase_layer){.blend = (uint16_t)mode}, (ase_cel){2, .area = {.y = 1}},
                          sources);
        pogo_sheet *sheet = ase_load(&file);
        const pogo_sprite *sprite = &pogo_sheet_frame_at(sheet, 0)->sprite;
        assert_string_equal(pogo_sheet_layer_at(sheet, 1)->blend_mode, blends[mode].name);
        for (int32_t x = 0; x < row.width; x++) {
            assert_close(blends[mode].name, sprite_pixel(sprite, x, 0), blends[mode].pixels[x]);
        }
        // Over nothing, every mode shows the source.
        assert_int_equal(sprite_pixel(sprite, 0, 1), sources[0]);
        pogo_sheet_free(sheet);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cels_are_placed_and_cut_to_the_canvas),
        cmocka_unit_test(grayscale_has_value_and_alpha_and_no_hue_to_blend),
        cmocka_unit_test(fault_15_the_transparent_index_is_clear_except_on_the_background),
        cmocka_unit_test(a_palette_changes_from_its_frame_on),
        cmocka_unit_test(old_palettes_count_unless_there_is_a_new_one),
        cmocka_unit_test(fault_14_a_linked_cel_shows_its_own_layer_in_the_frame_it_names),
        cmocka_unit_test(hidden_layers_hidden_groups_and_reference_layers_are_left_out),
        cmocka_unit_test(layer_and_cel_opacity_multiply),
        cmocka_unit_test(z_index_moves_a_cel_and_breaks_ties),
        cmocka_unit_test(a_group_is_flattened_first_only_if_the_file_says_so),
        cmocka_unit_test(tilemaps_flip_their_tiles),
        cmocka_unit_test(it_loads_as_an_image_of_its_first_frame),
        cmocka_unit_test(every_blend_mode_matches_aseprite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
