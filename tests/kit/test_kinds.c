// How the kit shows actors and the stock kinds, and what a game can put in their place.
#include <stdio.h>

#include "showing.h"
#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

enum {
    MARK = 0xff00ff, // in no built-in picture
    FUR = 0xf58a3c,
    PAPER = 0xfffdf6,
    GOLD = 0xffe866,
    WHITE = 0xffffff,
};

static const pogo_platformer_options latest = {.conventions = POGO_CONVENTIONS_2};

// A floor 10 tiles down, the start 2 tiles in, and `parts`, whose tile 1 is a square of MARK.
static test_path write_map(const char *parts) {
    pogo_image *image = plain_image(16, 16, MARK);
    assert_true(pogo_image_save(image, scratch_path("mark.png").text, NULL));
    pogo_image_free(image);
    char text[2048];
    snprintf(text, sizeof text,
             "<map width='24' height='12' tilewidth='16' tileheight='16' backgroundcolor='#809090'>"
             "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
             "<image source='mark.png' width='16' height='16'/></tileset>%s<objectgroup>"
             "<object name='ground' y='160' width='384' height='32'/>"
             "<object name='start' x='40' y='160'/></objectgroup></map>",
             parts);
    return scratch_text("map.tmx", text);
}

#define OBJECTS(xml) write_map("<objectgroup>" xml "</objectgroup>").text

static pogo_atlas *atlas_with(const char *small, const char *large) {
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    for (int32_t i = 0; i < 2; i++) {
        pogo_image *image = plain_image(4 + 2 * i, 10, MARK);
        const pogo_region region = {i == 0 ? small : large, pogo_image_sprite(image)};
        assert_true(pogo_atlas_add(atlas, &region, NULL));
        pogo_image_free(image);
    }
    return atlas;
}

static int32_t count_after(showing *show, int32_t ticks, int32_t direction, uint32_t color) {
    showing_play(show, ticks, direction);
    showing_draw(show);
    return showing_count(show, color);
}

TEST(built_in_art_covers_every_stock_kind) {
    showing show = showing_open(KIT_LEVELS "kinds.tmx", &latest, NULL);
    showing_play(&show, 70, 0);
    showing_draw(&show);
    pogo_kit_draw_hud(show.kit, &show.frame);
    assert_true(pogo_batch_render(show.frame.batch, show.picture, NULL));
    assert_golden(show.picture, "tests/kit/golden/kinds.png");
    showing_close(&show);
}

TEST(an_actor_takes_its_tile_along_smoothly_and_leaves_no_marker) {
    showing show = showing_open(
        OBJECTS("<object name='chaser' gid='1' x='144' y='160' width='16' height='16'><properties>"
                "<property name='speed' type='int' value='15'/></properties></object>"),
        &latest, NULL);
    assert_int_equal(count_after(&show, 10, 0, MARK), 16 * 16);
    const float now = showing_find(&show, MARK).x;
    assert_near(now, 144 - 10 * 4, 0.5);
    show.frame.blend = 0.5f;
    showing_draw(&show);
    assert_near(showing_find(&show, MARK).x, now + 2, 0.5);
    showing_close(&show);
}

TEST(a_layers_water_tiles_are_left_to_the_layer) {
    showing show = showing_open(write_map("<layer name='Water' width='4' height='1'>"
                                          "<data encoding='csv'>1,1,1,0</data></layer>")
                                    .text,
                                &latest, NULL);
    assert_int_equal(pogo_platformer_describe(pogo_kit_platformer(show.kit))->thing_count, 1);
    assert_int_equal(count_after(&show, 1, 0, MARK), 3 * 16 * 16);
    showing_close(&show);
}

TEST(water_is_not_drawn_over_solid_ground) {
    pogo_atlas *atlas = atlas_with("water", "water_deep");
    const pogo_kit_options options = {.atlas = atlas};
    showing show =
        showing_open(OBJECTS("<object name='water' x='160' y='128' width='32' height='64'/>"),
                     &latest, &options);
    assert_int_equal(count_after(&show, 1, 0, MARK), 32 * 32); // the half above the floor
    showing_close(&show);
    pogo_atlas_free(atlas);
}

