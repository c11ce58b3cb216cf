#include "gfx/standing.h"

void pogo__standing_next_frame(pogo__standing *standing) {
    // To hold only some of them would open seams between neighbours.
    if (pogo__standing_is_full(standing)) {
        standing->counts[standing->now] = 0;
    }
    standing->now = !standing->now;
    standing->counts[standing->now] = 0;
}

static const pogo__sighting *find_earlier(const pogo__standing *standing, pogo_vec2 position) {
    const pogo__sighting *earlier = standing->sightings[!standing->now];
    for (int32_t i = 0; i < standing->counts[!standing->now]; i++) {
        if (pogo_vec2_equal(earlier[i].position, position)) {
            return &earlier[i];
        }
    }
    return NULL;
}

bool pogo__standing_holds(pogo__standing *standing, const pogo__mapping *mapping,
                          pogo_vec2 position) {
    const pogo__sighting *earlier = find_earlier(standing, position);
    const pogo_vec2 shift = {(float)mapping->to_grid.x, (float)mapping->to_grid.y};
    // One that stops together with the camera stays on the pixels that it had.
    const bool is_held = earlier && (earlier->is_held || !pogo_vec2_equal(earlier->shift, shift));
    const int32_t index = standing->counts[standing->now]++;
    if (index < STANDING_CAPACITY) {
        standing->sightings[standing->now][index] = (pogo__sighting){position, shift, is_held};
    }
    return is_held;
}
