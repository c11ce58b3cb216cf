// Runs the commands in docs/tutorial.md's console blocks, and expects the output that follows each.
#include <pogo/files.h>

#include <stdio.h>
#include <unistd.h>

#include "support/process.h"
#include "support/test.h"

enum {
    MOST_WORDS = 16,
    FEWEST_COMMANDS = 5,
};

static run_result run_line(char *line) {
    const char *words[MOST_WORDS + 1] = {0};
    char *rest = NULL;
    for (size_t i = 0; i < MOST_WORDS; i++) {
        words[i] = strtok_r(i == 0 ? line : NULL, " ", &rest);
    }
    if (strcmp(words[0], "pogo") == 0) {
        words[0] = TEST_PROGRAM_DIR "/pogo";
    }
    return run_arguments(words);
}

// A command must succeed, unless the page goes on to show its status.
static int32_t follow_block(char *block) {
    static run_result last;
    int32_t commands = 0;
    char *rest = NULL;
    for (char *line = strtok_r(block, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (strcmp(line, "$ echo $?") == 0) {
            snprintf(last.out, sizeof last.out, "%d", last.status);
            last.status = 0;
        } else if (strncmp(line, "$ ", 2) == 0) {
            assert_int_equal(last.status, 0);
            last = run_line(line + 2);
            assert_string_equal(last.err, "");
            commands++;
        } else {
            char *rest_left_out = strstr(line, "...");
            if (rest_left_out) {
                *rest_left_out = '\0';
            }
            assert_contains(last.out, line);
        }
    }
    assert_int_equal(last.status, 0);
    return commands;
}

TEST(the_commands_print_what_the_page_says) {
    static const char opening[] = "```console\n";
    pogo_bytes page = pogo_bytes_load(NULL, TEST_SOURCE_DIR "/docs/tutorial.md", NULL);
    assert_non_null(page.data);
    assert_int_equal(chdir(TUTORIAL_DIR), 0);
    int32_t commands = 0;
    for (char *block = strstr((char *)page.data, opening); block;) {
        block += strlen(opening);
        char *end = strstr(block, "```");
        *end = '\0';
        commands += follow_block(block);
        block = strstr(end + 1, opening);
    }
    pogo_bytes_free(&page);
    assert_true(commands >= FEWEST_COMMANDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_commands_print_what_the_page_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
