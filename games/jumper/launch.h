// Jumper's own command-line flags.
#ifndef JUMPER_LAUNCH_H
#define JUMPER_LAUNCH_H

#include <pogo/pogo.h>

typedef struct launch_flags {
    int32_t mode; // a jumper_mode
    int32_t level;
    bool has_mode;
    bool has_level;
    bool dumps_level;
    const char *seeds_to_prove;
    pogo_flag table[5];
} launch_flags;

// The table that reads the command line into `flags`.
const pogo_flag *launch_describe_flags(launch_flags *flags);

// Acts on the flags, as pogo_game.configure.
bool launch_configure(pogo_launch *launch, pogo_error *error);

#endif
