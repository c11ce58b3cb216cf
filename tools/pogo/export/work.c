// Hands the building over to CMake, which the user needs anyway, and takes the zip back.
#include "work.h"

#include <inttypes.h>
#include <string.h>

#include "../check/console.h"

enum {
    NAME_ROOM = 64, // for the name of a file in the folder, or of the script
    TICKS_IN_SECOND = 1000000,
};

static pogo_disk_path join(const char *folder, const char *name) {
    pogo_disk_path path;
    snprintf(path.text, sizeof path.text, "%.*s/%.*s", POGO_PATH_SIZE - NAME_ROOM - 2, folder,
             NAME_ROOM, name);
    return path;
}

static bool find_folder_of(const char *zip, pogo_disk_path *folder, pogo_error *error) {
    const pogo_disk_path given = folder_of_file(zip);
    return pogo_disk_full_path(given.text, folder, NULL) ||
           pogo_error_set(error, POGO_ERROR_NOT_FOUND, "%s: there is no folder %s", zip,
                          given.text);
}

bool work_make(work_folder *work, const char *zip, pogo_error *error) {
    pogo_disk_path folder;
    if (!find_folder_of(zip, &folder, error)) {
        return false;
    }
    char name[NAME_ROOM];
    const uint64_t now = (uint64_t)(pogo_system_seconds() * TICKS_IN_SECOND);
    snprintf(name, sizeof name, ".pogo-export-%016" PRIx64, pogo_hash_bytes(now, zip, strlen(zip)));
    work->path = join(folder.text, name);
    return pogo_disk_make_folder(work->path.text, error);
}

pogo_disk_path work_file(const work_folder *work, const char *name) {
    return join(work->path.text, name);
}

static void remove_file(const char *name, void *folder) {
    pogo_disk_remove(join(folder, name).text, NULL);
}

void work_remove(const work_folder *work) {
    pogo_disk_path folder = work->path;
    pogo_disk_list(folder.text, remove_file, folder.text, NULL);
    pogo_disk_remove(folder.text, NULL);
}

bool work_ask(const work_folder *work, const char *name, const char *value, pogo_error *error) {
    return !value || pogo_disk_write(work_file(work, name).text, value, strlen(value), error);
}

static pogo_disk_path script_path(void) {
    return join(find_prefix().text, "share/pogo/ports/export.cmake");
}

bool work_is_possible(pogo_error *error) {
    const pogo_disk_path script = script_path();
    return pogo_disk_inspect(script.text).kind == POGO_DISK_FILE ||
           pogo_error_set(
               error, POGO_ERROR_NOT_FOUND,
               "this copy of Pogo cannot export. On Windows, install Pogo in WSL (`wsl "
               "--install -d Debian`) and export there, for all three targets; "
               "docs/export.md has the steps. Elsewhere, reinstall it, since it lacks %s",
               script.text);
}

static bool run_script(const work_folder *work, pogo_error *error) {
    const pogo_disk_path script = script_path();
    char definition[sizeof "-DWORK=" + POGO_PATH_SIZE];
    snprintf(definition, sizeof definition, "-DWORK=%s", work->path.text);
    const char *const arguments[] = {"cmake", definition, "-P", script.text, NULL};
    int status = 0;
    fflush(stdout);
    if (!pogo_system_run(arguments, &status, error)) {
        return error->code == POGO_ERROR_NOT_FOUND &&
               pogo_error_set(error, error->code,
                              "cmake is not installed. On Debian or Ubuntu:\n"
                              "     sudo apt install cmake ninja-build pkg-config dpkg-dev");
    }
    if (interruption_status() != 0) {
        return pogo_error_set(error, POGO_ERROR_IO, "interrupted");
    }
    return status == 0 || pogo_error_set(error, POGO_ERROR_IO, "CMake failed; the cause is above");
}

static bool check_no_failure(const work_folder *work, pogo_error *error) {
    pogo_bytes reason = pogo_bytes_load(NULL, work_file(work, "failure").text, error);
    const bool is_sound =
        reason.data ? pogo_error_set(error, POGO_ERROR_IO, "%s", (const char *)reason.data)
                    : error->code == POGO_ERROR_NOT_FOUND;
    pogo_bytes_free(&reason);
    return is_sound;
}

bool work_build(const work_folder *work, const char *zip, pogo_error *error) {
    if (!run_script(work, error) || !check_no_failure(work, error)) {
        return false;
    }
    pogo_bytes made = pogo_bytes_load(NULL, work_file(work, "game.zip").text, error);
    const bool is_written = made.data && pogo_disk_write(zip, made.data, made.size, error);
    pogo_bytes_free(&made);
    return is_written;
}
