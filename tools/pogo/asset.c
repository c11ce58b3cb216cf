// Loads a file as a level or as a sheet, by its content.
#include "asset.h"

static bool is_level(pogo_format format) {
    return format == POGO_FORMAT_UNKNOWN || format == POGO_FORMAT_TILED_MAP ||
           format == POGO_FORMAT_TILED_TILESET || format == POGO_FORMAT_TILED_TEMPLATE ||
           format == POGO_FORMAT_LDTK_PROJECT || format == POGO_FORMAT_LDTK_LEVEL;
}

bool asset_load(asset *loaded, const char *path, const char *level_name, pogo_error *error) {
    *loaded = (asset){.path = path};
    pogo_bytes bytes = pogo_bytes_load(NULL, path, error);
    if (!bytes.data) {
        return false;
    }
    loaded->format = pogo_format_of(bytes);
    pogo_bytes_free(&bytes);
    const pogo_files *files = disk_files();
    if (is_level(loaded->format)) {
        loaded->level =
            pogo_level_load(files, path, &(pogo_level_options){.name = level_name}, error);
        loaded->art = loaded->level ? pogo_level_art_load(files, loaded->level, error) : NULL;
        return loaded->art != NULL;
    }
    if (level_name) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: --level is for levels, not this %s",
                              path, pogo_format_name(loaded->format));
    }
    loaded->sheet = pogo_sheet_load(files, path, error);
    return loaded->sheet != NULL;
}

void asset_free(asset *loaded) {
    pogo_level_art_free(loaded->art);
    pogo_level_free(loaded->level);
    pogo_sheet_free(loaded->sheet);
}
