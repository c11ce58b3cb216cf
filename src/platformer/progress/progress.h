// What outlives a run, as text that names things as their editors do. docs/worlds.md has the
// format.
#ifndef POGO_PLATFORMER_PROGRESS_PROGRESS_H
#define POGO_PLATFORMER_PROGRESS_PROGRESS_H

#include "core/text.h"
#include "platformer/play/play.h"

#define PROGRESS_MAGIC "pogo-progress"

enum {
    PROGRESS_VERSION = 1,
};

// Where text goes. As with snprintf, what does not fit is only counted. All zero only hashes.
typedef struct pogo__pen {
    char *text;
    size_t size;
    size_t length;
    uint64_t hash; // of all that it has been given
} pogo__pen;

// names.c
void pogo__pen_span(pogo__pen *pen, pogo__span text);
void pogo__pen_text(pogo__pen *pen, const char *text);
void pogo__pen_integer(pogo__pen *pen, int64_t number);

// Each writes a name that outlives edits to the world.
void pogo__name_room(pogo__pen *pen, const pogo_platformer *room);
void pogo__name_thing(pogo__pen *pen, const pogo_platformer *room, const pogo_thing *thing);

// The numbers by which names are compared. `room` is the key of the room that the thing is in.
uint64_t pogo__room_key(const pogo_platformer *room);
uint64_t pogo__thing_key(uint64_t room, const pogo_platformer *holder, const pogo_thing *thing);
uint64_t pogo__key_of_room_name(pogo__span name);
uint64_t pogo__key_of_thing_name(uint64_t room, pogo__span name);

// write.c: with `is_for_kinds`, leaves out the checkpoint, coins, keys and locked doors.
void pogo__progress_pen(pogo__pen *pen, const pogo_platformer *platformer,
                        const pogo_platformer_state *state, bool is_for_kinds);

// write.c and read.c: the sim's functions.
size_t pogo__progress_write(const void *state, const void *context, char *text, size_t size);
bool pogo__progress_read(void *state, const void *context, const char *progress, pogo_error *error);

#endif
