// The end of the story: tea on the roof of the tenth castle.
#include "game.h"
#include "look/sky.h"

#include <math.h>
#include <string.h>

enum {
    NIGHT_CLIMB = 6900, // where the moon hangs over the roof
    TERRACE_TOP = 170,
    FLOOR_Y = TERRACE_TOP + 100,
    BOB_X = 90,
    OWL_X = 154,
    BOX_TOP = 288,
    BYTES_A_SECOND = 45,
    UTF8_MARK_BITS = 0xc0,
    UTF8_CONTINUATION = 0x80,
};

typedef enum speaker {
    NARRATOR,
    OWL,
    BOB,
} speaker;

// Broken into lines here, so that no word jumps down while it is being typed.
static const struct line {
    speaker speaker;
    const char *words;
} LINES[] = {
    {NARRATOR,
     "Above the tenth castle there\nwas no more up. There was only\na lamp, a teapot and an owl."},
    {OWL,
     "A visitor! I have kept the\nmoon lit for ninety years, and\nno bird has ever flown so high."},
    {BOB,
     "Oh, I can't fly. My wings are\ntoo small. I just fell down a\nlot, and kept on bouncing."},
    {OWL, "My dear, what do you suppose\nthe rest of us are doing?"},
    {BOB, "I brought you some coins.\nThe squirrels seemed to feel\nstrongly about it."},
    {OWL,
     "They always do. Hang them up\nthere with the others. Where\ndid you think stars came from?"},
    {NARRATOR, "So if the sky looks brighter\ntonight, that was Bob.\nHe stayed for tea."},
};

static const size_t HANGING_LINE = 6; // from here on, Bob's coins are in the sky

static void begin_line(jumper *game, size_t line) {
    game->screens.ending = (ending_state){.line = line, .line_began = game->seconds};
}

static void enter(const pogo_frame *frame) {
    begin_line(frame->user, 0);
}

static const char *words_of(const pogo_frame *frame) {
    const jumper *game = frame->user;
    return pogo_translate(frame->translation, LINES[game->screens.ending.line].words);
}

// Going by bytes gives a Chinese character the time of three letters, which is what it needs.
static size_t bytes_shown(const pogo_frame *frame) {
    const jumper *game = frame->user;
    const char *words = words_of(frame);
    size_t count = (size_t)((game->seconds - game->screens.ending.line_began) * BYTES_A_SECOND);
    if (game->screens.ending.is_hurried || count >= strlen(words)) {
        return strlen(words);
    }
    while (((unsigned char)words[count] & UTF8_MARK_BITS) == UTF8_CONTINUATION) {
        count++;
    }
    return count;
}

static bool is_line_whole(const pogo_frame *frame) {
    return bytes_shown(frame) == strlen(words_of(frame));
}

static void update(const pogo_frame *frame) {
    jumper *game = frame->user;
    ending_state *ending = &game->screens.ending;
    const bool is_last = ending->line + 1 == COUNT_OF(LINES);
    if (pogo_input_pressed(&frame->menu, POGO_ACTION_BACK) ||
        (is_tapped(frame) && is_line_whole(frame) && is_last)) {
        pogo_scene_pop(frame->app, 2 * FADE_SECONDS);
        pogo_scene_push(frame->app, &RESULT_SCREEN, 0);
    } else if (is_tapped(frame) && is_line_whole(frame)) {
        begin_line(game, ending->line + 1);
        sounds_play(&game->sounds, ending->line == HANGING_LINE ? SOUND_COIN : SOUND_CLICK, NULL);
    } else if (is_tapped(frame)) {
        ending->is_hurried = true;
    }
}

// The coins fly up from Bob, and each becomes a star.
static void draw_new_stars(const canvas *on, float seconds) {
    pogo_random random = {0};
    for (int32_t star = 0; star < 28; star++) {
        pogo_vec2 home;
        home.x = (float)pogo_random_int(&random, 8, VIEW_WIDTH - 8);
        home.y = (float)pogo_random_int(&random, 8, TERRACE_TOP + 20);
        const float age = seconds - 0.1f * (float)star;
        const pogo_vec2 at = pogo_vec2_lerp(pogo_vec2_make(BOB_X, FLOOR_Y - 20), home,
                                            pogo_ease(POGO_EASING_CUBIC_OUT, age));
        if (age > 1) {
            draw_centered(on, art_at(on->art, ART_SPARKLE, age * 0.6f), at.x, at.y);
        } else if (age > 0) {
            draw_centered(on, art_at(on->art, ART_COIN, age), at.x, at.y);
        }
    }
}

static void draw_roof(const canvas *on, const pogo_frame *frame) {
    const jumper *game = frame->user;
    const ending_state *ending = &game->screens.ending;
    const speaker talking = is_line_whole(frame) ? NARRATOR : LINES[ending->line].speaker;
    const float nod = pogo_round(2 * fabsf(pogo_sin(10 * on->seconds)));
    art_id bob = is_blinking(on->seconds) ? ART_BOB_BLINK : ART_BOB_FLOAT;
    sky_draw(on, NIGHT_CLIMB);
    draw_from_corner(on, art_cell(on->art, ART_TERRACE, 0), 0, TERRACE_TOP);
    if (ending->line >= HANGING_LINE) {
        draw_new_stars(on, on->seconds - ending->line_began);
        bob = ART_BOB_CHEER;
    }
    draw_standing(on, art_at(on->art, bob, on->seconds), BOB_X,
                  FLOOR_Y - (talking == BOB ? nod : 0));
    draw_standing(on, art_cell(on->art, ART_OWL, is_blinking(on->seconds + 1)), OWL_X,
                  FLOOR_Y - (talking == OWL ? nod : 0));
}

static void draw(const pogo_frame *frame) {
    static const char *const NAMES[] = {[OWL] = "Owl", [BOB] = "Bob"};
    const jumper *game = frame->user;
    const struct line *line = &LINES[game->screens.ending.line];
    const canvas on = jumper_canvas(frame);
    draw_roof(&on, frame);
    draw_frame(&on, FRAME_PANEL, (pogo_rect){14, BOX_TOP, VIEW_WIDTH - 28, 66});
    if (line->speaker != NARRATOR) {
        const float x = line->speaker == BOB ? BOB_X : OWL_X;
        draw_frame(&on, FRAME_SELECTED, (pogo_rect){x - 24, BOX_TOP - 8, 48, ROW_HEIGHT});
        const pogo_text_options name = {{x, BOX_TOP - 5}, POGO_ALIGN_CENTER, .color = COLOR_BARK};
        draw_words(&on, &name, NAMES[line->speaker], NULL);
    }
    const pogo_text_options words = {
        {30, BOX_TOP + 13}, .color = line->speaker == NARRATOR ? COLOR_VIOLET : COLOR_BARK};
    pogo_draw_textf(on.batch, on.font, &words, "%.*s", (int)bytes_shown(frame), words_of(frame));
    if (is_line_whole(frame)) {
        draw_icon(&on, ICON_PLAY, VIEW_WIDTH - 30 + pogo_round(pogo_sin(5 * on.seconds)),
                  BOX_TOP + 50);
    }
}

const pogo_scene ENDING_SCREEN = {.enter = enter, .update = update, .draw = draw};
