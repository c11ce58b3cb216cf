// Paths, as a list of timed stops.
#include <pogo/path.h>

#include "core/memory.h"
#include "physics/fixed.h"

#include <pogo/sim.h>

#include <math.h>

enum {
    DEFAULT_SPEED = 2,
    MAX_PERIOD = 24 * 60 * 60 * POGO_TICK_RATE,
};

typedef struct stop {
    double x;
    double y;
    double arrival; // in ticks
    double departure;
} stop;

struct pogo_path {
    uint32_t period;
    bool ease;
    size_t count;
    stop stops[]; // one round, and then the first again
};

typedef struct place {
    pogo_fixed x;
    pogo_fixed y;
} place;

static bool check_options(const pogo_path_options *options, pogo_error *error) {
    if (!options || options->point_count == 0) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "a path needs at least one point");
    }
    const bool in_range = options->speed >= 0 && options->pause >= 0;
    if (!in_range || !isfinite(options->speed) || !isfinite(options->pause)) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "a path's speed and pause must be finite, and not negative");
    }
    if (!(options->leg_time >= 0) || !isfinite(options->leg_time)) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "a path's times must be finite, and not negative");
    }
    for (size_t i = 0; i < options->point_count; i++) {
        const pogo_vec2 point = options->points[i];
        if (!(fabsf(point.x) <= POGO_WORLD_LIMIT && fabsf(point.y) <= POGO_WORLD_LIMIT)) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "point %zu of a path is not within %d tiles of its start", i,
                                  POGO_WORLD_LIMIT);
        }
    }
    return true;
}

// Lays out the stops at the speed asked for, and returns the ticks that a round then takes.
static double schedule(pogo_path *path, const pogo_path_options *options) {
    const double speed = options->speed > 0 ? options->speed : DEFAULT_SPEED;
    const size_t last = options->point_count - 1;
    double time = 0;
    for (size_t i = 0; i < path->count; i++) {
        const size_t point = i <= last ? i : path->count - 1 - i;
        stop *here = &path->stops[i];
        *here = (stop){.x = options->points[point].x, .y = options->points[point].y};
        if (i > 0) {
            const double x = here->x - here[-1].x;
            const double y = here->y - here[-1].y;
            const double seconds =
                options->leg_time > 0 ? (double)options->leg_time : sqrt(x * x + y * y) / speed;
            time += seconds * POGO_TICK_RATE;
        }
        here->arrival = time;
        if (options->loop || point == 0 || point == last) {
            time += (double)options->pause * POGO_TICK_RATE;
        }
        here->departure = time;
    }
    return path->stops[path->count - 1].arrival;
}

// Stretches the schedule from `natural` ticks to a whole multiple of `multiple`.
static bool fit_period(pogo_path *path, double natural, double multiple, pogo_error *error) {
    const double period = fmax(floor(natural / multiple + 0.5), 1) * multiple;
    if (period > MAX_PERIOD) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "one round of a path would take over a day");
    }
    path->period = natural > 0 ? (uint32_t)period : 1;
    for (size_t i = 0; natural > 0 && i < path->count; i++) {
        path->stops[i].arrival *= period / natural;
        path->stops[i].departure *= period / natural;
    }
    return true;
}

pogo_path *pogo_path_create(const pogo_path_options *options, pogo_error *error) {
    if (!check_options(options, error)) {
        return NULL;
    }
    const size_t count = options->loop ? options->point_count + 1 : 2 * options->point_count - 1;
    // One more stop's worth of room holds the fields before the list.
    _Static_assert(sizeof(pogo_path) <= sizeof(stop), "the head of a path fits in one stop");
    pogo_path *path = pogo__allocate(count + 1, sizeof(stop), error);
    if (!path) {
        return NULL;
    }
    path->count = count;
    path->ease = options->ease;
    if (!fit_period(path, schedule(path, options), fmax(options->period_multiple, 1), error)) {
        free(path);
        return NULL;
    }
    return path;
}

void pogo_path_free(pogo_path *path) {
    free(path);
}

uint32_t pogo_path_period(const pogo_path *path) {
    return path->period;
}

// The last stop that has been reached at `time`.
static const stop *stop_reached(const pogo_path *path, double time) {
    const stop *low = path->stops;
    for (size_t count = path->count; count > 1;) {
        const size_t half = count / 2;
        low += low[half].arrival <= time ? half : 0;
        count -= half;
    }
    return low;
}

static place place_at(const pogo_path *path, uint32_t tick) {
    const double time = tick;
    const stop *from = stop_reached(path, time);
    double x = from->x;
    double y = from->y;
    if (time > from->departure && from + 1 < path->stops + path->count) {
        const stop *to = from + 1;
        const double share = (time - from->departure) / (to->arrival - from->departure);
        const double amount = path->ease ? share * share * (3 - 2 * share) : share;
        x += (to->x - x) * amount;
        y += (to->y - y) * amount;
    }
    return (place){pogo__fixed_from_double(x), pogo__fixed_from_double(y)};
}

pogo_solid pogo_path_solid(const pogo_path *path, pogo_box box, uint32_t flags, uint32_t tick) {
    const uint32_t phase = tick % path->period;
    const place now = place_at(path, phase);
    const place before = place_at(path, (phase > 0 ? phase : path->period) - 1);
    const pogo_box moved = pogo_box_move(box_clamp(box, box_of_world()), now.x, now.y);
    return (pogo_solid){
        .box = box_clamp(moved, box_of_world()),
        .moved_x = fixed_clamp(now.x - before.x, -MAX_SPEED, MAX_SPEED),
        .moved_y = fixed_clamp(now.y - before.y, -MAX_SPEED, MAX_SPEED),
        .flags = flags,
    };
}
