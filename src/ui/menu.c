// How a menu is laid out and answers input.
#include <pogo/menu.h>

#include <math.h>

enum {
    SLIDER_STEPS = 10,
    DRAG_STEPS = 100,
};

static const float VALUE_SHARE = 0.42f; // of a row's width
static const float INSET_SHARE = 0.3f;  // of a row's height, kept clear at its right

static int32_t rows_shown(const pogo_menu *menu) {
    const bool scrolls = menu->visible_rows > 0 && menu->visible_rows < menu->count;
    return scrolls ? menu->visible_rows : menu->count;
}

pogo_rect pogo_menu_row(const pogo_menu *menu, int32_t index) {
    if (index < 0 || index >= menu->count || index < menu->first_visible ||
        index >= menu->first_visible + rows_shown(menu)) {
        return (pogo_rect){0};
    }
    const float down = (float)(index - menu->first_visible) * (menu->row.height + menu->spacing);
    return pogo_rect_move(menu->row, pogo_vec2_make(0, down));
}

pogo_rect pogo_menu_value_area(const pogo_menu *menu, int32_t index) {
    const pogo_rect row = pogo_menu_row(menu, index);
    const float width = floorf(row.width * VALUE_SHARE);
    const float inset = floorf(row.height * INSET_SHARE);
    return (pogo_rect){row.x + row.width - inset - width, row.y, width, row.height};
}

static int32_t count_choices(const pogo_menu_item *item) {
    int32_t count = 0;
    while (item->choices && item->choices[count]) {
        count++;
    }
    return count;
}

const char *pogo_menu_value_text(const pogo_menu_item *item) {
    if (item->toggle) {
        return *item->toggle ? "On" : "Off";
    }
    if (item->choice && *item->choice >= 0 && *item->choice < count_choices(item)) {
        return item->choices[*item->choice];
    }
    return item->detail;
}

static int32_t wrap(int64_t index, int32_t count) {
    return (int32_t)((index % count + count) % count);
}

static pogo_menu_result select_item(pogo_menu *menu, int32_t index) {
    const bool moves = index != menu->selected;
    menu->selected = index;
    return moves ? POGO_MENU_MOVED : POGO_MENU_NONE;
}

// The nearest item that is not disabled, looking one way from `start`; -1 if there is none.
static int32_t find_enabled(const pogo_menu *menu, int64_t start, int32_t way) {
    for (int32_t i = 0; i < menu->count; i++) {
        const int32_t index = wrap(start + i * way, menu->count);
        if (!menu->items[index].is_disabled) {
            return index;
        }
    }
    return -1;
}

static pogo_menu_result set_slider(float *slider, float value, float steps) {
    const float before = *slider;
    *slider = pogo_clamp(pogo_round(value * steps) / steps, 0, 1);
    return *slider != before ? POGO_MENU_CHANGED : POGO_MENU_NONE;
}

static pogo_menu_result adjust(const pogo_menu_item *item, int32_t way) {
    if (item->toggle) {
        *item->toggle = !*item->toggle;
        return POGO_MENU_CHANGED;
    }
    if (item->slider) {
        return set_slider(item->slider, *item->slider + (float)way / SLIDER_STEPS, SLIDER_STEPS);
    }
    if (item->choice && count_choices(item) > 1) {
        *item->choice = wrap((int64_t)*item->choice + way, count_choices(item));
        return POGO_MENU_CHANGED;
    }
    return POGO_MENU_NONE;
}

static pogo_menu_result activate(const pogo_menu_item *item, int32_t way) {
    if (item->slider) {
        return POGO_MENU_NONE;
    }
    return item->toggle || item->choice ? adjust(item, way) : POGO_MENU_CHOSEN;
}

static int32_t item_under(const pogo_menu *menu, pogo_vec2 point) {
    for (int32_t index = 0; index < menu->count; index++) {
        if (pogo_rect_contains(pogo_menu_row(menu, index), point)) {
            return menu->items[index].is_disabled ? -1 : index;
        }
    }
    return -1;
}

// A press just above or below a scrolling menu brings the next row into sight.
static pogo_menu_result scroll_to_press(pogo_menu *menu) {
    const int32_t below = menu->first_visible + rows_shown(menu);
    const pogo_vec2 pitch = {0, menu->row.height + menu->spacing};
    if (menu->first_visible > 0 &&
        pogo_rect_contains(menu->row, pogo_vec2_add(menu->pointer, pitch))) {
        return select_item(menu, find_enabled(menu, menu->first_visible - 1, -1));
    }
    if (below < menu->count && pogo_rect_contains(pogo_menu_row(menu, below - 1),
                                                  pogo_vec2_subtract(menu->pointer, pitch))) {
        return select_item(menu, find_enabled(menu, below, 1));
    }
    return POGO_MENU_NONE;
}

