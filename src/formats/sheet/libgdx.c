// libGDX atlases, which Spine also writes. A page is a line that names an image, after a blank
// line; any other line with no colon names a region; and "field: values" lines follow each. The
// older syntax has xy, size, orig and offset where the newer has bounds and offsets.
#include <stdio.h>
#include <string.h>

#include "core/encoding.h"
#include "formats/files.h"
#include "formats/sheet/sheet.h"
#include "gfx/image.h"

enum {
    QUARTER_TURN = 90,
    TURNS_IN_CIRCLE = 4,
    MAX_VALUES = 4,
};

typedef struct region {
    pogo__span name;
    size_t line;
    pogo_irect area;      // with its upright size
    pogo_irect untrimmed; // y is measured from the bottom
    pogo__sheet_borders split;
    bool has_area;
    bool has_split;
    int32_t degrees; // anticlockwise
    int32_t index;
} region;

typedef enum section {
    SECTION_NONE, // the next name is a page's
    SECTION_PAGE,
    SECTION_REGION,
} section;

typedef struct parser {
    pogo__sheet_reader *reader;
    size_t line;
    section section;
    region region;
    bool is_premultiplied; // the page
    pogo__array indexed;   // pogo__frame_key
} parser;

// Reads a list of numbers into `places`, which ends with NULL.
static bool read_numbers(parser *parse, pogo__span field, pogo__span values,
                         int32_t *const *places) {
    const pogo__span list = values;
    size_t wanted = 0;
    bool is_read = true;
    for (; places[wanted]; wanted++) {
        pogo__span value;
        int64_t number = 0;
        if (!pogo__span_split(values, ',', &value, &values)) {
            values.length = 0;
        }
        is_read = is_read && pogo__parse_integer(value, &number) &&
                  number >= -SHEET_MAX_COORDINATE && number <= SHEET_MAX_COORDINATE;
        *places[wanted] = is_read ? (int32_t)number : 0;
    }
    if (is_read && values.length == 0) {
        return true;
    }
    pogo_error_set(parse->reader->error, POGO_ERROR_FORMAT,
                   "\"%.*s\" needs %zu whole number%s, up to %d", SPAN_FORMAT(field), wanted,
                   wanted == 1 ? "" : "s", SHEET_MAX_COORDINATE);
    pogo__explain_text(list, parse->reader->error);
    return pogo__sheet_blame(parse->reader, parse->line);
}

static bool read_region_field(parser *parse, pogo__span field, pogo__span values) {
    region *to = &parse->region;
    pogo_irect *area = &to->area;
    pogo_irect *whole = &to->untrimmed;
    const struct {
        const char *name;
        int32_t *places[MAX_VALUES + 1];
    } fields[] = {
        {"bounds", {&area->x, &area->y, &area->width, &area->height}},
        {"xy", {&area->x, &area->y}},
        {"size", {&area->width, &area->height}},
        {"offsets", {&whole->x, &whole->y, &whole->width, &whole->height}},
        {"offset", {&whole->x, &whole->y}},
        {"orig", {&whole->width, &whole->height}},
        {"split", {&to->split.left, &to->split.right, &to->split.top, &to->split.bottom}},
        {"rotate", {&to->degrees}},
        {"index", {&to->index}},
    };
    to->has_area |= pogo__span_equals(field, "bounds") || pogo__span_equals(field, "size");
    to->has_split |= pogo__span_equals(field, "split");
    bool is_turned = false;
    if (pogo__span_equals(field, "rotate") && pogo__parse_bool(values, &is_turned)) {
        to->degrees = is_turned ? QUARTER_TURN : 0;
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (pogo__span_equals(field, fields[i].name)) {
            return read_numbers(parse, field, values, fields[i].places);
        }
    }
    return true;
}

// The page was premultiplied on loading, and its packer had done that already.
static void undo_premultiplying(pogo_image *page) {
    for (int32_t y = 0; y < page->height; y++) {
        for (int32_t x = 0; x < page->width; x++) {
            const pogo_color stored = pogo_image_pixel(page, x, y);
            const uint8_t alpha = stored.a;
            page->pixels[y * page->width + x] = (pogo_color){
                stored.r < alpha ? stored.r : alpha, stored.g < alpha ? stored.g : alpha,
                stored.b < alpha ? stored.b : alpha, alpha};
        }
    }
}

static bool read_field(parser *parse, pogo__span field, pogo__span values) {
    if (parse->section == SECTION_PAGE && pogo__span_equals(field, "pma")) {
        parse->is_premultiplied = pogo__span_equals(values, "true");
    }
    return parse->section != SECTION_REGION || read_region_field(parse, field, values);
}

static pogo__packed_frame packing_of(const region *from) {
    const pogo_irect area = from->area;
    pogo__packed_frame packed = {.name = from->name, .area = area, .untrimmed = from->untrimmed};
    packed.untrimmed.y = from->untrimmed.height - from->untrimmed.y - area.height;
    packed.turns =
        (TURNS_IN_CIRCLE - from->degrees / QUARTER_TURN % TURNS_IN_CIRCLE) % TURNS_IN_CIRCLE;
    if (packed.turns % 2 == 1) {
        packed.area = (pogo_irect){area.x, area.y, area.height, area.width};
    }
    return packed;
}

