#include "check/search.h"

#include <string.h>

#include "check/lead.h"

enum {
    LONGEST_MOVE = 20 * POGO_TICK_RATE,
    LONGEST_WAIT = UINT16_MAX - LONGEST_MOVE, // a node keeps its ticks in 16 bits
    // A cell's first few anchors go ahead of all later ones, which differ mostly in their timing.
    FRESH_ANCHORS = 8,
    // Jumps are tried this much later than walks, so that routes do not hop over flat ground.
    JUMP_DELAY = POGO_TICK_RATE,
    // Coins that need tight inputs are not worth a long wait, unless they are asked for.
    TIGHT_COIN_STEPS = 2 * 1000 * 1000,
    STEPS_BETWEEN_REPORTS = 1 << 16,
    RANKS_A_STAGE = 1 << 20, // a float holds this times the number of stages exactly
    RANKS_A_TILE = 1 << 10,
    MOST_TO_SPARE = RANKS_A_STAGE / RANKS_A_TILE / 2,
};

// A move being played on the check's scratch state.
typedef struct trial {
    pogo__lead from;
    uint32_t move;
    uint32_t ticks;
    uint32_t held;
    bool has_bounced;
    bool has_sprung; // that bounce was off a spring
} trial;

static bool is_running(const pogo_check *check) {
    return check->report.status == POGO_SOLVER_SEARCHING;
}

// Returns false, for the caller to pass on.
static bool run_out_of_memory(pogo_check *check) {
    check->report.status = POGO_SOLVER_MEMORY_LIMIT;
    return false;
}

// The first of like states stands for them all. So in an easy stage the earliest goes first, which
// keeps routes short, and in a tight one the state with most to spare, so that the best flight is
// not worn down by being merged with slightly worse ones, tick after tick.
static float priority_of(pogo__lead lead, float spare) {
    const uint32_t ticks = lead.ticks + (lead.held & LEAD_HAS_WALKED ? JUMP_DELAY : 0);
    const float within =
        grain_of(lead) < GRAIN_TIGHT ? (float)ticks : (MOST_TO_SPARE - spare) * RANKS_A_TILE;
    return (float)(stage_of(lead) * RANKS_A_STAGE) + pogo_clamp(within, 0, RANKS_A_STAGE - 1);
}

static void push(pogo_check *check, pogo__lead lead, const pogo_platformer_state *state,
                 float spare) {
    if (!pogo__frontier_reserve(&check->frontier, &check->budget)) {
        run_out_of_memory(check);
        return;
    }
    lead.order = pogo__lead_order(priority_of(lead, spare), lead.id);
    memcpy(pogo__frontier_push(&check->frontier, lead), state, check->platformer->sim.state_size);
}

// Makes a node of the scratch state and gives its lead, unless one like it has been seen.
static bool add_node(pogo_check *check, const trial *played, uint64_t key, pogo__lead *lead) {
    if (pogo__seen_find(&check->seen, key) != POGO_NO_STATE) {
        return false;
    }
    if (check->report.states >= check->options.max_states) {
        check->report.status = POGO_SOLVER_STATE_LIMIT;
        return false;
    }
    if (!pogo__seen_reserve(&check->seen, &check->budget)) {
        return run_out_of_memory(check);
    }
    check->report.states++;
    const pogo__node node = {key, played->from.id, (uint16_t)played->ticks, (uint8_t)played->move,
                             false};
    *lead = (pogo__lead){.id = pogo__seen_add(&check->seen, node),
                         .ticks = played->from.ticks + played->ticks,
                         .held = played->held};
    return true;
}

static void add_paced_anchor(pogo_check *check, const trial *played, const pogo_thing *pacer) {
    const pogo__state_key key =
        pogo__key_of(&check->likeness, check->scratch, played->held, GRAIN_JUMPS, pacer);
    pogo__lead lead;
    if (add_node(check, played, key.hash, &lead)) {
        lead.held |= LEAD_IS_ANCHOR | pacer_bits_for(pacer);
        push(check, lead, check->scratch, 0);
    }
}

