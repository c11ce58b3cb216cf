// Turns an Aseprite document into an image, or into a sheet with its tags, layers and slices.
#include "formats/aseprite/aseprite.h"

#include "formats/aseprite/draw.h"
#include "formats/aseprite/parse.h"
#include "formats/sheet/sheet.h"

enum {
    TAGS_RESERVED = 8,
    TAG_UNUSED = 10, // reserved bytes, and a colour
    SLICE_HAS_CENTER = 1,
    SLICE_HAS_PIVOT = 2,
    USER_DATA_HAS_TEXT = 1,
};

static bool check_work(const pogo__ase_document *document, int64_t work) {
    return work <= ASE_MAX_WORK ||
           pogo_error_set(document->error, POGO_ERROR_LIMIT,
                          "%s: its frames and layers are past the limit of %d pixels to blend",
                          document->path, ASE_MAX_WORK);
}

// Linked cels let a small file ask for any number of large frames, so this comes before drawing.
static bool check_frames(const pogo__ase_document *document) {
    int64_t pixels = 0;
    int64_t work = 0;
    for (size_t i = 0; i < document->frames.count; i++) {
        const pogo_irect bounds = pogo__ase_frame_bounds(document, i);
        pixels += bounds.width * bounds.height;
        work += pogo__ase_work(document, i, bounds);
    }
    if (pixels > SHEET_MAX_PIXELS) {
        return pogo_error_set(document->error, POGO_ERROR_LIMIT,
                              "%s: its %zu frames are past the limit of %d pixels in all",
                              document->path, document->frames.count, SHEET_MAX_PIXELS);
    }
    return check_work(document, work);
}

pogo_image *pogo__aseprite_decode(const pogo_bytes *bytes, const char *name, pogo_error *error) {
    pogo__ase_document document;
    pogo_image *image = NULL;
    if (pogo__ase_parse(&document, name, *bytes, error)) {
        const pogo_irect canvas = {0, 0, document.width, document.height};
        if (check_work(&document, pogo__ase_work(&document, 0, canvas))) {
            image = pogo__ase_draw(&document, 0, canvas);
        }
    }
    pogo__ase_free(&document);
    return image;
}

static bool read_tags(pogo__sheet_reader *reader, pogo__ase_cursor *chunk) {
    const uint16_t count = pogo__ase_word(chunk);
    pogo__ase_take(chunk, TAGS_RESERVED);
    for (uint16_t i = 0; i < count && !chunk->overran; i++) {
        pogo_clip clip = {.first = pogo__ase_word(chunk)};
        const int32_t last = pogo__ase_word(chunk);
        const uint8_t direction = pogo__ase_byte(chunk);
        clip.count = last >= clip.first ? last - clip.first + 1 : 0;
        // pogo_clip_direction has the file's numbers. Aseprite plays any other forward.
        clip.direction = direction <= POGO_CLIP_PING_PONG_REVERSE ? (pogo_clip_direction)direction
                                                                  : POGO_CLIP_FORWARD;
        clip.plays = pogo__ase_word(chunk);
        pogo__ase_take(chunk, TAG_UNUSED);
        if (!pogo__sheet_add_tag(reader, pogo__ase_string(chunk), &clip)) {
            return false;
        }
    }
    return true;
}

static pogo_irect read_rectangle(pogo__ase_cursor *chunk) {
    pogo_irect rectangle;
    rectangle.x = pogo__ase_long(chunk);
    rectangle.y = pogo__ase_long(chunk);
    rectangle.width = pogo__ase_long(chunk);
    rectangle.height = pogo__ase_long(chunk);
    return rectangle;
}

static bool read_slice(pogo__sheet_reader *reader, pogo__ase_cursor *chunk) {
    const uint32_t count = pogo__ase_dword(chunk);
    const uint32_t flags = pogo__ase_dword(chunk);
    pogo__ase_dword(chunk); // reserved
    const char *name = pogo__sheet_text(reader, pogo__ase_string(chunk));
    for (uint32_t i = 0; name && i < count && !chunk->overran; i++) {
        pogo_sheet_slice *slice = pogo__sheet_add_slice(reader, name);
        if (!slice) {
            return false;
        }
        slice->frame = pogo__ase_long(chunk);
        slice->bounds = read_rectangle(chunk);
        if (flags & SLICE_HAS_CENTER) {
            slice->center = read_rectangle(chunk);
        }
        if (flags & SLICE_HAS_PIVOT) {
            slice->has_pivot = true;
            slice->pivot.x = (float)pogo__ase_long(chunk);
            slice->pivot.y = (float)pogo__ase_long(chunk);
        }
    }
    return name != NULL;
}

