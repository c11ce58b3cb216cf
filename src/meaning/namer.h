// Says what one name means, given the conventions, a game's kinds and its overrides.
#ifndef POGO_MEANING_NAMER_H
#define POGO_MEANING_NAMER_H

#include <pogo/level.h>

#include "core/memory.h"
#include "meaning/terms.h"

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
    uint32_t roles;   // a bit for each role that any of its names has, and COLLISION_BIT
    uint32_t denied;  // a bit for each role that a false property rules out

    // A name of it that has a word of some other role, which was not taken: "Spike sensor".
    const char *mention;
    pogo_role mentioned;
} pogo__meaning;

#define ROLE_BIT(role) (UINT32_C(1) << (role))
#define BLOCKING_ROLES (ROLE_BIT(POGO_ROLE_SOLID) | ROLE_BIT(POGO_ROLE_ONE_WAY))
#define COLLISION_BIT (UINT32_C(1) << 31) // one of its names is of FORM_COLLISION

enum {
    MAX_NAMES_LISTED = 32,
};

typedef struct pogo__override {
    pogo_role_override given;
    int32_t kind;
    int64_t first_gid; // of the tiles that it names; above `last_gid` if it names none
    int64_t last_gid;
    bool is_used;
    bool is_void; // it is optional, and has been found not to apply
} pogo__override;

// Reads names, and remembers them for messages.
typedef struct pogo__namer {
    const pogo__conventions *conventions;
    const pogo_level *level;  // whose tiles' ids are meant
    pogo__array kinds;        // each phrase that names one
    pogo__array overrides;    // of pogo__override; of two for one name, the later counts
    pogo__array route_fields; // of const char *
    float bounds_scale;       // see pogo__find_bounds_scale
    bool has_numbered_kind;
    struct namer_memo *memos;
    const char *seen[MAX_NAMES_LISTED];
    size_t seen_count;
    bool saw_more;
} pogo__namer;

// To make one, begin, then add the kinds in order, then the overrides and fields. A stock kind is
// weighed among the stock words, and any other is put ahead of them.
bool pogo__namer_begin(pogo__namer *namer, const pogo_level *level, pogo_conventions conventions,
                       pogo_error *error);
bool pogo__namer_add_kind(pogo__namer *namer, const char *name, int32_t kind, bool is_stock,
                          pogo_error *error);
bool pogo__namer_add_override(pogo__namer *namer, const pogo_role_override *given,
                              pogo_error *error);
bool pogo__namer_add_route_field(pogo__namer *namer, const char *name, pogo_error *error);
void pogo__namer_free(pogo__namer *namer);

// What `name`, which must outlive the namer, means. `rest` may be NULL, or gets the words left
// over.
pogo__meaning pogo__namer_read(pogo__namer *namer, const char *source, const char *name,
                               pogo__words *rest);

// The words of a name, as pogo__terms_split gives them, but for a number at its end.
pogo__words pogo__namer_split(const pogo__namer *namer, const char *name);

// What an override makes of an IntGrid number, or of a tile's id, if anything.
pogo__meaning pogo__namer_read_number(pogo__namer *namer, int32_t value);
pogo__meaning pogo__namer_read_gid(pogo__namer *namer, const pogo_tile *tile);

static inline pogo__meaning pogo__named(pogo_role role, const char *source, const char *name) {
    return (pogo__meaning){.role = role, .source = source, .name = name, .roles = ROLE_BIT(role)};
}

// Whether an override gives this role to something.
bool pogo__namer_overrides(const pogo__namer *namer, pogo_role role);

// Adds "It has these names: ..." to the error's message. Returns false.
bool pogo__namer_list_names(const pogo__namer *namer, pogo_error *error);

#endif
