// Sprites and clips by number and name.
#include "gfx/atlas.h"

#include "gfx/catalog.h"
#include "gfx/image.h"
#include "gfx/pages.h"

#include <string.h>

struct pogo_atlas {
    pogo__pages pages;
    pogo__catalog sprites;
    pogo__catalog clips;
    pogo__arena arena; // the sprites, clips and names, which must never move
};

pogo_atlas *pogo_atlas_create(pogo_error *error) {
    return pogo__allocate(1, sizeof(pogo_atlas), error);
}

void pogo_atlas_free(pogo_atlas *atlas) {
    if (atlas) {
        pogo__pages_free(&atlas->pages);
        pogo__catalog_free(&atlas->sprites);
        pogo__catalog_free(&atlas->clips);
        pogo__arena_free(&atlas->arena);
        free(atlas);
    }
}

pogo__atlas_mark pogo__atlas_mark_now(const pogo_atlas *atlas) {
    return (pogo__atlas_mark){pogo_atlas_sprite_count(atlas), pogo_atlas_clip_count(atlas)};
}

bool pogo__atlas_keep_if(pogo_atlas *atlas, pogo__atlas_mark mark, bool is_kept) {
    if (!is_kept) {
        pogo__catalog_truncate(&atlas->sprites, mark.sprite_count);
        pogo__catalog_truncate(&atlas->clips, mark.clip_count);
    }
    return is_kept;
}

static bool add_copy(pogo_atlas *atlas, pogo__catalog *catalog, const char *name, const void *item,
                     size_t size, pogo_error *error) {
    const char *kept_name = name ? pogo__arena_copy(&atlas->arena, name, strlen(name), error) : "";
    const void *kept_item = kept_name ? pogo__arena_copy(&atlas->arena, item, size, error) : NULL;
    return kept_item && pogo__catalog_add(catalog, kept_name, kept_item, error);
}

static pogo_sprite with_defaults(pogo_sprite sprite) {
    const pogo_irect source = sprite.source;
    if (sprite.image && (source.x | source.y | source.width | source.height) == 0) {
        sprite.source = pogo_image_sprite(sprite.image).source;
    }
    if (sprite.size.x == 0 && sprite.size.y == 0) {
        sprite.size = pogo_vec2_make((float)sprite.source.width, (float)sprite.source.height);
    }
    return sprite;
}

bool pogo_atlas_add(pogo_atlas *atlas, const pogo_region *region, pogo_error *error) {
    pogo_sprite sprite = with_defaults(region->sprite);
    const pogo_irect source = sprite.source;
    if (sprite.image && !pogo__image_contains(sprite.image, source)) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "the region \"%s\", %d by %d at %d, %d, is not inside its image of "
                              "%d by %d pixels",
                              region->name ? region->name : "", source.width, source.height,
                              source.x, source.y, sprite.image->width, sprite.image->height);
    }
    if (!sprite.image || source.width == 0 || source.height == 0) {
        sprite = (pogo_sprite){.size = sprite.size, .pivot = sprite.pivot};
    } else if (!pogo__pages_add(&atlas->pages, &sprite, error)) {
        return false;
    }
    return add_copy(atlas, &atlas->sprites, region->name, &sprite, sizeof sprite, error);
}

static int32_t cells_along(int32_t length, int32_t cell, const pogo_cells_options *cells) {
    const int64_t room = (int64_t)length - cells->margin + cells->spacing;
    return room > 0 ? (int32_t)(room / ((int64_t)cell + cells->spacing)) : 0;
}

// How many cells to take; 0 if the grid is impossible.
static int32_t count_cells(const pogo_image *sheet, const pogo_cells_options *cells,
                           pogo_error *error) {
    if (!cells || cells->width < 1 || cells->height < 1 ||
        (cells->margin | cells->spacing | cells->count) < 0) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT,
                       "a grid needs a cell size, and no negative margin, spacing or count");
        return 0;
    }
    const int32_t whole = cells_along(sheet->width, cells->width, cells) *
                          cells_along(sheet->height, cells->height, cells);
    if (whole == 0 || cells->count > whole) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT,
                       "a sheet of %d by %d pixels holds %d cells of %d by %d, not %d",
                       sheet->width, sheet->height, whole, cells->width, cells->height,
                       cells->count ? cells->count : 1);
        return 0;
    }
    return cells->count ? cells->count : whole;
}

