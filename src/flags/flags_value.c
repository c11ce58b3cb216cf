// Turns a flag's text into the value that its table asks for.
#include "flags/rows.h"

#include "core/encoding.h"
#include "core/memory.h"
#include "core/text.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    HEX_BASE = 16,
    MAX_HEX_DIGITS = 16,
    WANTED_SIZE = 128,
};

static bool refuse(const pogo_flag *flag, const char *wanted, const char *text, pogo_error *error) {
    pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s wants %s, not '%s'", flag->name, wanted, text);
    return pogo__explain_text(pogo__span_of(text), error);
}

static bool has_bottom(const pogo_flag *flag) {
    return flag->low != 0 || flag->high != 0;
}

static bool parse_hex_or_decimal(const char *text, uint64_t *value) {
    if (text[0] != '0' || pogo__lower_case(text[1]) != 'x') {
        return pogo__parse_unsigned(pogo__span_of(text), value);
    }
    const char *digits = text + 2;
    const size_t count = strspn(digits, "0123456789abcdefABCDEF");
    *value = strtoull(digits, NULL, HEX_BASE);
    return count > 0 && count <= MAX_HEX_DIGITS && digits[count] == '\0';
}

static bool store_unsigned(const pogo_flag *flag, const char *text, pogo_error *error) {
    const uint64_t low = flag->low > 0 ? (uint64_t)flag->low : 0;
    const bool has_top = flag->high > 0 && flag->high < (double)UINT64_MAX;
    const uint64_t high = has_top ? (uint64_t)flag->high : UINT64_MAX;
    uint64_t value = 0;
    if (!parse_hex_or_decimal(text, &value) || value < low || value > high) {
        char wanted[WANTED_SIZE];
        snprintf(wanted, sizeof wanted, "a whole number from %" PRIu64 " to %" PRIu64, low, high);
        return refuse(flag, wanted, text, error);
    }
    *flag->unsigned64 = value;
    return true;
}

static bool store_integer(const pogo_flag *flag, const char *text, pogo_error *error) {
    const int32_t low = has_bottom(flag) && flag->low > INT32_MIN ? (int32_t)flag->low : INT32_MIN;
    const int32_t high =
        flag->high != 0 && flag->high < INT32_MAX ? (int32_t)flag->high : INT32_MAX;
    int64_t value = 0;
    if (!pogo__parse_integer(pogo__span_of(text), &value) || value < low || value > high) {
        char wanted[WANTED_SIZE];
        snprintf(wanted, sizeof wanted, "a whole number from %" PRId32 " to %" PRId32, low, high);
        return refuse(flag, wanted, text, error);
    }
    *flag->integer = (int32_t)value;
    return true;
}

static bool store_number(const pogo_flag *flag, const char *text, pogo_error *error) {
    const double low = has_bottom(flag) ? flag->low : -FLT_MAX;
    const double high = flag->high != 0 ? flag->high : FLT_MAX;
    double value = 0;
    if (pogo__parse_number(pogo__span_of(text), &value) && value >= low && value <= high) {
        *flag->number = (float)value;
        return true;
    }
    char wanted[WANTED_SIZE] = "a number";
    if (flag->high != 0) {
        snprintf(wanted, sizeof wanted, "a number from %s to %s",
                 pogo__format_float((float)low).text, pogo__format_float((float)high).text);
    } else if (has_bottom(flag)) {
        snprintf(wanted, sizeof wanted, "a number from %s up", pogo__format_float((float)low).text);
    }
    return refuse(flag, wanted, text, error);
}

static bool store_choice(const pogo_flag *flag, const char *text, pogo_error *error) {
    const char *words = flag->value ? flag->value : "";
    pogo__span rest = pogo__span_of(words);
    bool more = true;
    for (int32_t index = 0; more; index++) {
        pogo__span word;
        more = pogo__span_split(rest, '|', &word, &rest);
        if (pogo__span_matches(word, text)) {
            *flag->choice = index;
            return true;
        }
    }
    return refuse(flag, words, text, error);
}

static bool store_in_list(pogo_flag_list *list, const char *text, pogo_error *error) {
    const char **items = realloc(list->items, (list->count + 1) * sizeof *items);
    if (!items) {
        return pogo__out_of_memory(error);
    }
    items[list->count++] = text;
    list->items = items;
    return true;
}

bool pogo__flag_store(const pogo_flag *flag, const char *text, pogo_error *error) {
    if (flag->unsigned64) {
        return store_unsigned(flag, text, error);
    }
    if (flag->integer) {
        return store_integer(flag, text, error);
    }
    if (flag->number) {
        return store_number(flag, text, error);
    }
    if (flag->choice) {
        return store_choice(flag, text, error);
    }
    if (text[0] == '\0') {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s cannot be empty", flag->name);
    }
    if (flag->text) {
        *flag->text = text;
    }
    return !flag->list || store_in_list(flag->list, text, error);
}

void pogo_flag_list_free(pogo_flag_list *list) {
    if (list) {
        free(list->items);
        *list = (pogo_flag_list){0};
    }
}
