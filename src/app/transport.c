// The playback controls of a watched run: pause, step, speed and seek.
#include "app/panel.h"

#include <inttypes.h>
#include <math.h>

enum {
    SLOWEST = -2,
    FASTEST = 3,
    SEEK_TICKS = 5 * POGO_TICK_RATE,
    SECONDS_A_MINUTE = 60,
    TRACK_HEIGHT = 3,
    BAR_HEIGHT = 2 * PANEL_LINE + TRACK_HEIGHT + 2 * PANEL_MARGIN,
};

static uint32_t length_of(const pogo_app *app) {
    return pogo_replay_describe(app->frame.run.replay)->ticks;
}

static pogo_rect bar_area(const pogo_app *app) {
    const pogo_vec2 space = pogo__panel_space(app);
    return (pogo_rect){0, floorf(space.y) - BAR_HEIGHT, space.x, BAR_HEIGHT + 1};
}

static pogo_rect track_area(const pogo_app *app) {
    const pogo_rect bar = bar_area(app);
    return (pogo_rect){PANEL_MARGIN, bar.y + PANEL_MARGIN, bar.width - 2 * PANEL_MARGIN,
                       TRACK_HEIGHT};
}

static void seek(pogo_app *app, int64_t tick) {
    const int64_t last = length_of(app);
    tick = tick < 0 ? 0 : tick;
    tick = tick > last ? last : tick;
    if (tick != app->frame.run.tick) {
        pogo__runner_seek(app->runner, (uint32_t)tick);
        app->is_moving = false;
        app->frame.run.leaps++;
        pogo__app_show_run(app);
    }
}

static void toggle_pause(pogo_app *app) {
    app->transport.is_paused = !app->transport.is_paused && !app->frame.run.is_over;
    if (app->frame.run.is_over) {
        seek(app, 0);
    }
}

// The pointer drags along the bar, and anywhere else it pauses.
static void follow_pointer(pogo_app *app) {
    const pogo_input input = pogo__panel_input(app);
    const pogo_vec2 pointer = pogo_input_pointer(&input);
    const pogo_rect track = track_area(app);
    if (pogo_input_pressed(&input, POGO_ACTION_POINTER)) {
        app->transport.is_dragging = pogo_rect_contains(bar_area(app), pointer);
        if (!app->transport.is_dragging) {
            toggle_pause(app);
        }
    }
    app->transport.is_dragging &= pogo_input_held(&input, POGO_ACTION_POINTER);
    if (app->transport.is_dragging) {
        seek(app, (int64_t)((double)((pointer.x - track.x) / track.width) * length_of(app)));
    }
}

void pogo__transport_update(pogo_app *app) {
    pogo__transport *transport = &app->transport;
    const pogo_frame *frame = &app->frame;
    const int64_t tick = frame->run.tick;
    const int64_t stride = transport->is_paused ? 1 : SEEK_TICKS;
    if (pogo_input_pressed(&frame->menu, POGO_ACTION_CONFIRM)) {
        toggle_pause(app);
    } else if (pogo_input_pressed(&frame->menu, POGO_ACTION_UP)) {
        transport->doublings += transport->doublings < FASTEST;
    } else if (pogo_input_pressed(&frame->menu, POGO_ACTION_DOWN)) {
        transport->doublings -= transport->doublings > SLOWEST;
    } else if (pogo_input_pressed(&frame->menu, POGO_ACTION_LEFT)) {
        seek(app, tick - stride);
    } else if (pogo_input_pressed(&frame->menu, POGO_ACTION_RIGHT) && transport->is_paused) {
        app->wants_step = true;
    } else if (pogo_input_pressed(&frame->menu, POGO_ACTION_RIGHT)) {
        seek(app, tick + stride);
    } else if (frame->button == POGO_KEY_HOME || frame->button == POGO_KEY_END) {
        seek(app, frame->button == POGO_KEY_HOME ? 0 : length_of(app));
    }
    follow_pointer(app);
}

static void draw_status(pogo_app *app, pogo_rect track) {
    static const char *const SPEEDS[] = {"  ×1/4", "  ×1/2", "", "  ×2", "  ×4", "  ×8"};
    const pogo_frame *frame = &app->frame;
    const uint32_t now = frame->run.tick / POGO_TICK_RATE;
    const uint32_t all = length_of(app) / POGO_TICK_RATE;
    const bool is_stopped = app->transport.is_paused || frame->run.is_over;
    pogo_text_options text = {.position = {track.x, track.y + TRACK_HEIGHT + 1}};
    pogo_draw_textf(frame->batch, frame->font, &text,
                    "%s %" PRIu32 ":%02" PRIu32 " / %" PRIu32 ":%02" PRIu32 "%s",
                    is_stopped ? "■" : "▶", now / SECONDS_A_MINUTE, now % SECONDS_A_MINUTE,
                    all / SECONDS_A_MINUTE, all % SECONDS_A_MINUTE,
                    SPEEDS[app->transport.doublings - SLOWEST]);
    text.position.x += floorf(track.width);
    text.align = POGO_ALIGN_END;
    text.color = PANEL_DIM;
    pogo_draw_textf(frame->batch, frame->font, &text, "tick %" PRIu32, frame->run.tick);
}

void pogo__transport_draw(pogo_app *app) {
    const pogo_frame *frame = &app->frame;
    const bool is_paused = app->transport.is_paused;
    const pogo_rect track = track_area(app);
    pogo_rect played = track;
    played.width *= (float)frame->run.tick / fmaxf((float)length_of(app), 1);
    pogo_draw_rect(frame->batch, bar_area(app), PANEL_BACK);
    pogo_draw_rect(frame->batch, track, pogo_color_fade(PANEL_DIM, 0.4f));
    pogo_draw_rect(frame->batch, played, app->is_diverged ? PANEL_ALARM : PANEL_ACCENT);
    draw_status(app, track);
    const pogo_text_options hint = {.position = {track.x, track.y + TRACK_HEIGHT + 1 + PANEL_LINE},
                                    .color = PANEL_DIM};
    pogo_draw_textf(frame->batch, frame->font, &hint, "%s %s   ←→ %s   ↑↓ speed",
                    frame->device == POGO_DEVICE_GAMEPAD ? "A" : "Space",
                    is_paused || frame->run.is_over ? "play" : "pause",
                    is_paused ? "step" : "seek");
}
