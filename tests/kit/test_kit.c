// What the kit draws and plays, and what that costs.
#include <stdio.h>
#include <stdlib.h>

#include "showing.h"
#include "support/allocations.h"
#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

enum {
    MARK = 0xff00ff, // in no built-in picture
    FUR = 0xf58a3c,
    SKY = 0x102030,
};

// A floor 10 tiles down, the start, and `objects`, whose tile 1 is a square of MARK.
static test_path write_map(int32_t tile, const char *tileset_properties, const char *objects) {
    pogo_image *image = plain_image(tile, tile, MARK);
    assert_true(pogo_image_save(image, scratch_path("mark.png").text, NULL));
    pogo_image_free(image);
    char text[2048];
    snprintf(text, sizeof text,
             "<map width='24' height='12' tilewidth='%d' tileheight='%d' backgroundcolor='#%06x'>"
             "<tileset firstgid='1' tilewidth='%d' tileheight='%d' tilecount='1' columns='1'>%s"
             "<image source='mark.png' width='%d' height='%d'/></tileset><objectgroup>%s"
             "<object name='ground' y='%d' width='%d' height='%d'/>"
             "<object name='start' gid='1' x='%d' y='%d' width='%d' height='%d'/>"
             "</objectgroup></map>",
             tile, tile, SKY, tile, tile, tileset_properties, tile, tile, objects, 10 * tile,
             24 * tile, 2 * tile, 2 * tile, 10 * tile, tile, tile);
    return scratch_text("map.tmx", text);
}

static pogo_atlas *atlas_with(const char *name) {
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    pogo_image *image = plain_image(6, 10, MARK);
    assert_true(pogo_atlas_add(atlas, &(pogo_region){name, pogo_image_sprite(image)}, NULL));
    pogo_image_free(image);
    return atlas;
}

TEST(built_in_art_covers_every_shape_and_thing) {
    showing show = showing_open(KIT_LEVELS "everything.tmx", NULL, NULL);
    showing_play(&show, 30, 0);
    showing_draw(&show);
    assert_golden(show.picture, "tests/kit/golden/everything.png");
    showing_close(&show);
}

TEST(a_maps_own_pictures_are_shown_until_their_things_go) {
    const test_path map =
        write_map(16, "", "<object name='coin' gid='1' x='96' y='160' width='16' height='16'/>");
    showing show = showing_open(map.text, NULL, NULL);
    showing_draw(&show);
    assert_int_equal(showing_count(&show, MARK), 16 * 16); // the coin, and not the start
    assert_true(showing_count(&show, SKY) > 384 * 150);
    showing_play(&show, 60, 1);
    showing_draw(&show);
    assert_int_equal(show.current->coins, 1);
    assert_int_equal(showing_count(&show, MARK), 0);
    showing_close(&show);
}

TEST(a_coin_in_a_tile_layer_vanishes_too) {
    write_map(16, "", "");
    const test_path map = scratch_text(
        "cells.tmx",
        "<map width='8' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' "
        "tilewidth='16' tileheight='16'><image source='mark.png' width='16' height='16'/>"
        "</tileset><layer name='Coins' width='8' height='1'><data encoding='csv'>"
        "0,0,1,0,0,0,0,1</data></layer><objectgroup><object name='start' x='8' y='15'/>"
        "<object name='ground' y='15' width='128' height='1'/></objectgroup></map>");
    showing show = showing_open(map.text, NULL, NULL);
    showing_play(&show, 25, 1);
    showing_play(&show, 60, 0);
    showing_draw(&show);
    assert_int_equal(showing_count(&show, MARK), 16 * 16);
    assert_near(showing_find(&show, MARK).x, 112, 0.5);
    showing_close(&show);
}

