// From the command line to a pogo_launch, and the replay or route that it asks for.
#ifndef POGO_APP_LAUNCH_H
#define POGO_APP_LAUNCH_H

#include <pogo/app.h>

// It leaves the app ending if there turns out to be no game to run.
bool pogo__app_launch(pogo_app *app, const pogo_app_options *options, pogo_error *error);

#endif
