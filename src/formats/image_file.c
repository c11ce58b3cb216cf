// Tells an image file's format by its content, and passes it to the decoder.
#include "formats/image_file.h"

#include <pogo/format.h>
#include <pogo/load.h>

#include "core/memory.h"
#include "formats/aseprite/aseprite.h"

// What people are likely to offer in place of a PNG.
static const struct {
    const char *signature;
    size_t offset;
    const char *name;
} other_formats[] = {
    {"GIF8", 0, "GIF"}, {"BM", 0, "BMP"},   {"WEBP", 8, "WebP"}, {"8BPS", 0, "Photoshop"},
    {"II*", 0, "TIFF"}, {"qoif", 0, "QOI"}, {"<svg", 0, "SVG"},
};

bool pogo__is_image(const pogo_bytes *bytes) {
    return pogo__is_png(bytes) || pogo__is_jpeg(bytes);
}

pogo_image *pogo__image_for_file(uint32_t width, uint32_t height, const char *name,
                                 pogo_error *error) {
    if (width > POGO_IMAGE_MAX_SIDE || height > POGO_IMAGE_MAX_SIDE ||
        width * height > MAX_IMAGE_FILE_PIXELS) {
        pogo_error_set(error, POGO_ERROR_LIMIT,
                       "%s: %u by %u pixels is past the limit of %d a side and %d in all", name,
                       width, height, POGO_IMAGE_MAX_SIDE, MAX_IMAGE_FILE_PIXELS);
        return NULL;
    }
    return pogo_image_create((int32_t)width, (int32_t)height, error);
}

static bool refuse(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    for (size_t i = 0; i < COUNT_OF(other_formats); i++) {
        if (pogo__bytes_have(bytes, other_formats[i].offset, other_formats[i].signature)) {
            return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                                  "%s: %s images are not supported; save it as a PNG", name,
                                  other_formats[i].name);
        }
    }
    return pogo_error_set(error, POGO_ERROR_FORMAT, "%s: is %snot a PNG or JPEG image", name,
                          bytes->size == 0 ? "empty, " : "");
}

pogo_image *pogo__image_decode(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    if (pogo__is_png(bytes)) {
        return pogo__png_decode(bytes, name, error);
    }
    if (pogo__is_jpeg(bytes)) {
        return pogo__jpeg_decode(bytes, name, error);
    }
    if (pogo_format_of(*bytes) == POGO_FORMAT_ASEPRITE) {
        return pogo__aseprite_decode(bytes, name, error);
    }
    refuse(bytes, name, error);
    return NULL;
}

static pogo_image *decode_and_free(pogo_bytes bytes, const char *name, pogo_error *error) {
    pogo_image *image = bytes.data ? pogo__image_decode(&bytes, name, error) : NULL;
    pogo_bytes_free(&bytes);
    return image;
}

pogo_image *pogo__image_load_reference(const pogo_files *files, pogo__reference reference,
                                       pogo_error *error) {
    pogo__path path;
    return decode_and_free(pogo__reference_load(files, reference, &path, error), path.text, error);
}

pogo_image *pogo_image_load(const pogo_files *files, const char *path, pogo_error *error) {
    return decode_and_free(pogo_bytes_load(files, path, error), path, error);
}
