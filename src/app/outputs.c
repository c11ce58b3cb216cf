// Keeps the files that the flags write off one another, and off those that the game reads.
#include "app/outputs.h"

#include "app/watch.h"
#include "core/memory.h"
#include "os/disk.h"

#include <string.h>

bool pogo__outputs_allow(const pogo__outputs *outputs, const char *flag, const char *path,
                         pogo_error *error) {
    if (!path) {
        return true;
    }
    const pogo__settings *settings = outputs->settings;
    const struct {
        const char *flag;
        const char *path;
    } others[] = {{"--replay", settings->replay},
                  {"--record", settings->record},
                  {"--screenshot", settings->screenshot}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (others[i].path && strcmp(others[i].flag, flag) != 0 &&
            pogo_disk_is_same_file(others[i].path, path)) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: %s and %s need a file each",
                                  path, others[i].flag, flag);
        }
    }
    return !pogo__watcher_has(outputs->watcher, path) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "%s: it is an input, so %s will not write over it; name another file",
                          path, flag);
}

bool pogo__outputs_check(const pogo__outputs *outputs, pogo_error *error) {
    return pogo__outputs_allow(outputs, "--screenshot", outputs->settings->screenshot, error) &&
           pogo__outputs_allow(outputs, "--record", outputs->settings->record, error);
}

bool pogo__outputs_prepare(const pogo__outputs *outputs, pogo_error *error) {
    const pogo__settings *settings = outputs->settings;
    return pogo__outputs_check(outputs, error) &&
           (!settings->frames || pogo__make_folders(settings->frames, error)) &&
           (!settings->record || pogo__check_writable(settings->record, error)) &&
           (!settings->screenshot || pogo__check_writable(settings->screenshot, error));
}
