// Loading a Tiled map against only parsing it, and how loading and drawing grow with its size.
#include <pogo/load.h>

#include <expat.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

#include "art.h"
#include "bench.h"

enum {
    MAP_HEIGHT = 64,
    SMALL_WIDTH = 1100, // as CSV this is about 190 kB, a large real map
    GROWTH = 10,
    CELLS_PER_OBJECT = 32, // when the map is made of objects instead
    TILE_COUNT = 64,
};

typedef enum variant {
    LOAD_CSV,
    LOAD_ELEMENTS,
    LOAD_OBJECTS,
    LOAD_JSON,
    LOAD_GROWTH,
    DRAW_GROWTH,
} variant;

typedef struct map {
    char *text;
    size_t size;
    int32_t count; // of its tiles and objects
    pogo_level *level;
    pogo_level_art *art;
    int32_t drawn;
} map;

typedef struct maps {
    variant kind;
    map large;
    map small;
    pogo_batch *batch;
    bool is_parsed;
} maps;

// Half the cells are filled, in stretches, and the same at any width.
static int32_t gid_at(int32_t x, int32_t y) {
    return (x / 12 + y) % 2 == 0 ? 1 + (x * 7 + y * 3) % TILE_COUNT : 0;
}

static int32_t write_cells(FILE *file, variant kind, int32_t width) {
    int32_t count = 0;
    for (int32_t i = 0; i < width * MAP_HEIGHT; i++) {
        const int32_t gid = gid_at(i % width, i / width);
        count += gid != 0;
        if (kind == LOAD_ELEMENTS) {
            fprintf(file, gid ? "   <tile gid=\"%d\"/>\n" : "   <tile/>\n", gid);
        } else {
            fprintf(file, "%s%s%d", i > 0 ? "," : "", i % width == 0 ? "\n" : "", gid);
        }
    }
    return count;
}

static int32_t write_objects(FILE *file, int32_t count) {
    fputs("<objectgroup>\n", file);
    for (int32_t i = 1; i <= count; i++) {
        fprintf(file,
                "  <object id=\"%d\" type=\"coin\" gid=\"%d\" x=\"%d.25\" y=\"%d\" width=\"16\" "
                "height=\"16\"/>\n",
                i, 1 + i % TILE_COUNT, i * 8, i * 48 % 1024);
    }
    fputs("</objectgroup>", file);
    return count;
}

static int32_t write_map(FILE *file, variant kind, int32_t width) {
    int32_t count = 0;
    if (kind == LOAD_JSON) {
        fprintf(file,
                "{\"orientation\":\"orthogonal\",\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[{"
                "\"firstgid\":1,\"source\":\"set\"}],\"layers\":[{\"type\":\"tilelayer\","
                "\"width\":%d,\"height\":%d,\"data\":[",
                width, MAP_HEIGHT);
        count = write_cells(file, kind, width);
        fputs("]}]}", file);
        return count;
    }
    fputs("<map tilewidth='16' tileheight='16'><tileset firstgid='1' source='set'/>", file);
    if (kind == LOAD_OBJECTS) {
        count = write_objects(file, width * MAP_HEIGHT / CELLS_PER_OBJECT);
    } else {
        fprintf(file, "<layer width='%d' height='%d'><data%s>", width, MAP_HEIGHT,
                kind == LOAD_ELEMENTS ? "" : " encoding='csv'");
        count = write_cells(file, kind, width);
        fputs("</data></layer>", file);
    }
    fputs("</map>", file);
    return count;
}

static bool make_map(map *m, variant kind, int32_t width, pogo_error *error) {
    FILE *file = open_memstream(&m->text, &m->size);
    m->count = file ? write_map(file, kind, width) : 0;
    return (file && fclose(file) == 0) || pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
}

static void load(map *m) {
    static const char tileset[] =
        "<tileset tilewidth='16' tileheight='16'><image width='128' "
        "height='128'><data>iVBORw0KGgoAAAANSUhEUgAAAIAAAACAAQMAAAD58POIAAAAA1BMVEV/"
        "f3+QyhsjAAAAGUlEQVRIx2NgGAWjYBSMglEwCkbBKKAvAAAIgAABbisdVAAAAABJRU5ErkJggg==</data></"
        "image></tileset>";
    const pogo_embedded_file table[] = {{"map", m->text, m->size},
                                        {"set", tileset, sizeof tileset - 1}};
    const pogo_files files = {.embedded = table, .embedded_count = COUNT_OF(table)};
    pogo_level_free(m->level);
    m->level = pogo_level_load(&files, "map", NULL, NULL);
}

