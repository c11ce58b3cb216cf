// Plays the starter game with no window, from a copy of its assets that a test may edit.
#ifndef TESTS_STARTER_DRIVER_H
#define TESTS_STARTER_DRIVER_H

#include "game.h"
#include "screens/screens.h"
#include "support/process.h"
#include "support/test.h"

#define STARTER_DIR TEST_SOURCE_DIR "/games/starter"

typedef struct driver {
    pogo_app *app;
    const pogo_frame *frame;
    game *game;
} driver;

// Makes the copy afresh, as the scratch folder "assets", and forgets any save.
void reset_files(void);

// Runs the game's main(), with `script` in place of its loop.
void drive(void (*script)(const driver *it));

// The same, with --record.
void drive_recorded(void (*script)(const driver *it), test_path path);

void run_frames(const driver *it, int count);
void press(const driver *it, pogo_button button);

// Presses a button, and waits out the fade that follows.
void press_and_fade(const driver *it, pogo_button button);

// Draws the screen, into a scratch file.
void draw_screen(const driver *it, const char *name);

// The loudest of the next tenth of a second.
float loudness(const driver *it);

// Plays the level to its exit by the checker's route, from a fresh start.
void finish_level(const driver *it);

const pogo_platformer_state *state_of(const driver *it);

#endif
