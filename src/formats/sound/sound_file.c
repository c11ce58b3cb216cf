// What the readers of recordings share.
#include "formats/sound/sound_file.h"

#include <inttypes.h>

void pogo__sound_file_set_loop(const pogo__sound_file *file, pogo_sound *sound, uint64_t start,
                               uint64_t end) {
    const size_t kept_end = end < sound->frames ? (size_t)end : sound->frames;
    if (start < kept_end) {
        sound->loop = (pogo__loop){(size_t)start, kept_end};
    } else {
        pogo__files_warn(file->files,
                         "%s: the loop starts at frame %" PRIu64 ", but it or the sound ends at "
                         "%zu; the whole sound will loop",
                         file->name, start, kept_end);
    }
}
