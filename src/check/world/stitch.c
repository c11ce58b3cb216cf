// Turns a tour into inputs. The graph knows neither the clock nor just where he stands, so each leg
// is searched for afresh, from the state that the legs before it have led to.
#include <string.h>

#include "check/search/parts.h"
#include "check/world/tour.h"

enum {
    LEG_PATIENCE = 2 * 1000 * 1000,
    VERTEX_PATIENCE = 300 * 1000,
    MORE_PATIENCE = 8, // times as much
    MOST_VAIN_TRIES = 2,
    NEAR_TILES = 6,
    SURVIVAL_TICKS = 12,
};

typedef struct errand {
    const pogo__walk *walk;
    pogo__leg leg;
    int32_t home;
    pogo__spot goal;
    bool is_rated;
    bool lets_lapse; // he need have only the leg's own gains
    bool has_lapsed; // he has got there with only those
} errand;

bool pogo__walk_begin(pogo__walk *walk, pogo__world *world, const void *state, uint32_t held) {
    const size_t size = world->local.sim->state_size;
    *walk = (pogo__walk){
        .world = world, .held = held, .first_tight = SIZE_MAX, .lapse = NONE, .window = NEEDLESS};
    walk->state = pogo__world_allocate(world, size);
    return walk->state && memcpy(walk->state, state, size);
}

void pogo__walk_free(pogo__walk *walk) {
    free(walk->state);
    pogo__array_free(&walk->inputs);
}

// Of the same state in good health, or NONE.
static int32_t known_vertex_of(const pogo__world *world, const void *state) {
    pogo__heal(world, state);
    const uint64_t place_key = pogo__search_place_key(world->search, world->healed);
    return pogo__world_find(&world->vertex_index,
                            pogo__vertex_key(world, place_key, pogo__spot_of(world, state)));
}

// Whether he stands at a place from which the graph has a way to the goal. It must be near, unless
// the nearer ways are hard.
static bool is_as_good(const errand *task, const pogo__arrival *arrival, uint32_t tile) {
    pogo__world *world = task->walk->world;
    const pogo_irect bounds = world->local.rooms[task->goal.room].bounds;
    const float distance =
        pogo_vec2_distance(pogo__tile_at(bounds, tile), pogo__tile_at(bounds, task->goal.tile));
    if (task->walk->is_exact || !arrival->hero->is_standing || !task->goal.is_standing ||
        (distance > NEAR_TILES && !task->is_rated)) {
        return false;
    }
    const int32_t vertex = known_vertex_of(world, arrival->state);
    pogo__reach reach = {0};
    const bool is_known = vertex != NONE && pogo__reach_find(world, vertex, &reach);
    bool leads_there = false;
    for (size_t i = 0; is_known && !leads_there && i < reach.vertices.count; i++) {
        leads_there =
            pogo__vertex_at(world, pogo__number_at(&reach.vertices, i))->spot.key == task->goal.key;
    }
    pogo__reach_free(&reach);
    return leads_there;
}

static bool is_marked(const errand *task, const pogo__arrival *arrival) {
    const pogo__array *marks = task->leg.marks;
    const size_t vertex = (size_t)known_vertex_of(task->walk->world, arrival->state);
    return arrival->hero->room == task->home && vertex < marks->count &&
           ((const bool *)marks->items)[vertex];
}

// Whether a leg is to gain a target that he does not have in `state`.
static bool is_owed(const pogo__world *world, pogo__leg leg, const void *state, int32_t target) {
    return pogo__is_spent(&world->local, leg.like, target) &&
           !pogo__is_spent(&world->local, leg.before, target) &&
           !pogo__is_spent(&world->local, state, target);
}

static bool has_gains(const errand *task, const void *state) {
    const pogo__world *world = task->walk->world;
    bool has_all = task->leg.before != NULL;
    for (size_t i = 0; has_all && i < world->gains.count; i++) {
        has_all = !is_owed(world, task->leg, state, pogo__number_at(&world->gains, i));
    }
    return has_all;
}

static bool is_like(errand *task, const pogo__arrival *arrival, uint32_t tile) {
    const pogo__world *world = task->walk->world;
    const bool has_all =
        pogo__covers(world, arrival->state, task->leg.like) &&
        (!task->walk->is_exact || pogo__covers(world, task->leg.like, arrival->state));
    const bool may_lapse = task->lets_lapse || !task->has_lapsed;
    const bool has_arrived = (has_all || (may_lapse && has_gains(task, arrival->state))) &&
                             (tile == task->goal.tile || is_as_good(task, arrival, tile));
    task->has_lapsed |= has_arrived && !has_all;
    return has_arrived && (has_all || task->lets_lapse);
}

