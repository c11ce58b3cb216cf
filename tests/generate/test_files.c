// Writing generated levels, through the library and through `pogo generate`.
#include <pogo/grid.h>
#include <pogo/load.h>
#include <pogo/platformer.h>

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "kit/art.h"
#include "levels.h"
#include "support/allocations.h"
#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

static const char program[] = TEST_PROGRAM_DIR "/pogo";
#define POGO(...) RUN(program, __VA_ARGS__)

static test_path make_folder(const char *name) {
    const test_path folder = scratch_path(name);
    assert_int_equal(mkdir(folder.text, S_IRWXU), 0);
    return folder;
}

static int32_t count_files(const test_path *folder) {
    const test_text names = folder_names(folder->text);
    int32_t count = 0;
    for (const char *name = names.text; *name; name = strchr(name, '\n') + 1) {
        count += name[0] != '.';
    }
    return count;
}

static void assert_file_holds(const test_path *path, const char *text) {
    pogo_bytes bytes = pogo_bytes_load(NULL, path->text, NULL);
    assert_non_null(bytes.data);
    assert_contains((const char *)bytes.data, text);
    pogo_bytes_free(&bytes);
}

static pogo_level *save_and_load(const pogo_generated *generated, const char *name) {
    const test_path path = scratch_path(name);
    pogo_error error;
    const bool is_saved = pogo_generated_describe(generated)->options.for_text
                              ? pogo_generated_save_text(generated, path.text, &error)
                              : pogo_generated_save_tiled(generated, path.text, &error);
    pogo_level *level = is_saved ? pogo_level_load(NULL, path.text, NULL, &error) : NULL;
    if (!level) {
        fail_msg("%s", error.message);
    }
    return level;
}

TEST(a_file_plays_bit_for_bit_as_the_level_in_memory) {
    const pogo_controller_settings able =
        hero_with("wall_jump = true\nair_jumps = 1\njump_height = 4.3333333\nladders = false");
    for (uint64_t seed = 0; seed < 12; seed++) {
        const bool for_text = seed % 4 == 0;
        pogo_generated *generated =
            generate((pogo_generate_options){.seed = seed,
                                             .difficulty = (int32_t)(seed % 10) + 1,
                                             .settings = seed % 4 == 1 ? &able : NULL,
                                             .for_text = for_text,
                                             .attempt = 1});
        pogo_level *loaded = save_and_load(generated, for_text ? "same.txt" : "same.tmx");
        assert_int_equal(hash_of_play(loaded),
                         hash_of_play(pogo_generated_describe(generated)->level));
        pogo_level_free(loaded);
        pogo_generated_free(generated);
    }
}

TEST(what_the_tool_writes_is_sound_for_the_hero_that_it_names) {
    const test_path hero = scratch_text("hero.txt", "jump_height = 2.4\nrun_speed = 9\n");
    const pogo_controller_settings wanted = hero_with("jump_height = 2.4\nrun_speed = 6.5");
    static const char *const names[] = {
        IS_WINDOWS ? "a & c's 关卡 %s.TMX" : "a \"b\" & <c>'s \xe5\x85\xb3\xe5\x8d\xa1 %s.TMX",
        "b c.txt"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const test_path path = scratch_path(names[i]);
        const run_result result =
            POGO("generate", "--seed", "5", "--width", "56", "--difficulty", "7", "--hero",
                 hero.text, "--set", "run_speed=6.5", "-o", path.text);
        assert_int_equal(result.status, 0);
        assert_contains(result.out, names[i]);
        assert_contains(result.out, "proven at attempt");
        pogo_level *level = pogo_level_load(NULL, path.text, NULL, NULL);
        assert_non_null(level);
        if (i == 0) {
            pogo_controller_settings stored = pogo_controller_defaults();
            assert_true(pogo_platformer_read_settings(level, &stored, NULL));
            assert_int_equal(pogo_controller_settings_hash(&stored),
                             pogo_controller_settings_hash(&wanted));
        } else {
            assert_contains(result.err, "cannot hold the hero's settings");
        }
        assert_sound(level, &wanted);
        pogo_level_free(level);
    }
}

