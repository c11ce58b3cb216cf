// What generated levels are like. Giving the attempt skips the proof, so many can be looked at.
#include <pogo/platformer.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "generate/repertoire.h"
#include "levels.h"
#include "support/allocations.h"
#include "support/test.h"

enum {
    SEEDS = 28,
};

static const char weak_hero[] = "jump_height = 1.4\nrun_speed = 5\ntime_to_apex = 0.28";
static const char strong_hero[] = "jump_height = 6\nrun_speed = 13\ntime_to_apex = 0.45";

// Totals over many seeds.
typedef struct census {
    int32_t beats[BEAT_KIND_COUNT];
    int32_t deadly_columns; // bottomless, or with spikes
    int32_t widest_pit;     // in a beat of pits
    int32_t tallest_step;   // in a climb
} census;

static int32_t kind_named(const char *name) {
    for (int32_t i = 0; i < BEAT_KIND_COUNT; i++) {
        if (strcmp(pogo__beat_kinds[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static int32_t ground_at(const pogo__draft *draft, int32_t x) {
    int32_t y = 0;
    while (pogo__draft_cell_at(draft, x, y).terrain == TEXT_SOLID) {
        y++;
    }
    return y;
}

static void measure_beat(census *total, const pogo__draft *draft, const pogo_beat *beat) {
    int32_t pit = 0;
    int32_t before = ground_at(draft, beat->x - 1);
    for (int32_t x = beat->x; x < beat->x + beat->width; x++) {
        const int32_t ground = ground_at(draft, x);
        pit = ground == 0 ? pit + 1 : 0;
        total->deadly_columns +=
            ground == 0 || pogo__draft_cell_at(draft, x, ground).terrain == TEXT_SPIKES;
        if (strcmp(beat->name, "pits") == 0) {
            total->widest_pit = pogo__most(total->widest_pit, pit);
        } else if (strcmp(beat->name, "climb") == 0) {
            total->tallest_step = pogo__most(total->tallest_step, ground - before);
        }
        before = ground > 0 ? ground : before;
    }
}

static census take_census(pogo_generate_options options, const char *hero) {
    const pogo_controller_settings settings = hero_with(hero);
    census total = {0};
    options.settings = &settings;
    options.attempt = 1;
    for (options.seed = 0; options.seed < SEEDS; options.seed++) {
        pogo_generated *generated = generate(options);
        const pogo_generated_info *info = pogo_generated_describe(generated);
        for (int32_t i = 0; i < info->beat_count; i++) {
            const int32_t kind = kind_named(info->beats[i].name);
            if (kind >= 0) {
                total.beats[kind]++;
            }
            measure_beat(&total, pogo__generated_draft(generated), &info->beats[i]);
        }
        pogo_generated_free(generated);
    }
    return total;
}

static int32_t count_of(const census *total, const char *name) {
    assert_true(kind_named(name) >= 0);
    return total->beats[kind_named(name)];
}

static int32_t count_role(const pogo_platformer_info *level, pogo_role role) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->thing_count; i++) {
        count += level->things[i].role == role;
    }
    return count;
}

static void check_layout(const pogo_generated_info *info, int32_t width) {
    int32_t x = 0;
    int32_t gates = 0;
    for (int32_t i = 0; i < info->beat_count; i++) {
        assert_int_equal(info->beats[i].x, x);
        assert_true(i == 0 || strcmp(info->beats[i].name, info->beats[i - 1].name) != 0);
        x += info->beats[i].width;
        gates += strcmp(info->beats[i].name, "gate") == 0;
    }
    assert_int_equal(x, width);
    assert_near(pogo_level_describe(info->level)->bounds.width, width * 16, 0);
    pogo_platformer *rules = pogo_platformer_create(info->level, NULL, NULL);
    const pogo_platformer_info *level = pogo_platformer_describe(rules);
    for (int32_t i = 0; i < level->thing_count; i++) {
        const pogo_rect all = {0, 0, (float)width, (float)info->height};
        assert_true(pogo_rect_contains(all, pogo_rect_center(level->things[i].area)));
    }
    assert_int_equal(level->exit_count, 1);
    assert_int_equal(level->coin_count, info->coins);
    assert_int_equal(count_role(level, POGO_ROLE_DOOR), gates);
    assert_int_equal(count_role(level, POGO_ROLE_KEY), gates);
    assert_true(info->options.for_text || count_role(level, POGO_ROLE_CHECKPOINT) >= width / 200);
    pogo_platformer_free(rules);
}

TEST(beats_fill_any_width_and_never_come_twice_running) {
    static const int32_t widths[] = {POGO_GENERATE_MIN_WIDTH, 33, 57, 100, 240, 613,
                                     POGO_GENERATE_MAX_WIDTH};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const int32_t width = widths[seed % COUNT_OF(widths)];
        pogo_generated *generated =
            generate((pogo_generate_options){.seed = seed,
                                             .width = width,
                                             .difficulty = (int32_t)(seed % 10) + 1,
                                             .for_text = seed % 3 == 0,
                                             .attempt = 1});
        check_layout(pogo_generated_describe(generated), width);
        pogo_generated_free(generated);
    }
}

TEST(every_beat_turns_up_but_only_for_a_hero_who_can_play_it) {
    const pogo_generate_options options = {.difficulty = 6};
    const census able = take_census(options, "wall_jump = true\nair_jumps = 1");
    const census plain = take_census(options, "ladders = false");
    for (int32_t i = 0; i < BEAT_KIND_COUNT; i++) {
        assert_true(able.beats[i] + plain.beats[i] > 0);
    }
    assert_int_equal(count_of(&able, "gate"), 0);
    assert_int_equal(count_of(&plain, "chimney") + count_of(&plain, "long leap"), 0);
    assert_int_equal(count_of(&plain, "ladders"), 0);
    const census text = take_census((pogo_generate_options){.difficulty = 6, .for_text = true}, "");
    static const char *const moving[] = {"ferry", "lift", "patrol", "flyers", "gate"};
    for (size_t i = 0; i < COUNT_OF(moving); i++) {
        assert_int_equal(count_of(&text, moving[i]), 0);
    }
}

TEST(difficulty_changes_the_margins_and_the_mix) {
    const census easy = take_census((pogo_generate_options){.difficulty = 1}, "");
    const census middling = take_census((pogo_generate_options){.difficulty = 5}, "");
    const census hard = take_census((pogo_generate_options){.difficulty = 10}, "");
    assert_true(easy.widest_pit < middling.widest_pit && middling.widest_pit < hard.widest_pit);
    assert_true(easy.tallest_step < hard.tallest_step);
    assert_true(easy.deadly_columns * 2 < middling.deadly_columns);
    assert_true(middling.deadly_columns < hard.deadly_columns);
    assert_int_equal(count_of(&easy, "islands") + count_of(&easy, "flyers"), 0);
}

TEST(the_hardest_gaps_and_steps_come_close_to_each_heros_limit) {
    const char *const heroes[] = {weak_hero, "", strong_hero};
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        const pogo_controller_settings settings = hero_with(heroes[i]);
        pogo_controller *controller = pogo_controller_create(&settings, NULL);
        const float reach = pogo_controller_reach(controller, 0);
        const census hard = take_census((pogo_generate_options){.difficulty = 10}, heroes[i]);
        assert_true((float)hard.widest_pit > reach * 0.7f);
        assert_true((float)hard.widest_pit < reach + settings.width / 2);
        assert_true((float)hard.tallest_step > settings.jump_height * 0.6f);
        assert_true((float)hard.tallest_step < settings.jump_height);
        pogo_controller_free(controller);
    }
}

static uint64_t hash_of(pogo_generate_options options) {
    pogo_generated *generated = generate(options);
    const uint64_t hash = hash_of_play(pogo_generated_describe(generated)->level);
    pogo_generated_free(generated);
    return hash;
}

TEST(the_attempt_that_was_proven_brings_the_level_back) {
    pogo_generated *proven = generate((pogo_generate_options){.seed = UINT64_MAX, .width = 48});
    const pogo_generated_info *info = pogo_generated_describe(proven);
    assert_true(info->options.attempt >= 1 && info->ticks > 0);
    assert_int_equal(info->options.difficulty, 4);
    pogo_generate_options options = info->options;
    assert_int_equal(hash_of(options), hash_of_play(info->level));
    options.attempt++;
    assert_int_not_equal(hash_of(options), hash_of_play(info->level));
    options = info->options;
    options.seed--;
    assert_int_not_equal(hash_of(options), hash_of_play(info->level));
    pogo_generated_free(proven);
}

// A jump this quick leaves some landings too narrow for a 6-tick input.
TEST(a_tight_attempt_is_passed_over) {
    const pogo_controller_settings settings = hero_with("time_to_apex = 0.05");
    int32_t retried = 0;
    for (uint64_t seed = 0; seed < SEEDS && retried == 0; seed++) {
        pogo_generated *generated = generate((pogo_generate_options){
            .seed = seed, .width = 40, .difficulty = 10, .settings = &settings, .for_text = true});
        const pogo_generated_info *info = pogo_generated_describe(generated);
        if (info->options.attempt > 1) {
            retried++;
            assert_sound(info->level, &settings);
            assert_int_equal(hash_of(info->options), hash_of_play(info->level));
        }
        pogo_generated_free(generated);
    }
    assert_int_equal(retried, 1);
}

static int compare_times(const void *a, const void *b) {
    return (*(const clock_t *)a > *(const clock_t *)b) -
           (*(const clock_t *)a < *(const clock_t *)b);
}

// POGO_GENERATE_LEVELS=N makes N levels of the usual width, and prints what they cost.
TEST(first_attempts_are_nearly_always_sound) {
    const char *asked = getenv("POGO_GENERATE_LEVELS");
    const size_t count = asked ? strtoul(asked, NULL, 10) : 3;
    clock_t *times = calloc(count + 1, sizeof *times);
    size_t retried = 0;
    for (size_t seed = 0; seed < count; seed++) {
        const clock_t start = clock();
        pogo_generated *generated = generate((pogo_generate_options){
            .seed = seed, .width = asked ? 0 : 64, .difficulty = (int32_t)(seed * 3 % 10) + 1});
        times[seed] = clock() - start;
        retried += pogo_generated_describe(generated)->options.attempt > 1;
        pogo_generated_free(generated);
    }
    qsort(times, count, sizeof *times, compare_times);
    if (asked && count > 0) {
        const clock_t median = times[count / 2];
        printf("%zu of %zu needed another attempt; median %.2f s, worst %.2f s\n", retried, count,
               (double)median / CLOCKS_PER_SEC, (double)times[count - 1] / CLOCKS_PER_SEC);
    }
    free(times);
    assert_true(retried * 10 <= count);
}

TEST(unusual_heroes_get_levels_at_once) {
    const char *const heroes[] = {weak_hero, strong_hero, "jump_height = 0.5",
                                  "width = 1.5\nheight = 2.5"};
    for (size_t i = 0; i < COUNT_OF(heroes); i++) {
        const pogo_controller_settings settings = hero_with(heroes[i]);
        pogo_generated *generated = generate((pogo_generate_options){
            .seed = i, .width = 48, .difficulty = 8, .settings = &settings});
        assert_true(pogo_generated_describe(generated)->beat_count > 2);
        assert_in_range(pogo_generated_describe(generated)->options.attempt, 1, 2);
        pogo_generated_free(generated);
    }
}

static void check_refusal(pogo_generate_options options, const char *hero, const char *words) {
    const pogo_controller_settings settings = hero_with(hero);
    options.settings = &settings;
    pogo_error error;
    assert_null(pogo_generated_create(&options, &error));
    assert_int_equal(error.code, POGO_ERROR_ARGUMENT);
    assert_contains(error.message, words);
    assert_null(pogo_generated_create(&options, NULL));
}

TEST(impossible_options_are_refused) {
    check_refusal((pogo_generate_options){.width = 31}, "",
                  "width must be from 32 to 2000, not 31");
    check_refusal((pogo_generate_options){.width = 2001}, "", "width");
    check_refusal((pogo_generate_options){.difficulty = 11}, "", "difficulty");
    check_refusal((pogo_generate_options){.difficulty = -1}, "", "difficulty");
    check_refusal((pogo_generate_options){.attempt = -1}, "", "attempt");
    check_refusal((pogo_generate_options){0}, "run_speed = 0", "run_speed");
    check_refusal((pogo_generate_options){0}, "height = 9", "up to 6 tiles");
}

TEST(a_mighty_heros_coins_stay_in_the_level) {
    const pogo_controller_settings settings = hero_with("jump_height = 64\nrelease_gravity = 1");
    for (uint64_t seed = 0; seed < 4; seed++) {
        pogo_generated *generated = generate((pogo_generate_options){
            .seed = seed, .settings = &settings, .for_text = seed % 2, .attempt = 1});
        check_layout(pogo_generated_describe(generated), 240);
        pogo_generated_free(generated);
    }
}

TEST(no_setting_at_either_extreme_breaks_the_builder) {
    for (size_t i = 0; pogo_setting_at(i / 2); i++) {
        const pogo_setting *setting = pogo_setting_at(i / 2);
        pogo_controller_settings settings = hero_with("wall_jump = true\ndash = true");
        assert_true(
            pogo_setting_set(setting, &settings, i % 2 ? setting->most : setting->least, NULL));
        const pogo_generate_options options = {
            .seed = i, .difficulty = 9, .settings = &settings, .for_text = i % 4 < 2, .attempt = 1};
        pogo_error error;
        pogo_generated *generated = pogo_generated_create(&options, &error);
        if (generated) {
            check_layout(pogo_generated_describe(generated), 240);
        } else {
            assert_contains(error.message, "levels can be generated for a hero");
        }
        pogo_generated_free(generated);
    }
}

static bool attempt_generation(void *options, pogo_error *error) {
    pogo_generated *generated = pogo_generated_create(options, error);
    const bool is_made = generated != NULL;
    pogo_generated_free(generated);
    return is_made;
}

TEST(every_allocation_may_fail) {
    const pogo_controller_settings settings = hero_with(weak_hero);
    fail_each_allocation(attempt_generation, &(pogo_generate_options){
                                                 .width = 80, .settings = &settings, .attempt = 1});
    // A hero who crosses a level in a few ticks makes the proof a short one.
    const pogo_controller_settings swift = hero_with("run_speed = 200\njump_height = 0.1");
    fail_each_allocation(
        attempt_generation,
        &(pogo_generate_options){.width = 32, .settings = &swift, .for_text = true});
}

TEST(a_graded_level_is_harder_at_a_higher_difficulty) {
    pogo_generate_options options = {.seed = 3, .width = 80, .difficulty = 3, .is_graded = true};
    pogo_generated *easy = generate(options);
    options.difficulty = 8;
    pogo_generated *hard = generate(options);
    const pogo_generated_info *info = pogo_generated_describe(hard);
    assert_in_range(pogo_generated_describe(easy)->window_ticks, 22, 30);
    assert_in_range(info->window_ticks, 8, 21);

    options.attempt = info->options.attempt;
    options.is_graded = false;
    pogo_generated *again = generate(options);
    assert_int_equal(hash_of_play(pogo_generated_describe(again)->level),
                     hash_of_play(info->level));
    pogo_generated_free(again);
    pogo_generated_free(hard);
    pogo_generated_free(easy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_graded_level_is_harder_at_a_higher_difficulty),
        cmocka_unit_test(beats_fill_any_width_and_never_come_twice_running),
        cmocka_unit_test(every_beat_turns_up_but_only_for_a_hero_who_can_play_it),
        cmocka_unit_test(difficulty_changes_the_margins_and_the_mix),
        cmocka_unit_test(the_hardest_gaps_and_steps_come_close_to_each_heros_limit),
        cmocka_unit_test(the_attempt_that_was_proven_brings_the_level_back),
        cmocka_unit_test(a_tight_attempt_is_passed_over),
        cmocka_unit_test(first_attempts_are_nearly_always_sound),
        cmocka_unit_test(unusual_heroes_get_levels_at_once),
        cmocka_unit_test(impossible_options_are_refused),
        cmocka_unit_test(a_mighty_heros_coins_stay_in_the_level),
        cmocka_unit_test(no_setting_at_either_extreme_breaks_the_builder),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
