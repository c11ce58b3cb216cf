// What Aseprite's JSON export adds to a packed sheet: tags, layers and slices.
#include <string.h>

#include "formats/files.h"
#include "formats/sheet/json_sheet.h"

#define FRAME_NUMBER JSON_RANGE(0, SHEET_MAX_ITEMS)

typedef bool item_reader(pogo__sheet_reader *reader, pogo__json *json, const json_t *item);

static pogo_clip_direction read_direction(pogo__json *json, const json_t *tag) {
    static const char *const names[] = {
        [POGO_CLIP_FORWARD] = "forward",
        [POGO_CLIP_REVERSE] = "reverse",
        [POGO_CLIP_PING_PONG] = "pingpong",
        [POGO_CLIP_PING_PONG_REVERSE] = "pingpong_reverse",
    };
    const char *name = pogo__json_string(json, tag, "direction", names[POGO_CLIP_FORWARD]);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            return (pogo_clip_direction)i;
        }
    }
    pogo__json_fail(json, tag, "direction", "\"%s\" is not a direction of a tag", name);
    return POGO_CLIP_FORWARD;
}

// Aseprite writes the number as a string.
static int32_t read_plays(pogo__json *json, const json_t *tag) {
    const char *text = json_string_value(pogo__json_get(tag, "repeat"));
    uint64_t plays = 0;
    if (text && pogo__parse_unsigned(pogo__span_of(text), &plays) && plays <= UINT16_MAX) {
        return (int32_t)plays;
    }
    return pogo__json_int_or(json, tag, "repeat", JSON_RANGE(0, UINT16_MAX), 0);
}

static bool read_tag(pogo__sheet_reader *reader, pogo__json *json, const json_t *tag) {
    const char *name = pogo__json_string(json, tag, "name", "");
    pogo_clip clip = {.first = pogo__json_int(json, tag, "from", FRAME_NUMBER)};
    const int32_t last = pogo__json_int(json, tag, "to", JSON_RANGE(-1, SHEET_MAX_ITEMS));
    clip.count = last >= clip.first ? last - clip.first + 1 : 0;
    clip.direction = read_direction(json, tag);
    clip.plays = read_plays(json, tag);
    return !json->failed && pogo__sheet_add_tag(reader, pogo__span_of(name), &clip);
}

// A layer's group is the layer before it, or one that holds that layer.
static int32_t find_group(const pogo_sheet *sheet, const char *name) {
    const pogo_sheet_layer *layers = sheet->layers.items;
    int32_t index = name ? pogo_sheet_layer_count(sheet) - 1 : -1;
    while (index >= 0 && !(layers[index].is_group && strcmp(layers[index].name, name) == 0)) {
        index = layers[index].parent;
    }
    return index;
}

static bool read_layer(pogo__sheet_reader *reader, pogo__json *json, const json_t *item) {
    const char *name = pogo__json_string(json, item, "name", "");
    const char *blend_mode = pogo__json_string(json, item, "blendMode", "normal");
    const int32_t parent = find_group(reader->sheet, pogo__json_string(json, item, "group", NULL));
    const int32_t opacity =
        pogo__json_int_or(json, item, "opacity", JSON_RANGE(0, UINT8_MAX), UINT8_MAX);
    pogo_sheet_layer *layer =
        json->failed ? NULL : pogo__sheet_add_layer(reader, pogo__span_of(name));
    if (!layer) {
        return false;
    }
    layer->parent = parent;
    layer->opacity = (float)opacity / UINT8_MAX;
    layer->is_group = !pogo__json_get(item, "opacity");
    layer->blend_mode = pogo__sheet_text(reader, pogo__span_of(blend_mode));
    return layer->blend_mode != NULL;
}

static void read_slice_key(pogo__json *json, const json_t *key, pogo_sheet_slice *slice) {
    const json_t *pivot = pogo__json_object(json, key, "pivot");
    slice->frame = pogo__json_int_or(json, key, "frame", FRAME_NUMBER, 0);
    slice->bounds = pogo__sheet_json_area(json, key, "bounds");
    slice->center = pogo__sheet_json_area(json, key, "center");
    slice->has_pivot = pivot != NULL;
    slice->pivot.x = pogo__json_float(json, pivot, "x", 0);
    slice->pivot.y = pogo__json_float(json, pivot, "y", 0);
}

