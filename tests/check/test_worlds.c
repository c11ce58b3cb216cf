// Whole worlds: the route, what is needed, soft-locks, and no false alarms.
#include <pogo/check_summary.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../cross/maze.h"
#include "support/allocations.h"
#include "support/test.h"
#include "verdict.h"

enum {
    TILE = 16,
    COLUMNS = 12, // of a room
    ROWS = 10,
    ROOMS = 4, // a and b, above c and d
    MAP_SIZE = 8192,
    FEW_STEPS = 3 * 1000 * 1000, // too few to start a route afresh after a leg has failed
};

typedef struct plan {
    char objects[ROOMS][MAP_SIZE];
} plan;

static void put(plan *world, int32_t room, const char *class_name, pogo_irect tiles,
                const char *inside) {
    char *text = world->objects[room];
    const size_t length = strlen(text);
    snprintf(text + length, MAP_SIZE - length,
             "<object id='%d' class='%s' x='%d' y='%d' width='%d' height='%d'>%s</object>",
             (int)length + 1, class_name, tiles.x * TILE, tiles.y * TILE, tiles.width * TILE,
             tiles.height * TILE, inside);
}

static stage open_plan_with(const plan *world, pogo_platformer_options rules) {
    static const char list[] = "{\"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0},"
                               "{\"fileName\": \"b.tmx\", \"x\": 192, \"y\": 0},"
                               "{\"fileName\": \"c.tmx\", \"x\": 0, \"y\": 160},"
                               "{\"fileName\": \"d.tmx\", \"x\": 192, \"y\": 160}]}";
    static const char *const names[ROOMS] = {"a.tmx", "b.tmx", "c.tmx", "d.tmx"};
    static char maps[ROOMS][2 * MAP_SIZE];
    pogo_embedded_file files[1 + ROOMS] = {{"game.world", list, sizeof list - 1}};
    for (int32_t i = 0; i < ROOMS; i++) {
        snprintf(maps[i], sizeof maps[i],
                 "<map width='12' height='10' tilewidth='16' tileheight='16'>"
                 "<objectgroup>%s</objectgroup></map>",
                 world->objects[i]);
        files[1 + i] = (pogo_embedded_file){names[i], maps[i], strlen(maps[i])};
    }
    rules.conventions = POGO_CONVENTIONS_2;
    rules.is_world = true;
    return stage_open_files(files, 1 + ROOMS, &rules);
}

static stage open_plan(const plan *world) {
    return open_plan_with(world, (pogo_platformer_options){0});
}

// He starts in a, and the exit is in b. A hole in a's floor drops him into c. Nothing leads to d.
static plan two_storeys(void) {
    plan world = {0};
    put(&world, 0, "player", (pogo_irect){1, 8, 1, 1}, "");
    put(&world, 0, "ground", (pogo_irect){0, 9, 6, 1}, "");
    put(&world, 0, "ground", (pogo_irect){8, 9, 4, 1}, "");
    put(&world, 1, "ground", (pogo_irect){0, 9, 12, 1}, "");
    put(&world, 1, "exit", (pogo_irect){10, 8, 1, 1}, "");
    put(&world, 2, "ground", (pogo_irect){0, 9, 12, 1}, "");
    put(&world, 2, "ground", (pogo_irect){11, 0, 1, 9}, "");
    put(&world, 3, "ground", (pogo_irect){0, 9, 12, 1}, "");
    return world;
}

// Plays a replay, which it frees, into the stage's state.
static void play_out(stage *play, pogo_replay *replay) {
    assert_non_null(replay);
    const pogo_sim *sim = pogo_platformer_sim(play->rules);
    assert_true(
        pogo_sim_resume(sim, play->state, NULL, pogo_replay_describe(replay)->progress, NULL));
    for (uint32_t tick = 0; tick < pogo_replay_describe(replay)->ticks; tick++) {
        const pogo_inputs inputs = pogo_replay_inputs(replay, tick);
        pogo_sim_step(sim, play->state, &inputs, NULL);
    }
    pogo_replay_free(replay);
}

