// Random play in random worlds. POGO_WORLD_COUNT sets how many.
#include <stdlib.h>

#include "cross/random_world.h"
#include "platformer/play/actors.h"
#include "support/test.h"

enum {
    USUAL_WORLDS = 24,
    TICKS = 3000,
    PROGRESS_SIZE = 8192,
};

typedef struct trial {
    uint64_t seed;
    const pogo_platformer *rules;
    pogo_platformer_state *state;
    pogo_platformer_state *before;
    pogo_events events;
} trial;

static int32_t seen[POGO_PLATFORMER_SPAWN_FAILED + 1];

static void require(const trial *play, bool holds, const char *promise) {
    if (!holds) {
        const pogo_vec2 feet = pogo_body_feet(&play->state->hero.body);
        fail_msg("world %d, tick %u, room %d at %g,%g: %s", (int)play->seed, play->state->clock,
                 pogo__room_in_play(play->rules, play->state)->info.room, (double)feet.x,
                 (double)feet.y, promise);
    }
}

static bool has_event(const trial *play, pogo_platformer_event kind) {
    for (int32_t i = 0; i < play->events.count; i++) {
        if (play->events.items[i].kind == (int32_t)kind) {
            return true;
        }
    }
    return false;
}

static bool is_zero(const void *start, size_t size) {
    const char *bytes = start;
    return size == 0 || (bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
}

// One who has just been put somewhere is freed or crushed by his next step. A room's own crates,
// lifts and side walls may be where he has come in.
static void check_hero(const trial *play) {
    const pogo_platformer_state *state = play->state;
    if (state->phase != POGO_PLATFORMER_PLAYING || has_event(play, POGO_PLATFORMER_RETURNED) ||
        has_event(play, POGO_PLATFORMER_TRAVELLED)) {
        return;
    }
    pogo_solid solids[MAX_SOLIDS_IN_REACH];
    pogo_world world = pogo_platformer_world(play->rules, state, solids, COUNT_OF(solids));
    pogo_box hero = state->hero.body.box;
    if (has_event(play, POGO_PLATFORMER_CROSSED)) {
        const pogo_box room = pogo__room_in_play(play->rules, state)->box;
        hero.left = fixed_max(hero.left, room.left);
        hero.right = fixed_min(hero.right, room.right);
        world.solid_count = 0;
    }
    require(play, !pogo_world_touch(&world, hero, POGO_SHAPE_SOLID), "he is in no solid");
}

static void check_actors(const trial *play) {
    const pogo_platformer *room = pogo__room_in_play(play->rules, play->state);
    const pogo__pool pool = pogo__pool_of(room, play->state);
    const pogo_world terrain = {.grid = room->grid};
    for (int32_t slot = 0; slot < room->info.max_actors; slot++) {
        const pogo_actor *actor = pogo__slot(pool, slot);
        if (!pogo__is_alive(actor)) {
            require(play, is_zero(actor, pool.stride) && slot >= pool.extras->first_free,
                    "a free slot is zero, and will be found");
            continue;
        }
        const bool has_moved = actor->id.generation < pogo__spawned_generation(play->state);
        require(play, slot < pool.extras->actor_end && actor->id.slot == (uint32_t)slot,
                "an actor is in the pool");
        require(play,
                !has_moved || actor->body.contacts & POGO_CONTACT_CRUSHED ||
                    !pogo_world_touch(&terrain, actor->body.box, POGO_SHAPE_SOLID),
                "an actor is in no wall, unless it is crushed");
    }
    const pogo__layout *layout = &room->game->layout;
    require(play,
            is_zero(pogo__part_at(play->state, layout->scratch), layout->size - layout->scratch) &&
                pool.extras->strike_depth == 0 && !pool.extras->is_travelling,
            "the scratch is zero");
}

// The copy is at another address, steps second, and is not listened to.
static void step_twice(trial *play, const pogo_inputs *inputs) {
    const pogo_sim *sim = pogo_platformer_sim(play->rules);
    memcpy(play->before, play->state, sim->state_size);
    pogo_sim_step(sim, play->state, inputs, &play->events);
    pogo_sim_step(sim, play->before, inputs, NULL);
    require(play, memcmp(play->before, play->state, sim->state_size) == 0,
            "all state is in the struct");
    for (int32_t i = 0; i < play->events.count; i++) {
        seen[play->events.items[i].kind]++;
    }
}

static void check_progress(const trial *play) {
    const pogo_sim *sim = pogo_platformer_sim(play->rules);
    char saved[PROGRESS_SIZE];
    char again[PROGRESS_SIZE];
    sim->write_progress(play->state, sim->context, saved, sizeof saved);
    require(play, pogo_sim_resume(sim, play->before, NULL, saved, NULL), "progress is read");
    sim->write_progress(play->before, sim->context, again, sizeof again);
    assert_string_equal(saved, again);
}

static void play_world(uint64_t seed) {
    random_world world = random_world_open(seed);
    if (!world.rules) {
        fail_msg("world %d: %s", (int)seed, world.error.message);
    }
    const pogo_sim *sim = pogo_platformer_sim(world.rules);
    trial play = {seed, world.rules, malloc(sim->state_size), .before = malloc(sim->state_size)};
    pogo_random random = pogo_random_seed(seed, 0);
    pogo_inputs inputs = {0};
    pogo_sim_init(sim, play.state, NULL);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        random_world_steer(&inputs.players[0], &random);
        step_twice(&play, &inputs);
        check_hero(&play);
        check_actors(&play);
    }
    check_progress(&play);
    free(play.state);
    free(play.before);
    random_world_close(&world);
}

TEST(random_play_keeps_every_promise) {
    static const pogo_platformer_event wanted[] = {
        POGO_PLATFORMER_CROSSED,     POGO_PLATFORMER_TRAVELLED,   POGO_PLATFORMER_RETURNED,
        POGO_PLATFORMER_SPLASHED,    POGO_PLATFORMER_DEFEATED,    POGO_PLATFORMER_BROKE,
        POGO_PLATFORMER_CLOSED_DOOR, POGO_PLATFORMER_TOOK_PICK_UP};
    const char *asked = getenv("POGO_WORLD_COUNT");
    const uint64_t count = asked ? strtoull(asked, NULL, 10) : USUAL_WORLDS;
    for (uint64_t seed = 0; seed < count; seed++) {
        play_world(seed);
    }
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_true(seen[wanted[i]] > 0);
    }
    assert_int_equal(seen[POGO_PLATFORMER_SPAWN_FAILED], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_play_keeps_every_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
