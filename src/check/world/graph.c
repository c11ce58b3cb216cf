// The graph of a world's places, and the storage that its check shares.
#include <string.h>

#include "check/search/parts.h"
#include "check/stock/model.h"
#include "check/world/tour.h"

#define MORTAL_SALT UINT64_C(0x9e3779b97f4a7c15)

pogo__world *pogo__world_create(pogo_check *check) {
    pogo__world *world = pogo__allocate(1, sizeof *world, NULL);
    if (!world) {
        return NULL;
    }
    const pogo_check_model *model = &check->model;
    world->check = check;
    world->local = *model;
    if (model->world.progress_near) {
        world->local.progress = model->world.progress_near;
    }
    world->first_tight = SIZE_MAX;
    world->tier_done = TIER_FINEST;
    world->vertices = pogo__paged_make(sizeof(pogo__vertex));
    world->edges = pogo__paged_make(sizeof(pogo__edge));
    world->crossings = pogo__paged_make(sizeof(pogo__crossing) + pogo__state_stride(model));
    world->sinks = pogo__paged_make(world->crossings.item_size);
    world->search = pogo__search_create(&world->local, &check->resources);
    world->healed = pogo__allocate(1, model->sim->state_size, NULL);
    bool is_made = world->search && world->healed;
    for (int32_t i = 0; is_made && i < model->target_count; i++) {
        const bool is_gain = model->targets[i].name || model->targets[i].makes_progress;
        is_made = !is_gain || pogo__world_push(world, &world->gains, i);
    }
    if (!is_made) {
        pogo__world_free(world);
        return NULL;
    }
    return world;
}

void pogo__world_free(pogo__world *world) {
    if (!world) {
        return;
    }
    for (size_t i = 0; i < world->locks.count; i++) {
        pogo__lock *lock = (pogo__lock *)world->locks.items + i;
        pogo__array_free(&lock->inputs);
        free(lock->held);
    }
    pogo__array_free(&world->locks);
    pogo__array_free(&world->shown_locks);
    pogo__tour_free(world->main);
    pogo__search_free(world->search);
    pogo__paged_free(&world->vertices);
    pogo__paged_free(&world->edges);
    pogo__paged_free(&world->crossings);
    pogo__paged_free(&world->sinks);
    pogo__array_free(&world->lacked);
    pogo__array_free(&world->gains);
    free(world->healed);
    pogo__seen_free(&world->sought);
    pogo__seen_free(&world->vertex_index);
    pogo__seen_free(&world->crossing_index);
    free(world);
}

void pogo__world_let_die(pogo__world *world, bool is_mortal) {
    world->is_mortal = is_mortal;
    if (world->check->stock) {
        world->check->stock->counts_checkpoints = is_mortal;
    }
}

void *pogo__world_allocate(pogo__world *world, size_t size) {
    void *block = pogo__allocate(1, size, NULL);
    world->check->resources.budget.is_exhausted |= !block;
    return block;
}

bool pogo__world_push(pogo__world *world, pogo__array *numbers, int32_t number) {
    const bool is_added = pogo__array_append(numbers, &number, 1, sizeof number, NULL);
    world->check->resources.budget.is_exhausted |= !is_added;
    return is_added;
}

void *pogo__world_item(pogo__world *world, pogo__paged_array *array, int32_t index) {
    if (!pogo__paged_fill(array, (uint32_t)index + 1, &world->check->resources.budget)) {
        world->check->report.status = POGO_SOLVER_MEMORY_LIMIT;
        return NULL;
    }
    return pogo__paged_at(array, (uint32_t)index);
}

int32_t pogo__world_find(const pogo__seen *index, uint64_t key) {
    const uint32_t found = index->table ? pogo__seen_find(index, key) : POGO_NO_STATE;
    return found == POGO_NO_STATE ? NONE : (int32_t)found;
}

int32_t pogo__world_number(pogo__world *world, pogo__seen *index, uint64_t key, bool *is_new) {
    const int32_t found = pogo__world_find(index, key);
    *is_new = false;
    if (found != NONE) {
        return found;
    }
    if (index->nodes.item_size == 0) {
        index->nodes = pogo__paged_make(sizeof(pogo__node));
    }
    if (!pogo__seen_reserve(index, &world->check->resources.budget)) {
        world->check->report.status = POGO_SOLVER_MEMORY_LIMIT;
        return NONE;
    }
    *is_new = true;
    return (int32_t)pogo__seen_add(index, (pogo__node){.key = key});
}

