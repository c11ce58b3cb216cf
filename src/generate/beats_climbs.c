// Beats that gain height.
#include "generate/beats.h"

// Tall steps up a cliff. Later there is a gap before each.
void pogo__beat_climb(pogo__site *site) {
    const int32_t count = pogo__roll(site, 2, 3);
    const bool has_gaps = site->showing != SHOWING_INTRODUCTION;
    const int32_t rise = pogo__size_step(site);
    const int32_t gap = pogo__most(pogo__size_gap(site, rise) - 1, site->hero.width);
    for (int32_t i = 0; i < count; i++) {
        const int32_t ledge = pogo__size_ledge(site) + 1;
        site->x += has_gaps ? gap : 0;
        site->floor += rise;
        pogo__put(site, POGO_ROLE_COIN, site->x + ledge / 2, site->floor);
        pogo__lay_ground(site, i + 1 < count ? ledge : ledge / 2 + 1);
    }
}

static void put_ladder(pogo__site *site, int32_t x, int32_t y, int32_t height) {
    pogo__put_cells(site, (pogo_irect){x, y, 1, height}, TEXT_LADDER);
    site->top = pogo__most(site->top, y + height);
}

// Each hangs from a rock, too close above it to stand on.
static void lay_hanging_ladders(pogo__site *site, int32_t count) {
    const int32_t gap = pogo__most(pogo__size_gap(site, 0) - 2, 1);
    const int32_t length = site->hero.step + site->hero.height + 2;
    for (int32_t i = 0; i < count; i++) {
        site->x += gap;
        put_ladder(site, site->x, site->floor, length);
        pogo__put_cells(site, (pogo_irect){site->x - 1, site->floor + length, 3, 1}, TEXT_SOLID);
        pogo__put(site, POGO_ROLE_COIN, site->x + 1 + gap / 2, site->floor + site->hero.step);
        site->floor++;
        site->x++;
    }
    site->x += gap;
}

// A ladder up a wall, then two with a guard between, then ladders that hang over a pit.
void pogo__beat_ladders(pogo__site *site) {
    if (site->showing == SHOWING_TWIST && site->hero.step > 1) {
        lay_hanging_ladders(site, pogo__by_heat(site, 2, 3));
        return;
    }
    for (int32_t i = 0; i <= (site->showing != SHOWING_INTRODUCTION); i++) {
        const int32_t height = site->hero.step + 2 + pogo__roll(site, 0, 1 - i);
        if (i > 0) {
            const int32_t terrace = pogo__size_stretch(site) + 3;
            if (site->hero.step > 0) {
                pogo__put_walker(site, site->x + 2, site->floor, terrace - 3);
            }
            pogo__lay_ground(site, terrace);
        }
        put_ladder(site, site->x, site->floor, height);
        pogo__put(site, POGO_ROLE_COIN, site->x, site->floor + height);
        pogo__lay_ground(site, 1);
        site->floor += height;
    }
}

void pogo__lay_scaffold(pogo__site *site, int32_t rise) {
    const int32_t step = pogo__most(pogo__size_step(site), pogo__fewest(site->hero.step, 2));
    const int32_t plank = pogo__most(pogo__size_ledge(site), 2);
    const int32_t between = pogo__most(pogo__size_gap(site, step) - 2, 0);
    const int32_t width = 2 * plank + between;
    bool is_right = true;
    for (int32_t y = rise; y > 0; y -= step, is_right = !is_right) {
        const int32_t x = is_right ? site->x + width - plank : site->x;
        pogo__put_planks(site, x, site->floor + y, plank);
        if (y < rise) {
            pogo__put(site, POGO_ROLE_COIN, x + plank / 2, site->floor + y);
        }
    }
    pogo__put_backing(site, (pogo_irect){site->x, site->floor, width, rise});
    pogo__lay_ground(site, width);
}

