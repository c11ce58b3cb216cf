// Checking a long level: solved, with its exit walled off, cut by a gap a tile too wide, behind
// doors, strewn with keys that nobody needs, and with a coin too high for three abilities. Also a
// short one with an enemy and a cliff.
#include <pogo/check.h>
#include <pogo/load.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "share.h"

enum {
    WIDTH = 400,
    QUICK_WIDTH = 80,
    HEIGHT = 40,
    GROWTH = 10,
    QUICK_GROWTH = 2,
    TILE = 16,
    STRETCH_TOP = 8,
    GROUND_ROW = 32,   // where one stretch meets the next
    FINISH_WIDTH = 40, // of the flat ground at the end, which has the wall or the gap
    GAP_FROM_END = 18,
    EXIT_FROM_END = 3,
    DOOR_COUNT = 3,
    SPARE_KEY_COUNT = 8,
    CLIFF_HEIGHT = 4,
    ENEMY_FROM_END = 19,
};

typedef enum variant {
    SOLVED,
    WALLED_OFF,
    CUT,
    ONE_STRETCH,
    MANY_STRETCHES,
    DOORS,
    SPARE_KEYS,
    HIGH_COIN,
    CLIFF,
    WHOLE_AREA,
    DIFFICULTY,
    ALL_THREADS,
} variant;

// As in a text level, with e for an enemy, and > and A for platforms that go across and up.
static const char stretch[][81] = {
    "..........o.o.o.................................................................",
    "........H#######..............................o.o.o.............................",
    "........H..........---......e................#######............................",
    "........H...............#########...>....................---....................",
    "........H.......................................................o.o.............",
    "........H......................................................#####H...........",
    "........H...........................................................H...........",
    "....o...H.........o.o...............................................H...........",
    "...######........-----..............................................H...........",
    "............---..............o......................e...............H...o.......",
    "..........................#######.................########..........H..---......",
    ".......................................o.....................---....H...........",
    ".....................---..............---...........................H...........",
    ".................o..e.......................A....................#######........",
    "..............H########.........................................................",
    "..............H..........---....................................................",
    "..............H.................................................................",
    "..............H.......................................o.o.......................",
    "..............H.................o....................#####H.....................",
    "..........o...H..............................o.......#####H.....................",
    "........./##\\.H...............o...o.........---......#####H.........o...........",
    "......../####\\H......................................#####H......../#\\..........",
    "......./######\\........................--.......##...#####H......./###\\.........",
    "....../########\\...e...^^................e......##.*.#####H..e.../#####\\..^^....",
    "############################>.......#########...###############.###########..###",
    "############################........#########^^^###############^###########..###",
};

enum {
    STRETCH_WIDTH = sizeof stretch[0] - 1,
    STRETCH_HEIGHT = COUNT_OF(stretch),
};

// The characters that are tiles, in the order of their ids, and their classes.
static const char tile_marks[] = "#-/\\H^";
static const char *const tile_classes[] = {"solid",      "one way", "slope up",
                                           "slope down", "ladder",  "spike"};

static const struct object_kind {
    char mark;
    const char *class_name;
    int32_t width; // in pixels
    int32_t height;
    const char *properties;
} object_kinds[] = {
    {'S', "start", TILE, TILE, ""},
    {'E', "exit", TILE, TILE, ""},
    {'o', "coin", TILE, TILE, ""},
    {'*', "spring", TILE, TILE, ""},
    {'e', "enemy", TILE, TILE, ""},
    {'>', "moving", 2 * TILE, TILE / 2, "<property name='dx' type='float' value='6'/>"},
    {'A', "moving", 2 * TILE, TILE / 2, "<property name='dy' type='float' value='-6'/>"},
};

typedef struct layout {
    int32_t width;
    int32_t gap; // its width; 0 for none
    bool has_wall;
    bool has_cliff;
    bool has_high_coin; // and the hero has a dash, a wall jump and an air jump
    int32_t keys;       // each with a door, which is out of the way unless `has_doors`
    bool has_doors;
} layout;

typedef struct trial {
    bench_setup setup;
    layout plan;
    pogo_level *level;
    pogo_platformer *platformer;
    pogo_check_report report;
    pogo_error error;
} trial;

static char finish_at(layout plan, int32_t x, int32_t y) {
    const int32_t from_end = plan.width - x;
    const int32_t from_exit = abs(from_end - EXIT_FROM_END);
    if (y >= GROUND_ROW) {
        return from_end <= GAP_FROM_END && from_end > GAP_FROM_END - plan.gap ? '.' : '#';
    }
    if (plan.has_cliff && from_exit <= 2 && y >= GROUND_ROW - CLIFF_HEIGHT) {
        return '#';
    }
    if (plan.has_cliff && from_end == ENEMY_FROM_END && y == GROUND_ROW - 1) {
        return 'e';
    }
    if (plan.has_high_coin && from_end == ENEMY_FROM_END && y == 0) {
        return 'o';
    }
    if (from_exit == 0 && y == GROUND_ROW - 1 - (plan.has_cliff ? CLIFF_HEIGHT : 0)) {
        return 'E';
    }
    return plan.has_wall && from_exit <= 1 && y >= GROUND_ROW - 2 ? '#' : '.';
}

