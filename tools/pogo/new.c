// `pogo new`: writes one of the template games into a folder, whole or not at all.
#include <stdio.h>
#include <string.h>

#include "check/console.h"
#include "new_folder.h"
#include "new_names.h"

extern const pogo_files starter_files;
extern const pogo_files adventure_files;

// In the order of the words of --template.
static const pogo_files *const TEMPLATES[] = {&starter_files, &adventure_files};

static void keep_first_name(const char *name, void *user) {
    pogo_disk_path *first = user;
    if (first->text[0] == '\0') {
        snprintf(first->text, sizeof first->text, "%s", name);
    }
}

static bool check_empty(const char *folder, pogo_error *error) {
    if (pogo_disk_inspect(folder).kind != POGO_DISK_FOLDER) {
        return pogo_error_set(error, POGO_ERROR_IO,
                              "%s: cannot put a game there: it is not a folder", folder);
    }
    pogo_disk_path first = {""};
    if (!pogo_disk_list(folder, keep_first_name, &first, error)) {
        return false;
    }
    return first.text[0] == '\0' ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT,
                          "%s: is not empty (it has %s); name a new or empty folder", folder,
                          first.text);
}

static bool join(pogo_disk_path *path, const char *folder, const pogo_embedded_file *file,
                 pogo_error *error) {
    return snprintf(path->text, sizeof path->text, "%s/%s", folder, file->path) < POGO_PATH_SIZE ||
           pogo_error_set(error, POGO_ERROR_LIMIT, "the path is too long: %s", folder);
}

// Makes the folders that lead to `path`, past its first `start` characters.
static bool make_folders(pogo_disk_path path, size_t start, pogo_error *error) {
    for (char *slash = strchr(path.text + start, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (!pogo_disk_make_folder(path.text, error)) {
            return false;
        }
        *slash = '/';
    }
    return true;
}

static bool write_file(const char *folder, const pogo_embedded_file *file, const game_names *names,
                       pogo_error *error) {
    pogo_disk_path path;
    return join(&path, folder, file, error) && make_folders(path, strlen(folder) + 1, error) &&
           write_named(path.text, file, names, error);
}

// Removes a file, and the folders above it that are then empty, short of `folder` itself.
static void remove_file(const char *folder, const pogo_embedded_file *file) {
    pogo_disk_path path;
    if (!join(&path, folder, file, NULL)) {
        return;
    }
    pogo_disk_remove(path.text, NULL);
    char *inside = path.text + strlen(folder) + 1;
    for (char *slash = strrchr(inside, '/'); slash; slash = strrchr(inside, '/')) {
        *slash = '\0';
        pogo_disk_remove(path.text, NULL);
    }
}

static bool write_files(const char *folder, const pogo_files *files, const game_names *names,
                        pogo_error *error) {
    size_t tried = 0;
    bool is_whole = true;
    while (is_whole && tried < files->embedded_count) {
        is_whole = write_file(folder, &files->embedded[tried++], names, error);
    }
    while (!is_whole && tried > 0) {
        remove_file(folder, &files->embedded[--tried]);
    }
    return is_whole;
}

static void print_change_folder(const char *folder) {
    static const char PLAIN[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const char *quote = folder[strspn(folder, PLAIN)] == '\0' ? "" : "'";
    printf("  cd %s%s", quote, folder[0] == '-' ? "./" : "");
    for (const char *at = folder; *at; at++) {
        if (*at == '\'') {
            fputs("'\\''", stdout);
        } else {
            putchar(*at);
        }
    }
    puts(quote);
}

// These suit both cmd and PowerShell, which have no way in common to quote some characters.
static void print_windows_steps(const char *folder, const game_names *names) {
    if (strpbrk(folder, "%!$`[]") || folder[0] == '-') {
        puts("  (in its folder)");
    } else {
        printf("  %s \"%s\"\n", strchr(folder, ':') ? "pushd" : "cd", folder);
    }
    printf("  cmake -S . -B build\n"
           "  cmake --build build\n"
           "  build\\bin\\%s.exe\n\n"
           "Or open the folder in Visual Studio, CLion or VS Code.\n",
           names->program);
}

static void print_next_steps(const char *folder, const game_names *names) {
    printf("Wrote the game %s. To build and play it:\n\n", names->title);
    // Only Windows' paths start with a drive or a server.
    if (names->prefix[0] != '\0' && strspn(names->prefix, "/") != 1) {
        print_windows_steps(folder, names);
    } else {
        print_change_folder(folder);
        printf("  cmake -S . -B build && cmake --build build\n"
               "  build/bin/%s\n\n",
               names->program);
    }
    puts("Its README.md says what to change first.");
}

static bool write_game(const char *folder, const pogo_files *files, pogo_error *error) {
    pogo_disk_path full; // so that "." has a name
    if (!pogo_disk_full_path(folder, &full, error) || !check_buildable(full.text, error)) {
        return false;
    }
    const pogo_disk_path prefix = find_prefix();
    const game_names names = name_game(strrchr(full.text, '/') + 1, prefix.text);
    if (!write_files(folder, files, &names, error)) {
        return false;
    }
    print_next_steps(folder, &names);
    warn_of_release_build(full.text);
    return true;
}

static bool make_game(const char *folder, const pogo_files *files, pogo_error *error) {
    const bool is_new = pogo_disk_inspect(folder).kind == POGO_DISK_NOTHING;
    if (is_new && !pogo_disk_make_folder(folder, error)) {
        return false;
    }
    const bool is_made = check_empty(folder, error) && write_game(folder, files, error);
    if (!is_made && is_new) {
        pogo_disk_remove(folder, NULL);
    }
    return is_made;
}

int run_new(int argc, char **argv) {
    const char *folder = NULL;
    int32_t chosen = 0;
    const pogo_flag flags[] = {
        {"DIR", .help = "a new or empty folder, which gives the game its name", .text = &folder,
         .required = true},
        {"--template", .value = "starter|adventure",
         .help = "five side-scrolling levels (the default), or a world of rooms",
         .choice = &chosen},
        {0},
    };
    const pogo_command command = {
        .name = "pogo new",
        .about = "Writes a small, complete game to make your own: its C, Tiled maps, art, sound,\n"
                 "and tests that prove it can be finished.",
        .flags = flags};
    int status = POGO_EXIT_OK;
    if (!parse_flags(&command, argc, argv, &status)) {
        return status;
    }
    catch_interruptions(); // so that no game is left half written
    pogo_error error;
    return make_game(folder, TEMPLATES[chosen], &error) ? POGO_EXIT_OK : report_error(&error);
}
