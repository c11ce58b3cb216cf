// Fades, wipes and irises, as plain shapes.
#include <pogo/effect.h>

#include "gfx/batch.h"

static void draw_wipe(pogo_batch *batch, float direction, float amount, pogo_color color) {
    const pogo_vec2 half = pogo_vec2_scale(batch->pen.viewport.view_size, 0.5f);
    const pogo_vec2 way = {pogo_cos(direction), pogo_sin(direction)};
    const float reach = fabsf(way.x) * half.x + fabsf(way.y) * half.y; // from the middle to the end
    const float start = -reach - 1;
    const float end = reach * (2 * amount - 1);
    const pogo_stroke stroke = {color, 2 * (half.x + half.y)};
    pogo_draw_line(batch, pogo_vec2_add(half, pogo_vec2_scale(way, start)),
                   pogo_vec2_add(half, pogo_vec2_scale(way, end)), stroke);
}

static void draw_iris(pogo_batch *batch, pogo_vec2 offset, float amount, pogo_color color) {
    const pogo_vec2 half = pogo_vec2_scale(batch->pen.viewport.view_size, 0.5f);
    const float reach =
        pogo_vec2_length(pogo_vec2_make(half.x + fabsf(offset.x), half.y + fabsf(offset.y)));
    const float outer = reach + 2; // past the furthest corner, though the circle is a polygon
    pogo_draw_circle_outline(batch, pogo_vec2_add(half, offset), outer,
                             (pogo_stroke){color, outer - reach * (1 - amount)});
}

void pogo_draw_transition(pogo_batch *batch, const pogo_transition *transition, float amount) {
    if (!(amount > 0)) {
        return;
    }
    const pogo_transition given = transition ? *transition : (pogo_transition){0};
    const pogo_color color =
        pogo__color_equal(given.color, (pogo_color){0}) ? POGO_BLACK : given.color;
    const pogo__pen pen = pogo__batch_borrow_pen(batch, POGO_BLEND_ALPHA);
    if (amount < 1 && given.kind == POGO_TRANSITION_WIPE) {
        draw_wipe(batch, given.direction, amount, color);
    } else if (amount < 1 && given.kind == POGO_TRANSITION_IRIS) {
        draw_iris(batch, given.offset, amount, color);
    } else {
        pogo_draw_fill(batch, pogo_color_fade(color, fminf(amount, 1)));
    }
    pogo__batch_return_pen(batch, &pen);
}
