// The camera maps the world to the view, and a viewport maps the view to a window.
//
// The view is the game's own picture, in pixels with y down, whatever the window's size. With an
// all-zero camera, screen = world - position.
#ifndef POGO_CAMERA_H
#define POGO_CAMERA_H

#include <pogo/rect.h>

POGO_BEGIN_C

// Plain data. Set the first group of fields freely.
typedef struct pogo_camera {
    pogo_vec2 position;    // the world point that is shown at `anchor`
    pogo_vec2 anchor;      // in view pixels; zoom and rotation turn about it
    pogo_vec2 view_size;   // in view pixels; needed for bounds and pogo_camera_visible
    float zoom;            // 0 means 1
    float rotation;        // radians; the world appears turned anticlockwise by it
    float pixels_per_unit; // 0 means 1
    uint32_t y_up;         // 1 if the world's y points up

    pogo_vec2 look_ahead;   // kept by pogo_camera_follow, in world units
    pogo_vec2 shake_offset; // kept by pogo_camera_update, in view pixels
    float shake_strength;
    float shake_seconds;
    float shake_elapsed;
    uint32_t shake_count;
} pogo_camera;

// A camera whose position is the middle of a view of `view_size` pixels.
POGO_API pogo_camera pogo_camera_centered(pogo_vec2 view_size);

// Back to the origin, with no zoom, rotation, look-ahead or shake. The view and units are kept.
POGO_API void pogo_camera_reset(pogo_camera *camera);

// Where a world point is in the view, shake included, and the way back. Neither rounds.
POGO_API pogo_vec2 pogo_camera_to_screen(const pogo_camera *camera, pogo_vec2 world);
POGO_API pogo_vec2 pogo_camera_to_world(const pogo_camera *camera, pogo_vec2 screen);

// View pixels to a world unit, zoom included.
POGO_API float pogo_camera_scale(const pogo_camera *camera);

// The smallest world rectangle that holds all of the view.
POGO_API pogo_rect pogo_camera_visible(const pogo_camera *camera);

// The camera between two ticks, for drawing.
POGO_API pogo_camera pogo_camera_lerp(const pogo_camera *from, const pogo_camera *to, float amount);

// Lengths are in world units. With only a target, the camera sits exactly on it.
typedef struct pogo_follow_options {
    pogo_vec2 target;
    pogo_vec2 velocity;   // the target's, a second; used by look-ahead
    pogo_vec2 dead_zone;  // the size of a box about the position, in which the target moves freely
    pogo_vec2 look_ahead; // on each axis, how many seconds ahead of the target to look
    float smoothing;      // seconds in which half the remaining distance is covered
    pogo_rect bounds;     // the view stays inside, or is centred on an axis where it cannot
    bool only_upward;     // the view never moves down
} pogo_follow_options;

// Moves the camera after a target for `seconds`.
POGO_API void pogo_camera_follow(pogo_camera *camera, const pogo_follow_options *options,
                                 float seconds);

// Starts a shake of up to `strength` view pixels that fades over `seconds`. It is an offset on top
// of the position. It has no effect while what is left of an earlier shake is stronger, and never
// makes one end sooner.
POGO_API void pogo_camera_shake(pogo_camera *camera, float strength, float seconds);

// Passes `seconds` of any shake. The offset ends at exactly zero.
POGO_API void pogo_camera_update(pogo_camera *camera, float seconds);

// Cuts the shake's offset short where it would show what is outside `bounds`, in world units. Call
// it after pogo_camera_update, or on the copy that is drawn with.
POGO_API void pogo_camera_confine_shake(pogo_camera *camera, pogo_rect bounds);

typedef enum pogo_scaling {
    POGO_SCALING_FIT,   // as large as fits, with bars on two sides
    POGO_SCALING_FILL,  // covers the window, with two sides cut off
    POGO_SCALING_WHOLE, // the largest whole multiple that fits; as FIT in a window that is too
                        // small
} pogo_scaling;

// Where the view lies in a window: window = view * scale + offset.
typedef struct pogo_viewport {
    pogo_vec2 offset;    // whole window pixels
    float scale;         // window pixels to a view pixel
    pogo_vec2 view_size; // in view pixels
} pogo_viewport;

// Centres a view in a window. Give the window's size in real pixels, which on a high-DPI display
// is more than its size in points.
POGO_API pogo_viewport pogo_viewport_make(pogo_vec2 view_size, pogo_vec2 window_size,
                                          pogo_scaling scaling);

// Where a point of the view is in the window, and the way back.
POGO_API pogo_vec2 pogo_viewport_to_window(const pogo_viewport *viewport, pogo_vec2 view);
POGO_API pogo_vec2 pogo_viewport_to_view(const pogo_viewport *viewport, pogo_vec2 window);

POGO_END_C

#endif
