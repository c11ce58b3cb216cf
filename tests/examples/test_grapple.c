// Plays the example that adds a grappling hook and a spider to the stock rules.
#include <stdlib.h>

#include "grapple/rules.h"
#include "support/process.h"
#include "support/test.h"

enum {
    LONGEST = 15 * POGO_TICK_RATE,
};

#define BRINK 10.5f // of the gorge, in tiles
#define LET_GO 18.0f

typedef struct run {
    pogo_kit *kit;
    const pogo_sim *sim;
    pogo_platformer_state *state;
    pogo_replay *replay;
} run;

static run begin(void) {
    pogo_error error = {0};
    run game = {.kit = load_gorge(&(pogo_kit_options){.files = &grapple_assets}, &error)};
    assert_string_equal(error.message, "");
    game.sim = pogo_platformer_sim(pogo_kit_platformer(game.kit));
    game.state = malloc(game.sim->state_size);
    game.replay = pogo_replay_create(game.sim, NULL, NULL);
    pogo_sim_init(game.sim, game.state, NULL);
    return game;
}

static void end(run *game) {
    pogo_replay_free(game->replay);
    free(game->state);
    pogo_kit_free(game->kit);
}

// Runs right, and holds `action` from the brink until he is past the ring.
static void cross(run *game, pogo_action action) {
    uint32_t was_held = 0;
    while (game->state->phase == POGO_PLATFORMER_PLAYING && game->state->clock < LONGEST) {
        const float x = pogo_body_feet(&game->state->hero.body).x;
        const uint32_t held = x > BRINK && x < LET_GO ? 1U << action : 0;
        pogo_inputs inputs = {.players = {{.held = held, .pressed = held & ~was_held}}};
        inputs.players[0].axes[POGO_AXIS_X] = POGO_AXIS_FULL;
        was_held = held;
        pogo_sim_step(game->sim, game->state, &inputs, NULL);
        assert_true(pogo_replay_record(game->replay, game->sim, &inputs, game->state, NULL));
    }
}

TEST(the_gorge_is_too_wide_to_jump) {
    run game = begin();
    cross(&game, POGO_ACTION_JUMP);
    assert_int_equal(game.state->deaths, 1);
    end(&game);
}

TEST(the_hook_swings_him_over_it_and_the_program_replays_that) {
    run game = begin();
    cross(&game, POGO_ACTION_FIRE);
    assert_int_equal(game.state->phase, POGO_PLATFORMER_WON);
    const test_path file = scratch_path("swing.replay");
    assert_true(pogo_replay_save(game.replay, file.text, NULL));
    const run_result result = RUN((EXAMPLE_DIR "/grapple"), "--headless", "--verify", "--replay",
                                  file.text, "--screenshot", scratch_path("end.png").text);
    assert_string_equal(result.err, "");
    assert_contains(result.out, "result=won");
    end(&game);
}

TEST(a_spider_drops_on_a_hero_who_waits_and_climbs_back) {
    run game = begin();
    const pogo_platformer *rules = pogo_kit_platformer(game.kit);
    const pogo_actor *spider = pogo_actor_next(rules, game.state, NULL);
    const pogo_vec2 home = pogo_body_feet(&spider->body);
    game.state->hero =
        pogo_hero_make(pogo_platformer_describe(rules)->controller, (pogo_vec2){home.x, 10});
    do {
        pogo_sim_step(game.sim, game.state, &(pogo_inputs){0}, NULL);
    } while (spider->pose != POGO_POSE_IDLE && game.state->clock < LONGEST);
    assert_int_equal(pogo_platformer_status_of(rules, game.state).health, 2);
    assert_near(pogo_body_feet(&spider->body).y, home.y, 0.1);
    end(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_gorge_is_too_wide_to_jump),
        cmocka_unit_test(the_hook_swings_him_over_it_and_the_program_replays_that),
        cmocka_unit_test(a_spider_drops_on_a_hero_who_waits_and_climbs_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
