// A grappling hook and an enemy of one's own, added to the stock rules. The kit still draws and
// sounds the game; this file gives it two pictures, a rope and a thread.
#include "rules.h"

enum {
    TILE = 16,
};

static pogo_atlas *atlas;
static pogo_kit *kit;

// Returning false lets the kit go on to draw the spider, from the atlas.
static bool draw_thread(pogo_batch *batch, const pogo_actor_view *view, void *user) {
    (void)user;
    if (view->actor->kind == KIND_SPIDER) {
        const pogo_vec2 spider = pogo_rect_center(view->area);
        const pogo_vec2 ceiling = {spider.x, view->origin->area.y * TILE};
        pogo_draw_line(batch, ceiling, spider, (pogo_stroke){.color = POGO_WHITE});
    }
    return false;
}

static void draw_rope(pogo_batch *batch, const pogo_kit_view *view, void *user) {
    (void)user;
    const hook *rope = pogo_platformer_data(view->room, view->state);
    const bool is_alive = view->state->phase == POGO_PLATFORMER_PLAYING;
    if (view->depth == POGO_KIT_BEFORE_HERO && rope->length > 0 && is_alive) {
        pogo_draw_line(batch, pogo_rect_center(view->hero), pogo_vec2_scale(rope->ring, TILE),
                       (pogo_stroke){.color = pogo_color_rgb(0x7a3e42), .width = 1.5f});
    }
}

// The kit has no picture for a pose of ours, so borrow one of its own.
static const char *choose_clip(const pogo_platformer_state *state, void *user) {
    (void)user;
    const bool is_alive = state->phase == POGO_PLATFORMER_PLAYING;
    return is_alive && pogo_hero_pose(&state->hero) == POSE_SWINGING ? "hero_hang" : NULL;
}

// The kit shows a kind with the clip that has its name.
static bool load_clip(const char *path, const char *name, pogo_error *error) {
    const pogo_cells_options cells = {
        .name = name, .width = TILE, .height = TILE, .interval = 0.2f};
    return pogo_atlas_load_cells(atlas, &grapple_assets, path, &cells, error);
}

static bool configure(pogo_launch *launch, pogo_error *error) {
    atlas = pogo_atlas_create(error);
    if (!atlas || !load_clip("ring.png", "ring", error) ||
        !load_clip("spider.png", "spider", error)) {
        return false;
    }
    const pogo_kit_options options = {
        .files = &grapple_assets,
        .mixer = pogo_app_mixer(launch->app),
        .atlas = atlas,
        .draw_actor = draw_thread,
        .draw_between = draw_rope,
        .hero_clip = choose_clip,
    };
    kit = load_gorge(&options, error);
    if (!kit) {
        return false;
    }
    launch->sim = *pogo_platformer_sim(pogo_kit_platformer(kit));
    launch->view_size = pogo_kit_view_size(pogo_kit_platformer(kit));
    return true;
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    pogo_kit_on_tick(kit, frame, events);
}

static void update(const pogo_frame *frame) {
    pogo_kit_update(kit, frame);
}

static void draw(const pogo_frame *frame) {
    pogo_kit_draw(kit, frame);
    pogo_kit_draw_hud(kit, frame);
}

int main(int argc, char **argv) {
    const pogo_game game = {.title = "Grapple",
                            .configure = configure,
                            .on_tick = on_tick,
                            .update = update,
                            .draw = draw};
    const int status = pogo_run(argc, argv, &game);
    pogo_kit_free(kit);
    pogo_atlas_free(atlas);
    return status;
}
