// A light's visibility polygon, kept as a span buffer: each edge is projected onto four faces, and
// replaces the stretches of their sectors in which it is nearer.
#include "gfx/shadows.h"

#include <string.h>

// Tiles in a row give the same line but for rounding.
static const double SAME_LINE = 1e-9;

// `point` turned by quarter turns from +x toward +y.
static pogo__point turned(pogo__point point, int32_t quarters) {
    const pogo__point odd = quarters % 2 ? (pogo__point){-point.y, point.x} : point;
    return quarters / 2 % 2 ? (pogo__point){-odd.x, -odd.y} : odd;
}

void pogo__horizon_open(pogo__horizon *horizon) {
    const double cosine = 0.92387953251128674; // of a sixteenth of a turn
    const double sine = 0.38268343236508977;
    for (pogo__face *face = horizon->faces; face < horizon->faces + HORIZON_FACES; face++) {
        face->count = 2;
        face->sectors[0] = (pogo__sector){-1, cosine, -sine};
        face->sectors[1] = (pogo__sector){0, cosine, sine};
        face->sectors[2] = (pogo__sector){.start = 1};
    }
}

static double nearness_at(const pogo__sector *sector, double t) {
    return sector->nearness + sector->per_t * t;
}

pogo__point pogo__horizon_point(int32_t face, const pogo__sector *sector, double t) {
    const double ahead = 1 / nearness_at(sector, t);
    return turned((pogo__point){ahead, t * ahead}, face);
}

typedef struct sector_list {
    int32_t count;
    pogo__sector sectors[2 * FACE_SECTORS + 2]; // an edge can split each, and cut into two more
} sector_list;

static void append(sector_list *list, const pogo__sector *line, double start, double end) {
    const pogo__sector *last = &list->sectors[pogo__greatest(list->count - 1, 0)];
    const bool continues =
        list->count > 0 &&
        fabs(last->nearness - line->nearness) + fabs(last->per_t - line->per_t) < SAME_LINE;
    if (start < end && !continues) {
        list->sectors[list->count++] = (pogo__sector){start, line->nearness, line->per_t};
    }
}

// Appends whichever of two lines is nearer, from `start` to `end`.
static void append_nearer(sector_list *list, const pogo__sector *a, const pogo__sector *b,
                          double start, double end) {
    const double lead_at_start = nearness_at(a, start) - nearness_at(b, start);
    const double lead_at_end = nearness_at(a, end) - nearness_at(b, end);
    if (lead_at_start > -SAME_LINE && lead_at_end > -SAME_LINE) {
        append(list, a, start, end);
    } else if (lead_at_start < SAME_LINE && lead_at_end < SAME_LINE) {
        append(list, b, start, end);
    } else {
        const double crossing =
            start + (end - start) * lead_at_start / (lead_at_start - lead_at_end);
        append(list, lead_at_start > 0 ? a : b, start, crossing);
        append(list, lead_at_start > 0 ? b : a, crossing, end);
    }
}

static void insert(pogo__face *face, const pogo__sector *edge, double end) {
    sector_list list;
    list.count = 0;
    for (const pogo__sector *old = face->sectors; old < face->sectors + face->count; old++) {
        const double low = old->start > edge->start ? old->start : edge->start;
        const double high = old[1].start < end ? old[1].start : end;
        if (low < high) {
            append(&list, old, old->start, low);
            append_nearer(&list, old, edge, low, high);
            append(&list, old, high, old[1].start);
        } else {
            append(&list, old, old->start, old[1].start);
        }
    }
    if (list.count <= FACE_SECTORS) {
        face->count = list.count;
        memcpy(face->sectors, list.sectors, (size_t)list.count * sizeof *list.sectors);
        face->sectors[list.count] = (pogo__sector){.start = 1};
    }
}

static bool is_in_face(pogo__point point) {
    return fabs(point.y) <= point.x;
}

// Whether an edge that goes from +x toward +y about the light crosses the direction t.
static bool crosses(pogo__point from, pogo__point to, double t) {
    return from.y < from.x * t && to.y > to.x * t;
}

void pogo__horizon_block(pogo__horizon *horizon, pogo__point from, pogo__point to) {
    const double signed_area = from.x * to.y - from.y * to.x;
    if (!(fabs(signed_area) > SAME_LINE)) {
        return;
    }
    const double per_area = 1 / fabs(signed_area);
    for (int32_t face = 0; face < HORIZON_FACES; face++) {
        const pogo__point a = turned(signed_area > 0 ? from : to, HORIZON_FACES - face);
        const pogo__point b = turned(signed_area > 0 ? to : from, HORIZON_FACES - face);
        const double start = is_in_face(a) ? a.y / a.x : crosses(a, b, -1) ? -1 : 1;
        const double end = is_in_face(b) ? b.y / b.x : crosses(a, b, 1) ? 1 : -1;
        if (start < end) {
            const pogo__sector edge = {start, (b.y - a.y) * per_area, (a.x - b.x) * per_area};
            insert(&horizon->faces[face], &edge, end);
        }
    }
}
