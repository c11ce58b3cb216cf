// A game with a step of its own: a robot whose Jump turns gravity upside down.
#ifndef ROBOT_H
#define ROBOT_H

#include <pogo/pogo.h>

#define EXIT_AREA                                                                                  \
    { 19, 5, 1, 1 }

typedef struct robot {
    pogo_body body;
    int32_t down; // 1, or -1 while he falls upward
} robot;

bool robot_is_standing(const robot *self);

pogo_grid *robot_make_level(pogo_error *error);
pogo_sim robot_sim(const pogo_grid *level);

#endif
