// Names as lists of words.
#ifndef POGO_MEANING_WORDS_H
#define POGO_MEANING_WORDS_H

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

// The last that is no number.
pogo__words pogo__last_word(const char *name);

// Whether the words of `phrase`, which is written as " one way ", stand together in `words`.
bool pogo__words_contain(const pogo__words *words, const char *phrase);

// Takes the first `phrase` out of `words`.
void pogo__words_remove(pogo__words *words, const char *phrase);

// `phrases` below is a list such as "one way, jump thru, 单向", spelt as pogo__words_of leaves
// them. Chinese and Japanese have no spaces, so a phrase of theirs may be part of a word.

// Whether any of them is among the words.
bool pogo__words_have(const pogo__words *words, const char *phrases);
bool pogo__name_has(const char *name, const char *phrases);

// Whether one of them is all the words.
bool pogo__words_are(const pogo__words *words, const char *phrases);

// Whether the words are nothing but them and numbers.
bool pogo__words_are_only(pogo__words words, const char *phrases);

// Takes out the earliest listed that is there. False if none is.
bool pogo__words_take(pogo__words *words, const char *phrases);

#endif
