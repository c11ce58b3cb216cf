// Loads a file as a level or as a sheet, by its content.
#include "asset.h"

static bool is_level(pogo_format format) {
    return format == POGO_FORMAT_UNKNOWN || format == POGO_FORMAT_TILED_MAP ||
           format == POGO_FORMAT_TILED_TILESET || format == POGO_FORMAT_TILED_TEMPLATE ||
           format == POGO_FORMAT_TILED_WORLD || format == POGO_FORMAT_LDTK_PROJECT ||
           format == POGO_FORMAT_LDTK_LEVEL;
}

static bool load(asset *loaded, pogo_error *error) {
    const char *path = loaded->path;
    const char *level_name = loaded->level_name;
    pogo_bytes bytes = pogo_bytes_load(NULL, path, error);
    if (!bytes.data) {
        return false;
    }
    loaded->format = pogo_format_of(bytes);
    pogo_bytes_free(&bytes);
    const pogo_files *files = &loaded->inputs.files;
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

int run_asset_command(const asset_command *job, int argc, char **argv) {
    int status = POGO_EXIT_OK;
    if (!parse_flags(&job->command, argc, argv, &status)) {
        return status;
    }
    pogo_error error;
    file_guard_init(&job->file->inputs);
    if (!load(job->file, &error) || !job->act(job->file, job->options, &error)) {
        status = report_error(&error);
    }
    pogo_level_art_free(job->file->art);
    pogo_level_free(job->file->level);
    pogo_sheet_free(job->file->sheet);
    file_guard_free(&job->file->inputs);
    return status;
}
