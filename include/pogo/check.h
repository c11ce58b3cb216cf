// Whether a level can be finished, found by playing it with the real rules.
//
// The check heads for the exit with whole jumps, and where those fail tries ever shorter inputs,
// down to one tick. A route has no deaths. The answer is the same on every machine, with any number
// of threads. Lengths are in tiles. For a game with a step of its own, see pogo/check_model.h.
#ifndef POGO_CHECK_H
#define POGO_CHECK_H

#include <pogo/platformer.h>
#include <pogo/solver.h>

POGO_BEGIN_C

typedef struct pogo_check pogo_check;

// What "no route" rests on, from the firmest down.
typedef enum pogo_check_proof {
    POGO_PROOF_NONE,
    POGO_PROOF_WALLS,  // no gap leads to the exit
    POGO_PROOF_KINDER, // there is none even in a timeless game that gives the hero every benefit
    POGO_PROOF_SEARCH, // there is none at the report's resolution
} pogo_check_proof;

enum {
    POGO_CHECK_ROOMY_TICKS = 30, // windows are counted up to this
};

// A press that the route needs: a jump, a dash, or the step that ends a wait for the right moment.
typedef struct pogo_leap {
    pogo_vec2 place; // the tile that he leaps from
    int32_t room;
    pogo_action action;
    uint32_t tick;     // of the press, as an index into the report's `path`
    uint32_t end_tick; // at which he lands, bounces, wins or jumps off a wall
    // On how many consecutive ticks the press still gets him there, given the same run-up.
    int32_t window_ticks;
} pogo_leap;

typedef enum pogo_need {
    POGO_NEED_UNDECIDED, // or not asked
    POGO_NEED_NEEDED,    // there is no route without it
    POGO_NEED_OPTIONAL,  // a route was found without it
} pogo_need;

// A key or a pick-up. Those that share a name are taken out together, and share a need.
typedef struct pogo_check_item {
    const char *name;
    int32_t room;
    pogo_vec2 tile;
    bool is_reached;   // by some route
    bool is_taken_out; // by the options' `without`
    int32_t tick;      // at which the report's route takes it, or -1
    pogo_need need;
} pogo_check_item;

// Somewhere in a world from which he can no longer finish, even by dying.
typedef struct pogo_soft_lock {
    int32_t room;
    pogo_vec2 tile;
    const int32_t *held; // the indices of the items that he has taken
    int32_t held_count;
} pogo_soft_lock;

// What was found of one room.
typedef struct pogo_room_report {
    const char *name;
    bool is_reached;
    bool is_fight_assumed; // but for a fight here, taken as won, there might be a soft-lock
    bool is_unsettled;     // a way on from here was neither found nor ruled out, so something is
                           // undecided
} pogo_room_report;

typedef struct pogo_check_report {
    pogo_verdict verdict;
    // Anything but POGO_SOLVER_FINISHED means that it stopped early. A solved level may then have
    // more coins within reach, or more traps, than were found.
    pogo_solver_status status;
    // No gap leads to the exit at all, so no route is possible at any resolution.
    bool is_walled_off;
    int32_t hold_ticks; // what was not reached was sought with inputs as short as this...
    float precision;    // ...and how near two places must be to count as one
    // Moving things were in the way, so moments 6 ticks apart were tried for each, one by one.
    bool has_tried_timing;

    // The route to the exit or, if none was found, to the closest approach.
    uint32_t ticks;
    const pogo_vec2 *path; // the hero's feet at the start and after each tick: `ticks` + 1 points
    bool is_tight;         // it needs inputs shorter than 6 ticks...
    pogo_vec2 tight_place; // ...and the first are here

    int32_t coins;
    int32_t coins_reached; // by some route, not just the winning one

    // Cells where the hero can stand alive, but from which he cannot finish.
    const pogo_vec2 *traps;
    int32_t trap_count;

    uint32_t states;
    uint64_t steps; // of the game
    size_t memory;  // the most bytes held

    bool is_survey; // the level has no exit, so there is no route and nothing is closest

    pogo_check_proof proof;
    // Why no search can rule a route out in this game, as a clause; or NULL. It makes the verdict
    // undecided where it would be no route, and a missed coin or a trap less than certain.
    const char *unsure_because;
    bool is_solved_by_dying; // no route was found, but he can finish if he dies on the way
    bool is_blocked;         // a wall or a door is in the way at the closest approach...
    pogo_vec2 blocker;       // ...in this tile
    int32_t end_room;        // where the route ends. Each point of `path` is in its own room.

    // With `difficulty`, of a solved level. The route is then the most forgiving that was found.
    const pogo_leap *leaps; // in order
    int32_t leap_count;
    int32_t window_ticks;     // the least of theirs, or POGO_CHECK_ROOMY_TICKS
    const pogo_leap *hardest; // the first with that window; NULL if all are roomy
    bool is_too_hard;         // it is less than `min_window`

    const int32_t *path_rooms; // for each point of `path`
    int32_t tight_room;
    const pogo_room_report *rooms;
    int32_t room_count; // more than 1 in a world
    int32_t rooms_reached;
    // Those that the route takes, in that order, and then the rest.
    const pogo_check_item *items;
    int32_t item_count;
    bool is_reach_undecided; // in a world, what was not reached is not known to be out of reach

    // A world has these in place of `traps`.
    const pogo_soft_lock *soft_locks;
    int32_t soft_lock_count;
    const char *locks_unsure_because; // why there may be more, as a clause; or NULL
} pogo_check_report;

