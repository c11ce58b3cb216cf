// Draws what is shown over a run.
#include "look/hud.h"
#include "look/widgets.h"

#include <math.h>

enum {
    GAUGE_X = VIEW_WIDTH - 9,
    GAUGE_TOP = 46,
    GAUGE_HEIGHT = 96,
    SCAN_LINE_SPACING = 45,
};

static void draw_score(const canvas *on, const stage *scene) {
    const jumper_world *world = scene->moment.current;
    const float hop = pogo_round(pogo_tween_value(&scene->effects->score_hop));
    draw_from_corner(on, art_cell(on->art, ART_COIN, 0), 5, 5);
    draw_number(on, jumper_world_score(world), 24, 6 - hop);

    pogo_text_options text = {.position = {6, 25}, .color = COLOR_WHITE, .outline = COLOR_INK};
    draw_words(on, &text, "{height} m", VALUES({"height", .number = jumper_world_height(world)}));
    if (world->course.has_castle) {
        draw_caption(on, 8, "Level {level}", VALUES({"level", .number = world->level}));
    }
}

static float gauge_y(const jumper_world *world, float height) {
    const float share = pogo_clamp(height / world->course.goal.y, 0, 1);
    return pogo_round(GAUGE_TOP + GAUGE_HEIGHT * (1 - share));
}

// How far Bob, and his ghost, are from the goal.
static void draw_gauge(const canvas *on, const stage *scene) {
    const jumper_world *world = scene->moment.current;
    const pogo_rect track = {GAUGE_X - 1, GAUGE_TOP, 2, GAUGE_HEIGHT};
    const float best = gauge_y(world, world->climb.best_y);
    pogo_draw_rect(on->batch, pogo_rect_grow(track, 1), COLOR_INK);
    pogo_draw_rect(on->batch, track, COLOR_VIOLET);
    pogo_draw_rect(on->batch, (pogo_rect){track.x, best, 2, GAUGE_TOP + GAUGE_HEIGHT - best},
                   COLOR_YELLOW);
    draw_icon(on, world->course.has_castle ? ICON_CASTLE : ICON_STAR, GAUGE_X, GAUGE_TOP - 6);
    if (scene->ghost) {
        draw_icon(on, ICON_GHOST, GAUGE_X, gauge_y(world, scene->ghost->position.y));
    }
    draw_icon(on, ICON_BOB, GAUGE_X, best);
}

// The look of a tape being wound back.
static void draw_rewinding(const canvas *on) {
    pogo_draw_fill(on->batch, pogo_color_fade(COLOR_VIOLET, 0.3f));
    const float offset = floorf(fmodf(on->seconds * 150, SCAN_LINE_SPACING));
    for (int32_t y = 0; y < VIEW_HEIGHT; y += SCAN_LINE_SPACING) {
        pogo_draw_rect(on->batch, (pogo_rect){0, (float)y + offset, VIEW_WIDTH, 2},
                       pogo_color_fade(COLOR_WHITE, 0.18f));
    }
    draw_heading(on, "REWIND", 60);
}

void hud_draw(const canvas *on, const stage *scene, const pogo_run_status *run) {
    if (run->is_rewinding) {
        draw_rewinding(on);
    }
    draw_score(on, scene);
    draw_gauge(on, scene);
    if (run->source == POGO_RUN_PLAYED) {
        draw_icon_button(on, ICON_PAUSE, PAUSE_BUTTON, false);
        draw_icon_button(on, ICON_REWIND, REWIND_BUTTON, run->is_rewinding);
    }
    if (run->is_assisted) {
        draw_caption(on, 22, "assisted", NULL);
    }
}
