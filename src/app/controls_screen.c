// The menus' own buttons are fixed, so no change made here can keep a player from undoing it.
#include "app/controls_screen.h"

#include "app/app.h"
#include "app/retail.h"
#include "core/text.h"
#include "input/bindings.h"

#include <math.h>
#include <stdio.h>

// The rows that follow the actions.
enum {
    ROW_RESET,
    ROW_BACK,
};

// Any button of a gamepad may be the new one, so its player cancels by waiting.
static const float PATIENCE_SECONDS = 5;
static const float DETAIL_SHARE = 0.55f; // of a row's width, that the buttons' names may take

static const char *const DEVICE_NAMES[] = {"Keyboard", "Gamepad", NULL};
static const char *const PLAYER_NAMES[POGO_MAX_PLAYERS] = {"1", "2", "3", "4"};

static pogo_device device_shown(const pogo__controls_page *page) {
    return page->device ? POGO_DEVICE_GAMEPAD : POGO_DEVICE_KEYBOARD;
}

// An action with no name could not be saved.
static bool is_offered(const pogo_app *app, pogo_action action) {
    const pogo_bindings *usual = &app->preferences.default_bindings;
    const bool is_forbidden =
        action == POGO_ACTION_REWIND && app->game.forbids_rewind && pogo__is_retail();
    return pogo__action_label(usual, action) && !is_forbidden &&
           !(app->settings_options.hidden_actions & POGO_ACTION_BIT(action)) &&
           (pogo_bindings_button(usual, 0, action, POGO_DEVICE_KEYBOARD) ||
            pogo_bindings_button(usual, 0, action, POGO_DEVICE_GAMEPAD));
}

static pogo_binding binding_of_row(const pogo__controls_page *page, int32_t row) {
    return (pogo_binding){.action = page->actions[row - page->first_action_row],
                          .button = page->device ? POGO_PAD_SOUTH : POGO_KEY_A,
                          .player = page->player};
}

// Names the first two buttons, or one if there is no room for both.
static void name_buttons(const pogo_frame *frame, int32_t row, char *detail) {
    const pogo__controls_page *page = &frame->app->controls_page;
    const pogo_bindings *bindings = &frame->app->controls.bindings;
    const pogo_binding like = binding_of_row(page, row);
    pogo_button_text names[2] = {{"—"}, {""}};
    for (int32_t i = 0, found = 0; i < pogo__bindings_count(bindings) && found < 2; i++) {
        if (pogo__binding_is_like(&bindings->items[i], &like)) {
            names[found++] = pogo_app_button_label(frame->app, bindings->items[i].button);
        }
    }
    snprintf(detail, CONTROLS_DETAIL_SIZE, "%s, %s", names[0].text, names[1].text);
    const float width = pogo_font_measure(pogo__settings_style(frame).font, detail, NULL).width;
    if (names[1].text[0] == '\0' || width > page->menu.row.width * DETAIL_SHARE) {
        snprintf(detail, CONTROLS_DETAIL_SIZE, "%s", names[0].text);
    }
}

static void name_all_buttons(const pogo_frame *frame) {
    pogo__controls_page *page = &frame->app->controls_page;
    for (int32_t i = 0; i < page->action_count; i++) {
        const int32_t row = page->first_action_row + i;
        if (page->patience > 0 && row == page->menu.selected) {
            snprintf(page->details[i], CONTROLS_DETAIL_SIZE, "… %d", (int)ceilf(page->patience));
        } else {
            name_buttons(frame, row, page->details[i]);
        }
    }
}

static void add_row(pogo__controls_page *page, pogo_menu_item item) {
    page->items[page->menu.count++] = item;
}

static void enter(const pogo_frame *frame) {
    pogo_app *app = frame->app;
    pogo__controls_page *page = &app->controls_page;
    *page = (pogo__controls_page){.menu = {page->items, .row = app->settings_page.menu.row},
                                  .device = frame->device == POGO_DEVICE_GAMEPAD};
    add_row(page, (pogo_menu_item){"Device", .choice = &page->device, .choices = DEVICE_NAMES});
    for (int32_t i = 0; i < app->controls.player_count; i++) {
        page->player_names[i] = PLAYER_NAMES[i];
    }
    if (app->controls.player_count > 1) {
        add_row(page,
                (pogo_menu_item){"Player", .choice = &page->player, .choices = page->player_names});
    }
    page->first_action_row = page->menu.count;
    for (int32_t number = 0; number < POGO_MAX_ACTIONS; number++) {
        const pogo_action action = (pogo_action)number;
        if (is_offered(app, action)) {
            add_row(page, (pogo_menu_item){pogo__action_label(&app->controls.bindings, action),
                                           .detail = page->details[page->action_count]});
            page->actions[page->action_count++] = action;
        }
    }
    add_row(page, (pogo_menu_item){.label = "Reset all"});
    add_row(page, (pogo_menu_item){.label = "Back"});
    name_all_buttons(frame);
}

