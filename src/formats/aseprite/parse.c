// Walks the header, frames and chunks of an Aseprite file.
#include "formats/aseprite/parse.h"

#include <limits.h>

#include "formats/aseprite/chunks.h"
#include "formats/image_file.h"

enum {
    HEADER_SIZE = 128,
    FRAME_MAGIC = 0xF1FA,
    FLAG_LAYER_OPACITY = 1,
    FLAG_COMPOSE_GROUPS = 2,
    DEFAULT_MILLISECONDS = 100,
};

typedef struct header {
    size_t frame_count;
    int32_t milliseconds; // for frames that give no time of their own
} header;

static bool fail(const pogo__ase_document *document, size_t offset, const char *cause) {
    pogo_error_set(document->error, POGO_ERROR_FORMAT, "%s", cause);
    return pogo__ase_blame(document, offset);
}

static bool check_canvas(const pogo__ase_document *document) {
    const int32_t width = document->width;
    const int32_t height = document->height;
    if (width > POGO_IMAGE_MAX_SIDE || height > POGO_IMAGE_MAX_SIDE ||
        width * height > MAX_IMAGE_FILE_PIXELS) {
        return pogo_error_set(
            document->error, POGO_ERROR_LIMIT,
            "%s: a canvas of %d by %d is past the limit of %d a side and %d in all", document->path,
            width, height, POGO_IMAGE_MAX_SIDE, MAX_IMAGE_FILE_PIXELS);
    }
    return (width > 0 && height > 0) || fail(document, 0, "the canvas has no size");
}

static bool read_header(pogo__ase_document *document, pogo__ase_cursor *file, header *found) {
    pogo__ase_cursor fields = pogo__ase_take(file, HEADER_SIZE);
    pogo__ase_dword(&fields); // the file's size
    pogo__ase_word(&fields);  // the mark that told its format
    found->frame_count = pogo__ase_word(&fields);
    document->width = pogo__ase_word(&fields);
    document->height = pogo__ase_word(&fields);
    const uint16_t bits = pogo__ase_word(&fields);
    const uint32_t flags = pogo__ase_dword(&fields);
    const uint16_t speed = pogo__ase_word(&fields);
    pogo__ase_take(&fields, 2 * sizeof(uint32_t));
    document->transparent_index = pogo__ase_byte(&fields);
    document->has_layer_opacity = flags & FLAG_LAYER_OPACITY;
    document->composes_groups = flags & FLAG_COMPOSE_GROUPS;
    found->milliseconds = speed > 0 ? speed : DEFAULT_MILLISECONDS;
    if (fields.overran) {
        return fail(document, file->end, "the file ends within its header");
    }
    if (bits != ASE_INDEXED * CHAR_BIT && bits != ASE_GRAYSCALE * CHAR_BIT &&
        bits != ASE_RGBA * CHAR_BIT) {
        return fail(document, 0, "the colour depth is not 8, 16 or 32 bits");
    }
    document->depth = (pogo__ase_depth)(bits / CHAR_BIT);
    return (found->frame_count > 0 || fail(document, 0, "the sprite has no frames")) &&
           check_canvas(document);
}

// Takes a frame or chunk, which opens with a size that counts itself.
static pogo__ase_cursor take_sized(pogo__ase_cursor *cursor) {
    const uint32_t size = pogo__ase_dword(cursor);
    return pogo__ase_take(cursor, size >= sizeof size ? size - sizeof size : SIZE_MAX);
}

static bool is_note(uint16_t type, uint16_t previous_type) {
    return type == ASE_CHUNK_TAGS || type == ASE_CHUNK_SLICE ||
           (type == ASE_CHUNK_USER_DATA && previous_type == ASE_CHUNK_SLICE);
}

static bool keep_note(pogo__ase_document *document, uint16_t type, pogo__ase_cursor data) {
    pogo__ase_note *note = pogo__array_add(&document->notes, 1, sizeof *note, document->error);
    if (note) {
        *note = (pogo__ase_note){type, data};
    }
    return note != NULL;
}

static bool read_chunks(pogo__ase_document *document, pogo__ase_cursor *frame, uint32_t count) {
    uint16_t previous_type = 0;
    for (uint32_t i = 0; i < count; i++) {
        const size_t start = frame->at;
        pogo__ase_cursor chunk = take_sized(frame);
        const uint16_t type = pogo__ase_word(&chunk);
        if (chunk.overran) {
            return fail(document, start, "a chunk runs past the end of its frame");
        }
        const bool is_read = is_note(type, previous_type)
                                 ? keep_note(document, type, chunk)
                                 : pogo__ase_read_chunk(document, type, &chunk);
        if (chunk.overran) {
            return fail(document, start, "a chunk is too short for its content");
        }
        if (!is_read) {
            return pogo__ase_blame(document, start);
        }
        previous_type = type;
    }
    return true;
}

static bool read_frame(pogo__ase_document *document, pogo__ase_cursor *file, const header *head) {
    static const pogo_color no_palette[ASE_PALETTE_SIZE];
    const size_t start = file->at;
    pogo__ase_cursor content = take_sized(file);
    const uint16_t magic = pogo__ase_word(&content);
    const uint16_t short_count = pogo__ase_word(&content);
    const uint16_t milliseconds = pogo__ase_word(&content);
    pogo__ase_word(&content); // reserved
    const uint32_t long_count = pogo__ase_dword(&content);
    if (content.overran) {
        return fail(document, start, "a frame is cut short; the file may be half written");
    }
    if (magic != FRAME_MAGIC) {
        return fail(document, start, "a frame's header is damaged");
    }
    pogo__ase_frame *frame = pogo__array_add(&document->frames, 1, sizeof *frame, document->error);
    if (!frame) {
        return false;
    }
    frame->first_cel = document->cels.count;
    frame->milliseconds = milliseconds > 0 ? milliseconds : head->milliseconds;
    frame->palette = document->frames.count > 1 ? frame[-1].palette : no_palette;
    document->new_colors = NULL;
    return read_chunks(document, &content, long_count > 0 ? long_count : short_count) &&
           (pogo__ase_end_frame(document, frame) ||
            fail(document, start, "a frame has two cels on one layer"));
}

bool pogo__ase_parse(pogo__ase_document *document, const char *path, pogo_bytes bytes,
                     pogo_error *error) {
    *document = (pogo__ase_document){.path = path, .error = error};
    pogo__ase_cursor file = {.file = bytes.data, .end = bytes.size};
    header head = {0};
    bool is_read = read_header(document, &file, &head);
    for (size_t i = 0; is_read && i < head.frame_count; i++) {
        is_read = read_frame(document, &file, &head);
    }
    return is_read;
}
