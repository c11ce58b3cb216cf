// Keeps SDL's audio queue filled from a mixer.
#include "platform/speakers.h"

#include "core/memory.h"
#include "platform/sdl_compat.h"

#include <math.h>

enum {
    SAMPLE_RATE = 48000, // the mixer's default
    CHANNELS = 2,
    FRAME_SIZE = CHANNELS * sizeof(float),
    CHUNK_FRAMES = 512,
};

// What is queued must outlast a frame like the last one, and this much more.
static const float MARGIN_SECONDS = 0.035f;

struct pogo__speakers {
    compat_audio device;
};

pogo__speakers *pogo__speakers_open(void) {
    if (!SDL_InitSubSystem(SDL_INIT_AUDIO)) {
        return NULL;
    }
    pogo__speakers *speakers = pogo__allocate(1, sizeof *speakers, NULL);
    if (speakers) {
        speakers->device = compat_open_audio(SAMPLE_RATE);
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

void pogo__speakers_feed(pogo__speakers *speakers, pogo_mixer *mixer, float seconds) {
    int wanted = (int)roundf(seconds * SAMPLE_RATE);
    if (speakers) {
        wanted += (int)(MARGIN_SECONDS * SAMPLE_RATE);
        wanted -= SDL_GetAudioStreamQueued(speakers->device) / FRAME_SIZE;
    }
    for (; wanted > 0; wanted -= CHUNK_FRAMES) {
        float samples[CHUNK_FRAMES * CHANNELS];
        const int frames = SDL_min(wanted, CHUNK_FRAMES);
        pogo_mixer_render(mixer, samples, (size_t)frames);
        if (speakers) {
            SDL_PutAudioStreamData(speakers->device, samples, frames * FRAME_SIZE);
        }
    }
}
