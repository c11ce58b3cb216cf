// Grids, casts, overlaps, paths and the broad phase.
#include "scene.h"
#include "support/allocations.h"
#include "support/test.h"

#include <pogo/broadphase.h>
#include <pogo/path.h>
#include <pogo/random.h>

static const uint32_t BLOCKING = POGO_SHAPE_SOLID | POGO_SHAPE_ONE_WAY;

static pogo_box box_of(float x, float y, float width, float height) {
    return pogo_box_from_rect((pogo_rect){x, y, width, height});
}

static pogo_rect random_rect(pogo_random *random) {
    const float size = pogo_random_chance(random, 0.05f) ? 70 : 2;
    const float x = pogo_random_range(random, -40, 40);
    const float y = pogo_random_range(random, -40, 40);
    const float width = pogo_random_range(random, 0.01f, size);
    return (pogo_rect){x, y, width, pogo_random_range(random, 0.01f, size)};
}

TEST(a_ray_gives_the_point_normal_and_cell) {
    scene stage;
    scene_open(&stage, "......#|.-../.#|#######|", NULL, 0);
    const struct {
        pogo_vec2 from, to, point, normal;
        int32_t cell_x;
    } rays[] = {
        {{4.25f, -90}, {4.25f, 90}, {4.25f, 1.75f}, {-0.7071f, -0.7071f}, 4},
        {{0, 0.5f}, {1e9f, 0.5f}, {6, 0.5f}, {-1, 0}, 6},
        {{3, 0}, {3, 5}, {3, 2}, {0, -1}, 3},               // down a seam
        {{1, 0}, {4, 3}, {3, 2}, {0, -1}, 3},               // into a seam, past a one-way corner
        {{1.5f, 0}, {1.5f, 5}, {1.5f, 1}, {0, -1}, 1},      // on to a one-way
        {{2.5f, 2.5f}, {2.5f, 0}, {2.5f, 2.5f}, {0, 0}, 2}, // from inside
    };
    for (size_t i = 0; i < COUNT_OF(rays); i++) {
        pogo_hit hit;
        const uint32_t mask = i == 3 ? POGO_SHAPE_SOLID : BLOCKING;
        assert_true(pogo_world_cast_ray(&stage.world, rays[i].from, rays[i].to, mask, &hit));
        assert_near(pogo_vec2_distance(hit.point, rays[i].point), 0, 0.001);
        assert_near(pogo_vec2_distance(hit.normal, rays[i].normal), 0, 0.001);
        assert_true(i == 3 || hit.collider.cell_x == rays[i].cell_x);
    }
    assert_false(pogo_world_cast_ray(&stage.world, pogo_vec2_make(2.5f, 2),
                                     pogo_vec2_make(3.5f, 1.9f), BLOCKING, NULL));
    assert_false(pogo_world_cast_ray(&stage.world, pogo_vec2_make(1.5f, 1.9f),
                                     pogo_vec2_make(1.5f, -9), BLOCKING, NULL));
    assert_false(pogo_world_cast_ray(&stage.world, pogo_vec2_make(1, 0), pogo_vec2_make(NAN, 9),
                                     BLOCKING, NULL));
    scene_close(&stage);
}

TEST(a_cast_box_slides_along_a_floor_and_stops_where_overlap_begins) {
    scene stage;
    scene_open(&stage, "#F....7#|F......7|........|\\..._.ab|########|", NULL, 0);
    pogo_hit hit;
    assert_true(pogo_world_cast_box(&stage.world, box_of(1, 3, 1, 1), pogo_vec2_make(4, 0),
                                    POGO_SHAPE_SOLID, &hit));
    assert_near(hit.fraction, 0.5, 0);
    assert_near(hit.point.y, 3.75, 0);
    const pogo_box box = box_of(3.3f, 1.4f, 0.75f, 0.875f);
    for (int32_t degrees = 0; degrees < 360; degrees++) {
        const pogo_vec2 way = pogo_vec2_rotate(pogo_vec2_make(9, 0), (float)degrees / 57.3f);
        const bool met = pogo_world_cast_box(&stage.world, box, way, POGO_SHAPE_SOLID, &hit);
        bool touched = false;
        for (int32_t i = 0; i <= 1000 && !touched; i++) {
            const pogo_vec2 gone = pogo_vec2_scale(way, (float)i / 1000);
            const pogo_box there =
                pogo_box_move(box, pogo_fixed_from_tiles(gone.x), pogo_fixed_from_tiles(gone.y));
            touched = pogo_world_touch(&stage.world, there, POGO_SHAPE_SOLID) != 0;
            assert_true(!touched || fabsf(hit.fraction - (float)i / 1000) < 0.0011f);
        }
        assert_int_equal(met, touched);
    }
    scene_close(&stage);
}