TEST(a_maze_is_solved_alike_on_any_number_of_threads) {
    random_world maze = maze_open(2, 2, 1);
    pogo_check *one = pogo_check_create(maze.rules, &(pogo_check_options){.threads = 1}, NULL);
    pogo_check *three = pogo_check_create(maze.rules, &(pogo_check_options){.threads = 3}, NULL);
    const pogo_check_report *report = pogo_check_describe(one);
    assert_int_equal(report->verdict, POGO_VERDICT_SOLVED);
    assert_int_equal(report->rooms_reached, 4);
    assert_int_equal(report->coins_reached, 4);
    assert_int_equal(report->steps, pogo_check_describe(three)->steps);
    assert_int_equal(report->ticks, pogo_check_describe(three)->ticks);
    assert_memory_equal(report->path, pogo_check_describe(three)->path,
                        report->ticks * sizeof *report->path);
    pogo_check_free(one);
    pogo_check_free(three);
    random_world_close(&maze);
}

static const pogo_check_item *item_called(const pogo_check *check, const char *name) {
    const pogo_check_report *report = pogo_check_describe(check);
    int32_t at = 0;
    while (at < report->item_count && strcmp(report->items[at].name, name) != 0) {
        at++;
    }
    assert_true(at < report->item_count);
    return &report->items[at];
}

static stage open_locked(void) {
    plan world = two_storeys();
    put(&world, 0, "key", (pogo_irect){3, 8, 1, 1}, "");
    put(&world, 0, "tonic", (pogo_irect){9, 0, 1, 9}, PROPERTIES(NUMBER("hero_health", 2)));
    put(&world, 1, "door", (pogo_irect){5, 0, 1, 9}, "");
    put(&world, 3, "boots", (pogo_irect){5, 8, 1, 1}, PROPERTIES(NUMBER("hero_air_jumps", 1)));
    return open_plan(&world);
}

TEST(needs_are_told_from_what_is_only_on_the_way) {
    stage play = open_locked();
    pogo_check *check = pogo_check_create(play.rules, &(pogo_check_options){.needs = true}, NULL);
    const pogo_check_report *report = pogo_check_describe(check);
    assert_int_equal(report->rooms_reached, 3);
    assert_false(report->rooms[3].is_reached);
    assert_false(report->is_reach_undecided);
    assert_string_equal(report->items[0].name, "key");
    assert_int_equal(item_called(check, "key")->need, POGO_NEED_NEEDED);
    assert_true(item_called(check, "tonic")->tick > 0);
    assert_int_equal(item_called(check, "tonic")->need, POGO_NEED_OPTIONAL);
    assert_false(item_called(check, "boots")->is_reached);
    play_out(&play, pogo_check_create_replay(check, NULL));
    assert_int_equal(play.state->phase, POGO_PLATFORMER_WON);
    pogo_check_free(check);
    stage_close(&play);
}

TEST(an_item_can_be_taken_out) {
    stage play = open_locked();
    const char *name = "tonic";
    const pogo_check_options options = {.without = &name, .without_count = 1, .skip_coins = true};
    pogo_check *check = pogo_check_create(play.rules, &options, NULL);
    play_out(&play, pogo_check_create_replay(check, NULL));
    assert_int_equal(play.state->phase, POGO_PLATFORMER_WON);
    assert_int_equal(pogo_platformer_status_of(play.rules, play.state).health, 0);
    pogo_check_free(check);

    name = "key";
    check = pogo_check_create(play.rules, &options, NULL);
    assert_int_equal(pogo_check_describe(check)->verdict, POGO_VERDICT_NO_ROUTE);
    assert_int_equal(pogo_check_describe(check)->end_room, 1);
    pogo_check_free(check);

    name = "kee";
    pogo_error error;
    assert_null(pogo_check_create(play.rules, &options, &error));
    assert_non_null(strstr(error.message, "\"key\", \"tonic\", \"boots\""));
    stage_close(&play);
}

