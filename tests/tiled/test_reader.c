// Each feature of Tiled's files, in both syntaxes, and what is done with bad ones.
#include <stdio.h>
#include <stdlib.h>

#include "maps.h"
#include "support/allocations.h"
#include "support/decimal_comma.h"

#define BASE64(method, text)                                                                       \
    LAYER("<data encoding='base64' compression='" method "'>\n " text "\n</data>")
#define JSON_MAP(layers)                                                                           \
    "{'width':2,'height':2,'tilewidth':4,'tileheight':4,'tilesets':[{'firstgid':1,'tilewidth':4,'" \
    "tileheight':4,'image':'sheet.png','imagewidth':16,'imageheight':16}],\n'layers':[" layers     \
    "]}"
#define JSON_LAYER(fields) "{'type':'tilelayer','name':'L','width':2,'height':2," fields "}"
#define CHUNKS(content)                                                                            \
    MAP_WITH("infinite='1'", TILESET("") LAYER("<data encoding='csv'>" content "</data>"))

static const char rich_xml[] = MAP_WITH(
    "backgroundcolor='#80102030' unknown='1'",
    "<future/><tileset firstgid='1' " GRID ">" SHEET "<tile id='1'><objectgroup><object y='2.5' "
    "width='4' height='1.5'/></objectgroup><animation><frame tileid='2' "
    "duration='250'/></animation>"
    "</tile></tileset><group name='G' offsetx='1.5' opacity='0.5' parallaxx='0.5' visible='0' "
    "tintcolor='#ff8000'><objectgroup name='O' offsetx='2' opacity='0.5' parallaxx='0.5'>"
    "<object id='7' x='0.25'><polygon points='0,0 4.5,-2 1,3'/><properties>"
    "<property name='note'>two\nlines</property><property name='to' type='object' value='8'/>"
    "<property name='key' type='file' value='/no/such/file'/>"
    "<property name='body' type='class' propertytype='Body'><properties>"
    "<property name='mass' type='float' value='2.75'/></properties></property>"
    "<property name='all' type='list'><item type='color' value='#ff010203'/></property>"
    "</properties></object><object id='8'><text halign='right'>\xe4\xbd\xa0</text></object>"
    "<object><ellipse/></object><object><point/></object><object><capsule/></object></objectgroup>"
    "</group><imagelayer repeatx='1'><image source='sheet.png' trans='ff00ff'/></imagelayer>" CSV(
        "1,2,3,4"));

static const char rich_json[] =
    "{'tilewidth':4,'tileheight':4,'backgroundcolor':'#80102030','unknown':[1],'tilesets':[{"
    "'firstgid':1,'tilewidth':4,'tileheight':4,'image':'sheet.png','imagewidth':16,'imageheight':"
    "16,"
    "'tiles':[{'id':1,'objectgroup':{'objects':[{'y':2.5,'width':4,'height':1.5}]},'animation':[{"
    "'tileid':2,'duration':250}]}]}],'layers':[{'type':'group','name':'G','offsetx':1.5,"
    "'opacity':0.5,'parallaxx':0.5,'visible':false,'tintcolor':'#ff8000','layers':[{"
    "'type':'objectgroup','name':'O','offsetx':2,'opacity':0.5,'parallaxx':0.5,'objects':[{'id':7,"
    "'x':0.25,'polygon':[{'x':0,'y':0},{'x':4.5,'y':-2},{'x':1,'y':3}],'properties':["
    "{'name':'note','value':'two\\nlines'},{'name':'to','type':'object','value':8},"
    "{'name':'key','type':'file','value':'/no/such/file'},"
    "{'name':'body','type':'class','propertytype':'Body','value':{'mass':2.75}},"
    "{'name':'all','type':'list','value':[{'type':'color','value':'#ff010203'}]}]},"
    "{'id':8,'text':{'text':'\\u4f60','halign':'right'}},{'ellipse':true},"
    "{'ellipse':false,'point':true},{'capsule':true}]}]},"
    "{'type':'imagelayer','image':'sheet.png','repeatx':true,'transparentcolor':'#ff00ff'}]}";

static void check_rich_properties(const pogo_level *level, pogo_properties properties) {
    assert_string_equal(pogo_properties_text(properties, "note", ""), "two\nlines");
    assert_string_equal(pogo_properties_text(properties, "key", ""), "/no/such/file");
    const pogo_object *sign = pogo_level_find_id(level, pogo_properties_text(properties, "to", ""));
    assert_string_equal(sign->text->text, "\xe4\xbd\xa0");
    assert_near(sign->text->align.x, 1, 0);
    const pogo_property *body = pogo_properties_find(properties, "body");
    assert_string_equal(body->type_name, "Body");
    assert_near(pogo_properties_number(body->members, "mass", 0), 2.75, 0);
    assert_int_equal(pogo_properties_find(properties, "all")->members.items[0].color.b, 3);
}

