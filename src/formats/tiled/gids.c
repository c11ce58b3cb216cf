// Global tile ids: which tile of which tileset a number means, and how it is flipped.
#include <pogo/image.h>

#include "formats/files.h"
#include "formats/level_image.h"
#include "formats/tiled/parts.h"
#include "level/level.h"

#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U
#define GID_ID_MASK 0x0fffffffU // the fourth bit turns hexagonal tiles, and may be left set

typedef struct gid_range {
    uint32_t first;
    uint32_t end; // the next range's first, since ids may have gaps and pass the tile count
    const pogo_tileset *tileset;
    pogo__tiled_tileset *shared;
} gid_range;

static int compare_ranges(const void *left, const void *right) {
    const gid_range *a = left;
    const gid_range *b = right;
    if (a->first != b->first) {
        return a->first < b->first ? -1 : 1;
    }
    // An empty tileset takes no ids, so it shares its first with the next.
    return (a->tileset->tile_count > 0) - (b->tileset->tile_count > 0);
}

static gid_range read_range(pogo__node node) {
    gid_range range = {.first = (uint32_t)pogo__node_int(node, "firstgid", 1, GID_ID_MASK, 1)};
    const void *shared = pogo__node_has(node, "source")
                             ? pogo__tiled_follow(node, "source", POGO_FORMAT_TILED_TILESET,
                                                  pogo__tiled_read_tileset)
                             : pogo__tiled_read_tileset(node);
    range.shared = (pogo__tiled_tileset *)shared;
    range.tileset = shared ? range.shared->tileset : NULL;
    return range;
}

pogo__gids pogo__gids_read(pogo__node holder) {
    // A JSON template has its one tileset outside any array.
    const pogo__node lone = pogo__node_child(holder, "tileset");
    pogo__node_list list = pogo__node_list_of(holder, "tileset", "tilesets");
    const size_t count = lone.json ? 1 : pogo__node_list_count(list);
    gid_range *ranges = pogo__builder_allocate(pogo__node_builder(holder), count, sizeof *ranges);
    pogo__node_check(holder, ranges);
    for (size_t i = 0; ranges && i < count && (lone.json || pogo__node_list_next(&list)); i++) {
        ranges[i] = read_range(lone.json ? lone : list.node);
    }
    if (!ranges || !pogo__node_ok(holder)) {
        return (pogo__gids){0};
    }
    qsort(ranges, count, sizeof *ranges, compare_ranges);
    for (size_t i = 0; i < count; i++) {
        ranges[i].end = i + 1 < count ? ranges[i + 1].first : GID_ID_MASK + 1;
    }
    return (pogo__gids){.ranges = ranges, .count = count};
}

void pogo__gids_keep(const pogo__gids *gids, pogo__node root, pogo_level_info *info) {
    pogo__first_gid *firsts =
        pogo__builder_allocate(pogo__node_builder(root), gids->count, sizeof *firsts);
    pogo__node_check(root, firsts);
    for (size_t i = 0; firsts && i < gids->count; i++) {
        firsts[i] = (pogo__first_gid){gids->ranges[i].tileset, gids->ranges[i].first};
    }
    pogo_level *level = (pogo_level *)info;
    level->first_gids = firsts;
    level->first_gid_count = firsts ? gids->count : 0;
}

static int compare_id_to_range(const void *key, const void *item) {
    const uint32_t id = *(const uint32_t *)key;
    const gid_range *range = item;
    return (id >= range->end) - (id < range->first);
}

static gid_range *find_range(pogo__gids *gids, uint32_t id) {
    if (gids->count == 0) {
        return NULL;
    }
    gid_range *range = &gids->ranges[gids->recent];
    if (compare_id_to_range(&id, range) != 0) {
        range = bsearch(&id, gids->ranges, gids->count, sizeof *range, compare_id_to_range);
        gids->recent = range ? (size_t)(range - gids->ranges) : 0;
    }
    return range;
}

static void cut_gained_tiles(gid_range *range, pogo__node at, int32_t width, int32_t height) {
    const pogo_tileset *saved = range->tileset;
    const int32_t count = pogo__tileset_count_along(saved, width, saved->tile_width) *
                              pogo__tileset_count_along(saved, height, saved->tile_height) -
                          saved->tile_count;
    if (count <= 0) {
        return;
    }
    pogo_tile *tiles =
        pogo__builder_add_tiles(pogo__node_builder(at), &range->shared->gained, (size_t)count);
    pogo__node_check(at, tiles);
    for (int32_t i = 0; tiles && i < count; i++) {
        tiles[i].id = saved->tile_count + i;
        tiles[i].tileset = saved;
        tiles[i].image = saved->image;
        tiles[i].source = pogo__tileset_source(saved, tiles[i].id, width);
    }
}

