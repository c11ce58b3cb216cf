// Draws the glyphs of a font file through FreeType.
#include <ft2build.h>
#include FT_FREETYPE_H

#include "core/memory.h"
#include "gfx/text/typeface.h"

enum {
    DEFAULT_SIZE = 16,
    MAX_SIZE = 256,
    MAX_GLYPH_SIDE = 4 * MAX_SIZE,
    UNITS_IN_PIXEL = 64,
    FIRST_BIT = 0x80,
};

typedef struct font_file {
    uint8_t *data; // FreeType reads it for as long as the face is open
    size_t size;
    FT_Library library; // one for each font, since Pogo has no global state
    FT_Face face;
    bool is_sharp;
} font_file;

static int32_t to_pixels(FT_Pos units) {
    const float pixels = pogo_round((float)units / UNITS_IN_PIXEL);
    return (int32_t)pogo_clamp(pixels, -MAX_GLYPH_SIDE, MAX_GLYPH_SIDE);
}

static uint32_t find_glyph(void *state, uint32_t character) {
    const font_file *file = state;
    return FT_Get_Char_Index(file->face, character);
}

static uint8_t coverage_at(const FT_Bitmap *bitmap, int32_t x, int32_t y) {
    const uint8_t *row = bitmap->buffer + (ptrdiff_t)y * bitmap->pitch;
    if (bitmap->pixel_mode == FT_PIXEL_MODE_MONO) {
        return row[x / CHAR_BIT] & (FIRST_BIT >> (x % CHAR_BIT)) ? UINT8_MAX : 0;
    }
    return row[x];
}

// The size is checked first, since a damaged font can claim any.
static bool render_glyph(const font_file *file, uint32_t id) {
    FT_GlyphSlot slot = file->face->glyph;
    const FT_Bitmap *bitmap = &slot->bitmap;
    const FT_Int32 target = file->is_sharp ? FT_LOAD_TARGET_MONO : FT_LOAD_TARGET_LIGHT;
    const FT_Render_Mode mode = file->is_sharp ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_LIGHT;
    return FT_Load_Glyph(file->face, id, target) == 0 && bitmap->width <= MAX_GLYPH_SIDE &&
           bitmap->rows <= MAX_GLYPH_SIDE && FT_Render_Glyph(slot, mode) == 0 &&
           bitmap->pitch >= 0 &&
           (bitmap->pixel_mode == FT_PIXEL_MODE_MONO || bitmap->pixel_mode == FT_PIXEL_MODE_GRAY);
}

// A glyph that FreeType cannot draw is left blank.
static bool draw_glyph(void *state, uint32_t id, pogo__glyph_shape *shape, pogo_error *error) {
    const font_file *file = state;
    if (!render_glyph(file, id)) {
        return true;
    }
    FT_GlyphSlot slot = file->face->glyph;
    const int32_t width = (int32_t)slot->bitmap.width;
    const int32_t height = (int32_t)slot->bitmap.rows;
    shape->left = slot->bitmap_left;
    shape->top = -slot->bitmap_top;
    shape->advance = to_pixels(slot->advance.x);
    if (width == 0 || height == 0) {
        return true;
    }
    shape->image = pogo_image_create(width, height, error);
    for (int32_t y = 0; shape->image && y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            pogo__glyph_plot(shape->image, x, y, coverage_at(&slot->bitmap, x, y));
        }
    }
    return shape->image != NULL;
}

static int32_t kern(void *state, uint32_t left_id, uint32_t right_id) {
    const font_file *file = state;
    FT_Vector kerning = {0};
    FT_Get_Kerning(file->face, left_id, right_id, FT_KERNING_UNFITTED, &kerning);
    return to_pixels(kerning.x);
}

static void close_file(void *state) {
    font_file *file = state;
    FT_Done_FreeType(file->library);
    free(file->data);
    free(file);
}

static bool open_face(font_file *file, const char *name, int32_t face, pogo_error *error) {
    if (FT_Init_FreeType(&file->library) != 0) {
        return pogo__out_of_memory(error);
    }
    const FT_Long size = (FT_Long)file->size;
    FT_Error failure = FT_New_Memory_Face(file->library, file->data, size, 0, &file->face);
    if (!failure && face != 0) {
        if (face < 0 || face >= file->face->num_faces) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: has faces 0 to %ld, and no %d",
                                  name, file->face->num_faces - 1, face);
        }
        FT_Done_Face(file->face);
        failure = FT_New_Memory_Face(file->library, file->data, size, face, &file->face);
    }
    return !failure || pogo_error_set(error, POGO_ERROR_FORMAT,
                                      "%s: is not a font, or is damaged (FreeType error 0x%02x)",
                                      name, (unsigned)failure);
}

static bool set_size(const font_file *file, const char *name, int32_t size, pogo_error *error) {
    if (size < 1 || size > MAX_SIZE) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: a size is from 1 to %d, not %d",
                              name, MAX_SIZE, size);
    }
    return FT_Set_Pixel_Sizes(file->face, 0, (FT_UInt)size) == 0 ||
           pogo_error_set(error, POGO_ERROR_UNSUPPORTED, "%s: cannot be drawn at %d pixels", name,
                          size);
}

pogo_font *pogo__font_from_bytes(uint8_t *data, size_t size, const char *name,
                                 const pogo_font_options *options, pogo_error *error) {
    const pogo_font_options chosen = options ? *options : (pogo_font_options){0};
    font_file *file = pogo__allocate(1, sizeof *file, error);
    if (!file) {
        free(data);
        return NULL;
    }
    file->data = data;
    file->size = size;
    file->is_sharp = chosen.sharp;
    if (!open_face(file, name, chosen.face, error) ||
        !set_size(file, name, chosen.size ? chosen.size : DEFAULT_SIZE, error)) {
        close_file(file);
        return NULL;
    }
    const FT_Size_Metrics *metrics = &file->face->size->metrics;
    const pogo__typeface typeface = {
        .state = file,
        .ascent = to_pixels(metrics->ascender),
        .line_height = to_pixels(metrics->height),
        .find = find_glyph,
        .draw = draw_glyph,
        .kern = kern,
        .close = close_file,
    };
    return pogo__font_create(&typeface, error);
}
