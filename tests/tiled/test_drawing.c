// Levels drawn through a camera.
#include <stdio.h>
#include <stdlib.h>

#include "maps.h"
#include "support/allocations.h"

enum {
    VIEW = 32,
    BLANK = -1,
    CORNER = -2, // a tile's white pixel
};

typedef struct scene {
    pogo_level *level;
    pogo_level_art *art;
    pogo_batch *batch;
    pogo_image *picture;
} scene;

static scene open_scene(const char *map) {
    write_sheet("sheet.png");
    scene s = {.level = load_map(map),
               .batch = pogo_batch_create(NULL),
               .picture = pogo_image_create(VIEW, VIEW, NULL)};
    s.art = pogo_level_art_load(NULL, s.level, NULL);
    assert_non_null(s.art);
    return s;
}

static void close_scene(scene s) {
    pogo_image_free(s.picture);
    pogo_batch_free(s.batch);
    pogo_level_art_free(s.art);
    pogo_level_free(s.level);
}

static void begin(scene s, pogo_camera camera) {
    pogo_image_fill(s.picture, (pogo_color){0});
    pogo_batch_begin(s.batch, &(pogo_batch_options){.width = VIEW, .height = VIEW});
    pogo_batch_set_camera(s.batch, &camera);
}

static void shoot(scene s, pogo_camera camera, const pogo_level_draw_options *options) {
    begin(s, camera);
    pogo_draw_level(s.batch, s.art, options);
    assert_true(pogo_batch_render(s.batch, s.picture, NULL));
}

// Which tile a pixel shows.
static int32_t seen(scene s, int32_t x, int32_t y) {
    const pogo_color pixel = pogo_image_pixel(s.picture, x, y);
    if (pixel.a == 0 || pixel.b == 255) {
        return pixel.a == 0 ? BLANK : CORNER;
    }
    return (pixel.r - sheet_color(0).r) / (sheet_color(1).r - sheet_color(0).r);
}

TEST(flipped_tiles_still_animate) {
    scene s = open_scene(MAP(TILESET("<tile id='0'><animation><frame tileid='5' duration='100'/>"
                                     "<frame tileid='6' duration='200'/></animation></tile>")
                                 CSV("2147483649,0,0,0")));
    const float times[] = {0, 0.15F, 0.35F};
    for (int32_t i = 0; i < 3; i++) {
        shoot(s, (pogo_camera){0}, &(pogo_level_draw_options){.time = times[i]});
        assert_int_equal(seen(s, 0, 0), 5 + i % 2);
        assert_int_equal(seen(s, 3, 0), CORNER);
    }
    close_scene(s);
}

TEST(an_image_that_has_grown_is_cut_as_it_is_now) {
    scene s = open_scene(
        MAP("<tileset firstgid='1' " GRID
            "><image source='sheet.png' width='8' height='8'/></tileset>" CSV("4,16,17,16")));
    shoot(s, (pogo_camera){0}, NULL);
    assert_int_equal(seen(s, 1, 1), 3);
    assert_int_equal(seen(s, 5, 1), 15);
    assert_int_equal(seen(s, 1, 5), BLANK);
    assert_int_equal(id_at(s.level, 1, 1), 15);
    close_scene(s);
}

static const char *large_map(int32_t side) {
    static char text[65536];
    size_t length = (size_t)snprintf(
        text, sizeof text,
        "<map " GRID ">" TILESET("") "<layer offsetx='0.3' parallaxy='0.7' width='%d' "
                                     "height='%d'><data encoding='csv'>6",
        side, side);
    for (int32_t i = 1; i < side * side; i++) {
        length += (size_t)snprintf(text + length, sizeof text - length, ",6");
    }
    snprintf(text + length, sizeof text - length, "</data></layer></map>");
    return text;
}