static void add_anchor(pogo_check *check, const trial *played) {
    const pogo_platformer_state *state = check->scratch;
    pogo__era *era = pogo__era_find(check, state);
    if (!era) {
        run_out_of_memory(check);
        return;
    }
    pogo__visit *visit = &era->visits[pogo__chart_cell_of(&check->chart, state->hero.body.box)];
    if (visit->fate != FATE_UNKNOWN && pogo__is_standing(&state->hero)) {
        check->has_won |= visit->fate == FATE_SAFE;
        return;
    }
    const pogo_thing *pacer = pacer_of(check->platformer, played->from);
    if (pacer) {
        add_paced_anchor(check, played, pacer);
    }
    const uint64_t key =
        pogo__key_of(&check->likeness, state, played->held, GRAIN_JUMPS, NULL).hash;
    pogo__lead lead;
    if (add_node(check, played, key, &lead)) {
        lead.held |= LEAD_IS_ANCHOR | (visit->anchors >= FRESH_ANCHORS ? LEAD_IS_REPEAT : 0);
        visit->anchors = lead.held & LEAD_IS_REPEAT ? visit->anchors : visit->anchors + 1;
        push(check, lead, state, 0);
    }
}

static pogo__prospect judge(pogo_check *check, const pogo_platformer_state *state) {
    pogo__prospect prospect = {0};
    if (!pogo__judge(check, state, &prospect)) {
        run_out_of_memory(check);
    }
    return prospect;
}

static void add_fine_state(pogo_check *check, const trial *played, uint64_t key) {
    // Steering every tick of every flight is too much, so there only the take-off is exact.
    if (stage_of(played->from) == STAGE_PACED_EXACT && !pogo__has_footing(&check->scratch->hero)) {
        return;
    }
    const pogo__prospect prospect = judge(check, check->scratch);
    pogo__lead lead;
    if (prospect.is_in_focus && add_node(check, played, key, &lead)) {
        lead.held |= played->from.held & (LEAD_GRAIN_MASK << LEAD_GRAIN_SHIFT | LEAD_IS_REPEAT);
        lead.held |= pacer_bits_of(played->from);
        push(check, lead, check->scratch, prospect.spare);
    }
}

static void note_events(pogo_check *check, trial *played, const pogo_events *events) {
    for (int32_t i = 0; i < events->count; i++) {
        const pogo_event *event = &events->items[i];
        played->has_sprung |= event->kind == POGO_PLATFORMER_SPRANG;
        played->has_bounced |= played->has_sprung || event->kind == POGO_PLATFORMER_STOMPED;
        const bool is_about_thing = event->kind < POGO_PLATFORMER_CUSTOM_EVENT && event->index >= 0;
        if (!is_about_thing || check->things_reached[event->index]) {
            continue;
        }
        check->things_reached[event->index] = true;
        if (event->kind == POGO_PLATFORMER_TOOK_COIN) {
            check->report.coins_reached++;
            check->coins_left--;
            pogo__eras_mark_stale(check);
        }
    }
}

static void note_place(pogo_check *check, const trial *played) {
    const pogo_box box = check->scratch->hero.body.box;
    const pogo_fixed x = box.left / 2 + box.right / 2;
    const pogo_fixed y = box.top / 2 + box.bottom / 2;
    check->area[pogo__area_index(&check->chart, x, y)] = true;
    if (check->has_won || check->report.is_survey) {
        return;
    }
    const uint32_t distance = check->chart.distance[pogo__chart_cell(&check->chart, x, y)];
    check->has_won = check->scratch->phase == POGO_PLATFORMER_WON;
    if (check->has_won || distance < check->closest_distance) {
        check->closest_distance = distance;
        check->ending = (pogo__ending){played->from.id, played->move, played->ticks};
    }
    if (check->has_won) {
        pogo__eras_mark_stale(check);
    }
}

