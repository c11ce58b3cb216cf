// How the kit shows a world: sliding, cutting, framing, maps, and what many rooms cost.
#include <stdio.h>
#include <stdlib.h>

#include "showing.h"
#include "support/allocations.h"
#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

enum {
    WEST,
    EAST,
    CELLAR,
};

enum {
    WEST_SKY = 0x102030,
    EAST_SKY = 0x405060,
    CELLAR_SKY = 0x708090,
    FUR = 0xf58a3c,
    MARK = 0xff00ff, // in no built-in picture
    BOAR = 0xf0544f,
    MAP_ROOM = 0x2f5cab,
    MAP_HERE = 0x62b2f0,
    SETTLED = 40, // ticks, by when a slide or a fade is over
    WIDTH = 384,
};

static showing open_world(const char *path) {
    return showing_open(path, &(pogo_platformer_options){.conventions = POGO_CONVENTIONS_2}, NULL);
}

// Its hero is a box of MARK.
static showing open_marked_world(pogo_atlas *atlas) {
    pogo_image *image = plain_image(6, 10, MARK);
    assert_true(pogo_atlas_add(atlas, &(pogo_region){"hero_idle", pogo_image_sprite(image)}, NULL));
    pogo_image_free(image);
    return showing_open(KIT_LEVELS "rooms.world",
                        &(pogo_platformer_options){.conventions = POGO_CONVENTIONS_2},
                        &(pogo_kit_options){.atlas = atlas});
}

static int32_t room_of(const showing *show) {
    const pogo_platformer *rules = pogo_kit_platformer(show->kit);
    return pogo_platformer_describe(pogo_platformer_status_of(rules, show->current).room)->room;
}

static void walk_to(showing *show, int32_t room, int32_t direction) {
    for (int32_t i = 0; i < 20 * POGO_TICK_RATE && room_of(show) != room; i++) {
        showing_play(show, 1, direction);
    }
    assert_int_equal(room_of(show), room);
}

static float camera_x(const showing *show) {
    return pogo_kit_camera(show->kit)->position.x;
}

TEST(the_camera_slides_into_the_next_room_with_the_hero_in_sight) {
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    showing show = open_marked_world(atlas);
    walk_to(&show, EAST, 1);
    show.frame.blend = 0.5f;
    float last = -WIDTH / 2.0f;
    for (int32_t i = 0; i < SETTLED; i++) {
        showing_draw(&show);
        assert_near(showing_find(&show, MARK).x / 16, pogo_body_feet(&show.current->hero.body).x,
                    1);
        assert_true(camera_x(&show) >= last && camera_x(&show) < last + WIDTH / 10.0f);
        assert_true(showing_count(&show, EAST_SKY) > 0);
        assert_true(i > 15 || showing_count(&show, WEST_SKY) > 0);
        last = camera_x(&show);
        showing_play(&show, 1, 1);
    }
    assert_near(last, WIDTH / 2.0f, 0.01);
    assert_int_equal(showing_count(&show, WEST_SKY), 0);
    showing_close(&show);
    pogo_atlas_free(atlas);
}

TEST(a_rewind_slides_back_and_a_seek_cuts) {
    for (uint32_t leaps = 0; leaps < 2; leaps++) {
        pogo_atlas *atlas = pogo_atlas_create(NULL);
        showing show = open_marked_world(atlas);
        walk_to(&show, EAST, 1);
        void *earlier = malloc(show.sim->state_size);
        memcpy(earlier, show.previous, show.sim->state_size);
        showing_play(&show, SETTLED, 0);
        memcpy(show.current, earlier, show.sim->state_size);
        show.frame.run.is_rewinding = leaps == 0;
        show.frame.run.leaps = leaps;
        show.frame.blend = 0.5f;
        pogo_kit_update(show.kit, &show.frame);
        showing_draw(&show);
        assert_int_equal(showing_count(&show, EAST_SKY) > 0, leaps == 0);
        assert_near(showing_find(&show, MARK).x, WIDTH, 16);
        free(earlier);
        showing_close(&show);
        pogo_atlas_free(atlas);
    }
}

