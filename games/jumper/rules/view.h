// What there is to draw, at any moment between two ticks. Heights are those of the current world's
// course, so they stay small however high Bob climbs; the ground's top is at 0.
#ifndef JUMPER_RULES_VIEW_H
#define JUMPER_RULES_VIEW_H

#include "world.h"

typedef struct jumper_moment {
    const jumper_world *previous;
    const jumper_world *current;
    float blend; // 0 at `previous`, 1 at `current`
} jumper_moment;

typedef enum jumper_pose {
    JUMPER_POSE_JUMPING,
    JUMPER_POSE_FALLING,
    JUMPER_POSE_HIT,
    JUMPER_POSE_ARRIVED, // standing still at the castle
} jumper_pose;

// Bob's box is 0.8 square and he is drawn 1 square. On a platform, the box's bottom is at its top.
typedef struct jumper_bob {
    pogo_vec2 position; // x is from 0 to 10; near an edge, draw him on both sides
    pogo_vec2 velocity; // in units a second
    jumper_pose pose;
    float pose_seconds; // since the pose began; when jumping, that is since the bounce
    bool faces_left;    // the way he last moved
    bool is_sprung;     // this flight began on a spring
} jumper_bob;

// A platform is 0.5 tall, and anything from 1 to 2 wide in steps of a quarter. The platform that
// joins two stretches is as wide as the world. Every other object is drawn 1 square.
typedef struct jumper_object {
    pogo_vec2 position;
    float width;
    float seconds; // for its animation; each object has its own phase
    bool moves;    // stays true while it crumbles, though it has stopped
    bool faces_left;
    bool crumbles;   // a platform that bears one landing only
    float crumbling; // 0 while whole, then rising to 1 as it falls apart
} jumper_object;

jumper_bob jumper_view_bob(const jumper_moment *moment);

// Object `index` of a kind, of current->course.things[kind].count. False if it is gone.
// The castle, drawn 2 square, is at current->course.goal if the course has_castle.
bool jumper_view_object(const jumper_moment *moment, jumper_kind kind, int32_t index,
                        jumper_object *object);

// The height of the middle of the view, which only rises. For the sky, add current->climbed.
float jumper_view_center(const jumper_moment *moment);

#endif
