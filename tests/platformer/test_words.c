// What names, properties and overrides mean under the latest conventions.
#include "meaning/namer.h"
#include "platformer/doubts.h"

#define NONE (-1)

static int role_of(pogo_conventions conventions, const char *name) {
    pogo__namer namer;
    assert_true(pogo__namer_begin(&namer, NULL, conventions, NULL));
    const pogo__meaning meaning = pogo__namer_read(&namer, "layer", name, NULL);
    pogo__namer_free(&namer);
    return meaning.source ? (int)meaning.role : NONE;
}

TEST(each_version_has_its_own_words) {
    const struct {
        const char *name;
        int first;
        int second;
    } cases[] = {
        {"尖刺", NONE, POGO_ROLE_HAZARD},
        {"地刺层2", NONE, POGO_ROLE_HAZARD},
        {"冲刺道具", NONE, POGO_ROLE_SCENERY},
        {"刺绣", NONE, NONE},
        {"背景墙", NONE, POGO_ROLE_SCENERY},
        {"石墙", NONE, POGO_ROLE_SOLID},
        {"移动平台", NONE, POGO_ROLE_PLATFORM},
        {"单向平台", NONE, POGO_ROLE_ONE_WAY},
        {"玩家出生点", NONE, POGO_ROLE_START},
        {"敌人出生点", NONE, POGO_ROLE_ENEMY},
        {"蹦床", NONE, POGO_ROLE_SPRING},
        {"動く床", NONE, POGO_ROLE_PLATFORM},
        {"トゲ床", NONE, POGO_ROLE_HAZARD},
        {"当たり判定", NONE, POGO_ROLE_SOLID},
        {"ゴール地点", NONE, POGO_ROLE_EXIT},
        {"ゴールド", NONE, POGO_ROLE_COIN},
        {"killing_floor", POGO_ROLE_SOLID, POGO_ROLE_HAZARD},
        {"Don't Touch", NONE, POGO_ROLE_HAZARD},
        {"Bouncepad", NONE, POGO_ROLE_SPRING},
        {"playerspawn", NONE, POGO_ROLE_START},
        {"floorspikes", NONE, POGO_ROLE_HAZARD},
        {"castledeco", NONE, POGO_ROLE_SCENERY},
        {"platformer", NONE, NONE},
        {"keyboard", NONE, NONE},
        {"decoy", NONE, NONE},
        {"endZone", NONE, POGO_ROLE_EXIT},
        {"dead end", NONE, NONE},
        {"Next_Level", NONE, POGO_ROLE_EXIT},
        {"Falling_Spike_Sensor", POGO_ROLE_HAZARD, POGO_ROLE_SCENERY},
        {"DeathTrigger", POGO_ROLE_HAZARD, POGO_ROLE_HAZARD},
        {"exit trigger", POGO_ROLE_EXIT, POGO_ROLE_EXIT},
        {"EnemyColliders", POGO_ROLE_ENEMY, POGO_ROLE_SCENERY},
        {"ExitHint2", POGO_ROLE_EXIT, POGO_ROLE_SCENERY},
        {"hint exit", POGO_ROLE_EXIT, POGO_ROLE_EXIT},
        {"出口提示", NONE, POGO_ROLE_SCENERY},
        {"lava_light", POGO_ROLE_HAZARD, POGO_ROLE_SCENERY},
        {"enemy light", POGO_ROLE_ENEMY, POGO_ROLE_ENEMY},
        {"enemy_turn", POGO_ROLE_ENEMY, POGO_ROLE_SCENERY},
        {"KeyBlock", POGO_ROLE_KEY, POGO_ROLE_DOOR},
        {"OutOfBounds", NONE, POGO_ROLE_HAZARD},
        {"respawn_zone", NONE, POGO_ROLE_HAZARD},
        {"respawn point", NONE, POGO_ROLE_CHECKPOINT},
        {"col2", NONE, POGO_ROLE_SOLID},
        {"coin block", POGO_ROLE_COIN, POGO_ROLE_SOLID},
        {"gold block", POGO_ROLE_SOLID, POGO_ROLE_SOLID},
        {"goblin spawn", POGO_ROLE_START, POGO_ROLE_ENEMY},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const int first = role_of(POGO_CONVENTIONS_1, cases[i].name);
        const int second = role_of(POGO_CONVENTIONS_2, cases[i].name);
        if (first != cases[i].first || second != cases[i].second) {
            fail_msg("\"%s\" has roles %d and %d", cases[i].name, first, second);
        }
    }
}

