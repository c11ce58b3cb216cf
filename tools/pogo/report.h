// Writes one tree of facts to standard output, as an outline for a person or as JSON.
//
// In the outline an entry's facts share a line, lists are indented under it, and empty texts and
// lists are left out. So give an entry its facts before its lists.
#ifndef POGO_TOOL_REPORT_H
#define POGO_TOOL_REPORT_H

#include "commands.h"

typedef struct report {
    bool is_json;
    int32_t depth;
    bool has_sibling;       // something has been written in the current entry or list
    const char *list_label; // in the outline, held back until the list has an entry
} report;

// Starts an entry, whose name heads its line. It is the whole report, or an item of a list.
void report_begin(report *out, const char *name);
void report_end(report *out);

void report_begin_list(report *out, const char *key);
void report_end_list(report *out);

// In a JSON list, a NULL key makes the value an item.
void report_text(report *out, const char *key, const char *text);
void report_number(report *out, const char *key, double number);
void report_bool(report *out, const char *key, bool value);
void report_color(report *out, const char *key, pogo_color color);
void report_pair(report *out, const char *key, pogo_vec2 pair);

// As the above, but left out of the outline when the value is the usual one.
void report_unless(report *out, const char *key, double number, double usual);
void report_pair_unless(report *out, const char *key, pogo_vec2 pair, float usual);
void report_flag(report *out, const char *key, bool is_set);

// Prints a name from a file, with its control characters made harmless.
void print_plainly(const char *text);

#endif
