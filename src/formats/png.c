// Reads and writes PNG through libpng, which reports errors by longjmp.
#include <pogo/load.h>

#include <png.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"
#include "formats/image_file.h"
#include "gfx/image.h"

enum {
    CHANNEL_BITS = 8,
    ALL_OPTIONAL_CHUNKS = -1, // all but the palette and its transparency
};

typedef struct png_reader {
    const pogo_bytes *bytes;
    size_t offset;
    const char *name;
    pogo_error *error;
    pogo_image *image;
} png_reader;

bool pogo__is_png(const pogo_bytes *bytes) {
    return pogo__bytes_have(bytes, 0, "\x89PNG");
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void stop_reading(png_structp png, png_const_charp message) {
    const png_reader *reader = png_get_error_ptr(png);
    pogo_error_set(reader->error, POGO_ERROR_FORMAT, "%s: offset %zu: damaged PNG: %s",
                   reader->name, reader->offset, message);
    png_longjmp(png, 1);
}

static void read_bytes(png_structp png, png_bytep data, size_t size) {
    png_reader *reader = png_get_io_ptr(png);
    if (size > reader->bytes->size - reader->offset) {
        png_error(png, "the file is cut short");
    }
    memcpy(data, reader->bytes->data + reader->offset, size);
    reader->offset += size;
}

static void read_pixels(png_structp png, png_infop info, pogo_image *image) {
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (int32_t y = 0; y < image->height; y++) {
            png_read_row(png, (png_bytep)&image->pixels[y * image->width], NULL);
        }
    }
    png_read_end(png, NULL);
    // Premultiplies in place.
    pogo_image_write(image, (pogo_irect){0, 0, image->width, image->height}, image->pixels);
}

static bool read_png(png_structp png, png_infop info, png_reader *reader) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_read_fn(png, reader, read_bytes);
    // Our own limits give the better message.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Text and profiles are of no use, and may be compressed to any size.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, ALL_OPTIONAL_CHUNKS);
    png_read_info(png, info);
    reader->image =
        pogo__image_for_file(png_get_image_width(png, info), png_get_image_height(png, info),
                             reader->name, reader->error);
    if (reader->image) {
        read_pixels(png, info, reader->image);
    }
    return reader->image != NULL;
}

pogo_image *pogo__png_decode(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    png_reader reader = {.bytes = bytes, .name = name, .error = error};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &reader, stop_reading, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (!(info ? read_png(png, info, &reader) : pogo__out_of_memory(error))) {
        pogo_image_free(reader.image);
        reader.image = NULL;
    }
    png_destroy_read_struct(&png, &info, NULL);
    return reader.image;
}

// Writing to memory, it can fail only for the lack of that.
static void stop_writing(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void write_image(png_structp png, png_infop info, const pogo_image *image, pogo_color *row) {
    png_set_IHDR(png, info, (uint32_t)image->width, (uint32_t)image->height, CHANNEL_BITS,
                 PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    // Game art repeats exactly, so it packs well unfiltered, and several times faster.
    png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
    png_write_info(png, info);
    for (int32_t y = 0; y < image->height; y++) {
        pogo_image_read(image, (pogo_irect){0, y, image->width, 1}, row);
        png_write_row(png, (png_const_bytep)row);
    }
    png_write_end(png, NULL);
}

// It has no variables of its own, which a jump back to here could leave in doubt.
static bool write_rows(png_structp png, png_infop info, const pogo_image *image, pogo_color *row) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    write_image(png, info, image, row);
    return true;
}

static void keep_bytes(png_structp png, png_bytep data, size_t size) {
    void *end = pogo__array_add(png_get_io_ptr(png), size, 1, NULL);
    if (!end) {
        png_error(png, "out of memory");
    }
    memcpy(end, data, size);
}

static void flush_nothing(png_structp png) {
    (void)png;
}

static bool encode_image(const pogo_image *image, pogo__array *bytes, pogo_error *error) {
    pogo_color *row = pogo__allocate((size_t)image->width, sizeof *row, error);
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, stop_writing, ignore_warning);
    png_infop info = png_create_info_struct(png);
    if (info) {
        png_set_write_fn(png, bytes, keep_bytes, flush_nothing);
    }
    const bool is_encoded = row && info && write_rows(png, info, image, row);
    png_destroy_write_struct(&png, &info);
    free(row);
    return is_encoded || pogo__out_of_memory(error);
}

bool pogo_image_save(const pogo_image *image, const char *path, pogo_error *error) {
    pogo__array bytes = {0};
    const bool is_saved = encode_image(image, &bytes, error) &&
                          pogo_disk_write(path, bytes.items, bytes.count, error);
    pogo__array_free(&bytes);
    // Programs rely on this code for a missing folder too.
    if (!is_saved && error && error->code == POGO_ERROR_NOT_FOUND) {
        error->code = POGO_ERROR_IO;
    }
    return is_saved;
}

pogo_bytes pogo__png_encode(const pogo_color *pixels, int32_t width, int32_t height,
                            pogo_error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (uint32_t)width,
                     .height = (uint32_t)height,
                     .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    pogo_bytes bytes = {.data = pogo__allocate(size + 1, 1, error)};
    if (bytes.data && png_image_write_to_memory(&png, bytes.data, &size, false, pixels, 0, NULL)) {
        bytes.size = size;
    } else {
        pogo_bytes_free(&bytes);
        pogo__out_of_memory(error);
    }
    return bytes;
}
