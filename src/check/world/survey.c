// Searches one room from one state, and adds what is found to the graph. A flight into the next
// room is followed until he lands, so that no jump is lost at an edge.
#include "check/world/survey.h"

#include <string.h>

#include "check/search/parts.h"

static const pogo__place *place_at(const pogo__search *search, int32_t index) {
    return (const pogo__place *)search->places.items + index;
}

static int32_t vertex_of_place(const pogo__survey_work *work, int32_t index) {
    if (index == NO_PLACE) {
        return work->start;
    }
    const pogo__search *search = work->world->search;
    const pogo__place *place = place_at(search, index);
    const int32_t room = pogo__region_at(search, place->region)->room;
    // Where he bounces in the next room is a part of this one's graph, and not of that one's.
    const uint64_t key =
        room == work->home ? place->key : pogo_hash_add(place->key, (uint64_t)work->home);
    return pogo__vertex_find(work->world, key, pogo__spot_at(room, place->tile));
}

static void note_room(pogo__survey_work *work, int32_t room) {
    pogo_check *check = work->world->check;
    if (room == work->home || pogo__holds(&work->rooms_entered, room)) {
        return;
    }
    pogo__world_push(work->world, &work->rooms_entered, room);
    if (work->world->records && !check->rooms[room].is_reached) {
        check->rooms[room].is_reached = true;
        check->report.rooms_reached++;
    }
}

// A crossing's sample holds good only for the progress that it was made with.
static uint64_t key_of_crossing(const pogo__survey_work *work, const pogo__arrival *arrival,
                                int32_t opening) {
    const pogo__world *world = work->world;
    const pogo__search *search = world->search;
    const int32_t region = arrival->from == NO_PLACE ? 0 : place_at(search, arrival->from)->region;
    const uint64_t progress = pogo__progress_of(world, arrival->state).id;
    const uint64_t from = pogo_hash_add(pogo__region_at(search, region)->key, (uint64_t)opening);
    return pogo__vertex_key(world, pogo_hash_add(from, progress),
                            pogo__spot_of(world, arrival->state));
}

// It is taken to be the one nearest to where he last stood. He may have fallen right through the
// room beyond it, unless he has come back to life somewhere.
static int32_t opening_for(const pogo__survey_work *work, int32_t from, int32_t room) {
    const pogo__spot spot = pogo__vertex_at(work->world, from)->spot;
    const int32_t opening = pogo__opening_near(work->world, spot, room);
    return opening != NONE || work->world->is_mortal ? opening
                                                     : pogo__opening_near(work->world, spot, NONE);
}

static void note_passed(pogo__survey_work *work, int32_t target) {
    if (!pogo__holds(&work->passed, target)) {
        pogo__world_push(work->world, &work->passed, target);
    }
}

static void note_carried(pogo__survey_work *work, const void *state) {
    const pogo__world *world = work->world;
    for (size_t i = 0; i < world->lacked.count; i++) {
        const int32_t target = pogo__number_at(&world->lacked, i);
        if (world->local.targets[target].name && pogo__is_spent(&world->local, state, target)) {
            note_passed(work, target);
        }
    }
}

static void add_crossing(pogo__survey_work *work, const pogo__arrival *arrival) {
    pogo__world *world = work->world;
    const int32_t from = vertex_of_place(work, arrival->from);
    pogo__crossing *next =
        pogo__world_item(world, &world->crossings, (int32_t)world->crossing_index.count);
    if (from == NONE || !next) {
        return;
    }
    const int32_t opening = opening_for(work, from, arrival->hero->room);
    bool is_new;
    const int32_t index = pogo__world_number(world, &world->crossing_index,
                                             key_of_crossing(work, arrival, opening), &is_new);
    note_passed(work, opening);
    note_carried(work, arrival->state);
    if (is_new) {
        *next = (pogo__crossing){.home = work->home, .opening = opening, .held = arrival->held};
        memcpy(pogo__sample_of(next), arrival->state, world->local.sim->state_size);
    }
    if (index != NONE) {
        pogo__edge_add(world, from, index, true);
    }
}

static void add_win(pogo__survey_work *work, const pogo__arrival *arrival) {
    const int32_t from = vertex_of_place(work, arrival->from);
    work->has_won = true;
    if (from != NONE) {
        pogo__vertex_at(work->world, from)->wins = true;
    }
}

static bool is_known(const pogo__survey_work *work, const pogo__arrival *arrival) {
    const pogo__world *world = work->world;
    const pogo_irect bounds = world->local.rooms[work->home].bounds;
    const size_t tile = pogo__cell_of_feet(bounds, 0, arrival->hero->body.box);
    const pogo__spot spot = pogo__spot_at(work->home, (uint32_t)tile);
    const int32_t vertex =
        pogo__world_find(&world->vertex_index, pogo__vertex_key(world, arrival->place_key, spot));
    return vertex != NONE && pogo__vertex_at(world, vertex)->is_surveyed;
}

// Whether he has stood in the same tile unhurt, and otherwise alike.
static bool is_needlessly_hurt(const pogo__survey_work *work, const pogo__arrival *arrival) {
    const pogo__world *world = work->world;
    const pogo_check_model *model = &world->local;
    const pogo__room_maps *maps = &world->search->rooms[work->home];
    if (!model->world.carry || !arrival->hero->is_standing) {
        return false;
    }
    const int32_t owner =
        maps->claims[pogo__cell_of_feet(maps->bounds, 0, arrival->hero->body.box)].region - 1;
    if (owner < 0 || pogo__region_at(world->search, owner)->rank <= arrival->rank) {
        return false;
    }
    pogo__heal(world, arrival->state);
    const pogo_check_progress unhurt = model->progress(world->healed, model->user);
    return !unhurt.is_in_fight &&
           unhurt.id ==
               model->progress(pogo__region_at(world->search, owner)->sample, model->user).id;
}

