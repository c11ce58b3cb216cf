// What surrounds the map in a check's picture: the title, rulers in tiles, and the legend.
#include <math.h>
#include <stdio.h>

#include "kit/picture/picture.h"

// In pixels.
enum {
    NARROWEST = 640,
    MARGIN = 32,
    VERDICT_TOP = 12,
    SUBTITLE_TOP = 62,
    TITLE_HEIGHT = 116, // with the upper ruler
    LEGEND_GAP = 16,
    LEGEND_ROW = 32,
    SAMPLE_SIZE = 20,
    SAMPLE_GAP = 10,
    ENTRY_GAP = 30,
    NOTCH_LENGTH = 4,
    NOTCH_GAP = 3,
    LEAST_NOTCH_SPACING = 60,
    VERDICT_SCALE = 4,
    TEXT_SCALE = 2,
};

enum {
    FACTS_SIZE = 96,
    FIRST_RULER_STEP = 5,
    RULER_BASE = 10,
};

static bool has_moving_platform(const pogo_platformer_info *level) {
    for (int32_t i = 0; level && i < level->thing_count; i++) {
        if (level->things[i].role == POGO_ROLE_PLATFORM) {
            return true;
        }
    }
    return false;
}

static bool has_leap(const pogo_check_report *report, pogo__mark mark) {
    for (int32_t i = 0; i < report->leap_count; i++) {
        if (pogo__mark_of_window(report->leaps[i].window_ticks) == mark) {
            return true;
        }
    }
    return false;
}

// What the legend calls a mark, or NULL if the map has none.
static const char *label_of(const pogo__picture *picture, pogo__mark mark) {
    const pogo_check_report *report = picture->report;
    const bool is_solved = report->verdict == POGO_VERDICT_SOLVED;
    const bool is_complete = report->status == POGO_SOLVER_FINISHED;
    const bool lacks_key =
        report->verdict == POGO_VERDICT_NO_ROUTE && picture->summary->missed_key_count > 0;
    const struct {
        bool is_shown;
        const char *label;
    } entries[MARK_COUNT] = {
        [MARK_REACH] = {true, is_complete ? "Within reach" : "Reached so far"},
        [MARK_ROUTE] = {report->ticks > 0, is_solved ? "Route" : "Best attempt"},
        [MARK_EASY_LEAP] = {has_leap(report, MARK_EASY_LEAP), "Leap: over 15 ticks"},
        [MARK_FAIR_LEAP] = {has_leap(report, MARK_FAIR_LEAP), "Leap: 7 to 15 ticks"},
        [MARK_HARD_LEAP] = {has_leap(report, MARK_HARD_LEAP), "Leap: 6 ticks or fewer"},
        [MARK_TRACK] = {has_moving_platform(picture->level), "Platform's track"},
        [MARK_CLOSEST] = {!is_solved && !report->is_survey, "Closest approach"},
        [MARK_TIGHT] = {is_solved && report->is_tight && !report->hardest, "Needs quick inputs"},
        [MARK_COIN] = {picture->summary->missed_coin_count > 0,
                       is_complete ? "Coin out of reach" : "Coin not yet reached"},
        [MARK_KEY] = {lacks_key, "Key out of reach"},
        [MARK_TRAP] = {report->trap_count > 0, "Trap: no way to the exit"},
    };
    return entries[mark].is_shown ? entries[mark].label : NULL;
}

// Fills in where each entry's sample goes, and returns the picture's height.
static int32_t place_legend(const pogo__picture *picture, int32_t width,
                            pogo_rect samples[MARK_COUNT]) {
    int32_t x = MARGIN;
    int32_t y = picture->map.y + picture->map.height + LEGEND_GAP;
    for (pogo__mark mark = 0; mark < MARK_COUNT; mark++) {
        const char *label = label_of(picture, mark);
        if (!label) {
            continue;
        }
        const pogo_rect text =
            pogo_font_measure(picture->font, label, &(pogo_text_options){.scale = TEXT_SCALE});
        const int32_t length = SAMPLE_SIZE + SAMPLE_GAP + (int32_t)text.width;
        if (x + length > width - MARGIN) {
            x = MARGIN;
            y += LEGEND_ROW;
        }
        samples[mark] = (pogo_rect){(float)x, (float)y, SAMPLE_SIZE, SAMPLE_SIZE};
        x += length + ENTRY_GAP;
    }
    return y + SAMPLE_SIZE + LEGEND_GAP;
}

pogo_irect pogo__picture_lay_out(pogo__picture *picture) {
    const int32_t needed = picture->map.width + 2 * MARGIN;
    const int32_t width = needed > NARROWEST ? needed : NARROWEST;
    picture->map.x = (width - picture->map.width) / 2;
    picture->map.y = TITLE_HEIGHT;
    pogo_rect samples[MARK_COUNT];
    return (pogo_irect){0, 0, width, place_legend(picture, width, samples)};
}

