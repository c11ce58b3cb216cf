// The route, rings and hatching of a check's picture. Lengths are in pixels.
#include <math.h>

#include "kit/picture/picture.h"
#include "platformer/platformer.h"

#define CASING 1.5f
#define THINNEST_LINE 1.25f // half its width
#define THICKEST_LINE 2.25f
#define LINE_IN_TILES 0.075f
#define SMALLEST_RING 9.0f
#define CROSS_IN_RINGS 0.6f
#define ARROW_IN_LINES 3.0f
#define ARROW_GAP_IN_LINES 70.0f
#define TRACK_IN_LINES 2.5f
#define TRACK_OPACITY 0.55f
#define TRACK_CASING_OPACITY 0.4f
#define DOT_IN_LINES 3.0f
#define STEADY_COSINE 0.94f
#define HERO_CLEARANCE 0.8f // in tiles
#define STRIPE_PITCH 9.0f
#define TRAP_WASH 0.6f
#define SAMPLE_CORNER 4.0f
#define SAMPLE_WASH 0.3f

enum {
    ARROW_RIBS = 8,
    STEADY_TICKS = 4,
    MOST_TRACK_POINTS = 4096,
};

typedef struct pen {
    pogo__canvas *canvas;
    float line; // half its width
    float ring; // the radius of one round a coin
} pen;

static pen map_pen(pogo__picture *picture) {
    const float tile = picture->scale.x;
    return (pen){&picture->canvas, pogo_clamp(tile * LINE_IN_TILES, THINNEST_LINE, THICKEST_LINE),
                 fmaxf(tile * RING_IN_TILES, SMALLEST_RING)};
}

// A solid head, made of a fan of lines from its tip.
static void add_arrow(const pen *with, pogo_vec2 middle, pogo_vec2 heading, float radius) {
    const pogo_vec2 half = pogo_vec2_scale(heading, ARROW_IN_LINES * with->line);
    const pogo_vec2 tip = pogo_vec2_add(middle, half);
    const pogo_vec2 base = pogo_vec2_subtract(middle, half);
    const pogo_vec2 left = {base.x + half.y, base.y - half.x};
    const pogo_vec2 right = {base.x - half.y, base.y + half.x};
    const float thinner = radius - with->line / 2;
    for (int32_t i = 0; i <= ARROW_RIBS; i++) {
        const pogo_vec2 end = pogo_vec2_lerp(left, right, (float)i / ARROW_RIBS);
        pogo__canvas_add_line(with->canvas, tip, end, thinner);
    }
    pogo__canvas_add_line(with->canvas, left, right, thinner);
}

static pogo_vec2 point_at(const pogo__picture *picture, uint32_t tick) {
    return pogo__picture_hero_at(picture, picture->report->path[tick]);
}

// The route's direction at a tick; zero where it bends too much for an arrow to be read.
static pogo_vec2 steady_heading(const pogo__picture *picture, uint32_t tick) {
    if (tick < STEADY_TICKS || tick + STEADY_TICKS > picture->report->ticks) {
        return (pogo_vec2){0, 0};
    }
    const pogo_vec2 here = point_at(picture, tick);
    const pogo_vec2 in =
        pogo_vec2_normalize(pogo_vec2_subtract(here, point_at(picture, tick - STEADY_TICKS)));
    const pogo_vec2 out =
        pogo_vec2_normalize(pogo_vec2_subtract(point_at(picture, tick + STEADY_TICKS), here));
    return pogo_vec2_dot(in, out) > STEADY_COSINE ? pogo_vec2_normalize(pogo_vec2_add(in, out))
                                                  : (pogo_vec2){0, 0};
}

// The line starts beside the hero, so as not to hide him.
static uint32_t first_tick_shown(const pogo_check_report *report) {
    uint32_t tick = 0;
    while (tick < report->ticks &&
           pogo_vec2_distance(report->path[tick], report->path[0]) < HERO_CLEARANCE) {
        tick++;
    }
    return tick;
}

static bool is_in_leap(const pogo_check_report *report, uint32_t tick) {
    for (int32_t i = 0; i < report->leap_count; i++) {
        if (tick >= report->leaps[i].tick && tick <= report->leaps[i].end_tick) {
            return true;
        }
    }
    return false;
}

static void add_route(const pogo__picture *picture, const pen *with, float radius) {
    const float gap = ARROW_GAP_IN_LINES * with->line;
    float since_arrow = gap / 2;
    for (uint32_t tick = first_tick_shown(picture->report); tick < picture->report->ticks; tick++) {
        const pogo_vec2 from = point_at(picture, tick);
        const pogo_vec2 to = point_at(picture, tick + 1);
        pogo__canvas_add_line(with->canvas, from, to, radius);
        since_arrow += pogo_vec2_distance(from, to);
        const pogo_vec2 heading = steady_heading(picture, tick);
        if (since_arrow >= gap && !pogo_vec2_is_nearly_zero(heading) &&
            !is_in_leap(picture->report, tick)) {
            add_arrow(with, from, heading, radius);
            since_arrow = 0;
        }
    }
}

