// Drives an app with no display.
#include "rig.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/app.h"
#include "support/picture.h"
#include "support/process.h"
#include "support/test.h"

test_rig rig;

void rig_reset(void) {
    pogo_app_free(rig.app);
    rig = (test_rig){0};
    rig.game = walker_game(&rig.program);
}

int rig_close(void **fixture) {
    (void)fixture;
    rig_reset();
    return 0;
}

void rig_open(const char *const *arguments) {
    pogo_app_options options = {.argv = (char *const *)arguments, .is_offscreen = !rig.has_window};
    while (arguments[options.argc]) {
        options.argc++;
    }
    pogo_error error;
    rig.app = pogo_app_create(&rig.game, &options, &error);
    if (!rig.app) {
        fail_msg("%s", error.message);
    }
    rig.frame = pogo_app_current_frame(rig.app);
}

void rig_open_plain(void) {
    rig_reset();
    OPEN(NULL);
}

void run_frames(int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        assert_true(pogo_app_frame(rig.app, POGO_TICK_SECONDS));
    }
}

void send_event(pogo_device_event event) {
    assert_true(pogo_app_send(rig.app, &event));
}

void push_down(pogo_button button) {
    send_event((pogo_device_event){POGO_DEVICE_EVENT_DOWN, .button = button});
}

void let_go(pogo_button button) {
    send_event((pogo_device_event){POGO_DEVICE_EVENT_UP, .button = button});
}

void tap(pogo_button button) {
    push_down(button);
    run_frames(1);
    let_go(button);
    run_frames(1);
}

struct pogo__window *rig_window(void) {
    return rig.app->display.window;
}

const walker_state *world(void) {
    return rig.frame->current;
}

pogo_image *take_picture(void) {
    const test_path path = scratch_path("screen.png");
    assert_true(pogo_app_screenshot(rig.app, path.text, NULL));
    pogo_image *image = pogo_image_load(NULL, path.text, NULL);
    assert_non_null(image);
    return image;
}

void assert_screen(const char *golden_name) {
    test_path path;
    snprintf(path.text, sizeof path.text, "tests/app/golden/%s.png", golden_name);
    pogo_image *image = take_picture();
    assert_golden(image, path.text);
    pogo_image_free(image);
}

bool is_color(const pogo_image *image, int32_t x, int32_t y, uint32_t rgb) {
    const pogo_color found = pogo_image_pixel(image, x, y);
    const pogo_color wanted = pogo_color_rgb(rgb);
    return memcmp(&found, &wanted, sizeof found) == 0;
}
