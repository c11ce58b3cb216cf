// With ISO C alone, no folder is known to hold fonts unless the user names it.
#include "os/fonts.h"

#include <stdlib.h>

void pogo__font_folders(void (*on_folder)(const char *path, void *user), void *user) {
    const char *chosen = getenv(FONT_FOLDER_VARIABLE);
    if (chosen && chosen[0]) {
        on_folder(chosen, user);
    }
}
