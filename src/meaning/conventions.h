// What differs between the versions of the level conventions.
#ifndef POGO_MEANING_CONVENTIONS_H
#define POGO_MEANING_CONVENTIONS_H

#include <pogo/role.h>

typedef struct pogo__conventions {
    pogo_conventions version;
    bool has_stock_kinds; // and a kind's name may be several phrases
    bool has_pit_spikes;  // spikes in the lowest row do not grow from walls
} pogo__conventions;

const pogo__conventions *pogo__conventions_row(pogo_conventions version);

#endif
