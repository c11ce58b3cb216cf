// Ledges: catching one in a fall, hanging from it, and vaulting on to it.
#include "physics/controller/step.h"

enum {
    REACH = POGO_FIXED_ONE / 4, // how far above its head, or beside it, the hero catches a ledge
    NO_LEDGE = INT32_MAX,
};

static int32_t ahead_of(const pogo_hero *hero) {
    return hero->facing < 0 ? -1 : 1;
}

// How far on to the ledge a vault puts it.
static pogo_fixed foothold(pogo_box box) {
    return (box.right - box.left) / 4 + 1;
}

// The height of the first solid top right beside `box`, from `from` down to `to`.
static pogo_fixed find_ledge(const pogo__step *step, pogo_box box, int32_t side, pogo_fixed from,
                             pogo_fixed to) {
    const pogo_fixed x = side > 0 ? box.right : box.left - 1;
    const pogo__space solid = space_of(step->space.world, POGO_MOVE_DROP);
    const pogo__sweep sweep =
        pogo__sweep_box(&solid, (pogo_box){x, from - 1, x + 1, from}, AXIS_Y, to - from + 1);
    const bool is_steep = sweep.on_ramp && !piece_is_walkable(&sweep.piece);
    return sweep.blocked && !is_steep ? from + sweep.distance : NO_LEDGE;
}

// This also tells a ledge from the seam between two tiles of a wall.
static bool has_room_to_vault(const pogo__step *step, pogo_box box, int32_t side,
                              pogo_fixed ledge) {
    return !pogo__advance(&step->space, &box, AXIS_Y, ledge - box.bottom) &&
           !pogo__slide(&step->space, &box, side * foothold(box));
}

// To hang with its feet almost on the floor would only hold up a hero that can jump so high.
static bool is_only_a_step(const pogo__step *step, pogo_box box, pogo_fixed ledge) {
    const pogo_fixed jump = pogo_fixed_from_tiles(step->controller->settings.jump_height);
    return jump >= box.bottom - box.top + REACH &&
           pogo__sweep_box(&step->space, pogo_box_move(box, 0, ledge - box.top), AXIS_Y, REACH + 1)
               .blocked;
}

void pogo__hero_try_ledge(pogo__step *step) {
    pogo_hero *hero = step->hero;
    pogo_body *body = &hero->body;
    if (step->aim_x == 0 || step->aim_y > 0 || hero_is_grounded(hero) || body->velocity_y < 0 ||
        hero->locked_ticks > 0 || hero->dash_ticks > 0) {
        return;
    }
    pogo_box box = body->box;
    pogo__advance(&step->space, &box, AXIS_X, step->aim_x * REACH);
    const pogo_fixed highest = fixed_min(step->before.box.top, box.top) - REACH;
    const pogo_fixed ledge = find_ledge(step, box, step->aim_x, highest, box.top);
    if (ledge == NO_LEDGE || !has_room_to_vault(step, box, step->aim_x, ledge) ||
        is_only_a_step(step, box, ledge)) {
        return;
    }
    *body = (pogo_body){.box = pogo_box_move(box, 0, ledge - box.top)};
    pogo__hero_take_hold(hero, POGO_POSE_HANG);
    hero->facing = (int8_t)step->aim_x;
    step->report.events |= POGO_HERO_GRABBED;
}

// The moving solid whose corner the hero began the tick at, or NULL.
static const pogo_solid *find_holder(const pogo__step *step) {
    const pogo_world *world = step->space.world;
    const pogo_box box = step->hero->body.box;
    for (size_t i = 0; i < world->solid_count; i++) {
        const pogo_box before = solid_box_before(&world->solids[i]);
        const bool is_beside =
            ahead_of(step->hero) > 0 ? before.left == box.right : before.right == box.left;
        if ((world->solids[i].flags & POGO_SHAPE_SOLID) && is_beside && before.top >= box.top &&
            before.top < box.bottom) {
            return &world->solids[i];
        }
    }
    return NULL;
}

static pogo_fixed vault_speed(const pogo__step *step) {
    const pogo_box box = step->hero->body.box;
    return (box.bottom - box.top - 1) / step->controller->vault_ticks + 1;
}

bool pogo__hero_hang(pogo__step *step) {
    pogo_hero *hero = step->hero;
    if (hero->pose == POGO_POSE_HANG && (step->aim_y > 0 || step->aim_x == -ahead_of(hero))) {
        hero->pose = POGO_POSE_FALL;
        hero->coyote_ticks = step->aim_y > 0 ? 0 : step->controller->coyote_ticks;
        return false;
    }
    if (hero->pose == POGO_POSE_HANG && step->aim_y < 0) {
        hero->pose = POGO_POSE_VAULT;
        step->report.events |= POGO_HERO_VAULTED;
    }
    hero->body.velocity_x = 0;
    hero->body.velocity_y = hero->pose == POGO_POSE_VAULT ? -vault_speed(step) : 0;
    const pogo_solid *holder = find_holder(step);
    if (holder) {
        pogo__hero_hold_on_to(step, holder);
    }
    return true;
}

// It arrives at a run, which takes the rest of it over the edge before it stops.
static void step_on_to_ledge(pogo__step *step, pogo_fixed ledge) {
    pogo_body *body = &step->hero->body;
    const int32_t ahead = ahead_of(step->hero);
    pogo__advance(&step->space, &body->box, AXIS_Y, ledge - body->box.bottom);
    pogo__slide(&step->space, &body->box, ahead * foothold(body->box));
    *body = (pogo_body){.box = body->box, .velocity_x = ahead * step->controller->run_speed};
    if (!pogo__hero_settle(step, 0)) {
        step->hero->pose = POGO_POSE_FALL;
    }
}

void pogo__hero_finish_hang(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const pogo_box box = hero->body.box;
    const bool vaults = hero->pose == POGO_POSE_VAULT;
    const pogo_fixed lowest = vaults ? box.bottom + vault_speed(step) : box.top;
    const pogo_fixed ledge = find_ledge(step, box, ahead_of(hero), box.top, lowest);
    const uint32_t contacts = hero->body.contacts;
    if (ledge == NO_LEDGE || (contacts & POGO_CONTACT_CRUSHED) ||
        (vaults && ledge < box.bottom && (contacts & POGO_CONTACT_CEILING))) {
        hero->pose = POGO_POSE_FALL;
    } else if (ledge >= box.bottom) {
        step_on_to_ledge(step, ledge);
    }
}