TEST(a_name_of_any_length_is_read) {
    char name[4 * WORDS_SIZE] = "lava ";
    for (size_t length = strlen(name); length + sizeof "lavazone " < sizeof name;
         length += strlen("lavazone ")) {
        memcpy(name + length, "lavazone ", sizeof "lavazone ");
        assert_int_equal(role_of(POGO_CONVENTIONS_2, name), POGO_ROLE_HAZARD);
    }
}

TEST(a_stock_kind_is_weighed_like_a_stock_word) {
    const struct {
        const char *name;
        int kind;
    } cases[] = {
        {"Ice block", 1},    {"ice spike", NONE}, {"sign post", 2}, {"sign post background", NONE},
        {"chaser enemy", 3}, {"ice enemy", NONE}, {"大块寒冰", 1},  {"moss spike", 0}};
    const char *kinds[] = {"moss", "ice, 寒冰", "sign", "chaser"};
    pogo__namer namer;
    assert_true(pogo__namer_begin(&namer, NULL, POGO_CONVENTIONS_2, NULL));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        assert_true(pogo__namer_add_kind(&namer, kinds[i], (int32_t)i, i > 0, NULL));
    }
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const pogo__meaning meaning = pogo__namer_read(&namer, "object", cases[i].name, NULL);
        if ((meaning.role == POGO_ROLE_CUSTOM ? meaning.kind : NONE) != cases[i].kind) {
            fail_msg("\"%s\" is %s", cases[i].name, pogo_role_name(meaning.role));
        }
    }
    pogo__namer_free(&namer);
}

// The terrain of the first tile, with these properties or this class, on a layer called "x".
static uint32_t terrain_of_tile(const char *tile, const pogo_platformer_options *options) {
    const layers map = with_tiles(LAYER("Floor", SLAB) HERO, "x", ".....1/");
    stage play = stage_open_map(tile, map.text, options);
    info_of(&play);
    const uint32_t flags = stage_terrain(&play, 5.5f, 8.75f);
    stage_close(&play);
    return flags;
}

#define HAVING(properties) TILE(0, "", PROPERTIES(properties))

TEST(a_property_counts_only_if_it_says_what_its_owner_is) {
    const struct {
        const char *tile;
        uint32_t first;
        uint32_t second;
    } cases[] = {
        {HAVING(BOOL("isSolid", true)), POGO_SHAPE_SOLID, POGO_SHAPE_SOLID},
        {HAVING(BOOL("kills_player", true)), POGO_SHAPE_HAZARD, POGO_SHAPE_HAZARD},
        {HAVING(BOOL("FireOnCollision", true)), POGO_SHAPE_SOLID, 0},
        {HAVING(BOOL("wall_jump", true)), POGO_SHAPE_SOLID, 0},
        {HAVING(BOOL("collides", true) BOOL("sensor", true)), POGO_SHAPE_SOLID, 0},
        {HAVING(BOOL("collideUp", true) BOOL("collideDown", false)), 0, POGO_SHAPE_ONE_WAY},
        {HAVING(BOOL("collideUp", true) BOOL("collideDown", true)), POGO_SHAPE_SOLID,
         POGO_SHAPE_SOLID},
        {HAVING(TEXT("blocked", "")), 0, POGO_SHAPE_SOLID},
        {HAVING(TEXT("collision", "top")), 0, POGO_SHAPE_ONE_WAY},
        {HAVING(TEXT("bodyType", "static")), 0, POGO_SHAPE_SOLID},
        {HAVING(TEXT("category", "ladder")), 0, POGO_SHAPE_LADDER},
        {HAVING(NUMBER("damage", 20)), 0, POGO_SHAPE_HAZARD},
        {HAVING(NUMBER("damage", 0)), 0, 0},
        {TILE(0, "type='crate'", PROPERTIES(BOOL("collides", true))), POGO_SHAPE_SOLID,
         POGO_SHAPE_SOLID},
        {TILE(0, "type='crystal'", PROPERTIES(BOOL("collides", true))), POGO_SHAPE_SOLID,
         POGO_SHAPE_SOLID},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const uint32_t first = terrain_of_tile(cases[i].tile, NULL);
        const uint32_t second = terrain_of_tile(cases[i].tile, LATEST);
        if (first != cases[i].first || second != cases[i].second) {
            fail_msg("%s gives %u and %u", cases[i].tile, first, second);
        }
    }
}

