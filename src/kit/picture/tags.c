// Labels on the map of a check's picture, each on a stalk, and kept clear of one another.
#include <math.h>
#include <stdio.h>

#include "kit/picture/picture.h"

// In pixels.
#define TAG_HEIGHT 24.0f
#define TAG_PADDING 8.0f
#define TAG_CORNER 6.0f
#define TAG_CASING 1.5f
#define TAG_GAP 4.0f
#define STALK_LENGTH 10.0f
#define STALK_RADIUS 1.0f
#define TEXT_SCALE 2.0f
#define TEXT_RISE 1.0f // capitals sit low in their line

#define LEAST_ART_HEIGHT 1.4f // in tiles: a hero or an exit is drawn taller than its box

enum {
    MOST_TAGS = 3,
    TAG_TEXT_SIZE = 32,
};

typedef struct tag {
    const char *text;
    uint32_t color;
    pogo_rect named;
    pogo_rect box;
} tag;

typedef struct tagger {
    pogo__picture *picture;
    tag items[MOST_TAGS];
    size_t count;
} tagger;

static bool is_clear(const tagger *tags, pogo_rect box) {
    for (size_t i = 0; i < tags->count; i++) {
        if (pogo_rect_overlaps(pogo_rect_grow(box, TAG_GAP - 1), tags->items[i].box)) {
            return false;
        }
    }
    return true;
}

// Above what it names if there is room, and otherwise below.
static pogo_rect find_room(const tagger *tags, pogo_rect named, float width) {
    const pogo__picture *picture = tags->picture;
    const float rightmost = (float)picture->canvas.width - width - TAG_GAP;
    const float left = pogo_clamp(pogo_rect_center(named).x - width / 2, TAG_GAP, rightmost);
    pogo_rect box = {floorf(left), floorf(named.y - STALK_LENGTH - TAG_HEIGHT), width, TAG_HEIGHT};
    while (!is_clear(tags, box)) {
        box.y -= TAG_HEIGHT + TAG_GAP;
    }
    if (box.y < (float)picture->map.y) {
        box.y = floorf(named.y + named.height + STALK_LENGTH);
    }
    while (!is_clear(tags, box)) {
        box.y += TAG_HEIGHT + TAG_GAP;
    }
    return box;
}

static void add_tag(tagger *tags, const char *text, uint32_t color, pogo_rect named) {
    const pogo_text_options style = {.scale = TEXT_SCALE};
    const float width =
        pogo_font_measure(tags->picture->font, text, &style).width + 2 * TAG_PADDING;
    const pogo_rect box = find_room(tags, named, width);
    tags->items[tags->count++] = (tag){text, color, named, box};
}

static void draw_tag(pogo__picture *picture, const tag *drawn) {
    const pogo_rect box = drawn->box;
    const pogo_rect named = drawn->named;
    const bool is_above = box.y < named.y;
    const pogo_vec2 root = {pogo_rect_center(named).x, named.y + (is_above ? 0 : named.height)};
    const pogo_vec2 head = {root.x, box.y + (is_above ? box.height : 0)};
    pogo__canvas_add_box(&picture->canvas, pogo_rect_grow(box, TAG_CASING),
                         TAG_CORNER + TAG_CASING);
    pogo__canvas_add_line(&picture->canvas, root, head, STALK_RADIUS + TAG_CASING);
    pogo__canvas_fill(&picture->canvas, pogo_color_rgba(CASING_COLOR));
    pogo__canvas_add_box(&picture->canvas, box, TAG_CORNER);
    pogo__canvas_add_line(&picture->canvas, root, head, STALK_RADIUS);
    pogo__canvas_fill(&picture->canvas, pogo_color_rgba(drawn->color));
    const pogo_text_options style = {
        .position = pogo_vec2_add(pogo_rect_center(box), (pogo_vec2){0, -TEXT_RISE}),
        .align = POGO_ALIGN_CENTER,
        .vertical_align = POGO_ALIGN_CENTER,
        .scale = TEXT_SCALE,
        .color = pogo_color_rgba(PAPER_COLOR),
    };
    pogo_draw_text(picture->batch, picture->font, drawn->text, &style);
}

static pogo_rect box_on_canvas(const pogo__picture *picture, pogo_rect tiles) {
    const float height = fmaxf(tiles.height, LEAST_ART_HEIGHT);
    const pogo_vec2 corner =
        pogo__picture_place(picture, (pogo_vec2){tiles.x, tiles.y + tiles.height - height});
    const pogo_rect box = {corner.x, corner.y, tiles.width * picture->scale.x,
                           height * picture->scale.y};
    return pogo_rect_grow(box, TAG_GAP);
}

static pogo_rect hero_box(const pogo__picture *picture, pogo_vec2 feet) {
    const float height = picture->hero_height;
    return box_on_canvas(picture, (pogo_rect){feet.x, feet.y - height, 0, height});
}

// Of several exits, the one that the summary speaks of.
static pogo_rect exit_box(const pogo__picture *picture) {
    const pogo_rect tile = {picture->summary->exit.x, picture->summary->exit.y, 1, 1};
    for (int32_t i = 0; i < picture->check->model.target_count; i++) {
        const pogo_check_target *thing = &picture->check->model.targets[i];
        if (thing->role == POGO_ROLE_EXIT && thing->room == picture->room &&
            !pogo__is_long_exit(thing->area) &&
            pogo_rect_contains(tile, pogo_rect_center(thing->area))) {
            return box_on_canvas(picture, thing->area);
        }
    }
    return box_on_canvas(picture, tile);
}

// A tag there does not hide the leap.
static pogo_vec2 top_of(const pogo_check_report *report, const pogo_leap *leap) {
    pogo_vec2 top = report->path[leap->tick];
    for (uint32_t tick = leap->tick; tick <= leap->end_tick; tick++) {
        top = report->path[tick].y < top.y ? report->path[tick] : top;
    }
    return top;
}

void pogo__picture_draw_tags(pogo__picture *picture) {
    const pogo_check_report *report = picture->report;
    tagger tags = {.picture = picture};
    char hardest[TAG_TEXT_SIZE];
    add_tag(&tags, "START", TEXT_COLOR, hero_box(picture, report->path[0]));
    if (!report->is_survey) {
        add_tag(&tags, "EXIT", GOOD_COLOR, exit_box(picture));
    }
    if (report->verdict != POGO_VERDICT_SOLVED && !report->is_survey) {
        add_tag(&tags, "CLOSEST", BAD_COLOR, hero_box(picture, report->path[report->ticks]));
    } else if (report->hardest) {
        snprintf(hardest, sizeof hardest, "HARDEST: %d TICK%s", (int)report->window_ticks,
                 report->window_ticks == 1 ? "" : "S");
        add_tag(&tags, hardest, WARNING_COLOR, hero_box(picture, top_of(report, report->hardest)));
    } else if (report->is_tight) {
        add_tag(&tags, "TIGHT", WARNING_COLOR, hero_box(picture, report->tight_place));
    }
    // A later tag may have been pushed past an earlier one, and its stalk goes behind that.
    while (tags.count > 0) {
        draw_tag(picture, &tags.items[--tags.count]);
    }
}
