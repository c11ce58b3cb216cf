// Runs every example with no display, and checks what it reports and that it draws a real picture.
#include <pogo/load.h>

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/process.h"
#include "support/test.h"

enum {
    MOST_LINES = 99,
    FEWEST_COLORS = 16,
    SAMPLE_STEP = 3,
};

#define PICTURE scratch_path("picture.png").text
#define HEADLESS(name, ...)                                                                        \
    RUN((EXAMPLE_DIR "/" name), "--headless", "--verify", "--screenshot", PICTURE, __VA_ARGS__)
#define DRIVEN(name, ...) RUN((DRIVEN_DIR "/driven_" name), PICTURE, __VA_ARGS__, "--seed", "1")

static void assert_colorful(const char *path) {
    pogo_image *image = pogo_image_load(NULL, path, NULL);
    assert_non_null(image);
    bool is_seen[1 << 12] = {0}; // by the top four bits of each channel
    int32_t colors = 0;
    for (int32_t y = 0; y < pogo_image_height(image); y += SAMPLE_STEP) {
        for (int32_t x = 0; x < pogo_image_width(image); x += SAMPLE_STEP) {
            const pogo_color pixel = pogo_image_pixel(image, x, y);
            bool *seen = &is_seen[(pixel.r >> 4) << 8 | (pixel.g >> 4) << 4 | pixel.b >> 4];
            colors += !*seen;
            *seen = true;
        }
    }
    pogo_image_free(image);
    assert_in_range(colors, FEWEST_COLORS, COUNT_OF(is_seen));
    remove(path);
}

static void assert_ran(run_result result, const char *wanted) {
    assert_string_equal(result.err, "");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, wanted);
    assert_colorful(PICTURE);
}

TEST(timers_fire_exactly_on_time) {
    assert_ran(HEADLESS("timers", "--ticks", "360"), "fired=60,8,1\n");
}

TEST(each_flower_blooms_once) {
    // They take 1.75 s, 2.625 s, 3.5 s, 4.375 s and so on.
    assert_ran(HEADLESS("animation", "--ticks", "240"), "blooms=3\n");
}

TEST(the_camera_keeps_up_with_the_boulder) {
    assert_ran(HEADLESS("camera", "--ticks", "303"), "x=715 in_view=1\n");
}

TEST(the_batch_draws_in_a_plain_sdl_loop) {
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_RENDER_DRIVER", "software", true);
    setenv("PICTURE", PICTURE, true);
    const run_result result = RUN(DRIVEN_DIR "/driven_sdl_loop");
    assert_int_equal(result.status, 0);
    assert_colorful(PICTURE);
}

TEST(lights_and_a_canvas_are_drawn) {
    assert_ran(HEADLESS("lights", "--ticks", "50"), "tick=50");
    assert_int_equal(HEADLESS("canvas", "--ticks", "50").status, 0);
    pogo_image *picture = pogo_image_load(NULL, PICTURE, NULL);
    assert_int_equal(pogo_image_pixel(picture, 60, 102).r, 0xd0); // the first ticket
    pogo_image_free(picture);
}

TEST(a_rocket_goes_up_each_half_second) {
    assert_ran(HEADLESS("fireworks", "--ticks", "170"), "launches=6\n");
}

TEST(chinese_is_typed_in_whole_characters) {
    const run_result missing = HEADLESS("chinese_text", "--font", "missing.ttf");
    assert_int_equal(missing.status, 2);
    assert_contains(missing.err, "missing.ttf");

    glob_t fonts;
    glob("/usr/share/fonts/wqy*/wqy-microhei.ttc", 0, NULL, &fonts);
    glob("/usr/share/fonts/*/wqy*/wqy-microhei.ttc", GLOB_APPEND, NULL, &fonts);
    if (fonts.gl_pathc == 0) {
        globfree(&fonts);
        SKIP_BECAUSE("WenQuanYi Micro Hei is not installed");
    }
    assert_ran(HEADLESS("chinese_text", "--font", fonts.gl_pathv[0], "--ticks", "8"), "=你好\n");
    globfree(&fonts);
}

TEST(a_choice_in_a_dialogue_reaches_the_state) {
    const char *keys = "Up:1 :99 Enter:1 :150 Down:1 Enter:1 :60 Enter:1 :2";
    assert_ran(DRIVEN("dialogue", keys), "paint=2\n");
}

TEST(bouncing_balls_are_heard) {
    // The eight balls take 72, 78, ... 114 ticks.
    assert_ran(HEADLESS("sound", "--ticks", "150"), "notes=9\n");
    assert_ran(DRIVEN("sound", ":73"), "audible=1 notes=1\n");
}