static void draw_legend(pogo__picture *picture) {
    pogo_rect samples[MARK_COUNT] = {0};
    place_legend(picture, picture->canvas.width, samples);
    for (pogo__mark mark = 0; mark < MARK_COUNT; mark++) {
        const pogo_rect box = samples[mark];
        if (pogo_rect_is_empty(box)) {
            continue;
        }
        pogo__picture_draw_sample(picture, mark, box);
        pogo_draw_text(picture->batch, picture->font, label_of(picture, mark),
                       &(pogo_text_options){
                           .position = {box.x + SAMPLE_SIZE + SAMPLE_GAP, pogo_rect_center(box).y},
                           .vertical_align = POGO_ALIGN_CENTER,
                           .scale = TEXT_SCALE,
                           .color = pogo_color_rgba(TEXT_COLOR)});
    }
}

static void draw_title(const pogo__picture *picture) {
    static const struct {
        const char *sign;
        uint32_t color;
    } looks[] = {
        [POGO_VERDICT_UNDECIDED] = {"?", WARNING_COLOR},
        [POGO_VERDICT_SOLVED] = {"✓", GOOD_COLOR},
        [POGO_VERDICT_NO_ROUTE] = {"✕", BAD_COLOR},
    };
    const pogo_check_report *report = picture->report;
    const char *headline = picture->summary->headline;
    // A survey has no route to miss.
    const bool is_surveyed = report->is_survey && report->verdict == POGO_VERDICT_NO_ROUTE;
    const pogo_verdict look = is_surveyed ? POGO_VERDICT_SOLVED : report->verdict;
    pogo_draw_textf(picture->batch, picture->font,
                    &(pogo_text_options){.position = {MARGIN, VERDICT_TOP},
                                         .scale = VERDICT_SCALE,
                                         .color = pogo_color_rgba(looks[look].color)},
                    "%s %c%s", looks[look].sign, headline[0] - 'a' + 'A', headline + 1);
    char coins[FACTS_SIZE] = "";
    if (report->coins > 0) {
        snprintf(coins, sizeof coins, " · %d of %d coins reached", (int)report->coins_reached,
                 (int)report->coins);
    }
    pogo_draw_textf(picture->batch, picture->font,
                    &(pogo_text_options){.position = {MARGIN, SUBTITLE_TOP},
                                         .scale = TEXT_SCALE,
                                         .color = pogo_color_rgba(TEXT_COLOR)},
                    "%s%s%s", picture->title,
                    report->is_walled_off ? " · the exit is walled off" : "", coins);
}

// 5, 10, 50, 100 and so on.
static int32_t ruler_step(float scale) {
    int32_t step = FIRST_RULER_STEP;
    for (bool is_five = true; (float)step * scale < LEAST_NOTCH_SPACING; is_five = !is_five) {
        step *= is_five ? RULER_BASE / FIRST_RULER_STEP : FIRST_RULER_STEP;
    }
    return step;
}

// A notch is at the middle of the tile that it counts.
static void draw_notch(const pogo__picture *picture, int32_t number, bool is_column) {
    const float middle = (float)number + 0.5f;
    const pogo_vec2 at = pogo__picture_place(picture, (pogo_vec2){middle, middle});
    const pogo_rect notch =
        is_column
            ? (pogo_rect){floorf(at.x), (float)picture->map.y - NOTCH_LENGTH, 1, NOTCH_LENGTH}
            : (pogo_rect){(float)picture->map.x - NOTCH_LENGTH, floorf(at.y), NOTCH_LENGTH, 1};
    const pogo_text_options style = {
        .position = {notch.x - (is_column ? 0 : NOTCH_GAP), notch.y},
        .align = is_column ? POGO_ALIGN_CENTER : POGO_ALIGN_END,
        .vertical_align = is_column ? POGO_ALIGN_END : POGO_ALIGN_CENTER,
        .color = pogo_color_rgba(FAINT_COLOR),
    };
    pogo_draw_rect(picture->batch, notch, style.color);
    pogo_draw_textf(picture->batch, picture->font, &style, "%d", (int)number);
}

static void draw_ruler(const pogo__picture *picture, bool is_columns) {
    const pogo_irect tiles = picture->tiles;
    const int32_t first = is_columns ? tiles.x : tiles.y;
    const int32_t end = first + (is_columns ? tiles.width : tiles.height);
    const int32_t step = ruler_step(is_columns ? picture->scale.x : picture->scale.y);
    for (int32_t number = first; number < end; number++) {
        if (number % step == 0) {
            draw_notch(picture, number, is_columns);
        }
    }
}

void pogo__picture_draw_margins(pogo__picture *picture) {
    draw_title(picture);
    draw_ruler(picture, true);
    draw_ruler(picture, false);
    draw_legend(picture);
}