TEST(no_seam_or_bleeding_at_any_zoom) {
    scene s = open_scene(large_map(64));
    for (int32_t i = 0; i < 200; i++) {
        const float step = (float)i;
        shoot(s,
              (pogo_camera){.position = {60 + step * 0.37F, 60 + step * 0.25F},
                            .zoom = 0.4F + step * 0.031F},
              NULL);
        for (int32_t pixel = 0; pixel < VIEW * VIEW; pixel++) {
            const int32_t tile = seen(s, pixel % VIEW, pixel / VIEW);
            assert_true(tile == 5 || tile == CORNER);
        }
    }
    close_scene(s);
}

TEST(only_what_is_in_view_is_drawn_and_nothing_is_allocated) {
    scene s = open_scene(large_map(150));
    shoot(s, (pogo_camera){.position = {101, 101}}, NULL);
    const size_t before = allocations_made();
    shoot(s, (pogo_camera){.position = {101, 101}}, NULL);
    assert_int_equal(allocations_made(), before);
    const pogo_batch_stats stats = pogo_batch_measure(s.batch);
    assert_in_range(stats.drawn + stats.culled, 64, 100);
    close_scene(s);
}

TEST(large_tiles_reach_into_view_and_follow_the_render_order) {
#define BIG "<tileset firstgid='1' tilewidth='8' tileheight='8'>" SHEET "</tileset>" CSV("0,0,1,2")
    scene s = open_scene(MAP(BIG));
    shoot(s, (pogo_camera){0}, NULL);
    assert_int_equal(seen(s, 5, 1), 2);
    shoot(s, (pogo_camera){.position = {9, -30}}, NULL);
    assert_int_equal(seen(s, 0, 31), 3);
    close_scene(s);
    s = open_scene(MAP_WITH("renderorder='left-up'", BIG));
    shoot(s, (pogo_camera){0}, NULL);
    assert_int_equal(seen(s, 5, 1), 1);
    close_scene(s);
}

TEST(images_repeat_with_parallax_and_a_color_key) {
    scene s = open_scene(MAP_WITH("parallaxoriginx='-16'",
                                  "<imagelayer repeatx='1' parallaxx='0.5'><image "
                                  "source='sheet.png' trans='ffffff'/></imagelayer>"));
    shoot(s, (pogo_camera){.position = {-1608, 0}}, NULL);
    assert_int_equal(seen(s, 1, 1), 3);
    assert_int_equal(seen(s, 5, 1), 0);
    assert_int_equal(seen(s, 0, 0), BLANK);
    assert_int_equal(seen(s, 5, 17), BLANK);
    close_scene(s);
}

TEST(the_parallax_origin_has_the_sign_of_the_editor_that_saved_it) {
    scene s = open_scene(MAP_WITH("parallaxoriginx='16'", ""));
    assert_near(pogo_level_describe(s.level)->parallax_origin.x, -16, 0);
    close_scene(s);
    s = open_scene("<map version='1.8' orientation='orthogonal' width='2' height='2' "
                   "tilewidth='8' tileheight='8' parallaxoriginx='16'/>");
    assert_near(pogo_level_describe(s.level)->parallax_origin.x, 16, 0);
    close_scene(s);
    s = open_scene(
        "{\"version\": 1.4, \"orientation\": \"orthogonal\", \"width\": 2, \"height\": 2, "
        "\"tilewidth\": 8, \"tileheight\": 8, \"layers\": [], \"tilesets\": []}");
    assert_near(pogo_level_describe(s.level)->parallax_origin.x, 0, 0);
    close_scene(s);
}

TEST(a_camera_in_other_units_sees_it_upright) {
    scene s = open_scene(MAP(TILESET("") CSV("1,2,3,4")));
    shoot(s, (pogo_camera){.position = {1, -1}, .pixels_per_unit = 4, .y_up = 1}, NULL);
    assert_int_equal(seen(s, 0, 0), CORNER);
    assert_int_equal(seen(s, 1, 1), 3);
    assert_int_equal(pogo_batch_camera(s.batch).y_up, 1);
    close_scene(s);
}

static bool is_left_column(const pogo_layer *layer, const pogo_cell *cell, void *user) {
    (void)layer;
    (void)user;
    return cell->x == 0;
}

static bool is_not(const pogo_object *object, void *user) {
    return object != user;
}

