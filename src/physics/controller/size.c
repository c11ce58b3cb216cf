// The hero's box: crouching, standing up, and taking another controller's size. The box changes
// only after the move, when it is clear of everything, and grows only into free space.
#include "physics/controller/step.h"

// Adds `extra` to the height, upward if there is room and otherwise downward, or does nothing.
static void grow_taller(const pogo__space *space, pogo_box *box, pogo_fixed extra) {
    const pogo_fixed up = -pogo__sweep_box(space, *box, AXIS_Y, -extra).distance;
    if (!pogo__sweep_box(space, *box, AXIS_Y, extra - up).blocked) {
        box->top -= up;
        box->bottom += extra - up;
    }
}

// Adds `extra` to the width, as evenly as there is room for, or does nothing.
static void grow_wider(const pogo__space *space, pogo_box *box, pogo_fixed extra) {
    const pogo_fixed left = -pogo__sweep_box(space, *box, AXIS_X, -extra).distance;
    const pogo_fixed right = pogo__sweep_box(space, *box, AXIS_X, extra).distance;
    if (left + right >= extra) {
        const pogo_fixed to_left = fixed_clamp(extra / 2, extra - right, left);
        box->left -= to_left;
        box->right += extra - to_left;
    }
}

static void change_width(pogo__step *step, pogo_fixed extra) {
    pogo_body *body = &step->hero->body;
    if (extra > 0) {
        grow_wider(&step->space, &body->box, extra);
    } else {
        body->box.left -= extra / 2;
        body->box.right += extra - extra / 2;
    }
    // It may have stood by a corner, on a slope or an edge.
    if (hero_is_grounded(step->hero)) {
        body->contacts &= ~(uint32_t)POGO_CONTACT_GROUND;
        pogo__hero_settle(step, walkable_rise(fixed_max(-extra, 0)));
    }
}

static bool wants_crouch(const pogo__step *step) {
    return step->controller->settings.crouch && step->aim_y > 0 && hero_is_grounded(step->hero) &&
           step->hero->pose != POGO_POSE_CLIMB;
}

void pogo__hero_resize(pogo__step *step) {
    pogo_hero *hero = step->hero;
    const bool crouches = wants_crouch(step);
    if (!crouches && !hero_has(hero, HERO_CROUCHED | HERO_MISFIT)) {
        return;
    }
    const pogo_controller *controller = step->controller;
    const pogo_fixed height = crouches ? controller->crouch_height : controller->height;
    pogo_box *box = &hero->body.box;
    box->top = fixed_max(box->top, box->bottom - height);
    if (box->right - box->left != controller->width) {
        change_width(step, controller->width - (box->right - box->left));
    }
    grow_taller(&step->space, box, height - (box->bottom - box->top));

    const bool is_short = box->bottom - box->top < height;
    hero_set(hero, HERO_CROUCHED, crouches || (is_short && hero_has(hero, HERO_CROUCHED)));
    hero_set(hero, HERO_MISFIT, is_short || box->right - box->left < controller->width);
}
