// Keeps what has been reached in each era, and from that, what is still worth searching for.
#include <string.h>

#include "check/search.h"

enum {
    // Past this many, eras share the last one's maps, and everything in them is in focus.
    MAX_ERAS = 1024,
    // Refocusing costs about as much as this many steps for each cell. An old focus is merely
    // wider.
    STEPS_A_CELL = 2,
};

static bool is_shared(const pogo_check *check, const pogo__era *era) {
    return era == (const pogo__era *)check->eras.items + MAX_ERAS - 1;
}

pogo__era *pogo__era_find(pogo_check *check, const pogo_platformer_state *state) {
    const uint64_t id = pogo__era_of(&check->likeness, state);
    pogo__era *eras = check->eras.items;
    for (size_t i = 0; i < check->eras.count; i++) {
        if (eras[i].id == id || i == MAX_ERAS - 1) {
            return &eras[i];
        }
    }
    const size_t size = check->chart.count * sizeof(pogo__visit);
    pogo__visit *visits = pogo__budget_resize(&check->budget, NULL, 0, size);
    pogo__era *era = visits ? pogo__array_add(&check->eras, 1, sizeof *era, NULL) : NULL;
    if (!era) {
        check->budget.is_exhausted |= visits != NULL;
        free(visits);
        return NULL;
    }
    *era = (pogo__era){id, state->unlocked, memset(visits, 0, size), NULL, true, 0};
    return era;
}

void pogo__eras_reset(pogo_check *check) {
    pogo__era *eras = check->eras.items;
    for (size_t i = 0; i < check->eras.count; i++) {
        for (size_t cell = 0; cell < check->chart.count; cell++) {
            eras[i].visits[cell].anchors = 0;
            eras[i].visits[cell].is_reached = false;
            eras[i].visits[cell].is_attempted = false;
        }
        eras[i].is_stale = true;
        eras[i].refocus_at = 0;
    }
}

void pogo__eras_mark_stale(pogo_check *check) {
    pogo__era *eras = check->eras.items;
    for (size_t i = 0; i < check->eras.count; i++) {
        eras[i].is_stale = true;
    }
}

void pogo__eras_free(pogo_check *check) {
    pogo__era *eras = check->eras.items;
    for (size_t i = 0; i < check->eras.count; i++) {
        free(eras[i].visits);
        free(eras[i].needs);
    }
    pogo__array_free(&check->eras);
}

static bool is_wanted(const pogo_check *check, const pogo__era *era, const pogo_thing *thing) {
    switch (thing->role) {
    case POGO_ROLE_EXIT:
        return !check->has_won;
    case POGO_ROLE_KEY:
        return (thing->locks & ~era->unlocked) != 0;
    case POGO_ROLE_COIN:
        return !check->is_escaping && !check->options.skip_coins &&
               !check->things_reached[thing->index];
    case POGO_ROLE_CUSTOM:
        return !check->platformer->kinds[thing->kind].is_local;
    default:
        return false;
    }
}

static void refocus(pogo_check *check, pogo__era *era) {
    const pogo__chart *chart = &check->chart;
    const uint8_t perch = CELL_PERCH | CELL_CONNECTED;
    pogo__focus_begin(&check->focus, era->needs, era->visits);
    for (uint32_t cell = 0; cell < chart->count; cell++) {
        const pogo__visit visit = era->visits[cell];
        const bool is_new_ground = (chart->flags[cell] & perch) == perch && !visit.is_reached;
        if (visit.fate == FATE_SAFE || (check->seeks_area && is_new_ground)) {
            pogo__focus_add_target(&check->focus, cell, chart->rungs[cell]);
        }
    }
    const pogo_platformer_info *level = &check->platformer->info;
    for (int32_t i = 0; i < level->thing_count; i++) {
        const pogo_box box = pogo__rules_of(&level->things[i])->range;
        if (!is_wanted(check, era, &level->things[i]) || !pogo__chart_is_connected(chart, box)) {
            continue;
        }
        const pogo_fixed lowest = box.bottom + pogo_fixed_from_tiles(chart->hero_size.y / 2);
        pogo__touching walk = pogo__chart_touching(chart, box);
        for (uint32_t cell; pogo__touching_next(&walk, &cell);) {
            pogo__focus_add_target(&check->focus, cell, pogo__chart_rung(chart, cell, lowest));
        }
    }
    pogo__focus_finish(&check->focus);
    era->is_stale = false;
    era->refocus_at = check->report.steps + STEPS_A_CELL * chart->count;
}

bool pogo__judge(pogo_check *check, const pogo_platformer_state *state, pogo__prospect *prospect) {
    pogo__era *era = pogo__era_find(check, state);
    if (era && !era->needs) {
        era->needs =
            pogo__budget_resize(&check->budget, NULL, 0, check->chart.count * sizeof *era->needs);
    }
    if (!era || !era->needs) {
        return false;
    }
    if (era->is_stale && check->report.steps >= era->refocus_at) {
        refocus(check, era);
    }
    *prospect = pogo__focus_judge(&check->focus, era->needs, &state->hero);
    prospect->is_in_focus |= is_shared(check, era);
    return true;
}

bool pogo__is_near_focus(pogo_check *check, const pogo_platformer_state *state) {
    const pogo__era *era = pogo__era_find(check, state);
    return is_shared(check, era) || pogo__focus_is_near(&check->focus, era->needs, &state->hero);
}