// Returns whether the hero is still in play.
static bool play_tick(pogo_check *check, trial *played) {
    pogo_input players[POGO_MAX_PLAYERS];
    players[0] = pogo__move_input(&check->moves.items[played->move], played->ticks, played->held);
    memset(players + 1, 0, sizeof players - sizeof players[0]);
    pogo_events events;
    events.count = 0;
    const pogo_tick tick = {players, 0, POGO_TICK_SECONDS, check->platformer, &events};
    check->platformer->sim.step(check->scratch, &tick);
    check->report.steps++;
    played->ticks++;
    played->held = players[0].held;
    note_events(check, played, &events);
    if (check->scratch->phase != POGO_PLATFORMER_DYING) {
        note_place(check, played);
    }
    return check->scratch->phase == POGO_PLATFORMER_PLAYING;
}

// A flight ends on the ground, on a ladder, or sliding down a wall that he can jump from.
static bool can_take_off(const pogo_check *check, const pogo_hero *hero) {
    const bool is_on_wall = hero->body.contacts & (POGO_CONTACT_LEFT | POGO_CONTACT_RIGHT);
    return pogo__is_standing(hero) ||
           (check->focus.flight.hero->wall_jump && is_on_wall && hero->body.velocity_y >= 0);
}

// Plays a move, and on until it leads somewhere unlike where it began, so that neither a slow hero
// nor a long wait is lost to merging. Returns whether he lived.
static bool play_move(pogo_check *check, trial *played, pogo__state_key start, uint64_t *key) {
    const pogo__move *move = &check->moves.items[played->move];
    const pogo_hero *hero = &check->scratch->hero;
    const pogo_thing *pacer = pacer_of(check->platformer, played->from);
    const uint32_t round = start.round < LONGEST_WAIT ? start.round : LONGEST_WAIT;
    const uint32_t hold =
        move->needs & CAN_WAIT ? round : pogo__grain_sizes[move->grain].hold_ticks;
    *key = start.hash;
    while (*key == start.hash && played->ticks < LONGEST_MOVE) {
        const pogo_hero before = *hero;
        const uint32_t end = played->ticks + hold;
        bool is_aloft = false;
        while (played->ticks < end || (is_aloft && played->ticks < LONGEST_MOVE)) {
            if (!play_tick(check, played)) {
                return false;
            }
            is_aloft = move->lands && !played->has_bounced && !can_take_off(check, hero);
        }
        const pogo__state_key now = pogo__key_of(&check->likeness, check->scratch, played->held,
                                                 (pogo__grain)move->grain, pacer);
        *key = now.hash;
        if (!now.is_timed && memcmp(&before, hero, sizeof before) == 0) {
            break;
        }
    }
    return true;
}

static void note_stand(pogo_check *check, pogo__lead lead, const pogo_platformer_state *state) {
    pogo__era *era = pogo__era_find(check, state);
    const uint32_t cell = pogo__chart_cell_of(&check->chart, state->hero.body.box);
    if (era->visits[cell].is_reached) {
        return;
    }
    era->visits[cell].is_reached = true;
    era->is_stale = true;
    const pogo__stand stand = {(uint32_t)(era - (pogo__era *)check->eras.items), cell,
                               lead.held & LEAD_ACTIONS, check->chart.distance[cell]};
    if (check->options.traps && !check->is_escaping && !pogo__stand_keep(check, stand, state)) {
        run_out_of_memory(check);
    }
    if (check->likeness.movers.count > 0) {
        lead.held = stand.held | LEAD_AWAITS_PACERS;
        push(check, lead, state, 0);
    }
}