TEST(ungraded_the_tool_writes_the_level_that_the_first_release_did) {
    static const char *const released = "...................##..........##......../######\n"
                                        "..........--###....##....##....##....###########\n"
                                        "........o...###..........##..........###########\n";
    const test_path path = scratch_path("kept.txt");
    const run_result graded =
        POGO("generate", "--seed=4", "--width=48", "--difficulty=8", "-o", path.text);
    assert_contains(graded.out, "its hardest leap has a window of");
    assert_null(strstr(file_text(path.text).text, released));
    const run_result ungraded =
        POGO("generate", "--seed=4", "--width=48", "--difficulty=8", "--ungraded", "-o", path.text);
    assert_contains(ungraded.out, "proven at attempt 1 ");
    assert_contains(file_text(path.text).text, released);
}

static bool is_rock(const pogo_layer *values, int32_t x, int32_t y) {
    const pogo_layer_value *value =
        pogo_layer_find_value(values, pogo_layer_value_at(values, x, y));
    return value && (strcmp(value->name, "solid") == 0 || strstr(value->name, "slope"));
}

TEST(each_block_shows_the_sides_that_are_open) {
    pogo_generated *generated = generate((pogo_generate_options){.seed = 3, .attempt = 1});
    const pogo_generated_info *info = pogo_generated_describe(generated);
    const pogo_layer *values = pogo_level_find_layer(info->level, "Terrain");
    pogo_level *level = save_and_load(generated, "tiled.tmx");
    const pogo_layer *tiles = pogo_level_find_layer(level, "Terrain");
    const pogo_irect inside = {1, 1, info->options.width - 2, info->height - 2};
    pogo_cell_walk walk = pogo_layer_walk_tiles(tiles, inside);
    int32_t edges = 0;
    for (pogo_cell cell; pogo_cell_walk_next(&walk, &cell);) {
        const int32_t open = !is_rock(values, cell.x - 1, cell.y) * POGO_SIDE_LEFT +
                             !is_rock(values, cell.x + 1, cell.y) * POGO_SIDE_RIGHT +
                             !is_rock(values, cell.x, cell.y - 1) * POGO_SIDE_TOP +
                             !is_rock(values, cell.x, cell.y + 1) * POGO_SIDE_BOTTOM;
        if (cell.tile->class_name[0] == '\0') {
            const int32_t id = cell.tile->id;
            assert_int_equal(id < TILE_INNER_CORNER ? id % TILE_OTHER_GROUND : 0, open);
            edges += open != 0;
        }
    }
    assert_true(edges > 100);
    pogo_level_free(level);
    pogo_generated_free(generated);
}

TEST(maps_share_a_tileset_and_never_replace_one_that_differs) {
    const test_path folder = make_folder("shared");
    const test_path image = scratch_text("shared/pogo-tiles.png", "my own picture");
    const test_path tileset = scratch_text("shared/pogo-things.tsx", "my own tileset");
    make_folder("shared/pogo-tiles.tsx");
    pogo_generated *generated = generate((pogo_generate_options){.attempt = 1});
    pogo_level_free(save_and_load(generated, "shared/one.tmx"));
    assert_int_equal(count_files(&folder), 3 + 4);
    pogo_level *level = save_and_load(generated, "shared/two.tmx");
    assert_int_equal(count_files(&folder), 3 + 5);
    assert_file_holds(&image, "my own picture");
    assert_file_holds(&tileset, "my own tileset");
    pogo_level_art *art = pogo_level_art_load(NULL, level, NULL);
    assert_non_null(art);
    pogo_level_art_free(art);
    pogo_level_free(level);
    pogo_generated_free(generated);
}

static void check_refusal(run_result result, const char *words) {
    assert_int_equal(result.status, 2);
    assert_contains(result.err, words);
    assert_string_equal(result.out, "");
}

