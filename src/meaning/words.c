#include "meaning/words.h"

#include <string.h>

enum {
    SHORTEST_PLURAL = 4, // "keys", but not "is" or "has"
    LAST_ASCII = 127,
    HAN_SIZE = 3, // bytes in one Chinese or Japanese character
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

pogo__words pogo__last_word(const char *name) {
    const pogo__words words = pogo__words_of(name);
    size_t at = strlen(words.text);
    while (at > 0 && kind_of(words.text[at - 1]) != LETTER_SMALL &&
           kind_of(words.text[at - 1]) != LETTER_OTHER_SCRIPT) {
        at--;
    }
    const size_t end = at;
    while (at > 0 && words.text[at - 1] != ' ') {
        at--;
    }
    return pogo__words_of_span((pogo__span){words.text + at, end - at});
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

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

// One character is often part of another word, so it counts only last, or before "layer".
static bool ends_a_noun(const char *after) {
    return *after == ' ' || starts_with(after, "层") || starts_with(after, "層") ||
           starts_with(after, "图层") || starts_with(after, "レイヤ");
}

static bool stands_at(const char *at, pogo__span phrase) {
    if (kind_of(phrase.start[0]) == LETTER_OTHER_SCRIPT) {
        return phrase.length > HAN_SIZE || ends_a_noun(at + phrase.length);
    }
    return at[-1] == ' ' && at[phrase.length] == ' ';
}

// Where the first of `phrases` that is in `words` stands; of no length if none is.
static pogo__span find(const pogo__words *words, const char *phrases) {
    for (pogo__span rest = pogo__span_of(phrases), phrase; rest.length > 0;) {
        pogo__span_split(rest, ',', &phrase, &rest);
        const char *at = words->text;
        while (phrase.length > 0 && (at = strchr(at + 1, phrase.start[0]))) {
            if (strncmp(at, phrase.start, phrase.length) == 0 && stands_at(at, phrase)) {
                return (pogo__span){at, phrase.length};
            }
        }
    }
    return (pogo__span){0};
}

bool pogo__words_have(const pogo__words *words, const char *phrases) {
    return find(words, phrases).length > 0;
}

bool pogo__name_has(const char *name, const char *phrases) {
    const pogo__words words = pogo__words_of(name);
    return pogo__words_have(&words, phrases);
}

bool pogo__words_are(const pogo__words *words, const char *phrases) {
    const pogo__span whole = pogo__span_trim(pogo__span_of(words->text));
    for (pogo__span rest = pogo__span_of(phrases), phrase; rest.length > 0;) {
        pogo__span_split(rest, ',', &phrase, &rest);
        if (phrase.length == whole.length && memcmp(phrase.start, whole.start, whole.length) == 0) {
            return true;
        }
    }
    return false;
}

bool pogo__words_take(pogo__words *words, const char *phrases) {
    const pogo__span found = find(words, phrases);
    if (found.length == 0) {
        return false;
    }
    char *at = words->text + (found.start - words->text);
    const char *after = at + found.length;
    if (at[-1] != ' ' && *after != ' ') {
        *at++ = ' ';
    } else if (at[-1] == ' ' && *after == ' ') {
        after++;
    }
    memmove(at, after, strlen(after) + 1);
    return true;
}

bool pogo__words_are_only(pogo__words words, const char *phrases) {
    while (pogo__words_take(&words, phrases)) {
    }
    return words.text[strspn(words.text, " 0123456789")] == '\0';
}
