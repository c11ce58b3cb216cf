// Levels 2 to 10 and the stretches of Endless: rows like the classic ones, graded in difficulty.
#include "graded.h"

#include "layout.h"

// Each is a chance for a row, or a length. Difficulty goes evenly from `gentle` to `hardest`.
typedef struct grade {
    float moving;
    float crumbling;
    float spring;
    float squirrel;
    float coin;
    float least_gap;
    float most_gap;
    float least_width;
    float most_width;
    float first_squirrel_y;
    float haste; // from 0 for the classic speeds, to 1 for the whole of the tables below
} grade;

static const grade gentle = {
    .moving = 0.2f,
    .crumbling = 0.5f,
    .spring = 0.1f,
    .squirrel = 0.2f,
    .coin = 0.4f,
    .least_gap = 2.9f,
    .most_gap = 4.55f,
    .least_width = 2,
    .most_width = 2,
    .first_squirrel_y = 100,
};

static const grade hardest = {
    .moving = 0.6f,
    .crumbling = 0.85f,
    .spring = 0.06f,
    .squirrel = 0.5f,
    .coin = 0.5f,
    .least_gap = 3.8f,
    .most_gap = 4.9f,
    .least_width = 1,
    .most_width = 1.5f,
    .first_squirrel_y = 12,
    .haste = 1,
};

static const uint16_t platform_legs[] = {PLATFORM_LEG_TICKS, 180, 144};     // 2 to 3.3 a second
static const uint16_t squirrel_legs[] = {SQUIRREL_LEG_TICKS, 144, 120, 90}; // 3 to 6 a second
#define LAST_OF(array) (sizeof(array) / sizeof((array)[0]) - 1)

#define WIDTH_STEP 0.25f
#define SQUIRREL_SCATTER 2.0f
#define COIN_SCATTER 3.0f

// A stretch begins and ends with the same few plain rows about a platform as wide as the world.
// They are all that is in view when one stretch gives way to the next, so the change cannot be
// seen.
#define JOIN_GAP 3.5f
#define STRETCH_LAST_ROW_Y 150.0f
static const float join_rows_x[] = {7, 3, JUMPER_WORLD_WIDTH / 2.0f, 7, 3};
enum {
    JOIN_ROW = 2,
    JOIN_ROW_COUNT = LAST_OF(join_rows_x) + 1,
    JOIN_CLEARANCE = 4, // from the last of those rows to the first graded one
};

typedef struct builder {
    jumper_course *course;
    grade grade;
    pogo_random rows;
    pogo_random fates;
} builder;

static grade grade_of(jumper_course_id id) {
    const float t = pogo_clamp((float)(id.level - 1) / (JUMPER_LAST_LEVEL - 1), 0, 1);
    return (grade){
        .moving = pogo_lerp(gentle.moving, hardest.moving, t),
        .crumbling = pogo_lerp(gentle.crumbling, hardest.crumbling, t),
        .spring = pogo_lerp(gentle.spring, hardest.spring, t),
        .squirrel = id.attempt < BARE_ATTEMPT ? pogo_lerp(gentle.squirrel, hardest.squirrel, t) : 0,
        .coin = pogo_lerp(gentle.coin, hardest.coin, t),
        .least_gap = pogo_lerp(gentle.least_gap, hardest.least_gap, t),
        .most_gap = pogo_lerp(gentle.most_gap, hardest.most_gap, t),
        .least_width = pogo_lerp(gentle.least_width, hardest.least_width, t),
        .most_width = pogo_lerp(gentle.most_width, hardest.most_width, t),
        .first_squirrel_y = pogo_lerp(gentle.first_squirrel_y, hardest.first_squirrel_y, t),
        .haste = pogo_lerp(gentle.haste, hardest.haste, t),
    };
}

static builder builder_for(jumper_course *course, jumper_course_id id) {
    return (builder){course, grade_of(id), jumper_layout_stream(id, STREAM_ROWS),
                     jumper_layout_stream(id, STREAM_CRUMBLING)};
}

static uint16_t pick_leg(builder *build, const uint16_t *legs, size_t last) {
    const float fastest = build->grade.haste * (float)last;
    return legs[(size_t)pogo_round(pogo_random_range(&build->rows, 0, fastest))];
}

