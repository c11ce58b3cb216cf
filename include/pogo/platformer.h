// The stock rules: a level and a hero become a game that can be played, replayed and solved.
//
// It has coins, spikes, springs, checkpoints, keys and doors, enemies, moving platforms and an
// exit, and a game may add kinds of its own. The level's sides are walls, its top is open, and
// falling out of the bottom kills, except where a world has another room. Lengths are in tiles of
// the room's main grid, with y down. pogo/actor.h has what moves by its own will, and pogo/kit.h
// draws it all.
#ifndef POGO_PLATFORMER_H
#define POGO_PLATFORMER_H

#include <pogo/hero.h>
#include <pogo/level.h>
#include <pogo/project.h>
#include <pogo/sim.h>

POGO_BEGIN_C

// The context of a run: a level and a hero's settings. It never changes. In a world each room is
// one of these, and any of them stands for the whole game.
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
    int32_t checkpoint; // the index of the last one touched, if it is in this room; or -1
    uint32_t unlocked;  // a bit for each lock that a key has been found for
} pogo_platformer_state;

// Where the hero can be put.
typedef struct pogo_place {
    int32_t room;
    pogo_vec2 feet;
} pogo_place;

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

    // The room that it was placed in. Near an edge, a kind's functions are also given copies of the
    // next room's things, whose indices are past this room's `thing_count`.
    int32_t room;

    // The rest is for POGO_ROLE_CUSTOM.
    const void *user;     // its kind's
    const float *numbers; // one for each of its kind's `numbers`
    // The things that its properties refer to, in any room; for a door, its switches.
    const struct pogo_thing *const *links;
    int32_t link_count;
    const pogo_place *destination; // where it leads, if its kind `has_destination`; or NULL
} pogo_thing;

// A property that a kind reads when the level is loaded. True and false are 1 and 0.
typedef struct pogo_kind_number {
    const char *name; // matched by word
    float fallback;
    float least; // a value outside these is an error; with both 0, any will do
    float most;
    bool is_speed; // it is in the level's unit of speed, and is given in tiles a second
} pogo_kind_number;

// The most that a kind does to move the hero, beyond blocking him and leading to its destination.
typedef enum pogo_kind_force {
    POGO_FORCE_NONE,
    POGO_FORCE_LIFT,  // while he touches it, he may rise, or be thrown straight up
    POGO_FORCE_FLING, // he may get any speed, but walls still stop him
    POGO_FORCE_WARP,  // he may be put anywhere
} pogo_kind_force;

// What a kind's functions or the hooks read and do, for pogo/check.h. It has no effect on play.
// They may also read the hero and his keys, and what has become of their own thing or of any whose
// kind is not local. If they read anything else, such as the enemies, leave them undeclared.
typedef struct pogo_kind_traits {
    // The rest is the whole truth. Without this, even in a copy of a stock kind, the check never
    // says that there is no route.
    bool is_declared;
    uint32_t actions; // the POGO_ACTION_BIT of each that they read
    bool reads_coins;
    uint32_t period;    // if they read the clock, the ticks after which what they do repeats
    bool is_timer;      // a thing's value, or the hooks' block, counts ticks
    bool changes_rules; // they may change the hero's settings, or win
    pogo_kind_force force;
    float throw_height; // for POGO_FORCE_LIFT, in tiles, if that is more than a jump
} pogo_kind_traits;

// See pogo/actor.h.
struct pogo_actor_kind;
struct pogo_blow;

// A kind of thing that a game adds. Each thing of it has one number of state, its value. The
// functions are part of `step`, so they must be pure; `tick->context` is the pogo_platformer
// of the room in play.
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

    const void *user; // for the functions to read; it must not change during a run
    const pogo_kind_number *numbers;
    size_t number_count;
    // If set, the kind's things are only where its actors begin, and more can be spawned.
    const struct pogo_actor_kind *actor;
    // Optional. Called when a blow that is not an enemy's meets the thing. Returns whether it told.
    bool (*hurt)(pogo_platformer_state *state, const pogo_thing *thing,
                 const struct pogo_blow *blow, const pogo_tick *tick);
    // Optional. Called before the hero or a falling actor moves, if `body` touches `area`, which is
    // where the thing is. Water, ice, conveyors and wind work by this.
    void (*affect)(const pogo_thing *thing, pogo_box area, const pogo_body *body,
                   pogo_hero_modifiers *modifiers);

    bool is_area;         // like cells in a row are joined into one thing
    bool is_ground;       // its shape is also solid terrain, slopes and all
    bool is_switch;       // while its value is not 0, the doors that it is paired with are open
    bool has_destination; // it leads to the object or map that it names
    // In a world a room's things start afresh each time that it is entered, but for these, which
    // are also part of saved progress.
    bool stays_gone;
    bool keeps_value;

    pogo_kind_traits traits;
} pogo_thing_kind;

