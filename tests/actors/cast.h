// What the tests of actors and worlds share.
#ifndef TESTS_ACTORS_CAST_H
#define TESTS_ACTORS_CAST_H

#include "support/stage.h"
#include "support/test.h"

// One tile of a class, with its top left at pixel x, 128: on the floor of stage_open_room.
#define ON_FLOOR(class, x, properties) OBJECT("class='" class "'", x, 128, 16, 16, properties)

// Options for the latest conventions and a hero with some "name = value" lines. They last until the
// next call.
pogo_platformer_options cast_options(const char *hero);

stage cast_open(const char *objects, const char *hero);

pogo_platformer_status cast_status(const stage *play);

// The living actor numbered `index`, in the order of their slots; NULL if there is none.
pogo_actor *cast_actor(const stage *play, int32_t index);
int32_t cast_count(const stage *play);
pogo_vec2 cast_feet(const stage *play, int32_t index);

#endif
