// Reading a project file, as people type it, and finding the one that a level belongs to.
#include <pogo/kit.h>
#include <pogo/load.h>

#include <stdio.h>
#include <stdlib.h>

#include "support/allocations.h"
#include "support/process.h"
#include "support/test.h"

#define LEVEL "S...E\n#####\n"
#define EMBED(path, text)                                                                          \
    { path, text, sizeof(text) - 1 }

typedef struct opened {
    pogo_project *project;
    pogo_level *level;
    pogo_platformer_options rules;
} opened;

static opened open_with(const char *text, pogo_platformer_options rules) {
    pogo_error error;
    opened file = {.project = pogo_project_create_from_text(text, strlen(text), "pogo.ini", &error),
                   .level = pogo_level_create_from_text(LEVEL, strlen(LEVEL), "one.txt", NULL),
                   .rules = rules};
    if (!file.project ||
        !pogo_platformer_read_project(file.project, file.level, &file.rules, &error)) {
        fail_msg("%s", error.message);
    }
    return file;
}

static opened open_text(const char *text) {
    return open_with(text, (pogo_platformer_options){0});
}

static void close_file(const opened *file) {
    pogo_project_free(file->project);
    pogo_level_free(file->level);
}

static void assert_override(const opened *file, size_t index, const char *name, pogo_role role) {
    assert_true(index < file->rules.override_count);
    assert_string_equal(file->rules.overrides[index].name, name);
    assert_int_equal(file->rules.overrides[index].role, role);
}

static pogo_error refusal_of(const char *text, size_t size) {
    pogo_error error;
    assert_null(pogo_project_create_from_text(text, size, "pogo.ini", &error));
    assert_int_not_equal(error.code, POGO_ERROR_NOT_FOUND);
    return error;
}

