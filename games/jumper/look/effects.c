// What each event looks and sounds like.
#include "look/effects.h"
#include "look/figures.h"

enum {
    PARTICLE_CAPACITY = 512,
};

// Lengths are world units, with y up.
static const pogo_particle_style DUST_LEFT = {
    .life = {0.3f, 0.45f}, .speed = {1.5f, 4}, .angle = {2.7f, 3.1f}, .drag = 5};
static const pogo_particle_style DUST_RIGHT = {
    .life = {0.3f, 0.45f}, .speed = {1.5f, 4}, .angle = {0.05f, 0.45f}, .drag = 5};
static const pogo_particle_style PUFF = {
    .life = {0.35f, 0.6f}, .area = {1, 0.3f}, .speed = {0.5f, 2.5f}, .drag = 3};
static const pogo_particle_style SPARKS = {.life = {0.3f, 0.55f}, .speed = {2, 5}, .drag = 5};
static const pogo_particle_style UPDRAFT = {
    .life = {0.4f, 0.7f}, .area = {0.8f, 0}, .speed = {4, 14}, .angle = {1.4f, 1.75f}, .drag = 4};
static const pogo_particle_style RUBBLE = {.life = {0.6f, 0.9f},
                                           .area = {1.4f, 0.2f},
                                           .speed = {0.5f, 2.5f},
                                           .gravity = {0, -14},
                                           .fade = 0.3f};
static const pogo_particle_style FEATHERS = {
    .life = {0.9f, 1.5f}, .speed = {3, 7}, .gravity = {0, -4}, .drag = 4, .fade = 0.3f};
static const pogo_particle_style POINTS = {
    .life = {0.7f, 0.7f}, .velocity = {0, 4}, .drag = 4, .fade = 0.3f};
static const pogo_particle_style CONFETTI = {.life = {1.6f, 3},
                                             .speed = {6, 18},
                                             .angle = {0.5f, 2.65f},
                                             .gravity = {0, -6},
                                             .drag = 2.5f,
                                             .fade = 0.2f};

bool effects_create(effect_set *effects, const art_set *art, pogo_error *error) {
    effects->art = art;
    effects->particles = pogo_particles_create(PARTICLE_CAPACITY, 0, error);
    return effects->particles != NULL;
}

void effects_free(effect_set *effects) {
    pogo_particles_free(effects->particles);
}

void effects_clear(effect_set *effects) {
    pogo_particles_clear(effects->particles);
    pogo_camera_reset(&effects->shaker);
}

static void burst(effect_set *effects, pogo_particle_style style, art_id id, pogo_vec2 position,
                  int32_t count) {
    style.atlas = effects->art->atlas;
    style.clip = effects->art->clips[id];
    pogo_particles_burst(effects->particles, &style, position, count);
}

static void throw_confetti(effect_set *effects, pogo_vec2 position) {
    const pogo_color colors[] = {COLOR_YELLOW, COLOR_PINK, COLOR_LIME, COLOR_ICE};
    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        pogo_particle_style style = CONFETTI;
        style.color = colors[i];
        burst(effects, style, ART_CONFETTI, position, 30);
    }
    burst(effects, UPDRAFT, ART_SPARKLE, position, 12);
}

static pogo_tween fall_from(float value, float seconds) {
    return pogo_tween_make(&(pogo_tween_options){.from = value, .seconds = seconds});
}

