// Weighs the names and properties of a layer, tile, value or object to decide its role.
#ifndef POGO_MEANING_MEANING_H
#define POGO_MEANING_MEANING_H

#include <pogo/level.h>

#include "core/memory.h"
#include "meaning/conventions.h"
#include "meaning/words.h"

// All zero means that nothing names it.
typedef struct pogo__meaning {
    pogo_role role;
    int32_t kind; // of a custom role
    pogo__form form;
    const char *source; // what bears the name that decided it; NULL if none did
    const char *name;
    bool is_stock_kind;
    bool is_forced;   // by an override
    bool is_of_layer; // it is only what its layer says
    uint32_t roles;   // a bit for each role that any of its names has
    uint32_t denied;  // a bit for each role that a false property rules out
} pogo__meaning;

#define ROLE_BIT(role) (UINT32_C(1) << (role))

enum {
    MAX_NAMES_LISTED = 32,
};

// One of the phrases that name a kind.
typedef struct pogo__kind_phrase {
    pogo__words words;
    int32_t kind;
    bool is_stock; // it is weighed among the stock words, not put ahead of them
} pogo__kind_phrase;

// Reads names, and remembers them for messages.
typedef struct pogo__namer {
    const pogo__conventions *conventions;
    pogo__array kinds; // of pogo__kind_phrase
    pogo_role_override *overrides;
    size_t override_count;
    bool *overrides_used; // one for each override
    const char *seen[MAX_NAMES_LISTED];
    size_t seen_count;
    bool saw_more;
} pogo__namer;

// To make one, set `conventions`, add each kind in order, and then set the overrides. `last` may be
// NULL or have no name.
bool pogo__namer_add_kind(pogo__namer *namer, const char *name, int32_t kind, bool is_stock,
                          pogo_error *error);
bool pogo__namer_set_overrides(pogo__namer *namer, const pogo_role_override *overrides,
                               size_t count, const pogo_role_override *last, pogo_error *error);
void pogo__namer_free(pogo__namer *namer);

pogo__meaning pogo__meaning_of_layer(pogo__namer *namer, const pogo_layer *layer);
pogo__meaning pogo__meaning_of_tile(pogo__namer *namer, const pogo_tile *tile);
pogo__meaning pogo__meaning_of_value(pogo__namer *namer, const pogo_layer *layer, int32_t value);
pogo__meaning pogo__meaning_of_object(pogo__namer *namer, const pogo_object *object);

// What something means, given what it says of itself and what its layer or group says.
pogo__meaning pogo__meaning_within(pogo__meaning own, pogo__meaning outer);

// Whether an override gives this role to something.
bool pogo__namer_overrides(const pogo__namer *namer, pogo_role role);

// Counts an override as used if any level of the file has its name, since one set of overrides
// serves them all.
void pogo__namer_read_siblings(pogo__namer *namer, const pogo_level *level);

// Adds "It has these names: ..." to the error's message. Returns false.
bool pogo__namer_list_names(const pogo__namer *namer, pogo_error *error);

// The property whose name has these words, written as " one way ", or NULL.
const pogo_property *pogo__property_named(pogo_properties properties, const char *phrase);

// Such a property's value, or `fallback`.
float pogo__property_number(pogo_properties properties, const char *phrase, float fallback);
bool pogo__property_bool(pogo_properties properties, const char *phrase, bool fallback);

#endif
