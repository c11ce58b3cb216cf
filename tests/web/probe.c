// A game that prints what reaches it, a line a frame. All that it has lives on main's stack.
#include <pogo/pogo.h>

#include <inttypes.h>
#include <stdio.h>

#define GRAB ((pogo_action)POGO_ACTION_CUSTOM)

typedef struct probe {
    bool fails;
    bool crashes;
    bool types;
    char text[POGO_TYPED_SIZE];
} probe;

static void step(void *state, const pogo_tick *tick) {
    uint32_t *held = state;
    *held = tick->players[0].held;
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    const probe *self = user;
    pogo_bindings *bindings = pogo_app_bindings(app);
    bindings->names[GRAB] = "<b>grab";
    pogo_bindings_add(bindings, (pogo_binding){.action = GRAB, .button = POGO_KEY_E});
    pogo_app_set_typing(app, self->types);
    pogo_app_mixer(app);
    return !self->fails || pogo_error_set(error, POGO_ERROR_FORMAT, "<i>关卡.tmx</i> is broken");
}

// Each key that is pressed leaves its name in the save.
static void note_key(const pogo_frame *frame) {
    pogo_save *save = pogo_app_save(frame->app);
    if (frame->button >= POGO_KEY_A && frame->button <= POGO_KEY_Z) {
        pogo_save_set_bool(save, pogo_button_name(frame->button).text, true);
        pogo_save_write(save, NULL);
    }
}

static void update(const pogo_frame *frame) {
    probe *self = frame->user;
    if (self->crashes && frame->run.tick > 0) {
        __builtin_trap();
    }
    note_key(frame);
    pogo_frame_edit_text(frame, self->text, sizeof self->text, NULL);
    printf("{\"tick\": %" PRIu32 ", \"held\": %" PRIu32 ", \"text\": \"%s\", \"hasJ\": %d, "
           "\"isFullscreen\": %d}\n",
           frame->run.tick, *(const uint32_t *)frame->current, self->text,
           pogo_save_bool(pogo_app_save(frame->app), "J", false),
           pogo_app_is_fullscreen(frame->app));
}

int main(int argc, char **argv) {
    probe self = {0};
    const pogo_flag flags[] = {
        {"--fail", .help = "fail to load", .given = &self.fails},
        {"--crash", .help = "trap in play", .given = &self.crashes},
        {"--type", .help = "take text", .given = &self.types},
        {0},
    };
    const pogo_game game = {
        .title = "Probe",
        .state_size = sizeof(uint32_t),
        .step = step,
        .uses_pointer = true,
        .save_version = 1,
        .flags = flags,
        .user = &self,
        .load = load,
        .update = update,
    };
    const int code = pogo_run(argc, argv, &game);
    printf("%s is back in main with %d\n", game.title, code);
    return code;
}