void effects_show(effect_set *effects, const jumper_moment *moment, const pogo_event *event) {
    if (pogo_particles_count(effects->particles) == 0) {
        effects->particle_zero = moment->previous->climbed;
    }
    pogo_vec2 at = event->position;
    at.y += (float)(moment->previous->climbed - effects->particle_zero);

    switch ((jumper_event)event->kind) {
    case JUMPER_EVENT_JUMP:
    case JUMPER_EVENT_GROUND:
        burst(effects, DUST_LEFT, ART_DUST, at, 3);
        burst(effects, DUST_RIGHT, ART_DUST, at, 3);
        break;
    case JUMPER_EVENT_SPRING:
        burst(effects, UPDRAFT, ART_SPARKLE, at, 10);
        pogo_camera_shake(&effects->shaker, 2, 0.2f);
        break;
    case JUMPER_EVENT_CRUMBLE:
        burst(effects, PUFF, ART_DUST, at, 6);
        burst(effects, RUBBLE, ART_DEBRIS, at, event->amount < FULL_WIDTH ? 0 : 5);
        break;
    case JUMPER_EVENT_COIN:
        burst(effects, SPARKS, ART_SPARKLE, at, 7);
        burst(effects, POINTS, ART_TEN, at, 1);
        effects->score_hop = fall_from(3, 0.2f);
        break;
    case JUMPER_EVENT_HIT:
        burst(effects, FEATHERS, ART_FEATHER, at, 12);
        pogo_camera_shake(&effects->shaker, 5, 0.4f);
        break;
    case JUMPER_EVENT_FALL:
        burst(effects, UPDRAFT, ART_FEATHER, at, 6);
        pogo_camera_shake(&effects->shaker, 3, 0.3f);
        break;
    case JUMPER_EVENT_CASTLE:
        throw_confetti(effects, at);
        break;
    case JUMPER_EVENT_LEVEL:
        effects_cut(effects);
        break;
    case JUMPER_EVENT_STRETCH:
        // This event alone is in the new stretch's heights.
        at.y += event->amount;
        throw_confetti(effects, at);
        break;
    }
}

void effects_cut(effect_set *effects) {
    effects_clear(effects);
    effects->curtain = fall_from(1, 0.4f);
}

void effects_sound(sound_set *sounds, const pogo_event *event) {
    static const sound_id SOUNDS[] = {
        [JUMPER_EVENT_JUMP] = SOUND_JUMP,     [JUMPER_EVENT_GROUND] = SOUND_JUMP,
        [JUMPER_EVENT_SPRING] = SOUND_SPRING, [JUMPER_EVENT_CRUMBLE] = SOUND_CRUMBLE,
        [JUMPER_EVENT_COIN] = SOUND_COIN,     [JUMPER_EVENT_HIT] = SOUND_HIT,
        [JUMPER_EVENT_FALL] = SOUND_FALL,     [JUMPER_EVENT_CASTLE] = SOUND_LEVEL_WON,
        [JUMPER_EVENT_LEVEL] = SOUND_SELECT,  [JUMPER_EVENT_STRETCH] = SOUND_LEVEL_WON,
    };
    const pogo_play_options options = {.pan = event->position.x / JUMPER_WORLD_WIDTH - 0.5f,
                                       .pitch = event->kind == JUMPER_EVENT_GROUND ? 0.8f : 1};
    sounds_play(sounds, SOUNDS[event->kind], &options);
}

void effects_rumble(pogo_app *app, const pogo_event *event) {
    if (event->kind == JUMPER_EVENT_SPRING) {
        pogo_app_rumble(app, 0, 0.3f, 0.12f);
    } else if (event->kind == JUMPER_EVENT_HIT) {
        pogo_app_rumble(app, 0, 0.9f, 0.4f);
    } else if (event->kind == JUMPER_EVENT_FALL) {
        pogo_app_rumble(app, 0, 0.6f, 0.3f);
    }
}

void effects_update(effect_set *effects, float seconds) {
    pogo_particles_update(effects->particles, seconds);
    pogo_camera_update(&effects->shaker, seconds);
    pogo_tween_update(&effects->curtain, seconds);
    pogo_tween_update(&effects->score_hop, seconds);
}

void effects_draw(const canvas *on, const effect_set *effects, const jumper_world *world,
                  pogo_camera camera) {
    camera.position.y += (float)(world->climbed - effects->particle_zero);
    pogo_batch_set_camera(on->batch, &camera);
    pogo_draw_particles(on->batch, effects->particles);
    pogo_batch_set_camera(on->batch, NULL);
    const float covered = pogo_tween_value(&effects->curtain);
    if (covered > 0) {
        pogo_draw_fill(on->batch, pogo_color_fade(POGO_BLACK, covered));
    }
}