static void check_rich(const char *text) {
    pogo_level *level = load_map(text);
    assert_int_equal(pogo_level_describe(level)->background.a, 0x80);
    const pogo_layer *layer = pogo_level_find_layer(level, "O");
    assert_string_equal(layer->parent->name, "G");
    assert_true(!layer->visible && layer->opacity == 0.25F && layer->parallax.x == 0.25F);
    assert_int_equal(layer->tint.g, 0x80);
    assert_near(pogo_object_bounds(object_at(level, 0)).x, 3.75, 0);
    assert_near(pogo_object_bounds(object_at(level, 0)).width, 4.5, 0);
    check_rich_properties(level, object_at(level, 0)->properties);
    assert_int_equal(object_at(level, 2)->shape, POGO_OBJECT_ELLIPSE);
    assert_int_equal(object_at(level, 3)->shape, POGO_OBJECT_POINT);
    assert_int_equal(object_at(level, 4)->shape, POGO_OBJECT_CAPSULE);
    const pogo_tile *tile = pogo_level_tile(level, 1);
    assert_near(tile->shapes[0].position.y, 2.5, 0);
    assert_near(pogo_clip_duration(tile->animation), 0.25, 1e-6);
    const pogo_layer *picture = pogo_level_layer(level, 2);
    assert_true(picture->repeats_x && !picture->repeats_y && picture->image->color_key.b == 255);
    pogo_level_free(level);
}

TEST(both_syntaxes_say_the_same) {
    check_rich(rich_xml);
    check_rich(rich_json);
}

TEST(a_locale_with_decimal_commas_changes_nothing) {
    with_decimal_commas(both_syntaxes_say_the_same);
}

TEST(every_encoding_gives_the_same_cells) {
    const char *maps[] = {
        MAP(TILESET("") CSV("\r\n1, 0,\r\n2147483651,16\r\n")),
        MAP(TILESET("") LAYER(
            "<data><tile gid='1'/><tile/><tile gid='2147483651'/><tile gid='16'/></data>")),
        MAP(TILESET("") BASE64("", "AQAAAAAAAAADAACAEAAAAA==")),
        MAP(TILESET("") BASE64("zlib", "eJxjZIAAZgaGBgEgDQAC+ACV")),
        MAP(TILESET("") BASE64("gzip", "H4sIAAAAAAACA2NkgABmBoYGASANACo6oy0QAAAA")),
        MAP(TILESET("") BASE64("zstd", "KLUv/SAQgQAAAQAAAAAAAAADAACAEAAAAA==")),
        JSON_MAP(JSON_LAYER("'data':[1,0,2147483651,16]")),
        JSON_MAP(JSON_LAYER("'encoding':'base64','compression':'zlib','chunks':[{'x':0,'y':0,'"
                            "width':2,'height':2,'data':'eJxjZIAAZgaGBgEgDQAC+ACV'}]")),
    };
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        pogo_level *level = load_map(maps[i]);
        assert_true(id_at(level, 0, 0) == 0 && id_at(level, 1, 0) == -1);
        assert_true(id_at(level, 0, 1) == 2 && id_at(level, 1, 1) == 15);
        pogo_level_free(level);
    }
}

TEST(text_is_whole_across_entities_and_line_ends) {
    pogo_level *level =
        load_map(MAP(OBJECTS("<object><text>a &amp; b\r\nc<!-- -->d</text></object>")));
    assert_string_equal(object_at(level, 0)->text->text, "a & b\ncd");
    pogo_level_free(level);
}

TEST(json_from_before_tiled_1_2_loads) {
    pogo_level *level =
        load_map("{'tilewidth':4,'tileheight':4,'image':'s.png','imagewidth':8,'imageheight':4,"
                 "'properties':{'tone':'#102030','speed':'2.5'},'propertytypes':{'tone':'color'},"
                 "'tiles':{'1':{'type':'spike'}},'tileproperties':{'1':{'solid':true}}}");
    const pogo_tileset *tileset = pogo_level_tileset(level, 0);
    assert_int_equal(pogo_properties_find(tileset->properties, "tone")->color.g, 0x20);
    assert_near(pogo_properties_number(tileset->properties, "speed", 0), 2.5, 0);
    assert_string_equal(tileset->tiles[1].class_name, "spike");
    assert_true(pogo_properties_bool(tileset->tiles[1].properties, "solid", false));
    pogo_level_free(level);
}

static void keep_warning(const char *message, void *user) {
    pogo_error_set(user, POGO_ERROR_NONE, "%s", message);
}

