// JSON documents, parsed by jansson, with typed getters whose errors name the file and line.
//
// The first fault sets `failed` and the error; later ones change nothing. So a reader takes all the
// fields of an object, and checks once. A getter that fails returns a value that is safe to use:
// NULL, the fallback or a number in range. A NULL object has no fields, and a null field is an
// absent one, except where a coordinate belongs.
#ifndef POGO_FORMATS_JSON_H
#define POGO_FORMATS_JSON_H

#include <pogo/files.h>

#include <jansson.h>

#include "core/memory.h"
#include "core/text.h"

enum {
    JSON_MAX_TOKENS = 1 << 25, // keys and values in one file
};

typedef struct pogo__json {
    json_t *root; // always an object
    const char *path;
    pogo__span text;
    pogo_error *error;
    bool failed;
    bool repeats_key;         // that is why it could not be parsed
    bool has_raw_control;     // or this: a line break or the like in a string
    pogo__array string_lines; // made by the first pogo__json_string_line
} pogo__json;

// Parses `bytes`, which may open with a byte-order mark. They, `path` and `error` must outlive the
// document. Free it whether or not this succeeds.
bool pogo__json_parse(pogo__json *json, const char *path, pogo_bytes bytes, pogo_error *error);
void pogo__json_free(pogo__json *json);

// The same, but a repeated key is a fault. Otherwise its last value counts, as in the editors.
bool pogo__json_parse_unique(pogo__json *json, const char *path, pogo_bytes bytes,
                             pogo_error *error);

// The line of `at`'s field `key` or, if there is none, of `at` itself, which must be an object,
// array, string or number. 0 if that cannot be told. It reads the whole text, so keep it for
// errors.
size_t pogo__json_line(const pogo__json *json, const json_t *at, const char *key);

// The line of a string value, or 0. Only the first call reads the text, and it may fail the
// document for want of memory.
size_t pogo__json_string_line(pogo__json *json, const json_t *string);

// Fails with POGO_ERROR_FORMAT and "file:line: cause". `key` may be NULL. Returns false.
bool pogo__json_fail(pogo__json *json, const json_t *at, const char *key, const char *format, ...)
    POGO_PRINTF(4, 5);

// Puts "file:line: " before an error that another call has just set, and fails, unless the
// document has failed already. Returns false.
bool pogo__json_blame(pogo__json *json, const json_t *at, const char *key);

// A field of any type; NULL if it is absent.
json_t *pogo__json_get(const json_t *object, const char *key);

// Fails unless the field is there.
bool pogo__json_require(pogo__json *json, const json_t *object, const char *key);

// Fails if the field is null. That is how scripts write a number that has gone wrong.
bool pogo__json_refuse_null(pogo__json *json, const json_t *object, const char *key);

// Optional fields: NULL or `fallback` if absent, and a failure if of another type.
json_t *pogo__json_object(pogo__json *json, const json_t *object, const char *key);
json_t *pogo__json_array(pogo__json *json, const json_t *object, const char *key);
json_t *pogo__json_strings(pogo__json *json, const json_t *object, const char *key); // an array
const char *pogo__json_string(pogo__json *json, const json_t *object, const char *key,
                              const char *fallback);
bool pogo__json_bool(pogo__json *json, const json_t *object, const char *key, bool fallback);
float pogo__json_float(pogo__json *json, const json_t *object, const char *key, float fallback);

// Both ends are allowed.
typedef struct pogo__json_range {
    int32_t low;
    int32_t high;
} pogo__json_range;

#define JSON_RANGE(low, high) ((pogo__json_range){(low), (high)})
#define JSON_ANY_INT JSON_RANGE(INT32_MIN, INT32_MAX)

// A whole number, which may be written as 3.0: one that must be there, and one that need not.
int32_t pogo__json_int(pogo__json *json, const json_t *object, const char *key,
                       pogo__json_range range);
int32_t pogo__json_int_or(pogo__json *json, const json_t *object, const char *key,
                          pogo__json_range range, int32_t fallback);

// A coordinate or length in whole pixels. It is 0 if absent, but like a float it may not be null.
int32_t pogo__json_length(pogo__json *json, const json_t *object, const char *key,
                          pogo__json_range range);

// Items of an array, which must be there and of that type.
json_t *pogo__json_object_at(pogo__json *json, const json_t *array, size_t index);
int32_t pogo__json_int_at(pogo__json *json, const json_t *array, size_t index,
                          pogo__json_range range);

// Whether `value` is a whole number, and which. Never fails the document.
bool pogo__json_is_whole(const json_t *value, int64_t *number);

#endif
