// Drivers and browsers differ on what a comment may hold, so none is passed on. That makes a
// comment's encoding of no account too.
#include "gfx/shader_text.h"

#include "core/encoding.h"
#include "core/memory.h"

#include <string.h>

enum {
    MAX_SHADER_SIZE = 1 << 20,
    SHADER_VERSION = 1,
};

typedef struct cleaner {
    const char *name;
    char *end; // of what has been written
    size_t line;
    size_t comment_line; // where the /* comment that is open began, or 0
} cleaner;

static bool take(pogo__span *text, const char *start) {
    const size_t length = strlen(start);
    if (text->length < length || memcmp(text->start, start, length) != 0) {
        return false;
    }
    *text = (pogo__span){text->start + length, text->length - length};
    return true;
}

// Text from a web page has no-break spaces, and a Chinese input method types wide ones.
static bool take_blank(pogo__span *text) {
    return take(text, "\t") || take(text, "\f") || take(text, "\v") || take(text, "\xc2\xa0") ||
           take(text, "\xe3\x80\x80");
}

static char take_byte(pogo__span *text) {
    text->length--;
    return *text->start++;
}

static bool copy_code(cleaner *to, pogo__span line, pogo_error *error) {
    while (line.length > 0) {
        if (to->comment_line) {
            if (take(&line, "*/")) {
                to->comment_line = 0;
            } else {
                take_byte(&line);
            }
        } else if (take(&line, "//")) {
            break;
        } else if (take(&line, "/*")) {
            to->comment_line = to->line;
            *to->end++ = ' ';
        } else if (take_blank(&line)) {
            *to->end++ = ' ';
        } else if (*line.start >= ' ' && *line.start <= '~') {
            *to->end++ = take_byte(&line);
        } else {
            return pogo_error_set(error, POGO_ERROR_FORMAT,
                                  "%s:%zu: only ASCII may stand outside a comment; look for a "
                                  "full-width semicolon, comma or bracket",
                                  to->name, to->line);
        }
    }
    return true;
}

static bool take_word(pogo__span *text, const char *word) {
    *text = pogo__span_trim(*text);
    return take(text, word);
}

static bool check_version(const cleaner *to, pogo__span number, pogo_error *error) {
    uint64_t version = 0;
    if (!pogo__parse_unsigned(pogo__span_trim(number), &version) || version == 0) {
        return pogo_error_set(error, POGO_ERROR_FORMAT,
                              "%s:%zu: expected a version, as in \"#pragma pogo %d\"", to->name,
                              to->line, SHADER_VERSION);
    }
    return version <= SHADER_VERSION ||
           pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                          "%s:%zu: is for a newer Pogo; this one reads shaders of version %d",
                          to->name, to->line, SHADER_VERSION);
}

// Drops the line that begins at `start` if it gives GLSL's version or Pogo's.
static bool drop_version(cleaner *to, char *start, pogo_error *error) {
    pogo__span line = {start, (size_t)(to->end - start)};
    if (!take_word(&line, "#")) {
        return true;
    }
    if (take_word(&line, "version")) {
        to->end = start;
    } else if (take_word(&line, "pragma") && take_word(&line, "pogo")) {
        to->end = start;
        return check_version(to, line, error);
    }
    return true;
}

static bool copy_lines(cleaner *to, pogo__span text, pogo_error *error) {
    for (pogo__span line; pogo__span_next_line(&text, &line);) {
        char *start = to->end;
        to->line++;
        if (!copy_code(to, line, error) || !drop_version(to, start, error)) {
            return false;
        }
        *to->end++ = '\n';
    }
    *to->end = '\0';
    return !to->comment_line ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "%s:%zu: this comment has no */", to->name,
                          to->comment_line);
}

bool pogo__glsl_has_word(const char *text, pogo__span word) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    for (size_t length = 0; *(text += strcspn(text, LETTERS)); text += length) {
        length = strspn(text, LETTERS);
        if (length == word.length && memcmp(text, word.start, length) == 0) {
            return true;
        }
    }
    return false;
}

static bool check_entry(const char *text, const char *name, pogo_error *error) {
    return (pogo__glsl_has_word(text, pogo__span_of("shade")) &&
            !pogo__glsl_has_word(text, pogo__span_of("main"))) ||
           pogo_error_set(error, POGO_ERROR_FORMAT,
                          "%s: a shader needs the function vec4 shade(vec4 color, vec2 uv), and no "
                          "main",
                          name);
}

char *pogo__clean_glsl(pogo__span text, const char *name, pogo_error *error) {
    if (text.length > MAX_SHADER_SIZE) {
        pogo_error_set(error, POGO_ERROR_LIMIT, "%s: a shader is at most 1 MiB", name);
        return NULL;
    }
    if (!pogo__check_not_utf16(text, name, error)) {
        return NULL;
    }
    char *clean = pogo__allocate(text.length + sizeof "\n", 1, error);
    cleaner to = {.name = name, .end = clean};
    if (clean && copy_lines(&to, pogo__span_skip_bom(text), error) &&
        check_entry(clean, name, error)) {
        return clean;
    }
    free(clean);
    return NULL;
}
