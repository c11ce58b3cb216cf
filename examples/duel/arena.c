// Reads the arena from its Tiled map.
#include "rules.h"

#include <string.h>

static pogo_controller_settings fighter_settings(void) {
    pogo_controller_settings settings = pogo_controller_defaults();
    settings.height = 1;
    settings.jump_height = 3.4f;
    settings.air_jumps = 1;
    settings.dash = true;
    settings.dash_cooldown = 0.7f;
    return settings;
}

static bool read_markers(arena *place, float tile_size, pogo_error *error) {
    const pogo_layer *markers = pogo_level_find_layer(place->level, "Markers");
    int32_t start_count = 0;
    for (int32_t i = 0; markers && i < markers->object_count; i++) {
        const pogo_object *marker = &markers->objects[i];
        const pogo_vec2 position = pogo_vec2_divide(marker->position, tile_size);
        if (strcmp(marker->class_name, "start") == 0 && start_count < FIGHTERS) {
            place->starts[start_count++] = position;
        }
        if (strcmp(marker->class_name, "gift") == 0 && place->gift_place_count < MAX_GIFT_PLACES) {
            place->gift_places[place->gift_place_count++] = position;
        }
    }
    if (start_count < FIGHTERS || place->gift_place_count == 0) {
        return pogo_error_set(error, POGO_ERROR_FORMAT,
                              "roof.tmx: the layer Markers needs two starts and a gift");
    }
    return true;
}

bool arena_load(arena *place, const pogo_files *files, pogo_error *error) {
    place->level = pogo_level_load(files, "roof.tmx", NULL, error);
    if (!place->level) {
        return false;
    }
    const pogo_controller_settings settings = fighter_settings();
    const pogo_platformer_options options = {.settings = &settings};
    place->terrain = pogo_platformer_create(place->level, &options, error);
    if (!place->terrain) {
        return false;
    }
    const pogo_platformer_info *info = pogo_platformer_describe(place->terrain);
    place->world.grid = info->grid;
    place->controller = info->controller;
    return read_markers(place, info->tile_size.x, error);
}

void arena_free(arena *place) {
    pogo_platformer_free(place->terrain);
    pogo_level_free(place->level);
}
