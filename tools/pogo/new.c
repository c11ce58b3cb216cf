// `pogo new`: writes the starter game into a folder, whole or not at all.
#define _XOPEN_SOURCE 700

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "new_names.h"

enum {
    PATH_SIZE = 4096,
    FOLDER_MODE = 0777, // less the umask
};

extern const pogo_files starter_files;

static bool refuse(const char *path, const char *action, pogo_error *error) {
    return pogo_error_set(error, POGO_ERROR_IO, "%s: cannot %s: %s", path, action, strerror(errno));
}

static bool check_empty(const char *folder, pogo_error *error) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return refuse(folder, "put a game there", error);
    }
    const struct dirent *entry = readdir(listing);
    while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)) {
        entry = readdir(listing);
    }
    if (entry) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT,
                       "%s: is not empty (it has %s); name a new or empty folder", folder,
                       entry->d_name);
    }
    const bool is_empty = !entry;
    closedir(listing);
    return is_empty;
}

static bool join(char path[PATH_SIZE], const char *folder, const pogo_embedded_file *file) {
    const bool fits = snprintf(path, PATH_SIZE, "%s/%s", folder, file->path) < PATH_SIZE;
    errno = fits ? errno : ENAMETOOLONG;
    return fits;
}

// Makes the folders that lead to `path`, past its first `start` characters.
static bool make_folders(char *path, size_t start) {
    for (char *slash = strchr(path + start, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const bool exists = mkdir(path, FOLDER_MODE) == 0 || errno == EEXIST;
        *slash = '/';
        if (!exists) {
            return false;
        }
    }
    return true;
}

static bool write_file(const char *folder, const pogo_embedded_file *file, const game_names *names,
                       pogo_error *error) {
    char path[PATH_SIZE];
    const bool has_place = join(path, folder, file) && make_folders(path, strlen(folder) + 1);
    FILE *stream = has_place ? fopen(path, "wbx") : NULL;
    if (!stream) {
        return refuse(path, "create it", error);
    }
    write_named(stream, file, names);
    const bool is_written = !ferror(stream);
    return (fclose(stream) == 0 && is_written) || refuse(path, "write it", error);
}

// Removes a file, and the folders above it that are then empty, short of `folder` itself.
static void remove_file(const char *folder, const pogo_embedded_file *file) {
    char path[PATH_SIZE];
    if (!join(path, folder, file)) {
        return;
    }
    unlink(path);
    char *inside = path + strlen(folder) + 1;
    for (char *slash = strrchr(inside, '/'); slash; slash = strrchr(inside, '/')) {
        *slash = '\0';
        rmdir(path);
    }
}

static bool write_files(const char *folder, const game_names *names, pogo_error *error) {
    size_t tried = 0;
    bool is_whole = true;
    while (is_whole && tried < starter_files.embedded_count) {
        is_whole = write_file(folder, &starter_files.embedded[tried++], names, error);
    }
    while (!is_whole && tried > 0) {
        remove_file(folder, &starter_files.embedded[--tried]);
    }
    return is_whole;
}

// This program is PREFIX/bin/pogo, installed or in a build folder. NULL where the system cannot
// say.
static char *find_prefix(void) {
    char *path = realpath("/proc/self/exe", NULL);
    for (int up = 0; path && up < 2; up++) {
        char *slash = strrchr(path, '/');
        slash[slash == path] = '\0';
    }
    return path;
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

static void print_next_steps(const char *folder, const game_names *names) {
    printf("Wrote the game %s. To build and play it:\n\n", names->title);
    print_change_folder(folder);
    printf("  cmake -S . -B build && cmake --build build\n"
           "  build/bin/%s\n\n"
           "Its README.md says what to change first.\n",
           names->program);
}

static bool write_game(const char *folder, pogo_error *error) {
    char *whole_path = realpath(folder, NULL); // so that "." has a name
    if (!whole_path) {
        return refuse(folder, "put a game there", error);
    }
    char *prefix = find_prefix();
    const game_names names = name_game(strrchr(whole_path, '/') + 1, prefix ? prefix : "");
    const bool is_written = write_files(folder, &names, error);
    if (is_written) {
        print_next_steps(folder, &names);
    }
    free(prefix);
    free(whole_path);
    return is_written;
}

static bool make_game(const char *folder, pogo_error *error) {
    const bool is_new = mkdir(folder, FOLDER_MODE) == 0;
    if (!is_new && errno != EEXIST) {
        return refuse(folder, "make the folder", error);
    }
    const bool is_made = check_empty(folder, error) && write_game(folder, error);
    if (!is_made && is_new) {
        rmdir(folder);
    }
    return is_made;
}

int run_new(int argc, char **argv) {
    const char *folder = NULL;
    const pogo_flag flags[] = {
        {"DIR", .help = "a new or empty folder, which gives the game its name", .text = &folder,
         .required = true},
        {0},
    };
    const pogo_command command = {
        .name = "pogo new",
        .about = "Writes a small, complete side-scroller to make your own: its C, five Tiled\n"
                 "levels, art, sound, and a test that proves each level can be finished.",
        .flags = flags};
    int status = POGO_EXIT_OK;
    if (!parse_flags(&command, argc, argv, &status)) {
        return status;
    }
    signal(SIGXFSZ, SIG_IGN); // a limit on file size is then a failure that can be undone
    pogo_error error;
    return make_game(folder, &error) ? POGO_EXIT_OK : report_error(&error);
}