TEST(touch_and_find_follow_a_shape_and_a_mask) {
    const pogo_shape water = {.flags = POGO_SHAPE_CUSTOM << 3, .box = {0, 0, 2, 1}};
    scene stage;
    scene_open(&stage, "^/s|", &water, 1);
    const pogo_world *world = &stage.world;
    assert_int_equal(pogo_world_touch(world, box_of(0, 0, 1.5f, 0.5f), UINT32_MAX), water.flags);
    assert_int_equal(pogo_world_touch(world, box_of(0, 0, 1.5f, 0.51f), 0xff),
                     POGO_SHAPE_HAZARD | POGO_SHAPE_SOLID);
    pogo_collider found[4];
    assert_int_equal(pogo_world_find(world, box_of(0, 0, 3, 1), POGO_SHAPE_SOLID, found, 4), 2);
    assert_int_equal(found[0].corner_count, 3);
    const pogo_vec2 steep[] = {{3, 1}, {3, 0}, {2.5f, 0}, {2, 1}};
    assert_int_equal(found[1].corner_count, 4);
    assert_memory_equal(found[1].corners, steep, sizeof steep);
    const pogo_box everywhere = {INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};
    assert_int_equal(pogo_world_find(world, everywhere, UINT32_MAX, NULL, 0), 6);
    scene_close(&stage);
}

TEST(free_shapes_are_each_found_once_inside_the_grid_or_beyond_it) {
    pogo_random random = pogo_random_seed(1, 0);
    pogo_shape shapes[500];
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        shapes[i] = (pogo_shape){.flags = POGO_SHAPE_HAZARD, .box = random_rect(&random)};
    }
    const pogo_grid_layout layout = {{-30, -21, 55, 47}, .shapes = shapes, .shape_count = 500};
    pogo_grid *grid = pogo_grid_create(&layout, NULL);
    for (int32_t query = 0; query < 300; query++) {
        const pogo_box box = pogo_box_from_rect(random_rect(&random));
        size_t count = 0;
        for (size_t i = 0; i < COUNT_OF(shapes); i++) {
            count += pogo_box_overlaps(box, pogo_box_from_rect(shapes[i].box));
        }
        assert_int_equal(pogo_world_find(&(pogo_world){.grid = grid}, box, 0xff, NULL, 0), count);
    }
    pogo_grid_free(grid);
}

