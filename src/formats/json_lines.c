// Finds the lines of JSON values. jansson keeps no positions, but it keeps order: the nth token of
// the tree is the nth of the text.
#include <string.h>

#include "formats/json.h"
#include "formats/json_tokens.h"

typedef struct walk {
    pogo__json_tokens tokens;
    const char *counted; // how far lines have been counted
    size_t line;
    // Told of each value with no key, and then of an object again with each of its keys.
    void (*visit)(struct walk *w, const json_t *value, const char *key);
    void *user;
} walk;

static size_t current_line(walk *w) {
    const char *end = w->tokens.text.start;
    for (; w->counted < end; w->counted++) {
        w->line += *w->counted == '\n';
    }
    return w->line;
}

static void walk_value(walk *w, json_t *value) {
    pogo__json_next_token(&w->tokens);
    w->visit(w, value, NULL);
    for (size_t i = 0; json_is_array(value) && i < json_array_size(value); i++) {
        walk_value(w, json_array_get(value, i));
    }
    for (void *it = json_object_iter(value); it; it = json_object_iter_next(value, it)) {
        pogo__json_next_token(&w->tokens);
        w->visit(w, value, json_object_iter_key(it));
        walk_value(w, json_object_iter_value(it));
    }
}

// False if a key is repeated: it is in the text twice and in the tree once, which spoils the count.
static bool walk_document(const pogo__json *json, walk w) {
    w.tokens.rest = json->text;
    w.counted = json->text.start;
    w.line = 1;
    walk_value(&w, json->root);
    return !pogo__json_next_token(&w.tokens);
}

typedef struct search {
    const json_t *at;
    const char *key;
    size_t line;
} search;

static void note_if_sought(walk *w, const json_t *value, const char *key) {
    search *s = w->user;
    if (value == s->at && (!key || (s->key && strcmp(key, s->key) == 0))) {
        s->line = current_line(w);
    }
}

size_t pogo__json_line(const pogo__json *json, const json_t *at, const char *key) {
    search s = {.at = at, .key = key};
    return json->root && walk_document(json, (walk){.visit = note_if_sought, .user = &s}) ? s.line
                                                                                          : 0;
}

typedef struct string_line {
    uintptr_t string;
    size_t line;
} string_line;

static int compare_strings(const void *left, const void *right) {
    const string_line *a = left;
    const string_line *b = right;
    return (a->string > b->string) - (a->string < b->string);
}

static void note_string(walk *w, const json_t *value, const char *key) {
    (void)key;
    pogo__json *json = w->user;
    if (!json_is_string(value) || json->failed) {
        return;
    }
    string_line *noted = pogo__array_add(&json->string_lines, 1, sizeof *noted, json->error);
    if (noted) {
        *noted = (string_line){(uintptr_t)value, current_line(w)};
    }
    json->failed = !noted;
}

size_t pogo__json_string_line(pogo__json *json, const json_t *string) {
    pogo__array *lines = &json->string_lines;
    if (json->failed || !json_is_string(string)) {
        return 0;
    }
    if (!lines->items) {
        if (!walk_document(json, (walk){.visit = note_string, .user = json}) || json->failed) {
            lines->count = 0;
            return 0;
        }
        qsort(lines->items, lines->count, sizeof(string_line), compare_strings);
    }
    const string_line wanted = {.string = (uintptr_t)string};
    const string_line *found =
        bsearch(&wanted, lines->items, lines->count, sizeof wanted, compare_strings);
    return found ? found->line : 0;
}