static int32_t count_soft_locks(const plan *world) {
    stage play = open_plan(world);
    pogo_check *check = pogo_check_create(
        play.rules, &(pogo_check_options){.traps = true, .skip_coins = true}, NULL);
    const pogo_check_report *report = pogo_check_describe(check);
    const int32_t count = report->soft_lock_count;
    assert_int_equal(report->verdict, POGO_VERDICT_SOLVED);
    if (report->locks_unsure_because) {
        fail_msg("unsure, since %s", report->locks_unsure_because);
    }
    for (int32_t i = 0; i < count; i++) {
        play_out(&play, pogo_check_create_lock_replay(check, i, NULL));
        assert_int_equal(report->soft_locks[i].room, 2);
        assert_ptr_equal(pogo_platformer_status_of(play.rules, play.state).room,
                         pogo_platformer_room(play.rules, 2));
    }
    pogo_check_free(check);
    stage_close(&play);
    return count;
}

TEST(a_pit_is_a_soft_lock_unless_dying_leads_out) {
    plan world = two_storeys();
    assert_int_equal(count_soft_locks(&world), 1);
    put(&world, 2, "spikes", (pogo_irect){10, 8, 1, 1}, "");
    assert_int_equal(count_soft_locks(&world), 0);
    put(&world, 2, "checkpoint", (pogo_irect){0, 8, 1, 1}, "");
    assert_int_equal(count_soft_locks(&world), 1);
}

static pogo_check_report check_plan(const plan *world, pogo_check_options options) {
    return check_stage(open_plan(world), &options);
}

// The hurt hero's way back was once taken for known ground, and the key never left its room.
TEST(a_key_that_costs_health_is_carried_out) {
    plan world = two_storeys();
    put(&world, 0, "tonic", (pogo_irect){2, 0, 1, 9}, PROPERTIES(NUMBER("hero_health", 4)));
    put(&world, 0, "door", (pogo_irect){0, 4, 1, 1}, "");
    put(&world, 0, "ladder", (pogo_irect){6, 9, 1, 1}, "");
    put(&world, 1, "door", (pogo_irect){5, 0, 1, 9}, "");
    put(&world, 2, "ladder", (pogo_irect){6, 0, 1, 9}, "");
    put(&world, 2, "spikes", (pogo_irect){2, 0, 1, 9}, "");
    put(&world, 2, "key", (pogo_irect){0, 8, 1, 1}, "");
    assert_int_equal(check_plan(&world, (pogo_check_options){.skip_coins = true}).verdict,
                     POGO_VERDICT_SOLVED);
}

TEST(a_block_is_a_wall_to_one_with_no_weapon) {
    plan world = two_storeys();
    put(&world, 0, "sword", (pogo_irect){3, 8, 1, 1},
        "<properties><property name='hero_sword' type='bool' value='true'/></properties>");
    put(&world, 1, "breakable", (pogo_irect){5, 0, 1, 9}, "");
    put(&world, 1, "chaser", (pogo_irect){8, 8, 1, 1}, "");
    stage play = open_plan(&world);
    pogo_check *check = pogo_check_create(
        play.rules, &(pogo_check_options){.needs = true, .skip_coins = true}, NULL);
    assert_int_equal(item_called(check, "sword")->need, POGO_NEED_NEEDED);
    pogo_check_free(check);
    stage_close(&play);
}

TEST(a_coin_is_sought_in_every_room) {
    plan world = two_storeys();
    put(&world, 2, "coin", (pogo_irect){3, 8, 1, 1}, "");
    put(&world, 3, "coin", (pogo_irect){4, 8, 1, 1}, "");
    stage play = open_plan(&world);
    pogo_check *check = pogo_check_create(play.rules, NULL, NULL);
    pogo_check_summary *summary = pogo_check_summary_create(check, NULL);
    assert_non_null(strstr(summary->text, "1 of 2 can be reached; out of reach: 4,8 in d"));
    pogo_check_summary_free(summary);
    pogo_check_free(check);
    stage_close(&play);
}

