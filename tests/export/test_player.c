// The game that levels are exported as, in a retail build.
#include <stdlib.h>

#include "app/app.h"
#include "player/game.h"
#include "support/process.h"
#include "support/test.h"

enum {
    FADE_FRAMES = 30,
    MOST_FRAMES = 600,
};

static const char SHORT[] = "S  E\n####\n";
static const char LONG[] =
    "<map orientation='orthogonal' width='16' height='2' tilewidth='16' tileheight='16'>"
    "<objectgroup><object class='solid' x='0' y='16' width='256' height='16'/>"
    "<object class='start' x='8' y='16'/>"
    "<object class='checkpoint' x='48' y='0' width='16' height='16'/>"
    "<object class='exit' x='224' y='0' width='16' height='16'/></objectgroup></map>";

static const pogo_embedded_file FILES[] = {
    {"long.tmx", LONG, sizeof LONG - 1},
    {"short.txt", SHORT, sizeof SHORT - 1},
};

// As an export defines it.
const pogo_files pogo__retail_files = {.embedded = FILES};

static const player_level LEVELS[] = {
    {.path = "short.txt", .name = "Short", .id = 1},
    {.path = "long.tmx", .name = "Long", .id = 2},
};
static const player_level WORLD[] = {{.path = "long.tmx", .name = "Long", .is_world = true}};

static player_plan plan;
static player_game game;
static pogo_app *app;

static player_plan plan_of(const char *title, const player_level *levels, int32_t count) {
    return (player_plan){.title = title,
                         .files = {.embedded = FILES, .embedded_count = COUNT_OF(FILES)},
                         .levels = levels,
                         .level_count = count};
}

static void run_frames(int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        assert_true(pogo_app_frame(app, POGO_TICK_SECONDS));
    }
}

static bool try_to_open(pogo_error *error) {
    pogo_app_free(app);
    const pogo_game description = describe_player(&game, &plan);
    app = pogo_app_create(&description, &(pogo_app_options){.is_offscreen = true}, error);
    return app != NULL;
}

static void open_game(void) {
    pogo_error error;
    if (!try_to_open(&error)) {
        fail_msg("%s", error.message);
    }
    run_frames(FADE_FRAMES);
}

static void set_key(pogo_button key, bool is_down) {
    const pogo_device_event event = {is_down ? POGO_DEVICE_EVENT_DOWN : POGO_DEVICE_EVENT_UP,
                                     .button = key};
    assert_true(pogo_app_send(app, &event));
}

static void hold(pogo_button key, int32_t frames) {
    set_key(key, true);
    run_frames(frames);
    set_key(key, false);
    run_frames(1);
}

static void choose(void) {
    hold(POGO_KEY_ENTER, 1);
    run_frames(FADE_FRAMES);
}

static const pogo_run_status *run(void) {
    return &pogo_app_current_frame(app)->run;
}

static void finish_level(void) {
    hold(POGO_KEY_RIGHT, MOST_FRAMES);
    assert_int_equal(run()->outcome, POGO_OUTCOME_WON);
}

TEST(levels_open_in_turn_and_stay_open) {
    plan = plan_of("Turns", LEVELS, COUNT_OF(LEVELS));
    open_game();
    assert_true(game.items[1].is_disabled);
    choose();
    finish_level();

    open_game();
    assert_non_null(game.items[0].detail);
    assert_int_equal(game.menu.selected, 1);
    choose();
    assert_int_equal(game.level, 1);
    finish_level();
    choose();
    assert_string_equal(game.items[0].label, "Back to the title");
    choose();
    assert_non_null(game.items[1].detail);
}

TEST(the_menu_does_not_move_the_hero_behind_it) {
    plan = plan_of("Still", LEVELS, COUNT_OF(LEVELS));
    open_game();
    hold(POGO_KEY_RIGHT, MOST_FRAMES);
    assert_false(run()->is_over);
}

TEST(pause_holds_the_run) {
    plan = plan_of("Held", LEVELS, COUNT_OF(LEVELS));
    open_game();
    choose();
    hold(POGO_KEY_ESCAPE, 1);
    const uint32_t tick = run()->tick;
    run_frames(FADE_FRAMES);
    assert_int_equal(run()->tick, tick);
    choose();
    assert_true(run()->tick > tick);
}

TEST(a_world_goes_on_from_its_checkpoint_until_it_is_finished) {
    plan = plan_of("World", WORLD, 1);
    open_game();
    assert_string_equal(game.items[0].label, "Play");
    choose();
    hold(POGO_KEY_RIGHT, 50);
    assert_false(run()->is_over);

    open_game();
    assert_string_equal(game.items[0].label, "Continue");
    choose();
    assert_non_null(run()->progress);
    finish_level();
    open_game();
    assert_string_equal(game.items[0].label, "Play");
}

TEST(the_game_decides_whether_players_rewind) {
    for (int forbids = 0; forbids <= 1; forbids++) {
        plan = plan_of("Rewind", LEVELS, 1);
        plan.forbids_rewind = forbids;
        open_game();
        choose();
        const uint32_t tick = run()->tick;
        hold(pogo_bindings_button(pogo_app_bindings(app), 0, POGO_ACTION_REWIND,
                                  POGO_DEVICE_KEYBOARD),
             5);
        assert_int_equal(run()->can_rewind, !forbids);
        assert_int_equal(run()->tick > tick, forbids);
    }
}

TEST(f1_opens_no_overlay) {
    plan = plan_of("Overlay", LEVELS, 1);
    open_game();
    hold(POGO_KEY_F1, 1);
    assert_false(app->overlay.is_open);
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch_path("").text, true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_open_in_turn_and_stay_open),
        cmocka_unit_test(the_menu_does_not_move_the_hero_behind_it),
        cmocka_unit_test(pause_holds_the_run),
        cmocka_unit_test(a_world_goes_on_from_its_checkpoint_until_it_is_finished),
        cmocka_unit_test(the_game_decides_whether_players_rewind),
        cmocka_unit_test(f1_opens_no_overlay),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    pogo_app_free(app);
    return failures;
}
