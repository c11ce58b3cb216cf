// Which objects are lights. They are art: nothing here reaches the rules or a level's hash.
#ifndef POGO_MEANING_LIGHTS_H
#define POGO_MEANING_LIGHTS_H

#include <pogo/level.h>

typedef enum pogo__light_kind {
    LIGHT_NONE,
    LIGHT_LAMP,
    LIGHT_FLAME, // warm, and flickering
} pogo__light_kind;

// By its class, or else its name, or else its layer's.
pogo__light_kind pogo__light_kind_of(const pogo_object *object);

#endif
