// The classes and enums of a Tiled project, and the paths in properties.
#include <pogo/watch.h>

#include <stdio.h>
#include <stdlib.h>

#include "maps.h"
#include "support/allocations.h"

#define PROPERTIES(content) "<properties>" content "</properties>"
#define NUMBER(name, value) "<property name='" name "' type='int' value='" #value "'/>"
#define CLASS(name, uses, members)                                                                 \
    "{'type':'class','name':'" name "','useAs':[" uses "],'members':[" members "]}"
#define MEMBER(name, value) "{'name':'" name "','type':'int','value':" #value "}"
#define HOLDS(name, type, value)                                                                   \
    "{'name':'" name "','type':'class','propertyType':'" type "','value':" value "}"
#define PROJECT(types) "{'folders':['.'],'propertyTypes':[" types "]}"
#define HIGH(value) PROJECT(CLASS("Pad", "'object'", MEMBER("height", value)))
#define ONE_PAD MAP(OBJECTS("<object type='Pad'/>"))

static double number(pogo_properties properties, const char *name) {
    return pogo_properties_number(properties, name, -1);
}

static pogo_properties members(pogo_properties properties, const char *name) {
    return pogo_properties_find(properties, name)->members;
}

static pogo_level *load_with(const char *project, const char *map) {
    test_folder folder = {0};
    folder_add(&folder, "game.tiled-project", project);
    folder_add(&folder, "maps/m", map);
    folder_add(&folder, "parts/pad.tx",
               "<template><object type='Pad'>" PROPERTIES(NUMBER("c", 3) NUMBER(
                   "d", 3) "<property name='sound' type='file' value='up.wav'/>"
                           "<property name='site' type='file' value='app://x'/><property "
                           "name='none' type='file' value=''/>") "</object></template>");
    pogo_level *level = folder_accept(&folder, "maps/m");
    folder_free(&folder);
    return level;
}

TEST(each_part_takes_the_defaults_of_a_class_that_is_meant_for_it) {
    pogo_level *level = load_with(
        PROJECT(CLASS("A", "'map','tileset'", MEMBER("n", 1)) "," CLASS("A", "'layer','tile'",
                                                                        MEMBER("n", 2))),
        MAP_WITH("class='A'", "<tileset firstgid='1' class='A' " GRID ">" SHEET
                              "<tile id='1' type='A'/></tileset>"
                              "<objectgroup name='O' class='A'><object type='A'/></objectgroup>"));
    assert_near(number(pogo_level_describe(level)->properties, "n"), 1, 0);
    assert_near(number(pogo_level_tileset(level, 0)->properties, "n"), 1, 0);
    assert_near(number(pogo_level_layer(level, 0)->properties, "n"), 2, 0);
    assert_near(number(pogo_level_tile(level, 1)->properties, "n"), 2, 0);
    assert_int_equal(object_at(level, 0)->properties.count, 0);
    pogo_level_free(level);
}

TEST(an_object_beats_its_template_its_tile_and_its_class_in_that_order) {
    pogo_level *level = load_with(
        PROJECT(CLASS("Pad", "'object'",
                      MEMBER("a", 1) "," MEMBER("b", 1) "," MEMBER(
                          "c", 1)) "," CLASS("Rock", "'object','tile'",
                                             MEMBER("a", 9) "," MEMBER("hard", 9))),
        MAP(TILESET("<tile id='0' type='Rock'>" PROPERTIES(NUMBER("b", 2) NUMBER("c", 2)) "</tile>")
                OBJECTS("<object gid='1' template='../parts/pad.tx'>" PROPERTIES(
                    NUMBER("d", 4)) "</object><object gid='1'/>")));
    const char *const names[] = {"a", "b", "c", "d"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        assert_near(number(object_at(level, 0)->properties, names[i]), (double)i + 1, 0);
    }
    assert_null(pogo_properties_find(object_at(level, 0)->properties, "hard"));
    assert_near(number(object_at(level, 1)->properties, "hard"), 9, 0);
    pogo_level_free(level);
}

