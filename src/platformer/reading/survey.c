// Hands each of a level's parts to the terrain or the things, as its names and the guesses say.
#include <math.h>

#include "platformer/builder.h"

#define NEARLY_A_TILE 0.75f

static bool has_art_at(const pogo_layer *layer, pogo_vec2 point) {
    const pogo_vec2 within = pogo_vec2_subtract(point, layer->offset);
    const float limit = (float)(INT32_MAX / 2);
    const float x = pogo_clamp(within.x / (float)layer->cell_width, -limit, limit);
    const float y = pogo_clamp(within.y / (float)layer->cell_height, -limit, limit);
    const pogo_tile *tile =
        pogo_layer_tile_at(layer, (int32_t)pogo_round(x - 0.5f), (int32_t)pogo_round(y - 0.5f))
            .tile;
    return tile && tile->image;
}

// Whether some other layer probably shows what is at `point`. A backdrop does not.
static bool is_painted(const pogo__census *census, pogo_vec2 point) {
    for (int32_t i = 0; i < census->layer_count; i++) {
        const pogo_layer *layer = census->layers[i].layer;
        const pogo__meaning *meaning = &census->layers[i].meaning;
        const bool is_scenery = meaning->source && meaning->role == POGO_ROLE_SCENERY;
        if (layer->visible && pogo__moves_with_world(layer) && !is_scenery &&
            (layer->image || (layer->tile_count > 0 && has_art_at(layer, point)))) {
            return true;
        }
    }
    return false;
}

static bool is_bare(const pogo__builder *builder, const pogo__part *part) {
    const bool shows_itself = part->tile && part->tile->image && part->layer->visible;
    return !shows_itself && !is_painted(&builder->census, pogo_rect_center(part->pixels));
}

static void take_guess(pogo__part *part) {
    const pogo__group *group = part->group;
    pogo__meaning *meaning = &part->meaning;
    if (!group || group->role == group->meaning.role) {
        return;
    }
    meaning->role = group->role;
    meaning->form = group->meaning.form;
    if (!meaning->source) {
        meaning->source = group->label[0] ? group->label_source : "layer";
        meaning->name = group->label[0] ? group->label : group->layer->name;
        meaning->is_of_layer = !group->label[0];
    }
}

static bool add_terrain(pogo__builder *builder, pogo__part *part) {
    const pogo_rect area = part->area;
    if (area.width == 0 && area.height == 0) {
        // On a layer of shapes, one with no size is a stray click.
        if (part->meaning.role != POGO_ROLE_HAZARD || part->meaning.is_of_layer) {
            return true;
        }
        // A hazard that is a point fills its cell, or the one that stands on it.
        part->object = NULL;
        part->area = (pogo_rect){floorf(area.x), ceilf(area.y) - 1, 1, 1};
    }
    // Spikes that are a picture fill as much of it as they would of a cell.
    if (builder->guesses && part->meaning.form == FORM_SPIKES && part->object && part->tile &&
        part->tile->shape_count == 0 && part->object->rotation == 0 &&
        area.height >= NEARLY_A_TILE) {
        part->object = NULL;
    }
    if (part->meaning.role == POGO_ROLE_LADDER && builder->guesses) {
        pogo_rect *ladder = pogo__array_add(&builder->ladders, 1, sizeof area, builder->error);
        if (!ladder) {
            return false;
        }
        *ladder = area;
    }
    part->is_bare = is_bare(builder, part);
    const bool is_hollow = builder->guesses && part->meaning.role == POGO_ROLE_SOLID &&
                           pogo__encloses_level(builder, part->object);
    return pogo__add_finding(builder, &part->meaning) &&
           (is_hollow ? pogo__add_outline(builder, part) : pogo__terrain_add(builder, part));
}

static bool note_leads(pogo__builder *builder, const pogo__part *part) {
    const pogo__start_clue start = pogo__start_clue_of(part);
    if (start > builder->start_clue) {
        builder->start_clue = start;
        builder->start_lead = *part;
    }
    const pogo__exit_clue clue = pogo__exit_clue_of(&builder->namer, builder->level, part);
    if (clue == EXIT_CLUE_NONE) {
        return true;
    }
    pogo__exit_lead *lead = pogo__array_add(&builder->exit_leads, 1, sizeof *lead, builder->error);
    if (lead) {
        const pogo_role role = part->meaning.role;
        const bool is_thing = role == POGO_ROLE_DOOR || role == POGO_ROLE_CHECKPOINT ||
                              (role == POGO_ROLE_CUSTOM &&
                               builder->platformer->kinds[part->meaning.kind].has_destination);
        *lead = (pogo__exit_lead){*part, clue,
                                  is_thing ? (int32_t)builder->platformer->things.count : -1};
        pogo__pull_inside(builder, &lead->part.area);
    }
    return lead != NULL;
}

// Cells of one kind are all alike, and most are nothing, so each kind is looked into once.
static bool may_be_lead(pogo__builder *builder, const pogo__part *part) {
    pogo__group *group = part->object ? NULL : part->group;
    if (group && !group->is_examined) {
        group->is_examined = true;
        group->has_clue =
            pogo__start_clue_of(part) != START_CLUE_NONE ||
            pogo__exit_clue_of(&builder->namer, builder->level, part) != EXIT_CLUE_NONE;
    }
    return !group || group->has_clue;
}

static bool add_part(pogo__part *part, void *user) {
    pogo__builder *builder = user;
    if (builder->guesses) {
        part->group = pogo__census_find(&builder->census, part);
        take_guess(part);
    }
    const pogo_role named = part->meaning.role;
    pogo__part_find_by_properties(builder, part);
    if (part->meaning.role != named) {
        pogo__group_note_use(part->group);
    }
    if (builder->guesses && may_be_lead(builder, part) && !note_leads(builder, part)) {
        return false;
    }
    const pogo_role role = part->meaning.role;
    if (role == POGO_ROLE_SCENERY) {
        return true;
    }
    if (!pogo__part_check_values(part, part->is_routed, builder->error)) {
        return false;
    }
    if (pogo__is_terrain(role) && !(part->is_routed && role == POGO_ROLE_HAZARD)) {
        return add_terrain(builder, part);
    }
    if (part->is_routed) {
        pogo__shrink_to_body(builder, part);
    }
    if (role == POGO_ROLE_EXIT && builder->guesses) {
        pogo__pull_inside(builder, &part->area);
    }
    if (role == POGO_ROLE_CUSTOM && builder->platformer->kinds[part->meaning.kind].is_ground) {
        part->is_bare = is_bare(builder, part);
    }
    return pogo__thing_add(builder, part);
}

bool pogo__survey_level(pogo__builder *builder) {
    return pogo__walk_parts(&builder->namer, builder->level, add_part, builder, builder->error);
}
