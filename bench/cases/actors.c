// Actors against plain bodies, and worlds of many rooms against worlds of few.
#include "bench.h"

#include <pogo/actor.h>
#include <pogo/load.h>
#include <pogo/random.h>
#include <pogo/rewind.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    TILE = 16,
    STOREY = 8,
    STOREYS = 32,
    ACTORS = 1000,
    ACTORS_A_COLUMN = 5,
    SHOT_TICKS = 2 * POGO_TICK_RATE,
    ROOMS = 1000,
    FEW_ROOMS = 10,
    ROOM_COLUMNS = 20,
    ROOM_ROWS = 12,
    ROOMS_A_ROW = 10,
    GROWTH = 10,
    ROUND_TICKS = 240,
    NAME_SIZE = 16,
};

typedef enum variant {
    AGAINST_BODIES,
    AGAINST_FEWER_ACTORS,
    AGAINST_FEW_ROOMS,
    AGAINST_FEWER_ROOMS,
} variant;

// A game, as files and as it is played.
typedef struct game {
    pogo_embedded_file files[ROOMS + 1];
    char names[ROOMS][NAME_SIZE];
    char *texts[2];
    size_t file_count;
    pogo_level *level;
    pogo_platformer *rules;
    pogo_platformer_state *start;
    pogo_platformer_state *state;
    pogo_snapshot *snapshot;
} game;

typedef struct state {
    game large;
    game small;
    pogo_body bodies[ACTORS];
} state;

// The stock chaser, which also shoots every two seconds.
static void hunt(pogo_platformer_state *play, pogo_actor *actor, const pogo_tick *tick) {
    const pogo_thing *origin = pogo_actor_origin(tick->context, actor);
    ((const pogo_actor_kind *)origin->user)->step(play, actor, tick);
    if ((play->clock + actor->id.slot) % SHOT_TICKS == 0) {
        const pogo_shot shot = {pogo_rect_center(pogo_box_to_rect(actor->body.box)),
                                {(float)actor->facing * 12, 0},
                                .range = 6};
        pogo_actor_shoot(play, &shot, tick);
    }
}

static bool ward_off(pogo_platformer_state *play, pogo_blow *blow, const pogo_tick *tick) {
    (void)play;
    (void)blow;
    (void)tick;
    return false;
}

static pogo_platformer *make_rules(const pogo_level *level, pogo_error *error) {
    static pogo_actor_kind hunter;
    static pogo_thing_kind kind;
    const pogo_thing_kind *chaser = pogo_stock_kind("chaser");
    hunter = *chaser->actor;
    hunter.step = hunt;
    hunter.spawns = 1;
    kind = *chaser;
    kind.name = "hunter";
    kind.user = chaser->actor;
    kind.actor = &hunter;
    pogo_controller_settings hero = pogo_controller_defaults();
    hero.shot = true;
    const pogo_platformer_options options = {.settings = &hero,
                                             .kinds = &kind,
                                             .kind_count = 1,
                                             .conventions = POGO_CONVENTIONS_2,
                                             .is_world = true,
                                             .hooks = {.hurt = ward_off}};
    return pogo_platformer_create(level, &options, error);
}

static void write_object(FILE *file, const char *class_name, pogo_irect tiles, const char *inside) {
    fprintf(file, "<object class='%s' x='%d' y='%d' width='%d' height='%d'>%s</object>", class_name,
            tiles.x * TILE, tiles.y * TILE, tiles.width * TILE, tiles.height * TILE, inside);
}

// Floors of tiles. All but the lowest have a gap in one stretch of five.
static void begin_map(FILE *file, int32_t columns, int32_t rows) {
    pogo_random random = pogo_random_seed(1, 1);
    fprintf(
        file,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='%d' tileheight='%d'>"
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
        "<image source='t.png' width='16' height='16'/></tileset>"
        "<layer name='Ground' width='%d' height='%d'><data encoding='csv'>",
        columns, rows, TILE, TILE, columns, rows);
    bool is_gap = false;
    for (int32_t i = 0; i < columns * rows; i++) {
        const int32_t y = i / columns;
        is_gap = i % 4 == 0 ? pogo_random_chance(&random, 0.2f) : is_gap;
        fprintf(file, "%s%d", i > 0 ? "," : "",
                y == rows - 1 || (y % STOREY == STOREY - 1 && !is_gap));
    }
    fputs("</data></layer><objectgroup>", file);
    write_object(file, "player", (pogo_irect){1, rows - 2, 1, 1}, "");
}

// Hunters who see him from anywhere.
static void write_arena(FILE *file, int32_t actors) {
    const int32_t columns = actors / ACTORS_A_COLUMN;
    pogo_random random = pogo_random_seed(1, 0);
    begin_map(file, columns, STOREYS * STOREY);
    write_object(file, "exit", (pogo_irect){0, 0, 1, 1}, "");
    for (int32_t i = 0; i < actors; i++) {
        const int32_t x = pogo_random_int(&random, 0, columns - 1);
        const int32_t y = pogo_random_int(&random, 1, STOREYS) * STOREY - 2;
        write_object(file, "hunter", (pogo_irect){x, y, 1, 1},
                     "<properties><property name='range' value='1000'/></properties>");
    }
    fputs("</objectgroup></map>", file);
}

