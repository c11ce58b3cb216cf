// Failures, notices and the time to stay awake.
#include "app/status.h"

#include "core/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const float NOTICE_SECONDS = 3;
static const float NOTICE_SECONDS_A_BYTE = 0.05f;

void pogo__status_keep_awake(pogo__status *status, float seconds) {
    status->awake_until = fmax(status->awake_until, status->frame->time + seconds);
}

void pogo__status_notify(pogo__status *status, const char *text) {
    // That is on screen already, and goes as soon as the file is mended.
    if (text[0] && strcmp(text, status->reload_error.message) == 0) {
        return;
    }
    pogo__text_copy(status->notice, sizeof status->notice, text);
    if (status->settings->is_headless) {
        fprintf(stderr, "%s: %s\n", status->settings->name, status->notice);
    }
    const float seconds = NOTICE_SECONDS + NOTICE_SECONDS_A_BYTE * (float)strlen(status->notice);
    status->notice_until = status->frame->time + seconds;
    pogo__status_keep_awake(status, seconds + 1);
}

static void note_failure(pogo__status *status, pogo_exit code, const pogo_error *error) {
    if (status->exit_code == POGO_EXIT_OK) {
        status->exit_code = code;
        status->error = *error;
    }
}

void pogo__status_fail(pogo__status *status, pogo_exit code, const pogo_error *error) {
    note_failure(status, code, error);
    status->is_ending = true;
}

void pogo__status_fail_softly(pogo__status *status, pogo_exit code, const pogo_error *error) {
    note_failure(status, code, error);
    if (status->settings->is_headless) {
        status->is_ending = true;
    } else {
        pogo__status_notify(status, error->message);
    }
}
