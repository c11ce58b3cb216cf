// The kinder game must allow all that the real one does. Small random levels are strewn with coins,
// and it may refute none that brute force takes, nor rule out any state of a random play that goes
// on to take one. POGO_KINDER_LEVELS sets how many levels.
#include <stdio.h>
#include <stdlib.h>

#include "check/kinder/kinder.h"
#include "check/stock/model.h"
#include "sketch.h"
#include "support/test.h"

enum {
    USUAL_LEVELS = 5,
    WIDTH = 14,
    MOST_STATES = 40 * 1000,
    PLAYS = 20,
    PLAY_TICKS = 400,
    MOST_THINGS = 256,
};

typedef struct tally {
    int taken;   // coins, by brute force or random play
    int refuted; // of the rest
    int unknown;
    int states; // of random play, each with a coin that it went on to take
    int wrong;
} tally;

typedef struct trial {
    stage play;
    pogo__stock_model *stock;
    bool is_taken[MOST_THINGS];
    void *answer;
} trial;

static int32_t list_inputs(const void *state, const void *context, pogo_input *moves) {
    const pogo_controller_settings *hero = &pogo__controller_of(context, state)->settings;
    const uint32_t buttons[] = {NOTHING, JUMP, UP, DOWN | JUMP, DASH, DASH | UP};
    const size_t button_count = COUNT_OF(buttons) - (hero->dash ? 0 : 2);
    int32_t count = 0;
    for (int32_t way = -1; way <= 1; way++) {
        for (size_t i = 0; i < button_count; i++) {
            const int32_t upright = ((buttons[i] & DOWN) != 0) - ((buttons[i] & UP) != 0);
            moves[count++] = (pogo_input){
                .held = buttons[i],
                .pressed = ((const pogo_platformer_state *)state)->hero.jump_phase == 1
                               ? buttons[i] & DASH
                               : buttons[i],
                .axes = {(int8_t)(way * POGO_AXIS_FULL), (int8_t)(upright * POGO_AXIS_FULL)},
            };
        }
    }
    return count;
}

static uint64_t key_of(const void *any_state, const void *context, pogo_resolution resolution) {
    (void)context;
    (void)resolution;
    const pogo_platformer_state *state = any_state;
    return pogo_hero_key(&state->hero, 2, 4) + state->unlocked + state->clock / 60 % 4 * 4096;
}

static pogo_outcome ends_at_death(const void *state, const void *context) {
    (void)context;
    return ((const pogo_platformer_state *)state)->deaths > 0 ? POGO_OUTCOME_LOST
                                                              : POGO_OUTCOME_RUNNING;
}

static void note_coins(const void *state, const pogo_events *events, void *user) {
    (void)state;
    trial *made = user;
    for (int32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == POGO_PLATFORMER_TOOK_COIN) {
            made->is_taken[events->items[i].index] = true;
        }
    }
}

static void search_by_brute_force(trial *made) {
    const pogo_solver_rules rules = {
        .list_moves = list_inputs, .key = key_of, .outcome = ends_at_death};
    const pogo_solver_options options = {
        .resolution.hold_ticks = 3, .max_states = MOST_STATES, .on_tick = note_coins, .user = made};
    pogo_solver *solver =
        pogo_solver_create(pogo_platformer_sim(made->play.rules), &rules, &options, NULL);
    assert_true(pogo_solver_run(solver, 0, NULL));
    pogo_solver_free(solver);
}

static void ask_about(trial *made, const void *state, int32_t coin) {
    bool wanted[MOST_THINGS] = {0};
    wanted[coin] = true;
    assert_true(pogo__kinder_game.prepare(
        made->answer, &(pogo_check_question){.state = state, .wanted = wanted}, made->stock));
}

static bool is_ruled_out(const trial *made, const void *state) {
    return pogo__kinder_game.margin(made->answer, state, (pogo_check_resolution){0}, made->stock) <
           0;
}

