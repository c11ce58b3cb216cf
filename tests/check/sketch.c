#include "sketch.h"

#include <stdarg.h>
#include <stdio.h>

#include "own_kinds.h"
#include "support/test.h"

static void scatter(sketch *level, pogo_random *random, char tile, int32_t count, pogo_vec2 size) {
    for (count = (count * level->width + SKETCH_WIDTH / 2) / SKETCH_WIDTH; count > 0; count--) {
        const int32_t left = pogo_random_int(random, 0, level->width - 1);
        const int32_t top = pogo_random_int(random, 1, SKETCH_HEIGHT - 2);
        const int32_t right = left + pogo_random_int(random, 1, (int32_t)size.x);
        const int32_t bottom = top + pogo_random_int(random, 1, (int32_t)size.y);
        for (int32_t y = top; y < bottom && y < SKETCH_HEIGHT; y++) {
            memset(&level->rows[y][left], tile,
                   (size_t)((right < level->width ? right : level->width) - left));
        }
    }
}

// Hills and pits, with blocks, ledges and ladders over them and things on top of those.
static void draw_terrain(sketch *level, pogo_random *random) {
    int32_t ground = SKETCH_HEIGHT - 2;
    for (int32_t x = 0; x <= level->width; x++) {
        ground = pogo_random_chance(random, 0.25f) ? pogo_random_int(random, 10, SKETCH_HEIGHT + 2)
                                                   : ground;
        for (int32_t y = 0; y < SKETCH_HEIGHT; y++) {
            level->rows[y][x] = (char)(x == level->width ? '\0' : ".#"[y >= ground]);
        }
    }
    scatter(level, random, '#', 12, (pogo_vec2){4, 3});
    scatter(level, random, '-', 4, (pogo_vec2){4, 1});
    scatter(level, random, 'H', 2, (pogo_vec2){1, 6});
    scatter(level, random, '^', 5, (pogo_vec2){2, 1});
    for (int32_t y = 0; y + 1 < SKETCH_HEIGHT; y++) {
        for (int32_t x = 0; x < level->width; x++) {
            if (level->rows[y][x] == '.' && level->rows[y + 1][x] == '#' &&
                pogo_random_chance(random, 0.2f)) {
                level->rows[y][x] = "^^^/\\*"[pogo_random_int(random, 0, 5)];
            }
        }
    }
    level->rows[SKETCH_HEIGHT - 5][1] = 'S';
    level->rows[SKETCH_HEIGHT - 4][1] = '#';
}

static void append(char *text, const char *format, ...) POGO_PRINTF(2, 3);
static void append(char *text, const char *format, ...) {
    const size_t used = strlen(text);
    va_list values;
    va_start(values, format);
    vsnprintf(text + used, SKETCH_MAP_SIZE - used, format, values);
    va_end(values);
}

static void add_object(sketch *level, pogo_random *random, const char *kind, pogo_vec2 size,
                       const char *properties) {
    const int32_t x = pogo_random_int(random, 4, level->width - 3);
    const int32_t y = pogo_random_int(random, 4, SKETCH_HEIGHT - 3);
    append(level->map,
           "<object type='%s' x='%d' y='%d' width='%d' height='%d'>"
           "<properties>%s</properties></object>",
           kind, x, y, (int)size.x, (int)size.y, properties);
}

static void add_mover(sketch *level, pogo_random *random) {
    static const char *const kinds[] = {"platform", "moving one-way", "enemy", "enemy", "saw"};
    const char *kind = kinds[pogo_random_int(random, 0, COUNT_OF(kinds) - 1)];
    const int32_t dx = pogo_random_int(random, 1, 6);
    const int32_t dy = pogo_random_int(random, -5, 0);
    char route[128];
    snprintf(route, sizeof route,
             "<property name='dx' value='%d'/><property name='dy' value='%d'/>", dx, dy);
    add_object(level, random, kind, (pogo_vec2){strlen(kind) > strlen("enemy") ? 2 : 1, 1}, route);
}

typedef struct extra {
    cast from;
    const char *kind;
    pogo_vec2 size;
    const char *properties;
    const char *partner; // the kind of a tall thing that it works
} extra;

static const extra extras[] = {
    {CAST_STOCK_KINDS, "water", .size = {4, 4}},
    {CAST_STOCK_KINDS, "ice", .size = {3, 1}},
    {CAST_STOCK_KINDS, "conveyor", .size = {3, 1}},
    {CAST_STOCK_KINDS, "updraft", .size = {2, 5}},
    {CAST_STOCK_KINDS, "crumbling", .size = {2, 1}},
    {CAST_STOCK_KINDS, "key", .size = {1, 1}, .partner = "door"},
    {CAST_STOCK_KINDS, "switch", .size = {1, 1}, .partner = "door"},
    {CAST_STOCK_KINDS, "boots", .size = {1, 1}, .properties = NUMBER("hero_air_jumps", 1)},
    {CAST_ACTORS, "chaser", .size = {1, 1}},
    {CAST_ACTORS, "flying chaser", .size = {1, 1}},
    {CAST_ACTORS, "hopper", .size = {1, 1}},
    {CAST_ACTORS, "shooter", .size = {1, 1}},
    {CAST_ACTORS, "crate", .size = {1, 1}},
    {CAST_OWN_KINDS, "coin", .size = {1, 1}, .partner = "toll"},
    {CAST_OWN_KINDS, "beam", .size = {1, 6}},
    {CAST_OWN_KINDS, "bullseye", .size = {1, 6}},
    {CAST_OWN_KINDS, "geyser", .size = {1, 2}},
};