TEST(a_bad_layout_is_refused) {
    const pogo_shape lost = {.flags = POGO_SHAPE_SOLID, .box = {NAN, 0, 1, 1}};
    const uint16_t cell = 1;
    const struct {
        pogo_grid_layout layout;
        const char *cause;
    } cases[] = {
        {{.bounds = {0, 0, -1, 1}}, "negative"},
        {{.bounds = {15999, 0, 2, 1}}, "too large"},
        {{.bounds = {0, 0, 9000, 9000}}, "too large"},
        {{.bounds = {0, 0, 1, 1}, .cells = &cell}, "only 0 kinds"},
        {{.shapes = &lost, .shape_count = 1}, "not finite"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pogo_error error;
        assert_null(pogo_grid_create(&cases[i].layout, &error));
        assert_contains(error.message, cases[i].cause);
    }
}

static const pogo_vec2 CORNERS[] = {{0, 0}, {3, 0}, {3, -4}};

static pogo_vec2 place_on(const pogo_path *path, uint32_t tick) {
    const pogo_rect rect = pogo_box_to_rect(pogo_path_solid(path, box_of(0, 0, 2, 1), 0, tick).box);
    return pogo_vec2_make(rect.x, rect.y);
}

TEST(a_path_keeps_its_times_and_its_steps_add_up) {
    const struct {
        pogo_path_options options;
        uint32_t period;
        uint32_t tick;
        pogo_vec2 place;
    } cases[] = {
        {{CORNERS, 3, .speed = 1}, 840, 540, {3, -2}},
        {{CORNERS, 3, .speed = 1, .pause = 1}, 960, 530, {3, -4}},
        {{CORNERS, 3, .loop = true}, 360, 285, {1.5f, -2}},
        {{CORNERS, 2, .ease = true, .period_multiple = 160}, 160, 20, {0.46875f, 0}},
        {{CORNERS, 1, .period_multiple = 60}, 1, 7, {0, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pogo_path *path = pogo_path_create(&cases[i].options, NULL);
        assert_int_equal(pogo_path_period(path), cases[i].period);
        assert_true(pogo_vec2_equal(place_on(path, cases[i].tick), cases[i].place));
        pogo_box box = box_of(0, 0, 2, 1);
        for (uint32_t tick = 1; tick < 2 * cases[i].period; tick++) {
            const pogo_solid solid = pogo_path_solid(path, box_of(0, 0, 2, 1), 0, tick);
            box = pogo_box_move(box, solid.moved_x, solid.moved_y);
            assert_memory_equal(&box, &solid.box, sizeof box);
        }
        pogo_path_free(path);
    }
    assert_null(pogo_path_create(&(pogo_path_options){0}, NULL));
    assert_null(pogo_path_create(&(pogo_path_options){CORNERS, 3, .speed = NAN}, NULL));
    assert_null(pogo_path_create(&(pogo_path_options){CORNERS, 3, .speed = 1e-9f}, NULL));
}

enum {
    HITBOXES = 400,
    MAX_PAIRS = 8000,
};

static bool should_pair(const pogo_hitbox *a, const pogo_hitbox *b) {
    return pogo_box_overlaps(a->box, b->box) && ((a->mask & b->layers) || (b->mask & a->layers));
}

static void check_pairs(const pogo_broadphase *broadphase, const pogo_hitbox *all, size_t count) {
    size_t expected = 0;
    for (size_t i = 0; i < count; i++) {
        size_t touching = 0;
        for (size_t j = 0; j < count; j++) {
            expected += i < j && should_pair(&all[i], &all[j]);
            touching += pogo_box_overlaps(all[i].box, all[j].box) && (all[j].layers & 1);
        }
        assert_int_equal(pogo_broadphase_find(broadphase, all[i].box, 1, NULL, 0), touching);
    }
    static pogo_pair pairs[MAX_PAIRS];
    assert_int_equal(pogo_broadphase_pairs(broadphase, pairs, MAX_PAIRS), expected);
    bool seen[HITBOXES][HITBOXES] = {0};
    for (const pogo_pair *pair = pairs; pair < pairs + expected; pair++) {
        assert_true(pair->first < pair->second && !seen[pair->first][pair->second]);
        assert_true(should_pair(&all[pair->first], &all[pair->second]));
        seen[pair->first][pair->second] = true;
    }
}

TEST(the_broad_phase_agrees_with_trying_every_pair) {
    pogo_random random = pogo_random_seed(2, 0);
    pogo_broadphase *broadphase = pogo_broadphase_create(HITBOXES, NULL);
    const size_t allocations = allocations_made();
    pogo_hitbox all[HITBOXES];
    for (size_t count = 0; count <= HITBOXES; count += count < 4 ? 1 : 66) {
        for (size_t i = 0; i < count; i++) {
            const uint32_t bits = (uint32_t)pogo_random_bits(&random);
            all[i] = (pogo_hitbox){pogo_box_from_rect(random_rect(&random)), bits & 3, bits >> 30};
        }
        all[count / 2].box = (pogo_box){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX};
        assert_true(pogo_broadphase_fill(broadphase, all, count, NULL));
        check_pairs(broadphase, all, count);
    }
    assert_false(pogo_broadphase_fill(broadphase, all, HITBOXES + 1, NULL));
    assert_int_equal(allocations_made(), allocations);
    pogo_broadphase_free(broadphase);
}

static bool create_each(void *user, pogo_error *error) {
    (void)user;
    const pogo_shape shape = {.flags = POGO_SHAPE_LADDER, .box = {0, 0, 1, 1}};
    const pogo_grid_layout layout = {{0, 0, 4, 4}, .shapes = &shape, .shape_count = 1};
    pogo_grid *grid = pogo_grid_create(&layout, error);
    pogo_path *path = pogo_path_create(&(pogo_path_options){CORNERS, 3, .speed = 1}, error);
    pogo_broadphase *broadphase = pogo_broadphase_create(8, error);
    const bool created = grid && path && broadphase;
    pogo_grid_free(grid);
    pogo_path_free(path);
    pogo_broadphase_free(broadphase);
    return created;
}

TEST(any_allocation_may_fail) {
    fail_each_allocation(create_each, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_gives_the_point_normal_and_cell),
        cmocka_unit_test(a_cast_box_slides_along_a_floor_and_stops_where_overlap_begins),
        cmocka_unit_test(touch_and_find_follow_a_shape_and_a_mask),
        cmocka_unit_test(free_shapes_are_each_found_once_inside_the_grid_or_beyond_it),
        cmocka_unit_test(a_bad_layout_is_refused),
        cmocka_unit_test(a_path_keeps_its_times_and_its_steps_add_up),
        cmocka_unit_test(the_broad_phase_agrees_with_trying_every_pair),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
