// Frame animation. A clip is shared and never changes; each object has a small pogo_animation that
// says how far it has played. Frames are numbers, which an atlas turns into sprites.
#ifndef POGO_ANIMATION_H
#define POGO_ANIMATION_H

#include <pogo/base.h>

POGO_BEGIN_C

typedef enum pogo_clip_direction {
    POGO_CLIP_FORWARD,
    POGO_CLIP_REVERSE,
    POGO_CLIP_PING_PONG,         // 0 1 2 3 2 1, and again
    POGO_CLIP_PING_PONG_REVERSE, // 3 2 1 0 1 2, and again
} pogo_clip_direction;

// All zero is an empty clip, which is safe to play.
typedef struct pogo_clip {
    int32_t first;          // the frames are first, first + 1, and so on, unless `frames` is set
    int32_t count;          // how many frames
    float interval;         // seconds a frame, unless `durations` is set; 0 means 0.1
    const int32_t *frames;  // optional: `count` frame numbers
    const float *durations; // optional: `count` times in seconds
    pogo_clip_direction direction;
    // 0 loops for ever, and 1 plays once. As in Aseprite, each way of a ping-pong counts as a play.
    int32_t plays;
} pogo_clip;

// Plain data; all zero is playing from the start at normal speed. Use the functions, not the
// fields.
typedef struct pogo_animation {
    int64_t elapsed;
    float speed;
    uint16_t clip_id;
    uint16_t flags;
} pogo_animation;

// Passes `seconds`, skipping frames if need be. Returns true from the one update in which a clip
// that does not loop finishes, which is after its last frame's full time.
POGO_API bool pogo_animation_update(pogo_animation *animation, const pogo_clip *clip,
                                    float seconds);

// The frame to show. A finished clip holds its last one. -1 for an empty or NULL clip.
POGO_API int32_t pogo_animation_frame(const pogo_animation *animation, const pogo_clip *clip);

// Notes which of your clips is playing, and goes back to the start if that is a change. Call it
// every tick with the object's pose.
POGO_API void pogo_animation_select(pogo_animation *animation, uint16_t clip_id);

// The number last given to pogo_animation_select.
POGO_API uint16_t pogo_animation_selected(const pogo_animation *animation);

// Goes back to the start, keeping the speed and whether it is paused.
POGO_API void pogo_animation_reset(pogo_animation *animation);

// Holds the animation where it is, and lets it go on.
POGO_API void pogo_animation_pause(pogo_animation *animation);
POGO_API void pogo_animation_resume(pogo_animation *animation);

// Sets the rate: 1 is normal and 0 stands still, as do negative and NaN rates.
POGO_API void pogo_animation_set_speed(pogo_animation *animation, float speed);

// Whether a clip that does not loop has played to its end.
POGO_API bool pogo_animation_is_finished(const pogo_animation *animation);

// The frame shown `seconds` after the start, for things that keep a clock of their own.
POGO_API int32_t pogo_clip_frame_at(const pogo_clip *clip, float seconds);

// Seconds until the clip finishes or, if it loops, comes round again.
POGO_API float pogo_clip_duration(const pogo_clip *clip);

// An animation with its clip and an end callback. Keep it out of a game's state, since it holds
// pointers.
typedef struct pogo_animator {
    pogo_animation animation;
    const pogo_clip *clip;
    void (*on_end)(struct pogo_animator *animator, void *user); // may be NULL
    void *user;
} pogo_animator;

// Changes to `clip`, from its start, unless it is the clip already. The clip must outlive its use.
POGO_API void pogo_animator_play(pogo_animator *animator, const pogo_clip *clip);

// Passes `seconds`, and calls `on_end` if the clip finishes. The callback may reset the animation
// or play another clip.
POGO_API void pogo_animator_update(pogo_animator *animator, float seconds);

POGO_END_C

#endif
