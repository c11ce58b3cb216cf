#include "meaning/census.h"

#include "meaning/lights.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "level/level.h"
#include "meaning/clues.h"

#define THIN 1.25f // tiles

enum {
    MAX_LABELS = 256, // in one layer; any more are grouped by their meaning alone
};

static bool is_same_text(const char *a, const char *b) {
    return a == b || (a && b && strcmp(a, b) == 0);
}

static bool means_the_same(const pogo__meaning *a, const pogo__meaning *b) {
    return a->role == b->role && a->form == b->form && a->is_of_layer == b->is_of_layer &&
           a->is_forced == b->is_forced && a->denied == b->denied && !a->source == !b->source;
}

static bool belongs(const pogo__group *group, const pogo__part *part, const char *label) {
    if (!part->object) {
        return group->tile == part->tile && group->value == part->cell.value;
    }
    return (label[0] ? !group->tile == !part->tile : group->tile == part->tile) &&
           means_the_same(&group->meaning, &part->meaning) && is_same_text(group->label, label) &&
           is_same_text(group->meaning.name, part->meaning.name) &&
           is_same_text(group->meaning.mention, part->meaning.mention);
}

// The layer's groups are `count` from `first`. Only cells have an index, and it may be out of date.
static pogo__group *find_among(pogo__census *census, pogo__group *first, size_t count,
                               const pogo__part *part) {
    pogo__group *all = census->groups.items;
    uint32_t *index =
        part->tile && !part->object ? &census->group_of_tile[part->tile->index] : NULL;
    if (index && *index < census->groups.count && all[*index].layer == part->layer &&
        all[*index].tile == part->tile) {
        return &all[*index];
    }
    const char *label = part->object ? pogo__part_label(part, NULL) : "";
    for (size_t i = 0; i < count; i++) {
        if (belongs(&first[i], part, label)) {
            if (index) {
                *index = (uint32_t)(&first[i] - all);
            }
            return &first[i];
        }
    }
    for (size_t i = 0; count >= MAX_LABELS && i < count; i++) {
        if (!index && means_the_same(&first[i].meaning, &part->meaning)) {
            return &first[i];
        }
    }
    return NULL;
}

pogo__group *pogo__census_find(pogo__census *census, const pogo__part *part) {
    const pogo__census_layer *layer = &census->layers[part->layer->index];
    return find_among(census, layer->groups, layer->group_count, part);
}

static pogo__group *add_group(pogo__census *census, const pogo__part *part) {
    pogo__group *group = pogo__array_add(&census->groups, 1, sizeof *group, census->notes->error);
    if (group) {
        *group = (pogo__group){.meaning = part->meaning,
                               .role = part->meaning.role,
                               .layer = part->layer,
                               .tile = part->tile,
                               .object = part->object,
                               .value = part->cell.value};
        group->label = pogo__part_label(part, &group->label_source);
        census->layers[part->layer->index].group_count++;
    }
    return group;
}

static bool is_unread(const pogo__part *part) {
    const pogo__meaning *meaning = &part->meaning;
    if (meaning->role == POGO_ROLE_START) {
        return !pogo__is_sure_start(part) && pogo__part_label(part, NULL)[0];
    }
    if (part->object && pogo__light_kind_of(part->object) != LIGHT_NONE) {
        return false;
    }
    const bool is_denied = meaning->denied & ROLE_BIT(POGO_ROLE_SOLID) && !part->object;
    return meaning->role == POGO_ROLE_SCENERY &&
           (meaning->source ? meaning->form == FORM_SENSOR && !meaning->mention : !is_denied);
}

static bool has_like_cell(const pogo__part *part, int32_t rows_down) {
    const int32_t y = part->cell.y + rows_down;
    return part->tile ? pogo_layer_tile_at(part->layer, part->cell.x, y).tile != NULL
                      : pogo_layer_value_at(part->layer, part->cell.x, y) == part->cell.value;
}

