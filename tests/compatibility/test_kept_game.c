// What a pogo_kit_game stores and reads: its save, a person's text, and a replay with an answer in
// it. Every later release must open them alike. Never edit them.
#include <stdlib.h>

#include "kit/game/game.h"
#include "kit/talk.h"
#include "support/files.h"
#include "support/player.h"
#include "ui/dialogue.h"

#define DATA TEST_SOURCE_DIR "/tests/compatibility/data"

enum {
    READING_FRAMES = 150,
};

// What `step` has heard.
typedef struct heard {
    int32_t person; // its index among the things
    int32_t choice;
} heard;

static pogo_app *app;

static void hear(pogo_platformer_state *state, pogo_hero_report report, const pogo_tick *tick) {
    (void)report;
    const pogo_answer answer = pogo_platformer_answer(tick);
    if (answer.person) {
        heard *last = pogo_platformer_data(tick->context, state);
        *last = (heard){answer.person->index, answer.choice};
    }
}

static void fail_on_warning(const char *message, void *user) {
    (void)user;
    fail_msg("%s", message);
}

static const pogo__kit_game *open_game(void) {
    static const pogo_files FILES = {.folder = DATA};
    static const pogo_kit_level LEVELS[] = {
        {"game-1/hut.tmx", .name = "Hut"},
        {"world-2/game.world", .is_world = true, .name = "Mill"}};
    const pogo_kit_game plan = {
        .game.title = "Kept",
        .levels = LEVELS,
        .level_count = COUNT_OF(LEVELS),
        .rules.hooks = {.data_size = sizeof(heard), .after_hero = hear},
        .kit = {.files = &FILES, .on_warning = fail_on_warning},
    };
    app = pogo_kit_create_app(&plan, &(pogo_app_options){.is_offscreen = true}, NULL);
    assert_non_null(app);
    player_wait(app, 1);
    return pogo__app_host(app);
}

static int lay_save(void **fixture) {
    (void)fixture;
    scratch_text("home/kept/save.txt", file_text(DATA "/game-1/save.txt").text);
    return setenv("XDG_DATA_HOME", scratch_path("home").text, true);
}

static int close_game(void **fixture) {
    (void)fixture;
    pogo_app_free(app);
    return 0;
}

static void start(const pogo__kit_game *game, const char *level) {
    player_pick(app, &game->menu, level);
    player_wait(app, PLAYER_FADE_FRAMES);
}

static void assert_second_choice_heard(const pogo_platformer *rules, const void *state) {
    const heard *last = pogo_platformer_data(rules, state);
    assert_int_equal(last->person, 1);
    assert_int_equal(last->choice, 1);
}

// Reads to the end, taking the second choice. Returns how many pages there were.
static int32_t talk(const pogo_kit *kit) {
    int32_t pages = 0;
    for (player_press(app, POGO_KEY_UP); kit->talk.box; pages++) {
        player_wait(app, READING_FRAMES);
        if (kit->talk.box->is_asking) {
            player_press(app, POGO_KEY_DOWN);
        }
        player_press(app, POGO_KEY_ENTER);
    }
    player_wait(app, 1);
    return pages;
}

TEST(a_save_keeps_its_best_time_and_its_place) {
    const pogo__kit_game *game = open_game();
    assert_int_equal(pogo__game_best(app, &game->plan.levels[0]), 85);
    start(game, "Mill");
    assert_contains(pogo_app_current_frame(app)->run.progress, "gone object 3 coin");
}

TEST(a_text_has_the_same_pages_choices_and_conditions) {
    const pogo__kit_game *game = open_game();
    const pogo_frame *frame = pogo_app_current_frame(app);
    start(game, "Hut");
    assert_int_equal(talk(game->stage.kit), 4);
    assert_second_choice_heard(frame->context, frame->current);

    const pogo_thing *owl = pogo__person_at_hand(game->stage.kit, frame->current);
    player_hold(app, POGO_KEY_RIGHT, POGO_TICK_RATE / 2);
    assert_string_equal(pogo__saying_of(game->stage.kit, owl, frame->current), "Well done.");
}

TEST(a_replay_gives_the_same_answer) {
    start(open_game(), "Hut");
    const pogo_platformer *rules = pogo_app_current_frame(app)->context;
    pogo_replay *replay = pogo_replay_load(DATA "/game-1/hut.replay", NULL, NULL);
    pogo_playback *playback = pogo_playback_create(replay, pogo_platformer_sim(rules), NULL);
    assert_non_null(playback);
    pogo_playback_seek(playback, pogo_replay_describe(replay)->ticks);
    assert_int_equal(pogo_playback_describe(playback)->status, POGO_PLAYBACK_ENDED);
    assert_second_choice_heard(rules, pogo_playback_describe(playback)->state);
    pogo_playback_free(playback);
    pogo_replay_free(replay);
}

#define KEPT_TEST(name) cmocka_unit_test_setup_teardown(name, lay_save, close_game)

int main(void) {
    const struct CMUnitTest tests[] = {
        KEPT_TEST(a_save_keeps_its_best_time_and_its_place),
        KEPT_TEST(a_text_has_the_same_pages_choices_and_conditions),
        KEPT_TEST(a_replay_gives_the_same_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
