// Lays out the player's menus.
#include "widgets.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "play_text.h"

enum {
    HEADING_Y = 40,
    HEADING_SCALE = 3,
    CAPTION_Y = 62,
    MARGIN = 8,
    MENU_TOP = 78,
    ROW_WIDTH = 190,
    ROW_HEIGHT = 15,
    ROW_GAP = 2,
    SECONDS_IN_MINUTE = 60,
    HUNDREDTHS = 100,
};

static const float SHADE_OPACITY = 0.55f;

void clear_menu(const pogo_frame *frame) {
    player_game *game = frame->user;
    const pogo_vec2 space = pogo_vec2_divide(frame->view_size, text_scale(frame));
    game->menu = (pogo_menu){
        .items = game->items,
        .row = {floorf((space.x - ROW_WIDTH) / 2), MENU_TOP, ROW_WIDTH, ROW_HEIGHT},
        .spacing = ROW_GAP,
        .visible_rows = (int32_t)fmaxf((space.y - MENU_TOP - MARGIN) / (ROW_HEIGHT + ROW_GAP), 1),
    };
}

void add_row(const pogo_frame *frame, pogo_menu_item item) {
    player_game *game = frame->user;
    game->items[game->menu.count++] = item;
}

// The pointer is in view pixels, so for a moment the menu is too.
pogo_menu_result update_menu(const pogo_frame *frame) {
    pogo_menu *menu = &((player_game *)frame->user)->menu;
    const float scale = text_scale(frame);
    const pogo_rect row = menu->row;
    menu->row = (pogo_rect){row.x * scale, row.y * scale, row.width * scale, row.height * scale};
    menu->spacing = ROW_GAP * scale;
    const pogo_menu_result result = pogo_menu_update(menu, &frame->menu);
    menu->row = row;
    menu->spacing = ROW_GAP;
    return result;
}

static pogo_text_options centred(pogo_vec2 space, float y) {
    return (pogo_text_options){.position = {floorf(space.x / 2), y},
                               .align = POGO_ALIGN_CENTER,
                               .vertical_align = POGO_ALIGN_CENTER,
                               .outline = INK};
}

void draw_page(const pogo_frame *frame, const char *heading) {
    const pogo_vec2 space = begin_text(frame);
    pogo_draw_fill(frame->batch, pogo_color_fade(INK, SHADE_OPACITY));
    const float room = space.x - 2 * MARGIN;
    pogo_text_options text = centred(space, HEADING_Y);
    text.color = GOLD;
    text.scale = HEADING_SCALE;
    while (text.scale > 1 && pogo_font_measure(frame->font, heading, &text).width > room) {
        text.scale--;
    }
    text.wrap_width = room;
    pogo_draw_text(frame->batch, frame->font, heading, &text);

    const pogo_menu_style style = pogo_menu_style_defaults(frame->font);
    pogo_draw_menu(frame->batch, &((const player_game *)frame->user)->menu, &style);
}

void draw_caption(const pogo_frame *frame, const char *text) {
    const pogo_text_options options = centred(begin_text(frame), CAPTION_Y);
    pogo_draw_text(frame->batch, frame->font, text, &options);
}

time_text time_text_of(int64_t ticks) {
    const int64_t seconds = ticks / POGO_TICK_RATE;
    time_text time;
    snprintf(time.text, sizeof time.text, "%" PRId32 ":%02d.%02d",
             (int32_t)(seconds / SECONDS_IN_MINUTE), (int)(seconds % SECONDS_IN_MINUTE),
             (int)(ticks % POGO_TICK_RATE * HUNDREDTHS / POGO_TICK_RATE));
    return time;
}