// Eight coins, two hunters, and a switch with its door.
static void write_room(FILE *file) {
    const int32_t y = ROOM_ROWS - 2;
    begin_map(file, ROOM_COLUMNS, ROOM_ROWS);
    for (int32_t x = 2; x < ROOM_COLUMNS - 2; x += 2) {
        write_object(file, "coin", (pogo_irect){x, y, 1, 1}, "");
    }
    write_object(file, "red switch", (pogo_irect){3, y, 1, 1}, "");
    write_object(file, "red door", (pogo_irect){7, y, 1, 1}, "");
    write_object(file, "hunter", (pogo_irect){11, y, 1, 1}, "");
    write_object(file, "hunter", (pogo_irect){15, y, 1, 1}, "");
    fputs("</objectgroup></map>", file);
}

// With no `actors` it is a world of rooms; otherwise of one arena.
static bool write_files(game *made, int32_t rooms, int32_t actors) {
    size_t sizes[2];
    FILE *world = open_memstream(&made->texts[0], &sizes[0]);
    FILE *map = world ? open_memstream(&made->texts[1], &sizes[1]) : NULL;
    if (!map) {
        return false;
    }
    actors > 0 ? write_arena(map, actors) : write_room(map);
    fclose(map);
    fputs("{\"type\": \"world\", \"maps\": [", world);
    for (int32_t i = 0; i < rooms; i++) {
        snprintf(made->names[i], NAME_SIZE, "%d.tmx", i);
        made->files[i + 1] = (pogo_embedded_file){made->names[i], made->texts[1], sizes[1]};
        fprintf(world, "%s{\"fileName\": \"%s\", \"x\": %d, \"y\": %d}", i > 0 ? "," : "",
                made->names[i], i % ROOMS_A_ROW * ROOM_COLUMNS * TILE,
                i / ROOMS_A_ROW * ROOM_ROWS * TILE);
    }
    fputs("]}", world);
    fclose(world);
    made->files[0] = (pogo_embedded_file){"game.world", made->texts[0], sizes[0]};
    made->file_count = (size_t)rooms + 1;
    return true;
}

static bool load(game *made, pogo_error *error) {
    const pogo_files files = {.embedded = made->files, .embedded_count = made->file_count};
    pogo_platformer_free(made->rules);
    pogo_level_free(made->level);
    made->level = pogo_level_load(&files, "game.world", NULL, error);
    made->rules = made->level ? make_rules(made->level, error) : NULL;
    return made->rules != NULL;
}

static bool make_game(game *made, int32_t rooms, int32_t actors, pogo_error *error) {
    if (!write_files(made, rooms, actors)) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    if (!load(made, error)) {
        return false;
    }
    const pogo_sim *sim = pogo_platformer_sim(made->rules);
    made->start = bench_allocate(sim->state_size, error);
    made->state = bench_allocate(sim->state_size, error);
    made->snapshot = pogo_snapshot_create(sim, error);
    if (made->start) {
        pogo_sim_init(sim, made->start, NULL);
    }
    return made->start && made->state && made->snapshot;
}

static void free_game(game *made) {
    pogo_snapshot_free(made->snapshot);
    free(made->state);
    free(made->start);
    pogo_platformer_free(made->rules);
    pogo_level_free(made->level);
    free(made->texts[0]);
    free(made->texts[1]);
}

static void destroy(void *user) {
    state *bench = user;
    free_game(&bench->large);
    free_game(&bench->small);
    free(bench);
}

static void *create(const bench_setup *setup, pogo_error *error) {
    static const int32_t sizes[][4] = {
        [AGAINST_BODIES] = {1, ACTORS, 1, ACTORS},
        [AGAINST_FEWER_ACTORS] = {1, ACTORS * GROWTH, 1, ACTORS},
        [AGAINST_FEW_ROOMS] = {ROOMS, 0, FEW_ROOMS, 0},
        [AGAINST_FEWER_ROOMS] = {ROOMS, 0, ROOMS / GROWTH, 0},
    };
    const int32_t *size = sizes[setup->variant];
    state *bench = bench_allocate(sizeof *bench, error);
    if (bench && !(make_game(&bench->large, size[0], size[1], error) &&
                   make_game(&bench->small, size[2], size[3], error))) {
        destroy(bench);
        return NULL;
    }
    return bench;
}

// He runs and shoots all the while, so the actors' broad phase is filled in every tick.
static void play(game *played) {
    const pogo_sim *sim = pogo_platformer_sim(played->rules);
    const pogo_inputs inputs = {.players[0] = {.pressed = POGO_ACTION_BIT(POGO_ACTION_FIRE),
                                               .axes[POGO_AXIS_X] = POGO_AXIS_FULL}};
    memcpy(played->state, played->start, sim->state_size);
    for (int32_t tick = 0; tick < ROUND_TICKS; tick++) {
        pogo_sim_step(sim, played->state, &inputs, NULL);
    }
}

