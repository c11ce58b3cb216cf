// Takes in what the workers found, one job after another, so that their number makes no difference.
#include <string.h>

#include "check/search/parts.h"

// Every tier gets a fresh allowance when there is something new to work from.
static void note_discovery(pogo__search *search) {
    memset(search->spent, 0, sizeof search->spent);
}

static void succeed(pogo__search *search) {
    search->status = search->status == SEARCH_RUNNING ? SEARCH_SUCCEEDED : search->status;
}

static pogo__place *place_at(const pogo__search *search, int32_t index) {
    return (pogo__place *)search->places.items + index;
}

static void note_win(pogo__search *search, pogo__ending ending) {
    if (!search->has_won) {
        search->has_won = true;
        search->win = ending;
    }
    if (search->aim.goal == GOAL_WIN) {
        succeed(search);
    }
}

static void note_sighting(pogo__search *search, pogo__sighting seen) {
    if (search->is_reached[seen.target]) {
        return;
    }
    search->is_reached[seen.target] = true;
    search->arrivals[seen.target] = seen.ending;
    const pogo__goal goal = search->aim.goal;
    if (!search->wanted[seen.target] || (goal != GOAL_ANY && goal != GOAL_ALL)) {
        return;
    }
    search->wanted[seen.target] = false;
    search->wanted_version++;
    note_discovery(search);
    if (--search->wanted_count == 0 || goal == GOAL_ANY) {
        succeed(search);
    }
}

static void note_footing(pogo__search *search, int32_t region_index, pogo_box body) {
    pogo__region *region = pogo__region_at(search, region_index);
    const pogo__room_maps *room = &search->rooms[region->room];
    bool *has_stood = &region->has_stood[pogo__cell_of_feet(room->bounds, CELL_BITS, body)];
    pogo__claim *claim = &room->claims[pogo__cell_of_feet(room->bounds, 0, body)];
    region->version += !*has_stood;
    *has_stood = true;
    if (!claim->has_stood) {
        claim->has_stood = true;
        note_discovery(search);
    }
}

// A tile is scouted again only with more progress, and not for coins, or each set of keys would
// flood the room anew. The finer tiers take such states up where the bound has hope for them.
static bool claim_tile(pogo__search *search, int32_t region_index, pogo_box body) {
    const pogo__region *region = pogo__region_at(search, region_index);
    const pogo__room_maps *room = &search->rooms[region->room];
    pogo__claim *claim = &room->claims[pogo__cell_of_feet(room->bounds, 0, body)];
    const int32_t owner = claim->region - 1;
    if (owner >= 0 && owner != region_index &&
        (search->aim.goal == GOAL_ALL || pogo__region_at(search, owner)->rank >= region->rank)) {
        return false;
    }
    if (owner != region_index) {
        *claim = (pogo__claim){.region = region_index + 1, .has_stood = claim->has_stood};
    }
    return true;
}

static uint64_t place_key_of(const pogo__search *search, const pogo__child *child) {
    const pogo_irect bounds = search->model->rooms[child->hero.room].bounds;
    return pogo_hash_add(child->region_key, pogo__cell_of_feet(bounds, 0, child->hero.body.box));
}

uint64_t pogo__search_place_key(const pogo__search *search, const void *state) {
    const pogo_check_model *model = search->model;
    pogo__child child = {.hero = model->hero(state, model->user), .state = state};
    pogo__child_identify(search, &child, TIER_WALKS);
    return place_key_of(search, &child);
}

static void add_edge(pogo__search *search, int32_t from, int32_t to) {
    const uint64_t key = pogo_hash_add(pogo_hash_add(0, (uint64_t)from), (uint64_t)to);
    if (from == NO_PLACE || from == to ||
        pogo__index_find(search, &search->edge_index, key) != (int32_t)search->edges.count) {
        return;
    }
    pogo__place_edge *edge = pogo__search_append(search, &search->edges, sizeof *edge);
    if (edge) {
        *edge = (pogo__place_edge){from, to};
    }
}

