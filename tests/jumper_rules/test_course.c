// The generators, and the seed of the day.
#include "os/disk.h"
#include "scene.h"
#include "support/process.h"
#include "support/test.h"

#include <pogo/hash.h>

#include <time.h>

static jumper_course course_of(uint64_t seed, int32_t level, uint32_t attempt) {
    jumper_course course;
    jumper_course_generate(&course, (jumper_course_id){seed, level, attempt, false});
    return course;
}

static pogo_bytes dump_of(uint64_t seed) {
    const jumper_course course = course_of(seed, 1, 0);
    const test_path path = scratch_path("dump.txt");
    FILE *file = fopen(path.text, "wb");
    assert_true(jumper_course_dump(&course, file));
    fclose(file);
    const pogo_bytes text = pogo__disk_read(path.text, NULL);
    assert_non_null(text.data);
    return text;
}

TEST(classic_levels_match_the_original_generator) {
    for (int32_t seed = 1; seed <= 20; seed++) {
        char path[TEST_PATH_SIZE];
        snprintf(path, sizeof path, TEST_SOURCE_DIR "/../shared/jumper/levels/seed-%d.txt", seed);
        pogo_bytes wanted = pogo__disk_read(path, NULL);
        if (!wanted.data) {
            assert_int_equal(seed, 1);
            SKIP_BECAUSE("../shared is not there");
        }
        pogo_bytes found = dump_of((uint64_t)seed);
        assert_int_equal(found.size, wanted.size);
        assert_memory_equal(found.data, wanted.data, wanted.size);
        pogo_bytes_free(&found);
        pogo_bytes_free(&wanted);
    }
}

TEST(dumps_are_pinned_for_seeds_of_every_size) {
    static const uint64_t seeds[] = {0, 21, UINT32_MAX, UINT64_MAX};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(seeds); i++) {
        pogo_bytes text = dump_of(seeds[i]);
        hash = pogo_hash_bytes(hash, text.data, text.size);
        pogo_bytes_free(&text);
    }
    assert_int_equal(hash, UINT64_C(0xa3cb03273b45bcf3));
    assert_true(course_of(UINT32_MAX, 1, 0).goal.y != course_of(UINT64_MAX, 1, 0).goal.y);
}

TEST(a_mended_classic_level_loses_only_its_squirrels) {
    jumper_course classic = course_of(1, 1, 0);
    const jumper_course mended = course_of(1, 1, 1);
    assert_true(classic.things[JUMPER_SQUIRREL].count > 0);
    classic.things[JUMPER_SQUIRREL] = (jumper_things){0};
    assert_memory_equal(&classic, &mended, sizeof mended);
}

// Averages for a platform, and for `haste` a squirrel.
typedef struct traits {
    double moving;
    double crumbling;
    double narrowness;
    double gap;
    double squirrels;
    double haste;
} traits;

static traits traits_of(int32_t level) {
    traits sum = {0};
    double rows = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const jumper_course course = course_of(seed, level, 0);
        const jumper_things *platforms = &course.things[JUMPER_PLATFORM];
        for (int32_t i = 0; i < platforms->count; i++, rows++) {
            sum.moving += platforms->items[i].leg_ticks != 0;
            sum.crumbling += platforms->items[i].crumbles;
            sum.narrowness += 2 - platforms->items[i].width;
        }
        const jumper_things *squirrels = &course.things[JUMPER_SQUIRREL];
        for (int32_t i = 0; i < squirrels->count; i++, sum.squirrels++) {
            sum.haste += 1.0 / squirrels->items[i].leg_ticks;
        }
        sum.gap += course.goal.y;
    }
    return (traits){sum.moving / rows, sum.crumbling / rows, sum.narrowness / rows,
                    sum.gap / rows,    sum.squirrels / rows, sum.haste / sum.squirrels};
}

TEST(later_levels_are_harder_in_every_way) {
    traits easier = traits_of(1);
    assert_near(easier.crumbling, 0.5, 0.02);
    for (int32_t level = 4; level <= JUMPER_LAST_LEVEL; level += 3) {
        const traits harder = traits_of(level);
        assert_true(harder.moving > easier.moving && harder.crumbling > easier.crumbling);
        assert_true(harder.narrowness > easier.narrowness && harder.gap > easier.gap);
        assert_true(harder.squirrels > easier.squirrels && harder.haste > easier.haste);
        easier = harder;
    }
}

static void assert_in_order(const jumper_things *things) {
    float highest = -INFINITY;
    assert_in_range(things->count, 0, JUMPER_MAX_THINGS);
    for (int32_t i = 0; i < things->count; i++) {
        const jumper_thing *thing = &things->items[i];
        assert_true(thing->start.y > highest - JUMPER_DISORDER);
        assert_true(thing->leg_ticks == 0 || JUMPER_PERIOD % (2 * thing->leg_ticks) == 0);
        highest = fmaxf(highest, thing->start.y);
    }
}

TEST(every_course_keeps_what_the_step_relies_on) {
    for (uint64_t seed = 0; seed < case_count(1000); seed++) {
        jumper_course course;
        const jumper_course_id id = {seed, (int32_t)(seed / 2 % 10) + 1, 0, seed % 2};
        jumper_course_generate(&course, id);
        for (int32_t kind = 0; kind < JUMPER_KIND_COUNT; kind++) {
            assert_in_order(&course.things[kind]);
        }
        const jumper_things *platforms = &course.things[JUMPER_PLATFORM];
        for (int32_t i = 1; i < platforms->count; i++) {
            assert_near(platforms->items[i].start.y - platforms->items[i - 1].start.y, 3.4, 1.55);
        }
    }
}

TEST(the_daily_seed_is_the_utc_date) {
    assert_int_equal(jumper_daily_seed(-1), 19700101);
    assert_int_equal(jumper_daily_seed(951868799), 20000229);
    assert_int_equal(jumper_daily_seed(951868800), 20000301);
    for (int64_t seconds = 0; seconds < INT32_MAX; seconds += 5000011) {
        const struct tm *date = gmtime(&(time_t){(time_t)seconds});
        assert_int_equal(jumper_daily_seed(seconds),
                         (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday);
    }
    assert_int_equal(jumper_daily_seed(INT64_C(4107542400)), 21000301);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_levels_match_the_original_generator),
        cmocka_unit_test(dumps_are_pinned_for_seeds_of_every_size),
        cmocka_unit_test(a_mended_classic_level_loses_only_its_squirrels),
        cmocka_unit_test(later_levels_are_harder_in_every_way),
        cmocka_unit_test(every_course_keeps_what_the_step_relies_on),
        cmocka_unit_test(the_daily_seed_is_the_utc_date),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
