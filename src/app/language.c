// Picks the language, and puts the names of buttons into it.
#include "app/language.h"

#include "core/text.h"
#include "platform/locale.h"
#include "translation/translation.h"

#include <stdio.h>
#include <string.h>

static const char FOLDER[] = "lang";
static const char SAVE_KEY[] = "language";
// Sets the Home key apart from a game's own "Home".
static const char BUTTON_PREFIX[] = "pogo.button.";

static void choose_unasked(pogo__language *language) {
    pogo_translation *translation = language->translation;
    const pogo_languages offered = pogo_translation_languages(translation);
    pogo_translation_choose(translation, offered.codes[0]);
    if (offered.count > 1 &&
        !pogo_translation_choose(translation, pogo_save_text(language->save, SAVE_KEY, NULL)) &&
        language->follows_system) {
        pogo_translation_choose(translation, pogo__system_locales().text);
    }
}

static bool refuse(const pogo_translation *translation, const char *asked, pogo_error *error) {
    const pogo_languages offered = pogo_translation_languages(translation);
    pogo_error_set(error, POGO_ERROR_ARGUMENT, "--language: this game is not in \"%s\", only in %s",
                   asked, offered.codes[0]);
    for (int32_t i = 1; error && i < offered.count; i++) {
        pogo_error_set(error, error->code, "%s, %s", error->message, offered.codes[i]);
    }
    return false;
}

bool pogo__language_load(pogo__language *language, const pogo_files *assets, const char *source,
                         const char *asked, pogo_error *error) {
    language->translation =
        pogo__translation_load(assets, assets ? FOLDER : NULL, source, asked, error);
    if (!language->translation) {
        return false;
    }
    if (asked) {
        return pogo_translation_choose(language->translation, asked) ||
               refuse(language->translation, asked, error);
    }
    choose_unasked(language);
    return true;
}

bool pogo__language_set(pogo__language *language, const char *code) {
    if (!language->translation || (code && !pogo_translation_choose(language->translation, code))) {
        return false;
    }
    const pogo_languages now = pogo_translation_languages(language->translation);
    pogo_save_set_text(language->save, SAVE_KEY, code ? now.codes[now.current] : NULL);
    if (!code) {
        choose_unasked(language);
    }
    return true;
}

const char *pogo__save_notice_gist(const pogo_translation *translation, pogo_save_status status) {
    const char *key = status == POGO_SAVE_DAMAGED
                          ? "The save was damaged, so a new one was started."
                          : "Progress will not be saved.";
    const char *gist = pogo_translate(translation, key);
    return gist == key ? "" : gist;
}

pogo_button_text pogo__translate_button(const pogo_translation *translation,
                                        pogo_button_text label) {
    char key[sizeof BUTTON_PREFIX + sizeof label.text + sizeof "{name}"];
    snprintf(key, sizeof key, "%s%s", BUTTON_PREFIX, label.text);
    // "Pad A" and "Num 7" share an entry with their kind, unless they have their own.
    const char *space = strchr(label.text, ' ');
    if (space && pogo_translate(translation, key) == key) {
        snprintf(key, sizeof key, "%s%.*s {name}", BUTTON_PREFIX, (int)(space - label.text),
                 label.text);
    }
    if (pogo_translate(translation, key) != key) {
        const pogo_placeholder values[] = {{"name", .text = space ? space + 1 : ""}, {0}};
        const pogo_phrase phrase = pogo_translate_with(translation, key, values);
        pogo__text_copy(label.text, sizeof label.text, phrase.text);
    }
    return label;
}