static bool is_there(errand *task, const pogo__arrival *arrival) {
    const pogo__world *world = task->walk->world;
    const pogo_check_hero *hero = arrival->hero;
    if (task->leg.end == LEG_TO_MARKED) {
        return pogo__has_a_hold(hero) && is_marked(task, arrival);
    }
    if (task->leg.end == LEG_TO_ITEM) {
        return hero->is_standing && hero->room == task->home &&
               pogo__is_spent(&world->local, arrival->state, task->leg.item);
    }
    if (task->leg.end >= LEG_TO_WIN || hero->room != task->goal.room ||
        (task->goal.is_standing && !pogo__has_a_hold(hero))) {
        return false;
    }
    const uint32_t tile =
        (uint32_t)pogo__cell_of_feet(world->local.rooms[hero->room].bounds, 0, hero->body.box);
    if (task->leg.end == LEG_TO_VERTEX) {
        return tile == task->goal.tile && pogo__vertex_key(world, arrival->place_key, task->goal) ==
                                              pogo__vertex_at(world, task->leg.vertex)->key;
    }
    return is_like(task, arrival, tile);
}

static bool survives(const pogo__world *world, const pogo__arrival *arrival, uint32_t actions) {
    const pogo_check_model *model = &world->local;
    const pogo__move move = {.first = actions};
    void *state = memcpy(world->healed, arrival->state, model->sim->state_size);
    bool is_alive = true;
    for (uint32_t tick = 0; is_alive && tick < SURVIVAL_TICKS; tick++) {
        const pogo_input input = pogo__move_input(&move, tick, tick == 0 ? arrival->held : actions);
        pogo_sim_step(model->sim, state, &(pogo_inputs){.players = {input}}, NULL);
        is_alive = !model->hero(state, model->user).is_dead &&
                   pogo_sim_outcome(model->sim, state) != POGO_OUTCOME_LOST;
    }
    return is_alive;
}

// He may land in the right tile, but too fast to keep out of the spikes in the next.
static bool is_doomed(const pogo__world *world, const pogo__arrival *arrival) {
    static const uint32_t tries[] = {
        0, HOLD_LEFT, HOLD_RIGHT, HOLD_JUMP, HOLD_JUMP | HOLD_LEFT, HOLD_JUMP | HOLD_RIGHT};
    for (size_t i = 0; i < COUNT_OF(tries); i++) {
        if (survives(world, arrival, tries[i])) {
            return false;
        }
    }
    return true;
}

static pogo__ruling judge(const pogo__arrival *arrival, void *user) {
    errand *task = user;
    if (arrival->has_won) {
        return task->leg.end == LEG_TO_WIN ? RULING_ARRIVED : RULING_DROP;
    }
    if (is_there(task, arrival) && !is_doomed(task->walk->world, arrival)) {
        return RULING_ARRIVED;
    }
    const pogo__world *world = task->walk->world;
    const bool is_out =
        pogo__has_left(world, task->home, arrival->hero) || pogo__is_astray(world, arrival->hero);
    return is_out ? RULING_DROP : RULING_GO_ON;
}

// Returns whether there is anything to head for.
static bool choose_targets(const errand *task, bool *wanted) {
    const pogo__world *world = task->walk->world;
    const pogo__room_maps *maps = &world->search->rooms[task->home];
    bool has_any = false;
    memset(wanted, false, (size_t)world->local.target_count);
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        const pogo_check_target *target = &world->local.targets[i];
        const bool leads_there = target->destination && task->goal.room != task->home &&
                                 target->destination->room == task->goal.room;
        wanted[i] = task->leg.end == LEG_TO_WIN ? target->role == POGO_ROLE_EXIT : leads_there;
        wanted[i] |= task->leg.end == LEG_TO_ITEM && i == task->leg.item;
        has_any |= wanted[i];
    }
    return has_any;
}

