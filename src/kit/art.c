// Cuts the built-in sheets into clips, and lets a game's atlas replace them by name.
#include "kit/art.h"

#include <pogo/kit.h>
#include <pogo/load.h>

enum {
    SHEET_COLUMNS = 8,
};

typedef enum sheet {
    TILES,
    HERO,
    THINGS,
    EXIT,
    BACKDROP,
    SHEET_COUNT,
} sheet;

static const struct {
    const char *path;
    int32_t width;
    int32_t height;
} sheets[SHEET_COUNT] = {
    [TILES] = {"tiles.png", ART_TILE, ART_TILE},   [HERO] = {"hero.png", 24, 24},
    [THINGS] = {"things.png", ART_TILE, ART_TILE}, [EXIT] = {"exit.png", 24, 32},
    [BACKDROP] = {"backdrop.png", 384, 216},
};

static const struct entry {
    const char *name; // NULL if it cannot be replaced
    sheet sheet;
    int32_t row;
    int32_t column;
    int32_t count;
    float interval;
    pogo__art_name stand_in; // whose replacement serves, if a game has none for this; or itself
} entries[ART_COUNT] = {
    [ART_HERO_IDLE] = {"hero_idle", HERO, 0, 0, 8, 0.2f, ART_HERO_IDLE},
    [ART_HERO_RUN] = {"hero_run", HERO, 1, 0, 6, 0.07f, ART_HERO_IDLE},
    [ART_HERO_RISE] = {"hero_rise", HERO, 2, 0, 1, 0, ART_HERO_IDLE},
    [ART_HERO_FALL] = {"hero_fall", HERO, 3, 0, 2, 0.08f, ART_HERO_RISE},
    [ART_HERO_CLIMB] = {"hero_climb", HERO, 4, 0, 2, 0.14f, ART_HERO_IDLE},
    [ART_HERO_SLIDE] = {"hero_slide", HERO, 5, 0, 1, 0, ART_HERO_FALL},
    [ART_HERO_DASH] = {"hero_dash", HERO, 6, 0, 1, 0, ART_HERO_RUN},
    [ART_HERO_HURT] = {"hero_hurt", HERO, 7, 0, 1, 0, ART_HERO_FALL},
    [ART_HERO_WIN] = {"hero_win", HERO, 8, 0, 2, 0.22f, ART_HERO_IDLE},
    [ART_COIN] = {"coin", THINGS, 0, 0, 6, 0.11f, ART_COIN},
    [ART_KEY] = {"key", THINGS, 1, 0, 1, 0, ART_KEY},
    [ART_SPRING] = {"spring", THINGS, 2, 0, 1, 0, ART_SPRING},
    [ART_SPRING_SPRUNG] = {"spring_sprung", THINGS, 2, 1, 5, 0.05f, ART_SPRING},
    [ART_ENEMY] = {"enemy", THINGS, 3, 0, 4, 0.12f, ART_ENEMY},
    [ART_FLYER] = {"flyer", THINGS, 4, 0, 4, 0.09f, ART_ENEMY},
    [ART_SAW] = {"saw", THINGS, 5, 0, 4, 0.035f, ART_SAW},
    [ART_CHECKPOINT] = {"checkpoint", THINGS, 6, 0, 1, 0, ART_CHECKPOINT},
    [ART_CHECKPOINT_ON] = {"checkpoint_on", THINGS, 6, 1, 4, 0.12f, ART_CHECKPOINT},
    [ART_DOOR] = {"door", THINGS, 7, 0, 2, 0, ART_DOOR},
    [ART_BLOCK] = {NULL, THINGS, 7, 1, 1, 0, ART_BLOCK},
    [ART_PLATFORM] = {"platform", THINGS, 7, 2, 4, 0, ART_PLATFORM},
    [ART_EXIT] = {"exit", EXIT, 0, 0, 4, 0.16f, ART_EXIT},
    [ART_DEATHS] = {"deaths", THINGS, 7, 6, 1, 0, ART_DEATHS},
    [ART_TIME] = {"time", THINGS, 7, 7, 1, 0, ART_TIME},
    [ART_DUST] = {"dust", THINGS, 8, 0, 5, 0, ART_DUST},
    [ART_SPARKLE] = {"sparkle", THINGS, 9, 0, 5, 0, ART_SPARKLE},
    [ART_BACKDROP] = {"backdrop", BACKDROP, 0, 0, 4, 0, ART_BACKDROP},
};

pogo__art_clip pogo__art_find(const pogo_atlas *own, const char *name) {
    const pogo_clip *clip = own ? pogo_atlas_find_clip(own, name) : NULL;
    if (clip) {
        return (pogo__art_clip){.atlas = own, .clip = *clip, .is_own = true};
    }
    const pogo_sprite *still = own ? pogo_atlas_find_sprite(own, name) : NULL;
    return (pogo__art_clip){.still = still, .is_own = still != NULL};
}

static bool load_sheets(pogo_atlas *atlas, int32_t starts[SHEET_COUNT], pogo_error *error) {
    for (size_t i = 0; i < SHEET_COUNT; i++) {
        starts[i] = pogo_atlas_sprite_count(atlas);
        const pogo_cells_options grid = {.width = sheets[i].width, .height = sheets[i].height};
        if (!pogo_atlas_load_cells(atlas, pogo_kit_files(), sheets[i].path, &grid, error)) {
            return false;
        }
    }
    return true;
}

bool pogo__art_load(pogo__art *art, const pogo_atlas *own, pogo_error *error) {
    int32_t starts[SHEET_COUNT];
    *art = (pogo__art){.atlas = pogo_atlas_create(error)};
    if (!art->atlas || !load_sheets(art->atlas, starts, error)) {
        return false;
    }
    for (size_t i = 0; i < ART_COUNT; i++) {
        const struct entry *entry = &entries[i];
        const int32_t first = starts[entry->sheet] + entry->row * SHEET_COLUMNS + entry->column;
        const pogo_clip clip = {.first = first, .count = entry->count, .interval = entry->interval};
        art->clips[i] = pogo__art_find(entry->name ? own : NULL, entry->name);
        if (art->clips[entry->stand_in].is_own && !art->clips[i].is_own) {
            art->clips[i] = art->clips[entry->stand_in];
        } else if (!art->clips[i].is_own) {
            art->clips[i] = (pogo__art_clip){.atlas = art->atlas, .clip = clip};
        }
    }
    return true;
}

const pogo_sprite *pogo__art_sprite(const pogo__art_clip *art, float seconds) {
    if (!art->atlas) {
        return art->still;
    }
    return pogo_atlas_sprite(art->atlas, pogo_clip_frame_at(&art->clip, seconds));
}

const pogo_sprite *pogo__art_frame(const pogo__art_clip *art, int32_t index) {
    if (!art->atlas || index >= art->clip.count) {
        return index == 0 ? art->still : NULL;
    }
    const pogo_clip *clip = &art->clip;
    return pogo_atlas_sprite(art->atlas, clip->frames ? clip->frames[index] : clip->first + index);
}
