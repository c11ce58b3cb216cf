// Targets for levels. What loads is walked, drawn and played.
#include <pogo/pogo.h>

#include <stdlib.h>

#include "targets.h"

extern const pogo_files ldtk_fixtures;
extern const pogo_files tiled_json_fixtures;
extern const pogo_files tiled_world_fixtures;
extern const pogo_files tiled_xml_fixtures;

enum {
    VIEW_SIZE = 32,
    MAX_CELLS_WALKED = 4096,
    MAX_PIXELS_PLAYED = 1 << 22,
    TICKS_PLAYED = 30,
};

static void walk_cells(const pogo_layer *layer, pogo_cell_walk walk) {
    pogo_cell cell;
    for (int32_t i = 0; i < MAX_CELLS_WALKED && pogo_cell_walk_next(&walk, &cell); i++) {
        fuzz_require(cell.tile || cell.value != 0, "a walk passes over empty cells");
        pogo_layer_cell_bounds(layer, &cell);
    }
}

static void walk_level(const pogo_level *level) {
    const pogo_level_info *info = pogo_level_describe(level);
    fuzz_require(pogo_level_find_sibling(level, info->name), "a level is found by its name");
    for (int32_t i = 0; i < info->layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(level, i);
        walk_cells(layer, pogo_layer_walk_tiles(layer, layer->extent));
        walk_cells(layer, pogo_layer_walk_values(layer, layer->extent));
        for (int32_t k = 0; k < layer->object_count; k++) {
            const pogo_object *object = &layer->objects[k];
            pogo_object_bounds(object);
            pogo_properties_number(object->properties, "speed", 0);
            fuzz_require(object->id[0] == '\0' || pogo_level_find_id(level, object->id),
                         "an object is found by its id");
        }
    }
}

static void draw_level(const pogo_level_art *art, const pogo_level *level) {
    pogo_image *picture = pogo_image_create(VIEW_SIZE, VIEW_SIZE, NULL);
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = VIEW_SIZE, .height = VIEW_SIZE});
    pogo_draw_level(batch, art, &(pogo_level_draw_options){.level = level, .time = 1});
    fuzz_require(pogo_batch_render(batch, picture, NULL), "any level can be drawn");
    pogo_batch_free(batch);
    pogo_image_free(picture);
}

static void play_level(const pogo_level *level, pogo_conventions conventions) {
    const pogo_rect bounds = pogo_level_describe(level)->bounds;
    const bool is_small = bounds.width * bounds.height <= MAX_PIXELS_PLAYED;
    const pogo_platformer_options options = {.conventions = conventions};
    pogo_platformer *rules = is_small ? pogo_platformer_create(level, &options, NULL) : NULL;
    if (!rules) {
        return;
    }
    const pogo_sim *sim = pogo_platformer_sim(rules);
    const pogo_inputs run_right = {.players = {{.axes = {POGO_AXIS_FULL}}}};
    void *state = malloc(sim->state_size);
    pogo_sim_init(sim, state, NULL);
    for (int32_t tick = 0; tick < TICKS_PLAYED; tick++) {
        pogo_sim_step(sim, state, &run_right, NULL);
    }
    free(state);
    pogo_platformer_free(rules);
}

static bool use_levels(const pogo_files *files, const char *path, pogo_error *error) {
    pogo_level *level = pogo_level_load(files, path, NULL, error);
    if (!level) {
        return false;
    }
    pogo_level_art *art = pogo_level_art_load(files, level, error);
    const bool has_art = art != NULL;
    for (int32_t i = 0; i < pogo_level_describe(level)->level_count; i++) {
        walk_level(pogo_level_sibling(level, i));
        play_level(pogo_level_sibling(level, i), POGO_CONVENTIONS_1);
        play_level(pogo_level_sibling(level, i), POGO_CONVENTIONS_LATEST);
        if (art) {
            draw_level(art, pogo_level_sibling(level, i));
        }
    }
    pogo_level_art_free(art);
    pogo_level_free(level);
    return has_art;
}

static bool fuzz_level(pogo_embedded_file input, const pogo_files *others, pogo_error *error) {
    fuzz_folder folder;
    return use_levels(fuzz_mount(&folder, input, others), input.path, error);
}

bool fuzz_ldtk(pogo_embedded_file input, pogo_error *error) {
    return fuzz_level(input, &ldtk_fixtures, error);
}

bool fuzz_text_level(pogo_embedded_file input, pogo_error *error) {
    return fuzz_level(input, NULL, error);
}

bool fuzz_tiled_json(pogo_embedded_file input, pogo_error *error) {
    return fuzz_level(input, &tiled_json_fixtures, error);
}

// The input is the project of a world whose maps use its classes.
bool fuzz_tiled_project(pogo_embedded_file input, pogo_error *error) {
    fuzz_folder folder;
    input.path = "input.tiled-project";
    return use_levels(fuzz_mount(&folder, input, &tiled_world_fixtures), "seed.world", error);
}

bool fuzz_tiled_world(pogo_embedded_file input, pogo_error *error) {
    return fuzz_level(input, &tiled_world_fixtures, error);
}

bool fuzz_tiled_xml(pogo_embedded_file input, pogo_error *error) {
    return fuzz_level(input, &tiled_xml_fixtures, error);
}