static pogo_menu_result continue_press(pogo_menu *menu, const pogo_input *input) {
    const pogo_menu_item *item = &menu->items[menu->selected];
    const pogo_rect area = pogo_menu_value_area(menu, menu->selected);
    const float along = (menu->pointer.x - area.x) / area.width;
    const bool is_released = pogo_input_released(input, POGO_ACTION_POINTER);
    menu->is_pressed = pogo_input_held(input, POGO_ACTION_POINTER) && !is_released;
    if (item->slider) {
        return set_slider(item->slider, along, DRAG_STEPS);
    }
    const bool is_click = is_released && item_under(menu, menu->pointer) == menu->selected;
    return is_click ? activate(item, along >= 0 && along < 0.5f ? -1 : 1) : POGO_MENU_NONE;
}

static pogo_menu_result follow_pointer(pogo_menu *menu, const pogo_input *input) {
    const pogo_vec2 pointer = pogo_input_pointer(input);
    const bool is_press = pogo_input_pressed(input, POGO_ACTION_POINTER);
    // A mouse that merely lies over the menu when it opens selects nothing.
    const bool has_moved = menu->has_pointer && !pogo_vec2_equal(pointer, menu->pointer);
    menu->pointer = pointer;
    menu->has_pointer = true;
    const int32_t under = item_under(menu, pointer);
    pogo_menu_result result = POGO_MENU_NONE;
    if (under >= 0 && (is_press || (has_moved && !menu->is_pressed))) {
        result = select_item(menu, under);
    }
    if (is_press && under < 0) {
        menu->is_pressed = false;
        return scroll_to_press(menu);
    }
    if (is_press) {
        // A press on a slider's label must not slam it to zero.
        const float start = pogo_menu_value_area(menu, under).x - menu->row.height / 2;
        menu->is_pressed = !menu->items[under].slider || pointer.x >= start;
    }
    const pogo_menu_result pressed =
        menu->is_pressed ? continue_press(menu, input) : POGO_MENU_NONE;
    return pressed != POGO_MENU_NONE ? pressed : result;
}

static int32_t way_pressed(const pogo_input *input, pogo_action less, pogo_action more) {
    return pogo_input_pressed(input, more) - pogo_input_pressed(input, less);
}

static pogo_menu_result follow_buttons(pogo_menu *menu, const pogo_input *input) {
    const int32_t down = way_pressed(input, POGO_ACTION_UP, POGO_ACTION_DOWN);
    const int32_t right = way_pressed(input, POGO_ACTION_LEFT, POGO_ACTION_RIGHT);
    if (pogo_input_pressed(input, POGO_ACTION_CONFIRM)) {
        return activate(&menu->items[menu->selected], 1);
    }
    if (down) {
        menu->is_pressed = false;
        return select_item(menu, find_enabled(menu, menu->selected + down, down));
    }
    return right ? adjust(&menu->items[menu->selected], right) : POGO_MENU_NONE;
}

static void scroll_to_selected(pogo_menu *menu) {
    const int32_t shown = rows_shown(menu);
    int32_t first = menu->first_visible;
    first = first > menu->count - shown ? menu->count - shown : first;
    first = first > menu->selected ? menu->selected : first;
    first = first <= menu->selected - shown ? menu->selected - shown + 1 : first;
    menu->first_visible = first < 0 ? 0 : first;
}

pogo_menu_result pogo_menu_update(pogo_menu *menu, const pogo_input *input) {
    if (pogo_input_pressed(input, POGO_ACTION_BACK)) {
        return POGO_MENU_BACK;
    }
    const int32_t enabled = menu->items ? find_enabled(menu, menu->selected, 1) : -1;
    if (enabled < 0) {
        return POGO_MENU_NONE;
    }
    menu->selected = enabled;
    scroll_to_selected(menu);
    const pogo_menu_result pointed = follow_pointer(menu, input);
    const bool is_minor = pointed == POGO_MENU_NONE || pointed == POGO_MENU_MOVED;
    const pogo_menu_result keyed = is_minor ? follow_buttons(menu, input) : POGO_MENU_NONE;
    scroll_to_selected(menu);
    return keyed != POGO_MENU_NONE ? keyed : pointed;
}
