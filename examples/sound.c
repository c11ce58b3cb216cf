// Sound: looping music from a file, and one tone made in code, played at eight pitches and pans.
#include "props.h"

enum {
    BARS = 8,
    FASTEST_BOUNCE = 72,
    BAR_TOP = 130
};

static const float SEMITONES[BARS] = {0, 2, 4, 7, 9, 12, 14, 16};
static pogo_sound *chime;
static pogo_sound *music;
static int32_t notes_played;

// Each ball takes 6 ticks longer than the last, so that they drift apart and come together again.
static uint32_t bounce_ticks(int32_t bar) {
    return FASTEST_BOUNCE + 6 * (uint32_t)(BARS - 1 - bar);
}

// A step makes no sound, since it may be run again for a rewind or a search. It reports events.
static void step(void *state, const pogo_tick *tick) {
    uint32_t *ticks = state;
    ++*ticks;
    for (int32_t bar = 0; bar < BARS; bar++) {
        if (*ticks % bounce_ticks(bar) == 0) {
            pogo_tick_emit(tick, (pogo_event){.index = bar});
        }
    }
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    for (int32_t i = 0; i < events->count; i++) {
        const int32_t bar = events->items[i].index;
        const pogo_play_options note = {.pitch = pogo_pow(2, SEMITONES[bar] / 12),
                                        .pan = pogo_lerp(-0.8f, 0.8f, (float)bar / (BARS - 1))};
        pogo_mixer_play(pogo_app_mixer(frame->app), chime, &note);
        notes_played++;
    }
}

static void draw(const pogo_frame *frame) {
    const uint32_t ticks = *(const uint32_t *)frame->previous;
    draw_prop(frame, "night", NULL);
    for (int32_t bar = 0; bar < BARS; bar++) {
        const float t =
            ((float)(ticks % bounce_ticks(bar)) + frame->blend) / (float)bounce_ticks(bar);
        const float x = 55 + 30 * (float)bar;
        const pogo_color color = pogo_color_lerp(pogo_color_rgb(0xff6080), pogo_color_rgb(0x60e0ff),
                                                 (float)bar / (BARS - 1));
        draw_prop(frame, "glow",
                  &(pogo_draw_options){.position = {x, BAR_TOP},
                                       .size = {70, 70},
                                       .origin = {0.5f, 0.5f},
                                       .tint = color,
                                       .transparency = 2 * t});
        pogo_draw_rect(frame->batch, (pogo_rect){x - 12, BAR_TOP, 24, 36 - 3 * (float)bar},
                       pogo_color_lerp(POGO_WHITE, color, 5 * t));
        draw_prop(frame, "ball",
                  &(pogo_draw_options){.position = {x, BAR_TOP - 400 * t * (1 - t)},
                                       .origin = {0.5f, 1},
                                       .tint = color});
    }
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    (void)user;
    const pogo_tone bell = {
        .wave = POGO_WAVE_SINE, .frequency = 523.25f, .length = 1, .volume = 0.2f, .decay = 1};
    chime = pogo_sound_create_tone(&bell, error);
    music = chime ? pogo_sound_load(&assets, "hum.synth", error) : NULL;
    pogo_mixer_play(pogo_app_mixer(app), music,
                    &(pogo_play_options){.bus = POGO_BUS_MUSIC, .loop = true});
    return music != NULL;
}

static void report(const pogo_frame *frame, char *text, size_t size) {
    (void)frame;
    snprintf(text, size, "notes=%d", (int)notes_played);
}

int main(int argc, char **argv) {
    const pogo_game game = {.title = "Sound",
                            .state_size = sizeof(uint32_t),
                            .step = step,
                            .load = load,
                            .on_tick = on_tick,
                            .draw = draw,
                            .result_fields = report};
    const int code = run_with_props(argc, argv, &game);
    pogo_sound_free(chime);
    pogo_sound_free(music);
    return code;
}
