#include "level_flags.h"

#include <stdlib.h>
#include <string.h>

#include "project_lines.h"

static const pogo_advice advice = {
    .no_ground = "name it with --solid NAME",
    .no_start = "say with --start NAME, or --start X,Y in tiles",
    .cramped_start = "use --start X,Y",
    .no_exit = "say where with --goal NAME, or --goal X,Y in tiles, or --goal right for an edge; "
               "--survey needs none",
};

static const pogo_advice project_advice = {
    .no_ground = "give NAME = solid under [names] in the project, or --solid NAME",
    .no_start = "give start = NAME or X,Y under its [level] in the project, or --start",
    .cramped_start = "give start = X,Y under its [level] in the project, or --start X,Y",
    .no_exit = "give goal = NAME, X,Y or an edge under its [level] in the project, or --goal; "
               "--survey needs none",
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
    {"--goal", "NAME|X,Y", "where the exit is; left, right, top or bottom is that edge",
     POGO_ROLE_EXIT},
};

void level_flags_init(level_flags *flags) {
    *flags = (level_flags){0};
    hero_flags_init(&flags->hero);
    flags->table[0] = (pogo_flag){"--project", .value = "FILE", .text = &flags->project_path,
                                  .help = "read this, and not the pogo.ini nearest the level"};
    flags->table[1] = (pogo_flag){.include = flags->meaning};
    pogo_flag *row = flags->meaning;
    *row++ = (pogo_flag){"--level", .value = "NAME", .help = "which level of an LDtk project",
                         .text = &flags->level_name};
    *row++ = (pogo_flag){"--world", .given = &flags->is_world,
                         .help = "take all the file's levels as the rooms of one game"};
    *row++ = (pogo_flag){"--no-world", .given = &flags->is_no_world,
                         .help = "take each level alone, even those of a Tiled .world"};
    *row++ = (pogo_flag){.include = flags->hero.table};
    for (size_t i = 0; i < ROLE_FLAG_COUNT; i++) {
        *row++ = (pogo_flag){role_flags[i].name, .value = role_flags[i].value,
                             .help = role_flags[i].help, .list = &flags->names[i]};
    }
    *row = (pogo_flag){"--role", .value = "NAME=ROLE", .list = &flags->roles,
                       .help = "give any role, as in Pad=spring or gid:26-51=solid"};
}

void level_flags_free(level_flags *flags) {
    hero_flags_free(&flags->hero);
    for (size_t i = 0; i < ROLE_FLAG_COUNT; i++) {
        pogo_flag_list_free(&flags->names[i]);
    }
    pogo_flag_list_free(&flags->roles);
    free(flags->overrides);
    free((void *)flags->route_fields);
    free(flags->texts);
    pogo_project_free(flags->project);
    *flags = (level_flags){0};
}

// There is one start, so the later of two counts, as with any other flag.
static void add_override(level_flags *flags, pogo_role_override override) {
    size_t at = 0;
    while (at < flags->override_count &&
           (override.role != POGO_ROLE_START || flags->overrides[at].role != POGO_ROLE_START)) {
        at++;
    }
    flags->overrides[at] = override;
    flags->override_count += at == flags->override_count;
}

static bool refuse_role(const char *given, pogo_error *error) {
    pogo_error_set(error, POGO_ERROR_ARGUMENT, "--role takes NAME=ROLE, not \"%.200s\"; ROLE is",
                   given);
    for (pogo_role role = 0; role < POGO_ROLE_CUSTOM; role++) {
        pogo_error_set(error, error->code, "%s %s,", error->message, pogo_role_name(role));
    }
    return pogo_error_set(error, error->code, "%s route or " KIND_PREFIX "NAME", error->message);
}

// `name` is a copy of the flag's value. A name may hold an =, and a role cannot.
static bool add_role(level_flags *flags, const char *given, char *name, pogo_error *error) {
    char *end = strrchr(name, '=');
    if (!end || end == name) {
        return refuse_role(given, error);
    }
    const char *role = end + 1 + strspn(end + 1, " ");
    while (end > name + 1 && end[-1] == ' ') {
        end--;
    }
    *end = '\0';
    pogo_role_override override = {.name = name, .role = POGO_ROLE_CUSTOM};
    if (strcmp(role, "route") == 0) {
        flags->route_fields[flags->route_field_count++] = name;
        return true;
    }
    if (strncmp(role, KIND_PREFIX, strlen(KIND_PREFIX)) == 0) {
        override.kind = role + strlen(KIND_PREFIX);
    } else if (!pogo_role_from_name(role, &override.role)) {
        return refuse_role(given, error);
    }
    add_override(flags, override);
    return true;
}

