#include "meaning/namer.h"

#include <pogo/hash.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "level/level.h"

enum {
    MEMO_COUNT = 64,
};

typedef struct kind_phrase {
    pogo__words words;
    int32_t kind;
    bool is_stock;
} kind_phrase;

// What the words of a name came to. Most of a level's names are the same few, but for a number.
typedef struct namer_memo {
    pogo__words words;
    pogo__words split;
    pogo__meaning meaning;
    pogo__words rest;
} namer_memo;

bool pogo__namer_begin(pogo__namer *namer, const pogo_level *level, pogo_conventions conventions,
                       pogo_error *error) {
    *namer = (pogo__namer){.conventions = pogo__conventions_row(conventions),
                           .level = level,
                           .memos = pogo__allocate(MEMO_COUNT, sizeof(namer_memo), error)};
    return namer->memos != NULL;
}

bool pogo__namer_add_kind(pogo__namer *namer, const char *name, int32_t kind, bool is_stock,
                          pogo_error *error) {
    const bool has_phrases = namer->conventions->has_stock_kinds;
    pogo__span rest = pogo__span_of(is_stock && !has_phrases ? "" : name);
    while (rest.length > 0) {
        pogo__span phrase;
        pogo__span_split(rest, has_phrases ? ',' : '\0', &phrase, &rest);
        const pogo__words words = pogo__words_of_span(phrase);
        if (strcmp(words.text, " ") == 0) {
            continue;
        }
        kind_phrase *added = pogo__array_add(&namer->kinds, 1, sizeof *added, error);
        if (!added) {
            return false;
        }
        *added = (kind_phrase){words, kind, is_stock};
        namer->has_numbered_kind |= strpbrk(words.text, "0123456789") != NULL;
    }
    return true;
}

static const kind_phrase *find_kind(const pogo__namer *namer, const char *name) {
    const kind_phrase *kinds = namer->kinds.items;
    pogo__span first;
    pogo__span rest;
    pogo__span_split(pogo__span_of(name), ',', &first, &rest);
    const pogo__words words = pogo__words_of_span(first);
    for (size_t i = 0; i < namer->kinds.count; i++) {
        if (strcmp(kinds[i].words.text, words.text) == 0) {
            return &kinds[i];
        }
    }
    return NULL;
}

// "gid:2" or "gid:26-51".
static bool read_gids(const char *name, int64_t *first, int64_t *last) {
    pogo__span label;
    pogo__span low;
    pogo__span high;
    pogo__span_split(pogo__span_of(name), ':', &label, &high);
    const bool is_range = pogo__span_split(high, '-', &low, &high);
    return pogo__span_matches(label, "gid") && pogo__parse_integer(low, first) &&
           pogo__parse_integer(is_range ? high : low, last);
}

bool pogo__namer_add_override(pogo__namer *namer, const pogo_role_override *given,
                              pogo_error *error) {
    pogo__override override = {.given = *given};
    if (!read_gids(given->name, &override.first_gid, &override.last_gid)) {
        override.first_gid = 1;
        override.last_gid = 0;
    } else if (override.first_gid > override.last_gid) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "\"%s\": the lower id comes first",
                              given->name);
    }
    if (given->role == POGO_ROLE_CUSTOM) {
        const kind_phrase *phrase = find_kind(namer, given->kind);
        if (!phrase && !given->is_optional) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "\"%s\" was given as \"%s\", which is no role or kind",
                                  given->name, given->kind);
        }
        override.kind = phrase ? phrase->kind : 0;
        override.is_void = !phrase;
    } else if (given->role == POGO_ROLE_SCENERY && given->is_optional) {
        // A project says so for the tool, which lacks the game's kinds.
        const kind_phrase *phrase = find_kind(namer, given->name);
        override.is_void = phrase && !phrase->is_stock;
    }
    pogo__override *added = pogo__array_add(&namer->overrides, 1, sizeof *added, error);
    if (added) {
        *added = override;
    }
    return added != NULL;
}

