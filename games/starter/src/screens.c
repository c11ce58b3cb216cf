// The title, play, pause and ending. Each is a scene, drawn over the map in play.
#include "game.h"

#define COUNT_OF(array) ((int32_t)(sizeof(array) / sizeof *(array)))
#define FADE 0.6f // seconds
#define SHADE pogo_color_rgba(0x1f1635c0)

// The levels, in order. The save holds the stars won in each, under its key.
static const struct {
    const char *key, *name, *map;
} LEVELS[] = {
    {"hills", "Rolling Hills", FIRST_MAP},
    {"lake", "Sunset Lake", "levels/2-lifts.tmx"},
    {"wood", "Beetle Wood", "levels/3-enemies.tmx"},
    {"tower", "The Old Tower", "levels/4-wall-jump.tmx"},
    {"peak", "Aurora Peak", "levels/5-dash.tmx"},
};
_Static_assert(COUNT_OF(LEVELS) < MOST_ITEMS, "the title's menu has no room for them all");

static const char *const STARS[] = {"", "★ · ·", "★ ★ ·", "★ ★ ★"};
static const pogo_scene PLAY, PAUSE, ENDING;

// If `map` has a mistake, the one in use starts again: as a mere backdrop, unless it is the same.
static void start_map(const pogo_frame *frame, const char *map, bool plays) {
    game *self = frame->user;
    pogo_error error;
    pogo_app_stop(frame->app);
    if (!change_stage(self, frame->app, map, &error)) {
        pogo_app_notify(frame->app, "%s", error.message);
    }
    const pogo_start_options run = {.is_backdrop = !plays || self->stage.map != map, .note = map};
    if (!pogo_app_start(frame->app, &run, &error)) {
        pogo_app_quit(frame->app, &error);
    }
}

static int32_t saved_stars(const pogo_frame *frame, int32_t level) {
    const int64_t stars = pogo_save_integer(pogo_app_save(frame->app), LEVELS[level].key, 0);
    return stars > 0 && stars < COUNT_OF(STARS) ? (int32_t)stars : 0;
}

// One for finishing, two with half of the coins, and three with them all.
static int32_t stars_won(const pogo_frame *frame) {
    const int32_t coins = ((const pogo_platformer_state *)frame->current)->coins;
    const int32_t all = pogo_platformer_describe(frame->context)->coin_count;
    return 1 + (2 * coins >= all) + (coins == all);
}

static void open_menu(game *self, const char *heading, const pogo_menu_item *items, int32_t count) {
    self->heading = heading;
    self->menu = (pogo_menu){items, count, {128, 90, 128, 15}, .spacing = 2, .visible_rows = 6};
}

// Writes as large as fits on the title's board, up to `scale`.
static void draw_line(const pogo_frame *frame, float y, float scale, const char *text) {
    pogo_text_options options = {.position = {frame->view_size.x / 2, y}, .scale = scale};
    options.align = options.vertical_align = POGO_ALIGN_CENTER;
    options.color = pogo_color_rgb(0xffe866);
    options.outline = pogo_color_rgb(0x1f1635);
    while (options.scale > 1 && pogo_font_measure(frame->font, text, &options).width > 200) {
        options.scale--;
    }
    pogo_draw_text(frame->batch, frame->font, text, &options);
}

static void draw_menu(const pogo_frame *frame) {
    const game *self = frame->user;
    const pogo_menu_style style = pogo_menu_style_defaults(frame->font);
    draw_line(frame, 56, 3, self->heading);
    pogo_draw_menu(frame->batch, &self->menu, &style);
}

// Each level opens when the one before it is finished.
static void enter_title(const pogo_frame *frame) {
    game *self = frame->user;
    start_map(frame, "screens/title.tmx", false);
    open_menu(self, GAME_TITLE, self->items, COUNT_OF(LEVELS) + 1);
    for (int32_t i = 0; i < COUNT_OF(LEVELS); i++) {
        const bool is_open = i == 0 || saved_stars(frame, i - 1) > 0;
        self->items[i] =
            (pogo_menu_item){LEVELS[i].name, STARS[saved_stars(frame, i)], .is_disabled = !is_open};
        self->menu.selected = is_open ? i : self->menu.selected;
    }
    self->items[COUNT_OF(LEVELS)] = (pogo_menu_item){.label = "Quit"};
}

