// The control hints and the finish banner.
#include "kit/hints.h"

#include <pogo/app.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "kit/kit.h"

enum {
    SECONDS_IN_MINUTE = 60,
    HUNDREDTHS = 100,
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

static void add_words(pogo_phrase *line, const pogo_frame *frame, const char *key,
                      const pogo_placeholder *values) {
    if (line->text[0] != '\0') {
        pogo__text_copy(line->text + strlen(line->text), sizeof line->text - strlen(line->text),
                        "   ");
    }
    const size_t length = strlen(line->text);
    pogo__text_copy(line->text + length, sizeof line->text - length,
                    pogo_translate_with(frame->translation, key, values).text);
}

static void add_text(pogo_phrase *line, const pogo_frame *frame, const char *button,
                     const char *key) {
    add_words(line, frame, key, (pogo_placeholder[]){{"button", .text = button}, {0}});
}

static pogo_button button_of(const pogo_frame *frame, pogo_action action) {
    const pogo_device device =
        frame->device == POGO_DEVICE_GAMEPAD ? POGO_DEVICE_GAMEPAD : POGO_DEVICE_KEYBOARD;
    return pogo_bindings_button(pogo_app_bindings(frame->app), 0, action, device);
}

static void add_hint(pogo_phrase *line, const pogo_frame *frame, pogo_action action,
                     const char *key) {
    add_text(line, frame, pogo_app_button_label(frame->app, button_of(frame, action)).text, key);
}

static void add_move_hint(pogo_phrase *line, const pogo_frame *frame) {
    const pogo_button left = button_of(frame, POGO_ACTION_LEFT);
    const pogo_button right = button_of(frame, POGO_ACTION_RIGHT);
    const bool are_arrows = (left == POGO_KEY_LEFT && right == POGO_KEY_RIGHT) ||
                            (left == POGO_PAD_LEFT && right == POGO_PAD_RIGHT);
    char both[2 * POGO_BUTTON_NAME_SIZE];
    snprintf(both, sizeof both, "%s/%s", pogo_app_button_label(frame->app, left).text,
             pogo_app_button_label(frame->app, right).text);
    add_text(line, frame, are_arrows ? "←→" : both, "{button} move");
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

static void write_last_hints(pogo_phrase *line, const pogo_frame *frame, pogo_kit_hints hints) {
    if (hints == POGO_KIT_HINTS_FOR_PLAYER) {
        const pogo_button confirm =
            frame->device == POGO_DEVICE_GAMEPAD ? POGO_PAD_SOUTH : POGO_KEY_ENTER;
        const pogo_button_text label = pogo_app_button_label(frame->app, confirm);
        add_text(line, frame, label.text,
                 frame->device == POGO_DEVICE_TOUCH ? "Tap to go on" : "{button} go on");
        return;
    }
    add_hint(line, frame, POGO_ACTION_RESTART, "{button} restart");
    add_hint(line, frame, POGO_ACTION_REWIND, "{button} rewind");
    add_text(line, frame, "Q", "{button} quit");
}

// There is room for five.
static void write_first_hints(pogo_phrase *line, const pogo_frame *frame, pogo_kit_hints hints) {
    const pogo_controller *controller =
        pogo_platformer_status_of(frame->context, frame->current).controller;
    const bool dashes = pogo_controller_describe(controller)->dash;
    const bool fires = may_fire(frame->context);
    add_move_hint(line, frame);
    add_hint(line, frame, POGO_ACTION_JUMP, "{button} jump");
    if (dashes) {
        add_hint(line, frame, POGO_ACTION_DASH, "{button} dash");
    }
    if (fires) {
        add_hint(line, frame, POGO_ACTION_FIRE, "{button} attack");
    }
    if (!dashes && !fires) {
        add_hint(line, frame, POGO_ACTION_RESTART, "{button} restart");
    }
    if (frame->run.can_rewind) {
        add_hint(line, frame, POGO_ACTION_REWIND, "{button} rewind");
    }
    if (dashes && fires) {
        return;
    }
    if (hints == POGO_KIT_HINTS_FOR_PLAYER) {
        add_hint(line, frame, POGO_ACTION_PAUSE, "{button} pause");
    } else {
        add_text(line, frame, "F1", "{button} debug");
    }
}

static void draw_hints(const pogo_frame *frame, const char *line, pogo_vec2 space, float opacity) {
    // Not along the bottom, where it would hide the floor of a small level.
    const float usual = pogo_platformer_room(frame->context, 1) ? HINT_TOP_UNDER_MAP : HINT_TOP;
    const float top = frame->run.is_over ? BANNER_TOP + BANNER_HEIGHT + HINT_GAP : usual;
    const pogo_text_options text = {.position = {floorf(space.x / 2), top},
                                    .align = POGO_ALIGN_CENTER,
                                    .wrap_width = space.x - 2 * HINT_GAP,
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

pogo__time_text pogo__time_text_of(int64_t ticks) {
    const int64_t seconds = ticks / POGO_TICK_RATE;
    pogo__time_text time;
    snprintf(time.text, sizeof time.text, "%" PRId32 ":%02d.%02d",
             (int32_t)(seconds / SECONDS_IN_MINUTE), (int)(seconds % SECONDS_IN_MINUTE),
             (int)(ticks % POGO_TICK_RATE * HUNDREDTHS / POGO_TICK_RATE));
    return time;
}

pogo_phrase pogo__tally_text(const pogo_frame *frame, pogo__tally tally) {
    const pogo__time_text time = pogo__time_text_of(tally.ticks);
    const pogo_placeholder values[] = {{"time", .text = time.text},
                                       {"coins", .number = tally.coins},
                                       {"all", .number = tally.all_coins},
                                       {"deaths", .number = tally.deaths},
                                       {0}};
    pogo_phrase line = {""};
    add_words(&line, frame, "Time {time}", values);
    if (tally.all_coins > 0) {
        add_words(&line, frame, "Found {coins} of {all}", values);
    }
    add_words(&line, frame, "Deaths {deaths}", values);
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
    pogo_draw_text(frame->batch, frame->font,
                   pogo_translate(frame->translation, "★ Level clear! ★"), &text);

    text.position.y = ribbon.y + TALLY_DROP;
    text.scale = 1;
    text.color = POGO_WHITE;
    pogo_draw_text(frame->batch, frame->font, pogo__tally_text(frame, pogo__tally_of(frame)).text,
                   &text);
}

void pogo_kit_draw_hints(const pogo_frame *frame, pogo_kit_hints hints, double seconds) {
    if (!frame->current) {
        return;
    }
    const pogo_vec2 space = pogo__use_hud_pixels(frame->batch, frame->view_size);
    if (frame->run.outcome == POGO_OUTCOME_WON) {
        draw_banner(frame, space);
    }
    const float opacity = frame->run.is_over ? 1 : pogo_clamp(HINT_SECONDS - (float)seconds, 0, 1);
    if (hints == POGO_KIT_HINTS_NONE || frame->run.source != POGO_RUN_PLAYED || opacity <= 0) {
        return;
    }
    pogo_phrase line = {""};
    if (frame->run.is_over) {
        write_last_hints(&line, frame, hints);
    } else if (frame->device != POGO_DEVICE_TOUCH) {
        write_first_hints(&line, frame, hints);
    }
    if (line.text[0] != '\0') {
        draw_hints(frame, line.text, space, opacity);
    }
}
