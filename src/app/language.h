// The app's translation: where its tables come from, and which language it starts in.
#ifndef POGO_APP_LANGUAGE_H
#define POGO_APP_LANGUAGE_H

#include <pogo/app.h>

typedef struct pogo__language {
    pogo_translation *translation;
    pogo_save *save;
    bool follows_system; // only in a window, so that no test or script depends on the machine
} pogo__language;

// Reads the tables among `assets`, which may be NULL, and picks `asked` (from --language), or else
// the saved language, or else the system's.
bool pogo__language_load(pogo__language *language, const pogo_files *assets, const char *source,
                         const char *asked, pogo_error *error);

// As pogo_app_set_language.
bool pogo__language_set(pogo__language *language, const char *code);

// A save's notice is in English. This is what it comes to in another language, or else "".
const char *pogo__save_notice_gist(const pogo_translation *translation, pogo_save_status status);

// A button's English label in the current language.
pogo_button_text pogo__translate_button(const pogo_translation *translation,
                                        pogo_button_text label);

#endif
