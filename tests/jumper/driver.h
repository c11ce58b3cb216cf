// Plays Jumper with no window, a frame at a time, as a player would.
#ifndef TESTS_JUMPER_DRIVER_H
#define TESTS_JUMPER_DRIVER_H

#include "game.h"
#include "support/process.h"
#include "support/test.h"

typedef struct driver {
    jumper game; // first, so that a frame's `user` is also its driver
    pogo_game description;
    pogo_app *app;
    const pogo_frame *frame;
    pogo_batch *batch;
    const char *arguments[12];
    pogo_replay *route; // steers Bob while it is set
} driver;

// Gives this process, and programs that it starts, a data folder called `name`.
void use_home(const char *name);

// A file in Jumper's folder there.
test_path home_file(const char *name);

// Starts the game at its title, in silence to save time. `flags` ends with NULL.
driver *driver_open(const char *const *flags);
#define OPEN(...) driver_open((const char *const[]){__VA_ARGS__, NULL})

// Closes the window, and asserts that the game ends well.
void driver_close(driver *it);

void run_frames(driver *it, int count);

// Draws the run and the top screen into the driver's batch, which an app with no window never does.
void draw_screen(driver *it);

// Runs until `scene` is on top and takes input, and fails if it never is.
void run_until(driver *it, const pogo_scene *scene);

// Each sends what a device would, and runs and draws at least a frame.
void hold(driver *it, pogo_button button);
void release(driver *it, pogo_button button);
void press(driver *it, pogo_button button);
void point(driver *it, pogo_device_event_kind kind, pogo_button button, pogo_vec2 position);
void type_text(driver *it, const char *text);

// Moves down a menu to the row with this label, and presses Enter.
void choose(driver *it, const page *menu, const char *label);

// From the title, through Ready, into play.
void start_playing(driver *it, const char *mode);

// Steers along the solver's route through the current course, which must not have begun.
void follow_solver(driver *it);
void stop_following(driver *it);

// Follows the solver until the score is at least `score`, then steers badly until the game is over.
void score_then_fall(driver *it, int64_t score);

const jumper_world *world_of(const driver *it);

#define assert_screen(it, scene) assert_ptr_equal(pogo_scene_top((it)->app), &(scene))

#endif
