// A save's file: finding it, setting a damaged one aside, and updating it safely.
#include "save/save.h"

#include "os/disk.h"
#include "os/system.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_SET_ASIDE = 1000,
};

static bool make_path(pogo_save_path *path, const char *format, ...) POGO_PRINTF(2, 3);

static bool make_path(pogo_save_path *path, const char *format, ...) {
    va_list values;
    va_start(values, format);
    const bool fits =
        (size_t)vsnprintf(path->text, sizeof path->text, format, values) < sizeof path->text;
    va_end(values);
    path->text[0] = fits ? path->text[0] : '\0';
    return fits;
}

static bool check_name(const char *name, pogo_error *error) {
    return (!strpbrk(name, "/\\") && name[strspn(name, ".")] != '\0') ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "'%s' cannot name a save or its folder",
                          name);
}

static void set_status(pogo_save *save, pogo_save_status status, const pogo_error *notice) {
    save->info.status = status;
    pogo__text_copy(save->info.notice, sizeof save->info.notice, notice->message);
}

static void give_up(pogo_save *save, const char *cause) {
    pogo_error notice;
    pogo_error_set(&notice, POGO_ERROR_IO, "Progress will not be saved: %s.", cause);
    set_status(save, POGO_SAVE_UNAVAILABLE, &notice);
}

static bool locate(pogo_save *save, const pogo_save_options *options, const char *name) {
    pogo_save_path data;
    const bool has_folder = options->folder
                                ? make_path(&save->folder, "%s", options->folder)
                                : pogo__data_folder(data.text, sizeof data.text) &&
                                      make_path(&save->folder, "%s/%s", data.text, options->game);
    return has_folder && save->folder.text[0] &&
           make_path(&save->path, "%s/%s", save->folder.text, name);
}

// Never over one that was set aside before.
static bool move_aside(const pogo_save *save, pogo_save_path *aside) {
    bool fits = make_path(aside, "%s.damaged", save->path.text);
    for (int number = 2; fits && pogo__path_exists(aside->text); number++) {
        fits =
            number <= MOST_SET_ASIDE && make_path(aside, "%s.damaged-%d", save->path.text, number);
    }
    return fits && pogo_disk_rename(save->path.text, aside->text, NULL);
}

static void set_aside(pogo_save *save, const char *cause) {
    pogo_save_path aside;
    pogo_error notice;
    if (move_aside(save, &aside)) {
        pogo_error_set(&notice, POGO_ERROR_FORMAT,
                       "The save was damaged (%s), so a new one was started. The old one is now %s",
                       cause, aside.text);
        set_status(save, POGO_SAVE_DAMAGED, &notice);
    } else {
        pogo_error_set(&notice, POGO_ERROR_IO, "%s is damaged (%s) and cannot be set aside",
                       save->path.text, cause);
        give_up(save, notice.message);
    }
}

static void leave_newer(pogo_save *save, const char *cause) {
    pogo_error notice;
    pogo_error_set(&notice, POGO_ERROR_UNSUPPORTED,
                   "%s is from a newer version of the game (%s). It will be left untouched, so "
                   "progress will not be saved.",
                   save->path.text, cause);
    set_status(save, POGO_SAVE_NEWER, &notice);
}

static void cope_with(pogo_save *save, const pogo_error *cause) {
    pogo__save_clear(save);
    if (cause->code == POGO_ERROR_UNSUPPORTED) {
        leave_newer(save, cause->message);
        return;
    }
    save->info.version = save->version;
    if (cause->code == POGO_ERROR_FORMAT) {
        set_aside(save, cause->message);
    } else if (cause->code != POGO_ERROR_NOT_FOUND) {
        give_up(save, cause->message);
    }
}

// Fills an empty save from the file at `path`.
static bool parse_file(pogo_save *save, const char *path, pogo_error *error) {
    save->known = pogo__disk_read(path, error);
    const pogo__span text = {(const char *)save->known.data, save->known.size};
    return text.start && pogo__save_parse(save, text, error);
}

static bool read_file(pogo_save *save, pogo_error *error) {
    pogo_error cause = {0};
    if (parse_file(save, save->path.text, &cause)) {
        save->info.status = POGO_SAVE_LOADED;
    } else if (cause.code != POGO_ERROR_MEMORY) {
        cope_with(save, &cause);
    }
    return cause.code != POGO_ERROR_MEMORY || pogo__out_of_memory(error);
}

