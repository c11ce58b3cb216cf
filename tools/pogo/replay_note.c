#include "replay_note.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "findings.h"

enum {
    NOTE_NAME_LENGTH = 80,
    HEXADECIMAL = 16,
};

static const char world_label[] = "the world that starts in ";
static const char hash_label[] = " (content ";

// How much of a name fits in a note, without cutting a UTF-8 character.
static int name_length(const char *name) {
    static const unsigned tail_mask = 0xc0;
    static const unsigned tail = 0x80;
    size_t length = strlen(name);
    while (length > NOTE_NAME_LENGTH ||
           (length > 0 && ((uint8_t)name[length] & tail_mask) == tail)) {
        length--;
    }
    return (int)length;
}

static uint64_t content_hash(const pogo_platformer *platformer) {
    uint64_t hash = room_info(platformer, 0)->level_hash;
    for (int32_t i = 1; room_info(platformer, i); i++) {
        hash = pogo_hash_add(hash, room_info(platformer, i)->level_hash);
    }
    return hash;
}

replay_note make_replay_note(const pogo_platformer *platformer) {
    const pogo_platformer_info *info = pogo_platformer_describe(platformer);
    const char *name = pogo_level_describe(info->level)->name;
    char changes[SETTINGS_TEXT_SIZE];
    const bool has_changes = list_changes(platformer, changes);
    replay_note note;
    const int length =
        snprintf(note.text, sizeof note.text, "%s%.*s%s%016" PRIx64 ") with %s",
                 info->room_count > 1 ? world_label : "", name_length(name), name, hash_label,
                 content_hash(platformer), has_changes ? changes : "the default settings");
    if (length >= (int)sizeof note.text) {
        memcpy(note.text + sizeof note.text - sizeof "...", "...", sizeof "...");
    }
    return note;
}

// The last label counts, since a level's name may hold anything.
static const char *find_hash_label(const char *note) {
    const char *last = NULL;
    for (const char *at = strstr(note, hash_label); at; at = strstr(at + 1, hash_label)) {
        last = at;
    }
    return last;
}

static bool read_level_hash(const char *note, uint64_t *hash) {
    const char *last = find_hash_label(note);
    *hash = last ? strtoull(last + strlen(hash_label), NULL, HEXADECIMAL) : 0;
    return last != NULL;
}

bool is_replay_of_world(const pogo_replay_info *replay) {
    return strncmp(replay->note, world_label, strlen(world_label)) == 0;
}

const pogo_level *find_start_of_replay(const pogo_replay_info *replay, const pogo_level *level) {
    const char *end = is_replay_of_world(replay) ? find_hash_label(replay->note) : NULL;
    const char *start = replay->note + strlen(world_label);
    for (int32_t i = 0; end && i < pogo_level_describe(level)->level_count; i++) {
        const pogo_level *room = pogo_level_sibling(level, i);
        const char *name = pogo_level_describe(room)->name;
        if (name_length(name) == end - start && strncmp(name, start, (size_t)(end - start)) == 0) {
            return room;
        }
    }
    return NULL;
}

// Whether two notes that have a hash say the same after it.
static bool tell_same_settings(const char *first, const char *second) {
    const char *one = strchr(find_hash_label(first), ')');
    const char *other = strchr(find_hash_label(second), ')');
    return one && other && strcmp(one, other) == 0;
}

bool is_level_of_replay(const pogo_replay_info *replay, const pogo_platformer *platformer) {
    uint64_t level_hash = 0;
    return replay->context_hash == pogo_platformer_sim(platformer)->context_hash ||
           (read_level_hash(replay->note, &level_hash) && level_hash == content_hash(platformer));
}

bool check_replay_note(const pogo_replay_info *replay, const pogo_platformer *platformer,
                       pogo_error *error) {
    const pogo_sim *sim = pogo_platformer_sim(platformer);
    uint64_t level_hash = 0;
    if (replay->context_hash == sim->context_hash || strcmp(replay->name, sim->name) != 0 ||
        sim->rules_version - replay->rules_version > sim->mended_versions ||
        !read_level_hash(replay->note, &level_hash)) {
        return true;
    }
    const uint64_t settings_hash = pogo_controller_settings_hash(settings_of(platformer));
    const replay_note own = make_replay_note(platformer);
    const char *what = "both the level's content and the settings differ";
    if (level_hash == content_hash(platformer)) {
        what = "the level is the same, but the settings differ";
    } else if (pogo_hash_add(level_hash, settings_hash) == replay->context_hash ||
               tell_same_settings(replay->note, own.text)) {
        what = "the settings are the same, but the level's content differs";
    }
    return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                          "the replay does not fit: %s. It was made on %s, and this is %s", what,
                          replay->note, own.text);
}
