// Keeps the list of what was taken for what.
#include <string.h>

#include "platformer/builder.h"

enum {
    MAX_FINDINGS = 64, // past this, further names are counted together
};

static bool is_of_role(const pogo_platformer *room, const pogo_role_finding *finding,
                       const pogo__meaning *meaning) {
    return finding->role == meaning->role &&
           (!finding->kind || pogo__kind_is_called(&room->kinds[meaning->kind], finding->kind));
}

bool pogo__add_finding(pogo__builder *builder, const pogo__meaning *meaning) {
    pogo_platformer *room = builder->platformer;
    pogo_role_finding *items = room->findings.items;
    for (size_t i = 0; i < room->findings.count; i++) {
        const bool is_same = strcmp(items[i].source, meaning->source) == 0 &&
                             strcmp(items[i].name, meaning->name) == 0;
        if ((is_same || i >= MAX_FINDINGS) && is_of_role(room, &items[i], meaning)) {
            items[i].count++;
            return true;
        }
    }
    pogo_role_finding finding = {
        .role = meaning->role, .source = "other names", .name = "", .count = 1};
    if (room->findings.count < MAX_FINDINGS) {
        // The name may be an override's, which the caller is free to throw away.
        finding.source = meaning->source;
        finding.name =
            pogo__arena_copy(&room->texts, meaning->name, strlen(meaning->name), builder->error);
    }
    if (meaning->role == POGO_ROLE_CUSTOM) {
        const char *kind = room->kinds[meaning->kind].name;
        finding.kind = pogo__arena_copy(&room->texts, kind, strcspn(kind, ","), builder->error);
    }
    return finding.name && (finding.kind || meaning->role != POGO_ROLE_CUSTOM) &&
           pogo__array_append(&room->findings, &finding, 1, sizeof finding, builder->error);
}

static bool is_named_by(const pogo_role_finding *finding, const pogo_thing *thing) {
    const pogo_object *object = thing->object;
    return (object && (strcmp(finding->name, object->class_name) == 0 ||
                       strcmp(finding->name, object->name) == 0)) ||
           (thing->layer && strcmp(finding->name, thing->layer->name) == 0);
}

void pogo__drop_finding(pogo_platformer *room, const pogo_thing *thing) {
    const pogo__meaning meaning = {.role = thing->role, .kind = thing->kind};
    pogo_role_finding *items = room->findings.items;
    pogo_role_finding *found = NULL;
    // A door is counted only once its lock is known.
    for (size_t i = 0; thing->role != POGO_ROLE_DOOR && i < room->findings.count; i++) {
        if (is_of_role(room, &items[i], &meaning) && (!found || is_named_by(&items[i], thing))) {
            found = &items[i];
        }
    }
    if (found && --found->count == 0) {
        room->findings.count--;
        memmove(found, found + 1, (size_t)(items + room->findings.count - found) * sizeof *found);
    }
}
