// Copies a sheet's frames and tags into an atlas, and gives them their names there.
#include <pogo/load.h>

#include <stdio.h>
#include <string.h>

#include "formats/sheet/sheet.h"
#include "gfx/atlas.h"

typedef struct transfer {
    pogo_atlas *atlas;
    const pogo_sheet *sheet;
    const char *prefix;
    int32_t first;    // the atlas's number for the sheet's frame 0
    pogo__array name; // room for a name with its prefix
    pogo_error *error;
} transfer;

// Valid until the next call.
static const char *prefixed(transfer *to, const char *name) {
    const size_t size = strlen(to->prefix) + strlen(name) + 1;
    if (!pogo__array_reserve(&to->name, size, 1, to->error)) {
        return NULL;
    }
    snprintf(to->name.items, size, "%s%s", to->prefix, name);
    return to->name.items;
}

// What the file as a whole is called.
static const char *own_name(const transfer *to) {
    return to->prefix[0] != '\0' ? to->prefix : to->sheet->name;
}

static const char *frame_name(transfer *to, int32_t index) {
    if (to->sheet->format == POGO_FORMAT_PNG || to->sheet->format == POGO_FORMAT_JPEG) {
        return own_name(to);
    }
    const char *name = pogo_sheet_frame_at(to->sheet, index)->name;
    char number[NUMBER_TEXT_SIZE];
    snprintf(number, sizeof number, "%d", index);
    return prefixed(to, name[0] != '\0' ? name : number);
}

static bool add_frame(transfer *to, int32_t index) {
    const pogo_region region = {frame_name(to, index),
                                pogo_sheet_frame_at(to->sheet, index)->sprite};
    return region.name && pogo_atlas_add(to->atlas, &region, to->error);
}

static bool add_tag(transfer *to, const pogo_sheet_tag *tag) {
    if (tag->clip.count == 0) {
        return true;
    }
    const char *name = prefixed(to, tag->name);
    int32_t *frames =
        name ? pogo__allocate((size_t)tag->clip.count, sizeof *frames, to->error) : NULL;
    if (!frames) {
        return false;
    }
    pogo_clip clip = tag->clip;
    if (clip.frames) {
        for (int32_t i = 0; i < clip.count; i++) {
            frames[i] = to->first + clip.frames[i];
        }
        clip.frames = frames;
    } else {
        clip.first += to->first;
    }
    const bool is_added = pogo_atlas_add_clip(to->atlas, name, &clip, to->error);
    free(frames);
    return is_added;
}

// An animation with no tags is still an animation.
static bool add_whole_clip(transfer *to) {
    const int32_t count = pogo_sheet_frame_count(to->sheet);
    float *durations = pogo__allocate((size_t)count, sizeof *durations, to->error);
    if (!durations) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        durations[i] = pogo_sheet_frame_at(to->sheet, i)->duration;
    }
    const pogo_clip clip = {.first = to->first, .count = count, .durations = durations};
    const bool is_added = pogo_atlas_add_clip(to->atlas, own_name(to), &clip, to->error);
    free(durations);
    return is_added;
}

static bool add_all(transfer *to) {
    const pogo_sheet *sheet = to->sheet;
    for (int32_t i = 0; i < pogo_sheet_frame_count(sheet); i++) {
        if (!add_frame(to, i)) {
            return false;
        }
    }
    for (int32_t i = 0; i < pogo_sheet_tag_count(sheet); i++) {
        if (!add_tag(to, pogo_sheet_tag_at(sheet, i))) {
            return false;
        }
    }
    const bool has_times = pogo_sheet_frame_at(sheet, 0)->duration > 0;
    return pogo_sheet_tag_count(sheet) > 0 || !has_times || add_whole_clip(to);
}

bool pogo_atlas_add_sheet(pogo_atlas *atlas, const pogo_sheet *sheet, const char *prefix,
                          pogo_error *error) {
    const pogo__atlas_mark mark = pogo__atlas_mark_now(atlas);
    transfer to = {
        .atlas = atlas,
        .sheet = sheet,
        .prefix = prefix ? prefix : "",
        .first = mark.sprite_count,
        .error = error,
    };
    const bool is_added = add_all(&to);
    pogo__array_free(&to.name);
    return pogo__atlas_keep_if(atlas, mark, is_added);
}

bool pogo_atlas_load(pogo_atlas *atlas, const pogo_files *files, const char *path,
                     const char *prefix, pogo_error *error) {
    pogo_sheet *sheet = pogo_sheet_load(files, path, error);
    const bool is_added = sheet && pogo_atlas_add_sheet(atlas, sheet, prefix, error);
    pogo_sheet_free(sheet);
    return is_added;
}