TEST(the_damage_that_the_hero_deals_does_not_make_him_a_hazard) {
    stage play = stage_open_map(
        "",
        LAYER("Floor", SLAB)
            LAYER("o", OBJECT("name='Player'", 64, 128, 16, 16, PROPERTIES(NUMBER("damage", 5)))),
        LATEST);
    assert_true(info_of(&play)->start.x == 4.5f);
    assert_int_equal(play.info->guessed, 0);
    stage_close(&play);
}

TEST(tiles_are_named_by_id_or_range) {
    const char *spike = TILE(0, "type='spike'", "");
    assert_int_equal(terrain_of_tile("", GIVEN(.name = "gid:1", .role = POGO_ROLE_LADDER)),
                     POGO_SHAPE_LADDER);
    assert_int_equal(terrain_of_tile(spike, GIVEN(.name = "GID: 1 - 9", .role = POGO_ROLE_SOLID)),
                     POGO_SHAPE_SOLID);
    assert_int_equal(
        terrain_of_tile("", GIVEN(.name = "gid:2-9", .role = POGO_ROLE_SOLID, .is_optional = true)),
        0);

    stage play = stage_open_room("", GIVEN(.name = "gid:2", .role = POGO_ROLE_SOLID));
    assert_contains(play.error.message, "nothing in it is called \"gid:2\"");
    stage_close(&play);
    play = stage_open_room("", GIVEN(.name = "gid:9-2", .role = POGO_ROLE_SOLID));
    assert_contains(play.error.message, "the lower id comes first");
    stage_close(&play);
}

TEST(an_id_counts_from_its_tilesets_first) {
    const layers map = with_tiles(
        "<tileset firstgid='7' name='u' tilewidth='16' tileheight='16' tilecount='2' columns='2'>"
        "<image source='u.png' width='32' height='16'/></tileset>" LAYER("Floor", SLAB) HERO,
        "x", ".....28/");
    stage play = stage_open_map("", map.text, GIVEN(.name = "gid:8", .role = POGO_ROLE_LADDER));
    info_of(&play);
    assert_int_equal(stage_terrain(&play, 5.5f, 8.5f), 0);
    assert_int_equal(stage_terrain(&play, 6.5f, 8.5f), POGO_SHAPE_LADDER);
    stage_close(&play);
}

TEST(an_override_may_name_a_kind) {
    static const pogo_thing_kind kinds[] = {{.name = "moss"}, {.name = "lamp, lantern"}};
    pogo_role_override given = {.name = "x", .role = POGO_ROLE_CUSTOM, .kind = "Lantern"};
    const pogo_platformer_options *options =
        WITH(.overrides = &given, .override_count = 1, .kinds = kinds, .kind_count = 2);
    const char *thing = OBJECT("name='x'", 64, 128, 16, 16, "");
    stage play = stage_open_room(thing, options);
    assert_int_equal(first_of(&play, POGO_ROLE_CUSTOM)->kind, 1);
    stage_close(&play);

    given.kind = "torch";
    play = stage_open_room(thing, options);
    assert_contains(play.error.message, "\"torch\", which is no role or kind");
    stage_close(&play);
    given.is_optional = true;
    play = stage_open_room(thing, options);
    doubt_about(&play, "\"torch\", a kind that is not known here");
    stage_close(&play);
}

