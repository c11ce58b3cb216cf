// Finds the places from which the exit cannot be reached. A backward search of the graph of places
// clears most of them. From each that is left, a search of the game looks for a way to a safe one.
#include <string.h>

#include "check/check.h"
#include "check/search/parts.h"

enum {
    LINGER_TICKS = 3 * POGO_TICK_RATE,
};

static const pogo__place *place_at(const pogo__search *search, size_t index) {
    return (const pogo__place *)search->places.items + index;
}

// A counting sort of the edges by where they lead.
static void list_sources(pogo__trap_hunt *hunt, const pogo__search *search) {
    const pogo__place_edge *edges = search->edges.items;
    for (size_t i = 0; i < search->edges.count; i++) {
        hunt->first_source[edges[i].to]++;
    }
    for (size_t i = 1; i <= search->places.count; i++) {
        hunt->first_source[i] += hunt->first_source[i - 1];
    }
    for (size_t i = 0; i < search->edges.count; i++) {
        hunt->sources[--hunt->first_source[edges[i].to]] = edges[i].from;
    }
}

// Clears a place, and all that lead to it.
static void clear_place(pogo__trap_hunt *hunt, int32_t place) {
    size_t count = 0;
    hunt->safeties[place] = SAFETY_SAFE;
    hunt->stack[count++] = place;
    while (count > 0) {
        const int32_t safe = hunt->stack[--count];
        for (uint32_t i = hunt->first_source[safe]; i < hunt->first_source[safe + 1]; i++) {
            const int32_t source = hunt->sources[i];
            if (hunt->safeties[source] != SAFETY_SAFE) {
                hunt->safeties[source] = SAFETY_SAFE;
                hunt->stack[count++] = source;
            }
        }
    }
}

static bool begin_hunt(pogo_check *check) {
    pogo__trap_hunt *hunt = &check->hunt;
    const pogo__search *search = check->search;
    const size_t count = search->places.count;
    hunt->safeties = pogo__allocate(count, sizeof *hunt->safeties, NULL);
    hunt->first_source = pogo__allocate(count + 1, sizeof *hunt->first_source, NULL);
    hunt->sources = pogo__allocate(search->edges.count, sizeof *hunt->sources, NULL);
    hunt->stack = pogo__allocate(count, sizeof *hunt->stack, NULL);
    if (!hunt->safeties || !hunt->first_source || !hunt->sources || !hunt->stack) {
        check->resources.budget.is_exhausted = true;
        return false;
    }
    hunt->next = count;
    list_sources(hunt, search);
    for (size_t i = 0; i < count; i++) {
        if (place_at(search, i)->wins && hunt->safeties[i] != SAFETY_SAFE) {
            clear_place(hunt, (int32_t)i);
        }
    }
    return true;
}

static bool is_safe(uint64_t place_key, void *user) {
    const pogo_check *check = user;
    const uint32_t place = pogo__seen_find(&check->search->place_index, place_key);
    return place != POGO_NO_STATE && check->hunt.safeties[place] == SAFETY_SAFE;
}

// A place where he is about to be killed may have no way out, but it is not one to be stuck in.
bool pogo__can_linger(pogo_check *check, const void *state) {
    const pogo_check_model *model = &check->model;
    memcpy(check->scratch, state, model->sim->state_size);
    for (int32_t tick = 0; tick < LINGER_TICKS; tick++) {
        pogo_sim_step(model->sim, check->scratch, NULL, NULL);
        if (model->hero(check->scratch, model->user).is_dead ||
            pogo_sim_outcome(model->sim, check->scratch) == POGO_OUTCOME_LOST) {
            return false;
        }
    }
    return true;
}

// NULL if the place needs no search.
static const pogo__entry *start_of_escape(pogo_check *check, size_t place) {
    const int32_t index = place_at(check->search, place)->anchor;
    if (check->hunt.safeties[place] != SAFETY_UNKNOWN || index < 0) {
        return NULL;
    }
    const pogo__entry *anchor = pogo__paged_at(&check->search->anchors, (uint32_t)index);
    return pogo__can_linger(check, pogo__state_of(anchor)) ? anchor : NULL;
}

