// Conversions between tiles and fixed point.
#include "physics/fixed.h"

#include <pogo/sim.h>

#include <math.h>

pogo_fixed pogo__fixed_from_double(double tiles) {
    if (isnan(tiles)) {
        return 0;
    }
    if (fabs(tiles) >= POGO_WORLD_LIMIT) {
        return tiles > 0 ? WORLD_EDGE : -WORLD_EDGE;
    }
    // Halves go away from zero, so that left and right are mirror images.
    return (pogo_fixed)(tiles * POGO_FIXED_ONE + copysign(0.5, tiles));
}

pogo_fixed pogo__fixed_from_speed(double speed) {
    return fixed_clamp(pogo__fixed_from_double(speed / POGO_TICK_RATE), -MAX_SPEED, MAX_SPEED);
}

float pogo__fixed_to_speed(pogo_fixed velocity) {
    return pogo_fixed_to_tiles(velocity) * POGO_TICK_RATE;
}

pogo_fixed pogo_fixed_from_tiles(float tiles) {
    return pogo__fixed_from_double(tiles);
}

pogo_box pogo_box_from_rect(pogo_rect rect) {
    return (pogo_box){
        .left = pogo__fixed_from_double(rect.x),
        .top = pogo__fixed_from_double(rect.y),
        .right = pogo__fixed_from_double((double)rect.x + rect.width),
        .bottom = pogo__fixed_from_double((double)rect.y + rect.height),
    };
}

pogo_rect pogo_box_to_rect(pogo_box box) {
    return (pogo_rect){
        .x = pogo_fixed_to_tiles(box.left),
        .y = pogo_fixed_to_tiles(box.top),
        .width = (float)((int64_t)box.right - box.left) / POGO_FIXED_ONE,
        .height = (float)((int64_t)box.bottom - box.top) / POGO_FIXED_ONE,
    };
}
