// Runs a search in batches of a fixed size: the workers expand them, and they are merged in order.
//
// The coarsest tier with work goes first, so a route is tight only where it has to be. But a tier
// that has spent its allowance and found nothing new lets the finer ones have a turn, and when all
// have, the allowance doubles, as in iterative deepening (Korf, 1985).
#include <string.h>

#include "check/search/parts.h"

enum {
    FIRST_ALLOWANCE = 2 * 1000 * 1000,
    LARGEST_BATCH = 128,
    BATCH_BYTES = 8 << 20, // a game with a large state has smaller batches
    STEPS_A_CHILD = 2,     // what merging one is worth
};

static void find_targets(pogo__search *search) {
    const pogo_check_model *model = search->model;
    for (int32_t i = model->target_count; i-- > 0;) {
        pogo__room_maps *room = &search->rooms[model->targets[i].room];
        room->first_target = i;
        room->target_count++;
        search->exits[i] = model->targets[i].role == POGO_ROLE_EXIT;
    }
    pogo__guide_count_hops(search, search->exits, search->exit_hops);
}

static bool make_tables(pogo__search *search, size_t entry_size) {
    const size_t targets = (size_t)search->model->target_count;
    const size_t rooms = (size_t)search->model->room_count;
    search->is_reached = pogo__allocate(targets, sizeof(bool), NULL);
    search->wanted = pogo__allocate(targets, sizeof(bool), NULL);
    search->exits = pogo__allocate(targets, sizeof(bool), NULL);
    search->arrivals = pogo__allocate(targets, sizeof *search->arrivals, NULL);
    search->rooms = pogo__allocate(rooms, sizeof *search->rooms, NULL);
    search->exit_hops = pogo__allocate(rooms, sizeof *search->exit_hops, NULL);
    search->hops = pogo__allocate(rooms, sizeof *search->hops, NULL);
    search->spare = pogo__allocate(1, entry_size, NULL);
    search->jobs = pogo__allocate(LARGEST_BATCH, sizeof *search->jobs, NULL);
    return search->is_reached && search->wanted && search->exits && search->arrivals &&
           search->rooms && search->exit_hops && search->hops && search->spare && search->jobs;
}

pogo__search *pogo__search_create(const pogo_check_model *model, pogo__resources *resources) {
    pogo__search *search = pogo__allocate(1, sizeof *search, NULL);
    if (!search) {
        return NULL;
    }
    const size_t entry_size = sizeof(pogo__entry) + pogo__state_stride(model);
    const size_t fitting = BATCH_BYTES / (MAX_MOVES * entry_size) + 1;
    search->model = model;
    search->resources = resources;
    search->job_capacity = fitting < LARGEST_BATCH ? (int32_t)fitting : LARGEST_BATCH;
    search->closest.node = POGO_NO_STATE;
    search->anchors = pogo__paged_make(entry_size);
    search->node_moves = pogo__paged_make(sizeof(pogo__move));
    search->closed.nodes = pogo__paged_make(sizeof(pogo__node));
    search->region_index.nodes = pogo__paged_make(sizeof(pogo__node));
    search->place_index.nodes = pogo__paged_make(sizeof(pogo__node));
    search->edge_index.nodes = pogo__paged_make(sizeof(pogo__node));
    for (pogo__tier_id tier = 0; tier < TIER_COUNT; tier++) {
        search->open[tier].slots = pogo__paged_make(entry_size);
    }
    if (!make_tables(search, entry_size)) {
        pogo__search_free(search);
        return NULL;
    }
    find_targets(search);
    return search;
}

static void free_maps(pogo__search *search) {
    for (int32_t i = 0; search->rooms && i < search->model->room_count; i++) {
        free(search->rooms[i].costs);
        free(search->rooms[i].to_exit);
        free(search->rooms[i].claims);
        free(search->rooms[i].area);
    }
    for (int32_t i = 0; i < (int32_t)search->regions.count; i++) {
        free(pogo__region_at(search, i)->has_stood);
        free(pogo__region_at(search, i)->sample);
    }
    for (pogo__memo_kind kind = 0; kind < MEMO_KINDS; kind++) {
        for (size_t slot = 0; slot < MEMO_SLOTS; slot++) {
            free(search->memos[kind][slot].data);
        }
    }
    free(search->scratch.data);
    free(search->rooms);
    pogo__array_free(&search->regions);
}

