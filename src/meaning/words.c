#include "meaning/words.h"

#include <string.h>

#include "core/memory.h"
#include "core/text.h"

enum {
    SHORTEST_PLURAL = 4, // "keys", but not "is" or "has"
    LAST_ASCII = 127,
};

// Of two terms in one name, the earlier wins: "Wall shadows" is scenery, "Player death zone" a
// hazard and "Enemy spawn" an enemy. Keep docs/level-conventions.md in step.
static const pogo__term terms[] = {
    {" no ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" non ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" not ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" background ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" back ground ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" bg ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" behind ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" deco ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" decor ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" decoration ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" detail ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" scenery ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" shadow ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" sign ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" path ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" key door ", POGO_ROLE_DOOR, FORM_PLAIN},
    {" key ", POGO_ROLE_KEY, FORM_PLAIN},
    {" checkpoint ", POGO_ROLE_CHECKPOINT, FORM_PLAIN},
    {" check point ", POGO_ROLE_CHECKPOINT, FORM_PLAIN},
    {" exit ", POGO_ROLE_EXIT, FORM_PLAIN},
    {" goal ", POGO_ROLE_EXIT, FORM_PLAIN},
    {" finish ", POGO_ROLE_EXIT, FORM_PLAIN},
    {" level end ", POGO_ROLE_EXIT, FORM_PLAIN},
    {" end point ", POGO_ROLE_EXIT, FORM_PLAIN},
    {" endpoint ", POGO_ROLE_EXIT, FORM_PLAIN},
    {" end ", POGO_ROLE_EXIT, FORM_ALONE},
    {" door ", POGO_ROLE_DOOR, FORM_PLAIN},
    {" gate ", POGO_ROLE_DOOR, FORM_PLAIN},
    {" enemy ", POGO_ROLE_ENEMY, FORM_PLAIN},
    {" mob ", POGO_ROLE_ENEMY, FORM_PLAIN},
    {" monster ", POGO_ROLE_ENEMY, FORM_PLAIN},
    {" slime ", POGO_ROLE_ENEMY, FORM_PLAIN},
    {" spike ", POGO_ROLE_HAZARD, FORM_SPIKES},
    {" hazard ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" lava ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" acid ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" saw ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" trap ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" danger ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" deadly ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" death ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" kill ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" killzone ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" deathzone ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" thorn ", POGO_ROLE_HAZARD, FORM_PLAIN},
    {" ladder ", POGO_ROLE_LADDER, FORM_PLAIN},
    {" climbable ", POGO_ROLE_LADDER, FORM_PLAIN},
    {" coin ", POGO_ROLE_COIN, FORM_PLAIN},
    {" gem ", POGO_ROLE_COIN, FORM_PLAIN},
    {" collectible ", POGO_ROLE_COIN, FORM_PLAIN},
    {" collectable ", POGO_ROLE_COIN, FORM_PLAIN},
    {" spring ", POGO_ROLE_SPRING, FORM_PLAIN},
    {" trampoline ", POGO_ROLE_SPRING, FORM_PLAIN},
    {" jump pad ", POGO_ROLE_SPRING, FORM_PLAIN},
    {" moving ", POGO_ROLE_PLATFORM, FORM_PLAIN},
    {" movingplatform ", POGO_ROLE_PLATFORM, FORM_PLAIN},
    {" elevator ", POGO_ROLE_PLATFORM, FORM_PLAIN},
    {" lift ", POGO_ROLE_PLATFORM, FORM_PLAIN},
    {" one way ", POGO_ROLE_ONE_WAY, FORM_PLAIN},
    {" oneway ", POGO_ROLE_ONE_WAY, FORM_PLAIN},
    {" jump through ", POGO_ROLE_ONE_WAY, FORM_PLAIN},
    {" jump thru ", POGO_ROLE_ONE_WAY, FORM_PLAIN},
    {" jumpthru ", POGO_ROLE_ONE_WAY, FORM_PLAIN},
    {" drop through ", POGO_ROLE_ONE_WAY, FORM_PLAIN},
    {" pass through ", POGO_ROLE_ONE_WAY, FORM_PLAIN},
    {" passthrough ", POGO_ROLE_ONE_WAY, FORM_PLAIN},
    {" semi solid ", POGO_ROLE_ONE_WAY, FORM_PLAIN},
    {" semisolid ", POGO_ROLE_ONE_WAY, FORM_PLAIN},
    {" slope up ", POGO_ROLE_SOLID, FORM_SLOPE_UP},
    {" slope down ", POGO_ROLE_SOLID, FORM_SLOPE_DOWN},
    {" slope ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" solid ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" collide ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" collider ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" collidable ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" collision ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" blocked ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" block ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" obstacle ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" floor ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" platform ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" terrain ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" wall ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" fore ground ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" ground ", POGO_ROLE_SOLID, FORM_PLAIN},
    {" player ", POGO_ROLE_START, FORM_PLAIN},
    {" playerstart ", POGO_ROLE_START, FORM_PLAIN},
    {" hero ", POGO_ROLE_START, FORM_PLAIN},
    {" start ", POGO_ROLE_START, FORM_PLAIN},
    {" spawn ", POGO_ROLE_START, FORM_SPAWN},
    {" spawnpoint ", POGO_ROLE_START, FORM_SPAWN},
    {" foreground ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" water ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" air ", POGO_ROLE_SCENERY, FORM_PLAIN},
    {" empty ", POGO_ROLE_SCENERY, FORM_PLAIN},
};

typedef enum letter_kind {
    LETTER_NONE,
    LETTER_SMALL,
    LETTER_CAPITAL,
    LETTER_DIGIT,
    LETTER_OTHER_SCRIPT,
} letter_kind;

static letter_kind kind_of(char c) {
    if (c >= 'a' && c <= 'z') {
        return LETTER_SMALL;
    }
    if (c >= 'A' && c <= 'Z') {
        return LETTER_CAPITAL;
    }
    if (c >= '0' && c <= '9') {
        return LETTER_DIGIT;
    }
    return (unsigned char)c > LAST_ASCII ? LETTER_OTHER_SCRIPT : LETTER_NONE;
}

// A capital goes on into small letters; in "NPCSpawn" the last capital belongs to the next word.
static size_t length_of_word(const char *name) {
    const bool is_capitalised =
        kind_of(name[0]) == LETTER_CAPITAL && kind_of(name[1]) == LETTER_SMALL;
    const letter_kind kind = is_capitalised ? LETTER_SMALL : kind_of(name[0]);
    size_t length = 1;
    while (kind_of(name[length]) == kind) {
        length++;
    }
    const bool gives_up_last = kind == LETTER_CAPITAL && kind_of(name[length]) == LETTER_SMALL;
    return gives_up_last ? length - 1 : length;
}

// Returns the word's new length.
static size_t make_singular(char *word, size_t length) {
    if (length < SHORTEST_PLURAL || word[length - 1] != 's' || word[length - 2] == 's') {
        return length;
    }
    if (word[length - 3] == 'i' && word[length - 2] == 'e') {
        word[length - 3] = 'y';
        return length - 2;
    }
    return length - 1;
}

pogo__words pogo__words_of(const char *name) {
    pogo__words words = {" "};
    size_t used = 1;
    while (*name) {
        if (kind_of(*name) == LETTER_NONE) {
            name++;
            continue;
        }
        const size_t length = length_of_word(name);
        if (used + length + 1 >= sizeof words.text) {
            break;
        }
        for (size_t i = 0; i < length; i++) {
            words.text[used + i] = pogo__lower_case(name[i]);
        }
        used += make_singular(words.text + used, length);
        words.text[used++] = ' ';
        name += length;
    }
    words.text[used] = '\0';
    return words;
}

pogo__words pogo__words_of_span(pogo__span name) {
    char text[WORDS_SIZE] = "";
    memcpy(text, name.start, name.length < sizeof text ? name.length : sizeof text - 1);
    return pogo__words_of(text);
}

bool pogo__words_contain(const pogo__words *words, const char *phrase) {
    return strstr(words->text, phrase) != NULL;
}

void pogo__words_remove(pogo__words *words, const char *phrase) {
    char *found = strstr(words->text, phrase);
    if (found) {
        const char *rest = found + strlen(phrase) - 1;
        memmove(found, rest, strlen(rest) + 1);
    }
}

const pogo__term *pogo__words_term(const pogo__words *words) {
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        const char *phrase = terms[i].phrase;
        if (terms[i].form == FORM_ALONE ? strcmp(words->text, phrase) == 0
                                        : pogo__words_contain(words, phrase)) {
            return &terms[i];
        }
    }
    return NULL;
}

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