static char mark_at(layout plan, int32_t x, int32_t y) {
    if (x == 1 && y == GROUND_ROW - 1) {
        return 'S';
    }
    if (x >= plan.width - FINISH_WIDTH) {
        return finish_at(plan, x, y);
    }
    const int32_t row = y - STRETCH_TOP;
    if (row < 0) {
        return '.';
    }
    const char mark = stretch[row < STRETCH_HEIGHT ? row : STRETCH_HEIGHT - 1][x % STRETCH_WIDTH];
    return row >= STRETCH_HEIGHT && mark == '^' ? '#' : mark;
}

static void write_tiles(FILE *file, layout plan) {
    fprintf(file, "<tileset firstgid='1' tilewidth='%d' tileheight='%d'>", TILE, TILE);
    for (size_t i = 0; i < COUNT_OF(tile_classes); i++) {
        fprintf(file, "<tile id='%zu' class='%s'/>", i, tile_classes[i]);
    }
    fprintf(file, "</tileset><layer width='%d' height='%d'><data encoding='csv'>", plan.width,
            HEIGHT);
    for (int32_t i = 0; i < plan.width * HEIGHT; i++) {
        const char *found = strchr(tile_marks, mark_at(plan, i % plan.width, i / plan.width));
        fprintf(file, "%s%d", i > 0 ? "," : "", found ? (int)(found - tile_marks) + 1 : 0);
    }
    fputs("</data></layer>", file);
}

static void write_object(FILE *file, char mark, int32_t x, int32_t y) {
    for (size_t i = 0; i < COUNT_OF(object_kinds); i++) {
        const struct object_kind *kind = &object_kinds[i];
        if (kind->mark == mark) {
            fprintf(file,
                    "<object class='%s' x='%d' y='%d' width='%d' height='%d'>"
                    "<properties>%s</properties></object>",
                    kind->class_name, x * TILE, y * TILE, kind->width, kind->height,
                    kind->properties);
        }
    }
}

static void write_lock(FILE *file, const char *class_name, int32_t lock, pogo_irect tiles) {
    fprintf(file,
            "<object class='%s' x='%d' y='%d' width='%d' height='%d'>"
            "<properties><property name='color' value='c%d'/></properties></object>",
            class_name, tiles.x * TILE, tiles.y * TILE, tiles.width * TILE, tiles.height * TILE,
            lock);
}

// The keys lie where the stretches begin, and a door stands at the end of its key's stretch.
static void write_keys(FILE *file, layout plan) {
    const int32_t stretches = (plan.width - FINISH_WIDTH + STRETCH_WIDTH - 1) / STRETCH_WIDTH;
    for (int32_t i = 0; i < plan.keys; i++) {
        const int32_t start = i % stretches * STRETCH_WIDTH;
        const int32_t height = plan.has_doors ? GROUND_ROW : 1;
        write_lock(file, "key", i,
                   (pogo_irect){start + 3 + i / stretches % 3, GROUND_ROW - 3, 1, 1});
        write_lock(file, "door", i, (pogo_irect){start + STRETCH_WIDTH - 1, 0, 1, height});
    }
}

