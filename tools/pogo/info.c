// `pogo info`: describes any file that Pogo reads.
#include "info.h"

#include "asset.h"

static bool describe(const asset *file, bool is_json, bool is_one_level, pogo_error *error) {
    report out = {.is_json = is_json};
    report_begin(&out, file->path);
    report_text(&out, "format",
                file->format == POGO_FORMAT_UNKNOWN ? "text level"
                                                    : pogo_format_name(file->format));
    if (file->sheet) {
        describe_sheet(&out, file->sheet);
    } else if (!describe_levels(&out, file->level, is_one_level)) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    report_end(&out);
    return true;
}

int run_info(int argc, char **argv) {
    const char *path = NULL;
    const char *level = NULL;
    bool is_json = false;
    const pogo_flag flags[] = {
        {.name = "FILE",
         .help = "a level, tileset, template, sprite, sheet or image",
         .text = &path,
         .required = true},
        {.name = "--json", .help = "print one JSON object", .given = &is_json},
        {.name = "--level", .value = "NAME", .help = "describe only this level", .text = &level},
        {0},
    };
    const pogo_command command = {
        .name = "pogo info",
        .about = "Describes a file: its layers, kinds of object, properties and clips.\n"
                 "It loads all that the file names, so it also finds a missing image.",
        .flags = flags};
    int status = POGO_EXIT_OK;
    if (!parse_flags(&command, argc, argv, &status)) {
        return status;
    }
    pogo_error error;
    asset file;
    if (!asset_load(&file, path, level, &error) || !describe(&file, is_json, level, &error)) {
        status = report_error(&error);
    }
    asset_free(&file);
    return status;
}
