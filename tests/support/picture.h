// Compares pictures with each other, and with golden PNGs.
#ifndef TESTS_SUPPORT_PICTURE_H
#define TESTS_SUPPORT_PICTURE_H

#include <pogo/image.h>

// How many pixels differ by more than `tolerance` in some premultiplied channel; all of them if the
// sizes differ.
int32_t pixels_differing(const pogo_image *a, const pogo_image *b, int tolerance);

// Saves a picture in the build folder's tests/scratch as failed-NAME, and prints where.
void keep_failed_picture(const pogo_image *image, const char *name);

// Fails, and keeps the picture, unless it is exactly the PNG at `path` from the project's root, as
// in "tests/draw/golden/shapes.png". With POGO_UPDATE_GOLDEN=1 set it writes that file instead:
// look at it before committing.
void assert_golden(const pogo_image *image, const char *path);

#endif
