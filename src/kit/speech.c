// Bubbles of text: what a sign says while the hero is before it, and what a pick-up gave him.
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "kit/figure.h"

enum {
    WIDEST_LINE = 168, // in the HUD's pixels, as are the next three
    PADDING = 4,
    TAIL = 3,
    MARGIN = 3,
    GAIN_SIZE = 128,
};

#define GAIN_SECONDS 2.5f
#define CLEARANCE 0.5f // tiles between a bubble and what it points at
#define GATE_HEIGHT 1.5f
#define PAPER pogo_color_rgb(0xfffdf6)

// A box with its corners nicked off.
static void draw_plaque(pogo_batch *batch, pogo_rect box, pogo_color color) {
    pogo_draw_rect(batch, (pogo_rect){box.x + 1, box.y, box.width - 2, box.height}, color);
    pogo_draw_rect(batch, (pogo_rect){box.x, box.y + 1, box.width, box.height - 2}, color);
}

static void draw_tail(pogo_batch *batch, pogo_vec2 root, pogo_color color) {
    for (int32_t row = 0; row <= TAIL; row++) {
        const float reach = (float)(TAIL - row);
        const float y = root.y + (float)row;
        pogo_draw_rect(batch, (pogo_rect){root.x - reach, y, 2 * reach + 1, 1}, KIT_INK);
        if (reach > 0) {
            pogo_draw_rect(batch, (pogo_rect){root.x - reach + 1, y, 2 * reach - 1, 1}, color);
        }
    }
}

// It points down at `spot`, in tiles, and stays in view.
static void draw_bubble(const pogo__moment *moment, pogo_font *font, const char *text,
                        pogo_vec2 spot, pogo_color color) {
    pogo_batch *batch = moment->batch;
    const pogo_camera camera = pogo_batch_camera(batch);
    const pogo_vec2 view = pogo__use_hud_pixels(batch, camera.view_size);
    const pogo_vec2 tip =
        pogo_vec2_scale(pogo_camera_to_screen(&camera, pogo__point_in(moment->info, spot)),
                        view.x / camera.view_size.x);
    pogo_text_options options = {
        .align = POGO_ALIGN_CENTER,
        .wrap_width = fminf(WIDEST_LINE, view.x - 2 * (MARGIN + PADDING)),
        .color = KIT_INK,
    };
    const pogo_rect lines = pogo_font_measure(font, text, &options);
    pogo_rect box = {.width = 2 * ceilf(lines.width / 2) + 2 * PADDING, .height = lines.height + 2};
    box.x = fmaxf(fminf(tip.x - box.width / 2, view.x - MARGIN - box.width), MARGIN);
    box.y = fmaxf(tip.y - TAIL - box.height, MARGIN);
    draw_plaque(batch, pogo_rect_grow(box, 1), KIT_INK);
    draw_plaque(batch, box, color);
    const float root = pogo_clamp(tip.x, box.x + TAIL + 1, box.x + box.width - TAIL - 2);
    draw_tail(batch, (pogo_vec2){root, box.y + box.height}, color);
    options.position = (pogo_vec2){box.x + box.width / 2, box.y + 1};
    pogo_draw_text(batch, font, text, &options);
    pogo_batch_set_camera(batch, &camera);
}

static const char *text_of(const pogo_thing *thing) {
    for (int32_t i = 0; i < thing->properties.count; i++) {
        const pogo_property *property = &thing->properties.items[i];
        if (pogo__span_matches((pogo__span){property->name, strlen(property->name)}, "text")) {
            return property->text;
        }
    }
    return "";
}

// The settings that a pick-up changes, as words: hero_air_jumps is "Air jumps".
static void name_settings(const pogo_thing *pick_up, char words[GAIN_SIZE]) {
    size_t length = 0;
    words[0] = '\0';
    for (int32_t i = 0; i < pick_up->properties.count && length < GAIN_SIZE; i++) {
        const pogo_property *property = &pick_up->properties.items[i];
        if (pogo__has_hero_properties((pogo_properties){property, 1})) {
            length += (size_t)snprintf(words + length, GAIN_SIZE - length, "%s%s",
                                       length > 0 ? ", " : "", property->name + strlen("hero_"));
        }
    }
    for (char *gap = strchr(words, '_'); gap; gap = strchr(gap, '_')) {
        *gap = ' ';
    }
    words[0] = (char)toupper((unsigned char)words[0]);
}

static void find_speaker(const pogo__moment *moment, const pogo_thing *thing, void *speaker) {
    const pogo_box box = pogo_box_from_rect(pogo_thing_area(thing, moment->current));
    const bool is_locked = thing->locks != 0 && !(moment->current->unlocked & thing->locks);
    if (pogo__look_of(moment->kit, thing)->say && !is_locked &&
        pogo_box_overlaps(box, moment->current->hero.body.box)) {
        *(const pogo_thing **)speaker = thing;
    }
}

static void draw_gain(const pogo__moment *moment, pogo_font *font) {
    const pogo_rect hero = pogo__hero_area(moment);
    const char *text = text_of(moment->last.gain);
    char words[GAIN_SIZE];
    name_settings(moment->last.gain, words);
    draw_bubble(moment, font, text[0] ? text : words,
                (pogo_vec2){hero.x + hero.width / 2, hero.y - CLEARANCE}, KIT_GOLD);
}

static void draw_saying(const pogo__moment *moment, pogo_font *font, const pogo_thing *speaker) {
    const pogo__look *look = pogo__look_of(moment->kit, speaker);
    const char *text = look->say[0] ? look->say : text_of(speaker);
    const pogo_rect area = pogo_thing_area(speaker, moment->current);
    const float height = fmaxf(area.height, look->fit == FIT_GATE ? GATE_HEIGHT : 0);
    const pogo_vec2 spot = {area.x + area.width / 2, area.y + area.height - height - CLEARANCE};
    if (text[0]) {
        draw_bubble(moment, font, text, spot, PAPER);
    }
}

void pogo__draw_speech(const pogo__moment *moment, pogo_font *font) {
    if (!font || moment->current->phase != POGO_PLATFORMER_PLAYING) {
        return;
    }
    const pogo_thing *speaker = NULL;
    pogo__visit_things(moment, find_speaker, &speaker);
    const float since_gain = pogo__since(moment, moment->last.gain_clock);
    if (moment->last.gain && since_gain >= 0 && since_gain < GAIN_SECONDS) {
        draw_gain(moment, font);
    } else if (speaker) {
        draw_saying(moment, font, speaker);
    }
}
