// The kinder game: a timeless relaxation of the stock rules, which is their bound.
//
// Nothing that moves can hurt him, a platform is footing all along its track, an enemy is a bounce
// all along its beat, a block of any kind is both there and not, and he steers without inertia. Any
// real route is a route here too. So no route here means none at any timing or resolution.
#ifndef POGO_CHECK_KINDER_KINDER_H
#define POGO_CHECK_KINDER_KINDER_H

#include <pogo/check_model.h>

// Its `user` is a pogo__stock_model.
extern const pogo_check_bound pogo__kinder_game;

#endif
