// Markup: tags in square brackets, after BBCode.
#include "gfx/text/markup.h"

#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "gfx/text/unicode.h"

enum {
    TAG_SIZE = 128, // of what is between the brackets
    HEX_DIGITS = 6,
    MIDDLE_GREY = 128,
    READ_NOTHING = READ_BUTTON + 1, // the tag only changed the colour
};

// Invisible. It keeps the bracket before it from opening a tag.
static const char WORD_JOINER[] = "\u2060";

static const struct {
    const char *name;
    uint32_t light;
    uint32_t dark;
} named_colors[] = {
    {"red", 0xff7a70, 0xc22f35},    {"orange", 0xffa857, 0xb85410}, {"yellow", 0xfff07a, 0x8a7400},
    {"gold", 0xffd35c, 0xa06a00},   {"green", 0x8fe06a, 0x25802e},  {"blue", 0x7cc4ff, 0x2460c8},
    {"purple", 0xc9a0ff, 0x7a3cc2}, {"pink", 0xffa6cf, 0xc2367f},   {"grey", 0x9aa3c0, 0x666c85},
    {"gray", 0x9aa3c0, 0x666c85},   {"white", 0xffffff, 0xffffff},  {"black", 0x000000, 0x000000},
};

pogo__reader pogo__reader_make(pogo__span text, const pogo_markup *markup) {
    return (pogo__reader){.at = text.start, .end = text.start + text.length, .markup = markup};
}

static bool is_next(const pogo__reader *reader, const char *text) {
    const size_t length = strlen(text);
    return (size_t)(reader->end - reader->at) >= length && memcmp(reader->at, text, length) == 0;
}

static bool parse_color(const char *name, pogo__shades *shades) {
    for (size_t i = 0; i < COUNT_OF(named_colors); i++) {
        if (pogo__span_matches(pogo__span_of(name), named_colors[i].name)) {
            shades->light = pogo_color_rgb(named_colors[i].light);
            shades->dark = pogo_color_rgb(named_colors[i].dark);
            return true;
        }
    }
    if (name[0] != '#' || strlen(name + 1) != HEX_DIGITS ||
        strspn(name + 1, "0123456789abcdefABCDEF") != HEX_DIGITS) {
        return false;
    }
    shades->light = shades->dark = pogo_color_rgb((uint32_t)strtoul(name + 1, NULL, 16));
    return true;
}

// Each of these acts on a tag and returns NULL, or else says why it cannot.

static const char *open_color(pogo__reader *reader, const char *name) {
    if (reader->color_count == MOST_NESTED_COLORS) {
        return "colours go at most four deep, so end one with [/color]";
    }
    if (!parse_color(name, &reader->colors[reader->color_count])) {
        return "a colour is #rrggbb, red, orange, yellow, gold, green, blue, purple, pink, grey, "
               "white or black";
    }
    reader->color_count++;
    return NULL;
}

static const char *close_color(pogo__reader *reader) {
    if (reader->color_count == 0) {
        return "no colour has begun";
    }
    reader->color_count--;
    return NULL;
}

static const pogo_sprite *find_icon(const pogo_atlas *atlas, const char *name) {
    const pogo_sprite *sprite = atlas ? pogo_atlas_find_sprite(atlas, name) : NULL;
    const pogo_clip *clip = atlas && !sprite ? pogo_atlas_find_clip(atlas, name) : NULL;
    return clip ? pogo_atlas_sprite(atlas, pogo_clip_frame_at(clip, 0)) : sprite;
}

static const char *take_icon(pogo__reader *reader, const char *name) {
    reader->icon = find_icon(reader->markup->icons, name);
    reader->icon = reader->icon ? reader->icon : find_icon(reader->markup->fallback_icons, name);
    return reader->icon ? NULL : "there is no sprite or clip of that name";
}

static const char *take_button(pogo__reader *reader, const char *action) {
    const pogo_markup *markup = reader->markup;
    const bool is_known =
        markup->name_button &&
        markup->name_button(action, reader->label, sizeof reader->label, markup->user);
    reader->label[sizeof reader->label - 1] = '\0';
    return is_known ? NULL : "there is no action of that name; it is such as jump, dash or up";
}

static bool is_color_word(pogo__span word) {
    return pogo__span_matches(word, "color") || pogo__span_matches(word, "colour");
}

static const char *apply_tag(pogo__reader *reader, pogo__span tag, uint32_t *result) {
    pogo__span word;
    pogo__span value;
    char name[TAG_SIZE] = "";
    const bool has_value = pogo__span_split(tag, '=', &word, &value) && value.length > 0;
    if (has_value) {
        memcpy(name, value.start, value.length);
    }
    *result = READ_NOTHING;
    if (!has_value && word.length > 0 && word.start[0] == '/' &&
        is_color_word((pogo__span){word.start + 1, word.length - 1})) {
        return close_color(reader);
    }
    if (has_value && is_color_word(word)) {
        return open_color(reader, name);
    }
    if (has_value && pogo__span_matches(word, "icon")) {
        *result = READ_ICON;
        return take_icon(reader, name);
    }
    if (has_value && pogo__span_matches(word, "button")) {
        *result = READ_BUTTON;
        return take_button(reader, name);
    }
    return "a tag is [color=NAME], [/color], [icon=NAME] or [button=ACTION]; write [[ for a "
           "bracket";
}