TEST(a_refusal_leaves_nothing_behind) {
    const test_path folder = make_folder("refused");
    const test_path taken = make_folder("refused/folder.tmx");
    const test_path lost = scratch_path("refused/none/a.tmx");
    const test_path json = scratch_path("refused/a.tmj");
    const test_path map = scratch_path("refused/a.tmx");
    check_refusal(POGO("generate", "--seed", "1", "--width", "32", "-o", taken.text), taken.text);
    check_refusal(POGO("generate", "--seed", "1", "--width", "32", "-o", lost.text), lost.text);
    check_refusal(POGO("generate", "--seed", "1", "-o", json.text), "must end in .tmx");
    check_refusal(POGO("generate", "-o", map.text), "--seed");
    check_refusal(POGO("generate", "--seed", "1", "--width", "0", "-o", map.text), "--width");
    check_refusal(POGO("generate", "--seed", "1", "--set", "jmp=1", "-o", map.text), "jump_height");
    pogo_generated *generated = generate((pogo_generate_options){.attempt = 1});
    pogo_error error;
    assert_false(pogo_generated_save_text(generated, map.text, &error));
    assert_contains(error.message, "for_text");
    pogo_generated_free(generated);
    assert_int_equal(count_files(&folder), 1);
}

typedef struct saving {
    pogo_generated *generated;
    test_path folder;
    test_path map;
} saving;

static bool attempt_save(void *user, pogo_error *error) {
    const saving *job = user;
    remove_tree(job->folder.text);
    scratch_text("full/a.tmx", "the old map");
    const bool is_saved = pogo_generated_save_tiled(job->generated, job->map.text, error);
    assert_int_equal(count_files(&job->folder), is_saved ? 4 : 1);
    struct stat map;
    assert_int_equal(stat(job->map.text, &map), 0);
    assert_int_equal(map.st_size == sizeof "the old map" - 1, !is_saved);
    return is_saved;
}

TEST(a_save_that_fails_at_any_point_keeps_the_old_map_and_adds_nothing) {
    saving job = {generate((pogo_generate_options){.width = 32, .attempt = 1}), make_folder("full"),
                  scratch_path("full/a.tmx")};
    fail_each_allocation(attempt_save, &job);
    pogo_generated_free(job.generated);
}

// ./dev tiled installs the editor, and sets POGO_NEED_TILED.
TEST(tiled_draws_a_map_as_pogo_does) {
    NEEDS_POSIX("it runs Linux's tmxrasterizer");
    setenv("QT_QPA_PLATFORM", "offscreen", true);
    if (!getenv("POGO_NEED_TILED") && RUN("sh", "-c", "command -v tmxrasterizer").status != 0) {
        SKIP_BECAUSE("Tiled is not installed");
    }
    make_folder("R&D \xe5\x85\xb3");
    const test_path map = scratch_path("R&D \xe5\x85\xb3/it's \"7\".tmx");
    const test_path pictures[] = {scratch_path("tiled.png"), scratch_path("pogo.png")};
    pogo_generated *generated =
        generate((pogo_generate_options){.seed = 2, .width = 400, .difficulty = 7, .attempt = 1});
    assert_true(pogo_generated_save_tiled(generated, map.text, NULL));
    pogo_generated_free(generated);
    setenv("LC_ALL", "C.UTF-8", true);
    assert_int_equal(RUN("tmxrasterizer", "--no-smoothing", map.text, pictures[0].text).status, 0);
    assert_int_equal(POGO("render", "--transparent", map.text, "-o", pictures[1].text).status, 0);
    pogo_image *theirs = pogo_image_load(NULL, pictures[0].text, NULL);
    pogo_image *ours = pogo_image_load(NULL, pictures[1].text, NULL);
    assert_int_equal(pogo_image_width(theirs), 400 * 16);
    // Moving platforms are stretched, which the two round differently.
    assert_in_range(pixels_differing(theirs, ours, 2), 0, 500);
    pogo_image_free(theirs);
    pogo_image_free(ours);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_plays_bit_for_bit_as_the_level_in_memory),
        cmocka_unit_test(what_the_tool_writes_is_sound_for_the_hero_that_it_names),
        cmocka_unit_test(ungraded_the_tool_writes_the_level_that_the_first_release_did),
        cmocka_unit_test(each_block_shows_the_sides_that_are_open),
        cmocka_unit_test(maps_share_a_tileset_and_never_replace_one_that_differs),
        cmocka_unit_test(a_refusal_leaves_nothing_behind),
        cmocka_unit_test(a_save_that_fails_at_any_point_keeps_the_old_map_and_adds_nothing),
        cmocka_unit_test(tiled_draws_a_map_as_pogo_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
