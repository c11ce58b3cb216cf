// Loading a level against only parsing it, and how loading and drawing grow with its size.
#include <pogo/load.h>

#include <expat.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "art.h"
#include "bench.h"
#include "level_text.h"

enum {
    SMALL_WIDTH = 1100, // as CSV this is about 190 kB, a large real map
    GROWTH = 10,
};

typedef struct map {
    char *text;
    size_t size;
    int32_t count; // of its tiles and objects
    pogo_level *level;
    pogo_level_art *art;
    int32_t drawn;
} map;

typedef struct maps {
    level_form form;
    int32_t width;     // of the large map
    pogo_bytes packed; // its cells, if it is compressed
    map large;
    map small;
    pogo_batch *batch;
    bool is_parsed;
} maps;

static bool make_map(map *m, level_form form, int32_t width, pogo_error *error) {
    FILE *file = open_memstream(&m->text, &m->size);
    m->count = file ? level_text_write(file, form, width) : 0;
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
    free(s->packed.data);
    free(s);
}

static void *create(const bench_setup *setup, pogo_error *error) {
    maps *s = bench_allocate(sizeof *s, error);
    if (!s) {
        return NULL;
    }
    s->form = (level_form)setup->variant;
    // These take many times the bytes for a cell.
    const int32_t width =
        s->form == FORM_ELEMENTS || s->form == FORM_LDTK ? SMALL_WIDTH / 5 : SMALL_WIDTH;
    s->width = width * GROWTH;
    if (s->form == FORM_ZLIB) {
        s->packed = level_text_cells(s->width, true);
    }
    s->batch = pogo_batch_create(error);
    if (!s->batch || !make_map(&s->large, s->form, s->width, error) ||
        !make_map(&s->small, s->form, width, error)) {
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
    if (s->form == FORM_JSON || s->form == FORM_LDTK) {
        json_t *root = json_loadb(s->large.text, s->large.size, 0, NULL);
        s->is_parsed = root != NULL;
        json_decref(root);
        return;
    }
    XML_Parser parser = XML_ParserCreate(NULL);
    s->is_parsed = XML_Parse(parser, s->large.text, (int)s->large.size, 1) == XML_STATUS_OK;
    XML_ParserFree(parser);
}

static void parse_and_unpack(void *state) {
    maps *s = state;
    parse_large(s);
    uLongf size = (uLongf)s->width * LEVEL_HEIGHT * sizeof(uint32_t);
    uint8_t *cells = malloc(size);
    s->is_parsed =
        s->is_parsed && cells && uncompress(cells, &size, s->packed.data, s->packed.size) == Z_OK;
    free(cells);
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
    {"load_tmx_csv", "bare expat", 0.5, FORM_CSV, LOADING, .run_peer = parse_large},
    {"load_tmx_elements", "bare expat", 0.5, FORM_ELEMENTS, LOADING, .run_peer = parse_large},
    {"load_tmx_base64", "bare expat", 0.5, FORM_BASE64, LOADING, .run_peer = parse_large},
    {"load_tmx_zlib", "bare expat and zlib", 0.5, FORM_ZLIB, LOADING, .run_peer = parse_and_unpack},
    {"load_tmx_objects", "bare expat", 0.5, FORM_OBJECTS, LOADING, .run_peer = parse_large},
    {"load_tmj", "bare jansson", 0.5, FORM_JSON, LOADING, .run_peer = parse_large},
    {"load_ldtk", "bare jansson", 0.5, FORM_LDTK, LOADING, .run_peer = parse_large},
    {"load_growth", "ten maps a tenth the size", 0.7, FORM_CSV, LOADING,
     .run_peer = load_small_ten_times},
    {"level_growth", "a map a tenth the size", 0.8, FORM_CSV, .create = create, .destroy = destroy,
     .run_pogo = draw_large, .run_peer = draw_small, .check = check_drawn},
    {0},
};