// Only guesses need this, and for cells it is most of the cost.
static void measure(pogo__census *census, pogo__group *group, const pogo__part *part) {
    const pogo_role role = part->meaning.role;
    if (!part->object) {
        group->thin_count += part->meaning.form == FORM_PLATFORM && !has_like_cell(part, 1);
        group->footing += has_like_cell(part, -1) ? 0 : part->area.width;
        return;
    }
    const pogo_properties properties = part->object->properties;
    group->thin_count += part->area.height <= THIN;
    group->footing += part->area.width;
    // A button's `target` is no route.
    group->is_routed |=
        part->is_routed && !pogo__property_named(properties, "to, target, destination");
    group->is_restless |=
        !part->is_routed && (part->meaning.roles & ROLE_BIT(POGO_ROLE_PLATFORM) ||
                             pogo__property_number(properties, "speed, move speed", 0) != 0);
    const bool stands = role == POGO_ROLE_START || role == POGO_ROLE_ENEMY ||
                        role == POGO_ROLE_EXIT || role == POGO_ROLE_CHECKPOINT;
    if (stands && census->feet_count < MAX_FEET) {
        const pogo_rect box = part->pixels;
        census->feet[census->feet_count++] = (pogo_vec2){box.x + box.width / 2, box.y + box.height};
    }
}

static bool count_part(pogo__part *part, void *user) {
    pogo__census *census = user;
    const size_t count = census->layers[part->layer->index].group_count;
    pogo__group *all = census->groups.items;
    pogo__group *group =
        count > 0 ? find_among(census, all + census->groups.count - count, count, part) : NULL;
    group = group ? group : add_group(census, part);
    if (!group) {
        return false;
    }
    group->count++;
    group->unread_count += is_unread(part);
    if (census->namer->conventions->guesses) {
        measure(census, group, part);
    }
    return true;
}

static void note_sharing(const pogo__census_layer *layer) {
    bool has_meaning = false;
    for (size_t i = 0; i < layer->group_count; i++) {
        has_meaning |=
            layer->groups[i].role != POGO_ROLE_SCENERY && !layer->groups[i].meaning.is_of_layer;
    }
    for (size_t i = 0; i < layer->group_count; i++) {
        layer->groups[i].shares_layer = has_meaning;
    }
}

bool pogo__census_take(pogo__census *census, pogo_error *error) {
    const pogo_level_info *level = pogo_level_describe(census->level);
    census->layers = pogo__allocate((size_t)level->layer_count, sizeof *census->layers, error);
    census->group_of_tile = pogo__allocate((size_t)level->tile_count, sizeof(uint32_t), error);
    if (!census->layers || !census->group_of_tile ||
        !pogo__walk_parts(census->namer, census->level, count_part, census, error)) {
        return false;
    }
    census->layer_count = level->layer_count;
    pogo__group *next = census->groups.items;
    for (int32_t i = 0; i < level->layer_count; i++) {
        pogo__census_layer *layer = &census->layers[i];
        layer->layer = pogo_level_layer(census->level, i);
        layer->meaning = pogo__meaning_of_layer(census->namer, layer->layer);
        layer->groups = next;
        note_sharing(layer);
        next = layer->group_count > 0 ? next + layer->group_count : next;
    }
    return true;
}

void pogo__census_free(pogo__census *census) {
    pogo__array_free(&census->groups);
    free(census->layers);
    free(census->group_of_tile);
}

void pogo__census_note_use(pogo__census *census, const pogo_object *object) {
    const pogo_layer *layer = object->layer;
    if (!layer || layer->level != census->level) {
        return;
    }
    const char *label = pogo__part_label(&(pogo__part){.object = object}, NULL);
    const pogo__census_layer *among = &census->layers[layer->index];
    for (size_t i = 0; i < among->group_count; i++) {
        pogo__group *group = &among->groups[i];
        if (group->unread_count > 0 && is_same_text(group->label, label)) {
            group->unread_count--;
            return;
        }
    }
}

static pogo__handle handle_of(const pogo__group *group, bool is_by_tile) {
    pogo__handle handle = {.source = group->label_source, .name = group->label};
    const int64_t gid = is_by_tile ? pogo__level_gid(group->layer->level, group->tile) : -1;
    if (group->label[0]) {
        return handle;
    }
    if (group->value == 0 && gid < 0) {
        return (pogo__handle){.source = "layer", .name = group->layer->name};
    }
    handle = (pogo__handle){.source = gid < 0 ? "value" : "tile"};
    snprintf(handle.number, sizeof handle.number, "%s%" PRId64,
             gid < 0 ? "" : "gid:", gid < 0 ? group->value : gid);
    return handle;
}

pogo__handle pogo__group_handle(const pogo__group *group) {
    return handle_of(group, group->shares_layer);
}

pogo__handle pogo__group_tile_handle(const pogo__group *group) {
    return handle_of(group, true);
}

void pogo__group_note_use(pogo__group *group) {
    if (group && group->unread_count > 0) {
        group->unread_count--;
    }
}

void pogo__group_guess(pogo__group *group, pogo_role role) {
    group->role = role;
    group->unread_count = 0;
}
