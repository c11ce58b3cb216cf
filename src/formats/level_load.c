// Loads a level of any format, and its art.
#include <pogo/load.h>

#include <string.h>

#include "core/encoding.h"
#include "formats/files.h"
#include "formats/format.h"
#include "formats/ldtk/ldtk.h"
#include "formats/level_image.h"
#include "formats/tiled/tiled.h"
#include "gfx/level_art.h"
#include "level/text_level.h"

static bool read_unknown(pogo__builder *builder, const pogo_files *files, const char *path,
                         pogo_bytes bytes, pogo_error *error) {
    if (pogo__syntax_of(bytes) != SYNTAX_OTHER) {
        // It may be a map that was cut short, and the parser can say where.
        return pogo__tiled_read(builder, files, path, bytes, error);
    }
    const pogo__span text = {(const char *)bytes.data, bytes.size};
    if (!pogo__check_not_utf16(text, path, error)) {
        return false;
    }
    if (memchr(bytes.data, '\0', bytes.size)) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "%s: is neither UTF-8 text nor of a format that Pogo reads", path);
    }
    return pogo__text_level_read(builder, text, path, error);
}

static bool read_level(pogo__builder *builder, const pogo_files *files, const char *path,
                       pogo_bytes bytes, pogo_error *error) {
    const pogo_format format = pogo_format_of(bytes);
    switch (format) {
    case POGO_FORMAT_TILED_MAP:
    case POGO_FORMAT_TILED_TILESET:
    case POGO_FORMAT_TILED_TEMPLATE:
    case POGO_FORMAT_TILED_WORLD:
        return pogo__tiled_read(builder, files, path, bytes, error);
    case POGO_FORMAT_LDTK_PROJECT:
    case POGO_FORMAT_LDTK_LEVEL:
        return pogo__ldtk_read(builder, files, path, bytes, error);
    case POGO_FORMAT_UNKNOWN:
        return read_unknown(builder, files, path, bytes, error);
    default:
        return pogo_error_set(error, POGO_ERROR_FORMAT, "%s: is not a level (%s)", path,
                              pogo_format_name(format));
    }
}

pogo_level *pogo_level_load(const pogo_files *files, const char *path,
                            const pogo_level_options *options, pogo_error *error) {
    pogo_error unwanted;
    error = error ? error : &unwanted;
    pogo_bytes bytes = pogo_bytes_load(files, path, error);
    pogo__builder *builder = bytes.data ? pogo__builder_create(path, error) : NULL;
    const bool is_read = builder && read_level(builder, files, path, bytes, error);
    pogo_bytes_free(&bytes);
    if (!is_read) {
        pogo__builder_discard(builder);
        return NULL;
    }
    return pogo__builder_finish(builder, options ? options->name : NULL);
}

static pogo_image *load_image(const pogo_level_image *image, const void *files, pogo_error *error) {
    return pogo__level_image_load(files, image, error);
}

static void warn_of_unused(const pogo_error *cause, const void *files) {
    pogo__files_warn(files, "%s; no layer shows it, so it is left out", cause->message);
}

pogo_level_art *pogo_level_art_load(const pogo_files *files, const pogo_level *level,
                                    pogo_error *error) {
    const pogo__level_image_loader loader = {load_image, warn_of_unused, files};
    return pogo__level_art_create(level, &loader, error);
}
