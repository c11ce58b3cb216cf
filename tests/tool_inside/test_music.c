// `pogo play` plays the tune of the room that the hero is in.
#include <pogo/pogo.h>

#include <stdlib.h>

#include "support/files.h"
#include "support/player.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
int __real_main(int argc, char **argv); // the tool's
int __wrap_main(void);
int __wrap_pogo_run(int argc, char *const *argv, const pogo_game *game);
// NOLINTEND(bugprone-reserved-identifier)

enum {
    HEARD_FRAMES = 4800,
    TO_NEXT_ROOM = 30, // frames of running
    FADE_FRAMES = 2 * POGO_TICK_RATE,
};

#define AUDIBLE 0.01f
#define ROOM(property, objects)                                                                    \
    "<map width='4' height='2' tilewidth='16' tileheight='16'><properties>" property               \
    "</properties><objectgroup><object class='solid' y='16' width='64' height='16'/>" objects      \
    "</objectgroup></map>"
#define START "<object class='start' x='40' y='16'/>"

static bool is_heard[2]; // in each room

static bool is_audible(pogo_app *app) {
    static float samples[2 * HEARD_FRAMES];
    player_wait(app, FADE_FRAMES);
    pogo_mixer_render(pogo_app_mixer(app), samples, HEARD_FRAMES);
    float peak = 0;
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    return peak > AUDIBLE;
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): as above.
int __wrap_pogo_run(int argc, char *const *argv, const pogo_game *game) {
    pogo_app *app = pogo_app_create(game, &(pogo_app_options){argc, argv, true}, NULL);
    assert_non_null(app);
    is_heard[0] = is_audible(app);
    player_hold(app, POGO_KEY_RIGHT, TO_NEXT_ROOM);
    is_heard[1] = is_audible(app);
    pogo_app_free(app);
    return POGO_EXIT_OK;
}

static void play_rooms(const char *first, const char *second) {
    scratch_text("pogo.ini", "");
    scratch_text("tune.synth", "pogo-synth 1\ntone frequency=440 length=1 volume=0.5\n");
    scratch_text("maps/a.tmx", first);
    scratch_text("maps/b.tmx", second);
    test_path world =
        scratch_text("maps/w.world", "{\"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0},"
                                     "{\"fileName\": \"b.tmx\", \"x\": 64, \"y\": 0}]}");
    char name[] = "pogo";
    char command[] = "play";
    assert_int_equal(__real_main(3, (char *[]){name, command, world.text, NULL}), POGO_EXIT_OK);
}

TEST(a_file_property_starts_from_the_level_and_ends_with_its_room) {
    play_rooms(ROOM("<property name='music' type='file' value='../tune.synth'/>", START),
               ROOM("", ""));
    assert_true(is_heard[0] && !is_heard[1]);
}

TEST(text_starts_from_the_project) {
    play_rooms(ROOM("<property name='music' value='forest'/>", START),
               ROOM("<property name='music' value='tune.synth'/>", ""));
    assert_true(!is_heard[0] && is_heard[1]);
}

int __wrap_main(void) { // NOLINT(bugprone-reserved-identifier)
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_property_starts_from_the_level_and_ends_with_its_room),
        cmocka_unit_test(text_starts_from_the_project),
    };
    setenv("XDG_DATA_HOME", scratch_path("home").text, true);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