static pogo__ruling judge(const pogo__arrival *arrival, void *user) {
    pogo__survey_work *work = user;
    note_room(work, arrival->hero->room);
    if (arrival->has_won) {
        add_win(work, arrival);
        return RULING_DROP;
    }
    if (pogo__is_astray(work->world, arrival->hero)) {
        return RULING_DROP;
    }
    if (pogo__has_left(work->world, work->home, arrival->hero)) {
        add_crossing(work, arrival);
        return RULING_DROP;
    }
    if (is_needlessly_hurt(work, arrival)) {
        const int32_t from = vertex_of_place(work, arrival->from);
        const int32_t to = pogo__vertex_of(work->world, work->world->healed);
        if (from != NONE && to != NONE) {
            pogo__edge_add(work->world, from, to, false);
        }
        return RULING_DROP;
    }
    return work->stops_at_known && pogo__has_a_hold(arrival->hero) && is_known(work, arrival)
               ? RULING_KNOWN
               : RULING_GO_ON;
}

// An item of a game's own kind may be taken with no event to say so.
bool pogo__has_taken(const pogo__search *search, int32_t target) {
    const pogo_check_model *model = search->model;
    bool is_spent = false;
    for (int32_t i = 1; !is_spent && i < (int32_t)search->regions.count; i++) {
        is_spent |= pogo__is_spent(model, pogo__region_at(search, i)->sample, target);
    }
    return is_spent && !pogo__is_spent(model, pogo__region_at(search, 0)->sample, target);
}

static void record_targets(const pogo__survey_work *work, int32_t room) {
    const pogo__search *search = work->world->search;
    const pogo__room_maps *maps = &search->rooms[room];
    for (int32_t i = maps->first_target; i < maps->first_target + maps->target_count; i++) {
        work->world->check->is_reached[i] |=
            search->is_reached[i] || (search->model->targets[i].name && pogo__has_taken(search, i));
    }
}

static bool add_place(const pogo__survey_work *work, int32_t place, pogo__array *vertices) {
    pogo__world *world = work->world;
    const int32_t index = vertex_of_place(work, place);
    if (index == NONE) {
        return false;
    }
    pogo__vertex *vertex = pogo__vertex_at(world, index);
    if (work->starts_in_flight) {
        pogo__edge_add(world, work->start, index, false);
    }
    vertex->can_stay |= place_at(world->search, place)->anchor >= 0;
    vertex->is_surveyed |= vertex->spot.room == work->home;
    return pogo__world_push(world, vertices, index);
}

static void add_places(const pogo__survey_work *work) {
    pogo__world *world = work->world;
    const pogo__search *search = world->search;
    const pogo__place_edge *edges = search->edges.items;
    pogo__array vertices = {0};
    bool is_sound = true;
    for (int32_t i = 0; is_sound && i < (int32_t)search->places.count; i++) {
        is_sound = add_place(work, i, &vertices);
    }
    for (size_t i = 0; is_sound && vertices.items && i < search->edges.count; i++) {
        pogo__edge_add(world, pogo__number_at(&vertices, (size_t)edges[i].from),
                       pogo__number_at(&vertices, (size_t)edges[i].to), false);
    }
    if (is_sound && world->check->options.traps && !world->is_mortal) {
        pogo__sinks_keep(world, &vertices);
    }
    pogo__array_free(&vertices);
}

pogo__survey_work pogo__survey_begin(pogo__world *world, int32_t vertex, const void *state,
                                     uint32_t held) {
    world->search->keeps_places = true;
    pogo__search_start(world->search, state, held);
    return (pogo__survey_work){.world = world,
                               .start = vertex,
                               .starts_in_flight =
                                   !world->local.hero(state, world->local.user).is_standing,
                               .home = pogo__vertex_at(world, vertex)->spot.room};
}

void pogo__survey_end(pogo__survey_work *work) {
    pogo__world *world = work->world;
    if (pogo__check_goes_on(world->check)) {
        add_places(work);
        pogo__vertex_at(world, work->start)->is_surveyed = true;
    }
    if (world->records && world->search->status < SEARCH_STATE_LIMIT) {
        record_targets(work, work->home);
        for (size_t i = 0; i < work->rooms_entered.count; i++) {
            record_targets(work, pogo__number_at(&work->rooms_entered, i));
        }
    }
    pogo__array_free(&work->rooms_entered);
    pogo__array_free(&work->passed);
}

void pogo__survey_aim(pogo__survey_work *work, pogo__goal goal, pogo__tier_id last_tier,
                      uint64_t patience) {
    pogo__search_aim(work->world->search, &(pogo__aim){.goal = goal,
                                                       .wanted = work->world->check->wanted,
                                                       .last_tier = last_tier,
                                                       .patience = patience,
                                                       .is_one_room = true,
                                                       .allows_deaths = work->world->is_mortal,
                                                       .judge = judge,
                                                       .user = work});
}

void pogo__survey_want_nothing(const pogo__survey_work *work) {
    memset(work->world->check->wanted, false, (size_t)work->world->local.target_count);
}

void pogo__survey_scout(pogo__survey_work *work) {
    pogo__survey_want_nothing(work);
    pogo__survey_aim(work, GOAL_GROUND, TIER_JUMPS, 0);
    pogo__check_drive(work->world->check, work->world->search);
}

void pogo__survey(pogo__world *world, int32_t vertex, const void *state, uint32_t held) {
    pogo__survey_work work = pogo__survey_begin(world, vertex, state, held);
    work.stops_at_known = true;
    world->lacked.count = 0;
    pogo__survey_scout(&work);
    pogo__survey_end(&work);
}