static const jumper_thing *add_platform(builder *build, float y) {
    pogo_random *random = &build->rows;
    const float x =
        pogo_random_range(random, PLATFORM_MARGIN, JUMPER_WORLD_WIDTH - PLATFORM_MARGIN);
    jumper_thing *platform = jumper_layout_add(build->course, JUMPER_PLATFORM, x, y);
    const float width =
        pogo_random_range(random, build->grade.least_width, build->grade.most_width);
    platform->width = pogo_round(width / WIDTH_STEP) * WIDTH_STEP;
    platform->crumbles = pogo_random_chance(&build->fates, build->grade.crumbling);
    if (pogo_random_chance(random, build->grade.moving)) {
        platform->leg_ticks = pick_leg(build, platform_legs, LAST_OF(platform_legs));
    }
    return platform;
}

static void furnish(builder *build, const jumper_thing *platform) {
    pogo_random *random = &build->rows;
    const pogo_vec2 row = platform->start;
    if (pogo_random_chance(random, build->grade.spring) && platform->leg_ticks == 0) {
        jumper_layout_add_spring(build->course, row.x, row.y);
    }
    if (row.y > build->grade.first_squirrel_y &&
        pogo_random_chance(random, build->grade.squirrel)) {
        const float x =
            pogo_random_range(random, SQUIRREL_MARGIN, JUMPER_WORLD_WIDTH - SQUIRREL_MARGIN);
        const float y = row.y + SQUIRREL_HEIGHT + pogo_random_range(random, 0, SQUIRREL_SCATTER);
        jumper_layout_add(build->course, JUMPER_SQUIRREL, x, y)->leg_ticks =
            pick_leg(build, squirrel_legs, LAST_OF(squirrel_legs));
    }
    if (pogo_random_chance(random, build->grade.coin)) {
        const float x = row.x + pogo_random_range(random, -COIN_WIDTH, COIN_WIDTH);
        const float y = row.y + COIN_HEIGHT + pogo_random_range(random, 0, COIN_SCATTER);
        jumper_layout_add(build->course, JUMPER_COIN, x, y);
    }
}

static float next_gap(builder *build) {
    return pogo_random_range(&build->rows, build->grade.least_gap, build->grade.most_gap);
}

// Adds rows from `y` while they are below `end`, and returns the height of the next.
static float add_rows(builder *build, float y, float end) {
    while (y < end) {
        furnish(build, add_platform(build, y));
        y += next_gap(build);
    }
    return y;
}

void jumper_layout_level(jumper_course *course, jumper_course_id id) {
    builder build = builder_for(course, id);
    const float castle_y = add_rows(&build, FIRST_ROW_Y, LAST_ROW_Y);
    course->goal = pogo_vec2_make(JUMPER_WORLD_WIDTH / 2.0f, castle_y);
    course->has_castle = 1;
    course->has_ground = 1;
}

static void add_join(jumper_course *course, float y, int32_t first_row) {
    for (int32_t row = first_row; row < JOIN_ROW_COUNT; row++) {
        const float row_y = y + (float)(row - JOIN_ROW) * JOIN_GAP;
        jumper_thing *platform =
            jumper_layout_add(course, JUMPER_PLATFORM, join_rows_x[row], row_y);
        if (row == JOIN_ROW) {
            platform->width = JUMPER_WORLD_WIDTH;
        }
    }
}

void jumper_layout_stretch(jumper_course *course, jumper_course_id id) {
    const float half_join = JOIN_ROW * JOIN_GAP;
    builder build = builder_for(course, id);
    course->has_ground = id.level == 1;
    add_join(course, FIRST_ROW_Y, course->has_ground ? JOIN_ROW : 0);
    float y = add_rows(&build, FIRST_ROW_Y + half_join + JOIN_CLEARANCE, STRETCH_LAST_ROW_Y);
    // The last row is bare, since a coin or a squirrel above it would be in view at the change.
    add_platform(&build, y);
    y += next_gap(&build);
    // A whole number of units above the first join, so that heights carry over exactly.
    const float join_y = FIRST_ROW_Y + floorf(y + half_join - FIRST_ROW_Y);
    add_join(course, join_y, 0);
    course->goal = pogo_vec2_make(JUMPER_WORLD_WIDTH / 2.0f, join_y);
}
