// The two forms of report.h. The program never sets a locale, so numbers have decimal points.
#include "report.h"

#include <math.h>
#include <stdio.h>

#include "text_buffer.h"

enum {
    DELETE = 0x7f,
};

// Control characters are escaped in the outline too, so that a file cannot command the terminal.
static void put_text(const report *out, const char *text) {
    const char *quote = out->is_json ? "\"" : "";
    fputs(quote, stdout);
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0';) {
        const size_t length = character_length((const char *)at);
        if (length == 0) {
            fputs("\\ufffd", stdout);
        } else if (*at == '\n') {
            fputs("\\n", stdout);
        } else if (*at < ' ' || *at == DELETE) {
            printf("\\u%04x", *at);
        } else {
            const bool is_special = out->is_json && (*at == '"' || *at == '\\');
            printf("%s%.*s", is_special ? "\\" : "", (int)length, (const char *)at);
        }
        at += length > 0 ? length : 1;
    }
    fputs(quote, stdout);
}

void print_plainly(const char *text) {
    put_text(&(report){0}, text);
}

static void new_line(int32_t depth) {
    printf("\n%*s", 2 * (int)depth, "");
}

static void put_label(const char *key) {
    for (; *key != '\0'; key++) {
        putchar(*key == '_' ? ' ' : *key);
    }
}

static void put_key(report *out, const char *key) {
    if (!key) {
        fputs(out->has_sibling ? ", " : "", stdout);
    } else if (out->is_json) {
        printf("%s\"%s\": ", out->has_sibling ? ", " : "", key);
    } else if (out->depth == 1) {
        new_line(1);
        put_label(key);
        fputs(": ", stdout);
    } else {
        fputs(out->has_sibling ? ", " : ": ", stdout);
        put_label(key);
        putchar(' ');
    }
    out->has_sibling = true;
}

void report_begin(report *out, const char *name) {
    if (out->is_json) {
        fputs(out->has_sibling ? ", {\"name\": " : "{\"name\": ", stdout);
    } else if (out->depth > 0) {
        if (out->list_label) {
            new_line(out->depth - 1);
            put_label(out->list_label);
            putchar(':');
        }
        new_line(out->depth);
    }
    put_text(out, name[0] == '\0' && !out->is_json ? "(no name)" : name);
    out->list_label = NULL;
    out->has_sibling = out->is_json;
    out->depth++;
}

static void leave(report *out, const char *json_mark) {
    out->depth--;
    out->has_sibling = true;
    out->list_label = NULL;
    printf("%s%s", out->is_json ? json_mark : "", out->depth == 0 ? "\n" : "");
}

void report_end(report *out) {
    leave(out, "}");
}

void report_begin_list(report *out, const char *key) {
    if (out->is_json) {
        put_key(out, key);
        putchar('[');
    }
    out->list_label = key;
    out->has_sibling = false;
    out->depth++;
}

void report_end_list(report *out) {
    leave(out, "]");
}

void report_text(report *out, const char *key, const char *text) {
    if (out->is_json || text[0] != '\0') {
        put_key(out, key);
        put_text(out, text);
    }
}

// A value that came from a float has no more digits than a float's.
static void put_number(double number) {
    if (!isfinite(number)) {
        fputs("null", stdout);
    } else if (number != floor(number) && number == (double)(float)number) {
        printf("%.7g", number);
    } else {
        printf("%.15g", number + 0.0); // the sum turns -0 into 0
    }
}

void report_number(report *out, const char *key, double number) {
    put_key(out, key);
    put_number(number);
}

void report_bool(report *out, const char *key, bool value) {
    put_key(out, key);
    fputs(value ? "true" : "false", stdout);
}

void report_color(report *out, const char *key, pogo_color color) {
    char text[sizeof "#rrggbbaa"];
    snprintf(text, sizeof text, "#%02x%02x%02x", color.r, color.g, color.b);
    if (color.a != UINT8_MAX) {
        snprintf(text + sizeof "#rrggbb" - 1, sizeof "aa", "%02x", color.a);
    }
    report_text(out, key, text);
}

void report_pair(report *out, const char *key, pogo_vec2 pair) {
    put_key(out, key);
    putchar(out->is_json ? '[' : '(');
    put_number(pair.x);
    fputs(", ", stdout);
    put_number(pair.y);
    putchar(out->is_json ? ']' : ')');
}

void report_unless(report *out, const char *key, double number, double usual) {
    if (out->is_json || number != usual) {
        report_number(out, key, number);
    }
}

void report_pair_unless(report *out, const char *key, pogo_vec2 pair, float usual) {
    if (out->is_json || pair.x != usual || pair.y != usual) {
        report_pair(out, key, pair);
    }
}

void report_flag(report *out, const char *key, bool is_set) {
    if (out->is_json || is_set) {
        report_bool(out, key, is_set);
    }
}
