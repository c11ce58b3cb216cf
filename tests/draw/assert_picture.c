// Kept apart from the scenes, which are also built for a browser, with no cmocka.
#include "scenes.h"

#include "support/test.h"

enum {
    MAX_PICTURE_TEXT = 1024,
};

void assert_picture(const pogo_image *image, const char *rows) {
    char found[MAX_PICTURE_TEXT] = "";
    assert_true((pogo_image_width(image) + 1) * pogo_image_height(image) < MAX_PICTURE_TEXT);
    char *next = found;
    for (int32_t y = 0; y < pogo_image_height(image); y++) {
        for (int32_t x = 0; x < pogo_image_width(image); x++) {
            *next++ = letter_of(pogo_image_pixel(image, x, y));
        }
        *next++ = '/';
    }
    assert_string_equal(found, rows);
}
