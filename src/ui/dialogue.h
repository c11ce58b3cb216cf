// The inside of a dialogue.
#ifndef POGO_UI_DIALOGUE_H
#define POGO_UI_DIALOGUE_H

#include <pogo/dialogue.h>

#include "gfx/text/markup.h"

enum {
    DIALOGUE_MARGIN = 6, // in view pixels, as are the next two
    DIALOGUE_PADDING = 8,
    DIALOGUE_GAP = 2,
};

struct pogo_dialogue {
    pogo_dialogue_options options; // its speaker and text are the next two
    char *speaker;
    char *text;
    pogo_rect box;
    pogo_text_options body; // how the box's text is set

    pogo__span rest;     // of the script, after this page
    pogo__reader page;   // from the first line in the box
    pogo__reader shown;  // those lines alone
    pogo__reader sequel; // from the line after them
    pogo__reader unseen; // from the first character that has not been revealed
    int32_t revealed;
    float until_next; // seconds until the next character, and the next blip
    float until_blip;
    float waited; // seconds since the last character

    pogo_menu menu;
    pogo_menu_item rows[POGO_DIALOGUE_MAX_CHOICES]; // they have no labels, since those have markup
    pogo__span labels[POGO_DIALOGUE_MAX_CHOICES];
    int32_t choice;
    bool is_asking;
    bool is_over;
};

static inline bool pogo__dialogue_is_revealing(const pogo_dialogue *dialogue) {
    return dialogue->unseen.at < dialogue->shown.end;
}

// Whether the choices come after what is in the box.
bool pogo__dialogue_has_question(const pogo_dialogue *dialogue);

// dialogue_draw.c. The box is placed once, and the choices in each update that shows them.
void pogo__dialogue_place_box(pogo_dialogue *dialogue);
void pogo__dialogue_place_choices(pogo_dialogue *dialogue);

#endif