bool pogo__namer_add_route_field(pogo__namer *namer, const char *name, pogo_error *error) {
    const char **added = pogo__array_add(&namer->route_fields, 1, sizeof name, error);
    if (added) {
        *added = name;
    }
    return added != NULL;
}

void pogo__namer_free(pogo__namer *namer) {
    pogo__array_free(&namer->kinds);
    pogo__array_free(&namer->overrides);
    pogo__array_free(&namer->route_fields);
    free(namer->memos);
    namer->memos = NULL;
}

bool pogo__namer_overrides(const pogo__namer *namer, pogo_role role) {
    const pogo__override *overrides = namer->overrides.items;
    for (size_t i = 0; i < namer->overrides.count; i++) {
        if (overrides[i].given.role == role && !overrides[i].is_void) {
            return true;
        }
    }
    return false;
}

// Finds it by `name` or, if that is NULL, by `gid`.
static pogo__meaning read_override(pogo__namer *namer, const char *source, const char *name,
                                   int64_t gid) {
    pogo__override *overrides = namer->overrides.items;
    pogo__meaning meaning = {0};
    for (size_t i = 0; i < namer->overrides.count; i++) {
        pogo__override *override = &overrides[i];
        const bool applies = name ? pogo__span_matches(pogo__span_of(name), override->given.name)
                                  : gid >= override->first_gid && gid <= override->last_gid;
        override->is_used |= applies;
        if (applies && !override->is_void) {
            meaning = pogo__named(override->given.role, source, override->given.name);
            meaning.kind = override->kind;
            meaning.is_forced = true;
        }
    }
    return meaning;
}

pogo__meaning pogo__namer_read_number(pogo__namer *namer, int32_t value) {
    char number[NUMBER_TEXT_SIZE];
    snprintf(number, sizeof number, "%" PRId32, value);
    return read_override(namer, "value", number, 0);
}

pogo__meaning pogo__namer_read_gid(pogo__namer *namer, const pogo_tile *tile) {
    const int64_t gid = namer->overrides.count > 0 ? pogo__level_gid(namer->level, tile) : -1;
    return gid >= 0 ? read_override(namer, "tile", NULL, gid) : (pogo__meaning){0};
}

// A stock kind gives way to any word that says more: "ice spike" is a spike, "ice block" is ice.
static bool gives_way(const pogo__namer *namer, const kind_phrase *kind, pogo__words rest) {
    pogo__words own_words = kind->words;
    const pogo__term *other = pogo__terms_take(namer->conventions, &rest);
    if (!other || other->role == POGO_ROLE_SOLID || other->role == POGO_ROLE_START ||
        other->form == FORM_NOUN || other->form == FORM_SENSOR) {
        return false;
    }
    const pogo__term *own = pogo__terms_take(namer->conventions, &own_words);
    return other->role == POGO_ROLE_SCENERY || !own || own->role != other->role;
}

// These also begin the names of other things: "ice cream", "wind mill". Alone, one character of
// Chinese ends others too.
static bool is_only_mentioned(const kind_phrase *kind, const pogo__words *words) {
    static const char vague[] =
        "ice, water, wind, plate, button, heart, sign, passage, switch, lever, crate, warp";
    static const char particulars[] =
        "block, floor, ground, platform, wall, slope, terrain, tile, layer, zone, area, object, "
        "entity, trigger, sensor, spawn, point, pickup, post, pool, surface, top, bottom, body, "
        "deep, "
        "left, right, up, down, in, out, on, off, a, b, c, d, red, green, blue, yellow, big, "
        "small, "
        "large, collision, collider, 图层, 区域, 层, 面, 块, 床, レイヤー";
    pogo__words rest = *words;
    pogo__words_take(&rest, kind->words.text);
    if (pogo__words_are(&kind->words, "shot, 水, 冰, 氷, 風")) {
        return !pogo__words_are_only(rest, particulars);
    }
    const char *at = strstr(words->text, kind->words.text);
    return at && pogo__words_are(&kind->words, vague) &&
           !pogo__words_are_only(pogo__words_of(at + strlen(kind->words.text)), particulars);
}

