// How wide and how tall to build, from the hero's own jump and the heat of the beat.
#include <pogo/math.h>

#include "generate/site.h"

// Parts of the longest jump. Half his width and all his coyote time are left over as the player's
// margin.
#define COOL_GAP 0.4f
#define HOT_GAP 1.0f
#define COOL_LEDGE 0.7f
#define HOT_LEDGE 0.15f
#define STRETCH 0.6f

#define COOL_STEP 0.5f // of the tallest

// Past this heat, even a first showing has no safety net.
#define UNFORGIVING_HEAT 0.45f

int32_t pogo__roll(pogo__site *site, int32_t low, int32_t high) {
    return pogo_random_int(&site->random, low, high);
}

bool pogo__toss(pogo__site *site) {
    return pogo__roll(site, 0, 1) == 1;
}

int32_t pogo__by_heat(const pogo__site *site, int32_t cool, int32_t hot) {
    return (int32_t)pogo_round(pogo_lerp((float)cool, (float)hot, site->heat));
}

int32_t pogo__size_gap(const pogo__site *site, int32_t rise) {
    const float effort = pogo_lerp(COOL_GAP, HOT_GAP, site->heat);
    const float width = pogo__build_reach(&site->hero, rise) + site->hero.settings->width / 2;
    return pogo__most((int32_t)(width * effort), site->hero.width);
}

int32_t pogo__size_step(const pogo__site *site) {
    const float step = (float)site->hero.step * pogo_lerp(COOL_STEP, 1, site->heat);
    return (int32_t)pogo_round(step);
}

int32_t pogo__size_ledge(const pogo__site *site) {
    const float part = pogo_lerp(COOL_LEDGE, HOT_LEDGE, site->heat);
    const int32_t width = (int32_t)pogo_round(pogo__build_reach(&site->hero, 0) * part);
    return pogo__most(width, site->hero.width + pogo__by_heat(site, 2, 0));
}

int32_t pogo__size_stretch(const pogo__site *site) {
    const int32_t width = (int32_t)pogo_round(pogo__build_reach(&site->hero, 0) * STRETCH);
    return pogo__most(width, site->hero.width + 2);
}

int32_t pogo__size_headroom(const pogo__site *site) {
    return site->hero.step + 1 + site->hero.height;
}

int32_t pogo__size_cliff(const pogo__site *site) {
    return site->hero.spring - (site->hero.spring > site->hero.step + 3 ? 2 : 1);
}

int32_t pogo__size_highland(const pogo__site *site) {
    return LOWEST_FLOOR + 2 * site->hero.step + 3;
}

int32_t pogo__lean(pogo__site *site, int32_t change) {
    if (site->floor - change < LOWEST_FLOOR) {
        return 1;
    }
    return site->floor + change > pogo__size_highland(site) || pogo__toss(site) ? -1 : 1;
}

pogo__bed pogo__choose_bed(pogo__site *site) {
    const bool is_new = site->showing == SHOWING_INTRODUCTION && site->heat < UNFORGIVING_HEAT;
    if (is_new && site->hero.step > 0) {
        return BED_SAFE;
    }
    return pogo__roll(site, 0, 2) == 0 ? BED_SPIKES : BED_NONE;
}