// The gap that is straight ahead is wide. Below it, c and d are a way round with a ladder.
TEST(a_way_round_is_taken_for_an_easier_leap) {
    plan world = {0};
    put(&world, 0, "player", (pogo_irect){1, 8, 1, 1}, "");
    put(&world, 0, "ground", (pogo_irect){0, 9, 9, 1}, "");
    put(&world, 2, "ground", (pogo_irect){0, 9, 12, 1}, "");
    put(&world, 3, "ground", (pogo_irect){0, 9, 12, 1}, "");
    put(&world, 1, "ground", (pogo_irect){3, 9, 4, 1}, "");
    put(&world, 1, "ladder", (pogo_irect){7, 9, 1, 1}, "");
    put(&world, 1, "ground", (pogo_irect){8, 9, 4, 1}, "");
    put(&world, 1, "exit", (pogo_irect){10, 8, 1, 1}, "");
    put(&world, 3, "ladder", (pogo_irect){7, 0, 1, 9}, "");
    const pogo_check_report report =
        check_plan(&world, (pogo_check_options){.min_window = 20, .skip_coins = true});
    assert_int_equal(report.verdict, POGO_VERDICT_SOLVED);
    assert_false(report.is_too_hard);
}

static void pace(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    (void)tick;
    actor->body.velocity_x = (state->clock / POGO_TICK_RATE % 2 ? 1 : -1) * POGO_FIXED_ONE / 32;
}

// Dash in the air drops him like a stone, until he lands.
static void plunge(pogo_platformer_state *state, pogo_input *input, pogo_hero_modifiers *modifiers,
                   const pogo_tick *tick) {
    bool *is_plunging = pogo_platformer_data(tick->context, state);
    *is_plunging = !(state->hero.body.contacts & POGO_CONTACT_GROUND) &&
                   (*is_plunging || pogo_input_pressed(input, POGO_ACTION_DASH));
    if (*is_plunging) {
        modifiers->pose = POGO_POSE_CUSTOM;
        modifiers->velocity = (pogo_vec2){0, 30};
    }
}

static stage open_with_own_code(const plan *world) {
    static const pogo_actor_kind guard = {
        .size = {0.9f, 0.9f}, .gravity = 50, .health = 1, .damage = 1, .step = pace};
    static const pogo_thing_kind kinds[] = {{.name = "sentry", .actor = &guard}};
    const pogo_platformer_hooks hooks = {
        .data_size = sizeof(bool),
        .before_hero = plunge,
        .traits = {.is_declared = true, .actions = POGO_ACTION_BIT(POGO_ACTION_DASH)}};
    return open_plan_with(
        world, (pogo_platformer_options){.kinds = kinds, .kind_count = 1, .hooks = hooks});
}

// He goes through a timed door to b for a key, and back through it and down to c.
static plan there_and_back(int32_t roof) {
    plan world = {0};
    put(&world, 0, "player", (pogo_irect){3, 8, 1, 1}, "");
    put(&world, 0, "ground", (pogo_irect){2, 9, 10, 1}, "");
    put(&world, 0, "ground", (pogo_irect){0, 0, 12, 7}, "");
    put(&world, 0, "switch", (pogo_irect){5, 8, 1, 1}, PROPERTIES(NUMBER("time", 2)));
    put(&world, 0, "door", (pogo_irect){9, 7, 1, 2}, "");
    put(&world, 0, "switch", (pogo_irect){11, 8, 1, 1}, PROPERTIES(NUMBER("time", 2)));
    put(&world, 1, "ground", (pogo_irect){0, 9, 12, 1}, "");
    put(&world, 1, "ground", (pogo_irect){0, 0, 12, roof}, "");
    put(&world, 2, "ground", (pogo_irect){0, 9, 12, 1}, "");
    put(&world, 2, "ground", (pogo_irect){2, 0, 10, 7}, "");
    put(&world, 2, "red door", (pogo_irect){3, 7, 1, 2}, "");
    put(&world, 2, "exit", (pogo_irect){5, 8, 1, 1}, "");
    put(&world, 3, "ground", (pogo_irect){0, 0, 12, 10}, "");
    return world;
}

