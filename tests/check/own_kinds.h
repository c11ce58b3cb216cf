// Kinds that read what the stock ones do not: a gate that takes a coin, a beam timed by the clock,
// a block that Fire breaks, and a geyser that throws the hero 15 tiles.
#ifndef TESTS_CHECK_OWN_KINDS_H
#define TESTS_CHECK_OWN_KINDS_H

#include <pogo/platformer.h>

enum {
    OWN_KIND_COUNT = 4,
};

extern const pogo_thing_kind undeclared_kinds[OWN_KIND_COUNT];
extern const pogo_thing_kind declared_kinds[OWN_KIND_COUNT];

#endif
