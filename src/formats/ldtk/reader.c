// Reads LDtk's small values, and finds what instances refer to.
#include "formats/ldtk/reader.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "formats/files.h"

enum {
    HEX_BASE = 16,
    COLOR_DIGITS = 6,
    TILE_KEY_SIZE = 64,
};

void *pogo__ldtk_check(pogo__ldtk_reader *reader, void *made) {
    reader->json->failed |= !made;
    return made;
}

const char *pogo__ldtk_copy(pogo__ldtk_reader *reader, pogo__span text) {
    const char *copy = pogo__builder_text(reader->builder, text);
    reader->json->failed |= !copy;
    return copy ? copy : "";
}

const char *pogo__ldtk_text(pogo__ldtk_reader *reader, const json_t *object, const char *key) {
    return pogo__ldtk_copy(reader, pogo__span_of(pogo__json_string(reader->json, object, key, "")));
}

pogo_tags pogo__ldtk_tags(pogo__ldtk_reader *reader, const json_t *object, const char *key) {
    const json_t *names = pogo__json_strings(reader->json, object, key);
    const size_t count = json_array_size(names);
    const char **items =
        pogo__ldtk_check(reader, pogo__builder_allocate(reader->builder, count, sizeof *items));
    for (size_t i = 0; items && i < count; i++) {
        items[i] =
            pogo__ldtk_copy(reader, pogo__span_of(json_string_value(json_array_get(names, i))));
    }
    return (pogo_tags){items, items ? (int32_t)count : 0};
}

bool pogo__ldtk_parse_color(const char *text, pogo_color *color) {
    if (!text || text[0] != '#' || strlen(text + 1) != COLOR_DIGITS ||
        strspn(text + 1, "0123456789abcdefABCDEF") != COLOR_DIGITS) {
        return false;
    }
    *color = pogo_color_rgb((uint32_t)strtoul(text + 1, NULL, HEX_BASE));
    return true;
}

pogo_color pogo__ldtk_color(pogo__ldtk_reader *reader, const json_t *object, const char *key,
                            pogo_color fallback) {
    const char *text = pogo__json_string(reader->json, object, key, NULL);
    pogo_color color = fallback;
    if (text && !pogo__ldtk_parse_color(text, &color)) {
        pogo__json_fail(reader->json, object, key, "\"%s\" must be a colour such as #ff8000", key);
    }
    return color;
}

float pogo__ldtk_fraction(pogo__ldtk_reader *reader, const json_t *object, const char *key,
                          float fallback) {
    return fminf(fmaxf(pogo__json_float(reader->json, object, key, fallback), 0), 1);
}

void pogo__ldtk_numbers(pogo__ldtk_reader *reader, const json_t *object, const char *key,
                        size_t count, float *numbers) {
    pogo__json_refuse_null(reader->json, object, key);
    const json_t *array = pogo__json_array(reader->json, object, key);
    for (size_t i = 0; array && i < count; i++) {
        const json_t *item = json_array_get(array, i);
        if (!json_is_number(item) || fabs(json_number_value(item)) > LDTK_MAX_PIXELS) {
            pogo__json_fail(reader->json, object, key, "\"%s\" must be %zu numbers, up to %d", key,
                            count, LDTK_MAX_PIXELS);
            return;
        }
        numbers[i] = (float)json_number_value(item);
    }
}

static void *recall(const pogo__ldtk_reader *reader, const char *key) {
    const json_t *place = json_object_get(reader->places_in_made, key);
    return place ? ((void **)reader->made.items)[json_integer_value(place)] : NULL;
}

// Returns `made`, or NULL on failure.
static void *remember(pogo__ldtk_reader *reader, const char *key, void *made) {
    pogo_error *error = reader->json->error;
    const json_int_t index = (json_int_t)reader->made.count;
    void **place = made ? pogo__array_add(&reader->made, 1, sizeof *place, error) : NULL;
    if (place && json_object_set_new(reader->places_in_made, key, json_integer(index)) != 0) {
        pogo__out_of_memory(error);
        place = NULL;
    }
    if (!pogo__ldtk_check(reader, place)) {
        return NULL;
    }
    *place = made;
    return made;
}