typedef struct pogo_check_options {
    uint32_t max_states; // 0 means 20 million
    size_t max_memory;   // in bytes; 0 means 1 GiB
    bool skip_coins;     // stop at the verdict
    bool exact_coins;    // refine for coins as far as for the exit, however long that takes
    bool whole_area;     // go on after every answer is known, to learn all that can be reached
    bool traps;          // look for traps, if the level is solved
    // Called many times a second, with the counts so far. Return false to stop.
    bool (*on_progress)(const pogo_check_report *report, void *user);
    void *user;
    bool survey;     // as `whole_area`, and a level with no exit is no failure
    int32_t threads; // counting the caller; 0 means one for each processor, up to 4
    bool is_sliced;  // do not search until pogo_check_run is called
    bool difficulty; // find a forgiving route, and measure its leaps
    // As `difficulty`, and search longer before taking a leap with a window of fewer ticks.
    int32_t min_window;
    bool needs;                 // find out which items are needed, if it is solved
    const char *const *without; // the names of items to take out; a wrong one is an error
    size_t without_count;
} pogo_check_options;

// Checks a level; `platformer` must outlive the result. Fails if it has no exit, unless it is
// surveyed. Running out of the budget is no failure: see the report.
POGO_API pogo_check *pogo_check_create(const pogo_platformer *platformer,
                                       const pogo_check_options *options, pogo_error *error);
POGO_API void pogo_check_free(pogo_check *check);

// Goes on with a check that `is_sliced`, for about `steps` steps of the game, or to the end if that
// is 0. It is over when the report's status is not POGO_SOLVER_SEARCHING, and only then has a route
// or a summary. A world, and the search for needs, each take one slice however long.
// Fails only for want of memory, after which it can only be freed.
POGO_API bool pogo_check_run(pogo_check *check, uint64_t steps, pogo_error *error);

// What it found.
POGO_API const pogo_check_report *pogo_check_describe(const pogo_check *check);

// The report's route, as a replay that is yours to free.
POGO_API pogo_replay *pogo_check_create_replay(const pogo_check *check, pogo_error *error);

// A replay that leads into one of the report's soft-locks, which is yours to free.
POGO_API pogo_replay *pogo_check_create_lock_replay(const pogo_check *check, int32_t soft_lock,
                                                    pogo_error *error);

// Whether some route collects this coin or key, or uses this door, spring, enemy or checkpoint.
POGO_API bool pogo_check_reached_thing(const pogo_check *check, const pogo_thing *thing);

// Whether the living hero's body covered `point` in some route, to within a quarter of a tile.
// In a world, it is a point of the room in which the game begins.
POGO_API bool pogo_check_reached_point(const pogo_check *check, pogo_vec2 point);

// The same for a point of any room.
POGO_API bool pogo_check_reached_room_point(const pogo_check *check, int32_t room, pogo_vec2 point);

typedef struct pogo_least_options {
    const pogo_setting *setting;
    const pogo_platformer_options *rules; // its settings are where the search begins
    const pogo_check_options *check;      // for each trial
    // Optional. Told of each value tried.
    void (*on_trial)(float value, pogo_verdict verdict, void *user);
    void *user;
} pogo_least_options;

typedef struct pogo_least {
    pogo_verdict verdict; // solved if some value finishes the level
    float value;          // the least such, to 0.01
    bool is_certain;      // false if a trial below it was undecided
} pogo_least;

// Finds the smallest value of a setting that finishes `level`, by halving. It assumes that more
// never hurts; where it can, as for the hero's width, a smaller value than the answer may work too.
POGO_API bool pogo_check_least(const pogo_level *level, const pogo_least_options *options,
                               pogo_least *least, pogo_error *error);

POGO_END_C

#endif