TEST(a_role_is_found_by_its_name) {
    pogo_role role = POGO_ROLE_CUSTOM;
    for (pogo_role each = POGO_ROLE_SCENERY; each < POGO_ROLE_CUSTOM; each++) {
        assert_true(pogo_role_from_name(pogo_role_name(each), &role));
        assert_int_equal(role, each);
    }
    assert_true(pogo_role_from_name("One_Way", &role) && role == POGO_ROLE_ONE_WAY);
    assert_true(pogo_role_from_name("goal", &role) && role == POGO_ROLE_EXIT);
    assert_false(pogo_role_from_name("custom", &role));
    assert_false(pogo_role_from_name("", &role));
}

TEST(what_has_no_meaning_is_listed_in_few_lines) {
    const layers map =
        with_tiles(LAYER("Floor", SLAB)
                       HERO LAYER("Props", OBJECT("type='bush_1'", 0, 0, 8, 8, "")
                                               OBJECT("type='Bush2'", 0, 0, 8, 8, "")
                                                   OBJECT("type='big bush'", 0, 0, 8, 8, "")
                                                       OBJECT("type='Bush2'", 0, 0, 8, 8, "")
                                                           OBJECT("name='毒沼'", 0, 0, 8, 8, ""))
                           LAYER("Spawns", OBJECT("type='Wisp'", 0, 0, 8, 8, ""))
                               LAYER("Background", OBJECT("type='hill'", 0, 0, 8, 8, "")),
                   "Goo", "11/");
    stage play = stage_open_map("", map.text, LATEST);
    const pogo_unread *unread = info_of(&play)->unread;
    assert_int_equal(play.info->unread_count, 4);
    assert_string_equal(unread[0].text, "\"bush_1\" and 2 like it");
    assert_string_equal(unread[0].names[2], "big bush");
    assert_int_equal(unread[0].count, 4);
    assert_string_equal(unread[1].text, "\"毒沼\"");
    assert_string_equal(unread[2].text, "\"Wisp\"");
    assert_string_equal(unread[3].source, "layer");
    assert_int_equal(unread[3].count, 2);
    stage_close(&play);

    play = stage_open_map("", map.text, GIVEN(.name = "Props", .role = POGO_ROLE_SCENERY));
    assert_int_equal(info_of(&play)->unread_count, 2);
    stage_close(&play);
}

// The stock kind that an object with this name is, or "".
static void assert_kind(const char *name, const char *wanted) {
    char object[256];
    snprintf(object, sizeof object,
             OBJECT("name='%s'", 96, 128, 16, 16, "") OBJECT("name='exit'", 288, 128, 16, 16, ""),
             name);
    stage play = stage_open_room(object, LATEST);
    const char *kind = "";
    for (int32_t i = 0; i < info_of(&play)->finding_count; i++) {
        kind = play.info->findings[i].kind ? play.info->findings[i].kind : kind;
    }
    if (strcmp(kind, wanted) != 0) {
        fail_msg("\"%s\" is \"%s\"", name, kind);
    }
    stage_close(&play);
}

