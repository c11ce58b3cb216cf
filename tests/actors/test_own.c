// A game's own actors and hooks.
#include "actors/cast.h"

typedef struct tally {
    pogo_actor_id last;
    int32_t steps;
    int32_t found;
    int32_t wards;
} tally;

typedef struct mote {
    int32_t age;
} mote;

static const int32_t lifetime = 10;

static void age(pogo_platformer_state *state, pogo_actor *actor, const pogo_tick *tick) {
    (void)state;
    mote *own = pogo_actor_data(actor);
    actor->is_removed =
        ++own->age == *(const int32_t *)pogo_actor_origin(tick->context, actor)->user;
}

static const pogo_actor_kind mote_actor = {.data_size = sizeof(mote), .step = age};
static const pogo_actor_kind ally_actor = {
    .team = POGO_TEAM_HERO, .health = 5, .damage = 1, .hit_box = {0, -1, 3, 1}};
static const pogo_thing_kind kinds[] = {
    {.name = "mote", .actor = &mote_actor, .user = &lifetime},
    {.name = "ally", .actor = &ally_actor},
};

static void spawn_on_fire(pogo_platformer_state *state, pogo_hero_report report,
                          const pogo_tick *tick) {
    (void)report;
    tally *counts = pogo_platformer_data(tick->context, state);
    counts->steps++;
    const pogo_box corner = pogo_box_from_rect((pogo_rect){10, 3, 1, 1});
    counts->found = (int32_t)pogo_actor_find(state, corner, NULL, 0, tick);
    const int32_t count = pogo_input_held(tick->players, POGO_ACTION_FIRE) ? 20 : 0;
    for (int32_t i = 0; i < count; i++) {
        const pogo_actor *actor = pogo_actor_spawn(state, "mote", (pogo_vec2){10.5f, 4}, tick);
        counts->last = actor ? actor->id : counts->last;
    }
}

static bool ward_off_once(pogo_platformer_state *state, pogo_blow *blow, const pogo_tick *tick) {
    tally *counts = pogo_platformer_data(tick->context, state);
    blow->damage = 2;
    return counts->wards++ > 0;
}

static void fly_on_dash(pogo_platformer_state *state, pogo_input *input,
                        pogo_hero_modifiers *modifiers, const pogo_tick *tick) {
    (void)state;
    (void)tick;
    if (pogo_input_held(input, POGO_ACTION_DASH)) {
        modifiers->pose = POGO_POSE_CUSTOM;
        modifiers->velocity = (pogo_vec2){600, 0};
    }
}

static stage open_own(const char *objects, int32_t max_actors) {
    pogo_platformer_options options = cast_options("health=3");
    options.kinds = kinds;
    options.kind_count = COUNT_OF(kinds);
    options.max_actors = max_actors;
    options.hooks = (pogo_platformer_hooks){.data_size = sizeof(tally),
                                            .before_hero = fly_on_dash,
                                            .after_hero = spawn_on_fire,
                                            .hurt = ward_off_once};
    return stage_open_room(objects, &options);
}

TEST(an_id_names_nothing_once_its_slot_is_reused) {
    stage play = open_own("", 0);
    const tally *counts = pogo_platformer_data(play.rules, play.state);
    stage_hold(&play, FIRE, 1);
    const pogo_actor_id first = counts->last;
    stage_hold(&play, NOTHING, lifetime - 1);
    assert_non_null(pogo_actor_get(play.rules, play.state, first));
    stage_hold(&play, NOTHING, 1);
    stage_hold(&play, FIRE, 1);
    assert_int_equal(counts->last.slot, first.slot);
    assert_null(pogo_actor_get(play.rules, play.state, first));
    assert_non_null(pogo_actor_get(play.rules, play.state, counts->last));
    assert_null(pogo_actor_get(play.rules, play.state, (pogo_actor_id){0}));
    stage_close(&play);
}

