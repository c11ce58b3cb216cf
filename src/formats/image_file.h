// Decoding image files. `name` is the file's, for messages.
#ifndef POGO_FORMATS_IMAGE_FILE_H
#define POGO_FORMATS_IMAGE_FILE_H

#include <pogo/image.h>

#include "formats/files.h"

enum {
    MAX_IMAGE_FILE_PIXELS = 1 << 26,
};

// Whether the content starts as a PNG or a JPEG does.
bool pogo__is_image(const pogo_bytes *bytes);
bool pogo__is_png(const pogo_bytes *bytes);
bool pogo__is_jpeg(const pogo_bytes *bytes);

// Decodes a PNG, a JPEG or an Aseprite file, or says what else the content is.
pogo_image *pogo__image_decode(const pogo_bytes *bytes, const char *name, pogo_error *error);
pogo_image *pogo__png_decode(const pogo_bytes *bytes, const char *name, pogo_error *error);
pogo_image *pogo__jpeg_decode(const pogo_bytes *bytes, const char *name, pogo_error *error);

// A PNG file of `height` rows of pixels. On failure `data` is NULL.
pogo_bytes pogo__png_encode(const pogo_color *pixels, int32_t width, int32_t height,
                            pogo_error *error);

// Loads an image that another file names; see pogo__reference_load.
pogo_image *pogo__image_load_reference(const pogo_files *files, pogo__reference reference,
                                       pogo_error *error);

// An image of the size that a file claims, if that is within the limits.
pogo_image *pogo__image_for_file(uint32_t width, uint32_t height, const char *name,
                                 pogo_error *error);

#endif