static bool add_cells(pogo_atlas *atlas, const pogo_image *sheet, const pogo_cells_options *cells,
                      int32_t count, pogo_error *error) {
    const int32_t columns = cells_along(sheet->width, cells->width, cells);
    for (int32_t i = 0; i < count; i++) {
        const int64_t x = cells->margin + i % columns * ((int64_t)cells->width + cells->spacing);
        const int64_t y = cells->margin + i / columns * ((int64_t)cells->height + cells->spacing);
        const pogo_irect cell = {(int32_t)x, (int32_t)y, cells->width, cells->height};
        if (!pogo_atlas_add(atlas, &(pogo_region){.sprite = {.image = sheet, .source = cell}},
                            error)) {
            return false;
        }
    }
    return true;
}

bool pogo_atlas_add_cells(pogo_atlas *atlas, const pogo_image *sheet,
                          const pogo_cells_options *cells, pogo_error *error) {
    const int32_t count = count_cells(sheet, cells, error);
    if (count == 0) {
        return false;
    }
    const pogo__atlas_mark mark = pogo__atlas_mark_now(atlas);
    const pogo_clip clip = {
        .first = mark.sprite_count, .count = count, .interval = cells->interval};
    const bool is_added = add_cells(atlas, sheet, cells, count, error) &&
                          (!cells->name || pogo_atlas_add_clip(atlas, cells->name, &clip, error));
    return pogo__atlas_keep_if(atlas, mark, is_added);
}

static bool check_frames(const pogo_atlas *atlas, const char *name, const pogo_clip *clip,
                         pogo_error *error) {
    if (clip->count < 0) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "the clip \"%s\" cannot have %d frames",
                              name, clip->count);
    }
    for (int32_t i = 0; i < clip->count; i++) {
        const int32_t frame = clip->frames ? clip->frames[i] : clip->first + i;
        if (!pogo_atlas_sprite(atlas, frame)) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "the clip \"%s\" shows sprite %d, but the atlas has only %d",
                                  name, frame, pogo_atlas_sprite_count(atlas));
        }
    }
    return true;
}

bool pogo_atlas_add_clip(pogo_atlas *atlas, const char *name, const pogo_clip *clip,
                         pogo_error *error) {
    if (!check_frames(atlas, name ? name : "", clip, error)) {
        return false;
    }
    const size_t count = (size_t)clip->count;
    pogo_clip kept = *clip;
    if (clip->frames) {
        kept.frames = pogo__arena_copy(&atlas->arena, clip->frames, count * sizeof(int32_t), error);
    }
    if (clip->durations) {
        kept.durations =
            pogo__arena_copy(&atlas->arena, clip->durations, count * sizeof(float), error);
    }
    if ((clip->frames && !kept.frames) || (clip->durations && !kept.durations)) {
        return false;
    }
    return add_copy(atlas, &atlas->clips, name, &kept, sizeof kept, error);
}

int32_t pogo_atlas_sprite_count(const pogo_atlas *atlas) {
    return pogo__catalog_count(&atlas->sprites);
}

int32_t pogo_atlas_clip_count(const pogo_atlas *atlas) {
    return pogo__catalog_count(&atlas->clips);
}

const pogo_sprite *pogo_atlas_sprite(const pogo_atlas *atlas, int32_t index) {
    return pogo__catalog_item(&atlas->sprites, index);
}

const pogo_sprite *pogo_atlas_find_sprite(const pogo_atlas *atlas, const char *name) {
    return pogo__catalog_find(&atlas->sprites, name);
}

const pogo_clip *pogo_atlas_clip(const pogo_atlas *atlas, int32_t index) {
    return pogo__catalog_item(&atlas->clips, index);
}

const pogo_clip *pogo_atlas_find_clip(const pogo_atlas *atlas, const char *name) {
    return pogo__catalog_find(&atlas->clips, name);
}

const char *pogo_atlas_sprite_name(const pogo_atlas *atlas, int32_t index) {
    return pogo__catalog_name(&atlas->sprites, index);
}

const char *pogo_atlas_clip_name(const pogo_atlas *atlas, int32_t index) {
    return pogo__catalog_name(&atlas->clips, index);
}

const pogo_sprite *pogo_atlas_frame(const pogo_atlas *atlas, const pogo_clip *clip,
                                    const pogo_animation *animation) {
    return pogo_atlas_sprite(atlas, pogo_animation_frame(animation, clip));
}