TEST(a_full_pool_is_reported_and_a_crowd_is_found) {
    stage play = open_own("", 90);
    const tally *counts = pogo_platformer_data(play.rules, play.state);
    stage_hold(&play, FIRE, 2);
    assert_int_equal(counts->found, 20);
    stage_hold(&play, FIRE, 3);
    stage_hold(&play, NOTHING, 1);
    assert_int_equal(counts->found, 90);
    assert_int_equal(play.events[POGO_PLATFORMER_SPAWN_FAILED], 10);
    stage_close(&play);

    play = open_own(ON_FLOOR("mote", 48, "") ON_FLOOR("mote", 64, ""), 1);
    assert_contains(play.error.message, "max_actors is 1, but a room begins with 2");
    stage_close(&play);
}

TEST(equal_situations_have_equal_bytes) {
    stage busy = open_own("", 0);
    stage idle = open_own("", 0);
    stage_hold(&busy, FIRE, 3);
    stage_hold(&busy, NOTHING, 27);
    stage_hold(&idle, NOTHING, 30);
    ((tally *)pogo_platformer_data(busy.rules, busy.state))->last = (pogo_actor_id){0};
    assert_memory_equal(busy.state, idle.state, pogo_platformer_sim(busy.rules)->state_size);
    stage_close(&busy);
    stage_close(&idle);
}

TEST(a_hook_wards_off_or_changes_a_blow) {
    stage play = open_own(ON_FLOOR("spikes", 96, ""), 0);
    stage_place(&play, 6.5f, 9);
    stage_hold(&play, NOTHING, 1);
    assert_int_equal(cast_status(&play).health, 3);
    stage_hold(&play, NOTHING, 1);
    assert_int_equal(cast_status(&play).health, 1);
    stage_close(&play);
}

TEST(a_fast_move_of_its_own_is_stopped_by_a_far_door) {
    stage play = open_own(ON_FLOOR("key", 288, "") OBJECT("class='door'", 160, 0, 16, 144, ""), 0);
    stage_hold(&play, DASH, 1);
    assert_near(stage_feet(&play).x, 9.625, 0.001);
    assert_int_equal(pogo_hero_pose(&play.state->hero), POGO_POSE_CUSTOM);
    stage_close(&play);
}

TEST(a_hit_box_hurts_only_other_teams) {
    stage play = open_own(ON_FLOOR("ally", 0, "") ON_FLOOR("ally", 32, "")
                              ON_FLOOR("hopper", 64, PROPERTIES(NUMBER("range", 0))),
                          0);
    stage_hold(&play, NOTHING, 30);
    assert_int_equal(cast_count(&play), 2);
    assert_int_equal(cast_actor(&play, 1)->health, 5);
    assert_int_equal(cast_status(&play).health, 3);
    stage_close(&play);
}

TEST(a_stock_kind_can_be_copied_and_changed) {
    pogo_actor_kind spiked = *pogo_stock_kind("chaser")->actor;
    spiked.is_stompable = false;
    pogo_thing_kind kind = *pogo_stock_kind("chaser");
    kind.actor = &spiked;
    pogo_platformer_options options = cast_options("");
    options.kinds = &kind;
    options.kind_count = 1;
    stage play = stage_open_room(ON_FLOOR("chaser", 160, ""), &options);
    stage_place(&play, 10.5f, 7);
    stage_hold(&play, NOTHING, 20);
    assert_int_equal(play.state->deaths, 1);
    assert_null(pogo_stock_kind("chase"));
    stage_close(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_names_nothing_once_its_slot_is_reused),
        cmocka_unit_test(a_full_pool_is_reported_and_a_crowd_is_found),
        cmocka_unit_test(equal_situations_have_equal_bytes),
        cmocka_unit_test(a_hook_wards_off_or_changes_a_blow),
        cmocka_unit_test(a_fast_move_of_its_own_is_stopped_by_a_far_door),
        cmocka_unit_test(a_hit_box_hurts_only_other_teams),
        cmocka_unit_test(a_stock_kind_can_be_copied_and_changed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
