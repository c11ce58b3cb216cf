// A small synthesiser, for sound with no recording. A tone is one note, described in code. Layered
// effects and songs are text files, which pogo_sound_load reads; docs/audio.md has the format.
// Either is synthesised as it plays, so it costs next to no memory or loading time.
#ifndef POGO_SYNTH_H
#define POGO_SYNTH_H

#include <pogo/audio.h>

POGO_BEGIN_C

typedef enum pogo_wave {
    POGO_WAVE_SQUARE,
    POGO_WAVE_TRIANGLE,
    POGO_WAVE_SAW,
    POGO_WAVE_SINE,
    POGO_WAVE_NOISE, // the higher the frequency, the brighter
} pogo_wave;

enum {
    POGO_TONE_MAX_ARPEGGIO = 8,
};

// Times are in seconds, frequencies in hertz, and changes of pitch in semitones.
typedef struct pogo_tone {
    pogo_wave wave;
    float frequency; // 0 means 440
    float length;    // how long the note is held; 0 means 0.2
    float volume;    // up to 1; 0 means 0.5
    float duty;      // the part of a square wave that is high; 0 means 0.5

    float attack;  // the rise to full volume
    float decay;   // the fall from there to `sustain`; 0 means it stays at full volume
    float sustain; // from 0 to 1
    float release; // the fall to silence, once the note is let go

    float slide;         // how far the pitch moves
    float slide_time;    // how long that takes; 0 means the note's length
    float vibrato;       // how far the pitch wavers each way
    float vibrato_rate;  // 0 means 6
    float vibrato_delay; // the time over which it grows to its full depth

    int8_t arpeggio[POGO_TONE_MAX_ARPEGGIO]; // added to the pitch in turn, round and round
    int32_t arpeggio_count;
    float arpeggio_time; // of each; 0 means 0.05

    float low_pass;  // the filter's cutoff; 0 means no filter
    float resonance; // from 0 to 1
    float sweep;     // how fast the cutoff moves, in semitones a second
    float high_pass; // a second, gentler filter's cutoff; 0 means none
} pogo_tone;

// A sound that plays `tone`. Fails, naming the field, if a value is out of range.
POGO_API pogo_sound *pogo_sound_create_tone(const pogo_tone *tone, pogo_error *error);

POGO_END_C

#endif
