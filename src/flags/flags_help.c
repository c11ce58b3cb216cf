// Writes --help from a table of flags.
#include "flags/rows.h"

#include <stdio.h>
#include <string.h>

enum {
    HELP_COLUMN = 24,
    LINE_WIDTH = 80,
};

static const char *value_name(const pogo_flag *flag) {
    return flag->value ? flag->value : "VALUE";
}

static void print_usage(const pogo_command *command, const pogo__flag_rows *rows) {
    printf("Usage: %s", command->name);
    for (size_t row = 0; row < rows->count; row++) {
        const pogo_flag *flag = rows->items[row];
        if (pogo__flag_is_positional(flag)) {
            printf(flag->required ? " %s%s" : " [%s%s]", flag->name, flag->list ? "..." : "");
        } else if (flag->required && flag->letter) {
            printf(" -%c %s", flag->letter, value_name(flag));
        } else if (flag->required) {
            printf(" %s %s", flag->name, value_name(flag));
        }
    }
    printf(" [flags]\n");
}

// Prints words in the right-hand column, on a line that is filled up to `column`.
static void print_wrapped(const char *text, int column) {
    while (*text) {
        const int length = (int)strcspn(text, " \n");
        const bool is_first = column < HELP_COLUMN;
        if (!is_first && column + 1 + length > LINE_WIDTH) {
            printf("\n");
            column = 0;
        }
        const int gap = column < HELP_COLUMN ? HELP_COLUMN - column : 1;
        column += printf("%*s%.*s", gap, "", length, text);
        text += length;
        text += strspn(text, " \n");
    }
    printf("\n");
}

static void print_row(const pogo_flag *flag) {
    int column = printf("  ");
    if (flag->letter) {
        column += printf("-%c, ", flag->letter);
    }
    column += printf("%s", flag->name);
    if (!pogo__flag_is_positional(flag) && pogo__flag_takes_value(flag)) {
        column += printf(" %s", value_name(flag));
    }
    if (column + 2 > HELP_COLUMN && flag->help) {
        printf("\n");
        column = 0;
    }
    print_wrapped(flag->help ? flag->help : "", column);
}

void pogo__flags_print_help(const pogo_command *command, const pogo__flag_rows *rows) {
    print_usage(command, rows);
    if (command->about) {
        printf("\n%s\n", command->about);
    }
    printf("\n");
    for (size_t row = 0; row < rows->count; row++) {
        print_row(rows->items[row]);
    }
}