TEST(files_may_be_embedded_and_in_another_letter_case) {
    const char map[] = MAP("<tileset firstgid='1' source='\xe5\x9b\xbe SET.tsx'/>" CSV("0,2,0,0"));
    const char tileset[] = TILESET("");
    const pogo_embedded_file table[] = {{"m/map.tmx", map, sizeof map - 1},
                                        {"m/\xe5\x9b\xbe set.tsx", tileset, sizeof tileset - 1}};
    pogo_error warning = {0};
    const pogo_files files = {table, 2, .on_warning = keep_warning, .user = &warning};
    pogo_level *level = pogo_level_load(&files, "m/map.tmx", NULL, NULL);
    assert_int_equal(id_at(level, 1, 0), 1);
    assert_contains(warning.message, "letter case");
    pogo_level_free(level);
}

TEST(a_tile_that_left_its_tileset_is_blank_with_a_warning) {
    pogo_error warning = {0};
    write_sheet("sheet.png");
    const test_path path = write_file("map", MAP(TILESET("") CSV("0,99,0,0")));
    pogo_level *level = pogo_level_load(&(pogo_files){.on_warning = keep_warning, .user = &warning},
                                        path.text, NULL, NULL);
    assert_null(pogo_layer_tile_at(pogo_level_layer(level, 0), 1, 0).tile->image);
    assert_contains(warning.message, "tile 98 of tileset \"set\"");
    pogo_level_free(level);
}

TEST(chunks_a_billion_tiles_apart_cost_nothing) {
    pogo_level *level =
        load_map(CHUNKS("<chunk x='-1000000000' y='-1000000000' width='1' height='1'>1</chunk>"
                        "<chunk x='1000000000' y='1000000000' width='1' height='1'>2</chunk>"));
    const pogo_layer *layer = pogo_level_layer(level, 0);
    assert_int_equal(layer->extent.width, 2000000001);
    pogo_cell_walk walk = pogo_layer_walk_tiles(layer, layer->extent);
    pogo_cell cell;
    assert_true(pogo_cell_walk_next(&walk, &cell) && cell.x == -1000000000);
    assert_true(pogo_cell_walk_next(&walk, &cell) && cell.y == 1000000000);
    assert_false(pogo_cell_walk_next(&walk, &cell));
    pogo_level_free(level);
}

