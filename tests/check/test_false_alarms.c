// Random play wanders a random level, and the exit is put where it got to. Since a player got
// there, the check must never say that there is no route. POGO_CHECK_LEVELS sets how many.
#include <pogo/random.h>

#include <stdio.h>
#include <stdlib.h>

#include "support/test.h"
#include "verdict.h"

enum {
    WIDTH = 36,
    HEIGHT = 16,
    USUAL_LEVELS = 40,
    WANDERS = 40,
    WANDER_TICKS = 1200,
    MAP_SIZE = 4096,
};

typedef struct sketch {
    char rows[HEIGHT][WIDTH + 1];
} sketch;

static void scatter(sketch *level, pogo_random *random, char tile, int32_t count, pogo_vec2 size) {
    for (; count > 0; count--) {
        const int32_t left = pogo_random_int(random, 0, WIDTH - 1);
        const int32_t top = pogo_random_int(random, 1, HEIGHT - 2);
        const int32_t right = left + pogo_random_int(random, 1, (int32_t)size.x);
        const int32_t bottom = top + pogo_random_int(random, 1, (int32_t)size.y);
        for (int32_t y = top; y < bottom && y < HEIGHT; y++) {
            memset(&level->rows[y][left], tile, (size_t)((right < WIDTH ? right : WIDTH) - left));
        }
    }
}

// Hills and pits, with blocks, ledges and ladders over them and things on top of those.
static sketch draw_level(pogo_random *random) {
    sketch level;
    int32_t ground = HEIGHT - 2;
    for (int32_t x = 0; x <= WIDTH; x++) {
        ground =
            pogo_random_chance(random, 0.25f) ? pogo_random_int(random, 10, HEIGHT + 2) : ground;
        for (int32_t y = 0; y < HEIGHT; y++) {
            level.rows[y][x] = (char)(x == WIDTH ? '\n' : ".#"[y >= ground]);
        }
    }
    scatter(&level, random, '#', 12, (pogo_vec2){4, 3});
    scatter(&level, random, '-', 4, (pogo_vec2){4, 1});
    scatter(&level, random, 'H', 2, (pogo_vec2){1, 6});
    scatter(&level, random, '^', 5, (pogo_vec2){2, 1});
    for (int32_t y = 0; y + 1 < HEIGHT; y++) {
        for (int32_t x = 0; x < WIDTH; x++) {
            if (level.rows[y][x] == '.' && level.rows[y + 1][x] == '#' &&
                pogo_random_chance(random, 0.2f)) {
                level.rows[y][x] = "^^^/\\*"[pogo_random_int(random, 0, 5)];
            }
        }
    }
    level.rows[HEIGHT - 5][1] = 'S';
    level.rows[HEIGHT - 4][1] = '#';
    level.rows[HEIGHT - 1][WIDTH] = '\0';
    return level;
}

static void append(char *text, const char *format, ...) POGO_PRINTF(2, 3);
static void append(char *text, const char *format, ...) {
    const size_t used = strlen(text);
    va_list values;
    va_start(values, format);
    vsnprintf(text + used, MAP_SIZE - used, format, values);
    va_end(values);
}

static void add_mover(char *map, pogo_random *random) {
    static const char *const kinds[] = {"platform", "moving one-way", "enemy", "enemy", "saw"};
    const char *kind = kinds[pogo_random_int(random, 0, COUNT_OF(kinds) - 1)];
    const int32_t x = pogo_random_int(random, 4, WIDTH - 4);
    const int32_t y = pogo_random_int(random, 2, HEIGHT - 3);
    const int32_t dx = pogo_random_int(random, 1, 6);
    const int32_t dy = pogo_random_int(random, -5, 0);
    append(map,
           "<object type='%s' x='%d' y='%d' width='%d' height='1'><properties>"
           "<property name='dx' value='%d'/><property name='dy' value='%d'/></properties></object>",
           kind, x, y, strlen(kind) > strlen("enemy") ? 2 : 1, dx, dy);
}

// The sketch as a Tiled map of one-pixel tiles, half the time with things that move.
static void write_map(char *map, const sketch *level, pogo_random *random) {
    static const char letters[] = ".#-H^/\\*S";
    static const char *const classes[] = {"solid",    "one_way",    "ladder", "spike",
                                          "slope_up", "slope_down", "spring", "start"};
    map[0] = '\0';
    append(map,
           "<map orientation='orthogonal' width='%d' height='%d' tilewidth='1' tileheight='1'>"
           "<tileset firstgid='1' tilewidth='1' tileheight='1' tilecount='8' columns='8'>"
           "<image source='t.png' width='8' height='1'/>",
           WIDTH, HEIGHT);
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        append(map, "<tile id='%zu' type='%s'/>", i, classes[i]);
    }
    append(map, "</tileset><layer width='%d' height='%d'><data encoding='csv'>", WIDTH, HEIGHT);
    for (int32_t cell = 0; cell < WIDTH * HEIGHT; cell++) {
        const char letter = level->rows[cell / WIDTH][cell % WIDTH];
        append(map, "%s%td", cell > 0 ? "," : "", strchr(letters, letter) - letters);
    }
    append(map, "</data></layer><objectgroup>");
    for (int32_t count = pogo_random_int(random, -3, 4); count > 0; count--) {
        add_mover(map, random);
    }
    append(map, "</objectgroup></map>");
}