static void play_large(void *user) {
    play(&((state *)user)->large);
}

static void play_small(void *user) {
    play(&((state *)user)->small);
}

static void play_small_often(void *user) {
    for (int32_t i = 0; i < GROWTH; i++) {
        play_small(user);
    }
}

// From the same places, at the same speed and with the same weight, but with no shots.
static void move_bodies(void *user) {
    state *bench = user;
    const game *arena = &bench->small;
    const pogo_world world = {.grid = pogo_platformer_describe(arena->rules)->grid};
    const pogo_fixed speed = pogo_fixed_from_tiles(3 * POGO_TICK_SECONDS);
    const pogo_fixed gravity = pogo_fixed_from_tiles(50 * POGO_TICK_SECONDS * POGO_TICK_SECONDS);
    for (const pogo_actor *actor = NULL;
         (actor = pogo_actor_next(arena->rules, arena->start, actor));) {
        bench->bodies[actor->id.slot] = actor->body;
    }
    for (int32_t tick = 0; tick < ROUND_TICKS; tick++) {
        for (pogo_body *body = bench->bodies; body < bench->bodies + ACTORS; body++) {
            body->velocity_x = -speed;
            body->velocity_y += gravity;
            pogo_body_move(body, &world, 0);
        }
    }
}

static void copy_state(game *played) {
    for (uint32_t tick = 0; tick < ROUND_TICKS; tick++) {
        pogo_snapshot_save(played->snapshot, played->start, tick);
    }
}

static void copy_large(void *user) {
    copy_state(&((state *)user)->large);
}

static void copy_small(void *user) {
    copy_state(&((state *)user)->small);
}

static void load_large(void *user) {
    load(&((state *)user)->large, NULL);
}

static void load_small_often(void *user) {
    for (int32_t i = 0; i < GROWTH; i++) {
        load(&((state *)user)->small, NULL);
    }
}

static int32_t count_actors(const game *played, bool are_shots) {
    int32_t count = 0;
    for (const pogo_actor *actor = NULL;
         (actor = pogo_actor_next(played->rules, played->state, actor));) {
        count += (actor->thing < 0) == are_shots;
    }
    return count;
}

static bool check_actors(void *user, pogo_error *error) {
    const game *arena = &((state *)user)->large;
    const int32_t hunters = count_actors(arena, false);
    return (hunters > ACTORS * 9 / 10 && count_actors(arena, true) > hunters / 10) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "too few actors or shots are left");
}

static bool check_rooms(void *user, pogo_error *error) {
    state *bench = user;
    if (!bench->large.rules || !bench->small.rules) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "a world did not load");
    }
    play_large(bench);
    play_small(bench);
    const pogo_platformer_state *one = bench->large.state;
    const pogo_platformer_state *other = bench->small.state;
    return (pogo_platformer_has_visited(pogo_platformer_room(bench->large.rules, 1), one) &&
            one->coins == other->coins && one->hero.body.box.left == other->hero.body.box.left) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "the two worlds play differently");
}

static void describe_actors(void *user, double seconds, char *text, size_t size) {
    const game *arena = &((state *)user)->large;
    snprintf(text, size, "%.0f us a tick, with %d shots in flight", seconds * 1e6 / ROUND_TICKS,
             count_actors(arena, true));
}

static void describe_rooms(void *user, double seconds, char *text, size_t size) {
    const state *bench = user;
    snprintf(text, size, "%.0f ns each; states of %zu and %zu bytes", seconds * 1e9 / ROUND_TICKS,
             pogo_platformer_sim(bench->large.rules)->state_size,
             pogo_platformer_sim(bench->small.rules)->state_size);
}

const bench_case bench_actors[] = {
    {"actors", "1,000 plain bodies", 1.0 / 3, AGAINST_BODIES, .create = create, .destroy = destroy,
     .run_pogo = play_large, .run_peer = move_bodies, .check = check_actors,
     .describe = describe_actors},
    {"actors_growth", "ten runs with a tenth as many", 0.7, AGAINST_FEWER_ACTORS, .create = create,
     .destroy = destroy, .run_pogo = play_large, .run_peer = play_small_often,
     .check = check_actors, .describe = describe_actors},
    {"rooms_tick", "a world of 10 rooms", 0.9, AGAINST_FEW_ROOMS, .create = create,
     .destroy = destroy, .run_pogo = play_large, .run_peer = play_small, .check = check_rooms,
     .describe = describe_rooms},
    {"rooms_snapshot", "a world of 10 rooms", 0.7, AGAINST_FEW_ROOMS, .create = create,
     .destroy = destroy, .run_pogo = copy_large, .run_peer = copy_small, .check = check_rooms,
     .describe = describe_rooms},
    {"rooms_load", "ten worlds of 100 rooms", 0.7, AGAINST_FEWER_ROOMS, .create = create,
     .destroy = destroy, .run_pogo = load_large, .run_peer = load_small_often,
     .check = check_rooms},
    {0},
};
