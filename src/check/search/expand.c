// Expands a state: plays each of its moves with the game's own step. This runs on the workers.
#include <string.h>

#include "check/search/parts.h"

enum {
    LONGEST_MOVE = 20 * POGO_TICK_RATE,
    BOUND_EVERY = 3, // ticks of a flight
};

// A move while it is being played.
typedef struct trial {
    const pogo__search *search;
    const pogo__room_maps *room;
    pogo__job *job;
    void *state;
    pogo__child child;
    pogo_input players[POGO_MAX_PLAYERS];
    bool has_bounced;
    bool has_flown;
    bool is_cut_short; // by a win, a change of room, or coming back to life
} trial;

uint64_t pogo__key_at(const pogo__search *search, pogo__tier_id tier, const void *state,
                      uint64_t region_key, uint32_t held) {
    const pogo_check_model *model = search->model;
    const pogo__tier *traits = &pogo__tiers[tier];
    // A whole jump frees its own button, and the scouts' states serve every aim.
    const uint64_t buttons = traits->steers ? held & ~HOLD_DIRECTIONS : 0;
    const uint64_t list = tier > TIER_JUMPS ? search->round * TIER_COUNT + tier : 0;
    const uint64_t key = model->key(state, traits->resolution, model->user);
    return pogo_hash_add(pogo_hash_add(region_key + list, buttons), key);
}

static void find_region(const pogo_check_model *model, pogo__child *child) {
    if (model->progress) {
        child->progress = model->progress(child->state, model->user);
    }
    child->region_key = pogo_hash_add(child->progress.id, (uint64_t)child->hero.room);
}

static void find_scout_key(const pogo__search *search, pogo__child *child, pogo__tier_id tier) {
    child->scout_key = tier > TIER_JUMPS
                           ? pogo__key_at(search, TIER_WALKS, child->state, child->region_key, 0)
                           : child->key;
}

void pogo__child_identify(const pogo__search *search, pogo__child *child, pogo__tier_id tier) {
    find_region(search->model, child);
    child->key = pogo__key_at(search, tier, child->state, child->region_key, child->held);
}

static void note_target(trial *played, int32_t target) {
    pogo__job *job = played->job;
    if (played->search->is_reached[target] || job->sighting_count == MOST_SIGHTINGS) {
        return;
    }
    for (int32_t i = 0; i < job->sighting_count; i++) {
        if (job->sightings[i].target == target) {
            return;
        }
    }
    job->sightings[job->sighting_count++] = (pogo__sighting){target, played->child.ending};
}

static void note_overlaps(trial *played) {
    const pogo_check_hero *hero = &played->child.hero;
    const pogo__room_maps *room = &played->search->rooms[hero->room];
    const pogo_rect body = pogo_box_to_rect(hero->body.box);
    for (int32_t i = room->first_target; i < room->first_target + room->target_count; i++) {
        if (!hero->is_dead && pogo_rect_overlaps(body, played->search->model->targets[i].area)) {
            note_target(played, i);
        }
    }
}

static void note_targets(trial *played, const pogo_events *events) {
    const pogo_check_model *model = played->search->model;
    if (!model->list_reached) {
        note_overlaps(played);
        return;
    }
    int32_t targets[POGO_CHECK_MAX_REACHED];
    const int32_t count =
        model->list_reached(played->state, played->job->hero.room, events, targets, model->user);
    for (int32_t i = 0; i < count; i++) {
        note_target(played, targets[i]);
    }
}

static void note_position(trial *played) {
    const pogo__room_maps *room = played->room;
    const pogo_box box = played->child.hero.body.box;
    const size_t quarter = pogo__cell_index(room->bounds, AREA_BITS, box.left / 2 + box.right / 2,
                                            box.top / 2 + box.bottom / 2);
    // Reading first spares the threads from fighting over the cache line.
    if (!atomic_load_explicit(&room->area[quarter], memory_order_relaxed)) {
        atomic_store_explicit(&room->area[quarter], true, memory_order_relaxed);
    }
    const uint32_t distance = room->to_exit[pogo__cell_of_feet(room->bounds, 0, box)];
    if (distance < played->job->closest_distance) {
        played->job->closest_distance = distance;
        played->job->closest = played->child.ending;
    }
}

// Returns false if the move has come to nothing.
static bool play_tick(trial *played) {
    const pogo_check_model *model = played->search->model;
    const pogo_sim *sim = model->sim;
    pogo__child *child = &played->child;
    const bool was_dead = child->hero.is_dead;
    const bool was_falling = child->hero.body.velocity_y >= 0;
    played->players[0] = pogo__move_input(&child->ending.move, child->ending.ticks++, child->held);
    child->held = played->players[0].held;
    pogo_events events;
    events.count = 0;
    sim->step(played->state,
              &(pogo_tick){played->players, 0, POGO_TICK_SECONDS, sim->context, &events});
    played->job->steps++;

    child->hero = model->hero(played->state, model->user);
    note_targets(played, &events);
    const pogo_outcome outcome =
        sim->outcome ? sim->outcome(played->state, sim->context) : POGO_OUTCOME_RUNNING;
    if (outcome == POGO_OUTCOME_LOST || child->hero.is_dead) {
        return outcome != POGO_OUTCOME_LOST && played->search->aim.allows_deaths &&
               child->ending.ticks < LONGEST_MOVE;
    }
    const bool is_in_room = child->hero.room == played->job->hero.room;
    if (is_in_room) {
        note_position(played);
    }
    child->has_won = outcome == POGO_OUTCOME_WON;
    played->is_cut_short = child->has_won || !is_in_room || was_dead;
    played->has_flown |= !child->hero.is_standing;
    played->has_bounced |= was_falling && child->hero.body.velocity_y < 0 &&
                           !child->hero.is_standing && !played->players[0].pressed;
    return true;
}

