// A box in which someone speaks: pages revealed a character at a time, and then perhaps a choice.
//
// It is presentation, so keep it out of the state, and hand a choice that matters to `step` as the
// cue. Its text has markup. A blank line starts a page, a line that begins with > is a choice, and
// the lines under a choice are the reply to it:
//
//     Hello, [color=gold]stranger[/color].
//
//     Will you help?
//     > Yes
//     Thank you!
//     > No
#ifndef POGO_DIALOGUE_H
#define POGO_DIALOGUE_H

#include <pogo/menu.h>

POGO_BEGIN_C

enum {
    POGO_DIALOGUE_MAX_CHOICES = 64,
};

// One conversation.
typedef struct pogo_dialogue pogo_dialogue;

typedef struct pogo_dialogue_options {
    const char *speaker; // may be NULL; it and the text are copied, and are keys into the style's
                         // translation
    const char *text;
    pogo_menu_style style; // its font must outlive the dialogue, as must the markup's atlases
    pogo_markup markup;    // normally a frame's
    pogo_vec2 view_size;
    bool is_at_top; // of the view, and not at its bottom
    int32_t lines;  // in the box; a longer page is split. 0 means 3
    float speed;    // letters a second; 0 means 45, and INFINITY shows each page at once
    // Optional. Told of the first tag that makes no sense, or of a choice with no words.
    void (*on_warning)(const char *message, void *user);
    void *user;
} pogo_dialogue_options;

// Opens a box at its first page. Fails with no font or view size, or with too many choices.
POGO_API pogo_dialogue *pogo_dialogue_create(const pogo_dialogue_options *options,
                                             pogo_error *error);
POGO_API void pogo_dialogue_free(pogo_dialogue *dialogue);

// What happened, to play a sound for.
typedef enum pogo_dialogue_event {
    POGO_DIALOGUE_NONE,
    POGO_DIALOGUE_BLIP,   // more was revealed; it comes at most 15 times a second
    POGO_DIALOGUE_TURNED, // to the next page
    POGO_DIALOGUE_MOVED,  // to another choice
    POGO_DIALOGUE_CHOSEN,
    POGO_DIALOGUE_ENDED, // in this update and every later one; nothing is drawn any more
} pogo_dialogue_event;

// Acts on one frame of input, normally a frame's `menu`. Confirm, a click or a tap completes the
// page, or else turns it.
POGO_API pogo_dialogue_event pogo_dialogue_update(pogo_dialogue *dialogue, const pogo_input *input,
                                                  float seconds);

// Which choice was made, from 0; -1 if none has been.
POGO_API int32_t pogo_dialogue_choice(const pogo_dialogue *dialogue);

// Draws the box. The batch should have no camera, or the pointer will not match. NULL draws
// nothing.
POGO_API void pogo_draw_dialogue(pogo_batch *batch, const pogo_dialogue *dialogue);

POGO_END_C

#endif