static bool read_slice(pogo__sheet_reader *reader, pogo__json *json, const json_t *item) {
    const json_t *keys = pogo__json_array(json, item, "keys");
    const char *name =
        pogo__sheet_text(reader, pogo__span_of(pogo__json_string(json, item, "name", "")));
    const char *data =
        pogo__sheet_text(reader, pogo__span_of(pogo__json_string(json, item, "data", "")));
    if (!name || !data) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(keys) && !json->failed; i++) {
        pogo_sheet_slice *slice = pogo__sheet_add_slice(reader, name);
        if (!slice) {
            return false;
        }
        slice->data = data;
        read_slice_key(json, pogo__json_object_at(json, keys, i), slice);
    }
    return true;
}

static void read_each(pogo__sheet_reader *reader, pogo__json *json, const json_t *items,
                      item_reader *read) {
    for (size_t i = 0; i < json_array_size(items) && !json->failed; i++) {
        const json_t *item = pogo__json_object_at(json, items, i);
        if (!read(reader, json, item)) {
            pogo__json_blame(json, item, NULL);
        }
    }
}

// How the frames' names run. Aseprite's usual ones are "TITLE NUMBER.EXTENSION".
typedef struct numbering {
    int32_t last_series; // the first frame of the last run of like names
    int32_t first_gap;   // the first frame whose number is not one more than the last, or -1
} numbering;

static bool is_same_series(pogo__numbered_name a, pogo__numbered_name b) {
    return a.before.length == b.before.length &&
           memcmp(a.before.start, b.before.start, a.before.length) == 0 &&
           strcmp(a.after, b.after) == 0;
}

static numbering numbering_of(const pogo_sheet *sheet) {
    numbering found = {.first_gap = -1};
    pogo__numbered_name previous = {0};
    uint64_t highest = 1; // that is in step: frames may be numbered from 0 or from 1
    for (int32_t i = 0; i < pogo_sheet_frame_count(sheet); i++) {
        const pogo__numbered_name name =
            pogo__split_frame_name(pogo_sheet_frame_at(sheet, i)->name);
        uint64_t number = 0;
        const bool is_numbered = pogo__parse_unsigned(name.digits, &number);
        if (i > 0 && !is_same_series(previous, name)) {
            found.last_series = i;
        } else if (is_numbered && number > highest && found.first_gap < 0) {
            found.first_gap = i;
        }
        previous = name;
        highest = number + 1;
    }
    return found;
}

static int32_t end_of_tags(const pogo_sheet *sheet) {
    int32_t end = 0;
    for (int32_t i = 0; i < pogo_sheet_tag_count(sheet); i++) {
        const pogo_clip *clip = &pogo_sheet_tag_at(sheet, i)->clip;
        end = clip->first + clip->count > end ? clip->first + clip->count : end;
    }
    return end;
}

// A tag counts the frames of its own sprite, not those of the sheet, and does not name its sprite.
static void doubt_tags(const pogo__sheet_reader *reader) {
    const pogo_sheet *sheet = reader->sheet;
    const int32_t end = end_of_tags(sheet);
    const numbering names = numbering_of(sheet);
    if (end > 0 && end <= names.last_series) {
        pogo__files_warn(reader->files,
                         "%s: no tag reaches frame \"%s\", so the sheet seems to hold several "
                         "sprites or layers, whose tags all count from its first frame; export "
                         "each by itself",
                         reader->path, pogo_sheet_frame_at(sheet, names.last_series)->name);
    } else if (names.first_gap >= 0 && names.first_gap < end && sheet->frames.count > 1) {
        pogo__files_warn(reader->files,
                         "%s: frames before \"%s\" seem to be left out, so its tags may play the "
                         "wrong ones; export all frames, empty ones too",
                         reader->path, pogo_sheet_frame_at(sheet, names.first_gap)->name);
    }
}

bool pogo__sheet_read_aseprite_meta(pogo__sheet_reader *reader, pogo__json *json,
                                    const json_t *meta) {
    read_each(reader, json, pogo__json_array(json, meta, "frameTags"), read_tag);
    read_each(reader, json, pogo__json_array(json, meta, "layers"), read_layer);
    read_each(reader, json, pogo__json_array(json, meta, "slices"), read_slice);
    if (!json->failed && pogo__json_get(meta, "frameTags")) {
        doubt_tags(reader);
    }
    return !json->failed;
}
