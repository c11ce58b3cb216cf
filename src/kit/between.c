// Lets a game draw between the kit's layers.
#include "kit/kit.h"

void pogo__let_game_draw(const pogo__moment *moment, pogo_kit_depth depth,
                         const pogo_layer *layer) {
    const pogo_kit_options *game = &moment->kit->options;
    if (!game->draw_between) {
        return;
    }
    const pogo_kit_view view = {
        .depth = depth,
        .layer = layer,
        .room = moment->stage->room,
        .state = moment->current,
        .hero = pogo__rect_in(moment->info, pogo__hero_area(moment)),
        .time = moment->time,
    };
    const pogo_camera camera = pogo_batch_camera(moment->batch);
    game->draw_between(moment->batch, &view, game->user);
    pogo_batch_set_camera(moment->batch, &camera);
}
