#include "core/text.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DECIMAL_BASE = 10,
    MAX_SIGNIFICANT_DIGITS = 40, // more cannot change a double by more than its last bit
    MAX_EXPONENT = 100000,
    UTF8_TAIL_MASK = 0xc0,
    UTF8_TAIL = 0x80,
};

static bool is_space(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static pogo__span skip(pogo__span text, size_t count) {
    return (pogo__span){text.start + count, text.length - count};
}

// Takes `c` off the front if it is there.
static bool take(pogo__span *text, char c) {
    if (text->length == 0 || text->start[0] != c) {
        return false;
    }
    *text = skip(*text, 1);
    return true;
}

// Takes a sign off the front, and returns whether it was a minus.
static bool take_sign(pogo__span *text) {
    return !take(text, '+') && take(text, '-');
}

pogo__span pogo__span_of(const char *text) {
    return (pogo__span){text, strlen(text)};
}

pogo__span pogo__span_skip_bom(pogo__span text) {
    static const char bom[] = "\xef\xbb\xbf";
    const size_t size = sizeof bom - 1;
    return text.length >= size && memcmp(text.start, bom, size) == 0 ? skip(text, size) : text;
}

pogo__span pogo__span_trim(pogo__span text) {
    while (text.length > 0 && is_space(text.start[0])) {
        text = skip(text, 1);
    }
    while (text.length > 0 && is_space(text.start[text.length - 1])) {
        text.length--;
    }
    return text;
}

pogo__span pogo__span_trim_with(pogo__span text, const char *blank) {
    const size_t size = strlen(blank);
    for (text = pogo__span_trim(text); text.length >= size; text = pogo__span_trim(text)) {
        if (memcmp(text.start, blank, size) == 0) {
            text.start += size;
        } else if (memcmp(text.start + text.length - size, blank, size) != 0) {
            break;
        }
        text.length -= size;
    }
    return text;
}

pogo__span pogo__span_trim_blanks(pogo__span text) {
    return pogo__span_trim_with(text, "\xC2\xA0");
}

bool pogo__span_next_line(pogo__span *rest, pogo__span *line) {
    if (rest->length == 0) {
        return false;
    }
    size_t length = 0;
    while (length < rest->length && rest->start[length] != '\n' && rest->start[length] != '\r') {
        length++;
    }
    *line = (pogo__span){rest->start, length};
    *rest = skip(*rest, length);
    take(rest, '\r');
    take(rest, '\n');
    return true;
}

bool pogo__span_split(pogo__span text, char separator, pogo__span *before, pogo__span *after) {
    const char *found = text.length > 0 ? memchr(text.start, separator, text.length) : NULL;
    if (!found) {
        *before = pogo__span_trim(text);
        *after = pogo__span_of("");
        return false;
    }
    const size_t length = (size_t)(found - text.start);
    *before = pogo__span_trim((pogo__span){text.start, length});
    *after = pogo__span_trim(skip(text, length + 1));
    return true;
}

bool pogo__span_equals(pogo__span text, const char *other) {
    return text.length == strlen(other) &&
           (text.length == 0 || memcmp(text.start, other, text.length) == 0);
}

char pogo__lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? (char)(letter - 'A' + 'a') : letter;
}

bool pogo__span_matches(pogo__span text, const char *other) {
    if (text.length != strlen(other)) {
        return false;
    }
    for (size_t i = 0; i < text.length; i++) {
        if (pogo__lower_case(text.start[i]) != pogo__lower_case(other[i])) {
            return false;
        }
    }
    return true;
}

bool pogo__parse_unsigned(pogo__span text, uint64_t *value) {
    if (text.length == 0) {
        return false;
    }
    uint64_t sum = 0;
    for (size_t i = 0; i < text.length; i++) {
        const uint64_t digit = (uint64_t)(text.start[i] - '0');
        if (!is_digit(text.start[i]) || sum > (UINT64_MAX - digit) / DECIMAL_BASE) {
            return false;
        }
        sum = sum * DECIMAL_BASE + digit;
    }
    *value = sum;
    return true;
}

