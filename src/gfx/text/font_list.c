// Finds the system's font files, and ranks them by their names.
#include "gfx/text/font_list.h"

#include <pogo/disk.h>

#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "os/fonts.h"

// These also end a walk that links lead in circles.
enum {
    MAX_DEPTH = 6,
    MAX_NAMES = 1 << 15,
};

// The usual faces of Linux, Windows and macOS. Alphabets come first, since Chinese fonts draw Greek
// and Cyrillic as wide as ideographs.
static const struct {
    const char *name;
    int32_t face;
} preferred[] = {
    {"DejaVuSans.ttf", 0},
    {"NotoSans-Regular.ttf", 0},
    {"tahoma.ttf", 0},
    {"arial.ttf", 0},
    {"simsun.ttc", 0}, // has bitmaps for small sizes
    {"msyh.ttc", 0},
    {"wqy-zenhei.ttc", 0},
    {"wqy-microhei.ttc", 0},
    {"NotoSansCJK-Regular.ttc", 2}, // the face for Simplified Chinese
    {"PingFang.ttc", 0},
    {"Hiragino Sans GB.ttc", 0},
    {"DroidSansFallbackFull.ttf", 0},
};

static const char *const EXTENSIONS[] = {".ttf", ".ttc", ".otf", ".otc"};
// Tried last. "LastResort" has a placeholder for every character.
static const char *const STYLES[] = {"Bold",  "Italic", "Oblique",   "Light",     "Thin",
                                     "Black", "Serif",  "Condensed", "LastResort"};

typedef struct walk {
    pogo__font_list *list;
    const char *folder;
    int32_t depth;
    int32_t *names; // seen in all folders
} walk;

static bool is_font_name(const char *name) {
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension && i < COUNT_OF(EXTENSIONS); i++) {
        if (pogo__span_matches(pogo__span_of(extension), EXTENSIONS[i])) {
            return true;
        }
    }
    return false;
}

static pogo__listed_font rank_font(const char *name) {
    for (size_t i = 0; i < COUNT_OF(preferred); i++) {
        if (pogo__span_matches(pogo__span_of(name), preferred[i].name)) {
            return (pogo__listed_font){.face = preferred[i].face, .rank = i};
        }
    }
    pogo__listed_font font = {.rank = COUNT_OF(preferred)};
    for (size_t i = 0; i < COUNT_OF(STYLES); i++) {
        font.rank += strstr(name, STYLES[i]) ? i + 1 : 0;
    }
    return font;
}

static void add_font(pogo__font_list *list, const char *path, const char *name) {
    pogo__listed_font font = rank_font(name);
    font.path = pogo__arena_copy(&list->paths, path, strlen(path), NULL);
    pogo__listed_font *added =
        font.path ? pogo__array_add(&list->fonts, 1, sizeof font, NULL) : NULL;
    if (added) {
        *added = font;
    }
}

static void visit_name(const char *name, void *user) {
    const walk *at = user;
    char path[POGO_PATH_SIZE];
    if (*at->names == MAX_NAMES ||
        snprintf(path, sizeof path, "%s/%s", at->folder, name) >= POGO_PATH_SIZE) {
        return;
    }
    ++*at->names;
    if (is_font_name(name)) {
        add_font(at->list, path, name);
    } else if (at->depth < MAX_DEPTH) {
        walk within = {at->list, path, at->depth + 1, at->names};
        pogo_disk_list(path, visit_name, &within, NULL);
    }
}

static void visit_folder(const char *path, void *user) {
    walk *top = user;
    top->folder = path;
    pogo_disk_list(path, visit_name, top, NULL);
}

static int compare_fonts(const void *first, const void *second) {
    const pogo__listed_font *a = first;
    const pogo__listed_font *b = second;
    if (a->rank != b->rank) {
        return a->rank < b->rank ? -1 : 1;
    }
    return strcmp(a->path, b->path);
}

pogo__font_list pogo__font_list_make(void) {
    pogo__font_list list = {0};
    int32_t names = 0;
    pogo__font_folders(visit_folder, &(walk){.list = &list, .names = &names});
    if (list.fonts.count > 0) {
        qsort(list.fonts.items, list.fonts.count, sizeof(pogo__listed_font), compare_fonts);
    }
    return list;
}

void pogo__font_list_free(pogo__font_list *list) {
    pogo__array_free(&list->fonts);
    pogo__arena_free(&list->paths);
}
