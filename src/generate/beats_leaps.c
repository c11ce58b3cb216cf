// Beats that cross gaps.
#include <pogo/math.h>

#include "generate/beats.h"

// Parts of the length of a spring's throw.
#define COOL_THROW 0.55f
#define HOT_THROW 0.85f

// An air jump adds about this part of a jump, and a dash this part of its length.
#define AIR_JUMP_GAIN 0.6f
#define DASH_GAIN 0.8f

// How the heights of a row of landings go.
typedef enum contour {
    CONTOUR_LEVEL,
    CONTOUR_ARCH,
    CONTOUR_ZIGZAG,
    CONTOUR_RAMP,
} contour;

typedef struct hops {
    int32_t count; // of gaps
    contour shape;
    int32_t rise;
} hops;

static hops plan_hops(pogo__site *site) {
    hops plan = {.count = pogo__by_heat(site, 3, 4) + (site->showing == SHOWING_TWIST)};
    if (site->hero.step > 0) {
        const int32_t plainest =
            site->showing == SHOWING_INTRODUCTION ? CONTOUR_LEVEL : CONTOUR_ARCH;
        plan.shape = (contour)pogo__roll(site, plainest, plainest + 2);
        plan.rise = pogo__most(pogo__size_step(site) - 1, 1);
    }
    if (plan.shape == CONTOUR_RAMP) {
        plan.rise *= pogo__lean(site, plan.count * plan.rise);
    }
    return plan;
}

static int32_t rise_of(const hops *plan, int32_t hop) {
    const int32_t from_middle = plan->count - 1 - 2 * hop;
    switch (plan->shape) {
    case CONTOUR_ARCH:
        return plan->rise * ((from_middle > 0) - (from_middle < 0));
    case CONTOUR_ZIGZAG:
        return hop % 2 == 0 ? plan->rise : -plan->rise;
    case CONTOUR_RAMP:
        return plan->rise;
    default:
        return 0;
    }
}

// A jump down is given no more length than a level one, since its landing is harder to judge.
static int32_t size_hop(const pogo__site *site, int32_t rise) {
    return pogo__size_gap(site, pogo__most(rise, 0));
}

static void lay_pit(pogo__site *site, int32_t width, int32_t rise, pogo__bed bed) {
    pogo__put_coin_arc(site, width, rise);
    site->floor += pogo__fewest(rise, 0);
    pogo__lay_gap(site, width, bed);
    site->floor += pogo__most(rise, 0);
}

// A pit to practise on and then a real one. Later they come in threes, at changing heights.
void pogo__beat_pits(pogo__site *site) {
    const bool is_new = site->showing == SHOWING_INTRODUCTION;
    pogo__bed bed = pogo__choose_bed(site);
    for (int32_t i = 0; i < (is_new ? 2 : 3); i++) {
        const int32_t change = is_new ? 0 : pogo__roll(site, 0, pogo__size_step(site) - 1);
        const int32_t rise = change * pogo__lean(site, change);
        pogo__lay_ground(site, i == 0 ? 0 : pogo__size_ledge(site) + 2);
        lay_pit(site, size_hop(site, rise), rise, bed);
        bed = bed == BED_SAFE ? BED_NONE : bed;
    }
}

static void put_coin_over(pogo__site *site, int32_t width) {
    const int32_t count = 2 - width % 2;
    const int32_t y = site->floor + pogo__fewest(site->hero.step, 1);
    pogo__put_coins(site, (pogo_irect){site->x + (width - count) / 2, y, count, 1});
}

// Narrow columns to hop along.
void pogo__beat_pillars(pogo__site *site) {
    const pogo__bed bed = pogo__choose_bed(site);
    hops plan = plan_hops(site);
    plan.shape = bed == BED_SAFE ? CONTOUR_LEVEL : plan.shape;
    const int32_t lowest = site->floor + pogo__fewest(plan.rise * plan.count, 0);
    const int32_t depth = lowest - (bed == BED_SAFE ? pogo__fewest(site->hero.step, 3) : 3);
    const int32_t width = pogo__most(pogo__size_ledge(site) - 1, site->hero.width);
    for (int32_t i = 0; i < plan.count; i++) {
        const int32_t rise = rise_of(&plan, i);
        if (i > 0) {
            put_coin_over(site, width);
            pogo__lay_ground(site, width);
        }
        pogo__lay_bed(site, pogo__most(size_hop(site, rise) - (width < 2), site->hero.width), bed,
                      depth);
        site->floor += rise;
    }
}

static void lay_island(pogo__site *site, int32_t width, bool is_rock) {
    if (is_rock) {
        pogo__put_cells(site, (pogo_irect){site->x, site->floor - 2, width, 2}, TEXT_SOLID);
        site->top = pogo__most(site->top, site->floor);
    } else {
        pogo__put_planks(site, site->x, site->floor, width);
    }
    site->x += width;
}