TEST(filters_leave_things_out_and_objects_draw_anywhere) {
    scene s = open_scene(MAP(TILESET("") CSV("1,2,3,4") OBJECTS(
        "<object gid='9' x='10' y='6'/><object gid='10' x='10' y='5'/>")));
    shoot(s, (pogo_camera){0}, NULL);
    assert_int_equal(seen(s, 11, 3), 8);
    const pogo_object *lower = object_at(s.level, 0);
    shoot(s, (pogo_camera){0},
          &(pogo_level_draw_options){
              .show_cell = is_left_column, .show_object = is_not, .user = (void *)lower});
    assert_true(seen(s, 1, 1) == 0 && seen(s, 5, 1) == BLANK && seen(s, 11, 3) == 9);
    begin(s, (pogo_camera){0});
    pogo_draw_layer(s.batch, s.art, pogo_level_layer(s.level, 0), NULL);
    pogo_draw_object(s.batch, s.art, lower, &(pogo_level_draw_options){.offset = {10, 20}});
    pogo_batch_render(s.batch, s.picture, NULL);
    assert_true(seen(s, 5, 1) == 1 && seen(s, 11, 3) == BLANK && seen(s, 21, 23) == 8);
    close_scene(s);
}

TEST(a_nine_patch_keeps_its_corners_and_repeats_its_middle) {
    scene s =
        open_scene(MAP("<tileset firstgid='1'><tile id='0'>" SHEET "</tile></tileset>" OBJECTS(
            "<object gid='1' y='16' width='30' height='16'/>")));
    pogo_object patch = *object_at(s.level, 0);
    patch.picture_center = (pogo_irect){4, 4, 8, 8};
    patch.picture_repeats = true;
    begin(s, (pogo_camera){0});
    pogo_draw_object(s.batch, s.art, &patch, NULL);
    pogo_batch_render(s.batch, s.picture, NULL);
    const int32_t wanted[] = {0, 1, 2, 1, 2, 1, 2, 3};
    for (int32_t i = 0; i < 8; i++) {
        assert_int_equal(seen(s, i * 4 + 1, 1), wanted[i]);
    }
    close_scene(s);
}

TEST(values_with_no_art_are_drawn_in_their_colors) {
    scene s = open_scene("#.\n");
    shoot(s, (pogo_camera){0}, NULL);
    const pogo_color pixel = pogo_image_pixel(s.picture, 15, 15);
    assert_memory_equal(&pixel, &pogo_level_layer(s.level, 0)->legend[0].color, sizeof pixel);
    assert_int_equal(seen(s, 16, 0), BLANK);
    close_scene(s);
}

typedef struct sightings {
    pogo_rect view;
    const pogo_object *last;
    int32_t asked;
    int32_t in_view;
} sightings;

static bool note_sighting(const pogo_object *object, void *user) {
    sightings *so_far = user;
    assert_true(!so_far->last || object > so_far->last);
    so_far->last = object;
    so_far->asked++;
    so_far->in_view += pogo_rect_overlaps(pogo_object_bounds(object), so_far->view);
    return true;
}

TEST(scattered_objects_cost_what_is_in_view_and_keep_their_order) {
    enum {
        COUNT = 40000
    }; // more than one block of the index
    const test_path path = scratch_path("long.tmx");
    FILE *map = fopen(path.text, "wb");
    fputs("<map " GRID ">" TILESET("") "<objectgroup name='O' draworder='index'>", map);
    for (int32_t i = 0; i < COUNT; i++) {
        fprintf(map, "<object gid='1' x='%d' y='%d'/>", i * 7919 % 2003 - 1000,
                i * 4099 % 1999 - 1000);
    }
    fputs("</objectgroup></map>", map);
    fclose(map);
    char *text = (char *)pogo_bytes_load(NULL, path.text, NULL).data;
    scene s = open_scene(text);
    free(text);
    for (int32_t corner = -900; corner < 900; corner += 177) {
        sightings found = {.view = {(float)corner, (float)-corner, VIEW, VIEW}};
        shoot(s, (pogo_camera){.position = {found.view.x, found.view.y}},
              &(pogo_level_draw_options){.show_object = note_sighting, .user = &found});
        sightings all = {.view = found.view};
        for (int32_t i = 0; i < COUNT; i++) {
            note_sighting(&pogo_level_layer(s.level, 0)->objects[i], &all);
        }
        assert_int_equal(found.in_view, all.in_view);
        assert_in_range(found.asked, 1, COUNT / 100);
    }
    close_scene(s);
}

