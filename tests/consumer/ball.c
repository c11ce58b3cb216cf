// A whole game, in the part of C that is also C++. scripts/adopt.sh builds it every way there is.
#include <pogo/pogo.h>

#include <string.h>

static void step(void *state, const pogo_tick *tick) {
    ((pogo_vec2 *)state)->x += 90 * tick->dt;
}

static void draw(const pogo_frame *frame) {
    pogo_draw_circle(frame->batch, *(const pogo_vec2 *)frame->current, 8, POGO_WHITE);
}

int main(int argc, char **argv) {
    pogo_game game;
    memset(&game, 0, sizeof game);
    game.title = "Ball";
    game.state_size = sizeof(pogo_vec2);
    game.step = step;
    game.draw = draw;
    return pogo_run(argc, argv, &game);
}
