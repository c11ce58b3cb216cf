// Gamepads are dealt out among the players in turn, as they are for input.
#include "app/rumble.h"

#include <math.h>

static const float LONGEST_SECONDS = 5;

void pogo__rumble_start(pogo__rumble *rumble, int32_t player, float strength, float seconds) {
    const int32_t player_count = rumble->controls->player_count;
    const bool is_usable = player >= 0 && player < player_count && strength > 0 && seconds > 0;
    if (!is_usable ||
        (rumble->frame->time < rumble->ends[player] && strength < rumble->strengths[player])) {
        return;
    }
    strength = fminf(strength, 1);
    seconds = fminf(seconds, LONGEST_SECONDS);
    rumble->strengths[player] = strength;
    rumble->ends[player] = rumble->frame->time + seconds;
    for (int32_t pad = player; rumble->display->window && pad < POGO_MAX_PLAYERS;
         pad += player_count) {
        pogo__window_rumble(rumble->display->window, pad, strength, seconds);
    }
}
