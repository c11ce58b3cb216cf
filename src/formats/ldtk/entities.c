// Reads entities, and works out where their tiles go.
#include <math.h>
#include <string.h>

#include "formats/ldtk/reader.h"

static bool has_fit(const pogo__ldtk_entity *definition, const char *fit) {
    return strcmp(definition->fit, fit) == 0;
}

// How much the tile is scaled on each axis.
static pogo_vec2 scale_to_fit(const pogo__ldtk_entity *definition, pogo_vec2 box,
                              pogo_irect source) {
    const pogo_vec2 stretch = {box.x / (float)source.width, box.y / (float)source.height};
    if (has_fit(definition, "FitInside") || has_fit(definition, "Cover")) {
        const float even = has_fit(definition, "Cover") ? fmaxf(stretch.x, stretch.y)
                                                        : fminf(stretch.x, stretch.y);
        return (pogo_vec2){even, even};
    }
    const bool is_full_size =
        has_fit(definition, "FullSizeCropped") || has_fit(definition, "FullSizeUncropped");
    return is_full_size ? (pogo_vec2){1, 1} : stretch;
}

// Shortens a span of the tile to what fits in `room` pixels of it, keeping the pivot in place.
static void crop_span(int32_t *start, int32_t *length, float room, float pivot) {
    if (room < (float)*length) {
        const int32_t kept = room > 1 ? (int32_t)lroundf(room) : 1;
        *start += (int32_t)lroundf((float)(*length - kept) * fminf(fmaxf(pivot, 0), 1));
        *length = kept;
    }
}

// All zero if the borders leave nothing.
static pogo_irect center_of(const pogo__ldtk_entity *definition, pogo_irect source) {
    const int32_t top = definition->borders[0];
    const int32_t left = definition->borders[3];
    const pogo_irect center = {left, top, source.width - left - definition->borders[1],
                               source.height - top - definition->borders[2]};
    return center.width > 0 && center.height > 0 ? center : (pogo_irect){0};
}

static void read_picture(pogo__ldtk_reader *reader, const json_t *rectangle,
                         const pogo__ldtk_entity *definition, pogo_object *object) {
    pogo_irect source;
    const pogo__ldtk_tileset *tileset = pogo__ldtk_rectangle(reader, rectangle, &source);
    if (!tileset) {
        return;
    }
    const pogo_vec2 box = object->size;
    const pogo_vec2 scale = scale_to_fit(definition, box, source);
    pogo_vec2 size = {(float)source.width * scale.x, (float)source.height * scale.y};
    if (scale.x > 0 && (has_fit(definition, "Cover") || has_fit(definition, "FullSizeCropped"))) {
        crop_span(&source.x, &source.width, box.x / scale.x, object->pivot.x);
        crop_span(&source.y, &source.height, box.y / scale.y, object->pivot.y);
        size = (pogo_vec2){fminf(size.x, box.x), fminf(size.y, box.y)};
    }
    object->tile = pogo__ldtk_tile(reader, tileset, source);
    object->picture =
        (pogo_rect){-object->pivot.x * size.x, -object->pivot.y * size.y, size.x, size.y};
    object->opacity = definition->tile_opacity;
    object->picture_repeats = has_fit(definition, "Repeat") || has_fit(definition, "NineSlice");
    if (has_fit(definition, "NineSlice")) {
        object->picture_center = center_of(definition, source);
    }
}

static pogo_vec2 read_point(pogo__ldtk_reader *reader, const json_t *entity, const char *key) {
    float numbers[2] = {0};
    pogo__ldtk_numbers(reader, entity, key, COUNT_OF(numbers), numbers);
    return (pogo_vec2){numbers[0], numbers[1]};
}

static void read_entity(pogo__ldtk_reader *reader, const json_t *entity, const pogo_layer *layer,
                        pogo_object *object) {
    pogo__json *json = reader->json;
    const pogo__ldtk_entity *definition =
        pogo__ldtk_definition(reader, &reader->entities, sizeof *definition, entity, "defUid");
    if (!definition || !pogo__json_require(json, entity, "px")) {
        return;
    }
    object->id = pogo__ldtk_text(reader, entity, "iid");
    object->class_name = pogo__ldtk_text(reader, entity, "__identifier");
    object->tags = definition->tags;
    object->color = pogo__ldtk_color(reader, entity, "__smartColor", definition->color);
    object->position = read_point(reader, entity, "px");
    object->pivot = read_point(reader, entity, "__pivot");
    object->size.x = (float)pogo__json_int(json, entity, "width", LDTK_LENGTH);
    object->size.y = (float)pogo__json_int(json, entity, "height", LDTK_LENGTH);
    const pogo_rect grid = {layer->offset.x, layer->offset.y, (float)layer->cell_width,
                            (float)layer->cell_height};
    object->properties = pogo__ldtk_read_fields(reader, entity, grid);
    const json_t *rectangle = pogo__json_object(json, entity, "__tile");
    if (rectangle) {
        read_picture(reader, rectangle, definition, object);
    }
}

void pogo__ldtk_read_entities(pogo__ldtk_reader *reader, const json_t *instance,
                              pogo_layer *layer) {
    pogo__json *json = reader->json;
    const json_t *entities = pogo__json_array(json, instance, "entityInstances");
    const size_t count = json_array_size(entities);
    pogo_object *objects = pogo__ldtk_check(reader, pogo__builder_objects(reader->builder, count));
    for (size_t i = 0; i < count && !json->failed; i++) {
        read_entity(reader, pogo__json_object_at(json, entities, i), layer, &objects[i]);
    }
    layer->objects = objects;
    layer->object_count = (int32_t)count;
}
