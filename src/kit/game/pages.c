// The screens outside play: the title, the ending, and the one that tells of a mistake in a file.
#include "kit/game/game.h"

// The rows that follow those of the levels.
typedef enum title_row {
    ROW_SETTINGS,
    ROW_QUIT,
    ROWS_AFTER_LEVELS,
} title_row;

// The title

// Each level opens when the one before it is finished.
static void add_levels(const pogo_frame *frame) {
    pogo__kit_game *game = pogo__game_of(frame);
    bool is_open = true;
    for (int32_t i = 0; i < game->plan.level_count; i++) {
        const pogo_kit_level *level = &game->plan.levels[i];
        const int64_t best = pogo__game_best(frame->app, level);
        game->times[i] = pogo__time_text_of(best);
        pogo__game_add_row(frame, (pogo_menu_item){.label = level->name ? level->name : level->path,
                                                   .detail = best > 0 ? game->times[i].text : NULL,
                                                   .is_disabled = !is_open && best == 0});
        game->menu.selected = game->items[i].is_disabled ? game->menu.selected : i;
        is_open = best > 0;
    }
}

static void add_only_level(const pogo_frame *frame) {
    const pogo_kit_level *level = pogo__game_of(frame)->plan.levels;
    if (pogo__game_place(frame->app, level)) {
        pogo__game_add_row(frame, (pogo_menu_item){.label = "Continue"});
    }
    pogo__game_add_row(frame, (pogo_menu_item){.label = level->is_world ? "New game" : "Play"});
}

static void enter_title(const pogo_frame *frame) {
    pogo__kit_game *game = pogo__game_of(frame);
    pogo__game_clear_menu(frame);
    if (game->plan.level_count > 1) {
        add_levels(frame);
    } else {
        add_only_level(frame);
    }
    pogo__game_add_row(frame, (pogo_menu_item){.label = "Settings"});
    pogo__game_add_row(frame, (pogo_menu_item){.label = "Quit"});
    // A level that failed to open must not stand between the player and the title.
    const bool has_failed = game->mistake.message[0] != '\0' && game->stage.kit;
    game->next_level = has_failed ? game->level : game->menu.selected;
    game->page = &game->plan.title;
    game->continues = true;
    pogo__game_start(frame, pogo__game_title());
}

static pogo__game_words title_words(const pogo_frame *frame) {
    const pogo_kit_game *plan = &pogo__game_of(frame)->plan;
    return (pogo__game_words){plan->game.title ? plan->game.title : "", .text = plan->title.text};
}

static void update_title(const pogo_frame *frame) {
    const pogo__kit_game *game = pogo__game_of(frame);
    if (pogo__game_update_menu(frame, title_words(frame)) != POGO_MENU_CHOSEN) {
        return;
    }
    const int32_t row = game->menu.selected;
    const int32_t after_levels = row - (game->menu.count - ROWS_AFTER_LEVELS);
    if (after_levels == ROW_SETTINGS) {
        pogo_settings_open(frame->app);
    } else if (after_levels == ROW_QUIT) {
        pogo_app_quit(frame->app, NULL);
    } else if (row < game->plan.level_count) {
        pogo__game_go_to_level(frame, row, true);
    } else {
        pogo_scene_push(frame->app, pogo__game_new_game(), 0);
    }
}

static void draw_title(const pogo_frame *frame) {
    pogo__game_draw_page(frame, title_words(frame));
}

const pogo_scene *pogo__game_title(void) {
    static const pogo_scene TITLE = {
        .enter = enter_title, .update = update_title, .draw = draw_title, .steps_run = true};
    return &TITLE;
}

// The ending

static void enter_ending(const pogo_frame *frame) {
    pogo__kit_game *game = pogo__game_of(frame);
    int64_t total = 0;
    for (int32_t i = 0; i < game->plan.level_count; i++) {
        total += pogo__game_best(frame->app, &game->plan.levels[i]);
    }
    game->times[0] = pogo__time_text_of(total);
    pogo__game_clear_menu(frame);
    pogo__game_add_row(frame, (pogo_menu_item){.label = "Back to the title"});
    game->page = &game->plan.ending;
    pogo__game_start(frame, pogo__game_ending());
}

static pogo__game_words ending_words(const pogo_frame *frame, pogo_phrase *text) {
    const pogo__kit_game *game = pogo__game_of(frame);
    const char *thanks = game->plan.ending.text ? game->plan.ending.text : "Thank you for playing!";
    const pogo_placeholder best[] = {{"time", .text = game->times[0].text}, {0}};
    const pogo_phrase result =
        game->plan.level_count > 1
            ? pogo_translate_with(frame->translation, "Your best: {time}", best)
            : pogo__tally_text(frame, game->tally);
    const pogo_placeholder lines[] = {
        {"thanks", .text = pogo_translate(frame->translation, thanks)},
        {"result", .text = result.text},
        {0}};
    *text = pogo_translate_with(NULL, "{thanks}\n{result}", lines);
    return (pogo__game_words){"The End", .text = text->text};
}

static void update_ending(const pogo_frame *frame) {
    pogo_phrase text;
    const pogo_menu_result result = pogo__game_update_menu(frame, ending_words(frame, &text));
    if (result == POGO_MENU_CHOSEN || result == POGO_MENU_BACK) {
        pogo_scene_switch(frame->app, pogo__game_title(), GAME_FADE_SECONDS);
    }
}

static void draw_ending(const pogo_frame *frame) {
    pogo_phrase text;
    pogo__game_draw_page(frame, ending_words(frame, &text));
}

const pogo_scene *pogo__game_ending(void) {
    static const pogo_scene ENDING = {
        .enter = enter_ending, .update = update_ending, .draw = draw_ending, .steps_run = true};
    return &ENDING;
}

// A mistake. Its screen closes by itself when the file is mended.

static void enter_mistake(const pogo_frame *frame) {
    const pogo__kit_game *game = pogo__game_of(frame);
    pogo__game_clear_menu(frame);
    pogo__game_add_row(
        frame, (pogo_menu_item){.label = "Back to the title", .is_disabled = !game->stage.kit});
    if (game->is_place_at_fault) {
        pogo__game_add_row(frame, (pogo_menu_item){.label = "New game"});
    }
    pogo__game_add_row(frame, (pogo_menu_item){.label = "Quit"});
}

static pogo__game_words mistake_words(const pogo_frame *frame) {
    return (pogo__game_words){"A file has a mistake",
                              .text = pogo__game_of(frame)->mistake.message};
}

static void update_mistake(const pogo_frame *frame) {
    if (pogo__game_update_menu(frame, mistake_words(frame)) != POGO_MENU_CHOSEN) {
        return;
    }
    const pogo_menu *menu = &pogo__game_of(frame)->menu;
    if (menu->selected == 0) {
        pogo_scene_switch(frame->app, pogo__game_title(), GAME_FADE_SECONDS);
    } else if (menu->selected == menu->count - 1) {
        pogo_app_quit(frame->app, NULL);
    } else {
        pogo_scene_push(frame->app, pogo__game_new_game(), 0);
    }
}

static void draw_mistake(const pogo_frame *frame) {
    pogo__game_draw_menu(frame, mistake_words(frame));
}

const pogo_scene *pogo__game_mistake(void) {
    static const pogo_scene MISTAKE = {
        .enter = enter_mistake, .update = update_mistake, .draw = draw_mistake, .is_still = true};
    return &MISTAKE;
}