// The stock kind with this name, such as "chaser", to copy and change. NULL if there is none. A
// game's own kind of the same name takes its place.
POGO_API const pogo_thing_kind *pogo_stock_kind(const char *name);

// A game's own rules for the hero. All are optional, and the functions must be pure.
typedef struct pogo_platformer_hooks {
    size_t data_size; // of a block in the state that is the game's; see pogo_platformer_data
    // Called once, when the state is otherwise ready. The block starts as all zero.
    void (*init)(pogo_platformer_state *state, const pogo_tick *tick);
    // Called before the living hero moves. It may change what he is given in this tick.
    void (*before_hero)(pogo_platformer_state *state, pogo_input *input,
                        pogo_hero_modifiers *modifiers, const pogo_tick *tick);
    // Called after he has moved, and before anything touches him.
    void (*after_hero)(pogo_platformer_state *state, pogo_hero_report report,
                       const pogo_tick *tick);
    // Called when he is about to be hurt. It may change the blow, or return false to ward it off.
    bool (*hurt)(pogo_platformer_state *state, struct pogo_blow *blow, const pogo_tick *tick);
    // Above 0, the block is part of saved progress. Raise it when the block's meaning changes: one
    // that was saved with another version or size is left as `init` made it.
    uint32_t data_version;
    pogo_kind_traits traits;
} pogo_platformer_hooks;

