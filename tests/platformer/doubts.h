// What the tests of reading a level share.
#ifndef TESTS_PLATFORMER_DOUBTS_H
#define TESTS_PLATFORMER_DOUBTS_H

#include <pogo/check.h>

#include <stdio.h>
#include <string.h>

#include "support/stage.h"
#include "support/test.h"

#define LATEST (&(pogo_platformer_options){.conventions = POGO_CONVENTIONS_LATEST})
#define WITH(...) (&(pogo_platformer_options){.conventions = POGO_CONVENTIONS_LATEST, __VA_ARGS__})
#define GIVEN(...) WITH(.overrides = &(pogo_role_override){__VA_ARGS__}, .override_count = 1)

#define LAYER(name, objects) "<objectgroup name='" name "'>" objects "</objectgroup>"
#define TILE(id, attributes, inside) "<tile id='" #id "' " attributes ">" inside "</tile>"
#define AT(attributes, x, inside) OBJECT(attributes, x, 128, 16, 16, inside)
#define SLAB OBJECT("", 0, 144, 320, 16, "")
#define HERO LAYER("o", OBJECT("name='Player'", 16, 128, 16, 16, ""))

enum {
    MAP_WIDTH = 20,
    MAP_HEIGHT = 10,
    LAYERS_SIZE = 3072,
};

typedef struct layers {
    char text[LAYERS_SIZE];
} layers;

// Adds a tile layer whose lowest rows are `rows`, with / between them and a digit for each tile.
static inline layers with_tiles(const char *before, const char *name, const char *rows) {
    int cells[MAP_HEIGHT][MAP_WIDTH] = {{0}};
    int y = MAP_HEIGHT - 1;
    for (const char *c = rows; *c; c++) {
        y -= *c == '/';
    }
    for (int x = 0; *rows; rows++) {
        if (*rows == '/') {
            x = 0;
            y++;
        } else {
            cells[y][x++] = *rows == '.' ? 0 : *rows - '0';
        }
    }
    layers made;
    size_t used = (size_t)snprintf(
        made.text, LAYERS_SIZE, "%s<layer name='%s' width='20' height='10'><data encoding='csv'>",
        before, name);
    for (int i = 0; i < MAP_WIDTH * MAP_HEIGHT; i++) {
        used += (size_t)snprintf(made.text + used, LAYERS_SIZE - used, "%s%d", i > 0 ? "," : "",
                                 cells[i / MAP_WIDTH][i % MAP_WIDTH]);
    }
    snprintf(made.text + used, LAYERS_SIZE - used, "</data></layer>");
    return made;
}

static inline const pogo_platformer_info *info_of(const stage *play) {
    if (!play->rules) {
        fail_msg("%s", play->error.message);
    }
    return play->info;
}

// The doubt whose text has `words`.
static inline const pogo_doubt *doubt_about(const stage *play, const char *words) {
    const pogo_platformer_info *info = info_of(play);
    for (int32_t i = 0; i < info->doubt_count; i++) {
        if (strstr(info->doubts[i].text, words)) {
            return &info->doubts[i];
        }
    }
    fail_msg("no doubt says \"%s\"; the first is \"%s\"", words,
             info->doubt_count > 0 ? info->doubts[0].text : "");
    return NULL;
}

static inline const pogo_thing *first_of(const stage *play, pogo_role role) {
    const pogo_platformer_info *info = info_of(play);
    for (int32_t i = 0; i < info->thing_count; i++) {
        if (info->things[i].role == role) {
            return &info->things[i];
        }
    }
    fail_msg("it has no %s", pogo_role_name(role));
    return NULL;
}

static inline pogo_verdict verdict_of(stage play) {
    info_of(&play);
    pogo_error error;
    pogo_check *check = pogo_check_create(play.rules, NULL, &error);
    if (!check) {
        fail_msg("%s", error.message);
    }
    const pogo_verdict verdict = pogo_check_describe(check)->verdict;
    pogo_check_free(check);
    stage_close(&play);
    return verdict;
}

#endif
