// Turns the level and hero flags into a platformer, and says what came of them.
#include "level_flags.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    SETTINGS_TEXT_SIZE = 1024,
    NOTE_NAME_LENGTH = 80,
    HEXADECIMAL = 16,
};

static const char hash_label[] = " (content ";

static const pogo_advice advice = {
    .no_ground = "name it with --solid NAME",
    .no_start = "say with --start NAME, or --start X,Y in tiles",
    .cramped_start = "use --start X,Y",
    .no_exit = "say where with --goal NAME, or --goal X,Y in tiles",
};

static const struct role_flag {
    const char *name;
    const char *value;
    const char *help;
    pogo_role role;
} role_flags[ROLE_FLAG_COUNT] = {
    {"--solid", "NAME", "take this layer, class, property, value or object as solid",
     POGO_ROLE_SOLID},
    {"--one-way", "NAME", "take it as a one-way platform", POGO_ROLE_ONE_WAY},
    {"--ladder", "NAME", "take it as a ladder", POGO_ROLE_LADDER},
    {"--hazard", "NAME", "take it as deadly", POGO_ROLE_HAZARD},
    {"--coin", "NAME", "take it as a coin", POGO_ROLE_COIN},
    {"--ignore", "NAME", "take it as scenery", POGO_ROLE_SCENERY},
    {"--start", "NAME|X,Y", "where the hero starts; X,Y is in tiles from the top left",
     POGO_ROLE_START},
    {"--goal", "NAME|X,Y", "where the exit is", POGO_ROLE_EXIT},
};

void hero_flags_init(hero_flags *flags) {
    *flags = (hero_flags){0};
    flags->table[0] = (pogo_flag){"--set", .value = "NAME=VALUE",
                                  .help = "change a setting of the hero, such as wall_jump=true; "
                                          "may be repeated",
                                  .list = &flags->assignments};
    flags->table[1] = (pogo_flag){"--hero", .value = "FILE",
                                  .help = "read the hero's settings from `name = value` lines",
                                  .text = &flags->file};
}

void hero_flags_free(hero_flags *flags) {
    pogo_flag_list_free(&flags->assignments);
}

static bool apply_hero_file(const char *path, const pogo_files *files,
                            pogo_controller_settings *settings, pogo_error *error) {
    pogo_bytes bytes = pogo_bytes_load(files, path, error);
    const bool is_read =
        bytes.data &&
        pogo_controller_settings_parse(settings, (const char *)bytes.data, bytes.size, path, error);
    pogo_bytes_free(&bytes);
    return is_read;
}

bool hero_flags_apply(const hero_flags *flags, const pogo_files *files,
                      pogo_controller_settings *settings, pogo_error *error) {
    if (flags->file && !apply_hero_file(flags->file, files, settings, error)) {
        return false;
    }
    for (size_t i = 0; i < flags->assignments.count; i++) {
        if (!pogo_controller_settings_assign(settings, flags->assignments.items[i], error)) {
            return pogo_error_set(error, error->code, "--set: %s", error->message);
        }
    }
    return true;
}

void level_flags_init(level_flags *flags) {
    *flags = (level_flags){0};
    hero_flags_init(&flags->hero);
    pogo_flag *row = flags->table;
    *row++ = (pogo_flag){"--level", .value = "NAME", .help = "which level of an LDtk project",
                         .text = &flags->level_name};
    *row++ = (pogo_flag){.include = flags->hero.table};
    for (size_t i = 0; i < ROLE_FLAG_COUNT; i++) {
        *row++ = (pogo_flag){role_flags[i].name, .value = role_flags[i].value,
                             .help = role_flags[i].help, .list = &flags->names[i]};
    }
}

void level_flags_free(level_flags *flags) {
    hero_flags_free(&flags->hero);
    for (size_t i = 0; i < ROLE_FLAG_COUNT; i++) {
        pogo_flag_list_free(&flags->names[i]);
    }
    free(flags->overrides);
    flags->overrides = NULL;
}

static bool gather_overrides(level_flags *flags, pogo_platformer_options *rules,
                             pogo_error *error) {
    size_t total = 0;
    for (size_t i = 0; i < ROLE_FLAG_COUNT; i++) {
        total += flags->names[i].count;
    }
    free(flags->overrides);
    flags->overrides = calloc(total + 1, sizeof *flags->overrides);
    if (!flags->overrides) {
        return pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
    }
    rules->overrides = flags->overrides;
    for (size_t i = 0; i < ROLE_FLAG_COUNT; i++) {
        const pogo_flag_list *names = &flags->names[i];
        // There is one start, so the later of two counts, as with any other flag.
        const bool is_single = role_flags[i].role == POGO_ROLE_START && names->count > 0;
        for (size_t j = is_single ? names->count - 1 : 0; j < names->count; j++) {
            flags->overrides[rules->override_count++] =
                (pogo_role_override){.name = names->items[j], .role = role_flags[i].role};
        }
    }
    return true;
}

