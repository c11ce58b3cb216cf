// Cuts the built-in sheets into clips, and lets a game's atlas replace them by name.
#include "kit/art.h"

#include <pogo/kit.h>
#include <pogo/load.h>

#include <stdio.h>
#include <string.h>

#include "core/memory.h"

enum {
    SHEET_COLUMNS = 8,
    NAME_SIZE = 128,
};

typedef enum sheet {
    TILES,
    HERO,
    THINGS,
    EXIT,
    BACKDROP,
    KINDS,
    GATES,
    PERSON,
} sheet;

static const struct {
    const char *path;
    int32_t width;
    int32_t height;
} sheets[ART_SHEET_COUNT] = {
    [TILES] = {"tiles.png", ART_TILE, ART_TILE},
    [HERO] = {"hero.png", 24, 24},
    [THINGS] = {"things.png", ART_TILE, ART_TILE},
    [EXIT] = {"exit.png", 24, 32},
    [BACKDROP] = {"backdrop.png", 384, 216},
    [KINDS] = {"kinds.png", ART_TILE, ART_TILE},
    [GATES] = {"gates.png", 24, 32},
    [PERSON] = {"person.png", 24, 24},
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
    [ART_HERO_SWIM] = {"hero_swim", HERO, 9, 0, 4, 0.15f, ART_HERO_FALL},
    [ART_HERO_CROUCH] = {"hero_crouch", HERO, 10, 0, 2, 0.5f, ART_HERO_IDLE},
    [ART_HERO_CRAWL] = {"hero_crawl", HERO, 11, 0, 4, 0.11f, ART_HERO_RUN},
    [ART_HERO_HANG] = {"hero_hang", HERO, 12, 0, 2, 0.4f, ART_HERO_SLIDE},
    [ART_HERO_VAULT] = {"hero_vault", HERO, 13, 0, 2, 0.12f, ART_HERO_CLIMB},
    [ART_HERO_HURT] = {"hero_hurt", HERO, 7, 0, 1, 0, ART_HERO_FALL},
    [ART_HERO_WIN] = {"hero_win", HERO, 8, 0, 2, 0.22f, ART_HERO_IDLE},
    [ART_HERO_SWING] = {"hero_swing", HERO, 14, 0, 1, 0, ART_HERO_SWING},
    [ART_SWORD] = {"sword", HERO, 15, 0, 4, 0, ART_SWORD},
    [ART_SWORD_UP] = {"sword_up", HERO, 16, 0, 4, 0, ART_SWORD_UP},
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
    [ART_EXIT_ON] = {"exit_on", EXIT, 0, 0, 4, 0.16f, ART_EXIT},
    [ART_DEATHS] = {"deaths", THINGS, 7, 6, 1, 0, ART_DEATHS},
    [ART_TIME] = {"time", THINGS, 7, 7, 1, 0, ART_TIME},
    [ART_DUST] = {"dust", THINGS, 8, 0, 5, 0, ART_DUST},
    [ART_SPARKLE] = {"sparkle", THINGS, 9, 0, 5, 0, ART_SPARKLE},
    [ART_HEALTH] = {"health", KINDS, 11, 6, 1, 0, ART_HEALTH},
    [ART_HEALTH_LOST] = {"health_lost", KINDS, 11, 7, 1, 0, ART_HEALTH_LOST},
    [ART_DROP] = {"drop", KINDS, 15, 0, 4, 0, ART_DROP},
    [ART_BUBBLE] = {"bubble", KINDS, 15, 4, 4, 0, ART_BUBBLE},
    [ART_RUBBLE] = {"rubble", KINDS, 16, 0, 4, 0, ART_RUBBLE},
    [ART_WATER_DEEP] = {"water_deep", KINDS, 10, 0, 8, 0.3f, ART_WATER_DEEP},
    [ART_BACKDROP] = {"backdrop", BACKDROP, 0, 0, 4, 0, ART_BACKDROP},
};

// These are found by name, as those of a game's atlas are.
static const struct entry kind_entries[] = {
    {"chaser", KINDS, 0, 0, 2, 0.4f, 0},
    {"chaser_run", KINDS, 0, 2, 4, 0.07f, 0},
    {"flying_chaser", KINDS, 1, 0, 4, 0.14f, 0},
    {"flying_chaser_run", KINDS, 1, 4, 4, 0.07f, 0},
    {"hopper", KINDS, 2, 0, 2, 0.45f, 0},
    {"hopper_rise", KINDS, 2, 2, 1, 0, 0},
    {"hopper_fall", KINDS, 2, 3, 1, 0, 0},
    {"shooter", KINDS, 2, 4, 2, 0.4f, 0},
    {"shooter_crouch", KINDS, 2, 6, 2, 0.06f, 0},
    {"shot", KINDS, 3, 0, 4, 0.06f, 0},
    {"shot_on", KINDS, 3, 4, 4, 0.05f, 0},
    {"crate", KINDS, 4, 0, 1, 0, 0},
    {"breakable", KINDS, 4, 1, 1, 0, 0},
    {"crumbling", KINDS, 4, 2, 1, 0, 0},
    {"crumbling_on", KINDS, 4, 3, 1, 0, 0},
    {"switch_door", KINDS, 4, 4, 2, 0, 0},
    {"sign", KINDS, 4, 6, 1, 0, 0},
    {"ice", KINDS, 4, 7, 1, 0, 0},
    {"switch", KINDS, 5, 0, 1, 0, 0},
    {"switch_on", KINDS, 5, 1, 1, 0, 0},
    {"plate", KINDS, 5, 2, 1, 0, 0},
    {"plate_on", KINDS, 5, 3, 1, 0, 0},
    {"heart", KINDS, 6, 0, 4, 0.18f, 0},
    {"pick_up", KINDS, 7, 0, 6, 0.11f, 0},
    {"conveyor", KINDS, 8, 0, 8, 1.0f / 48, 0},
    {"water", KINDS, 9, 0, 8, 0.13f, 0},
    {"wind", KINDS, 12, 0, 12, 0.06f, 0},
    {"updraft", KINDS, 13, 4, 12, 0.06f, 0},
    {"teleporter", GATES, 0, 0, 8, 0.08f, 0},
    {"doorway", GATES, 1, 0, 1, 0, 0},
    {"doorway_on", GATES, 1, 1, 1, 0, 0},
    {"passage", GATES, 1, 2, 1, 0, 0},
    {"person", PERSON, 0, 0, 8, 0.25f, 0},
};