TEST(clips_are_found_by_kind_and_pose_or_value) {
    pogo_atlas *atlas = atlas_with("flying_chaser", "flying_chaser_run");
    showing show = showing_open(OBJECTS("<object name='flying chaser' x='200' y='150'/>"), &latest,
                                &(pogo_kit_options){.atlas = atlas});
    assert_int_equal(count_after(&show, 1, 0, MARK), 40);
    assert_int_equal(count_after(&show, 30, 1, MARK), 60);
    showing_close(&show);
    pogo_atlas_free(atlas);

    atlas = atlas_with("switch", "switch_on");
    show = showing_open(OBJECTS("<object name='switch' x='72' y='160'/>"), &latest,
                        &(pogo_kit_options){.atlas = atlas});
    assert_int_equal(count_after(&show, 1, 0, MARK), 40);
    assert_int_equal(count_after(&show, 50, 1, MARK), 60);
    showing_close(&show);
    pogo_atlas_free(atlas);
}

TEST(only_a_copy_of_a_stock_kind_takes_its_look) {
    const pogo_thing_kind kinds[] = {{.name = "heart"}, *pogo_stock_kind("heart")};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const pogo_platformer_options rules = {
            .conventions = POGO_CONVENTIONS_2, .kinds = &kinds[i], .kind_count = 1};
        showing show = showing_open(OBJECTS("<object name='heart' x='99' y='99'/>"), &rules, NULL);
        showing_draw(&show);
        const pogo_vec2 spot =
            pogo_camera_to_screen(pogo_kit_camera(show.kit), (pogo_vec2){99, 99});
        const pogo_color color = pogo_image_pixel(show.picture, (int32_t)spot.x, (int32_t)spot.y);
        assert_int_equal(color.r > 2 * color.g, i == 1);
        showing_close(&show);
    }
}

TEST(a_hurt_actor_flashes) {
    showing show = showing_open(OBJECTS("<object name='chaser' x='300' y='160'/>"), &latest, NULL);
    assert_int_equal(count_after(&show, 1, 0, WHITE), 0);
    pogo_actor_next(pogo_kit_platformer(show.kit), show.current, NULL)->grace_ticks = 2;
    assert_true(count_after(&show, 0, 0, WHITE) > 100);
    assert_int_equal(count_after(&show, 3, 0, WHITE), 0);
    showing_close(&show);
}

TEST(a_sign_speaks_while_he_is_before_it_and_a_pick_up_for_a_while) {
    showing show = showing_open(
        OBJECTS("<object name='sign' x='40' y='160'><properties><property name='Text' "
                "value='Hello'/></properties></object><object name='boots' x='100' y='152'>"
                "<properties><property name='hero_air_jumps' type='int' value='1'/></properties>"
                "</object>"),
        &latest, NULL);
    assert_true(count_after(&show, 1, 0, PAPER) > 300);
    showing_play(&show, 45, 1);
    assert_int_equal(count_after(&show, 90, 0, PAPER), 0);
    assert_true(showing_count(&show, GOLD) > 500);
    assert_int_equal(count_after(&show, 200, 0, GOLD), 0);
    showing_close(&show);
}

TEST(the_sword_is_drawn_on_the_side_that_it_strikes) {
    pogo_controller_settings hero = pogo_controller_defaults();
    hero.sword = true;
    pogo_platformer_options rules = latest;
    rules.settings = &hero;
    pogo_atlas *atlas = atlas_with("sword", "sword_up");
    const pogo_vec2 ways[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        showing show = showing_open(OBJECTS(""), &rules, &(pogo_kit_options){.atlas = atlas});
        show.current->hero.body = pogo_body_make((pogo_vec2){8, 6}, (pogo_vec2){0.75f, 0.875f});
        pogo_inputs inputs = {.players = {{.pressed = 1U << POGO_ACTION_FIRE}}};
        inputs.players[0].axes[POGO_AXIS_X] = (int8_t)(ways[i].x * POGO_AXIS_FULL);
        inputs.players[0].axes[POGO_AXIS_Y] = (int8_t)(ways[i].y * POGO_AXIS_FULL);
        pogo_sim_step(show.sim, show.current, &inputs, NULL);
        showing_draw(&show);
        const pogo_vec2 middle = pogo_rect_center(pogo_box_to_rect(show.current->hero.body.box));
        const pogo_vec2 sword = pogo_rect_center(showing_find(&show, MARK));
        assert_near(sword.x, middle.x * 16 + 2 * ways[i].x, 1);
        assert_near(sword.y, middle.y * 16 + 5 * ways[i].y, 1);
        showing_close(&show);
    }
    pogo_atlas_free(atlas);
}

