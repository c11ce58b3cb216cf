// Stands in for pogo_run, and plays a game offscreen from a script:
//
//     driven_NAME PICTURE SCRIPT [FLAG...]
//
// The script "Right:30 Right+Space:10 :5" holds those keys for so many ticks in turn. At the end
// this saves the picture, and prints how the run stands and whether anything can be heard.
#include <pogo/pogo.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    OWN_ARGUMENTS = 2,
    TEXT_SIZE = 256,
    LISTENED_FRAMES = 1024,
};

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's --wrap asks for this name.
int __wrap_pogo_run(int argc, char *const *argv, const pogo_game *game);

static void send_keys(pogo_app *app, const char *keys, pogo_device_event_kind kind) {
    while (*keys != ':') {
        const size_t length = strcspn(keys, "+:");
        char name[POGO_BUTTON_NAME_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)length, keys);
        pogo_app_send(app, &(pogo_device_event){.kind = kind, .button = pogo_button_find(name)});
        keys += length + (keys[length] == '+');
    }
}

static void play(pogo_app *app, const char *script) {
    while (strchr(script, ':')) {
        char *end = NULL;
        const long ticks = strtol(strchr(script, ':') + 1, &end, 10);
        send_keys(app, script, POGO_DEVICE_EVENT_DOWN);
        for (long i = 0; i < ticks; i++) {
            pogo_app_frame(app, POGO_TICK_SECONDS);
        }
        send_keys(app, script, POGO_DEVICE_EVENT_UP);
        script = end + strspn(end, " ");
    }
}

static bool is_audible(pogo_app *app) {
    float samples[2 * LISTENED_FRAMES];
    pogo_mixer_render(pogo_app_mixer(app), samples, LISTENED_FRAMES);
    float peak = 0;
    for (size_t i = 0; i < sizeof samples / sizeof *samples; i++) {
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    return peak > 0.02f;
}

static void report(pogo_app *app, const pogo_game *game) {
    static const char *const OUTCOMES[] = {"running", "won", "lost"};
    const pogo_frame *frame = pogo_app_current_frame(app);
    char fields[TEXT_SIZE] = "";
    if (game->result_fields) {
        game->result_fields(frame, fields, sizeof fields);
    }
    printf("result=%s tick=%u score=%d assisted=%d audible=%d %s\n", OUTCOMES[frame->run.outcome],
           frame->run.tick, (int)pogo_replay_describe(frame->run.replay)->score,
           frame->run.is_assisted, is_audible(app), fields);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier): as above.
int __wrap_pogo_run(int argc, char *const *argv, const pogo_game *game) {
    if (argc <= OWN_ARGUMENTS) {
        return POGO_EXIT_BAD_INPUT;
    }
    const pogo_app_options options = {argc - OWN_ARGUMENTS, argv + OWN_ARGUMENTS, true};
    pogo_error error;
    pogo_app *app = pogo_app_create(game, &options, &error);
    if (app) {
        play(app, argv[2]);
        report(app, game);
    }
    const bool is_well = app && pogo_app_screenshot(app, argv[1], &error);
    if (!is_well) {
        fprintf(stderr, "%s\n", error.message);
    }
    pogo_app_free(app);
    return is_well ? POGO_EXIT_OK : POGO_EXIT_BAD_INPUT;
}
