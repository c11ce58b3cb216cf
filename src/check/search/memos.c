// Keeps each region's guide and bounds, and works them out again once that is worth the time. An
// old bound rules out less than a new one, never more.
#include "check/search/parts.h"

enum {
    MEMO_BYTES = 64 << 20, // for each kind
    // What working one out is worth for each tile, in steps, and how many times that it is kept.
    GUIDE_EFFORT = 1,
    BOUND_EFFORT = 4,
    KEPT_FOR = 4,
};

static bool make_room(pogo__search *search, pogo__memo *memo, size_t size) {
    if (size > memo->size) {
        void *data = pogo__budget_resize(&search->resources->budget, memo->data, memo->size, size);
        if (!data) {
            return pogo__search_lacks_memory(search);
        }
        memo->data = data;
        memo->size = size;
    }
    return true;
}

static pogo__memo *slot_for(pogo__search *search, pogo__memo_kind kind, int32_t region,
                            size_t size) {
    const size_t fitting = MEMO_BYTES / size + 1;
    return &search->memos[kind][(size_t)region % (fitting < MEMO_SLOTS ? fitting : MEMO_SLOTS)];
}

static bool will_do(const pogo__search *search, const pogo__memo *memo, int32_t region,
                    uint64_t version) {
    return memo->region == region + 1 &&
           (memo->version == version || search->resources->effort < memo->fresh_until);
}

static void renew(pogo__search *search, pogo__memo *memo, int32_t region, uint64_t version,
                  uint64_t effort) {
    search->resources->effort += effort;
    memo->region = region + 1;
    memo->version = version;
    memo->fresh_until = search->resources->effort + KEPT_FOR * effort;
}

void pogo__memos_forget(pogo__search *search) {
    for (pogo__memo_kind kind = 0; kind < MEMO_KINDS; kind++) {
        for (size_t slot = 0; slot < MEMO_SLOTS; slot++) {
            search->memos[kind][slot].region = 0;
        }
    }
}

const uint32_t *pogo__guide_of(pogo__search *search, int32_t index) {
    const pogo__region *region = pogo__region_at(search, index);
    const size_t tiles = search->rooms[region->room].tile_count;
    pogo__memo *memo = slot_for(search, MEMO_GUIDE, index, tiles * sizeof(uint32_t));
    if (will_do(search, memo, index, search->wanted_version)) {
        return memo->data;
    }
    if (!make_room(search, memo, tiles * sizeof(uint32_t))) {
        return NULL;
    }
    pogo__guide_measure(search, region, memo->data);
    renew(search, memo, index, search->wanted_version, GUIDE_EFFORT * tiles);
    return memo->data;
}

static bool ask(pogo__search *search, pogo__memo *memo, int32_t room,
                const pogo_check_question *question) {
    const pogo_check_model *model = search->model;
    if (!make_room(search, memo, model->bound.size(room, model->user) + 1)) {
        return false;
    }
    if (!model->bound.prepare(memo->data, question, model->user)) {
        search->resources->budget.is_exhausted = true;
        return pogo__search_lacks_memory(search);
    }
    return true;
}

// Whether to follow closely a flight out of the first room: into one that is wanted, or through a
// gap so wide that he may come back by another part of it.
static bool is_worth_passing(const pogo__search *search, int32_t room) {
    const int32_t home = pogo__region_at(search, 0)->room;
    const pogo__room_maps *maps = &search->rooms[home];
    bool is_worth = false;
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        const pogo_check_target *target = &search->model->targets[i];
        is_worth |= room != home && target->destination && target->destination->room == room &&
                    (search->wanted[i] || !pogo__is_doorway(target->area));
    }
    return is_worth;
}

const void *pogo__bound_of(pogo__search *search, int32_t index, bool is_timed) {
    const pogo_check_model *model = search->model;
    const pogo__region *region = pogo__region_at(search, index);
    const size_t size = model->bound.size(region->room, model->user) + 1;
    const uint64_t version = (uint64_t)region->version + search->wanted_version;
    pogo__memo *memo = slot_for(search, is_timed ? MEMO_TIMED_BOUND : MEMO_BOUND, index, size);
    if (will_do(search, memo, index, version)) {
        return memo->data;
    }
    const bool is_passing = search->aim.is_one_room && is_worth_passing(search, region->room);
    const pogo_check_question question = {
        .state = region->sample,
        .wanted = search->wanted,
        .wants_ground = search->aim.goal == GOAL_GROUND || is_passing,
        .has_stood = region->has_stood,
        .is_timed = is_timed,
        .is_one_room = search->aim.is_one_room,
    };
    if (!ask(search, memo, region->room, &question)) {
        return NULL;
    }
    renew(search, memo, index, version, BOUND_EFFORT * search->rooms[region->room].tile_count);
    return memo->data;
}

const void *pogo__bound_at_hand(pogo__search *search, int32_t index, bool is_timed) {
    const pogo_check_model *model = search->model;
    if (!model->bound.margin) {
        return NULL;
    }
    const size_t size = model->bound.size(pogo__region_at(search, index)->room, model->user) + 1;
    const pogo__memo *memo =
        slot_for(search, is_timed ? MEMO_TIMED_BOUND : MEMO_BOUND, index, size);
    return memo->region == index + 1 ? memo->data : NULL;
}

bool pogo__search_has_hope(pogo__search *search) {
    const pogo_check_model *model = search->model;
    const pogo_check_resolution finest = pogo__tiers[TIER_EXACT].resolution;
    pogo__memos_forget(search);
    for (int32_t i = 0; model->bound.margin && i < search->anchor_count; i++) {
        const pogo__entry *anchor = pogo__paged_at(&search->anchors, (uint32_t)i);
        if (pogo__region_at(search, anchor->region)->room != pogo__region_at(search, 0)->room) {
            continue;
        }
        const void *answer = pogo__bound_of(search, anchor->region, false);
        if (!answer ||
            model->bound.margin(answer, pogo__state_of(anchor), finest, model->user) >= 0) {
            return true;
        }
    }
    return !model->bound.margin;
}

bool pogo__search_refutes(pogo__search *search, const void *state, const bool *wanted,
                          bool walls_only) {
    const pogo_check_model *model = search->model;
    if (!model->bound.margin) {
        return false;
    }
    const int32_t room = model->hero(state, model->user).room;
    const pogo_check_question question = {.state = state,
                                          .wanted = wanted,
                                          .walls_only = walls_only,
                                          .is_one_room = search->aim.is_one_room};
    const pogo_check_resolution finest = pogo__tiers[TIER_EXACT].resolution;
    search->resources->effort += BOUND_EFFORT * search->rooms[room].tile_count;
    return ask(search, &search->scratch, room, &question) &&
           model->bound.margin(search->scratch.data, state, finest, model->user) < 0;
}
