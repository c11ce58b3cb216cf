#include "formats/letter_case.h"

#include <string.h>

#include "core/text.h"
#include "os/disk.h"

typedef struct spelling {
    char *name;
    bool is_found;
} spelling;

// Of several spellings the lowest wins, whatever the disk's order.
static void consider(const char *entry, void *user) {
    spelling *best = user;
    const pogo__span wanted = pogo__span_of(best->name);
    if (pogo__span_matches(wanted, entry) && (!best->is_found || strcmp(entry, best->name) < 0)) {
        memcpy(best->name, entry, wanted.length);
        best->is_found = true;
    }
}

static bool correct_last_name(char *path) {
    spelling best = {.name = path + pogo__path_folder_length(path)};
    return pogo_disk_list(pogo__path_folder(path).text, consider, &best, NULL) && best.is_found;
}

bool pogo__find_in_any_case(pogo__path *path) {
    if (!pogo__path_is_missing(path->text)) {
        return true;
    }
    pogo__path trial = *path;
    for (char *name = trial.text + pogo__path_root_length(trial.text); *name;) {
        char *end = name + strcspn(name, "/");
        const char separator = *end;
        *end = '\0';
        if (end > name && pogo__path_is_missing(trial.text) && !correct_last_name(trial.text)) {
            return false;
        }
        *end = separator;
        name = separator ? end + 1 : end;
    }
    *path = trial;
    return !pogo__path_is_missing(path->text);
}
