#include "verdict.h"

#include <stdio.h>

#include "support/test.h"

static void assert_route_wins(const pogo_check *check, const pogo_sim *sim) {
    pogo_replay *replay = pogo_check_create_replay(check, NULL);
    pogo_playback *playback = pogo_playback_create(replay, sim, NULL);
    pogo_playback_seek(playback, UINT32_MAX);
    const pogo_playback_position *end = pogo_playback_describe(playback);
    const pogo_platformer_state *state = end->state;
    assert_int_equal(end->status, POGO_PLAYBACK_ENDED);
    assert_int_equal(end->tick, pogo_check_describe(check)->ticks);
    assert_int_equal(state->phase, POGO_PLATFORMER_WON);
    assert_int_equal(state->deaths, 0);
    pogo_playback_free(playback);
    pogo_replay_free(replay);
}

pogo_check_report check_stage(stage play, const pogo_check_options *options) {
    pogo_check *check = play.rules ? pogo_check_create(play.rules, options, &play.error) : NULL;
    if (!check) {
        fail_msg("%s", play.error.message);
    }
    pogo_check_report report = *pogo_check_describe(check);
    if (report.verdict == POGO_VERDICT_SOLVED) {
        assert_route_wins(check, pogo_platformer_sim(play.rules));
    }
    report.path = report.traps = NULL;
    pogo_check_free(check);
    stage_close(&play);
    return report;
}

pogo_controller_settings settings_with(const char *changes) {
    pogo_controller_settings settings = pogo_controller_defaults();
    char word[64];
    for (int used = 0; sscanf(changes, "%63s%n", word, &used) == 1; changes += used) {
        assert_true(pogo_controller_settings_assign(&settings, word, NULL));
    }
    return settings;
}

pogo_check_report check_text(const char *text, const char *changes) {
    const pogo_controller_settings settings = settings_with(changes);
    return check_stage(stage_open(text, &(pogo_platformer_options){.settings = &settings}), NULL);
}