void pogo__search_free(pogo__search *search) {
    if (!search) {
        return;
    }
    free_maps(search);
    for (int32_t i = 0; search->jobs && i < search->job_capacity; i++) {
        free(search->jobs[i].entry);
    }
    for (pogo__tier_id tier = 0; tier < TIER_COUNT; tier++) {
        pogo__frontier_free(&search->open[tier]);
    }
    pogo__frontier_free(&search->deferred);
    pogo__seen_free(&search->closed);
    pogo__seen_free(&search->region_index);
    pogo__seen_free(&search->place_index);
    pogo__seen_free(&search->edge_index);
    pogo__paged_free(&search->anchors);
    pogo__paged_free(&search->node_moves);
    pogo__array_free(&search->places);
    pogo__array_free(&search->edges);
    free(search->is_reached);
    free(search->wanted);
    free(search->exits);
    free(search->arrivals);
    free(search->exit_hops);
    free(search->hops);
    free(search->spare);
    free(search->jobs);
    free(search);
}

static bool empty_index(pogo__search *search, pogo__seen *index) {
    if (!index->table && !pogo__seen_grow(index, &search->resources->budget)) {
        return pogo__search_lacks_memory(search);
    }
    pogo__seen_clear(index);
    return true;
}

static void forget_ground(pogo__search *search) {
    for (int32_t i = 0; i < (int32_t)search->regions.count; i++) {
        const pogo__region *region = pogo__region_at(search, i);
        const pogo__room_maps *room = &search->rooms[region->room];
        const size_t size = (room->tile_count << 2 * CELL_BITS) + search->model->sim->state_size;
        search->resources->budget.used -= region->has_stood && region->sample ? size : 0;
        free(region->has_stood);
        free(region->sample);
        memset(room->claims, 0, room->tile_count * sizeof *room->claims);
    }
    search->regions.count = 0;
}

void pogo__search_start(pogo__search *search, const void *state, uint32_t held) {
    const pogo_check_model *model = search->model;
    search->status = SEARCH_RUNNING;
    search->has_won = false;
    search->closest = (pogo__ending){.node = POGO_NO_STATE};
    search->anchor_count = 0;
    search->places.count = 0;
    search->edges.count = 0;
    memset(search->is_reached, false, (size_t)model->target_count);
    forget_ground(search);
    if (!empty_index(search, &search->closed) || !empty_index(search, &search->place_index) ||
        !empty_index(search, &search->edge_index) || !empty_index(search, &search->region_index)) {
        return;
    }
    pogo__child start = {
        .ending = search->closest,
        .held = held,
        .hero = model->hero(state, model->user),
        .state = state,
    };
    pogo__child_identify(search, &start, TIER_WALKS);
    start.scout_key = start.key;
    pogo__merge_start(search, &start);
}

// Returns whether the aim has been met already.
static bool set_wanted(pogo__search *search, const bool *wanted) {
    const pogo__goal goal = search->aim.goal;
    bool has_any = false;
    search->wanted_count = 0;
    for (int32_t i = 0; i < search->model->target_count; i++) {
        const bool is_met = goal != GOAL_WIN && wanted[i] && search->is_reached[i];
        search->wanted[i] = wanted[i] && !is_met;
        search->wanted_count += search->wanted[i];
        has_any |= is_met;
    }
    search->wanted_version++;
    return (goal == GOAL_WIN && search->has_won) || (goal == GOAL_ANY && has_any) ||
           (goal == GOAL_ALL && search->wanted_count == 0);
}

// With little patience, every tier must still get its turn.
static uint64_t first_allowance(const pogo__aim *aim) {
    const uint64_t share = aim->patience / TIER_COUNT;
    return share > 0 && share < FIRST_ALLOWANCE ? share : FIRST_ALLOWANCE;
}

void pogo__search_aim(pogo__search *search, const pogo__aim *aim) {
    if (search->status >= SEARCH_STATE_LIMIT) {
        return;
    }
    search->aim = *aim;
    search->round++;
    search->allowance = first_allowance(aim);
    memset(search->spent, 0, sizeof search->spent);
    pogo__memos_forget(search);
    pogo__deferred_reset(search);
    for (pogo__tier_id tier = 0; tier < TIER_COUNT; tier++) {
        pogo__frontier_clear(&search->open[tier]);
    }
    const bool is_met = set_wanted(search, aim->wanted ? aim->wanted : search->exits);
    search->status = is_met ? SEARCH_SUCCEEDED : SEARCH_RUNNING;
    for (int32_t i = 0; i < search->anchor_count && search->status == SEARCH_RUNNING; i++) {
        const pogo__entry *anchor = pogo__paged_at(&search->anchors, (uint32_t)i);
        if (anchor->next_tier <= TIER_JUMPS) {
            pogo__open_push(search, anchor->next_tier, anchor);
        } else {
            pogo__offer(search, TIER_WAITS, anchor);
        }
    }
}

