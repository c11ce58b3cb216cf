// Loading the images that levels name.
#ifndef POGO_FORMATS_LEVEL_IMAGE_H
#define POGO_FORMATS_LEVEL_IMAGE_H

#include <pogo/files.h>
#include <pogo/image.h>
#include <pogo/level.h>

// The image, with its colour key applied. An error says who named it and where it was sought.
pogo_image *pogo__level_image_load(const pogo_files *files, const pogo_level_image *image,
                                   pogo_error *error);

#endif