static void free_map(map *m) {
    pogo_level_art_free(m->art);
    pogo_level_free(m->level);
    free(m->text);
}

static void destroy(void *state) {
    maps *s = state;
    free_map(&s->large);
    free_map(&s->small);
    pogo_batch_free(s->batch);
    free(s);
}

static void *create(const bench_setup *setup, pogo_error *error) {
    maps *s = bench_allocate(sizeof *s, error);
    if (!s) {
        return NULL;
    }
    s->kind = (variant)setup->variant;
    // An element takes five times the bytes of a number.
    const int32_t width = s->kind == LOAD_ELEMENTS ? SMALL_WIDTH / 5 : SMALL_WIDTH;
    s->batch = pogo_batch_create(error);
    if (!s->batch || !make_map(&s->large, s->kind, width * GROWTH, error) ||
        !make_map(&s->small, s->kind, width, error)) {
        destroy(s);
        return NULL;
    }
    return s;
}

static void load_large(void *state) {
    load(&((maps *)state)->large);
}

static void load_small_ten_times(void *state) {
    maps *s = state;
    for (int32_t i = 0; i < GROWTH; i++) {
        load(&s->small);
    }
    s->is_parsed = s->small.level != NULL;
}

// Expat has no handlers, so it keeps nothing; jansson builds its tree.
static void parse_large(void *state) {
    maps *s = state;
    if (s->kind == LOAD_JSON) {
        json_t *root = json_loadb(s->large.text, s->large.size, 0, NULL);
        s->is_parsed = root != NULL;
        json_decref(root);
        return;
    }
    XML_Parser parser = XML_ParserCreate(NULL);
    s->is_parsed = XML_Parse(parser, s->large.text, (int)s->large.size, 1) == XML_STATUS_OK;
    XML_ParserFree(parser);
}

static bool check_loaded(void *state, pogo_error *error) {
    const maps *s = state;
    const pogo_layer *layer = s->large.level ? pogo_level_layer(s->large.level, 0) : NULL;
    return (s->is_parsed && layer && layer->tile_count + layer->object_count == s->large.count) ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "the map did not load as it was written");
}

static void describe(void *state, double seconds, char *text, size_t size) {
    const double megabytes = (double)((const maps *)state)->large.size / 1e6;
    snprintf(text, size, "%.1f MB at %.0f MB/s", megabytes, megabytes / seconds);
}

// The first call, which is for the check and is not timed, loads the map.
static void draw(pogo_batch *batch, map *m) {
    if (!m->art) {
        load(m);
        m->art = m->level ? pogo_level_art_load(NULL, m->level, NULL) : NULL;
    }
    art_begin(batch);
    pogo_batch_set_camera(batch, &(pogo_camera){.position = {8000, 100}});
    if (m->art) {
        pogo_draw_level(batch, m->art, NULL);
    }
    m->drawn = pogo_batch_measure(batch).drawn;
}

static void draw_large(void *state) {
    maps *s = state;
    draw(s->batch, &s->large);
}

static void draw_small(void *state) {
    maps *s = state;
    draw(s->batch, &s->small);
}

static bool check_drawn(void *state, pogo_error *error) {
    const maps *s = state;
    return (s->large.drawn > 0 && s->large.drawn == s->small.drawn) ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "the two maps drew %d and %d tiles",
                          s->large.drawn, s->small.drawn);
}

#define LOADING                                                                                    \
    .create = create, .destroy = destroy, .run_pogo = load_large, .check = check_loaded,           \
    .describe = describe

const bench_case bench_level[] = {
    {"load_tmx_csv", "bare expat", 0.5, LOAD_CSV, LOADING, .run_peer = parse_large},
    {"load_tmx_elements", "bare expat", 0.5, LOAD_ELEMENTS, LOADING, .run_peer = parse_large},
    {"load_tmx_objects", "bare expat", 0.5, LOAD_OBJECTS, LOADING, .run_peer = parse_large},
    {"load_tmj", "bare jansson", 0.5, LOAD_JSON, LOADING, .run_peer = parse_large},
    {"load_growth", "ten maps a tenth the size", 0.7, LOAD_GROWTH, LOADING,
     .run_peer = load_small_ten_times},
    {"level_growth", "a map a tenth the size", 0.8, DRAW_GROWTH, .create = create,
     .destroy = destroy, .run_pogo = draw_large, .run_peer = draw_small, .check = check_drawn},
    {0},
};
