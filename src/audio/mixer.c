// Adds the voices together, a block at a time.
#include "audio/mixer.h"

enum {
    LOWEST_RATE = 8000,
    HIGHEST_RATE = 192000,
    DEFAULT_VOICES = 32,
    MAX_VOICES = 1024,
};

// The least time in which a gain moves by 1. Volume, pan, pausing and stopping all pass through it.
static const float RAMP_SECONDS = 0.01F;

pogo_mixer *pogo_mixer_create(const pogo_mixer_options *options, pogo_error *error) {
    const int32_t rate =
        options && options->sample_rate ? options->sample_rate : DEFAULT_SAMPLE_RATE;
    const int32_t voices = options && options->voices ? options->voices : DEFAULT_VOICES;
    if (rate < LOWEST_RATE || rate > HIGHEST_RATE || voices < 1 || voices > MAX_VOICES) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT,
                       "a mixer has 1 to %d voices at %d to %d Hz, not %d at %d Hz", MAX_VOICES,
                       LOWEST_RATE, HIGHEST_RATE, voices, rate);
        return NULL;
    }
    pogo_mixer *mixer =
        pogo__allocate(1, sizeof *mixer + (size_t)voices * sizeof(pogo__voice), error);
    if (!mixer) {
        return NULL;
    }
    mixer->lock = pogo__mutex_create(error);
    if (!mixer->lock) {
        free(mixer);
        return NULL;
    }
    mixer->tick = 1.0 / rate;
    mixer->voice_count = (uint32_t)voices;
    for (size_t bus = 0; bus < BUS_COUNT; bus++) {
        mixer->volumes[bus] = 1;
    }
    return mixer;
}

void pogo_mixer_free(pogo_mixer *mixer) {
    if (!mixer) {
        return;
    }
    for (uint32_t i = 0; i < mixer->voice_count; i++) {
        pogo__player_close(&mixer->voices[i].player);
    }
    pogo__mutex_free(mixer->lock);
    free(mixer);
}

static float block_seconds(const pogo_mixer *mixer) {
    return (float)(mixer->tick * BLOCK_FRAMES);
}

static bool is_paused(const pogo_mixer *mixer, const pogo__voice *voice) {
    return mixer->is_paused[voice->bus] || mixer->is_paused[POGO_BUS_MASTER];
}

static pogo__stereo wanted_gain(const pogo_mixer *mixer, const pogo__voice *voice) {
    const float bus = voice->bus == POGO_BUS_MASTER ? 1 : mixer->volumes[voice->bus];
    const float volume = voice->volume * bus * mixer->volumes[POGO_BUS_MASTER];
    return pogo__pan_gains(voice->pan, is_paused(mixer, voice) ? 0 : volume);
}

// False if the sound has ended.
static bool add_sound(pogo_mixer *mixer, pogo__voice *voice, pogo__stereo to) {
    pogo__block block;
    const bool has_more = pogo__player_read(&voice->player, mixer->tick * voice->pitch, &block);
    const pogo__stereo from = voice->gain;
    for (int32_t i = 0; i < BLOCK_FRAMES; i++) {
        const float progress = pogo__block_progress(i);
        block.frames[i].left *= pogo_lerp(from.left, to.left, progress);
        block.frames[i].right *= pogo_lerp(from.right, to.right, progress);
        mixer->block.frames[i].left += block.frames[i].left;
        mixer->block.frames[i].right += block.frames[i].right;
    }
    voice->last = block.frames[BLOCK_FRAMES - 1];
    voice->gain = to;
    voice->has_sounded = true;
    return has_more;
}

// False if the voice has ended.
static bool mix_voice(pogo_mixer *mixer, pogo__voice *voice) {
    // A sound keeps its attack: only later changes are ramped.
    if (!voice->has_sounded) {
        voice->gain = wanted_gain(mixer, voice);
    }
    const bool is_silent = voice->gain.left == 0 && voice->gain.right == 0;
    const bool is_held = is_silent && is_paused(mixer, voice);
    if (is_held || (is_silent && voice->is_stopping)) {
        return !voice->is_stopping;
    }
    const float seconds = block_seconds(mixer);
    voice->volume =
        pogo_move_toward(voice->volume, voice->target_volume, voice->fade_rate * seconds);
    const pogo__stereo wanted = wanted_gain(mixer, voice);
    const float step = seconds / RAMP_SECONDS;
    return add_sound(mixer, voice,
                     (pogo__stereo){pogo_move_toward(voice->gain.left, wanted.left, step),
                                    pogo_move_toward(voice->gain.right, wanted.right, step)});
}

static void mix_block(pogo_mixer *mixer) {
    mixer->block = (pogo__block){0};
    for (uint32_t i = 0; i < mixer->voice_count; i++) {
        pogo__voice *voice = &mixer->voices[i];
        if (voice->player.sound && !mix_voice(mixer, voice)) {
            pogo__player_close(&voice->player);
        }
    }
    pogo__block_add_residue(&mixer->block, &mixer->residue);
    pogo__limiter_apply(&mixer->limiter, block_seconds(mixer), &mixer->block);
    mixer->unread = BLOCK_FRAMES;
}

// Whole blocks are mixed and handed out as asked for, so the sound is the same however it is cut.
static void render(pogo_mixer *mixer, float *output, size_t frames) {
    for (size_t i = 0; i < frames; i++) {
        if (mixer && mixer->unread == 0) {
            mix_block(mixer);
        }
        const pogo__stereo frame =
            mixer ? mixer->block.frames[BLOCK_FRAMES - mixer->unread--] : (pogo__stereo){0};
        output[2 * i] = frame.left;
        output[2 * i + 1] = frame.right;
    }
}

void pogo_mixer_render(pogo_mixer *mixer, float *output, size_t frames) {
    pogo__mixer_lock(mixer);
    render(mixer, output, frames);
    pogo__mixer_unlock(mixer);
}
