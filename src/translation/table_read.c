// Reads a table as Weblate, Crowdin, i18next, browser extensions and Flutter (ARB) write it.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <pogo/translation.h>

#include "formats/files.h"
#include "formats/json.h"
#include "translation/table.h"

enum {
    TABLE_VERSION = 1,
    TEXT_LIMIT = 16384, // bytes in a key or a text
};

typedef struct table_reader {
    pogo__json json;
    pogo__table *table;
    const pogo_files *files;
    pogo__arena *arena;
    bool is_extension;        // a browser extension's, where every value is {"message": ...}
    char key[TEXT_LIMIT + 1]; // of the value being read, with those of the objects round it
    pogo__array scratch;
} table_reader;

static const char *keep(table_reader *reader, const char *text) {
    const char *copy = pogo__arena_copy(reader->arena, text, strlen(text), reader->json.error);
    reader->json.failed |= !copy;
    return copy;
}

// `string` is where `text` came from. An empty text is one that has yet to be translated.
static void add_entry(table_reader *reader, const json_t *string, const char *text) {
    pogo__json *json = &reader->json;
    if (strlen(text) > TEXT_LIMIT) {
        pogo__json_fail(json, string, NULL, "a text is past the limit of %d bytes", TEXT_LIMIT);
    }
    if (text[0] == '\0' || json->failed) {
        return;
    }
    pogo__entry entry = {.path = json->path, .line = pogo__json_string_line(json, string)};
    entry.key = keep(reader, reader->key);
    entry.text = keep(reader, text);
    json->failed = json->failed || !pogo__array_append(&reader->table->entries, &entry, 1,
                                                       sizeof entry, json->error);
}

// A browser extension's messages

static bool is_message(json_t *value) {
    static const char *const NOTES[] = {"description", "placeholders", "context", "meaning",
                                        "hash"};
    const json_t *message = json_object_get(value, "message");
    size_t known = 1;
    for (size_t i = 0; i < COUNT_OF(NOTES); i++) {
        known += json_object_get(value, NOTES[i]) != NULL;
    }
    return (json_is_string(message) || json_is_null(message)) && known == json_object_size(value);
}

static bool has_only_messages(json_t *root) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(root, key, value) {
        if (key[0] != '@' && key[0] != '$' && !json_object_get(value, "message")) {
            return false;
        }
    }
    return true;
}

static void put(table_reader *reader, pogo__span text) {
    pogo__json *json = &reader->json;
    json->failed = json->failed ||
                   (text.length > 0 &&
                    !pogo__array_append(&reader->scratch, text.start, text.length, 1, json->error));
}

static void put_placeholder(table_reader *reader, pogo__span name) {
    put(reader, pogo__span_of("{"));
    put(reader, name);
    put(reader, pogo__span_of("}"));
}

// Rewrites what starts at a dollar sign: $NAME$, $1 or $$. Returns how many bytes that was.
static size_t put_dollar(table_reader *reader, const char *dollar, json_t *placeholders) {
    const pogo__span written = {dollar + 1, strcspn(dollar + 1, "$")};
    const char *name = NULL;
    json_t *placeholder = NULL;
    json_object_foreach(placeholders, name, placeholder) {
        if (written.start[written.length] == '$' && pogo__span_matches(written, name)) {
            const char *content = json_string_value(json_object_get(placeholder, "content"));
            if (content && !strchr(content, '$')) {
                put(reader, pogo__span_of(content));
            } else {
                put_placeholder(reader, pogo__span_of(name));
            }
            return written.length + 2;
        }
    }
    if (dollar[1] >= '1' && dollar[1] <= '9') {
        put_placeholder(reader, (pogo__span){dollar + 1, 1});
        return 2;
    }
    put(reader, (pogo__span){dollar, 1});
    return dollar[1] == '$' ? 2 : 1;
}

static void read_message(table_reader *reader, json_t *entry) {
    const json_t *message = json_object_get(entry, "message");
    const char *rest = json_is_string(message) ? json_string_value(message) : "";
    reader->scratch.count = 0;
    while (*rest && reader->scratch.count <= TEXT_LIMIT) {
        const pogo__span plain = {rest, strcspn(rest, "$")};
        put(reader, plain);
        rest += plain.length;
        rest += *rest ? put_dollar(reader, rest, json_object_get(entry, "placeholders")) : 0;
    }
    put(reader, (pogo__span){"", 1});
    if (!reader->json.failed) {
        add_entry(reader, message, reader->scratch.items);
    }
}

