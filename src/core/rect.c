#include <pogo/rect.h>

// Not fminf and fmaxf: which zero they return for 0 and -0 differs between machines.
static float lesser(float a, float b) {
    return a < b ? a : b;
}

static float greater(float a, float b) {
    return a > b ? a : b;
}

static pogo_vec2 far_corner(pogo_rect rect) {
    return (pogo_vec2){rect.x + rect.width, rect.y + rect.height};
}

static pogo_rect between(pogo_vec2 low, pogo_vec2 high) {
    return (pogo_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

pogo_rect pogo_rect_around(pogo_vec2 center, pogo_vec2 size) {
    return (pogo_rect){center.x - size.x / 2, center.y - size.y / 2, size.x, size.y};
}

pogo_vec2 pogo_rect_center(pogo_rect rect) {
    return (pogo_vec2){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

bool pogo_rect_is_empty(pogo_rect rect) {
    return !(rect.width > 0 && rect.height > 0);
}

bool pogo_rect_contains(pogo_rect rect, pogo_vec2 point) {
    const pogo_vec2 end = far_corner(rect);
    return point.x >= rect.x && point.x < end.x && point.y >= rect.y && point.y < end.y;
}

bool pogo_rect_overlaps(pogo_rect a, pogo_rect b) {
    const pogo_vec2 a_end = far_corner(a);
    const pogo_vec2 b_end = far_corner(b);
    return a.x < b_end.x && b.x < a_end.x && a.y < b_end.y && b.y < a_end.y &&
           !pogo_rect_is_empty(a) && !pogo_rect_is_empty(b);
}

pogo_rect pogo_rect_intersection(pogo_rect a, pogo_rect b) {
    if (!pogo_rect_overlaps(a, b)) {
        return (pogo_rect){0};
    }
    const pogo_vec2 a_end = far_corner(a);
    const pogo_vec2 b_end = far_corner(b);
    return between((pogo_vec2){greater(a.x, b.x), greater(a.y, b.y)},
                   (pogo_vec2){lesser(a_end.x, b_end.x), lesser(a_end.y, b_end.y)});
}

pogo_rect pogo_rect_union(pogo_rect a, pogo_rect b) {
    if (pogo_rect_is_empty(a) || pogo_rect_is_empty(b)) {
        return pogo_rect_is_empty(b) ? a : b;
    }
    const pogo_vec2 a_end = far_corner(a);
    const pogo_vec2 b_end = far_corner(b);
    return between((pogo_vec2){lesser(a.x, b.x), lesser(a.y, b.y)},
                   (pogo_vec2){greater(a_end.x, b_end.x), greater(a_end.y, b_end.y)});
}

pogo_rect pogo_rect_grow(pogo_rect rect, float margin) {
    return (pogo_rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                       rect.height + 2 * margin};
}

pogo_rect pogo_rect_move(pogo_rect rect, pogo_vec2 offset) {
    return (pogo_rect){rect.x + offset.x, rect.y + offset.y, rect.width, rect.height};
}