TEST(a_moving_thing_takes_its_picture_along) {
    const test_path map = write_map(16, "",
                                    "<object name='moving' gid='1' x='96' y='80' width='16' "
                                    "height='16'/>");
    showing show = showing_open(map.text, NULL, NULL);
    showing_play(&show, 60, 0);
    showing_draw(&show);
    assert_int_equal(showing_count(&show, MARK), 16 * 16);
    assert_near(showing_find(&show, MARK).x, 96 + 2 * 16, 1);
    showing_close(&show);
}

TEST(a_stand_in_gives_way_to_the_built_in_art) {
    const test_path map = write_map(
        16, "<properties><property name='stand_in' type='bool' value='true'/></properties>",
        "<object name='coin' gid='1' x='96' y='160' width='16' height='16'/>");
    showing show = showing_open(map.text, NULL, NULL);
    showing_draw(&show);
    assert_int_equal(showing_count(&show, MARK), 0);
    showing_close(&show);
}

TEST(the_view_and_the_hero_suit_any_tile_size) {
    const int32_t tiles[] = {8, 16, 21, 70, 128};
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        const float tile = (float)tiles[i];
        showing show = showing_open(write_map(tiles[i], "", "").text, NULL, NULL);
        showing_draw(&show);
        assert_in_range((int32_t)show.frame.view_size.x, 384, 1152);
        assert_near(pogo_camera_visible(pogo_kit_camera(show.kit)).width / tile, 24, 0.1);
        const pogo_rect fur = showing_find(&show, FUR);
        assert_near(fur.height / tile, 0.8, 0.15);
        assert_near(pogo_rect_center(fur).x / tile, 2.5, 0.25);
        showing_close(&show);
    }
}

TEST(a_games_atlas_replaces_the_hero_in_every_pose_and_he_stands_on_slopes) {
    pogo_atlas *atlas = atlas_with("hero_idle");
    const test_path level = scratch_text("slope.txt", "...../##\nS.../###\n########\n");
    showing show = showing_open(level.text, NULL, &(pogo_kit_options){.atlas = atlas});
    while (pogo_body_feet(&show.current->hero.body).x < 4.5f) {
        showing_play(&show, 1, 1);
    }
    showing_draw(&show);
    assert_int_equal(pogo_hero_pose(&show.current->hero), POGO_POSE_RUN);
    assert_int_equal(showing_count(&show, MARK), 6 * 10);
    const pogo_rect hero = showing_find(&show, MARK);
    assert_near(hero.y + hero.height, 32 - (pogo_rect_center(hero).x - 64), 1);
    showing_close(&show);
    pogo_atlas_free(atlas);
}

static bool draw_coins_only(pogo_batch *batch, const pogo_thing_view *view, void *user) {
    (void)user;
    if (view->thing->role == POGO_ROLE_COIN) {
        pogo_draw_rect(batch, view->area, pogo_color_rgb(MARK));
    }
    return view->thing->role == POGO_ROLE_COIN;
}

TEST(a_game_draws_its_own_things_by_callback_or_by_name) {
    const test_path map = write_map(16, "",
                                    "<object name='coin' x='96' y='64' width='8' height='8'/>"
                                    "<object name='bell' x='160' y='64' width='16' height='16'/>");
    pogo_atlas *atlas = atlas_with("bell");
    const pogo_platformer_options rules = {.kinds = &(pogo_thing_kind){.name = "bell"},
                                           .kind_count = 1};
    showing show = showing_open(map.text, &rules,
                                &(pogo_kit_options){.atlas = atlas, .draw_thing = draw_coins_only});
    showing_draw(&show);
    assert_int_equal(showing_count(&show, MARK), 8 * 8 + 6 * 10);
    showing_close(&show);
    pogo_atlas_free(atlas);
}