static bool take_kind(const pogo__namer *namer, const kind_phrase *kind, pogo__words *words) {
    pogo__words rest = *words;
    if (pogo__words_contain(words, kind->words.text)) {
        pogo__words_remove(&rest, kind->words.text);
    } else if (!namer->conventions->reads_whole_names ||
               !pogo__words_take(&rest, kind->words.text)) {
        return false;
    }
    if (kind->is_stock && (gives_way(namer, kind, rest) || is_only_mentioned(kind, words))) {
        return false;
    }
    *words = rest;
    return true;
}

static pogo__meaning meaning_of_kind(const kind_phrase *kind, const char *name) {
    pogo__meaning meaning = pogo__named(POGO_ROLE_CUSTOM, "", name);
    meaning.kind = kind->kind;
    meaning.is_stock_kind = kind->is_stock;
    if (kind->is_stock && pogo__words_have(&kind->words, "crate, plate, passage, 箱子, 木箱") &&
        !pogo__name_has(name, "pressure, push, pushable")) {
        meaning.form = FORM_PROP;
    } else if (kind->is_stock && pogo__words_have(&kind->words, "water, 水")) {
        meaning.form = FORM_LIQUID;
    }
    return meaning;
}

// "Spike sensor" is no spike, and "Enemy walls" neither an enemy nor a wall for the hero.
static bool is_only_about(const pogo__term *term, const pogo__term *second) {
    if (term->role == POGO_ROLE_ENEMY && second->role == POGO_ROLE_SOLID) {
        return second->form != FORM_PLATFORM;
    }
    const uint32_t sensed = BLOCKING_ROLES | ROLE_BIT(POGO_ROLE_PLATFORM) |
                            ROLE_BIT(POGO_ROLE_ENEMY) | ROLE_BIT(POGO_ROLE_HAZARD) |
                            ROLE_BIT(POGO_ROLE_DOOR);
    return second->form == FORM_SENSOR && sensed & ROLE_BIT(term->role) &&
           term->form != FORM_DEADLY;
}

// The last word says what a thing is: "Exit hint" is a hint, and "Enemy turn" where one turns.
static bool is_a_note_on(const pogo__term *term, const char *name) {
    const pogo__words last = pogo__last_word(name);
    return term->role != POGO_ROLE_SCENERY &&
           (pogo__words_have(&last, "hint, tip, text, prompt, label, message, glow, 提示, 文字") ||
            (term->role == POGO_ROLE_HAZARD && pogo__words_are(&last, "light")) ||
            (term->role == POGO_ROLE_ENEMY &&
             pogo__words_are(&last, "bound, boundary, limit, turn, turnaround, stop, reverse")));
}

// "Background collision" and "Exit sign" may be just what their other word says; "Wall shadows"
// and "No collision" are not.
static bool is_overruled(const pogo__term *term, const pogo__term *other, const char *name) {
    const bool is_weighty = other->role == POGO_ROLE_HAZARD || other->role == POGO_ROLE_EXIT ||
                            other->role == POGO_ROLE_LADDER || other->role == POGO_ROLE_ONE_WAY ||
                            other->form == FORM_COLLISION || other->form == FORM_PLATFORM;
    return term->role == POGO_ROLE_SCENERY && is_weighty && other->form != FORM_LIKELY &&
           pogo__name_has(name, "background, back ground, bg, behind, detail, sign, 背景") &&
           !pogo__name_has(name, "no, non, not");
}

static pogo__meaning only_mentioning(const char *name, pogo_role role, pogo__form form) {
    pogo__meaning meaning = pogo__named(POGO_ROLE_SCENERY, "", name);
    meaning.form = form;
    meaning.mention = name;
    meaning.mentioned = role;
    return meaning;
}

