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

typedef struct text_block {
    pogo_font *font;
    const char *text;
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
} coat;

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

static bool has_system_glyph(pogo_font *font, const char *text) {
    while (*text) {
        const uint32_t character = pogo__utf8_next(&text);
        if (character > INT8_MAX && !pogo__character_is_invisible(character) &&
            pogo__glyph_is_last_resort(pogo__font_glyph(font, character))) {
            return true;
        }
    }
    return false;
}

// In the font's pixels.
static float leading_of(pogo_font *font, const char *text, float spacing) {
    const float height = pogo_font_line_height(font);
    if (spacing == 0 && text && has_system_glyph(font, text)) {
        return fmaxf(height, ceilf((float)pogo__font_style(font).size * SYSTEM_LINE_EMS));
    }
    return height * or_one(spacing);
}

static text_block make_block(pogo_font *font, const char *text, const pogo_text_options *options,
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
    for (const char *at = block->text; at;) {
        const pogo__text_line line = pogo__text_line_at(block->font, at, block->limit);
        width = fmaxf(width, line.width * block->options.scale);
        height += line.next ? block->leading : 0;
        at = line.next;
    }
    return pogo_vec2_make(width, height);
}

pogo_rect pogo_font_measure(pogo_font *font, const char *text, const pogo_text_options *options) {
    const text_block block = make_block(font, font ? text : NULL, options, &(pogo_camera){0});
    const pogo_vec2 size = block_size(&block);
    return (pogo_rect){
        block.options.position.x + align_offset(block.options.align, size.x),
        block.options.position.y + align_offset(block.options.vertical_align, size.y),
        size.x,
        size.y,
    };
}

// `corner` is in view pixels from the block's position.
static void draw_piece(pogo_batch *batch, const text_block *block, const pogo_sprite *sprite,
                       pogo_vec2 corner, pogo_color color) {
    const pogo_text_options *options = &block->options;
    const pogo_vec2 offset = {corner.x * block->unit.x, corner.y * block->unit.y};
    pogo_draw_sprite(batch, sprite,
                     &(pogo_draw_options){
                         .position = pogo_vec2_add(options->position, offset),
                         .size = pogo_vec2_scale(sprite->size, options->scale * block->unit.x),
                         .tint = color,
                         .transparency = options->transparency,
                     });
}

static void draw_line(pogo_batch *batch, const text_block *block, const pogo__text_line *line,
                      float top, const coat *paint) {
    const float scale = block->options.scale;
    const float left = align_offset(block->options.align, line->width * scale);
    const float baseline = top + (float)pogo__font_ascent(block->font) * scale;
    pogo__pen pen = {.font = block->font};
    for (const char *at = line->start; at < line->end;) {
        const pogo__glyph *glyph = pogo__pen_advance(&pen, pogo__utf8_next(&at));
        if (!glyph) {
            continue;
        }
        const pogo_vec2 corner = {left + (pen.glyph_x + (float)glyph->left + paint->shift) * scale,
                                  baseline + ((float)glyph->top + paint->shift) * scale};
        if (paint->has_outlines) {
            const pogo_vec2 outer = {corner.x - scale, corner.y - scale};
            draw_piece(batch, block, glyph->outline, outer, paint->color);
        }
        if (paint->has_glyphs) {
            draw_piece(batch, block, glyph->sprite, corner, paint->color);
        }
    }
}

static void draw_coat(pogo_batch *batch, const text_block *block, const coat *paint) {
    float top = block->top;
    for (const char *at = block->text; at;) {
        const pogo__text_line line = pogo__text_line_at(block->font, at, block->limit);
        draw_line(batch, block, &line, top, paint);
        top += block->leading;
        at = line.next;
    }
}

void pogo_draw_text(pogo_batch *batch, pogo_font *font, const char *text,
                    const pogo_text_options *options) {
    if (!font || !text) {
        return;
    }
    const pogo_camera camera = pogo_batch_camera(batch);
    text_block block = make_block(font, text, options, &camera);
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
    draw_coat(batch, &block, &(coat){.color = style->color, .has_glyphs = true});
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
