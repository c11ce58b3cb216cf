// Text levels: one character a cell.
#include "level/text_level.h"

#include "core/encoding.h"
#include "core/memory.h"
#include "level/level.h"

#include <stdio.h>
#include <string.h>

typedef struct symbol {
    const char *name;
    uint32_t color;
    char character;
} symbol;

// In the order of pogo__text_terrain, from 1.
static const symbol terrain[] = {
    {"solid", 0x4a5568, '#'},       {"one_way", 0xb7793f, '-'}, {"slope_up", 0x4a5568, '/'},
    {"slope_down", 0x4a5568, '\\'}, {"ladder", 0x8a5a2b, 'H'},  {"spikes", 0xd9413d, '^'},
};

static const symbol things[] = {
    {"spring", 0xe8742c, '*'},
    {"coin", 0xf7c531, 'o'},
    {"start", 0x3b6fe0, 'S'},
    {"exit", 0x2fa860, 'E'},
};

typedef struct reader {
    pogo__builder *builder;
    const char *path;
    pogo_error *error;
    size_t first_line;   // the first that is not blank
    pogo_irect area;     // in cells
    size_t object_count; // in all
    pogo_layer *terrain;
    pogo_layer *things;
    pogo_object *objects;
} reader;

// Its place in the table from 1, or 0.
static uint32_t find_symbol(const symbol *table, size_t count, char character) {
    for (size_t i = 0; i < count; i++) {
        if (table[i].character == character) {
            return (uint32_t)i + 1;
        }
    }
    return 0;
}

char pogo__text_character_of_terrain(pogo__text_terrain value) {
    return value == TEXT_EMPTY ? '.' : terrain[value - 1].character;
}

char pogo__text_character_of_class(const char *class_name) {
    for (size_t i = 0; i < COUNT_OF(things); i++) {
        if (strcmp(things[i].name, class_name) == 0) {
            return things[i].character;
        }
    }
    return '.';
}

static bool next_row(pogo__span *rest, pogo__span *row) {
    if (!pogo__span_next_line(rest, row)) {
        return false;
    }
    while (row->length > 0 &&
           (row->start[row->length - 1] == ' ' || row->start[row->length - 1] == '\t')) {
        row->length--;
    }
    return true;
}

static bool report_unknown(const reader *r, pogo__span row, size_t column, size_t line) {
    const pogo__span character = pogo__character_at(row, column);
    const unsigned char byte = (unsigned char)character.start[0];
    char shown[NUMBER_TEXT_SIZE];
    if (byte == '\t') {
        snprintf(shown, sizeof shown, "(a tab)");
    } else if ((byte > ' ' && byte <= '~') || character.length > 1) {
        snprintf(shown, sizeof shown, "'%.*s'", SPAN_FORMAT(character));
    } else {
        snprintf(shown, sizeof shown, "(byte 0x%02x)", byte);
    }
    pogo_error_set(r->error, POGO_ERROR_FORMAT,
                   "%s:%zu:%zu: unknown character %s at line %zu, column %zu; a text level "
                   "is made of # . - / \\ H ^ * o S E and spaces",
                   r->path, line, column + 1, shown, line, column + 1);
    return pogo__explain_text((pogo__span){character.start, row.length - column}, r->error);
}

static bool check_row(reader *r, pogo__span row, size_t line) {
    for (size_t i = 0; i < row.length; i++) {
        const char character = row.start[i];
        if (character == '.' || character == ' ' ||
            find_symbol(terrain, COUNT_OF(terrain), character)) {
            continue;
        }
        if (!find_symbol(things, COUNT_OF(things), character)) {
            return report_unknown(r, row, i, line);
        }
        r->object_count++;
    }
    return true;
}

static int32_t at_most_limit(size_t cells) {
    return cells > LEVEL_MAX_CELLS ? LEVEL_MAX_CELLS + 1 : (int32_t)cells;
}

// Checks every character, and finds the size without the blank lines at either end.
static bool survey(reader *r, pogo__span text) {
    pogo__span row;
    for (size_t line = 1; next_row(&text, &row); line++) {
        if (row.length == 0) {
            continue;
        }
        if (!check_row(r, row, line)) {
            return false;
        }
        if (r->first_line == 0) {
            r->first_line = line;
        }
        const int32_t width = at_most_limit(row.length);
        r->area.width = width > r->area.width ? width : r->area.width;
        r->area.height = at_most_limit(line - r->first_line + 1);
    }
    if (r->first_line == 0) {
        return pogo_error_set(r->error, POGO_ERROR_FORMAT, "%s: the file is empty", r->path);
    }
    return pogo__builder_check_area(r->builder, r->area);
}

