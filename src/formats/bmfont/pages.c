// Turns a font's pages into pictures to draw. Many tools copy the channel settings from a sample
// file, whatever their pages hold, so it goes by the pixels wherever those can tell.
#include "formats/bmfont/bmfont.h"
#include "formats/image_file.h"
#include "gfx/image.h"

// What is true of all of a page.
typedef struct page_traits {
    bool is_clear;
    bool is_opaque;
    bool is_grey;
    bool repeats_alpha; // in each colour channel, which would darken the edges
    int32_t black;      // how many pixels are that, and how many white
    int32_t white;
} page_traits;

static page_traits traits_of(const pogo_image *image) {
    page_traits traits = {true, true, true, true, 0, 0};
    for (int32_t i = 0; i < image->width * image->height; i++) {
        const pogo_color pixel = image->pixels[i];
        traits.is_clear &= pixel.a == 0;
        traits.is_opaque &= pixel.a == UINT8_MAX;
        traits.is_grey &= pixel.r == pixel.g && pixel.g == pixel.b;
        traits.repeats_alpha &= pixel.r == pogo__channel_multiply(pixel.a, pixel.a);
        traits.black += pixel.r == 0;
        traits.white += pixel.r == UINT8_MAX;
    }
    return traits;
}

// The lower half of the range is a black outline's coverage, and the upper half the glyph's on it.
static pogo_color decode_both(uint8_t value) {
    if (value <= UINT8_MAX / 2) {
        return (pogo_color){0, 0, 0, (uint8_t)(2 * value)};
    }
    const uint8_t light = (uint8_t)(2 * value - UINT8_MAX);
    return (pogo_color){light, light, light, UINT8_MAX};
}

static void decode(const pogo__bmfont *font, pogo_image *image, page_traits traits) {
    const bool is_mask = traits.is_grey && traits.is_opaque && traits.black > 0;
    const uint8_t ground = traits.white > traits.black ? UINT8_MAX : 0;
    const bool has_both = font->alpha == CHANNEL_BOTH && font->outline > 0;
    if (!is_mask && !has_both && !(traits.is_grey && traits.repeats_alpha)) {
        return;
    }
    for (int32_t i = 0; i < image->width * image->height; i++) {
        const uint8_t value = is_mask ? image->pixels[i].r ^ ground : image->pixels[i].a;
        image->pixels[i] = has_both ? decode_both(value) : (pogo_color){value, value, value, value};
    }
}

static bool is_of_unread_format(const char *file) {
    const pogo__span name = pogo__span_of(file);
    const size_t length = sizeof ".tga" - 1;
    const pogo__span end =
        name.length < length ? name : (pogo__span){name.start + name.length - length, length};
    return pogo__span_matches(end, ".tga") || pogo__span_matches(end, ".dds");
}

static bool load_page(pogo__bmfont *font, pogo__bmfont_page *page, const pogo_files *files,
                      const char *path, pogo_error *error) {
    const pogo__reference reference = {path, page->line, page->file};
    if (is_of_unread_format(page->file)) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "%s: %s is not read; choose png for Textures in the export options",
                              pogo__place_in(path, page->line).text, page->file);
    }
    page->image = pogo__image_load_reference(files, reference, error);
    if (!page->image) {
        return false;
    }
    const page_traits traits = traits_of(page->image);
    if (traits.is_clear) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "%s: %s is wholly transparent; export the glyph in channel A",
                              pogo__place_in(path, page->line).text, page->file);
    }
    decode(font, page->image, traits);
    return true;
}

bool pogo__bmfont_load_pages(pogo__bmfont *font, const pogo_files *files, const char *path,
                             pogo_error *error) {
    if (font->is_packed) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "%s: its characters are packed in multiple channels; export it again "
                              "with that off",
                              path);
    }
    int64_t pixels = 0;
    for (pogo__bmfont_page *page = font->pages; page < font->pages + BMFONT_MAX_PAGES; page++) {
        if (page->file && !load_page(font, page, files, path, error)) {
            return false;
        }
        pixels += page->file ? page->image->width * page->image->height : 0;
        if (pixels > BMFONT_MAX_PIXELS) {
            return pogo_error_set(error, POGO_ERROR_LIMIT, "%s: its pages have over %d pixels",
                                  path, BMFONT_MAX_PIXELS);
        }
    }
    return true;
}
