// The game that recorded data/stock-1/quarry.replay: the stock rules and one kind of its own.
#ifndef TESTS_COMPATIBILITY_CRUMBLING_H
#define TESTS_COMPATIBILITY_CRUMBLING_H

#include <pogo/platformer.h>

enum {
    EVENT_CRUMBLED = POGO_PLATFORMER_CUSTOM_EVENT,
};

pogo_platformer_options crumbling_rules(void);

#endif