// The places that were found last go first, since they tend to be nearest to a safe one.
pogo__search *pogo__traps_ask(pogo_check *check) {
    pogo__trap_hunt *hunt = &check->hunt;
    if (!check->options.traps || check->report.verdict != POGO_VERDICT_SOLVED ||
        (!hunt->safeties && !begin_hunt(check))) {
        return NULL;
    }
    const pogo__entry *start = NULL;
    while (!start && hunt->next > 0) {
        start = start_of_escape(check, --hunt->next);
    }
    pogo__search *escape = start ? pogo__check_side_search(check) : NULL;
    if (escape) {
        escape->keeps_places = true;
        pogo__search_start(escape, pogo__state_of(start), start->held);
        pogo__search_aim(escape, &(pogo__aim){.goal = GOAL_WIN,
                                              .last_tier = TIER_FINEST,
                                              .patience = pogo__check_patience(check),
                                              .is_safe = is_safe,
                                              .user = check});
    }
    return escape;
}

// Wherever he can stay on his way from a trap is a trap too.
static void condemn_all_reached(pogo_check *check) {
    for (size_t i = 0; i < check->side->places.count; i++) {
        const pogo__place *reached = place_at(check->side, i);
        const uint32_t place = pogo__seen_find(&check->search->place_index, reached->key);
        if (place != POGO_NO_STATE && check->hunt.safeties[place] == SAFETY_UNKNOWN) {
            check->hunt.safeties[place] = SAFETY_TRAP;
        }
    }
}

bool pogo__traps_answer(pogo_check *check, pogo__search_status status) {
    pogo__check_note_status(check, status);
    if (status == SEARCH_SUCCEEDED) {
        clear_place(&check->hunt, (int32_t)check->hunt.next);
    } else {
        check->hunt.safeties[check->hunt.next] = SAFETY_TRAP;
        condemn_all_reached(check);
    }
    return true;
}

static int compare_tiles(const void *a, const void *b) {
    const pogo_vec2 *first = a;
    const pogo_vec2 *second = b;
    const float difference = first->y != second->y ? first->y - second->y : first->x - second->x;
    return (difference > 0) - (difference < 0);
}

// A tile may be a trap with several kinds of progress, and is listed once.
static void drop_repeats(pogo__array *traps) {
    pogo_vec2 *tiles = traps->items;
    size_t kept = 0;
    if (traps->count > 0) {
        qsort(tiles, traps->count, sizeof *tiles, compare_tiles);
    }
    for (size_t i = 0; i < traps->count; i++) {
        if (kept == 0 || !pogo_vec2_equal(tiles[kept - 1], tiles[i])) {
            tiles[kept++] = tiles[i];
        }
    }
    traps->count = kept;
}

bool pogo__traps_list(pogo_check *check, pogo_error *error) {
    const pogo__search *search = check->search;
    for (size_t i = 0; check->hunt.safeties && i < search->places.count; i++) {
        const pogo__place *place = place_at(search, i);
        const pogo_irect bounds =
            search->rooms[pogo__region_at(search, place->region)->room].bounds;
        const pogo_vec2 tile = pogo__tile_at(bounds, place->tile);
        if (check->hunt.safeties[i] == SAFETY_TRAP && place->anchor >= 0 &&
            !pogo__array_append(&check->traps, &tile, 1, sizeof tile, error)) {
            return false;
        }
    }
    drop_repeats(&check->traps);
    check->report.traps = check->traps.items;
    check->report.trap_count = (int32_t)check->traps.count;
    return true;
}

void pogo__traps_free(pogo__trap_hunt *hunt) {
    free(hunt->safeties);
    free(hunt->first_source);
    free(hunt->sources);
    free(hunt->stack);
}
