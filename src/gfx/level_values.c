// Draws the cells of a layer that has values but no tiles, such as a text level's.
#include <string.h>

#include "gfx/level_art.h"

enum {
    UNITS = 16, // the shapes below are in sixteenths of a cell
    MOST_BARS = 4,
    MOST_TRIANGLES = 2,
};

typedef struct value_shape {
    const char *name;
    pogo_rect bars[MOST_BARS];
    pogo_vec2 triangles[MOST_TRIANGLES][3];
    size_t triangle_count;
} value_shape;

static const value_shape shapes[] = {
    {"one_way", .bars = {{0, 0, 16, 4}}},
    {"ladder", .bars = {{2, 0, 2, 16}, {12, 0, 2, 16}, {4, 3, 8, 2}, {4, 11, 8, 2}}},
    {"slope_up", .triangles = {{{0, 16}, {16, 0}, {16, 16}}}, .triangle_count = 1},
    {"slope_down", .triangles = {{{0, 0}, {16, 16}, {0, 16}}}, .triangle_count = 1},
    {"spikes", .triangles = {{{0, 16}, {4, 6}, {8, 16}}, {{8, 16}, {12, 6}, {16, 16}}},
     .triangle_count = 2},
};

static void draw_shape(pogo_batch *batch, const value_shape *shape, pogo_rect cell,
                       pogo_color color) {
    const pogo_vec2 unit = {cell.width / UNITS, cell.height / UNITS};
    for (size_t i = 0; i < MOST_BARS && shape->bars[i].width > 0; i++) {
        const pogo_rect bar = shape->bars[i];
        const pogo_rect area = {cell.x + bar.x * unit.x, cell.y + bar.y * unit.y,
                                bar.width * unit.x, bar.height * unit.y};
        pogo_draw_rect(batch, area, color);
    }
    for (size_t i = 0; i < shape->triangle_count; i++) {
        pogo_vec2 corners[3];
        for (size_t j = 0; j < COUNT_OF(corners); j++) {
            const pogo_vec2 corner = shape->triangles[i][j];
            corners[j] = pogo_vec2_make(cell.x + corner.x * unit.x, cell.y + corner.y * unit.y);
        }
        pogo_draw_triangle(batch, corners, color);
    }
}

void pogo__draw_value(pogo_batch *batch, const char *name, pogo_rect cell, pogo_color color) {
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        if (strcmp(name, shapes[i].name) == 0) {
            draw_shape(batch, &shapes[i], cell, color);
            return;
        }
    }
    pogo_draw_rect(batch, cell, color);
}