static pogo__art_clip find_own(const pogo_atlas *own, const char *name) {
    const pogo_clip *clip = own ? pogo_atlas_find_clip(own, name) : NULL;
    if (clip) {
        return (pogo__art_clip){.atlas = own, .clip = *clip, .is_own = true};
    }
    const pogo_sprite *still = own ? pogo_atlas_find_sprite(own, name) : NULL;
    return (pogo__art_clip){.still = still, .is_own = still != NULL};
}

static pogo__art_clip cut_clip(const pogo__art *art, const struct entry *entry) {
    const int32_t first = art->starts[entry->sheet] + entry->row * SHEET_COLUMNS + entry->column;
    const pogo_clip clip = {.first = first, .count = entry->count, .interval = entry->interval};
    return (pogo__art_clip){.atlas = art->atlas, .clip = clip};
}

static bool load_sheets(pogo_atlas *atlas, int32_t starts[ART_SHEET_COUNT], pogo_error *error) {
    for (size_t i = 0; i < ART_SHEET_COUNT; i++) {
        starts[i] = pogo_atlas_sprite_count(atlas);
        const pogo_cells_options grid = {.width = sheets[i].width, .height = sheets[i].height};
        if (!pogo_atlas_load_cells(atlas, pogo_kit_files(), sheets[i].path, &grid, error)) {
            return false;
        }
    }
    return true;
}

// So that markup can show them as icons.
static bool name_clips(const pogo__art *art, const struct entry *named, size_t count,
                       pogo_error *error) {
    for (const struct entry *entry = named; entry < named + count; entry++) {
        const pogo_clip clip = cut_clip(art, entry).clip;
        if (entry->name && !pogo_atlas_add_clip(art->atlas, entry->name, &clip, error)) {
            return false;
        }
    }
    return true;
}

bool pogo__art_load(pogo__art *art, const pogo_atlas *own, pogo_error *error) {
    *art = (pogo__art){.atlas = pogo_atlas_create(error)};
    if (!art->atlas || !load_sheets(art->atlas, art->starts, error) ||
        !name_clips(art, entries, ART_COUNT, error) ||
        !name_clips(art, kind_entries, COUNT_OF(kind_entries), error)) {
        return false;
    }
    for (size_t i = 0; i < ART_COUNT; i++) {
        const struct entry *entry = &entries[i];
        art->clips[i] = find_own(entry->name ? own : NULL, entry->name);
        if (art->clips[entry->stand_in].is_own && !art->clips[i].is_own) {
            art->clips[i] = art->clips[entry->stand_in];
            art->clips[i].is_stand_in = true;
        } else if (!art->clips[i].is_own) {
            art->clips[i] = cut_clip(art, entry);
        }
    }
    return true;
}

pogo__art_clip pogo__art_named(const pogo__art *art, const pogo_atlas *own, const char *name) {
    for (size_t i = 0; i < ART_COUNT; i++) {
        if (entries[i].name && strcmp(entries[i].name, name) == 0) {
            return art->clips[i];
        }
    }
    return find_own(own, name);
}

static pogo__art_clip find_for_kind(const pogo__art *art, const pogo_atlas *own, const char *name) {
    for (size_t i = 0; !own && i < COUNT_OF(kind_entries); i++) {
        if (strcmp(kind_entries[i].name, name) == 0) {
            return cut_clip(art, &kind_entries[i]);
        }
    }
    return find_own(own, name);
}

// A kind's name is tried as it is, and then its first phrase with _ for each space or hyphen.
pogo__art_clip pogo__art_of_kind(const pogo__art *art, const pogo_atlas *own, const char *kind,
                                 const char *suffix) {
    const pogo__art_clip exact = suffix ? (pogo__art_clip){0} : find_for_kind(art, own, kind);
    if (pogo__art_exists(&exact)) {
        return exact;
    }
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%.*s%s%s", (int)strcspn(kind, ","), kind, suffix ? "_" : "",
             suffix ? suffix : "");
    for (char *gap = strpbrk(name, " -"); gap; gap = strpbrk(gap, " -")) {
        *gap = '_';
    }
    return find_for_kind(art, own, name);
}

const char *pogo__pose_name(pogo_pose pose) {
    return entries[pose].name + strlen("hero_");
}

pogo_pose pogo__pose_stand_in(pogo_pose pose) {
    return (pogo_pose)entries[pose].stand_in;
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