bool level_flags_resolve(level_flags *flags, const pogo_files *files, const pogo_level *level,
                         pogo_platformer_options *rules, pogo_error *error) {
    flags->settings = pogo_controller_defaults();
    *rules = (pogo_platformer_options){.settings = &flags->settings, .advice = advice};
    return pogo_platformer_read_settings(level, &flags->settings, error) &&
           hero_flags_apply(&flags->hero, files, &flags->settings, error) &&
           gather_overrides(flags, rules, error);
}

pogo_platformer *level_flags_create_platformer(level_flags *flags, const pogo_files *files,
                                               const pogo_level *level, pogo_error *error) {
    pogo_platformer_options rules;
    if (!level_flags_resolve(flags, files, level, &rules, error)) {
        return NULL;
    }
    return pogo_platformer_create(level, &rules, error);
}

static const pogo_controller_settings *settings_of(const pogo_platformer *platformer) {
    return pogo_controller_describe(pogo_platformer_describe(platformer)->controller);
}

// Lists the settings that are not the default, as --set takes them. False if there are none.
static bool list_changes(const pogo_controller_settings *settings, char text[SETTINGS_TEXT_SIZE]) {
    const pogo_controller_settings usual = pogo_controller_defaults();
    text[0] = '\0';
    for (size_t i = 0; pogo_setting_at(i); i++) {
        const pogo_setting *setting = pogo_setting_at(i);
        const float value = pogo_setting_get(setting, settings);
        if (value == pogo_setting_get(setting, &usual)) {
            continue;
        }
        const size_t length = strlen(text);
        const char *gap = length > 0 ? " " : "";
        if (setting->type == POGO_SETTING_SWITCH) {
            snprintf(text + length, SETTINGS_TEXT_SIZE - length, "%s%s=%s", gap, setting->name,
                     value != 0 ? "true" : "false");
        } else {
            snprintf(text + length, SETTINGS_TEXT_SIZE - length, "%s%s=%g", gap, setting->name,
                     (double)value);
        }
    }
    return text[0] != '\0';
}

static void print_role(FILE *stream, const pogo_platformer_info *info, pogo_role role) {
    bool is_first = true;
    for (int32_t i = 0; i < info->finding_count; i++) {
        const pogo_role_finding *found = &info->findings[i];
        if (found->role != role) {
            continue;
        }
        if (is_first) {
            fprintf(stream, "  %s:", pogo_role_name(role));
        }
        fprintf(stream, "%s %s", is_first ? "" : ",", found->source);
        if (found->name[0]) {
            fprintf(stream, " \"%s\"", found->name);
        }
        if (found->count > 1) {
            fprintf(stream, " (%" PRId32 ")", found->count);
        }
        is_first = false;
    }
    if (!is_first) {
        fputc('\n', stream);
    }
}

void print_findings(FILE *stream, const pogo_platformer *platformer) {
    const pogo_platformer_info *info = pogo_platformer_describe(platformer);
    const pogo_level_info *level = pogo_level_describe(info->level);
    const pogo_irect cells = pogo_grid_bounds(info->grid);
    const bool is_one_of_many = level->level_count > 1;
    fprintf(stream, "%s%s%s: %" PRId32 " by %" PRId32 " tiles\n", level->path,
            is_one_of_many ? ", level " : "", is_one_of_many ? level->name : "", cells.width,
            cells.height);
    for (int32_t role = POGO_ROLE_SOLID; role <= POGO_ROLE_CUSTOM; role++) {
        print_role(stream, info, (pogo_role)role);
    }
    print_role(stream, info, POGO_ROLE_SCENERY);
    if (info->exit_count == 0) {
        fputs("  exit: none, so it cannot be won; --goal NAME or --goal X,Y gives it one\n",
              stream);
    }
    char changes[SETTINGS_TEXT_SIZE];
    if (list_changes(settings_of(platformer), changes)) {
        fprintf(stream, "  hero: %s\n", changes);
    }
}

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
    const bool has_changes = list_changes(settings_of(platformer), changes);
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

bool check_replay_note(const pogo_replay_info *replay, const pogo_platformer *platformer,
                       pogo_error *error) {
    const pogo_sim *sim = pogo_platformer_sim(platformer);
    uint64_t level_hash = 0;
    if (replay->context_hash == sim->context_hash || strcmp(replay->name, sim->name) != 0 ||
        replay->rules_version != sim->rules_version ||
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
