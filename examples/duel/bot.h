// A computer opponent. It presses buttons like anyone else, so a replay needs to know nothing of
// it.
#ifndef DUEL_BOT_H
#define DUEL_BOT_H

#include "rules.h"

// All zero is ready to play.
typedef struct bot {
    pogo_random random;
    pogo_input input; // the last one given
    int32_t wait;     // ticks until it next makes up its mind
} bot;

// What fighter number `index` presses in the coming tick.
pogo_input bot_play(bot *mind, const match *m, int32_t index);

#endif