// Tiled lets a map use an image's new tiles without saving the tileset again.
static const pogo_tile *gained_tile(gid_range *range, pogo__node at, int32_t id) {
    if (!range->shared->is_measured && range->tileset->follows_image && pogo__node_ok(at)) {
        range->shared->is_measured = true;
        const pogo__tiled *reader = at.document->reader;
        pogo_error cause;
        pogo_image *image = pogo__level_image_load(reader->files, range->tileset->image, &cause);
        // A missing or broken image is for the level's art to report.
        pogo__node_check(at, image || cause.code != POGO_ERROR_MEMORY ||
                                 pogo__out_of_memory(reader->error));
        if (image) {
            cut_gained_tiles(range, at, pogo_image_width(image), pogo_image_height(image));
        }
        pogo_image_free(image);
    }
    return pogo_tileset_find_tile(&range->shared->gained, id);
}

// Tiled opens a map whose tiles have since left their tileset, so this is only a warning.
static const pogo_tile *blank_tile(gid_range *range, pogo__node at, uint32_t id) {
    if (range->shared->blank || !pogo__node_ok(at)) {
        return range->shared->blank;
    }
    pogo__files_warn(at.document->reader->files,
                     "%s: uses tile %u of tileset \"%s\", which has no such tile; it is left blank",
                     at.document->path, (unsigned)(id - range->first), range->tileset->name);
    pogo_tile *tile =
        pogo__builder_cut_tile(pogo__node_builder(at), range->tileset, (pogo_irect){0});
    pogo__node_check(at, tile);
    if (tile) {
        tile->image = NULL;
    }
    range->shared->blank = tile;
    return tile;
}

const pogo_tile *pogo__gids_find(pogo__gids *gids, pogo__node at, uint32_t gid, uint32_t *flip) {
    *flip = (gid & GID_FLIP_X ? LEVEL_FLIP_X : 0U) | (gid & GID_FLIP_Y ? LEVEL_FLIP_Y : 0U) |
            (gid & GID_FLIP_DIAGONAL ? LEVEL_FLIP_DIAGONAL : 0U);
    const uint32_t id = gid & GID_ID_MASK;
    if (id == 0) {
        return NULL;
    }
    gid_range *range = find_range(gids, id);
    if (!range) {
        pogo__node_fail(at, NULL, POGO_ERROR_FORMAT, "tile %u is in no tileset", (unsigned)id);
        return NULL;
    }
    const pogo_tile *tile = pogo_tileset_find_tile(range->tileset, (int32_t)(id - range->first));
    tile = tile ? tile : gained_tile(range, at, (int32_t)(id - range->first));
    return tile ? tile : blank_tile(range, at, id);
}

// Ids from `first` that become words by one sum: unflipped, and in a tileset with no gaps.
typedef struct plain_ids {
    uint32_t first;
    uint32_t count;
    uint32_t first_word;
} plain_ids;

static plain_ids recent_plain_ids(const pogo__gids *gids) {
    const gid_range *range = gids->count > 0 ? &gids->ranges[gids->recent] : NULL;
    const int32_t count = range ? range->tileset->tile_count : 0;
    if (count == 0 || range->tileset->tiles[count - 1].id != count - 1) {
        return (plain_ids){0};
    }
    const uint32_t room = range->end - range->first;
    return (plain_ids){range->first, (uint32_t)count < room ? (uint32_t)count : room,
                       pogo__tile_word(range->tileset->tiles, 0)};
}

void pogo__gids_to_words(pogo__gids *gids, pogo__node at, uint32_t *ids, size_t count) {
    plain_ids plain = recent_plain_ids(gids);
    for (size_t i = 0; i < count; i++) {
        if (ids[i] - plain.first < plain.count) {
            ids[i] = plain.first_word + ((ids[i] - plain.first) << LEVEL_FLIP_BITS);
        } else if (ids[i] != 0) {
            uint32_t flip = 0;
            const pogo_tile *tile = pogo__gids_find(gids, at, ids[i], &flip);
            ids[i] = tile ? pogo__tile_word(tile, flip) : 0;
            plain = recent_plain_ids(gids);
        }
    }
}
