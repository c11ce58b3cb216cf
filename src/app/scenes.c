// The stack of scenes, and the fades between them.
#include "app/app.h"

#include <string.h>

enum {
    LAYERS_A_SCENE = 1 << 24,
    FIRST_SCENE_LAYER = 1 << 30,
    // Scenes that hand on to each other for ever must not hang the frame.
    MOST_CHANGES_AT_ONCE = 4 * POGO_MAX_SCENES,
};

static void overflow(pogo_app *app) {
    pogo_error error;
    pogo_error_set(&error, POGO_ERROR_LIMIT, "the game asked for more than %d scenes at once",
                   POGO_MAX_SCENES);
    pogo__app_fail(app, POGO_EXIT_BAD_INPUT, &error);
}

void pogo__scenes_request(pogo_app *app, pogo__scene_change change) {
    pogo__scenes *scenes = &app->scenes;
    if (scenes->waiting_count == POGO_MAX_SCENES) {
        overflow(app);
        return;
    }
    change.fade = change.fade > 0 ? change.fade : 0;
    scenes->waiting[scenes->waiting_count++] = change;
}

// A scene's update goes on during a fade, and may well ask again for what is already coming.
static void request_from_game(pogo_app *app, pogo__scene_change change) {
    const pogo__scene_change *next = app->scenes.waiting;
    const bool is_repeat = pogo__scenes_are_fading_out(app) && app->scenes.darkness > 0 &&
                           next->scene == change.scene && next->removed == change.removed;
    if (!pogo__app_is_scripted(app) && !is_repeat) {
        pogo__scenes_request(app, change);
    }
}

void pogo_scene_switch(pogo_app *app, const pogo_scene *scene, float fade) {
    request_from_game(app, (pogo__scene_change){scene, POGO_MAX_SCENES, fade});
}

void pogo_scene_push(pogo_app *app, const pogo_scene *scene, float fade) {
    request_from_game(app, (pogo__scene_change){scene, 0, fade});
}

void pogo_scene_pop(pogo_app *app, float fade) {
    request_from_game(app, (pogo__scene_change){NULL, 1, fade});
}

const pogo_scene *pogo_scene_top(const pogo_app *app) {
    return app->scenes.count > 0 ? app->scenes.stack[app->scenes.count - 1] : NULL;
}

bool pogo__scenes_are_fading_out(const pogo_app *app) {
    return app->scenes.waiting_count > 0 && app->scenes.waiting[0].fade > 0;
}

static void apply(pogo_app *app, pogo__scene_change change) {
    pogo__scenes *scenes = &app->scenes;
    for (int32_t i = 0; i < change.removed && scenes->count > 0; i++) {
        const pogo_scene *leaving = pogo_scene_top(app);
        if (leaving->exit) {
            leaving->exit(&app->frame);
        }
        scenes->count--;
    }
    if (change.scene && scenes->count == POGO_MAX_SCENES) {
        overflow(app);
    } else if (change.scene) {
        scenes->stack[scenes->count++] = change.scene;
        if (change.scene->enter) {
            change.scene->enter(&app->frame);
        }
    }
    pogo__app_keep_awake(app, 1);
}

static void fade(pogo__scenes *scenes, bool is_out, float seconds) {
    if (is_out) {
        scenes->fade_rate = 2 / scenes->waiting[0].fade;
    }
    if (seconds > 0) {
        scenes->darkness = pogo_move_toward(scenes->darkness, is_out, scenes->fade_rate * seconds);
    }
}

void pogo__scenes_settle(pogo_app *app, float seconds) {
    pogo__scenes *scenes = &app->scenes;
    fade(scenes, pogo__scenes_are_fading_out(app), seconds);
    if (scenes->darkness > 0) {
        pogo__app_keep_awake(app, 1);
    }
    for (int32_t i = 0; i < MOST_CHANGES_AT_ONCE && scenes->waiting_count > 0; i++) {
        const pogo__scene_change change = scenes->waiting[0];
        if (change.fade > 0 && scenes->darkness < 1) {
            break;
        }
        scenes->waiting_count--;
        memmove(scenes->waiting, scenes->waiting + 1,
                (size_t)scenes->waiting_count * sizeof change);
        apply(app, change);
    }
}

void pogo__scenes_clear(pogo_app *app) {
    apply(app, (pogo__scene_change){.removed = POGO_MAX_SCENES});
    app->scenes.waiting_count = 0;
}

void pogo__scenes_draw(pogo_app *app) {
    const pogo__scenes *scenes = &app->scenes;
    int32_t lowest = scenes->count > 0 ? scenes->count - 1 : 0;
    while (lowest > 0 && scenes->stack[lowest]->is_overlay) {
        lowest--;
    }
    for (int32_t i = lowest; i < scenes->count; i++) {
        if (scenes->stack[i]->draw) {
            pogo__batch_reset(app->frame.batch, FIRST_SCENE_LAYER + i * LAYERS_A_SCENE);
            scenes->stack[i]->draw(&app->frame);
        }
    }
    if (scenes->darkness > 0) {
        pogo__batch_reset(app->frame.batch, INT32_MAX);
        pogo_draw_fill(app->frame.batch, pogo_color_fade(POGO_BLACK, scenes->darkness));
    }
}
