// The words that the stock rules know, and what a name made of them means.
#ifndef POGO_MEANING_TERMS_H
#define POGO_MEANING_TERMS_H

#include "meaning/conventions.h"
#include "meaning/words.h"

// What a word says of a thing, beyond its role.
typedef enum pogo__form {
    FORM_PLAIN,
    FORM_SPIKES,
    FORM_SLOPE_UP,
    FORM_SLOPE_DOWN,
    FORM_SPAWN,     // of the hero, unless something says of what else
    FORM_ALONE,     // it counts only as a whole name
    FORM_COLLISION, // it says outright that it collides, which "floor" does not
    FORM_PLATFORM,  // solid in some games, and one-way in others
    FORM_DEADLY,    // it names the harm itself, so a sensor of it kills
    FORM_LIKELY,    // it has other uses, so it is a doubt
    FORM_NOUN,      // "star", "bat": what an object is, but on tiles more likely what they show
    FORM_SENSOR,    // it only notices the hero
    FORM_PROP,      // a stock kind that is plain ground where it is painted as such
    FORM_LIQUID,    // harmless in some games, and deadly in others
    FORM_FRONT,     // scenery, unless the level has no other ground
} pogo__form;

typedef struct pogo__term {
    pogo_conventions since;
    pogo_role role;
    pogo__form form;
    const char *phrases;
} pogo__term;

// Where the conventions allow, makes two words of "playerspawn".
pogo__words pogo__terms_split(const pogo__conventions *conventions, pogo__words words);

// Takes the strongest known term out of `words`. NULL if there is none.
const pogo__term *pogo__terms_take(const pogo__conventions *conventions, pogo__words *words);

#endif
