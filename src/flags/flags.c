// Walks a command line and matches it to a table of flags.
#include "flags/rows.h"

#include "core/memory.h"
#include "core/spelling.h"
#include "core/text.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_INCLUDE_DEPTH = 8,
};

static const pogo_flag HELP = {.name = "--help", .letter = 'h', .help = "print this help"};
static const pogo_flag VERSION = {.name = "--version", .help = "print the version"};

typedef struct parser {
    const pogo_command *command;
    pogo__flag_rows rows;
    bool seen[MAX_FLAGS];
    char *const *next;
    char *const *end;
    pogo_error *error;
} parser;

// The number of the row with this long or short name, or the count if there is none.
static size_t find_row(const pogo__flag_rows *rows, pogo__span name) {
    const bool is_short = name.length == 2 && name.start[0] == '-';
    size_t row = 0;
    while (row < rows->count && !pogo__span_equals(name, rows->items[row]->name) &&
           !(is_short && rows->items[row]->letter == name.start[1])) {
        row++;
    }
    return row;
}

static bool add_row(pogo__flag_rows *rows, const pogo_flag *flag) {
    if (find_row(rows, pogo__span_of(flag->name)) < rows->count) {
        return true;
    }
    if (rows->count == MAX_FLAGS) {
        return false;
    }
    rows->items[rows->count++] = flag;
    return true;
}

static bool add_table(pogo__flag_rows *rows, const pogo_flag *table, int32_t depth) {
    bool fits = depth < MAX_INCLUDE_DEPTH;
    for (const pogo_flag *flag = table; fits && flag && (flag->name || flag->include); flag++) {
        fits = flag->include ? add_table(rows, flag->include, depth + 1) : add_row(rows, flag);
    }
    return fits;
}

static bool refuse_unknown(const parser *p, pogo__span name) {
    const char *nearest = NULL;
    size_t fewest = MAX_TYPOS + 1;
    for (size_t row = 0; row < p->rows.count; row++) {
        const size_t typos = pogo__count_typos(name, p->rows.items[row]->name);
        if (typos < fewest && !pogo__flag_is_positional(p->rows.items[row])) {
            fewest = typos;
            nearest = p->rows.items[row]->name;
        }
    }
    if (nearest) {
        return pogo_error_set(p->error, POGO_ERROR_ARGUMENT, "unknown flag %.*s; did you mean %s?",
                              SPAN_FORMAT(name), nearest);
    }
    return pogo_error_set(p->error, POGO_ERROR_ARGUMENT, "unknown flag %.*s; try --help",
                          SPAN_FORMAT(name));
}

static bool take(parser *p, size_t row, const char *value) {
    const pogo_flag *flag = p->rows.items[row];
    p->seen[row] = true;
    if (flag->given) {
        *flag->given = true;
    }
    return !value || pogo__flag_store(flag, value, p->error);
}

// A value may start with a dash, as -3 does, but one of our own flags means it was forgotten.
static const char *next_value(parser *p) {
    if (p->next == p->end ||
        (**p->next == '-' && find_row(&p->rows, pogo__span_of(*p->next)) < p->rows.count)) {
        return NULL;
    }
    return *p->next++;
}

static bool read_flag(parser *p, const char *argument) {
    const pogo__span name = {argument, strcspn(argument, "=")};
    const char *value = argument[name.length] ? argument + name.length + 1 : NULL;
    const size_t row = find_row(&p->rows, name);
    if (row == p->rows.count) {
        return refuse_unknown(p, name);
    }
    const pogo_flag *flag = p->rows.items[row];
    if (!pogo__flag_takes_value(flag)) {
        return value
                   ? pogo_error_set(p->error, POGO_ERROR_ARGUMENT, "%s takes no value", flag->name)
                   : take(p, row, NULL);
    }
    value = value ? value : next_value(p);
    if (!value) {
        return pogo_error_set(p->error, POGO_ERROR_ARGUMENT, "%s needs a value: %s %s", flag->name,
                              flag->name, flag->value ? flag->value : "VALUE");
    }
    return take(p, row, value);
}

static bool read_positional(parser *p, const char *argument) {
    for (size_t row = 0; row < p->rows.count; row++) {
        const pogo_flag *flag = p->rows.items[row];
        if (pogo__flag_is_positional(flag) && (flag->list || !p->seen[row])) {
            return take(p, row, argument);
        }
    }
    return pogo_error_set(p->error, POGO_ERROR_ARGUMENT, "unexpected argument '%s'; try --help",
                          argument);
}

static bool read_all(parser *p) {
    bool flags_ended = false;
    bool read = true;
    while (read && p->next < p->end) {
        const char *argument = *p->next++;
        if (flags_ended || argument[0] != '-' || argument[1] == '\0') {
            read = read_positional(p, argument);
        } else if (strcmp(argument, "--") == 0) {
            flags_ended = true;
        } else {
            read = read_flag(p, argument);
        }
    }
    return read;
}

static bool check_required(const parser *p) {
    for (size_t row = 0; row < p->rows.count; row++) {
        if (p->rows.items[row]->required && !p->seen[row]) {
            return pogo_error_set(p->error, POGO_ERROR_ARGUMENT, "%s is missing; try --help",
                                  p->rows.items[row]->name);
        }
    }
    return true;
}

// Someone who asks for help gets it, whatever else is wrong with the line.
static bool answer(const parser *p) {
    for (char *const *at = p->next; at < p->end && strcmp(*at, "--") != 0; at++) {
        const size_t row = find_row(&p->rows, pogo__span_of(*at));
        const pogo_flag *flag = row < p->rows.count ? p->rows.items[row] : NULL;
        if (flag == &HELP) {
            pogo__flags_print_help(p->command, &p->rows);
            return true;
        }
        if (flag == &VERSION) {
            printf("%s %s\n", p->command->name, p->command->version);
            return true;
        }
    }
    return false;
}

pogo_flags_result pogo_flags_parse(const pogo_command *command, int argc, char *const *argv,
                                   pogo_error *error) {
    parser p = {.command = command, .error = error};
    if (argc > 1) {
        p.next = argv + 1;
        p.end = argv + argc;
    }
    if (!add_table(&p.rows, command->flags, 0) || !add_row(&p.rows, &HELP) ||
        (command->version && !add_row(&p.rows, &VERSION))) {
        pogo_error_set(error, POGO_ERROR_LIMIT, "a command may have %d flags, in tables %d deep",
                       MAX_FLAGS, MAX_INCLUDE_DEPTH);
        return POGO_FLAGS_FAILED;
    }
    if (answer(&p)) {
        return POGO_FLAGS_ANSWERED;
    }
    return read_all(&p) && check_required(&p) ? POGO_FLAGS_PARSED : POGO_FLAGS_FAILED;
}
