// Puts the figures where the rules say that they are.
#include "look/stage.h"
#include "look/figures.h"
#include "look/sky.h"

#include <math.h>

// The view starts this low, rather than with its edge at 0, so that the ground shows.
static const float LOWEST_CENTER = 6;
static const float GROUND_PICTURE_TOP = 16 * PIXEL;
static const double STRETCH_HEIGHT = 155; // about that of each stretch of Endless
static const float DIP_SECONDS = 0.3f;

static float view_center(const stage *scene) {
    const jumper_moment *moment = &scene->moment;
    const jumper_world *world = moment->current;
    float center = jumper_view_center(moment);
    if (world->course.has_ground && world->climb.best_y < center) {
        const float earlier = fminf(moment->previous->climb.best_y, world->climb.best_y);
        center = pogo_lerp(earlier, world->climb.best_y, moment->blend);
    }
    center -= scene->look_down;
    return world->course.has_ground ? fmaxf(center, LOWEST_CENTER) : center;
}

// Springs recoil, and platforms dip, when Bob has just left them.
static void react_to_bob(jumper_object *object, jumper_kind kind, const jumper_world *world,
                         const jumper_bob *bob) {
    const float below = world->climb.launch_y - object->position.y;
    const bool was_left = bob->pose == JUMPER_POSE_JUMPING && below > 0 && below < 1;
    if (kind == JUMPER_SPRING) {
        object->seconds = was_left && bob->is_sprung ? bob->pose_seconds : 0;
    } else if (kind == JUMPER_PLATFORM && was_left && !bob->is_sprung) {
        const float progress = fminf(bob->pose_seconds / DIP_SECONDS, 1);
        object->position.y -= 3 * PIXEL * pogo_sin(POGO_PI * progress);
    }
}

static void draw_kind(const canvas *on, const jumper_moment *moment, jumper_kind kind,
                      const jumper_bob *bob) {
    const pogo_camera camera = pogo_batch_camera(on->batch);
    const jumper_things *things = &moment->current->course.things[kind];
    for (int32_t i = 0; i < things->count; i++) {
        jumper_object object;
        if (fabsf(things->items[i].start.y - camera.position.y) < JUMPER_VIEW_HEIGHT &&
            jumper_view_object(moment, kind, i, &object)) {
            react_to_bob(&object, kind, moment->current, bob);
            draw_object(on, kind, &object);
        }
    }
}

static void draw_course(const canvas *on, const jumper_moment *moment, const jumper_bob *bob) {
    const jumper_course *course = &moment->current->course;
    if (course->has_castle) {
        draw_castle(on, course->goal);
    }
    draw_kind(on, moment, JUMPER_PLATFORM, bob);
    // The ground is drawn past each side too, so that a shake shows no gap.
    for (int32_t side = -1; course->has_ground && side <= 1; side++) {
        draw_from_corner(on, art_cell(on->art, ART_GROUND, 0), (float)(side * JUMPER_WORLD_WIDTH),
                         GROUND_PICTURE_TOP);
    }
    draw_kind(on, moment, JUMPER_SPRING, bob);
    draw_kind(on, moment, JUMPER_COIN, bob);
    draw_kind(on, moment, JUMPER_SQUIRREL, bob);
}

// The rules stop Bob where a run or a level ends. The picture takes him on, out of sight or to the
// castle's door.
static jumper_bob bob_on_stage(const stage *scene) {
    const jumper_world *world = scene->moment.current;
    jumper_bob bob = jumper_view_bob(&scene->moment);
    if (world->climb.status == JUMPER_FALLEN) {
        bob.position.y += fminf(bob.velocity.y, -JUMPER_VIEW_HEIGHT) * scene->over_seconds;
    } else if (bob.pose == JUMPER_POSE_ARRIVED) {
        const float seconds = bob.pose_seconds + scene->over_seconds;
        const float glide = pogo_ease(POGO_EASING_QUAD_OUT, 3 * seconds);
        bob.position = pogo_vec2_lerp(bob.position, world->course.goal, glide);
        bob.position.y += 0.5f * fabsf(pogo_sin(7 * seconds));
    }
    return bob;
}

static void keep_shake_above_ground(const canvas *on, const jumper_world *world,
                                    pogo_camera *camera) {
    const float foot = GROUND_PICTURE_TOP - art_cell(on->art, ART_GROUND, 0)->size.y * PIXEL;
    const float top = camera->position.y + JUMPER_VIEW_HEIGHT;
    if (world->course.has_ground) {
        pogo_camera_confine_shake(
            camera, (pogo_rect){-JUMPER_WORLD_WIDTH, foot, 3 * JUMPER_WORLD_WIDTH, top - foot});
    }
}

void stage_draw(const canvas *on, const stage *scene) {
    const jumper_world *world = scene->moment.current;
    pogo_camera camera = world_camera(view_center(scene));
    if (scene->shakes) {
        camera.shake_offset = scene->effects->shaker.shake_offset;
        keep_shake_above_ground(on, world, &camera);
    }
    // Each level starts from the meadow again, but Endless goes on up, from wherever it began.
    const double skipped = (scene->first_level - 1) * STRETCH_HEIGHT;
    const double below = world->course.has_castle ? 0 : skipped + (double)world->climbed;
    sky_draw(on, fmax(below + camera.position.y - LOWEST_CENTER, 0) * PIXELS_PER_UNIT);

    pogo_batch_set_camera(on->batch, &camera);
    const jumper_bob bob = bob_on_stage(scene);
    draw_course(on, &scene->moment, &bob);
    if (scene->ghost) {
        draw_ghost(on, scene->ghost);
    }
    draw_bob(on, &bob);
    effects_draw(on, scene->effects, world, camera);
}
