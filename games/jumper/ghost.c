// A ghost is an ordinary playback, which is sought to wherever the live run has got to.
#define _POSIX_C_SOURCE 200809L

#include "ghost.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static pogo_save_path path_for(const pogo_save *save, const pogo_setup *setup) {
    const jumper_course_id first = jumper_setup_course(setup);
    // Daily is the story on that day's seed, so the two share a ghost.
    const char *mode = mode_key(first.is_endless ? JUMPER_MODE_ENDLESS : JUMPER_MODE_STORY);
    char name[64];
    snprintf(name, sizeof name, "ghost-%s-%" PRIu64 "-%" PRId32 ".replay", mode, first.seed,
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
    return rename(path->text, aside) == 0;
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
        utimensat(AT_FDCWD, best->path.text, NULL, 0); // raced today, so the last to be pruned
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

// Deletes the stalest ghost if there are too many. They come one at a time, so one is enough.
static void prune(DIR *folder) {
    pogo_save_path stalest = {""};
    time_t stalest_time = 0;
    int32_t count = 0;
    for (const struct dirent *file = readdir(folder); file; file = readdir(folder)) {
        struct stat status;
        if (fnmatch("ghost-*.replay", file->d_name, 0) != 0 ||
            fstatat(dirfd(folder), file->d_name, &status, 0) != 0) {
            continue;
        }
        if (count++ == 0 || status.st_mtime < stalest_time) {
            stalest_time = status.st_mtime;
            snprintf(stalest.text, sizeof stalest.text, "%s", file->d_name);
        }
    }
    if (count > MOST_GHOSTS) {
        unlinkat(dirfd(folder), stalest.text, 0);
    }
}

static void prune_beside(pogo_save_path path) {
    DIR *folder = opendir(dirname(path.text));
    if (folder) {
        prune(folder);
        closedir(folder);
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
    remove(best->path.text);
    return true;
}
