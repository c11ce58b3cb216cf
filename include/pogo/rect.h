// Rectangles with sides along the axes. Each holds its low edges and not its high ones.
#ifndef POGO_RECT_H
#define POGO_RECT_H

#include <pogo/vec2.h>

POGO_BEGIN_C

typedef struct pogo_rect {
    float x; // the corner with the lowest coordinates
    float y;
    float width;
    float height;
} pogo_rect;

// A rectangle of whole pixels or cells.
typedef struct pogo_irect {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} pogo_irect;

// The rectangle of `size` whose middle is `center`.
POGO_API pogo_rect pogo_rect_around(pogo_vec2 center, pogo_vec2 size);

// The middle of a rectangle.
POGO_API pogo_vec2 pogo_rect_center(pogo_rect rect);

// Whether it has no area.
POGO_API bool pogo_rect_is_empty(pogo_rect rect);

// Whether `point` is inside.
POGO_API bool pogo_rect_contains(pogo_rect rect, pogo_vec2 point);

// Whether they share some area. Touching edges do not count.
POGO_API bool pogo_rect_overlaps(pogo_rect a, pogo_rect b);

// The area that they share; all zero if there is none.
POGO_API pogo_rect pogo_rect_intersection(pogo_rect a, pogo_rect b);

// The smallest rectangle that holds both. An empty one adds nothing.
POGO_API pogo_rect pogo_rect_union(pogo_rect a, pogo_rect b);

// `rect` with each side moved out by `margin`, or in if it is negative.
POGO_API pogo_rect pogo_rect_grow(pogo_rect rect, float margin);

// `rect` moved by `offset`.
POGO_API pogo_rect pogo_rect_move(pogo_rect rect, pogo_vec2 offset);

POGO_END_C

#endif
