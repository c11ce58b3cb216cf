// A save as text; see docs/files.md.
#include "core/encoding.h"
#include "save/save.h"

#include <pogo/hash.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    SAVE_FORMAT = 1,
    LINE_SIZE = 64,
    ESCAPE_LENGTH = 4, // \x0a
    HEX_BASE = 16,
};

typedef struct checksum {
    char text[LINE_SIZE];
} checksum;

// Of the values, not of the file, so that line ends, spaces and comments do not count.
static checksum sum_values(const pogo_save *save) {
    const pogo__save_entry *entries = save->entries.items;
    uint64_t hash = 0;
    for (size_t i = 0; i < save->entries.count; i++) {
        hash = pogo_hash_bytes(hash, entries[i].key, strlen(entries[i].key) + 1);
        hash = pogo_hash_bytes(hash, entries[i].value, strlen(entries[i].value) + 1);
    }
    checksum sum;
    snprintf(sum.text, sizeof sum.text, "%016" PRIx64, hash);
    return sum;
}

static bool append(pogo__array *text, const char *more, pogo_error *error) {
    const pogo__span added = pogo__span_of(more);
    char *end = pogo__array_add(text, added.length, 1, error);
    if (end) {
        memcpy(end, added.start, added.length);
    }
    return end != NULL;
}

static bool append_value(pogo__array *text, const char *value, pogo_error *error) {
    bool fits = true;
    for (const char *at = value; fits && *at; at++) {
        char piece[LINE_SIZE] = {*at};
        const bool is_trimmed = *at == ' ' && (at == value || at[1] == '\0');
        if ((unsigned char)*at < ' ' || *at == '\\' || is_trimmed) {
            snprintf(piece, sizeof piece, "\\x%02x", (unsigned)*at);
        }
        fits = append(text, piece, error);
    }
    return fits;
}

bool pogo__save_format(const pogo_save *save, pogo__array *text, pogo_error *error) {
    const pogo__save_entry *entries = save->entries.items;
    char header[LINE_SIZE];
    snprintf(header, sizeof header, "pogo-save %d\nversion %" PRIu32 "\n", SAVE_FORMAT,
             save->version);
    bool fits = append(text, header, error);
    for (size_t i = 0; fits && i < save->entries.count; i++) {
        fits = append(text, entries[i].key, error) &&
               append(text, entries[i].value[0] ? " = " : " =", error) &&
               append_value(text, entries[i].value, error) && append(text, "\n", error);
    }
    return fits &&
           append(text, "# After editing this file, delete the checksum below.\nend ", error) &&
           append(text, sum_values(save).text, error) && append(text, "\n", error);
}

typedef struct reader {
    pogo_save *save;
    pogo__span rest;
    pogo__span line;
    size_t line_number;
    pogo_error *error;
} reader;

static bool next_line(reader *r) {
    while (pogo__span_next_line(&r->rest, &r->line)) {
        r->line_number++;
        r->line = pogo__span_trim(r->line);
        if (r->line.length > 0 && r->line.start[0] != '#') {
            return true;
        }
    }
    return false;
}

static bool damaged(const reader *r, const char *cause) {
    pogo_error_set(r->error, POGO_ERROR_FORMAT, "line %zu: %s", r->line_number ? r->line_number : 1,
                   cause);
    // A value may hold any character, so it is never the cause.
    pogo__span key;
    pogo__span value;
    pogo__span_split(r->line, '=', &key, &value);
    return pogo__explain_text(key, r->error);
}

// If the line starts with `word`, gives what follows it.
static bool take_word(const reader *r, const char *word, pogo__span *after) {
    const size_t length = strlen(word);
    if (r->line.length < length || !pogo__span_matches((pogo__span){r->line.start, length}, word)) {
        return false;
    }
    *after = pogo__span_trim((pogo__span){r->line.start + length, r->line.length - length});
    return true;
}

static bool read_version(reader *r, const char *word, uint32_t newest, uint32_t *version) {
    pogo__span text;
    uint64_t number = 0;
    if (!next_line(r) || !take_word(r, word, &text) || !pogo__parse_unsigned(text, &number) ||
        number == 0) {
        char cause[LINE_SIZE];
        snprintf(cause, sizeof cause, "expected '%s' and a number", word);
        return damaged(r, cause);
    }
    *version = number < UINT32_MAX ? (uint32_t)number : UINT32_MAX;
    return number <= newest ||
           pogo_error_set(r->error, POGO_ERROR_UNSUPPORTED,
                          "%s %" PRIu64 ", where this has %" PRIu32, word, number, newest);
}

// A backslash that starts no escape is itself, as someone typing a path would expect.
static void unescape(char *value) {
    char *to = value;
    for (const char *from = value; *from; to++) {
        const bool is_escape =
            from[0] == '\\' && from[1] == 'x' && strspn(from + 2, "0123456789abcdefABCDEF") >= 2;
        const long code = is_escape ? strtol((char[]){from[2], from[3], '\0'}, NULL, HEX_BASE) : 0;
        *to = code ? (char)code : *from;
        from += code ? ESCAPE_LENGTH : 1;
    }
    *to = '\0';
}

static bool read_value(reader *r, pogo__span key, pogo__span text) {
    const size_t count = r->save->entries.count;
    if (memchr(r->line.start, '\0', r->line.length)) {
        return damaged(r, "there is a zero byte");
    }
    char *value = pogo__save_put(r->save, key, text, r->error);
    if (!value) {
        const pogo_error_code code = r->error->code;
        return code != POGO_ERROR_MEMORY &&
               damaged(r, code == POGO_ERROR_LIMIT ? "too many values" : "that is no key");
    }
    unescape(value);
    return r->save->entries.count > count || damaged(r, "that key was given before");
}

static bool read_end(reader *r) {
    pogo__span sum;
    if (!take_word(r, "end", &sum)) {
        return damaged(r, "expected 'key = value' or 'end'");
    }
    if (sum.length > 0 && !pogo__span_matches(sum, sum_values(r->save).text)) {
        return damaged(r, "the checksum does not match the values");
    }
    return !next_line(r) || damaged(r, "there is more after 'end'");
}

bool pogo__save_parse(pogo_save *save, pogo__span text, pogo_error *error) {
    reader r = {
        .save = save, .rest = pogo__span_skip_bom(text), .line = pogo__span_of(""), .error = error};
    uint32_t format = 0;
    if (!pogo__check_not_utf16(text, "line 1", error) ||
        !read_version(&r, "pogo-save", SAVE_FORMAT, &format) ||
        !read_version(&r, "version", save->version, &save->info.version)) {
        return false;
    }
    while (next_line(&r)) {
        pogo__span key;
        pogo__span value;
        if (!pogo__span_split(r.line, '=', &key, &value)) {
            return read_end(&r);
        }
        if (!read_value(&r, key, value)) {
            return false;
        }
    }
    return damaged(&r, "the file is cut short");
}
