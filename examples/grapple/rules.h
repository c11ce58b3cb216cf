// The stock rules, with a grappling hook and a spider added.
#ifndef GRAPPLE_RULES_H
#define GRAPPLE_RULES_H

#include <pogo/pogo.h>

// An object in the map is of a kind if it has the kind's name.
enum {
    KIND_RING,
    KIND_SPIDER,
    KIND_COUNT,
};

#define POSE_SWINGING POGO_POSE_CUSTOM

// The hook's part of the state, so that it is replayed and rewound with the rest. All zero is a
// hook that is not in use.
typedef struct hook {
    pogo_vec2 ring; // where it is caught, in tiles
    float length;   // of the rope
} hook;

// hook.c
void use_hook(pogo_platformer_state *state, pogo_input *input, pogo_hero_modifiers *modifiers,
              const pogo_tick *tick);

// spider.c
extern const pogo_actor_kind SPIDER;

// The folder assets/, compiled in by pogo_embed().
extern const pogo_files grapple_assets;

// rules.c: the level, played by these rules and drawn as `options` say.
pogo_kit *load_gorge(const pogo_kit_options *options, pogo_error *error);

#endif