static pogo_controller_settings draw_settings(pogo_random *random) {
    pogo_controller_settings settings = pogo_controller_defaults();
    if (pogo_random_chance(random, 0.5f)) {
        settings.jump_height = pogo_random_range(random, 1.5f, 5);
        settings.run_speed = pogo_random_range(random, 4, 11);
    }
    settings.air_jumps = pogo_random_chance(random, 0.15f);
    settings.wall_jump = pogo_random_chance(random, 0.15f);
    settings.dash = pogo_random_chance(random, 0.15f);
    return settings;
}

// Changes some of the buttons, as often as every tick.
static uint32_t fidget(pogo_random *random, uint32_t held) {
    if (pogo_random_chance(random, 0.08f)) {
        const uint32_t ways[] = {RIGHT, RIGHT, RIGHT, LEFT, NOTHING};
        held = (held & ~(uint32_t)(LEFT | RIGHT)) | ways[pogo_random_int(random, 0, 4)];
    }
    held ^= pogo_random_chance(random, 0.08f) ? JUMP : 0;
    held ^= pogo_random_chance(random, 0.03f) ? UP : 0;
    held ^= pogo_random_chance(random, held & DOWN ? 0.2f : 0.01f) ? DOWN : 0;
    return held ^ (pogo_random_chance(random, 0.05f) ? DASH : 0);
}

// The last new cell that he got to, since that is the hardest. Each wander goes on from new ground
// that an earlier one found, so together they get far.
static pogo_irect wander(stage *play, pogo_random *random) {
    static int32_t visits[HEIGHT][WIDTH];
    memset(visits, 0, sizeof visits);
    const size_t size = pogo_platformer_sim(play->rules)->state_size;
    void *kept = memcpy(malloc(size), play->state, size);
    uint32_t kept_held = 0;
    pogo_irect newest = {1, HEIGHT - 5, 1, 1};
    for (int32_t round = 0; round < WANDERS; round++) {
        memcpy(play->state, kept, size);
        play->held = kept_held;
        for (int32_t tick = 0; tick < WANDER_TICKS && play->state->deaths == 0; tick++) {
            stage_hold(play, fidget(random, play->held), 1);
            const pogo_vec2 at = pogo_rect_center(pogo_box_to_rect(play->state->hero.body.box));
            if (play->state->deaths > 0 ||
                !pogo_rect_contains((pogo_rect){0, 0, WIDTH, HEIGHT}, at) ||
                visits[(int32_t)at.y][(int32_t)at.x]++ > 0) {
                continue;
            }
            newest = (pogo_irect){(int32_t)at.x, (int32_t)at.y, 1, 1};
            if (play->state->hero.body.contacts & POGO_CONTACT_GROUND) {
                memcpy(kept, play->state, size);
                kept_held = play->held;
            }
        }
    }
    free(kept);
    return newest;
}

static pogo_check_report check_seed(uint64_t seed) {
    pogo_random random = pogo_random_seed(seed, 0);
    const sketch level = draw_level(&random);
    const pogo_controller_settings settings = draw_settings(&random);
    char map[MAP_SIZE];
    write_map(map, &level, &random);
    pogo_platformer_options options = {.settings = &settings};
    stage play = stage_open(map, &options);
    const pogo_irect cell = wander(&play, &random);
    stage_close(&play);

    char place[32];
    snprintf(place, sizeof place, "%d,%d", cell.x, cell.y);
    options.overrides = &(pogo_role_override){.name = place, .role = POGO_ROLE_EXIT};
    options.override_count = 1;
    const pogo_check_report report = check_stage(stage_open(map, &options), NULL);
    if (report.verdict != POGO_VERDICT_SOLVED) {
        printf("seed %llu: exit %s, jump %g, run %g, air jumps %d, wall jump %d, dash %d\n%s\n%s\n",
               (unsigned long long)seed, place, settings.jump_height, settings.run_speed,
               settings.air_jumps, settings.wall_jump, settings.dash, level.rows[0],
               strstr(map, "<objectgroup"));
    }
    return report;
}

TEST(wherever_random_play_gets_to_has_a_route) {
    const char *wanted = getenv("POGO_CHECK_LEVELS");
    const uint64_t count = wanted ? strtoull(wanted, NULL, 10) : USUAL_LEVELS;
    int verdicts[POGO_VERDICT_NO_ROUTE + 1] = {0};
    int tight = 0;
    for (uint64_t seed = 1; seed <= count; seed++) {
        const pogo_check_report report = check_seed(seed);
        verdicts[report.verdict]++;
        tight += report.is_tight;
    }
    printf("%d solved (%d tight), %d undecided, %d no route\n", verdicts[POGO_VERDICT_SOLVED],
           tight, verdicts[POGO_VERDICT_UNDECIDED], verdicts[POGO_VERDICT_NO_ROUTE]);
    assert_int_equal(verdicts[POGO_VERDICT_SOLVED], count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wherever_random_play_gets_to_has_a_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