static pogo_level *make_level(layout plan, pogo_error *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    if (!file) {
        pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    fprintf(file, "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'>", plan.width, HEIGHT,
            TILE, TILE);
    write_tiles(file, plan);
    fputs("<objectgroup>", file);
    for (int32_t i = 0; i < plan.width * HEIGHT; i++) {
        write_object(file, mark_at(plan, i % plan.width, i / plan.width), i % plan.width,
                     i / plan.width);
    }
    write_keys(file, plan);
    fputs("</objectgroup></map>", file);
    fclose(file);
    const pogo_embedded_file map = {"long.tmx", text, size};
    pogo_level *level = pogo_level_load(&(pogo_files){.embedded = &map, .embedded_count = 1},
                                        map.path, NULL, error);
    free(text);
    return level;
}

static void destroy(void *state) {
    trial *made = state;
    if (made) {
        pogo_platformer_free(made->platformer);
        pogo_level_free(made->level);
        free(made);
    }
}

static trial *make_trial(layout plan, pogo_error *error) {
    trial *made = bench_allocate(sizeof *made, error);
    if (!made) {
        return NULL;
    }
    made->plan = plan;
    made->level = make_level(plan, error);
    pogo_controller_settings hero = pogo_controller_defaults();
    hero.dash = plan.has_high_coin;
    hero.wall_jump = plan.has_high_coin;
    hero.air_jumps = plan.has_high_coin;
    const pogo_platformer_options rules = {.settings = &hero};
    made->platformer = made->level ? pogo_platformer_create(made->level, &rules, error) : NULL;
    if (!made->platformer) {
        destroy(made);
        return NULL;
    }
    return made;
}

// With the options of `pogo check`, so every coin is sought too. The CPU time that is measured is
// one thread's, so only the row that is timed by the wall clock has more.
static void run(void *state) {
    trial *made = state;
    const pogo_check_options options = {.whole_area = made->setup.variant == WHOLE_AREA,
                                        .difficulty = made->setup.variant == DIFFICULTY,
                                        .threads = made->setup.variant == ALL_THREADS ? 0 : 1};
    pogo_check *check = pogo_check_create(made->platformer, &options, &made->error);
    made->report = check ? *pogo_check_describe(check) : (pogo_check_report){0};
    pogo_check_free(check);
}

// Widens the gap, in a level that is only the finish, until it cannot be crossed.
static bool find_gap(int32_t *gap, pogo_error *error) {
    for (bool is_crossed = true; is_crossed;) {
        trial *made = make_trial((layout){.width = FINISH_WIDTH, .gap = ++*gap}, error);
        if (!made) {
            return false;
        }
        run(made);
        is_crossed = made->report.verdict == POGO_VERDICT_SOLVED;
        destroy(made);
    }
    return true;
}

static int32_t width_for(const bench_setup *setup) {
    if (setup->variant == MANY_STRETCHES) {
        return (setup->is_quick ? QUICK_GROWTH : GROWTH) * STRETCH_WIDTH + FINISH_WIDTH;
    }
    if (setup->variant == ONE_STRETCH) {
        return STRETCH_WIDTH + FINISH_WIDTH;
    }
    if (setup->variant == CLIFF) {
        return FINISH_WIDTH;
    }
    const int32_t quick_width = setup->variant == CUT ? FINISH_WIDTH : QUICK_WIDTH;
    return setup->is_quick ? quick_width : WIDTH;
}

static void *create(const bench_setup *setup, pogo_error *error) {
    const int32_t spare_keys = setup->variant == SPARE_KEYS ? SPARE_KEY_COUNT : 0;
    layout plan = {
        .width = width_for(setup),
        .has_wall = setup->variant == WALLED_OFF,
        .has_cliff = setup->variant == CLIFF,
        .has_high_coin = setup->variant == HIGH_COIN,
        .keys = setup->variant == DOORS ? DOOR_COUNT : spare_keys,
        .has_doors = setup->variant == DOORS,
    };
    trial *made =
        setup->variant != CUT || find_gap(&plan.gap, error) ? make_trial(plan, error) : NULL;
    if (made) {
        made->setup = *setup;
    }
    return made;
}

static bool is_right(void *state, pogo_error *error) {
    const trial *made = state;
    const bool is_open = !made->plan.has_wall && !made->plan.has_cliff && made->plan.gap == 0;
    if (made->error.code != POGO_ERROR_NONE) {
        return pogo_error_set(error, made->error.code, "%s", made->error.message);
    }
    return (made->report.verdict == (is_open ? POGO_VERDICT_SOLVED : POGO_VERDICT_NO_ROUTE) &&
            made->report.status == POGO_SOLVER_FINISHED) ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "the verdict is wrong, or the budget ran out");
}

static void describe(void *state, double seconds, char *text, size_t size) {
    trial *made = state;
    const pogo_check_report *report = &made->report;
    const int length = snprintf(
        text, size,
        "%d by %d, %d of %d coins: %.0f steps, %u states, %.1f MB; %.1f us and %.0f bytes a state",
        made->plan.width, HEIGHT, report->coins_reached, report->coins, (double)report->steps,
        report->states, (double)report->memory * 1e-6, seconds * 1e6 / report->states,
        (double)report->memory / report->states);
    if (made->setup.variant == SOLVED) {
        const pogo_sim *sim = pogo_platformer_sim(made->platformer);
        snprintf(text + length, size - (size_t)length, "; %.0f%% in the step",
                 100 * bench_step_share(sim, run, made, made->setup.is_quick));
    }
}

#define ROW(row_name, row_variant)                                                                 \
    {                                                                                              \
        .name = (row_name), .variant = (row_variant), .create = create, .destroy = destroy,        \
        .run_pogo = run, .check = is_right, .describe = describe, .is_slow = true,                 \
        .uses_wall_clock = (row_variant) == ALL_THREADS                                            \
    }

const bench_case bench_check[] = {
    ROW("check_solved", SOLVED),
    ROW("check_threads", ALL_THREADS),
    ROW("check_walled_off", WALLED_OFF),
    ROW("check_gap", CUT),
    ROW("check_growth_1x", ONE_STRETCH),
    ROW("check_growth_10x", MANY_STRETCHES),
    ROW("check_doors", DOORS),
    ROW("check_spare_keys", SPARE_KEYS),
    ROW("check_high_coin", HIGH_COIN),
    ROW("check_one_enemy", CLIFF),
    ROW("check_picture", WHOLE_AREA),
    ROW("check_difficulty", DIFFICULTY),
    {0},
};