TEST(the_exit_is_on_once_the_level_is_won) {
    pogo_atlas *atlas = atlas_with("exit_on");
    const test_path level = scratch_text("short.txt", "S..E\n####\n");
    showing show = showing_open(level.text, NULL, &(pogo_kit_options){.atlas = atlas});
    showing_draw(&show);
    assert_int_equal(showing_count(&show, MARK), 0);
    showing_play(&show, 30, 1);
    showing_draw(&show);
    assert_int_equal(show.current->phase, POGO_PLATFORMER_WON);
    assert_true(showing_count(&show, MARK) > 0);
    showing_close(&show);
    pogo_atlas_free(atlas);
}

static float loudness(pogo_mixer *mixer) {
    float samples[2 * 2048];
    pogo_mixer_render(mixer, samples, COUNT_OF(samples) / 2);
    float loudest = 0;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        loudest = fmaxf(loudest, fabsf(samples[i]));
    }
    return loudest;
}

TEST(every_stock_event_is_heard_and_a_games_own_is_not) {
    pogo_mixer *mixer = pogo_mixer_create(NULL, NULL);
    showing show = showing_open(KIT_LEVELS "hills.txt", NULL, &(pogo_kit_options){.mixer = mixer});
    for (int32_t kind = 0; kind <= POGO_PLATFORMER_SPAWN_FAILED + 1; kind++) {
        const pogo_events events = {1, {{kind, -1, pogo_body_feet(&show.current->hero.body), 20}}};
        pogo_kit_on_tick(show.kit, &show.frame, &events);
        const float peak = loudness(mixer);
        assert_true(kind <= POGO_PLATFORMER_SPAWN_FAILED ? peak > 0.02f && peak < 0.9f : peak == 0);
        pogo_mixer_stop(mixer, POGO_BUS_MASTER, 0);
        loudness(mixer);
    }
    assert_true(pogo_particles_count(pogo_kit_particles(show.kit)) > 0);
    show.frame.run.leaps++;
    pogo_kit_update(show.kit, &show.frame);
    assert_int_equal(pogo_particles_count(pogo_kit_particles(show.kit)), 0);
    showing_close(&show);
    pogo_mixer_free(mixer);
}

// A row of coins over the start and a floor.
static test_path write_long_level(size_t width) {
    const size_t line = width + 1;
    char *text = malloc(4 * line);
    const char rows[] = "o..#";
    for (size_t i = 0; i < 4; i++) {
        memset(text + i * line, rows[i], width);
        text[i * line + width] = '\n';
    }
    text[2 * line] = 'S';
    const test_path path = scratch_file("long.txt", text, 4 * line);
    free(text);
    return path;
}

TEST(the_camera_keeps_inside_the_level_looks_ahead_and_snaps_after_a_leap) {
    showing show = showing_open(write_long_level(200).text, NULL, NULL);
    const pogo_camera *camera = pogo_kit_camera(show.kit);
    assert_near(pogo_camera_visible(camera).x, 0, 0);
    showing_play(&show, 300, 1);
    const pogo_rect view = pogo_camera_visible(camera);
    assert_near(view.y + view.height, 4 * 16, 0.01);
    assert_true(camera->position.x > pogo_body_feet(&show.current->hero.body).x * 16);

    pogo_sim_init(show.sim, show.previous, NULL);
    pogo_sim_init(show.sim, show.current, NULL);
    show.frame.run.leaps++;
    pogo_kit_update(show.kit, &show.frame);
    assert_near(pogo_camera_visible(camera).x, 0, 0);
    showing_close(&show);
}

static int32_t sprites_considered(size_t width) {
    showing show = showing_open(write_long_level(width).text, NULL, NULL);
    showing_draw(&show);
    const pogo_batch_stats stats = pogo_batch_measure(show.frame.batch);
    showing_close(&show);
    return stats.drawn + stats.culled;
}

TEST(a_long_level_takes_no_more_drawing_than_a_short_one) {
    assert_int_equal(sprites_considered(5000), sprites_considered(50));
}

static void draw_everything(showing *show) {
    showing_draw(show);
    pogo_kit_draw_hud(show->kit, &show->frame);
    pogo_kit_debug_draw(show->kit, &show->frame);
}

