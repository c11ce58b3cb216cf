// Particles, judged by their count and by what they draw.
#include <pogo/particles.h>

#include "support/allocations.h"
#include "support/picture.h"
#include "support/test.h"

enum {
    SIDE = 96,
};

// Frees the pool.
static pogo_image *picture_of(pogo_particles *particles) {
    pogo_batch *batch = pogo_batch_create(NULL);
    pogo_image *picture = pogo_image_create(SIDE, SIDE, NULL);
    pogo_batch_begin(batch, &(pogo_batch_options){.width = SIDE, .height = SIDE});
    pogo_draw_fill(batch, POGO_BLACK);
    pogo_draw_particles(batch, particles);
    assert_true(pogo_batch_render(batch, picture, NULL));
    pogo_batch_free(batch);
    pogo_particles_free(particles);
    return picture;
}

// The colour at (x, y) a second after one particle starts from (10.5, 10.5).
static pogo_color color_after_a_second(const pogo_particle_style *style, int32_t x, int32_t y) {
    pogo_particles *particles = pogo_particles_create(1, 0, NULL);
    pogo_particles_burst(particles, style, pogo_vec2_make(10.5F, 10.5F), 1);
    for (int i = 0; i < 4; i++) {
        pogo_particles_update(particles, 0.25F);
    }
    pogo_image *picture = picture_of(particles);
    const pogo_color color = pogo_image_pixel(picture, x, y);
    pogo_image_free(picture);
    return color;
}

TEST(a_particle_follows_the_exact_path) {
    pogo_particle_style style = {.life.low = 2, .velocity = {60, 0}, .gravity = {0, 100}};
    assert_int_equal(color_after_a_second(&style, 70, 60).r, 255);
    style.drag = 1; // 60 (1 - 1/e) across, and 100 / e down
    assert_int_equal(color_after_a_second(&style, 48, 47).r, 255);
    assert_int_equal(color_after_a_second(&style, 70, 60).r, 0);
}

TEST(size_color_and_frame_follow_its_life) {
    pogo_particle_style style = {.life.low = 2, .size.low = 10, .growth = -1};
    style.end_color = pogo_color_rgb(0x00ffff);
    assert_near(color_after_a_second(&style, 12, 10).r, 128, 1);
    assert_int_equal(color_after_a_second(&style, 13, 10).g, 0);

    pogo_image *sheet = pogo_image_create(3, 1, NULL);
    pogo_image_write(sheet, (pogo_irect){1, 0, 1, 1}, &(pogo_color){0, 200, 0, 255});
    pogo_atlas *atlas = pogo_atlas_create(NULL);
    assert_true(pogo_atlas_add_cells(
        atlas, sheet, &(pogo_cells_options){.name = "a", .width = 1, .height = 1}, NULL));
    style = (pogo_particle_style){
        .life.low = 2, .fade = 1, .atlas = atlas, .clip = pogo_atlas_clip(atlas, 0)};
    assert_near(color_after_a_second(&style, 10, 10).g, 100, 1);
    pogo_atlas_free(atlas);
    pogo_image_free(sheet);
}

TEST(a_pool_keeps_its_capacity_and_an_emitter_its_rate) {
    assert_null(pogo_particles_create(0, 0, NULL));
    pogo_particles *particles = pogo_particles_create(50, 0, NULL);
    const size_t allocations = allocations_made();
    const pogo_particle_style style = {.life.low = 10};
    pogo_emitter emitter = {.style = &style, .rate = 10.25F};
    for (int i = 0; i < 120; i++) {
        pogo_particles_update(particles, i == 7 ? NAN : 1.0F / 60);
        pogo_particles_emit(particles, &emitter, 1.0F / 60);
    }
    assert_int_equal(pogo_particles_count(particles), 20);
    pogo_particles_burst(particles, &style, emitter.position, INT32_MAX);
    pogo_particles_emit(particles, &emitter, 1e30F);
    assert_int_equal(pogo_particles_count(particles), 50);
    pogo_particles_update(particles, 10);
    assert_int_equal(pogo_particles_count(particles), 0);
    assert_int_equal(allocations_made(), allocations);
    pogo_particles_free(particles);
}

TEST(a_seed_gives_one_fountain) {
    const pogo_particle_style style = {
        .life = {1, 1.5F},
        .speed = {90, 140},
        .angle = {-1.9F, -1.2F},
        .gravity = {0, 150},
        .spin = {-5, 5},
        .size = {3, 6},
        .area = {6, 0},
        .end_color = {255, 80, 0, 255},
    };
    pogo_particles *particles = pogo_particles_create(100, 7, NULL);
    pogo_particles_emit(particles, &(pogo_emitter){&style, {48, 90}, 50, 0}, 2);
    pogo_image *picture = picture_of(particles);
    assert_golden(picture, "tests/gfx/golden/fountain.png");
    pogo_image_free(picture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_particle_follows_the_exact_path),
        cmocka_unit_test(size_color_and_frame_follow_its_life),
        cmocka_unit_test(a_pool_keeps_its_capacity_and_an_emitter_its_rate),
        cmocka_unit_test(a_seed_gives_one_fountain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
