// Connects a mixer to SDL's audio device.
#include "platform/speakers.h"

#include "core/memory.h"
#include "platform/sdl_compat.h"

#include <math.h>
#include <stdatomic.h>

enum {
    SAMPLE_RATE = 48000, // the mixer's default
    // After a device comes or goes, the system may take a moment to settle on its default.
    ATTEMPTS = 4,
};

static const float SECONDS_BETWEEN_ATTEMPTS = 0.5f;

struct pogo__speakers {
    compat_audio device; // zero while there is none
    atomic_int attempts; // left at opening one; set on whichever thread SDL reports a device
    float wait;          // seconds until the next
};

static compat_watch_result SDLCALL watch_for_devices(void *user, SDL_Event *event) {
    pogo__speakers *speakers = user;
    if (event->type == SDL_EVENT_AUDIO_DEVICE_ADDED) {
        atomic_store(&speakers->attempts, ATTEMPTS);
    }
    return true;
}

pogo__speakers *pogo__speakers_open(pogo_mixer *mixer) {
    if (!SDL_InitSubSystem(SDL_INIT_AUDIO)) {
        return NULL;
    }
    pogo__speakers *speakers = pogo__allocate(1, sizeof *speakers, NULL);
    if (!speakers || !SDL_AddEventWatch(watch_for_devices, speakers)) {
        free(speakers);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return NULL;
    }
    speakers->device = compat_open_audio(SAMPLE_RATE, mixer);
    return speakers;
}

static void close_device(pogo__speakers *speakers) {
    if (speakers->device) {
        SDL_DestroyAudioStream(speakers->device);
        speakers->device = 0;
    }
}

void pogo__speakers_close(pogo__speakers *speakers) {
    if (speakers) {
        SDL_RemoveEventWatch(watch_for_devices, speakers);
        close_device(speakers);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(speakers);
    }
}

static bool keep_device(pogo__speakers *speakers, pogo_mixer *mixer, float seconds) {
    if (speakers->device && compat_audio_is_lost(speakers->device)) {
        close_device(speakers);
        atomic_store(&speakers->attempts, ATTEMPTS);
    }
    speakers->wait = fmaxf(speakers->wait - seconds, 0);
    if (!speakers->device && speakers->wait == 0 && atomic_load(&speakers->attempts) > 0) {
        atomic_fetch_sub(&speakers->attempts, 1);
        speakers->wait = SECONDS_BETWEEN_ATTEMPTS;
        speakers->device = compat_open_audio(SAMPLE_RATE, mixer);
    }
    return speakers->device;
}

void pogo__speakers_update(pogo__speakers *speakers, pogo_mixer *mixer, float seconds) {
    if (speakers && keep_device(speakers, mixer, seconds)) {
        return;
    }
    for (int wanted = (int)roundf(seconds * SAMPLE_RATE); wanted > 0;
         wanted -= COMPAT_AUDIO_FRAMES) {
        float samples[2 * COMPAT_AUDIO_FRAMES];
        pogo_mixer_render(mixer, samples, (size_t)SDL_min(wanted, COMPAT_AUDIO_FRAMES));
    }
}
