// Draws nine-patches. Each axis is cut into two ends that keep their size, and a middle that grows.
#include <pogo/patch.h>

#include <math.h>

enum {
    MOST_COPIES = 512, // a middle that would need more is stretched
    FIRST_COPY = 2,    // the two ends come first
};

// Lengths are in the sprite's pixels.
typedef struct patch_axis {
    int32_t source_length;
    int32_t middle; // where the middle starts in the source
    int32_t middle_length;
    float length; // to be covered
    bool repeats;
    int32_t next; // start it at 0
} patch_axis;

typedef struct patch_piece {
    int32_t source;
    int32_t source_length;
    float start;
    float length;
} patch_piece;

// The whole patch, as it is to be drawn.
typedef struct patch_layout {
    pogo_sprite sprite; // with no pivot, which is in the options' origin instead
    pogo_draw_options options;
    pogo_vec2 size; // in the sprite's pixels, after any diagonal flip
    float unit;     // pixels to a world unit
    float down;     // 1, or -1 where the world's y points up
} patch_layout;

static patch_piece piece_at(const patch_axis *axis, int32_t index) {
    const int32_t after = axis->middle + axis->middle_length;
    const int32_t tail = axis->source_length - after;
    // With too little room even for the ends, they shrink.
    const float ends = (float)axis->middle + (float)tail;
    const float scale = ends > axis->length ? axis->length / ends : 1;
    const float from = (float)axis->middle * scale;
    const float to = axis->length - (float)tail * scale;
    if (index < FIRST_COPY) {
        return index == 0 ? (patch_piece){0, axis->middle, 0, from}
                          : (patch_piece){after, tail, to, axis->length - to};
    }
    const float step = (float)axis->middle_length;
    if (!axis->repeats || to - from > step * MOST_COPIES) {
        return (patch_piece){axis->middle, index == FIRST_COPY ? axis->middle_length : 0, from,
                             to - from};
    }
    const float start = from + step * (float)(index - FIRST_COPY);
    const float length = fmaxf(0, fminf(step, to - start));
    return (patch_piece){axis->middle, (int32_t)ceilf(length), start, length};
}

// Fills in the next piece, which is never empty, or returns false at the end.
static bool next_piece(patch_axis *axis, patch_piece *piece) {
    do {
        *piece = piece_at(axis, axis->next++);
        if (piece->source_length > 0 && piece->length > 0) {
            return true;
        }
    } while (axis->next <= FIRST_COPY);
    return false;
}

static void draw_piece(pogo_batch *batch, const patch_layout *layout, patch_piece column,
                       patch_piece row) {
    pogo_draw_options options = layout->options;
    options.source =
        (pogo_irect){column.source, row.source, column.source_length, row.source_length};
    const bool is_swapped = options.flip & POGO_FLIP_DIAGONAL;
    const patch_piece x = is_swapped ? row : column;
    const patch_piece y = is_swapped ? column : row;
    const pogo_vec2 whole = layout->size;
    const float left = (options.flip & POGO_FLIP_X ? whole.x - x.start - x.length : x.start) -
                       options.origin.x * whole.x;
    const float top = (options.flip & POGO_FLIP_Y ? whole.y - y.start - y.length : y.start) -
                      options.origin.y * whole.y;
    options.size = pogo_vec2_make(x.length / layout->unit, y.length / layout->unit);
    if (options.rotation == 0) {
        // Placed by their corners, neighbours share an edge exactly.
        options.position.x += left / layout->unit;
        options.position.y += top * layout->down / layout->unit;
        options.origin = pogo_vec2_make(0, 0);
    } else {
        options.origin = pogo_vec2_make(-left / x.length, -top / y.length);
    }
    pogo_draw_sprite(batch, &layout->sprite, &options);
}

static pogo_vec2 swap_if(bool is_swapped, pogo_vec2 v) {
    return is_swapped ? pogo_vec2_make(v.y, v.x) : v;
}

static patch_layout lay_out(const pogo_batch *batch, const pogo_sprite *sprite,
                            const pogo_draw_options *options) {
    const pogo_camera camera = pogo_batch_camera(batch);
    patch_layout layout = {.sprite = *sprite,
                           .unit = camera.pixels_per_unit > 0 ? camera.pixels_per_unit : 1,
                           .down = camera.y_up ? -1 : 1};
    if (options) {
        layout.options = *options;
    }
    const pogo_irect area = layout.options.source;
    if (area.x | area.y | area.width | area.height) {
        layout.sprite = pogo_sprite_crop(sprite, area);
    }
    pogo_sprite *own = &layout.sprite;
    own->size.x = own->size.x != 0 ? own->size.x : (float)own->source.width;
    own->size.y = own->size.y != 0 ? own->size.y : (float)own->source.height;
    layout.options.origin = pogo_vec2_add(layout.options.origin, own->pivot);
    own->pivot = pogo_vec2_make(0, 0);

    const pogo_vec2 natural = swap_if(layout.options.flip & POGO_FLIP_DIAGONAL, own->size);
    const pogo_vec2 asked = pogo_vec2_scale(layout.options.size, layout.unit);
    layout.size.x = asked.x != 0 ? asked.x : natural.x;
    layout.size.y = asked.y != 0 ? asked.y : natural.y;
    return layout;
}

// A middle that is empty, or not inside the sprite, is taken as all of it.
static patch_axis cut_axis(float source_size, int32_t middle, int32_t middle_length, float length,
                           bool repeats) {
    const int32_t whole = (int32_t)pogo_clamp(source_size, 0, POGO_IMAGE_MAX_SIDE);
    const bool is_inside = middle >= 0 && middle_length > 0 && middle_length <= whole - middle;
    return (patch_axis){.source_length = whole,
                        .middle = is_inside ? middle : 0,
                        .middle_length = is_inside ? middle_length : whole,
                        .length = length,
                        .repeats = repeats};
}

void pogo_draw_patch(pogo_batch *batch, const pogo_sprite *sprite, pogo_patch patch,
                     const pogo_draw_options *options) {
    if (!sprite) {
        return;
    }
    const patch_layout layout = lay_out(batch, sprite, options);
    if (!isfinite(layout.size.x + layout.size.y) || layout.size.x < 0 || layout.size.y < 0) {
        return;
    }
    const pogo_vec2 source = layout.sprite.size;
    const pogo_vec2 size = swap_if(layout.options.flip & POGO_FLIP_DIAGONAL, layout.size);
    const pogo_irect center = patch.center;
    patch_axis down = cut_axis(source.y, center.y, center.height, size.y, patch.repeats);
    for (patch_piece row; next_piece(&down, &row);) {
        patch_axis across = cut_axis(source.x, center.x, center.width, size.x, patch.repeats);
        for (patch_piece column; next_piece(&across, &column);) {
            draw_piece(batch, &layout, column, row);
        }
    }
}