static void update_title(const pogo_frame *frame) {
    game *self = frame->user;
    const bool is_chosen = pogo_menu_update(&self->menu, &frame->menu) == POGO_MENU_CHOSEN;
    if (is_chosen && self->menu.selected == COUNT_OF(LEVELS)) {
        pogo_app_quit(frame->app, NULL);
    } else if (is_chosen) {
        self->next_level = self->menu.selected;
        pogo_scene_switch(frame->app, &PLAY, FADE);
    }
}

static void enter_play(const pogo_frame *frame) {
    game *self = frame->user;
    self->level = self->next_level;
    start_map(frame, LEVELS[self->level].map, true);
    if (frame->run.source == POGO_RUN_BACKDROP) {
        pogo_scene_switch(frame->app, &TITLE, 0);
    }
}

static void update_play(const pogo_frame *frame) {
    game *self = frame->user;
    pogo_error error;
    if (frame->run.is_over && stars_won(frame) > saved_stars(frame, self->level)) {
        pogo_save_set_integer(pogo_app_save(frame->app), LEVELS[self->level].key, stars_won(frame));
        if (!pogo_save_write(pogo_app_save(frame->app), &error)) {
            pogo_app_notify(frame->app, "%s", error.message);
        }
    }
    if (frame->run.is_over && pogo_input_pressed(&frame->menu, POGO_ACTION_CONFIRM)) {
        self->next_level = self->level + 1;
        pogo_scene_switch(frame->app, self->next_level < COUNT_OF(LEVELS) ? &PLAY : &ENDING, FADE);
    } else if (frame->is_interrupted || pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE)) {
        pogo_scene_push(frame->app, &PAUSE, 0);
    }
}

static void draw_play(const pogo_frame *frame) {
    pogo_kit_draw_hud(((game *)frame->user)->stage.kit, frame);
    if (frame->run.is_over) {
        pogo_draw_rect(frame->batch, (pogo_rect){0, 34, frame->view_size.x, 62}, SHADE);
        draw_line(frame, 56, 3, STARS[stars_won(frame)]);
        draw_line(frame, 84, 1, "Level clear! Press Enter");
    }
}

static void enter_pause(const pogo_frame *frame) {
    static const pogo_menu_item ITEMS[] = {
        {.label = "Resume"}, {.label = "Restart"}, {.label = "Leave level"}};
    open_menu(frame->user, "Paused", ITEMS, COUNT_OF(ITEMS));
}

static void update_pause(const pogo_frame *frame) {
    pogo_menu *menu = &((game *)frame->user)->menu;
    const pogo_menu_result result = pogo_menu_update(menu, &frame->menu);
    if (result == POGO_MENU_CHOSEN && menu->selected > 0) {
        pogo_scene_switch(frame->app, menu->selected == 1 ? &PLAY : &TITLE, FADE);
    } else if (result == POGO_MENU_CHOSEN || result == POGO_MENU_BACK ||
               pogo_input_pressed(&frame->input, POGO_ACTION_PAUSE)) {
        pogo_scene_pop(frame->app, 0);
    }
}

static void draw_pause(const pogo_frame *frame) {
    pogo_draw_fill(frame->batch, SHADE);
    draw_menu(frame);
}

static void enter_ending(const pogo_frame *frame) {
    start_map(frame, "screens/ending.tmx", false);
}

static void update_ending(const pogo_frame *frame) {
    if (pogo_input_pressed(&frame->menu, POGO_ACTION_CONFIRM)) {
        pogo_scene_switch(frame->app, &TITLE, FADE);
    }
}

const pogo_scene TITLE = {enter_title, NULL, update_title, draw_menu, .steps_run = true};
static const pogo_scene PLAY = {enter_play, NULL, update_play, draw_play, .steps_run = true};
static const pogo_scene PAUSE = {enter_pause, NULL, update_pause, draw_pause, .is_still = true};
static const pogo_scene ENDING = {enter_ending, NULL, update_ending, .steps_run = true};
