// Draws the glyphs of a font file through FreeType.
#include "gfx/text/freetype.h"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <string.h>

#include "core/memory.h"
#include "os/disk.h"

enum {
    DEFAULT_SIZE = 16,
    MAX_GLYPH_SIDE = 4 * MAX_FONT_SIZE,
    UNITS_IN_PIXEL = 64,
    FIRST_BIT = 0x80,
    SYMBOL_BASE = 0xf000, // where a Windows symbol font keeps its characters
    SIZE_LIST_SIZE = 64,
};

typedef struct font_file {
    // FreeType reads one of these two for as long as the face is open.
    pogo_bytes content;
    FT_StreamRec stream;
    FT_Library library; // one for each font, since Pogo has no global state
    FT_Face face;
    bool is_sharp;
} font_file;

static int32_t to_pixels(FT_Pos units) {
    const float pixels = pogo_round((float)units / UNITS_IN_PIXEL);
    return (int32_t)pogo_clamp(pixels, -MAX_GLYPH_SIDE, MAX_GLYPH_SIDE);
}

static bool has_unicode(const font_file *file) {
    return file->face->charmap->encoding == FT_ENCODING_UNICODE;
}

// Other encodings agree with Unicode only on ASCII.
static uint32_t find_glyph(void *state, uint32_t character) {
    const font_file *file = state;
    if (!has_unicode(file) && character > INT8_MAX) {
        return 0;
    }
    const uint32_t id = FT_Get_Char_Index(file->face, character);
    const bool is_symbol = file->face->charmap->encoding == FT_ENCODING_MS_SYMBOL;
    return !id && is_symbol ? FT_Get_Char_Index(file->face, SYMBOL_BASE + character) : id;
}

bool pogo__freetype_has_unicode(const pogo__typeface *typeface) {
    return has_unicode(typeface->state);
}

uint32_t pogo__freetype_next_character(const pogo__typeface *typeface, uint32_t character) {
    const font_file *file = typeface->state;
    FT_UInt id = 0;
    return has_unicode(file) ? (uint32_t)FT_Get_Next_Char(file->face, character, &id) : 0;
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
    if (file->stream.descriptor.pointer) {
        fclose(file->stream.descriptor.pointer);
    }
    pogo_bytes_free(&file->content);
    free(file);
}

// With no count it only seeks, and must return 0 for success.
static unsigned long read_stream(FT_Stream stream, unsigned long offset, unsigned char *buffer,
                                 unsigned long count) {
    FILE *disk = stream->descriptor.pointer;
    if (offset > stream->size || fseek(disk, (long)offset, SEEK_SET) != 0) {
        return count == 0;
    }
    return count > 0 ? (unsigned long)fread(buffer, 1, count, disk) : 0;
}

static bool open_stream(font_file *file, const char *path, pogo_error *error) {
    const uint64_t size = pogo_disk_inspect(path).size;
    FILE *disk = pogo__file_size_check(path, size, error) ? pogo__disk_open(path, error) : NULL;
    file->stream = (FT_StreamRec){
        .size = (unsigned long)size, .descriptor.pointer = disk, .read = read_stream};
    return disk != NULL;
}

static bool open_face(font_file *file, const char *name, int32_t face, pogo_error *error) {
    if (FT_Init_FreeType(&file->library) != 0) {
        return pogo__out_of_memory(error);
    }
    const FT_Open_Args source = {
        .flags = file->content.data ? FT_OPEN_MEMORY : FT_OPEN_STREAM,
        .memory_base = file->content.data,
        .memory_size = (FT_Long)file->content.size,
        .stream = file->content.data ? NULL : &file->stream,
    };
    FT_Error failure = FT_Open_Face(file->library, &source, 0, &file->face);
    if (!failure && face != 0) {
        if (face < 0 || face >= file->face->num_faces) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: has faces 0 to %ld, and no %d",
                                  name, file->face->num_faces - 1, face);
        }
        FT_Done_Face(file->face);
        failure = FT_Open_Face(file->library, &source, face, &file->face);
    }
    return !failure || pogo_error_set(error, POGO_ERROR_FORMAT,
                                      "%s: is not a font, or is damaged (FreeType error 0x%02x)",
                                      name, (unsigned)failure);
}

static bool has_any_ascii(font_file *file) {
    for (uint32_t character = '!'; character <= '~'; character++) {
        if (find_glyph(file, character)) {
            return true;
        }
    }
    return false;
}

// FreeType has chosen the Unicode map, if there is one.
static bool choose_map(font_file *file, const char *name, pogo_error *error) {
    FT_Face face = file->face;
    if (face->charmap && has_unicode(file)) {
        return true;
    }
    for (int i = 0; i < face->num_charmaps; i++) {
        if (FT_Set_Charmap(face, face->charmaps[i]) == 0 && has_any_ascii(file)) {
            return true;
        }
    }
    return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                          "%s: has no Unicode map and no ASCII; save it with a Unicode encoding",
                          name);
}

// A bitmap font has only a few sizes.
static int32_t default_size(FT_Face face) {
    int32_t nearest = DEFAULT_SIZE;
    for (int i = 0; !FT_IS_SCALABLE(face) && i < face->num_fixed_sizes; i++) {
        const int32_t size = to_pixels(face->available_sizes[i].y_ppem);
        if (i == 0 || abs(size - DEFAULT_SIZE) < abs(nearest - DEFAULT_SIZE)) {
            nearest = size;
        }
    }
    return nearest;
}

static bool set_size(FT_Face face, const char *name, int32_t size, pogo_error *error) {
    if (size < 1 || size > MAX_FONT_SIZE) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: a size is from 1 to %d, not %d",
                              name, MAX_FONT_SIZE, size);
    }
    if (FT_Set_Pixel_Sizes(face, 0, (FT_UInt)size) == 0) {
        return true;
    }
    char sizes[SIZE_LIST_SIZE] = "";
    for (int i = 0; i < face->num_fixed_sizes; i++) {
        const size_t used = strlen(sizes);
        snprintf(sizes + used, sizeof sizes - used, "%s %d", i == 0 ? ", only at" : " or",
                 (int)to_pixels(face->available_sizes[i].y_ppem));
    }
    return pogo_error_set(error, POGO_ERROR_UNSUPPORTED, "%s: cannot be drawn at %d pixels%s", name,
                          size, sizes);
}

// Fills in the size, if the style has none.
static bool open_file(font_file *file, const char *path, pogo_font_options *style,
                      pogo_error *error) {
    if ((!file->content.data && !open_stream(file, path, error)) ||
        !open_face(file, path, style->face, error) || !choose_map(file, path, error)) {
        return false;
    }
    style->size = style->size ? style->size : default_size(file->face);
    return set_size(file->face, path, style->size, error);
}

bool pogo__freetype_open(pogo_bytes content, const char *path, const pogo_font_options *options,
                         pogo__typeface *typeface, pogo_error *error) {
    pogo_font_options style = options ? *options : (pogo_font_options){0};
    font_file *file = pogo__allocate(1, sizeof *file, error);
    if (!file) {
        pogo_bytes_free(&content);
        return false;
    }
    file->content = content;
    file->is_sharp = style.sharp;
    if (!open_file(file, path, &style, error)) {
        close_file(file);
        return false;
    }
    const FT_Size_Metrics *metrics = &file->face->size->metrics;
    *typeface = (pogo__typeface){
        .state = file,
        .ascent = to_pixels(metrics->ascender),
        .line_height = to_pixels(metrics->height),
        .style = style,
        .find = find_glyph,
        .draw = draw_glyph,
        .kern = kern,
        .close = close_file,
    };
    return true;
}