// A place counts as reached only if he can stay there a moment, or keeps springing back to it.
static bool has_stayed(const pogo_check *check, const trial *played, const pogo_hero *before) {
    const pogo_hero *after = &check->scratch->hero;
    if (played->has_sprung) {
        return pogo__chart_cell_of(&check->chart, before->body.box) ==
               pogo__chart_cell_of(&check->chart, after->body.box);
    }
    return pogo__is_standing(before) && pogo__is_standing(after);
}

static bool is_due(const pogo__move *move, pogo__lead lead, uint32_t chances) {
    const bool is_jump = move->needs & CAN_JUMP;
    const bool has_walked = lead.held & LEAD_HAS_WALKED;
    return !(move->needs & ~chances) && (move->grain != GRAIN_JUMPS || is_jump == has_walked);
}

static void try_moves(pogo_check *check, pogo__lead lead, const pogo_platformer_state *state) {
    const pogo__grain grain = grain_of(lead);
    const uint32_t held = lead.held & LEAD_ACTIONS;
    const uint32_t chances = pogo__chances_of(check->platformer, state, held);
    const pogo__state_key start =
        pogo__key_of(&check->likeness, state, held, grain, pacer_of(check->platformer, lead));
    if (grain == GRAIN_PATIENT && start.round == 0 && pogo__is_standing(&state->hero)) {
        return; // with no two things to come into step, the easy grain has done all this
    }
    const size_t first = check->moves.starts[grain];
    for (size_t move = first; move < check->moves.starts[grain + 1] && is_running(check); move++) {
        if (!is_due(&check->moves.items[move], lead, chances)) {
            continue;
        }
        trial played = {.from = lead, .move = (uint32_t)move, .held = held};
        uint64_t key = 0;
        memcpy(check->scratch, state, check->platformer->sim.state_size);
        if (!play_move(check, &played, start, &key)) {
            continue;
        }
        const bool is_standing = pogo__is_standing(&check->scratch->hero);
        if (move == 0 && has_stayed(check, &played, &state->hero)) {
            note_stand(check, lead, state);
        }
        if (is_standing || played.has_bounced || grain == GRAIN_JUMPS) {
            add_anchor(check, &played);
        }
        if (grain != GRAIN_JUMPS && !check->moves.items[move].lands) {
            add_fine_state(check, &played, key);
        }
    }
}

// Whole jumps are played from every fresh anchor, but at other moments only near what is in focus.
static pogo__prospect prospect_of(pogo_check *check, pogo__lead lead,
                                  const pogo_platformer_state *state) {
    if (stage_of(lead) == STAGE_JUMPS) {
        return (pogo__prospect){.is_in_focus = true};
    }
    pogo__prospect prospect = judge(check, state);
    if (stage_of(lead) == STAGE_REPEAT_JUMPS && is_running(check) && !prospect.is_in_focus) {
        prospect.is_in_focus = pogo__is_near_focus(check, state);
    }
    if (stage_of(lead) == STAGE_PACED_JUMPS && is_running(check)) {
        prospect.is_in_focus =
            pogo__is_pacer_for(check, pacer_of(check->platformer, lead), state, prospect);
    }
    return prospect;
}

// Starts a search from a place where he can stand for each moving thing that he might wait for
// there.
static void give_pacers(pogo_check *check, pogo__lead lead, const pogo_platformer_state *state) {
    const pogo__prospect prospect = judge(check, state);
    const int32_t *movers = check->likeness.movers.items;
    for (size_t i = 0; i < check->likeness.movers.count && is_running(check); i++) {
        const pogo_thing *pacer = &check->platformer->info.things[movers[i]];
        if (pogo__is_pacer_for(check, pacer, state, prospect)) {
            check->report.has_tried_timing = true;
            lead.held = (lead.held & LEAD_ACTIONS) | LEAD_IS_ANCHOR | pacer_bits_for(pacer);
            push(check, lead, state, 0);
        }
    }
}

