// The font folders of Windows: everyone's, and those that were installed for this user alone.
#include "os/win32/win32.h"

#include "core/memory.h"
#include "os/fonts.h"

static const struct {
    const wchar_t *variable; // holds the start of the path
    const char *path;
} folders[] = {
    {L"WINDIR", "/Fonts"},
    {L"LOCALAPPDATA", "/Microsoft/Windows/Fonts"},
};

void pogo__font_folders(void (*on_folder)(const char *path, void *user), void *user) {
    pogo__path start;
    if (pogo__environment_path(L"" FONT_FOLDER_VARIABLE, &start)) {
        on_folder(start.text, user);
        return;
    }
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        char path[PATH_SIZE];
        if (pogo__environment_path(folders[i].variable, &start) &&
            snprintf(path, sizeof path, "%s%s", start.text, folders[i].path) < PATH_SIZE) {
            on_folder(path, user);
        }
    }
}
