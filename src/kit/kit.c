// Making and freeing a kit, and handing its level to an app.
#include "kit/kit.h"

#include <pogo/app.h>
#include <pogo/load.h>

#include <string.h>

enum {
    MOST_PARTICLES = 512,
    ARC_DEPTH = 6, // tiles below the take-off
};

static bool find_kind_art(pogo_kit *kit, pogo_error *error) {
    const pogo_platformer_info *info = kit->info;
    int32_t kind_count = 0;
    for (int32_t i = 0; i < info->thing_count; i++) {
        if (info->things[i].role == POGO_ROLE_CUSTOM && info->things[i].kind >= kind_count) {
            kind_count = info->things[i].kind + 1;
        }
    }
    kit->kind_art = pogo__allocate((size_t)kind_count, sizeof *kit->kind_art, error);
    for (int32_t i = 0; kit->kind_art && i < kind_count; i++) {
        kit->kind_art[i] = pogo__art_find(kit->options.atlas, kit->platformer->kinds[i].name);
    }
    return kit->kind_art != NULL;
}

static pogo_platformer_state *make_state(const pogo_kit *kit, pogo_error *error) {
    const pogo_sim *sim = pogo_platformer_sim(kit->platformer);
    pogo_platformer_state *state = pogo__allocate(1, sim->state_size, error);
    if (state) {
        pogo_sim_init(sim, state, NULL);
    }
    return state;
}

static bool build(pogo_kit *kit, pogo_error *error) {
    const size_t points = pogo_controller_arc(
        kit->info->controller, &(pogo_arc_options){.depth = ARC_DEPTH}, kit->arc, KIT_ARC_POINTS);
    kit->arc_count = points < KIT_ARC_POINTS ? points : KIT_ARC_POINTS;
    kit->level_art = pogo_level_art_load(kit->options.files, kit->info->level, error);
    kit->start = kit->level_art ? make_state(kit, error) : NULL;
    kit->particles = kit->start ? pogo_particles_create(MOST_PARTICLES, 0, error) : NULL;
    return kit->particles && pogo__art_load(&kit->art, kit->options.atlas, error) &&
           find_kind_art(kit, error) && pogo__scenery_build(&kit->scenery, kit, error) &&
           pogo__nearby_build(&kit->nearby, kit->platformer, KIT_NEAR_TILES * POGO_FIXED_ONE, NULL,
                              error) &&
           pogo__kit_load_sounds(kit, error);
}

pogo_kit *pogo_kit_create(const pogo_platformer *platformer, const pogo_kit_options *options,
                          pogo_error *error) {
    pogo_kit *kit = pogo__allocate(1, sizeof *kit, error);
    if (!kit) {
        return NULL;
    }
    kit->platformer = platformer;
    kit->info = pogo_platformer_describe(platformer);
    kit->options = options ? *options : (pogo_kit_options){0};
    if (!build(kit, error)) {
        pogo_kit_free(kit);
        return NULL;
    }
    return kit;
}

void pogo_kit_free(pogo_kit *kit) {
    if (!kit) {
        return;
    }
    for (size_t i = 0; i < KIT_EVENT_COUNT; i++) {
        pogo_sound_free(kit->owns_sound[i] ? kit->sounds[i] : NULL);
    }
    pogo__nearby_free(&kit->nearby);
    pogo__scenery_free(&kit->scenery);
    pogo_particles_free(kit->particles);
    pogo_atlas_free(kit->art.atlas);
    pogo_level_art_free(kit->level_art);
    pogo_platformer_free(kit->own_platformer);
    pogo_level_free(kit->own_level);
    free(kit->kind_art);
    free(kit->start);
    free(kit);
}

static pogo_platformer *make_rules(const char *path, const pogo_level *level,
                                   const pogo_platformer_options *given,
                                   const pogo_kit_options *options, pogo_error *error) {
    pogo_platformer_options rules = given ? *given : (pogo_platformer_options){0};
    pogo_project *project = options && options->reads_project
                                ? pogo_project_find(options->files, path, error)
                                : pogo_project_create_from_text(NULL, 0, NULL, error);
    pogo_platformer *platformer =
        project && pogo_platformer_read_project(project, level, &rules, error)
            ? pogo_platformer_create(level, &rules, error)
            : NULL;
    pogo_project_free(project);
    return platformer;
}

pogo_kit *pogo_kit_load(const char *path, const pogo_platformer_options *rules,
                        const pogo_kit_options *options, pogo_error *error) {
    pogo_level *level = pogo_level_load(options ? options->files : NULL, path, NULL, error);
    pogo_platformer *platformer = level ? make_rules(path, level, rules, options, error) : NULL;
    pogo_kit *kit = platformer ? pogo_kit_create(platformer, options, error) : NULL;
    if (!kit) {
        pogo_platformer_free(platformer);
        pogo_level_free(level);
        return NULL;
    }
    kit->own_level = level;
    kit->own_platformer = platformer;
    return kit;
}

const pogo_platformer *pogo_kit_platformer(const pogo_kit *kit) {
    return kit->platformer;
}

bool pogo_kit_start(const pogo_kit *kit, pogo_app *app, pogo_error *error) {
    pogo_app_stop(app);
    return pogo_app_set_sim(app, pogo_platformer_sim(kit->platformer), NULL, error) &&
           pogo_app_start(app, NULL, error);
}

bool pogo_kit_take_over(pogo_kit *kit, const pogo_kit *old, pogo_app *app, pogo_error *error) {
    const pogo_sim *sim = pogo_platformer_sim(kit->platformer);
    const pogo_platformer_state *now = pogo_app_current_frame(app)->current;
    pogo_platformer_state *state = make_state(kit, error);
    if (!state) {
        return false;
    }
    const pogo_sim *old_sim = pogo_platformer_sim(old->platformer);
    // If only the art has changed, the run loses nothing.
    if (now && sim->context_hash == old_sim->context_hash &&
        sim->state_size == old_sim->state_size) {
        memcpy(state, now, sim->state_size);
    } else if (now) {
        pogo_platformer_carry_over(kit->platformer, state, old->platformer, now);
    }
    const bool is_taken = pogo_app_set_sim(app, sim, state, error);
    if (is_taken && pogo_vec2_equal(kit->info->tile_size, old->info->tile_size)) {
        kit->camera = old->camera;
    }
    free(state);
    return is_taken;
}

pogo_camera *pogo_kit_camera(pogo_kit *kit) {
    return &kit->camera;
}

pogo_particles *pogo_kit_particles(pogo_kit *kit) {
    return kit->particles;
}
