// Unicode's line-breaking algorithm (UAX #14) through libunibreak, in its strict form.
#include "gfx/text/line_break.h"

#include <linebreak.h>
#include <linebreakdef.h>

#include "gfx/text/unicode.h"

enum {
    LOOK_BACK = 256, // characters; a longer word is split
    FIRST_HANGUL_SYLLABLE = 0xac00,
    LAST_HANGUL_SYLLABLE = 0xd7a3,
    ITERATION_MARK = 0x3005, // one of the class that never begins a line
};

#if defined(UNIBREAK_VERSION) && UNIBREAK_VERSION >= 0x0400

static utf32_t made_strict(uint32_t character) {
    return character;
}

#else

// Older versions ignore "-strict", and would begin a line with a small kana, but show their table.
static utf32_t made_strict(uint32_t character) {
    const struct LineBreakProperties *range = lb_prop_default;
    while (range->prop != LBP_Undefined && range->end < character) {
        range++;
    }
    return range->prop == LBP_CJ && range->start <= character ? ITERATION_MARK : character;
}

#endif

// Korean has spaces between its words, and is broken at them as an alphabet is. An icon clings
// to what it touches, as a letter does.
static utf32_t tailored(uint32_t character) {
    const bool is_hangul = character >= FIRST_HANGUL_SYLLABLE && character <= LAST_HANGUL_SYLLABLE;
    return is_hangul || character >= CHARACTER_COUNT ? 'a' : made_strict(character);
}

static pogo__reader limit_look_back(pogo__reader first, const char *last) {
    size_t count = 0;
    for (pogo__reader reader = first; reader.at <= last; count++) {
        pogo__read(&reader);
    }
    for (; count > LOOK_BACK; count--) {
        pogo__read(&first);
    }
    return first;
}

const char *pogo__last_line_break(pogo__reader first, const char *last) {
    const char *starts[LOOK_BACK];
    utf32_t characters[LOOK_BACK];
    size_t count = 0;
    bool is_east_asian = false;
    for (pogo__reader reader = limit_look_back(first, last); reader.at <= last; count++) {
        starts[count] = reader.at;
        const uint32_t character = pogo__read(&reader);
        characters[count] = tailored(character);
        is_east_asian |= pogo__character_is_east_asian(character);
    }
    // Chinese makes curly quotes open and close, so that a line may break outside them.
    char after[LOOK_BACK];
    set_linebreaks_utf32(characters, count, is_east_asian ? "zh-strict" : "-strict", after);
    while (count-- > 1) {
        if (after[count - 1] == LINEBREAK_ALLOWBREAK || after[count - 1] == LINEBREAK_MUSTBREAK) {
            return starts[count];
        }
    }
    return NULL;
}