// Planks or rocks that float over nothing. In the twist the middle one is wide, and guarded.
void pogo__beat_islands(pogo__site *site) {
    const hops plan = plan_hops(site);
    const bool are_rocks = pogo__toss(site);
    for (int32_t i = 0; i < plan.count; i++) {
        const int32_t rise = rise_of(&plan, i);
        const int32_t gap = size_hop(site, rise);
        if (i == plan.count / 2 && site->showing == SHOWING_TWIST && site->hero.step > 0) {
            const int32_t width = pogo__size_stretch(site) + 2;
            pogo__put_walker(site, site->x + 1, site->floor, width - 2);
            lay_island(site, width, true);
        } else if (i > 0) {
            lay_island(site, pogo__most(pogo__size_ledge(site), 2), are_rocks);
        }
        if (i % 2 == (plan.count - 1) % 2) {
            pogo__put_coin_arc(site, gap, rise);
        }
        site->x += gap;
        site->floor += rise;
    }
}

// From spring to spring, on pillars that stand lower than the banks.
void pogo__beat_bounces(pogo__site *site) {
    pogo__flight flight;
    pogo__flight_of_spring(&flight, &site->hero);
    const float length = pogo_clamp(pogo__flight_length(&flight), 0, WIDEST_GAP);
    const int32_t gap = (int32_t)(length * pogo_lerp(COOL_THROW, HOT_THROW, site->heat));
    const int32_t width = pogo__by_heat(site, 3, 1);
    const int32_t count = 1 + (int32_t)site->showing;
    const int32_t sunk = pogo__fewest(pogo__size_cliff(site) / 2, site->floor - 2);
    site->x += pogo__most(pogo__size_gap(site, 0) - 1, 1);
    site->floor -= sunk;
    for (int32_t i = 0; i < count; i++) {
        const pogo_vec2 feet = {(float)site->x + (float)width / 2, (float)site->floor};
        pogo__put_coin_trail(site, &flight, feet);
        for (int32_t j = 0; j < width; j++) {
            pogo__put(site, POGO_ROLE_SPRING, site->x, site->floor);
            pogo__lay_ground(site, 1);
        }
        site->x += i + 1 < count ? gap : gap - 1;
    }
    site->floor += sunk + 1;
    pogo__lay_ground(site, 1);
}

static void lay_crossing(pogo__site *site, int32_t rise, pogo__bed bed) {
    const int32_t width = site->hero.width + pogo__by_heat(site, 3, 1);
    const int32_t span =
        (int32_t)pogo__build_reach(&site->hero, 0) + width + pogo__roll(site, 1, 3);
    // Once he knows them, they stop a hop short of each bank.
    const int32_t margin = site->showing != SHOWING_INTRODUCTION && site->hero.step > 0;
    const pogo_vec2 travel = {(float)(span - width), (float)rise};
    pogo__put_platform(site, (pogo_irect){site->x + margin, site->floor, width, 1}, travel);
    for (int32_t i = 1; i <= 3; i++) {
        const int32_t y = site->floor + rise * i / 4 + pogo__fewest(site->hero.step, 1 + (i == 2));
        pogo__put(site, POGO_ROLE_COIN, site->x + margin + span / 2 + 2 * (i - 2), y);
    }
    pogo__lay_gap(site, span + 2 * margin, bed);
    site->floor += rise;
}

// A platform that carries him over a gap, then one that rises too, then two with a change between.
void pogo__beat_ferry(pogo__site *site) {
    const pogo__bed bed = pogo__choose_bed(site);
    lay_crossing(site, site->showing == SHOWING_DEVELOPMENT ? site->hero.step : 0, bed);
    if (site->showing == SHOWING_TWIST) {
        pogo__lay_ground(site, pogo__size_ledge(site));
        lay_crossing(site, 0, bed);
    }
}

// Enemies that bob up and down in the way: first over ground, then over pits.
void pogo__beat_flyers(pogo__site *site) {
    const int32_t gap = pogo__most((pogo__size_gap(site, 1) - 1) | 1, site->hero.width);
    const int32_t rise = site->showing == SHOWING_TWIST ? pogo__lean(site, 3) : 0;
    for (int32_t i = 0; i < 2 + (site->showing == SHOWING_TWIST); i++) {
        if (i > 0) {
            const int32_t ledge = pogo__size_ledge(site) + 2;
            put_coin_over(site, ledge);
            pogo__lay_ground(site, ledge);
        }
        const bool is_over_pit = i > 0 || site->showing != SHOWING_INTRODUCTION;
        pogo__put_flyer(site, site->x + gap / 2, site->floor - is_over_pit, i % 2 == 0);
        if (is_over_pit) {
            site->x += gap;
            site->floor += rise;
        } else {
            pogo__lay_ground(site, gap);
        }
    }
}

// A gap that takes an air jump or a dash.
void pogo__beat_long_leap(pogo__site *site) {
    const pogo_controller_settings *hero = site->hero.settings;
    const float reach = pogo__build_reach(&site->hero, 0);
    const float gain =
        hero->air_jumps > 0 ? reach * AIR_JUMP_GAIN : hero->dash_distance * DASH_GAIN;
    const float extra = pogo_clamp(gain, 0, WIDEST_GAP) * pogo_lerp(0.7f, 1, site->heat);
    const int32_t gap = (int32_t)pogo_round(reach + extra);
    const pogo__bed bed = pogo__choose_bed(site);
    for (int32_t i = 0; i <= (site->showing == SHOWING_TWIST); i++) {
        pogo__lay_ground(site, i == 0 ? 0 : pogo__size_stretch(site));
        pogo__put_coins(site, (pogo_irect){site->x + gap / 2 - 2, site->floor + site->hero.step,
                                           4 + gap % 2, 1});
        pogo__lay_gap(site, gap, bed);
    }
}
