// Reads the chunks that make up a picture: palettes, tilesets, layers and cels.
#include "formats/aseprite/chunks.h"

#include <limits.h>

#include "formats/image_file.h"
#include "formats/inflate.h"

enum {
    PALETTE_RESERVED = 8,
    PALETTE_HAS_NAME = 1,
    PALETTE_6_BIT_MAX = 63,

    TILESET_RESERVED = 14,
    TILESET_HAS_LINK = 1,
    TILESET_HAS_TILES = 2,

    LAYER_RESERVED = 3,
    LAYER_VISIBLE = 1,
    LAYER_BACKGROUND = 8,
    LAYER_REFERENCE = 64,
    LAYER_TYPE_GROUP = 1,
    LAYER_TYPE_TILEMAP = 2,

    CEL_RESERVED = 5,
    CEL_TILEMAP_RESERVED = 10,
    CEL_TYPE_RAW = 0,
    CEL_TYPE_LINKED = 1,
    CEL_TYPE_TILEMAP = 3,
};

static bool damaged(const pogo__ase_document *document, const char *cause) {
    return pogo_error_set(document->error, POGO_ERROR_FORMAT, "%s", cause);
}

static bool too_new(const pogo__ase_document *document, const char *what, uint32_t number) {
    return pogo_error_set(document->error, POGO_ERROR_UNSUPPORTED,
                          "%s %u is not one that Pogo knows", what, number);
}

static bool past_limit(const pogo__ase_document *document, int32_t limit, const char *what) {
    return pogo_error_set(document->error, POGO_ERROR_LIMIT, "more than the limit of %d %s", limit,
                          what);
}

// The last frame's own copy of the palette, so that earlier frames keep theirs.
static pogo_color *colors_to_change(pogo__ase_document *document) {
    pogo__ase_frame *frame = (pogo__ase_frame *)document->frames.items + document->frames.count - 1;
    if (!document->new_colors) {
        document->new_colors =
            pogo__arena_copy(&document->arena, frame->palette,
                             ASE_PALETTE_SIZE * sizeof(pogo_color), document->error);
        frame->palette = document->new_colors;
    }
    return document->new_colors;
}

static pogo_color read_rgb(pogo__ase_cursor *chunk, int32_t full) {
    pogo_color color = {.a = UINT8_MAX};
    color.r = (uint8_t)(pogo__ase_byte(chunk) * UINT8_MAX / full);
    color.g = (uint8_t)(pogo__ase_byte(chunk) * UINT8_MAX / full);
    color.b = (uint8_t)(pogo__ase_byte(chunk) * UINT8_MAX / full);
    return color;
}

static bool read_old_palette(pogo__ase_document *document, pogo__ase_cursor *chunk, int32_t full) {
    if (document->has_new_palette && document->new_colors) {
        return true;
    }
    pogo_color *colors = colors_to_change(document);
    size_t index = 0;
    for (uint16_t left = pogo__ase_word(chunk); colors && left > 0 && !chunk->overran; left--) {
        index += pogo__ase_byte(chunk);
        const uint8_t count = pogo__ase_byte(chunk);
        for (const size_t end = index + (count > 0 ? count : ASE_PALETTE_SIZE); index < end;
             index++) {
            const pogo_color color = read_rgb(chunk, full);
            if (index < ASE_PALETTE_SIZE) {
                colors[index] = color;
            }
        }
    }
    return colors != NULL;
}

static bool read_palette(pogo__ase_document *document, pogo__ase_cursor *chunk) {
    pogo_color *colors = colors_to_change(document);
    document->has_new_palette = true;
    pogo__ase_dword(chunk); // the palette's size
    const uint32_t first = pogo__ase_dword(chunk);
    const uint32_t last = pogo__ase_dword(chunk);
    pogo__ase_take(chunk, PALETTE_RESERVED);
    for (uint32_t i = first; colors && i <= last && i < ASE_PALETTE_SIZE; i++) {
        const uint16_t flags = pogo__ase_word(chunk);
        colors[i] = read_rgb(chunk, UINT8_MAX);
        colors[i].a = pogo__ase_byte(chunk);
        if (flags & PALETTE_HAS_NAME) {
            pogo__ase_string(chunk);
        }
    }
    return colors != NULL;
}

static bool unpack_tiles(pogo__ase_document *document, pogo__ase_tileset *tileset,
                         pogo__ase_cursor *chunk) {
    const uint64_t pixels = (uint64_t)tileset->width * (uint64_t)tileset->height * tileset->count;
    if (pixels > (uint64_t)(MAX_IMAGE_FILE_PIXELS - document->tileset_pixels)) {
        return past_limit(document, MAX_IMAGE_FILE_PIXELS, "pixels in tilesets");
    }
    document->tileset_pixels += (int64_t)pixels;
    const pogo__ase_cursor packed = pogo__ase_take(chunk, pogo__ase_dword(chunk));
    tileset->pixels =
        pogo__inflate(COMPRESSION_ZLIB, packed.file + packed.at, packed.end - packed.at,
                      (size_t)pixels * document->depth, document->error);
    return tileset->pixels != NULL;
}