// Notes the frame for its clip, and names it as its file was named before packing: "run_3".
static bool note_index(parser *parse, pogo_sheet_frame *frame) {
    pogo__sheet_reader *reader = parse->reader;
    const region *from = &parse->region;
    const size_t size = from->name.length + NUMBER_TEXT_SIZE;
    char *name = pogo__arena_allocate(&reader->sheet->arena, size, 1, reader->error);
    pogo__frame_key *key =
        name ? pogo__array_add(&parse->indexed, 1, sizeof *key, reader->error) : NULL;
    if (!key) {
        return false;
    }
    snprintf(name, size, "%s_%d", frame->name, from->index);
    frame->name = name;
    *key = (pogo__frame_key){from->name, from->index, pogo_sheet_frame_count(reader->sheet) - 1};
    return true;
}

static bool add_region(parser *parse) {
    const region *from = &parse->region;
    if (!from->has_area || from->degrees % QUARTER_TURN != 0) {
        return pogo_error_set(parse->reader->error, POGO_ERROR_FORMAT, "region \"%.*s\" %s",
                              SPAN_FORMAT(from->name),
                              from->has_area ? "is not rotated by a multiple of 90 degrees"
                                             : "has no \"bounds\" or \"size\"");
    }
    const pogo__packed_frame packed = packing_of(from);
    pogo_sheet_frame *frame = pogo__sheet_add_frame(parse->reader, &packed);
    if (frame && from->has_split) {
        frame->center = pogo__sheet_center(frame->sprite.size, from->split);
    }
    return frame && (from->index < 0 || note_index(parse, frame));
}

static bool end_section(parser *parse) {
    if (parse->section == SECTION_PAGE && parse->is_premultiplied) {
        undo_premultiplying(parse->reader->page);
    }
    return parse->section != SECTION_REGION || add_region(parse) ||
           pogo__sheet_blame(parse->reader, parse->region.line);
}

static bool start_page(parser *parse, pogo__span name) {
    pogo__sheet_reader *reader = parse->reader;
    const char *text = pogo__sheet_text(reader, name);
    parse->section = SECTION_PAGE;
    parse->is_premultiplied = false;
    if (text && pogo__sheet_load_page(reader, reader->path, text, reader->page_count == 0)) {
        return true;
    }
    pogo__explain_text(name, reader->error);
    return pogo__sheet_blame(reader, parse->line);
}

// A field with a full-width space would be passed over as unknown, and one with a full-width colon
// would start a region. A region's own name may have either.
static bool is_mistyped_field(pogo__span line) {
    static const char *const names[] = {"bounds", "xy",     "size",   "offsets", "offset",
                                        "orig",   "split",  "rotate", "index",   "pma",
                                        "format", "filter", "repeat", "pad"};
    pogo__span before;
    pogo__span after;
    if (pogo__span_split(line, ':', &before, &after)) {
        return pogo__has_lookalike(before);
    }
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const size_t length = strlen(names[i]);
        if (line.length > length && memcmp(line.start, names[i], length) == 0 &&
            pogo__span_equals(pogo__character_at(line, length), "：")) {
            return true;
        }
    }
    return false;
}

static bool read_line(parser *parse, pogo__span line) {
    pogo__span field;
    pogo__span values;
    if (is_mistyped_field(line)) {
        pogo_error_set(parse->reader->error, POGO_ERROR_FORMAT, "expected \"field: values\"");
        pogo__explain_text(line, parse->reader->error);
        return pogo__sheet_blame(parse->reader, parse->line);
    }
    if (pogo__span_split(line, ':', &field, &values)) {
        return read_field(parse, field, values);
    }
    if (!end_section(parse)) {
        return false;
    }
    if (line.length == 0) {
        parse->section = SECTION_NONE;
    } else if (parse->section == SECTION_NONE) {
        return start_page(parse, line);
    } else {
        parse->section = SECTION_REGION;
        parse->region = (region){.name = line, .line = parse->line, .index = -1};
    }
    return true;
}

// Regions that share a name become a clip, in order of index.
static bool add_clips(parser *parse) {
    pogo__sheet_reader *reader = parse->reader;
    pogo__frame_key *keys = parse->indexed.items;
    const size_t count = parse->indexed.count;
    if (count == 0) {
        return true;
    }
    qsort(keys, count, sizeof *keys, pogo__frame_key_compare);
    int32_t *frames =
        pogo__arena_allocate(&reader->sheet->arena, count, sizeof *frames, reader->error);
    for (size_t start = 0, end = 0; frames && start < count; start = end) {
        for (; end < count && pogo__frame_key_compare_names(&keys[start], &keys[end]) == 0; end++) {
            frames[end] = keys[end].frame;
        }
        const pogo_clip clip = {.count = (int32_t)(end - start), .frames = frames + start};
        if (!pogo__sheet_add_tag(reader, keys[start].name, &clip)) {
            return false;
        }
    }
    return frames != NULL;
}

bool pogo__sheet_read_libgdx(pogo__sheet_reader *reader, pogo_bytes bytes) {
    parser parse = {.reader = reader};
    const pogo__span text = {(const char *)bytes.data, bytes.size};
    pogo__span rest = pogo__span_skip_bom(text);
    pogo__span line;
    bool is_read = pogo__check_not_utf16(text, reader->path, reader->error);
    while (is_read && pogo__span_next_line(&rest, &line)) {
        parse.line++;
        is_read = read_line(&parse, pogo__span_trim(line));
    }
    is_read = is_read && end_section(&parse) && add_clips(&parse);
    pogo__array_free(&parse.indexed);
    pogo_error doubt;
    if (is_read && !pogo__check_utf8(text, reader->path, &doubt)) {
        pogo__files_warn(reader->files, "%s, or its names will not be found", doubt.message);
    }
    return is_read;
}
