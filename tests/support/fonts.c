// Finds installed fonts, and chooses which of them Pogo sees.
#include "support/fonts.h"

#include <pogo/files.h>

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"

test_path find_installed(const char *pattern) {
    glob_t found;
    test_path path;
    snprintf(path.text, sizeof path.text, "/usr/share/fonts/%s", pattern);
    glob(path.text, 0, NULL, &found);
    snprintf(path.text, sizeof path.text, "/usr/share/fonts/*/%s", pattern);
    glob(path.text, GLOB_APPEND, NULL, &found);
    assert_true(found.gl_pathc > 0);
    snprintf(path.text, sizeof path.text, "%s", found.gl_pathv[0]);
    globfree(&found);
    return path;
}

// A link would do, but a write to it would reach the installed file.
void copy_installed(const char *pattern, const char *name) {
    pogo_bytes font = pogo_bytes_load(NULL, find_installed(pattern).text, NULL);
    assert_non_null(font.data);
    scratch_file(name, font.data, font.size);
    pogo_bytes_free(&font);
}

void use_system_font(const char *pattern) {
    if (pattern) {
        copy_installed(pattern, "one-font/font.ttf");
    }
    setenv("POGO_FONT_DIR", scratch_path(pattern ? "one-font" : "no-fonts").text, true);
}
