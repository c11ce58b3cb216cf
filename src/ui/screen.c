// Where a screen's parts go.
#include "ui/screen.h"

#include <math.h>

enum {
    LEAST_WIDTH = 320, // of a view that has room to double a screen's pixels, halved
    LEAST_HEIGHT = 180,
    MARGIN = 4,
    GAP = 4,
    SCROLL_ROOM = 9, // for an arrow above and below the menu
    HEADING_SCALE = 2,
    TITLE_SCALE = 3,
    BUTTON_WIDTH = 130,
    VALUE_WIDTH = 210,
    ROW_PADDING = 3,
    ROW_GAP = 1,
    NOTE_LINES = 2,
};

static const float SHARE_ABOVE = 0.42f; // of the height that is left over
static const uint32_t INK = 0x1f1635;
static const float SHADE_OPACITY = 0.72f;

typedef struct layout {
    pogo_text_options heading;
    pogo_text_options text;
    pogo_text_options note;
    pogo_menu menu;
} layout;

static float scale_of(const pogo__screen *screen) {
    const pogo_vec2 view = screen->view_size;
    const float fit = floorf(fminf(view.x / LEAST_WIDTH, view.y / LEAST_HEIGHT));
    return pogo_rect_is_empty(screen->row) ? fmaxf(fit, 1) : 1;
}

static pogo_text_options centred(pogo_vec2 space, pogo_color color) {
    return (pogo_text_options){.position.x = floorf(space.x / 2),
                               .align = POGO_ALIGN_CENTER,
                               .wrap_width = space.x - 2 * MARGIN,
                               .color = color,
                               .outline = pogo_color_rgb(INK)};
}

static float height_of(const pogo__screen *screen, const char *text,
                       const pogo_text_options *options) {
    return text ? pogo_font_measure(screen->style.font, text, options).height : 0;
}

// A long heading is made smaller before it is wrapped.
static pogo_text_options fit_heading(const pogo__screen *screen, pogo_vec2 space) {
    pogo_text_options options = centred(space, screen->style.selected_row);
    const float width = pogo_font_measure(screen->style.font, screen->heading, NULL).width;
    const float most = screen->is_large ? TITLE_SCALE : HEADING_SCALE;
    options.scale = pogo_clamp(floorf(options.wrap_width / fmaxf(width, 1)), 1, most);
    return options;
}

static float row_width(const pogo_menu *menu, pogo_vec2 space) {
    float width = BUTTON_WIDTH;
    for (int32_t i = 0; i < menu->count; i++) {
        const pogo_menu_item *item = &menu->items[i];
        width = item->slider || pogo_menu_value_text(item) ? VALUE_WIDTH : width;
    }
    return fminf(width, space.x - 2 * MARGIN);
}

static layout lay_out(const pogo__screen *screen, const pogo_menu *menu) {
    const pogo_vec2 space = pogo_vec2_divide(screen->view_size, scale_of(screen));
    const float line = pogo_font_line_height(screen->style.font);
    const bool has_row = !pogo_rect_is_empty(screen->row);
    const float spacing = has_row ? screen->spacing : ROW_GAP;
    const float pitch = (has_row ? screen->row.height : line + ROW_PADDING) + spacing;
    layout at = {fit_heading(screen, space), centred(space, screen->style.text),
                 centred(space, screen->style.text), *menu};

    const float heading = height_of(screen, screen->heading, &at.heading) + GAP;
    const float above = heading + height_of(screen, screen->text, &at.text) + SCROLL_ROOM;
    const float below = SCROLL_ROOM + (screen->note ? GAP + NOTE_LINES * line : 0);
    const float room = space.y - below - (has_row ? screen->row.y : MARGIN + above);
    const float rows = pogo_clamp(floorf(room / pitch), 1, (float)menu->count);
    const float spare = floorf(fmaxf(room - rows * pitch, 0) * SHARE_ABOVE);
    // However long the text is, the menu stays in sight.
    const float top = fminf(MARGIN + spare + above, space.y - pitch - MARGIN);
    const float width = row_width(menu, space);

    at.menu.row = has_row ? screen->row
                          : (pogo_rect){floorf((space.x - width) / 2), top, width, pitch - ROW_GAP};
    at.menu.spacing = spacing;
    at.menu.visible_rows = (int32_t)rows;
    at.heading.position.y = fmaxf(at.menu.row.y - above, 0);
    at.text.position.y = at.heading.position.y + heading;
    at.note.position.y = at.menu.row.y + rows * pitch + SCROLL_ROOM + GAP;
    return at;
}

pogo_menu_result pogo__screen_update(const pogo__screen *screen, pogo_menu *menu,
                                     pogo_input input) {
    *menu = lay_out(screen, menu).menu;
    input.pointer_x = (int16_t)floorf((float)input.pointer_x / scale_of(screen));
    input.pointer_y = (int16_t)floorf((float)input.pointer_y / scale_of(screen));
    return pogo_menu_update(menu, &input);
}

static void use_own_pixels(pogo_batch *batch, const pogo__screen *screen) {
    const pogo_camera camera = {.view_size = screen->view_size, .zoom = scale_of(screen)};
    pogo_batch_set_camera(batch, &camera);
}

void pogo__screen_draw_shade(pogo_batch *batch) {
    pogo_draw_fill(batch, pogo_color_fade(pogo_color_rgb(INK), SHADE_OPACITY));
}

void pogo__screen_draw_words(pogo_batch *batch, const pogo__screen *screen, const pogo_menu *menu) {
    const layout at = lay_out(screen, menu);
    use_own_pixels(batch, screen);
    pogo_draw_text(batch, screen->style.font, screen->heading, &at.heading);
    pogo_draw_text(batch, screen->style.font, screen->text, &at.text);
    pogo_draw_text(batch, screen->style.font, screen->note, &at.note);
}

// A menu that has just been filled has yet to be scrolled to its selection.
static pogo_menu settled(const pogo__screen *screen, const pogo_menu *menu) {
    pogo_menu copy = {.items = menu->items,
                      .count = menu->count,
                      .selected = menu->selected,
                      .first_visible = menu->first_visible};
    pogo__screen_update(screen, &copy, (pogo_input){0});
    return copy;
}

void pogo__screen_draw_menu(pogo_batch *batch, const pogo__screen *screen, const pogo_menu *menu) {
    const pogo_menu shown = settled(screen, menu);
    use_own_pixels(batch, screen);
    pogo_draw_menu(batch, &shown, &screen->style);
}

pogo_menu pogo__screen_menu_in_view(const pogo__screen *screen, const pogo_menu *menu) {
    const float scale = scale_of(screen);
    pogo_menu shown = settled(screen, menu);
    const pogo_rect row = shown.row;
    shown.row = (pogo_rect){row.x * scale, row.y * scale, row.width * scale, row.height * scale};
    shown.spacing *= scale;
    return shown;
}
