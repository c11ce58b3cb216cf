// Places a sprite on the target.
#include "gfx/batch.h"
#include "gfx/image.h"

#include <math.h>

// A sprite along one axis, in its own pixels.
typedef struct sprite_axis {
    double size;
    double offset;
    double length; // of what is left after trimming
} sprite_axis;

// Where a sprite's pixels start and end along one axis, in world units from its origin.
typedef struct extent {
    double start;
    double end;
} extent;

typedef struct placing {
    extent across;
    extent down;
} placing;

static ALWAYS_INLINE sprite_axis axis_of(float size, float offset, int32_t length) {
    return (sprite_axis){size != 0 ? (double)size : length, offset, length};
}

static ALWAYS_INLINE extent extent_of(sprite_axis axis, bool is_flipped, float origin, float size,
                                      double pixel_size) {
    const double offset = is_flipped ? axis.size - axis.offset - axis.length : axis.offset;
    const double scale = size != 0 ? size / axis.size : pixel_size;
    const double start = offset - origin * axis.size;
    return (extent){start * scale, (start + axis.length) * scale};
}

static ALWAYS_INLINE pogo__look look_of(const pogo_sprite *sprite,
                                        const pogo_draw_options *options) {
    const pogo_color none = {0};
    pogo__look look = {
        .image = sprite->image,
        .source = pogo__source_of(sprite),
        .tint = pogo__color_equal(options->tint, none) ? POGO_WHITE : options->tint,
        .flash = options->flash.a ? options->flash : none,
        .flip = options->flip,
    };
    if (options->transparency > 0) {
        look.tint = pogo_color_fade(look.tint, 1 - options->transparency);
    }
    return look;
}

// The cosine and sine. pogo_cos and pogo_sin take longer than all the rest of a sprite, so these
// are their Taylor series by Estrin's scheme, whose steps do not wait for one another.
static ALWAYS_INLINE pogo__point direction_of(float angle) {
    const double quarter_turn = 1.57079632679489661923;
    const double no_fraction = 0x1.8p52;
    const float most_reduced_here = 1e6f;
    if (!(fabsf(angle) < most_reduced_here)) {
        return (pogo__point){pogo_cos(angle), pogo_sin(angle)};
    }
    const double quarters = angle * (1 / quarter_turn) + no_fraction - no_fraction;
    const double rest = angle - quarters * quarter_turn;
    const double x2 = rest * rest;
    const double x4 = x2 * x2;
    const double x8 = x4 * x4;
    const double cosine = (1 - x2 / 2) + x4 * (1.0 / 24 - x2 * (1.0 / 720)) +
                          x8 * (1.0 / 40320 - x2 * (1.0 / 3628800));
    const double sine =
        rest * ((1 - x2 * (1.0 / 6)) + x4 * (1.0 / 120 - x2 * (1.0 / 5040)) + x8 * (1.0 / 362880));
    static const pogo__point AXES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const pogo__point axis = AXES[(uint32_t)(int32_t)quarters % COUNT_OF(AXES)];
    return (pogo__point){axis.x * cosine - axis.y * sine, axis.y * cosine + axis.x * sine};
}

static ALWAYS_INLINE pogo__point moved(pogo__point from, pogo__point way, double times) {
    return (pogo__point){from.x + times * way.x, from.y + times * way.y};
}

static ALWAYS_INLINE void add_turned(pogo_batch *batch, const pogo_draw_options *options,
                                     placing placed, pogo__look look) {
    const pogo__mapping *mapping = &batch->pen.mapping;
    const pogo__point turn = direction_of(options->rotation);
    const pogo__point x = mapping->x_axis;
    const pogo__point y = mapping->y_axis;
    const pogo__point across = {x.x * turn.x + y.x * turn.y, x.y * turn.x + y.y * turn.y};
    const pogo__point down = {(y.x * turn.x - x.x * turn.y) * mapping->down,
                              (y.y * turn.x - x.y * turn.y) * mapping->down};
    const pogo__point origin =
        pogo__mapping_apply(mapping, options->position.x, options->position.y);
    const pogo__point left = moved(origin, across, placed.across.start);
    const pogo__point right = moved(origin, across, placed.across.end);
    const pogo__point corners[QUAD_CORNERS] = {
        moved(left, down, placed.down.start), moved(right, down, placed.down.start),
        moved(right, down, placed.down.end), moved(left, down, placed.down.end)};
    pogo__batch_add_quad(batch, corners, &look);
}

// Adding this much to a double leaves no bits for a fraction.
static ALWAYS_INLINE bool is_whole(double value) {
    const double no_fraction = 0x1.8p52;
    return value + no_fraction - no_fraction == value;
}

// Whether a sprite is between pixels and standing still; see standing.h.
static ALWAYS_INLINE bool is_held(pogo_batch *batch, pogo_vec2 position, placing placed) {
    const pogo__mapping *mapping = &batch->pen.mapping;
    if (!batch->pen.watches_standing ||
        (is_whole((position.x + placed.across.start) * mapping->scale) &&
         is_whole((position.y * mapping->down + placed.down.start) * mapping->scale))) {
        return false;
    }
    const bool holds = pogo__standing_holds(&batch->standing, mapping, position);
    batch->pen.watches_standing = !pogo__standing_is_full(&batch->standing);
    return holds;
}