// Moves `entry` on to the child's place, and notes that its last one leads there.
static void enter_place(pogo__search *search, const pogo__child *child, pogo__entry *entry) {
    const uint64_t key = place_key_of(search, child);
    const int32_t index = pogo__index_find(search, &search->place_index, key);
    if (index == (int32_t)search->places.count) {
        const pogo_irect bounds = search->rooms[child->hero.room].bounds;
        const uint32_t tile = (uint32_t)pogo__cell_of_feet(bounds, 0, child->hero.body.box);
        pogo__place *place = pogo__search_append(search, &search->places, sizeof *place);
        if (!place) {
            return;
        }
        *place = (pogo__place){.key = key, .region = entry->region, .tile = tile, .anchor = -1};
    }
    if (index >= 0) {
        add_edge(search, entry->place, index);
        entry->place = index;
    }
}

// Returns the anchor, or NULL if there is one like it.
static pogo__entry *add_anchor(pogo__search *search, const pogo__child *child, pogo__entry entry) {
    const uint32_t index = (uint32_t)search->anchor_count;
    if (!pogo__close(search, child->scout_key, child->ending, &entry.node)) {
        return NULL;
    }
    if (!pogo__paged_reach(&search->anchors, index, &search->resources->budget)) {
        pogo__search_lacks_memory(search);
        return NULL;
    }
    pogo__entry *anchor = pogo__paged_at(&search->anchors, index);
    *anchor = entry;
    anchor->anchor = search->anchor_count++;
    anchor->next_tier =
        claim_tile(search, entry.region, child->hero.body.box) ? TIER_WALKS : TIER_WAITS;
    memcpy(pogo__state_of(anchor), child->state, search->model->sim->state_size);
    return anchor;
}

// Returns the entry, which lasts until the next is added, or NULL if the tier has had one like it.
static const pogo__entry *add_to_tier(pogo__search *search, pogo__tier_id tier, uint64_t key,
                                      const pogo__child *child, pogo__entry entry) {
    if (!pogo__close(search, key, child->ending, &entry.node)) {
        return NULL;
    }
    *search->spare = entry;
    memcpy(pogo__state_of(search->spare), child->state, search->model->sim->state_size);
    pogo__open_push(search, tier, search->spare);
    return search->spare;
}

static void add_resting_child(pogo__search *search, const pogo__child *child, pogo__entry entry) {
    const pogo__aim *aim = &search->aim;
    if (aim->is_safe && child->hero.is_standing &&
        aim->is_safe(place_key_of(search, child), aim->user)) {
        note_win(search, child->ending);
        return;
    }
    // Those that only fly through a tile do not share the fate of those that stand in it.
    const bool has_place =
        aim->is_one_room ? pogo__has_a_hold(&child->hero) : child->hero.is_standing;
    if (search->keeps_places && (has_place || child->has_stayed)) {
        enter_place(search, child, &entry);
    }
    const pogo__entry *anchor = add_anchor(search, child, entry);
    if (anchor && anchor->next_tier == TIER_WALKS) {
        pogo__open_push(search, TIER_WALKS, anchor);
    } else if (anchor) {
        pogo__offer(search, TIER_WAITS, anchor);
    }
    const pogo__tier_id tier = child->ending.tier;
    const pogo__entry *added =
        tier > TIER_JUMPS ? add_to_tier(search, tier, child->key, child, entry) : NULL;
    // A finer tier may have come to known ground at a moment at which no coarser one could.
    if (added && tier > TIER_WAITS && !anchor) {
        pogo__offer(search, TIER_WAITS, added);
        pogo__offer(search, TIER_TIMED_WALKS, added);
    }
}

static void note_stay(pogo__search *search, const pogo__job *job, const pogo__child *child) {
    const pogo__entry *parent = job->entry;
    if (child->hero.is_standing) {
        note_footing(search, parent->region, job->hero.body.box);
    }
    if (!search->keeps_places || parent->anchor < 0 || child->ending.move.first != 0) {
        return;
    }
    pogo__entry moved = *parent;
    if (!job->hero.is_standing) {
        enter_place(search, child, &moved);
    }
    if (moved.place != NO_PLACE && place_at(search, moved.place)->anchor < 0) {
        place_at(search, moved.place)->anchor = parent->anchor;
    }
}

