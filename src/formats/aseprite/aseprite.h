// An Aseprite file as a plain image, which is how level editors use one for a tileset.
#ifndef POGO_FORMATS_ASEPRITE_ASEPRITE_H
#define POGO_FORMATS_ASEPRITE_ASEPRITE_H

#include <pogo/files.h>
#include <pogo/image.h>

// The first frame, at the size of the canvas. `name` is the file's, for messages.
pogo_image *pogo__aseprite_decode(const pogo_bytes *bytes, const char *name, pogo_error *error);

#endif
