// Loads a sheet of any format, and the images that it names.
#include <pogo/load.h>

#include <stdio.h>
#include <string.h>

#include "core/encoding.h"
#include "formats/format.h"
#include "formats/image_file.h"
#include "formats/sheet/sheet.h"

// The file's name without folder and extension.
static pogo__span base_name(const char *path) {
    const char *name = pogo__path_file_name(path);
    const char *dot = strrchr(name, '.');
    return (pogo__span){name, dot && dot != name ? (size_t)(dot - name) : strlen(name)};
}

static pogo_image *load_image(const pogo__sheet_reader *reader, const char *holder,
                              const char *name, pogo_error *error) {
    pogo__path path;
    return pogo__path_resolve(reader->files, holder, name, &path, error)
               ? pogo_image_load(reader->files, path.text, error)
               : NULL;
}

// Packers write a name such as "sprites.png", and people then rename both files.
static pogo_image *load_fallback(const pogo__sheet_reader *reader, const char *holder,
                                 const char *missing) {
    pogo__path name;
    snprintf(name.text, sizeof name.text, "%.*s.png", SPAN_FORMAT(base_name(holder)));
    pogo_error error = {0};
    pogo_image *image = load_image(reader, holder, name.text, &error);
    if (image && missing[0] != '\0') {
        pogo__files_warn(reader->files, "%s: its image \"%s\" is missing, so \"%s\" is used",
                         holder, missing, name.text);
    } else if (!image && (error.code != POGO_ERROR_NOT_FOUND || missing[0] == '\0')) {
        *reader->error = error;
    } else if (!image) {
        pogo_error_set(reader->error, error.code, "%s; nor is there a %s beside the sheet",
                       reader->error->message, name.text);
    }
    return image;
}

bool pogo__sheet_load_page(pogo__sheet_reader *reader, const char *holder, const char *name,
                           bool may_fall_back) {
    pogo_error *error = reader->error;
    if (++reader->page_count > SHEET_MAX_PAGES) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "more than the limit of %d pages",
                              SHEET_MAX_PAGES);
    }
    pogo_error_set(error, POGO_ERROR_NOT_FOUND, "the page names no image");
    pogo_image *image = name[0] != '\0' ? load_image(reader, holder, name, error) : NULL;
    if (!image && error->code == POGO_ERROR_NOT_FOUND && name[0] != '\0') {
        pogo_error_set(error, error->code, "cannot load an image: sought at %s", error->message);
    }
    if (!image && error->code == POGO_ERROR_NOT_FOUND && may_fall_back) {
        image = load_fallback(reader, holder, name);
    }
    return pogo__sheet_keep_page(reader, image);
}

static bool read_image(pogo__sheet_reader *reader, pogo_bytes bytes) {
    if (!pogo__sheet_keep_page(reader, pogo__image_decode(&bytes, reader->path, reader->error))) {
        return false;
    }
    const pogo__packed_frame whole = {
        .name = pogo__span_of(""),
        .area = pogo_image_sprite(reader->page).source,
    };
    return pogo__sheet_add_frame(reader, &whole) != NULL;
}

static bool read_unknown(pogo__sheet_reader *reader, pogo_bytes bytes) {
    switch (pogo__syntax_of(bytes)) {
    case SYNTAX_JSON:
        return pogo__sheet_read_json(reader, bytes);
    case SYNTAX_XML:
        return pogo__sheet_read_starling(reader, bytes);
    default:
        return pogo__check_not_utf16((pogo__span){(const char *)bytes.data, bytes.size},
                                     reader->path, reader->error) &&
               pogo_error_set(reader->error, POGO_ERROR_FORMAT,
                              "%s: is %snot a sprite sheet, an Aseprite file, a PNG or a JPEG",
                              reader->path, bytes.size == 0 ? "empty, " : "");
    }
}

static bool read_content(pogo__sheet_reader *reader, pogo_bytes bytes) {
    reader->sheet->format = pogo_format_of(bytes);
    switch (reader->sheet->format) {
    case POGO_FORMAT_PNG:
    case POGO_FORMAT_JPEG:
        return read_image(reader, bytes);
    case POGO_FORMAT_ASEPRITE:
        return pogo__sheet_read_aseprite(reader, bytes);
    case POGO_FORMAT_ASEPRITE_JSON:
    case POGO_FORMAT_TEXTURE_PACKER:
        return pogo__sheet_read_json(reader, bytes);
    case POGO_FORMAT_LIBGDX:
        return pogo__sheet_read_libgdx(reader, bytes);
    case POGO_FORMAT_STARLING:
        return pogo__sheet_read_starling(reader, bytes);
    case POGO_FORMAT_UNKNOWN:
        return read_unknown(reader, bytes);
    default:
        return pogo_error_set(reader->error, POGO_ERROR_FORMAT,
                              "%s: is not a sprite or a sheet; its format is %s", reader->path,
                              pogo_format_name(reader->sheet->format));
    }
}

static bool read_file(pogo__sheet_reader *reader) {
    reader->sheet->name = pogo__sheet_text(reader, base_name(reader->path));
    if (!reader->sheet->name) {
        return false;
    }
    pogo_bytes bytes = pogo_bytes_load(reader->files, reader->path, reader->error);
    const bool is_read = bytes.data && read_content(reader, bytes) && pogo__sheet_finish(reader);
    pogo_bytes_free(&bytes);
    return is_read;
}

pogo_sheet *pogo_sheet_load(const pogo_files *files, const char *path, pogo_error *error) {
    pogo_error fault = {0};
    pogo_sheet *sheet = pogo__allocate(1, sizeof *sheet, &fault);
    pogo__sheet_reader reader = {.sheet = sheet, .files = files, .path = path, .error = &fault};
    if (sheet && read_file(&reader)) {
        return sheet;
    }
    pogo_sheet_free(sheet);
    pogo_error_set(error, fault.code, "%s", fault.message);
    return NULL;
}