static bool play(pogo__walk *walk, pogo__ending ending) {
    pogo_check *check = walk->world->check;
    size_t tick = walk->inputs.count;
    size_t first_tight;
    if (!pogo__search_trace(walk->world->search, ending, walk->held, &walk->inputs, &first_tight,
                            NULL)) {
        check->resources.budget.is_exhausted = true;
        return false;
    }
    walk->first_tight = first_tight < walk->first_tight ? first_tight : walk->first_tight;
    for (; tick < walk->inputs.count; tick++) {
        const pogo_input input = ((const pogo_input *)walk->inputs.items)[tick];
        pogo_sim_step(check->model.sim, walk->state, &(pogo_inputs){.players = {input}}, NULL);
        walk->held = input.held;
    }
    return true;
}

static bool search_leg(errand *task, pogo__rating rating) {
    pogo__world *world = task->walk->world;
    pogo__search *search = world->search;
    const bool has_target = choose_targets(task, world->check->wanted);
    const bool is_closest = task->leg.end == LEG_TO_CLOSEST;
    const bool is_in_room = task->leg.end == LEG_TO_VERTEX || task->leg.end == LEG_TO_MARKED;
    // Only the coarse tier fights by a beam search; the finer ones would use up its patience.
    const bool is_fight =
        pogo__progress_of(world, task->walk->state).is_in_fight && !is_in_room &&
        (!task->leg.like || !pogo__covers(world, task->walk->state, task->leg.like));
    const uint64_t times = task->leg.is_patient && !rating.rate ? MORE_PATIENCE : 1 + is_fight;
    const uint64_t patience = is_in_room ? VERTEX_PATIENCE : times * LEG_PATIENCE;
    task->is_rated = rating.rate != NULL;
    search->keeps_places = false;
    pogo__search_start(search, task->walk->state, task->walk->held);
    pogo__search_aim(search,
                     &(pogo__aim){.rating = rating,
                                  .goal = has_target ? GOAL_WIN : GOAL_GROUND,
                                  .wanted = world->check->wanted,
                                  .last_tier = is_closest || is_fight ? TIER_WAITS : TIER_FINEST,
                                  .patience = patience,
                                  .is_one_room = true,
                                  .judge = judge,
                                  .user = task});
    return pogo__check_drive(world->check, search) == SEARCH_SUCCEEDED;
}

// The graph stops the clock, so a plan may hold on to what does not last, such as a timed door that
// is still open rooms later. Whether that was needed shows in the legs that follow.
static bool find_way(errand *task) {
    if (search_leg(task, (pogo__rating){0})) {
        return true;
    }
    task->lets_lapse = task->has_lapsed;
    return task->lets_lapse && search_leg(task, (pogo__rating){0});
}

static errand errand_of(const pogo__walk *walk, pogo__leg leg) {
    const pogo__spot here = pogo__spot_of(walk->world, walk->state);
    errand task = {.walk = walk, .leg = leg, .home = here.room, .goal = here};
    if (leg.end == LEG_TO_LIKE) {
        task.goal = pogo__spot_of(walk->world, leg.like);
    } else if (leg.end == LEG_TO_VERTEX) {
        task.goal = pogo__vertex_at(walk->world, leg.vertex)->spot;
    }
    return task;
}

bool pogo__walk_leg(pogo__walk *walk, pogo__leg leg) {
    const pogo__search *search = walk->world->search;
    const bool is_closest = leg.end == LEG_TO_CLOSEST;
    errand task = errand_of(walk, leg);
    return (find_way(&task) || is_closest) && pogo__check_goes_on(walk->world->check) &&
           play(walk, is_closest ? search->closest : search->win);
}

// Returns the leg's least window, or 0 if no way was found. Its flights are rated only if the
// plain way is too hard, since that takes many times as long.
static int32_t find_forgiving_way(pogo__walk *walk, pogo__leg leg) {
    pogo_check *check = walk->world->check;
    const pogo__search *search = walk->world->search;
    pogo__rating rating = pogo__leaps_rating(check, walk->state, walk->held);
    errand task = errand_of(walk, leg);
    if (!find_way(&task)) {
        return 0;
    }
    int32_t window = pogo__leaps_measure_win(&check->leaps, search);
    rating.ample = walk->wanted_window;
    if (window >= 0 && window < rating.ample) {
        const bool is_found = search_leg(&task, rating);
        const int32_t other = is_found ? pogo__leaps_measure_win(&check->leaps, search) : 0;
        if (other <= window && !search_leg(&task, (pogo__rating){0})) {
            return 0;
        }
        window = other < 0 || other > window ? other : window;
    }
    check->resources.budget.is_exhausted |= window < 0;
    return pogo__check_goes_on(check) ? window : 0;
}

