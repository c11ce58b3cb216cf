// The names of the roles.
#include <pogo/role.h>

#include <string.h>

#include "core/memory.h"
#include "meaning/words.h"

const char *pogo_role_name(pogo_role role) {
    static const char *const names[] = {
        [POGO_ROLE_SCENERY] = "scenery", [POGO_ROLE_SOLID] = "solid",
        [POGO_ROLE_ONE_WAY] = "one-way", [POGO_ROLE_LADDER] = "ladder",
        [POGO_ROLE_HAZARD] = "hazard",   [POGO_ROLE_START] = "start",
        [POGO_ROLE_EXIT] = "exit",       [POGO_ROLE_COIN] = "coin",
        [POGO_ROLE_SPRING] = "spring",   [POGO_ROLE_CHECKPOINT] = "checkpoint",
        [POGO_ROLE_KEY] = "key",         [POGO_ROLE_DOOR] = "door",
        [POGO_ROLE_ENEMY] = "enemy",     [POGO_ROLE_PLATFORM] = "moving platform",
        [POGO_ROLE_CUSTOM] = "custom",
    };
    return (size_t)role < COUNT_OF(names) ? names[role] : "";
}

bool pogo_role_from_name(const char *name, pogo_role *role) {
    static const struct {
        const char *name;
        pogo_role role;
    } others[] = {{"goal", POGO_ROLE_EXIT},
                  {"ignore", POGO_ROLE_SCENERY},
                  {"oneway", POGO_ROLE_ONE_WAY},
                  {"platform", POGO_ROLE_PLATFORM}};
    const pogo__words words = pogo__words_of(name);
    for (size_t i = 0; i < POGO_ROLE_CUSTOM + COUNT_OF(others); i++) {
        const bool is_own = i < POGO_ROLE_CUSTOM;
        const pogo_role tried = is_own ? (pogo_role)i : others[i - POGO_ROLE_CUSTOM].role;
        const char *text = is_own ? pogo_role_name(tried) : others[i - POGO_ROLE_CUSTOM].name;
        if (strcmp(words.text, pogo__words_of(text).text) == 0) {
            *role = tried;
            return true;
        }
    }
    return false;
}
