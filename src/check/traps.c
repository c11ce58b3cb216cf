// Finds the places from which the exit cannot be reached, by searching again from each place where
// the hero stood. Those nearest the exit go first, so most need only reach a safe neighbour.
#include <string.h>

#include "check/search.h"

enum {
    LINGER_TICKS = 3 * POGO_TICK_RATE,
};

bool pogo__stand_keep(pogo_check *check, pogo__stand stand, const pogo_platformer_state *state) {
    if (!pogo__shelf_reach(&check->stands, check->stand_count, &check->budget)) {
        return false;
    }
    pogo__stand *kept = pogo__shelf_at(&check->stands, check->stand_count++);
    *kept = stand;
    memcpy(kept + 1, state, check->platformer->sim.state_size);
    return true;
}

static uint8_t *fate_of(const pogo_check *check, const pogo__stand *stand) {
    const pogo__era *eras = check->eras.items;
    return &eras[stand->era].visits[stand->cell].fate;
}

// Wherever he can get to from a trap is a trap too.
static void condemn_all_reached(const pogo_check *check) {
    const pogo__era *eras = check->eras.items;
    for (size_t i = 0; i < check->eras.count; i++) {
        for (size_t cell = 0; cell < check->chart.count; cell++) {
            pogo__visit *visit = &eras[i].visits[cell];
            visit->fate = visit->is_reached ? FATE_TRAP : visit->fate;
        }
    }
}

// A place where he is about to be killed may have no way out, but it is not one to be stuck in.
static bool can_linger(pogo_check *check, const pogo_platformer_state *state) {
    memcpy(check->scratch, state, check->platformer->sim.state_size);
    for (int32_t tick = 0; tick < LINGER_TICKS && check->scratch->deaths == 0; tick++) {
        pogo_sim_step(&check->platformer->sim, check->scratch, NULL, NULL);
    }
    return check->scratch->deaths == 0;
}

static void try_to_escape(pogo_check *check, const pogo__stand *stand) {
    const pogo_platformer_state *state = (const pogo_platformer_state *)(stand + 1);
    pogo__search(check, state, stand->held);
    if (check->has_won) {
        *fate_of(check, stand) = FATE_SAFE;
    } else if (check->report.status == POGO_SOLVER_FINISHED && can_linger(check, state)) {
        condemn_all_reached(check);
    }
}

static int compare_numbers(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static bool is_trap_in_any_era(const pogo_check *check, size_t cell) {
    const pogo__era *eras = check->eras.items;
    for (size_t i = 0; i < check->eras.count; i++) {
        if (eras[i].visits[cell].fate == FATE_TRAP) {
            return true;
        }
    }
    return false;
}

static bool list_traps(pogo_check *check, pogo_error *error) {
    const pogo_irect all = check->chart.cells;
    for (int32_t cell = 0; cell < (int32_t)check->chart.count; cell++) {
        if (!is_trap_in_any_era(check, (size_t)cell)) {
            continue;
        }
        pogo_vec2 *trap = pogo__array_add(&check->traps, 1, sizeof *trap, error);
        if (!trap) {
            return false;
        }
        const int32_t row = cell / all.width;
        *trap = (pogo_vec2){(float)(all.x + cell % all.width), (float)(all.y + row)};
    }
    check->report.traps = check->traps.items;
    check->report.trap_count = (int32_t)check->traps.count;
    return true;
}

bool pogo__traps_find(pogo_check *check, pogo_error *error) {
    // Each is a stand's distance to the exit over its number.
    uint64_t *order = pogo__allocate(check->stand_count, sizeof *order, error);
    if (!order) {
        return false;
    }
    for (uint32_t i = 0; i < check->stand_count; i++) {
        const pogo__stand *stand = pogo__shelf_at(&check->stands, i);
        order[i] = (uint64_t)stand->distance << STATE_WORD_BITS | i;
    }
    qsort(order, check->stand_count, sizeof *order, compare_numbers);
    check->is_escaping = true;
    for (uint32_t i = 0; i < check->stand_count && check->report.status == POGO_SOLVER_FINISHED;
         i++) {
        const pogo__stand *stand = pogo__shelf_at(&check->stands, (uint32_t)order[i]);
        if (*fate_of(check, stand) == FATE_UNKNOWN) {
            try_to_escape(check, stand);
        }
    }
    free(order);
    return list_traps(check, error);
}
