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

static void darken(const pogo__blit *blit) {
    blend(blit, pogo__pixel_darken);
}

static void erase(const pogo__blit *blit) {
    blend(blit, pogo__pixel_erase);
}

static void light(const pogo__blit *blit) {
    blend(blit, pogo__pixel_light);
}

static void screen(const pogo__blit *blit) {
    blend(blit, pogo__pixel_screen);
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
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            const pogo_vec2 at = pogo__slant_at(&walk->slant, group, i);
            const float x = pogo_clamp(at.x, 0, walk->last.x);
            const float y = pogo_clamp(at.y, 0, walk->last.y);
            to->pixels[group.at + i] = walk->pixels[(int32_t)y * walk->stride + (int32_t)x];
        }
    }
}

void pogo__glow(pogo__scratch *to, uint64_t groups, const pogo__slant *slant,
                const pogo__vertex *light) {
    const pogo_color color = light->color;
    const float cone = light->cone;
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        uint8_t levels[GROUP_PIXELS];
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            levels[i] = pogo__channel_of(pogo__light_at(pogo__slant_at(slant, group, i), cone));
        }
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            to->pixels[group.at + i] = pogo__pixel_scale(color, levels[i]);
        }
    }
}

void pogo__scan(pogo__spans *spans, const pogo__quad *quad, int32_t top, pogo__box box) {
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        spans->left[row] = box.right;
        spans->right[row] = box.left;
    }
    int32_t start = box.right;
    int32_t end = box.left;
    for (int i = 0; i < QUAD_CORNERS; i++) {
        pogo__edge edge;
        if (!pogo__edge_make(&edge, quad->corners[i], quad->corners[(i + 1) % QUAD_CORNERS], box)) {
            continue;
        }
        for (int32_t row = edge.first_row; row < edge.end_row; row++) {
            const int32_t column = pogo__edge_column(&edge, row, box);
            spans->left[row - top] = pogo__least(spans->left[row - top], column);
            spans->right[row - top] = pogo__greatest(spans->right[row - top], column);
            start = pogo__least(start, column);
            end = pogo__greatest(end, column);
        }
    }
    spans->start = start;
    spans->end = end;
}

void pogo__cut_out(uint32_t inside[BAND_ROWS], const pogo__spans *spans, int32_t left) {
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        inside[row] = pogo__columns_between(spans->left[row] - left, spans->right[row] - left);
    }
}

void pogo__study(uint32_t opaque[BAND_ROWS], const pogo__scratch *of, uint64_t groups) {
    while (groups) {
        const pogo__group group = pogo__take_group(&groups);
        for (int32_t i = 0; i < GROUP_PIXELS; i++) {
            const uint32_t is_opaque = of->pixels[group.at + i].a == UINT8_MAX;
            opaque[group.row] |= is_opaque << (group.column + i);
        }
    }
}

static pogo__cut survey(const uint32_t inside[BAND_ROWS]) {
    pogo__cut cut = {0};
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        cut.touched |= pogo__groups_touched(inside[row]) << row * ROW_GROUPS;
        cut.broken |= pogo__groups_touched(~inside[row]) << row * ROW_GROUPS;
    }
    return cut;
}

const pogo__kernels *pogo__kernels_portable(void) {
    static const pogo__kernels table = {
        .name = "portable",
        .lay = lay,
        .blend = {[POGO_BLEND_ALPHA] = over,
                  [POGO_BLEND_ADD] = add,
                  [POGO_BLEND_NONE] = copy,
                  [POGO_BLEND_MULTIPLY] = darken,
                  [POGO_BLEND_ERASE] = erase,
                  [BLEND_LIGHT] = light,
                  [BLEND_SCREEN] = screen},
        .shade = shade,
        .stretch = pogo__pick,
        .sample = sample,
        .glow = pogo__glow,
        .scan = pogo__scan,
        .cut = pogo__cut_out,
        .study = pogo__study,
        .survey = survey,
    };
    return &table;
}
