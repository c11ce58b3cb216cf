// The line along the top of the view: hearts, coins, keys, deaths and time.
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "kit/talk.h"

enum {
    LEAST_HEIGHT = 180, // of the view, in the HUD's own pixels
    MARGIN = 3,
    GAP = 6,
    TEXT_DROP = 2, // puts capitals level with an icon's middle
    TEXT_SIZE = 32,
    CLOCK_WIDTH = 44,
    MOST_HEARTS = 8, // more are shown as a number
    HEART_STEP = 11,
    SECONDS_A_MINUTE = 60,
};

typedef struct hud {
    const pogo_kit *kit;
    const pogo_frame *frame;
    float x; // where the next item goes
} hud;

static void add_icon(hud *line, pogo__art_name name, pogo_color tint) {
    const pogo__art_clip *art = &line->kit->art.clips[name];
    const pogo_sprite *sprite = pogo__art_frame(art, 0);
    if (sprite) {
        const float scale = fminf(1, ART_TILE / fmaxf(sprite->size.x, sprite->size.y));
        const pogo_draw_options options = {
            .position = {line->x + ART_TILE / 2.0f, MARGIN + ART_TILE / 2.0f},
            .size = pogo_vec2_scale(sprite->size, scale),
            .origin = pogo_vec2_subtract((pogo_vec2){0.5f, 0.5f}, sprite->pivot),
            .tint = art->is_own ? POGO_WHITE : tint,
        };
        pogo_draw_sprite(line->frame->batch, sprite, &options);
    }
    line->x += ART_TILE + 1;
}

static void add_count(hud *line, pogo__art_name icon, const char *text, pogo_color color) {
    add_icon(line, icon, POGO_WHITE);
    const pogo_text_options options = {
        .position = {line->x, MARGIN + TEXT_DROP}, .color = color, .outline = KIT_INK};
    pogo_draw_text(line->frame->batch, line->frame->font, text, &options);
    line->x += pogo_font_measure(line->frame->font, text, &options).width + GAP;
}

static void add_hearts(hud *line, const pogo_platformer_state *state) {
    const pogo_platformer_status status = pogo_platformer_status_of(line->kit->platformer, state);
    const int32_t most = pogo_controller_describe(status.controller)->health;
    if (most > MOST_HEARTS) {
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, "%" PRId32 "/%" PRId32, status.health, most);
        add_count(line, ART_HEALTH, text, POGO_WHITE);
        return;
    }
    for (int32_t i = 0; i < most; i++) {
        const pogo__art_name icon = i < status.health ? ART_HEALTH : ART_HEALTH_LOST;
        const bool is_narrow = i < most - 1 && !line->kit->art.clips[icon].is_own;
        const float left = line->x;
        add_icon(line, icon, POGO_WHITE);
        line->x = is_narrow ? left + HEART_STEP : line->x;
    }
}

static void add_tallies(hud *line, const pogo_platformer_state *state) {
    const int32_t coin_count = line->kit->platformer->info.total_coins;
    char text[TEXT_SIZE];
    if (coin_count > 0) {
        snprintf(text, sizeof text, "%" PRId32 "/%" PRId32, state->coins, coin_count);
        add_count(line, ART_COIN, text, state->coins >= coin_count ? KIT_GOLD : POGO_WHITE);
    }
    if (state->deaths > 0) {
        snprintf(text, sizeof text, "%" PRId32, state->deaths);
        add_count(line, ART_DEATHS, text, POGO_WHITE);
    }
    for (uint32_t i = 0; i < KIT_LOCK_COUNT; i++) {
        if (state->unlocked >> i & 1) {
            add_icon(line, ART_KEY, line->kit->lock_colors[i]);
        }
    }
}

float pogo__hud_scale(pogo_vec2 view_size) {
    return fmaxf(floorf(view_size.y / LEAST_HEIGHT), 1);
}

pogo_vec2 pogo__use_hud_pixels(pogo_batch *batch, pogo_vec2 view_size) {
    const float scale = pogo__hud_scale(view_size);
    pogo_batch_set_camera(batch, &(pogo_camera){.view_size = view_size, .zoom = scale});
    return pogo_vec2_divide(view_size, scale);
}

void pogo_kit_draw_hud(const pogo_kit *kit, const pogo_frame *frame) {
    const pogo_platformer_state *state = frame->current;
    const float right = floorf(pogo__use_hud_pixels(frame->batch, frame->view_size).x) - MARGIN;
    if (state && !(kit->talk.box && kit->talk.covers_hud)) {
        hud line = {kit, frame, MARGIN};
        add_hearts(&line, state);
        add_tallies(&line, state);

        const uint32_t seconds = state->clock / POGO_TICK_RATE;
        char text[TEXT_SIZE];
        snprintf(text, sizeof text, "%" PRIu32 ":%02" PRIu32, seconds / SECONDS_A_MINUTE,
                 seconds % SECONDS_A_MINUTE);
        line.x = right - CLOCK_WIDTH;
        add_count(&line, ART_TIME, text, POGO_WHITE);
        if (pogo__is_world(kit) && !kit->options.hides_map) {
            pogo__draw_small_map(kit, frame, (pogo_vec2){right - 1, 2 * MARGIN + ART_TILE});
        }
    }
    if (state) {
        pogo__draw_talk(kit, frame);
    }
    pogo_batch_set_camera(frame->batch, NULL);
}
