// How the app stands: whether it is ending and why, what the player is being told, and whether
// there is any reason to draw.
#ifndef POGO_APP_STATUS_H
#define POGO_APP_STATUS_H

#include "app/settings.h"

typedef struct pogo__status {
    const pogo__settings *settings;
    const pogo_frame *frame; // whose `time` the times here are in

    bool is_ending; // this frame is the last
    bool has_ended;
    pogo_exit exit_code;
    pogo_error error;

    char notice[POGO_ERROR_MESSAGE_SIZE];
    double notice_until;
    pogo_error reload_error;

    double awake_until; // after it, nothing is drawn until something happens
} pogo__status;

// The first failure decides the exit code. A soft one ends only a headless app.
void pogo__status_fail(pogo__status *status, pogo_exit code, const pogo_error *error);
void pogo__status_fail_softly(pogo__status *status, pogo_exit code, const pogo_error *error);

// Shows `text` for a few seconds, or prints it if headless.
void pogo__status_notify(pogo__status *status, const char *text);

void pogo__status_keep_awake(pogo__status *status, float seconds);

#endif
