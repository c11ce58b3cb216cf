// Says what was made of a level and its hero.
#ifndef POGO_TOOL_FINDINGS_H
#define POGO_TOOL_FINDINGS_H

#include <stdio.h>

#include "commands.h"

enum {
    SETTINGS_TEXT_SIZE = 2048,
};

// What was made of a room of the game, or NULL if it has no such room.
const pogo_platformer_info *room_info(const pogo_platformer *platformer, int32_t room);

const pogo_controller_settings *settings_of(const pogo_platformer *platformer);

// Lists the settings that are not the default, as --set takes them. False if there are none.
bool list_changes(const pogo_platformer *platformer, char text[SETTINGS_TEXT_SIZE]);

// Prints what was taken for what, and how the hero differs from the default one.
void print_findings(FILE *stream, const pogo_platformer *platformer, const pogo_project *project);

// Warns on stderr of bad markup and unknown conditions in what signs and people say.
void warn_of_texts(const pogo_platformer *platformer);

#endif
