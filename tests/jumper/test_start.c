// Jumper's start, with allocations failing in turn.
#include "app/app.h"
#include "driver.h"
#include "support/allocations.h"

enum {
    STRIDE = 997, // each start unpacks all the art
};

// The title's own run is started by a scene, whose failure ends the app instead of its creation.
static bool start_and_free(void *user, pogo_error *error) {
    static jumper game;
    pogo_app *app = pogo_app_create(jumper_describe(&game), user, error);
    const bool has_started = app && pogo_app_result(app, error) == POGO_EXIT_OK;
    const bool lacks_icon = has_started && !app->display.icon; // it rightly starts without one
    pogo_app_free(app);
    return lacks_icon ? pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory") : has_started;
}

TEST(any_allocation_on_the_way_to_the_title_may_fail) {
    use_home("start");
    scratch_text("start/pogo-jumper/save.txt", "pogo-save 1\nversion 1\nmusic = 0.5\nend\n");
    fail_some_allocations(start_and_free, &(pogo_app_options){.is_offscreen = true}, STRIDE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_allocation_on_the_way_to_the_title_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
