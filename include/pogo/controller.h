// How a hero moves, in a designer's terms: tiles and seconds. Gravity is derived.
//
// Settings are plain numbers that can also be set by name. A controller is made from them once,
// belongs in a game's context, and steps any number of heroes; see pogo/hero.h.
#ifndef POGO_CONTROLLER_H
#define POGO_CONTROLLER_H

#include <pogo/vec2.h>

POGO_BEGIN_C

// Start from pogo_controller_defaults. Speeds are in tiles a second, and times are rounded to
// ticks. A time or distance of 0 turns its rule off.
typedef struct pogo_controller_settings {
    float width;
    float height;

    float run_speed;
    float ground_acceleration; // tiles a second squared; 0 is instant, for all four
    float ground_deceleration; // with no direction held
    float air_acceleration;
    float air_deceleration;
    float step_height; // the tallest lip that is walked over

    float jump_height;     // of a held jump
    float time_to_apex;    // of a held jump
    float release_gravity; // times gravity, while rising with jump let go; 1 is off
    float apex_gravity;    // times gravity, near the top of a held jump; 1 is off
    float fall_gravity;    // times gravity, while falling
    float max_fall_speed;  // 0 is no cap
    float fast_fall_speed; // the cap while down is held; 0 is off

    float coyote_time;       // a jump still works this long after walking off an edge
    float jump_buffer_time;  // a jump pressed this long too early still works
    float corner_correction; // a head that clips a corner by this much slips round it
    float one_way_lift;      // feet that miss a one-way platform by this much are lifted on
    float wall_speed_time;   // speed lost to a wall comes back if it clears within this time
    float platform_time;     // a platform still lends a jump its speed this long after it stops

    bool ladders;
    float climb_speed;

    int32_t air_jumps;

    bool wall_jump;
    float wall_slide_speed;   // the fall cap while pushing at a wall; 0 is no slide
    float wall_jump_distance; // how far from a wall a wall jump still works
    float wall_jump_speed;    // away from the wall
    float wall_jump_time;     // how long steering is ignored after it

    bool dash; // in eight directions, once between landings
    float dash_distance;
    float dash_time;
    float dash_cooldown; // from the end of one to the start of the next

    bool hatches; // a ladder passes through a floor one tile thick

    float swim_speed;   // across, and up or down with that held
    float sink_speed;   // with nothing held; 0 hovers
    float stroke_speed; // upward, from a press of jump under water
    float leap_height;  // above the surface, from a press of jump there

    bool crouch;
    float crouch_height; // times height
    float crawl_speed;

    bool ledge_grab;
    float vault_time; // from hanging to standing on top

    // The controller leaves the rest to the rules, such as those of pogo/platformer.h.
    int32_t health;   // with 0, one hit kills
    float grace_time; // after a hit, in which he cannot be hurt again

    bool sword;
    float sword_reach; // beyond his box
    int32_t sword_damage;
    float sword_cooldown; // from one swing to the next

    bool shot;
    float shot_speed;
    float shot_range;
    int32_t shot_damage;
    float shot_cooldown;
} pogo_controller_settings;

// A box of 0.75 by 0.875 that runs at 8 and jumps 3.5 high in 0.36 s, with every forgiving rule on
// and no optional ability, such as an air jump, wall jump or dash.
POGO_API pogo_controller_settings pogo_controller_defaults(void);

typedef enum pogo_setting_type {
    POGO_SETTING_NUMBER,
    POGO_SETTING_COUNT,  // a whole number
    POGO_SETTING_SWITCH, // true or false; as a number, 1 or 0
} pogo_setting_type;

// One field of pogo_controller_settings.
typedef struct pogo_setting {
    const char *name; // as the field is spelt
    const char *description;
    pogo_setting_type type;
    float least;
    float most;
} pogo_setting;

// The setting numbered `index`, from 0. NULL past the last.
POGO_API const pogo_setting *pogo_setting_at(size_t index);

// The setting called `name`, in any letter case, with - or a space for _. If there is none, the
// error lists them all.
POGO_API const pogo_setting *pogo_setting_find(const char *name, pogo_error *error);

// The value of a setting, which must have come from one of the two calls above.
POGO_API float pogo_setting_get(const pogo_setting *setting,
                                const pogo_controller_settings *settings);

// Changes it. Fails, changing nothing, on a value that is out of range or of the wrong type.
POGO_API bool pogo_setting_set(const pogo_setting *setting, pogo_controller_settings *settings,
                               float value, pogo_error *error);

// Applies one "name=value", as from a command line. Changes nothing on failure.
POGO_API bool pogo_controller_settings_assign(pogo_controller_settings *settings,
                                              const char *assignment, pogo_error *error);

// Applies a hero file: `size` bytes of "name = value" lines, with comments from #. Errors give
// `file_name` and the line. Changes nothing on failure.
POGO_API bool pogo_controller_settings_parse(pogo_controller_settings *settings, const char *text,
                                             size_t size, const char *file_name, pogo_error *error);

// A hash of the values, for a replay to store.
POGO_API uint64_t pogo_controller_settings_hash(const pogo_controller_settings *settings);

typedef struct pogo_controller pogo_controller;

// Makes a controller from a copy of `settings`, or from the defaults if that is NULL. Fails on a
// setting that is out of range.
POGO_API pogo_controller *pogo_controller_create(const pogo_controller_settings *settings,
                                                 pogo_error *error);
POGO_API void pogo_controller_free(pogo_controller *controller);

// The settings that it was made from.
POGO_API const pogo_controller_settings *
pogo_controller_describe(const pogo_controller *controller);

// The gravity that it derived, in tiles a second squared.
POGO_API float pogo_controller_gravity(const pogo_controller *controller);

// A jump to the right through empty space. All zero is a held jump at full speed.
typedef struct pogo_arc_options {
    float hold;    // seconds until jump is let go; 0 for never
    float depth;   // the arc ends once it has fallen this many tiles below its start
    bool standing; // start from rest
} pogo_arc_options;

// Steps a real hero through a jump, and lists where its feet are at each tick, in tiles from the
// start, y down. Returns how many points there are, of which the first `capacity` are written.
POGO_API size_t pogo_controller_arc(const pogo_controller *controller,
                                    const pogo_arc_options *options, pogo_vec2 *points,
                                    size_t capacity);

// How many tiles a held jump at full speed goes across before it falls below `rise` tiles above
// its start; `rise` may be negative. Gives -1 if it never gets that high. The hero's width and
// coyote time let it cross a gap somewhat wider.
POGO_API float pogo_controller_reach(const pogo_controller *controller, float rise);

POGO_END_C

#endif
