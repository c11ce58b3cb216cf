// Decoding sound files.
#ifndef POGO_FORMATS_SOUND_SOUND_FILE_H
#define POGO_FORMATS_SOUND_SOUND_FILE_H

#include "audio/sound.h"
#include "formats/files.h"

typedef struct pogo__sound_file {
    pogo_bytes bytes;
    const char *name;        // for messages
    const pogo_files *files; // for warnings
    pogo_error *error;
} pogo__sound_file;

pogo_sound *pogo__wav_decode(const pogo__sound_file *file);
pogo_sound *pogo__vorbis_decode(const pogo__sound_file *file);
pogo_sound *pogo__synth_decode(const pogo_bytes *bytes, const char *name, pogo_error *error);

// Gives a recording the loop that its file declares, in frames, or warns that it cannot be. `end`
// is the first frame after the loop, and may be past the last.
void pogo__sound_file_set_loop(const pogo__sound_file *file, pogo_sound *sound, uint64_t start,
                               uint64_t end);

#endif