TEST(a_teleporter_cuts_behind_a_fade_to_a_small_room_in_the_middle_of_the_view) {
    showing show = open_world(KIT_LEVELS "rooms.world");
    walk_to(&show, CELLAR, -1);
    showing_play(&show, 5, 0);
    showing_draw(&show);
    assert_int_equal(showing_count(&show, CELLAR_SKY) + showing_count(&show, WEST_SKY), 0);
    showing_play(&show, SETTLED, 0);
    showing_draw(&show);
    assert_near(showing_find(&show, CELLAR_SKY).width, 160, 0.01);
    assert_near(camera_x(&show), 80, 0.01);
    pogo_kit_draw_hud(show.kit, &show.frame);
    assert_true(pogo_batch_render(show.frame.batch, show.picture, NULL));
    assert_golden(show.picture, "tests/kit/golden/small_room.png");
    showing_close(&show);
}

static void draw_map(showing *show) {
    pogo_batch_begin(show->frame.batch, &(pogo_batch_options){.width = WIDTH, .height = 216});
    pogo_kit_draw_map(show->kit, &show->frame);
    assert_true(pogo_batch_render(show->frame.batch, show->picture, NULL));
}

TEST(the_map_has_only_the_rooms_visited) {
    showing show = open_world(KIT_LEVELS "rooms.world");
    draw_map(&show);
    assert_int_equal(showing_count(&show, MAP_ROOM), 0);
    walk_to(&show, EAST, 1);
    draw_map(&show);
    const pogo_rect west = showing_find(&show, MAP_ROOM);
    assert_near(west.width / west.height, 24 / 12.0, 0.05); // its ground is darker
    assert_near(showing_find(&show, MAP_HERE).x, west.x + west.width + 1, 0.01);
    showing_close(&show);
}

TEST(any_room_can_be_drawn_with_its_actors_and_only_the_first_has_the_hero) {
    showing show = open_world(KIT_LEVELS "rooms.world");
    pogo_error error = {0};
    for (int32_t room = WEST; room <= EAST; room++) {
        pogo_batch_begin(show.frame.batch, &(pogo_batch_options){.width = WIDTH, .height = 216});
        pogo_batch_set_camera(show.frame.batch, &(pogo_camera){.position = {200, 0}});
        assert_true(pogo_kit_draw_room(show.kit, show.frame.batch, room, &error));
        assert_true(pogo_batch_render(show.frame.batch, show.picture, NULL));
        assert_true(showing_count(&show, room == WEST ? WEST_SKY : EAST_SKY) > 0);
        assert_int_equal(showing_count(&show, FUR) > 40, room == WEST);
        assert_int_equal(showing_count(&show, BOAR) > 40, room == EAST);
    }
    assert_false(pogo_kit_draw_room(show.kit, show.frame.batch, 3, &error));
    assert_contains(error.message, "no room 3");
    showing_close(&show);
}

TEST(a_rooms_repeating_picture_keeps_off_its_neighbours) {
    const pogo_color red = pogo_color_rgb(0xff0000);
    pogo_image *sky = pogo_image_create(16, 16, NULL);
    pogo_image_fill(sky, red);
    assert_true(pogo_image_save(sky, scratch_path("sky.png").text, NULL));
    pogo_image_free(sky);
    static const char map[] =
        "<map width='8' height='8' tilewidth='16' tileheight='16'><imagelayer repeatx='1'>"
        "<image source='sky.png'/></imagelayer><objectgroup><object name='ground' y='96' "
        "width='128' height='32'/><object name='start' x='64' y='96'/></objectgroup></map>";
    scratch_text("first.tmx", map);
    scratch_text("second.tmx", "<map width='8' height='8' tilewidth='16' tileheight='16'/>");
    showing show =
        open_world(scratch_text("pair.world", "{\"type\": \"world\", \"maps\": ["
                                              "{\"fileName\": \"first.tmx\"},"
                                              "{\"fileName\": \"second.tmx\", \"x\": 128}]}")
                       .text);
    pogo_batch_begin(show.frame.batch, &(pogo_batch_options){.width = WIDTH, .height = 216});
    assert_true(pogo_kit_draw_room(show.kit, show.frame.batch, 0, NULL));
    assert_true(pogo_batch_render(show.frame.batch, show.picture, NULL));
    assert_int_equal(showing_count(&show, 0xff0000), 128 * 16);
    showing_close(&show);
}

