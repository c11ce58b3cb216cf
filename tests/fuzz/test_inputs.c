// Runs every fuzz target on its seeds and on the inputs that once broke it.
#include <glob.h>
#include <stdio.h>
#include <unistd.h>

#include "core/text.h"
#include "support/process.h"
#include "support/test.h"
#include "targets.h"

// Returns how many of the folder's files the target accepted.
static size_t run_folder(fuzz_function *target, const char *folder) {
    test_path pattern;
    snprintf(pattern.text, sizeof pattern.text, "%s/*", folder);
    glob_t found = {0};
    glob(pattern.text, GLOB_MARK, NULL, &found);
    size_t accepted = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        if (path[strlen(path) - 1] == '/') {
            continue;
        }
        pogo_error error;
        pogo_bytes bytes = pogo_bytes_load(NULL, path, NULL);
        assert_non_null(bytes.data);
        const bool is_accepted = fuzz_run(target, bytes.data, bytes.size, &error);
        pogo_bytes_free(&bytes);
        // A seed that is refused would leave the fuzzer at the reader's door.
        if (!is_accepted && strstr(path, "/seed")) {
            fail_msg("%s: %s", path, error.message);
        }
        accepted += is_accepted;
    }
    globfree(&found);
    return accepted;
}

static void run_target(pogo__span row) {
    pogo__span name;
    pogo__span fixtures;
    const bool has_fixtures = pogo__span_split(row, ' ', &name, &fixtures);
    test_path text;
    snprintf(text.text, sizeof text.text, "%.*s", SPAN_FORMAT(name));
    fuzz_function *target = fuzz_find(text.text);
    assert_non_null(target);
    snprintf(text.text, sizeof text.text, "fuzz/inputs/%.*s", SPAN_FORMAT(name));
    size_t accepted = run_folder(target, text.text);
    if (has_fixtures) {
        snprintf(text.text, sizeof text.text, "%.*s", SPAN_FORMAT(fixtures));
        accepted += run_folder(target, text.text);
    }
    if (accepted == 0) {
        fail_msg("%.*s accepts none of its inputs", SPAN_FORMAT(name));
    }
}

TEST(every_target_survives_its_inputs_and_accepts_its_seeds) {
    assert_int_equal(chdir(TEST_SOURCE_DIR), 0);
    pogo_bytes table = pogo_bytes_load(NULL, "fuzz/targets.txt", NULL);
    assert_non_null(table.data);
    pogo__span rest = {(const char *)table.data, table.size};
    pogo__span row;
    while (pogo__span_next_line(&rest, &row)) {
        if (row.length > 0 && row.start[0] != '#') {
            run_target(row);
        }
    }
    pogo_bytes_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_target_survives_its_inputs_and_accepts_its_seeds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