// Nested keys

static void read_value(table_reader *reader, json_t *value);

static void read_member(table_reader *reader, json_t *holder, const char *name, json_t *value) {
    const size_t length = strlen(reader->key);
    const size_t room = sizeof reader->key - length;
    if ((size_t)snprintf(reader->key + length, room, "%s%s", length ? "." : "", name) >= room) {
        pogo__json_fail(&reader->json, holder, name, "a key is past the limit of %d bytes",
                        TEXT_LIMIT);
    }
    if (!reader->json.failed) {
        read_value(reader, value);
    }
    reader->key[length] = '\0';
}

static void read_object(table_reader *reader, json_t *object) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object, name, value) {
        if (name[0] != '@') {
            read_member(reader, object, name, value);
        }
    }
}

static void read_value(table_reader *reader, json_t *value) {
    if (json_is_string(value)) {
        add_entry(reader, value, json_string_value(value));
    } else if (json_is_array(value)) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            char index[NUMBER_TEXT_SIZE];
            snprintf(index, sizeof index, "%zu", i);
            read_member(reader, value, index, json_array_get(value, i));
        }
    } else if (json_is_object(value) && reader->is_extension) {
        read_message(reader, value);
    } else if (json_is_object(value)) {
        // In a file of both kinds, either "error" or "error.message" may be what is asked for.
        if (is_message(value)) {
            read_message(reader, value);
        }
        read_object(reader, value);
    } else if (!json_is_null(value)) {
        pogo__files_warn(reader->files, "%s: \"%s\" is left out: it is not text in quotes",
                         reader->json.path, reader->key);
    }
}

// Some tools put the whole table inside one key: "translation", or its language.
static json_t *unwrap(json_t *root, const pogo__tag *language) {
    void *only = json_object_size(root) == 1 ? json_object_iter(root) : NULL;
    if (!json_is_object(json_object_iter_value(only))) {
        return root;
    }
    const char *key = json_object_iter_key(only);
    pogo__tag tag;
    const bool is_wrapper =
        strcmp(key, "translation") == 0 || (pogo__tag_parse(pogo__span_of(key), &tag) &&
                                            pogo__tag_compare(&tag, language) != TAG_UNFIT);
    return is_wrapper ? json_object_iter_value(only) : root;
}

// A tool that knows only texts writes it back in quotes.
static int64_t read_version(pogo__json *json) {
    const char *text = json_string_value(json_object_get(json->root, "@@pogo"));
    int64_t version = 0;
    if (text && pogo__parse_integer(pogo__span_of(text), &version)) {
        return version;
    }
    return pogo__json_int_or(json, json->root, "@@pogo", JSON_RANGE(1, INT32_MAX), TABLE_VERSION);
}

static void read_root(table_reader *reader) {
    pogo__json *json = &reader->json;
    const int64_t version = read_version(json);
    if (version > TABLE_VERSION) {
        pogo_error_set(json->error, POGO_ERROR_UNSUPPORTED,
                       "this table is of version %" PRId64 ", and this Pogo reads up to version %d",
                       version, TABLE_VERSION);
        pogo__json_blame(json, json->root, "@@pogo");
    }
    const char *name = pogo__json_string(json, json->root, "@@name", "");
    if (name[0] && !json->failed) {
        reader->table->name = keep(reader, name);
    }
    json_t *texts = unwrap(json->root, &reader->table->tag);
    reader->is_extension = has_only_messages(texts);
    read_object(reader, texts);
}

bool pogo__table_read(pogo__table *table, const pogo_files *files, const char *path,
                      pogo__arena *arena, pogo_error *error) {
    const char *kept_path = pogo__arena_copy(arena, path, strlen(path), error);
    pogo_bytes bytes = kept_path ? pogo_bytes_load(files, path, error) : (pogo_bytes){0};
    if (!bytes.data) {
        return false;
    }
    table_reader reader = {.table = table, .files = files, .arena = arena};
    if (pogo__json_parse_unique(&reader.json, kept_path, bytes, error)) {
        read_root(&reader);
    }
    pogo__json_free(&reader.json);
    pogo__array_free(&reader.scratch);
    pogo_bytes_free(&bytes);
    return !reader.json.failed;
}
