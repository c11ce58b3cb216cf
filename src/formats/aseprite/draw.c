// Flattens the layers of one frame.
#include "formats/aseprite/draw.h"

#include "formats/inflate.h"
#include "gfx/image.h"

// A cel, or a group that is flattened by itself, in its place in the stack.
typedef struct stack_entry {
    int32_t layer;
    int32_t order;
    int32_t z_index;
    const pogo__ase_cel *cel; // NULL for a group
} stack_entry;

typedef struct painter {
    const pogo__ase_document *document;
    size_t frame;
    pogo_irect area; // the part of the canvas that each buffer holds
} painter;

// A cel with its data unpacked.
typedef struct open_cel {
    const pogo__ase_document *document;
    const pogo__ase_layer *layer;
    const pogo__ase_picture *picture;
    const pogo__ase_tileset *tileset; // or NULL
    const pogo_color *palette;
    const uint8_t *data;
} open_cel;

static const pogo__ase_layer *layer_at(const pogo__ase_document *document, int32_t index) {
    return (const pogo__ase_layer *)document->layers.items + index;
}

static const pogo__ase_frame *frame_at(const pogo__ase_document *document, size_t index) {
    return (const pogo__ase_frame *)document->frames.items + index;
}

static const pogo__ase_cel *cel_at(const pogo__ase_document *document, size_t frame, size_t index) {
    return (const pogo__ase_cel *)document->cels.items + frame_at(document, frame)->first_cel +
           index;
}

static const pogo__ase_tileset *tileset_of(const pogo__ase_document *document,
                                           const pogo__ase_cel *cel) {
    const int32_t index = layer_at(document, cel->layer)->tileset;
    return index >= 0 ? (const pogo__ase_tileset *)document->tilesets.items + index : NULL;
}

