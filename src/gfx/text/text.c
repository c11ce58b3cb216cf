// Measures and draws blocks of text.
#include <pogo/font.h>

#include <math.h>
#include <stdarg.h>
#include <stdio.h>

#include "core/text.h"
#include "gfx/text/layout.h"
#include "gfx/text/typeface.h"
#include "gfx/text/unicode.h"

enum {
    FORMATTED_SIZE = 1024,
};

// Ideographs fill their em, and would touch on lines that are no higher.
static const float SYSTEM_LINE_EMS = 1.25F;
static const float CAP_OPACITY = 0.16F; // of the face of a button

typedef struct text_block {
    pogo_font *font;
    pogo__reader text;
    pogo_text_options options;
    pogo_vec2 unit; // a view pixel in the batch's units, to the right and down
    float limit;    // of a line's width, in the font's pixels
    float leading;  // view pixels from one line to the next
    float top;      // view pixels down from the position
} text_block;

// One coat of paint over the whole block. Each is finished before the next, so that no glyph's
// outline covers its neighbour.
typedef struct coat {
    pogo_color color;
    float shift; // down and to the right, in the font's pixels
    bool has_glyphs;
    bool has_outlines;
    bool is_top; // it has the markup's colours, and the icons
} coat;

// A coat as it is being put on. Places are in view pixels from the block's position.
typedef struct brush {
    pogo_batch *batch;
    const text_block *block;
    coat paint;
    pogo_color color;   // of what is being drawn
    pogo_vec2 corner;   // the line's top left
    int64_t characters; // that are still to be revealed
} brush;

static float or_one(float value) {
    return value > 0 && isfinite(value) ? value : 1;
}

// Whole pixels, so that centred text is as crisp as any other.
static float align_offset(pogo_align align, float length) {
    if (align == POGO_ALIGN_CENTER) {
        return -floorf(length / 2);
    }
    return align == POGO_ALIGN_END ? -length : 0;
}

static bool has_system_glyph(pogo_font *font, pogo__reader text) {
    while (text.at < text.end) {
        const uint32_t character = pogo__read(&text);
        if (character > INT8_MAX && character < CHARACTER_COUNT &&
            !pogo__character_is_invisible(character) &&
            pogo__glyph_is_last_resort(pogo__font_glyph(font, character))) {
            return true;
        }
    }
    return false;
}

// In the font's pixels.
static float leading_of(pogo_font *font, pogo__reader text, float spacing) {
    const float height = pogo_font_line_height(font);
    if (spacing == 0 && has_system_glyph(font, text)) {
        return fmaxf(height, ceilf((float)pogo__font_style(font).size * SYSTEM_LINE_EMS));
    }
    return height * or_one(spacing);
}

static text_block make_block(pogo_font *font, pogo__reader text, const pogo_text_options *options,
                             const pogo_camera *camera) {
    text_block block = {.font = font, .text = text};
    if (options) {
        block.options = *options;
    }
    const float scale = block.options.scale = or_one(block.options.scale);
    const float unit = 1 / or_one(camera->pixels_per_unit);
    block.unit = pogo_vec2_make(unit, camera->y_up ? -unit : unit);
    block.limit = block.options.wrap_width > 0 ? block.options.wrap_width / unit / scale : INFINITY;
    block.leading = leading_of(font, text, block.options.line_spacing) * scale;
    return block;
}

// In view pixels.
static pogo_vec2 block_size(const text_block *block) {
    float width = 0;
    float height = pogo_font_line_height(block->font) * block->options.scale;
    pogo__reader reader = block->text;
    for (pogo__text_line line = {0}; !line.is_last;) {
        line = pogo__read_line(block->font, &reader, block->limit);
        width = fmaxf(width, line.width * block->options.scale);
        height += line.is_last ? 0 : block->leading;
    }
    return pogo_vec2_make(width, height);
}

static pogo__reader reader_of(const char *text, const pogo_text_options *options) {
    return pogo__reader_make(pogo__span_of(text), options ? options->markup : NULL);
}