static bool is_in_flight(const trial *played) {
    const pogo__child *child = &played->child;
    const bool is_on_wall = child->hero.can_take_off && child->hero.body.velocity_y >= 0 &&
                            child->hero.body.contacts & (POGO_CONTACT_LEFT | POGO_CONTACT_RIGHT);
    return child->ending.move.lands && !child->hero.is_standing && !is_on_wall &&
           !played->has_bounced && child->ending.ticks < LONGEST_MOVE;
}

// Whether the bound shows, part of the way through a whole flight, that it leads nowhere new.
static bool is_hopeless(trial *played) {
    const pogo_check_model *model = played->search->model;
    const pogo__job *job = played->job;
    pogo__child *child = &played->child;
    if (!job->bound || child->ending.ticks % BOUND_EVERY != 0 || played->is_cut_short ||
        child->hero.is_dead || !is_in_flight(played) ||
        model->bound.margin(job->bound, played->state, pogo__tiers[job->tier].resolution,
                            model->user) >= 0) {
        return false;
    }
    find_region(model, child);
    return child->region_key == pogo__region_at(played->search, job->entry->region)->key;
}

static bool play_hold(trial *played, uint32_t ticks) {
    const pogo__child *child = &played->child;
    const uint32_t end = child->ending.ticks + ticks;
    while (!played->is_cut_short &&
           (child->ending.ticks < end || child->hero.is_dead || is_in_flight(played))) {
        if (!play_tick(played) || is_hopeless(played)) {
            return false;
        }
    }
    return true;
}

// Plays a move, and on until it leads somewhere unlike where it began, so that neither a slow hero
// nor a long wait is lost to merging.
static bool play_move(trial *played, uint64_t start_key, uint32_t wait_ticks) {
    pogo__child *child = &played->child;
    const pogo__tier_id tier = played->job->tier;
    for (bool goes_on = true; goes_on;) {
        const pogo_body before = child->hero.body;
        if (!play_hold(played, (uint32_t)pogo__tiers[tier].resolution.hold_ticks)) {
            return false;
        }
        pogo__child_identify(played->search, child, tier);
        const bool has_moved = memcmp(&before, &child->hero.body, sizeof before) != 0;
        goes_on = child->key == start_key && !played->is_cut_short &&
                  child->ending.ticks < LONGEST_MOVE &&
                  (has_moved || child->ending.ticks < wait_ticks);
    }
    return true;
}

static bool has_stayed(const trial *played) {
    const pogo_check_hero *from = &played->job->hero;
    const pogo_irect bounds = played->room->bounds;
    if (played->is_cut_short) {
        return false;
    }
    if (!played->has_bounced) {
        return from->is_standing && !played->has_flown;
    }
    return played->job->entry->is_at_rest && played->child.ending.move.first == 0 &&
           pogo__cell_of_feet(bounds, 0, from->body.box) ==
               pogo__cell_of_feet(bounds, 0, played->child.hero.body.box);
}

// Returns whether the merge has any use for the child.
static bool finish_child(trial *played) {
    const pogo__tier *tier = &pogo__tiers[played->job->tier];
    pogo__child *child = &played->child;
    child->is_at_rest = child->hero.is_standing || played->has_bounced || played->is_cut_short ||
                        child->ending.move.lands;
    child->has_stayed = has_stayed(played);
    if (child->is_at_rest) {
        find_scout_key(played->search, child, played->job->tier);
        return true;
    }
    return (!tier->keeps_to_ground || child->hero.can_take_off) &&
           pogo__seen_find(&played->search->closed, child->key) == POGO_NO_STATE;
}

void pogo__expand(const pogo__search *search, pogo__job *job) {
    const pogo_check_model *model = search->model;
    const pogo__tier *tier = &pogo__tiers[job->tier];
    const pogo__entry *entry = job->entry;
    const void *state = pogo__state_of(entry);
    const uint64_t region_key = pogo__region_at(search, entry->region)->key;
    const uint64_t start_key = pogo__key_at(search, job->tier, state, region_key, entry->held);
    const pogo_check_moves choices =
        model->moves(state, tier->steers ? entry->held : 0, tier->resolution, model->user);
    job->hero = model->hero(state, model->user);
    pogo__move_list moves;
    pogo__moves_list(&moves, tier, &job->hero, choices, entry->held);
    job->has_skipped_moves = moves.is_partial;
    job->child_count = 0;
    job->sighting_count = 0;
    job->closest_distance = search->closest_distance;
    job->steps = 0;
    for (int32_t i = 0; i < moves.count; i++) {
        void *copy = job->states + (size_t)job->child_count * pogo__state_stride(model);
        trial played = {
            .search = search,
            .room = &search->rooms[job->hero.room],
            .job = job,
            .state = memcpy(copy, state, model->sim->state_size),
            .child = {.ending = {.node = entry->node, .move = moves.items[i], .tier = job->tier},
                      .held = entry->held,
                      .hero = job->hero,
                      .state = copy},
        };
        if (play_move(&played, start_key, (uint32_t)choices.wait_ticks) && finish_child(&played)) {
            job->children[job->child_count++] = played.child;
        }
    }
}
