// Works and draws the bar under a replay.
#include "app/transport.h"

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

static uint32_t length_of(const pogo__run *run) {
    return pogo_replay_describe(run->frame->run.replay)->ticks;
}

static pogo_rect bar_area(const pogo__panel *panel) {
    return (pogo_rect){0, floorf(panel->size.y) - BAR_HEIGHT, panel->size.x, BAR_HEIGHT + 1};
}

static pogo_rect track_area(const pogo__panel *panel) {
    const pogo_rect bar = bar_area(panel);
    return (pogo_rect){PANEL_MARGIN, bar.y + PANEL_MARGIN, bar.width - 2 * PANEL_MARGIN,
                       TRACK_HEIGHT};
}

static void seek(pogo__run *run, int64_t tick) {
    const int64_t last = length_of(run);
    tick = tick < 0 ? 0 : tick;
    tick = tick > last ? last : tick;
    if (tick != run->frame->run.tick) {
        pogo__runner_seek(run->runner, (uint32_t)tick);
        run->is_moving = false;
        run->frame->run.leaps++;
        pogo__run_show(run);
    }
}

static void toggle_pause(pogo__run *run) {
    run->pace.is_paused = !run->pace.is_paused && !run->frame->run.is_over;
    if (run->frame->run.is_over) {
        seek(run, 0);
    }
}

// The pointer drags along the bar, and anywhere else it pauses.
static void follow_pointer(pogo__run *run, const pogo__panel *panel, const pogo_input *input) {
    const pogo_vec2 pointer = pogo_input_pointer(input);
    const pogo_rect track = track_area(panel);
    if (pogo_input_pressed(input, POGO_ACTION_POINTER)) {
        run->pace.is_dragging = pogo_rect_contains(bar_area(panel), pointer);
        if (!run->pace.is_dragging) {
            toggle_pause(run);
        }
    }
    run->pace.is_dragging &= pogo_input_held(input, POGO_ACTION_POINTER);
    if (run->pace.is_dragging) {
        seek(run, (int64_t)((double)((pointer.x - track.x) / track.width) * length_of(run)));
    }
}

bool pogo__transport_update(pogo__run *run, const pogo__panel *panel, const pogo_input *input) {
    pogo__pace *pace = &run->pace;
    const pogo_frame *frame = run->frame;
    const int64_t tick = frame->run.tick;
    const int64_t stride = pace->is_paused ? 1 : SEEK_TICKS;
    bool wants_step = false;
    if (pogo_input_pressed(input, POGO_ACTION_CONFIRM)) {
        toggle_pause(run);
    } else if (pogo_input_pressed(input, POGO_ACTION_UP)) {
        pace->doublings += pace->doublings < FASTEST;
    } else if (pogo_input_pressed(input, POGO_ACTION_DOWN)) {
        pace->doublings -= pace->doublings > SLOWEST;
    } else if (pogo_input_pressed(input, POGO_ACTION_LEFT)) {
        seek(run, tick - stride);
    } else if (pogo_input_pressed(input, POGO_ACTION_RIGHT) && pace->is_paused) {
        wants_step = true;
    } else if (pogo_input_pressed(input, POGO_ACTION_RIGHT)) {
        seek(run, tick + stride);
    } else if (frame->button == POGO_KEY_HOME || frame->button == POGO_KEY_END) {
        seek(run, frame->button == POGO_KEY_HOME ? 0 : length_of(run));
    }
    follow_pointer(run, panel, input);
    return wants_step;
}

static void draw_status(const pogo__run *run, pogo_rect track) {
    static const char *const SPEEDS[] = {"  ×1/4", "  ×1/2", "", "  ×2", "  ×4", "  ×8"};
    const pogo_frame *frame = run->frame;
    const uint32_t now = frame->run.tick / POGO_TICK_RATE;
    const uint32_t all = length_of(run) / POGO_TICK_RATE;
    const bool is_stopped = run->pace.is_paused || frame->run.is_over;
    pogo_text_options text = {.position = {track.x, track.y + TRACK_HEIGHT + 1}};
    pogo_draw_textf(frame->batch, frame->font, &text,
                    "%s %" PRIu32 ":%02" PRIu32 " / %" PRIu32 ":%02" PRIu32 "%s",
                    is_stopped ? "■" : "▶", now / SECONDS_A_MINUTE, now % SECONDS_A_MINUTE,
                    all / SECONDS_A_MINUTE, all % SECONDS_A_MINUTE,
                    SPEEDS[run->pace.doublings - SLOWEST]);
    text.position.x += floorf(track.width);
    text.align = POGO_ALIGN_END;
    text.color = PANEL_DIM;
    const pogo_placeholder values[] = {{"tick", .number = frame->run.tick}, {0}};
    pogo_draw_text(frame->batch, frame->font,
                   pogo_translate_with(frame->translation, "tick {tick}", values).text, &text);
}

void pogo__transport_draw(const pogo__run *run, const pogo__panel *panel, const char *confirm) {
    const pogo_frame *frame = run->frame;
    const bool is_paused = run->pace.is_paused;
    const pogo_rect track = track_area(panel);
    pogo_rect played = track;
    played.width *= (float)frame->run.tick / fmaxf((float)length_of(run), 1);
    pogo_draw_rect(frame->batch, bar_area(panel), PANEL_BACK);
    pogo_draw_rect(frame->batch, track, pogo_color_fade(PANEL_DIM, 0.4f));
    pogo_draw_rect(frame->batch, played, run->is_diverged ? PANEL_ALARM : PANEL_ACCENT);
    draw_status(run, track);
    const pogo_text_options hint = {.position = {track.x, track.y + TRACK_HEIGHT + 1 + PANEL_LINE},
                                    .color = PANEL_DIM};
    const pogo_translation *words = frame->translation;
    const pogo_placeholder values[] = {{"button", .text = confirm}, {0}};
    const char *toggle = is_paused || frame->run.is_over ? "{button} play" : "{button} pause";
    pogo_draw_textf(frame->batch, frame->font, &hint, "%s   %s   %s",
                    pogo_translate_with(words, toggle, values).text,
                    pogo_translate(words, is_paused ? "←→ step" : "←→ seek"),
                    pogo_translate(words, "↑↓ speed"));
}