pogo_rect pogo__measure_passage(pogo_font *font, pogo__reader passage,
                                const pogo_text_options *options) {
    const text_block block = make_block(font, passage, options, &(pogo_camera){0});
    const pogo_vec2 size = block_size(&block);
    return (pogo_rect){
        block.options.position.x + align_offset(block.options.align, size.x),
        block.options.position.y + align_offset(block.options.vertical_align, size.y),
        size.x,
        size.y,
    };
}

pogo_rect pogo_font_measure(pogo_font *font, const char *text, const pogo_text_options *options) {
    return pogo__measure_passage(font, reader_of(font && text ? text : "", options), options);
}

// From a box in the font's pixels, from the line's top left, to one in the batch's units. With y up
// its height is negative.
static pogo_rect place(const brush *with, pogo_rect box) {
    const text_block *block = with->block;
    const float scale = block->options.scale;
    const float x = with->corner.x + (box.x + with->paint.shift) * scale;
    const float y = with->corner.y + (box.y + with->paint.shift) * scale;
    return (pogo_rect){block->options.position.x + x * block->unit.x,
                       block->options.position.y + y * block->unit.y,
                       box.width * scale * block->unit.x, box.height * scale * block->unit.y};
}

static void draw_piece(const brush *with, const pogo_sprite *sprite, pogo_rect box,
                       pogo_color tint) {
    const pogo_rect area = place(with, box);
    pogo_draw_sprite(with->batch, sprite,
                     &(pogo_draw_options){
                         .position = {area.x, area.y},
                         .size = {area.width, fabsf(area.height)},
                         .origin = pogo_vec2_scale(sprite->pivot, -1),
                         .tint = tint,
                         .transparency = with->block->options.transparency,
                     });
}

static void draw_glyph(const brush *with, const pogo__glyph *glyph, float x) {
    const float top = (float)(pogo__font_ascent(with->block->font) + glyph->top);
    const pogo_rect box = {x + (float)glyph->left, top, glyph->sprite->size.x,
                           glyph->sprite->size.y};
    if (with->paint.has_outlines) {
        draw_piece(with, glyph->outline, pogo_rect_grow(box, 1), with->color);
    }
    if (with->paint.has_glyphs) {
        draw_piece(with, glyph->sprite, box, with->color);
    }
}

static void draw_icon(const brush *with, const pogo_sprite *icon, float x) {
    const pogo_vec2 size = pogo__icon_size(with->block->font, icon);
    const float top = ceilf((pogo_font_line_height(with->block->font) - size.y) / 2);
    draw_piece(with, icon, (pogo_rect){x, top, size.x, size.y}, POGO_WHITE);
}

static void fill(const brush *with, pogo_rect box, float opacity) {
    pogo_rect area = place(with, box);
    area.y += fminf(area.height, 0);
    area.height = fabsf(area.height);
    const pogo_color color = with->color.a > 0 || !with->paint.is_top ? with->color : POGO_WHITE;
    pogo_draw_rect(with->batch, area,
                   pogo_color_fade(color, opacity * (1 - with->block->options.transparency)));
}

// A key's cap with its corners nicked off. A shadow or an outline lies under all of it.
static void draw_cap(const brush *with, pogo_rect cap) {
    if (!with->paint.is_top) {
        fill(with, pogo_rect_grow(cap, with->paint.has_outlines ? 1 : 0), 1);
        return;
    }
    const pogo_rect face = pogo_rect_grow(cap, -1);
    fill(with, face, CAP_OPACITY);
    fill(with, (pogo_rect){face.x, cap.y, face.width, 1}, 1);
    fill(with, (pogo_rect){face.x, face.y + face.height, face.width, 1}, 1);
    fill(with, (pogo_rect){cap.x, face.y, 1, face.height}, 1);
    fill(with, (pogo_rect){face.x + face.width, face.y, 1, face.height}, 1);
}

