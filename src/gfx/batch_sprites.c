// Places a sprite on the target.
#include "gfx/batch.h"
#include "gfx/image.h"

#include <math.h>

_Static_assert((int)POGO_FLIP_X == LANE_X && (int)POGO_FLIP_Y == LANE_Y,
               "a flip is a set of lanes");

// Where a sprite's pixels start and end, in world units from its origin.
typedef struct placing {
    pogo__pair start;
    pogo__pair end;
} placing;

static ALWAYS_INLINE uint64_t bits_of_both(pogo_vec2 vector) {
    uint64_t bits;
    memcpy(&bits, &vector, sizeof bits);
    return bits;
}

static ALWAYS_INLINE uint32_t lanes_set(pogo_vec2 vector) {
    return pogo__pair_less(pogo__pair_both(0), pogo__pair_abs(pogo__pair_of(vector)));
}

// What is left of it after trimming, in its own pixels.
static ALWAYS_INLINE pogo__pair length_of(const pogo_sprite *sprite) {
    return pogo__pair_make(sprite->source.width, sprite->source.height);
}

static ALWAYS_INLINE placing place(const pogo_batch *batch, const pogo_sprite *sprite,
                                   const pogo_draw_options *options) {
    pogo__pair length = length_of(sprite);
    pogo__pair size = pogo__pair_of(sprite->size);
    pogo__pair offset = pogo__pair_of(sprite->offset);
    if (lanes_set(sprite->size) != BOTH_LANES) {
        size = pogo__pair_pick(lanes_set(sprite->size), size, length);
    }
    if (options->flip & POGO_FLIP_DIAGONAL) {
        length = pogo__pair_swap(length);
        size = pogo__pair_swap(size);
        offset = pogo__pair_swap(offset);
    }
    if (options->flip & BOTH_LANES) {
        const pogo__pair mirrored = pogo__pair_subtract(pogo__pair_subtract(size, offset), length);
        offset = pogo__pair_pick(options->flip, mirrored, offset);
    }
    pogo__pair scale = pogo__pair_both(batch->pen.mapping.pixel_size);
    if (bits_of_both(options->size)) {
        const pogo__pair asked = pogo__pair_make(options->size.x / pogo__pair_x(size),
                                                 options->size.y / pogo__pair_y(size));
        const uint32_t lanes =
            (options->size.x != 0 ? LANE_X : 0U) | (options->size.y != 0 ? LANE_Y : 0U);
        scale = pogo__pair_pick(lanes, asked, scale);
    }
    const pogo__pair origin = pogo__pair_of(pogo_vec2_add(options->origin, sprite->pivot));
    const pogo__pair start = pogo__pair_subtract(offset, pogo__pair_multiply(origin, size));
    return (placing){pogo__pair_multiply(start, scale),
                     pogo__pair_multiply(pogo__pair_add(start, length), scale)};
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
static ALWAYS_INLINE pogo__pair direction_of(float angle) {
    static const pogo__point TERMS[] = {{1, 1},
                                        {-1.0 / 2, -1.0 / 6},
                                        {1.0 / 24, 1.0 / 120},
                                        {-1.0 / 720, -1.0 / 5040},
                                        {1.0 / 40320, 1.0 / 362880},
                                        {-1.0 / 3628800, 0}};
    static const pogo__point AXES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
    const double quarter_turn = 1.57079632679489661923;
    const double no_fraction = 0x1.8p52;
    const float most_reduced_here = 1e6f;
    if (!(fabsf(angle) < most_reduced_here)) {
        return pogo__pair_make(pogo_cos(angle), pogo_sin(angle));
    }
    const double quarters = angle * (1 / quarter_turn) + no_fraction - no_fraction;
    const double rest = angle - quarters * quarter_turn;
    const double x2 = rest * rest;
    const double x4 = x2 * x2;
    const pogo__pair low = pogo__pair_move(pogo__pair_at(TERMS[0]), pogo__pair_at(TERMS[1]), x2);
    const pogo__pair middle = pogo__pair_move(pogo__pair_at(TERMS[2]), pogo__pair_at(TERMS[3]), x2);
    const pogo__pair high = pogo__pair_move(pogo__pair_at(TERMS[4]), pogo__pair_at(TERMS[5]), x2);
    const pogo__pair series = pogo__pair_move(pogo__pair_move(low, middle, x4), high, x4 * x4);
    const pogo__point *axis = &AXES[(uint32_t)(int32_t)quarters % (COUNT_OF(AXES) - 1)];
    return pogo__pair_move(pogo__pair_scale(pogo__pair_at(axis[0]), pogo__pair_x(series)),
                           pogo__pair_at(axis[1]), rest * pogo__pair_y(series));
}

static ALWAYS_INLINE pogo__pair from_focus(const pogo__mapping *mapping, pogo_vec2 position) {
    return pogo__pair_subtract(pogo__pair_of(position), pogo__pair_at(mapping->focus));
}

static ALWAYS_INLINE void add_turned(pogo_batch *batch, const pogo_draw_options *options,
                                     placing placed, pogo__look look) {
    const pogo__mapping *mapping = &batch->pen.mapping;
    const pogo__pair turn = direction_of(options->rotation);
    const pogo__pair x = pogo__pair_at(mapping->x_axis);
    const pogo__pair y = pogo__pair_at(mapping->y_axis);
    const double cosine = pogo__pair_x(turn);
    const double sine = pogo__pair_y(turn);
    const pogo__pair across = pogo__pair_move(pogo__pair_scale(x, cosine), y, sine);
    const pogo__pair down = pogo__pair_scale(
        pogo__pair_subtract(pogo__pair_scale(y, cosine), pogo__pair_scale(x, sine)), mapping->down);
    const pogo__pair away = from_focus(mapping, options->position);
    const pogo__pair origin =
        pogo__pair_move(pogo__pair_move(pogo__pair_at(mapping->anchor), x, pogo__pair_x(away)), y,
                        pogo__pair_y(away));
    const pogo__pair left = pogo__pair_move(origin, across, pogo__pair_x(placed.start));
    const pogo__pair right = pogo__pair_move(origin, across, pogo__pair_x(placed.end));
    const pogo__pair top = pogo__pair_scale(down, pogo__pair_y(placed.start));
    const pogo__pair bottom = pogo__pair_scale(down, pogo__pair_y(placed.end));
    const pogo__pair corners[QUAD_CORNERS] = {pogo__pair_add(left, top), pogo__pair_add(right, top),
                                              pogo__pair_add(right, bottom),
                                              pogo__pair_add(left, bottom)};
    pogo__batch_add_quad(batch, corners, &look);
}

// Whether a sprite is between pixels and standing still; see standing.h.
static ALWAYS_INLINE bool is_held(pogo_batch *batch, pogo_vec2 position, placing placed) {
    const pogo__mapping *mapping = &batch->pen.mapping;
    if (!batch->pen.watches_standing) {
        return false;
    }
    const pogo__pair downward =
        pogo__pair_multiply(pogo__pair_of(position), pogo__pair_make(1, mapping->down));
    const pogo__pair pixels =
        pogo__pair_scale(pogo__pair_add(downward, placed.start), mapping->scale);
    if (pogo__pair_equal(pogo__pair_round(pixels, 1), pixels)) {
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
    const pogo__pair axes = pogo__pair_make(mapping->x_axis.x, mapping->y_axis.y);
    pogo__pair at = pogo__pair_add(pogo__pair_at(mapping->anchor),
                                   pogo__pair_multiply(from_focus(mapping, position), axes));
    if (is_held(batch, position, placed)) {
        at = pogo__pair_add(at, pogo__pair_at(mapping->to_grid));
    }
    pogo__pair low = pogo__pair_move(at, placed.start, mapping->x_axis.x);
    pogo__pair high = pogo__pair_move(at, placed.end, mapping->x_axis.x);
    const pogo__pair reach = pogo__pair_add(pogo__pair_abs(low), pogo__pair_abs(high));
    if (!(pogo__pair_sum(reach) < MAX_COORDINATE)) {
        return false;
    }
    const uint32_t mirrored = pogo__pair_less(high, low);
    if (mirrored) {
        const pogo__pair start = low;
        low = pogo__pair_pick(mirrored, high, start);
        high = pogo__pair_pick(mirrored, start, high);
        look.flip ^= mirrored;
    }
    pogo__box box;
    if (!pogo__pair_box(low, high, &batch->pen.clip, &box)) {
        batch->culled++;
        return true;
    }
    pogo__piece *piece = pogo__batch_add_piece(batch, SHAPE_BOX, &look);
    if (piece) {
        piece->box = box;
    }
    return true;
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

// As `place`, for plain options. Most such sprites have their first pixel right at the position.
static ALWAYS_INLINE placing place_plainly(const pogo_batch *batch, const pogo_sprite *sprite,
                                           const pogo_draw_options *plain) {
    if (bits_of_both(plain->origin) | bits_of_both(sprite->pivot) | bits_of_both(sprite->offset)) {
        return place(batch, sprite, plain);
    }
    const double pixel_size = batch->pen.mapping.pixel_size;
    return (placing){pogo__pair_both(0), pogo__pair_scale(length_of(sprite), pixel_size)};
}

// These two take the same steps as add_any, but the compiler can see the zeros and drop many.
static NEVER_INLINE void add_plainly_turned(pogo_batch *batch, const pogo_sprite *sprite,
                                            const pogo_draw_options *options) {
    const pogo_draw_options plain = {.origin = options->origin, .tint = options->tint};
    if (pogo__sprite_is_drawable(sprite)) {
        add_turned(batch, options, place(batch, sprite, &plain), look_of(sprite, &plain));
    }
}

static NEVER_INLINE void add_plainly_upright(pogo_batch *batch, const pogo_sprite *sprite,
                                             const pogo_draw_options *options) {
    const pogo_draw_options plain = {.origin = options->origin, .tint = options->tint};
    if (pogo__sprite_is_drawable(sprite) &&
        !add_upright(batch, options->position, place_plainly(batch, sprite, &plain),
                     look_of(sprite, &plain))) {
        add_plainly_turned(batch, sprite, options);
    }
}

void pogo_draw_sprite(pogo_batch *batch, const pogo_sprite *sprite,
                      const pogo_draw_options *options) {
    static const pogo_draw_options defaults = {0};
    options = options ? options : &defaults;
    if (!is_plain(options)) {
        add_any(batch, sprite, options);
    } else if (options->rotation == 0 && batch->pen.mapping.is_upright) {
        add_plainly_upright(batch, sprite, options);
    } else {
        add_plainly_turned(batch, sprite, options);
    }
}
