// A game's words in the player's language, from a folder of JSON tables such as lang/zh-CN.json.
//
// An app keeps one for its game: set pogo_game.assets, and use a frame's `translation`. It is for
// showing only. Keep it out of `step`, or a replay would play differently in another language.
#ifndef POGO_TRANSLATION_H
#define POGO_TRANSLATION_H

#include <pogo/files.h>

POGO_BEGIN_C

typedef struct pogo_translation pogo_translation;

// Looking up. None of these allocates, and a NULL translation has no entries.

// The text for `key` in the current language, or else in the source language, or else `key` itself,
// which may therefore be the English text, or NULL.
POGO_API const char *pogo_translate(const pogo_translation *translation, const char *key);

// What goes in place of {name}. A list of them ends with {0}.
typedef struct pogo_placeholder {
    const char *name;
    const char *text; // shown as it is: never translated, or searched for placeholders or markup
    int64_t number;   // shown if `text` is NULL
} pogo_placeholder;

enum {
    POGO_PHRASE_SIZE = 2048,
};

typedef struct pogo_phrase {
    char text[POGO_PHRASE_SIZE]; // one that did not fit ends with "…"
} pogo_phrase;

// As pogo_translate, with its placeholders filled in. One that has no value stays as it is.
POGO_API pogo_phrase pogo_translate_with(const pogo_translation *translation, const char *key,
                                         const pogo_placeholder *values);

// The source language, and then each other that has a table. Both lists end with NULL.
typedef struct pogo_languages {
    int32_t count;
    int32_t current;
    const char *const *codes; // such as "zh-CN"
    const char *const *names; // each in its own language, for a menu's `choices`
} pogo_languages;

// The languages on offer, and which is in use. A NULL translation has none.
POGO_API pogo_languages pogo_translation_languages(const pogo_translation *translation);

// Without an app

typedef struct pogo_translation_options {
    const char *source_language; // that the game is written in, and falls back on; NULL means "en"
} pogo_translation_options;

// Reads every table in `folder`, which need not exist, and starts in the source language. An entry
// that cannot be shown properly is left out with a warning. It keeps a copy of `files`.
POGO_API pogo_translation *pogo_translation_load(const pogo_files *files, const char *folder,
                                                 const pogo_translation_options *options,
                                                 pogo_error *error);
POGO_API void pogo_translation_free(pogo_translation *translation);

// Reads the folder again, or fails and changes nothing. Earlier texts and lists stay valid.
POGO_API bool pogo_translation_reload(pogo_translation *translation, pogo_error *error);

// Changes to the first language of a list such as "zh_TW,en-GB" that there is a table for, be it of
// another region, though never of another script. False, changing nothing, if there is none.
POGO_API bool pogo_translation_choose(pogo_translation *translation, const char *languages);

POGO_END_C

#endif
