// How the settings screen's pages look and sound: as the game says, or else plainly.
#include "app/app.h"
#include "ui/screen.h"

pogo_menu_style pogo__settings_style(const pogo_frame *frame) {
    const pogo_menu_style *own = frame->app->settings_options.style;
    pogo_menu_style style = own ? *own : pogo_menu_style_defaults(NULL);
    style.font = style.font ? style.font : frame->font;
    style.translation = style.translation ? style.translation : frame->translation;
    return style;
}

static pogo__screen screen_of(const pogo_frame *frame, const char *note) {
    return (pogo__screen){
        .view_size = frame->view_size,
        .style = pogo__settings_style(frame),
        .heading = pogo_translate(frame->translation, note ? "Controls" : "Settings"),
        .note = note,
        .row = frame->app->settings_options.row,
        .spacing = frame->app->settings_options.spacing,
    };
}

void pogo__settings_sound(const pogo_frame *frame, pogo_menu_result result) {
    const pogo_settings_options *options = &frame->app->settings_options;
    if (options->on_menu && result != POGO_MENU_NONE) {
        options->on_menu(frame, result);
    }
}

pogo_menu_result pogo__settings_update_menu(const pogo_frame *frame, pogo_menu *menu,
                                            const char *note) {
    const pogo__screen screen = screen_of(frame, note);
    const pogo_menu_result result = pogo__screen_update(&screen, menu, frame->menu);
    pogo__settings_sound(frame, result);
    return result;
}

void pogo__settings_draw(const pogo_frame *frame, const pogo_menu *menu, const char *note) {
    const pogo_settings_options *options = &frame->app->settings_options;
    const pogo__screen screen = screen_of(frame, note);
    if (options->draw) {
        const pogo_settings_page page = {.is_controls = note != NULL,
                                         .menu = pogo__screen_menu_in_view(&screen, menu),
                                         .note = note ? note : ""};
        options->draw(frame, &page);
        return;
    }
    pogo__screen_draw_shade(frame->batch);
    pogo__screen_draw_words(frame->batch, &screen, menu);
    pogo__screen_draw_menu(frame->batch, &screen, menu);
}