static bool read_slice_data(pogo__sheet_reader *reader, pogo__ase_cursor *chunk, size_t first) {
    if (!(pogo__ase_dword(chunk) & USER_DATA_HAS_TEXT)) {
        return true;
    }
    const char *text = pogo__sheet_text(reader, pogo__ase_string(chunk));
    pogo_sheet_slice *slices = reader->sheet->slices.items;
    for (size_t i = first; text && i < reader->sheet->slices.count; i++) {
        slices[i].data = text;
    }
    return text != NULL;
}

static bool add_notes(pogo__sheet_reader *reader, const pogo__ase_document *document) {
    const pogo__ase_note *notes = document->notes.items;
    size_t slice_start = 0;
    for (size_t i = 0; i < document->notes.count; i++) {
        pogo__ase_cursor chunk = notes[i].data;
        bool is_read = false;
        if (notes[i].type == ASE_CHUNK_TAGS) {
            is_read = read_tags(reader, &chunk);
        } else if (notes[i].type == ASE_CHUNK_SLICE) {
            slice_start = reader->sheet->slices.count;
            is_read = read_slice(reader, &chunk);
        } else {
            is_read = read_slice_data(reader, &chunk, slice_start);
        }
        if (is_read && chunk.overran) {
            is_read =
                pogo_error_set(reader->error, POGO_ERROR_FORMAT, "a tag or slice is cut short");
        }
        if (!is_read) {
            return pogo__ase_blame(document, notes[i].data.at);
        }
    }
    return true;
}

static bool add_layers(pogo__sheet_reader *reader, const pogo__ase_document *document) {
    const pogo__ase_layer *layers = document->layers.items;
    for (size_t i = 0; i < document->layers.count; i++) {
        pogo_sheet_layer *layer = pogo__sheet_add_layer(reader, layers[i].name);
        if (!layer) {
            return false;
        }
        layer->blend_mode = pogo__ase_blend_name(layers[i].blend);
        layer->opacity = (float)layers[i].opacity / UINT8_MAX;
        layer->parent = layers[i].parent;
        layer->is_group = layers[i].is_group;
        layer->visible = layers[i].is_visible;
    }
    return true;
}

// Each frame is trimmed to its cels, which is what keeps a small figure on a large canvas cheap.
static bool add_frame(pogo__sheet_reader *reader, const pogo__ase_document *document,
                      size_t index) {
    const pogo_irect bounds = pogo__ase_frame_bounds(document, index);
    if (bounds.width > 0 &&
        !pogo__sheet_keep_page(reader, pogo__ase_draw(document, index, bounds))) {
        return false;
    }
    const pogo__packed_frame packed = {
        .name = pogo__span_of(""),
        .area = {0, 0, bounds.width, bounds.height},
        .untrimmed = {bounds.x, bounds.y, document->width, document->height},
    };
    pogo_sheet_frame *frame = pogo__sheet_add_frame(reader, &packed);
    if (frame) {
        const pogo__ase_frame *frames = document->frames.items;
        frame->duration = SECONDS_OF(frames[index].milliseconds);
    }
    return frame != NULL;
}

bool pogo__sheet_read_aseprite(pogo__sheet_reader *reader, pogo_bytes bytes) {
    pogo__ase_document document;
    bool is_read = pogo__ase_parse(&document, reader->path, bytes, reader->error) &&
                   check_frames(&document) && add_notes(reader, &document) &&
                   add_layers(reader, &document);
    for (size_t i = 0; is_read && i < document.frames.count; i++) {
        is_read = add_frame(reader, &document, i);
    }
    pogo__ase_free(&document);
    return is_read;
}
