// Particles. Each keeps how it was born and its age, and its place is worked out from those, so no
// error builds up and the frame rate changes nothing.
#include <pogo/particles.h>
#include <pogo/random.h>

#include <math.h>

#include "core/memory.h"

enum {
    MAX_CAPACITY = 1 << 24,
};

// Below this much drag times age, the exact path loses its digits and a series takes over.
static const float SLIGHT_DRAG = 0.1F;

typedef struct particle {
    float age;
    float life;
    pogo_vec2 start;
    pogo_vec2 velocity;
    pogo_vec2 gravity;
    float drag;
    float rotation;
    float spin;
    float size;
    float growth;
    float fade;
    pogo_color color;
    pogo_color end_color;
    const pogo_sprite *sprite;
    const pogo_atlas *atlas;
    const pogo_clip *clip;
} particle;

struct pogo_particles {
    pogo_random random;
    int32_t capacity;
    int32_t count;
    particle items[]; // oldest first
};

pogo_particles *pogo_particles_create(int32_t capacity, uint64_t seed, pogo_error *error) {
    if (capacity < 1 || capacity > MAX_CAPACITY) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "a pool holds 1 to %d particles, not %d",
                       MAX_CAPACITY, capacity);
        return NULL;
    }
    pogo_particles *particles =
        pogo__allocate(1, sizeof *particles + (size_t)capacity * sizeof(particle), error);
    if (particles) {
        // A stream number that a game, counting up from 0, will not use.
        particles->random = pogo_random_seed(seed, UINT64_MAX);
        particles->capacity = capacity;
    }
    return particles;
}

void pogo_particles_free(pogo_particles *particles) {
    free(particles);
}

static float pick(pogo_random *random, pogo_range range) {
    if (range.high == 0 && range.low >= 0) {
        return range.low;
    }
    return pogo_lerp(range.low, range.high, pogo_random_float(random));
}

static pogo_range range_or(pogo_range range, pogo_range otherwise) {
    return range.low == 0 && range.high == 0 ? otherwise : range;
}

static pogo_color color_or(pogo_color color, pogo_color otherwise) {
    return color.r || color.g || color.b || color.a ? color : otherwise;
}

// One pick a statement: the order within an initialiser differs between compilers.
static void pick_values(pogo_random *random, const pogo_particle_style *style, particle *born) {
    born->life = pick(random, range_or(style->life, (pogo_range){1, 1}));
    born->start.x += (pogo_random_float(random) - 0.5F) * style->area.x;
    born->start.y += (pogo_random_float(random) - 0.5F) * style->area.y;
    const float angle = pick(random, range_or(style->angle, (pogo_range){0, POGO_TAU}));
    const pogo_vec2 forward = {pick(random, style->speed), 0};
    born->velocity = pogo_vec2_add(style->velocity, pogo_vec2_rotate(forward, angle));
    born->rotation = pick(random, style->rotation);
    born->spin = pick(random, style->spin);
    born->size = pick(random, style->size);
}

static void add(pogo_particles *particles, const pogo_particle_style *style, pogo_vec2 position,
                float age) {
    const pogo_color color = color_or(style->color, POGO_WHITE);
    particle born = {
        .age = age,
        .start = position,
        .gravity = style->gravity,
        .drag = fmaxf(style->drag, 0),
        .growth = style->growth,
        .fade = style->fade,
        .color = color,
        .end_color = color_or(style->end_color, color),
        .sprite = style->sprite,
        .atlas = style->clip ? style->atlas : NULL,
        .clip = style->clip,
    };
    pick_values(&particles->random, style, &born);
    if (age < born.life) {
        particles->items[particles->count++] = born;
    }
}

void pogo_particles_burst(pogo_particles *particles, const pogo_particle_style *style,
                          pogo_vec2 position, int32_t count) {
    const int32_t room = style ? particles->capacity - particles->count : 0;
    for (int32_t i = 0; i < count && i < room; i++) {
        add(particles, style, position, 0);
    }
}

