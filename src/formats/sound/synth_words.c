// Splits synthesiser text into words, and reads the small ones: numbers, settings and notes.
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/encoding.h"
#include "formats/sound/synth_reader.h"

enum {
    A4_SEMITONE = 4 * SEMITONES + 9,
    A4_FREQUENCY = 440,
};

static const char *const keywords[] = {"song", "instrument", "tone", "pattern", "track"};

static bool is_blank(char letter) {
    return (unsigned char)letter <= ' ';
}

// A '#' inside a word is a sharp, so only one that starts a word starts a comment.
static pogo__span take_from_line(pogo__span *line) {
    size_t start = 0;
    while (start < line->length && is_blank(line->start[start])) {
        start++;
    }
    size_t end = start;
    while (end < line->length && !is_blank(line->start[end]) && line->start[start] != '#') {
        end++;
    }
    const pogo__span word = {line->start + start, end - start};
    *line = (pogo__span){line->start + end, line->length - end};
    return word;
}

pogo__span pogo__synth_take(pogo__synth_reader *reader) {
    const pogo__span taken = reader->word;
    reader->taken = taken;
    reader->line = taken.length > 0 ? reader->word_line : reader->line;
    reader->word = take_from_line(&reader->rest_of_line);
    pogo__span line;
    while (reader->word.length == 0 && pogo__span_next_line(&reader->rest, &line)) {
        reader->word_line++;
        reader->rest_of_line = line;
        reader->word = take_from_line(&reader->rest_of_line);
    }
    return taken;
}

bool pogo__synth_next(pogo__synth_reader *reader, pogo__span *word) {
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (pogo__span_matches(reader->word, keywords[i])) {
            return false;
        }
    }
    *word = pogo__synth_take(reader);
    return word->length > 0;
}

bool pogo__synth_fail(const pogo__synth_reader *reader, const char *format, ...) {
    char cause[POGO_ERROR_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    pogo_error_set(reader->error, POGO_ERROR_FORMAT, "%s:%zu: %s", reader->path, reader->line,
                   cause);
    return pogo__explain_text(reader->taken, reader->error);
}

const pogo__synth_name *pogo__synth_find(const pogo__synth_reader *reader, pogo__span name) {
    const pogo__synth_name *names = reader->names.items;
    for (size_t i = 0; i < reader->names.count; i++) {
        if (names[i].name.length == name.length &&
            memcmp(names[i].name.start, name.start, name.length) == 0) {
            return &names[i];
        }
    }
    return NULL;
}

bool pogo__synth_number(const pogo__synth_reader *reader, const pogo__field *field, pogo__span text,
                        float *value) {
    double number = 0;
    if (!pogo__parse_number(text, &number)) {
        return pogo__synth_fail(reader, "%s needs a number such as 0.5, not \"%.*s\"", field->name,
                                SPAN_FORMAT(text));
    }
    *value = (float)number;
    pogo_error cause;
    return pogo__field_check(field, *value, &cause) ||
           pogo__synth_fail(reader, "%s", cause.message);
}

bool pogo__synth_set(const pogo__synth_reader *reader, const pogo__field *fields, pogo__span word,
                     void *owner) {
    pogo__span name;
    pogo__span value;
    if (!pogo__span_split(word, '=', &name, &value)) {
        return pogo__synth_fail(reader,
                                "expected a setting, name=value with no spaces, not \"%.*s\"",
                                SPAN_FORMAT(word));
    }
    for (const pogo__field *field = fields; field->name; field++) {
        if (pogo__span_matches(name, field->name)) {
            return pogo__synth_number(reader, field, value, pogo__field_in(field, owner));
        }
    }
    return pogo__synth_fail(reader, "there is no setting \"%.*s\" here", SPAN_FORMAT(name));
}

bool pogo__note_frequency(pogo__span name, float *frequency) {
    static const char scale[SEMITONES + 1] = "c d ef g a b";
    if (name.length < 2 || name.length > 3) {
        return false;
    }
    const char *letter = memchr(scale, pogo__lower_case(name.start[0]), SEMITONES);
    const int shift = name.length == 3 ? (name.start[1] == '#') - (name.start[1] == 'b') : 0;
    const char octave = name.start[name.length - 1];
    if (!letter || (name.length == 3 && shift == 0) || octave < '0' || octave > '9') {
        return false;
    }
    const int semitone = (octave - '0') * SEMITONES + (int)(letter - scale) + shift;
    *frequency = A4_FREQUENCY * exp2f((float)(semitone - A4_SEMITONE) / SEMITONES);
    return true;
}

bool pogo__synth_count_notes(pogo__synth_reader *reader, size_t count) {
    reader->note_count += count;
    return reader->note_count <= MAX_NOTES ||
           pogo_error_set(reader->error, POGO_ERROR_LIMIT, "%s:%zu: is past the limit of %d notes",
                          reader->path, reader->line, MAX_NOTES);
}
