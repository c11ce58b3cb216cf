// Decoding sound files. `name` is the file's, for messages.
#ifndef POGO_FORMATS_SOUND_SOUND_FILE_H
#define POGO_FORMATS_SOUND_SOUND_FILE_H

#include "audio/sound.h"
#include "formats/files.h"

// Decodes any of the three formats, or says what else the content is.
pogo_sound *pogo__sound_decode(const pogo_bytes *bytes, const char *name, pogo_error *error);

pogo_sound *pogo__wav_decode(const pogo_bytes *bytes, const char *name, pogo_error *error);
pogo_sound *pogo__vorbis_decode(const pogo_bytes *bytes, const char *name, pogo_error *error);
pogo_sound *pogo__synth_decode(const pogo_bytes *bytes, const char *name, pogo_error *error);

#endif