TEST(a_steady_frame_allocates_nothing) {
    showing show = showing_open(KIT_LEVELS "everything.tmx", NULL, NULL);
    size_t before = 0;
    for (int32_t lap = 0; lap < 2; lap++) {
        before = allocations_made();
        pogo_sim_init(show.sim, show.current, NULL);
        for (int32_t i = 0; i < 12; i++) {
            showing_play(&show, 10, 1);
            draw_everything(&show);
        }
    }
    assert_true(show.current->deaths > 0);
    assert_int_equal(allocations_made(), before);
    showing_close(&show);
}

static pogo_kit *load_text(const char *text) {
    return pogo_kit_load(scratch_text("reloaded.txt", text).text, NULL, NULL, NULL);
}

TEST(a_reload_keeps_the_heros_place_and_if_the_rules_are_the_same_his_coins) {
    pogo_kit *kits[] = {load_text("S...\no...\n####\n"), load_text("S...\no...\n####\n"),
                        load_text("...S\n...o\n####\n")};
    const pogo_game game = {.title = "Kit",
                            .sim = pogo_platformer_sim(pogo_kit_platformer(kits[2]))};
    pogo_app *app = pogo_app_create(&game, &(pogo_app_options){.is_offscreen = true}, NULL);
    const pogo_frame *frame = pogo_app_current_frame(app);
    assert_true(pogo_kit_start(kits[0], app, NULL));
    while (frame->run.tick < 60) {
        assert_true(pogo_app_frame(app, POGO_TICK_SECONDS));
    }
    for (size_t i = 1; i < COUNT_OF(kits); i++) {
        assert_true(pogo_kit_take_over(kits[i], kits[i - 1], app, NULL));
        const pogo_platformer_state *state = frame->current;
        assert_ptr_equal(frame->context, pogo_kit_platformer(kits[i]));
        assert_true(pogo_vec2_equal(pogo_body_feet(&state->hero.body), (pogo_vec2){0.5f, 2}));
        assert_int_equal(state->coins, i == 1);
    }
    pogo_app_free(app);
    for (size_t i = 0; i < COUNT_OF(kits); i++) {
        pogo_kit_free(kits[i]);
    }
}

static bool create_kit(void *platformer, pogo_error *error) {
    pogo_kit *kit = pogo_kit_create(platformer, NULL, error);
    pogo_kit_free(kit);
    return kit != NULL;
}

TEST(running_out_of_memory_is_an_error) {
    pogo_level *level = pogo_level_load(NULL, KIT_LEVELS "everything.tmx", NULL, NULL);
    pogo_platformer *platformer = pogo_platformer_create(level, NULL, NULL);
    fail_each_allocation(create_kit, platformer);
    pogo_platformer_free(platformer);
    pogo_level_free(level);
}

TEST(a_door_with_no_key_is_not_a_second_hero) {
    pogo_atlas *atlas = atlas_with("hero_idle");
    const test_path map =
        write_map(16, "", "<object name='door' x='96' y='128' width='16' height='32'/>");
    showing show = showing_open(map.text, NULL, &(pogo_kit_options){.atlas = atlas});
    showing_draw(&show);
    assert_int_equal(showing_count(&show, MARK), 6 * 10);
    const pogo_vec2 door = pogo_camera_to_screen(pogo_kit_camera(show.kit), (pogo_vec2){104, 136});
    assert_true(pogo_image_pixel(show.picture, (int32_t)door.x, (int32_t)door.y).r > 0x30);
    showing_close(&show);
    pogo_atlas_free(atlas);
}

TEST(the_hero_is_drawn_in_any_pose) {
    pogo_atlas *atlas = atlas_with("hero_idle");
    showing show =
        showing_open(write_map(16, "", "").text, NULL, &(pogo_kit_options){.atlas = atlas});
    for (int32_t pose = 0; pose <= POGO_POSE_LAST; pose += pose < POGO_POSE_CUSTOM ? 1 : 37) {
        show.current->hero.pose = (uint8_t)pose;
        showing_draw(&show);
        assert_in_range(showing_count(&show, MARK), 6 * 5, 6 * 10);
    }
    showing_close(&show);
    pogo_atlas_free(atlas);
}