TEST(a_name_is_read_however_it_is_typed) {
    static const struct {
        const char *line;
        const char *name;
    } cases[] = {
        {"Spikes=hazard", "Spikes"},
        {"\t Spikes \t= Hazard  ", "Spikes"},
        {"Spikes = hazard # ouch = 1", "Spikes"},
        {"Spikes = hazard;ouch", "Spikes"},
        {"Spikes = \"hazard\" ; ouch", "Spikes"},
        {"Tile Layer 1, big = hazard", "Tile Layer 1, big"},
        {"Layer #2; old = hazard", "Layer #2; old"},
        {"C:\\new\\ = hazard", "C:\\new\\"},
        {"\"a = b\\\" = hazard", "a = b\\"},
        {"\"# say \"\"hi\"\" \" = hazard", "# say \"hi\" "},
        {"'[x]' = hazard", "[x]"},
        {"Bob's = hazard", "Bob's"},
        {"“尖刺” = hazard", "尖刺"},
        {"\xE3\x80\x80尖刺\xE3\x80\x80=\xC2\xA0hazard", "尖刺"},
        {"gid:26-51 = hazard", "gid:26-51"},
        {"Spikes = hazard\r\nspikes = HAZARD", "Spikes"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[256];
        snprintf(text, sizeof text, "\xEF\xBB\xBF; mine\r\n[ Names ] # here\r\n%s", cases[i].line);
        const opened file = open_text(text);
        assert_override(&file, 0, cases[i].name, POGO_ROLE_HAZARD);
        assert_true(file.rules.overrides[0].is_optional);
        close_file(&file);
    }
}

TEST(a_mistake_names_its_line_and_the_right_forms) {
    static const struct {
        const char *text;
        const char *message;
    } cases[] = {
        {"\n[name]", "pogo.ini:2: there is no section [name]; the sections are [names], [units],"},
        {"[hero two]", "there is no section [hero two]"},
        {"[names", "expected a [section] on a line of its own"},
        {"[names] a = solid", "expected a [section] on a line of its own"},
        {"[level]", "expected [level FILE]"},
        {"verison = 2", "pogo.ini:1: there is no key \"verison\" here; the keys above"},
        {"version = two", "version must be a whole number"},
        {"version = 999", "version 999 needs a newer Pogo"},
        {"[names]\ra = hazzard",
         "pogo.ini:2: \"hazzard\" is no role. The roles are scenery, solid,"},
        {"[names]\nhazard = Spikes", "The name comes first"},
        {"[names]\na=b = solid", "A name with = goes in quotes"},
        {"[names]\n\"a = solid", "needs a closing \""},
        {"[names]\na = \"solid\" b", "expected nothing after the quotes"},
        {"[names]\na: solid", "expected name = value"},
        {"[names]\n= solid", "expected name = value"},
        {"[names]\n尖刺＝hazard", "U+FF1D"},
        {"［names］", "U+FF3B"},
        {"[names]\na = solid\n[hero]\n[names]\nA = coin",
         "pogo.ini:5: \"A\" has another value on line 2"},
        {"[hero]\nair jumps = 1\nair_jumps = 2", "has another value on line 2"},
        {"[level a]\nstart = 1,1\n[level a]\nstart = 2,1", "has another value on line 2"},
        {"[units]\nsped = px/s", "the keys of [units] are speed, distance and frame_rate"},
        {"[units]\nspeed = px", "speed must be px/s, px/frame or tiles/s"},
        {"[units]\nframe_rate = 0", "frame_rate must be a number from 1 to 1000"},
        {"[hero]\nair_jump = 1", "no setting is called \"air_jump\"; did you mean air_jumps?"},
        {"[hero]\njump = 3", "pogo.ini:2: no setting is called \"jump\"; the settings are width,"},
        {"[hero]\njump = 3", "gravity, jump_velocity, gravity_first, frame_rate, tile_size"},
        {"[level a]\ngaol = 1,1", "[level] takes start, goal, world and the hero's settings"},
        {"[level a]\ngoal = # later", "goal must be a name, X,Y, left,"},
        {"[level a]\ngoal = 3，4", "U+FF0C"},
        {"[names]\n\xBC\xE2\xB4\xCC = hazard", "UTF-8"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(refusal_of(cases[i].text, strlen(cases[i].text)).message, cases[i].message);
    }
    assert_contains(refusal_of("\xFF\xFE[\0n\0", 6).message, "UTF-16");
}

TEST(a_file_past_the_limits_is_refused) {
    static const char line[] = "[hero]\n";
    const size_t size = (1 << 20) + 1;
    char *text = malloc(size);
    for (size_t i = 0; i < size; i++) {
        text[i] = line[i % strlen(line)];
    }
    assert_contains(refusal_of(text, size).message, "limit of 1 MiB");
    assert_contains(refusal_of(text, 9000 * strlen(line)).message, ":8193: is past the limit");
    free(text);
}

TEST(the_version_picks_the_conventions) {
    const pogo_platformer_options latest = {.conventions = POGO_CONVENTIONS_LATEST};
    opened file = open_with("version = 1", latest);
    assert_int_equal(file.rules.conventions, POGO_CONVENTIONS_1);
    close_file(&file);
    file = open_text("");
    assert_int_equal(file.rules.conventions, POGO_CONVENTIONS_2);
    close_file(&file);
}

TEST(routes_kinds_and_units_reach_the_options) {
    static const char *const fields[] = {"mine"};
    const opened file =
        open_with("[names]\nstops = route\nBox = kind: crate\n"
                  "[units]\nspeed = px/frame\ndistance = pixels\nframe rate = 30\n",
                  (pogo_platformer_options){.route_fields = fields, .route_field_count = 1});
    assert_int_equal(file.rules.route_field_count, 2);
    assert_string_equal(file.rules.route_fields[0], "stops");
    assert_string_equal(file.rules.route_fields[1], "mine");
    assert_override(&file, 0, "Box", POGO_ROLE_CUSTOM);
    assert_string_equal(file.rules.overrides[0].kind, "crate");
    assert_int_equal(file.rules.units.speed, POGO_LENGTH_PIXELS);
    assert_int_equal(file.rules.units.distance, POGO_LENGTH_PIXELS);
    assert_near(file.rules.units.frame_rate, 30, 0);
    close_file(&file);
}

TEST(a_section_names_a_file_and_maybe_one_of_its_levels) {
    static const char text[] = "[level my maps\\a [old] #1.tmx] # first\n"
                               "[LEVEL \"a > b.ldtk\" > Level 0]\n"
                               "[level /abs/c.tmx]\n"
                               "[level my maps\\a [old] #1.tmx]\n";
    pogo_project *project = pogo_project_create_from_text(text, strlen(text), "up/pogo.ini", NULL);
    assert_non_null(project);
    const pogo_project_info *info = pogo_project_describe(project);
    assert_int_equal(info->level_count, 3);
    assert_string_equal(info->levels[0].path, "up/my maps\\a [old] #1.tmx");
    assert_null(info->levels[0].name);
    assert_string_equal(info->levels[1].path, "up/a > b.ldtk");
    assert_string_equal(info->levels[1].name, "Level 0");
    assert_int_equal(info->levels[1].line, 2);
    assert_string_equal(info->levels[2].path, "/abs/c.tmx");
    pogo_project_free(project);
}

static void assert_places(const char *text, pogo_platformer_options given, float start,
                          float exit) {
    const opened file = open_with(text, given);
    pogo_platformer *platformer = pogo_platformer_create(file.level, &file.rules, NULL);
    assert_non_null(platformer);
    const pogo_platformer_info *info = pogo_platformer_describe(platformer);
    assert_near(info->start.x, start + 0.5, 0);
    assert_int_equal(info->exit_count, 1);
    for (int32_t i = 0; i < info->thing_count; i++) {
        assert_near(floorf(pogo_rect_center(info->things[i].area).x), exit, 0);
    }
    pogo_platformer_free(platformer);
    close_file(&file);
}

TEST(a_start_or_goal_that_is_said_of_fewer_levels_replaces_the_rest) {
    static const char text[] = "start = 1,0\ngoal = 2,0 # all\n"
                               "[level two.txt]\nstart = 4,0\n"
                               "[level one.txt]\ngoal = 3,0\n";
    const pogo_role_override flag = {.name = "0,0", .role = POGO_ROLE_EXIT};
    assert_places(text, (pogo_platformer_options){0}, 1, 3);
    assert_places(text, (pogo_platformer_options){.overrides = &flag, .override_count = 1}, 1, 0);
}

static const pogo_embedded_file game_files[] = {
    EMBED("game/pogo.ini", "[hero]\nair_jumps = 2\nwidth = 8 px\n[names]\nstops = route\n"
                           "[level Maps\\Deep\\ONE.txt]\nstart = 2,0\ndash = true\n"),
    EMBED("game/maps/deep/one.txt", LEVEL),
    EMBED("game/maps/one.txt", LEVEL),
    EMBED("alone.txt", LEVEL),
};

static void assert_kit(const pogo_files *files, const char *path, float start) {
    pogo_error error;
    pogo_kit *kit = pogo_kit_load(
        path, NULL, &(pogo_kit_options){.files = files, .reads_project = true}, &error);
    if (!kit) {
        fail_msg("%s", error.message);
    }
    const pogo_platformer_info *info = pogo_platformer_describe(pogo_kit_platformer(kit));
    assert_int_equal(pogo_controller_describe(info->controller)->air_jumps, 2);
    assert_int_equal(pogo_controller_describe(info->controller)->dash, start > 1);
    assert_near(info->start.x, start, 0);
    pogo_kit_free(kit);
}

TEST(the_kit_finds_the_project_among_embedded_files) {
    const pogo_files files = {.embedded = game_files, .embedded_count = COUNT_OF(game_files)};
    assert_kit(&files, "game/maps/../maps/deep/one.txt", 2.5f);
    assert_kit(&files, "game/maps/one.txt", 0.5f);
    pogo_error error;
    assert_null(pogo_kit_load("alone.txt", NULL,
                              &(pogo_kit_options){.files = &files, .reads_project = true}, &error));
    assert_string_equal(error.message,
                        "alone.txt: there is no pogo.ini in this folder or above it");
}

TEST(the_kit_finds_the_project_above_where_paths_start) {
    for (size_t i = 0; i < COUNT_OF(game_files); i++) {
        scratch_file(game_files[i].path, game_files[i].data, game_files[i].size);
    }
    const test_path deep = scratch_path("game/maps/deep");
    assert_kit(&(pogo_files){.folder = deep.text}, "one.txt", 2.5f);
    assert_kit(&(pogo_files){.folder = deep.text}, "../one.txt", 0.5f);
    assert_kit(NULL, scratch_path("game/maps/deep/one.txt").text, 2.5f);
}

TEST(the_kit_reads_no_project_unless_asked) {
    const pogo_files files = {.embedded = game_files, .embedded_count = COUNT_OF(game_files)};
    pogo_kit *kit =
        pogo_kit_load("game/maps/one.txt", NULL, &(pogo_kit_options){.files = &files}, NULL);
    const pogo_platformer_info *info = pogo_platformer_describe(pogo_kit_platformer(kit));
    assert_int_equal(pogo_controller_describe(info->controller)->air_jumps, 0);
    pogo_kit_free(kit);
}

static bool try_project(void *level, pogo_error *error) {
    static const char more[] = "run_speed = 2 px/frame\n";
    const pogo_files files = {.embedded = game_files, .embedded_count = COUNT_OF(game_files)};
    pogo_platformer_options rules = {0};
    pogo_project *project = pogo_project_find(&files, "game/maps/deep/one.txt", error);
    const bool is_read = project &&
                         pogo_project_add_hero(project, more, strlen(more), "more", error) &&
                         pogo_platformer_read_project(project, level, &rules, error);
    pogo_project_free(project);
    return is_read;
}

TEST(any_allocation_may_fail) {
    pogo_level *level =
        pogo_level_create_from_text(LEVEL, strlen(LEVEL), "game/maps/deep/one.txt", NULL);
    fail_each_allocation(try_project, level);
    pogo_level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_is_read_however_it_is_typed),
        cmocka_unit_test(a_mistake_names_its_line_and_the_right_forms),
        cmocka_unit_test(a_file_past_the_limits_is_refused),
        cmocka_unit_test(the_version_picks_the_conventions),
        cmocka_unit_test(routes_kinds_and_units_reach_the_options),
        cmocka_unit_test(a_section_names_a_file_and_maybe_one_of_its_levels),
        cmocka_unit_test(a_start_or_goal_that_is_said_of_fewer_levels_replaces_the_rest),
        cmocka_unit_test(the_kit_finds_the_project_among_embedded_files),
        cmocka_unit_test(the_kit_finds_the_project_above_where_paths_start),
        cmocka_unit_test(the_kit_reads_no_project_unless_asked),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
