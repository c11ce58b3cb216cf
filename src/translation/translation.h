// What the app asks of a translation, beyond pogo/translation.h.
#ifndef POGO_TRANSLATION_TRANSLATION_H
#define POGO_TRANSLATION_TRANSLATION_H

#include <pogo/translation.h>

// As pogo_translation_load. `folder` may be NULL, for a game with no tables. If `asked` is a
// language that only Pogo's own words are in, it is offered all the same.
pogo_translation *pogo__translation_load(const pogo_files *files, const char *folder,
                                         const char *source_language, const char *asked,
                                         pogo_error *error);

#endif
