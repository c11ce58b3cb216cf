// Starling's XML sheets, also known as Sparrow's, which Kenney and Adobe Animate write too.
#include <math.h>
#include <string.h>

#include "core/encoding.h"
#include "formats/sheet/sheet.h"
#include "formats/xml.h"

// An element's attributes. After a fault the error is set and `failed` stays true.
typedef struct attributes {
    const pogo__xml_element *element;
    pogo_error *error;
    bool failed;
} attributes;

// 0 if it is absent.
static float read_number(attributes *from, const char *name, bool is_required) {
    const char *text = pogo__xml_attribute(from->element, name);
    double number = 0;
    if (from->failed || (!text && !is_required)) {
        return 0;
    }
    if (text && pogo__parse_number(pogo__span_trim(pogo__span_of(text)), &number) &&
        fabs(number) <= SHEET_MAX_COORDINATE) {
        return (float)number;
    }
    from->failed = true;
    pogo_error_set(from->error, POGO_ERROR_FORMAT,
                   "a SubTexture's \"%s\" must be a number, up to %d", name, SHEET_MAX_COORDINATE);
    pogo__explain_text(pogo__span_of(text ? text : ""), from->error);
    return 0;
}

// Scaled exports have fractions.
static int32_t read_pixels(attributes *from, const char *name, bool is_required) {
    return (int32_t)lroundf(read_number(from, name, is_required));
}

// A frame's pivot as written, in pixels.
typedef struct written_pivot {
    pogo__frame_key key; // first, for sorting; its name is the frame's without the closing number
    pogo_vec2 point;
    bool is_given;
} written_pivot;

static bool note_pivot(pogo__sheet_reader *reader, attributes *from, pogo__array *pivots) {
    written_pivot *pivot = pogo__array_add(pivots, 1, sizeof *pivot, reader->error);
    if (!pivot) {
        return false;
    }
    pivot->key.frame = pogo_sheet_frame_count(reader->sheet) - 1;
    const char *name = pogo_sheet_frame_at(reader->sheet, pivot->key.frame)->name;
    const pogo__numbered_name parts = pogo__split_frame_name(name);
    pivot->key.name = parts.after[0] == '\0' ? parts.before : pogo__span_of(name);
    pivot->point.x = read_number(from, "pivotX", false);
    pivot->point.y = read_number(from, "pivotY", false);
    pivot->is_given = pogo__xml_attribute(from->element, "pivotX") ||
                      pogo__xml_attribute(from->element, "pivotY");
    return !from->failed;
}

// Adobe Animate writes a pivot for only the first frame of an animation, so a frame with none takes
// the latest one of its animation, or else the first.
static void share_pivots(pogo_sheet *sheet, const written_pivot *pivots, size_t count) {
    const written_pivot *shared = pivots;
    while (!shared->is_given && shared < &pivots[count - 1]) {
        shared++;
    }
    pogo_sheet_frame *frames = sheet->frames.items;
    for (size_t i = 0; i < count; i++) {
        shared = pivots[i].is_given ? &pivots[i] : shared;
        pogo_sprite *sprite = &frames[pivots[i].key.frame].sprite;
        sprite->pivot =
            (pogo_vec2){shared->point.x / sprite->size.x, shared->point.y / sprite->size.y};
    }
}

static void apply_pivots(pogo_sheet *sheet, written_pivot *pivots, size_t count) {
    qsort(pivots, count, sizeof *pivots, pogo__frame_key_compare);
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (end < count && pivots[first].key.name.length > 0 &&
               pogo__frame_key_compare_names(&pivots[first], &pivots[end]) == 0) {
            end++;
        }
        share_pivots(sheet, &pivots[first], end - first);
    }
}

static bool read_frame(pogo__sheet_reader *reader, const pogo__xml_element *element,
                       pogo__array *pivots) {
    attributes from = {.element = element, .error = reader->error};
    const char *name = pogo__xml_attribute(element, "name");
    const char *rotated = pogo__xml_attribute(element, "rotated");
    bool is_rotated = false;
    if (rotated && !pogo__parse_bool(pogo__span_of(rotated), &is_rotated)) {
        return pogo_error_set(reader->error, POGO_ERROR_FORMAT,
                              "\"rotated\" must be true or false");
    }
    // Unlike the other formats, this gives a rotated frame's size as it lies in the image.
    pogo__packed_frame packed = {.name = pogo__span_of(name ? name : ""), .turns = is_rotated};
    packed.area.x = read_pixels(&from, "x", true);
    packed.area.y = read_pixels(&from, "y", true);
    packed.area.width = read_pixels(&from, "width", true);
    packed.area.height = read_pixels(&from, "height", true);
    packed.untrimmed.x = -read_pixels(&from, "frameX", false);
    packed.untrimmed.y = -read_pixels(&from, "frameY", false);
    packed.untrimmed.width = read_pixels(&from, "frameWidth", false);
    packed.untrimmed.height = read_pixels(&from, "frameHeight", false);
    return !from.failed && pogo__sheet_add_frame(reader, &packed) &&
           note_pivot(reader, &from, pivots);
}

static bool read_page(pogo__sheet_reader *reader, const pogo__xml_element *root) {
    if (strcmp(root->name, "TextureAtlas") != 0) {
        return pogo_error_set(reader->error, POGO_ERROR_FORMAT,
                              "a sheet's XML opens with <TextureAtlas>, not <%s>", root->name);
    }
    const char *image = pogo__xml_attribute(root, "imagePath");
    return pogo__sheet_load_page(reader, reader->path, image ? image : "", true);
}

bool pogo__sheet_read_starling(pogo__sheet_reader *reader, pogo_bytes bytes) {
    pogo__xml xml;
    if (!pogo__xml_parse(&xml, bytes, reader->path, reader->error)) {
        return false;
    }
    pogo__array pivots = {0};
    bool is_read =
        read_page(reader, xml.root) || pogo__sheet_blame(reader, pogo__xml_line(&xml, xml.root));
    for (const pogo__xml_element *child = xml.root->first_child; is_read && child;
         child = child->next) {
        is_read = strcmp(child->name, "SubTexture") != 0 || read_frame(reader, child, &pivots) ||
                  pogo__sheet_blame(reader, pogo__xml_line(&xml, child));
    }
    if (is_read && pivots.count > 0) {
        apply_pivots(reader->sheet, pivots.items, pivots.count);
    }
    pogo__array_free(&pivots);
    pogo__xml_free(&xml);
    return is_read;
}
