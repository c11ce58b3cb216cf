// The control hints and the finish banner.
#include "kit/hints.h"

#include <pogo/app.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "kit/kit.h"

enum {
    HINT_SECONDS = 6,
    HINT_TOP = 24,
    HINT_TOP_UNDER_MAP = 56,
    HINT_GAP = 5,
    BANNER_TOP = 30,
    BANNER_HEIGHT = 50,
    HEADING_DROP = 5,
    TALLY_DROP = 32,
};

#define PANEL_OPACITY 0.78f
#define GOLD pogo_color_rgb(0xffe866)

static void add_text(char line[HINT_LINE_SIZE], const char *button, const char *deed) {
    const size_t length = strlen(line);
    snprintf(line + length, HINT_LINE_SIZE - length, "%s%s %s", length > 0 ? "   " : "", button, deed);
}

static void add_hint(char line[HINT_LINE_SIZE], const pogo_frame *frame, pogo_action action,
                     const char *deed) {
    const pogo_device device =
        frame->device == POGO_DEVICE_GAMEPAD ? POGO_DEVICE_GAMEPAD : POGO_DEVICE_KEYBOARD;
    const pogo_button button =
        pogo_bindings_button(pogo_app_bindings(frame->app), 0, action, device);
    add_text(line, pogo_app_button_label(frame->app, button).text, deed);
}

// Whether he has a weapon, or some pick-up has one for him.
static bool may_fire(const pogo_platformer *platformer) {
    const pogo_controller_settings *hero =
        pogo_controller_describe(pogo_platformer_describe(platformer)->controller);
    bool has_weapon = hero->sword || hero->shot;
    for (int32_t index = 0; !has_weapon && pogo_platformer_room(platformer, index); index++) {
        const pogo_platformer_info *room =
            pogo_platformer_describe(pogo_platformer_room(platformer, index));
        for (int32_t i = 0; i < room->thing_count; i++) {
            const pogo_properties own = room->things[i].properties;
            has_weapon |= pogo_properties_bool(own, "hero_sword", false) ||
                          pogo_properties_bool(own, "hero_shot", false);
        }
    }
    return has_weapon;
}

static void write_last_hints(char line[HINT_LINE_SIZE], const pogo_frame *frame, pogo_hints hints) {
    if (hints == POGO_HINTS_FOR_PLAYER) {
        const pogo_button confirm =
            frame->device == POGO_DEVICE_GAMEPAD ? POGO_PAD_SOUTH : POGO_KEY_ENTER;
        const pogo_button_text label = pogo_app_button_label(frame->app, confirm);
        add_text(line, frame->device == POGO_DEVICE_TOUCH ? "Tap to" : label.text, "go on");
        return;
    }
    add_hint(line, frame, POGO_ACTION_RESTART, "restart");
    add_hint(line, frame, POGO_ACTION_REWIND, "rewind");
    add_text(line, "Q", "quit");
}

// There is room for five.
static void write_first_hints(char line[HINT_LINE_SIZE], const pogo_frame *frame, pogo_hints hints) {
    const pogo_controller *controller =
        pogo_platformer_status_of(frame->context, frame->current).controller;
    const bool dashes = pogo_controller_describe(controller)->dash;
    const bool fires = may_fire(frame->context);
    add_text(line, "←→", "move");
    add_hint(line, frame, POGO_ACTION_JUMP, "jump");
    if (dashes) {
        add_hint(line, frame, POGO_ACTION_DASH, "dash");
    }
    if (fires) {
        add_hint(line, frame, POGO_ACTION_FIRE, "fire");
    }
    if (!dashes && !fires) {
        add_hint(line, frame, POGO_ACTION_RESTART, "restart");
    }
    if (frame->run.can_rewind) {
        add_hint(line, frame, POGO_ACTION_REWIND, "rewind");
    }
    if (dashes && fires) {
        return;
    }
    if (hints == POGO_HINTS_FOR_PLAYER) {
        add_hint(line, frame, POGO_ACTION_PAUSE, "pause");
    } else {
        add_text(line, "F1", "debug");
    }
}

