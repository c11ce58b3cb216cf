// Reads the fields of tiled/node.h from either syntax.
#include "formats/tiled/node.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/encoding.h"
#include "formats/format.h"
#include "level/level.h"

#define LONGEST_LENGTH 1e12

enum {
    RGB_DIGITS = 6,
    ARGB_DIGITS = 8,
    EXACT_DIGITS = 15, // that a double holds
};

pogo__node pogo__document_open(pogo__document *document, pogo_bytes bytes) {
    const pogo__tiled *reader = document->reader;
    const char *path = document->path;
    const pogo__node absent = {.document = document};
    const bool parsed = pogo__syntax_of(bytes) == SYNTAX_XML
                            ? pogo__xml_parse(&document->xml, bytes, path, reader->error)
                            : pogo__json_parse(&document->json, path, bytes, reader->error);
    if (!pogo__node_check(absent, parsed)) {
        return absent;
    }
    return (pogo__node){document, document->xml.root, document->json.root};
}

void pogo__document_close(pogo__document *document) {
    pogo__xml_free(&document->xml);
    pogo__json_free(&document->json);
}

// The builder's messages name only the file that was loaded, so they are given the node's place.
static void adopt_error(pogo__node node) {
    pogo__tiled *reader = node.document->reader;
    const pogo_error *error = reader->error;
    const size_t length = strlen(reader->builder->path);
    if (pogo__node_exists(node) && strncmp(error->message, reader->builder->path, length) == 0 &&
        strncmp(error->message + length, ": ", 2) == 0) {
        pogo__node_fail(node, NULL, error->code, "%s", error->message + length + 2);
    }
    reader->failed = true;
}

bool pogo__node_check(pogo__node node, bool succeeded) {
    if (!succeeded && pogo__node_ok(node)) {
        adopt_error(node);
    }
    return pogo__node_ok(node);
}

size_t pogo__node_line(pogo__node node, const char *key) {
    if (node.xml) {
        return pogo__xml_line(&node.document->xml, node.xml);
    }
    pogo__json *json = &node.document->json;
    const size_t line = pogo__json_string_line(json, pogo__json_get(node.json, key));
    node.document->reader->failed |= json->failed;
    return line;
}

