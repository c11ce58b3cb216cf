#include "game.h"

#include <pogo/files.h>

#include <stdio.h>
#include <unistd.h>

#include "support/test.h"

static const char *game_name;

void write_text(const char *path, const char *text) {
    test_path inside;
    snprintf(inside.text, sizeof inside.text, "%s/%s", game_name, path);
    scratch_text(inside.text, text);
}

void enter_game(const char *name) {
    game_name = name;
    write_text("README", "");
    assert_int_equal(chdir(scratch_path(name).text), 0);
}

void settle(const char *line) {
    test_path marked;
    snprintf(marked.text, sizeof marked.text, "\n;%s", line);
    pogo_bytes bytes = pogo_bytes_load(NULL, "pogo.ini", NULL);
    char *text = (char *)bytes.data;
    assert_contains(text, marked.text);
    strstr(text, marked.text)[1] = ' ';
    write_text("pogo.ini", text);
    pogo_bytes_free(&bytes);
}
