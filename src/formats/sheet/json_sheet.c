// TexturePacker's JSON, which Aseprite also exports: frames in a hash or an array, and further
// pages either under "textures" (Phaser) or in files of their own (PixiJS).
#include "formats/sheet/json_sheet.h"

#include "formats/files.h"

#define POSITION JSON_RANGE(-SHEET_MAX_COORDINATE, SHEET_MAX_COORDINATE)
#define LENGTH JSON_RANGE(0, SHEET_MAX_COORDINATE)

pogo_irect pogo__sheet_json_area(pogo__json *json, const json_t *object, const char *key) {
    const json_t *fields = pogo__json_object(json, object, key);
    pogo_irect area = {0};
    if (fields) {
        area.x = pogo__json_length(json, fields, "x", POSITION);
        area.y = pogo__json_length(json, fields, "y", POSITION);
        area.width = pogo__json_int(json, fields, "w", LENGTH);
        area.height = pogo__json_int(json, fields, "h", LENGTH);
    }
    return area;
}

// Aseprite counts its "inner padding" in a frame's area, and says so nowhere else.
static pogo_irect without_padding(pogo_irect area, pogo_irect trim) {
    const int32_t extra = area.width - trim.width;
    if (trim.width == 0 || extra <= 0 || extra % 2 != 0 || area.height - trim.height != extra) {
        return area;
    }
    return (pogo_irect){area.x + extra / 2, area.y + extra / 2, trim.width, trim.height};
}

static pogo__packed_frame read_packing(pogo__json *json, const json_t *entry, const char *name,
                                       bool is_aseprite) {
    pogo__json_require(json, entry, "frame");
    const pogo_irect padded = pogo__sheet_json_area(json, entry, "frame");
    const pogo_irect trim = pogo__sheet_json_area(json, entry, "spriteSourceSize");
    const pogo_irect area = is_aseprite ? without_padding(padded, trim) : padded;
    const pogo_irect size = pogo__sheet_json_area(json, entry, "sourceSize");
    pogo__packed_frame packed = {
        .name = pogo__span_of(name),
        .area = area,
        .untrimmed = {trim.x, trim.y, size.width, size.height},
    };
    // "frame" gives the upright size even then.
    if (pogo__json_bool(json, entry, "rotated", false)) {
        packed.area = (pogo_irect){area.x, area.y, area.height, area.width};
        packed.turns = 1;
    }
    return packed;
}

static pogo_irect read_center(pogo__json *json, const json_t *entry, pogo_vec2 size) {
    const json_t *borders = pogo__json_object(json, entry, "borders");
    if (!borders) {
        return pogo__sheet_json_area(json, entry, "scale9Borders");
    }
    const int32_t left = pogo__json_length(json, borders, "left", LENGTH);
    const int32_t right = pogo__json_length(json, borders, "right", LENGTH);
    const int32_t top = pogo__json_length(json, borders, "top", LENGTH);
    const int32_t bottom = pogo__json_length(json, borders, "bottom", LENGTH);
    return pogo__sheet_center(size, (pogo__sheet_borders){left, right, top, bottom});
}

static bool read_frame(pogo__sheet_reader *reader, pogo__json *json, const json_t *entry,
                       const char *name) {
    const bool is_aseprite = reader->sheet->format == POGO_FORMAT_ASEPRITE_JSON;
    const pogo__packed_frame packed = read_packing(json, entry, name, is_aseprite);
    if (json->failed) {
        return false;
    }
    pogo_sheet_frame *frame = pogo__sheet_add_frame(reader, &packed);
    if (!frame) {
        return pogo__json_blame(json, entry, "frame");
    }
    const json_t *pivot =
        pogo__json_object(json, entry, pogo__json_get(entry, "anchor") ? "anchor" : "pivot");
    frame->sprite.pivot.x = pogo__json_float(json, pivot, "x", 0);
    frame->sprite.pivot.y = pogo__json_float(json, pivot, "y", 0);
    frame->center = read_center(json, entry, frame->sprite.size);
    const int32_t time = pogo__json_int_or(json, entry, "duration", JSON_RANGE(0, INT32_MAX), 0);
    frame->duration = SECONDS_OF(time);
    return !json->failed;
}

static bool read_frames(pogo__sheet_reader *reader, pogo__json *json, json_t *frames) {
    for (size_t i = 0; i < json_array_size(frames) && !json->failed; i++) {
        const json_t *entry = pogo__json_object_at(json, frames, i);
        read_frame(reader, json, entry, pogo__json_string(json, entry, "filename", ""));
    }
    for (void *it = json_object_iter(frames); it && !json->failed;
         it = json_object_iter_next(frames, it)) {
        const char *name = json_object_iter_key(it);
        if (pogo__json_require(json, frames, name)) {
            read_frame(reader, json, pogo__json_object(json, frames, name), name);
        }
    }
    return !json->failed;
}

// `page` has the frames, and `named` the image's name.
static bool read_page(pogo__sheet_reader *reader, pogo__json *json, const json_t *page,
                      const json_t *named, bool is_first) {
    json_t *frames = pogo__json_get(page, "frames");
    const char *image = pogo__json_string(json, named, "image", "");
    if (json->failed || !(json_is_array(frames) || json_is_object(frames))) {
        return pogo__json_fail(json, page, "frames",
                               "a sheet needs an array or object of \"frames\"");
    }
    if (!pogo__sheet_load_page(reader, json->path, image, is_first)) {
        return pogo__json_blame(json, named ? named : page, "image");
    }
    return read_frames(reader, json, frames);
}

