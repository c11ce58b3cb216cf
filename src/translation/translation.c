// A game's tables and Pogo's own, and the order in which they are searched.
#include "translation/translation.h"

#include <stdio.h>
#include <string.h>

#include "translation/placeholders.h"
#include "translation/table_set.h"

extern const pogo_files pogo__translation_files;

enum {
    NAME_SIZE = 128,
};

// The tables that a key is sought in, in order.
typedef enum lookup_step {
    STEP_CURRENT,
    STEP_OTHER_REGION, // such as pt.json, for pt-BR
    STEP_OWN_WORDS,
    STEP_SOURCE,
    STEP_COUNT,
} lookup_step;

// The folder as it was at one reading. Its first table is the source language's.
typedef struct edition {
    pogo__table_set set;
    pogo_languages languages;
} edition;

struct pogo_translation {
    pogo_files files;
    char *folder;
    pogo__tag source;
    pogo__tag asked;
    pogo__table_set own_words; // read once some language other than English is offered
    pogo__array editions; // the last is in use; the rest are kept for those who point into them
    int32_t current;
    const pogo__table *steps[STEP_COUNT];
};

static const edition *latest(const pogo_translation *translation) {
    const edition *editions = translation->editions.items;
    return &editions[translation->editions.count - 1];
}

const char *pogo_translate(const pogo_translation *translation, const char *key) {
    for (int step = 0; translation && key && step < STEP_COUNT; step++) {
        const char *text = pogo__table_find(translation->steps[step], key);
        if (text) {
            return text;
        }
    }
    return key;
}

pogo_phrase pogo_translate_with(const pogo_translation *translation, const char *key,
                                const pogo_placeholder *values) {
    return pogo__fill_in(pogo_translate(translation, key), values);
}

// Choosing a language

pogo_languages pogo_translation_languages(const pogo_translation *translation) {
    static const char *const NONE[] = {NULL};
    if (!translation) {
        return (pogo_languages){.codes = NONE, .names = NONE};
    }
    pogo_languages languages = latest(translation)->languages;
    languages.current = translation->current;
    return languages;
}

static void use_table(pogo_translation *translation, const pogo__table *table) {
    const pogo__table_set *set = &latest(translation)->set;
    const pogo__table *source = set->tables.items;
    pogo__tag anywhere = table->tag;
    anywhere.region[0] = '\0';
    translation->current = (int32_t)(table - source);
    translation->steps[STEP_CURRENT] = table;
    // In the source language a key with no entry is the very text that is wanted.
    translation->steps[STEP_OTHER_REGION] =
        pogo__tag_compare(&source->tag, &table->tag) == TAG_UNFIT
            ? pogo__table_set_best(set, &anywhere, table)
            : source;
    translation->steps[STEP_OWN_WORDS] =
        pogo__table_set_best(&translation->own_words, &table->tag, NULL);
    translation->steps[STEP_SOURCE] = source;
}

bool pogo_translation_choose(pogo_translation *translation, const char *languages) {
    pogo__span rest = pogo__span_of(languages ? languages : "");
    pogo__tag previous = {0};
    for (bool has_more = translation != NULL; has_more;) {
        pogo__span item;
        pogo__tag wanted;
        has_more = pogo__span_split(rest, ',', &item, &rest);
        // Browsers add "zh" after "zh-TW", which does not mean that Simplified will do.
        if (!pogo__tag_parse(item, &wanted) || strcmp(wanted.code, previous.language) == 0) {
            continue;
        }
        const pogo__table *table = pogo__table_set_best(&latest(translation)->set, &wanted, NULL);
        if (table) {
            use_table(translation, table);
            return true;
        }
        previous = wanted;
    }
    return false;
}

// Loading

// A language's name, with its code where that alone tells it from another.
static const char *name_table(pogo__table_set *set, const pogo__table *table, pogo_error *error) {
    const char *known = pogo__tag_name(&table->tag);
    if (table->name || !known) {
        return table->name ? table->name : table->tag.code;
    }
    if (!pogo__table_set_best(set, &table->tag, table)) {
        return known;
    }
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s (%s)", known, table->tag.code);
    return pogo__arena_copy(&set->arena, name, strlen(name), error);
}

static bool list_languages(edition *made, pogo_error *error) {
    pogo__table_set *set = &made->set;
    const pogo__table *tables = set->tables.items;
    const size_t count = set->tables.count;
    const char **codes = pogo__arena_allocate(&set->arena, count + 1, sizeof *codes, error);
    const char **names = pogo__arena_allocate(&set->arena, count + 1, sizeof *names, error);
    for (size_t i = 0; codes && names && i < count; i++) {
        codes[i] = tables[i].tag.code;
        names[i] = name_table(set, &tables[i], error);
        if (!names[i]) {
            return false;
        }
    }
    made->languages = (pogo_languages){.count = (int32_t)count, .codes = codes, .names = names};
    return codes && names;
}

