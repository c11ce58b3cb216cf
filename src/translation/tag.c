// Reads, compares and names language tags.
#include "translation/tag.h"

#include <stdio.h>
#include <string.h>

#include "core/memory.h"

enum {
    SCRIPT_LENGTH = 4,
    LONGEST_SUBTAG = 8,
};

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyz";
static const char DIGITS[] = "0123456789";
static const char SEPARATORS[] = "-_@";

static bool is_same(const char *first, const char *second) {
    return strcmp(first, second) == 0;
}

static char upper_case(char letter) {
    return letter >= 'a' && letter <= 'z' ? (char)(letter - 'a' + 'A') : letter;
}

// Takes a subtag in lower case, and leaves it in its standard case.
static bool read_subtag(pogo__tag *tag, char *subtag) {
    if (is_same(subtag, "latin") || is_same(subtag, "cyrillic")) {
        memcpy(subtag, subtag[0] == 'l' ? "latn" : "cyrl", SUBTAG_SIZE);
    }
    const size_t length = strlen(subtag);
    const bool is_word = strspn(subtag, LETTERS) == length;
    if (!tag->language[0]) {
        pogo__text_copy(tag->language, SUBTAG_SIZE, subtag);
        return is_word && (length == 2 || length == 3);
    }
    if (is_word && length == SCRIPT_LENGTH) {
        subtag[0] = upper_case(subtag[0]);
        pogo__text_copy(tag->script, SUBTAG_SIZE, subtag);
    } else if ((is_word && length == 2) || (length == 3 && strspn(subtag, DIGITS) == length)) {
        subtag[0] = upper_case(subtag[0]);
        subtag[1] = upper_case(subtag[1]);
        pogo__text_copy(tag->region, SUBTAG_SIZE, subtag);
    } else {
        return length > 0 && strspn(subtag, "abcdefghijklmnopqrstuvwxyz0123456789") == length;
    }
    return true;
}

static void infer_script(pogo__tag *tag) {
    if (is_same(tag->language, "zh") && !tag->script[0] && tag->region[0]) {
        const bool is_traditional = strstr("TW HK MO", tag->region) != NULL;
        pogo__text_copy(tag->script, SUBTAG_SIZE, is_traditional ? "Hant" : "Hans");
    }
}

// In lower case, and without a locale's encoding. False if it is too long.
static bool tidy(pogo__span text, char tidied[TAG_SIZE]) {
    size_t length = 0;
    bool is_encoding = false;
    for (size_t i = 0; i < text.length && length < TAG_SIZE - 1; i++) {
        is_encoding = text.start[i] == '.' || (is_encoding && text.start[i] != '@');
        if (!is_encoding) {
            tidied[length++] = pogo__lower_case(text.start[i]);
        }
    }
    tidied[length] = '\0';
    return length < TAG_SIZE - 1;
}

bool pogo__tag_parse(pogo__span text, pogo__tag *tag) {
    char tidied[TAG_SIZE];
    *tag = (pogo__tag){0};
    if (!tidy(pogo__span_trim(text), tidied)) {
        return false;
    }
    for (const char *rest = tidied;; rest++) {
        const size_t length = strcspn(rest, SEPARATORS);
        char subtag[LONGEST_SUBTAG + 1];
        snprintf(subtag, sizeof subtag, "%.*s", (int)length, rest);
        if (length > LONGEST_SUBTAG || !read_subtag(tag, subtag)) {
            return false;
        }
        const size_t used = strlen(tag->code);
        snprintf(tag->code + used, TAG_SIZE - used, "%s%s", used ? "-" : "", subtag);
        rest += length;
        if (*rest == '\0') {
            infer_script(tag);
            return true;
        }
    }
}

// Chinese that says no more is Simplified.
static const char *script_of(const pogo__tag *tag) {
    return !tag->script[0] && is_same(tag->language, "zh") ? "Hans" : tag->script;
}

pogo__tag_fit pogo__tag_compare(const pogo__tag *offered, const pogo__tag *wanted) {
    const char *script = script_of(offered);
    const char *wanted_script = script_of(wanted);
    if (!is_same(offered->language, wanted->language) ||
        (script[0] && wanted_script[0] && !is_same(script, wanted_script))) {
        return TAG_UNFIT;
    }
    if (!is_same(script, wanted_script)) {
        return TAG_OTHER_REGION;
    }
    if (is_same(offered->region, wanted->region)) {
        return is_same(offered->code, wanted->code) ? TAG_SAME : TAG_SAME_REGION;
    }
    return offered->region[0] ? TAG_OTHER_REGION : TAG_ANY_REGION;
}

const char *pogo__tag_name(const pogo__tag *tag) {
    static const struct {
        const char *language;
        const char *script;
        const char *name;
    } NAMES[] = {
        {"cs", "", "Čeština"},      {"da", "", "Dansk"},        {"de", "", "Deutsch"},
        {"el", "", "Ελληνικά"},     {"en", "", "English"},      {"es", "", "Español"},
        {"fi", "", "Suomi"},        {"fr", "", "Français"},     {"hu", "", "Magyar"},
        {"id", "", "Indonesia"},    {"it", "", "Italiano"},     {"ja", "", "日本語"},
        {"ko", "", "한국어"},       {"nb", "", "Norsk bokmål"}, {"nl", "", "Nederlands"},
        {"pl", "", "Polski"},       {"pt", "", "Português"},    {"ro", "", "Română"},
        {"ru", "", "Русский"},      {"sv", "", "Svenska"},      {"tr", "", "Türkçe"},
        {"uk", "", "Українська"},   {"vi", "", "Tiếng Việt"},   {"zh", "Hans", "简体中文"},
        {"zh", "Hant", "繁體中文"},
    };
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (is_same(NAMES[i].language, tag->language) && is_same(NAMES[i].script, script_of(tag))) {
            return NAMES[i].name;
        }
    }
    return NULL;
}