// The head comes first, so that no key is ever numbered without one.
int32_t *pogo__world_head(pogo__world *world, pogo__seen *index, pogo__array *heads, uint64_t key) {
    if (heads->count == index->count && !pogo__world_push(world, heads, NONE)) {
        return NULL;
    }
    bool is_new;
    const int32_t number = pogo__world_number(world, index, key, &is_new);
    return number == NONE ? NULL : (int32_t *)heads->items + number;
}

void pogo__world_free_shelf(pogo__world *world, pogo__paged_array *array) {
    world->check->resources.budget.used -= (array->list.count << array->shift) * array->item_size;
    pogo__paged_free(array);
}

void pogo__world_free_index(pogo__world *world, pogo__seen *index) {
    world->check->resources.budget.used -=
        index->table ? ((size_t)index->mask + 1) * sizeof *index->table : 0;
    pogo__world_free_shelf(world, &index->nodes);
    free(index->table);
}

pogo__spot pogo__spot_at(int32_t room, uint32_t tile) {
    return (pogo__spot){pogo_hash_add(pogo_hash_add(0, (uint64_t)room), tile), room, tile, true};
}

pogo__spot pogo__spot_of(const pogo__world *world, const void *state) {
    const pogo_check_model *model = &world->local;
    const pogo_check_hero hero = model->hero(state, model->user);
    const size_t tile = pogo__cell_of_feet(model->rooms[hero.room].bounds, 0, hero.body.box);
    pogo__spot spot = pogo__spot_at(hero.room, (uint32_t)tile);
    if (!pogo__has_a_hold(&hero)) {
        const pogo_check_resolution scouting = pogo__tiers[TIER_WALKS].resolution;
        spot.key = pogo_hash_add(spot.key, model->key(state, scouting, model->user));
        spot.is_standing = false;
    }
    return spot;
}

uint64_t pogo__vertex_key(const pogo__world *world, uint64_t place_key, pogo__spot spot) {
    return pogo_hash_add(place_key + (world->is_mortal ? MORTAL_SALT : 0), spot.key);
}

int32_t pogo__vertex_find(pogo__world *world, uint64_t place_key, pogo__spot spot) {
    pogo__vertex *next =
        pogo__world_item(world, &world->vertices, (int32_t)world->vertex_index.count);
    const uint64_t key = pogo__vertex_key(world, place_key, spot);
    bool is_new = false;
    const int32_t index =
        next ? pogo__world_number(world, &world->vertex_index, key, &is_new) : NONE;
    if (is_new) {
        *next = (pogo__vertex){.key = key, .spot = spot, .first_edge = NONE, .sink = NONE};
    }
    return index;
}

int32_t pogo__vertex_of(pogo__world *world, const void *state) {
    return pogo__vertex_find(world, pogo__search_place_key(world->search, state),
                             pogo__spot_of(world, state));
}

// Edges stay in the order in which they were found, so that the plainest way is taken first.
void pogo__edge_add(pogo__world *world, int32_t from, int32_t to, bool is_crossing) {
    int32_t *link = &pogo__vertex_at(world, from)->first_edge;
    for (; *link != NONE; link = &pogo__edge_at(world, *link)->next) {
        const pogo__edge *edge = pogo__edge_at(world, *link);
        if (edge->to == to && edge->is_crossing == is_crossing) {
            return;
        }
    }
    pogo__edge *edge = pogo__world_item(world, &world->edges, world->edge_count);
    if (edge) {
        *edge = (pogo__edge){.to = to, .next = NONE, .is_crossing = is_crossing};
        *link = world->edge_count++;
    }
}

static bool follow(pogo__world *world, const pogo__edge *edge, pogo__reach *reach) {
    uint32_t *mark = edge->is_crossing ? &pogo__crossing_at(world, edge->to)->mark
                                       : &pogo__vertex_at(world, edge->to)->mark;
    if (*mark == world->mark) {
        return true;
    }
    *mark = world->mark;
    return pogo__world_push(world, edge->is_crossing ? &reach->crossings : &reach->vertices,
                            edge->to);
}

bool pogo__reach_find(pogo__world *world, int32_t vertex, pogo__reach *reach) {
    reach->vertices.count = 0;
    reach->crossings.count = 0;
    reach->wins = false;
    world->mark++;
    bool is_sound = follow(world, &(pogo__edge){.to = vertex}, reach);
    for (size_t i = 0; is_sound && i < reach->vertices.count; i++) {
        const pogo__vertex *from = pogo__vertex_at(world, pogo__number_at(&reach->vertices, i));
        reach->wins |= from->wins;
        for (int32_t edge = from->first_edge; is_sound && edge != NONE;
             edge = pogo__edge_at(world, edge)->next) {
            is_sound = follow(world, pogo__edge_at(world, edge), reach);
        }
    }
    world->check->resources.effort += reach->vertices.count;
    return is_sound;
}

