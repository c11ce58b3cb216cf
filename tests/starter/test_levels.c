// What the starter's levels promise beyond a way through, and its own kind of thing.
#include <stdio.h>
#include <stdlib.h>

#include "crumbling.h"
#include "driver.h"
#include "rules.h"

typedef struct lesson {
    const char *map;
    const char *edit; // a sed script that takes away what the level teaches
} lesson;

static const lesson LESSONS[] = {
    {"levels/1-slopes.tmx", "s/type=\"slope\"/type=\"hazard\"/"},
    {"levels/2-lifts.tmx", "s/type=\"lift\"/type=\"scenery\"/; /one_way/d"},
    {"levels/3-enemies.tmx", "s/type=\"enemy\"/type=\"hazard\"/; /\"dx\"/d"},
    {"levels/4-wall-jump.tmx", "/hero_wall_jump/d"},
    {"levels/5-dash.tmx", "/hero_dash/d"},
};

static pogo_kit *open_map(const char *map) {
    const test_path folder = scratch_path("assets");
    pogo_error error;
    pogo_kit *kit =
        load_map(map, &(pogo_kit_options){.files = &(pogo_files){.folder = folder.text}}, &error);
    if (!kit) {
        fail_msg("%s", error.message);
    }
    return kit;
}

// Its path and traps are no longer there to be read.
static pogo_check_report check_map(const char *map, const pogo_check_options *options) {
    pogo_kit *kit = open_map(map);
    pogo_check *check = pogo_check_create(pogo_kit_platformer(kit), options, NULL);
    assert_non_null(check);
    const pogo_check_report report = *pogo_check_describe(check);
    pogo_check_free(check);
    pogo_kit_free(kit);
    return report;
}

// The search for traps is long, so it is made only if POGO_STARTER_TRAPS is set.
TEST(every_coin_is_in_reach_and_no_route_is_tight) {
    reset_files();
    const pogo_check_options options = {.traps = getenv("POGO_STARTER_TRAPS") != NULL};
    for (size_t i = 0; i < COUNT_OF(LESSONS); i++) {
        const pogo_check_report report = check_map(LESSONS[i].map, &options);
        assert_int_equal(report.verdict, POGO_VERDICT_SOLVED);
        assert_int_equal(report.status, POGO_SOLVER_FINISHED);
        assert_false(report.is_tight);
        assert_int_equal(report.coins_reached, report.coins);
        assert_int_equal(report.trap_count, 0);
    }
}

TEST(each_level_needs_what_it_teaches) {
    NEEDS_POSIX("it edits the maps with sed");
    for (size_t i = 0; i < COUNT_OF(LESSONS); i++) {
        reset_files();
        const char *edit = "cd \"$1\" && sed -i \"$2\" art/*.tsx levels/*";
        assert_int_equal(
            RUN("sh", "-c", edit, "sh", scratch_path("assets").text, LESSONS[i].edit).status, 0);
        const pogo_check_options quick = {.skip_coins = true};
        if (check_map(LESSONS[i].map, &quick).verdict != POGO_VERDICT_NO_ROUTE) {
            fail_msg("%s does not need what it teaches", LESSONS[i].map);
        }
    }
}

static const char BLOCK_OVER_A_FLOOR[] =
    "<map orientation='orthogonal' width='8' height='8' tilewidth='16' tileheight='16'>"
    "<objectgroup><object type='start' x='24' y='32'><point/></object>"
    "<object type='crumbling' x='0' y='32' width='48' height='16'/>"
    "<object type='ground' x='0' y='%d' width='128' height='16'/></objectgroup></map>";

// The value of a block that the hero has been left standing on for `ticks`.
static int32_t age_of_block(int floor_y, int ticks) {
    char map[sizeof BLOCK_OVER_A_FLOOR + 1];
    snprintf(map, sizeof map, BLOCK_OVER_A_FLOOR, floor_y);
    scratch_text("assets/block.tmx", map);
    pogo_kit *kit = open_map("block.tmx");
    const pogo_sim *sim = pogo_platformer_sim(pogo_kit_platformer(kit));
    pogo_platformer_state *state = malloc(sim->state_size);
    pogo_sim_init(sim, state, NULL);
    for (int i = 0; i < ticks; i++) {
        pogo_sim_step(sim, state, &(pogo_inputs){0}, NULL);
    }
    const int32_t age = pogo_thing_value(pogo_platformer_describe(sim->context)->things, state);
    free(state);
    pogo_kit_free(kit);
    return age;
}

TEST(a_block_falls_and_returns_but_never_on_the_hero) {
    reset_files();
    assert_in_range(age_of_block(112, 20), 1, CRUMBLE_FALLS - 1);
    assert_in_range(age_of_block(112, 60), CRUMBLE_FALLS, CRUMBLE_RETURNS);
    assert_int_equal(age_of_block(112, 240), 0);
    assert_in_range(age_of_block(48, 240), CRUMBLE_FALLS, CRUMBLE_FALLS + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_coin_is_in_reach_and_no_route_is_tight),
        cmocka_unit_test(each_level_needs_what_it_teaches),
        cmocka_unit_test(a_block_falls_and_returns_but_never_on_the_hero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