TEST(a_path_is_from_the_loaded_file_whichever_file_holds_it) {
    pogo_level *level = load_with(
        PROJECT(CLASS("Pad", "'object'", "{'name':'art','type':'file','value':'art/pad.png'}")),
        MAP(OBJECTS("<object template='../parts/pad.tx'>" PROPERTIES(
            "<property name='own' type='file' value='./a.txt'/>") "</object>")));
    const pogo_properties found = object_at(level, 0)->properties;
    assert_string_equal(pogo_properties_text(found, "sound", ""), "../parts/up.wav");
    assert_string_equal(pogo_properties_text(found, "art", ""), "../art/pad.png");
    assert_string_equal(pogo_properties_text(found, "own", ""), "./a.txt");
    assert_string_equal(pogo_properties_text(found, "site", ""), "app://x");
    assert_string_equal(pogo_properties_text(found, "none", "?"), "");
    pogo_level_free(level);
}

static const char nested_project[] = PROJECT(CLASS(
    "Actor", "'property'",
    HOLDS("body", "Body", "{'mass':5}") "," HOLDS(
        "spare", "Body",
        "null") ","
                "{'name':'tint','type':'color','value':''},{'name':'foe','type':'object',"
                "'value':0},"
                "{'name':'side','type':'int','propertyType':'Side','value':1},"
                "{'name':'can','type':'string','propertyType':'Skills','value':'run,fly'"
                "}") "," CLASS("Body", "'property'",
                               MEMBER("mass", 1) "," MEMBER(
                                   "drag", 2)) ","
                                               "{'type':'enum','name':'Side','storageType':'int',"
                                               "'values':['left','right']},"
                                               "{'type':'enum','name':'Skills','values':['run','"
                                               "swim','fly'],'valuesAsFlags':true}");

static void check_nested(const char *map) {
    pogo_level *level = load_with(nested_project, map);
    const pogo_properties own = pogo_level_describe(level)->properties;
    const pogo_properties actor = members(own, "it");
    assert_near(number(members(actor, "body"), "mass"), 5, 0);
    assert_near(number(members(actor, "body"), "drag"), 2, 0);
    assert_near(number(members(actor, "spare"), "mass"), 1, 0);
    assert_near(number(members(actor, "spare"), "drag"), 7, 0);
    assert_int_equal(pogo_properties_find(actor, "tint")->color.b, 3);
    assert_string_equal(pogo_properties_text(actor, "foe", ""), "8");
    assert_string_equal(pogo_properties_text(actor, "side", ""), "left");
    assert_near(number(actor, "side"), 0, 0);
    assert_near(pogo_properties_find(actor, "can")->number, 5, 0);
    assert_string_equal(pogo_properties_text(own, "bits", ""), "swim,fly");
    assert_int_equal(pogo_level_find_enum(level, "Skills")->value_count, 3);
    pogo_level_free(level);
}

static const char nested_json[] =
    "{'type':'map','tilewidth':4,'tileheight':4,'properties':[{'name':'it','type':'class','"
    "propertytype':'Actor',"
    "'value':{'spare':{'drag':7},'tint':'#ff010203','foe':8,'side':0.0}},"
    "{'name':'bits','type':'int','propertytype':'Skills','value':6}]}";

TEST(nested_classes_and_enums_read_the_same_in_both_syntaxes) {
    check_nested(nested_json);
    check_nested(MAP(PROPERTIES("<property name='it' type='class' propertytype='Actor'>" PROPERTIES(
        "<property name='spare' type='class' propertytype='Body'>" PROPERTIES(
            NUMBER("drag", 7)) "</property>"
                               "<property name='tint' type='color' "
                               "value='#ff010203'/><property name='foe' type='object' "
                               "value='8'/>"
                               "<property name='side' type='int' propertytype='Side' "
                               "value='0'/>") "</property>"
                                              "<property name='bits' type='int' "
                                              "propertytype='Skills' value='6'/>")));
}

TEST(a_class_that_no_project_defines_gets_a_warning) {
    test_folder folder = {0};
    folder_add(&folder, "m", nested_json);
    pogo_level_free(folder_accept(&folder, "m"));
    assert_contains(folder.warning, "m: class \"Actor\" is in no .tiled-project");
    folder_add(&folder, "a.tiled-project", nested_project);
    pogo_level_free(folder_accept(&folder, "m"));
    assert_string_equal(folder.warning, "");
    folder_free(&folder);
}

static double height_of_pad(pogo_level *level) {
    assert_non_null(level);
    const double height = number(object_at(level, 0)->properties, "height");
    pogo_level_free(level);
    return height;
}

