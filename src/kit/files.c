// The kit's built-in pictures and sounds: the folder `assets`, which the build embeds.
#include <pogo/kit.h>

extern const pogo_files pogo__kit_files;

const pogo_files *pogo_kit_files(void) {
    return &pogo__kit_files;
}
