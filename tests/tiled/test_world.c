// Tiled's worlds. Each map here is 8 by 8 pixels.
#include <pogo/watch.h>

#include <stdio.h>
#include <stdlib.h>

#include "maps.h"
#include "support/allocations.h"

#define LISTED(name, x, y) "{'fileName':'" name "','x':" #x ",'y':" #y "}"
#define GRID_PATTERN "{'regexp':'m_(-?\\\\d+)_(-?\\\\d+)\\\\.tmx','multiplierX':8,'multiplierY':8}"
#define ROOM(tileset, objects)                                                                     \
    MAP("<tileset firstgid='1' source='" tileset "'/>" CSV("1,2,3,4") OBJECTS(objects))
#define SET "<tileset " GRID ">" SHEET "</tileset>"
#define DOOR(id, to)                                                                               \
    "<object id='" #id "' type='Door'><properties><property name='to' type='file' value='" to      \
    "'/></properties></object>"

static const pogo_level_info *info_at(const pogo_level *level, int32_t index) {
    return pogo_level_describe(pogo_level_sibling(level, index));
}

static void assert_placed(const pogo_level *level, int32_t index, const char *id, pogo_vec2 at) {
    assert_string_equal(info_at(level, index)->id, id);
    assert_near(info_at(level, index)->position.x, at.x, 0);
    assert_near(info_at(level, index)->position.y, at.y, 0);
}

static test_folder two_rooms(void) {
    test_folder folder = {0};
    folder_add(&folder, "game/land.world",
               "{'maps':[" LISTED("./a.tmx", -8, 4) "," LISTED(
                   "cave\\\\a.tmx", 0, 0) "],"
                                          "'patterns':[" GRID_PATTERN "],'type':'world'}");
    folder_add(&folder, "game/a.tmx", ROOM("set.tsx", DOOR(1, "cave/a.tmx") DOOR(2, "")));
    folder_add(&folder, "game/cave/a.tmx", ROOM("../set.tsx", DOOR(1, "../a.tmx")));
    folder_add(&folder, "game/set.tsx", SET);
    folder_add(&folder, "p.tiled-project",
               "{'propertyTypes':[{'type':'class','name':'Door','useAs':['object'],"
               "'members':[{'name':'open','type':'bool','value':true}]}]}");
    return folder;
}

TEST(listed_maps_are_siblings_that_share_their_tilesets) {
    test_folder folder = two_rooms();
    pogo_level *level = folder_accept(&folder, "game/land.world");
    assert_contains(folder.warning, "no file in its folder matches");
    assert_placed(level, 0, "a.tmx", (pogo_vec2){-8, 4});
    assert_placed(level, 1, "cave/a.tmx", (pogo_vec2){0, 0});
    const pogo_level_info *cave = info_at(level, 1);
    assert_string_equal(cave->name, "a");
    assert_string_equal(cave->world, "land");
    assert_string_equal(cave->path, "game/cave/a.tmx");
    assert_int_equal(cave->world_count, 1);
    assert_int_equal(cave->tileset_count, 1);
    pogo_level_free(level);
    folder_free(&folder);
}

TEST(a_door_finds_its_map_and_an_id_stays_in_its_own) {
    test_folder folder = two_rooms();
    pogo_level *level = folder_accept(&folder, "game/land.world");
    const pogo_object *in = pogo_level_find_id(level, "1");
    const pogo_level *cave =
        pogo_level_find_sibling(level, pogo_properties_text(in->properties, "to", ""));
    assert_ptr_equal(cave, pogo_level_sibling(level, 1));
    const pogo_object *out = pogo_level_find_id(cave, "1");
    assert_ptr_equal(out->layer->level, cave);
    assert_true(pogo_properties_bool(out->properties, "open", false));
    assert_ptr_equal(pogo_level_find_sibling(cave, pogo_properties_text(out->properties, "to", "")),
                     level);
    assert_null(pogo_level_find_id(cave, "2"));
    pogo_level_free(level);
    folder_free(&folder);
}

