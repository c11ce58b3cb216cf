// Tells a sound file's format by its content, and passes it to the decoder.
#include <pogo/load.h>

#include "formats/sound/sound_file.h"

enum {
    ID3_HEADER = 10, // and a footer of the same size, if its flag is set
    ID3_FLAGS_AT = 5,
    ID3_HAS_FOOTER = 0x10,
    ID3_SIZE_AT = 6,
    ID3_SIZE_BITS = 7, // in each byte
};

// What people are likely to offer in place of a WAV.
static const struct {
    const char *signature;
    size_t offset;
    const char *name;
} other_formats[] = {
    {"ID3", 0, "MP3"},
    {"\xff\xfb", 0, "MP3"},
    {"\xff\xfa", 0, "MP3"},
    {"\xff\xf3", 0, "MP3"},
    {"\xff\xe3", 0, "MP3"},
    {"\xff\xf1", 0, "AAC"},
    {"\xff\xf9", 0, "AAC"},
    {"fLaC", 0, "FLAC"},
    {"\177FLAC", 28, "Ogg FLAC"},
    {"OpusHead", 28, "Opus"},
    {"Speex   ", 28, "Speex"},
    {"AIFF", 8, "AIFF"},
    {"AIFC", 8, "AIFF"},
    {"caff", 0, "CAF"},
    {".snd", 0, "AU"},
    {"ftyp", 4, "MP4"},
    {"\x1a\x45\xdf\xa3", 0, "WebM"},
    {"\x30\x26\xb2\x75", 0, "WMA"},
    {"RIFX", 0, "big-endian WAV (RIFX)"},
    {"RF64", 0, "RF64"},
    {"riff", 0, "Wave64"},
    {"MThd", 0, "MIDI"},
    {"Extended Module", 0, "XM tracker"},
    {"IMPM", 0, "IT tracker"},
};

// Taggers put an ID3 tag before any kind of sound.
static pogo_bytes skip_id3_tag(pogo_bytes bytes) {
    if (bytes.size < ID3_HEADER || !pogo__bytes_have(&bytes, 0, "ID3")) {
        return bytes;
    }
    size_t size = 0;
    for (size_t i = ID3_SIZE_AT; i < ID3_HEADER; i++) {
        size = size << ID3_SIZE_BITS | bytes.data[i];
    }
    size += bytes.data[ID3_FLAGS_AT] & ID3_HAS_FOOTER ? 2 * ID3_HEADER : ID3_HEADER;
    return size < bytes.size ? (pogo_bytes){bytes.data + size, bytes.size - size} : bytes;
}

// NULL if it is none of them.
static const char *name_other_format(const pogo_bytes *bytes) {
    for (size_t i = 0; i < COUNT_OF(other_formats); i++) {
        if (pogo__bytes_have(bytes, other_formats[i].offset, other_formats[i].signature)) {
            return other_formats[i].name;
        }
    }
    return NULL;
}

static pogo_sound *decode(const pogo_files *files, pogo_bytes bytes, const char *name,
                          pogo_error *error) {
    const pogo__sound_file file = {skip_id3_tag(bytes), name, files, error};
    if (pogo__bytes_have(&file.bytes, 0, "RIFF") && pogo__bytes_have(&file.bytes, 8, "WAVE")) {
        return pogo__wav_decode(&file);
    }
    const char *other = name_other_format(&file.bytes);
    if (!other && pogo__bytes_have(&file.bytes, 0, "OggS")) {
        return pogo__vorbis_decode(&file);
    }
    // An MP3 may have padding between its tag and its first frame.
    other = other ? other : name_other_format(&bytes);
    if (!other) {
        return pogo__synth_decode(&bytes, name, error);
    }
    pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                   "%s: %s sound is not supported; save it as WAV or Ogg Vorbis", name, other);
    return NULL;
}

pogo_sound *pogo_sound_load(const pogo_files *files, const char *path, pogo_error *error) {
    pogo_bytes bytes = pogo_bytes_load(files, path, error);
    pogo_sound *sound = bytes.data ? decode(files, bytes, path, error) : NULL;
    pogo_bytes_free(&bytes);
    return sound;
}
