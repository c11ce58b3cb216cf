// Small Tiled worlds written inline.
#ifndef TESTS_ACTORS_WORLDS_H
#define TESTS_ACTORS_WORLDS_H

#include "actors/cast.h"

// Ten tiles square.
#define MAP(objects)                                                                               \
    "<map orientation='orthogonal' width='10' height='10' tilewidth='16' tileheight='16'>"         \
    "<objectgroup>" objects "</objectgroup></map>"
#define FLOOR OBJECT("class='ground'", 0, 144, 160, 16, "")
#define START ON_FLOOR("player", 16, "")
#define NUMBERED(id, class, x, properties)                                                         \
    OBJECT("id='" #id "' class='" class "'", x, 128, 16, 16, properties)

// The map a.tmx at 0,0, and b.tmx at x,y.
#define WORLD(x, y)                                                                                \
    "{\"type\": \"world\", \"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0},"              \
    "{\"fileName\": \"b.tmx\", \"x\": " #x ", \"y\": " #y "}]}"

stage open_world_with(const char *world, const char *a, const char *b,
                      pogo_platformer_options options);
stage open_world(const char *world, const char *a, const char *b, const char *hero);

int32_t room_of(const stage *play);

#endif