// False if the sprite reaches too far to be a box.
static ALWAYS_INLINE bool add_upright(pogo_batch *batch, pogo_vec2 position, placing placed,
                                      pogo__look look) {
    const pogo__mapping *mapping = &batch->pen.mapping;
    const double scale = mapping->x_axis.x;
    double x = mapping->anchor.x + (position.x - mapping->focus.x) * scale;
    double y = mapping->anchor.y + (position.y - mapping->focus.y) * mapping->y_axis.y;
    if (is_held(batch, position, placed)) {
        x += mapping->to_grid.x;
        y += mapping->to_grid.y;
    }
    const double left = x + placed.across.start * scale;
    const double right = x + placed.across.end * scale;
    const double top = y + placed.down.start * scale;
    const double bottom = y + placed.down.end * scale;
    if (!(fabs(left) + fabs(right) + (fabs(top) + fabs(bottom)) < MAX_COORDINATE)) {
        return false;
    }
    pogo__box box = {pogo__round_to_pixel(left), pogo__round_to_pixel(top),
                     pogo__round_to_pixel(right), pogo__round_to_pixel(bottom)};
    if (box.left > box.right) {
        box = (pogo__box){box.right, box.top, box.left, box.bottom};
        look.flip ^= POGO_FLIP_X;
    }
    if (box.top > box.bottom) {
        box = (pogo__box){box.left, box.bottom, box.right, box.top};
        look.flip ^= POGO_FLIP_Y;
    }
    pogo__batch_add_box(batch, box, &look);
    return true;
}

static ALWAYS_INLINE placing place(const pogo_batch *batch, const pogo_sprite *sprite,
                                   const pogo_draw_options *options) {
    const sprite_axis x = axis_of(sprite->size.x, sprite->offset.x, sprite->source.width);
    const sprite_axis y = axis_of(sprite->size.y, sprite->offset.y, sprite->source.height);
    const bool is_swapped = options->flip & POGO_FLIP_DIAGONAL;
    const pogo_vec2 origin = pogo_vec2_add(options->origin, sprite->pivot);
    return (placing){
        extent_of(is_swapped ? y : x, options->flip & POGO_FLIP_X, origin.x, options->size.x,
                  batch->pen.mapping.pixel_size),
        extent_of(is_swapped ? x : y, options->flip & POGO_FLIP_Y, origin.y, options->size.y,
                  batch->pen.mapping.pixel_size),
    };
}

static NEVER_INLINE void add_any(pogo_batch *batch, const pogo_sprite *sprite,
                                 const pogo_draw_options *options) {
    const pogo_irect area = options->source;
    pogo_sprite part;
    if (area.x | area.y | area.width | area.height) {
        part = pogo_sprite_crop(sprite, area);
        sprite = &part;
    }
    if (!pogo__sprite_is_drawable(sprite)) {
        return;
    }
    const placing placed = place(batch, sprite, options);
    const pogo__look look = look_of(sprite, options);
    batch->has_flash |= look.flash.a != 0;
    const bool is_upright = options->rotation == 0 && batch->pen.mapping.is_upright;
    if (!is_upright || !add_upright(batch, options->position, placed, look)) {
        add_turned(batch, options, placed, look);
    }
}

static ALWAYS_INLINE uint32_t bits_of(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

// Whether no more is set than a position, an origin, a tint and a rotation, as for most tiles,
// letters and bullets.
static ALWAYS_INLINE bool is_plain(const pogo_draw_options *options) {
    const pogo_irect area = options->source;
    return ((uint32_t)(area.x | area.y | area.width | area.height) | bits_of(options->size.x) |
            bits_of(options->size.y) | options->flip | options->flash.a |
            bits_of(options->transparency)) == 0;
}

static ALWAYS_INLINE uint64_t bits_of_both(pogo_vec2 vector) {
    uint64_t bits;
    memcpy(&bits, &vector, sizeof bits);
    return bits;
}

// As `place`, for plain options. Most such sprites have their first pixel right at the position.
static ALWAYS_INLINE placing place_plainly(const pogo_batch *batch, const pogo_sprite *sprite,
                                           const pogo_draw_options *plain) {
    if (bits_of_both(plain->origin) | bits_of_both(sprite->pivot) | bits_of_both(sprite->offset)) {
        return place(batch, sprite, plain);
    }
    const double pixel_size = batch->pen.mapping.pixel_size;
    return (placing){{0, sprite->source.width * pixel_size},
                     {0, sprite->source.height * pixel_size}};
}

static NEVER_INLINE void add_plainly_turned(pogo_batch *batch, const pogo_sprite *sprite,
                                            const pogo_draw_options *options) {
    const pogo_draw_options plain = {.origin = options->origin, .tint = options->tint};
    add_turned(batch, options, place(batch, sprite, &plain), look_of(sprite, &plain));
}

void pogo_draw_sprite(pogo_batch *batch, const pogo_sprite *sprite,
                      const pogo_draw_options *options) {
    static const pogo_draw_options defaults = {0};
    options = options ? options : &defaults;
    if (is_plain(options) && pogo__sprite_is_drawable(sprite)) {
        if (options->rotation != 0 || !batch->pen.mapping.is_upright) {
            add_plainly_turned(batch, sprite, options);
            return;
        }
        // The same steps as add_any, but the compiler can see the zeros and drop most of them.
        const pogo_draw_options plain = {.origin = options->origin, .tint = options->tint};
        if (add_upright(batch, options->position, place_plainly(batch, sprite, &plain),
                        look_of(sprite, &plain))) {
            return;
        }
    }
    add_any(batch, sprite, options);
}