TEST(patterns_place_the_maps_in_the_worlds_own_folder) {
    test_folder folder = {0};
    folder_add(&folder, "w",
               "{'maps':[" LISTED("m_9_9.tmx", 1,
                                  2) "],'patterns':[{'regexp':'m_(-?\\\\d+)_0*(\\\\d+)',"
                                     "'multiplierX':40,'multiplierY':-8,'offsetX':-5,'offsetY':3,'"
                                     "mapHeight':30},{'regexp':'^关(\\\\d)()'}]}");
    const char *const names[] = {"m_9_9.tmx", "m_2_01.tmx.bak", "m_2_01.tmx",
                                 "关7.tmx",   "old/m_5_5.tmx",  ".m_6_6.tmx"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        folder_add(&folder, names[i], MAP(""));
    }
    folder_add(&folder, "m_-1_0.tmx", MAP_WITH("infinite='1'", ""));
    folder_add(&folder, "m_2_01.csv", "1,2,3,4");
    folder_add(&folder, "m_3_3.tsx", SET);
    pogo_level *level = folder_accept(&folder, "w");
    assert_contains(folder.warning, "m_3_3.tsx matches a pattern, but is left out");
    assert_int_equal(info_at(level, 0)->level_count, 4);
    assert_placed(level, 0, "m_9_9.tmx", (pogo_vec2){1, 2});
    assert_placed(level, 1, "m_-1_0.tmx", (pogo_vec2){-45, 3});
    assert_placed(level, 2, "m_2_01.tmx", (pogo_vec2){75, -5});
    assert_placed(level, 3, "关7.tmx", (pogo_vec2){7, 0});
    assert_near(info_at(level, 1)->bounds.width, 40, 0);
    assert_near(info_at(level, 1)->bounds.height, 30, 0);
    assert_near(info_at(level, 2)->bounds.width, 8, 0);
    pogo_level_free(level);
    folder_free(&folder);
}

TEST(maps_that_touch_are_neighbours) {
    test_folder folder = {0};
    folder_add(
        &folder, "w",
        "{'maps':[" LISTED("0", 0, 0) "," LISTED("1", 8, 7) "," LISTED("2", -8, -8) "," LISTED(
            "3", 7, -7) "," LISTED("4", 0, 9) "," LISTED("5", -3, 8) "," LISTED("0", 50, 50) "]}");
    for (char name[] = "0"; name[0] <= '5'; name[0]++) {
        folder_add(&folder, name, MAP(""));
    }
    pogo_level *level = folder_accept(&folder, "w");
    assert_contains(folder.warning, "0 is listed again");
    const char *const wanted[][2] = {{"1", "e"}, {"2", "nw"}, {"3", "o"}, {"5", "s"}};
    const pogo_level_info *info = pogo_level_describe(level);
    assert_int_equal(info->neighbor_count, COUNT_OF(wanted));
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_string_equal(pogo_level_describe(info->neighbors[i].level)->id, wanted[i][0]);
        assert_string_equal(info->neighbors[i].direction, wanted[i][1]);
    }
    pogo_level_free(level);
    folder_free(&folder);
}

TEST(a_map_that_is_edited_or_added_is_noticed) {
    const test_path world = write_file("live/w.world", "{'patterns':[" GRID_PATTERN "]}");
    write_file("live/m_0_0.tmx", MAP(""));
    write_file("live/m_5_5.tmx.old/notes.txt", "");
    const char *const written[] = {"live/m_0_0.tmx", "live/m_1_0.tmx"};
    for (size_t i = 0; i < COUNT_OF(written); i++) {
        // Or the folder might be changed within one tick of its clock.
        make_old(scratch_path("live").text);
        pogo_watcher *watcher = pogo_watcher_create(NULL);
        pogo_level_free(pogo_level_load(pogo_watcher_files(watcher), world.text, NULL, NULL));
        write_file(written[i], MAP(OBJECTS("")));
        pogo_watcher_update(watcher, 1);
        assert_true(pogo_watcher_update(watcher, 1));
        pogo_watcher_free(watcher);
    }
    pogo_level *level = pogo_level_load(NULL, world.text, &(pogo_level_options){"m_1_0"}, NULL);
    assert_near(pogo_level_describe(level)->position.x, 8, 0);
    pogo_level_free(level);
}

