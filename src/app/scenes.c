// Changes, fades and draws the scenes.
#include "app/scenes.h"

#include "app/layers.h"

#include <string.h>

enum {
    // Scenes that hand on to each other for ever must not hang the frame.
    MOST_CHANGES_AT_ONCE = 4 * POGO_MAX_SCENES,
};

static void overflow(pogo__scenes *scenes) {
    pogo_error error;
    pogo_error_set(&error, POGO_ERROR_LIMIT, "the game asked for more than %d scenes at once",
                   POGO_MAX_SCENES);
    pogo__status_fail(scenes->status, POGO_EXIT_BAD_INPUT, &error);
}

const pogo_scene *pogo__scenes_top(const pogo__scenes *scenes) {
    return scenes->count > 0 ? scenes->stack[scenes->count - 1] : NULL;
}

bool pogo__scenes_are_fading_out(const pogo__scenes *scenes) {
    return scenes->waiting_count > 0 && scenes->waiting[0].fade > 0;
}

// A scene's update goes on during a fade, and may well ask again for what is already coming.
static bool is_repeat(const pogo__scenes *scenes, pogo__scene_change change) {
    const pogo__scene_change *next = scenes->waiting;
    return pogo__scenes_are_fading_out(scenes) && scenes->darkness > 0 &&
           next->scene == change.scene && next->removed == change.removed;
}

void pogo__scenes_request(pogo__scenes *scenes, pogo__scene_change change) {
    if (is_repeat(scenes, change)) {
        return;
    }
    if (scenes->waiting_count == POGO_MAX_SCENES) {
        overflow(scenes);
        return;
    }
    change.fade = change.fade > 0 ? change.fade : 0;
    scenes->waiting[scenes->waiting_count++] = change;
}

static void apply(pogo__scenes *scenes, pogo__scene_change change) {
    for (int32_t i = 0; i < change.removed && scenes->count > 0; i++) {
        const pogo_scene *leaving = pogo__scenes_top(scenes);
        if (leaving->exit) {
            leaving->exit(scenes->frame);
        }
        scenes->count--;
    }
    if (change.scene && scenes->count == POGO_MAX_SCENES) {
        overflow(scenes);
    } else if (change.scene) {
        scenes->stack[scenes->count++] = change.scene;
        if (change.scene->enter) {
            change.scene->enter(scenes->frame);
        }
    }
    pogo__status_keep_awake(scenes->status, 1);
}

static void fade(pogo__scenes *scenes, bool is_out, float seconds) {
    if (is_out) {
        scenes->fade_rate = 2 / scenes->waiting[0].fade;
    }
    if (seconds > 0) {
        scenes->darkness = pogo_move_toward(scenes->darkness, is_out, scenes->fade_rate * seconds);
    }
}

void pogo__scenes_settle(pogo__scenes *scenes, float seconds) {
    fade(scenes, pogo__scenes_are_fading_out(scenes), seconds);
    if (scenes->darkness > 0) {
        pogo__status_keep_awake(scenes->status, 1);
    }
    for (int32_t i = 0; i < MOST_CHANGES_AT_ONCE && scenes->waiting_count > 0; i++) {
        const pogo__scene_change change = scenes->waiting[0];
        if (change.fade > 0 && scenes->darkness < 1) {
            break;
        }
        scenes->waiting_count--;
        memmove(scenes->waiting, scenes->waiting + 1,
                (size_t)scenes->waiting_count * sizeof change);
        apply(scenes, change);
    }
}

void pogo__scenes_begin(pogo__scenes *scenes, const pogo_scene *first) {
    apply(scenes, (pogo__scene_change){.scene = first});
    pogo__scenes_settle(scenes, 0);
}

void pogo__scenes_clear(pogo__scenes *scenes) {
    apply(scenes, (pogo__scene_change){.removed = POGO_MAX_SCENES});
    scenes->waiting_count = 0;
}

void pogo__scenes_draw(const pogo__scenes *scenes) {
    int32_t lowest = scenes->count > 0 ? scenes->count - 1 : 0;
    while (lowest > 0 && scenes->stack[lowest]->is_overlay) {
        lowest--;
    }
    for (int32_t i = lowest; i < scenes->count; i++) {
        if (scenes->stack[i]->draw) {
            pogo__begin_layer(scenes->frame->batch, FIRST_SCENE_LAYER + i * LAYERS_A_SCENE);
            scenes->stack[i]->draw(scenes->frame);
        }
    }
    if (scenes->darkness > 0) {
        pogo__begin_layer(scenes->frame->batch, TOP_LAYER);
        pogo_draw_fill(scenes->frame->batch, pogo_color_fade(POGO_BLACK, scenes->darkness));
    }
}
