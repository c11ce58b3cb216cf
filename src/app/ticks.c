// Steps and rewinds the run, with the players' input and the game's callbacks.
#include "app/ticks.h"

#include <math.h>

// Long enough for the last sparks of a finished run to die down.
static const float AFTERGLOW_SECONDS = 3;

static void drop_pointer(pogo_inputs *inputs) {
    const uint32_t others = ~POGO_ACTION_BIT(POGO_ACTION_POINTER);
    for (pogo_input *input = inputs->players; input < inputs->players + POGO_MAX_PLAYERS; input++) {
        input->held &= others;
        input->pressed &= others;
        input->released &= others;
        input->pointer_x = 0;
        input->pointer_y = 0;
    }
}

// False if the game is not ready, or has just started another run. Taps are then kept for later.
static bool gather_inputs(pogo__ticks *ticks, pogo_inputs *inputs) {
    pogo__run *run = ticks->run;
    const uint32_t leaps = run->frame->run.leaps;
    *inputs = pogo__controls_peek_tick(ticks->controls);
    if ((run->game->before_tick && !run->game->before_tick(run->frame, inputs)) ||
        run->frame->run.leaps != leaps) {
        return false;
    }
    if (!run->game->uses_pointer) {
        drop_pointer(inputs);
    }
    pogo__controls_end_tick(ticks->controls);
    return true;
}

static bool follows_devices(const pogo__run *run) {
    return run->runner && !run->runner->playback;
}

static void tick_forward(pogo__ticks *ticks) {
    pogo__run *run = ticks->run;
    pogo_inputs inputs = {0};
    run->is_moving =
        !run->frame->run.is_over && (!follows_devices(run) || gather_inputs(ticks, &inputs));
    if (!run->is_moving) {
        // What a run waits for, such as a dialogue, may be moving on screen.
        if (!run->frame->run.is_over) {
            pogo__status_keep_awake(run->status, 1);
        }
        return;
    }
    ticks->stepped_at = run->frame->time;
    pogo_error error;
    const pogo__step_result result =
        pogo__runner_step(run->runner, &inputs, &ticks->events, &error);
    if (result == STEP_IMPURE) {
        pogo__status_fail(run->status, POGO_EXIT_FAILED, &error);
    } else if (result == STEP_NOT_RECORDED) {
        pogo__status_fail_softly(run->status, POGO_EXIT_BAD_INPUT, &error);
    }
    pogo__run_show(run);
    if (run->game->on_tick) {
        run->game->on_tick(run->frame, &ticks->events);
    }
    pogo__status_keep_awake(run->status, run->frame->run.is_over ? AFTERGLOW_SECONDS : 1);
}

static void rewind_tick(pogo__ticks *ticks) {
    pogo__run *run = ticks->run;
    run->is_moving = pogo__runner_rewind(run->runner);
    pogo__controls_end_tick(ticks->controls);
    pogo__run_show(run);
    pogo__status_keep_awake(run->status, 1);
}

static bool may_tick(const pogo__run *run) {
    return run->runner && !run->status->is_ending && !pogo__run_is_out_of_ticks(run);
}

static void run_ticks(pogo__ticks *ticks) {
    pogo__run *run = ticks->run;
    pogo_frame *frame = run->frame;
    const float seconds = ldexpf(frame->dt, run->pace.doublings);
    frame->run.is_rewinding =
        run->runner->history && pogo_input_held(&frame->input, POGO_ACTION_REWIND);
    frame->run_dt = frame->run.is_rewinding ? 0 : seconds;
    for (uint32_t due = pogo_timer_update(&ticks->timer, seconds); due > 0 && may_tick(run);
         due--) {
        if (frame->run.is_rewinding) {
            rewind_tick(ticks);
        } else {
            tick_forward(ticks);
        }
    }
}

// A replay that diverges fails the program only if the command line asked for it.
static void check_course(pogo__run *run) {
    pogo_error error;
    if (!run->runner || run->is_diverged || pogo__runner_check_course(run->runner, &error)) {
        return;
    }
    run->is_diverged = true;
    if (run->frame->run.replay == run->script) {
        pogo__status_fail_softly(run->status, POGO_EXIT_FAILED, &error);
    } else {
        pogo__status_notify(run->status, error.message);
    }
}

void pogo__ticks_advance(pogo__ticks *ticks, pogo__motion motion) {
    pogo__run *run = ticks->run;
    pogo_frame *frame = run->frame;
    frame->run_dt = 0;
    frame->run.is_rewinding = false;
    if (motion == MOTION_FREE) {
        run_ticks(ticks);
    } else if (motion == MOTION_STEP && may_tick(run)) {
        frame->run_dt = POGO_TICK_SECONDS;
        tick_forward(ticks);
    }
    run->is_moving = run->is_moving && motion == MOTION_FREE;
    // The button that closes a menu must not also make the hero jump.
    if (motion == MOTION_HELD || !follows_devices(run) || frame->run.is_over) {
        pogo__controls_end_tick(ticks->controls);
    }
    const bool is_exact = !run->is_moving || run->settings->is_headless || run->settings->frames;
    frame->blend = is_exact ? 1 : pogo_timer_progress(&ticks->timer);
    check_course(run);
}
