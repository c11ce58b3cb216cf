// Adds frames, tags, layers and slices to a sheet, within the limits.
#include <string.h>

#include "formats/files.h"
#include "formats/sheet/sheet.h"
#include "gfx/image.h"

pogo_irect pogo__sheet_center(pogo_vec2 size, pogo__sheet_borders borders) {
    return (pogo_irect){borders.left, borders.top, (int32_t)size.x - borders.left - borders.right,
                        (int32_t)size.y - borders.top - borders.bottom};
}

pogo__numbered_name pogo__split_frame_name(const char *name) {
    static const char digits[] = "0123456789";
    const char *start = name + strlen(name);
    for (const char *at = strpbrk(name, digits); at;
         at = strpbrk(at + strspn(at, digits), digits)) {
        start = at;
    }
    const size_t length = strspn(start, digits);
    return (pogo__numbered_name){{name, (size_t)(start - name)}, {start, length}, start + length};
}

int pogo__frame_key_compare_names(const void *a, const void *b) {
    const pogo__span first = ((const pogo__frame_key *)a)->name;
    const pogo__span second = ((const pogo__frame_key *)b)->name;
    const size_t shared = first.length < second.length ? first.length : second.length;
    const int order = memcmp(first.start, second.start, shared);
    return order != 0 ? order : (first.length > shared) - (second.length > shared);
}

int pogo__frame_key_compare(const void *a, const void *b) {
    const pogo__frame_key *first = a;
    const pogo__frame_key *second = b;
    const int order = pogo__frame_key_compare_names(a, b);
    if (order != 0) {
        return order;
    }
    return first->index != second->index ? first->index - second->index
                                         : first->frame - second->frame;
}

const char *pogo__sheet_text(pogo__sheet_reader *reader, pogo__span text) {
    return pogo__arena_copy(&reader->sheet->arena, text.start, text.length, reader->error);
}

bool pogo__sheet_blame(pogo__sheet_reader *reader, size_t line) {
    pogo_error *error = reader->error;
    return pogo_error_set(error, error->code, "%s:%zu: %s", reader->path, line, error->message);
}

static bool spend(pogo__sheet_reader *reader, int64_t *total, int64_t amount, int32_t limit,
                  const char *what) {
    *total += amount;
    return *total <= limit || pogo_error_set(reader->error, POGO_ERROR_LIMIT,
                                             "more than the limit of %d %s", limit, what);
}

static void *add_item(pogo__sheet_reader *reader, pogo__array *array, size_t size,
                      const char *what) {
    int64_t count = (int64_t)array->count;
    return spend(reader, &count, 1, SHEET_MAX_ITEMS, what)
               ? pogo__array_add(array, 1, size, reader->error)
               : NULL;
}

static pogo_image *keep_image(pogo__sheet_reader *reader, pogo_image *image) {
    pogo_image **place =
        image ? pogo__array_add(&reader->sheet->images, 1, sizeof(pogo_image *), reader->error)
              : NULL;
    if (!place) {
        pogo_image_free(image);
        return NULL;
    }
    *place = image;
    return image;
}

bool pogo__sheet_keep_page(pogo__sheet_reader *reader, pogo_image *image) {
    reader->page = keep_image(reader, image);
    return reader->page &&
           spend(reader, &reader->page_pixels, (int64_t)reader->page->width * reader->page->height,
                 SHEET_MAX_PIXELS, "pixels in a sheet's images");
}

// Where in a packed area of `width` by `height` the upright pixel x, y lies.
static size_t packed_offset(const pogo__packed_frame *packed, int32_t stride, int32_t x,
                            int32_t y) {
    const int32_t right = packed->area.width - 1;
    const int32_t bottom = packed->area.height - 1;
    const int32_t columns[] = {x, right - y, right - x, y};
    const int32_t rows[] = {y, x, bottom - y, bottom - x};
    return (size_t)(packed->area.y + rows[packed->turns]) * (size_t)stride +
           (size_t)(packed->area.x + columns[packed->turns]);
}

static const pogo_image *turn_upright(pogo__sheet_reader *reader,
                                      const pogo__packed_frame *packed) {
    const bool is_sideways = packed->turns % 2 == 1;
    const int32_t width = is_sideways ? packed->area.height : packed->area.width;
    const int32_t height = is_sideways ? packed->area.width : packed->area.height;
    pogo_image *image = keep_image(reader, pogo_image_create(width, height, reader->error));
    if (!image) {
        return NULL;
    }
    pogo_color *pixel = image->pixels;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            *pixel++ = reader->page->pixels[packed_offset(packed, reader->page->width, x, y)];
        }
    }
    return image;
}

static bool check_area(pogo__sheet_reader *reader, const pogo__packed_frame *packed) {
    const pogo_irect area = packed->area;
    const pogo_image *page = reader->page;
    if (!pogo__image_contains(page, area)) {
        return pogo_error_set(
            reader->error, POGO_ERROR_FORMAT,
            "frame \"%.*s\", %d by %d at %d, %d, is not inside its %d by %d image",
            SPAN_FORMAT(packed->name), area.width, area.height, area.x, area.y, page->width,
            page->height);
    }
    return spend(reader, &reader->frame_pixels, (int64_t)area.width * area.height, SHEET_MAX_PIXELS,
                 "pixels in a sheet's frames");
}

// On failure the sprite has no image.
static pogo_sprite cut_sprite(pogo__sheet_reader *reader, const pogo__packed_frame *packed) {
    const pogo_irect area = packed->area;
    const pogo_image *whole = NULL;
    if (area.width == 0 || area.height == 0) {
        if (!reader->blank) {
            reader->blank = keep_image(reader, pogo_image_create(1, 1, reader->error));
        }
        whole = reader->blank;
    } else if (check_area(reader, packed)) {
        if (packed->turns == 0) {
            return (pogo_sprite){reader->page, area,
                                 .size = {(float)area.width, (float)area.height}};
        }
        whole = turn_upright(reader, packed);
    }
    return whole ? pogo_image_sprite(whole) : (pogo_sprite){0};
}

