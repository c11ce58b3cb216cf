#include "rules.h"

#include "crab.h"

// An object is of a kind if its class in Tiled has the kind's name. Everything else in the world,
// from the sword to the water, is one of Pogo's stock kinds.
static const pogo_thing_kind KINDS[KIND_COUNT] = {
    [KIND_CRAB] =
        {
            .name = "crab",
            .actor = &CRAB,
            .stays_gone = true,  // once beaten, it is not there when Pip comes back...
            .is_switch = true,   // ...and the gate that its `door` property points to...
            .keeps_value = true, // ...stays open
            // A promise to the check: it reads nothing but Pip, and does not change him.
            .traits = {.is_declared = true},
        },
    [KIND_WAVE] = {.name = "wave", .actor = &WAVE, .traits = {.is_declared = true}},
    // Its name is that of its picture in art/sprites.json.
    [KIND_SHELL] = {.name = "crab defeated", .actor = &SHELL, .traits = {.is_declared = true}},
};

pogo_platformer_options game_rules(void) {
    return (pogo_platformer_options){
        .name = "adventure",
        .kinds = KINDS,
        .kind_count = KIND_COUNT,
        .kinds_version = 1, // raise it when the crab plays differently: old replays will say so
    };
}