TEST(the_cpu_skips_a_shader_with_one_warning) {
    const run_result result = HEADLESS("shader", "--ticks", "3");
    assert_int_equal(result.status, 0);
    assert_contains(result.err, "water.glsl: skipped");
    assert_colorful(PICTURE);
}

TEST(the_aseprite_file_is_read_whole) {
    assert_ran(HEADLESS("aseprite", "--ticks", "50"), "frames=14 tags=5 layers=3\n");
}

TEST(the_tiled_map_has_a_slope_and_coins) {
    assert_ran(HEADLESS("tiled_map", "--ticks", "60"), "result=running tick=60 score=0");
    assert_ran(DRIVEN("tiled_map", "Right:58 Right+Space:2 Right:20"), "score=2");
}

TEST(the_controller_follows_its_settings) {
    assert_ran(HEADLESS("controller", "--ticks", "60"), "feet_y=9.50\n");
    const char *onto_the_planks = "Right:42 :20 Space:60";
    assert_ran(DRIVEN("controller", onto_the_planks), "feet_y=6.50\n");
    assert_ran(DRIVEN("controller", onto_the_planks, "--set", "jump_height=2"), "feet_y=9.50\n");
}

TEST(rewinding_undoes_a_loss) {
    const run_result lost = HEADLESS("rewind", "--seed", "1");
    assert_ran(lost, "result=lost");
    char script[64];
    snprintf(script, sizeof script, ":%d Backspace:20", atoi(strstr(lost.out, "tick=") + 5));
    const run_result back = DRIVEN("rewind", script);
    assert_ran(back, "result=running");
    assert_contains(back.out, "assisted=1");
}

TEST(the_solver_wins_what_doing_nothing_loses) {
    assert_ran(HEADLESS("solver", "--ticks", "2000"), "result=lost");
    assert_ran(HEADLESS("solver", "--solve"), "result=won");
}

TEST(a_duel_between_bots_ends_and_replays) {
    const test_path replay = scratch_path("duel.replay");
    const run_result played = HEADLESS("duel", "--bots", "2", "--record", replay.text);
    assert_ran(played, "result=");
    assert_null(strstr(played.out, "running"));
    assert_ran(HEADLESS("duel", "--replay", replay.text), played.out);
}

TEST(the_check_solves_a_game_with_a_step_of_its_own) {
    const run_result result = RUN((EXAMPLE_DIR "/check_model"));
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "1 of 2 can be reached");
}

TEST(each_example_is_short_and_listed) {
    pogo_bytes page = pogo_bytes_load(NULL, TEST_SOURCE_DIR "/docs/examples.md", NULL);
    glob_t sources;
    assert_int_equal(glob(TEST_SOURCE_DIR "/examples/*.c", 0, NULL, &sources), 0);
    for (size_t i = 0; i < sources.gl_pathc; i++) {
        assert_contains((const char *)page.data, strrchr(sources.gl_pathv[i], '/'));
        pogo_bytes code = pogo_bytes_load(NULL, sources.gl_pathv[i], NULL);
        size_t lines = 0;
        for (size_t at = 0; at < code.size; at++) {
            lines += code.data[at] == '\n';
        }
        pogo_bytes_free(&code);
        assert_in_range(lines, 1, MOST_LINES);
    }
    globfree(&sources);
    pogo_bytes_free(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(timers_fire_exactly_on_time),
        cmocka_unit_test(each_flower_blooms_once),
        cmocka_unit_test(the_camera_keeps_up_with_the_boulder),
        cmocka_unit_test(the_batch_draws_in_a_plain_sdl_loop),
        cmocka_unit_test(lights_and_a_canvas_are_drawn),
        cmocka_unit_test(a_rocket_goes_up_each_half_second),
        cmocka_unit_test(chinese_is_typed_in_whole_characters),
        cmocka_unit_test(a_choice_in_a_dialogue_reaches_the_state),
        cmocka_unit_test(bouncing_balls_are_heard),
        cmocka_unit_test(the_cpu_skips_a_shader_with_one_warning),
        cmocka_unit_test(the_aseprite_file_is_read_whole),
        cmocka_unit_test(the_tiled_map_has_a_slope_and_coins),
        cmocka_unit_test(the_controller_follows_its_settings),
        cmocka_unit_test(rewinding_undoes_a_loss),
        cmocka_unit_test(the_solver_wins_what_doing_nothing_loses),
        cmocka_unit_test(a_duel_between_bots_ends_and_replays),
        cmocka_unit_test(the_check_solves_a_game_with_a_step_of_its_own),
        cmocka_unit_test(each_example_is_short_and_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