// In the first, the search for the way back does not stray to what he is to take. In the second, he
// cannot be back as soon as was planned.
TEST(a_game_with_its_own_code_gets_a_route) {
    static const struct {
        int32_t roof;
        pogo_irect sentry, boots;
    } cases[] = {{4, {6, 8, 1, 1}, {9, 7, 1, 1}}, {2, {4, 8, 1, 1}, {6, 4, 1, 1}}};
    const pogo_check_options options = {.skip_coins = true};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        plan world = there_and_back(cases[i].roof);
        put(&world, 1, "sentry", cases[i].sentry, "");
        put(&world, 1, "boots", cases[i].boots, PROPERTIES(NUMBER("hero_air_jumps", 1)));
        put(&world, 1, "red key", (pogo_irect){11, 8, 1, 1}, "");
        const pogo_check_report report = check_stage(open_with_own_code(&world), &options);
        assert_int_equal(report.verdict, POGO_VERDICT_SOLVED);
        assert_in_range(report.steps, 1, FEW_STEPS);
    }
}

typedef struct attempt {
    stage play;
    pogo_check_options options;
} attempt;

static bool check_once(void *user, pogo_error *error) {
    const attempt *tried = user;
    pogo_check *check = pogo_check_create(tried->play.rules, &tried->options, error);
    const bool is_made = check != NULL;
    pogo_check_free(check);
    return is_made;
}

static void run_out_of_memory(const plan *world, pogo_check_options options) {
    attempt tried = {open_plan(world), options};
    tried.options.skip_coins = true;
    tried.options.threads = 1;
    fail_some_allocations(check_once, &tried, 997);
    stage_close(&tried.play);
}

// Low passages leave few jumps to try.
TEST(a_want_of_memory_is_an_error) {
    plan world = {0};
    put(&world, 0, "player", (pogo_irect){10, 8, 1, 1}, "");
    put(&world, 0, "ground", (pogo_irect){0, 0, 8, 10}, "");
    put(&world, 0, "ground", (pogo_irect){8, 0, 4, 8}, "");
    put(&world, 0, "ground", (pogo_irect){9, 9, 3, 1}, "");
    put(&world, 0, "key", (pogo_irect){11, 8, 1, 1}, "");
    put(&world, 1, "ground", (pogo_irect){0, 0, 12, 8}, "");
    put(&world, 1, "ground", (pogo_irect){0, 9, 12, 1}, "");
    put(&world, 1, "door", (pogo_irect){1, 8, 1, 1}, "");
    put(&world, 1, "exit", (pogo_irect){2, 8, 1, 1}, "");
    put(&world, 2, "ground", (pogo_irect){0, 0, 8, 10}, "");
    put(&world, 2, "ground", (pogo_irect){8, 9, 1, 1}, "");
    put(&world, 2, "ground", (pogo_irect){9, 0, 3, 10}, "");
    run_out_of_memory(&world,
                      (pogo_check_options){.traps = true, .needs = true, .difficulty = true});
}

static plan random_plan(pogo_random *random) {
    static const char *const pieces[] = {"ground", "ground",    "ground",    "one-way", "one-way",
                                         "ladder", "spring",    "spikes",    "key",     "door",
                                         "enemy",  "crumbling", "breakable", "water",   "wind",
                                         "hopper", "switch"};
    plan world = {0};
    put(&world, 2, "player", (pogo_irect){0, 8, 1, 1}, "");
    static const char *const gifts[] = {
        "", PROPERTIES(NUMBER("hero_air_jumps", 1)), PROPERTIES(NUMBER("hero_health", 3)),
        PROPERTIES(NUMBER("hero_wall_jump", 1)), PROPERTIES(NUMBER("hero_sword", 1))};
    const char *gift = gifts[pogo_random_int(random, 0, sizeof gifts / sizeof *gifts - 1)];
    put(&world, 3, "gift", (pogo_irect){6, 8, 1, 1}, gift);
    for (int32_t room = 0; room < ROOMS; room++) {
        put(&world, room, "ground", (pogo_irect){0, ROWS - 1, room < 2 ? 2 : COLUMNS, 1}, "");
        for (int32_t i = 0; i < 9; i++) {
            const int32_t piece = pogo_random_int(random, 0, sizeof pieces / sizeof *pieces - 1);
            const int32_t width = piece < 5 ? 3 : 1;
            const int32_t height = piece == 5 || piece == 9 ? 4 : 1;
            const int32_t x = pogo_random_int(random, room == 2 ? 2 : 0, COLUMNS - width);
            const int32_t y = pogo_random_int(random, 0, ROWS - 1 - height);
            put(&world, room, pieces[piece], (pogo_irect){x, y, width, height}, "");
        }
    }
    return world;
}

