// Reads the statements of synthesiser text into a song.
#include <math.h>
#include <string.h>

#include "core/encoding.h"
#include "formats/sound/sound_file.h"
#include "formats/sound/synth_reader.h"

#define FIELD(name) #name, offsetof(pogo__synth_reader, name)

enum {
    VERSION = 1,
    SECONDS_A_MINUTE = 60,
    LONGEST_SONG = 3600, // seconds
};

static const pogo__field song_fields[] = {
    {FIELD(tempo), 10, 1000, 0},
    {FIELD(beat), 1, 64, 0},
    {FIELD(bar), 1, 1024, 0},
    {FIELD(volume), 0, 4, 0},
    {0},
};

// Where a `tone` statement sounds.
typedef struct placing {
    float at;
    float pan;
} placing;

static const pogo__field placing_fields[] = {
    {"at", offsetof(placing, at), 0, 600, 0},
    {"pan", offsetof(placing, pan), -1, 1, 0},
    {0},
};

static bool read_wave(const pogo__synth_reader *reader, pogo__span name, pogo_tone *tone) {
    static const char *const waves[] = {"square", "triangle", "saw", "sine", "noise"};
    for (size_t i = 0; i < COUNT_OF(waves); i++) {
        if (pogo__span_matches(name, waves[i])) {
            tone->wave = (pogo_wave)i;
            return true;
        }
    }
    return pogo__synth_fail(reader, "a wave is square, triangle, saw, sine or noise, not \"%.*s\"",
                            SPAN_FORMAT(name));
}

static bool read_arpeggio(const pogo__synth_reader *reader, pogo__span list, pogo_tone *tone) {
    tone->arpeggio_count = 0;
    for (bool has_more = true; has_more;) {
        pogo__span item;
        int64_t semitones = 0;
        has_more = pogo__span_split(list, ',', &item, &list);
        if (tone->arpeggio_count == POGO_TONE_MAX_ARPEGGIO ||
            !pogo__parse_integer(item, &semitones) || semitones < INT8_MIN ||
            semitones > INT8_MAX) {
            return pogo__synth_fail(reader, "an arpeggio is up to %d whole semitones, as in 0,4,7",
                                    POGO_TONE_MAX_ARPEGGIO);
        }
        tone->arpeggio[tone->arpeggio_count++] = (int8_t)semitones;
    }
    return true;
}

// `place` is NULL for an instrument.
static bool read_tone_setting(const pogo__synth_reader *reader, pogo__span word, pogo_tone *tone,
                              placing *place) {
    pogo__span name;
    pogo__span value;
    pogo__span_split(word, '=', &name, &value);
    if (pogo__span_matches(name, "wave") && value.length > 0) {
        return read_wave(reader, value, tone);
    }
    if (pogo__span_matches(name, "arpeggio")) {
        return read_arpeggio(reader, value, tone);
    }
    if (pogo__span_matches(name, "frequency") && pogo__note_frequency(value, &tone->frequency)) {
        return true;
    }
    if (place && (pogo__span_matches(name, "at") || pogo__span_matches(name, "pan"))) {
        return pogo__synth_set(reader, placing_fields, word, place);
    }
    return pogo__synth_set(reader, pogo__tone_fields, word, tone);
}

// Adds a tone to the song, and reads its settings.
static const pogo_tone *read_tone(pogo__synth_reader *reader, placing *place) {
    pogo_tone *tone = pogo__array_add(&reader->song.tones, 1, sizeof *tone, reader->error);
    if (!tone) {
        return NULL;
    }
    *tone = pogo__tone_with_defaults(*tone);
    for (pogo__span word; pogo__synth_next(reader, &word);) {
        if (!read_tone_setting(reader, word, tone, place)) {
            return NULL;
        }
    }
    return tone;
}

