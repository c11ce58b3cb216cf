// Memory for an image's pixels.
#ifndef POGO_GFX_PIXEL_MEMORY_H
#define POGO_GFX_PIXEL_MEMORY_H

#include <pogo/color.h>

// `count` clear pixels that start on a cache line, or NULL. `block` gets what must be freed.
pogo_color *pogo__pixels_allocate(size_t count, void **block, pogo_error *error);

#endif
