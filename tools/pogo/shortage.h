// Remembers that memory ran out in a place with no way to say so. What was worked out since may be
// wrong, so from then on no file is written, and the command ends in failure.
#ifndef POGO_TOOL_SHORTAGE_H
#define POGO_TOOL_SHORTAGE_H

#include <pogo/base.h>

void note_shortage(void);

// For an error that the caller passes over: only a want of memory is remembered.
void overlook(const pogo_error *error);

// Fails with "out of memory" if there has been a shortage.
bool check_no_shortage(pogo_error *error);

// Returns whether there was one.
bool forget_shortage(void);

#endif
