// What Aseprite's JSON export adds to a packed sheet: tags, layers and slices.
#include <string.h>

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

bool pogo__sheet_read_aseprite_meta(pogo__sheet_reader *reader, pogo__json *json,
                                    const json_t *meta) {
    read_each(reader, json, pogo__json_array(json, meta, "frameTags"), read_tag);
    read_each(reader, json, pogo__json_array(json, meta, "layers"), read_layer);
    read_each(reader, json, pogo__json_array(json, meta, "slices"), read_slice);
    return !json->failed;
}