static bool draw_east(void *user, pogo_error *error) {
    const showing *show = user;
    pogo_batch_begin(show->frame.batch, &(pogo_batch_options){.width = WIDTH, .height = 216});
    return pogo_kit_draw_room(show->kit, show->frame.batch, EAST, error);
}

TEST(a_room_that_there_is_no_memory_for_is_drawn_once_there_is) {
    showing show = open_world(KIT_LEVELS "rooms.world");
    showing_draw(&show);
    fail_each_allocation(draw_east, &show);
    showing_close(&show);
}

// A row of rooms. Returns the allocations of its kit beyond those of the file's own art, and gives
// the sprites of a frame.
static size_t cost_of(int32_t rooms, int32_t *sprites) {
    static const char map[] = "<map width='24' height='14' tilewidth='16' tileheight='16'>"
                              "<objectgroup><object name='ground' y='192' width='384' height='32'/>"
                              "<object name='%s' x='64' y='190'/></objectgroup></map>";
    for (int32_t i = 0; i < rooms; i++) {
        char name[32];
        char text[sizeof map + 8];
        snprintf(name, sizeof name, "room%d_0.tmx", (int)i);
        snprintf(text, sizeof text, map, i == 0 ? "start" : "coin");
        scratch_text(name, text);
    }
    showing show =
        open_world(scratch_text("row.world", "{\"type\": \"world\", \"patterns\": [{\"regexp\": "
                                             "\"room(\\\\d+)_(\\\\d+)\", \"multiplierX\": 384, "
                                             "\"multiplierY\": 224}]}")
                       .text);
    const pogo_platformer *rules = pogo_kit_platformer(show.kit);
    assert_int_equal(pogo_platformer_describe(rules)->room_count, rooms);
    const size_t before = allocations_made();
    pogo_level_art_free(pogo_level_art_load(NULL, pogo_platformer_describe(rules)->level, NULL));
    const size_t of_art = allocations_made() - before;
    pogo_kit_free(pogo_kit_create(rules, NULL, NULL));
    const size_t allocations = allocations_made() - before - 2 * of_art;
    showing_draw(&show);
    const pogo_batch_stats stats = pogo_batch_measure(show.frame.batch);
    *sprites = stats.drawn + stats.culled;
    showing_close(&show);
    return allocations;
}

TEST(many_rooms_take_no_more_than_a_few) {
    int32_t few_sprites = 0;
    int32_t many_sprites = 0;
    const size_t few = cost_of(10, &few_sprites);
    assert_int_equal(cost_of(1000, &many_sprites), few);
    assert_int_equal(many_sprites, few_sprites);
}

TEST(going_between_rooms_that_have_been_seen_allocates_nothing) {
    showing show = open_world(KIT_LEVELS "rooms.world");
    size_t before = 0;
    for (int32_t lap = 0; lap < 2; lap++) {
        before = allocations_made();
        pogo_sim_init(show.sim, show.current, NULL);
        for (int32_t i = 0; i < 12; i++) {
            showing_play(&show, 8, 1);
            showing_draw(&show);
            pogo_kit_draw_hud(show.kit, &show.frame);
            pogo_kit_debug_draw(show.kit, &show.frame);
        }
    }
    assert_int_equal(room_of(&show), EAST);
    assert_int_equal(allocations_made(), before);
    showing_close(&show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_camera_slides_into_the_next_room_with_the_hero_in_sight),
        cmocka_unit_test(a_rewind_slides_back_and_a_seek_cuts),
        cmocka_unit_test(a_teleporter_cuts_behind_a_fade_to_a_small_room_in_the_middle_of_the_view),
        cmocka_unit_test(the_map_has_only_the_rooms_visited),
        cmocka_unit_test(any_room_can_be_drawn_with_its_actors_and_only_the_first_has_the_hero),
        cmocka_unit_test(a_rooms_repeating_picture_keeps_off_its_neighbours),
        cmocka_unit_test(a_room_that_there_is_no_memory_for_is_drawn_once_there_is),
        cmocka_unit_test(many_rooms_take_no_more_than_a_few),
        cmocka_unit_test(going_between_rooms_that_have_been_seen_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
