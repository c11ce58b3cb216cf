// Ladders: taking hold, climbing, and getting off at either end or the side.
#include "physics/controller/ladder.h"
#include "physics/visit.h"

typedef struct ladder_search {
    pogo_box grip;
    pogo__ladder found;
} ladder_search;

static pogo_box grip_of(pogo_box box, pogo_fixed top, pogo_fixed bottom) {
    const pogo_fixed margin = (box.right - box.left) / 4;
    return (pogo_box){box.left + margin, top, box.right - margin, bottom};
}

static void consider_ladder(void *user, const pogo__piece *piece) {
    ladder_search *search = user;
    const pogo_fixed shared = box_shared_width(piece->box, search->grip);
    if (shared > search->found.shared) {
        search->found = (pogo__ladder){piece->box, shared};
    }
}

pogo__ladder pogo__find_ladder(const pogo_world *world, pogo_box box, pogo_fixed top,
                               pogo_fixed bottom) {
    ladder_search search = {.grip = grip_of(box, top, bottom)};
    visit_world(world, (pogo__visit){search.grip, POGO_SHAPE_LADDER, NULL, &search},
                consider_ladder);
    return search.found;
}

pogo_fixed pogo__distance_to_line_up(pogo_box box, pogo_box ladder) {
    if (ladder.right - ladder.left <= fixed_max(box.right - box.left, POGO_FIXED_ONE)) {
        return box_middle_x(ladder) - box_middle_x(box);
    }
    return fixed_clamp(0, ladder.left - box.left, ladder.right - box.right);
}

// The moving ladder that the hero began the tick on, or NULL. Where one crosses a ladder of the
// grid, it stays with the kind that it had.
static const pogo_solid *find_moving_ladder(const pogo__step *step) {
    const pogo_world *world = step->space.world;
    for (size_t i = 0; i < world->solid_count; i++) {
        const pogo_solid *solid = &world->solids[i];
        if (!(solid->flags & POGO_SHAPE_LADDER) || (solid->moved_x == 0 && solid->moved_y == 0)) {
            continue;
        }
        const pogo_box box = step->hero->body.box;
        const pogo_box grip = grip_of(box, box.top, box.bottom + (step->aim_y > 0));
        if (pogo_box_overlaps(solid_box_before(solid), grip)) {
            const pogo_world still = {.grid = world->grid};
            const bool goes_along =
                hero_has(step->hero, HERO_ON_MOVING_LADDER) || !ladder_is_behind(&still, box);
            return goes_along ? solid : NULL;
        }
    }
    return NULL;
}

// Down takes hold only from on top, so that a hero who lets go can fall. Up does not while it is
// rising faster than it climbs, so that it can jump from a ladder with up held.
static bool wants_ladder(const pogo__step *step) {
    const pogo_hero *hero = step->hero;
    if (!step->controller->settings.ladders || hero->locked_ticks > 0) {
        return false;
    }
    return step->aim_y > 0 ? hero_is_grounded(hero)
                           : hero->body.velocity_y >= -step->controller->climb_speed;
}

// Not from a lift that would only catch up with it. `box` is where the ladder would take it.
static bool can_take_hold(const pogo__step *step, pogo_box box) {
    if (step->aim_y > 0) {
        return ladder_goes_down(step->space.world, box);
    }
    const pogo_fixed ladder_moved = box.top - step->hero->body.box.top;
    return !step->carrier || step->carrier->moved_y >= ladder_moved - step->controller->climb_speed;
}

static void steer_on_ladder(pogo__step *step, pogo_box box, pogo_box ladder) {
    pogo_body *body = &step->hero->body;
    const pogo_fixed speed = step->controller->climb_speed;
    body->velocity_y = step->aim_y * speed;
    if (step->aim_x != 0) {
        // Slowly while also climbing, so that running at a ladder with up held catches it.
        body->velocity_x = step->aim_x * (step->aim_y != 0 ? speed / 4 : speed);
    } else {
        const pogo_fixed offset = step->aim_y != 0 ? pogo__distance_to_line_up(box, ladder) : 0;
        body->velocity_x = fixed_clamp(offset, -speed, speed);
    }
    step->move_flags =
        POGO_MOVE_FLY | (ladder_goes_down(step->space.world, box) ? POGO_MOVE_DROP : 0);
    step->drop_depth = box.bottom + 1;
}

