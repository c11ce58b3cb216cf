#include "generate/repertoire.h"

#include <pogo/math.h>

#include "generate/beats.h"

enum {
    NEEDS_STEP = 1 << 0, // a jump of a tile or more
    NEEDS_GAP = 1 << 1,  // a jump longer than he is wide
    NEEDS_JUMP = NEEDS_STEP | NEEDS_GAP,
    NEEDS_LADDERS = 1 << 2,
    NEEDS_SPRINGS = 1 << 3, // that throw him higher than he jumps
    NEEDS_MOTION = 1 << 4,  // things that a text level cannot hold
    NEEDS_KEY = 1 << 5,
    NEEDS_WALL_JUMP = 1 << 6,
    NEEDS_AIR_MOVE = 1 << 7,
};

enum {
    SHORTEST_DASH = 3,
    TILES_PER_DOOR = 200,
};

const pogo__beat_kind pogo__beat_kinds[] = {
    {"run", pogo__beat_run, PART_RELIEF, 1, {4, 2}, 0, false},
    {"hills", pogo__beat_hills, PART_RELIEF, 1, {5, 3}, 0, false},
    {"stairs", pogo__beat_stairs, PART_RELIEF, 1, {3, 4}, NEEDS_JUMP, false},

    {"pits", pogo__beat_pits, PART_THEME, 1, {7, 5}, NEEDS_GAP, false},
    {"pillars", pogo__beat_pillars, PART_THEME, 2, {3, 7}, NEEDS_GAP, false},
    {"islands", pogo__beat_islands, PART_THEME, 3, {3, 7}, NEEDS_GAP, false},
    {"spikes", pogo__beat_spikes, PART_THEME, 2, {3, 6}, NEEDS_JUMP, false},
    {"patrol", pogo__beat_patrol, PART_THEME, 1, {6, 4}, NEEDS_JUMP | NEEDS_MOTION, false},
    {"ferry", pogo__beat_ferry, PART_THEME, 2, {4, 6}, NEEDS_MOTION, false},
    {"bounces", pogo__beat_bounces, PART_THEME, 4, {2, 6}, NEEDS_GAP | NEEDS_SPRINGS, false},
    {"flyers", pogo__beat_flyers, PART_THEME, 5, {1, 6}, NEEDS_JUMP | NEEDS_MOTION, false},
    {"long leap",
     pogo__beat_long_leap,
     PART_THEME,
     1,
     {14, 16},
     NEEDS_JUMP | NEEDS_AIR_MOVE,
     false},

    {"climb", pogo__beat_climb, PART_THEME, 1, {4, 4}, NEEDS_JUMP, true},
    {"ladders", pogo__beat_ladders, PART_THEME, 1, {4, 3}, NEEDS_LADDERS, true},
    {"tower", pogo__beat_tower, PART_THEME, 1, {4, 2}, NEEDS_JUMP, true},
    {"spring", pogo__beat_spring, PART_THEME, 1, {5, 3}, NEEDS_GAP | NEEDS_SPRINGS, true},
    {"lift", pogo__beat_lift, PART_THEME, 3, {3, 4}, NEEDS_JUMP | NEEDS_MOTION, true},
    {"chimney", pogo__beat_chimney, PART_THEME, 1, {14, 16}, NEEDS_JUMP | NEEDS_WALL_JUMP, true},

    {"high road", pogo__beat_high_road, PART_TREAT, 1, {4, 4}, NEEDS_JUMP | NEEDS_SPRINGS, false},
    {"cellar", pogo__beat_cellar, PART_TREAT, 1, {4, 2}, NEEDS_JUMP, false},
    {"cave", pogo__beat_cave, PART_TREAT, 1, {3, 3}, NEEDS_JUMP, false},
    {"gate", pogo__beat_gate, PART_TREAT, 2, {2, 4}, NEEDS_JUMP | NEEDS_KEY, false},
};

static uint32_t means_of(const pogo__site *site) {
    const pogo__build *build = &site->hero;
    const pogo_controller_settings *hero = build->settings;
    const bool has_dash = hero->dash && hero->dash_distance >= SHORTEST_DASH;
    // A wall jump would take him over the gate.
    const bool has_key =
        !hero->wall_jump && site->doors < MOST_DOORS && site->doors <= site->x / TILES_PER_DOOR;
    return (build->step > 0 ? NEEDS_STEP : 0U) |
           (pogo__build_reach(build, 0) > (float)build->width ? NEEDS_GAP : 0U) |
           (hero->ladders && hero->climb_speed >= 1 && build->width == 1 ? NEEDS_LADDERS : 0U) |
           ((float)build->spring > hero->jump_height + 2 ? NEEDS_SPRINGS : 0U) |
           (site->for_text ? 0U : NEEDS_MOTION | (has_key ? NEEDS_KEY : 0U)) |
           (hero->wall_jump && build->step > 1 ? NEEDS_WALL_JUMP : 0U) |
           (hero->air_jumps > 0 || has_dash ? NEEDS_AIR_MOVE : 0U);
}

float pogo__beat_weight(const pogo__beat_kind *kind, const pogo__site *site, int32_t difficulty) {
    if (difficulty < kind->easiest || kind->needs & ~means_of(site)) {
        return 0;
    }
    return pogo_lerp((float)kind->weight[0], (float)kind->weight[1],
                     (float)(difficulty - 1) / (POGO_GENERATE_MAX_DIFFICULTY - 1));
}
