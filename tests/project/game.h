// A game's folder, and the tool as a designer runs it there.
#ifndef TESTS_PROJECT_GAME_H
#define TESTS_PROJECT_GAME_H

#include "support/process.h"
#include "support/stage.h"

#define POGO(...) RUN(pogo_program(), __VA_ARGS__)

static inline const char *pogo_program(void) {
    return TEST_PROGRAM_DIR "/pogo";
}

// A Tiled map of 20 by 10 tiles of 16 pixels, with a floor along y = 9.
#define FLOOR_MAP(objects)                                                                         \
    "<map orientation='orthogonal' width='20' height='10' tilewidth='16' tileheight='16'>"         \
    "<objectgroup name='Things'>" OBJECT("name='ground'", 0, 144, 320, 16, "") objects             \
        "</objectgroup></map>"
#define PLAYER OBJECT("name='player'", 16, 128, 16, 16, "")
#define EXIT OBJECT("name='exit'", 288, 128, 16, 16, "")
#define BARRIER(name) OBJECT("name='" name "'", 160, 0, 16, 144, "")

// Makes a new folder in the scratch one, and works there.
void enter_game(const char *name);

// Writes a file in it, and any folders on the way.
void write_text(const char *path, const char *text);

// Takes the ; off a line of pogo.ini that starts so.
void settle(const char *line);

#endif
