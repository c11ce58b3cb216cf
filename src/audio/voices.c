// Starts and steers a mixer's voices and buses.
#include "audio/mixer.h"

static const float MAX_VOLUME = 4;
static const float MAX_PITCH = 16;
static const float LONGEST_FADE = 600;

static bool has_bus(const pogo_mixer *mixer, pogo_bus bus) {
    return mixer && (uint32_t)bus < BUS_COUNT;
}

static float safe_volume(float volume) {
    return pogo_clamp(volume, 0, MAX_VOLUME);
}

static float safe_pan(float pan) {
    return isnan(pan) ? 0 : pogo_clamp(pan, -1, 1);
}

static float safe_pitch(float pitch) {
    return pitch > 0 ? pogo_clamp(pitch, 1 / MAX_PITCH, MAX_PITCH) : 1;
}

static void fade(pogo__voice *voice, float volume, float seconds) {
    voice->target_volume = safe_volume(volume);
    if (seconds > 0) {
        const float change = fabsf(voice->target_volume - voice->volume);
        voice->fade_rate = change / fminf(seconds, LONGEST_FADE);
    } else {
        voice->volume = voice->target_volume;
    }
}

// A second stop may hurry the first, but never draws it out.
static void stop(pogo__voice *voice, float seconds) {
    const float earlier_rate = voice->is_stopping ? voice->fade_rate : 0;
    fade(voice, 0, seconds);
    voice->fade_rate = fmaxf(voice->fade_rate, earlier_rate);
    voice->is_stopping = true;
}

void pogo_mixer_set_volume(pogo_mixer *mixer, pogo_bus bus, float volume) {
    if (has_bus(mixer, bus)) {
        pogo__mixer_lock(mixer);
        mixer->volumes[bus] = safe_volume(volume);
        pogo__mixer_unlock(mixer);
    }
}

static void set_paused(pogo_mixer *mixer, pogo_bus bus, bool is_paused) {
    if (has_bus(mixer, bus)) {
        pogo__mixer_lock(mixer);
        mixer->is_paused[bus] = is_paused;
        pogo__mixer_unlock(mixer);
    }
}

void pogo_mixer_pause(pogo_mixer *mixer, pogo_bus bus) {
    set_paused(mixer, bus, true);
}

void pogo_mixer_resume(pogo_mixer *mixer, pogo_bus bus) {
    set_paused(mixer, bus, false);
}

void pogo_mixer_stop(pogo_mixer *mixer, pogo_bus bus, float seconds) {
    pogo__mixer_lock(mixer);
    for (uint32_t i = 0; mixer && i < mixer->voice_count; i++) {
        if (bus == POGO_BUS_MASTER || mixer->voices[i].bus == bus) {
            stop(&mixer->voices[i], seconds);
        }
    }
    pogo__mixer_unlock(mixer);
}

static bool may_be_replaced(const pogo__voice *voice) {
    return voice->is_stopping || (!voice->player.is_looping && voice->bus != POGO_BUS_MUSIC);
}

static pogo__voice *take_voice(pogo_mixer *mixer) {
    pogo__voice *oldest = NULL;
    for (uint32_t i = 0; i < mixer->voice_count; i++) {
        pogo__voice *voice = &mixer->voices[i];
        if (!voice->player.sound) {
            return voice;
        }
        if (may_be_replaced(voice) && (!oldest || voice->order < oldest->order)) {
            oldest = voice;
        }
    }
    if (oldest) {
        mixer->residue.left += oldest->last.left;
        mixer->residue.right += oldest->last.right;
    }
    return oldest;
}

static pogo_voice start(pogo_mixer *mixer, const pogo__player *player, pogo_play_options play) {
    pogo__voice *voice = player->sound ? take_voice(mixer) : NULL;
    if (!voice) {
        return (pogo_voice){0};
    }
    pogo__player_close(&voice->player);
    const uint32_t generation = voice->generation % UINT32_MAX + 1; // never 0
    *voice = (pogo__voice){
        .player = *player,
        .generation = generation,
        .order = mixer->started++,
        .bus = play.bus,
        .pan = safe_pan(play.pan),
        .pitch = safe_pitch(play.pitch),
    };
    fade(voice, play.volume == 0 ? 1 : play.volume, play.fade_in);
    return (pogo_voice){(uint32_t)(voice - mixer->voices), generation};
}

pogo_voice pogo_mixer_play(pogo_mixer *mixer, pogo_sound *sound, const pogo_play_options *options) {
    const pogo_play_options play = options ? *options : (pogo_play_options){0};
    if (!sound || !has_bus(mixer, play.bus)) {
        return (pogo_voice){0};
    }
    // This may open a decoder, which the device must not wait for.
    pogo__player player = pogo__player_open(sound, &play);
    pogo__mixer_lock(mixer);
    const pogo_voice voice = start(mixer, &player, play);
    pogo__mixer_unlock(mixer);
    if (voice.generation == 0) {
        pogo__player_close(&player);
    }
    return voice;
}

static bool is_playing(const pogo_mixer *mixer, pogo_voice voice) {
    return mixer && voice.index < mixer->voice_count && mixer->voices[voice.index].player.sound &&
           mixer->voices[voice.index].generation == voice.generation;
}

bool pogo_voice_is_playing(const pogo_mixer *mixer, pogo_voice voice) {
    pogo__mixer_lock(mixer);
    const bool answer = is_playing(mixer, voice);
    pogo__mixer_unlock(mixer);
    return answer;
}

void pogo_voice_set_volume(pogo_mixer *mixer, pogo_voice voice, float volume, float seconds) {
    pogo__mixer_lock(mixer);
    if (is_playing(mixer, voice) && !mixer->voices[voice.index].is_stopping) {
        fade(&mixer->voices[voice.index], volume, seconds);
    }
    pogo__mixer_unlock(mixer);
}

void pogo_voice_set_pan(pogo_mixer *mixer, pogo_voice voice, float pan) {
    pogo__mixer_lock(mixer);
    if (is_playing(mixer, voice)) {
        mixer->voices[voice.index].pan = safe_pan(pan);
    }
    pogo__mixer_unlock(mixer);
}

void pogo_voice_set_pitch(pogo_mixer *mixer, pogo_voice voice, float pitch) {
    pogo__mixer_lock(mixer);
    if (is_playing(mixer, voice)) {
        mixer->voices[voice.index].pitch = safe_pitch(pitch);
    }
    pogo__mixer_unlock(mixer);
}

void pogo_voice_stop(pogo_mixer *mixer, pogo_voice voice, float seconds) {
    pogo__mixer_lock(mixer);
    if (is_playing(mixer, voice)) {
        stop(&mixer->voices[voice.index], seconds);
    }
    pogo__mixer_unlock(mixer);
}
