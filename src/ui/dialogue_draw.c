// Where a dialogue's box, name and choices go, and how they look.
#include <math.h>

#include "gfx/text/layout.h"
#include "ui/dialogue.h"

enum {
    WIDEST_BOX = 26,      // in line heights: longer lines are hard to read
    NARROWEST_CHOICE = 5, // likewise
    ARROW_ROWS = 4,       // of the one that says that there is more
    ARROW_ROOM = 6,       // at the right of the text
    TAG_PADDING = 5,
};

static const float LINE_SPACING = 1.25f; // room for ideographs, icons and buttons
static const float BOB_SECONDS = 0.8f;

static float line_height(const pogo_dialogue *dialogue) {
    return pogo_font_line_height(dialogue->options.style.font);
}

static float leading(const pogo_dialogue *dialogue) {
    return ceilf(line_height(dialogue) * LINE_SPACING);
}

// Half of the speaker's tag stands above the box.
static float tag_height(const pogo_dialogue *dialogue) {
    return dialogue->speaker[0] ? leading(dialogue) : 0;
}

void pogo__dialogue_place_box(pogo_dialogue *dialogue) {
    const pogo_vec2 view = dialogue->options.view_size;
    const float above_text =
        fmaxf(DIALOGUE_PADDING, ceilf(tag_height(dialogue) / 2) + DIALOGUE_GAP);
    const float text_height =
        (float)(dialogue->options.lines - 1) * leading(dialogue) + line_height(dialogue);
    pogo_rect *box = &dialogue->box;
    box->width = floorf(fminf(view.x - 2 * DIALOGUE_MARGIN, WIDEST_BOX * line_height(dialogue)));
    box->height = above_text + text_height + DIALOGUE_PADDING;
    box->x = floorf((view.x - box->width) / 2);
    box->y = dialogue->options.is_at_top ? DIALOGUE_MARGIN + floorf(tag_height(dialogue) / 2)
                                         : floorf(view.y) - DIALOGUE_MARGIN - box->height;
    dialogue->body = (pogo_text_options){
        .position = {box->x + DIALOGUE_PADDING, box->y + above_text},
        .wrap_width = fmaxf(box->width - 2 * DIALOGUE_PADDING - ARROW_ROOM, 1),
        .line_spacing = leading(dialogue) / line_height(dialogue),
        .color = dialogue->options.style.text,
    };
}

static pogo__reader label_of(const pogo_dialogue *dialogue, int32_t choice) {
    return pogo__reader_make(dialogue->labels[choice], &dialogue->options.markup);
}

// Every row is as large as the largest label needs.
static pogo_vec2 row_size(const pogo_dialogue *dialogue) {
    pogo_vec2 size = {NARROWEST_CHOICE * line_height(dialogue), 0};
    for (int32_t i = 0; i < dialogue->menu.count; i++) {
        const pogo_rect label = pogo__measure_passage(dialogue->options.style.font,
                                                      label_of(dialogue, i), &dialogue->body);
        size.x = fmaxf(size.x, label.width + 2 * DIALOGUE_PADDING);
        size.y = fmaxf(size.y, label.height + 2 * DIALOGUE_GAP);
    }
    return size;
}

void pogo__dialogue_place_choices(pogo_dialogue *dialogue) {
    const pogo_rect box = dialogue->box;
    const pogo_vec2 size = row_size(dialogue);
    const bool is_below = dialogue->options.is_at_top;
    // A wide row must clear the speaker's tag.
    const bool meets_tag = !is_below && size.x > box.width / 2;
    const float gap = 2 * DIALOGUE_GAP + (meets_tag ? floorf(tag_height(dialogue) / 2) : 0);
    const float edge = is_below ? box.y + box.height + gap : box.y - gap;
    const float room = is_below ? dialogue->options.view_size.y - edge : edge;
    const float pitch = size.y + DIALOGUE_GAP;
    const float fitting = floorf(room / pitch);

    // A menu that scrolls has an arrow in the row before and the row after.
    pogo_menu *menu = &dialogue->menu;
    const bool scrolls = fitting < (float)menu->count;
    menu->visible_rows = scrolls ? (int32_t)fmaxf(fitting - 2, 1) : menu->count;
    const float inset = scrolls ? pitch : 0;
    const float height = (float)menu->visible_rows * pitch - DIALOGUE_GAP;
    menu->row = (pogo_rect){box.x + box.width - size.x,
                            is_below ? edge + inset : edge - inset - height, size.x, size.y};
    menu->spacing = DIALOGUE_GAP;
}

