// What the parts of the reader of synthesiser text share. docs/audio.md has the format.
#ifndef POGO_FORMATS_SOUND_SYNTH_READER_H
#define POGO_FORMATS_SOUND_SYNTH_READER_H

#include "audio/sound.h"
#include "audio/tone.h"
#include "core/text.h"

enum {
    MAX_NAMES = 256,
    MAX_NOTES = 1 << 17,
    NO_INSTRUMENT = -1,
};

// A note whose times are in steps.
typedef struct pogo__step_note {
    double start;
    float length;
    float frequency;
    float volume;
    float pan;
    int32_t tone; // or NO_INSTRUMENT, which leaves it to whoever plays the pattern
    double delay; // the part of `start` that delay= added
} pogo__step_note;

// A pattern or a track.
typedef struct pogo__phrase {
    pogo__array notes; // of pogo__step_note
    double steps;
    // These apply to what is added from now on.
    int32_t tone;
    float volume;
    float pan;
    float transpose;
    float gate;
    float delay;
} pogo__phrase;

// An instrument or a pattern.
typedef struct pogo__synth_name {
    pogo__span name;
    int32_t tone; // NO_INSTRUMENT for a pattern
    pogo__phrase pattern;
} pogo__synth_name;

typedef struct pogo__synth_reader {
    const char *path;
    pogo_error *error;
    pogo__span rest;         // the lines not yet begun
    pogo__span rest_of_line; // after `word`
    pogo__span word;         // the next to be taken; empty at the end
    size_t word_line;
    pogo__span taken; // the word last taken
    size_t line;      // of that word

    float tempo;
    float beat; // steps to a beat
    float bar;  // steps to a bar
    float volume;
    pogo__array names; // of pogo__synth_name
    size_t note_count; // in patterns and tracks together
    pogo__song song;
} pogo__synth_reader;

// Takes the next word. Empty at the end.
pogo__span pogo__synth_take(pogo__synth_reader *reader);

// Takes the next word of this statement. False if another starts there, or at the end.
bool pogo__synth_next(pogo__synth_reader *reader, pogo__span *word);

// Sets an error at the word last taken, and returns false.
bool pogo__synth_fail(const pogo__synth_reader *reader, const char *format, ...) POGO_PRINTF(2, 3);

// NULL if nothing has that name.
const pogo__synth_name *pogo__synth_find(const pogo__synth_reader *reader, pogo__span name);

// Reads `text` as a number in the range of `field`.
bool pogo__synth_number(const pogo__synth_reader *reader, const pogo__field *field, pogo__span text,
                        float *value);

// Reads a word such as `pan=0.5` into the matching field of `owner`.
bool pogo__synth_set(const pogo__synth_reader *reader, const pogo__field *fields, pogo__span word,
                     void *owner);

// Reads a note's name, such as c4, f#3 or bb5.
bool pogo__note_frequency(pogo__span name, float *frequency);

// Counts `count` more notes against the limit.
bool pogo__synth_count_notes(pogo__synth_reader *reader, size_t count);

// Reads the rest of a pattern or track. The caller frees its notes, on failure too.
bool pogo__phrase_read(pogo__synth_reader *reader, bool is_track, pogo__phrase *phrase);

#endif
