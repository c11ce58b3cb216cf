// A pogo_kit_game, as its players and its maker meet it.
#include <pogo/load.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "kit/game/game.h"
#include "support/allocations.h"
#include "support/files.h"
#include "support/picture.h"
#include "support/player.h"

enum {
    MOST_FRAMES = 400,
    TO_CHECKPOINT = 50, // frames of running
    RELOAD_PATIENCE = 60 * POGO_TICK_RATE,
    STRIDE = 101, // each start unpacks all the art
    HEARD_FRAMES = 4800,
    EVENT_RANG = POGO_PLATFORMER_CUSTOM_EVENT,
};

#define AUDIBLE 0.01f

static const char SHORT[] = "S  E\n####\n";
static const char WITH_COIN[] = "S oE\n####\n";
static const char LONG[] =
    "<map orientation='orthogonal' width='16' height='2' tilewidth='16' tileheight='16'>"
    "<properties><property name='music' type='file' value='../room.synth'/></properties>"
    "<objectgroup><object class='solid' x='0' y='16' width='256' height='16'/>"
    "<object class='start' x='8' y='16'/>"
    "<object class='checkpoint' x='48' y='0' width='16' height='16'/>"
    "<object class='exit' x='224' y='0' width='16' height='16'/></objectgroup></map>";
static const char CHAT[] =
    "<map orientation='orthogonal' width='16' height='2' tilewidth='16' tileheight='16'>"
    "<objectgroup><object class='solid' x='0' y='16' width='256' height='16'/>"
    "<object class='start' x='8' y='16'/><object class='npc' x='8' y='0' width='16' height='16'>"
    "<properties><property name='text'>Well?\n&gt; Yes\n&gt; No</property></properties>"
    "</object></objectgroup></map>";
static const char TUNE[] = "pogo-synth 1\ntone frequency=440 length=1 volume=0.5\n";
static const char HUSH[] = "pogo-synth 1\ntone frequency=440 length=0.001 volume=0.0001\n";

static const pogo_kit_level LEVELS[] = {{"short.txt", .name = "Short"},
                                        {"maps/long.tmx", .name = "Long"}};
static const pogo_kit_level WORLD = {"maps/long.tmx", .is_world = true};

static test_path folder;
static pogo_kit_game plan;
static pogo_app *app;

static pogo_files assets(pogo_app *of) {
    pogo_files files = *pogo_app_files(of);
    files.folder = folder.text;
    return files;
}

static void describe(const pogo_kit_level *levels, int32_t count) {
    pogo_app_free(app);
    app = NULL;
    remove_tree(scratch_path("home").text);
    scratch_text("assets/short.txt", SHORT);
    scratch_text("assets/maps/long.tmx", LONG);
    scratch_text("assets/room.synth", TUNE);
    scratch_text("assets/hush.synth", HUSH);
    plan = (pogo_kit_game){
        .game.title = "Trial", .game.assets = assets, .levels = levels, .level_count = count};
}

static void open_game(void) {
    pogo_app_free(app);
    pogo_error error;
    app = pogo_kit_create_app(&plan, &(pogo_app_options){.is_offscreen = true}, &error);
    if (!app) {
        fail_msg("%s", error.message);
    }
    player_wait(app, 1);
}

static const pogo__kit_game *game(void) {
    return pogo__app_host(app);
}

static const pogo_run_status *run(void) {
    return &pogo_app_current_frame(app)->run;
}

static void choose(const char *label) {
    player_pick(app, &game()->menu, label);
    player_wait(app, PLAYER_FADE_FRAMES);
}

static void finish_level(void) {
    player_hold(app, POGO_KEY_RIGHT, MOST_FRAMES / 2);
    assert_int_equal(run()->outcome, POGO_OUTCOME_WON);
}

static void wait_for(const pogo_scene *scene) {
    for (int32_t i = 0; i < RELOAD_PATIENCE && pogo_scene_top(app) != scene; i++) {
        player_wait(app, 1);
    }
    assert_ptr_equal(pogo_scene_top(app), scene);
}

static float loudness(void) {
    static float samples[2 * HEARD_FRAMES];
    pogo_mixer_render(pogo_app_mixer(app), samples, HEARD_FRAMES);
    float peak = 0;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    return peak;
}

TEST(levels_open_in_turn_and_stay_open) {
    describe(LEVELS, COUNT_OF(LEVELS));
    open_game();
    assert_true(game()->items[1].is_disabled);
    choose("Short");
    finish_level();

    open_game();
    assert_non_null(game()->items[0].detail);
    player_choose(app);
    assert_int_equal(game()->level, 1);
    finish_level();
    player_choose(app);
    assert_ptr_equal(pogo_scene_top(app), pogo__game_ending());
    choose("Back to the title");
    assert_non_null(game()->items[1].detail);
}

