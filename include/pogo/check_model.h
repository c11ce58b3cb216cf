// The check, for a game with a step of its own: it describes its hero, his moves and his progress.
//
// The stock rules are checked through this same interface. Lengths are in tiles, with y down. The
// check plays player 0, and calls the game's step and the functions here from several threads at
// once, so they must be pure. See examples/check_model.
#ifndef POGO_CHECK_MODEL_H
#define POGO_CHECK_MODEL_H

#include <pogo/check.h>

POGO_BEGIN_C

enum {
    POGO_CHECK_TILE_CELLS = 2,   // cells along the side of a tile; see pogo_check_question
    POGO_CHECK_MAX_REACHED = 64, // the most targets that one tick can reach
};

typedef struct pogo_check_hero {
    pogo_body body;
    int32_t room;
    bool is_standing;  // on the ground, a ladder or wherever else he could stay
    bool can_take_off; // he is not standing, but has a jump off a wall or just after a ledge
    bool is_dead;      // and will come back; a game that is lost says so in its sim's `outcome`
} pogo_check_hero;

typedef enum pogo_check_timing {
    POGO_TIMING_NONE, // leave the clock out of the key
    POGO_TIMING_NEAR, // tell a dozen or so moments apart, for what moves near him
    POGO_TIMING_FULL, // tell moments 6 ticks apart, for all that moves
} pogo_check_timing;

// How finely a part of the search looks. The bits are as pogo_hero_key takes them.
typedef struct pogo_check_resolution {
    int32_t hold_ticks;    // of the shortest input
    int32_t position_bits; // places are told apart to 1 / 2^bits of a tile; from 0 to 3
    int32_t speed_bits;    // and speeds to 1 / 2^bits of a tile a tick; from 3 to 6
    pogo_check_timing timing;
} pogo_check_resolution;

// What is worth trying in a state, beside left and right. Each set is of POGO_ACTION_BIT.
typedef struct pogo_check_moves {
    uint32_t actions;   // those that could make a difference now
    uint32_t aimed;     // of them, those that up and down aim, even if these do nothing else
    uint32_t in_flight; // those to press at the top of a jump, such as a dash or a second jump
    int32_t apex_ticks; // from take-off to that top
    int32_t wait_ticks; // how long it may take for the key to change while he keeps still
    uint32_t shunned;   // of left and right, those toward which no whole jump is worth trying
} pogo_check_moves;

// What the hero has gained that changes where he can go: keys, abilities, switches.
typedef struct pogo_check_progress {
    uint64_t id;      // the same for the same gains
    int32_t rank;     // such as how many there are; the search goes on from the highest first
    bool is_in_fight; // the search for soft-locks takes it that he wins
} pogo_check_progress;

// Something to reach.
typedef struct pogo_check_target {
    pogo_role role; // exits, coins, keys and doors are known to the check; any other will do
    int32_t room;
    pogo_rect area;
    bool makes_progress;           // it is headed for when the way to the exit is shut
    const pogo_place *destination; // where it leads, or NULL
    const char *name;              // of a key or a pick-up, which makes it an item; or NULL
} pogo_check_target;

typedef struct pogo_check_room {
    pogo_irect bounds;     // the tiles that he can be in, with any sky above the level
    const pogo_grid *grid; // optional; it guides the search, and rules nothing out
    const char *name;      // optional
    bool has_fight;        // see pogo_room_report
    bool is_sure;          // in a world: the model's `unsure_because` is not true of this room
} pogo_check_room;

// What a bound is asked: from which states could he still get to something that is wanted?
typedef struct pogo_check_question {
    const void *state;  // it is about the states with this one's room and progress
    const bool *wanted; // for each target
    bool wants_ground;  // so is anywhere that he has not stood
    // For each cell of the room's bounds, row by row, whether he has stood with his feet there. The
    // search goes on from those places anyway, so a way that leads through one need not count.
    // NULL asks for a proof: every way counts.
    const bool *has_stood;
    bool is_timed; // count ways through a place even so, if the moment at which he is there matters
    bool walls_only;  // suppose that he can fly
    bool is_one_room; // a way into another room counts only if it is wanted
} pogo_check_question;

