// The names, ranges and defaults of a tone's numbers, for both the struct and the text format.
#ifndef POGO_AUDIO_TONE_H
#define POGO_AUDIO_TONE_H

#include <pogo/synth.h>

#define SHORTEST_SONG 0.01

// A float in some struct. A list of them ends with one that has no name.
typedef struct pogo__field {
    const char *name;
    size_t offset;
    float low;
    float high;
    float otherwise; // what a tone's zero stands for
} pogo__field;

extern const pogo__field pogo__tone_fields[];

// Fails, naming the field and its range, if `value` is outside that.
bool pogo__field_check(const pogo__field *field, float value, pogo_error *error);

float *pogo__field_in(const pogo__field *field, void *owner);

pogo_tone pogo__tone_with_defaults(pogo_tone tone);

#endif
