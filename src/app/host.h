// A host is a part of the library that describes a game to an app on the game's behalf. The app
// keeps the host's data, so that a frame's `user` stays the game's.
#ifndef POGO_APP_HOST_H
#define POGO_APP_HOST_H

#include <pogo/app.h>

typedef struct pogo__host {
    void *data;
    void (*free)(void *data); // after the game's `unload`
} pogo__host;

// As pogo_app_create. The host's data is freed if this fails.
pogo_app *pogo__app_create_hosted(const pogo_game *game, const pogo_app_options *options,
                                  pogo__host host, pogo_error *error);

// NULL if the app has no host.
void *pogo__app_host(const pogo_app *app);

// What pogo_run does with its app, which is NULL if making it failed with `error`.
int pogo__run_to_end(pogo_app *app, pogo_error *error, const pogo_game *game,
                     const pogo_app_options *options);

#endif
