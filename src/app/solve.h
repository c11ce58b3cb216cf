// --solve: searches for a route before the game starts.
#ifndef POGO_APP_SOLVE_H
#define POGO_APP_SOLVE_H

#include "app/status.h"

// Sets `route`, or if none is found prints the result line and fails `status`. False means that
// the search itself went wrong.
bool pogo__solve(const pogo_launch *launch, pogo__status *status, pogo_replay **route,
                 pogo_error *error);

#endif
