// The hero's settings, as they change in play.
#include "platformer/play/play.h"

bool pogo_platformer_change_hero(pogo_platformer_state *state,
                                 const pogo_controller_settings *settings, const pogo_tick *tick) {
    const pogo_platformer *room = tick->context;
    pogo__outfit *outfit = pogo__outfit_of(room, state);
    if (!outfit) {
        return false;
    }
    const int32_t had = outfit->controller.settings.health;
    if (!pogo__controller_init(&outfit->controller, settings, NULL)) {
        return false;
    }
    const pogo_controller_settings *now = &outfit->controller.settings;
    const pogo__game *game = room->game;
    outfit->outreaches_index = now->width > game->largest_hero.x ||
                               now->height > game->largest_hero.y ||
                               pogo__tick_reach(&outfit->controller) > game->tick_reach;
    pogo__extras *extras = pogo__extras_of(room, state);
    extras->health = fixed_min(extras->health + fixed_max(now->health - had, 0), now->health);
    pogo_hero_refit(&state->hero, &outfit->controller);
    return true;
}