static void draw_button(const brush *with, const char *label, const pogo__pen *place_of) {
    pogo_font *font = with->block->font;
    pogo__reader reader = pogo__reader_make(pogo__span_of(label), NULL);
    pogo__pen pen = {.font = font, .x = place_of->glyph_x + CAP_PADDING};
    // The cap grows round ideographs, which are higher than capitals.
    float top = 1;
    float bottom = pogo_font_line_height(font) + 1;
    for (pogo__reader ahead = reader; ahead.at < ahead.end;) {
        const pogo__glyph *glyph = pogo__font_glyph(font, pogo__read(&ahead));
        const float glyph_top = (float)(pogo__font_ascent(font) + glyph->top);
        top = glyph->sprite ? fminf(top, glyph_top - 2) : top;
        bottom = glyph->sprite ? fmaxf(bottom, glyph_top + glyph->sprite->size.y + 1) : bottom;
    }
    const float width = place_of->x - INSET_GAP - place_of->glyph_x;
    draw_cap(with, (pogo_rect){place_of->glyph_x, top, width, bottom - top});
    while (with->paint.is_top && reader.at < reader.end) {
        const pogo__glyph *glyph = pogo__pen_advance(&pen, &reader, pogo__read(&reader));
        if (glyph) {
            draw_glyph(with, glyph, pen.glyph_x);
        }
    }
}

static void draw_line(brush *with, pogo__reader reader, const char *end) {
    pogo__pen pen = {.font = with->block->font};
    while (reader.at < end && with->characters > 0) {
        const uint32_t character = pogo__read(&reader);
        const pogo__glyph *glyph = pogo__pen_advance(&pen, &reader, character);
        if (with->block->options.reveal && pogo__character_has_ink(character)) {
            with->characters--;
        }
        if (with->paint.is_top && reader.markup) {
            with->color = pogo__reader_color(&reader, with->paint.color);
        }
        if (glyph) {
            draw_glyph(with, glyph, pen.glyph_x);
        } else if (character == READ_BUTTON) {
            draw_button(with, reader.label, &pen);
        } else if (character == READ_ICON && with->paint.is_top) {
            draw_icon(with, reader.icon, pen.glyph_x);
        }
    }
}

static void draw_coat(pogo_batch *batch, const text_block *block, const coat *paint) {
    const pogo_text_options *options = &block->options;
    brush with = {batch,
                  block,
                  *paint,
                  paint->color,
                  .corner.y = block->top,
                  .characters = options->reveal ? *options->reveal : INT64_MAX};
    pogo__reader reader = block->text;
    for (pogo__text_line line = {0}; !line.is_last; with.corner.y += block->leading) {
        const pogo__reader start = reader;
        line = pogo__read_line(block->font, &reader, block->limit);
        with.corner.x = align_offset(options->align, line.width * options->scale);
        draw_line(&with, start, line.end);
    }
}

void pogo__draw_passage(pogo_batch *batch, pogo_font *font, pogo__reader passage,
                        const pogo_text_options *options) {
    const pogo_camera camera = pogo_batch_camera(batch);
    text_block block = make_block(font, passage, options, &camera);
    const pogo_text_options *style = &block.options;
    if (style->vertical_align != POGO_ALIGN_START) {
        block.top = align_offset(style->vertical_align, block_size(&block).y);
    }
    const bool has_outline = style->outline.a > 0;
    if (style->shadow.a > 0) {
        const coat shadow = {
            .color = style->shadow, .shift = 1, .has_glyphs = true, .has_outlines = has_outline};
        draw_coat(batch, &block, &shadow);
    }
    if (has_outline) {
        draw_coat(batch, &block, &(coat){.color = style->outline, .has_outlines = true});
    }
    draw_coat(batch, &block, &(coat){.color = style->color, .has_glyphs = true, .is_top = true});
}

void pogo_draw_text(pogo_batch *batch, pogo_font *font, const char *text,
                    const pogo_text_options *options) {
    if (font && text) {
        pogo__draw_passage(batch, font, reader_of(text, options), options);
    }
}

void pogo_draw_textf(pogo_batch *batch, pogo_font *font, const pogo_text_options *options,
                     const char *format, ...) {
    // One byte longer, so that the copy can see whether it would cut a character.
    char whole[FORMATTED_SIZE + 1] = "";
    va_list values;
    va_start(values, format);
    vsnprintf(whole, sizeof whole, format, values);
    va_end(values);
    char text[FORMATTED_SIZE];
    pogo__text_copy(text, sizeof text, whole);
    pogo_draw_text(batch, font, text, options);
}
