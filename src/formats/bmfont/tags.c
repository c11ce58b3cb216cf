// The text and XML forms, which have the same tags and attributes.
#include <math.h>
#include <string.h>

#include "core/encoding.h"
#include "formats/bmfont/bmfont.h"
#include "formats/xml.h"

// One line or element. After a fault the error is set and `has_failed` stays true.
typedef struct tag {
    pogo__span name;
    pogo__span attributes;            // of a line
    const pogo__xml_element *element; // or else this
    size_t line;
    pogo_error *error;
    bool has_failed;
} tag;

static const float USUAL_BASE = 0.8f; // of the line height; Starling's fonts may give none

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

static pogo__span take(pogo__span *rest, size_t length) {
    const pogo__span taken = {rest->start, length};
    *rest = (pogo__span){rest->start + length, rest->length - length};
    return taken;
}

static pogo__span take_word(pogo__span *rest, char stop) {
    *rest = pogo__span_trim(*rest);
    size_t length = 0;
    while (length < rest->length && !is_blank(rest->start[length]) && rest->start[length] != stop) {
        length++;
    }
    return take(rest, length);
}

// Nothing is escaped, as in letter=""", so only a quote before a blank closes a value.
static pogo__span take_quoted(pogo__span *rest) {
    take(rest, 1);
    size_t length = 0;
    while (length < rest->length &&
           !(rest->start[length] == '"' &&
             (length + 1 == rest->length || is_blank(rest->start[length + 1])))) {
        length++;
    }
    const pogo__span value = take(rest, length);
    take(rest, rest->length > 0);
    return value;
}

static bool take_sign(pogo__span *rest, char sign) {
    *rest = pogo__span_trim(*rest);
    const bool is_there = rest->length > 0 && rest->start[0] == sign;
    take(rest, is_there);
    return is_there;
}

// It may be left out, as in "charset= unicode=1".
static pogo__span take_value(pogo__span *rest) {
    *rest = pogo__span_trim(*rest);
    if (rest->length > 0 && rest->start[0] == '"') {
        return take_quoted(rest);
    }
    pogo__span after = *rest;
    const pogo__span word = take_word(&after, ' ');
    return take(rest, memchr(word.start, '=', word.length) ? 0 : word.length);
}

// Its `start` is NULL if there is none.
static pogo__span attribute(const tag *from, const char *name) {
    if (from->element) {
        const char *value = pogo__xml_attribute(from->element, name);
        return value ? pogo__span_of(value) : (pogo__span){0};
    }
    for (pogo__span rest = from->attributes; rest.length > 0;) {
        const pogo__span key = take_word(&rest, '=');
        if (!take_sign(&rest, '=')) {
            continue;
        }
        const pogo__span value = take_value(&rest);
        if (pogo__span_matches(key, name)) {
            return value;
        }
    }
    return (pogo__span){0};
}

// Scaled exports have fractions.
static int32_t read_within(tag *from, const char *name, int32_t limit) {
    const pogo__span text = attribute(from, name);
    double number = 0;
    if (from->has_failed) {
        return 0;
    }
    if (text.start && pogo__parse_number(pogo__span_trim(text), &number) && fabs(number) <= limit) {
        return (int32_t)lround(number);
    }
    from->has_failed = true;
    pogo_error_set(from->error, POGO_ERROR_FORMAT, "%.*s needs %s, as a number up to %d",
                   SPAN_FORMAT(from->name), name, (int)limit);
    pogo__explain_text(from->element && text.start ? text : from->attributes, from->error);
    return 0;
}

static int32_t read_number(tag *from, const char *name) {
    return read_within(from, name, INT16_MAX);
}

static int32_t read_optional(tag *from, const char *name, int32_t fallback) {
    return attribute(from, name).length > 0 ? read_within(from, name, INT32_MAX) : fallback;
}

// Windows' names for them. Other tools leave `unicode` at 0, with no charset, and mean Unicode.
static bool is_code_page(pogo__span charset) {
    static const char *const names[] = {
        "SYMBOL", "SHIFTJIS", "HANGUL", "HANGEUL",    "GB2312", "CHINESEBIG5",
        "OEM",    "JOHAB",    "HEBREW", "ARABIC",     "GREEK",  "TURKISH",
        "THAI",   "RUSSIAN",  "MAC",    "EASTEUROPE", "BALTIC", "VIETNAMESE",
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (pogo__span_matches(charset, names[i])) {
            return true;
        }
    }
    return false;
}

// Tools write these as 1 or as true, or leave them empty.
static bool read_flag(const tag *from, const char *name, bool fallback) {
    const pogo__span text = attribute(from, name);
    bool flag = false;
    return text.start && pogo__parse_bool(text, &flag) ? flag : fallback;
}