TEST(the_menu_does_not_move_the_hero_behind_it) {
    describe(LEVELS, COUNT_OF(LEVELS));
    open_game();
    player_hold(app, POGO_KEY_RIGHT, MOST_FRAMES);
    assert_false(run()->is_over);
}

TEST(pause_and_the_map_hold_the_run) {
    describe(&WORLD, 1);
    open_game();
    choose("New game");
    player_press(app, POGO_KEY_ESCAPE);
    const uint32_t tick = run()->tick;
    choose("Map");
    player_press(app, POGO_KEY_X);
    assert_int_equal(run()->tick, tick);
    choose("Resume");
    assert_true(run()->tick > tick);
}

static pogo_image *picture_after(int32_t frames) {
    const test_path path = scratch_path("picture.png");
    player_wait(app, frames);
    assert_true(pogo_app_screenshot(app, path.text, NULL));
    return pogo_image_load(NULL, path.text, NULL);
}

// Play waits for the choice, so nothing but the hints could change the picture.
TEST(the_hints_keep_off_a_talk) {
    describe(&WORLD, 1);
    scratch_text("assets/maps/long.tmx", CHAT);
    open_game();
    choose("New game");
    player_press(app, POGO_KEY_UP);
    pogo_image *early = picture_after(2 * POGO_TICK_RATE);
    pogo_image *late = picture_after(5 * POGO_TICK_RATE);
    assert_int_equal(pixels_differing(early, late, 0), 0);
    pogo_image_free(early);
    pogo_image_free(late);
}

static void reach_checkpoint(void) {
    describe(&WORLD, 1);
    open_game();
    choose("New game");
    player_hold(app, POGO_KEY_RIGHT, TO_CHECKPOINT);
    assert_false(run()->is_over);
}

TEST(a_world_goes_on_from_its_checkpoint_even_after_its_ending) {
    reach_checkpoint();
    open_game();
    choose("Continue");
    assert_contains(run()->progress, "checkpoint");
    finish_level();
    wait_for(pogo__game_ending());
    player_wait(app, PLAYER_FADE_FRAMES);
    choose("Back to the title");
    choose("Continue");
    assert_contains(run()->progress, "checkpoint");
}

TEST(a_new_game_asks_before_it_loses_the_old) {
    reach_checkpoint();
    open_game();
    choose("New game");
    player_choose(app);
    assert_ptr_equal(pogo_scene_top(app), pogo__game_title());
    choose("New game");
    player_press(app, POGO_KEY_DOWN);
    player_choose(app);
    assert_int_equal(run()->source, POGO_RUN_PLAYED);
    assert_null(run()->progress);
}

TEST(progress_that_cannot_be_read_is_told_of_and_kept) {
    static const pogo_kit_level KNOWN = {"maps/long.tmx", .is_world = true, .id = 1};
    describe(&KNOWN, 1);
    open_game();
    pogo_save_set_text(pogo_app_save(app), "place.0000000000000001", "pogo-progress 99\nend\n");
    assert_true(pogo_save_write(pogo_app_save(app), NULL));
    open_game();
    choose("Continue");
    assert_ptr_equal(pogo_scene_top(app), pogo__game_mistake());
    choose("Back to the title");
    assert_contains(pogo__game_place(app, &KNOWN), "pogo-progress 99");
}

TEST(such_progress_does_not_shut_a_world_among_other_levels_for_good) {
    static const pogo_kit_level MIXED[] = {
        {"maps/long.tmx", .is_world = true, .name = "World", .id = 1}, {.path = "short.txt"}};
    describe(MIXED, COUNT_OF(MIXED));
    open_game();
    pogo_save_set_text(pogo_app_save(app), "place.0000000000000001", "pogo-progress 99\nend\n");
    choose("World");
    assert_contains(game()->mistake.message, "newer Pogo");
    choose("New game");
    player_choose(app);
    assert_ptr_equal(pogo_scene_top(app), pogo__game_mistake());
    assert_contains(pogo__game_place(app, MIXED), "pogo-progress 99");
    choose("New game");
    player_press(app, POGO_KEY_DOWN);
    player_choose(app);
    finish_level();
}