// Loads a grid of maps 40 wide, and returns how many allocations that took.
static size_t load_grid(int count) {
    enum {
        COLUMNS = 40
    };
    test_folder folder = {0};
    folder_add(&folder, "w", "{'patterns':[" GRID_PATTERN "]}");
    folder_add(&folder, "set.tsx", SET);
    for (int i = 0; i < count; i++) {
        char name[32];
        snprintf(name, sizeof name, "m_%d_%d.tmx", i % COLUMNS, i / COLUMNS);
        folder_add(&folder, name, ROOM("set.tsx", DOOR(1, "")));
    }
    const size_t before = allocations_made();
    pogo_level *level = folder_accept(&folder, "w");
    const size_t made = allocations_made() - before;
    assert_int_equal(info_at(level, 0)->level_count, count);
    assert_int_equal(info_at(level, 0)->tile_count, 16);
    int links = 0;
    for (int32_t i = 0; i < count; i++) {
        links += info_at(level, i)->neighbor_count;
    }
    assert_int_equal(links, (3 * COLUMNS - 2) * (3 * (count / COLUMNS) - 2) - count);
    pogo_level_free(level);
    folder_free(&folder);
    return made;
}

TEST(a_thousand_maps_cost_five_times_two_hundred) {
    assert_in_range(load_grid(1000), 1, 5 * load_grid(200));
}

static void assert_refused(const char *world, pogo_error_code code, const char *message) {
    test_folder folder = {0};
    folder_add(&folder, "w", world);
    folder_add(&folder, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa_99999999999.tmx", MAP(""));
    folder_add(&folder, "cut.tmx", "<map>\n<layer");
    const pogo_error error = folder_refuse(&folder, "w");
    assert_contains(error.message, message);
    assert_int_equal(error.code, code);
    folder_free(&folder);
}

#define MAPS(map) "{'maps':[\n" map "]}"
#define PATTERN(text) "{'patterns':[\n{'regexp':'" text "'}]}"

TEST(faults_name_their_file_line_and_cause) {
    assert_refused("{'type':'world'}", POGO_ERROR_FORMAT, "lists no map");
    assert_refused(MAPS(LISTED("gone.tmx", 0, 0)), POGO_ERROR_NOT_FOUND, "w:2: cannot load \"gone");
    assert_refused(MAPS(LISTED("cut.tmx", 0, 0)), POGO_ERROR_FORMAT, "cut.tmx:2: ");
    assert_refused(MAPS(LISTED("w", 0, 0)), POGO_ERROR_FORMAT, "w:2: w is not a Tiled map");
    assert_refused(MAPS(LISTED("a", null, 0)), POGO_ERROR_FORMAT, "w:2: \"x\" is null");
    assert_refused(MAPS("{}"), POGO_ERROR_FORMAT, "no \"fileName\"");
    assert_refused(PATTERN("(a"), POGO_ERROR_FORMAT, "w:2: the pattern \"(a\" cannot be used");
    assert_refused(PATTERN("(9)"), POGO_ERROR_FORMAT, "two groups");
    assert_refused(PATTERN("(a)_(9)"), POGO_ERROR_FORMAT, "takes \"a\" from aaa");
    assert_refused(PATTERN("(9+)()"), POGO_ERROR_LIMIT, "pixels from the origin");
    assert_refused(PATTERN("^(a|aa)+(9)"), POGO_ERROR_LIMIT, "match limit");
}

static bool load_rooms(void *folder, pogo_error *error) {
    pogo_level *level = folder_load(folder, "game/land.world", error);
    pogo_level_free(level);
    return level != NULL;
}

TEST(a_world_survives_running_out_of_memory) {
    test_folder folder = two_rooms();
    folder_add(&folder, "game/m_1_0.tmx", MAP(""));
    fail_each_allocation(load_rooms, &folder);
    folder_free(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(listed_maps_are_siblings_that_share_their_tilesets),
        cmocka_unit_test(a_door_finds_its_map_and_an_id_stays_in_its_own),
        cmocka_unit_test(patterns_place_the_maps_in_the_worlds_own_folder),
        cmocka_unit_test(maps_that_touch_are_neighbours),
        cmocka_unit_test(a_map_that_is_edited_or_added_is_noticed),
        cmocka_unit_test(a_thousand_maps_cost_five_times_two_hundred),
        cmocka_unit_test(faults_name_their_file_line_and_cause),
        cmocka_unit_test(a_world_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
