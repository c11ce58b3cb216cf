// Checks a tone, and makes it a song of one note.
#include "audio/tone.h"

#include <math.h>

#include "audio/sound.h"
#include "core/text.h"

#define FIELD(name) #name, offsetof(pogo_tone, name)

const pogo__field pogo__tone_fields[] = {
    {FIELD(frequency), 1, 20000, 440},
    {FIELD(length), 0.001F, 600, 0.2F},
    {FIELD(volume), 0, 1, 0.5F},
    {FIELD(duty), 0.01F, 0.99F, 0.5F},
    {FIELD(attack), 0, 60, 0},
    {FIELD(decay), 0, 60, 0},
    {FIELD(sustain), 0, 1, 0},
    {FIELD(release), 0, 60, 0},
    {FIELD(slide), -120, 120, 0},
    {FIELD(slide_time), 0, 600, 0},
    {FIELD(vibrato), 0, 48, 0},
    {FIELD(vibrato_rate), 0.01F, 200, 6},
    {FIELD(vibrato_delay), 0, 60, 0},
    {FIELD(arpeggio_time), 0.001F, 60, 0.05F},
    {FIELD(low_pass), 0, 20000, 0},
    {FIELD(resonance), 0, 1, 0},
    {FIELD(sweep), -2000, 2000, 0},
    {FIELD(high_pass), 0, 20000, 0},
    {0},
};

bool pogo__field_check(const pogo__field *field, float value, pogo_error *error) {
    return (value >= field->low && value <= field->high) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s is from %s to %s, not %s", field->name,
                          pogo__format_float(field->low).text, pogo__format_float(field->high).text,
                          pogo__format_float(value).text);
}

float *pogo__field_in(const pogo__field *field, void *owner) {
    return (float *)((char *)owner + field->offset);
}

pogo_tone pogo__tone_with_defaults(pogo_tone tone) {
    for (const pogo__field *field = pogo__tone_fields; field->name; field++) {
        float *value = pogo__field_in(field, &tone);
        *value = *value == 0 ? field->otherwise : *value;
    }
    return tone;
}

static bool check_tone(pogo_tone *tone, pogo_error *error) {
    for (const pogo__field *field = pogo__tone_fields; field->name; field++) {
        if (!pogo__field_check(field, *pogo__field_in(field, tone), error)) {
            return false;
        }
    }
    if ((uint32_t)tone->wave > POGO_WAVE_NOISE) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "there is no wave %d", (int)tone->wave);
    }
    const pogo__field count = {.name = "arpeggio_count", .high = POGO_TONE_MAX_ARPEGGIO};
    return pogo__field_check(&count, (float)tone->arpeggio_count, error);
}

pogo_sound *pogo_sound_create_tone(const pogo_tone *tone, pogo_error *error) {
    pogo_tone whole = pogo__tone_with_defaults(tone ? *tone : (pogo_tone){0});
    if (!check_tone(&whole, error)) {
        return NULL;
    }
    pogo__song song = {.length = fmax(whole.length, SHORTEST_SONG)};
    pogo_tone *kept = pogo__array_add(&song.tones, 1, sizeof *kept, error);
    pogo__note *note = kept ? pogo__array_add(&song.notes, 1, sizeof *note, error) : NULL;
    if (!note) {
        pogo__song_free(&song);
        return NULL;
    }
    *kept = whole;
    *note = (pogo__note){.length = whole.length, .frequency = whole.frequency, .volume = 1};
    return pogo__sound_from_song(&song, error);
}
