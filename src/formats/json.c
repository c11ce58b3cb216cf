// Why jansson and not the faster cJSON: it names the line and cause of a syntax error, finds keys
// by hash, refuses bad UTF-8, and does not keep the last error in a global.
#include "formats/json.h"

#include <float.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/encoding.h"
#include "core/memory.h"
#include "formats/json_tokens.h"

static size_t count_tokens(pogo__span text) {
    size_t count = 0;
    for (pogo__json_tokens tokens = {.rest = text}; pogo__json_next_token(&tokens);) {
        count++;
    }
    return count;
}

static bool report_syntax_error(pogo__json *json, const json_error_t *fault) {
    const enum json_error_code code = json_error_code(fault);
    // Most of jansson's failed allocations leave no message at all.
    if (fault->text[0] == '\0' || code == json_error_out_of_memory) {
        return pogo__out_of_memory(json->error);
    }
    if (code == json_error_stack_overflow) {
        return pogo_error_set(json->error, POGO_ERROR_LIMIT,
                              "%s:%d: JSON is nested past the limit of %d levels", json->path,
                              fault->line, JSON_PARSER_MAX_DEPTH);
    }
    json->repeats_key = code == json_error_duplicate_key;
    // jansson has no code for this.
    json->has_raw_control = strstr(fault->text, "unexpected newline") == fault->text ||
                            strstr(fault->text, "control character") == fault->text;
    if (!pogo__check_not_utf16(json->text, json->path, json->error) ||
        (code == json_error_invalid_utf8 &&
         !pogo__check_utf8(json->text, json->path, json->error))) {
        return false;
    }
    const char *cause = fault->text;
    if (code == json_error_null_character) {
        cause = "a string holds the character zero";
    } else if (json->has_raw_control) {
        cause = "a string holds a raw line break or tab, or lacks its closing quote";
    }
    pogo_error_set(json->error, POGO_ERROR_FORMAT, "%s:%d: bad JSON: %s", json->path, fault->line,
                   cause);
    // Jansson stops just after the character that it could not take.
    const size_t offset = (size_t)fault->position - 1;
    return pogo__explain_text(pogo__character_at(json->text, offset), json->error);
}

static bool parse(pogo__json *json, const char *path, pogo_bytes bytes, size_t flags,
                  pogo_error *error) {
    const pogo__span text = pogo__span_skip_bom((pogo__span){(const char *)bytes.data, bytes.size});
    *json = (pogo__json){.path = path, .text = text, .error = error, .failed = true};
    if (text.length > JSON_MAX_TOKENS && count_tokens(text) > JSON_MAX_TOKENS) {
        return pogo_error_set(error, POGO_ERROR_LIMIT, "%s: more than the limit of %d JSON values",
                              path, JSON_MAX_TOKENS);
    }
    json_error_t fault = {0};
    json->root = json_loadb(text.start, text.length, flags, &fault);
    if (!json->root) {
        return report_syntax_error(json, &fault);
    }
    json->failed = false;
    return json_is_object(json->root) ||
           pogo__json_fail(json, json->root, NULL, "expected a JSON object, not an array");
}

bool pogo__json_parse(pogo__json *json, const char *path, pogo_bytes bytes, pogo_error *error) {
    return parse(json, path, bytes, 0, error);
}

bool pogo__json_parse_unique(pogo__json *json, const char *path, pogo_bytes bytes,
                             pogo_error *error) {
    return parse(json, path, bytes, JSON_REJECT_DUPLICATES, error);
}

void pogo__json_free(pogo__json *json) {
    json_decref(json->root);
    json->root = NULL;
    pogo__array_free(&json->string_lines);
}

bool pogo__json_blame(pogo__json *json, const json_t *at, const char *key) {
    pogo_error *error = json->error;
    const bool has_failed = json->failed;
    json->failed = true;
    if (!error || has_failed) {
        return false;
    }
    const size_t line = pogo__json_line(json, at, key);
    if (line == 0) {
        return pogo_error_set(error, error->code, "%s: %s", json->path, error->message);
    }
    return pogo_error_set(error, error->code, "%s:%zu: %s", json->path, line, error->message);
}

