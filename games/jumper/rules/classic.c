// Level 1: the layout of libGDX's SuperJumper for the same seed, bit for bit. The order of the
// draws and the bracketing of each sum decide the bits, so neither may change.
#include "classic.h"

#include "layout.h"

#include <float.h>

// java.util.Random's linear congruential generator.
#define JAVA_MULTIPLIER UINT64_C(0x5deece66d)
#define JAVA_INCREMENT 11
#define JAVA_BITS 48
#define JAVA_MASK ((UINT64_C(1) << JAVA_BITS) - 1)

#define JUMP_HEIGHT (121.0f / 24.0f)
#define WIDEST_GAP (JUMP_HEIGHT - 0.5f)
#define GAP_SPREAD (JUMP_HEIGHT / 3)
#define FIRST_SQUIRREL_Y 100.0f

// A draw above its threshold makes the thing.
#define MOVING_THRESHOLD 0.8f
#define SPRING_THRESHOLD 0.9f
#define SQUIRREL_THRESHOLD 0.8f
#define COIN_THRESHOLD 0.6f
#define CRUMBLE_CHANCE 0.5f

#define SQUIRREL_SCATTER 2.0f
#define COIN_SCATTER 3.0f

static float draw(uint64_t *java) {
    *java = (*java * JAVA_MULTIPLIER + JAVA_INCREMENT) & JAVA_MASK;
    return (float)(*java >> (JAVA_BITS - FLT_MANT_DIG)) / (1 << FLT_MANT_DIG);
}

// Adds a thing up to a unit right of `corner`, and up to `height` above it.
static jumper_thing *scatter(jumper_course *course, jumper_kind kind, uint64_t *java,
                             pogo_vec2 corner, float height) {
    const float x = corner.x + draw(java);
    const float y = corner.y + draw(java) * height;
    return jumper_layout_add(course, kind, x, y);
}

static jumper_thing *add_row(jumper_course *course, uint64_t *java, float y) {
    const bool moves = draw(java) > MOVING_THRESHOLD;
    const float x = draw(java) * (JUMPER_WORLD_WIDTH - PLATFORM_WIDTH) + PLATFORM_WIDTH / 2;
    jumper_thing *platform = jumper_layout_add(course, JUMPER_PLATFORM, x, y);
    platform->leg_ticks = moves ? PLATFORM_LEG_TICKS : 0;
    if (draw(java) > SPRING_THRESHOLD && !moves) {
        jumper_layout_add_spring(course, x, y);
    }
    if (y > FIRST_SQUIRREL_Y && draw(java) > SQUIRREL_THRESHOLD) {
        const pogo_vec2 corner = {x, y + SQUIRREL_HEIGHT};
        scatter(course, JUMPER_SQUIRREL, java, corner, SQUIRREL_SCATTER)->leg_ticks =
            SQUIRREL_LEG_TICKS;
    }
    if (draw(java) > COIN_THRESHOLD) {
        scatter(course, JUMPER_COIN, java, pogo_vec2_make(x, y + COIN_HEIGHT), COIN_SCATTER);
    }
    return platform;
}

void jumper_layout_classic(jumper_course *course, jumper_course_id id) {
    uint64_t java = (id.seed ^ JAVA_MULTIPLIER) & JAVA_MASK;
    const jumper_course_id original = {.seed = id.seed, .level = 1};
    pogo_random fates = jumper_layout_stream(original, STREAM_CRUMBLING);
    float y = FIRST_ROW_Y;
    while (y < LAST_ROW_Y) {
        add_row(course, &java, y)->crumbles = pogo_random_chance(&fates, CRUMBLE_CHANCE);
        y += WIDEST_GAP;
        y -= draw(&java) * GAP_SPREAD;
    }
    course->goal = pogo_vec2_make(JUMPER_WORLD_WIDTH / 2.0f, y);
    course->has_castle = 1;
    course->has_ground = 1;
    // Every gap can be jumped, so only squirrels could bar the way. The rest stays classic.
    if (id.attempt > 0) {
        course->things[JUMPER_SQUIRREL] = (jumper_things){0};
    }
}
