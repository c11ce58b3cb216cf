// The two halves of `pogo info`.
#ifndef POGO_TOOL_INFO_H
#define POGO_TOOL_INFO_H

#include "report.h"

// With `is_alone`, the file's other levels are left out. False if memory runs out.
bool describe_levels(report *out, const pogo_level *level, bool is_alone);

void describe_sheet(report *out, const pogo_sheet *sheet);

#endif