static bool read_info(pogo__bmfont *font, tag *from) {
    font->size = abs(read_optional(from, "size", 0));
    font->outline = read_optional(from, "outline", 0);
    font->is_sharp = !read_flag(from, "smooth", true);
    font->has_code_page =
        !read_flag(from, "unicode", false) && is_code_page(attribute(from, "charset"));
    return !from->has_failed;
}

static bool read_common(pogo__bmfont *font, tag *from) {
    font->line_height = read_number(from, "lineHeight");
    font->base = read_optional(from, "base", (int32_t)((float)font->line_height * USUAL_BASE));
    font->is_packed = read_flag(from, "packed", false);
    font->alpha = read_optional(from, "alphaChnl", CHANNEL_GLYPH);
    return !from->has_failed;
}

static bool read_page(pogo__bmfont *font, tag *from) {
    const int32_t id = read_optional(from, "id", 0);
    if (from->has_failed ||
        !pogo__bmfont_add_page(font, id, attribute(from, "file"), from->error)) {
        return false;
    }
    font->pages[id].line = from->line;
    return true;
}

static bool read_count(pogo__bmfont *font, tag *from) {
    font->promised_glyphs = read_optional(from, "count", 0);
    return !from->has_failed;
}

static bool read_glyph(pogo__bmfont *font, tag *from) {
    const int32_t id = read_within(from, "id", INT32_MAX);
    pogo__bmfont_glyph glyph = {0};
    glyph.area.x = read_number(from, "x");
    glyph.area.y = read_number(from, "y");
    glyph.area.width = read_number(from, "width");
    glyph.area.height = read_number(from, "height");
    glyph.left = read_number(from, "xoffset");
    glyph.top = read_number(from, "yoffset");
    glyph.advance = read_number(from, "xadvance");
    glyph.page = read_optional(from, "page", 0);
    return !from->has_failed && pogo__bmfont_add_glyph(font, id, glyph, from->error);
}

static bool read_pair(pogo__bmfont *font, tag *from) {
    int64_t characters[2];
    characters[0] = read_within(from, "first", INT32_MAX);
    characters[1] = read_within(from, "second", INT32_MAX);
    const int32_t amount = read_number(from, "amount");
    return !from->has_failed && pogo__bmfont_add_pair(font, characters, amount, from->error);
}

static bool refuse_distance_field(pogo__bmfont *font, tag *from) {
    (void)font;
    return pogo_error_set(from->error, POGO_ERROR_UNSUPPORTED,
                          "it is a distance field; export a plain bitmap font, or load the TTF");
}

// Tools add tags of their own, which are passed over.
static bool read_tag(pogo__bmfont *font, tag from, const char *path, pogo_error *error) {
    static const struct {
        const char *name;
        bool (*read)(pogo__bmfont *font, tag *from);
    } readers[] = {
        {"char", read_glyph},
        {"kerning", read_pair},
        {"info", read_info},
        {"common", read_common},
        {"page", read_page},
        {"chars", read_count},
        {"distanceField", refuse_distance_field},
    };
    pogo_error cause;
    from.error = &cause;
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        if (pogo__span_matches(from.name, readers[i].name) && !readers[i].read(font, &from)) {
            return pogo_error_set(error, cause.code, "%s:%zu: %s", path, from.line, cause.message);
        }
    }
    return true;
}

bool pogo__bmfont_read_text(pogo__bmfont *font, pogo__span text, const char *path,
                            pogo_error *error) {
    pogo__span line;
    for (size_t number = 1; pogo__span_next_line(&text, &line); number++) {
        const pogo__span whole = line;
        const pogo__span name = take_word(&line, ' ');
        // A stray character would otherwise make a char's line an unknown tag.
        if (pogo__has_lookalike(name)) {
            pogo_error_set(error, POGO_ERROR_FORMAT, "%s:%zu: the line begins with no tag", path,
                           number);
            return pogo__explain_text(whole, error);
        }
        if (!read_tag(font, (tag){name, line, .line = number}, path, error)) {
            return false;
        }
    }
    return true;
}

static bool read_elements(pogo__bmfont *font, pogo__xml *document, const pogo__xml_element *first,
                          const char *path, pogo_error *error) {
    for (const pogo__xml_element *element = first; element; element = element->next) {
        const tag from = {pogo__span_of(element->name), pogo__span_of(""), element,
                          .line = pogo__xml_line(document, element)};
        if (!read_tag(font, from, path, error) ||
            !read_elements(font, document, element->first_child, path, error)) {
            return false;
        }
    }
    return true;
}

bool pogo__bmfont_read_xml(pogo__bmfont *font, pogo_bytes bytes, const char *path,
                           pogo_error *error) {
    pogo__xml document;
    if (!pogo__xml_parse(&document, bytes, path, error)) {
        return false;
    }
    const bool is_read = read_elements(font, &document, document.root, path, error);
    pogo__xml_free(&document);
    return is_read;
}
