// The generated levels of level_text.h.
#include "level_text.h"

#include <limits.h>
#include <stdlib.h>
#include <zlib.h>

enum {
    CELLS_PER_OBJECT = 32, // when the map is made of objects instead
    TILE_COUNT = 64,
    GID_SIZE = 4,
};

// Half the cells are filled, in stretches, and the same at any width.
static int32_t gid_at(int32_t x, int32_t y) {
    return (x / 12 + y) % 2 == 0 ? 1 + (x * 7 + y * 3) % TILE_COUNT : 0;
}

static int32_t count_tiles(int32_t width) {
    int32_t count = 0;
    for (int32_t i = 0; i < width * LEVEL_HEIGHT; i++) {
        count += gid_at(i % width, i / width) != 0;
    }
    return count;
}

pogo_bytes level_text_cells(int32_t width, bool is_packed) {
    const size_t size = (size_t)width * LEVEL_HEIGHT * GID_SIZE;
    uint8_t *plain = calloc(size, 1);
    for (int32_t i = 0; plain && i < width * LEVEL_HEIGHT; i++) {
        plain[(size_t)i * GID_SIZE] = (uint8_t)gid_at(i % width, i / width);
    }
    if (!plain || !is_packed) {
        return (pogo_bytes){plain, plain ? size : 0};
    }
    uLongf packed_size = compressBound(size);
    uint8_t *packed = malloc(packed_size);
    const bool is_done = packed && compress(packed, &packed_size, plain, size) == Z_OK;
    free(plain);
    return (pogo_bytes){packed, is_done ? packed_size : 0};
}

static void write_base64(FILE *file, pogo_bytes bytes) {
    static const char letters[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < bytes.size; i += 3) {
        uint32_t bits = 0;
        for (size_t k = i; k < i + 3; k++) {
            bits = bits << CHAR_BIT | (k < bytes.size ? bytes.data[k] : 0);
        }
        for (size_t k = 0; k < 4; k++) {
            fputc(i + k <= bytes.size ? letters[bits >> (18 - 6 * k) & 63] : '=', file);
        }
    }
}

static void write_cells(FILE *file, level_form form, int32_t width) {
    if (form == FORM_BASE64 || form == FORM_ZLIB) {
        const pogo_bytes cells = level_text_cells(width, form == FORM_ZLIB);
        write_base64(file, cells);
        free(cells.data);
        return;
    }
    for (int32_t i = 0; i < width * LEVEL_HEIGHT; i++) {
        const int32_t gid = gid_at(i % width, i / width);
        if (form == FORM_ELEMENTS) {
            fprintf(file, gid ? "   <tile gid=\"%d\"/>\n" : "   <tile/>\n", gid);
        } else {
            fprintf(file, "%s%s%d", i > 0 ? "," : "", i % width == 0 ? "\n" : "", gid);
        }
    }
}

static void write_objects(FILE *file, int32_t count) {
    fputs("<objectgroup>\n", file);
    for (int32_t i = 1; i <= count; i++) {
        fprintf(file,
                "  <object id=\"%d\" type=\"coin\" gid=\"%d\" x=\"%d.25\" y=\"%d\" width=\"16\" "
                "height=\"16\"/>\n",
                i, 1 + i % TILE_COUNT, i * 8, i * 48 % 1024);
    }
    fputs("</objectgroup>", file);
}

static void write_xml(FILE *file, level_form form, int32_t width) {
    static const char *const encodings[] = {
        [FORM_CSV] = " encoding='csv'",
        [FORM_ELEMENTS] = "",
        [FORM_BASE64] = " encoding='base64'",
        [FORM_ZLIB] = " encoding='base64' compression='zlib'",
    };
    fputs("<map tilewidth='16' tileheight='16'><tileset firstgid='1' source='set'/>", file);
    if (form == FORM_OBJECTS) {
        write_objects(file, width * LEVEL_HEIGHT / CELLS_PER_OBJECT);
    } else {
        fprintf(file, "<layer width='%d' height='%d'><data%s>", width, LEVEL_HEIGHT,
                encodings[form]);
        write_cells(file, form, width);
        fputs("</data></layer>", file);
    }
    fputs("</map>", file);
}

static void write_json(FILE *file, int32_t width) {
    fprintf(file,
            "{\"orientation\":\"orthogonal\",\"tilewidth\":16,\"tileheight\":16,\"tilesets\":[{"
            "\"firstgid\":1,\"source\":\"set\"}],\"layers\":[{\"type\":\"tilelayer\","
            "\"width\":%d,\"height\":%d,\"data\":[",
            width, LEVEL_HEIGHT);
    write_cells(file, FORM_JSON, width);
    fputs("]}]}", file);
}

static void write_ldtk(FILE *file, int32_t width) {
    fprintf(
        file,
        "{\"jsonVersion\":\"1.5.3\",\"defs\":{\"layers\":[{\"uid\":2}],\"tilesets\":[{\"uid\":1,"
        "\"relPath\":\"set.png\",\"pxWid\":128,\"pxHei\":128,\"tileGridSize\":16}]},\"levels\":[{"
        "\"pxWid\":%d,\"pxHei\":%d,\"layerInstances\":[{\"layerDefUid\":2,\"__gridSize\":16,"
        "\"__tilesetDefUid\":1,\"gridTiles\":[",
        width * 16, LEVEL_HEIGHT * 16);
    for (int32_t i = 0; i < width * LEVEL_HEIGHT; i++) {
        const int32_t id = gid_at(i % width, i / width) - 1;
        if (id >= 0) {
            fprintf(
                file, "%s\n{\"px\":[%d,%d],\"src\":[%d,%d],\"f\":0,\"t\":%d,\"d\":[%d],\"a\":1}",
                i > 0 ? "," : "", i % width * 16, i / width * 16, id % 8 * 16, id / 8 * 16, id, i);
        }
    }
    fputs("]}]}]}", file);
}

int32_t level_text_write(FILE *file, level_form form, int32_t width) {
    if (form == FORM_LDTK) {
        write_ldtk(file, width);
    } else if (form == FORM_JSON) {
        write_json(file, width);
    } else {
        write_xml(file, form, width);
    }
    return form == FORM_OBJECTS ? width * LEVEL_HEIGHT / CELLS_PER_OBJECT : count_tiles(width);
}
