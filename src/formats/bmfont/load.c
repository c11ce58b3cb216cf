// Tells a BMFont file's form, reads it, and checks that its parts fit together.
#include <string.h>

#include "core/encoding.h"
#include "formats/bmfont/bmfont.h"
#include "gfx/image.h"

static pogo__span text_of(const pogo_bytes *bytes) {
    return pogo__span_skip_bom((pogo__span){(const char *)bytes->data, bytes->size});
}

static bool begins_with(const pogo_bytes *bytes, const char *start) {
    pogo__span text = pogo__span_trim(text_of(bytes));
    text.length = text.length < strlen(start) ? text.length : strlen(start);
    return pogo__span_matches(text, start);
}

// No font that FreeType reads begins in any of these ways.
bool pogo__is_bmfont(const pogo_bytes *bytes) {
    static const char *const starts[] = {"info", "common", "<", "{", "#", "\xff\xfe", "\xfe\xff"};
    bool is = pogo__bytes_have(bytes, 0, "BMF");
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        is = is || begins_with(bytes, starts[i]);
    }
    return is;
}

static bool read_form(pogo__bmfont *font, pogo_bytes bytes, const char *path, pogo_error *error) {
    if (pogo__bytes_have(&bytes, 0, "BMF")) {
        return pogo__bmfont_read_binary(font, bytes, path, error);
    }
    if (begins_with(&bytes, "{")) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "%s: is JSON; export a bitmap font as text, XML or binary", path);
    }
    if (begins_with(&bytes, "<")) {
        return pogo__bmfont_read_xml(font, bytes, path, error);
    }
    return pogo__check_not_utf16(text_of(&bytes), path, error) &&
           pogo__bmfont_read_text(font, text_of(&bytes), path, error);
}

static bool check_measures(const pogo__bmfont *font, const pogo_font_options *options,
                           const char *path, pogo_error *error) {
    if (font->glyphs.count == 0 || font->line_height <= 0) {
        return pogo_error_set(error, POGO_ERROR_FORMAT,
                              "%s: is not a font: a BMFont has a lineHeight and at least one char",
                              path);
    }
    if (font->line_height > BMFONT_MAX_SIDE || abs(font->base) > BMFONT_MAX_SIDE) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "%s: its lineHeight or base is over %d",
                              path, BMFONT_MAX_SIDE);
    }
    if (options && (options->face != 0 || (options->size != 0 && options->size != font->size))) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "%s: has only face 0, at the size %d; enlarge it with a text's scale",
                              path, (int)font->size);
    }
    return true;
}

static bool check_glyphs(const pogo__bmfont *font, const char *path, pogo_error *error) {
    const pogo__bmfont_glyph *glyphs = font->glyphs.items;
    for (const pogo__bmfont_glyph *glyph = glyphs; glyph < glyphs + font->glyphs.count; glyph++) {
        const bool is_listed = glyph->page >= 0 && glyph->page < BMFONT_MAX_PAGES;
        const pogo__bmfont_page *page = is_listed ? &font->pages[glyph->page] : NULL;
        if (glyph->area.width == 0 || glyph->area.height == 0) {
            continue;
        }
        if (!page || !page->file) {
            return pogo_error_set(error, POGO_ERROR_FORMAT,
                                  "%s: char %d is on page %d, for which no file is named", path,
                                  (int)glyph->key.characters, (int)glyph->page);
        }
        if (!pogo__image_contains(page->image, glyph->area)) {
            return pogo_error_set(error, POGO_ERROR_FORMAT,
                                  "%s: char %d lies outside %s, which is %d by %d", path,
                                  (int)glyph->key.characters, page->file, (int)page->image->width,
                                  (int)page->image->height);
        }
    }
    return true;
}

static void warn_of_losses(const pogo__bmfont *font, const pogo_files *files, const char *path) {
    // Tools count one too many, and count the ids 0 and -1, which are no characters.
    enum {
        MISCOUNT = 2
    };
    if (font->promised_glyphs > (int32_t)font->glyphs.count + MISCOUNT) {
        pogo__files_warn(files, "%s: has %zu of its %d characters, so it may be cut short", path,
                         font->glyphs.count, (int)font->promised_glyphs);
    }
    if (font->has_code_page) {
        pogo__files_warn(files, "%s: was not exported as Unicode, so only its ASCII is used", path);
    }
}

bool pogo__bmfont_open(const pogo_files *files, const char *path, pogo_bytes bytes,
                       const pogo_font_options *options, pogo__typeface *typeface,
                       pogo_error *error) {
    pogo__bmfont *font = pogo__allocate(1, sizeof *font, error);
    if (!font) {
        return false;
    }
    if (!read_form(font, bytes, path, error) || !check_measures(font, options, path, error) ||
        !pogo__bmfont_load_pages(font, files, path, error) || !check_glyphs(font, path, error)) {
        pogo__bmfont_free(font);
        return false;
    }
    warn_of_losses(font, files, path);
    font->is_sharp |= options && options->sharp;
    *typeface = pogo__bmfont_typeface(font);
    return true;
}
