// Bubbles of text: what a sign says while the hero is before it, what a pick-up gave him, and that
// a person can be talked to.
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "kit/talk.h"

enum {
    WIDEST_LINE = 168, // in the HUD's pixels, as are the next four
    INSET_ROOM = 2,
    PADDING = 4,
    TAIL = 3,
    MARGIN = 3,
    GAIN_SIZE = 128,
};

#define GAIN_SECONDS 2.5f
#define CLEARANCE 0.5f // tiles between a bubble and what it points at
#define GATE_HEIGHT 1.5f
#define PERSON_HEIGHT 1.25f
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
static void draw_bubble(const pogo__moment *moment, const pogo_frame *frame, const char *text,
                        pogo_vec2 spot, pogo_color color) {
    const pogo_markup markup = pogo__kit_markup(moment->kit, frame);
    pogo_font *font = frame->font;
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
        .markup = &markup,
    };
    // Buttons and icons are higher than letters.
    const float extra = strchr(text, '[') ? INSET_ROOM : 0;
    options.line_spacing = extra > 0 ? 1 + (extra + 1) / pogo_font_line_height(font) : 0;
    const pogo_rect lines = pogo_font_measure(font, text, &options);
    pogo_rect box = {.width = 2 * ceilf(lines.width / 2) + 2 * PADDING,
                     .height = lines.height + 2 + 2 * extra};
    box.x = fmaxf(fminf(tip.x - box.width / 2, view.x - MARGIN - box.width), MARGIN);
    box.y = fmaxf(tip.y - TAIL - box.height, MARGIN);
    draw_plaque(batch, pogo_rect_grow(box, 1), KIT_INK);
    draw_plaque(batch, box, color);
    const float root = pogo_clamp(tip.x, box.x + TAIL + 1, box.x + box.width - TAIL - 2);
    draw_tail(batch, (pogo_vec2){root, box.y + box.height}, color);
    options.position = (pogo_vec2){box.x + box.width / 2, box.y + 1 + floorf(extra / 2)};
    pogo_draw_text(batch, font, text, &options);
    pogo_batch_set_camera(batch, &camera);
}

// A setting's name as words: hero_air_jumps is "Air jumps".
static void name_setting(const pogo_property *setting, char name[GAIN_SIZE]) {
    pogo__text_copy(name, GAIN_SIZE, setting->name + strlen("hero_"));
    for (char *letter = name; *letter; letter++) {
        *letter = *letter == '_' ? ' ' : pogo__lower_case(*letter);
    }
    name[0] = (char)toupper((unsigned char)name[0]);
}

// Lists the settings that a pick-up changes.
static void name_settings(const pogo_thing *pick_up, const pogo_translation *translation,
                          char words[GAIN_SIZE]) {
    words[0] = '\0';
    for (int32_t i = 0; i < pick_up->properties.count; i++) {
        const pogo_property *property = &pick_up->properties.items[i];
        if (pogo__has_hero_properties((pogo_properties){property, 1})) {
            char name[GAIN_SIZE];
            name_setting(property, name);
            pogo__text_copy(words + strlen(words), GAIN_SIZE - strlen(words), words[0] ? ", " : "");
            pogo__text_copy(words + strlen(words), GAIN_SIZE - strlen(words),
                            pogo_translate(translation, name));
        }
    }
}

static void find_speaker(const pogo__moment *moment, const pogo_thing *thing, void *speaker) {
    const pogo_box box = pogo_box_from_rect(pogo_thing_area(thing, moment->current));
    const bool is_locked = thing->locks != 0 && !(moment->current->unlocked & thing->locks);
    if (pogo__look_of(moment->kit, thing)->say && !is_locked &&
        pogo_box_overlaps(box, moment->current->hero.body.box) &&
        !pogo__is_person(moment->kit, thing)) {
        *(const pogo_thing **)speaker = thing;
    }
}

static void draw_gain(const pogo__moment *moment, const pogo_frame *frame) {
    const pogo_rect hero = pogo__hero_area(moment);
    const char *text = pogo__saying_of(moment->kit, moment->last.gain, moment->current);
    char words[GAIN_SIZE];
    name_settings(moment->last.gain, frame->translation, words);
    draw_bubble(moment, frame, text[0] ? pogo_translate(frame->translation, text) : words,
                (pogo_vec2){hero.x + hero.width / 2, hero.y - CLEARANCE}, KIT_GOLD);
}

// Over a thing whose picture is at least `height` tiles high.
static pogo_vec2 spot_over(const pogo__moment *moment, const pogo_thing *thing, float height) {
    const pogo_rect area = pogo_thing_area(thing, moment->current);
    return (pogo_vec2){area.x + area.width / 2,
                       area.y + area.height - fmaxf(area.height, height) - CLEARANCE};
}

static void draw_saying(const pogo__moment *moment, const pogo_frame *frame,
                        const pogo_thing *speaker) {
    const pogo__look *look = pogo__look_of(moment->kit, speaker);
    const char *text =
        look->say[0] ? look->say : pogo__saying_of(moment->kit, speaker, moment->current);
    if (text[0]) {
        draw_bubble(moment, frame, pogo_translate(frame->translation, text),
                    spot_over(moment, speaker, look->fit == FIT_GATE ? GATE_HEIGHT : 0), PAPER);
    }
}

// On a touch screen, the prompt is itself the button.
static void draw_prompt(const pogo__moment *moment, const pogo_frame *frame,
                        const pogo_thing *person) {
    const char *prompt = frame->device == POGO_DEVICE_TOUCH ? "Talk" : "[button=up] Talk";
    draw_bubble(moment, frame, pogo_translate(frame->translation, prompt),
                spot_over(moment, person, PERSON_HEIGHT), PAPER);
}

void pogo__draw_speech(const pogo__moment *moment, const pogo_frame *frame) {
    const pogo__talk *talk = &moment->kit->talk;
    if (!frame->font || moment->current->phase != POGO_PLATFORMER_PLAYING || talk->box) {
        return;
    }
    const pogo_thing *speaker = NULL;
    pogo__visit_things(moment, find_speaker, &speaker);
    const bool can_talk = talk->is_offered && frame->run.source == POGO_RUN_PLAYED;
    const pogo_thing *person = can_talk ? pogo__person_at_hand(moment->kit, moment->current) : NULL;
    const float since_gain = pogo__since(moment, moment->last.gain_clock);
    if (moment->last.gain && since_gain >= 0 && since_gain < GAIN_SECONDS) {
        draw_gain(moment, frame);
    } else if (person) {
        draw_prompt(moment, frame, person);
    } else if (speaker) {
        draw_saying(moment, frame, speaker);
    }
}
