// The inside of an image, for the code that reads and writes pixels in bulk.
#ifndef POGO_GFX_IMAGE_H
#define POGO_GFX_IMAGE_H

#include <pogo/image.h>

struct pogo_image {
    int32_t width;
    int32_t height;
    pogo_color *pixels; // premultiplied, row by row
    uint64_t revision;  // raised by every change, so that whatever is derived from it can tell
};

#endif
