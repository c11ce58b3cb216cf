// Command lines, described by a table that also writes the help.
//
//     const pogo_flag flags[] = {
//         {.name = "LEVEL", .help = "the map to draw", .text = &path, .required = true},
//         {.name = "--scale", .value = "N", .help = "enlarge", .integer = &scale, .low = 1},
//         {.name = "--quiet", .letter = 'q', .help = "say nothing", .given = &quiet},
//         {0},
//     };
//
// `--scale 2` and `--scale=2` are the same, `--` ends the flags, and of a flag given twice the
// later counts. A variable keeps its value unless its flag is given.
#ifndef POGO_FLAGS_H
#define POGO_FLAGS_H

#include <pogo/base.h>

POGO_BEGIN_C

// What Pogo's programs return from main.
typedef enum pogo_exit {
    POGO_EXIT_OK,
    POGO_EXIT_FAILED,    // the answer is no: a replay diverged, or there is no route
    POGO_EXIT_BAD_INPUT, // a bad flag, a missing or broken file, no display
    POGO_EXIT_UNDECIDED, // the solver's budget ran out
} pogo_exit;

// The values of a flag that may be repeated. Start it as all zero. The texts are argv's own.
typedef struct pogo_flag_list {
    const char **items;
    size_t count;
} pogo_flag_list;

// One row of a table, which ends with an all-zero row. Of two rows with one name, the first counts.
typedef struct pogo_flag {
    const char *name;  // "--seed"; with no dashes, such as "FILE", a positional argument
    char letter;       // optional short form: 'o' for -o
    const char *value; // what the help calls the value: "N", "FILE"
    const char *help;
    bool required;

    // Where the value goes. Set one of these, or none for a flag that takes no value.
    const char **text;
    int32_t *integer;
    uint64_t *unsigned64; // decimal, or hexadecimal after 0x
    float *number;
    int32_t *choice;      // which of the words in `value`, such as "gpu|cpu", from 0
    pogo_flag_list *list; // every value; a positional list takes all that are left

    bool *given; // optional: set to true if it is on the command line
    // The range of a number, both ends included. A zero `high` means no top, and if both are zero
    // there is no bottom either.
    double low;
    double high;

    const struct pogo_flag *include; // in a row of its own: another table, read as if it stood here
} pogo_flag;

typedef struct pogo_command {
    const char *name;    // as it is typed: "pogo render"
    const char *about;   // optional: a few lines for the help
    const char *version; // if set, there is a --version
    const pogo_flag *flags;
} pogo_command;

typedef enum pogo_flags_result {
    POGO_FLAGS_FAILED,   // see the error
    POGO_FLAGS_PARSED,   // go on
    POGO_FLAGS_ANSWERED, // --help or --version was printed on standard output; exit with 0
} pogo_flags_result;

// Reads argv[1] onward into the table's variables. The message of a failure names the flag and the
// cause, and suggests a flag for one that is misspelt. Free any lists whatever the result.
POGO_API pogo_flags_result pogo_flags_parse(const pogo_command *command, int argc,
                                            char *const *argv, pogo_error *error);

// Frees a list's array and zeroes it.
POGO_API void pogo_flag_list_free(pogo_flag_list *list);

POGO_END_C

#endif
