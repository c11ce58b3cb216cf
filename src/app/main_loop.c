// pogo_run, the one place that loops over frames.
#include "app/host.h"
#include "app/settings.h"

#include <stdio.h>
#include <string.h>

#include "os/system.h"

// The flags may be what failed, so this cannot ask the app.
static bool asks_for_headless(int argc, char *const *argv) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--headless") == 0) {
            return true;
        }
    }
    return false;
}

int pogo__run_to_end(pogo_app *app, pogo_error *error, const pogo_game *game,
                     const pogo_app_options *options) {
    pogo_exit code = POGO_EXIT_BAD_INPUT;
    if (app) {
        while (pogo_app_frame(app, pogo_app_wait(app))) {
        }
        code = pogo_app_result(app, error);
        pogo_app_free(app);
    }
    if (code == POGO_EXIT_OK && (fflush(stdout) != 0 || ferror(stdout))) {
        code = POGO_EXIT_BAD_INPUT;
        pogo_error_set(error, POGO_ERROR_IO, "standard output could not be written");
    }
    if (error->message[0]) {
        char name[POGO_REPLAY_NAME_SIZE];
        pogo__name_game(game, name);
        fprintf(stderr, "%s: %s\n", name, error->message);
        if (!asks_for_headless(options->argc, options->argv)) {
            pogo__show_failure(game->title ? game->title : name, error->message);
        }
    }
    return (int)code;
}

int pogo_run(int argc, char *const *argv, const pogo_game *game) {
    const pogo_app_options options = {.argc = argc, .argv = argv};
    pogo_error error;
    pogo_app *app = pogo_app_create(game, &options, &error);
    return pogo__run_to_end(app, &error, game, &options);
}