pogo_save *pogo_save_load(const pogo_save_options *options, pogo_error *error) {
    const pogo_save_options wanted = options ? *options : (pogo_save_options){0};
    const char *name = wanted.name ? wanted.name : "save.txt";
    if (!check_name(name, error) || (wanted.game && !check_name(wanted.game, error))) {
        return NULL;
    }
    pogo_save *save = pogo__allocate(1, sizeof *save, error);
    if (!save) {
        return NULL;
    }
    save->version = wanted.version ? wanted.version : 1;
    save->info.version = save->version;
    if (!wanted.game && !wanted.folder) {
        return save;
    }
    if (!locate(save, &wanted, name)) {
        give_up(save, "there is no folder for it; set HOME or XDG_DATA_HOME");
    } else if (!read_file(save, error)) {
        pogo_save_free(save);
        return NULL;
    }
    return save;
}

void pogo_save_free(pogo_save *save) {
    if (save) {
        pogo__save_clear(save);
        free(save);
    }
}

const pogo_save_info *pogo_save_describe(const pogo_save *save) {
    return &save->info;
}

static bool is_untouchable(const pogo_save *save) {
    return save->info.status == POGO_SAVE_NEWER || save->info.status == POGO_SAVE_UNAVAILABLE;
}

static bool check_touchable(const pogo_save *save, pogo_error *error) {
    const bool is_newer = save->info.status == POGO_SAVE_NEWER;
    return !is_untouchable(save) ||
           pogo_error_set(error, is_newer ? POGO_ERROR_UNSUPPORTED : POGO_ERROR_IO, "%s",
                          save->info.notice);
}

// The file has gone bad since it was loaded. The values in memory are still good.
static bool cope_with_change(pogo_save *save, const pogo_error *cause, pogo_error *error) {
    if (cause->code == POGO_ERROR_UNSUPPORTED) {
        leave_newer(save, cause->message);
    } else if (cause->code == POGO_ERROR_FORMAT) {
        set_aside(save, cause->message);
    } else if (cause->code != POGO_ERROR_NOT_FOUND) {
        return pogo_error_set(error, cause->code, "%s", cause->message);
    }
    pogo_bytes_free(&save->known);
    return check_touchable(save, error);
}

// Takes in whatever has been written to the file since this save last saw it.
static bool catch_up(pogo_save *save, pogo_error *error) {
    pogo_save theirs = {.version = save->version};
    pogo_error cause = {0};
    bool is_current = true;
    if (!parse_file(&theirs, save->path.text, &cause)) {
        is_current = cope_with_change(save, &cause, error);
    } else if (theirs.info.version != save->version || pogo__save_merge(save, &theirs, &cause)) {
        // An older version's values are not merged, since they may mean something else.
        pogo_bytes_free(&save->known);
        save->known = theirs.known;
        theirs.known = (pogo_bytes){0};
    } else {
        is_current = pogo_error_set(error, cause.code, "%s", cause.message);
    }
    pogo__save_clear(&theirs);
    return is_current;
}

static bool write_if_changed(pogo_save *save, pogo_error *error) {
    pogo__array text = {0};
    if (!pogo__save_format(save, &text, error)) {
        pogo__array_free(&text);
        return false;
    }
    const bool is_same =
        text.count == save->known.size && memcmp(text.items, save->known.data, text.count) == 0;
    if (!is_same && !pogo_disk_write(save->path.text, text.items, text.count, error)) {
        pogo__array_free(&text);
        return false;
    }
    pogo_bytes_free(&save->known);
    save->known = (pogo_bytes){text.items, text.count};
    return true;
}

bool pogo_save_write(pogo_save *save, pogo_error *error) {
    const pogo_error_code set_code = save->set_error.code;
    save->set_error.code = POGO_ERROR_NONE;
    if (set_code) {
        return pogo_error_set(error, set_code, "a value was not saved: %s",
                              save->set_error.message);
    }
    if (!check_touchable(save, error)) {
        return false;
    }
    if (!save->path.text[0]) {
        return true;
    }
    if (!pogo__make_folders(save->folder.text, error)) {
        return false;
    }
    const pogo__folder_lock lock = pogo__folder_lock_take(save->folder.text);
    const bool is_written = catch_up(save, error) && write_if_changed(save, error);
    pogo__folder_lock_release(lock);
    return is_written;
}

pogo_save_path pogo_save_beside(const pogo_save *save, const char *name) {
    pogo_save_path path = {""};
    if (save->path.text[0] && !is_untouchable(save) && check_name(name, NULL)) {
        make_path(&path, "%s/%s", save->folder.text, name);
    }
    return path;
}
