// A ghost is an ordinary playback, which is sought to wherever the live run has got to.
#include "ghost.h"

#include <pogo/disk.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define NAME_START "ghost-"
#define NAME_END ".replay"

static pogo_save_path path_for(const pogo_save *save, const pogo_setup *setup) {
    const jumper_course_id first = jumper_setup_course(setup);
    // Daily is the story on that day's seed, so the two share a ghost.
    const char *mode = mode_key(first.is_endless ? JUMPER_MODE_ENDLESS : JUMPER_MODE_STORY);
    char name[64];
    snprintf(name, sizeof name, NAME_START "%s-%" PRIu64 "-%" PRId32 NAME_END, mode, first.seed,
             first.level);
    return pogo_save_beside(save, name);
}

// Plays the whole run once, to learn how it went.
static void study(ghost *best) {
    const pogo_playback_position *where = pogo_playback_describe(best->playback);
    for (size_t level = 0; level <= JUMPER_LAST_LEVEL; level++) {
        best->level_starts[level] = UINT32_MAX;
    }
    do {
        const jumper_world *world = where->state;
        if (world->course.has_castle && world->climb.clock == 0) {
            best->level_starts[world->level] = where->tick;
        }
    } while (pogo_playback_step(best->playback, NULL));
    best->result = record_of(where->state);
    pogo_playback_seek(best->playback, 0);
}

static bool set_aside(const pogo_save_path *path) {
    char aside[sizeof path->text + sizeof ".old"];
    snprintf(aside, sizeof aside, "%s.old", path->text);
    return pogo_disk_rename(path->text, aside, NULL);
}

bool ghost_load(ghost *best, const pogo_save *save, const pogo_setup *setup, pogo_error *error) {
    ghost_free(best);
    best->path = path_for(save, setup);
    if (!best->path.text[0]) {
        return true;
    }
    pogo_error cause = {0};
    best->replay = pogo_replay_load(best->path.text, NULL, &cause);
    best->playback = best->replay ? pogo_playback_create(best->replay, &jumper_sim, &cause) : NULL;
    if (best->playback) {
        pogo_disk_touch(best->path.text, NULL); // raced today, so the last to be pruned
        study(best);
        return true;
    }
    if (cause.code == POGO_ERROR_NOT_FOUND) {
        return true;
    }
    const bool has_old_rules = best->replay && pogo_replay_describe(best->replay)->rules_version <
                                                   jumper_sim.rules_version;
    const bool is_useless = cause.code == POGO_ERROR_FORMAT || has_old_rules;
    if (!is_useless || !set_aside(&best->path)) {
        best->path.text[0] = '\0';
    }
    return pogo_error_set(error, cause.code, "%s", cause.message);
}

void ghost_free(ghost *best) {
    pogo_playback_free(best->playback);
    pogo_replay_free(best->replay);
    *best = (ghost){0};
}

void ghost_follow(ghost *best, const jumper_world *world, uint32_t tick) {
    if (!best->playback) {
        return;
    }
    // Each level is a fresh race, however long either took over the last.
    if (world->course.has_castle) {
        const uint32_t start = best->level_starts[world->level];
        tick = start == UINT32_MAX ? start : start + world->climb.clock;
    }
    pogo_playback_seek(best->playback, tick);
}

bool ghost_view(const ghost *best, const jumper_moment *moment, jumper_bob *bob) {
    if (!best->playback) {
        return false;
    }
    const pogo_playback_position *where = pogo_playback_describe(best->playback);
    const jumper_moment own = {where->previous, where->state, moment->blend};
    const bool is_elsewhere =
        own.current->course.has_castle && own.current->level != moment->current->level;
    if (where->status != POGO_PLAYBACK_PLAYING || is_elsewhere) {
        return false;
    }
    *bob = jumper_view_bob(&own);
    bob->position.y += (float)(own.current->climbed - moment->current->climbed);
    return true;
}

bool ghost_is_beaten(const ghost *best, const record *run) {
    return !best->playback || run->score > best->result.score ||
           (run->score == best->result.score && run->height > best->result.height);
}

typedef struct census {
    const char *folder;
    int32_t count;
    pogo_disk_path stalest;
    int64_t stalest_time;
} census;

static bool is_ghost_name(const char *name) {
    const char *extension = strrchr(name, '.');
    return strncmp(name, NAME_START, strlen(NAME_START)) == 0 && extension &&
           strcmp(extension, NAME_END) == 0;
}

static void count_ghost(const char *name, void *user) {
    census *ghosts = user;
    pogo_disk_path path;
    if (!is_ghost_name(name) ||
        snprintf(path.text, sizeof path.text, "%s/%s", ghosts->folder, name) >= POGO_PATH_SIZE) {
        return;
    }
    const pogo_disk_info file = pogo_disk_inspect(path.text);
    if (file.kind != POGO_DISK_FILE) {
        return;
    }
    if (ghosts->count++ == 0 || file.modified < ghosts->stalest_time) {
        ghosts->stalest = path;
        ghosts->stalest_time = file.modified;
    }
}

// Deletes the stalest ghost if there are too many. They come one at a time, so one is enough.
static void prune_beside(pogo_save_path path) {
    *strrchr(path.text, '/') = '\0';
    census ghosts = {.folder = path.text};
    if (pogo_disk_list(path.text, count_ghost, &ghosts, NULL) && ghosts.count > MOST_GHOSTS) {
        pogo_disk_remove(ghosts.stalest.text, NULL);
    }
}

bool ghost_replace(const ghost *best, const pogo_replay *replay, pogo_error *error) {
    if (!best->path.text[0]) {
        return true;
    }
    if (!pogo_replay_save(replay, best->path.text, error)) {
        return false;
    }
    prune_beside(best->path);
    return true;
}

bool ghost_restore(const ghost *best, pogo_error *error) {
    if (best->playback) {
        return ghost_replace(best, best->replay, error);
    }
    pogo_disk_remove(best->path.text, NULL);
    return true;
}
