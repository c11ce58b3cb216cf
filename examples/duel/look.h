// All that is seen and heard. None of it is in the state, so none of it can change a match.
#ifndef DUEL_LOOK_H
#define DUEL_LOOK_H

#include "rules.h"

enum {
    VIEW_WIDTH = 384,
    VIEW_HEIGHT = 216,
    TILE_SIZE = 16,
};

typedef struct look {
    pogo_atlas *atlas;
    pogo_level_art *level_art;
    pogo_particles *particles;
    pogo_sound *sounds[EVENT_COUNT];
    pogo_camera camera;
    float shown_health[FIGHTERS]; // trails the real health, to show what a hit took
    uint32_t leaps;
} look;

// Fills in an all-zero look. Free it even after a failure.
bool look_load(look *show, const pogo_files *files, const arena *place, pogo_error *error);
void look_free(look *show);

// Turns an event into sound, particles and shake.
void look_react(look *show, const pogo_frame *frame, const pogo_event *event);
void look_update(look *show, const pogo_frame *frame);

void draw_match(const look *show, const pogo_frame *frame);
void draw_hud(const look *show, const pogo_frame *frame);

static inline pogo_color team_color(int32_t index) {
    return pogo_color_rgb(index == 0 ? 0xf0544f : 0x62b2f0);
}

#endif