// Rules states out. It must err only on the side of what is possible.
typedef struct pogo_check_bound {
    size_t (*size)(int32_t room, const void *user); // of an answer, in bytes
    // Works out the answer. It is called on one thread at a time. Fails only for want of memory.
    bool (*prepare)(void *answer, const pogo_check_question *question, void *user);
    // Negative if `state` is ruled out. Otherwise about how many tiles he has to spare, or
    // INFINITY.
    float (*margin)(const void *answer, const void *state, pogo_check_resolution resolution,
                    const void *user);
} pogo_check_bound;

// What makes a world quick to check: a room is searched once for each progress that bears on it.
// Rooms are neighbours if a target in one leads to the other. Give the first two or neither.
typedef struct pogo_check_world {
    // As `progress`, but only what is read or changed in his room and its neighbours.
    pogo_check_progress (*progress_near)(const void *state, const void *user);
    // Makes `state` a copy of `sample`, in good health, but with the progress of `holder` in all
    // that `progress_near` leaves out for `room`.
    void (*carry)(void *state, const void *sample, const void *holder, int32_t room,
                  const void *user);
    // Whether `state` has all the progress of `other`, and nothing more that could hinder him.
    // Without it, every set of gains is tried.
    bool (*covers)(const void *state, const void *other, const void *user);
    // Optional. Gives him a target that makes progress, if that could do him no harm, and returns
    // whether it did. One that is in doubt can then be shown to make no difference.
    bool (*grant)(void *state, int32_t target, const void *user);
} pogo_check_world;

// What this points to must outlive the check.
typedef struct pogo_check_model {
    const pogo_sim *sim;     // he has finished when its `outcome` is POGO_OUTCOME_WON
    const pogo_setup *setup; // may be NULL
    void *user;
    const pogo_check_room *rooms;
    int32_t room_count;
    const pogo_check_target *targets; // in order of room
    int32_t target_count;

    pogo_check_hero (*hero)(const void *state, const void *user);
    // `held` is the actions that were down in the last tick.
    pogo_check_moves (*moves)(const void *state, uint32_t held, pogo_check_resolution resolution,
                              const void *user);
    // The same number for states of one room and progress that are near enough to count as one.
    uint64_t (*key)(const void *state, pogo_check_resolution resolution, const void *user);

    // The rest is optional.
    pogo_check_progress (*progress)(const void *state, const void *user);
    // Whether a door is open to him, or what makes progress has been used.
    bool (*is_spent)(const void *state, int32_t target, const void *user);
    // Lists the targets reached in the tick that led to `state` from `room`, and returns how many.
    // Without it, they are those that he overlaps.
    int32_t (*list_reached)(const void *state, int32_t room, const pogo_events *events,
                            int32_t *targets, const void *user);
    pogo_check_bound bound; // with none, nothing is ruled out, so "no route" takes longer
    bool is_timed;          // the key depends on the resolution's `timing`
    // Set it if the keys may merge states that differ in what he can reach; see pogo_check_report.
    const char *unsure_because;
    // Removes an item from a state at the start, without giving it to him. `needs` and `without`
    // call for it. A replay plays only if the sim's progress can say that the item is gone.
    void (*take_out)(void *state, int32_t target, const void *user);
    pogo_check_world world;
} pogo_check_model;

// As pogo_check_create. The model is copied. Fails if it lacks what is not optional.
POGO_API pogo_check *pogo_check_create_from_model(const pogo_check_model *model,
                                                  const pogo_check_options *options,
                                                  pogo_error *error);

// Whether some route reaches the target with this index.
POGO_API bool pogo_check_reached_target(const pogo_check *check, int32_t target);

POGO_END_C

#endif
