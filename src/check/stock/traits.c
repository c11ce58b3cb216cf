// What each kind and the hooks are taken to do, and whether a search can then be exhaustive.
#include <stdio.h>
#include <string.h>

#include "check/search/moves.h"
#include "check/stock/model.h"
#include "platformer/stock/stock.h"

#define GUESSED_THROW 12.0f // tiles
#define CUSTOM_ACTIONS (UINT32_MAX << POGO_ACTION_CUSTOM)

enum {
    LONGEST_NAME = 48, // bytes
    LONGEST_PERIOD = 10 * 60 * POGO_TICK_RATE,
};

// What is cheap to try for a kind that has declared nothing.
static const pogo_kind_traits guessed = {
    .actions = HOLD_UP | HOLD_DOWN | HOLD_DASH | HOLD_FIRE | CUSTOM_ACTIONS,
    .period = GUESSED_PERIOD,
    .force = POGO_FORCE_LIFT,
    .throw_height = GUESSED_THROW,
};

// With only a shape or a name, a kind can read nothing but its own value.
static bool runs_code(const pogo_thing_kind *kind) {
    return kind->touch || kind->step || kind->hurt || kind->affect || kind->actor;
}

bool pogo__changes_ground(const pogo_thing_kind *kind) {
    return kind && kind->is_local && kind->shape && runs_code(kind);
}

static void be_unsure(pogo__stock_model *stock, const pogo_thing_kind *kind, const char *what) {
    stock->has_actors |= kind->actor != NULL;
    if (stock->unsure_because[0] == '\0') {
        const size_t length = strcspn(kind->name, ",");
        const bool is_short = length <= LONGEST_NAME;
        snprintf(stock->unsure_because, UNSURE_SIZE, "the kind \"%.*s\" %s",
                 is_short ? (int)length : 0, kind->name, what);
    }
}

// Returns whether a search can be exhaustive in spite of it.
static bool judge_kind(pogo__stock_model *stock, int32_t index) {
    const pogo_thing_kind *kind = &stock->platformer->kinds[index];
    const pogo_kind_traits *traits = &stock->traits[index];
    stock->has_guessed |= !traits->is_declared;
    stock->reads_coins |= traits->reads_coins;
    if (!traits->is_declared) {
        be_unsure(stock, kind, "has not declared what it reads");
    } else if (kind->actor) {
        be_unsure(stock, kind, "is an actor, whose every place cannot be tried");
    } else if (pogo__changes_ground(kind)) {
        be_unsure(stock, kind, "changes the ground, in more ways than can be tried");
    } else {
        return true;
    }
    return false;
}

static bool counts_everywhere(const pogo__stock_model *stock, const pogo_thing *thing) {
    const pogo_thing_kind *kinds = stock->platformer->kinds;
    return stock->traits[thing->kind].is_timer && !kinds[thing->kind].is_local &&
           !pogo__stock_is_on_or_off(kinds, thing);
}

// The things include those that it sees of its neighbours.
static void find_quarry(pogo__stock_room *own, const pogo_platformer *room) {
    const pogo_thing *things = room->things.items;
    own->has_actors = own->runs_own_code && room->game->max_actors > 0;
    own->has_quarry = own->runs_own_code;
    for (size_t i = 0; i < room->things.count; i++) {
        const pogo_thing_kind *kind = pogo__kind_of(room, &things[i]);
        own->has_actors |= kind && kind->actor;
        own->has_quarry |= kind ? kind->actor || kind->hurt : things[i].role == POGO_ROLE_ENEMY;
    }
}

// Only the game's own code spawns its actors, unless one of them stands in for the stock shot.
static void judge_room(pogo__stock_model *stock, int32_t room) {
    const pogo_platformer *platformer = stock->platformer;
    const pogo_platformer_hooks *hooks = &platformer->game->hooks;
    const pogo_platformer_info *level = &platformer->game->rooms[room].info;
    bool runs_own_code = hooks->before_hero || hooks->after_hero || hooks->hurt;
    bool has_own_actors = false;
    bool is_sure = stock->hook_traits.is_declared && !platformer->controller->settings.shot;
    for (size_t i = 0; i < platformer->own_kind_count; i++) {
        const pogo_thing_kind *kind = &platformer->kinds[i];
        has_own_actors |= kind->actor != NULL;
        runs_own_code |= kind->actor && strstr(kind->name, "shot");
    }
    for (int32_t i = 0; i < level->thing_count; i++) {
        const pogo_thing *thing = &level->things[i];
        if (thing->role == POGO_ROLE_CUSTOM) {
            is_sure &= judge_kind(stock, thing->kind) || pogo__is_gate(stock, thing);
            stock->has_timer |= counts_everywhere(stock, thing);
            runs_own_code |= (size_t)thing->kind < platformer->own_kind_count &&
                             runs_code(&platformer->kinds[thing->kind]);
        }
    }
    stock->rooms[room].runs_own_code = runs_own_code;
    find_quarry(&stock->rooms[room], &platformer->game->rooms[room]);
    stock->check_rooms[room].is_sure = is_sure && !(runs_own_code && has_own_actors);
}

static void judge_hooks(pogo__stock_model *stock) {
    const pogo_platformer_hooks *hooks = &stock->platformer->game->hooks;
    const bool runs = hooks->before_hero || hooks->after_hero || hooks->hurt;
    stock->hook_traits = hooks->traits;
    stock->hook_traits.is_declared |= !runs;
    stock->reads_coins |= hooks->traits.reads_coins;
    stock->has_timer |= hooks->traits.is_timer;
    if (!stock->hook_traits.is_declared) {
        stock->hook_traits = guessed;
        stock->hook_traits.force = POGO_FORCE_WARP;
        stock->hook_traits.is_timer = true;
        stock->has_guessed = true;
        snprintf(stock->unsure_because, UNSURE_SIZE, "the hooks have not declared what they read");
    }
}

void pogo__stock_read_traits(pogo__stock_model *stock) {
    const pogo_platformer *platformer = stock->platformer;
    const pogo__game *game = platformer->game;
    judge_hooks(stock);
    for (size_t i = 0; i < game->kind_count; i++) {
        const pogo_thing_kind *kind = &game->kinds[i];
        const bool is_own = i < platformer->own_kind_count;
        const bool is_known = !is_own || kind->traits.is_declared || !runs_code(kind);
        stock->traits[i] = is_known ? kind->traits : guessed;
        stock->traits[i].is_declared = is_known;
    }
    for (int32_t room = 0; room < game->room_count; room++) {
        judge_room(stock, room);
    }
    // A game's own actors need not be placed, since they can be spawned.
    for (size_t i = 0; i < platformer->own_kind_count; i++) {
        if (game->kinds[i].actor) {
            judge_kind(stock, (int32_t)i);
        }
    }
    if (game->max_actors > 0 && platformer->controller->settings.shot) {
        be_unsure(stock, pogo_stock_kind("shot"), "is an actor, whose every place cannot be tried");
    }
}

uint32_t pogo__period_of(const pogo__stock_model *stock, const pogo_thing *thing) {
    const pogo_path *path = pogo__rules_of(thing)->path;
    const pogo_kind_traits *traits = pogo__traits_of(stock, thing);
    const uint32_t own = traits && traits->period > MOMENT_TICKS ? traits->period : 0;
    if (!path) {
        return own;
    }
    const uint32_t round = pogo_path_period(path);
    uint32_t both = round;
    while (own != 0 && both % own != 0 && both < LONGEST_PERIOD) {
        both += round;
    }
    return both;
}