// Returns the leg's least window, if that is asked for, and 0 if no way was found. He walks it only
// if it has more than the window to beat.
static int32_t attempt(pogo__walk *walk, pogo__leg leg) {
    if (walk->wanted_window == 0) {
        return pogo__walk_leg(walk, leg) ? NEEDLESS : 0;
    }
    const int32_t window = find_forgiving_way(walk, leg);
    if (window <= walk->window_to_beat) {
        return window;
    }
    walk->window = window < walk->window ? window : walk->window;
    return play(walk, walk->world->search->win) ? window : 0;
}

// A search that heads for the way out may never stray as far as an item that the leg is to take.
// Returns whether he has gone for any, and got them all.
static bool fetch_items(pogo__walk *walk, pogo__leg leg) {
    const pogo__world *world = walk->world;
    const int32_t home = pogo__spot_of(world, walk->state).room;
    bool has_fetched = false;
    for (size_t i = 0; leg.before && i < world->gains.count; i++) {
        const int32_t item = pogo__number_at(&world->gains, i);
        const pogo_check_target *target = &world->local.targets[item];
        if (!target->name || target->room != home || !is_owed(world, leg, walk->state, item)) {
            continue;
        }
        if (attempt(walk, (pogo__leg){.end = LEG_TO_ITEM, .item = item}) <= walk->window_to_beat) {
            return false;
        }
        has_fetched = true;
    }
    return has_fetched;
}

// `crossing`, unless it is NONE, takes the blame for a leg that fails or is too hard.
static bool walk_planned(pogo__walk *walk, pogo__leg leg, int32_t crossing) {
    pogo__world *world = walk->world;
    int32_t window = attempt(walk, leg);
    if (window == 0 && fetch_items(walk, leg)) {
        window = attempt(walk, leg);
    }
    // Each move of a game's own leaves less effort for the others.
    if (window == 0 && !walk->is_exact && world->search->status == SEARCH_GAVE_UP &&
        world->vain_tries < MOST_VAIN_TRIES) {
        leg.is_patient = true;
        window = attempt(walk, leg);
        world->vain_tries += window == 0;
    }
    if (window < walk->wanted_window && crossing != NONE) {
        pogo__world_ban_like(world, crossing);
    } else if (window == 0 && !walk->is_exact && crossing != NONE) {
        pogo__crossing_at(world, walk->lapse != NONE ? walk->lapse : crossing)->is_banned = true;
        world->has_bans = true;
    }
    return window > walk->window_to_beat;
}

// `like` has room for a state.
static bool walk_to_visit(pogo__walk *walk, const pogo__tour *tour, int32_t index, void *like) {
    const pogo__visit *visit = pogo__visit_at(tour, index);
    const void *before = pogo__holding_of(tour, visit->parent);
    // What has lapsed is not asked for again.
    pogo__cross(walk->world, like, visit->crossing, walk->lapse == NONE ? before : walk->state);
    const pogo__leg leg = {
        .end = LEG_TO_LIKE, .like = like, .before = walk->is_exact ? NULL : before};
    if (!walk_planned(walk, leg, visit->crossing)) {
        return false;
    }
    if (walk->lapse == NONE && !pogo__covers(walk->world, walk->state, like)) {
        walk->lapse = visit->crossing;
    }
    return true;
}

bool pogo__walk_tour(pogo__walk *walk, const pogo__tour *tour, int32_t visit) {
    pogo__world *world = walk->world;
    pogo__array visits = {0}; // last first
    void *like = pogo__world_allocate(world, world->local.sim->state_size);
    bool is_sound = like != NULL;
    for (; is_sound && pogo__visit_at(tour, visit)->parent != NONE;
         visit = pogo__visit_at(tour, visit)->parent) {
        is_sound = pogo__world_push(world, &visits, visit);
    }
    for (size_t i = visits.count; is_sound && i-- > 0;) {
        is_sound = walk_to_visit(walk, tour, pogo__number_at(&visits, i), like);
    }
    pogo__array_free(&visits);
    free(like);
    return is_sound;
}

bool pogo__walk_to_win(pogo__walk *walk, const pogo__tour *tour) {
    return pogo__walk_tour(walk, tour, tour->win) &&
           walk_planned(walk, (pogo__leg){.end = LEG_TO_WIN},
                        pogo__visit_at(tour, tour->win)->crossing);
}