static const uint32_t colors[MARK_COUNT] = {
    [MARK_ROUTE] = ROUTE_COLOR,    [MARK_EASY_LEAP] = EASY_COLOR, [MARK_FAIR_LEAP] = FAIR_COLOR,
    [MARK_HARD_LEAP] = HARD_COLOR, [MARK_CLOSEST] = BAD_COLOR,    [MARK_TIGHT] = WARNING_COLOR,
    [MARK_COIN] = BAD_COLOR,       [MARK_KEY] = WARNING_COLOR,
};

static bool is_line(pogo__mark mark) {
    return mark >= MARK_ROUTE && mark <= MARK_HARD_LEAP;
}

// A dot where he presses, and the flight from there.
static void add_leap(const pogo__picture *picture, const pen *with, const pogo_leap *leap,
                     float radius) {
    const pogo_vec2 press = point_at(picture, leap->tick);
    pogo__canvas_add_line(with->canvas, press, press, radius + with->line);
    for (uint32_t tick = leap->tick; tick < leap->end_tick; tick++) {
        pogo__canvas_add_line(with->canvas, point_at(picture, tick), point_at(picture, tick + 1),
                              radius);
    }
}

static void draw_leaps(const pogo__picture *picture, const pen *with) {
    for (int32_t i = 0; i < picture->report->leap_count; i++) {
        const pogo_leap *leap = &picture->report->leaps[i];
        if (leap->room == picture->room) {
            add_leap(picture, with, leap, with->line + CASING);
            pogo__canvas_fill(with->canvas, pogo_color_rgba(ROUTE_CASING_COLOR));
            add_leap(picture, with, leap, with->line);
            pogo__canvas_fill(with->canvas,
                              pogo_color_rgba(colors[pogo__mark_of_window(leap->window_ticks)]));
        }
    }
}

static void add_mark(const pen *with, pogo__mark mark, pogo_vec2 at, float radius) {
    const float arm = with->ring * CROSS_IN_RINGS;
    if (is_line(mark)) {
        const pogo_vec2 head = {at.x + arm, at.y};
        pogo__canvas_add_line(with->canvas, (pogo_vec2){at.x - with->ring, at.y}, head, radius);
        add_arrow(with, head, (pogo_vec2){1, 0}, radius);
    } else if (mark == MARK_CLOSEST) {
        pogo__canvas_add_line(with->canvas, (pogo_vec2){at.x - arm, at.y - arm},
                              (pogo_vec2){at.x + arm, at.y + arm}, radius + 1);
        pogo__canvas_add_line(with->canvas, (pogo_vec2){at.x - arm, at.y + arm},
                              (pogo_vec2){at.x + arm, at.y - arm}, radius + 1);
    } else if (mark == MARK_TIGHT) {
        pogo__canvas_add_line(with->canvas, at, at, radius + DOT_IN_LINES * with->line);
    } else {
        pogo__canvas_add_ring(with->canvas, at, with->ring, radius);
    }
}

static void draw_mark(const pen *with, pogo__mark mark, pogo_vec2 at) {
    add_mark(with, mark, at, with->line + CASING);
    pogo__canvas_fill(with->canvas,
                      pogo_color_rgba(is_line(mark) ? ROUTE_CASING_COLOR : CASING_COLOR));
    add_mark(with, mark, at, with->line);
    pogo__canvas_fill(with->canvas, pogo_color_rgba(colors[mark]));
}

static pogo_vec2 platform_at(const pogo__picture *picture, const pogo_thing *thing,
                             uint32_t clock) {
    const pogo_box box = pogo__thing_at(pogo__rules_of(thing), clock).box;
    return pogo__picture_place(picture, pogo_rect_center(pogo_box_to_rect(box)));
}

static void add_tracks(pogo__picture *picture, float radius) {
    for (int32_t i = 0; picture->level && i < picture->level->thing_count; i++) {
        const pogo_thing *thing = &picture->level->things[i];
        const bool is_platform = thing->role == POGO_ROLE_PLATFORM;
        const uint32_t period = is_platform ? pogo_path_period(pogo__rules_of(thing)->path) : 0;
        const uint32_t step = 1 + period / MOST_TRACK_POINTS;
        for (uint32_t clock = 0; clock < period; clock += step) {
            pogo__canvas_add_line(&picture->canvas, platform_at(picture, thing, clock),
                                  platform_at(picture, thing, clock + step), radius);
        }
    }
}

