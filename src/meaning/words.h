// Names as lists of words, and the words that the stock rules know.
#ifndef POGO_MEANING_WORDS_H
#define POGO_MEANING_WORDS_H

#include <pogo/role.h>

#include "core/text.h"

enum {
    WORDS_SIZE = 128,
};

// Lower-case singular words, each between spaces: "isSpikes_2" is " is spike 2 ".
typedef struct pogo__words {
    char text[WORDS_SIZE];
} pogo__words;

pogo__words pogo__words_of(const char *name);
pogo__words pogo__words_of_span(pogo__span name);

// Whether the words of `phrase`, which is written as " one way ", stand together in `words`.
bool pogo__words_contain(const pogo__words *words, const char *phrase);

// Takes the first `phrase` out of `words`.
void pogo__words_remove(pogo__words *words, const char *phrase);

// What a word says of a thing, beyond its role.
typedef enum pogo__form {
    FORM_PLAIN,
    FORM_SPIKES,
    FORM_SLOPE_UP,
    FORM_SLOPE_DOWN,
    FORM_SPAWN, // of the hero, unless something says of what else
    FORM_ALONE, // it counts only as a whole name
} pogo__form;

typedef struct pogo__term {
    const char *phrase;
    pogo_role role;
    pogo__form form;
} pogo__term;

// The strongest known term in `words`, or NULL.
const pogo__term *pogo__words_term(const pogo__words *words);

#endif