void pogo_particles_emit(pogo_particles *particles, pogo_emitter *emitter, float seconds) {
    const float due = pogo_clamp(emitter->owed, 0, 1) + emitter->rate * seconds;
    if (!emitter->style || !(seconds > 0 && emitter->rate > 0 && isfinite(due))) {
        return;
    }
    emitter->owed = due - floorf(due);
    // Short of room, the youngest are the ones to keep.
    const int32_t count = (int32_t)fminf(due, (float)(particles->capacity - particles->count));
    for (int32_t i = count - 1; i >= 0; i--) {
        add(particles, emitter->style, emitter->position,
            (emitter->owed + (float)i) / emitter->rate);
    }
}

void pogo_particles_update(pogo_particles *particles, float seconds) {
    if (!(seconds > 0)) {
        return;
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < particles->count; i++) {
        particle *item = &particles->items[i];
        item->age += seconds;
        if (item->age < item->life) {
            particles->items[kept++] = *item;
        }
    }
    particles->count = kept;
}

void pogo_particles_clear(pogo_particles *particles) {
    particles->count = 0;
}

int32_t pogo_particles_count(const pogo_particles *particles) {
    return particles->count;
}

// Solves v' = gravity - drag * v. With no drag, `coast` is t and `fall` is t * t / 2.
static pogo_vec2 position_of(const particle *item) {
    const float t = item->age;
    const float x = item->drag * t;
    float fall = t * t * (1 - x / 3 * (1 - x / 4)) / 2;
    float coast = t - item->drag * fall;
    if (x > SLIGHT_DRAG) {
        coast = (1 - pogo_exp(-x)) / item->drag;
        fall = (t - coast) / item->drag;
    }
    const pogo_vec2 moved =
        pogo_vec2_add(pogo_vec2_scale(item->velocity, coast), pogo_vec2_scale(item->gravity, fall));
    return pogo_vec2_add(item->start, moved);
}

static const pogo_sprite *sprite_of(const particle *item, float progress) {
    if (!item->atlas) {
        return item->sprite;
    }
    const float seconds = progress * pogo_clip_duration(item->clip);
    return pogo_atlas_sprite(item->atlas, pogo_clip_frame_at(item->clip, seconds));
}

static void draw_square(pogo_batch *batch, const pogo_draw_options *square) {
    if (square->rotation == 0) {
        pogo_draw_rect(batch, pogo_rect_around(square->position, square->size), square->tint);
        return;
    }
    const pogo_vec2 arm = pogo_vec2_rotate(pogo_vec2_scale(square->size, 0.5F), square->rotation);
    const pogo_vec2 across = {-arm.y, arm.x};
    const pogo_vec2 corners[] = {
        pogo_vec2_add(square->position, across),
        pogo_vec2_add(square->position, arm),
        pogo_vec2_subtract(square->position, arm),
        pogo_vec2_subtract(square->position, across),
    };
    pogo_draw_triangle(batch, &corners[0], square->tint);
    pogo_draw_triangle(batch, &corners[1], square->tint);
}

static void draw_particle(pogo_batch *batch, const particle *item, float pixel) {
    const float progress = item->age / item->life;
    const pogo_sprite *sprite = sprite_of(item, progress);
    const pogo_vec2 natural = sprite ? sprite->size : pogo_vec2_make(1, 1);
    const float at_birth = item->size > 0 ? item->size / natural.x : pixel;
    const float scale = at_birth * (1 + item->growth * progress);
    const float opacity = 1 - progress < item->fade ? (1 - progress) / item->fade : 1;
    pogo_draw_options options = {
        .position = position_of(item),
        .size = pogo_vec2_scale(natural, scale),
        .rotation = item->rotation + item->spin * item->age,
        .tint = pogo_color_fade(pogo_color_lerp(item->color, item->end_color, progress), opacity),
    };
    // To the batch, a zero size or tint would mean the natural one.
    if (!(scale > 0) || options.tint.a == 0) {
        return;
    }
    if (sprite) {
        options.origin = pogo_vec2_subtract(pogo_vec2_make(0.5F, 0.5F), sprite->pivot);
        pogo_draw_sprite(batch, sprite, &options);
    } else {
        draw_square(batch, &options);
    }
}

void pogo_draw_particles(pogo_batch *batch, const pogo_particles *particles) {
    const float pixels_per_unit = pogo_batch_camera(batch).pixels_per_unit;
    const float pixel = pixels_per_unit > 0 ? 1 / pixels_per_unit : 1;
    for (int32_t i = 0; i < particles->count; i++) {
        draw_particle(batch, &particles->items[i], pixel);
    }
}
