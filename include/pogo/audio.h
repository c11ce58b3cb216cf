// Sounds, and the mixer that plays them. To load a sound, see pogo/load.h.
//
// The mixer knows no device: whoever owns it asks it for the next samples, and any thread may do
// that or steer it. Every change is ramped, so none clicks. A NULL mixer or sound is silence, so a
// game need not check whether it has audio.
#ifndef POGO_AUDIO_H
#define POGO_AUDIO_H

#include <pogo/base.h>

POGO_BEGIN_C

typedef struct pogo_sound pogo_sound;
typedef struct pogo_mixer pogo_mixer;

// Samples from -1 to 1. In stereo, each frame is a left sample and then a right one.
typedef struct pogo_samples {
    const float *data;
    size_t frames;
    int32_t channels;    // 1 or 2; 0 means 1
    int32_t sample_rate; // frames a second; 0 means 48000
} pogo_samples;

// A sound with a copy of the samples, kept in 16 bits.
POGO_API pogo_sound *pogo_sound_create(const pogo_samples *samples, pogo_error *error);

// Safe while the sound plays: its voices go on, and the memory goes with the last of them.
POGO_API void pogo_sound_free(pogo_sound *sound);

// Seconds from its beginning to its end, whatever its loop points. A synthesised note's release may
// ring on after.
POGO_API float pogo_sound_duration(const pogo_sound *sound);

typedef struct pogo_mixer_options {
    int32_t sample_rate; // frames a second, from 8000 to 192000; 0 means 48000
    int32_t voices;      // how many sounds may play at once, up to 1024; 0 means 32
} pogo_mixer_options;

// A silent mixer, with every bus at full volume.
POGO_API pogo_mixer *pogo_mixer_create(const pogo_mixer_options *options, pogo_error *error);
POGO_API void pogo_mixer_free(pogo_mixer *mixer);

// Writes the next `frames` stereo frames, left first, each sample from -1 to 1.
POGO_API void pogo_mixer_render(pogo_mixer *mixer, float *output, size_t frames);

typedef enum pogo_bus {
    POGO_BUS_EFFECTS,
    POGO_BUS_MUSIC,
    POGO_BUS_MASTER, // everything; a sound played straight on it obeys neither of the others
} pogo_bus;

// Sets a bus's volume: 0 is silent, 1 leaves it as it is, and 4 is the most.
POGO_API void pogo_mixer_set_volume(pogo_mixer *mixer, pogo_bus bus, float volume);

// Holds everything on a bus where it is, and lets it go on.
POGO_API void pogo_mixer_pause(pogo_mixer *mixer, pogo_bus bus);
POGO_API void pogo_mixer_resume(pogo_mixer *mixer, pogo_bus bus);

// Stops everything on a bus, fading out over `seconds`.
POGO_API void pogo_mixer_stop(pogo_mixer *mixer, pogo_bus bus, float seconds);

// One playing of a sound. All zero is none. Once it has ended, calls on it do nothing.
typedef struct pogo_voice {
    uint32_t index;
    uint32_t generation;
} pogo_voice;

typedef struct pogo_play_options {
    pogo_bus bus;
    float volume;  // 0 means 1; to start in silence, use `fade_in`, or set the volume at once
    float pan;     // from -1, left, to 1, right
    float pitch;   // the speed, from 1/16 to 16: 2 is an octave up; 0 means 1
    float fade_in; // seconds
    bool loop;     // between the file's loop points, or else round the whole sound
    // Seconds into the sound. With `loop`, if either is set they replace the file's loop points:
    // the sound plays from its beginning to `loop_end`, and from then on from `loop_start`.
    double loop_start;
    double loop_end; // 0, or anything past the sound's end, means that end
} pogo_play_options;

// Starts a sound. If every voice is busy, it takes the place of the oldest that is neither looping
// nor music; with none such, it is not played.
POGO_API pogo_voice pogo_mixer_play(pogo_mixer *mixer, pogo_sound *sound,
                                    const pogo_play_options *options);

// Whether it has yet to end. A voice that is paused or fading out has not ended.
POGO_API bool pogo_voice_is_playing(const pogo_mixer *mixer, pogo_voice voice);

// Moves to a volume, from 0 to 4, over `seconds`. A silent voice plays on.
POGO_API void pogo_voice_set_volume(pogo_mixer *mixer, pogo_voice voice, float volume,
                                    float seconds);

// Changes the pan or pitch, as in pogo_play_options.
POGO_API void pogo_voice_set_pan(pogo_mixer *mixer, pogo_voice voice, float pan);
POGO_API void pogo_voice_set_pitch(pogo_mixer *mixer, pogo_voice voice, float pitch);

// Fades out over `seconds`, and ends.
POGO_API void pogo_voice_stop(pogo_mixer *mixer, pogo_voice voice, float seconds);

POGO_END_C

#endif
