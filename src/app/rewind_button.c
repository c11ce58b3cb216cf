// Settles what is meant by a button that both rewinds and works the menus.
#include "app/app.h"

static const float HOLD_SECONDS = 0.35f;

// The pointer is left out, since it rewinds only in a place of its own.
static uint32_t menu_actions_of(const pogo_bindings *menu, pogo_button button) {
    uint32_t actions = 0;
    for (const pogo_binding *at = menu->items; at < menu->items + menu->count; at++) {
        actions |= at->button == button ? POGO_ACTION_BIT(at->action) : 0;
    }
    return actions & ~POGO_ACTION_BIT(POGO_ACTION_POINTER);
}

static pogo__rewind_button judge_press(const pogo_app *app) {
    const pogo_scene *top = pogo_scene_top(app);
    const uint32_t actions = menu_actions_of(&app->controls.menu_bindings, app->frame.button);
    if (actions && (app->frame.run.source != POGO_RUN_PLAYED || pogo__app_run_is_held(app))) {
        return (pogo__rewind_button){.is_spent = true};
    }
    return (pogo__rewind_button){.withheld = top && top->has_menu ? actions : 0};
}

void pogo__app_settle_rewind_button(pogo_app *app) {
    pogo_frame *frame = &app->frame;
    pogo__rewind_button *button = &app->rewind_button;
    if (pogo_input_pressed(&frame->input, POGO_ACTION_REWIND)) {
        *button = judge_press(app);
    } else {
        button->seconds += frame->dt;
    }
    const bool may_be_a_tap = button->withheld && button->seconds < HOLD_SECONDS;
    frame->menu.held &= ~button->withheld;
    frame->menu.pressed &= ~button->withheld;
    if (!pogo_input_held(&frame->input, POGO_ACTION_REWIND)) {
        frame->menu.pressed |= may_be_a_tap && !frame->is_interrupted ? button->withheld : 0;
        *button = (pogo__rewind_button){0};
    } else if (may_be_a_tap || button->is_spent) {
        frame->input.held &= ~POGO_ACTION_BIT(POGO_ACTION_REWIND);
    }
}