static int32_t least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static int32_t greatest(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static int64_t pixel_count(pogo_irect area) {
    return (int64_t)area.width * area.height;
}

// The part of the canvas that a cel covers.
static pogo_irect cel_bounds(const pogo__ase_document *document, const pogo__ase_cel *cel) {
    const pogo__ase_tileset *tileset = tileset_of(document, cel);
    const int64_t right = cel->x + (int64_t)cel->picture->width * (tileset ? tileset->width : 1);
    const int64_t bottom = cel->y + (int64_t)cel->picture->height * (tileset ? tileset->height : 1);
    pogo_irect bounds = {.x = greatest(cel->x, 0), .y = greatest(cel->y, 0)};
    bounds.width = (int32_t)(right < document->width ? right : document->width) - bounds.x;
    bounds.height = (int32_t)(bottom < document->height ? bottom : document->height) - bounds.y;
    return bounds.width > 0 && bounds.height > 0 ? bounds : (pogo_irect){0};
}

static pogo_irect joined(pogo_irect a, pogo_irect b) {
    if (a.width == 0 || b.width == 0) {
        return a.width == 0 ? b : a;
    }
    const int32_t x = least(a.x, b.x);
    const int32_t y = least(a.y, b.y);
    return (pogo_irect){x, y, greatest(a.x + a.width, b.x + b.width) - x,
                        greatest(a.y + a.height, b.y + b.height) - y};
}

pogo_irect pogo__ase_frame_bounds(const pogo__ase_document *document, size_t frame) {
    pogo_irect bounds = {0};
    for (size_t i = 0; i < frame_at(document, frame)->cel_count; i++) {
        bounds = joined(bounds, cel_bounds(document, cel_at(document, frame, i)));
    }
    return bounds;
}

int64_t pogo__ase_work(const pogo__ase_document *document, size_t frame, pogo_irect area) {
    const int64_t groups = document->composes_groups ? document->visible_groups : 0;
    int64_t work = groups * pixel_count(area) + (int64_t)document->layers.count;
    for (size_t i = 0; i < frame_at(document, frame)->cel_count; i++) {
        const pogo__ase_cel *cel = cel_at(document, frame, i);
        const pogo__ase_picture *picture = cel->picture;
        const int64_t stored = (int64_t)picture->width * picture->height;
        const int64_t shown = pixel_count(cel_bounds(document, cel));
        work += (stored > shown ? stored : shown) + (int64_t)(picture->data.end - picture->data.at);
    }
    return work;
}

static pogo_color color_at(const open_cel *cel, const uint8_t *pixels, int32_t index) {
    const uint8_t *pixel = pixels + (size_t)index * cel->document->depth;
    switch (cel->document->depth) {
    case ASE_RGBA:
        return (pogo_color){pixel[0], pixel[1], pixel[2], pixel[3]};
    case ASE_GRAYSCALE:
        return (pogo_color){pixel[0], pixel[0], pixel[0], pixel[1]};
    default:
        return *pixel == cel->document->transparent_index && !cel->layer->is_background
                   ? (pogo_color){0}
                   : cel->palette[*pixel];
    }
}

static pogo_color tile_color_at(const open_cel *cel, int32_t x, int32_t y) {
    const pogo__ase_tileset *tiles = cel->tileset;
    const pogo__ase_tile_bits *bits = &cel->picture->bits;
    const int32_t index = y / tiles->height * cel->picture->width + x / tiles->width;
    pogo__ase_cursor cell = {.file = cel->data + (size_t)index * bits->size, .end = bits->size};
    const uint32_t word = pogo__ase_number(&cell, bits->size);
    const uint32_t lowest_id_bit = bits->id & (0 - bits->id);
    const uint32_t id = (word & bits->id) / lowest_id_bit;

    const int32_t across =
        word & bits->flip_x ? tiles->width - 1 - x % tiles->width : x % tiles->width;
    const int32_t down =
        word & bits->flip_y ? tiles->height - 1 - y % tiles->height : y % tiles->height;
    const int32_t column = word & bits->flip_diagonal ? down : across;
    const int32_t row = word & bits->flip_diagonal ? across : down;
    if (id >= tiles->count || column >= tiles->width || row >= tiles->height) {
        return (pogo_color){0};
    }
    const int32_t at = ((int32_t)id * tiles->height + row) * tiles->width + column;
    return color_at(cel, tiles->pixels, at);
}

static pogo__ase_blend blend_of(const pogo__ase_document *document, const pogo__ase_layer *layer) {
    const bool has_no_hue = document->depth == ASE_GRAYSCALE;
    return has_no_hue && pogo__ase_blend_is_hsl(layer->blend) ? ASE_BLEND_NORMAL : layer->blend;
}

static void lay_pixel(pogo_color *backdrop, pogo_color color, pogo__ase_blend mode,
                      uint8_t opacity) {
    color.a = pogo__channel_multiply(color.a, opacity);
    if (color.a > 0) {
        *backdrop = pogo__ase_blend_pixel(mode, *backdrop, color);
    }
}

static void lay_cel(const painter *paint, const pogo__ase_cel *cel, const open_cel *open,
                    pogo_color *buffer) {
    const pogo_irect bounds = cel_bounds(paint->document, cel);
    const pogo__ase_blend mode = blend_of(paint->document, open->layer);
    const uint8_t opacity = pogo__channel_multiply(cel->opacity, open->layer->opacity);
    for (int32_t row = bounds.y; row < bounds.y + bounds.height; row++) {
        pogo_color *pixel =
            buffer + (row - paint->area.y) * paint->area.width + (bounds.x - paint->area.x);
        const int32_t y = row - cel->y;
        for (int32_t x = bounds.x - cel->x; x < bounds.x + bounds.width - cel->x; x++) {
            const pogo_color color = open->tileset
                                         ? tile_color_at(open, x, y)
                                         : color_at(open, open->data, y * cel->picture->width + x);
            lay_pixel(pixel++, color, mode, opacity);
        }
    }
}

static bool draw_cel(const painter *paint, const pogo__ase_cel *cel, pogo_color *buffer) {
    const pogo__ase_document *document = paint->document;
    const pogo__ase_picture *picture = cel->picture;
    if (cel_bounds(document, cel).width == 0) {
        return true;
    }
    open_cel open = {
        .document = document,
        .layer = layer_at(document, cel->layer),
        .picture = picture,
        .tileset = tileset_of(document, cel),
        .palette = frame_at(document, paint->frame)->palette,
        .data = picture->data.file + picture->data.at,
    };
    uint8_t *unpacked = NULL;
    if (picture->is_packed) {
        const size_t size = (size_t)(picture->width * picture->height) *
                            (open.tileset ? picture->bits.size : document->depth);
        unpacked = pogo__inflate(COMPRESSION_ZLIB, open.data, picture->data.end - picture->data.at,
                                 size, document->error);
        if (!unpacked) {
            return pogo__ase_blame(document, picture->data.at);
        }
        open.data = unpacked;
    }
    lay_cel(paint, cel, &open, buffer);
    free(unpacked);
    return true;
}

static int compare_entries(const void *a, const void *b) {
    const stack_entry *first = a;
    const stack_entry *second = b;
    return first->order != second->order ? first->order - second->order
                                         : first->z_index - second->z_index;
}

// Lists, from the back, what is drawn of the layers `first` to `end`. Returns how many.
static size_t stack_layers(const painter *paint, int32_t first, int32_t end, stack_entry *stack) {
    const pogo__ase_document *document = paint->document;
    size_t count = 0;
    for (int32_t index = first, place = 0; index < end; place++) {
        const pogo__ase_layer *layer = layer_at(document, index);
        const pogo__ase_cel *cel = pogo__ase_find_cel(document, paint->frame, index);
        const bool is_composed = layer->is_group && document->composes_groups;
        if (cel || (is_composed && layer->is_visible)) {
            const int32_t z_index = cel ? cel->z_index : 0;
            stack[count++] = (stack_entry){index, place + z_index, z_index, cel};
        }
        index = is_composed ? layer->end : index + 1;
    }
    qsort(stack, count, sizeof *stack, compare_entries);
    return count;
}

static bool draw_layers(const painter *paint, int32_t first, int32_t end, stack_entry *room,
                        pogo_color *buffer);

static bool draw_group(const painter *paint, int32_t index, stack_entry *room, pogo_color *buffer) {
    const pogo__ase_layer *group = layer_at(paint->document, index);
    const size_t count = (size_t)pixel_count(paint->area);
    pogo_color *own = pogo__allocate(count, sizeof *own, paint->document->error);
    const bool is_drawn = own && draw_layers(paint, index + 1, group->end, room, own);
    for (size_t i = 0; is_drawn && i < count; i++) {
        lay_pixel(&buffer[i], own[i], blend_of(paint->document, group), group->opacity);
    }
    free(own);
    return is_drawn;
}

// `room` has an entry for each layer. A group's stack goes after that of the group that holds it.
static bool draw_layers(const painter *paint, int32_t first, int32_t end, stack_entry *room,
                        pogo_color *buffer) {
    const size_t count = stack_layers(paint, first, end, room);
    bool is_drawn = true;
    for (size_t i = 0; is_drawn && i < count; i++) {
        is_drawn = room[i].cel ? draw_cel(paint, room[i].cel, buffer)
                               : draw_group(paint, room[i].layer, room + count, buffer);
    }
    return is_drawn;
}

static void premultiply(pogo_image *image) {
    const pogo_color *end = image->pixels + image->width * image->height;
    for (pogo_color *pixel = image->pixels; pixel < end; pixel++) {
        if (pixel->a > 0 && pixel->a < UINT8_MAX) {
            *pixel = pogo__color_premultiply(*pixel);
        }
    }
}

pogo_image *pogo__ase_draw(const pogo__ase_document *document, size_t frame, pogo_irect area) {
    const painter paint = {document, frame, area};
    pogo_image *image = pogo_image_create(area.width, area.height, document->error);
    stack_entry *room =
        image ? pogo__allocate(document->layers.count, sizeof *room, document->error) : NULL;
    const bool is_drawn =
        room && draw_layers(&paint, 0, (int32_t)document->layers.count, room, image->pixels);
    free(room);
    if (!is_drawn) {
        pogo_image_free(image);
        return NULL;
    }
    premultiply(image);
    return image;
}