static pogo__meaning meaning_of_terms(const pogo__conventions *conventions, const char *name,
                                      pogo__words *rest) {
    const pogo__term *term = pogo__terms_take(conventions, rest);
    if (!term) {
        return (pogo__meaning){0};
    }
    if (conventions->reads_whole_names && is_a_note_on(term, name)) {
        return only_mentioning(name, term->role, FORM_SENSOR);
    }
    pogo__meaning meaning = pogo__named(term->role, "", name);
    meaning.form = term->form;
    meaning.roles |= term->form == FORM_COLLISION ? COLLISION_BIT : 0;
    // "Moving one-way platform" has a second role.
    pogo__words others = *rest;
    const pogo__term *other = pogo__terms_take(conventions, &others);
    meaning.roles |= other ? ROLE_BIT(other->role) : 0;
    for (; other && conventions->reads_whole_names;
         other = pogo__terms_take(conventions, &others)) {
        if (is_only_about(term, other)) {
            meaning = only_mentioning(name, term->role, FORM_SENSOR);
        } else if (!meaning.mention && is_overruled(term, other, name)) {
            meaning.mention = name;
            meaning.mentioned = other->role;
        }
    }
    return meaning;
}

// "bush 17" and "bush 18" are both "bush 0".
static pogo__words without_serial(pogo__words words) {
    char *end = words.text + strlen(words.text) - 1;
    char *digits = end;
    while (digits > words.text && digits[-1] >= '0' && digits[-1] <= '9') {
        digits--;
    }
    if (digits < end) {
        memcpy(digits, "0 ", sizeof "0 ");
    }
    return words;
}

static const namer_memo *read_words(const pogo__namer *namer, const char *name) {
    const kind_phrase *kinds = namer->kinds.items;
    pogo__words words = pogo__words_of(name);
    words = namer->has_numbered_kind ? words : without_serial(words);
    namer_memo *memo =
        &namer->memos[pogo_hash_bytes(0, words.text, strlen(words.text)) % MEMO_COUNT];
    if (strcmp(memo->words.text, words.text) == 0) {
        return memo;
    }
    *memo = (namer_memo){
        .words = words, .split = pogo__terms_split(namer->conventions, words), .rest = words};
    for (size_t i = 0; i < namer->kinds.count; i++) {
        if (take_kind(namer, &kinds[i], &memo->rest)) {
            memo->meaning = meaning_of_kind(&kinds[i], name);
            return memo;
        }
    }
    memo->rest = memo->split;
    memo->meaning = meaning_of_terms(namer->conventions, name, &memo->rest);
    return memo;
}

pogo__words pogo__namer_split(const pogo__namer *namer, const char *name) {
    return read_words(namer, name)->split;
}

static void remember(pogo__namer *namer, const char *name) {
    for (size_t i = 0; i < namer->seen_count; i++) {
        if (strcmp(namer->seen[i], name) == 0) {
            return;
        }
    }
    if (namer->seen_count < MAX_NAMES_LISTED) {
        namer->seen[namer->seen_count++] = name;
    } else {
        namer->saw_more = true;
    }
}

pogo__meaning pogo__namer_read(pogo__namer *namer, const char *source, const char *name,
                               pogo__words *rest) {
    if (rest) {
        *rest = (pogo__words){" "};
    }
    if (name[0] == '\0') {
        return (pogo__meaning){0};
    }
    remember(namer, name);
    pogo__meaning meaning = read_override(namer, source, name, 0);
    if (meaning.source) {
        meaning.name = name;
        return meaning;
    }
    const namer_memo *memo = read_words(namer, name);
    if (rest) {
        *rest = memo->rest;
    }
    meaning = memo->meaning;
    meaning.source = meaning.source ? source : NULL;
    meaning.name = meaning.source ? name : NULL;
    meaning.mention = meaning.mention ? name : NULL;
    if (meaning.role == POGO_ROLE_EXIT && pogo__namer_overrides(namer, POGO_ROLE_EXIT)) {
        meaning.role = POGO_ROLE_SCENERY;
    }
    return meaning;
}

bool pogo__namer_list_names(const pogo__namer *namer, pogo_error *error) {
    for (size_t i = 0; error && i < namer->seen_count; i++) {
        pogo_error_set(error, error->code, "%s%s\"%s\"", error->message,
                       i == 0 ? ". It has these names: " : ", ", namer->seen[i]);
    }
    if (error && namer->saw_more) {
        pogo_error_set(error, error->code, "%s and more", error->message);
    }
    return false;
}
