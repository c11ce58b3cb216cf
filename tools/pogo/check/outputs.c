// With several levels, out.png becomes out-caves.png, out-tower.png and so on.
#include "outputs.h"

#include <pogo/load.h>

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../shortage.h"

enum {
    LONGEST_NAME = 64,
    FIRST_NON_ASCII = 0x80,
    FIRST_LEAD_BYTE = 0xc0,
};

static bool is_taken(const level_tags *tags, const level_tag *tag) {
    for (size_t i = 0; i < tags->count; i++) {
        const unsigned char *a = (const unsigned char *)tags->items[i].text;
        const unsigned char *b = (const unsigned char *)tag->text;
        for (; *a != '\0' && tolower(*a) == tolower(*b); a++) {
            b++;
        }
        if (*a == *b) {
            return true;
        }
    }
    return false;
}

// Letters of any script stay. A long name is cut between two characters.
static size_t copy_safely(char *copy, const unsigned char *name) {
    size_t length = 0;
    for (; name[length] != '\0' && length < LONGEST_NAME; length++) {
        const unsigned char byte = name[length];
        copy[length] = (char)(isalnum(byte) || byte == '-' || byte >= FIRST_NON_ASCII ? byte : '_');
    }
    while (length > 0 && name[length] >= FIRST_NON_ASCII && name[length] < FIRST_LEAD_BYTE) {
        length--;
    }
    copy[length] = '\0';
    return length;
}

bool level_tags_add(level_tags *tags, const char *name, level_tag *tag, pogo_error *error) {
    level_tag *items = realloc(tags->items, (tags->count + 1) * sizeof *items);
    if (!items) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    tags->items = items;
    tag->text[0] = '-';
    const size_t length = 1 + copy_safely(tag->text + 1, (const unsigned char *)name);
    for (size_t number = 2; is_taken(tags, tag); number++) {
        snprintf(tag->text + length, sizeof tag->text - length, "-%zu", number);
    }
    items[tags->count++] = *tag;
    return true;
}

// `pogo check --record *.tmx` must not cost the first of them.
static bool holds_a_level(const char *path) {
    const bool is_file = pogo_disk_inspect(path).kind == POGO_DISK_FILE;
    pogo_error error = {0};
    pogo_level *level = is_file ? pogo_level_load(NULL, path, NULL, &error) : NULL;
    overlook(&error);
    const bool is_level = level != NULL;
    pogo_level_free(level);
    return is_level;
}

bool output_path_make(const char *asked, const level_tag *tag, output_path *path,
                      pogo_error *error) {
    const char *dot = strrchr(asked, '.');
    const char *extension = dot && !strpbrk(dot, "/\\") ? dot : asked + strlen(asked);
    const int length = snprintf(path->text, sizeof path->text, "%.*s%s%s", (int)(extension - asked),
                                asked, tag->text, extension);
    if (length < 0 || (size_t)length >= sizeof path->text) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "the path is too long: %s", asked);
    }
    if (holds_a_level(path->text)) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "%s: it is a level, so it was not written over; name another file",
                              path->text);
    }
    return check_no_shortage(error);
}
