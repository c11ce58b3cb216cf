// Works and draws the overlay, and the camera's dead zone for a game's debug_draw.
#include "app/overlay.h"

#include <pogo/app.h>

#include "ui/panel.h"

#include <inttypes.h>
#include <math.h>

enum {
    WIDTH = TIMED_FRAMES + 2 * PANEL_MARGIN + 24,
    LINES = 6,
    GRAPH_HEIGHT = 24,
    MILLISECONDS = 1000,
    TARGET_RADIUS = 2,
};

static const float GRAPH_SECONDS = 2 * POGO_TICK_SECONDS;

typedef struct summary {
    float mean;
    float worst;
} summary;

bool pogo__overlay_take_key(pogo__overlay *overlay, pogo_button key) {
    if (key == POGO_KEY_F1) {
        overlay->is_open = !overlay->is_open;
        overlay->is_paused = false;
    } else if (key == POGO_KEY_F2 && overlay->is_open) {
        overlay->is_paused = !overlay->is_paused;
    } else if (key == POGO_KEY_F3 && overlay->is_open) {
        overlay->is_paused = true;
        overlay->wants_step = true;
    } else {
        return false;
    }
    return true;
}

void pogo__overlay_note_frame(pogo__overlay *overlay, float interval, float work) {
    overlay->intervals[overlay->frames % TIMED_FRAMES] = interval;
    overlay->work[overlay->frames % TIMED_FRAMES] = work;
    overlay->frames++;
}

static summary in_milliseconds(const pogo__overlay *overlay, const float *seconds) {
    const size_t count = overlay->frames < TIMED_FRAMES ? overlay->frames : TIMED_FRAMES;
    summary result = {0};
    for (size_t i = 0; i < count; i++) {
        result.mean += seconds[i] * MILLISECONDS / (float)count;
        result.worst = fmaxf(result.worst, seconds[i] * MILLISECONDS);
    }
    return result;
}

static void draw_bar(pogo_batch *batch, pogo_vec2 foot, float seconds, pogo_color color) {
    const float height = ceilf(pogo_clamp(seconds / GRAPH_SECONDS, 0, 1) * GRAPH_HEIGHT);
    pogo_draw_rect(batch, (pogo_rect){foot.x, foot.y - height, 1, height}, color);
}

// Oldest first. The line across it is one tick.
static void draw_graph(const pogo__overlay *overlay, pogo_batch *batch, pogo_vec2 foot) {
    for (size_t i = 0; i < TIMED_FRAMES; i++) {
        const size_t frame = (overlay->frames + i) % TIMED_FRAMES;
        const pogo_vec2 at = {foot.x + (float)i, foot.y};
        const bool is_slow = overlay->work[frame] > POGO_TICK_SECONDS;
        draw_bar(batch, at, overlay->intervals[frame], pogo_color_fade(PANEL_DIM, 0.4f));
        draw_bar(batch, at, overlay->work[frame], is_slow ? PANEL_ALARM : PANEL_ACCENT);
    }
    pogo_draw_rect(batch, (pogo_rect){foot.x, foot.y - GRAPH_HEIGHT / 2.0f, TIMED_FRAMES, 1},
                   PANEL_DIM);
}

void pogo__overlay_draw(const pogo__overlay *overlay, const pogo_frame *frame, bool uses_gpu) {
    const summary interval = in_milliseconds(overlay, overlay->intervals);
    const summary work = in_milliseconds(overlay, overlay->work);
    const pogo_rect box = {PANEL_MARGIN, PANEL_MARGIN, WIDTH,
                           LINES * PANEL_LINE + GRAPH_HEIGHT + 2 * PANEL_MARGIN};
    pogo_text_options text = {.position = {box.x + PANEL_MARGIN, box.y + PANEL_MARGIN / 2.0f}};
    pogo_draw_rect(frame->batch, box, PANEL_BACK);
    pogo_draw_textf(frame->batch, frame->font, &text,
                    "frame %.1f ms, worst %.1f\n"
                    "work %.1f ms, worst %.1f\n"
                    "%s, draw calls %" PRId32 "\n"
                    "drawn %" PRId32 ", culled %" PRId32 "\n"
                    "tick %" PRIu32 "%s",
                    interval.mean, interval.worst, work.mean, work.worst, uses_gpu ? "GPU" : "CPU",
                    overlay->stats.draw_calls, overlay->stats.drawn, overlay->stats.culled,
                    frame->run.tick, overlay->is_paused ? ", paused" : "");
    text.position.y += (LINES - 1) * PANEL_LINE;
    text.color = PANEL_DIM;
    pogo_draw_text(frame->batch, frame->font, "F2 pause   F3 step", &text);
    draw_graph(overlay, frame->batch,
               pogo_vec2_make(text.position.x, box.y + box.height - PANEL_MARGIN));
}

void pogo_draw_dead_zone(pogo_batch *batch, const pogo_camera *camera,
                         const pogo_follow_options *follow) {
    const pogo_stroke stroke = {.color = PANEL_ACCENT};
    const pogo_vec2 aim = pogo_vec2_add(follow->target, camera->look_ahead);
    pogo_batch_set_camera(batch, camera);
    pogo_draw_rect_outline(batch, pogo_rect_around(camera->position, follow->dead_zone), stroke);
    pogo_draw_line(batch, follow->target, aim, stroke);
    pogo_draw_circle(batch, aim, TARGET_RADIUS / pogo_camera_scale(camera), stroke.color);
}
