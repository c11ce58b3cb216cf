// Puts what the flags of `pogo init` say into lines of the file.
#include <ctype.h>
#include <string.h>

#include "draft.h"

// As the file compares a name, or else a setting.
static int fold(char letter, bool is_setting) {
    return is_setting && (letter == '-' || letter == ' ') ? '_' : tolower((unsigned char)letter);
}

static bool is_same_key(const char *first, const char *second, size_t length, bool is_setting) {
    size_t at = 0;
    while (at < length && fold(first[at], is_setting) == fold(second[at], is_setting)) {
        at++;
    }
    return at == length;
}

// Of two flags about one name the later counts, and a file may have only one.
static bool is_given_again(const level_flags *flags, size_t index) {
    const char *name = flags->overrides[index].name;
    bool is_again = false;
    for (size_t i = index + 1; i < flags->override_count; i++) {
        const char *later = flags->overrides[i].name;
        is_again |= strlen(later) == strlen(name) && is_same_key(name, later, strlen(name), false);
    }
    return is_again;
}

static bool check_plain(const char *name, pogo_error *error) {
    return is_plain_text(name) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "a name that a flag gives is not UTF-8 or holds a control character, so "
                          "pogo.ini cannot hold it");
}

static bool add_names(draft *file, const level_flags *flags, pogo_error *error) {
    text_buffer *names = &file->given[SECTION_NAMES];
    for (size_t i = 0; i < flags->override_count; i++) {
        const pogo_role_override *override = &flags->overrides[i];
        const bool is_place = is_place_role(override->role);
        if (!check_plain(override->name, error)) {
            return false;
        }
        if (is_place || !is_given_again(flags, i)) {
            add_override_line(is_place ? &file->places : names, override, is_place);
            text_add(is_place ? &file->places : names, "\n");
        }
    }
    for (size_t i = 0; i < flags->route_field_count; i++) {
        if (!check_plain(flags->route_fields[i], error)) {
            return false;
        }
        add_quoted(names, flags->route_fields[i]);
        text_add(names, " = route\n");
    }
    return true;
}

typedef struct hero_line {
    const char *key; // NULL if the line has none
    size_t key_length;
    const char *value;
    size_t value_length;
} hero_line;

// Takes the next line off `rest`. They have been read once already, and so are sound.
static hero_line take_line(const char **rest) {
    const char *start = *rest + strspn(*rest, " \t\r\n");
    const char *sign = start + strcspn(start, "=#\r\n");
    *rest = start + strcspn(start, "\r\n");
    if (*sign != '=') {
        return (hero_line){0};
    }
    const char *value = sign + 1 + strspn(sign + 1, " \t");
    while (sign > start && (sign[-1] == ' ' || sign[-1] == '\t')) {
        sign--;
    }
    return (hero_line){start, (size_t)(sign - start), value, strcspn(value, "#\r\n")};
}

static bool is_set_again(hero_line line, const char *rest) {
    bool is_again = false;
    while (*rest != '\0') {
        const hero_line later = take_line(&rest);
        is_again |= later.key_length == line.key_length &&
                    is_same_key(line.key, later.key, line.key_length, true);
    }
    return is_again;
}

static bool add_hero(draft *file, const hero_flags *flags, pogo_error *error) {
    static const char mark[] = "\xEF\xBB\xBF";
    pogo_bytes bytes = flags->file ? pogo_bytes_load(NULL, flags->file, error) : (pogo_bytes){0};
    if (flags->file && !bytes.data) {
        return false;
    }
    const char *content = bytes.data ? (const char *)bytes.data : "";
    text_buffer all = {0};
    text_add(&all, "%s\n",
             content + (strncmp(content, mark, strlen(mark)) == 0 ? strlen(mark) : 0));
    for (size_t i = 0; i < flags->assignments.count; i++) {
        text_add(&all, "%s\n", flags->assignments.items[i]);
    }
    for (const char *rest = text_of(&all); *rest != '\0';) {
        const hero_line line = take_line(&rest);
        if (line.key && !is_set_again(line, rest)) {
            text_add(&file->given[SECTION_HERO], "%.*s = %.*s\n", (int)line.key_length, line.key,
                     (int)line.value_length, line.value);
        }
    }
    text_free(&all);
    pogo_bytes_free(&bytes);
    return true;
}

bool draft_add_flags(draft *file, const level_flags *flags, pogo_error *error) {
    return add_names(file, flags, error) && add_hero(file, &flags->hero, error);
}