static bool read_tileset(pogo__ase_document *document, pogo__ase_cursor *chunk) {
    if (document->tilesets.count == ASE_MAX_TILESETS) {
        return past_limit(document, ASE_MAX_TILESETS, "tilesets");
    }
    pogo__ase_tileset *tileset =
        pogo__array_add(&document->tilesets, 1, sizeof *tileset, document->error);
    if (!tileset) {
        return false;
    }
    tileset->id = pogo__ase_dword(chunk);
    const uint32_t flags = pogo__ase_dword(chunk);
    tileset->count = pogo__ase_dword(chunk);
    tileset->width = pogo__ase_word(chunk);
    tileset->height = pogo__ase_word(chunk);
    pogo__ase_short(chunk); // where the editor starts numbering
    pogo__ase_take(chunk, TILESET_RESERVED);
    pogo__ase_string(chunk);
    pogo__ase_take(chunk, flags & TILESET_HAS_LINK ? 2 * sizeof(uint32_t) : 0);
    if (tileset->width == 0 || tileset->height == 0) {
        return damaged(document, "a tileset's tiles have no size");
    }
    if (!(flags & TILESET_HAS_TILES)) {
        return true;
    }
    return unpack_tiles(document, tileset, chunk);
}

static bool find_tileset(const pogo__ase_document *document, pogo__ase_layer *layer, uint32_t id) {
    const pogo__ase_tileset *tilesets = document->tilesets.items;
    for (size_t i = 0; i < document->tilesets.count; i++) {
        if (tilesets[i].id == id) {
            layer->tileset = (int32_t)i;
            return tilesets[i].pixels || !layer->is_visible ||
                   pogo_error_set(document->error, POGO_ERROR_UNSUPPORTED,
                                  "layer \"%.*s\" uses an external tileset; only one that is saved "
                                  "in the sprite can be read",
                                  SPAN_FORMAT(layer->name));
        }
    }
    return damaged(document, "a tilemap layer names a tileset that is not there");
}

// Its group is the nearest one before it that is less deep.
static bool join_group(const pogo__ase_document *document, int32_t index, int32_t depth) {
    pogo__ase_layer *layers = document->layers.items;
    pogo__ase_layer *layer = &layers[index];
    int32_t parent = index - 1;
    while (parent >= 0 && (layers[parent].depth >= depth || !layers[parent].is_group)) {
        parent = layers[parent].parent;
    }
    layer->parent = parent;
    layer->depth = parent >= 0 ? layers[parent].depth + 1 : 0;
    layer->is_visible = layer->is_visible && (parent < 0 || layers[parent].is_visible);
    for (int32_t holder = index; holder >= 0; holder = layers[holder].parent) {
        layers[holder].end = index + 1;
    }
    return layer->depth <= ASE_MAX_GROUP_DEPTH ||
           past_limit(document, ASE_MAX_GROUP_DEPTH, "groups within groups");
}

static bool read_blending(const pogo__ase_document *document, pogo__ase_layer *layer,
                          pogo__ase_cursor *chunk) {
    const uint16_t mode = pogo__ase_word(chunk);
    const uint8_t opacity = pogo__ase_byte(chunk);
    layer->opacity = UINT8_MAX;
    if (layer->is_background || (layer->is_group && !document->composes_groups)) {
        return true;
    }
    if (mode >= ASE_BLEND_COUNT) {
        return too_new(document, "blend mode", mode);
    }
    layer->blend = (pogo__ase_blend)mode;
    layer->opacity = document->has_layer_opacity ? opacity : UINT8_MAX;
    return true;
}

static bool read_layer(pogo__ase_document *document, pogo__ase_cursor *chunk) {
    const int32_t index = (int32_t)document->layers.count;
    if (index == UINT16_MAX) {
        return past_limit(document, UINT16_MAX, "layers");
    }
    pogo__ase_layer *layer = pogo__array_add(&document->layers, 1, sizeof *layer, document->error);
    if (!layer) {
        return false;
    }
    const uint16_t flags = pogo__ase_word(chunk);
    const uint16_t type = pogo__ase_word(chunk);
    const uint16_t depth = pogo__ase_word(chunk);
    pogo__ase_take(chunk, 2 * sizeof(uint16_t));
    layer->tileset = -1;
    layer->is_group = type == LAYER_TYPE_GROUP;
    layer->is_background = flags & LAYER_BACKGROUND;
    // A reference layer is something to trace, which Aseprite never exports. A type from a newer
    // Aseprite, such as a sound track, is passed over.
    layer->is_visible =
        (flags & LAYER_VISIBLE) && !(flags & LAYER_REFERENCE) && type <= LAYER_TYPE_TILEMAP;
    if (!read_blending(document, layer, chunk) || !join_group(document, index, depth)) {
        return false;
    }
    pogo__ase_take(chunk, LAYER_RESERVED);
    layer->name = pogo__ase_string(chunk);
    document->visible_groups += layer->is_group && layer->is_visible;
    return type != LAYER_TYPE_TILEMAP || find_tileset(document, layer, pogo__ase_dword(chunk));
}

