// The terrain's tileset, which is the kit's tiles.png, and which of its tiles each cell shows.
#include <pogo/grid.h>
#include <pogo/random.h>

#include "kit/art.h"
#include "kit/export/export.h"

// The tiles that the kit itself has no use for, since it draws slopes from their shapes.
enum {
    TILE_SLOPE_UP = 40,
    TILE_SLOPE_DOWN = 41,
    TILE_GENTLE_SLOPE = 42, // four
    TILE_UNDER_SLOPE_UP = 46,
    TILE_UNDER_SLOPE_DOWN = 47,
};

enum {
    TILE_TUFT = TILE_PLANTS,
    TILE_FLOWERS,
    TILE_MUSHROOM,
    TILE_BUSH,
};

enum {
    COLUMNS = 8,
    ALL_SIDES = 15,
    GID_FLIPPED_Y = 1 << 30,
    CELLS_PER_STONE = 24,
    CELLS_PER_PLANT = 4,
};

// Blocks have no class, so that they are solid on the terrain's layer and scenery behind it.
static const struct {
    int32_t first;
    int32_t count;
    const char *class_name;
    const char *outline; // in pixels
} classes[] = {
    {TILE_SLOPE_UP, 1, "slope up", "0,16 16,0 16,16"},
    {TILE_SLOPE_DOWN, 1, "slope down", "0,0 16,16 0,16"},
    {TILE_GENTLE_SLOPE, 1, "slope", "0,16 16,8 16,16"},
    {TILE_GENTLE_SLOPE + 1, 1, "slope", "0,8 16,0 16,16 0,16"},
    {TILE_GENTLE_SLOPE + 2, 1, "slope", "0,0 16,8 16,16 0,16"},
    {TILE_GENTLE_SLOPE + 3, 1, "slope", "0,8 16,16 0,16"},
    {TILE_PLANK, 4, "one way", NULL},
    {TILE_LADDER, 2, "ladder", NULL},
    {TILE_LAVA_TOP, 2, "lava", NULL},
    {TILE_SPIKES, 4, "spikes", NULL},
    {TILE_PLANTS, PLANT_COUNT, "decoration", NULL},
};

static void add_classes(pogo__document *document) {
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        for (int32_t id = classes[i].first; id < classes[i].first + classes[i].count; id++) {
            pogo__document_add(document, " <tile id=\"%d\" type=\"%s\"", id, classes[i].class_name);
            if (!classes[i].outline) {
                pogo__document_add(document, "/>\n");
                continue;
            }
            pogo__document_add(
                document,
                ">\n  <objectgroup>\n"
                "   <object id=\"1\" x=\"0\" y=\"0\"><polygon points=\"%s\"/></object>\n"
                "  </objectgroup>\n </tile>\n",
                classes[i].outline);
        }
    }
}

// For Tiled's terrain brush, so that a designer can go on painting.
static void add_brush(pogo__document *document) {
    pogo__document_add(
        document,
        " <wangsets>\n  <wangset name=\"Earth\" type=\"edge\" tile=\"%d\">\n"
        "   <wangcolor name=\"Earth\" color=\"#3fa34d\" tile=\"%d\" probability=\"1\"/>\n",
        POGO_SIDE_TOP, POGO_SIDE_TOP);
    for (int32_t id = TILE_GROUND; id <= TILE_OTHER_GROUND + ALL_SIDES; id++) {
        if ((id & ALL_SIDES) != ALL_SIDES) {
            pogo__document_add(document,
                               "   <wangtile tileid=\"%d\" wangid=\"%d,0,%d,0,%d,0,%d,0\"/>\n", id,
                               !(id & POGO_SIDE_TOP), !(id & POGO_SIDE_RIGHT),
                               !(id & POGO_SIDE_BOTTOM), !(id & POGO_SIDE_LEFT));
        }
    }
    pogo__document_add(document, "  </wangset>\n </wangsets>\n");
}

void pogo__export_terrain_tileset(pogo__document *document, const char *image_name) {
    pogo__document_add(document,
                       "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<tileset version=\"1.8\" name=\"Pogo tiles\" tilewidth=\"%d\" "
                       "tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n"
                       " <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n",
                       TEXT_CELL_SIZE, TEXT_CELL_SIZE, TERRAIN_TILE_COUNT, COLUMNS, image_name,
                       COLUMNS * TEXT_CELL_SIZE, TERRAIN_TILE_COUNT / COLUMNS * TEXT_CELL_SIZE);
    add_classes(document);
    add_brush(document);
    pogo__document_add(document, "</tileset>\n");
}

typedef struct spot {
    const pogo__draft *draft;
    int32_t x;
    int32_t y;
    bool is_behind; // on the background, where the backing counts as rock
} spot;

static pogo__text_terrain terrain_at(spot at, int32_t right, int32_t up) {
    const pogo__draft_cell cell = pogo__draft_cell_at(at.draft, at.x + right, at.y + up);
    return at.is_behind && cell.has_backing ? TEXT_SOLID : (pogo__text_terrain)cell.terrain;
}

static bool is_rock(spot at, int32_t right, int32_t up) {
    const pogo__text_terrain terrain = terrain_at(at, right, up);
    return terrain == TEXT_SOLID || terrain == TEXT_SLOPE_UP || terrain == TEXT_SLOPE_DOWN;
}