TEST(a_stock_kinds_word_in_another_things_name_does_not_count) {
    const char *const cases[][2] = {
        {"Blue ice", "ice"},
        {"ice block 2", "ice"},
        {"ice cream", ""},
        {"wind mill", ""},
        {"screen shot", ""},
        {"水晶", ""},
        {"药水", ""},
        {"水", "water"},
        {"crumbling bridge", "crumbling"},
        {"teleporter out", "teleporter"},
        {"water lily", ""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_kind(cases[i][0], cases[i][1]);
    }
}

TEST(a_stock_kind_that_may_be_something_else_is_a_doubt) {
    const char *const cases[][2] = {
        {OBJECT("name='water'", 96, 128, 16, 16, ""), "may be a hazard"},
        {OBJECT("name='crate'", 96, 128, 16, 16, ""), "may be fixed"},
        {OBJECT("name='button'", 96, 128, 16, 16, ""), "opens no door"},
        {OBJECT("name='breakable'", 96, 128, 16, 16, ""), "nothing that breaks it"},
        {OBJECT("name='exit'", 9, 9, 1, 1, "")
             OBJECT("name='warp'", 96, 128, 16, 16, PROPERTIES(TEXT("to", "x"))),
         "leads nowhere"},
        {OBJECT("name='turret'", 96, 128, 16, 16, PROPERTIES(NUMBER("speed", 200))),
         "taken as pixels"},
        {OBJECT("name='turret'", 96, 128, 16, 16, PROPERTIES(NUMBER("interval", 1500))),
         "so it is taken as 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        stage play = stage_open_room(cases[i][0], LATEST);
        doubt_about(&play, cases[i][1]);
        stage_close(&play);
    }
    stage play = stage_open_room(
        OBJECT("name='lever'", 96, 128, 16, 16, "") OBJECT("name='gate'", 128, 112, 16, 32, "")
            OBJECT("name='boots'", 64, 128, 16, 16, PROPERTIES(NUMBER("hero_air_jumps", 1)))
                OBJECT("name='warp'", 160, 128, 16, 16, "")
                    OBJECT("name='warp'", 192, 128, 16, 16, "")
                        OBJECT("name='exit'", 288, 128, 16, 16, ""),
        LATEST);
    assert_int_equal(info_of(&play)->doubt_count + play.info->unread_count, 0);
    stage_close(&play);
}

TEST(a_tiles_shapes_may_say_what_they_are) {
#define SHAPED(attributes, inside)                                                                 \
    TILE(0, "", "<objectgroup>" OBJECT(attributes, 0, 0, 16, 16, inside) "</objectgroup>")
    assert_int_equal(terrain_of_tile(SHAPED("type='one-way'", ""), LATEST), POGO_SHAPE_ONE_WAY);
    assert_int_equal(terrain_of_tile(SHAPED("type='one-way'", ""), NULL), POGO_SHAPE_SOLID);
    assert_int_equal(terrain_of_tile(SHAPED("", PROPERTIES(BOOL("isSensor", true))), LATEST), 0);
    assert_int_equal(terrain_of_tile(SHAPED("name='player'", ""), LATEST), POGO_SHAPE_SOLID);
}

TEST(on_a_layer_that_is_partly_understood_the_rest_is_listed_by_id) {
    const layers map = with_tiles(HERO, "Main", "..2/11111111111111111111");
    stage play = stage_open_map(HAVING(BOOL("solid", true)), map.text, LATEST);
    assert_int_equal(info_of(&play)->unread_count, 1);
    assert_string_equal(play.info->unread[0].names[0], "gid:2");
    stage_close(&play);
    play = stage_open_room(OBJECT("", 96, 128, 16, 16, ""), LATEST);
    doubt_about(&play, "what has no name on layer \"Things\"");
    assert_int_equal(play.info->unread_count, 0);
    stage_close(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_version_has_its_own_words),
        cmocka_unit_test(a_name_of_any_length_is_read),
        cmocka_unit_test(a_stock_kind_is_weighed_like_a_stock_word),
        cmocka_unit_test(a_property_counts_only_if_it_says_what_its_owner_is),
        cmocka_unit_test(the_damage_that_the_hero_deals_does_not_make_him_a_hazard),
        cmocka_unit_test(tiles_are_named_by_id_or_range),
        cmocka_unit_test(an_id_counts_from_its_tilesets_first),
        cmocka_unit_test(an_override_may_name_a_kind),
        cmocka_unit_test(a_role_is_found_by_its_name),
        cmocka_unit_test(what_has_no_meaning_is_listed_in_few_lines),
        cmocka_unit_test(a_stock_kinds_word_in_another_things_name_does_not_count),
        cmocka_unit_test(a_stock_kind_that_may_be_something_else_is_a_doubt),
        cmocka_unit_test(a_tiles_shapes_may_say_what_they_are),
        cmocka_unit_test(on_a_layer_that_is_partly_understood_the_rest_is_listed_by_id),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
