// Connects a mixer to SDL's audio device.
#include "platform/speakers.h"

#include "core/memory.h"
#include "platform/sdl_compat.h"

#include <math.h>

enum {
    SAMPLE_RATE = 48000, // the mixer's default
};

struct pogo__speakers {
    compat_audio device;
};

pogo__speakers *pogo__speakers_open(pogo_mixer *mixer) {
    if (!SDL_InitSubSystem(SDL_INIT_AUDIO)) {
        return NULL;
    }
    pogo__speakers *speakers = pogo__allocate(1, sizeof *speakers, NULL);
    if (speakers) {
        speakers->device = compat_open_audio(SAMPLE_RATE, mixer);
    }
    if (!speakers || !speakers->device) {
        free(speakers);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    return speakers;
}

void pogo__speakers_close(pogo__speakers *speakers) {
    if (speakers) {
        SDL_DestroyAudioStream(speakers->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(speakers);
    }
}

void pogo__mix_in_silence(pogo_mixer *mixer, float seconds) {
    for (int wanted = (int)roundf(seconds * SAMPLE_RATE); wanted > 0;
         wanted -= COMPAT_AUDIO_FRAMES) {
        float samples[2 * COMPAT_AUDIO_FRAMES];
        pogo_mixer_render(mixer, samples, (size_t)SDL_min(wanted, COMPAT_AUDIO_FRAMES));
    }
}