// Plays until he dies or makes progress, and holds each state against the last coin that he took.
static void play_at_random(trial *made, pogo_random *random, char *states, tally *sum) {
    stage *play = &made->play;
    const pogo_sim *sim = pogo_platformer_sim(play->rules);
    pogo_sim_init(sim, play->state, NULL);
    const int32_t rank = pogo__stock_progress(play->state, made->stock).rank;
    int32_t coin = -1;
    size_t count = 0;
    for (size_t tick = 0; tick < PLAY_TICKS && play->state->deaths == 0 &&
                          pogo__stock_progress(play->state, made->stock).rank == rank;
         tick++) {
        const pogo_platformer_state *before =
            memcpy(states + tick * sim->state_size, play->state, sim->state_size);
        stage_hold(play, fidget(random, play->held), 1);
        for (int32_t i = 0; play->state->coins > before->coins && i < play->info->thing_count;
             i++) {
            const pogo_thing *thing = &play->info->things[i];
            if (thing->role == POGO_ROLE_COIN && pogo_thing_is_gone(thing, play->state) &&
                !pogo_thing_is_gone(thing, before)) {
                made->is_taken[coin = i] = true;
                count = tick + 1;
            }
        }
    }
    if (coin >= 0) {
        ask_about(made, states, coin);
    }
    for (size_t tick = 0; tick < count; tick++) {
        sum->states++;
        sum->wrong += is_ruled_out(made, states + tick * sim->state_size);
    }
}

static void try_level(const sketch *level, pogo_random *random, tally *sum) {
    const pogo_platformer_options options = sketch_options(level);
    trial made = {.play = stage_open(level->map, &options)};
    const pogo_sim *sim = pogo_platformer_sim(made.play.rules);
    made.stock = pogo__stock_model_create(made.play.rules, NULL);
    made.answer = malloc(pogo__kinder_game.size(0, made.stock));
    char *states = malloc(PLAY_TICKS * sim->state_size);
    search_by_brute_force(&made);
    for (int32_t i = 0; i < PLAYS; i++) {
        play_at_random(&made, random, states, sum);
    }
    pogo_sim_init(sim, states, NULL);
    for (int32_t i = 0; i < made.play.info->thing_count; i++) {
        if (made.play.info->things[i].role == POGO_ROLE_COIN) {
            ask_about(&made, states, i);
            const bool is_refuted = is_ruled_out(&made, states);
            *(made.is_taken[i] ? &sum->taken : is_refuted ? &sum->refuted : &sum->unknown) += 1;
            sum->wrong += made.is_taken[i] && is_refuted;
        }
    }
    free(states);
    free(made.answer);
    pogo__stock_model_free(made.stock);
    stage_close(&made.play);
}

TEST(it_allows_all_that_the_real_game_does) {
    static sketch level;
    const char *wanted = getenv("POGO_KINDER_LEVELS");
    const uint64_t count = wanted ? strtoull(wanted, NULL, 10) : USUAL_LEVELS;
    tally sum = {0};
    for (uint64_t seed = 1; seed <= count; seed++) {
        pogo_random random = pogo_random_seed(seed, 1);
        sketch_draw(&level, &random, WIDTH, (cast)(seed % CAST_COUNT), true);
        level.declares = true;
        const int wrong = sum.wrong;
        try_level(&level, &random, &sum);
        if (sum.wrong > wrong) {
            printf("seed %llu: %d wrong, ", (unsigned long long)seed, sum.wrong - wrong);
            sketch_print(&level);
        }
    }
    printf("%d coins taken and %d states held against it, %d wrongly ruled out; "
           "of the other coins, %d refuted and %d not\n",
           sum.taken, sum.states, sum.wrong, sum.refuted, sum.unknown);
    assert_int_equal(sum.wrong, 0);
    assert_true(sum.taken > 0 && sum.refuted > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_allows_all_that_the_real_game_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
