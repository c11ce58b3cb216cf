// The font folders of Linux, the BSDs and macOS.
#include "os/fonts.h"

#include <stdio.h>
#include <stdlib.h>

#include "core/memory.h"
#include "os/system.h"

static const struct {
    const char *variable; // holds the start of the path, if there is one
    const char *path;
} folders[] = {
#ifdef __APPLE__
    {"HOME", "/Library/Fonts"},
    {NULL, "/Library/Fonts"},
    {NULL, "/System/Library/Fonts"},
#else
    {"XDG_DATA_HOME", "/fonts"}, {"HOME", "/.local/share/fonts"},
    {"HOME", "/.fonts"},         {NULL, "/usr/local/share/fonts"},
    {NULL, "/usr/share/fonts"},  {NULL, "/run/host/fonts"}, // within Flatpak and Steam's runtime
#endif
};

void pogo__font_folders(void (*on_folder)(const char *path, void *user), void *user) {
    const char *chosen = getenv(FONT_FOLDER_VARIABLE);
    if (chosen && chosen[0]) {
        on_folder(chosen, user);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const char *start = folders[i].variable ? getenv(folders[i].variable) : "";
        char path[POGO_PATH_SIZE];
        if (start && snprintf(path, sizeof path, "%s%s", start, folders[i].path) < POGO_PATH_SIZE) {
            on_folder(path, user);
        }
    }
}
