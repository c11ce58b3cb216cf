// Tells a sound file's format by its content, and passes it to the decoder.
#include "formats/sound/sound_file.h"

#include <pogo/load.h>

// What people are likely to offer in place of a WAV.
static const struct {
    const char *signature;
    size_t offset;
    const char *name;
} other_formats[] = {
    {"ID3", 0, "MP3"},   {"\xff\xfb", 0, "MP3"}, {"fLaC", 0, "FLAC"}, {"OpusHead", 28, "Opus"},
    {"AIFF", 8, "AIFF"}, {"ftyp", 4, "MP4"},     {"MThd", 0, "MIDI"},
};

pogo_sound *pogo__sound_decode(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    for (size_t i = 0; i < COUNT_OF(other_formats); i++) {
        if (pogo__bytes_have(bytes, other_formats[i].offset, other_formats[i].signature)) {
            pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                           "%s: %s sound is not supported; save it as WAV or Ogg Vorbis", name,
                           other_formats[i].name);
            return NULL;
        }
    }
    if (pogo__bytes_have(bytes, 0, "RIFF") && pogo__bytes_have(bytes, 8, "WAVE")) {
        return pogo__wav_decode(bytes, name, error);
    }
    return pogo__bytes_have(bytes, 0, "OggS") ? pogo__vorbis_decode(bytes, name, error)
                                              : pogo__synth_decode(bytes, name, error);
}

pogo_sound *pogo_sound_load(const pogo_files *files, const char *path, pogo_error *error) {
    pogo_bytes bytes = pogo_bytes_load(files, path, error);
    pogo_sound *sound = bytes.data ? pogo__sound_decode(&bytes, path, error) : NULL;
    pogo_bytes_free(&bytes);
    return sound;
}