// Puts the exit at the highest place, outside the first room, at which random play stood.
static bool put_exit_by_play(plan *world, pogo_random *random) {
    plan bare = *world;
    put(&bare, 2, "exit", (pogo_irect){0, 3 * ROWS, 1, 1}, "");
    stage play = open_plan(&bare);
    pogo_inputs inputs = {0};
    pogo_irect best = {0};
    int32_t best_room = -1;
    for (int32_t tick = 0; play.rules && tick < 20000; tick++) {
        if (play.state->deaths > 0) {
            pogo_sim_init(pogo_platformer_sim(play.rules), play.state, NULL);
        }
        random_world_steer(&inputs.players[0], random);
        pogo_sim_step(pogo_platformer_sim(play.rules), play.state, &inputs, NULL);
        const int32_t room =
            pogo_platformer_describe(pogo_platformer_status_of(play.rules, play.state).room)->room;
        const pogo_vec2 feet = stage_feet(&play);
        const int32_t row = (int32_t)(feet.y - 0.5f);
        const bool is_higher =
            best_room < 0 || room / 2 * ROWS + row < best_room / 2 * ROWS + best.y;
        if (room != 2 && is_higher && feet.y > 1 && play.state->deaths == 0 &&
            play.state->hero.body.contacts & POGO_CONTACT_GROUND) {
            best = (pogo_irect){(int32_t)feet.x, row, 1, 1};
            best_room = room;
        }
    }
    stage_close(&play);
    if (best_room >= 0) {
        put(world, best_room, "exit", best, "");
    }
    return best_room >= 0;
}

TEST(where_random_play_got_to_is_never_no_route) {
    const char *asked = getenv("POGO_CHECK_WORLDS");
    const long count = asked ? strtol(asked, NULL, 10) : 8;
    long solved = 0;
    long tried = 0;
    for (long seed = 0; seed < count; seed++) {
        pogo_random random = pogo_random_seed((uint64_t)seed, 2);
        plan world = random_plan(&random);
        if (!put_exit_by_play(&world, &random)) {
            continue;
        }
        const pogo_check_report report =
            check_stage(open_plan(&world), &(pogo_check_options){.skip_coins = true});
        if (report.verdict == POGO_VERDICT_NO_ROUTE) {
            fail_msg("seed %ld has a route", seed);
        }
        tried++;
        solved += report.verdict == POGO_VERDICT_SOLVED;
    }
    print_message("%ld of %ld worlds solved\n", solved, tried);
    assert_true(solved > count / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_is_solved_alike_on_any_number_of_threads),
        cmocka_unit_test(needs_are_told_from_what_is_only_on_the_way),
        cmocka_unit_test(an_item_can_be_taken_out),
        cmocka_unit_test(a_pit_is_a_soft_lock_unless_dying_leads_out),
        cmocka_unit_test(a_key_that_costs_health_is_carried_out),
        cmocka_unit_test(a_block_is_a_wall_to_one_with_no_weapon),
        cmocka_unit_test(a_coin_is_sought_in_every_room),
        cmocka_unit_test(a_game_with_its_own_code_gets_a_route),
        cmocka_unit_test(a_way_round_is_taken_for_an_easier_leap),
        cmocka_unit_test(a_want_of_memory_is_an_error),
        cmocka_unit_test(where_random_play_got_to_is_never_no_route),
    };
    if (getenv("POGO_CHECK_WORLDS")) {
        cmocka_set_test_filter("where_random_play*");
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
