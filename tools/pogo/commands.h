// The subcommands of `pogo`, and what they share. To add one, list it in main.c.
#ifndef POGO_TOOL_COMMANDS_H
#define POGO_TOOL_COMMANDS_H

#include <pogo/pogo.h>

#include <stdio.h>

#include "shortage.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Each is given the command line from its own name on, and returns a pogo_exit.
int run_generate(int argc, char **argv);
int run_check(int argc, char **argv);
int run_init(int argc, char **argv);
int run_info(int argc, char **argv);
int run_play(int argc, char **argv);
int run_render(int argc, char **argv);
int run_new(int argc, char **argv);
int run_export(int argc, char **argv);
int run_serve(int argc, char **argv);

// Prints an error on standard error, and returns POGO_EXIT_BAD_INPUT.
int report_error(const pogo_error *error);

// Reads a subcommand's flags. If it is to go no further, returns false and sets `status`.
bool parse_flags(const pogo_command *command, int argc, char **argv, int *status);

// The disk, with warnings printed on standard error.
const pogo_files *disk_files(void);

// It ends in a slash.
pogo_disk_path folder_of_file(const char *path);

// The folder above this program's own: PREFIX, installed or in a build folder, since the program is
// PREFIX/bin/pogo. Empty where the system cannot say.
pogo_disk_path find_prefix(void);

#endif