// TIER_COUNT if none has work.
static pogo__tier_id choose_tier(pogo__search *search) {
    for (;; search->allowance *= 2) {
        bool has_work = false;
        for (pogo__tier_id tier = 0; tier < TIER_COUNT; tier++) {
            if (search->open[tier].count > 0 && search->spent[tier] < search->allowance) {
                return tier;
            }
            has_work |= search->open[tier].count > 0;
        }
        if (!has_work) {
            return TIER_COUNT;
        }
    }
}

static bool equip(pogo__search *search, pogo__job *job) {
    const size_t entry_size = search->anchors.item_size;
    const size_t size = entry_size + MAX_MOVES * pogo__state_stride(search->model);
    if (!job->entry) {
        job->entry = pogo__budget_resize(&search->resources->budget, NULL, 0, size);
    }
    if (!job->entry) {
        return pogo__search_lacks_memory(search);
    }
    job->states = (char *)job->entry + entry_size;
    return true;
}

static void expand_job(void *user, int32_t index, int32_t thread) {
    (void)thread;
    const pogo__search *search = user;
    pogo__expand(search, &search->jobs[index]);
}

// A coarser tier's flight to old ground is still of use, since it lands at another moment.
static void lend_bounds(pogo__search *search, const pogo__tier *tier, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        pogo__job *job = &search->jobs[i];
        job->bound =
            tier->is_tight ? pogo__bound_at_hand(search, job->entry->region, tier->is_timed) : NULL;
    }
}

static void run_batch(pogo__search *search, pogo__tier_id tier) {
    pogo__resources *resources = search->resources;
    int32_t count = 0;
    while (count < pogo__tiers[tier].batch_size && count < search->job_capacity &&
           equip(search, &search->jobs[count]) &&
           pogo__open_pop(search, tier, search->jobs[count].entry)) {
        search->jobs[count++].tier = tier;
    }
    lend_bounds(search, &pogo__tiers[tier], count);
    search->has_tried_timing |=
        count > 0 && pogo__tiers[tier].resolution.timing == POGO_TIMING_FULL;
    pogo__workers_run(resources->workers, count, expand_job, search);
    for (int32_t i = 0; i < count && search->status < SEARCH_STATE_LIMIT; i++) {
        const pogo__job *job = &search->jobs[i];
        resources->steps += job->steps;
        resources->effort += job->steps + STEPS_A_CHILD * (uint64_t)job->child_count;
        pogo__merge(search, job);
    }
}

// A flood always lets its scouts finish, since they try each tile only once.
static bool is_out_of_patience(const pogo__search *search) {
    uint64_t total = 0;
    const bool is_flood = search->aim.goal == GOAL_GROUND;
    if (is_flood && search->open[TIER_WALKS].count + search->open[TIER_JUMPS].count > 0) {
        return false;
    }
    for (pogo__tier_id tier = is_flood ? TIER_WAITS : 0; tier < TIER_COUNT; tier++) {
        total += search->spent[tier];
    }
    return search->aim.patience > 0 && total > search->aim.patience;
}

pogo__search_status pogo__search_run(pogo__search *search, uint64_t until) {
    while (search->status == SEARCH_RUNNING && search->resources->effort < until) {
        const pogo__tier_id tier = choose_tier(search);
        if (pogo__deferred_take(search, tier)) {
            continue;
        }
        if (tier == TIER_COUNT) {
            search->status = SEARCH_EXHAUSTED;
        } else if (is_out_of_patience(search)) {
            search->status = SEARCH_GAVE_UP;
        } else {
            const uint64_t before = search->resources->effort;
            run_batch(search, tier);
            search->spent[tier] += search->resources->effort - before;
        }
    }
    return search->status;
}

pogo__tier_id pogo__search_finest_done(const pogo__search *search) {
    pogo__tier_id tier = TIER_WALKS;
    while (tier < search->aim.last_tier && search->open[tier].count == 0 &&
           search->open[tier + 1].count == 0) {
        tier++;
    }
    return tier;
}
