// Keeps the files that the flags write off one another, and off those that the game reads.
#include "app/app.h"

#include "app/watch.h"
#include "core/memory.h"
#include "platform/system.h"

#include <string.h>

bool pogo__app_may_write(const pogo_app *app, const char *flag, const char *path,
                         pogo_error *error) {
    if (!path) {
        return true;
    }
    const pogo__settings *settings = &app->settings;
    const struct {
        const char *flag;
        const char *path;
    } others[] = {{"--replay", settings->replay},
                  {"--record", settings->record},
                  {"--screenshot", settings->screenshot}};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        if (others[i].path && strcmp(others[i].flag, flag) != 0 &&
            pogo__is_same_file(others[i].path, path)) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: %s and %s need a file each",
                                  path, others[i].flag, flag);
        }
    }
    return !pogo__watcher_has(app->watcher, path) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "%s: it is an input, so %s will not write over it; name another file",
                          path, flag);
}

bool pogo__app_check_outputs(const pogo_app *app, pogo_error *error) {
    return pogo__app_may_write(app, "--screenshot", app->settings.screenshot, error) &&
           pogo__app_may_write(app, "--record", app->settings.record, error);
}

bool pogo__app_record_script(const pogo_app *app, pogo_error *error) {
    const char *path = app->settings.record;
    return !app->script || !path ||
           (pogo__app_may_write(app, "--record", path, error) &&
            pogo_replay_save(app->script, path, error));
}
