#include "core/encoding.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/memory.h"

#define SAVE_AS_UTF8 "save the file as UTF-8"
#define NOT_UTF8 "the text is not UTF-8 (it may be GBK or another ANSI code page); " SAVE_AS_UTF8

enum {
    LONGEST_CHARACTER = 4,
    CONTINUATION_BITS = 6,
    FIRST_SURROGATE = 0xd800,
    LAST_SURROGATE = 0xdfff,
    FULL_WIDTH_OFFSET = 0xfee0, // from '!' to '~'
    NOT_A_CHARACTER = CHARACTER_COUNT,
    NAME_SIZE = 32,
};

// What input methods and word processors put in place of ASCII, beside the full-width forms.
static const struct {
    uint32_t character;
    const char *name;
} LOOKALIKES[] = {
    {0x00a0, "a no-break space"},        {0x200b, "a zero-width space"},
    {0x2013, "a dash, not '-'"},         {0x2014, "a dash, not '-'"},
    {0x2018, "a curly quote"},           {0x2019, "a curly quote"},
    {0x201c, "a curly quote"},           {0x201d, "a curly quote"},
    {0x2212, "a minus sign, not '-'"},   {0x3000, "a full-width space"},
    {0x3001, "a full-width comma"},      {0x3002, "a full-width '.'"},
    {0x300a, "a full-width '<'"},        {0x300b, "a full-width '>'"},
    {0x3010, "a full-width '['"},        {0x3011, "a full-width ']'"},
    {0xfeff, "a stray byte-order mark"},
};

static uint32_t decode(const char **text) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t) * (*text)++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xc0 || lead > 0xf7) {
        return NOT_A_CHARACTER;
    }
    const int following = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t character = lead & (0x3fU >> following);
    for (int i = 0; i < following; i++) {
        if (((uint8_t)(**text) & 0xc0) != 0x80) {
            return NOT_A_CHARACTER;
        }
        character = character << CONTINUATION_BITS | ((uint8_t) * (*text)++ & 0x3fU);
    }
    const bool is_surrogate = character >= FIRST_SURROGATE && character <= LAST_SURROGATE;
    const bool is_valid = character >= least[following] && character < CHARACTER_COUNT;
    return is_valid && !is_surrogate ? character : NOT_A_CHARACTER;
}

uint32_t pogo__utf8_next(const char **text) {
    const uint32_t character = decode(text);
    return character == NOT_A_CHARACTER ? REPLACEMENT_CHARACTER : character;
}

typedef struct letter {
    uint32_t character;
    pogo__span bytes;
} letter;

// A span has no zero at its end to stop the decoder, so it works on a copy.
static letter letter_at(pogo__span text, size_t offset) {
    char copy[LONGEST_CHARACTER + 1] = "";
    const size_t left = text.length - offset;
    memcpy(copy, text.start + offset, left < LONGEST_CHARACTER ? left : LONGEST_CHARACTER);
    const char *end = copy;
    const uint32_t character = decode(&end);
    const size_t length = character == NOT_A_CHARACTER ? 1 : (size_t)(end - copy);
    return (letter){character, {text.start + offset, length}};
}

pogo__span pogo__character_at(pogo__span text, size_t offset) {
    if (offset >= text.length) {
        return pogo__span_of("");
    }
    for (size_t back = 0; back < LONGEST_CHARACTER && back <= offset; back++) {
        const letter found = letter_at(text, offset - back);
        if (found.character != NOT_A_CHARACTER && found.bytes.length > back) {
            return found.bytes;
        }
    }
    return (pogo__span){text.start + offset, 1};
}

// The first letter that passes `test`. If there is none, it has no bytes.
static letter find_letter(pogo__span text, bool (*test)(uint32_t character)) {
    for (size_t offset = 0; offset < text.length;) {
        const letter found = letter_at(text, offset);
        if (test(found.character)) {
            return found;
        }
        offset += found.bytes.length;
    }
    return (letter){0};
}

static bool is_malformed(uint32_t character) {
    return character == NOT_A_CHARACTER;
}

static bool is_utf8(pogo__span text) {
    return find_letter(text, is_malformed).bytes.length == 0;
}

typedef struct description {
    char text[NAME_SIZE];
} description;

// Empty unless it is a lookalike.
static description describe(uint32_t character) {
    description name = {""};
    if (character >= '!' + FULL_WIDTH_OFFSET && character <= '~' + FULL_WIDTH_OFFSET) {
        snprintf(name.text, sizeof name.text, "a full-width '%c'",
                 (char)(character - FULL_WIDTH_OFFSET));
    }
    for (size_t i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (LOOKALIKES[i].character == character) {
            pogo__text_copy(name.text, sizeof name.text, LOOKALIKES[i].name);
        }
    }
    return name;
}

static bool is_lookalike(uint32_t character) {
    return describe(character).text[0] != '\0';
}

bool pogo__has_lookalike(pogo__span text) {
    return find_letter(text, is_lookalike).bytes.length > 0;
}

static bool is_ascii_text(char byte) {
    return (byte >= ' ' && byte <= '~') || byte == '\t' || byte == '\r' || byte == '\n';
}

// By its byte-order mark or, with none, by two ASCII characters that each have a zero byte.
static bool is_utf16(pogo__span text) {
    if (text.length < 4) {
        return false;
    }
    const char *at = text.start;
    if (memcmp(at, "\xff\xfe", 2) == 0 || memcmp(at, "\xfe\xff", 2) == 0) {
        return true;
    }
    const size_t low = at[0] == '\0' ? 1 : 0;
    const size_t high = 1 - low;
    return is_ascii_text(at[low]) && at[high] == '\0' && is_ascii_text(at[2 + low]) &&
           at[2 + high] == '\0';
}

bool pogo__check_not_utf16(pogo__span text, const char *path, pogo_error *error) {
    return !is_utf16(text) ||
           pogo_error_set(error, POGO_ERROR_FORMAT,
                          "%s: the text is not UTF-8 but UTF-16; " SAVE_AS_UTF8, path);
}

bool pogo__check_utf8(pogo__span text, const char *path, pogo_error *error) {
    if (!pogo__check_not_utf16(text, path, error)) {
        return false;
    }
    pogo__span line;
    for (size_t number = 1; pogo__span_next_line(&text, &line); number++) {
        if (!is_utf8(line)) {
            return pogo_error_set(error, POGO_ERROR_FORMAT, "%s:%zu: " NOT_UTF8, path, number);
        }
    }
    return true;
}

// A message is UTF-8, even where it quotes what is not.
static void mask_malformed(char *message) {
    for (letter bad = find_letter(pogo__span_of(message), is_malformed); bad.bytes.length > 0;
         bad = find_letter(pogo__span_of(message), is_malformed)) {
        message += bad.bytes.start - message;
        *message = '?';
    }
}

bool pogo__explain_text(pogo__span suspect, pogo_error *error) {
    if (!error || error->code == POGO_ERROR_MEMORY) {
        return false;
    }
    if (!is_utf8(suspect)) {
        mask_malformed(error->message);
        return pogo_error_set(error, error->code, "%s; " NOT_UTF8, error->message);
    }
    const letter found = find_letter(suspect, is_lookalike);
    if (found.bytes.length > 0) {
        pogo_error_set(error, error->code, "%s; '%.*s' (U+%04" PRIX32 ") is %s: retype it in ASCII",
                       error->message, SPAN_FORMAT(found.bytes), found.character,
                       describe(found.character).text);
    }
    return false;
}