static void take_turn(pogo_check *check, pogo__lead lead, const pogo_platformer_state *state) {
    const pogo__prospect prospect = prospect_of(check, lead, state);
    if (!prospect.is_in_focus) {
        return;
    }
    if (stage_of(lead) == STAGE_EXACT) {
        pogo__note_attempt(check, state);
    }
    try_moves(check, lead, state);
    if (has_next_turn(lead)) {
        push(check, next_turn_of(lead), state, prospect.spare);
    }
}

static void expand(pogo_check *check, pogo__lead lead) {
    const pogo_platformer_state *state = pogo__shelf_at(&check->frontier.slots, lead.slot);
    if (lead.held & LEAD_AWAITS_PACERS) {
        give_pacers(check, lead, state);
    } else {
        take_turn(check, lead, state);
    }
    pogo__frontier_release(&check->frontier, lead.slot);
}

static bool is_decided(const pogo_check *check) {
    return check->has_won || !check->chart.is_exit_connected;
}

// Whether every question has its answer, when the next work would be at this stage.
static bool is_answered(const pogo_check *check, stage next) {
    const pogo_check_options *options = &check->options;
    if (check->is_escaping) {
        return check->has_won;
    }
    if (!is_decided(check) || (!check->has_won && next == STAGE_JUMPS)) {
        return false;
    }
    const bool has_tried_enough = !options->exact_coins && check->coin_steps > TIGHT_COIN_STEPS;
    const bool needs_coins = !options->skip_coins && check->coins_left > 0 && !has_tried_enough;
    return !needs_coins && !check->seeks_area;
}

static void tell_progress(pogo_check *check) {
    pogo_check_report *report = &check->report;
    report->memory = check->budget.used;
    if (!check->is_escaping && check->has_won) {
        report->verdict = POGO_VERDICT_SOLVED;
    }
    check->report_at = report->steps + STEPS_BETWEEN_REPORTS;
    if (check->options.on_progress && !check->options.on_progress(report, check->options.user)) {
        report->status = POGO_SOLVER_CANCELED;
    }
}

void pogo__search(pogo_check *check, const pogo_platformer_state *start, uint32_t held) {
    if (!pogo__seen_reserve(&check->seen, &check->budget)) {
        run_out_of_memory(check);
        return;
    }
    pogo__seen_clear(&check->seen);
    pogo__frontier_clear(&check->frontier);
    pogo__eras_reset(check);
    check->has_won = false;
    check->seeks_area = !check->is_escaping && (check->options.whole_area || check->options.traps);
    check->closest_distance = UINT32_MAX;
    check->ending = (pogo__ending){.node = POGO_NO_STATE};
    check->report.status = POGO_SOLVER_SEARCHING;
    memmove(check->scratch, start, check->platformer->sim.state_size);
    add_anchor(check, &(trial){.from.id = POGO_NO_STATE, .held = held});

    while (is_running(check) && check->frontier.count > 0) {
        const pogo__lead lead = pogo__frontier_pop(&check->frontier);
        const stage next = stage_of(lead);
        // Steering at every other moment of an enemy's round costs much, and seldom finds ground.
        if (check->seeks_area && next >= STAGE_REPEAT_EASY) {
            check->seeks_area = false;
            pogo__eras_mark_stale(check);
        }
        check->finest = next >= STAGE_EXACT ? GRAIN_TIGHT : GRAIN_EASY;
        if (is_answered(check, next)) {
            check->report.status = POGO_SOLVER_FINISHED;
            return;
        }
        const uint64_t steps_before = check->report.steps;
        expand(check, lead);
        if (next >= STAGE_PATIENT && is_decided(check)) {
            check->coin_steps += check->report.steps - steps_before;
        }
        if (check->report.steps >= check->report_at && is_running(check)) {
            tell_progress(check);
        }
    }
    if (is_running(check)) {
        check->finest = GRAIN_EXACT;
        check->report.status = POGO_SOLVER_FINISHED;
    }
}
