// A tap goes to the menu, and a long press rewinds.
#include "app/rewind_button.h"

static const float HOLD_SECONDS = 0.35f;

// The pointer is left out, since it rewinds only in a place of its own.
static uint32_t menu_actions_of(const pogo_bindings *menu, pogo_button button) {
    uint32_t actions = 0;
    for (const pogo_binding *at = menu->items; at < menu->items + menu->count; at++) {
        actions |= at->button == button ? POGO_ACTION_BIT(at->action) : 0;
    }
    return actions & ~POGO_ACTION_BIT(POGO_ACTION_POINTER);
}

static pogo__rewind_button judge_press(uint32_t menu_actions, pogo__rewind_rival rival) {
    return (pogo__rewind_button){.withheld = rival == RIVAL_MENU ? menu_actions : 0,
                                 .is_spent = rival == RIVAL_MENU_ALONE && menu_actions};
}

void pogo__rewind_button_settle(pogo__rewind_button *button, pogo_frame *frame,
                                const pogo_bindings *menu, pogo__rewind_rival rival) {
    if (pogo_input_pressed(&frame->input, POGO_ACTION_REWIND)) {
        *button = judge_press(menu_actions_of(menu, frame->button), rival);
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
