// What players of a retail build cannot do.
#include <pogo/kit_game.h>

#include <stdlib.h>

#include "app/app.h"
#include "support/files.h"
#include "support/player.h"

static const char SHORT[] = "S  E\n####\n";
static const pogo_embedded_file FILES[] = {{"short.txt", SHORT, sizeof SHORT - 1}};

// As an export defines it.
const pogo_files pogo__retail_files = {.embedded = FILES, .embedded_count = COUNT_OF(FILES)};

static pogo_app *start_playing(bool forbids_rewind) {
    static const pogo_kit_level LEVEL = {.path = "short.txt"};
    const pogo_kit_game game = {
        .game.forbids_rewind = forbids_rewind, .levels = &LEVEL, .kit.files = &pogo__retail_files};
    pogo_app *app = pogo_kit_create_app(&game, &(pogo_app_options){.is_offscreen = true}, NULL);
    assert_non_null(app);
    player_choose(app);
    return app;
}

TEST(the_game_decides_whether_players_rewind) {
    for (int forbids = 0; forbids <= 1; forbids++) {
        pogo_app *app = start_playing(forbids);
        const pogo_run_status *run = &pogo_app_current_frame(app)->run;
        const uint32_t tick = run->tick;
        player_hold(app, POGO_KEY_BACKSPACE, 5);
        assert_int_equal(run->can_rewind, !forbids);
        assert_int_equal(run->tick > tick, forbids);
        pogo_app_free(app);
    }
}

TEST(f1_opens_no_overlay) {
    pogo_app *app = start_playing(false);
    player_press(app, POGO_KEY_F1);
    assert_false(app->overlay.is_open);
    pogo_app_free(app);
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch_path("").text, true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_decides_whether_players_rewind),
        cmocka_unit_test(f1_opens_no_overlay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
