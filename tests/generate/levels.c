#include "levels.h"

#include <pogo/check.h>

#include "support/test.h"

pogo_controller_settings hero_with(const char *lines) {
    pogo_controller_settings settings = pogo_controller_defaults();
    assert_true(pogo_controller_settings_parse(&settings, lines, strlen(lines), "hero", NULL));
    return settings;
}

pogo_generated *generate(pogo_generate_options options) {
    pogo_error error;
    pogo_generated *generated = pogo_generated_create(&options, &error);
    if (!generated) {
        fail_msg("%s", error.message);
    }
    return generated;
}

uint64_t hash_of_play(const pogo_level *level) {
    pogo_controller_settings settings = pogo_controller_defaults();
    assert_true(pogo_platformer_read_settings(level, &settings, NULL));
    pogo_platformer *rules =
        pogo_platformer_create(level, &(pogo_platformer_options){.settings = &settings}, NULL);
    assert_non_null(rules);
    const uint64_t hash = pogo_platformer_sim(rules)->context_hash;
    pogo_platformer_free(rules);
    return hash;
}

void assert_sound(const pogo_level *level, const pogo_controller_settings *settings) {
    pogo_platformer *rules =
        pogo_platformer_create(level, &(pogo_platformer_options){.settings = settings}, NULL);
    assert_non_null(rules);
    pogo_check *check = pogo_check_create(rules, &(pogo_check_options){.traps = true}, NULL);
    const pogo_check_report *report = pogo_check_describe(check);
    assert_int_equal(report->verdict, POGO_VERDICT_SOLVED);
    assert_int_equal(report->status, POGO_SOLVER_FINISHED);
    assert_false(report->is_tight);
    assert_int_equal(report->coins_reached, report->coins);
    assert_int_equal(report->trap_count, 0);
    pogo_check_free(check);
    pogo_platformer_free(rules);
}