static bool read_pages(pogo__sheet_reader *reader, pogo__json *json) {
    const json_t *pages = pogo__json_array(json, json->root, "textures");
    if (!pages) {
        return read_page(reader, json, json->root, pogo__json_object(json, json->root, "meta"),
                         true);
    }
    for (size_t i = 0; i < json_array_size(pages) && !json->failed; i++) {
        const json_t *page = pogo__json_object_at(json, pages, i);
        read_page(reader, json, page, page, i == 0);
    }
    return !json->failed;
}

// Each file of a set lists all the others, so only the first file's list is followed.
static bool read_related_file(pogo__sheet_reader *reader, pogo__json *json, const json_t *name) {
    pogo__path path;
    if (!pogo__path_resolve(reader->files, json->path, json_string_value(name), &path,
                            reader->error)) {
        return pogo__json_blame(json, name, NULL);
    }
    pogo_bytes bytes = pogo_bytes_load(reader->files, path.text, reader->error);
    if (!bytes.data) {
        return pogo__json_blame(json, name, NULL);
    }
    pogo__json related;
    json->failed = !pogo__json_parse(&related, path.text, bytes, reader->error) ||
                   !read_pages(reader, &related);
    pogo__json_free(&related);
    pogo_bytes_free(&bytes);
    return !json->failed;
}

static bool read_related_files(pogo__sheet_reader *reader, pogo__json *json, const json_t *meta) {
    const json_t *names = pogo__json_strings(json, meta, "related_multi_packs");
    if (json_array_size(names) >= SHEET_MAX_PAGES) {
        pogo_error_set(reader->error, POGO_ERROR_LIMIT, "more than the limit of %d pages",
                       SHEET_MAX_PAGES);
        return pogo__json_blame(json, names, NULL);
    }
    for (size_t i = 0; i < json_array_size(names) && !json->failed; i++) {
        read_related_file(reader, json, json_array_get(names, i));
    }
    return !json->failed;
}

static bool read_animation(pogo__sheet_reader *reader, pogo__json *json, const json_t *names,
                           const char *name, const pogo__frame_key *keys) {
    const size_t count = json_array_size(names);
    int32_t *frames =
        pogo__arena_allocate(&reader->sheet->arena, count, sizeof *frames, reader->error);
    for (size_t i = 0; frames && i < count; i++) {
        const json_t *item = json_array_get(names, i);
        const pogo__frame_key wanted = {.name = pogo__span_of(json_string_value(item))};
        const pogo__frame_key *found = bsearch(&wanted, keys, reader->sheet->frames.count,
                                               sizeof wanted, pogo__frame_key_compare_names);
        if (!found) {
            return pogo__json_fail(json, item, NULL, "animation \"%s\" has no frame \"%s\"", name,
                                   wanted.name.start);
        }
        frames[i] = found->frame;
    }
    const pogo_clip clip = {.count = (int32_t)count, .frames = frames};
    return (frames && pogo__sheet_add_tag(reader, pogo__span_of(name), &clip)) ||
           pogo__json_blame(json, names, NULL);
}

static bool read_animations(pogo__sheet_reader *reader, pogo__json *json) {
    json_t *animations = pogo__json_object(json, json->root, "animations");
    if (!animations) {
        return !json->failed;
    }
    const int32_t count = pogo_sheet_frame_count(reader->sheet);
    pogo__frame_key *keys = pogo__allocate((size_t)count, sizeof *keys, reader->error);
    if (!keys) {
        return false;
    }
    for (int32_t i = 0; i < count; i++) {
        keys[i].name = pogo__span_of(pogo_sheet_frame_at(reader->sheet, i)->name);
        keys[i].frame = i;
    }
    qsort(keys, (size_t)count, sizeof *keys, pogo__frame_key_compare);
    for (void *it = json_object_iter(animations); it && !json->failed;
         it = json_object_iter_next(animations, it)) {
        const char *name = json_object_iter_key(it);
        const json_t *names = pogo__json_strings(json, animations, name);
        if (names) {
            read_animation(reader, json, names, name, keys);
        }
    }
    free(keys);
    return !json->failed;
}

// Two of Aseprite's ordinary exports cannot be read, and the cure is in Aseprite.
static bool parse_sheet(pogo__sheet_reader *reader, pogo__json *json, pogo_bytes bytes) {
    pogo_error *error = reader->error;
    if (reader->sheet->format != POGO_FORMAT_ASEPRITE_JSON) {
        return pogo__json_parse(json, reader->path, bytes, error);
    }
    // Its tags count frames, so none may be lost to another of the same name.
    if (pogo__json_parse_unique(json, reader->path, bytes, error)) {
        return true;
    }
    if (json->repeats_key) {
        pogo_error_set(error, error->code,
                       "%s; if frames share a name, export the JSON data as an Array, not a Hash",
                       error->message);
    } else if (json->has_raw_control) {
        pogo_error_set(error, error->code,
                       "%s; Aseprite writes user data unescaped, so keep it to one line",
                       error->message);
    }
    return false;
}

bool pogo__sheet_read_json(pogo__sheet_reader *reader, pogo_bytes bytes) {
    pogo__json json;
    bool is_read = parse_sheet(reader, &json, bytes);
    const json_t *meta = pogo__json_object(&json, json.root, "meta");
    is_read = is_read && read_pages(reader, &json) && read_related_files(reader, &json, meta) &&
              read_animations(reader, &json) && pogo__sheet_read_aseprite_meta(reader, &json, meta);
    pogo__json_free(&json);
    return is_read;
}