static void draw_hints(const pogo_frame *frame, const char *line, pogo_vec2 space, float opacity) {
    // Not along the bottom, where it would hide the floor of a small level.
    const float usual = pogo_platformer_room(frame->context, 1) ? HINT_TOP_UNDER_MAP : HINT_TOP;
    const float top = frame->run.is_over ? BANNER_TOP + BANNER_HEIGHT + HINT_GAP : usual;
    const pogo_text_options text = {.position = {floorf(space.x / 2), top},
                                    .align = POGO_ALIGN_CENTER,
                                    .transparency = 1 - opacity};
    const pogo_rect box = pogo_font_measure(frame->font, line, &text);
    pogo_draw_rect(
        frame->batch,
        (pogo_rect){box.x - HINT_GAP, box.y - 1, box.width + 2 * HINT_GAP, box.height + 1},
        pogo_color_fade(KIT_INK, PANEL_OPACITY * opacity));
    pogo_draw_text(frame->batch, frame->font, line, &text);
}

pogo__tally pogo__tally_of(const pogo_frame *frame) {
    const pogo_platformer_state *state = frame->current;
    return (pogo__tally){state->clock, state->coins,
                         pogo_platformer_describe(frame->context)->total_coins, state->deaths};
}

pogo__hint_line pogo__tally_text(const pogo_frame *frame, pogo__tally tally) {
    (void)frame;
    pogo__hint_line line = {""};
    char number[HINT_LINE_SIZE / 4];
    snprintf(number, sizeof number, "%.2f", (double)tally.ticks / POGO_TICK_RATE);
    add_text(line.text, number, "seconds");
    if (tally.all_coins > 0) {
        snprintf(number, sizeof number, "%" PRId32 " of %" PRId32, tally.coins, tally.all_coins);
        add_text(line.text, number, tally.all_coins == 1 ? "coin" : "coins");
    }
    snprintf(number, sizeof number, "%" PRId32, tally.deaths);
    add_text(line.text, tally.deaths > 0 ? number : "no", tally.deaths == 1 ? "death" : "deaths");
    return line;
}

static void draw_banner(const pogo_frame *frame, pogo_vec2 space) {
    const pogo_rect ribbon = {-1, BANNER_TOP, space.x + 2, BANNER_HEIGHT};
    pogo_draw_rect(frame->batch, ribbon, pogo_color_fade(KIT_INK, PANEL_OPACITY));
    pogo_draw_rect(frame->batch, (pogo_rect){0, ribbon.y, ribbon.width, 1}, GOLD);
    pogo_draw_rect(frame->batch, (pogo_rect){0, ribbon.y + ribbon.height, ribbon.width, 1}, GOLD);
    pogo_text_options text = {.position = {floorf(space.x / 2), ribbon.y + HEADING_DROP},
                              .align = POGO_ALIGN_CENTER,
                              .scale = 2,
                              .color = GOLD,
                              .shadow = KIT_INK};
    pogo_draw_text(frame->batch, frame->font, "★ Level clear! ★", &text);

    text.position.y = ribbon.y + TALLY_DROP;
    text.scale = 1;
    text.color = POGO_WHITE;
    pogo_draw_text(frame->batch, frame->font, pogo__tally_text(frame, pogo__tally_of(frame)).text, &text);
}

void pogo_kit_draw_hints(const pogo_frame *frame, pogo_hints hints, double seconds) {
    if (!frame->current) {
        return;
    }
    const pogo_vec2 space = pogo__use_hud_pixels(frame->batch, frame->view_size);
    if (frame->run.outcome == POGO_OUTCOME_WON) {
        draw_banner(frame, space);
    }
    const float opacity = frame->run.is_over ? 1 : pogo_clamp(HINT_SECONDS - (float)seconds, 0, 1);
    if (hints == POGO_HINTS_NONE || frame->run.source != POGO_RUN_PLAYED || opacity <= 0) {
        return;
    }
    char line[HINT_LINE_SIZE] = "";
    if (frame->run.is_over) {
        write_last_hints(line, frame, hints);
    } else if (frame->device != POGO_DEVICE_TOUCH) {
        write_first_hints(line, frame, hints);
    }
    if (line[0] != '\0') {
        draw_hints(frame, line, space, opacity);
    }
}