bool pogo__node_fail(pogo__node node, const char *key, pogo_error_code code, const char *format,
                     ...) {
    pogo__tiled *reader = node.document->reader;
    if (reader->failed) {
        return false;
    }
    reader->failed = true;
    char cause[POGO_ERROR_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(cause, sizeof cause, format, values);
    va_end(values);
    if (node.xml) {
        return pogo_error_set(reader->error, code, "%s:%zu: %s", node.document->path,
                              pogo__xml_line(&node.document->xml, node.xml), cause);
    }
    pogo_error_set(reader->error, code, "%s", cause);
    return pogo__json_blame(&node.document->json, node.json, key);
}

// A field as it is stored. Both are NULL if it is missing.
typedef struct field {
    const char *text;
    json_t *json;
} field;

static field field_of(pogo__node node, const char *key) {
    if (node.xml) {
        return (field){.text = pogo__xml_attribute(node.xml, key)};
    }
    json_t *value = pogo__json_get(node.json, key);
    return (field){.text = json_string_value(value), .json = value};
}

static bool is_missing(field value) {
    return !value.text && !value.json;
}

static void report_field(pogo__node node, const char *key, const char *wanted) {
    const char *text = field_of(node, key).text;
    if (text) {
        pogo_error cause;
        pogo_error_set(&cause, POGO_ERROR_FORMAT, "\"%s\" must be %s, not \"%s\"", key, wanted,
                       text);
        pogo__explain_text(pogo__span_of(text), &cause);
        pogo__node_fail(node, key, cause.code, "%s", cause.message);
    } else {
        pogo__node_fail(node, key, POGO_ERROR_FORMAT, "\"%s\" must be %s", key, wanted);
    }
}

bool pogo__node_has(pogo__node node, const char *key) {
    return !is_missing(field_of(node, key));
}

bool pogo__node_require(pogo__node node, const char *key) {
    return pogo__node_has(node, key) ||
           pogo__node_fail(node, NULL, POGO_ERROR_FORMAT, "\"%s\" is missing", key);
}

const char *pogo__node_text(pogo__node node, const char *key, const char *fallback) {
    const field value = field_of(node, key);
    if (!value.text && value.json) {
        report_field(node, key, "a string");
    }
    return value.text ? value.text : fallback;
}

const char *pogo__node_keep(pogo__node node, const char *key, const char *fallback) {
    const char *text = pogo__node_text(node, key, NULL);
    if (!text || text[0] == '\0' || !pogo__node_ok(node)) {
        return fallback;
    }
    const char *copy = pogo__builder_text(pogo__node_builder(node), pogo__span_of(text));
    return pogo__node_check(node, copy) ? copy : fallback;
}

bool pogo__node_says(pogo__node node, const char *key, const char *word) {
    const char *text = field_of(node, key).text;
    return text && strcmp(text, word) == 0;
}

// Nearly every number in a map is a few digits, which one division gives exactly.
static bool parse_short_number(const char *text, double *number) {
    const bool is_negative = *text == '-';
    int64_t digits = 0;
    int64_t divisor = 0; // until the point
    int32_t count = 0;
    for (text += is_negative; count <= EXACT_DIGITS; text++) {
        if (*text >= '0' && *text <= '9') {
            digits = digits * 10 + (*text - '0');
            divisor *= 10;
            count++;
        } else if (*text == '.' && divisor == 0) {
            divisor = 1;
        } else {
            break;
        }
    }
    *number = (double)(is_negative ? -digits : digits) / (double)(divisor > 0 ? divisor : 1);
    return *text == '\0' && count > 0 && count <= EXACT_DIGITS;
}

static bool number_of(field value, double *number) {
    if (value.text) {
        return parse_short_number(value.text, number) ||
               pogo__parse_number(pogo__span_trim(pogo__span_of(value.text)), number);
    }
    *number = json_number_value(value.json);
    return json_is_number(value.json);
}

// Scripts write null for a number that has gone wrong, so it is not taken for an absent one.
static void refuse_null(pogo__node node, const char *key) {
    if (json_is_null(json_object_get(node.json, key))) {
        pogo__node_fail(node, key, POGO_ERROR_FORMAT, "\"%s\" is null, where a number belongs",
                        key);
    }
}

double pogo__node_double(pogo__node node, const char *key, double fallback) {
    refuse_null(node, key);
    const field value = field_of(node, key);
    double number = 0;
    if (is_missing(value)) {
        return fallback;
    }
    if (!number_of(value, &number)) {
        report_field(node, key, "a number");
        return fallback;
    }
    return number;
}

bool pogo__is_sane_length(double value) {
    return fabs(value) <= LONGEST_LENGTH;
}

float pogo__node_float(pogo__node node, const char *key, float fallback) {
    const double number = pogo__node_double(node, key, fallback);
    if (!pogo__is_sane_length(number)) {
        report_field(node, key, "a number from -1e12 to 1e12");
        return fallback;
    }
    return (float)number;
}

pogo_vec2 pogo__node_vec2(pogo__node node, const char *x, const char *y, pogo_vec2 fallback) {
    fallback.x = pogo__node_float(node, x, fallback.x);
    fallback.y = pogo__node_float(node, y, fallback.y);
    return fallback;
}

static int64_t whole_number(pogo__node node, const char *key, int64_t low, int64_t high,
                            int64_t fallback) {
    const field value = field_of(node, key);
    double number = 0;
    if (is_missing(value)) {
        return fallback;
    }
    if (number_of(value, &number) && number >= (double)low && number <= (double)high &&
        number == (double)(int64_t)number) {
        return (int64_t)number;
    }
    char wanted[3 * NUMBER_TEXT_SIZE];
    snprintf(wanted, sizeof wanted, "a whole number from %lld to %lld", (long long)low,
             (long long)high);
    report_field(node, key, wanted);
    return fallback;
}

int32_t pogo__node_int(pogo__node node, const char *key, int32_t low, int32_t high,
                       int32_t fallback) {
    refuse_null(node, key);
    return (int32_t)whole_number(node, key, low, high, fallback);
}

uint32_t pogo__node_unsigned(pogo__node node, const char *key) {
    return (uint32_t)whole_number(node, key, 0, UINT32_MAX, 0);
}

bool pogo__node_bool(pogo__node node, const char *key, bool fallback) {
    const field value = field_of(node, key);
    bool result = fallback;
    if (json_is_boolean(value.json) || json_is_number(value.json)) {
        return json_is_true(value.json) || json_number_value(value.json) != 0;
    }
    if (!is_missing(value) &&
        !(value.text && pogo__parse_bool(pogo__span_trim(pogo__span_of(value.text)), &result))) {
        report_field(node, key, "true or false");
    }
    return result;
}

pogo_color pogo__node_color(pogo__node node, const char *key, pogo_color fallback) {
    const char *text = pogo__node_text(node, key, "");
    if (text[0] == '\0') {
        return fallback;
    }
    text += text[0] == '#';
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] != '\0' || (digits != RGB_DIGITS && digits != ARGB_DIGITS)) {
        report_field(node, key, "a colour, #RRGGBB or #AARRGGBB");
        return fallback;
    }
    const uint32_t argb = (uint32_t)strtoul(text, NULL, 16);
    return digits == RGB_DIGITS ? pogo_color_rgb(argb) : pogo_color_rgba(argb << 8 | argb >> 24);
}

