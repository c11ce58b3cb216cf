// The things' tileset: a still of each, cut from the kit's sheets, for the editor to show. Its
// `stand_in` property tells the kit to draw its own moving ones in their place.
#include <pogo/kit.h>
#include <pogo/load.h>

#include <string.h>

#include "formats/image_file.h"
#include "kit/export/export.h"

enum {
    WIDEST = 48,
    TALLEST = 32,
    MOST_PIECES = 3,
};

typedef struct piece {
    pogo_irect source;
    int32_t x;
    int32_t y;
} piece;

typedef struct stand_in {
    pogo_role role;
    bool flies;
    const char *sheet;
    int32_t width;
    int32_t height;
    piece pieces[MOST_PIECES];
} stand_in;

#define CELL(column, row)                                                                          \
    { (column) * TEXT_CELL_SIZE, (row)*TEXT_CELL_SIZE, TEXT_CELL_SIZE, TEXT_CELL_SIZE }

static const stand_in stand_ins[] = {
    {POGO_ROLE_START, false, "hero.png", 24, 24, {{{0, 0, 24, 24}, 0, 0}}},
    {POGO_ROLE_EXIT, false, "exit.png", 24, 32, {{{0, 0, 24, 32}, 0, 0}}},
    {POGO_ROLE_COIN, false, "things.png", 16, 16, {{CELL(0, 0), 0, 0}}},
    {POGO_ROLE_KEY, false, "things.png", 16, 16, {{CELL(0, 1), 0, 0}}},
    {POGO_ROLE_SPRING, false, "things.png", 16, 16, {{CELL(0, 2), 0, 0}}},
    {POGO_ROLE_ENEMY, false, "things.png", 16, 16, {{CELL(0, 3), 0, 0}}},
    {POGO_ROLE_ENEMY, true, "things.png", 16, 16, {{CELL(0, 4), 0, 0}}},
    {POGO_ROLE_CHECKPOINT, false, "things.png", 16, 32, {{CELL(1, 6), 0, 16}}},
    {POGO_ROLE_DOOR, false, "things.png", 16, 32, {{CELL(1, 7), 0, 0}, {CELL(0, 7), 0, 16}}},
    {POGO_ROLE_PLATFORM,
     false,
     "things.png",
     48,
     8,
     {{CELL(3, 7), 0, 0}, {CELL(2, 7), 16, 0}, {CELL(4, 7), 32, 0}}},
};

int32_t pogo__export_tile_of(const pogo_object *object) {
    const bool flies = pogo_properties_bool(object->properties, "flying", false);
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        if (strcmp(pogo_role_name(stand_ins[i].role), object->class_name) == 0 &&
            stand_ins[i].flies == flies) {
            return (int32_t)i;
        }
    }
    return NO_TILE;
}

static pogo_bytes cut_out(const stand_in *still, pogo_error *error) {
    pogo_image *sheet = pogo_image_load(pogo_kit_files(), still->sheet, error);
    if (!sheet) {
        return (pogo_bytes){0};
    }
    pogo_color pixels[WIDEST * TALLEST] = {0};
    for (const piece *part = still->pieces; part < still->pieces + MOST_PIECES; part++) {
        for (int32_t y = 0; y < part->source.height && part->y + y < still->height; y++) {
            const pogo_irect row = {part->source.x, part->source.y + y, part->source.width, 1};
            pogo_image_read(sheet, row, &pixels[(part->y + y) * still->width + part->x]);
        }
    }
    pogo_image_free(sheet);
    return pogo__png_encode(pixels, still->width, still->height, error);
}

static void add_stand_in(pogo__document *document, size_t id) {
    const stand_in *still = &stand_ins[id];
    pogo_bytes png = cut_out(still, document->error);
    document->has_failed |= !png.data;
    pogo__document_add(document, " <tile id=\"%zu\" type=\"%s\">\n", id,
                       pogo_role_name(still->role));
    if (still->flies) {
        pogo__document_add(document, "  <properties><property name=\"flying\" type=\"bool\" "
                                     "value=\"true\"/></properties>\n");
    }
    pogo__document_add(document,
                       "  <image format=\"png\" width=\"%d\" height=\"%d\">\n"
                       "   <data encoding=\"base64\">",
                       still->width, still->height);
    pogo__document_add_base64(document, png);
    pogo__document_add(document, "</data>\n  </image>\n </tile>\n");
    pogo_bytes_free(&png);
}

void pogo__export_things_tileset(pogo__document *document) {
    pogo__document_add(document,
                       "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<tileset version=\"1.8\" name=\"Pogo things\" tilewidth=\"%d\" "
                       "tileheight=\"%d\" tilecount=\"%zu\" columns=\"0\">\n"
                       " <properties>\n"
                       "  <property name=\"stand_in\" type=\"bool\" value=\"true\"/>\n"
                       " </properties>\n",
                       WIDEST, TALLEST, COUNT_OF(stand_ins));
    for (size_t id = 0; id < COUNT_OF(stand_ins) && !document->has_failed; id++) {
        add_stand_in(document, id);
    }
    pogo__document_add(document, "</tileset>\n");
}
