// Particles: dust, sparks, smoke. They are cosmetic, so keep them outside a game's state. A pool
// has a fixed capacity and a random stream of its own, and allocates only when it is created.
#ifndef POGO_PARTICLES_H
#define POGO_PARTICLES_H

#include <pogo/atlas.h>
#include <pogo/batch.h>

POGO_BEGIN_C

typedef struct pogo_particles pogo_particles;

// Each particle draws its own value from a range. With `high` left at zero, the value is `low` if
// that is positive.
typedef struct pogo_range {
    float low;
    float high;
} pogo_range;

// What one kind of particle does and looks like. Lengths are in the batch's units, and angles in
// radians from +x toward +y. What it points to must outlive its particles.
typedef struct pogo_particle_style {
    pogo_range life;      // seconds; 0 means 1
    pogo_vec2 area;       // the size of the box, round the position, in which they start
    pogo_range speed;     // units a second
    pogo_range angle;     // of travel; 0 means every direction
    pogo_vec2 velocity;   // added to each one's own
    pogo_vec2 gravity;    // units a second, each second
    float drag;           // speed falls by a factor of e every 1 / drag seconds
    pogo_range rotation;  // at birth
    pogo_range spin;      // radians a second
    pogo_range size;      // the width at birth; 0 means the sprite's own, or one pixel
    float growth;         // the change in size over a life: -1 shrinks to nothing, 1 doubles
    pogo_color color;     // at birth; all zero means white
    pogo_color end_color; // at death; all zero means no change
    float fade;           // the last part of its life, from 0 to 1, over which it fades out
    // A sprite, or a clip of an atlas played once over each life. With neither, a plain square.
    const pogo_sprite *sprite;
    const pogo_atlas *atlas;
    const pogo_clip *clip;
} pogo_particle_style;

// An empty pool with room for `capacity` particles, up to 2^24.
POGO_API pogo_particles *pogo_particles_create(int32_t capacity, uint64_t seed, pogo_error *error);
POGO_API void pogo_particles_free(pogo_particles *particles);

// Adds `count` particles at once, or as many as there is room for. The style is copied.
POGO_API void pogo_particles_burst(pogo_particles *particles, const pogo_particle_style *style,
                                   pogo_vec2 position, int32_t count);

// A steady source. Move it, or change its rate, at any time.
typedef struct pogo_emitter {
    const pogo_particle_style *style;
    pogo_vec2 position;
    float rate; // particles a second
    float owed; // the fraction of a particle carried to the next call; start it at 0
} pogo_emitter;

// Adds the particles that `emitter` gave off during the last `seconds`, each as old as it should
// be, so call it after pogo_particles_update.
POGO_API void pogo_particles_emit(pogo_particles *particles, pogo_emitter *emitter, float seconds);

// Passes `seconds`. The paths are the same however the time is divided.
POGO_API void pogo_particles_update(pogo_particles *particles, float seconds);

// Removes every particle.
POGO_API void pogo_particles_clear(pogo_particles *particles);

// How many are alive.
POGO_API int32_t pogo_particles_count(const pogo_particles *particles);

// Draws them, oldest first, with the batch's camera, layer and blending.
POGO_API void pogo_draw_particles(pogo_batch *batch, const pogo_particles *particles);

POGO_END_C

#endif