TEST(an_older_project_names_a_file_of_object_types) {
    const char *const kinds[] = {
        "<objecttypes><objecttype name='Pad'><property name='height' type='int' "
        "default='6'/></objecttype></objecttypes>",
        "\xEF\xBB\xBF[{'name':'Pad','properties':[" MEMBER("height", 6) "]}]\n"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        test_folder folder = {0};
        folder_add(&folder, "m", ONE_PAD);
        folder_add(&folder, "a.tiled-project", "{'objectTypesFile':'old/types'}");
        assert_near(height_of_pad(folder_accept(&folder, "m")), -1, 0);
        assert_contains(folder.warning, "there is no old/types");
        folder_add(&folder, "old/types", kinds[i]);
        assert_near(height_of_pad(folder_accept(&folder, "m")), 6, 0);
        folder_free(&folder);
    }
}

TEST(the_nearest_project_on_disk_is_read_and_watched) {
    write_file("far.tiled-project", HIGH(1));
    write_file("游戏/._near.tiled-project", "not JSON");
    write_file("游戏/near.tiled-project", HIGH(2));
    const test_path map = write_file("游戏/a/b/m.tmx", ONE_PAD);
    const test_path inner = scratch_path("游戏/a/b");
    assert_near(
        height_of_pad(pogo_level_load(&(pogo_files){.folder = inner.text}, "m.tmx", NULL, NULL)), 2,
        0);

    pogo_watcher *watcher = pogo_watcher_create(NULL);
    assert_near(height_of_pad(pogo_level_load(pogo_watcher_files(watcher), map.text, NULL, NULL)),
                2, 0);
    write_file("游戏/near.tiled-project", HIGH(30));
    pogo_watcher_update(watcher, 1);
    assert_true(pogo_watcher_update(watcher, 1));
    assert_near(height_of_pad(pogo_level_load(NULL, map.text, NULL, NULL)), 30, 0);
    pogo_watcher_free(watcher);
}

static pogo_error refuse_project(const char *project) {
    test_folder folder = {0};
    folder_add(&folder, "m", ONE_PAD);
    folder_add(&folder, "a.tiled-project", project);
    const pogo_error error = folder_refuse(&folder, "m");
    folder_free(&folder);
    return error;
}

TEST(a_broken_project_is_named) {
    assert_contains(refuse_project("{\n'propertyTypes':[").message, "a.tiled-project:2: bad JSON");
    assert_contains(refuse_project(PROJECT("{'name':'E','values':[1]}")).message, "only strings");
    assert_contains(refuse_project(HIGH([])).message, "\"value\" must be a number");
}

TEST(classes_that_hold_each_other_end_and_those_that_multiply_are_refused) {
    pogo_level *level = load_with(
        PROJECT(CLASS("Pad", "'object','property'", HOLDS("inner", "Pad", "{}"))), ONE_PAD);
    assert_int_equal(members(object_at(level, 0)->properties, "inner").count, 0);
    pogo_level_free(level);

    char text[TEST_OUTPUT_SIZE] = "{'propertyTypes':[";
    for (int i = 0; i < 20; i++) {
        snprintf(
            text + strlen(text), sizeof text - strlen(text),
            CLASS("C%d", "'property'", HOLDS("a", "C%d", "{}") "," HOLDS("b", "C%d", "{}")) "%s", i,
            i + 1, i + 1, i < 19 ? "," : "]}");
    }
    assert_int_equal(refuse_project(text).code, POGO_ERROR_LIMIT);
}

static bool load_nested(void *folder, pogo_error *error) {
    pogo_level *level = folder_load(folder, "maps/m", error);
    pogo_level_free(level);
    return level != NULL;
}

TEST(a_project_survives_running_out_of_memory) {
    test_folder folder = {0};
    folder_add(&folder, "maps/m", nested_json);
    folder_add(&folder, "a.tiled-project", nested_project);
    fail_each_allocation(load_nested, &folder);
    folder_free(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_takes_the_defaults_of_a_class_that_is_meant_for_it),
        cmocka_unit_test(an_object_beats_its_template_its_tile_and_its_class_in_that_order),
        cmocka_unit_test(a_path_is_from_the_loaded_file_whichever_file_holds_it),
        cmocka_unit_test(nested_classes_and_enums_read_the_same_in_both_syntaxes),
        cmocka_unit_test(a_class_that_no_project_defines_gets_a_warning),
        cmocka_unit_test(an_older_project_names_a_file_of_object_types),
        cmocka_unit_test(the_nearest_project_on_disk_is_read_and_watched),
        cmocka_unit_test(a_broken_project_is_named),
        cmocka_unit_test(classes_that_hold_each_other_end_and_those_that_multiply_are_refused),
        cmocka_unit_test(a_project_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
