// Found by building the starter in such folders with CMake 3.25, under Make and Ninja.
#include "new_folder.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char *const NEVER_BUILDS[] = {";", "\"", "\\", "|", ":", "$(", "$<"};

// CMake refuses these in the output of a custom command.
static const char NEVER_EMBEDS[] = "#<>";

static bool refuse(const char *path, const char *cause, pogo_error *error) {
    return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "%s: CMake cannot build in a path that has %s; name another folder, and "
                          "set GAME_TITLE in its src/game.h to any title you like",
                          path, cause);
}

bool check_buildable(const char *path, pogo_error *error) {
    const bool has_drive = isalpha((unsigned char)path[0]) && path[1] == ':';
    const char *rest = has_drive ? path + strlen("C:") : path;
    for (size_t i = 0; i < COUNT_OF(NEVER_BUILDS); i++) {
        if (strstr(rest, NEVER_BUILDS[i])) {
            char quoted[sizeof "'$('"];
            snprintf(quoted, sizeof quoted, "'%s'", NEVER_BUILDS[i]);
            return refuse(path, quoted, error);
        }
    }
    // Between brackets, CMake does not split a list.
    int32_t open_brackets = 0;
    for (const char *at = rest; *at; at++) {
        if (iscntrl((unsigned char)*at)) {
            return refuse(path, "a control character, such as a tab or a line break", error);
        }
        open_brackets += (*at == '[') - (*at == ']');
    }
    return open_brackets == 0 || refuse(path, "an unpaired square bracket", error);
}

void warn_of_release_build(const char *path) {
    const char *found = strpbrk(path, NEVER_EMBEDS);
    if (found) {
        fprintf(stderr,
                "pogo: warning: CMake cannot make a release build in a path that has '%c'; move "
                "the game before you make one\n",
                *found);
    }
}