bool pogo__parse_integer(pogo__span text, int64_t *value) {
    const bool negative = take_sign(&text);
    uint64_t size = 0;
    if (!pogo__parse_unsigned(text, &size) || size > (uint64_t)INT64_MAX + negative) {
        return false;
    }
    *value = negative && size > 0 ? -(int64_t)(size - 1) - 1 : (int64_t)size;
    return true;
}

// A number as significant digits and a power of ten.
typedef struct decimal {
    char digits[MAX_SIGNIFICANT_DIGITS + 1];
    size_t digit_count;
    int64_t exponent;
    bool has_digits;
} decimal;

static void take_digits(pogo__span *text, decimal *number, bool after_point) {
    for (; text->length > 0 && is_digit(text->start[0]); *text = skip(*text, 1)) {
        number->has_digits = true;
        number->exponent -= after_point;
        if (number->digit_count == MAX_SIGNIFICANT_DIGITS) {
            number->exponent++;
        } else if (number->digit_count > 0 || text->start[0] != '0') {
            number->digits[number->digit_count++] = text->start[0];
        }
    }
}

bool pogo__parse_number(pogo__span text, double *value) {
    const bool negative = take_sign(&text);
    decimal number = {0};
    take_digits(&text, &number, false);
    if (take(&text, '.')) {
        take_digits(&text, &number, true);
    }
    int64_t exponent = 0;
    const bool has_exponent = take(&text, 'e') || take(&text, 'E');
    const bool ends_well = has_exponent ? pogo__parse_integer(text, &exponent) : text.length == 0;
    if (!number.has_digits || !ends_well || exponent > MAX_EXPONENT || exponent < -MAX_EXPONENT) {
        return false;
    }
    // With no decimal point left in it, strtod reads this alike in every locale.
    char plain[MAX_SIGNIFICANT_DIGITS + NUMBER_TEXT_SIZE];
    snprintf(plain, sizeof plain, "0%se%lld", number.digits,
             (long long)number.exponent + (long long)exponent);
    const double size = strtod(plain, NULL);
    if (!isfinite(size)) {
        return false;
    }
    *value = negative ? -size : size;
    return true;
}

bool pogo__parse_bool(pogo__span text, bool *value) {
    static const char *const words[][2] = {
        {"false", "true"}, {"no", "yes"}, {"off", "on"}, {"0", "1"}};
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        const bool is_true = pogo__span_matches(text, words[i][1]);
        if (is_true || pogo__span_matches(text, words[i][0])) {
            *value = is_true;
            return true;
        }
    }
    return false;
}

// Replaces the locale's decimal mark, which may be several bytes, with a point.
static void use_decimal_point(char *text) {
    char *mark = text + strspn(text, "-0123456789");
    if (*mark != '\0' && *mark != 'e') {
        const char *fraction = mark + strcspn(mark, "0123456789");
        *mark = '.';
        memmove(mark + 1, fraction, strlen(fraction) + 1);
    }
}

pogo__number_text pogo__format_float(float value) {
    pogo__number_text result;
    // %g drops trailing zeros, so starting at six digits still gives the shortest text.
    for (int digits = FLT_DIG; digits <= FLT_DECIMAL_DIG; digits++) {
        snprintf(result.text, sizeof result.text, "%.*g", digits, (double)value);
        if (!isfinite(value)) {
            break;
        }
        use_decimal_point(result.text);
        double read_back = 0;
        if (pogo__parse_number(pogo__span_of(result.text), &read_back) &&
            (float)read_back == value) {
            break;
        }
    }
    return result;
}

void pogo__text_copy(char *destination, size_t size, const char *text) {
    size_t length = strlen(text);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && (text[length] & UTF8_TAIL_MASK) == UTF8_TAIL) {
            length--;
        }
    }
    memmove(destination, text, length);
    destination[length] = '\0';
}
