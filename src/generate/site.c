// Lays terrain. Whatever falls outside the draft is left out.
#include "generate/site.h"

enum {
    BED_DEPTH = 2,
};

static pogo__draft_cell *cell_of(const pogo__draft *draft, int32_t x, int32_t y) {
    return &draft->cells[(size_t)x * DRAFT_ROWS + (size_t)y];
}

pogo__draft_cell pogo__draft_cell_at(const pogo__draft *draft, int32_t x, int32_t y) {
    return *cell_of(draft, pogo__fewest(pogo__most(x, 0), draft->width - 1),
                    pogo__fewest(pogo__most(y, 0), draft->height - 1));
}

static pogo_irect within_draft(const pogo__draft *draft, pogo_irect area) {
    const int32_t x = pogo__most(area.x, 0);
    const int32_t y = pogo__most(area.y, 0);
    return (pogo_irect){x, y, pogo__fewest(area.x + area.width, draft->width) - x,
                        pogo__fewest(area.y + area.height, DRAFT_ROWS) - y};
}

void pogo__put_cells(pogo__site *site, pogo_irect area, pogo__text_terrain terrain) {
    area = within_draft(site->draft, area);
    for (int32_t x = area.x; x < area.x + area.width; x++) {
        for (int32_t y = area.y; y < area.y + area.height; y++) {
            cell_of(site->draft, x, y)->terrain = (uint8_t)terrain;
        }
    }
}

void pogo__put_backing(pogo__site *site, pogo_irect area) {
    area = within_draft(site->draft, area);
    for (int32_t x = area.x; x < area.x + area.width; x++) {
        for (int32_t y = area.y; y < area.y + area.height; y++) {
            cell_of(site->draft, x, y)->has_backing = true;
        }
    }
}

void pogo__put_planks(pogo__site *site, int32_t x, int32_t y, int32_t width) {
    pogo__put_cells(site, (pogo_irect){x, y - 1, width, 1}, TEXT_ONE_WAY);
    site->top = pogo__most(site->top, y);
}

void pogo__lay_ground(pogo__site *site, int32_t width) {
    pogo__put_cells(site, (pogo_irect){site->x, 0, width, site->floor}, TEXT_SOLID);
    site->x += width;
    site->top = pogo__most(site->top, site->floor);
}

void pogo__lay_slope(pogo__site *site, int32_t rise) {
    const bool climbs = rise > 0;
    for (int32_t i = 0; i < abs(rise); i++) {
        site->floor -= climbs ? 0 : 1;
        pogo__put_cells(site, (pogo_irect){site->x, site->floor, 1, 1},
                        climbs ? TEXT_SLOPE_UP : TEXT_SLOPE_DOWN);
        pogo__lay_ground(site, 1);
        site->floor += climbs ? 1 : 0;
    }
}

void pogo__lay_bed(pogo__site *site, int32_t width, pogo__bed bed, int32_t depth) {
    if (bed != BED_NONE) {
        pogo__put_cells(site, (pogo_irect){site->x, 0, width, depth}, TEXT_SOLID);
    }
    if (bed == BED_SPIKES) {
        pogo__put_cells(site, (pogo_irect){site->x, depth, width, 1}, TEXT_SPIKES);
    }
    site->x += width;
}

void pogo__lay_gap(pogo__site *site, int32_t width, pogo__bed bed) {
    const int32_t depth = bed == BED_SAFE ? pogo__fewest(site->hero.step, BED_DEPTH) : BED_DEPTH;
    pogo__lay_bed(site, width, bed, site->floor - depth);
}
