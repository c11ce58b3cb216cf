// Every word that Pogo and Jumper put on screen has its Chinese. The words are found by reading the
// string literals of the sources that draw them.
#include <pogo/controller.h>
#include <pogo/translation.h>

#include <ctype.h>
#include <glob.h>
#include <stdio.h>

#include "support/files.h"
#include "support/test.h"

// The strings of a statement that has one of these are names, or messages for a game's maker.
static const char *const NOT_SHOWN[] = {
    "pogo__span_matches",
    "pogo_error_set",
    "fprintf",
    "pogo_save_",
    "pogo_properties_",
    "strcmp",
    "sizeof \"",
    "pogo_flag",
    "key_of",
    "LETTERS[]",
    "FOLDER[]",
    "SAVE_KEY[]",
    "snprintf(key",
    "POGO_ERROR_MESSAGE_SIZE",
};

typedef struct reading {
    const pogo_translation *chinese;
    const char *path;
    const char *statement; // where the one being read starts
    int words;
    int untranslated;
} reading;

// Takes a literal and any that are joined to it.
static const char *read_literal(const char *at, char *text) {
    while (*at == '"') {
        for (at++; *at != '"'; at++) {
            const bool is_escape = *at == '\\';
            at += is_escape;
            *text++ = is_escape && *at == 'n' ? '\n' : *at;
        }
        at += 1 + strspn(at + 1, " \r\n");
    }
    *text = '\0';
    return at;
}

// Two letters in a row, outside placeholders and conversions, in what is not a path or a name.
static bool has_word(const char *text) {
    if (!strchr(text, ' ') && islower((unsigned char)text[0]) && strpbrk(text, "./_")) {
        return false;
    }
    for (; *text; text++) {
        if (*text == '{' && strchr(text, '}')) {
            text = strchr(text, '}');
        } else if (*text == '%') {
            text += strspn(text + 1, "0123456789.*lz") + (text[1] != '\0');
        } else if (isalpha((unsigned char)text[0]) && isalpha((unsigned char)text[1])) {
            return true;
        }
    }
    return false;
}

static bool is_shown(const reading *file, const char *literal) {
    for (size_t i = 0; i < COUNT_OF(NOT_SHOWN); i++) {
        const char *found = strstr(file->statement, NOT_SHOWN[i]);
        if (found && found < literal) {
            return false;
        }
    }
    // As in {"level", .number = 3}.
    return literal[-1] != '{' || !islower((unsigned char)literal[1]);
}

static const char *check_literal(reading *file, const char *literal) {
    char text[POGO_PHRASE_SIZE];
    const char *end = read_literal(literal, text);
    if (has_word(text) && is_shown(file, literal)) {
        file->words++;
        if (pogo_translate(file->chinese, text) == text) {
            print_error("%s: \"%s\" has no Chinese\n", file->path, text);
            file->untranslated++;
        }
    }
    return end;
}

static void check_code(reading *file, const char *at) {
    file->statement = at;
    while (*at) {
        if (*at == '"') {
            at = check_literal(file, at);
        } else if (*at == '\'') {
            at += at[1] == '\\' ? strlen("'\\n'") : strlen("'a'");
        } else if (strncmp(at, "//", 2) == 0 || *at == '#') {
            at += strcspn(at, "\n");
        } else {
            file->statement = *at == ';' || strncmp(at, "\n}", 2) == 0 ? at : file->statement;
            at++;
        }
    }
}

static void fail_on_warning(const char *message, void *user) {
    (void)user;
    fail_msg("%s", message);
}

// `patterns` ends with NULL. Returns how many words they have.
static int assert_translated(const char *tables, const char *const *patterns) {
    pogo_translation *chinese =
        pogo_translation_load(&(pogo_files){.on_warning = fail_on_warning}, tables, NULL, NULL);
    assert_true(pogo_translation_choose(chinese, "zh-CN"));
    reading file = {.chinese = chinese};
    for (; *patterns; patterns++) {
        glob_t found;
        assert_int_equal(glob(*patterns, 0, NULL, &found), 0);
        for (size_t i = 0; i < found.gl_pathc; i++) {
            pogo_bytes code = pogo_bytes_load(NULL, found.gl_pathv[i], NULL);
            file.path = found.gl_pathv[i];
            check_code(&file, (const char *)code.data);
            pogo_bytes_free(&code);
        }
        globfree(&found);
    }
    pogo_translation_free(chinese);
    assert_int_equal(file.untranslated, 0);
    return file.words;
}

#define SOURCE(path) TEST_SOURCE_DIR "/" path

TEST(pogo_has_all_its_words_in_chinese) {
    const char *const sources[] = {
        SOURCE("src/ui/*.c"),
        SOURCE("src/kit/game/*.c"),
        SOURCE("src/kit/hints.c"),
        SOURCE("src/kit/hud.c"),
        SOURCE("src/kit/speech.c"),
        SOURCE("src/app/button_names.c"),
        SOURCE("src/app/transport.c"),
        SOURCE("src/app/plain_scenes.c"),
        SOURCE("src/app/language.c"),
        SOURCE("src/app/settings_*.c"),
        SOURCE("src/app/controls_screen.c"),
        SOURCE("src/app/preferences.c"),
        NULL,
    };
    assert_true(assert_translated(SOURCE("src/translation/lang"), sources) > 30);
}

// A pick-up with no text of its own shows hero_air_jumps as "Air jumps".
TEST(so_has_each_setting_that_a_pick_up_may_change) {
    pogo_translation *chinese =
        pogo_translation_load(NULL, SOURCE("src/translation/lang"), NULL, NULL);
    assert_true(pogo_translation_choose(chinese, "zh-CN"));
    for (size_t i = 0; pogo_setting_at(i); i++) {
        char name[POGO_PHRASE_SIZE];
        snprintf(name, sizeof name, "%s", pogo_setting_at(i)->name);
        for (char *gap = strchr(name, '_'); gap; gap = strchr(gap, '_')) {
            *gap = ' ';
        }
        name[0] = (char)toupper((unsigned char)name[0]);
        assert_string_not_equal(pogo_translate(chinese, name), name);
    }
    pogo_translation_free(chinese);
}

TEST(jumper_has_all_its_words_in_chinese) {
    const char *const sources[] = {SOURCE("games/jumper/screens/*.c"),
                                   SOURCE("games/jumper/look/hud.c"),
                                   SOURCE("games/jumper/look/widgets.c"), NULL};
    assert_true(assert_translated(SOURCE("games/jumper/assets/lang"), sources) > 80);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pogo_has_all_its_words_in_chinese),
        cmocka_unit_test(so_has_each_setting_that_a_pick_up_may_change),
        cmocka_unit_test(jumper_has_all_its_words_in_chinese),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