// `about` is optional, and gives the note its {action} and {button}.
static void set_note(const pogo_frame *frame, const char *key, const pogo_binding *about) {
    const char *action =
        about ? pogo__action_label(&frame->app->controls.bindings, about->action) : NULL;
    const pogo_button_text button =
        pogo_app_button_label(frame->app, about ? about->button : POGO_BUTTON_NONE);
    const pogo_placeholder values[] = {
        {"action", .text = action ? pogo_translate(frame->translation, action) : "?"},
        {"button", .text = button.text},
        {0},
    };
    pogo__text_copy(frame->app->controls_page.note, CONTROLS_NOTE_SIZE,
                    pogo_translate_with(frame->translation, key, values).text);
}

// Another action's binding of the button that is wanted, or NULL.
static const pogo_binding *find_rival(const pogo_bindings *bindings, const pogo_binding *wanted) {
    for (int32_t i = 0; i < pogo__bindings_count(bindings); i++) {
        const pogo_binding *other = &bindings->items[i];
        if (other->button == wanted->button && !pogo__binding_is_like(other, wanted)) {
            return other;
        }
    }
    return NULL;
}

static bool rebind(const pogo_frame *frame, pogo_binding wanted) {
    pogo_bindings changed = frame->app->controls.bindings;
    const pogo_binding *rival = find_rival(&frame->app->controls.bindings, &wanted);
    if (!pogo_bindings_rebind(&changed, wanted)) {
        set_note(frame, "There is no room for another button.", NULL);
        return false;
    }
    if (rival) {
        pogo_binding left = *rival;
        left.button = pogo_bindings_button(&changed, rival->player, rival->action,
                                           pogo_button_device(wanted.button));
        if (!left.button) {
            set_note(frame, "{action} has no button but {button}.", rival);
            return false;
        }
        set_note(frame, "That was in use. {action} is now {button}.", &left);
    }
    pogo__preferences_set_bindings(&frame->app->preferences, &changed);
    return true;
}

// Escape, or a button of any other device, leaves the action as it was.
static void listen(const pogo_frame *frame) {
    pogo__controls_page *page = &frame->app->controls_page;
    page->patience -= frame->dt;
    pogo__status_keep_awake(&frame->app->status, 1);
    if (!frame->button && page->patience > 0 && !frame->is_interrupted) {
        return;
    }
    pogo_binding wanted = binding_of_row(page, page->menu.selected);
    wanted.button = frame->button;
    page->patience = 0;
    page->awaits_release = true;
    page->note[0] = '\0';
    const bool is_changed = wanted.button && wanted.button != POGO_KEY_ESCAPE &&
                            pogo_button_device(wanted.button) == device_shown(page) &&
                            rebind(frame, wanted);
    pogo__settings_sound(frame, is_changed ? POGO_MENU_CHOSEN : POGO_MENU_BACK);
}

static void browse(const pogo_frame *frame) {
    pogo__controls_page *page = &frame->app->controls_page;
    const pogo_menu_result result = pogo__settings_update_menu(frame, &page->menu, page->note);
    const int32_t after_actions = page->menu.selected - page->first_action_row - page->action_count;
    if (result != POGO_MENU_NONE) {
        page->note[0] = '\0';
    }
    if (result == POGO_MENU_BACK || (result == POGO_MENU_CHOSEN && after_actions == ROW_BACK)) {
        pogo_scene_pop(frame->app, 0);
    } else if (result == POGO_MENU_CHOSEN && after_actions == ROW_RESET) {
        pogo__preferences_reset_bindings(&frame->app->preferences);
        set_note(frame, "The controls are as they first were.", NULL);
    } else if (result == POGO_MENU_CHOSEN) {
        page->patience = PATIENCE_SECONDS;
        set_note(frame,
                 page->device ? "Press the new button, or wait to keep the old."
                              : "Press the new key, or Esc to keep the old.",
                 NULL);
    }
}

static void update(const pogo_frame *frame) {
    pogo__controls_page *page = &frame->app->controls_page;
    page->awaits_release &= frame->menu.held && !frame->button;
    if (page->patience > 0) {
        listen(frame);
    } else if (!page->awaits_release) {
        browse(frame);
    }
    if (frame->is_interrupted) {
        pogo__preferences_store(&frame->app->preferences);
    }
    name_all_buttons(frame);
}

static void draw(const pogo_frame *frame) {
    const pogo__controls_page *page = &frame->app->controls_page;
    pogo__settings_draw(frame, &page->menu, page->note);
}

const pogo_scene *pogo__controls_scene(void) {
    static const pogo_scene CONTROLS = {
        .enter = enter, .update = update, .draw = draw, .is_still = true};
    return &CONTROLS;
}