TEST(a_shake_shows_nothing_outside_the_level) {
    showing show = showing_open(
        scratch_text("low.txt", "..S\n##############################\n").text, NULL, NULL);
    pogo_camera *camera = pogo_kit_camera(show.kit);
    pogo_camera_shake(camera, 6, 1);
    int32_t shaken = 0;
    for (int tick = 0; tick < 40; tick++) {
        showing_play(&show, 1, 0);
        const pogo_rect view = pogo_camera_visible(camera);
        assert_true(view.x > -0.01f && view.y + view.height < 32.01f);
        shaken += pogo_vec2_length(camera->shake_offset) > 1;
    }
    assert_true(shaken > 10);
    showing_close(&show);
}

static bool draw_mark(pogo_batch *batch, const pogo_thing_view *view, void *user) {
    (void)user;
    pogo_draw_rect(batch, view->area, pogo_color_rgb(MARK));
    return true;
}

TEST(a_standing_hero_does_not_shimmer_as_the_camera_settles_at_any_zoom) {
    const test_path map =
        write_map(16, "", "<object name='coin' x='190.4' y='100' width='9' height='9'/>");
    showing show =
        showing_open(map.text, NULL, &(pogo_kit_options){.zoom = 2.3f, .draw_thing = draw_mark});
    showing_play(&show, 70, 1);
    showing_play(&show, 8, 0);
    const float camera_x = pogo_kit_camera(show.kit)->position.x;
    float gap = 0;
    for (int tick = 0; tick < 40; tick++) {
        showing_play(&show, 1, 0);
        pogo_kit_camera(show.kit)->position.x -= 0.13f;
        showing_draw(&show);
        const pogo_rect coin = showing_find(&show, MARK);
        assert_true(coin.width > 0);
        const float now = roundf(2.3f * (coin.x - showing_find(&show, FUR).x));
        assert_true(tick == 0 || now == gap);
        gap = now;
    }
    assert_true(fabsf(pogo_kit_camera(show.kit)->position.x - camera_x) > 2);
    showing_close(&show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_art_covers_every_shape_and_thing),
        cmocka_unit_test(a_maps_own_pictures_are_shown_until_their_things_go),
        cmocka_unit_test(the_exit_is_on_once_the_level_is_won),
        cmocka_unit_test(a_coin_in_a_tile_layer_vanishes_too),
        cmocka_unit_test(a_moving_thing_takes_its_picture_along),
        cmocka_unit_test(a_stand_in_gives_way_to_the_built_in_art),
        cmocka_unit_test(the_view_and_the_hero_suit_any_tile_size),
        cmocka_unit_test(a_games_atlas_replaces_the_hero_in_every_pose_and_he_stands_on_slopes),
        cmocka_unit_test(a_game_draws_its_own_things_by_callback_or_by_name),
        cmocka_unit_test(every_stock_event_is_heard_and_a_games_own_is_not),
        cmocka_unit_test(the_camera_keeps_inside_the_level_looks_ahead_and_snaps_after_a_leap),
        cmocka_unit_test(a_long_level_takes_no_more_drawing_than_a_short_one),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(a_reload_keeps_the_heros_place_and_if_the_rules_are_the_same_his_coins),
        cmocka_unit_test(running_out_of_memory_is_an_error),
        cmocka_unit_test(a_door_with_no_key_is_not_a_second_hero),
        cmocka_unit_test(the_hero_is_drawn_in_any_pose),
        cmocka_unit_test(a_shake_shows_nothing_outside_the_level),
        cmocka_unit_test(a_standing_hero_does_not_shimmer_as_the_camera_settles_at_any_zoom),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