static bool add_note(pogo__synth_reader *reader, pogo__note note) {
    pogo__note *added = pogo__array_add(&reader->song.notes, 1, sizeof note, reader->error);
    if (added) {
        *added = note;
        added->volume *= reader->volume;
    }
    return added != NULL;
}

static bool read_lone_tone(pogo__synth_reader *reader) {
    placing place = {0};
    const pogo_tone *tone = pogo__synth_count_notes(reader, 1) ? read_tone(reader, &place) : NULL;
    if (!tone) {
        return false;
    }
    reader->song.length = fmax(reader->song.length, place.at + tone->length);
    return add_note(reader, (pogo__note){place.at, tone->length, tone->frequency, 1, place.pan,
                                         reader->song.tones.count - 1, 0});
}

static bool read_new_name(pogo__synth_reader *reader, pogo__span *name) {
    if (!pogo__synth_next(reader, name)) {
        return pogo__synth_fail(reader, "a name is missing");
    }
    float frequency = 0;
    bool is_usable = !pogo__note_frequency(*name, &frequency);
    for (size_t i = 0; i < name->length; i++) {
        is_usable = is_usable && !strchr("=:*+|.", name->start[i]);
    }
    if (!is_usable) {
        return pogo__synth_fail(
            reader, "\"%.*s\" cannot be a name: it is a note, or has one of = : * + | .",
            SPAN_FORMAT(*name));
    }
    if (pogo__synth_find(reader, *name)) {
        return pogo__synth_fail(reader, "\"%.*s\" is defined twice", SPAN_FORMAT(*name));
    }
    return reader->names.count < MAX_NAMES ||
           pogo__synth_fail(reader, "is past the limit of %d instruments and patterns", MAX_NAMES);
}

// The name is known only once its definition has ended, so no pattern can play itself.
static bool read_definition(pogo__synth_reader *reader, bool is_pattern) {
    pogo__synth_name entry = {.tone =
                                  is_pattern ? NO_INSTRUMENT : (int32_t)reader->song.tones.count};
    const bool is_read = read_new_name(reader, &entry.name) &&
                         (is_pattern ? pogo__phrase_read(reader, false, &entry.pattern)
                                     : read_tone(reader, NULL) != NULL);
    pogo__synth_name *added =
        is_read ? pogo__array_add(&reader->names, 1, sizeof entry, reader->error) : NULL;
    if (!added) {
        pogo__array_free(&entry.pattern.notes);
        return false;
    }
    *added = entry;
    return true;
}

static bool add_track(pogo__synth_reader *reader, const pogo__phrase *track) {
    const double step = SECONDS_A_MINUTE / ((double)reader->tempo * reader->beat);
    if (track->steps * step > LONGEST_SONG) {
        return pogo__synth_fail(reader, "the track is past the limit of %d seconds", LONGEST_SONG);
    }
    reader->song.length = fmax(reader->song.length, track->steps * step);
    const pogo__step_note *notes = track->notes.items;
    for (size_t i = 0; i < track->notes.count; i++) {
        const pogo__step_note note = notes[i];
        if (note.start >= 2 * track->steps) {
            return pogo__synth_fail(reader, "the track's delay is longer than the track");
        }
        const float length = (float)fmin(note.length * step, LONGEST_SONG);
        if (!add_note(reader, (pogo__note){note.start * step, length, note.frequency, note.volume,
                                           note.pan, (size_t)note.tone, note.delay * step})) {
            return false;
        }
    }
    return true;
}

static bool read_track(pogo__synth_reader *reader) {
    pogo__phrase track;
    const bool is_added = pogo__phrase_read(reader, true, &track) && add_track(reader, &track);
    pogo__array_free(&track.notes);
    return is_added;
}

static bool read_song_settings(pogo__synth_reader *reader) {
    if (reader->names.count > 0 || reader->song.notes.count > 0) {
        return pogo__synth_fail(reader, "\"song\" must be the first statement");
    }
    for (pogo__span word; pogo__synth_next(reader, &word);) {
        if (!pogo__synth_set(reader, song_fields, word, reader)) {
            return false;
        }
    }
    return true;
}

