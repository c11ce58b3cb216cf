// What the adventure's rooms say and name is all there, and nothing in them is misread.
#include "rules.h"
#include "support/test.h"

static const pogo_files ASSETS = {.folder = TEST_SOURCE_DIR "/games/adventure/assets"};

static pogo_kit *load_world(void) {
    const pogo_platformer_options rules = game_rules();
    pogo_error error = {0};
    pogo_kit *kit = pogo_kit_load(
        WORLD_FILE, &rules, &(pogo_kit_options){.files = &ASSETS, .reads_project = true}, &error);
    assert_string_equal(error.message, "");
    return kit;
}

static const pogo_platformer_info *room_of(const pogo_kit *kit, int32_t index) {
    const pogo_platformer *room = pogo_platformer_room(pogo_kit_platformer(kit), index);
    return room ? pogo_platformer_describe(room) : NULL;
}

TEST(nothing_is_unread_or_in_doubt) {
    pogo_kit *kit = load_world();
    const pogo_platformer_info *room;
    for (int32_t i = 0; (room = room_of(kit, i)); i++) {
        assert_string_equal(room->unread_count > 0 ? room->unread[0].text : "", "");
        assert_string_equal(room->doubt_count > 0 ? room->doubts[0].text : "", "");
    }
    pogo_kit_free(kit);
}

TEST(every_room_has_its_tune) {
    pogo_kit *kit = load_world();
    const pogo_platformer_info *room;
    for (int32_t i = 0; (room = room_of(kit, i)); i++) {
        const pogo_properties properties = pogo_level_describe(room->level)->properties;
        pogo_bytes tune =
            pogo_bytes_load(&ASSETS, pogo_properties_text(properties, "music", ""), NULL);
        assert_non_null(tune.data);
        pogo_bytes_free(&tune);
    }
    pogo_kit_free(kit);
}

static void assert_translated(pogo_translation *words, const char *key) {
    assert_true(pogo_translation_choose(words, "en"));
    const char *english = pogo_translate(words, key);
    assert_string_not_equal(english, key);
    assert_true(pogo_translation_choose(words, "zh-CN"));
    assert_string_not_equal(pogo_translate(words, key), english);
}

// Returns how many of them are words to show.
static int32_t assert_texts_translated(pogo_translation *words, pogo_properties properties) {
    int32_t count = 0;
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *key = &properties.items[i];
        if (strncmp(key->name, "text", strlen("text")) == 0 || strcmp(key->name, "speaker") == 0) {
            assert_translated(words, key->text);
            count++;
        }
    }
    return count;
}

TEST(all_that_is_said_is_in_both_languages) {
    pogo_kit *kit = load_world();
    pogo_translation *words = pogo_translation_load(&ASSETS, "lang", NULL, NULL);
    int32_t count = 0;
    const pogo_platformer_info *room;
    for (int32_t i = 0; (room = room_of(kit, i)); i++) {
        assert_translated(words, pogo_level_describe(room->level)->name);
        for (int32_t k = 0; k < room->thing_count; k++) {
            count += assert_texts_translated(words, room->things[k].properties);
        }
    }
    assert_true(count > 30);
    pogo_translation_free(words);
    pogo_kit_free(kit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_is_unread_or_in_doubt),
        cmocka_unit_test(every_room_has_its_tune),
        cmocka_unit_test(all_that_is_said_is_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
