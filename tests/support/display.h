// An X display of the test's own, for real windows and real key presses.
#ifndef TESTS_SUPPORT_DISPLAY_H
#define TESTS_SUPPORT_DISPLAY_H

#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

#include "support/process.h"

// Starts Xvfb, once, and points this process and its children at it, with silent audio. It stops
// when the test does. False if Xvfb or xdotool is not installed: skip the test then.
bool display_start(void);

// A program running beside the test.
typedef struct background_program {
    pid_t pid;
    FILE *out;
    FILE *err;
} background_program;

// Starts a program with no shell and no input. It is killed if the test ends first.
background_program start_arguments(const char *const *arguments);
#define START(...) start_arguments((const char *const[]){__VA_ARGS__, NULL})

// Waits until it has printed `text` on standard output, and fails the test if it never does.
void await_output(const background_program *program, const char *text);

// Sends it `signal_number`, unless that is 0, and waits for it to end.
run_result finish_program(background_program *program, int signal_number);

// Asks `is_done` every few milliseconds, and fails the test after a minute.
void await_condition(bool (*is_done)(void *user), void *user);

// Waits for a window with exactly this title, and gives it the keyboard. Returns its X id.
test_path focus_window(const char *title);

// Runs xdotool, which must succeed: XDOTOOL("key", "Return").
void run_xdotool(const char *const *arguments);
#define XDOTOOL(...) run_xdotool((const char *const[]){"xdotool", __VA_ARGS__, NULL})

#endif
