#include "meaning/conventions.h"

// A row that has been released never changes.
static const pogo__conventions rows[] = {
    {.version = POGO_CONVENTIONS_1},
    {.version = POGO_CONVENTIONS_2,
     .has_stock_kinds = true,
     .reads_whole_names = true,
     .reads_all_routes = true,
     .guesses = true,
     .has_pit_spikes = true},
};

const pogo__conventions *pogo__conventions_row(pogo_conventions version) {
    return &rows[version];
}
