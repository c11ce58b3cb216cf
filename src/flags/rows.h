// What the command-line parser and the writer of its help share.
#ifndef POGO_FLAGS_ROWS_H
#define POGO_FLAGS_ROWS_H

#include <pogo/flags.h>

enum {
    MAX_FLAGS = 128,
};

// A command's rows in order, with included tables spread out and overridden rows left out.
typedef struct pogo__flag_rows {
    const pogo_flag *items[MAX_FLAGS];
    size_t count;
} pogo__flag_rows;

static inline bool pogo__flag_is_positional(const pogo_flag *flag) {
    return flag->name[0] != '-';
}

static inline bool pogo__flag_takes_value(const pogo_flag *flag) {
    return flag->text || flag->integer || flag->unsigned64 || flag->number || flag->choice ||
           flag->list;
}

// Converts `text` and puts it where the flag says.
bool pogo__flag_store(const pogo_flag *flag, const char *text, pogo_error *error);

void pogo__flags_print_help(const pogo_command *command, const pogo__flag_rows *rows);

#endif
