// The stock rules: a level and a hero become a game that can be played, replayed and solved.
//
// It has coins, spikes, springs, checkpoints, keys and doors, enemies, moving platforms and an
// exit, and a game may add kinds of its own. The level's sides are walls, its top is open, and
// falling out of the bottom kills. Lengths are in tiles of the level's main grid, with y down.
// pogo/kit.h draws it.
#ifndef POGO_PLATFORMER_H
#define POGO_PLATFORMER_H

#include <pogo/hero.h>
#include <pogo/level.h>
#include <pogo/project.h>
#include <pogo/sim.h>

POGO_BEGIN_C

// The context of a run: one level and one hero's settings. It never changes.
typedef struct pogo_platformer pogo_platformer;

typedef enum pogo_platformer_phase {
    POGO_PLATFORMER_PLAYING,
    POGO_PLATFORMER_DYING, // for half a second; then the hero is back at the last checkpoint
    POGO_PLATFORMER_WON,
} pogo_platformer_phase;

// The start of a run's state. What has become of each thing follows it, so a whole state takes the
// pogo_sim's `state_size` bytes.
typedef struct pogo_platformer_state {
    pogo_hero hero;
    uint32_t clock;       // ticks since the start; whatever moves is a function of it
    uint32_t phase;       // a pogo_platformer_phase
    uint32_t phase_ticks; // since dying or winning
    int32_t coins;        // collected; this is the score
    int32_t deaths;
    int32_t checkpoint; // the index of the last one touched, or -1
    uint32_t unlocked;  // a bit for each lock that a key has been found for
} pogo_platformer_state;

// Anything in the level but the terrain and the start.
typedef struct pogo_thing {
    int32_t index;
    pogo_role role;
    int32_t kind;   // for POGO_ROLE_CUSTOM, which of the options' `kinds`
    pogo_rect area; // where it was placed; see pogo_thing_area
    uint32_t locks; // the lock on a door, or those that a key opens
    bool moves;
    pogo_properties properties;

    // Where it came from: an object, a cell of a layer, or neither if an override placed it.
    const pogo_object *object;
    const pogo_layer *layer;
    pogo_cell cell;

    const void *rules; // private
} pogo_thing;

// A kind of thing that a game adds. Each thing of it has one number of state, its value. The
// functions are part of `step`, so they must be pure; `tick->context` is the pogo_platformer.
typedef struct pogo_thing_kind {
    // Matched by word, as the stock names are, and ahead of them. From POGO_CONVENTIONS_2 it may be
    // several phrases with commas between.
    const char *name;
    // Optional. Called in each tick in which the living hero overlaps the thing or stands on it.
    void (*touch)(pogo_platformer_state *state, const pogo_thing *thing, const pogo_tick *tick);
    // Optional. Called in each tick, before the hero moves.
    void (*step)(pogo_platformer_state *state, const pogo_thing *thing, const pogo_tick *tick);
    // Optional. Whether a thing with this value is solid, one-way or the like: pogo_shape_flags.
    uint32_t (*shape)(const pogo_thing *thing, int32_t value);
    // Set it if a thing's value matters only near it, as a crumbling block's does and a switch's
    // does not. pogo/check.h can then forget the values of those far away, which is much faster.
    bool is_local;
} pogo_thing_kind;

typedef struct pogo_platformer_options {
    const pogo_controller_settings *settings; // NULL for the defaults
    const pogo_role_override *overrides;
    size_t override_count;
    const pogo_thing_kind *kinds; // must outlive the platformer
    size_t kind_count;
    const char *name;       // of the game, for replays; NULL for "pogo-platformer"
    uint32_t kinds_version; // raise it when your kinds would play differently

    // How the level is read; see pogo/role.h. None of it need outlive the call.
    pogo_conventions conventions; // a new game gives POGO_CONVENTIONS_LATEST
    pogo_units units;
    const char *const *route_fields; // properties that hold a route, beside the usual ones
    size_t route_field_count;
    const pogo_reading *reading; // from a doubt, to be taken over all else; or NULL
    pogo_advice advice;
    uint32_t *missing;     // if set, gets `1 << role` for each role whose lack made the call fail
    bool *overrides_found; // if set, gets for each override whether the level's file has its name
} pogo_platformer_options;

// The `kind` of the events that the rules report. A position is the hero's feet or the thing's
// middle, and `index` is the thing's, or -1.
typedef enum pogo_platformer_event {
    POGO_PLATFORMER_JUMPED,
    POGO_PLATFORMER_AIR_JUMPED,
    POGO_PLATFORMER_WALL_JUMPED,
    POGO_PLATFORMER_LANDED, // `amount` is the speed, in tiles a second
    POGO_PLATFORMER_DASHED,
    POGO_PLATFORMER_BUMPED,
    POGO_PLATFORMER_TOOK_COIN,
    POGO_PLATFORMER_TOOK_KEY,
    POGO_PLATFORMER_OPENED_DOOR,
    POGO_PLATFORMER_SPRANG,
    POGO_PLATFORMER_STOMPED,
    POGO_PLATFORMER_REACHED_CHECKPOINT,
    POGO_PLATFORMER_DIED,
    POGO_PLATFORMER_RETURNED,
    POGO_PLATFORMER_FINISHED,
    POGO_PLATFORMER_CUSTOM_EVENT = 256, // a game numbers its own from here
} pogo_platformer_event;