static bool read_statement(pogo__synth_reader *reader) {
    const pogo__span keyword = pogo__synth_take(reader);
    if (pogo__span_matches(keyword, "song")) {
        return read_song_settings(reader);
    }
    if (pogo__span_matches(keyword, "tone")) {
        return read_lone_tone(reader);
    }
    if (pogo__span_matches(keyword, "track")) {
        return read_track(reader);
    }
    const bool is_pattern = pogo__span_matches(keyword, "pattern");
    if (is_pattern || pogo__span_matches(keyword, "instrument")) {
        return read_definition(reader, is_pattern);
    }
    return pogo__synth_fail(reader,
                            "expected song, tone, instrument, pattern or track, not \"%.*s\"",
                            SPAN_FORMAT(keyword));
}

static bool read_heading(pogo__synth_reader *reader) {
    if (!pogo__check_not_utf16(reader->rest, reader->path, reader->error)) {
        return false;
    }
    pogo__synth_take(reader); // looks ahead to the first word
    if (!pogo__span_matches(pogo__synth_take(reader), "pogo-synth")) {
        pogo_error_set(reader->error, POGO_ERROR_FORMAT,
                       "%s: is not WAV, Ogg Vorbis, or UTF-8 text that starts "
                       "\"pogo-synth %d\"",
                       reader->path, VERSION);
        // Most such files are not text at all, and saving them as UTF-8 would not help.
        const bool is_text = pogo__check_utf8(reader->taken, reader->path, NULL);
        return is_text && pogo__explain_text(reader->taken, reader->error);
    }
    uint64_t version = 0;
    if (!pogo__parse_unsigned(pogo__synth_take(reader), &version) || version == 0) {
        return pogo__synth_fail(reader, "expected a version, as in \"pogo-synth %d\"", VERSION);
    }
    return version <= VERSION ||
           pogo_error_set(reader->error, POGO_ERROR_UNSUPPORTED,
                          "%s:%zu: is for a newer Pogo; this one reads pogo-synth %d", reader->path,
                          reader->line, VERSION);
}

// Ties are broken, so that every C library gives one order, and so the same noise.
static int compare_notes(const void *first, const void *second) {
    const pogo__note *a = first;
    const pogo__note *b = second;
    if (a->start != b->start) {
        return a->start < b->start ? -1 : 1;
    }
    if (a->tone != b->tone) {
        return a->tone < b->tone ? -1 : 1;
    }
    return (a->frequency > b->frequency) - (a->frequency < b->frequency);
}

static bool read_song(pogo__synth_reader *reader) {
    while (reader->word.length > 0) {
        if (!read_statement(reader)) {
            return false;
        }
    }
    pogo__song *song = &reader->song;
    if (song->notes.count == 0) {
        return pogo__synth_fail(reader,
                                "nothing sounds: there is no tone, and no track with notes");
    }
    qsort(song->notes.items, song->notes.count, sizeof(pogo__note), compare_notes);
    song->length = fmax(song->length, SHORTEST_SONG);
    return true;
}

pogo_sound *pogo__synth_decode(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    pogo__synth_reader reader = {
        .path = name,
        .error = error,
        .rest = pogo__span_skip_bom((pogo__span){(const char *)bytes->data, bytes->size}),
        .rest_of_line = pogo__span_of(""),
        .tempo = 120,
        .beat = 4,
        .bar = 16,
        .volume = 1,
    };
    const bool is_read = read_heading(&reader) && read_song(&reader);
    pogo__synth_name *names = reader.names.items;
    for (size_t i = 0; i < reader.names.count; i++) {
        pogo__array_free(&names[i].pattern.notes);
    }
    pogo__array_free(&reader.names);
    if (!is_read) {
        pogo__song_free(&reader.song);
        return NULL;
    }
    return pogo__sound_from_song(&reader.song, error);
}