static void add_extra(sketch *level, pogo_random *random, cast who) {
    const extra *chosen;
    do {
        chosen = &extras[pogo_random_int(random, 0, COUNT_OF(extras) - 1)];
    } while (chosen->from != who);
    add_object(level, random, chosen->kind, chosen->size,
               chosen->properties ? chosen->properties : "");
    if (chosen->partner) {
        add_object(level, random, chosen->partner, (pogo_vec2){1, 6}, "");
    }
}

static void add_probes(sketch *level) {
    for (int32_t y = 0; y < SKETCH_HEIGHT; y++) {
        for (int32_t x = y % 2; x < level->width; x += 2) {
            append(level->map, "<object type='coin' x='%d.25' y='%d.25' width='0.5' height='0.5'/>",
                   x, y);
        }
    }
}

static void write_tiles(sketch *level) {
    char *map = level->map;
    static const char letters[] = ".#-H^/\\*S";
    static const char *const classes[] = {"solid",    "one_way",    "ladder", "spike",
                                          "slope_up", "slope_down", "spring", "start"};
    map[0] = '\0';
    append(map,
           "<map orientation='orthogonal' width='%d' height='%d' tilewidth='1' tileheight='1'>"
           "<tileset firstgid='1' tilewidth='1' tileheight='1' tilecount='8' columns='8'>"
           "<image source='t.png' width='8' height='1'/>",
           level->width, SKETCH_HEIGHT);
    for (size_t i = 0; i < COUNT_OF(classes); i++) {
        append(map, "<tile id='%zu' type='%s'/>", i, classes[i]);
    }
    append(map, "</tileset><layer width='%d' height='%d'><data encoding='csv'>", level->width,
           SKETCH_HEIGHT);
    for (int32_t cell = 0; cell < level->width * SKETCH_HEIGHT; cell++) {
        const char letter = level->rows[cell / level->width][cell % level->width];
        append(map, "%s%td", cell > 0 ? "," : "", strchr(letters, letter) - letters);
    }
    append(map, "</data></layer><objectgroup>");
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
    settings.ledge_grab = pogo_random_chance(random, 0.1f);
    settings.crouch = pogo_random_chance(random, 0.1f);
    settings.hatches = pogo_random_chance(random, 0.1f);
    settings.sword = pogo_random_chance(random, 0.1f);
    settings.health = pogo_random_chance(random, 0.05f) ? 2 : 0;
    return settings;
}

void sketch_draw(sketch *level, pogo_random *random, int32_t width, cast who, bool has_probes) {
    level->width = width;
    draw_terrain(level, random);
    level->settings = draw_settings(random);
    level->declares = pogo_random_chance(random, 0.5f);
    write_tiles(level);
    for (int32_t count = pogo_random_int(random, 1, 3); who >= CAST_MOVERS && count > 0; count--) {
        add_mover(level, random);
    }
    for (cast each = CAST_STOCK_KINDS; each <= who; each++) {
        for (int32_t count = each == who ? 2 : pogo_random_int(random, 0, 1); count > 0; count--) {
            add_extra(level, random, each);
        }
    }
    if (has_probes) {
        add_probes(level);
    }
    append(level->map, "</objectgroup></map>");
}

pogo_platformer_options sketch_options(const sketch *level) {
    return (pogo_platformer_options){
        .settings = &level->settings,
        .kinds = level->declares ? declared_kinds : undeclared_kinds,
        .kind_count = OWN_KIND_COUNT,
        .conventions = POGO_CONVENTIONS_LATEST,
    };
}

void sketch_print(const sketch *level) {
    const pogo_controller_settings defaults = pogo_controller_defaults();
    for (size_t i = 0; pogo_setting_at(i); i++) {
        const pogo_setting *setting = pogo_setting_at(i);
        const float value = pogo_setting_get(setting, &level->settings);
        if (value != pogo_setting_get(setting, &defaults)) {
            printf("--set %s=%.9g ", setting->name, (double)value);
        }
    }
    for (int32_t y = 0; y < SKETCH_HEIGHT; y++) {
        printf("\n%s", level->rows[y]);
    }
    printf("\n%s\n", level->map);
    fflush(stdout);
}

uint32_t fidget(pogo_random *random, uint32_t held) {
    if (pogo_random_chance(random, 0.08f)) {
        const uint32_t ways[] = {RIGHT, RIGHT, RIGHT, LEFT, NOTHING};
        held = (held & ~(uint32_t)(LEFT | RIGHT)) | ways[pogo_random_int(random, 0, 4)];
    }
    held ^= pogo_random_chance(random, 0.08f) ? JUMP : 0;
    held ^= pogo_random_chance(random, 0.03f) ? UP : 0;
    held ^= pogo_random_chance(random, held & DOWN ? 0.2f : 0.01f) ? DOWN : 0;
    held ^= pogo_random_chance(random, 0.05f) ? FIRE : 0;
    return held ^ (pogo_random_chance(random, 0.05f) ? DASH : 0);
}
