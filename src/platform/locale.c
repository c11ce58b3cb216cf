// Asks SDL for the preferred locales.
#include "platform/locale.h"

#include "platform/sdl_compat.h"

#include <stdio.h>
#include <string.h>

pogo__locales pogo__system_locales(void) {
    pogo__locales list = {""};
    compat_locales locales = compat_preferred_locales();
    for (size_t i = 0; locales && compat_locale_at(locales, i); i++) {
        const SDL_Locale *locale = compat_locale_at(locales, i);
        const size_t length = strlen(list.text);
        snprintf(list.text + length, sizeof list.text - length, "%s%s%s%s", length ? "," : "",
                 locale->language, locale->country ? "-" : "",
                 locale->country ? locale->country : "");
    }
    SDL_free(locales);
    return list;
}
