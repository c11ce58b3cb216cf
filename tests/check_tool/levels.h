// Small levels with plain answers, and the program that is run on them.
#ifndef TESTS_CHECK_TOOL_LEVELS_H
#define TESTS_CHECK_TOOL_LEVELS_H

#include "support/process.h"

static inline const char *pogo_program(void) {
    return TEST_PROGRAM_DIR "/pogo";
}

#define CHECK(...) RUN(pogo_program(), "check", __VA_ARGS__)

#define EASY_LEVEL "S.o.E\n#####\n"

// The exit is on a wall 5 tiles high.
#define WALL_LEVEL "....E\n....#\n....#\n....#\n....#\nS...#\n#####\n"

// The coin at 1,2 is walled in.
#define SHUT_COIN_LEVEL "S.o.E\n#####\n#o###\n#####\n"

// Pits 5 deep, with floors from 2,6 to 4,6 and at 9,6.
#define PITS_LEVEL                                                                                 \
    "............\n"                                                                               \
    "S..........E\n"                                                                               \
    "##...####.##\n"                                                                               \
    "##...####.##\n"                                                                               \
    "##...####.##\n"                                                                               \
    "##...####.##\n"                                                                               \
    "##...####.##\n"                                                                               \
    "############\n"

#endif