pogo_level_image *pogo__ldtk_image(pogo__ldtk_reader *reader, const json_t *object, const char *key,
                                   const char *user) {
    const char *name = pogo__json_string(reader->json, object, key, "");
    pogo__path path;
    if (name[0] == '\0') {
        return NULL;
    }
    if (!pogo__path_resolve(reader->files, reader->path, name, &path, reader->json->error)) {
        pogo__json_blame(reader->json, object, key);
        return NULL;
    }
    char image_key[PATH_SIZE + sizeof "image "];
    snprintf(image_key, sizeof image_key, "image %s", name);
    pogo_level_image *image = recall(reader, image_key);
    if (image) {
        return image;
    }
    const pogo__place place = pogo__place_in(
        reader->json->path, pogo__json_string_line(reader->json, pogo__json_get(object, key)));
    char named_by[sizeof place + POGO_ERROR_MESSAGE_SIZE + sizeof " ()"];
    snprintf(named_by, sizeof named_by, "%s (%s)", place.text, user);
    return remember(reader, image_key,
                    pogo__builder_add_image(reader->builder, path.text, named_by));
}

int pogo__ldtk_compare_uids(const void *a, const void *b) {
    const int32_t first = *(const int32_t *)a;
    const int32_t second = *(const int32_t *)b;
    return (first > second) - (first < second);
}

const void *pogo__ldtk_find_uid(const pogo__array *definitions, size_t size, int32_t uid) {
    return definitions->count > 0 ? bsearch(&uid, definitions->items, definitions->count, size,
                                            pogo__ldtk_compare_uids)
                                  : NULL;
}

const void *pogo__ldtk_definition(pogo__ldtk_reader *reader, const pogo__array *definitions,
                                  size_t size, const json_t *object, const char *key) {
    const int32_t uid = pogo__json_int(reader->json, object, key, JSON_ANY_INT);
    const void *found = pogo__ldtk_find_uid(definitions, size, uid);
    if (!found) {
        pogo__json_fail(reader->json, object, key,
                        "\"%s\" is %d, which the project does not define", key, uid);
    }
    return found;
}

// The tileset's own tile for `source`, or NULL. Those at the image's edge may be cut short.
static const pogo_tile *grid_tile(const pogo__ldtk_tileset *from, pogo_irect source) {
    const pogo_tileset *tileset = from->tileset;
    const int64_t id = (int64_t)((source.y - from->padding) / from->pitch) * from->columns +
                       (source.x - from->padding) / from->pitch;
    if (id < 0 || id >= tileset->tile_count || source.width != tileset->tile_width ||
        source.height != tileset->tile_height) {
        return NULL;
    }
    const pogo_tile *tile = &tileset->tiles[id];
    return tile->source.x == source.x && tile->source.y == source.y ? tile : NULL;
}

const pogo_tile *pogo__ldtk_tile(pogo__ldtk_reader *reader, const pogo__ldtk_tileset *tileset,
                                 pogo_irect source) {
    const pogo_tile *tile = grid_tile(tileset, source);
    if (tile) {
        return tile;
    }
    char key[TILE_KEY_SIZE];
    snprintf(key, sizeof key, "%d %d %d %d %d", tileset->uid, source.x, source.y, source.width,
             source.height);
    tile = recall(reader, key);
    return tile ? tile
                : remember(reader, key,
                           pogo__builder_cut_tile(reader->builder, tileset->tileset, source));
}

const pogo__ldtk_tileset *pogo__ldtk_rectangle(pogo__ldtk_reader *reader, const json_t *rectangle,
                                               pogo_irect *source) {
    static const char *const keys[] = {"x", "y", "w", "h"};
    pogo__json *json = reader->json;
    const pogo__ldtk_tileset *tileset =
        pogo__ldtk_definition(reader, &reader->tilesets, sizeof *tileset, rectangle, "tilesetUid");
    // Before version 1.0 the four numbers were an array.
    const json_t *old = pogo__json_array(json, rectangle, "srcRect");
    int32_t numbers[COUNT_OF(keys)];
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        numbers[i] = old ? pogo__json_int_at(json, old, i, LDTK_LENGTH)
                         : pogo__json_int(json, rectangle, keys[i], LDTK_LENGTH);
    }
    *source = (pogo_irect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return json->failed || source->width == 0 || source->height == 0 ? NULL : tileset;
}
