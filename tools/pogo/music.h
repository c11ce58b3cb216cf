// The tune that a room's `music` property names.
#ifndef POGO_TOOL_MUSIC_H
#define POGO_TOOL_MUSIC_H

#include "commands.h"

// NULL if the room names none.
const pogo_property *music_of_room(const pogo_platformer *room);

// A file property starts from the folder of the level at `path`, and text from `home`.
pogo_disk_path music_path(const pogo_property *music, const char *path, const char *home);

// What `pogo play` is playing. All zero is silence.
typedef struct jukebox {
    pogo_disk_path path;
    pogo_voice voice;
} jukebox;

// Fades to the tune of the room in play.
void jukebox_update(jukebox *box, const pogo_frame *frame, const char *path, const char *home);

#endif
