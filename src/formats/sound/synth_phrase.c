// Reads the notes of a pattern or a track.
#include <pogo/math.h>

#include <math.h>

#include "formats/sound/synth_reader.h"

#define FIELD(name) #name, offsetof(pogo__phrase, name)

enum {
    MAX_STEPS = 1 << 20,
    MAX_REPEATS = 1024,
    // Settings multiply as patterns nest, so their products are bounded too.
    MAX_FREQUENCY = 100000,
    MAX_VOLUME = 4,
};

// Enough for triplets written as 1.333.
static const double BAR_TOLERANCE = 0.02;

static const pogo__field phrase_fields[] = {
    {FIELD(volume), 0, MAX_VOLUME, 0}, {FIELD(pan), -1, 1, 0},    {FIELD(transpose), -96, 96, 0},
    {FIELD(gate), 0.01F, 4, 0},        {FIELD(delay), 0, 256, 0}, {0},
};

typedef struct phrase_reader {
    pogo__synth_reader *text;
    pogo__phrase *phrase;
    bool is_track;
} phrase_reader;

// Adds a note, whose start is counted from the phrase's end, under the phrase's settings.
static bool add_note(const phrase_reader *reader, pogo__step_note note) {
    pogo__phrase *phrase = reader->phrase;
    note.start += phrase->steps + phrase->delay;
    note.delay += phrase->delay;
    note.length *= phrase->gate;
    note.frequency = fminf(note.frequency * exp2f(phrase->transpose / SEMITONES), MAX_FREQUENCY);
    note.volume = fminf(note.volume * phrase->volume, MAX_VOLUME);
    note.pan = pogo_clamp(note.pan + phrase->pan, -1, 1);
    note.tone = note.tone == NO_INSTRUMENT ? phrase->tone : note.tone;
    if (reader->is_track && note.tone == NO_INSTRUMENT) {
        return pogo__synth_fail(reader->text, "a track needs instrument=NAME before its notes");
    }
    pogo__step_note *added =
        pogo__synth_count_notes(reader->text, 1)
            ? pogo__array_add(&phrase->notes, 1, sizeof note, reader->text->error)
            : NULL;
    if (added) {
        *added = note;
    }
    return added != NULL;
}

static bool add_pattern(const phrase_reader *reader, const pogo__phrase *pattern) {
    const pogo__step_note *notes = pattern->notes.items;
    for (size_t i = 0; i < pattern->notes.count; i++) {
        if (!add_note(reader, notes[i])) {
            return false;
        }
    }
    reader->phrase->steps += pattern->steps;
    return true;
}

// A note's name, or an instrument's, which plays at its own frequency as a drum does.
static bool add_named_note(const phrase_reader *reader, pogo__span name, float steps) {
    pogo__step_note note = {.length = steps, .volume = 1, .tone = NO_INSTRUMENT};
    if (pogo__note_frequency(name, &note.frequency)) {
        return add_note(reader, note);
    }
    const pogo__synth_name *known = pogo__synth_find(reader->text, name);
    if (!known || known->tone == NO_INSTRUMENT) {
        return pogo__synth_fail(reader->text,
                                known ? "the pattern \"%.*s\" cannot have a length or be in a chord"
                                      : "\"%.*s\" is not a note, nor an instrument or pattern "
                                        "defined above",
                                SPAN_FORMAT(name));
    }
    const pogo_tone *tones = reader->text->song.tones.items;
    note.tone = known->tone;
    note.frequency = tones[known->tone].frequency;
    return add_note(reader, note);
}

// A rest, a note or a chord, with or without a length.
static bool add_chord(const phrase_reader *reader, pogo__span word) {
    static const pogo__field length = {.name = "a length", .low = 0.01F, .high = 4096};
    pogo__span names;
    pogo__span number;
    float steps = 1;
    if (pogo__span_split(word, ':', &names, &number) &&
        !pogo__synth_number(reader->text, &length, number, &steps)) {
        return false;
    }
    for (bool has_more = !pogo__span_equals(names, "."); has_more;) {
        pogo__span name;
        has_more = pogo__span_split(names, '+', &name, &names);
        if (!add_named_note(reader, name, steps)) {
            return false;
        }
    }
    reader->phrase->steps += steps;
    return true;
}

static bool add_repeated(const phrase_reader *reader, pogo__span word) {
    pogo__span item;
    pogo__span number;
    uint64_t count = 1;
    if (pogo__span_split(word, '*', &item, &number) &&
        !(pogo__parse_unsigned(number, &count) && count >= 1 && count <= MAX_REPEATS)) {
        return pogo__synth_fail(reader->text, "a repeat is from 1 to %d, not \"%.*s\"", MAX_REPEATS,
                                SPAN_FORMAT(number));
    }
    const pogo__synth_name *known = pogo__synth_find(reader->text, item);
    const bool is_pattern = known && known->tone == NO_INSTRUMENT;
    // Rests count toward the limit too, which bounds the time that a file can take.
    if (count > 1 && !pogo__synth_count_notes(reader->text, (size_t)count)) {
        return false;
    }
    for (uint64_t i = 0; i < count; i++) {
        if (!(is_pattern ? add_pattern(reader, &known->pattern) : add_chord(reader, item))) {
            return false;
        }
    }
    return reader->phrase->steps <= MAX_STEPS ||
           pogo__synth_fail(reader->text, "is past the limit of %d steps", MAX_STEPS);
}

static bool check_bar_line(const phrase_reader *reader) {
    const double bar = reader->text->bar;
    const double excess = remainder(reader->phrase->steps, bar);
    if (fabs(excess) > BAR_TOLERANCE) {
        return pogo__synth_fail(reader->text, "this bar is %s steps too %s for a bar of %s",
                                pogo__format_float((float)fabs(excess)).text,
                                excess > 0 ? "long" : "short", pogo__format_float((float)bar).text);
    }
    reader->phrase->steps -= excess;
    return true;
}

static bool choose_instrument(const phrase_reader *reader, pogo__span name) {
    const pogo__synth_name *known = pogo__synth_find(reader->text, name);
    reader->phrase->tone = known ? known->tone : NO_INSTRUMENT;
    return reader->phrase->tone != NO_INSTRUMENT ||
           pogo__synth_fail(reader->text, "no instrument \"%.*s\" is defined above",
                            SPAN_FORMAT(name));
}

static bool read_word(const phrase_reader *reader, pogo__span word) {
    pogo__span name;
    pogo__span value;
    if (!pogo__span_split(word, '=', &name, &value)) {
        return pogo__span_equals(word, "|") ? check_bar_line(reader) : add_repeated(reader, word);
    }
    return pogo__span_matches(name, "instrument")
               ? choose_instrument(reader, value)
               : pogo__synth_set(reader->text, phrase_fields, word, reader->phrase);
}

bool pogo__phrase_read(pogo__synth_reader *reader, bool is_track, pogo__phrase *phrase) {
    *phrase = (pogo__phrase){.tone = NO_INSTRUMENT, .volume = 1, .gate = 1};
    const phrase_reader notes = {reader, phrase, is_track};
    for (pogo__span word; pogo__synth_next(reader, &word);) {
        if (!read_word(&notes, word)) {
            return false;
        }
    }
    return true;
}
