// The kernels in plain C, as simple loops that compilers vectorise.
#include "gfx/cpu/kernels.h"

static pogo__sight lay(const pogo__sheet *sheet, uint32_t *cover) {
    const pogo__sheet laid = *sheet;
    pogo__sight sight = {0};
    for (int32_t row = laid.first_row; row < laid.end_row; row++) {
        uint64_t both = cover[row] | (uint64_t)cover[BAND_ROWS + row] << PATCH_WIDTH;
        const uint32_t open = laid.columns & ~(uint32_t)(both >> laid.shift);
        const uint32_t opaque = laid.opaque[row] & open;
        sight.shown |= pogo__groups_touched(laid.visible[row] & open) << row * ROW_GROUPS;
        sight.sheer |= pogo__groups_touched(open ^ opaque) << row * ROW_GROUPS;
        both |= (uint64_t)opaque << laid.shift;
        cover[row] = (uint32_t)both;
        cover[BAND_ROWS + row] = (uint32_t)(both >> PATCH_WIDTH);
    }
    return sight;
}

static inline void blend(const pogo__blit *given, pogo_color (*mix)(pogo_color, pogo_color)) {
    const pogo__blit blit = *given;
    pogo__lookahead ahead = *blit.ahead;
    for (uint64_t groups = blit.whole; groups;) {
        pogo__look_ahead(&ahead);
        const pogo__group group = pogo__take_group(&groups);
        const pogo_color *restrict from = pogo__group_pixels(blit.from, group);
        pogo_color *restrict to = pogo__group_pixels(blit.to, group);
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            to[i] = mix(from[i], to[i]);
        }
    }
    blit.ahead->next = ahead.next;
    pogo__blend_partial(&blit, mix);
}

static void copy(const pogo__blit *blit) {
    blend(blit, pogo__pixel_replace);
}

static void over(const pogo__blit *blit) {
    blend(blit, pogo__pixel_over);
}

static void add(const pogo__blit *blit) {
    blend(blit, pogo__pixel_add);
}

static void shade(pogo__scratch *to, uint64_t groups, pogo__pixels from, pogo__shade by) {
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const pogo_color *pixels = pogo__group_pixels(from, group);
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            to->pixels[group.at + i] = pogo__pixel_shade(pixels[i], by);
        }
    }
}

void pogo__pick(pogo__scratch *to, uint64_t groups, const pogo__grid *grid) {
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const pogo_color *line = &grid->pixels[grid->lines[group.row]];
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            to->pixels[group.at + i] = line[grid->columns[group.column + i]];
        }
    }
}

static void sample(pogo__scratch *to, uint64_t groups, const pogo__walk *walk) {
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        const pogo_vec2 start = walk->starts[group.row];
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            const float steps = (float)(group.column + i);
            const float x = pogo_clamp(start.x + steps * walk->step.x, 0, walk->last.x);
            const float y = pogo_clamp(start.y + steps * walk->step.y, 0, walk->last.y);
            to->pixels[group.at + i] = walk->pixels[(int32_t)y * walk->stride + (int32_t)x];
        }
    }
}

const pogo__kernels *pogo__kernels_portable(void) {
    static const pogo__kernels table = {"portable", lay,   copy,       over,
                                        add,        shade, pogo__pick, sample};
    return &table;
}