pogo__node pogo__node_child(pogo__node node, const char *name) {
    if (node.xml) {
        return (pogo__node){node.document, pogo__xml_find(node.xml->first_child, name), NULL};
    }
    return (pogo__node){node.document, NULL, pogo__json_get(node.json, name)};
}

pogo__node_list pogo__node_list_of(pogo__node node, const char *xml_name, const char *json_key) {
    pogo__node_list list = {.node = {.document = node.document}, .xml_name = xml_name};
    if (node.xml) {
        list.xml_next = node.xml->first_child;
        return list;
    }
    list.json_holder = json_key ? pogo__json_get(node.json, json_key) : node.json;
    list.json_next = json_object_iter(list.json_holder);
    if (list.json_holder && !json_is_array(list.json_holder) && !json_is_object(list.json_holder)) {
        pogo__node_fail(node, json_key, POGO_ERROR_FORMAT, "\"%s\" must be an array",
                        json_key ? json_key : "this");
    }
    return list;
}

static void take_json_item(pogo__node_list *list) {
    if (list->json_next) {
        list->key = json_object_iter_key(list->json_next);
        list->node.json = json_object_iter_value(list->json_next);
        list->json_next = json_object_iter_next(list->json_holder, list->json_next);
        return;
    }
    list->node.json = json_array_get(list->json_holder, list->index++);
    if (list->node.json && !json_is_object(list->node.json)) {
        const pogo__node array = {list->node.document, NULL, list->json_holder};
        pogo__node_fail(array, NULL, POGO_ERROR_FORMAT, "item %zu of this array must be an object",
                        list->index);
    }
}

bool pogo__node_list_next(pogo__node_list *list) {
    if (list->json_holder) {
        take_json_item(list);
    } else {
        list->node.xml =
            list->xml_name ? pogo__xml_find(list->xml_next, list->xml_name) : list->xml_next;
        list->xml_next = list->node.xml ? list->node.xml->next : NULL;
    }
    return pogo__node_exists(list->node) && pogo__node_ok(list->node);
}

size_t pogo__node_list_count(pogo__node_list list) {
    size_t count = 0;
    while (pogo__node_list_next(&list)) {
        count++;
    }
    return count;
}