// A number that belongs to the cell, for variety with no pattern.
static int32_t luck_of(spot at, int32_t choices) {
    pogo_random random = pogo_random_seed((uint64_t)at.x, (uint64_t)at.y);
    return pogo_random_int(&random, 0, choices - 1);
}

static int32_t buried_tile(spot at) {
    for (int32_t corner = 0; corner < 4; corner++) {
        if (!is_rock(at, corner % 2 ? 1 : -1, corner < 2 ? 1 : -1)) {
            return TILE_INNER_CORNER + corner;
        }
    }
    const int32_t luck = luck_of(at, 2 * CELLS_PER_STONE);
    if (luck < 2) {
        return TILE_STONES + luck;
    }
    return luck % 2 ? TILE_GROUND : TILE_OTHER_GROUND;
}

static int32_t block_tile(spot at) {
    const int32_t open =
        (is_rock(at, -1, 0) ? 0 : POGO_SIDE_LEFT) | (is_rock(at, 1, 0) ? 0 : POGO_SIDE_RIGHT) |
        (is_rock(at, 0, 1) ? 0 : POGO_SIDE_TOP) | (is_rock(at, 0, -1) ? 0 : POGO_SIDE_BOTTOM);
    if (open != 0) {
        return (luck_of(at, 2) ? TILE_GROUND : TILE_OTHER_GROUND) + open;
    }
    switch (terrain_at(at, 0, 1)) {
    case TEXT_SLOPE_UP:
        return TILE_UNDER_SLOPE_UP;
    case TEXT_SLOPE_DOWN:
        return TILE_UNDER_SLOPE_DOWN;
    default:
        return buried_tile(at);
    }
}

static bool holds_plank(spot at, int32_t right) {
    return terrain_at(at, right, 0) == TEXT_ONE_WAY || is_rock(at, right, 0);
}

static int32_t terrain_tile(spot at) {
    switch (terrain_at(at, 0, 0)) {
    case TEXT_SOLID:
        return block_tile(at);
    case TEXT_ONE_WAY:
        return TILE_PLANK + (holds_plank(at, -1) ? 0 : POGO_SIDE_LEFT) +
               (holds_plank(at, 1) ? 0 : POGO_SIDE_RIGHT);
    case TEXT_SLOPE_UP:
        return TILE_SLOPE_UP;
    case TEXT_SLOPE_DOWN:
        return TILE_SLOPE_DOWN;
    case TEXT_LADDER:
        return terrain_at(at, 0, 1) == TEXT_LADDER || is_rock(at, 0, 1) ? TILE_LADDER
                                                                        : TILE_LADDER_TOP;
    case TEXT_SPIKES:
        return TILE_SPIKES;
    default:
        return NO_TILE;
    }
}

static bool is_taken(spot at) {
    const pogo__draft_thing *things = at.draft->things.items;
    const pogo_rect cell = {(float)at.x, (float)at.y, 1, 1};
    for (size_t i = 0; i < at.draft->things.count; i++) {
        if (pogo_rect_overlaps(things[i].area, cell)) {
            return true;
        }
    }
    return false;
}

// Mushrooms grow in the shade, and the rest in the open. None hides a thing.
static int32_t plant_tile(spot at) {
    static const int32_t plants[] = {TILE_TUFT, TILE_TUFT, TILE_FLOWERS, TILE_BUSH};
    const int32_t luck = luck_of(at, (int32_t)COUNT_OF(plants) * CELLS_PER_PLANT);
    if (terrain_at(at, 0, 0) != TEXT_EMPTY || terrain_at(at, 0, -1) != TEXT_SOLID ||
        luck >= (int32_t)COUNT_OF(plants) || is_taken(at)) {
        return NO_TILE;
    }
    return pogo__draft_cell_at(at.draft, at.x, at.y).has_backing ? TILE_MUSHROOM : plants[luck];
}

// Grass would promise a foothold, so the top of the backing is an underside, turned over.
static uint32_t backing_gid(spot at) {
    const int32_t tile = block_tile(at);
    if (tile >= TILE_INNER_CORNER) {
        return FIRST_TERRAIN_GID + TILE_GROUND;
    }
    if (tile & POGO_SIDE_TOP) {
        return GID_FLIPPED_Y |
               (uint32_t)(FIRST_TERRAIN_GID + ((tile - POGO_SIDE_TOP) | POGO_SIDE_BOTTOM));
    }
    return (uint32_t)(FIRST_TERRAIN_GID + tile);
}

uint32_t pogo__export_gid_at(const pogo__draft *draft, pogo__paint_layer layer, int32_t x,
                             int32_t y) {
    const spot at = {draft, x, y, layer == PAINT_BACKGROUND};
    if (layer == PAINT_BACKGROUND) {
        return pogo__draft_cell_at(draft, x, y).has_backing ? backing_gid(at) : 0;
    }
    const int32_t tile = layer == PAINT_DECORATION ? plant_tile(at) : terrain_tile(at);
    return tile == NO_TILE ? 0 : (uint32_t)(FIRST_TERRAIN_GID + tile);
}
