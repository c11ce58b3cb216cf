// Each screen fills the game's one menu, and has it worked and drawn here.
#include <math.h>

#include "app/settings_screen.h"
#include "kit/game/game.h"
#include "ui/screen.h"

static pogo__screen screen_of(const pogo_frame *frame, pogo__game_words words) {
    const pogo_scene *top = pogo_scene_top(frame->app);
    return (pogo__screen){
        .view_size = frame->view_size,
        .style = pogo__settings_style(frame),
        .heading = pogo_translate(frame->translation, words.heading),
        .is_large = top == pogo__game_title() || top == pogo__game_ending(),
        .text = pogo_translate(frame->translation, words.text),
    };
}

static pogo_menu *menu_of(const pogo_frame *frame, pogo__game_words words) {
    return words.menu ? words.menu : &pogo__game_of(frame)->menu;
}

void pogo__game_clear_menu(const pogo_frame *frame) {
    pogo__kit_game *game = pogo__game_of(frame);
    game->menu = (pogo_menu){.items = game->items};
}

void pogo__game_add_row(const pogo_frame *frame, pogo_menu_item item) {
    pogo__kit_game *game = pogo__game_of(frame);
    game->items[game->menu.count++] = item;
}

void pogo__game_hear_menu(const pogo_frame *frame, pogo_menu_result result) {
    if (result != POGO_MENU_NONE) {
        const bool is_chosen = result == POGO_MENU_CHOSEN;
        pogo__game_play_sound(frame, is_chosen ? POGO_KIT_MENU_CHOSEN : POGO_KIT_MENU_MOVED);
    }
}

pogo_menu_result pogo__game_update_menu(const pogo_frame *frame, pogo__game_words words) {
    const pogo__screen screen = screen_of(frame, words);
    const pogo_menu_result result =
        pogo__screen_update(&screen, menu_of(frame, words), frame->menu);
    pogo__settings_sound(frame, result);
    return result;
}

void pogo__game_draw_menu(const pogo_frame *frame, pogo__game_words words) {
    const pogo__screen screen = screen_of(frame, words);
    pogo__screen_draw_shade(frame->batch);
    pogo__screen_draw_words(frame->batch, &screen, menu_of(frame, words));
    pogo__screen_draw_menu(frame->batch, &screen, menu_of(frame, words));
}

const pogo_image *pogo__game_picture(const pogo__kit_game *game) {
    if (!game->page) {
        return NULL;
    }
    return game->page == &game->plan.title ? game->stage.title_picture : game->stage.ending_picture;
}

void pogo__game_draw_picture(const pogo_frame *frame) {
    const pogo_sprite sprite = pogo_image_sprite(pogo__game_picture(pogo__game_of(frame)));
    const pogo_vec2 view = frame->view_size;
    const float scale = fmaxf(view.x / sprite.size.x, view.y / sprite.size.y);
    const pogo_draw_options options = {.position = pogo_vec2_scale(view, 0.5f),
                                       .size = pogo_vec2_scale(sprite.size, scale),
                                       .origin = {0.5f, 0.5f}};
    pogo_draw_sprite(frame->batch, &sprite, &options);
}

void pogo__game_draw_page(const pogo_frame *frame, pogo__game_words words) {
    const pogo__kit_game *game = pogo__game_of(frame);
    const pogo__screen screen = screen_of(frame, words);
    if (game->page->draw) {
        game->page->draw(frame);
    } else {
        if (!pogo__game_picture(game)) {
            pogo__screen_draw_shade(frame->batch);
        }
        pogo__screen_draw_words(frame->batch, &screen, &game->menu);
    }
    pogo__screen_draw_menu(frame->batch, &screen, &game->menu);
}
