#include "actors/worlds.h"

stage open_world_with(const char *world, const char *a, const char *b,
                      pogo_platformer_options options) {
    const pogo_embedded_file files[] = {
        {"game.world", world, strlen(world)}, {"a.tmx", a, strlen(a)}, {"b.tmx", b, strlen(b)}};
    options.is_world = true;
    return stage_open_files(files, COUNT_OF(files), &options);
}

stage open_world(const char *world, const char *a, const char *b, const char *hero) {
    return open_world_with(world, a, b, cast_options(hero));
}

int32_t room_of(const stage *play) {
    return pogo_platformer_describe(cast_status(play).room)->room;
}
