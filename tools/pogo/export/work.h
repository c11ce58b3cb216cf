// The folder through which `pogo export` and ports/export.cmake speak. It lies beside the zip, and
// lasts for one export.
#ifndef POGO_TOOL_EXPORT_WORK_H
#define POGO_TOOL_EXPORT_WORK_H

#include "../commands.h"

typedef struct work_folder {
    pogo_disk_path path;
} work_folder;

// Fails, saying what to do instead, if the script was not installed with this program.
bool work_is_possible(pogo_error *error);

bool work_make(work_folder *work, const char *zip, pogo_error *error);
void work_remove(const work_folder *work);

pogo_disk_path work_file(const work_folder *work, const char *name);

// Adds a value to the request, unless it is NULL.
bool work_ask(const work_folder *work, const char *name, const char *value, pogo_error *error);

// Builds what was asked for. Only if all goes well is `zip` replaced.
bool work_build(const work_folder *work, const char *zip, pogo_error *error);

#endif