// Flags that the terrain's shapes have beside their pogo_shape_flags, for drawing.
typedef enum pogo_terrain_flag {
    POGO_TERRAIN_BARE = POGO_SHAPE_CUSTOM << 0,   // the level has no art for it
    POGO_TERRAIN_SPIKES = POGO_SHAPE_CUSTOM << 1, // a hazard that is spikes, not a pool
} pogo_terrain_flag;

typedef struct pogo_platformer_info {
    const pogo_level *level;
    const pogo_grid *grid;
    const pogo_controller *controller;
    pogo_vec2 tile_size; // in the level's pixels
    pogo_vec2 start;     // the hero's feet
    const pogo_thing *things;
    int32_t thing_count;
    int32_t coin_count;
    int32_t exit_count;                // a level with none can be played, but not won
    const pogo_role_finding *findings; // what was taken for what
    int32_t finding_count;
    uint64_t level_hash; // of all in the level that affects play, and so not of its art

    // What marks the start, as a pogo_thing says where it came from.
    const pogo_object *start_object;
    const pogo_layer *start_layer;
    pogo_cell start_cell;

    // What was not understood.
    const pogo_unread *unread;
    int32_t unread_count;
    const pogo_doubt *doubts;
    int32_t doubt_count;
    uint32_t
        guessed; // `1 << role` for each of the solid, start and exit roles that is only a guess
} pogo_platformer_info;

// Reads the meaning of `level`, which must outlive the result. Fails if it has no ground or no
// start, or if an override names nothing in it; the message lists the names that it has. It also
// fails if the hero does not fit at the start, or on a stock property of the wrong type.
POGO_API pogo_platformer *pogo_platformer_create(const pogo_level *level,
                                                 const pogo_platformer_options *options,
                                                 pogo_error *error);
POGO_API void pogo_platformer_free(pogo_platformer *platformer);

// Applies the level's own properties called hero_NAME, such as hero_wall_jump, to `settings`.
POGO_API bool pogo_platformer_read_settings(const pogo_level *level,
                                            pogo_controller_settings *settings, pogo_error *error);

// Puts what `project` says of `level` into `options`. Its conventions, if it is a file, and its
// hero go over theirs, and the level's hero_ properties over those. Their own names and units count
// for more than its. They then point into it, until the next such call. `level` may be NULL.
POGO_API bool pogo_platformer_read_project(pogo_project *project, const pogo_level *level,
                                           pogo_platformer_options *options, pogo_error *error);

// What was made of the level.
POGO_API const pogo_platformer_info *pogo_platformer_describe(const pogo_platformer *platformer);

// The game. Its state begins with a pogo_platformer_state, and its context is the platformer.
POGO_API const pogo_sim *pogo_platformer_sim(const pogo_platformer *platformer);

// For reloading a level. Starts `state` afresh, but keeps from `old`, a state of `old_platformer`,
// the hero's place, the clock, the deaths, and any key he has taken that has not been moved.
POGO_API void pogo_platformer_carry_over(const pogo_platformer *platformer,
                                         pogo_platformer_state *state,
                                         const pogo_platformer *old_platformer,
                                         const pogo_platformer_state *old);

// What the hero collides with now. Up to `capacity` of the solids near him are put in `solids`.
POGO_API pogo_world pogo_platformer_world(const pogo_platformer *platformer,
                                          const pogo_platformer_state *state, pogo_solid *solids,
                                          size_t capacity);

// Where a thing is now.
POGO_API pogo_rect pogo_thing_area(const pogo_thing *thing, const pogo_platformer_state *state);

// Whether a thing has been collected, opened, stomped or removed.
POGO_API bool pogo_thing_is_gone(const pogo_thing *thing, const pogo_platformer_state *state);

// The value of a thing of the game's own kind, which starts as 0. Any other thing's is always 0.
POGO_API int32_t pogo_thing_value(const pogo_thing *thing, const pogo_platformer_state *state);

// For the functions of a kind: change a thing's value, take it out of play, or end the hero's life
// or the level.
POGO_API void pogo_thing_set_value(const pogo_thing *thing, pogo_platformer_state *state,
                                   int32_t value);
POGO_API void pogo_thing_remove(const pogo_thing *thing, pogo_platformer_state *state);
POGO_API void pogo_platformer_kill(pogo_platformer_state *state, const pogo_tick *tick);
POGO_API void pogo_platformer_win(pogo_platformer_state *state, const pogo_tick *tick);

POGO_END_C

#endif