static pogo__ruling ruling_on(const pogo__search *search, const pogo__child *child, int32_t from) {
    if (!search->aim.judge || !child->is_at_rest) {
        return RULING_GO_ON;
    }
    const pogo__arrival arrival = {.state = child->state,
                                   .hero = &child->hero,
                                   .held = child->held,
                                   .has_won = child->has_won,
                                   .rank = child->progress.rank,
                                   .place_key = place_key_of(search, child),
                                   .from = from};
    return search->aim.judge(&arrival, search->aim.user);
}

void pogo__merge_child(pogo__search *search, const pogo__job *job, const pogo__child *child) {
    const pogo__entry *parent = job->entry;
    const pogo__ruling ruling = ruling_on(search, child, parent->place);
    if (ruling == RULING_ARRIVED) {
        note_win(search, child->ending);
        succeed(search);
    }
    if (ruling == RULING_ARRIVED || ruling == RULING_DROP) {
        return;
    }
    if (child->has_won) {
        if (parent->place != NO_PLACE) {
            place_at(search, parent->place)->wins = true;
        }
        note_win(search, child->ending);
        return;
    }
    const uint32_t ticks = parent->ticks + child->ending.ticks;
    const bool is_same_region = child->region_key == pogo__region_at(search, parent->region)->key;
    pogo__entry entry = {
        .ticks = ticks,
        .rest_ticks = child->is_at_rest ? ticks : parent->rest_ticks,
        .held = child->held,
        .region = is_same_region ? parent->region : pogo__region_find(search, child),
        .place = parent->place,
        .anchor = -1,
        .is_at_rest = child->is_at_rest,
    };
    if (entry.region < 0) {
        return;
    }
    if (child->has_stayed && is_same_region) {
        note_stay(search, job, child);
    }
    if (ruling == RULING_KNOWN) {
        enter_place(search, child, &entry);
    } else if (child->is_at_rest) {
        add_resting_child(search, child, entry);
    } else {
        add_to_tier(search, job->tier, child->key, child, entry);
    }
}

// Hands a state in which he is at rest on to the tiers that this one feeds.
static void promote(pogo__search *search, const pogo__job *job) {
    if (job->tier <= TIER_JUMPS) {
        pogo__entry *anchor = pogo__paged_at(&search->anchors, (uint32_t)job->entry->anchor);
        anchor->next_tier = job->tier + 1;
    }
    if (job->tier == TIER_WALKS) {
        pogo__open_push(search, TIER_JUMPS, job->entry);
        return;
    }
    for (pogo__tier_id tier = job->tier + 1; tier < TIER_COUNT; tier++) {
        if (pogo__tiers[tier].feeder == job->tier) {
            pogo__offer(search, tier, job->entry);
        }
    }
}

// Nothing is dropped on success, since the search may yet be aimed at something else.
void pogo__merge(pogo__search *search, const pogo__job *job) {
    search->has_skipped_moves |= job->has_skipped_moves;
    if (job->closest_distance < search->closest_distance) {
        search->closest_distance = job->closest_distance;
        search->closest = job->closest;
    }
    for (int32_t i = 0; i < job->sighting_count; i++) {
        note_sighting(search, job->sightings[i]);
    }
    for (int32_t i = 0; i < job->child_count; i++) {
        if (!search->aim.rating.rate || pogo__admits(search, job, &job->children[i])) {
            pogo__merge_child(search, job, &job->children[i]);
        }
    }
    if (job->entry->is_at_rest) {
        promote(search, job);
    }
}

void pogo__merge_start(pogo__search *search, const pogo__child *start) {
    pogo__entry entry = {
        .held = start->held,
        .region = pogo__region_find(search, start),
        .place = NO_PLACE,
        .is_at_rest = true,
    };
    if (entry.region < 0) {
        return;
    }
    if (search->keeps_places && start->hero.is_standing) {
        enter_place(search, start, &entry);
    }
    const pogo__room_maps *room = &search->rooms[start->hero.room];
    search->closest_distance =
        room->to_exit[pogo__cell_of_feet(room->bounds, 0, start->hero.body.box)];
    add_anchor(search, start, entry);
}
