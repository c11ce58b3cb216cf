// Starling's XML sheets, also known as Sparrow's, which Kenney and Adobe Animate write too.
#include <math.h>
#include <string.h>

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
    return 0;
}

// Scaled exports have fractions.
static int32_t read_pixels(attributes *from, const char *name, bool is_required) {
    return (int32_t)lroundf(read_number(from, name, is_required));
}

static bool read_frame(pogo__sheet_reader *reader, const pogo__xml_element *element) {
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
    const float pivot_x = read_number(&from, "pivotX", false);
    const float pivot_y = read_number(&from, "pivotY", false);
    pogo_sheet_frame *frame = from.failed ? NULL : pogo__sheet_add_frame(reader, &packed);
    if (frame) {
        pogo_sprite *sprite = &frame->sprite;
        sprite->pivot = (pogo_vec2){pivot_x / sprite->size.x, pivot_y / sprite->size.y};
    }
    return frame != NULL;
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
    bool is_read =
        read_page(reader, xml.root) || pogo__sheet_blame(reader, pogo__xml_line(&xml, xml.root));
    for (const pogo__xml_element *child = xml.root->first_child; is_read && child;
         child = child->next) {
        is_read = strcmp(child->name, "SubTexture") != 0 || read_frame(reader, child) ||
                  pogo__sheet_blame(reader, pogo__xml_line(&xml, child));
    }
    pogo__xml_free(&xml);
    return is_read;
}