// One-way platforms up the face of a cliff. When it is hot, a fall from them ends on spikes, and
// in the twist an enemy flies between them.
void pogo__beat_tower(pogo__site *site) {
    const int32_t storeys = site->showing == SHOWING_INTRODUCTION ? 3 : 4;
    const int32_t rise = storeys * pogo__size_step(site);
    const int32_t left = site->x;
    pogo__lay_scaffold(site, rise);
    if (site->heat > 0.5f && site->hero.step > 1) {
        const int32_t width = (site->x - left) / 2;
        pogo__put_cells(site, (pogo_irect){site->x - width, site->floor, width, 1}, TEXT_SPIKES);
    }
    if (site->showing == SHOWING_TWIST &&
        site->x - left > 2 * pogo__most(pogo__size_ledge(site), 2)) {
        pogo__put_flyer(site, (left + site->x) / 2, site->floor + rise / 2, true);
    }
    site->floor += rise;
}

// A spring at the foot of a cliff, then one across a gap from it, then two in a row.
void pogo__beat_spring(pogo__site *site) {
    const int32_t cliff = pogo__size_cliff(site);
    for (int32_t i = 0; i <= (site->showing == SHOWING_TWIST); i++) {
        pogo__lay_ground(site, i == 0 ? 1 : pogo__size_ledge(site) + 1);
        pogo__put(site, POGO_ROLE_SPRING, site->x, site->floor);
        const int32_t top = site->floor + site->hero.spring;
        pogo__put_coins(site, (pogo_irect){site->x, top - 3, 1, 3});
        pogo__lay_ground(site, 1);
        if (site->showing == SHOWING_INTRODUCTION || site->heat < 0.25f) {
            pogo__lay_ground(site, 1 + (int32_t)site->showing);
        } else {
            pogo__lay_bed(site, pogo__most(pogo__size_gap(site, 0) - 1, 1), BED_SPIKES,
                          site->floor);
        }
        site->floor += cliff;
    }
}

// A platform that goes up a shaft. Later two pass him from one to the other.
void pogo__beat_lift(pogo__site *site) {
    const int32_t width = site->hero.width + pogo__by_heat(site, 2, 1);
    const bool is_relay = site->showing != SHOWING_INTRODUCTION && site->hero.step > 0;
    const int32_t rise = site->hero.step + pogo__roll(site, 2, 3) + !is_relay;
    const int32_t gap = is_relay ? pogo__most(pogo__size_gap(site, 0) - 2, 1) : 0;
    pogo__put_platform(site, (pogo_irect){site->x, site->floor, width, 1},
                       pogo_vec2_make(0, (float)rise));
    pogo__put_coins(site, (pogo_irect){site->x + width / 2, site->floor + rise - 2, 1, 3});
    if (!is_relay) {
        pogo__put_backing(site, (pogo_irect){site->x, site->floor - 1, width, rise + 1});
        pogo__lay_bed(site, width, BED_SAFE, site->floor - 1);
        site->floor += rise;
        return;
    }
    site->x += width + gap;
    site->floor += 2 * rise - 1;
    pogo__put_platform(site, (pogo_irect){site->x, site->floor, width, 1},
                       pogo_vec2_make(0, (float)-rise));
    site->x += width;
}

// Two walls to jump between.
void pogo__beat_chimney(pogo__site *site) {
    const int32_t shaft = site->hero.width + 2;
    const int32_t height = (2 + (site->showing != SHOWING_INTRODUCTION)) * site->hero.step + 2;
    const int32_t doorway = site->hero.height + 1;
    pogo__put_cells(site, (pogo_irect){site->x, site->floor + doorway, 2, height - doorway},
                    TEXT_SOLID);
    pogo__put_backing(site, (pogo_irect){site->x, site->floor, 2 + shaft, height});
    pogo__put_coins(site, (pogo_irect){site->x + 2 + shaft / 2, site->floor + height - 4, 1, 3});
    pogo__lay_ground(site, 2 + shaft);
    site->floor += height;
}
