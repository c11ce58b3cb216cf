// The inside of a check: a list of questions, put to a search one after another.
#ifndef POGO_CHECK_CHECK_PRIVATE_H
#define POGO_CHECK_CHECK_PRIVATE_H

#include "check/leaps/leaps.h"
#include "check/search/search.h"

typedef enum pogo__safety {
    SAFETY_UNKNOWN,
    SAFETY_SAFE, // the exit can be reached from there
    SAFETY_TRAP,
} pogo__safety;

// The places of the main search, while it is being found out which of them are traps.
typedef struct pogo__trap_hunt {
    pogo__safety *safeties;
    uint32_t *first_source; // for each place, into `sources`; then the end
    int32_t *sources;       // the places that lead to each
    int32_t *stack;
    size_t next; // the places before this have yet to be looked at
} pogo__trap_hunt;

struct pogo_check {
    pogo_check_report report;
    pogo_check_options options;
    pogo_check_model model;
    const pogo_platformer *platformer; // these two are NULL for a game's own model
    struct pogo__stock_model *stock;

    pogo__resources resources;
    void *start;   // the state in which the game begins
    void *scratch; // room for another
    pogo__search *search;
    pogo__search *side;    // for what must not disturb that one; NULL until it is needed
    pogo__search *running; // the one that the question in hand is put to, or NULL between them
    size_t question;       // the index of that
    uint64_t report_at;    // the effort at which progress is next told

    bool *is_reached; // for each target, in any search without deaths
    bool *wanted;     // room for an aim's
    bool has_coarse_miss;
    pogo__trap_hunt hunt;
    pogo__leaps leaps;
    pogo__array inputs; // of pogo_input: the route
    pogo__array path;   // of pogo_vec2
    pogo__array traps;  // of pogo_vec2

    struct pogo__world *world; // NULL for one room
    char *progress;            // that the start goes on from, if items are taken out; or NULL
    pogo__array path_rooms;    // of int32_t
    pogo_room_report *rooms;
    pogo__array items;        // of pogo_check_item
    pogo__array item_targets; // of int32_t, for each of those
};

// A step of a check. `ask` aims a search and returns it, or NULL if there is nothing to ask.
// `answer` is told how that ended, and returns whether to ask again.
typedef struct pogo__question {
    pogo__search *(*ask)(pogo_check *check);
    bool (*answer)(pogo_check *check, pogo__search_status status);
} pogo__question;

// questions.c: the one with this index, or NULL past the last.
const pogo__question *pogo__question_at(const pogo_check *check, size_t index);

// Puts the resolution of a tier in the report.
void pogo__check_note_resolution(pogo_check *check, pogo__tier_id finest);

// The patience of a search that should be exhaustive if it can.
uint64_t pogo__check_patience(const pogo_check *check);

// If such a search gave up, the report says why it is unsure.
void pogo__check_note_status(pogo_check *check, pogo__search_status status);

// NULL for want of memory, which the budget then tells.
pogo__search *pogo__check_side_search(pogo_check *check);

// check.c: runs a search to its end, or until the report's status changes.
pogo__search_status pogo__check_drive(pogo_check *check, pogo__search *search);

// Tells `on_progress` if that is due. Returns whether the check is to go on.
bool pogo__check_goes_on(pogo_check *check);

// items.c: lists the items and takes out those that the options name.
bool pogo__items_begin(pogo_check *check, pogo_error *error);

bool pogo__is_taken_out(const pogo_check *check, int32_t target);

// Takes the items called `name` out of a state.
void pogo__items_take_out(const pogo_check *check, void *state, const char *name);

// Plays inputs from the start, and gives for each item the tick at which it is taken, or -1.
void pogo__items_time(pogo_check *check, const pogo__array *inputs, int32_t *ticks);

// Puts the items in the order of the route.
bool pogo__items_order(pogo_check *check, pogo_error *error);

// needs.c: the question, which is answered at once.
pogo__search *pogo__needs_ask(pogo_check *check);

// traps.c
bool pogo__can_linger(pogo_check *check, const void *state);
pogo__search *pogo__traps_ask(pogo_check *check);
bool pogo__traps_answer(pogo_check *check, pogo__search_status status);
bool pogo__traps_list(pogo_check *check, pogo_error *error);
void pogo__traps_free(pogo__trap_hunt *hunt);

#define LONGEST_DOOR 6.0f // tiles

// Whether an exit is a stretch, such as a whole edge, that has no one place.
static inline bool pogo__is_long_exit(pogo_rect area) {
    return area.width > LONGEST_DOOR || area.height > LONGEST_DOOR;
}

// route.c: a replay of inputs from the start.
pogo_replay *pogo__replay_of(const pogo_check *check, const pogo__array *inputs, pogo_error *error);

// Fills in the report's route, from the main search or the world's.
bool pogo__route_build(pogo_check *check, pogo_error *error);

#endif
