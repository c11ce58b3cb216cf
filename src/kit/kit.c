// Making and freeing a kit, and handing its level to an app.
#include "kit/kit.h"

#include <pogo/app.h>
#include <pogo/load.h>

#include <math.h>
#include <string.h>

#include "kit/figure.h"
#include "kit/talk.h"

enum {
    MOST_PARTICLES = 512,
};

static pogo_platformer_state *make_state(const pogo_kit *kit, pogo_error *error) {
    const pogo_sim *sim = pogo_platformer_sim(kit->platformer);
    pogo_platformer_state *state = pogo__allocate(1, sim->state_size, error);
    if (state) {
        pogo_sim_init(sim, state, NULL);
    }
    return state;
}

static bool make_states(pogo_kit *kit, pogo_error *error) {
    kit->stages = pogo__allocate(1, sizeof *kit->stages, error);
    kit->start = kit->stages ? make_state(kit, error) : NULL;
    kit->departure.state = kit->start ? make_state(kit, error) : NULL;
    if (kit->departure.state && pogo__is_world(kit)) {
        kit->stages->visit = make_state(kit, error);
        return kit->stages->visit != NULL;
    }
    return kit->departure.state != NULL;
}

static float bottom_of_world(const pogo_platformer *platformer) {
    float bottom = -INFINITY;
    for (int32_t i = 0; i < platformer->info.room_count; i++) {
        const pogo_level_info *level = pogo__level_of(pogo_platformer_room(platformer, i));
        bottom = fmaxf(bottom, level->position.y + level->bounds.y + level->bounds.height);
    }
    return bottom;
}

static bool build(pogo_kit *kit, pogo_error *error) {
    pogo__choose_lock_colors(kit);
    kit->world_bottom = bottom_of_world(kit->platformer);
    kit->level_art = pogo_level_art_load(kit->options.files, kit->platformer->info.level, error);
    kit->particles = kit->level_art ? pogo_particles_create(MOST_PARTICLES, 0, error) : NULL;
    return kit->particles && make_states(kit, error) &&
           pogo__art_load(&kit->art, kit->options.atlas, error) &&
           pogo__find_kind_art(kit, error) && pogo__stage_of(kit, kit->platformer, error) &&
           pogo__kit_load_sounds(kit, error);
}

pogo_kit *pogo_kit_create(const pogo_platformer *platformer, const pogo_kit_options *options,
                          pogo_error *error) {
    pogo_kit *kit = pogo__allocate(1, sizeof *kit, error);
    if (!kit) {
        return NULL;
    }
    kit->platformer = platformer;
    kit->options = options ? *options : (pogo_kit_options){0};
    if (!build(kit, error)) {
        pogo_kit_free(kit);
        return NULL;
    }
    if (kit->options.checks_texts) {
        pogo__check_texts_now(kit);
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
    pogo_sound_free(kit->talk.blip);
    pogo_dialogue_free(kit->talk.box);
    pogo__stages_free(kit->stages);
    pogo_particles_free(kit->particles);
    pogo_atlas_free(kit->art.atlas);
    pogo_level_art_free(kit->level_art);
    pogo_platformer_free(kit->own_platformer);
    pogo_level_free(kit->own_level);
    free(kit->kind_art);
    free(kit->departure.state);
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
    const pogo_platformer *room = pogo__room_in_play(kit->platformer, state);
    const pogo_platformer *was = old->viewpoint.room;
    if (is_taken && was && pogo_vec2_equal(room->info.tile_size, was->info.tile_size) &&
        (!pogo__is_world(kit) || strcmp(pogo__level_of(room)->id, pogo__level_of(was)->id) == 0)) {
        kit->viewpoint = (pogo__viewpoint){.camera = old->viewpoint.camera, .room = room};
    }
    free(state);
    return is_taken;
}

pogo_camera *pogo_kit_camera(pogo_kit *kit) {
    return &kit->viewpoint.camera;
}

pogo_particles *pogo_kit_particles(pogo_kit *kit) {
    return kit->particles;
}