TEST(bad_files_get_a_place_and_a_cause) {
    write_file("loop.tx", "<template><object template='./loop.tx'/></template>");
    const char *cases[][2] = {
        {MAP_WITH("orientation='isometric'", ""), "map:1: the map is isometric"},
        {MAP_WITH("orientation='staggered'", ""), "staggered"},
        {"{\n'orientation':'hexagonal'}", "map:2: the map is hexagonal"},
        {"<map>\n<layer", "map:2: bad XML: the file ends too soon"},
        {"{'layers':[\n", "bad JSON"},
        {"<svg/>", "not of a kind that Pogo reads"},
        {"<map tilewidth='4'/>", "\"tileheight\" is missing"},
        {MAP(OBJECTS("\n<object x='1,5'/>")), "map:3: \"x\" must be a number, not \"1,5\""},
        {MAP(OBJECTS("<object x='1e30'/>")), "from -1e12 to 1e12"},
        {MAP(OBJECTS("<object><polygon points='1,2 3'/></object>")), "not \"3\""},
        {MAP(TILESET("") CSV("1,2,3")), "map:2: layer \"L\": its data has 3 cells"},
        {MAP(TILESET("") CSV("1,2,3,4,5")), "its data has 5 cells"},
        {MAP(TILESET("") CSV("1,2,4294967296,4")), "row 2, column 1"},
        {JSON_MAP(JSON_LAYER("'data':[1,-2,3,4]")), "map:2: layer \"L\": row 1, column 2"},
        {JSON_MAP("7"), "must be an object"},
        {MAP(CSV("1,0,0,0")), "tile 1 is in no tileset"},
        {MAP(BASE64("", "AA!A")), "is not base64"},
        {MAP(BASE64("lzma", "AAAA")), "compression \"lzma\""},
        {MAP(BASE64("zlib", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB")),
         "map:2: layer \"L\": "},
        {MAP("<tileset firstgid='1' source='no.tsx'/>"),
         "map:2: cannot load \"no.tsx\": sought at"},
        {MAP("<tileset firstgid='1' source='map'/>"), "map is not a Tiled tileset"},
        {MAP(OBJECTS("<object template='loop.tx'/>")), "loop.tx includes itself"},
        {"<!DOCTYPE map [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;'>]><map a='&b;'/>", "entities"},
        {MAP("<layer width='99999' height='99999'><data encoding='csv'>0</data></layer>"),
         "map:2: more cells than the limit"},
        {MAP("<tileset tilewidth='1' tileheight='1'><image source='a' width='9999' "
             "height='9999'/></tileset>"),
         "more tiles in tilesets than the limit"},
        {CHUNKS("<chunk x='2147483647' y='0' width='1' height='1'>1</chunk>"), "from the origin"},
        {CHUNKS("<chunk width='1' height='1'>1</chunk><chunk width='1' height='1'>2</chunk>"),
         "map:2: two chunks of layer \"L\" overlap"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const pogo_error error = refuse_map(cases[i][0]);
        assert_contains(error.message, cases[i][1]);
    }
}

static pogo_error refuse_nested(const char *open, const char *close, int32_t depth) {
    char text[8192] = "<map " GRID ">";
    size_t length = strlen(text);
    for (int32_t i = 0; i < 2 * depth; i++) {
        length +=
            (size_t)snprintf(text + length, sizeof text - length, "%s", i < depth ? open : close);
    }
    snprintf(text + length, sizeof text - length, "</map>");
    return refuse_map(text);
}

TEST(nesting_has_limits) {
    assert_int_equal(refuse_nested("<a>", "</a>", 200).code, POGO_ERROR_LIMIT);
    assert_int_equal(refuse_nested("<group>", "</group>", 33).code, POGO_ERROR_LIMIT);
    assert_int_equal(
        refuse_nested("<properties><property type='class'>", "</property></properties>", 33).code,
        POGO_ERROR_LIMIT);
}

static bool load_with_art(void *user, pogo_error *error) {
    pogo_level *level = pogo_level_load(NULL, user, NULL, error);
    pogo_level_art *art = level ? pogo_level_art_load(NULL, level, error) : NULL;
    pogo_level_art_free(art);
    pogo_level_free(level);
    return art != NULL;
}

TEST(each_failed_allocation_is_an_error) {
    write_sheet("sheet.png");
    write_file("set.tsx", "<tileset " GRID "><image source='sheet.png'/></tileset>");
    write_file("thing.tx",
               "<template><tileset firstgid='1' source='set.tsx'/><object gid='1'/></template>");
    const char *maps[] = {
        rich_xml, rich_json,
        MAP("<tileset " GRID
            "><image source='sheet.png' width='8' height='8'/></tileset>" CSV("16,99,0,0")),
        MAP(TILESET("") BASE64("zlib", "eJxjZIAAZgaGBgEgDQAC+ACV")
                OBJECTS("<object id='1' template='thing.tx'/>"))};
    for (size_t i = 0; i < COUNT_OF(maps); i++) {
        test_path path = write_file("map", maps[i]);
        fail_each_allocation(load_with_art, path.text);
    }
}

TEST(json_names_the_line_of_a_missing_file) {
    assert_contains(
        refuse_map("{'tilewidth':4,'tileheight':4,'tilesets':[\n\n{'source':'gone.tsj'}]}").message,
        "map:3: cannot load \"gone.tsj\": sought at ");
    pogo_level *level =
        load_map(JSON_MAP("{'type':'imagelayer','name':'gone.png',\n'image':'gone.png'}"));
    assert_contains(pogo_level_image_at(level, 0)->named_by, "map:1");
    pogo_error error;
    assert_null(pogo_level_art_load(NULL, level, &error));
    assert_contains(error.message, "map:3: cannot load an image: sought at ");
    pogo_level_free(level);
    // A repeated key hides the lines, and a wrong one would be worse than none.
    level = load_map(JSON_MAP("{'type':'imagelayer','x':0,\n'x':0,\n'image':'gone.png'}"));
    assert_string_equal(pogo_level_layer(level, 0)->image->named_by, scratch_path("map").text);
    pogo_level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_syntaxes_say_the_same),
        cmocka_unit_test(a_locale_with_decimal_commas_changes_nothing),
        cmocka_unit_test(every_encoding_gives_the_same_cells),
        cmocka_unit_test(text_is_whole_across_entities_and_line_ends),
        cmocka_unit_test(json_from_before_tiled_1_2_loads),
        cmocka_unit_test(files_may_be_embedded_and_in_another_letter_case),
        cmocka_unit_test(a_tile_that_left_its_tileset_is_blank_with_a_warning),
        cmocka_unit_test(chunks_a_billion_tiles_apart_cost_nothing),
        cmocka_unit_test(bad_files_get_a_place_and_a_cause),
        cmocka_unit_test(nesting_has_limits),
        cmocka_unit_test(each_failed_allocation_is_an_error),
        cmocka_unit_test(json_names_the_line_of_a_missing_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
