// The solver finds a way to win by running a game's real step, or shows that there is none.
//
// From each state it tries each move, held for a few ticks, and goes on from whichever state looks
// nearest the goal. States with the same key count as one. The search is the same on every machine,
// however it is sliced. It plays player 0.
#ifndef POGO_SOLVER_H
#define POGO_SOLVER_H

#include <pogo/replay.h>

POGO_BEGIN_C

enum {
    POGO_MAX_MOVES = 64,
};

// States are numbered as they are found; the start is 0.
#define POGO_NO_STATE UINT32_MAX

// How finely a search looks. "No route" means none at this resolution.
typedef struct pogo_resolution {
    int32_t hold_ticks; // how long each move is held; 0 means 6
    int32_t detail;     // 0 is the game's usual merging; each step up should halve the key's cells
} pogo_resolution;

// What a game tells the solver. Only moves are required. Every function must be pure, and is given
// the pogo_sim's context.
typedef struct pogo_solver_rules {
    // The inputs worth trying, preferred first. The solver fills in `pressed` and `released`.
    const pogo_input *moves;
    int32_t move_count;
    // In place of those, where they depend on the state: writes up to POGO_MAX_MOVES whole inputs
    // and returns how many.
    int32_t (*list_moves)(const void *state, const void *context, pogo_input *moves);
    // The bits of the actions whose `pressed` and `released` the game never reads. Whether any
    // other action is held keeps two states apart, since it cannot be pressed while it is.
    uint32_t held_only;

    // The same number for states that are near enough to count as one. Without it, the state's
    // hash, which merges only equal states.
    uint64_t (*key)(const void *state, const void *context, pogo_resolution resolution);
    // About how many seconds are left to the goal. It decides only the order of the search, so it
    // may be wrong. Without it, the search is breadth first.
    float (*estimate)(const void *state, const void *context);
    // How much time already taken counts against a state. 0 finds some route soonest; towards 1,
    // routes get shorter and searches longer.
    float time_weight;
    // Whether the search is won or lost, asked after every tick. Without it, the pogo_sim's.
    pogo_outcome (*outcome)(const void *state, const void *context);
} pogo_solver_rules;

// One move, tried from a known state.
typedef struct pogo_solver_edge {
    uint32_t from;
    uint32_t to;          // POGO_NO_STATE if the move loses
    bool is_new;          // `to` is found by this move. A win is always new, and leads nowhere.
    pogo_outcome outcome; // where the move ends
    const void *state;    // where the move ends; valid during the call
} pogo_solver_edge;

typedef struct pogo_solver_options {
    const pogo_setup *setup; // how the run begins
    const void *start;       // or a state to search from; copied
    pogo_resolution resolution;
    uint32_t max_states; // 0 means 20 million
    size_t max_memory;   // in bytes; 0 means 1 GiB
    // Room for this many states is made at once, so that slices between frames do not allocate. It
    // counts towards `max_memory`.
    uint32_t reserved_states;
    bool exhaustive; // carry on after a win, until every state has been seen

    // In place of the rules' outcome: a goal of the caller's own.
    pogo_outcome (*goal)(const void *state, void *user);
    // Told of the state and events after every tick stepped, a losing one too.
    void (*on_tick)(const void *state, const pogo_events *events, void *user);
    // Told of every move tried, after its ticks.
    void (*on_edge)(const pogo_solver_edge *edge, void *user);
    void *user;
} pogo_solver_options;

typedef enum pogo_verdict {
    POGO_VERDICT_UNDECIDED, // still searching, or stopped early
    POGO_VERDICT_SOLVED,
    POGO_VERDICT_NO_ROUTE,
} pogo_verdict;

typedef enum pogo_solver_status {
    POGO_SOLVER_SEARCHING,
    POGO_SOLVER_FINISHED, // it won, or saw every state
    POGO_SOLVER_STATE_LIMIT,
    POGO_SOLVER_MEMORY_LIMIT,
    POGO_SOLVER_CANCELED,
} pogo_solver_status;

typedef struct pogo_solver_report {
    pogo_solver_status status;
    pogo_verdict verdict;       // an exhaustive search is solved from its first win on
    pogo_resolution resolution; // with the default filled in
    uint32_t states;            // found so far
    uint32_t expanded;          // of those, how many have had their moves tried
    uint64_t steps;             // calls of the game's step
    size_t memory;              // bytes held
    uint32_t winner;            // the win with the fewest ticks so far, or POGO_NO_STATE
    uint32_t winner_ticks;
    uint32_t closest; // the state with the lowest estimate, wins aside
    float closest_estimate;
    float start_estimate; // with `closest_estimate`, a measure of progress
} pogo_solver_report;

typedef struct pogo_solver pogo_solver;

// A search that has not begun. `sim`, `rules` and `options` are copied; the context and the moves
// that they point to must outlive the solver.
POGO_API pogo_solver *pogo_solver_create(const pogo_sim *sim, const pogo_solver_rules *rules,
                                         const pogo_solver_options *options, pogo_error *error);
POGO_API void pogo_solver_free(pogo_solver *solver);

// Searches on until the status changes or `slice` more states have been expanded; 0 means no such
// bound. Fails only if the system has no more memory, which ends the search as its limit would.
POGO_API bool pogo_solver_run(pogo_solver *solver, uint32_t slice, pogo_error *error);

// How the search stands, kept up to date.
POGO_API const pogo_solver_report *pogo_solver_describe(const pogo_solver *solver);

// Ends the search, between slices or from one of its callbacks. What it has found stays.
POGO_API void pogo_solver_cancel(pogo_solver *solver);

// Begins again from `start`, or from the setup if that is NULL, reusing the memory. The context's
// content may have changed.
POGO_API void pogo_solver_restart(pogo_solver *solver, const void *start);

// The route to any state found, such as the report's `winner` or `closest`, as a replay of your
// own. After a search from a given state, apply its inputs to that state: a playback would begin
// from the setup instead.
POGO_API pogo_replay *pogo_solver_create_replay(const pogo_solver *solver, uint32_t state,
                                                pogo_error *error);

POGO_END_C

#endif
