// Draws the health bars, the announcements and the keys, in view pixels.
#include "look.h"

#include <stdio.h>

enum {
    MARGIN = 6,
    BORDER = 3,
    POINT_WIDTH = 15, // of one point of health
    BAR_WIDTH = FULL_HEALTH * POINT_WIDTH,
    BAR_HEIGHT = 7,
    FIGHT_TICKS = 30,
    BANNER_Y = 44,
    BANNER_SIZE = 32,
};

static const pogo_color INK = {31, 22, 53, 255};
static const pogo_color GOLD = {255, 232, 102, 255};
static const pogo_patch PANEL = {.center = {4, 4, 8, 8}};
static const char *const NAMES[FIGHTERS] = {"RED", "BLUE"};

// The second player's half of the display mirrors the first's.
static pogo_rect on_side(int32_t index, pogo_rect area) {
    area.x = index == 0 ? area.x : VIEW_WIDTH - area.x - area.width;
    return area;
}

static pogo_text_options side_text(int32_t index, float x, float y, pogo_color color) {
    return (pogo_text_options){.position = {index == 0 ? x : VIEW_WIDTH - x, y},
                               .align = index == 0 ? POGO_ALIGN_START : POGO_ALIGN_END,
                               .color = color,
                               .outline = INK};
}

static void draw_health(const look *show, const pogo_frame *frame, int32_t index) {
    const fighter *who = &((const match *)frame->current)->fighters[index];
    pogo_rect bar = {MARGIN + BORDER, MARGIN + BORDER, BAR_WIDTH - 1, BAR_HEIGHT};
    const pogo_rect panel = on_side(index, pogo_rect_grow(bar, BORDER));
    pogo_draw_patch(
        frame->batch, pogo_atlas_find_sprite(show->atlas, "panel"), PANEL,
        &(pogo_draw_options){.position = {panel.x, panel.y}, .size = {panel.width, panel.height}});
    for (int32_t point = 0; point < FULL_HEALTH; point++) {
        const float filled = pogo_clamp(show->shown_health[index] - (float)point, 0, 1);
        const pogo_color color = point < who->health ? team_color(index) : POGO_WHITE;
        bar.width = filled * (POINT_WIDTH - 1);
        pogo_draw_rect(frame->batch, on_side(index, bar), color);
        pogo_draw_rect(frame->batch, on_side(index, (pogo_rect){bar.x, bar.y, bar.width, 2}),
                       pogo_color_lerp(color, POGO_WHITE, 0.4f));
        bar.x += POINT_WIDTH;
    }
}

static void draw_standing(const pogo_frame *frame, int32_t index) {
    static const char *const ROUNDS[ROUNDS_TO_WIN + 1] = {"○○○", "●○○", "●●○", "●●●"};
    const fighter *who = &((const match *)frame->current)->fighters[index];
    const float y = MARGIN + BAR_HEIGHT + 2 * BORDER;
    const pogo_text_options name = side_text(index, MARGIN + 2, y, team_color(index));
    pogo_draw_textf(frame->batch, frame->font, &name, "%s %s", NAMES[index],
                    ROUNDS[who->rounds_won]);
    if (who->spread_left > 0) {
        const pogo_text_options shots = side_text(index, BAR_WIDTH - 2 * MARGIN, y, GOLD);
        pogo_draw_textf(frame->batch, frame->font, &shots, "★%d", (int)who->spread_left);
    }
}

// What is printed on a key depends on the keyboard: WASD is ZQSD on a French one.
static pogo_button_text label(const pogo_frame *frame, pogo_button key) {
    return pogo_app_button_label(frame->app, key);
}

static void draw_keys(const pogo_frame *frame, int32_t index) {
    static const pogo_button JUMP[FIGHTERS] = {POGO_KEY_SPACE, POGO_KEY_SLASH};
    static const pogo_button FIRE[FIGHTERS] = {POGO_KEY_F, POGO_KEY_PERIOD};
    char steering[4 * POGO_BUTTON_NAME_SIZE] = "Arrows";
    if (index == 0) {
        snprintf(steering, sizeof steering, "%s%s%s%s", label(frame, POGO_KEY_W).text,
                 label(frame, POGO_KEY_A).text, label(frame, POGO_KEY_S).text,
                 label(frame, POGO_KEY_D).text);
    }
    const pogo_text_options options = side_text(index, MARGIN, VIEW_HEIGHT - 12, team_color(index));
    const pogo_rect strip = {0, options.position.y, VIEW_WIDTH / 2.0f, 12};
    pogo_draw_rect(frame->batch, on_side(index, strip), INK);
    pogo_draw_textf(frame->batch, frame->font, &options, "%s, %s jump, %s fire, Shift dash",
                    steering, label(frame, JUMP[index]).text, label(frame, FIRE[index]).text);
}

static void draw_banner(const pogo_frame *frame, const match *m) {
    const int32_t winner = m->fighters[0].health > 0 ? 0 : 1;
    char text[BANNER_SIZE] = "";
    pogo_color color = GOLD;
    if (m->phase == PHASE_READY) {
        snprintf(text, sizeof text, "ROUND %d", (int)m->round);
    } else if (m->phase == PHASE_FIGHT) {
        snprintf(text, sizeof text, "%s", m->phase_ticks < FIGHT_TICKS ? "FIGHT!" : "");
    } else if (m->fighters[winner].rounds_won == ROUNDS_TO_WIN) {
        snprintf(text, sizeof text, "%s WINS!", NAMES[winner]);
        color = team_color(winner);
    } else {
        snprintf(text, sizeof text, "%s", m->fighters[winner].health > 0 ? "K.O." : "DRAW");
    }
    const float age = m->phase == PHASE_OVER ? 1 : ((float)m->phase_ticks + 1) / 15;
    pogo_draw_text(frame->batch, frame->font, text,
                   &(pogo_text_options){.position = {VIEW_WIDTH / 2.0f, BANNER_Y},
                                        .align = POGO_ALIGN_CENTER,
                                        .vertical_align = POGO_ALIGN_CENTER,
                                        .scale = 3 * pogo_ease(POGO_EASING_BACK_OUT, age),
                                        .color = color,
                                        .outline = INK});
}

void draw_hud(const look *show, const pogo_frame *frame) {
    const match *m = frame->current;
    for (int32_t i = 0; i < FIGHTERS; i++) {
        draw_health(show, frame, i);
        draw_standing(frame, i);
        if (m->round == 1) {
            draw_keys(frame, i);
        }
    }
    draw_banner(frame, m);
}