pogo_layer *pogo__text_level_begin(pogo__builder *builder, pogo_irect area,
                                   pogo_level_info **info) {
    pogo_level_info *level = *info = pogo__builder_add_level(builder);
    if (!level) {
        return NULL;
    }
    level->cell_width = level->cell_height = TEXT_CELL_SIZE;
    level->bounds.width = (float)area.width * TEXT_CELL_SIZE;
    level->bounds.height = (float)area.height * TEXT_CELL_SIZE;
    level->background = pogo_color_rgb(TEXT_LEVEL_SKY);
    pogo_layer_value *legend = pogo__builder_allocate(builder, COUNT_OF(terrain), sizeof *legend);
    pogo_layer *layer = legend ? pogo__builder_add_layer(builder, POGO_LAYER_VALUES) : NULL;
    if (!layer) {
        return NULL;
    }
    for (int32_t i = 0; i < (int32_t)COUNT_OF(terrain); i++) {
        legend[i] =
            (pogo_layer_value){i + 1, terrain[i].name, "", pogo_color_rgb(terrain[i].color)};
    }
    layer->name = "Terrain";
    layer->legend = legend;
    layer->legend_count = COUNT_OF(terrain);
    return layer;
}

static bool add_layers(reader *r) {
    pogo_level_info *info = NULL;
    r->terrain = pogo__text_level_begin(r->builder, r->area, &info);
    r->things = r->terrain ? pogo__builder_add_layer(r->builder, POGO_LAYER_OBJECTS) : NULL;
    r->objects = r->things ? pogo__builder_objects(r->builder, r->object_count) : NULL;
    if (!r->objects) {
        return false;
    }
    r->things->name = "Objects";
    r->things->objects = r->objects;
    return true;
}

static void add_object(reader *r, const symbol *kind, int32_t x, int32_t y) {
    pogo_object *object = &r->objects[r->things->object_count++];
    object->class_name = kind->name;
    object->color = pogo_color_rgb(kind->color);
    object->position = pogo_vec2_make((float)x * TEXT_CELL_SIZE, (float)y * TEXT_CELL_SIZE);
    object->size = pogo_vec2_make(TEXT_CELL_SIZE, TEXT_CELL_SIZE);
}

static bool add_row(reader *r, pogo__span row, int32_t y, uint32_t *words) {
    for (int32_t x = 0; x < (int32_t)row.length; x++) {
        words[x] = find_symbol(terrain, COUNT_OF(terrain), row.start[x]);
        const uint32_t thing = find_symbol(things, COUNT_OF(things), row.start[x]);
        if (thing) {
            add_object(r, &things[thing - 1], x, y);
        }
    }
    const pogo_irect area = {0, y, (int32_t)row.length, 1};
    return pogo__builder_set_cells(r->builder, r->terrain, area, words);
}

static bool add_rows(reader *r, pogo__span text) {
    uint32_t *words = pogo__allocate((size_t)r->area.width, sizeof *words, r->error);
    bool added = words != NULL;
    pogo__span row;
    for (size_t line = 1; added && next_row(&text, &row); line++) {
        added = row.length == 0 || add_row(r, row, (int32_t)(line - r->first_line), words);
    }
    free(words);
    return added;
}

bool pogo__text_level_read(pogo__builder *builder, pogo__span text, const char *path,
                           pogo_error *error) {
    reader r = {.builder = builder, .path = path, .error = error};
    builder->file->is_text = true;
    text = pogo__span_skip_bom(text);
    return pogo__check_not_utf16(text, path, error) && survey(&r, text) && add_layers(&r) &&
           add_rows(&r, text);
}

pogo_level *pogo_level_create_from_text(const char *text, size_t size, const char *path,
                                        pogo_error *error) {
    path = path ? path : "level";
    pogo__builder *builder = pogo__builder_create(path, error);
    if (!builder || !pogo__text_level_read(builder, (pogo__span){text, size}, path, error)) {
        pogo__builder_discard(builder);
        return NULL;
    }
    return pogo__builder_finish(builder, NULL);
}
