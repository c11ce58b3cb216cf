// Beats with more than one way to go.
#include "generate/beats.h"

enum {
    GATE_THICKNESS = 3,
};

// What the low way has to offer, over `width` columns: enemies or, for text, spikes.
static void put_guards(pogo__site *site, int32_t x, int32_t width) {
    const int32_t pen = pogo__size_stretch(site) + 1;
    const int32_t spacing = pen + pogo__by_heat(site, 8, 2);
    for (int32_t at = x; at + pen <= x + width; at += spacing) {
        if (!site->for_text) {
            pogo__put_walker(site, at, site->floor, pen);
        } else if (site->heat > 0.2f) {
            pogo__put_cells(site, (pogo_irect){at + pen / 2, site->floor, 1, 1}, TEXT_SPIKES);
        }
    }
}

// Planks with coins, high over plain ground. A fall from them costs only the climb.
void pogo__beat_high_road(pogo__site *site) {
    const int32_t plank = pogo__most(pogo__size_ledge(site), 3);
    const int32_t gap = pogo__size_gap(site, 1);
    const int32_t y = site->floor + pogo__size_cliff(site);
    const int32_t first = site->x + 2;
    pogo__put(site, POGO_ROLE_SPRING, site->x, site->floor);
    const int32_t count = pogo__roll(site, 2, 3);
    for (int32_t i = 0; i < count; i++) {
        const int32_t x = first + i * (plank + gap);
        const bool is_last = i + 1 == count;
        pogo__put_planks(site, x, y + i % 2, plank);
        pogo__put_coins(site, (pogo_irect){x, y + i % 2, plank, is_last ? 2 : 1});
    }
    const int32_t width = count * (plank + gap) - gap;
    put_guards(site, first + 3, width - 3);
    pogo__lay_ground(site, width + 2);
}

static void dig(pogo__site *site, pogo_irect area) {
    pogo__put_cells(site, area, TEXT_EMPTY);
    pogo__put_backing(site, area);
}

// The way down to a room and back: planks, a jump apart, the top one level with the ground.
static void dig_shaft(pogo__site *site, pogo_irect shaft) {
    dig(site, shaft);
    if (site->hero.width == 1 && site->hero.settings->ladders) {
        pogo__put_cells(site, (pogo_irect){shaft.x, shaft.y, 1, shaft.height}, TEXT_LADDER);
        return;
    }
    for (int32_t y = shaft.height - site->hero.step; y > 0; y -= site->hero.step) {
        pogo__put_planks(site, shaft.x, shaft.y + y, site->hero.width);
    }
}

// Lays a mound with a room in it, reached by a shaft. Returns the room.
static pogo_irect lay_vault(pogo__site *site) {
    const int32_t room_height = site->hero.height + 1;
    const int32_t depth = room_height + 2;
    const int32_t shaft = site->hero.width + 1;
    const int32_t length = pogo__roll(site, 4, 6);
    pogo__lay_slope(site, pogo__most(depth + 2 - site->floor, 0));
    const pogo_irect way_in = {site->x + 2, site->floor - depth, shaft, depth};
    const pogo_irect room = {way_in.x + shaft, way_in.y, length, room_height};
    pogo__lay_ground(site, shaft + length + 3);
    dig(site, room);
    dig_shaft(site, way_in);
    return room;
}

// A room of coins under the ground, which can be jumped over and left alone.
void pogo__beat_cellar(pogo__site *site) {
    const pogo_irect room = lay_vault(site);
    pogo__put_coins(site, (pogo_irect){room.x + 1, room.y, room.width - 1, 2});
}

// A guarded tunnel through a hill, or a harder climb over it for coins.
void pogo__beat_cave(pogo__site *site) {
    const int32_t ground = site->floor;
    const int32_t headroom = pogo__most(site->hero.step, 2) + site->hero.height;
    const int32_t plank = pogo__most(pogo__size_ledge(site), 2);
    const int32_t roof = ground + headroom + 2;
    for (int32_t y = roof - site->hero.step; y > ground; y -= site->hero.step) {
        pogo__put_planks(site, site->x, y, plank);
    }
    pogo__lay_ground(site, plank + 1);
    const int32_t mouth = site->x;
    const int32_t crest = pogo__roll(site, 4, 6);
    site->floor = roof;
    pogo__lay_ground(site, 2);
    pogo__lay_slope(site, 2);
    pogo__put_coins(site, (pogo_irect){site->x, site->floor, crest, 2});
    pogo__lay_ground(site, crest);
    pogo__lay_slope(site, -2);
    pogo__lay_ground(site, 2);
    site->floor = ground;
    dig(site, (pogo_irect){mouth, ground, site->x - mouth, headroom});
    put_guards(site, mouth + 2, site->x - mouth - 3);
}

static void put_named(pogo__site *site, pogo_role role, const char *name, pogo_irect cells) {
    const pogo_rect area = {(float)cells.x, (float)cells.y, (float)cells.width,
                            (float)cells.height};
    pogo__put_thing(site, (pogo__draft_thing){.role = role, .name = name, .area = area});
}

// A wall to the sky with a locked door. The key is in sight of it, above or below.
void pogo__beat_gate(pogo__site *site) {
    static const char *const names[MOST_DOORS][2] = {{"Gold key", "Gold door"},
                                                     {"Red key", "Red door"},
                                                     {"Blue key", "Blue door"},
                                                     {"Green key", "Green door"}};
    pogo_irect key = {.width = 1, .height = 1};
    if (pogo__toss(site)) {
        const pogo_irect room = lay_vault(site);
        pogo__put_coins(site, (pogo_irect){room.x + 1, room.y, room.width - 3, 1});
        key.x = room.x + room.width - 1;
        key.y = room.y;
    } else {
        const int32_t rise = 3 * pogo__size_step(site);
        pogo__lay_scaffold(site, rise);
        key.x = site->x - 1;
        key.y = site->floor + rise;
        pogo__lay_ground(site, 3);
    }
    put_named(site, POGO_ROLE_KEY, names[site->doors][0], key);
    const pogo_irect door = {site->x + 1, site->floor, 1, pogo__most(site->hero.height, 2)};
    put_named(site, POGO_ROLE_DOOR, names[site->doors++][1], door);
    pogo__put_cells(site, (pogo_irect){site->x, door.y + door.height, GATE_THICKNESS, DRAFT_ROWS},
                    TEXT_SOLID);
    pogo__put_backing(site, (pogo_irect){site->x, door.y, GATE_THICKNESS, door.height});
    pogo__lay_ground(site, GATE_THICKNESS);
}
