// Jumper: bounce up to the castle in the sky.
#include "game.h"

int main(int argc, char **argv) {
    jumper game;
    return pogo_run(argc, argv, jumper_describe(&game));
}
