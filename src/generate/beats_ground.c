// Beats that keep to the ground.
#include "generate/beats.h"

enum {
    LONGEST_DROP = 4, // so that the player can see where he will land
    MOST_PLUNGES = 3,
};

static void lay_coin_line(pogo__site *site, int32_t count) {
    pogo__put_coins(site, (pogo_irect){site->x + 1, site->floor, count, 1});
    pogo__lay_ground(site, count + 2);
}

static void lay_hurdle(pogo__site *site, int32_t height) {
    const int32_t width = pogo__roll(site, 2, 3);
    pogo__put_coins(site, (pogo_irect){site->x, site->floor + height, width, 1});
    site->floor += height;
    pogo__lay_ground(site, width);
    site->floor -= height;
}

static void lay_shelf(pogo__site *site) {
    const int32_t width = pogo__size_stretch(site) | 1;
    const int32_t y = site->floor + site->hero.step;
    pogo__put_planks(site, site->x, y, width);
    pogo__put_coins(site, (pogo_irect){site->x + 1, y, width - 2, 1});
    pogo__lay_ground(site, width);
}

// Easy going, with something to hop over or on to.
void pogo__beat_run(pogo__site *site) {
    if (site->hero.step == 0) {
        lay_coin_line(site, pogo__roll(site, 3, 5));
    } else if (site->hero.step > site->hero.height + 1 && pogo__toss(site)) {
        lay_hurdle(site, 1);
        pogo__lay_ground(site, 3);
        lay_shelf(site);
    } else {
        lay_hurdle(site, 1);
        pogo__lay_ground(site, pogo__size_stretch(site));
        lay_hurdle(site, pogo__size_step(site));
    }
}

// Rolling slopes, with coins on the crests and later an enemy in each dip.
void pogo__beat_hills(pogo__site *site) {
    const int32_t count = pogo__roll(site, 1, 2) + (site->showing == SHOWING_INTRODUCTION);
    for (int32_t i = 0; i < pogo__fewest(count, 2); i++) {
        if (i > 0) {
            const int32_t dip = pogo__roll(site, 2, 4);
            if (dip > 2 && site->heat > 0.3f && site->hero.step > 0) {
                pogo__put_walker(site, site->x, site->floor, dip);
            }
            pogo__lay_ground(site, dip);
        }
        pogo__lay_slope(site, pogo__roll(site, 1, 3));
        lay_coin_line(site, pogo__roll(site, 0, 1) * 2 + 1);
        pogo__lay_slope(site, -pogo__fewest(pogo__roll(site, 1, 3), site->floor - LOWEST_FLOOR));
    }
}

// Steps up and down again, first whole and then with a gap at the top.
void pogo__beat_stairs(pogo__site *site) {
    const int32_t count = pogo__roll(site, 3, 4);
    const int32_t tread = site->hero.width + (site->heat < 0.5f);
    const int32_t riser = pogo__most(site->hero.step / 3, 1);
    for (int32_t i = 0; i < count; i++) {
        site->floor += riser;
        pogo__lay_ground(site, tread);
    }
    pogo__lay_ground(site, 1);
    const int32_t gap = pogo__size_gap(site, 0);
    pogo__put_coin_arc(site, gap, 0);
    if (site->showing == SHOWING_INTRODUCTION && site->heat < 0.3f) {
        pogo__lay_ground(site, gap);
    } else {
        const pogo__bed bed = pogo__toss(site) ? BED_SPIKES : BED_NONE;
        pogo__lay_bed(site, gap, bed, site->floor - count * riser);
    }
    pogo__lay_ground(site, 1);
    for (int32_t i = pogo__roll(site, 0, 1); i < count; i++) {
        pogo__lay_ground(site, tread);
        site->floor -= riser;
    }
}

// Down a flight of pillars, each a short drop from the last.
static void lay_plunge(pogo__site *site, int32_t goal) {
    const int32_t gap = pogo__size_gap(site, 0);
    for (int32_t i = 0; i < MOST_PLUNGES && site->floor > goal; i++) {
        const int32_t fall = pogo__fewest(LONGEST_DROP - 1, site->floor - goal);
        pogo__put_coin_arc(site, gap, 0);
        site->x += gap;
        site->floor -= fall;
        pogo__lay_ground(site, site->floor > goal ? pogo__size_ledge(site) + 1 : 0);
    }
}

// Down to the lowland by slopes and drops or, if it is hot, by pillars. Coins show where to land.
void pogo__beat_descent(pogo__site *site) {
    const int32_t goal = LOWEST_FLOOR + pogo__roll(site, 0, 2);
    if (site->hero.step > 0 && pogo_random_chance(&site->random, site->heat - 0.2f)) {
        lay_plunge(site, goal);
    }
    for (bool slides = pogo__toss(site); site->floor > goal; slides = !slides) {
        const int32_t fall = pogo__fewest(pogo__roll(site, 3, LONGEST_DROP), site->floor - goal);
        if (slides || fall < 3 || site->hero.step == 0) {
            pogo__lay_slope(site, -fall);
        } else {
            site->floor -= fall;
            pogo__put_coins(site, (pogo_irect){site->x + 1, site->floor + 1, 1, fall - 1});
            pogo__lay_ground(site, 2);
        }
        pogo__lay_ground(site, site->floor > goal ? 2 : 0);
    }
}

// Strips of spikes in an even rhythm. The twist is a bed of them, crossed on stepping stones.
void pogo__beat_spikes(pogo__site *site) {
    const bool has_stones = site->showing == SHOWING_TWIST && site->hero.step > 0;
    const int32_t count = site->showing == SHOWING_INTRODUCTION ? 2 : 3;
    const int32_t widest = pogo__most(pogo__size_gap(site, has_stones) - 1 - !has_stones, 1);
    for (int32_t i = 0; i < count; i++) {
        const int32_t width = has_stones ? widest : pogo__most(widest - (count - 1 - i), 1);
        if (i > 0) {
            site->floor += has_stones;
            pogo__lay_ground(site, pogo__size_ledge(site) + !has_stones);
            site->floor -= has_stones;
        }
        if (i == count - 1 || (i == 0 && !has_stones)) {
            pogo__put_coin_arc(site, width, 0);
        }
        pogo__lay_bed(site, width, BED_SPIKES, site->floor);
    }
}

static void lay_patrolled_ground(pogo__site *site, int32_t width) {
    pogo__put_walker(site, site->x, site->floor, width);
    pogo__lay_ground(site, width);
}

// One enemy in a hollow, then one on each of two terraces, then two that share a yard.
void pogo__beat_patrol(pogo__site *site) {
    const int32_t width = pogo__size_stretch(site) + pogo__roll(site, 1, 2);
    if (site->showing == SHOWING_INTRODUCTION) {
        site->floor--;
        pogo__put_coins(site,
                        (pogo_irect){site->x + 1, site->floor + site->hero.step, width - 2, 1});
        lay_patrolled_ground(site, width);
        site->floor++;
    } else if (site->showing == SHOWING_DEVELOPMENT) {
        const int32_t way = pogo__lean(site, 2);
        lay_patrolled_ground(site, width);
        site->floor += way;
        pogo__lay_ground(site, 2);
        lay_patrolled_ground(site, width);
        site->floor += way;
    } else {
        lay_hurdle(site, 1);
        lay_patrolled_ground(site, width);
        lay_patrolled_ground(site, width - 1);
        lay_hurdle(site, pogo__size_step(site));
    }
}
