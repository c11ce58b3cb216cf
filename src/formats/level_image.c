// Loads the images that a level names.
#include "formats/level_image.h"

#include <pogo/load.h>

#include "formats/image_file.h"
#include "gfx/image.h"

static void clear_color(pogo_image *image, pogo_color key) {
    const size_t count = (size_t)image->width * (size_t)image->height;
    for (pogo_color *pixel = image->pixels; pixel < image->pixels + count; pixel++) {
        if (pixel->r == key.r && pixel->g == key.g && pixel->b == key.b && pixel->a == UINT8_MAX) {
            *pixel = (pogo_color){0};
        }
    }
}

pogo_image *pogo__level_image_load(const pogo_files *files, const pogo_level_image *image,
                                   pogo_error *error) {
    const pogo_bytes embedded = {(uint8_t *)image->data, image->size};
    pogo_image *loaded = image->data ? pogo__image_decode(&embedded, "the embedded image", error)
                                     : pogo_image_load(files, image->path, error);
    if (loaded && image->color_key.a != 0) {
        clear_color(loaded, image->color_key);
    }
    if (!loaded && error && error->code != POGO_ERROR_MEMORY) {
        pogo_error_set(error, error->code, "%s: cannot load an image: %s%s", image->named_by,
                       error->code == POGO_ERROR_NOT_FOUND ? "sought at " : "", error->message);
    }
    return loaded;
}