static void go_with_ladder(pogo__step *step, const pogo_solid *ladder) {
    pogo_hero *hero = step->hero;
    const pogo__space space = space_of(step->space.world, step->move_flags);
    // As it takes hold, what it stands on may still carry it.
    if (!pogo__find_carrier(&hero->body, &space)) {
        pogo__hero_hold_on_to(step, ladder);
    }
}

bool pogo__hero_climb(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const bool climbing = hero->pose == POGO_POSE_CLIMB;
    if (!climbing && !wants_ladder(step)) {
        return false;
    }
    // The world is as it will be at the end of the tick, so look from where the ladder takes it.
    const pogo_solid *moving = find_moving_ladder(step);
    const pogo_box box =
        moving ? pogo_box_move(hero->body.box, moving->moved_x, moving->moved_y) : hero->body.box;
    if (!climbing && !can_take_hold(step, box)) {
        return false;
    }
    const pogo__ladder found =
        pogo__find_ladder(step->space.world, box, box.top, box.bottom + (step->aim_y > 0));
    if (found.shared == 0) {
        hero->pose = climbing ? POGO_POSE_FALL : hero->pose;
        return false;
    }
    if (!climbing) {
        pogo__hero_take_hold(hero, POGO_POSE_CLIMB);
        step->taking_hold = true;
    }
    steer_on_ladder(step, box, found.box);
    hero_set(hero, HERO_ON_MOVING_LADDER, moving != NULL);
    if (moving) {
        go_with_ladder(step, moving);
    }
    return true;
}

void pogo__hero_finish_climb(pogo__step *step) {
    pogo_hero *hero = step->hero;
    pogo_body *body = &hero->body;
    if (hero_is_grounded(hero)) {
        return;
    }
    if (ladder_is_behind(step->space.world, body->box)) {
        step->report.events |= step->taking_hold ? POGO_HERO_GRABBED : 0;
        return;
    }
    // Off the top it stands on the last rung, without a hop.
    const pogo_fixed climbed =
        fixed_max(step->before.box.bottom + step->carried_y - body->box.bottom, 0);
    body->velocity_y = fixed_max(body->velocity_y, 0);
    if (!pogo__hero_settle(step, climbed)) {
        hero->pose = POGO_POSE_FALL;
        hero->coyote_ticks = step->controller->coyote_ticks;
    }
}

// Whether a ladder takes it on down from `on_floor`, where it is now or before it went sideways.
static bool climbs_through(const pogo__step *step, pogo_box on_floor) {
    const pogo_world *world = step->space.world;
    const pogo_fixed steered = on_floor.left - step->before.box.left - step->carried_x;
    return step->hero->pose == POGO_POSE_CLIMB &&
           (ladder_goes_down(world, on_floor) ||
            ladder_goes_down(world, pogo_box_move(on_floor, -steered, 0)));
}

void pogo__hero_finish_drop(pogo__step *step) {
    pogo_body *body = &step->hero->body;
    pogo__space space = step->space;
    space.start = &step->before.box;
    for (pogo_fixed past = body->box.bottom - step->drop_depth; past > 0; past--) {
        const pogo__sweep floor =
            pogo__sweep_box(&space, pogo_box_move(body->box, 0, -past), AXIS_Y, past);
        if (!floor.blocked) {
            return;
        }
        past -= floor.distance;
        const pogo_box on_floor = pogo_box_move(body->box, 0, -past);
        if (!climbs_through(step, on_floor) &&
            !pogo__sweep_box(&space, body->box, AXIS_Y, -past).blocked) {
            body->box = on_floor;
            body->velocity_y = 0;
            body->contacts |= POGO_CONTACT_GROUND;
            return;
        }
    }
}