// What follows a bracket, up to the next or to the end of the line.
static pogo__span inside_of_tag(const pogo__reader *reader) {
    pogo__span tag = {reader->at, 0};
    while (tag.start + tag.length < reader->end && tag.length < TAG_SIZE - 1 &&
           !strchr("[]\r\n", tag.start[tag.length])) {
        tag.length++;
    }
    return tag;
}

// The reader is just past a bracket. If that opens no tag it is read as itself, with `*fault` set
// unless that was meant.
static uint32_t read_tag(pogo__reader *reader, const char **fault) {
    if (is_next(reader, WORD_JOINER)) {
        return '[';
    }
    if (is_next(reader, "[")) {
        reader->at++;
        return '[';
    }
    const pogo__span tag = inside_of_tag(reader);
    const char *after = tag.start + tag.length;
    uint32_t result = 0;
    *fault = after < reader->end && *after == ']' ? apply_tag(reader, tag, &result)
                                                  : "it has no ]; write [[ for a bracket";
    if (*fault) {
        return '[';
    }
    reader->at = after + 1;
    return result;
}

static uint32_t read_noting_fault(pogo__reader *reader, const char **fault) {
    uint32_t character = READ_NOTHING;
    while (character == READ_NOTHING) {
        character = reader->at < reader->end ? pogo__utf8_next(&reader->at) : 0;
        if (character == '[' && reader->markup) {
            character = read_tag(reader, fault);
        }
    }
    return character;
}

uint32_t pogo__read_slowly(pogo__reader *reader) {
    const char *fault = NULL;
    return read_noting_fault(reader, &fault);
}

pogo_color pogo__reader_color(const pogo__reader *reader, pogo_color plain) {
    if (reader->color_count == 0) {
        return plain;
    }
    const bool is_white = plain.r == 0 && plain.g == 0 && plain.b == 0 && plain.a == 0;
    const bool is_dark = !is_white && (plain.r + 2 * plain.g + plain.b) / 4 < MIDDLE_GREY;
    const pogo__shades *shades = &reader->colors[reader->color_count - 1];
    pogo_color color = is_dark ? shades->dark : shades->light;
    color.a = is_white ? UINT8_MAX : plain.a;
    return color;
}

int32_t pogo__reader_length(pogo__reader reader) {
    int32_t length = 0;
    while (reader.at < reader.end && length < INT32_MAX) {
        length += pogo__character_has_ink(pogo__read(&reader));
    }
    return length;
}

int32_t pogo_text_count_characters(const char *text, const pogo_markup *markup) {
    return text ? pogo__reader_length(pogo__reader_make(pogo__span_of(text), markup)) : 0;
}

// A Chinese input method types these for the bracket's key.
static bool is_at_wide_tag(const pogo__reader *reader, uint32_t character) {
    const pogo__utf8 bracket = pogo__utf8_of(character < CHARACTER_COUNT ? character : 0);
    return (strcmp(bracket.text, "【") == 0 || strcmp(bracket.text, "［") == 0) &&
           (is_next(reader, "color") || is_next(reader, "/color") || is_next(reader, "icon") ||
            is_next(reader, "button"));
}

static bool fail_at_tag(const pogo__reader *reader, const char *fault, pogo_error *error) {
    pogo__span tag = inside_of_tag(reader);
    const char *after = tag.start + tag.length;
    const bool is_closed = after < reader->end && *after == ']';
    char shown[TAG_SIZE / 2];
    char whole[TAG_SIZE];
    snprintf(whole, sizeof whole, "%.*s", SPAN_FORMAT(tag));
    pogo__text_copy(shown, sizeof shown, whole);
    pogo_error_set(error, POGO_ERROR_FORMAT, "[%s%s: %s", shown, is_closed ? "]" : "", fault);
    return pogo__explain_text(pogo__span_of(shown), error);
}

bool pogo__reader_check(pogo__reader reader, pogo_error *error) {
    while (reader.at < reader.end) {
        const char *fault = NULL;
        const uint32_t character = read_noting_fault(&reader, &fault);
        if (fault) {
            return fail_at_tag(&reader, fault, error);
        }
        if (is_at_wide_tag(&reader, character)) {
            return pogo_error_set(error, POGO_ERROR_FORMAT,
                                  "a tag begins with %s, a full-width bracket; write [ and ]",
                                  pogo__utf8_of(character).text);
        }
    }
    return reader.color_count == 0 ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "a colour is not ended by [/color]");
}

bool pogo_markup_check(const char *text, const pogo_markup *markup, pogo_error *error) {
    const pogo_markup none = {0};
    return !text || pogo__reader_check(
                        pogo__reader_make(pogo__span_of(text), markup ? markup : &none), error);
}

// A line that has a joiner is neither blank nor a choice, so it starts no page of a dialogue.
size_t pogo_markup_quote(char *copy, size_t size, const char *text) {
    size_t length = 0;
    if (size > 0) {
        copy[0] = '\0';
    }
    while (text && *text) {
        const char *start = text;
        const uint32_t character = pogo__utf8_next(&text);
        char piece[sizeof(pogo__utf8) + sizeof WORD_JOINER];
        const size_t added = (size_t)snprintf(
            piece, sizeof piece, "%s%.*s%s",
            pogo__character_is_choice_mark(character) ? WORD_JOINER : "", (int)(text - start),
            start, character == '[' || character == '\n' ? WORD_JOINER : "");
        if (length + added < size) {
            memcpy(copy + length, piece, added + 1);
        }
        length += added;
    }
    return length;
}
