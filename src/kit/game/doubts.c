// Tells a game's maker what was not understood in a level, since a misspelt class just vanishes.
#include <pogo/hash.h>

#include <stdio.h>
#include <string.h>

#include "app/retail.h"
#include "kit/game/game.h"
#include "platformer/remarks.h"

enum {
    MOST_TOLD = 10,
};

// A name from a file may not end the line or command a terminal.
static void word(char line[POGO_ERROR_MESSAGE_SIZE], const pogo__remark *remark) {
    if (remark->unread) {
        snprintf(line, POGO_ERROR_MESSAGE_SIZE, "unread   %s %s", remark->unread->source,
                 remark->unread->text);
    } else if (remark->room) {
        snprintf(line, POGO_ERROR_MESSAGE_SIZE, "doubt    in %s, %s", remark->room,
                 remark->doubt->text);
    } else {
        snprintf(line, POGO_ERROR_MESSAGE_SIZE, "doubt    %s", remark->doubt->text);
    }
    for (char *at = line; *at != '\0'; at++) {
        *at = (unsigned char)*at < ' ' ? '?' : *at;
    }
}

// 0 if there are none.
static uint64_t hash_of(pogo__remarks list) {
    uint64_t hash = 0;
    char line[POGO_ERROR_MESSAGE_SIZE];
    for (pogo__remark remark; pogo__remarks_next(&list, &remark);) {
        word(line, &remark);
        hash = pogo_hash_bytes(hash, line, strlen(line));
    }
    return hash;
}

static void print(FILE *stream, pogo__remarks list) {
    int count = 0;
    char line[POGO_ERROR_MESSAGE_SIZE];
    for (pogo__remark remark; pogo__remarks_next(&list, &remark);) {
        if (++count <= MOST_TOLD) {
            word(line, &remark);
            fprintf(stream, "  %s\n", line);
        }
    }
    if (count > MOST_TOLD) {
        fprintf(stream, "  and %d more\n", count - MOST_TOLD);
    }
}

void pogo__game_tell_doubts(pogo__kit_game *game, FILE *stream) {
    if (pogo__is_retail()) {
        return;
    }
    const pogo__remarks list = pogo__remarks_of(game->stage.platformer);
    const uint64_t hash = hash_of(list);
    if (hash != 0 && hash != game->told[game->level]) {
        fprintf(stream, "%s: not all was understood; `pogo check` shows how to settle it\n",
                pogo__game_level(game)->path);
        print(stream, list);
    }
    game->told[game->level] = hash;
}