// Without its track, a route that rides a platform would seem to stand on air.
static void draw_tracks(pogo__picture *picture, float radius) {
    add_tracks(picture, radius + CASING);
    pogo__canvas_fill(&picture->canvas,
                      pogo_color_fade(pogo_color_rgba(CASING_COLOR), TRACK_CASING_OPACITY));
    add_tracks(picture, radius);
    pogo__canvas_fill(&picture->canvas,
                      pogo_color_fade(pogo_color_rgba(TEXT_COLOR), TRACK_OPACITY));
}

static void draw_hatching(pogo__canvas *canvas, pogo_rect box) {
    pogo__canvas_add_box(canvas, box, 0);
    pogo__canvas_fill(canvas, pogo_color_fade(pogo_color_rgba(CASING_COLOR), TRAP_WASH));
    pogo__canvas_add_stripes(canvas, box, STRIPE_PITCH);
    pogo__canvas_fill(canvas, pogo_color_rgba(TRAP_COLOR));
}

static void draw_traps(pogo__picture *picture) {
    for (int32_t i = 0; i < picture->report->trap_count; i++) {
        const pogo_vec2 cell = picture->report->traps[i];
        const pogo_vec2 from = pogo__picture_place(picture, cell);
        const pogo_vec2 to = pogo_vec2_add(from, picture->scale);
        const float left = floorf(from.x);
        const float top = floorf(from.y);
        if (cell.y >= (float)picture->tiles.y) {
            draw_hatching(&picture->canvas, (pogo_rect){left, top, fmaxf(floorf(to.x) - left, 1),
                                                        fmaxf(floorf(to.y) - top, 1)});
        }
    }
}

bool pogo__picture_rings(const pogo__picture *picture, int32_t target) {
    const pogo_check_target *thing = &picture->check->model.targets[target];
    const bool is_needed_key =
        thing->role == POGO_ROLE_KEY && picture->report->verdict == POGO_VERDICT_NO_ROUTE;
    return (thing->role == POGO_ROLE_COIN || is_needed_key) && thing->room == picture->room &&
           !pogo_check_reached_target(picture->check, target);
}

static void ring_missed_things(const pogo__picture *picture, const pen *with) {
    for (int32_t i = 0; i < picture->check->model.target_count; i++) {
        const pogo_check_target *thing = &picture->check->model.targets[i];
        if (pogo__picture_rings(picture, i)) {
            draw_mark(with, thing->role == POGO_ROLE_COIN ? MARK_COIN : MARK_KEY,
                      pogo__picture_place(picture, pogo_rect_center(thing->area)));
        }
    }
}

void pogo__picture_draw_marks(pogo__picture *picture) {
    const pogo_check_report *report = picture->report;
    const pen with = map_pen(picture);
    draw_tracks(picture, TRACK_IN_LINES * with.line / 2);
    draw_traps(picture);
    add_route(picture, &with, with.line + CASING);
    pogo__canvas_fill(with.canvas, pogo_color_rgba(ROUTE_CASING_COLOR));
    add_route(picture, &with, with.line);
    pogo__canvas_fill(with.canvas, pogo_color_rgba(ROUTE_COLOR));
    draw_leaps(picture, &with);
    ring_missed_things(picture, &with);
    if (report->verdict != POGO_VERDICT_SOLVED && !report->is_survey) {
        draw_mark(&with, MARK_CLOSEST, pogo__picture_hero_at(picture, report->path[report->ticks]));
    } else if (report->is_tight && !report->hardest) {
        draw_mark(&with, MARK_TIGHT, pogo__picture_hero_at(picture, report->tight_place));
    }
}

void pogo__picture_draw_sample(pogo__picture *picture, pogo__mark mark, pogo_rect box) {
    pogo__canvas *canvas = &picture->canvas;
    if (mark == MARK_REACH) {
        pogo__canvas_add_box(canvas, box, SAMPLE_CORNER);
        pogo__canvas_fill(canvas, pogo_color_rgba(REACH_COLOR));
        pogo__canvas_add_box(canvas, pogo_rect_grow(box, -CASING), SAMPLE_CORNER - CASING);
        pogo__canvas_fill(canvas, pogo_color_fade(pogo_color_rgba(PAPER_COLOR), SAMPLE_WASH));
    } else if (mark == MARK_TRACK) {
        const float y = pogo_rect_center(box).y;
        pogo__canvas_add_line(canvas, (pogo_vec2){box.x, y}, (pogo_vec2){box.x + box.width, y},
                              THICKEST_LINE);
        pogo__canvas_fill(canvas, pogo_color_fade(pogo_color_rgba(TEXT_COLOR), TRACK_OPACITY));
    } else if (mark == MARK_TRAP) {
        draw_hatching(canvas, box);
    } else {
        draw_mark(&(pen){canvas, THINNEST_LINE, SMALLEST_RING}, mark, pogo_rect_center(box));
    }
}