TEST(a_mistake_is_shown_until_its_file_is_mended) {
    describe(LEVELS, COUNT_OF(LEVELS));
    scratch_text("assets/short.txt", "   \n");
    open_game();
    assert_ptr_equal(pogo_scene_top(app), pogo__game_mistake());
    assert_contains(game()->mistake.message, "short.txt");
    scratch_text("assets/short.txt", SHORT);
    wait_for(pogo__game_title());

    choose("Short");
    finish_level();
    scratch_text("assets/maps/long.tmx", "<map");
    player_choose(app);
    assert_contains(game()->mistake.message, "long.tmx");
    choose("Back to the title");
    assert_ptr_equal(pogo_scene_top(app), pogo__game_title());
    choose("Long");
    scratch_text("assets/maps/long.tmx", LONG);
    wait_for(pogo__game_play());
    assert_int_equal(game()->level, 1);
}

// What the game would now print about the level in hand.
static void assert_tells(const char *expected) {
    const test_path path = scratch_path("told.txt");
    FILE *stream = fopen(path.text, "wb");
    assert_non_null(stream);
    pogo__game_tell_doubts(pogo__app_host(app), stream);
    fclose(stream);
    pogo_bytes told = pogo_bytes_load(NULL, path.text, NULL);
    assert_int_equal(told.size, strlen(expected));
    assert_memory_equal(told.data, expected, told.size);
    pogo_bytes_free(&told);
}

TEST(a_misspelt_class_is_told_of_once) {
    describe(&LEVELS[1], 1);
    scratch_text("assets/maps/long.tmx",
                 "<map width='4' height='2' tilewidth='16' tileheight='16'><objectgroup>"
                 "<object class='solid' x='0' y='16' width='64' height='16'/>"
                 "<object class='start' x='8' y='16'/><object class='exit' x='56' y='16'/>"
                 "<object class='rbot' x='32' y='16'/></objectgroup></map>");
    open_game();
    assert_tells(""); // it did so as it loaded
    game()->told[0] = 0;
    assert_tells("maps/long.tmx: not all was understood; `pogo check` shows how to settle it\n"
                 "  unread   object class \"rbot\"\n");
}

TEST(a_saved_level_is_reloaded_around_the_hero) {
    describe(LEVELS, 1);
    open_game();
    choose("Play");
    const uint32_t tick = run()->tick;
    scratch_text("assets/short.txt", WITH_COIN);
    const pogo_frame *frame = pogo_app_current_frame(app);
    for (int32_t i = 0;
         i < RELOAD_PATIENCE && pogo_platformer_describe(frame->context)->coin_count == 0; i++) {
        player_wait(app, 1);
    }
    assert_int_equal(pogo_platformer_describe(frame->context)->coin_count, 1);
    assert_true(run()->tick > tick);
    assert_ptr_equal(pogo_kit_platformer(pogo_kit_of(app)), frame->context);
}

static const char *choose_music(const pogo_frame *frame) {
    return *(const char *const *)frame->user;
}

TEST(music_follows_the_page_the_room_and_the_game) {
    const char *chosen = NULL;
    describe(&WORLD, 1);
    plan.title.music = "hush.synth";
    plan.choose_music = choose_music;
    plan.game.user = (void *)&chosen;
    open_game();
    assert_true(loudness() < AUDIBLE);
    choose("New game");
    assert_string_equal(game()->music.path.text, "room.synth");
    const float fading_in = loudness();
    player_wait(app, 2 * POGO_TICK_RATE);
    assert_true(loudness() > 2 * fading_in && fading_in > AUDIBLE);
    chosen = "";
    player_wait(app, 1);
    assert_true(loudness() > AUDIBLE);
    player_wait(app, 2 * POGO_TICK_RATE);
    assert_true(loudness() < AUDIBLE);
    describe(&WORLD, 1);
}

static void ring(pogo_platformer_state *state, pogo_hero_report report, const pogo_tick *tick) {
    (void)report;
    if (state->clock == POGO_TICK_RATE) {
        pogo_tick_emit(tick, (pogo_event){.kind = EVENT_RANG});
    }
}

static void count_ticks(const pogo_frame *frame, const pogo_events *events) {
    (void)events;
    (*(uint32_t *)frame->user)++;
}

TEST(a_game_has_its_own_rules_sounds_and_callbacks) {
    static const pogo_kit_sound SOUNDS[] = {{EVENT_RANG, "room.synth"},
                                            {POGO_KIT_MENU_CHOSEN, "hush.synth"}};
    static uint32_t ticks;
    describe(LEVELS, 1);
    plan.rules.hooks.after_hero = ring;
    plan.sounds = SOUNDS;
    plan.sound_count = COUNT_OF(SOUNDS);
    plan.game.on_tick = count_ticks;
    plan.game.user = &ticks;
    open_game();
    player_press(app, POGO_KEY_ENTER);
    assert_true(loudness() < AUDIBLE);
    player_wait(app, POGO_TICK_RATE + PLAYER_FADE_FRAMES);
    assert_true(loudness() > AUDIBLE);
    assert_int_equal(ticks, run()->tick);
}