static bool read_tile_bits(const pogo__ase_document *document, pogo__ase_tile_bits *bits,
                           pogo__ase_cursor *chunk) {
    const uint16_t size = pogo__ase_word(chunk);
    bits->size = size / CHAR_BIT;
    bits->id = pogo__ase_dword(chunk);
    bits->flip_x = pogo__ase_dword(chunk);
    bits->flip_y = pogo__ase_dword(chunk);
    bits->flip_diagonal = pogo__ase_dword(chunk);
    pogo__ase_take(chunk, CEL_TILEMAP_RESERVED);
    if (size % CHAR_BIT != 0 || bits->size < 1 || bits->size > sizeof(uint32_t)) {
        return too_new(document, "tile size", size);
    }
    return bits->id != 0 || damaged(document, "a tilemap has no bits for its tiles' numbers");
}

static bool read_picture(pogo__ase_document *document, pogo__ase_cel *cel, uint16_t type,
                         pogo__ase_cursor *chunk) {
    const pogo__ase_layer *layer = (const pogo__ase_layer *)document->layers.items + cel->layer;
    if (type > CEL_TYPE_TILEMAP) {
        return too_new(document, "cel type", type);
    }
    if (layer->is_group || (type == CEL_TYPE_TILEMAP) != (layer->tileset >= 0)) {
        return damaged(document, "a cel is of the wrong kind for its layer");
    }
    pogo__ase_picture *picture =
        pogo__arena_allocate(&document->arena, 1, sizeof *picture, document->error);
    if (!picture) {
        return false;
    }
    cel->picture = picture;
    picture->width = pogo__ase_word(chunk);
    picture->height = pogo__ase_word(chunk);
    picture->is_packed = type != CEL_TYPE_RAW;
    if (type == CEL_TYPE_TILEMAP && !read_tile_bits(document, &picture->bits, chunk)) {
        return false;
    }
    const size_t count = (size_t)picture->width * (size_t)picture->height;
    if (count > MAX_IMAGE_FILE_PIXELS) {
        return past_limit(document, MAX_IMAGE_FILE_PIXELS, "pixels in a cel");
    }
    picture->data = pogo__ase_take(chunk, picture->is_packed ? chunk->end - chunk->at
                                                             : count * document->depth);
    return true;
}

static bool link_picture(const pogo__ase_document *document, pogo__ase_cel *cel, size_t frame) {
    const pogo__ase_cel *original =
        frame + 1 < document->frames.count ? pogo__ase_find_cel(document, frame, cel->layer) : NULL;
    if (!original) {
        return damaged(document, "a linked cel names no earlier cel of its layer");
    }
    cel->picture = original->picture;
    return true;
}

static bool read_cel(pogo__ase_document *document, pogo__ase_cursor *chunk) {
    const uint16_t layer = pogo__ase_word(chunk);
    if (layer >= document->layers.count) {
        return damaged(document, "a cel is on a layer that is not there");
    }
    if (!((const pogo__ase_layer *)document->layers.items)[layer].is_visible) {
        return true;
    }
    pogo__ase_cel *cel = pogo__array_add(&document->cels, 1, sizeof *cel, document->error);
    if (!cel) {
        return false;
    }
    cel->layer = layer;
    cel->x = pogo__ase_short(chunk);
    cel->y = pogo__ase_short(chunk);
    cel->opacity = pogo__ase_byte(chunk);
    const uint16_t type = pogo__ase_word(chunk);
    cel->z_index = pogo__ase_short(chunk);
    pogo__ase_take(chunk, CEL_RESERVED);
    return type == CEL_TYPE_LINKED ? link_picture(document, cel, pogo__ase_word(chunk))
                                   : read_picture(document, cel, type, chunk);
}

bool pogo__ase_read_chunk(pogo__ase_document *document, uint16_t type, pogo__ase_cursor *chunk) {
    switch (type) {
    case ASE_CHUNK_PALETTE_8_BIT:
        return read_old_palette(document, chunk, UINT8_MAX);
    case ASE_CHUNK_PALETTE_6_BIT:
        return read_old_palette(document, chunk, PALETTE_6_BIT_MAX);
    case ASE_CHUNK_PALETTE:
        return read_palette(document, chunk);
    case ASE_CHUNK_TILESET:
        return read_tileset(document, chunk);
    case ASE_CHUNK_LAYER:
        return read_layer(document, chunk);
    case ASE_CHUNK_CEL:
        return read_cel(document, chunk);
    default:
        return true;
    }
}
