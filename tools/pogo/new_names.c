// A template builds as it stands, so its names are found by their text, not by placeholders.
#include "new_names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// With no `data` it only counts, to learn how much room is needed.
typedef struct output {
    char *data;
    size_t size;
} output;

typedef struct rewrite {
    const char *path;
    const char *before;
    const char *old_name; // stands just after `before`
    void (*write)(output *out, const game_names *names);
} rewrite;

// "Bob's Climb" is bob-s-climb.
game_names name_game(const char *title, const char *prefix) {
    game_names names = {.title = title, .prefix = prefix};
    size_t length = 0;
    bool owes_dash = false;
    for (const char *at = title; *at && length + 2 < sizeof names.program; at++) {
        const char letter = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        const bool is_kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (is_kept && owes_dash) {
            names.program[length++] = '-';
        }
        if (is_kept) {
            names.program[length++] = letter;
        }
        owes_dash = !is_kept && length > 0;
    }
    if (length == 0) {
        snprintf(names.program, sizeof names.program, "game");
    }
    return names;
}

static void put(output *out, char letter) {
    if (out->data) {
        out->data[out->size] = letter;
    }
    out->size++;
}

static void put_text(output *out, const char *text) {
    for (const char *at = text; *at; at++) {
        put(out, *at);
    }
}

static void write_escaped(output *out, char letter, const char *special) {
    if (strchr(special, letter)) {
        put(out, '\\');
    }
    put(out, letter);
}

static void write_program(output *out, const game_names *names) {
    put_text(out, names->program);
}

// A question mark is escaped because two of them can start a trigraph.
static void write_c_title(output *out, const game_names *names) {
    for (const char *at = names->title; *at; at++) {
        write_escaped(out, *at, "\\\"?");
    }
}

static void write_markdown_title(output *out, const game_names *names) {
    for (const char *at = names->title; *at; at++) {
        write_escaped(out, *at, "\\`*_[]<>&#~");
    }
}

static void write_cmake_prefix(output *out, const game_names *names) {
    for (const char *at = names->prefix; *at; at++) {
        write_escaped(out, *at, "\\\"$;");
    }
}

static const rewrite REWRITES[] = {
    {"CMakeLists.txt", "project(", "starter", write_program},
    {"CMakeLists.txt", "HINTS \"", "", write_cmake_prefix},
    {"src/game.h", "GAME_TITLE \"", "Starter", write_c_title},
    {"README.md", "# ", "Starter", write_markdown_title},
    {"README.md", "bin/", "starter", write_program},
    {"CMakeLists.txt", "project(", "lanternfall", write_program},
    {"src/main.c", "GAME_TITLE \"", "Lanternfall", write_c_title},
    {"README.md", "# ", "Lanternfall", write_markdown_title},
    {"README.md", "bin/", "lanternfall", write_program},
};

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// An embedded file has a zero after its end, so this cannot read past it.
static const rewrite *find_rewrite(const char *path, const char *text) {
    for (size_t i = 0; i < COUNT_OF(REWRITES); i++) {
        const rewrite *rule = &REWRITES[i];
        if (strcmp(path, rule->path) == 0 && starts_with(text, rule->before) &&
            starts_with(text + strlen(rule->before), rule->old_name)) {
            return rule;
        }
    }
    return NULL;
}

static void rename_game(output *out, const pogo_embedded_file *file, const game_names *names) {
    const char *text = file->data;
    for (size_t at = 0; at < file->size;) {
        const rewrite *rule = find_rewrite(file->path, text + at);
        if (rule) {
            put_text(out, rule->before);
            rule->write(out, names);
            at += strlen(rule->before) + strlen(rule->old_name);
        } else {
            put(out, text[at++]);
        }
    }
}

bool write_named(const char *path, const pogo_embedded_file *file, const game_names *names,
                 pogo_error *error) {
    output measured = {0};
    rename_game(&measured, file, names);
    output out = {.data = malloc(measured.size + 1)};
    if (!out.data) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    rename_game(&out, file, names);
    const bool is_written = pogo_disk_write(path, out.data, out.size, error);
    free(out.data);
    return is_written;
}
