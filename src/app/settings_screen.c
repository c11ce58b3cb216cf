// The first page of the settings. A change takes effect at once, and is saved on leaving.
#include "app/app.h"
#include "app/controls_screen.h"

static const float SAMPLE_STRENGTH = 0.6f; // of the rumble that shows that it is on
static const float SAMPLE_SECONDS = 0.25f;

static void add_row(pogo_app *app, uint32_t which, pogo_menu_item item) {
    pogo__settings_page *page = &app->settings_page;
    if (!(app->settings_options.hidden_rows & which)) {
        page->items[page->menu.count++] = item;
    }
}

static void add_language(pogo_app *app) {
    const pogo_languages languages = pogo_translation_languages(app->frame.translation);
    app->settings_page.language = languages.current;
    if (languages.count > 1) {
        add_row(app, POGO_SETTINGS_LANGUAGE,
                (pogo_menu_item){"Language", .choice = &app->settings_page.language,
                                 .choices = languages.names});
    }
}

// This is done in each frame, since a reload may change the languages.
static void fill_menu(pogo_app *app) {
    pogo__settings_page *page = &app->settings_page;
    pogo_settings *now = &app->preferences.now;
    page->menu.items = page->items;
    page->menu.count = 0;
    add_row(app, POGO_SETTINGS_MUSIC, (pogo_menu_item){"Music", .slider = &now->music});
    add_row(app, POGO_SETTINGS_EFFECTS, (pogo_menu_item){"Sounds", .slider = &now->effects});
    add_row(app, POGO_SETTINGS_FULLSCREEN,
            (pogo_menu_item){"Fullscreen", .toggle = &now->is_fullscreen});
    add_row(app, POGO_SETTINGS_SHAKE, (pogo_menu_item){"Screen shake", .toggle = &now->shakes});
    add_row(app, POGO_SETTINGS_RUMBLE, (pogo_menu_item){"Rumble", .toggle = &now->rumbles});
    add_language(app);
    page->first_own_row = page->menu.count;
    for (int32_t i = 0; i < app->settings_options.row_count; i++) {
        add_row(app, 0, app->settings_options.rows[i]);
    }
    add_row(app, POGO_SETTINGS_CONTROLS, (pogo_menu_item){.label = "Controls"});
    add_row(app, 0, (pogo_menu_item){.label = "Back"});
}

static void enter(const pogo_frame *frame) {
    pogo_app *app = frame->app;
    // A browser refuses fullscreen at the start, and the row must say what is so.
    app->preferences.now.is_fullscreen = pogo_app_is_fullscreen(app);
    app->settings_page.menu = (pogo_menu){0};
    fill_menu(app);
}

static void leave(const pogo_frame *frame) {
    pogo__preferences_store(&frame->app->preferences);
}

static void act_on_row(const pogo_frame *frame, int32_t row) {
    pogo_app *app = frame->app;
    const pogo__settings_page *page = &app->settings_page;
    const pogo_menu_item *item = &page->items[row];
    const int32_t own_row = row - page->first_own_row;
    if (row == page->menu.count - 1) {
        pogo_scene_pop(app, 0);
    } else if (own_row >= app->settings_options.row_count) {
        pogo_scene_push(app, pogo__controls_scene(), 0);
    } else if (own_row >= 0 && app->settings_options.on_row) {
        app->settings_options.on_row(frame, own_row);
    } else if (item->choice == &page->language) {
        pogo_app_set_language(app,
                              pogo_translation_languages(frame->translation).codes[page->language]);
    } else if (item->toggle == &app->preferences.now.rumbles && *item->toggle) {
        pogo__rumble_start(&app->rumble, 0, SAMPLE_STRENGTH, SAMPLE_SECONDS);
    }
}

static void update(const pogo_frame *frame) {
    pogo_menu *menu = &frame->app->settings_page.menu;
    fill_menu(frame->app);
    const pogo_menu_result result = pogo__settings_update_menu(frame, menu, NULL);
    if (result == POGO_MENU_BACK) {
        pogo_scene_pop(frame->app, 0);
    } else if (result == POGO_MENU_CHOSEN || result == POGO_MENU_CHANGED) {
        act_on_row(frame, menu->selected);
    } else if (frame->is_interrupted) {
        leave(frame); // a browser's tab may be closed with no more warning than this
    }
}

static void draw(const pogo_frame *frame) {
    pogo__settings_draw(frame, &frame->app->settings_page.menu, NULL);
}

void pogo_settings_open(pogo_app *app) {
    static const pogo_scene SETTINGS = {
        .enter = enter, .exit = leave, .update = update, .draw = draw, .is_still = true};
    pogo_scene_push(app, &SETTINGS, 0);
}
