// The high-score tables, and watching a replay from one.
#include "game.h"
#include "look/hud.h"

#include <inttypes.h>

enum {
    MODE,
    FIRST_ROW,
    BACK = FIRST_ROW + TABLE_SIZE
};

enum {
    PANEL_TOP = 58,
    MENU_TOP = PANEL_TOP + 22,
    NOTE_TOP = MENU_TOP + (BACK + 1) * ROW_PITCH + 3,
};

static void read_table(const pogo_frame *frame) {
    jumper *game = frame->user;
    scores_state *scores = &game->screens.scores;
    scores->table = records_table(pogo_app_save(frame->app), (jumper_mode)scores->mode);
    for (size_t row = 0; row < TABLE_SIZE; row++) {
        scores->page.items[FIRST_ROW + row] =
            (pogo_menu_item){.label = "", .is_disabled = scores->table.rows[row].replay_id == 0};
    }
}

static void enter(const pogo_frame *frame) {
    jumper *game = frame->user;
    scores_state *scores = &game->screens.scores;
    const pogo_menu_item items[] = {
        [MODE] = {.label = "Mode", .choice = &scores->mode, .choices = MODE_NAMES},
        [BACK] = {.label = "Back"},
    };
    scores->mode = (int32_t)game->mode;
    page_open(&scores->page, items, COUNT_OF(items), MENU_TOP, WIDE_ROW);
    read_table(frame);
}

static void watch(const pogo_frame *frame, const record *row) {
    pogo_error error;
    pogo_replay *replay = records_load_replay(pogo_app_save(frame->app), row, &error);
    if (jumper_show(frame, replay, false, &error)) {
        pogo_scene_push(frame->app, &WATCH_SCREEN, 0);
    } else {
        jumper_notify(frame->app, "That replay cannot be shown. {cause}",
                      VALUES({"cause", .text = error.message}));
    }
}

static void update(const pogo_frame *frame) {
    jumper *game = frame->user;
    scores_state *scores = &game->screens.scores;
    const pogo_menu_result result = page_update(&scores->page, frame);
    const int32_t row = scores->page.menu.selected;
    if (result == POGO_MENU_CHANGED) {
        read_table(frame);
    } else if (result == POGO_MENU_BACK || (result == POGO_MENU_CHOSEN && row == BACK)) {
        pogo_scene_pop(frame->app, 0);
    } else if (result == POGO_MENU_CHOSEN) {
        watch(frame, &scores->table.rows[row - FIRST_ROW]);
    }
}

static void draw_record(const canvas *on, const scores_state *scores, int32_t place) {
    const record *run = &scores->table.rows[place];
    const pogo_rect row = pogo_menu_row(&scores->page.menu, FIRST_ROW + place);
    pogo_text_options text = page_text_style(&scores->page, FIRST_ROW + place);
    text.position.x = row.x + 11;
    if (place == 0) {
        draw_icon(on, ICON_TROPHY, row.x + 14, row.y + 9);
    } else {
        pogo_draw_textf(on->batch, on->font, &text, "%" PRId32, place + 1);
    }
    draw_number(on, run->score, row.x + 28, row.y + 2);
    text.position.x = row.x + row.width - 8;
    text.align = POGO_ALIGN_END;
    if (run->replay_id != 0) {
        draw_words(on, &text, "{height} m  ▶", VALUES({"height", .number = run->height}));
    }
}

static void draw_explanation(const canvas *on, const pogo_frame *frame) {
    const jumper *game = frame->user;
    const scores_state *scores = &game->screens.scores;
    const int32_t row = scores->page.menu.selected;
    record latest;
    if (row != MODE && row != BACK) {
        const seed_text seed = seed_as_text(scores->table.rows[row - FIRST_ROW].seed);
        const pogo_phrase tap = tap_words(frame);
        draw_note(on, NOTE_TOP, COLOR_BARK, "Seed {seed}\n{tap} to watch this run.",
                  VALUES({"seed", .text = seed.text}, {"tap", .text = tap.text}));
    } else if (records_latest(pogo_app_save(frame->app), (jumper_mode)scores->mode, &latest)) {
        const seed_text seed = seed_as_text(latest.seed);
        draw_note(on, NOTE_TOP, COLOR_BARK, "Last run: {score} points, {height} m\nSeed {seed}",
                  VALUES({"score", .number = latest.score}, {"height", .number = latest.height},
                         {"seed", .text = seed.text}));
    } else {
        draw_note(on, NOTE_TOP, COLOR_BARK, "The squirrels set these scores.\nGo and beat them!",
                  NULL);
    }
}

static void draw(const pogo_frame *frame) {
    const jumper *game = frame->user;
    const canvas on = jumper_canvas(frame);
    draw_panel(&on, "HIGH SCORES", PANEL_TOP, NOTE_TOP + 40 - PANEL_TOP);
    page_draw(&game->screens.scores.page, &on);
    for (int32_t place = 0; place < TABLE_SIZE; place++) {
        draw_record(&on, &game->screens.scores, place);
    }
    draw_explanation(&on, frame);
}

const pogo_scene SCORES_SCREEN = {
    .enter = enter, .update = update, .draw = draw, .steps_run = true};

// The app gives a watched run its controls: pause, step, speed and seek.
static void update_watch(const pogo_frame *frame) {
    const bool is_closed = pogo_input_pressed(&frame->menu, POGO_ACTION_POINTER) &&
                           pogo_rect_contains(PAUSE_BUTTON, pogo_input_pointer(&frame->menu));
    if (is_closed || pogo_input_pressed(&frame->menu, POGO_ACTION_BACK)) {
        jumper_show_solver(frame);
        pogo_scene_pop(frame->app, 0);
    }
}

static void draw_watch(const pogo_frame *frame) {
    const canvas on = jumper_canvas(frame);
    draw_icon_button(&on, ICON_CLOSE, PAUSE_BUTTON, false);
    draw_caption(&on, 22, "replay", NULL);
}

const pogo_scene WATCH_SCREEN = {.update = update_watch, .draw = draw_watch, .steps_run = true};
