// Walker as a program.
#include "../walker.h"

int main(int argc, char **argv) {
    walker program = {0};
    pogo_game game = walker_game(&program);
    game.save_version = 1;
    return pogo_run(argc, argv, &game);
}