void pogo__reach_free(pogo__reach *reach) {
    pogo__array_free(&reach->vertices);
    pogo__array_free(&reach->crossings);
}

int32_t pogo__opening_near(const pogo__world *world, pogo__spot spot, int32_t room) {
    const pogo__room_maps *maps = &world->search->rooms[spot.room];
    const pogo_vec2 tile = pogo__tile_at(world->local.rooms[spot.room].bounds, spot.tile);
    int32_t nearest = NONE;
    float least = 0;
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        const pogo_check_target *target = &world->local.targets[i];
        const pogo_rect area = target->area;
        const pogo_vec2 edge = {pogo_clamp(tile.x, area.x, area.x + area.width),
                                pogo_clamp(tile.y, area.y, area.y + area.height)};
        const float distance = pogo_vec2_distance(tile, edge);
        if (pogo__is_opening(target) && (room == NONE || target->destination->room == room) &&
            (nearest == NONE || distance < least)) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

static bool adjoins(const pogo__world *world, int32_t room, int32_t other) {
    const pogo__room_maps *maps = &world->search->rooms[room];
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        const pogo_place *to = world->local.targets[i].destination;
        if (to && to->room == other) {
            return true;
        }
    }
    return false;
}

bool pogo__is_astray(const pogo__world *world, const pogo_check_hero *hero) {
    return pogo__has_a_hold(hero) && !hero->is_standing &&
           fixed_cell(hero->body.box.bottom) < world->local.rooms[hero->room].bounds.y;
}

bool pogo__has_left(const pogo__world *world, int32_t home, const pogo_check_hero *hero) {
    return hero->room != home && (pogo__has_a_hold(hero) || !adjoins(world, home, hero->room));
}

static uint64_t likeness_of(const pogo__world *world, const pogo__crossing *crossing) {
    const void *sample = world->healed;
    pogo__heal(world, pogo__sample_of(crossing));
    const uint64_t from =
        pogo_hash_add(pogo__progress_of(world, sample).id, (uint64_t)crossing->home);
    return pogo_hash_add(from, (uint64_t)world->local.hero(sample, world->local.user).room);
}

void pogo__world_ban_like(pogo__world *world, int32_t crossing) {
    const pogo__crossing *hard = pogo__crossing_at(world, crossing);
    const uint64_t likeness = likeness_of(world, hard);
    for (int32_t i = 0; i < (int32_t)world->crossing_index.count; i++) {
        pogo__crossing *other = pogo__crossing_at(world, i);
        other->is_banned |= other->home == hard->home && likeness_of(world, other) == likeness;
    }
    world->has_bans = true;
}

// A crossing that failed on one route may do on another.
void pogo__world_lift_bans(pogo__world *world) {
    for (int32_t i = 0; world->has_bans && i < (int32_t)world->crossing_index.count; i++) {
        pogo__crossing_at(world, i)->is_banned = false;
    }
    world->has_bans = false;
}

void pogo__cross(const pogo__world *world, void *state, int32_t crossing, const void *holder) {
    pogo__carry(world, state, pogo__crossing_at(world, crossing), holder);
}

void pogo__carry(const pogo__world *world, void *state, const pogo__crossing *way,
                 const void *holder) {
    const pogo_check_model *model = &world->local;
    if (model->world.carry) {
        model->world.carry(state, pogo__sample_of(way), holder, way->home, model->user);
    } else {
        memcpy(state, pogo__sample_of(way), model->sim->state_size);
    }
}

void pogo__heal(const pogo__world *world, const void *state) {
    const pogo_check_model *model = &world->local;
    if (model->world.carry) {
        model->world.carry(world->healed, state, state, model->hero(state, model->user).room,
                           model->user);
    } else {
        memcpy(world->healed, state, model->sim->state_size);
    }
}

pogo_check_progress pogo__progress_of(const pogo__world *world, const void *state) {
    const pogo_check_model *model = &world->check->model;
    return model->progress ? model->progress(state, model->user) : (pogo_check_progress){0};
}

bool pogo__covers(const pogo__world *world, const void *state, const void *other) {
    const pogo_check_model *model = &world->local;
    return model->world.covers
               ? model->world.covers(state, other, model->user)
               : pogo__progress_of(world, state).id == pogo__progress_of(world, other).id;
}