bool pogo__json_fail(pogo__json *json, const json_t *at, const char *key, const char *format, ...) {
    if (json->failed) {
        return false;
    }
    char cause[POGO_ERROR_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    pogo_error_set(json->error, POGO_ERROR_FORMAT, "%s", cause);
    return pogo__json_blame(json, at, key);
}

json_t *pogo__json_get(const json_t *object, const char *key) {
    json_t *value = json_object_get(object, key);
    return json_is_null(value) ? NULL : value;
}

bool pogo__json_require(pogo__json *json, const json_t *object, const char *key) {
    return pogo__json_get(object, key) ||
           pogo__json_fail(json, object, NULL, "\"%s\" is missing", key);
}

bool pogo__json_refuse_null(pogo__json *json, const json_t *object, const char *key) {
    return !json_is_null(json_object_get(object, key)) ||
           pogo__json_fail(json, object, key, "\"%s\" is null, where a number belongs", key);
}

static json_t *field_of_type(pogo__json *json, const json_t *object, const char *key,
                             json_type type, const char *type_name) {
    json_t *value = pogo__json_get(object, key);
    if (value && json_typeof(value) != type) {
        pogo__json_fail(json, object, key, "\"%s\" must be %s", key, type_name);
        return NULL;
    }
    return value;
}

json_t *pogo__json_object(pogo__json *json, const json_t *object, const char *key) {
    return field_of_type(json, object, key, JSON_OBJECT, "an object");
}

json_t *pogo__json_array(pogo__json *json, const json_t *object, const char *key) {
    return field_of_type(json, object, key, JSON_ARRAY, "an array");
}

json_t *pogo__json_strings(pogo__json *json, const json_t *object, const char *key) {
    json_t *array = pogo__json_array(json, object, key);
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!json_is_string(json_array_get(array, i))) {
            pogo__json_fail(json, object, key, "\"%s\" must hold only strings", key);
            return NULL;
        }
    }
    return array;
}

const char *pogo__json_string(pogo__json *json, const json_t *object, const char *key,
                              const char *fallback) {
    const json_t *value = field_of_type(json, object, key, JSON_STRING, "a string");
    return value ? json_string_value(value) : fallback;
}

bool pogo__json_bool(pogo__json *json, const json_t *object, const char *key, bool fallback) {
    const json_t *value = pogo__json_get(object, key);
    if (json_is_boolean(value)) {
        return json_is_true(value);
    }
    if (value) {
        pogo__json_fail(json, object, key, "\"%s\" must be true or false", key);
    }
    return fallback;
}

float pogo__json_float(pogo__json *json, const json_t *object, const char *key, float fallback) {
    pogo__json_refuse_null(json, object, key);
    const json_t *value = pogo__json_get(object, key);
    if (json_is_number(value) && fabs(json_number_value(value)) <= FLT_MAX) {
        return (float)json_number_value(value);
    }
    if (value) {
        pogo__json_fail(json, object, key, "\"%s\" must be a number that fits a float", key);
    }
    return fallback;
}

bool pogo__json_is_whole(const json_t *value, int64_t *number) {
    if (json_is_integer(value)) {
        *number = json_integer_value(value);
        return true;
    }
    const double real = json_real_value(value);
    if (!json_is_real(value) || real != floor(real) || fabs(real) >= (double)INT64_MAX) {
        return false;
    }
    *number = (int64_t)real;
    return true;
}

static bool is_in_range(const json_t *value, pogo__json_range range, int32_t *number) {
    int64_t whole = 0;
    const bool fits =
        pogo__json_is_whole(value, &whole) && whole >= range.low && whole <= range.high;
    *number = fits ? (int32_t)whole : range.low;
    return fits;
}

int32_t pogo__json_int_or(pogo__json *json, const json_t *object, const char *key,
                          pogo__json_range range, int32_t fallback) {
    const json_t *value = pogo__json_get(object, key);
    int32_t number = fallback;
    if (value && !is_in_range(value, range, &number)) {
        pogo__json_fail(json, object, key, "\"%s\" must be a whole number from %d to %d", key,
                        range.low, range.high);
    }
    return number;
}

int32_t pogo__json_int(pogo__json *json, const json_t *object, const char *key,
                       pogo__json_range range) {
    pogo__json_refuse_null(json, object, key);
    pogo__json_require(json, object, key);
    return pogo__json_int_or(json, object, key, range, range.low);
}

int32_t pogo__json_length(pogo__json *json, const json_t *object, const char *key,
                          pogo__json_range range) {
    pogo__json_refuse_null(json, object, key);
    return pogo__json_int_or(json, object, key, range, 0);
}

json_t *pogo__json_object_at(pogo__json *json, const json_t *array, size_t index) {
    json_t *value = json_array_get(array, index);
    if (json_is_object(value)) {
        return value;
    }
    pogo__json_fail(json, array, NULL, "item %zu of this array must be an object", index);
    return NULL;
}

int32_t pogo__json_int_at(pogo__json *json, const json_t *array, size_t index,
                          pogo__json_range range) {
    int32_t number = 0;
    if (!is_in_range(json_array_get(array, index), range, &number)) {
        pogo__json_fail(json, array, NULL,
                        "item %zu of this array must be a whole number from %d to %d", index,
                        range.low, range.high);
    }
    return number;
}
