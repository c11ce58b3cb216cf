#include "replay_note.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "findings.h"

enum {
    NOTE_NAME_LENGTH = 80,
    HEXADECIMAL = 16,
};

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

replay_note make_replay_note(const pogo_platformer *platformer) {
    const pogo_platformer_info *info = pogo_platformer_describe(platformer);
    const char *name = pogo_level_describe(info->level)->name;
    char changes[SETTINGS_TEXT_SIZE];
    const bool has_changes = list_changes(platformer, changes);
    replay_note note;
    const int length = snprintf(note.text, sizeof note.text, "%.*s%s%016" PRIx64 ") with %s",
                                name_length(name), name, hash_label, info->level_hash,
                                has_changes ? changes : "the default settings");
    if (length >= (int)sizeof note.text) {
        memcpy(note.text + sizeof note.text - sizeof "...", "...", sizeof "...");
    }
    return note;
}

// The last label counts, since a level's name may hold anything.
static bool read_level_hash(const char *note, uint64_t *hash) {
    const char *last = NULL;
    for (const char *at = strstr(note, hash_label); at; at = strstr(at + 1, hash_label)) {
        last = at;
    }
    *hash = last ? strtoull(last + strlen(hash_label), NULL, HEXADECIMAL) : 0;
    return last != NULL;
}

bool is_level_of_replay(const pogo_replay_info *replay, const pogo_platformer *platformer) {
    uint64_t level_hash = 0;
    return replay->context_hash == pogo_platformer_sim(platformer)->context_hash ||
           (read_level_hash(replay->note, &level_hash) &&
            level_hash == pogo_platformer_describe(platformer)->level_hash);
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
    const char *what = "both the level's content and the settings differ";
    if (level_hash == pogo_platformer_describe(platformer)->level_hash) {
        what = "the level is the same, but the settings differ";
    } else if (pogo_hash_add(level_hash, settings_hash) == replay->context_hash) {
        what = "the settings are the same, but the level's content differs";
    }
    return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                          "the replay does not fit: %s. It was made on %s, and this is %s", what,
                          replay->note, make_replay_note(platformer).text);
}