// A box with its corners nicked off, in pieces that do not overlap.
static void draw_plaque(pogo_batch *batch, pogo_rect box, pogo_color fill, pogo_color rim) {
    const pogo_rect inside = pogo_rect_grow(box, -1);
    pogo_draw_rect(batch, inside, fill);
    pogo_draw_rect(batch, (pogo_rect){inside.x, box.y, inside.width, 1}, rim);
    pogo_draw_rect(batch, (pogo_rect){inside.x, inside.y + inside.height, inside.width, 1}, rim);
    pogo_draw_rect(batch, (pogo_rect){box.x, inside.y, 1, inside.height}, rim);
    pogo_draw_rect(batch, (pogo_rect){inside.x + inside.width, inside.y, 1, inside.height}, rim);
}

static void draw_speaker(pogo_batch *batch, const pogo_dialogue *dialogue) {
    const pogo_menu_style *style = &dialogue->options.style;
    const float height = tag_height(dialogue);
    const pogo_vec2 corner = {dialogue->body.position.x - DIALOGUE_GAP,
                              dialogue->box.y - floorf(height / 2)};
    const pogo_text_options options = {
        .position = {corner.x + TAG_PADDING,
                     corner.y + floorf((height - line_height(dialogue)) / 2)},
        .color = style->selected_text,
        .markup = &dialogue->options.markup,
    };
    const pogo_rect name = pogo_font_measure(style->font, dialogue->speaker, &options);
    draw_plaque(batch, (pogo_rect){corner.x, corner.y, name.width + 2 * TAG_PADDING - 1, height},
                style->selected_row, style->selected_row);
    pogo_draw_text(batch, style->font, dialogue->speaker, &options);
}

// Drawn here, since a game's font may have no arrow.
static void draw_arrow(pogo_batch *batch, const pogo_dialogue *dialogue) {
    const pogo_rect box = dialogue->box;
    const float bob = fmodf(dialogue->waited, BOB_SECONDS) < BOB_SECONDS / 2 ? 0 : 1;
    const pogo_vec2 tip = {box.x + box.width - DIALOGUE_PADDING - 1,
                           box.y + box.height - DIALOGUE_PADDING + 1 + bob};
    for (int32_t row = 0; row < ARROW_ROWS; row++) {
        const float reach = (float)row;
        pogo_draw_rect(batch, (pogo_rect){tip.x - reach, tip.y - reach, 2 * reach + 1, 1},
                       dialogue->options.style.selected_row);
    }
}

static void draw_choices(pogo_batch *batch, const pogo_dialogue *dialogue) {
    const pogo_menu_style *style = &dialogue->options.style;
    pogo_draw_menu(batch, &dialogue->menu, style);
    for (int32_t i = 0; i < dialogue->menu.count; i++) {
        const pogo_rect row = pogo_menu_row(&dialogue->menu, i);
        pogo_text_options options = dialogue->body;
        options.position = (pogo_vec2){row.x + DIALOGUE_PADDING, floorf(row.y + row.height / 2)};
        options.vertical_align = POGO_ALIGN_CENTER;
        options.color = i == dialogue->menu.selected ? style->selected_text : style->text;
        if (!pogo_rect_is_empty(row)) {
            pogo__draw_passage(batch, style->font, label_of(dialogue, i), &options);
        }
    }
}

void pogo_draw_dialogue(pogo_batch *batch, const pogo_dialogue *dialogue) {
    if (!dialogue || dialogue->is_over) {
        return;
    }
    const pogo_menu_style *style = &dialogue->options.style;
    draw_plaque(batch, pogo_rect_grow(dialogue->box, 1), style->row, style->selected_text);
    draw_plaque(batch, dialogue->box, style->row, style->text);
    if (dialogue->speaker[0]) {
        draw_speaker(batch, dialogue);
    }
    pogo_text_options body = dialogue->body;
    body.reveal = &dialogue->revealed;
    pogo__draw_passage(batch, style->font, dialogue->shown, &body);
    if (dialogue->is_asking) {
        draw_choices(batch, dialogue);
    } else if (!pogo__dialogue_is_revealing(dialogue) && !pogo__dialogue_has_question(dialogue)) {
        draw_arrow(batch, dialogue);
    }
}