pogo_sheet_frame *pogo__sheet_add_frame(pogo__sheet_reader *reader,
                                        const pogo__packed_frame *packed) {
    pogo_sprite sprite = cut_sprite(reader, packed);
    const char *name = sprite.image ? pogo__sheet_text(reader, packed->name) : NULL;
    pogo_sheet_frame *frame =
        name ? add_item(reader, &reader->sheet->frames, sizeof *frame, "frames") : NULL;
    if (!frame) {
        return NULL;
    }
    const pogo_irect untrimmed = packed->untrimmed;
    if (untrimmed.width > 0 && untrimmed.height > 0) {
        sprite.size = (pogo_vec2){(float)untrimmed.width, (float)untrimmed.height};
        if (sprite.image != reader->blank) {
            sprite.offset = (pogo_vec2){(float)untrimmed.x, (float)untrimmed.y};
        }
    }
    *frame = (pogo_sheet_frame){.name = name, .sprite = sprite};
    return frame;
}

pogo_sheet_layer *pogo__sheet_add_layer(pogo__sheet_reader *reader, pogo__span name) {
    const char *kept = pogo__sheet_text(reader, name);
    pogo_sheet_layer *layer =
        kept ? add_item(reader, &reader->sheet->layers, sizeof *layer, "layers") : NULL;
    if (layer) {
        *layer = (pogo_sheet_layer){
            .name = kept, .blend_mode = "normal", .opacity = 1, .parent = -1, .visible = true};
    }
    return layer;
}

pogo_sheet_slice *pogo__sheet_add_slice(pogo__sheet_reader *reader, const char *kept_name) {
    pogo_sheet_slice *slice = add_item(reader, &reader->sheet->slices, sizeof *slice, "slices");
    if (slice) {
        *slice = (pogo_sheet_slice){.name = kept_name, .data = ""};
    }
    return slice;
}

bool pogo__sheet_add_tag(pogo__sheet_reader *reader, pogo__span name, const pogo_clip *clip) {
    if (!spend(reader, &reader->tag_frames, clip->count, SHEET_MAX_TAG_FRAMES, "frames in tags")) {
        return false;
    }
    const char *kept = pogo__sheet_text(reader, name);
    pogo_sheet_tag *tag = kept ? add_item(reader, &reader->sheet->tags, sizeof *tag, "tags") : NULL;
    if (tag) {
        *tag = (pogo_sheet_tag){.name = kept, .clip = *clip};
    }
    return tag != NULL;
}

// Aseprite itself leaves such tags, when an export skips frames.
static void cut_to_frames(const pogo__sheet_reader *reader, pogo_sheet_tag *tag) {
    const int32_t frame_count = pogo_sheet_frame_count(reader->sheet);
    pogo_clip *clip = &tag->clip;
    if (!clip->frames && clip->count > frame_count - clip->first) {
        pogo__files_warn(reader->files, "%s: tag \"%s\" runs past the last frame", reader->path,
                         tag->name);
        clip->first = clip->first < frame_count ? clip->first : frame_count;
        clip->count = frame_count - clip->first;
    }
}

static bool time_tag(pogo__sheet_reader *reader, pogo_clip *clip) {
    const pogo_sheet_frame *frames = reader->sheet->frames.items;
    float *durations = pogo__arena_allocate(&reader->sheet->arena, (size_t)clip->count,
                                            sizeof *durations, reader->error);
    for (int32_t i = 0; durations && i < clip->count; i++) {
        durations[i] = frames[clip->frames ? clip->frames[i] : clip->first + i].duration;
    }
    clip->durations = durations;
    return durations != NULL;
}

// The entries of one slice are together, in order of frame, and share one copy of its name.
static void apply_pivots(pogo_sheet *sheet) {
    const pogo_sheet_slice *slices = sheet->slices.items;
    size_t at = 0;
    while (at < sheet->slices.count && !slices[at].has_pivot) {
        at++;
    }
    pogo_sheet_frame *frames = sheet->frames.items;
    for (int32_t i = 0; at < sheet->slices.count && i < pogo_sheet_frame_count(sheet); i++) {
        while (at + 1 < sheet->slices.count && slices[at + 1].name == slices[at].name &&
               slices[at + 1].frame <= i) {
            at++;
        }
        const pogo_sheet_slice *slice = &slices[at];
        pogo_sprite *sprite = &frames[i].sprite;
        if (slice->has_pivot && slice->frame <= i && slice->bounds.width > 0) {
            sprite->pivot = (pogo_vec2){((float)slice->bounds.x + slice->pivot.x) / sprite->size.x,
                                        ((float)slice->bounds.y + slice->pivot.y) / sprite->size.y};
        }
    }
}

bool pogo__sheet_finish(pogo__sheet_reader *reader) {
    pogo_sheet *sheet = reader->sheet;
    if (sheet->frames.count == 0) {
        return pogo_error_set(reader->error, POGO_ERROR_FORMAT, "%s: the sheet has no frames",
                              reader->path);
    }
    const bool has_times = pogo_sheet_frame_at(sheet, 0)->duration > 0;
    pogo_sheet_tag *tags = sheet->tags.items;
    for (size_t i = 0; i < sheet->tags.count; i++) {
        cut_to_frames(reader, &tags[i]);
        if (has_times && !time_tag(reader, &tags[i].clip)) {
            return false;
        }
    }
    apply_pivots(sheet);
    return true;
}