typedef struct pogo_platformer_options {
    const pogo_controller_settings *settings; // NULL for the defaults
    const pogo_role_override *overrides;
    size_t override_count;
    const pogo_thing_kind *kinds; // must outlive the platformer
    size_t kind_count;
    const char *name;       // of the game, for replays; NULL for "pogo-platformer"
    uint32_t kinds_version; // raise it when your kinds would play differently

    // How the level is read; see pogo/role.h. None of it need outlive the call.
    pogo_conventions conventions; // a new game names the latest: POGO_CONVENTIONS_2
    pogo_units units;
    const char *const *route_fields; // properties that hold a route, beside the usual ones
    size_t route_field_count;
    const pogo_reading *reading; // from a doubt, to be taken over all else; or NULL
    pogo_advice advice;
    uint32_t *missing;     // if set, gets `1 << role` for each role whose lack made the call fail
    bool *overrides_found; // if set, gets for each override whether the level's file has its name

    // Play all the levels of the file as the rooms of one game. It begins in the level that is
    // given, if that marks the hero's start, or else in the one that does.
    bool is_world;
    pogo_platformer_hooks hooks;
    const void *user; // for the hooks to read; it must not change during a run
    // How many actors there can be at once. 0 is enough for those that are placed and all that
    // they spawn, and 32 more if the game has hooks or actors of its own.
    int32_t max_actors;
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
    POGO_PLATFORMER_HURT,   // and lived; `amount` is the damage
    POGO_PLATFORMER_HEALED, // `amount` is by how much
    POGO_PLATFORMER_SWUNG,
    POGO_PLATFORMER_FIRED,    // by anyone; the position is the shot's
    POGO_PLATFORMER_HIT,      // an actor was hurt and lived; `amount` is its kind
    POGO_PLATFORMER_DEFEATED, // an actor, whose kind is `amount`; or a thing, with -1
    POGO_PLATFORMER_BROKE,
    POGO_PLATFORMER_SWITCHED, // `amount` is 1 for on, and 0 for off
    POGO_PLATFORMER_CLOSED_DOOR,
    POGO_PLATFORMER_TOOK_PICK_UP,
    POGO_PLATFORMER_SPLASHED,
    POGO_PLATFORMER_STROKED,
    POGO_PLATFORMER_GRABBED_LEDGE,
    POGO_PLATFORMER_VAULTED,
    POGO_PLATFORMER_TRAVELLED, // by a teleporter or a door; the position is where he arrived
    // He walked into the room `index`. Add the position to a place in the last room, such as those
    // of the tick's earlier events, to have it in this one.
    POGO_PLATFORMER_CROSSED,
    POGO_PLATFORMER_SPAWN_FAILED, // the pool was full; `amount` is the kind, or -1 if none is so
                                  // named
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
    uint32_t guessed; // `1 << role` for each of solid, start and exit that is only a guess

    const pogo_thing_kind *kinds; // the game's own, then the stock ones
    int32_t kind_count;
    const void *user; // the options'
    int32_t max_actors;

    // A level that is played alone is room 0 of 1. In a world, all of the above is of one room.
    int32_t room;
    int32_t room_count;
    int32_t total_coins; // in all rooms
    int32_t total_exits;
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
// for more than its. They then point into it, until the next such call. `level` may be NULL. It
// sets `is_world` if the project says so or, where that is silent, for a map of a Tiled .world.
POGO_API bool pogo_platformer_read_project(pogo_project *project, const pogo_level *level,
                                           pogo_platformer_options *options, pogo_error *error);

// What was made of the level.
POGO_API const pogo_platformer_info *pogo_platformer_describe(const pogo_platformer *platformer);

// The game. Its state begins with a pogo_platformer_state, and its context is the platformer.
POGO_API const pogo_sim *pogo_platformer_sim(const pogo_platformer *platformer);

// A room of the game by number, as its file numbers its levels. NULL if there is none.
POGO_API const pogo_platformer *pogo_platformer_room(const pogo_platformer *platformer,
                                                     int32_t room);

// Whether the hero has been in `room`.
POGO_API bool pogo_platformer_has_visited(const pogo_platformer *room,
                                          const pogo_platformer_state *state);

// What a state holds beyond its pogo_platformer_state.
typedef struct pogo_platformer_status {
    const pogo_platformer *room;       // the one in play; the state's places and things are its
    const pogo_controller *controller; // the hero's, with all that has changed him
    int32_t health;                    // out of his settings' `health`
    int32_t grace_ticks;               // until he can be hurt again
    float swing;         // how far through a swing of the sword he is, from 0 to 1; 0 if in none
    pogo_box sword;      // what the swing covers
    pogo_side sword_way; // which side of him that is on
} pogo_platformer_status;

// The status of a state. Its pointers last while `state` does not move or change.
POGO_API pogo_platformer_status pogo_platformer_status_of(const pogo_platformer *platformer,
                                                          const pogo_platformer_state *state);

// The block of the hooks' `data_size`, aligned for any number. NULL if there is none. It is hashed
// as bytes, so give it no pointers or padding.
POGO_API void *pogo_platformer_data(const pogo_platformer *platformer,
                                    const pogo_platformer_state *state);

// For reloading a level. Starts `state` afresh, but keeps from `old`, a state of `old_platformer`,
// the hero's place, the clock, the deaths, and any key he has taken that has not been moved. It
// also keeps his settings and what lasts of each kind and, in a world, his room and all his
// progress.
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

// These too are for kinds and hooks. They need a game with hooks, a world, or a kind under
// POGO_CONVENTIONS_2, and in any other they return false. Sends the hero to `place` as the tick
// ends; fails if there is no such room.
POGO_API bool pogo_platformer_travel(pogo_platformer_state *state, pogo_place place,
                                     const pogo_tick *tick);

// Changes the hero for the rest of the run. Fails on a setting that is out of range. If his
// `health` rises, he is healed by as much.
POGO_API bool pogo_platformer_change_hero(pogo_platformer_state *state,
                                          const pogo_controller_settings *settings,
                                          const pogo_tick *tick);

// How a talk with a person ended.
typedef struct pogo_answer {
    const pogo_thing *person; // NULL in every tick but the first after a talk
    int32_t choice;           // from 0; -1 if there was none to make
} pogo_answer;

// For kinds and hooks: reads the cue that the kit gives when a talk ends. Such a cue has its top
// bit set, so keep that clear in a game's own.
POGO_API pogo_answer pogo_platformer_answer(const pogo_tick *tick);

// Gives back some of his health. Fails if he has lost none.
POGO_API bool pogo_platformer_heal(pogo_platformer_state *state, int32_t amount,
                                   const pogo_tick *tick);

POGO_END_C

#endif