// A game in "en" takes en-US.json for its own, but en-GB.json for a translation.
static bool is_source_table(const pogo__table *table, const pogo__tag *source) {
    return strcmp(source->code, "en") != 0 || !table->tag.region[0] ||
           strcmp(table->tag.region, "US") == 0;
}

// Brings the source language's table to the front. It may be an empty one.
static bool put_source_first(pogo__table_set *set, const pogo__tag *source, pogo_error *error) {
    const pogo__table *best = pogo__table_set_best(set, source, NULL);
    if (!best || !is_source_table(best, source)) {
        best = pogo__table_set_add(set, source, error);
    }
    if (!best) {
        return false;
    }
    pogo__table *tables = set->tables.items;
    const pogo__table first = *best;
    memmove(tables + 1, tables, (size_t)(best - tables) * sizeof *tables);
    tables[0] = first;
    return true;
}

static bool read_own_words(pogo_translation *translation, const pogo__table_set *game,
                           pogo_error *error) {
    const bool is_needed = game->tables.count > 1 || translation->asked.code[0] ||
                           strcmp(translation->source.language, "en") != 0;
    if (!is_needed || translation->own_words.tables.count > 0 ||
        pogo__table_set_read(&translation->own_words, &pogo__translation_files, "lang", error)) {
        return true;
    }
    pogo__table_set_free(&translation->own_words);
    return false;
}

static bool offer_asked(const pogo_translation *translation, pogo__table_set *game,
                        pogo_error *error) {
    const pogo__table *own =
        pogo__table_set_best(&translation->own_words, &translation->asked, NULL);
    return !own || pogo__table_set_best(game, &translation->asked, NULL) ||
           pogo__table_set_add(game, &own->tag, error);
}

static bool read_edition(pogo_translation *translation, edition *made, pogo_error *error) {
    pogo__table_set *set = &made->set;
    if ((translation->folder &&
         !pogo__table_set_read(set, &translation->files, translation->folder, error)) ||
        !put_source_first(set, &translation->source, error) ||
        !read_own_words(translation, set, error) || !offer_asked(translation, set, error)) {
        return false;
    }
    pogo__table *tables = set->tables.items;
    for (size_t i = 0; i < set->tables.count; i++) {
        pogo__table_check(&tables[i], &tables[0], &translation->files);
    }
    return list_languages(made, error);
}

bool pogo_translation_reload(pogo_translation *translation, pogo_error *error) {
    const pogo__table *old = translation->steps[STEP_CURRENT];
    edition made = {0};
    if (!read_edition(translation, &made, error) ||
        !pogo__array_append(&translation->editions, &made, 1, sizeof made, error)) {
        pogo__table_set_free(&made.set);
        return false;
    }
    if (!old || !pogo_translation_choose(translation, old->tag.code)) {
        use_table(translation, made.set.tables.items);
    }
    return true;
}

pogo_translation *pogo__translation_load(const pogo_files *files, const char *folder,
                                         const char *source_language, const char *asked,
                                         pogo_error *error) {
    pogo_translation settings = {.files = files ? *files : (pogo_files){0}};
    if (!pogo__tag_parse(pogo__span_of(source_language ? source_language : "en"),
                         &settings.source)) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT,
                       "the source language \"%s\" is not a code such as zh-CN", source_language);
        return NULL;
    }
    if (asked && !pogo__tag_parse(pogo__span_of(asked), &settings.asked)) {
        settings.asked = (pogo__tag){0};
    }
    pogo_translation *translation = pogo__allocate(1, sizeof *translation, error);
    if (!translation) {
        return NULL;
    }
    *translation = settings;
    translation->folder = folder ? pogo__copy_text(folder, error) : NULL;
    if ((folder && !translation->folder) || !pogo_translation_reload(translation, error)) {
        pogo_translation_free(translation);
        return NULL;
    }
    return translation;
}

pogo_translation *pogo_translation_load(const pogo_files *files, const char *folder,
                                        const pogo_translation_options *options,
                                        pogo_error *error) {
    return pogo__translation_load(files, folder, options ? options->source_language : NULL, NULL,
                                  error);
}

void pogo_translation_free(pogo_translation *translation) {
    if (!translation) {
        return;
    }
    edition *editions = translation->editions.items;
    for (size_t i = 0; i < translation->editions.count; i++) {
        pogo__table_set_free(&editions[i].set);
    }
    pogo__array_free(&translation->editions);
    pogo__table_set_free(&translation->own_words);
    free(translation->folder);
    free(translation);
}