static float shake_after_a_blow(void) {
    pogo_camera *camera = pogo_kit_camera(pogo_kit_of(app));
    pogo_camera_shake(camera, 4, 1);
    player_wait(app, 1);
    return camera->shake_strength;
}

TEST(shake_can_be_turned_off_from_the_title) {
    describe(LEVELS, 1);
    open_game();
    assert_true(shake_after_a_blow() > 0);
    choose("Settings");
    player_pick(app, &app->settings_page.menu, "Screen shake");
    open_game();
    choose("Play");
    assert_near(shake_after_a_blow(), 0, 0);
}

TEST(a_death_rumbles_the_gamepad_and_walking_does_not) {
    describe(LEVELS, 1);
    scratch_text("assets/short.txt", "S      ^  E\n###########\n");
    open_game();
    choose("Play");
    player_hold(app, POGO_PAD_RIGHT, 10);
    assert_near(app->rumble.strengths[0], 0, 0);
    player_hold(app, POGO_PAD_RIGHT, POGO_TICK_RATE);
    assert_true(app->rumble.strengths[0] > 0.5f);
}

TEST(a_description_with_no_level_is_refused) {
    pogo_error error;
    assert_null(pogo_kit_create_app(&(pogo_kit_game){0}, NULL, &error));
    assert_contains(error.message, "needs levels");
}

static bool make_game(void *user, pogo_error *error) {
    pogo_app *made = pogo_kit_create_app(&plan, user, error);
    pogo_app_free(made);
    return made != NULL;
}

// The two texts differ, so that each reload has to carry the hero over.
static bool reload_level(void *user, pogo_error *error) {
    (void)user;
    const pogo_platformer *now = game()->stage.platformer;
    scratch_text("assets/short.txt", pogo_platformer_describe(now)->coin_count ? SHORT : WITH_COIN);
    return pogo__game_reload(app, error) &&
           (!allocation_has_failed() || pogo_error_set(error, POGO_ERROR_MEMORY, "he went on"));
}

TEST(a_reload_that_is_short_of_memory_leaves_the_game_playable) {
    describe(LEVELS, 1);
    open_game();
    choose("Play");
    fail_some_allocations(reload_level, NULL, STRIDE);
    finish_level();
}

TEST(running_out_of_memory_is_an_error) {
    static const pogo_kit_sound SOUND = {EVENT_RANG, "hush.synth"};
    char name[] = "trial";
    char flag[] = "--headless";
    describe(LEVELS, 1);
    plan.game.assets = NULL; // a watcher does without what it has no memory for
    plan.kit.files = &(pogo_files){.folder = folder.text};
    plan.sounds = &SOUND;
    plan.sound_count = 1;
    fail_some_allocations(make_game, &(pogo_app_options){2, .argv = (char *[]){name, flag}},
                          STRIDE);
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch_path("home").text, true);
    folder = scratch_path("assets");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_open_in_turn_and_stay_open),
        cmocka_unit_test(the_menu_does_not_move_the_hero_behind_it),
        cmocka_unit_test(pause_and_the_map_hold_the_run),
        cmocka_unit_test(the_hints_keep_off_a_talk),
        cmocka_unit_test(a_world_goes_on_from_its_checkpoint_even_after_its_ending),
        cmocka_unit_test(a_new_game_asks_before_it_loses_the_old),
        cmocka_unit_test(progress_that_cannot_be_read_is_told_of_and_kept),
        cmocka_unit_test(such_progress_does_not_shut_a_world_among_other_levels_for_good),
        cmocka_unit_test(a_mistake_is_shown_until_its_file_is_mended),
        cmocka_unit_test(a_misspelt_class_is_told_of_once),
        cmocka_unit_test(a_saved_level_is_reloaded_around_the_hero),
        cmocka_unit_test(music_follows_the_page_the_room_and_the_game),
        cmocka_unit_test(a_game_has_its_own_rules_sounds_and_callbacks),
        cmocka_unit_test(shake_can_be_turned_off_from_the_title),
        cmocka_unit_test(a_death_rumbles_the_gamepad_and_walking_does_not),
        cmocka_unit_test(a_description_with_no_level_is_refused),
        cmocka_unit_test(a_reload_that_is_short_of_memory_leaves_the_game_playable),
        cmocka_unit_test(running_out_of_memory_is_an_error),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    pogo_app_free(app);
    return failures;
}
