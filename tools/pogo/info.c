// `pogo info`: describes any file that Pogo reads.
#include "info.h"

#include "asset.h"

static bool describe(const asset *file, const void *is_json, pogo_error *error) {
    report out = {.is_json = *(const bool *)is_json};
    report_begin(&out, file->path);
    report_text(&out, "format",
                file->format == POGO_FORMAT_UNKNOWN ? "text level"
                                                    : pogo_format_name(file->format));
    if (file->sheet) {
        describe_sheet(&out, file->sheet);
    } else if (!describe_levels(&out, file->level, file->level_name != NULL)) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    report_end(&out);
    return true;
}

int run_info(int argc, char **argv) {
    asset file = {0};
    bool is_json = false;
    const pogo_flag flags[] = {
        {.name = "FILE",
         .help = "a level, world, tileset, template, sprite, sheet or image",
         .text = &file.path,
         .required = true},
        {.name = "--json", .help = "print one JSON object", .given = &is_json},
        {.name = "--level",
         .value = "NAME",
         .help = "describe only this level",
         .text = &file.level_name},
        {0},
    };
    const pogo_command command = {
        .name = "pogo info",
        .about = "Describes a file: its layers, kinds of object, properties and clips.\n"
                 "It loads all that the file names, so it also finds a missing image.",
        .flags = flags};
    return run_asset_command(&(asset_command){command, &file, &is_json, describe}, argc, argv);
}