TEST(a_collections_image_that_has_grown_is_drawn_whole) {
    scene s = open_scene(MAP(
        "<tileset firstgid='1' " GRID
        "><tile id='0'><image source='sheet.png' width='4' height='4'/></tile>"
        "<tile id='1' width='4' height='8'>" SHEET "</tile></tileset>" CSV("0,0,1,0") OBJECTS(
            "<object gid='1' x='16' y='8' width='8' height='8'/><object gid='2' x='24' y='8'/>")));
    shoot(s, (pogo_camera){0}, NULL);
    assert_int_equal(seen(s, 15, 7), 15);
    assert_int_equal(seen(s, 23, 7), 15);
    assert_int_equal(seen(s, 27, 7), 4);
    assert_int_equal(seen(s, 28, 7), BLANK);
    shoot(s, (pogo_camera){.position = {12, -8}}, NULL);
    assert_int_equal(seen(s, 2, 2), 3);
    close_scene(s);
}

static void note_warning(const char *message, void *user) {
    snprintf(user, POGO_ERROR_MESSAGE_SIZE, "%s", message);
}

static bool loads_art(const char *map, void *warning) {
    pogo_level *level = load_map(map);
    const pogo_files files = {.on_warning = note_warning, .user = warning};
    pogo_level_art *art = pogo_level_art_load(&files, level, NULL);
    const bool is_loaded = art != NULL;
    pogo_level_art_free(art);
    pogo_level_free(level);
    return is_loaded;
}

#define WITH_LOST_IMAGE(first_tile, layers)                                                        \
    MAP("<tileset firstgid='1' " GRID "><tile id='0'>" SHEET first_tile "</tile><tile id='1'>"     \
        "<image source='lost.png' width='4' height='4'/></tile></tileset>" layers)

TEST(a_missing_image_is_an_error_only_if_it_is_shown) {
    char warning[POGO_ERROR_MESSAGE_SIZE] = "";
    write_sheet("sheet.png");
    assert_true(loads_art(WITH_LOST_IMAGE("", CSV("1,0,0,0")), warning));
    assert_contains(warning, "lost.png: no such file; no layer shows it");
    assert_false(loads_art(WITH_LOST_IMAGE("", CSV("1,0,0,2")), warning));
    assert_false(loads_art(WITH_LOST_IMAGE("", OBJECTS("<object gid='2'/>")), warning));
    assert_false(loads_art(
        WITH_LOST_IMAGE("<animation><frame tileid='1' duration='9'/></animation>", CSV("1,0,0,0")),
        warning));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flipped_tiles_still_animate),
        cmocka_unit_test(an_image_that_has_grown_is_cut_as_it_is_now),
        cmocka_unit_test(no_seam_or_bleeding_at_any_zoom),
        cmocka_unit_test(only_what_is_in_view_is_drawn_and_nothing_is_allocated),
        cmocka_unit_test(large_tiles_reach_into_view_and_follow_the_render_order),
        cmocka_unit_test(images_repeat_with_parallax_and_a_color_key),
        cmocka_unit_test(the_parallax_origin_has_the_sign_of_the_editor_that_saved_it),
        cmocka_unit_test(a_camera_in_other_units_sees_it_upright),
        cmocka_unit_test(filters_leave_things_out_and_objects_draw_anywhere),
        cmocka_unit_test(a_nine_patch_keeps_its_corners_and_repeats_its_middle),
        cmocka_unit_test(values_with_no_art_are_drawn_in_their_colors),
        cmocka_unit_test(scattered_objects_cost_what_is_in_view_and_keep_their_order),
        cmocka_unit_test(a_collections_image_that_has_grown_is_drawn_whole),
        cmocka_unit_test(a_missing_image_is_an_error_only_if_it_is_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
