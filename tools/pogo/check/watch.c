#include <pogo/system.h>

#include "job.h"

static const double NAP_SECONDS = 0.05;

// A folder's stamp changes when an output is written into it, which would check without end.
static void on_read(const char *path, void *user) {
    const pogo_files *files = pogo_watcher_files(((save_watch *)user)->watcher);
    if (pogo_disk_inspect(path).kind != POGO_DISK_FOLDER) {
        files->on_read(path, files->user);
    }
}

bool watch_job(check_job *job, pogo_error *error) {
    *job->watch = (save_watch){pogo_watcher_create(error), .looked_at = pogo_system_seconds()};
    job->files.on_read = on_read;
    job->files.user = job->watch;
    job->inputs.observer = &job->files;
    return job->watch->watcher != NULL;
}

static bool is_over(save_watch *watch) {
    if (watch->watcher && !watch->has_save) {
        const double now = pogo_system_seconds();
        watch->has_save = pogo_watcher_update(watch->watcher, (float)(now - watch->looked_at));
        watch->looked_at = now;
    }
    return watch->has_save || interruption_status() != 0;
}

bool is_called_off(const check_job *job) {
    return is_over(job->watch);
}

bool watch_wait(save_watch *watch) {
    if (!watch->watcher) {
        return false;
    }
    if (!is_over(watch)) {
        fputs("pogo: waiting for a save; Ctrl-C stops\n", stderr);
        fflush(stderr);
    }
    while (!is_over(watch)) {
        pogo_system_sleep(NAP_SECONDS);
    }
    pogo_watcher_free(watch->watcher);
    *watch = (save_watch){0};
    if (interruption_status() != 0) {
        return false;
    }
    fputs("\npogo: saved; checking again\n", stderr);
    return true;
}
