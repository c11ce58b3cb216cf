// Walker in an app that the test drives a frame at a time. There is one at a time.
#ifndef TESTS_APP_RIG_H
#define TESTS_APP_RIG_H

#include "walker.h"

typedef struct test_rig {
    walker program;
    pogo_game game;
    bool has_window;
    pogo_app *app;
    const pogo_frame *frame;
} test_rig;

extern test_rig rig;

// Closes any app, and leaves the game ready to be changed.
void rig_reset(void);

// For cmocka, when the tests are over.
int rig_close(void **fixture);

// Makes the app. `arguments` ends with NULL.
void rig_open(const char *const *arguments);
#define OPEN(...) rig_open((const char *const[]){"walker", __VA_ARGS__, NULL})

// The two together, with no flags.
void rig_open_plain(void);

// Runs frames of one tick each, none of which may be the last.
void run_frames(int32_t count);

void send_event(pogo_device_event event);
void push_down(pogo_button button);
void let_go(pogo_button button);

// Presses and releases a button, with a frame after each.
void tap(pogo_button button);

const walker_state *world(void);

struct pogo__window *rig_window(void);

// A screenshot, to be freed.
pogo_image *take_picture(void);
void assert_screen(const char *golden_name);

bool is_color(const pogo_image *image, int32_t x, int32_t y, uint32_t rgb);

#endif