static bool make_room(level_flags *flags, pogo_error *error) {
    size_t count = flags->roles.count;
    size_t text_size = 0;
    for (size_t i = 0; i < ROLE_FLAG_COUNT; i++) {
        count += flags->names[i].count;
    }
    for (size_t i = 0; i < flags->roles.count; i++) {
        text_size += strlen(flags->roles.items[i]) + 1;
    }
    flags->overrides = calloc(count + 1, sizeof *flags->overrides);
    flags->route_fields = (const char **)calloc(count + 1, sizeof *flags->route_fields);
    flags->texts = malloc(text_size + 1);
    return (flags->overrides && flags->route_fields && flags->texts) ||
           pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
}

bool level_flags_prepare(level_flags *flags, bool has_several_files, pogo_error *error) {
    if (flags->is_world && flags->is_no_world) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "give --world or --no-world, not both");
    }
    if (!make_room(flags, error)) {
        return false;
    }
    for (size_t i = 0; i < ROLE_FLAG_COUNT; i++) {
        for (size_t j = 0; j < flags->names[i].count; j++) {
            add_override(flags, (pogo_role_override){.name = flags->names[i].items[j],
                                                     .role = role_flags[i].role});
        }
    }
    char *copy = flags->texts;
    for (size_t i = 0; i < flags->roles.count; i++) {
        const char *given = flags->roles.items[i];
        const size_t size = strlen(given) + 1;
        if (!add_role(flags, given, memcpy(copy, given, size), error)) {
            return false;
        }
        copy += size;
    }
    for (size_t i = 0; i < flags->override_count; i++) {
        pogo_role_override *override = &flags->overrides[i];
        override->is_optional = has_several_files && !is_place_role(override->role);
    }
    return true;
}

bool level_flags_take_project(level_flags *flags, const pogo_files *files, pogo_project *project,
                              pogo_error *error) {
    if (!project || !hero_flags_add(&flags->hero, files, project, error)) {
        pogo_project_free(project);
        return false;
    }
    pogo_project_free(flags->project);
    flags->project = project;
    return true;
}

bool level_flags_open_project(level_flags *flags, const pogo_files *files, const char *path,
                              pogo_error *error) {
    pogo_project *project = flags->project_path
                                ? pogo_project_load(files, flags->project_path, error)
                                : pogo_project_find(files, path, error);
    if (!project && !flags->project_path && error->code == POGO_ERROR_NOT_FOUND) {
        if (!path) {
            return pogo_error_set(error, error->code,
                                  "LEVEL is missing, and %s; `pogo init LEVEL...` writes one",
                                  error->message);
        }
        project = pogo_project_create_from_text(NULL, 0, NULL, error);
    }
    return level_flags_take_project(flags, files, project, error);
}

const char *level_flags_project_path(const level_flags *flags) {
    return pogo_project_describe(flags->project)->path;
}

pogo_disk_path level_flags_home(const level_flags *flags, const char *level_path) {
    const char *project = level_flags_project_path(flags);
    return folder_of_file(project ? project : level_path);
}

bool level_flags_resolve(level_flags *flags, const pogo_level *level,
                         pogo_platformer_options *rules, pogo_error *error) {
    *rules = (pogo_platformer_options){
        .overrides = flags->overrides,
        .override_count = flags->override_count,
        .conventions = POGO_CONVENTIONS_LATEST,
        .route_fields = flags->route_fields,
        .route_field_count = flags->route_field_count,
        .advice = level_flags_project_path(flags) ? project_advice : advice,
    };
    const bool is_read = pogo_platformer_read_project(flags->project, level, rules, error);
    rules->is_world = (rules->is_world || flags->is_world) && !flags->is_no_world;
    return is_read;
}

bool level_flags_is_world(level_flags *flags, const pogo_level *level) {
    pogo_platformer_options rules;
    pogo_error error = {0};
    level_flags_resolve(flags, level, &rules, &error);
    overlook(&error);
    return rules.is_world && pogo_level_describe(level)->level_count > 1;
}

// A fault that stops the search is met again when the game is made, and told then.
const pogo_level *level_flags_find_start(level_flags *flags, const pogo_level *level) {
    pogo_platformer_options rules;
    pogo_error error = {0};
    const bool is_world = level_flags_resolve(flags, level, &rules, &error) && rules.is_world;
    pogo_platformer *world = is_world ? pogo_platformer_create(level, &rules, &error) : NULL;
    overlook(&error);
    const pogo_level *start = world ? pogo_platformer_describe(world)->level : level;
    pogo_platformer_free(world);
    return start;
}
