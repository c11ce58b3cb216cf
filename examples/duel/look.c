// Loads the pictures and sounds, and keeps the effects moving.
#include "look.h"

enum {
    MAX_PARTICLES = 1024,
};

static const float HEALTH_DRAIN = 2.5f; // a second
static const float SHAKE_SECONDS = 0.3f;

// Particles are drawn through the camera, so their lengths are in tiles.
static const pogo_particle_style DUST = {.life = {0.2f, 0.4f},
                                         .speed = {1, 3},
                                         .angle = {POGO_PI, POGO_TAU},
                                         .size = {0.12f, 0.25f},
                                         .growth = -1,
                                         .color = {224, 218, 245, 200}};
static const pogo_particle_style SPARKS = {.life = {0.2f, 0.5f},
                                           .speed = {3, 10},
                                           .drag = 4,
                                           .size = {0.1f, 0.2f},
                                           .growth = -1,
                                           .color = {255, 253, 246, 255},
                                           .end_color = {251, 191, 58, 255}};
static const pogo_particle_style SCRAP = {.life = {0.6f, 1.4f},
                                          .speed = {3, 18},
                                          .gravity = {0, 16},
                                          .drag = 2.5f,
                                          .spin = {-9, 9},
                                          .size = {0.15f, 0.45f},
                                          .growth = -1,
                                          .color = {255, 232, 102, 255}};

typedef struct effect {
    pogo_tone tone;
    const pogo_particle_style *style;
    int32_t count;
    float shake; // in pixels
} effect;

static const effect EFFECTS[EVENT_COUNT] = {
    [EVENT_BEGAN] =
        {{.frequency = 392, .volume = 0.2f, .arpeggio = {0, 7, 12}, .arpeggio_count = 3},
         &DUST,
         0,
         0},
    [EVENT_JUMPED] = {{.frequency = 220, .length = 0.08f, .volume = 0.1f, .slide = 12},
                      &DUST,
                      6,
                      0},
    [EVENT_LANDED] = {{.wave = POGO_WAVE_SINE, .frequency = 90, .decay = 0.07f}, &DUST, 8, 0},
    [EVENT_DASHED] = {{.wave = POGO_WAVE_NOISE, .volume = 0.2f, .decay = 0.18f, .slide = 24},
                      &DUST,
                      14,
                      0},
    [EVENT_FIRED] = {{.frequency = 1100, .volume = 0.15f, .decay = 0.13f, .slide = -36},
                     &SPARKS,
                     3,
                     0},
    [EVENT_SPARKED] = {{.wave = POGO_WAVE_NOISE, .volume = 0.1f, .decay = 0.05f}, &SPARKS, 7, 0},
    [EVENT_HURT] = {{.wave = POGO_WAVE_SAW, .frequency = 260, .decay = 0.2f, .slide = -20},
                    &SCRAP,
                    12,
                    3},
    [EVENT_DESTROYED] = {{.wave = POGO_WAVE_NOISE, .length = 0.9f, .decay = 0.9f, .slide = -36},
                         &SCRAP,
                         120,
                         8},
    [EVENT_TOOK_GIFT] = {{.frequency = 660, .volume = 0.2f, .decay = 0.2f, .slide = 12},
                         &SPARKS,
                         24,
                         0},
};

bool look_load(look *show, const pogo_files *files, const arena *place, pogo_error *error) {
    for (int32_t i = 0; i < EVENT_COUNT; i++) {
        show->sounds[i] = pogo_sound_create_tone(&EFFECTS[i].tone, error);
        if (!show->sounds[i]) {
            return false;
        }
    }
    show->camera.pixels_per_unit = TILE_SIZE;
    show->level_art = pogo_level_art_load(files, place->level, error);
    show->particles = show->level_art ? pogo_particles_create(MAX_PARTICLES, 0, error) : NULL;
    show->atlas = show->particles ? pogo_atlas_create(error) : NULL;
    return show->atlas && pogo_atlas_load(show->atlas, files, "props.atlas", NULL, error) &&
           pogo_atlas_load(show->atlas, files, "red.aseprite", "red/", error) &&
           pogo_atlas_load(show->atlas, files, "blue.aseprite", "blue/", error);
}

void look_free(look *show) {
    for (int32_t i = 0; i < EVENT_COUNT; i++) {
        pogo_sound_free(show->sounds[i]);
    }
    pogo_atlas_free(show->atlas);
    pogo_particles_free(show->particles);
    pogo_level_art_free(show->level_art);
}

void look_react(look *show, const pogo_frame *frame, const pogo_event *event) {
    const effect *result = &EFFECTS[event->kind];
    pogo_particle_style style = *result->style;
    if (result->style == &SCRAP) {
        style.end_color = team_color(event->index);
    }
    pogo_particles_burst(show->particles, &style, event->position, result->count);
    pogo_camera_shake(&show->camera, result->shake, SHAKE_SECONDS);
    const float pan = event->position.x * TILE_SIZE / VIEW_WIDTH - 0.5f;
    pogo_mixer_play(pogo_app_mixer(frame->app), show->sounds[event->kind],
                    &(pogo_play_options){.pan = pan});
}

void look_update(look *show, const pogo_frame *frame) {
    if (show->leaps != frame->run.leaps || frame->run.is_rewinding) {
        show->leaps = frame->run.leaps;
        pogo_particles_clear(show->particles);
    }
    pogo_particles_update(show->particles, frame->run_dt);
    pogo_camera_update(&show->camera, frame->dt);
    const match *m = frame->current;
    for (int32_t i = 0; m && i < FIGHTERS; i++) {
        const float drained = show->shown_health[i] - HEALTH_DRAIN * frame->run_dt;
        show->shown_health[i] = pogo_clamp(drained, (float)m->fighters[i].health, FULL_HEALTH);
    }
}