TEST(a_hurt_hero_blinks) {
    pogo_controller_settings hero = pogo_controller_defaults();
    hero.health = 3;
    pogo_platformer_options rules = latest;
    rules.settings = &hero;
    showing show = showing_open(OBJECTS("<object name='hopper' x='44' y='160'/>"), &rules, NULL);
    int32_t faint = 0;
    for (int32_t i = 0; i < 16; i++) {
        faint += count_after(&show, 1, 0, FUR) == 0;
    }
    assert_int_equal(faint, 8);
    showing_close(&show);
}

typedef struct notes {
    char depths[16];
    int32_t warnings;
} notes;

static void note_depth(pogo_batch *batch, const pogo_kit_view *view, void *user) {
    (void)batch;
    char *depths = ((notes *)user)->depths;
    depths[strlen(depths)] = (char)('0' + view->depth);
    assert_int_equal(view->layer != NULL, view->depth == POGO_KIT_AFTER_LAYER);
}

static bool draw_as_box(pogo_batch *batch, const pogo_actor_view *view, void *user) {
    (void)user;
    pogo_draw_rect(batch, view->area, pogo_color_rgb(MARK));
    return true;
}

static const char *choose_pose(const pogo_platformer_state *state, void *user) {
    (void)state, (void)user;
    return "pose";
}

TEST(a_game_draws_its_actors_and_between_layers_and_chooses_the_heros_clip) {
    notes seen = {0};
    pogo_atlas *atlas = atlas_with("pose", "unused");
    const pogo_kit_options options = {.atlas = atlas,
                                      .draw_actor = draw_as_box,
                                      .draw_between = note_depth,
                                      .hero_clip = choose_pose,
                                      .user = &seen};
    showing show =
        showing_open(OBJECTS("<object name='hopper' x='300' y='160'/>"), &latest, &options);
    assert_int_equal(count_after(&show, 1, 0, MARK), 12 * 12 + 40);
    assert_int_equal(showing_count(&show, FUR), 0);
    assert_string_equal(seen.depths, "0112345");
    showing_close(&show);
    pogo_atlas_free(atlas);
}

static void note_warning(const char *message, void *user) {
    assert_contains(message, "a shot was not spawned");
    ((notes *)user)->warnings++;
}

TEST(a_full_pool_is_reported_once) {
    notes seen = {0};
    pogo_platformer_options rules = latest;
    rules.max_actors = 1;
    showing show = showing_open(OBJECTS("<object name='shooter' x='150' y='160'/>"), &rules,
                                &(pogo_kit_options){.on_warning = note_warning, .user = &seen});
    showing_play(&show, 400, 0);
    assert_int_equal(seen.warnings, 1);
    showing_close(&show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_art_covers_every_stock_kind),
        cmocka_unit_test(an_actor_takes_its_tile_along_smoothly_and_leaves_no_marker),
        cmocka_unit_test(a_layers_water_tiles_are_left_to_the_layer),
        cmocka_unit_test(water_is_not_drawn_over_solid_ground),
        cmocka_unit_test(clips_are_found_by_kind_and_pose_or_value),
        cmocka_unit_test(only_a_copy_of_a_stock_kind_takes_its_look),
        cmocka_unit_test(a_hurt_actor_flashes),
        cmocka_unit_test(a_sign_speaks_while_he_is_before_it_and_a_pick_up_for_a_while),
        cmocka_unit_test(the_sword_is_drawn_on_the_side_that_it_strikes),
        cmocka_unit_test(a_hurt_hero_blinks),
        cmocka_unit_test(a_game_draws_its_actors_and_between_layers_and_chooses_the_heros_clip),
        cmocka_unit_test(a_full_pool_is_reported_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
