// The map itself. Its objects and properties are copied from the level that was proven.
#include <inttypes.h>

#include "core/text.h"
#include "kit/export/export.h"

static const struct {
    const char *name;
    const char *attributes;
} tile_layers[] = {
    [PAINT_BACKGROUND] = {"Background", " tintcolor=\"#a8a0c0\""},
    [PAINT_DECORATION] = {"Decoration", ""},
    [PAINT_TERRAIN] = {"Terrain", ""},
};

typedef struct writer {
    pogo__document *out;
    const pogo_generated_info *info;
    int32_t layers; // so far
    int32_t objects;
} writer;

static void add_properties(pogo__document *out, pogo_properties properties, const char *indent) {
    for (int32_t i = 0; i < properties.count; i++) {
        const pogo_property *property = &properties.items[i];
        const pogo__number_text number = pogo__format_float((float)property->number);
        const char *type = property->type == POGO_PROPERTY_INT ? "int" : "float";
        const char *value = number.text;
        if (property->type == POGO_PROPERTY_BOOL) {
            type = "bool";
            value = property->number != 0 ? "true" : "false";
        }
        pogo__document_add(out, "%s<property name=\"%s\" type=\"%s\" value=\"%s\"/>\n", indent,
                           property->name, type, value);
    }
}

static void add_head(const writer *map) {
    const pogo_level_info *level = pogo_level_describe(map->info->level);
    const pogo_generate_options *options = &map->info->options;
    int32_t layers = (int32_t)COUNT_OF(tile_layers) + 1;
    int32_t objects = map->info->beat_count;
    for (int32_t i = 0; i < level->layer_count; i++) {
        layers += pogo_level_layer(map->info->level, i)->object_count > 0;
        objects += pogo_level_layer(map->info->level, i)->object_count;
    }
    pogo__document_add(
        map->out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"%d\" "
        "height=\"%d\" tilewidth=\"%d\" tileheight=\"%d\" infinite=\"0\" "
        "backgroundcolor=\"#%02x%02x%02x\" nextlayerid=\"%d\" nextobjectid=\"%d\">\n",
        options->width, map->info->height, level->cell_width, level->cell_height,
        level->background.r, level->background.g, level->background.b, layers + 1, objects + 1);
    pogo__document_add(map->out,
                       " <properties>\n"
                       "  <property name=\"generator\" value=\"pogo %s\"/>\n"
                       "  <property name=\"seed\" value=\"%" PRIu64 "\"/>\n"
                       "  <property name=\"difficulty\" type=\"int\" value=\"%d\"/>\n"
                       "  <property name=\"attempt\" type=\"int\" value=\"%d\"/>\n",
                       pogo_version(), options->seed, options->difficulty, options->attempt);
    add_properties(map->out, level->properties, "  ");
    pogo__document_add(map->out, " </properties>\n");
}

static void add_tile_layer(writer *map, const pogo__draft *draft, pogo__paint_layer layer) {
    pogo__document_add(map->out,
                       " <layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\"%s>\n"
                       "  <data encoding=\"csv\">\n",
                       ++map->layers, tile_layers[layer].name, draft->width, draft->height,
                       tile_layers[layer].attributes);
    for (int32_t y = draft->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < draft->width; x++) {
            const uint32_t gid = pogo__export_gid_at(draft, layer, x, y);
            const bool ends_row = x + 1 == draft->width;
            pogo__document_add(map->out, "%" PRIu32 "%s%s", gid, ends_row && y == 0 ? "" : ",",
                               ends_row ? "\n" : "");
        }
    }
    pogo__document_add(map->out, "</data>\n </layer>\n");
}

// Tiled places an object that shows a tile by its bottom left.
static void add_object(writer *map, const pogo_object *object) {
    pogo__document_add(map->out, "  <object id=\"%d\"", ++map->objects);
    if (object->name[0]) {
        pogo__document_add(map->out, " name=\"%s\"", object->name);
    }
    pogo__document_add(
        map->out, " type=\"%s\" gid=\"%d\" x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"",
        object->class_name, FIRST_THING_GID + pogo__export_tile_of(object),
        pogo__format_float(object->position.x).text,
        pogo__format_float(object->position.y + object->size.y).text,
        pogo__format_float(object->size.x).text, pogo__format_float(object->size.y).text);
    if (object->properties.count == 0) {
        pogo__document_add(map->out, "/>\n");
        return;
    }
    pogo__document_add(map->out, ">\n   <properties>\n");
    add_properties(map->out, object->properties, "    ");
    pogo__document_add(map->out, "   </properties>\n  </object>\n");
}

static void add_object_layers(writer *map) {
    for (int32_t i = 0; i < pogo_level_describe(map->info->level)->layer_count; i++) {
        const pogo_layer *layer = pogo_level_layer(map->info->level, i);
        if (layer->object_count == 0) {
            continue;
        }
        pogo__document_add(map->out, " <objectgroup id=\"%d\" name=\"%s\">\n", ++map->layers,
                           layer->name);
        for (int32_t j = 0; j < layer->object_count; j++) {
            add_object(map, &layer->objects[j]);
        }
        pogo__document_add(map->out, " </objectgroup>\n");
    }
}

// A hidden layer that labels each beat. The rules give text objects no meaning.
static void add_notes(writer *map) {
    pogo__document_add(map->out, " <objectgroup id=\"%d\" name=\"Beats\" visible=\"0\">\n",
                       ++map->layers);
    for (int32_t i = 0; i < map->info->beat_count; i++) {
        const pogo_beat *beat = &map->info->beats[i];
        pogo__document_add(map->out,
                           "  <object id=\"%d\" x=\"%d\" y=\"0\" width=\"%d\" height=\"%d\">\n"
                           "   <text pixelsize=\"12\" halign=\"center\">%s</text>\n  </object>\n",
                           ++map->objects, beat->x * TEXT_CELL_SIZE, beat->width * TEXT_CELL_SIZE,
                           TEXT_CELL_SIZE, beat->name);
    }
    pogo__document_add(map->out, " </objectgroup>\n");
}

void pogo__export_map(pogo__document *document, const pogo_generated *generated,
                      const char *terrain_name, const char *things_name) {
    writer map = {.out = document, .info = pogo_generated_describe(generated)};
    add_head(&map);
    pogo__document_add(document,
                       " <tileset firstgid=\"%d\" source=\"%s\"/>\n"
                       " <tileset firstgid=\"%d\" source=\"%s\"/>\n",
                       FIRST_TERRAIN_GID, terrain_name, FIRST_THING_GID, things_name);
    for (size_t layer = 0; layer < COUNT_OF(tile_layers); layer++) {
        add_tile_layer(&map, pogo__generated_draft(generated), (pogo__paint_layer)layer);
    }
    add_object_layers(&map);
    add_notes(&map);
    pogo__document_add(document, "</map>\n");
}
