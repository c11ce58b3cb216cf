// Reads the sections and keys of a project file.
#include <pogo/hash.h>

#include <stdio.h>
#include <string.h>

#include "core/encoding.h"
#include "meaning/ini.h"
#include "meaning/project.h"

enum {
    MAX_ENTRIES = 8192, // sections and keys
};

static const char kind_prefix[] = "kind:";

// A key that has been given, to notice a second.
typedef struct given_key {
    uint64_t key; // a hash, with its section
    uint64_t value;
    int32_t line;
} given_key;

typedef struct reader reader;
typedef bool pair_reader(reader *in, const pogo__ini_line *line);

struct reader {
    pogo_project *project;
    pair_reader *read_pair; // of the section that it is in
    int32_t scope;
    int32_t line;
    int32_t entries;
    pogo__array given; // of given_key
    bool is_speed_by_frame;
    pogo_error *error;
};

static uint64_t hash_in_any_case(uint64_t hash, pogo__span text) {
    for (size_t i = 0; i < text.length; i++) {
        hash = pogo_hash_add(hash, (uint8_t)pogo__lower_case(text.start[i]));
    }
    return pogo_hash_add(hash, text.length);
}

// Whichever of two values won, someone would be surprised.
static bool give_once(reader *in, const char *section, pogo__span key, pogo__span value) {
    const uint64_t place = hash_in_any_case((uint64_t)in->scope, pogo__span_of(section));
    const given_key now = {hash_in_any_case(place, key), hash_in_any_case(0, value), in->line};
    const given_key *given = in->given.items;
    for (size_t i = 0; i < in->given.count; i++) {
        if (given[i].key == now.key && given[i].value != now.value) {
            return pogo_error_set(in->error, POGO_ERROR_FORMAT,
                                  "\"%.*s\" has another value on line %d; keep one of the two",
                                  SPAN_FORMAT(pogo__ini_shorten(key)), (int)given[i].line);
        }
    }
    return pogo__array_append(&in->given, &now, 1, sizeof now, in->error);
}

// Keeps `before` and then what `text` stands for.
static const char *keep(const reader *in, pogo__span before, pogo__ini_text text) {
    char *kept = pogo__arena_allocate(&in->project->texts, before.length + text.span.length + 1, 1,
                                      in->error);
    if (kept) {
        memcpy(kept, before.start, before.length);
        pogo__ini_unquote(text, kept + before.length);
    }
    return kept;
}

static const char *keep_text(const reader *in, pogo__ini_text text) {
    return keep(in, pogo__span_of(""), text);
}

static bool add_name(const reader *in, pogo__ini_text name, pogo_role_override override) {
    override.name = keep_text(in, name);
    const pogo__project_name entry = {override, in->scope};
    return override.name &&
           pogo__array_append(&in->project->names, &entry, 1, sizeof entry, in->error);
}

static bool refuse_value(const reader *in, const pogo__ini_line *line, const char *wanted) {
    return pogo_error_set(in->error, POGO_ERROR_FORMAT, "%.*s must be %s, not \"%.*s\"",
                          SPAN_FORMAT(line->key.span), wanted,
                          SPAN_FORMAT(pogo__ini_shorten(pogo__ini_word(line->value))));
}

static bool refuse_key(const reader *in, const pogo__ini_line *line, const char *right_ones) {
    return pogo_error_set(in->error, POGO_ERROR_FORMAT, "there is no key \"%.*s\" here; %s",
                          SPAN_FORMAT(pogo__ini_shorten(line->key.span)), right_ones);
}

static bool is_key(const pogo__ini_line *line, const char *name) {
    return pogo__ini_spells(line->key.span, name);
}

static bool is_place(const pogo__ini_line *line) {
    return is_key(line, "start") || is_key(line, "goal") || is_key(line, "exit");
}

// Such as a cell that was typed with a full-width comma, and would be sought as a name.
static bool is_mistyped_cell(pogo__span text) {
    return text.start[0] >= '0' && text.start[0] <= '9' && pogo__has_lookalike(text);
}

// A level has one start, and may have several goals.
static bool read_place(reader *in, const pogo__ini_line *line) {
    const bool is_start = is_key(line, "start");
    if (line->value.span.length == 0 ||
        (!line->value.quote && is_mistyped_cell(line->value.span))) {
        return refuse_value(in, line,
                            is_start ? "a name or X,Y" : "a name, X,Y, left, right, top or bottom");
    }
    const pogo_role_override override = {.role = is_start ? POGO_ROLE_START : POGO_ROLE_EXIT,
                                         .is_optional = in->scope == SCOPE_ALL};
    return (!is_start || give_once(in, "level", line->key.span, line->value.span)) &&
           add_name(in, line->value, override);
}

static bool read_version(reader *in, const pogo__ini_line *line) {
    const pogo__span value = pogo__ini_word(line->value);
    uint64_t version = 0;
    if (!pogo__parse_unsigned(value, &version) || version == 0) {
        return refuse_value(in, line, "a whole number from 1");
    }
    if (version > POGO_CONVENTIONS_LATEST + 1) {
        return pogo_error_set(in->error, POGO_ERROR_UNSUPPORTED,
                              "version %.*s needs a newer Pogo; this one reads up to version %d",
                              SPAN_FORMAT(pogo__ini_shorten(value)), POGO_CONVENTIONS_LATEST + 1);
    }
    in->project->info.conventions = (pogo_conventions)(version - 1);
    return give_once(in, "", line->key.span, value);
}

static bool read_world(reader *in, const pogo__ini_line *line) {
    pogo__project_world said = {.scope = in->scope};
    if (!pogo__parse_bool(pogo__ini_word(line->value), &said.is_world)) {
        return refuse_value(in, line, "true or false");
    }
    return give_once(in, "", line->key.span, pogo__span_of(said.is_world ? "true" : "false")) &&
           pogo__array_append(&in->project->worlds, &said, 1, sizeof said, in->error);
}

static bool read_top(reader *in, const pogo__ini_line *line) {
    if (is_key(line, "version")) {
        return read_version(in, line);
    }
    if (is_key(line, "world")) {
        return read_world(in, line);
    }
    return is_place(line)
               ? read_place(in, line)
               : refuse_key(in, line,
                            "the keys above the sections are version, world, start and "
                            "goal, and others go under [names], [units], [hero] or [level]");
}

static bool refuse_role(const reader *in, const pogo__ini_line *line, const char *role) {
    pogo_role meant;
    const char *key = keep_text(in, line->key);
    if (!key) {
        return false;
    }
    const char *hint = role[0] && pogo_role_from_name(key, &meant)
                           ? " The name comes first: NAME = ROLE."
                       : strchr(role, '=') ? " A name with = goes in quotes."
                                           : "";
    pogo_error_set(in->error, POGO_ERROR_FORMAT, "\"%.*s\" is no role.%s The roles are",
                   SPAN_FORMAT(pogo__ini_shorten(pogo__span_of(role))), hint);
    for (pogo_role each = 0; each < POGO_ROLE_CUSTOM; each++) {
        pogo_error_set(in->error, POGO_ERROR_FORMAT, "%s %s,", in->error->message,
                       pogo_role_name(each));
    }
    return pogo_error_set(in->error, POGO_ERROR_FORMAT, "%s route and %sNAME", in->error->message,
                          kind_prefix);
}

static bool read_name(reader *in, const pogo__ini_line *line) {
    const pogo__span word = pogo__ini_word(line->value);
    const char *role = keep_text(in, (pogo__ini_text){word, line->value.quote});
    if (!role || !give_once(in, "names", line->key.span, word)) {
        return false;
    }
    if (pogo__span_matches(word, "route")) {
        const char *field = keep_text(in, line->key);
        return field &&
               pogo__array_append(&in->project->route_fields, &field, 1, sizeof field, in->error);
    }
    pogo_role_override override = {.role = POGO_ROLE_CUSTOM, .is_optional = true};
    const size_t prefix_length = strlen(kind_prefix);
    if (strlen(role) > prefix_length &&
        pogo__span_matches((pogo__span){role, prefix_length}, kind_prefix)) {
        override.kind = role + prefix_length + strspn(role + prefix_length, " ");
    } else if (!pogo_role_from_name(role, &override.role)) {
        return refuse_role(in, line, role);
    }
    return add_name(in, line->key, override);
}

static pogo_length_unit unit_of(const pogo__measure *measure) {
    return measure->is_in_pixels ? POGO_LENGTH_PIXELS : POGO_LENGTH_TILES;
}

static bool read_frame_rate(reader *in, const pogo__ini_line *line) {
    pogo__hero_line rate;
    const pogo__span value = pogo__ini_word(line->value);
    if (!pogo__hero_line_read(line->key.span, value, &rate, in->error)) {
        return false;
    }
    in->project->frame_rate = (float)rate.measure.number;
    return give_once(in, "units", pogo__span_of(rate.name), value);
}

static bool read_units(reader *in, const pogo__ini_line *line) {
    const pogo__span value = pogo__ini_word(line->value);
    pogo_units *units = &in->project->units;
    if (is_key(line, "frame_rate")) {
        return read_frame_rate(in, line);
    }
    if (!is_key(line, "speed") && !is_key(line, "distance")) {
        return refuse_key(in, line, "the keys of [units] are speed, distance and frame_rate");
    }
    const bool is_speed = is_key(line, "speed");
    pogo__measure unit = {.dimension = pogo__dimension_of(is_speed ? "speed" : "distance")};
    if (!pogo__measure_read_unit(value, &unit)) {
        return refuse_value(in, line, unit.dimension.units);
    }
    *(is_speed ? &units->speed : &units->distance) = unit_of(&unit);
    in->is_speed_by_frame |= unit.is_in_frames;
    return give_once(in, "units", line->key.span, value);
}

static bool read_hero(reader *in, const pogo__ini_line *line) {
    pogo_project *project = in->project;
    const pogo__span value = pogo__ini_word(line->value);
    const char *place =
        pogo__project_place(project, pogo__project_name_of(project), in->line, in->error);
    if (!place ||
        !pogo__project_add_hero_line(project, line->key.span, value, in->scope, place, in->error)) {
        return false;
    }
    const pogo__hero_line *added =
        (const pogo__hero_line *)project->hero.items + project->hero.count - 1;
    return give_once(in, "hero", pogo__span_of(added->name), value);
}

static bool read_level(reader *in, const pogo__ini_line *line) {
    if (is_place(line)) {
        return read_place(in, line);
    }
    if (is_key(line, "world")) {
        return read_world(in, line);
    }
    if (read_hero(in, line)) {
        return true;
    }
    return in->error->code == POGO_ERROR_NOT_FOUND &&
           pogo_error_set(in->error, POGO_ERROR_FORMAT,
                          "[level] takes start, goal, world and the hero's settings, but %s",
                          in->error->message);
}

static bool is_absolute(pogo__span path) {
    return strchr("/\\", path.start[0]) || (path.length > 1 && path.start[1] == ':');
}

static pogo__span folder_of(const char *path) {
    pogo__span folder = pogo__span_of(path ? path : "");
    while (folder.length > 0 && !strchr("/\\", folder.start[folder.length - 1])) {
        folder.length--;
    }
    return folder;
}

static bool is_same_level(const pogo_project_level *a, const pogo_project_level *b) {
    return strcmp(a->path, b->path) == 0 &&
           (a->name && b->name ? strcmp(a->name, b->name) == 0 : a->name == b->name);
}

static bool begin_level(reader *in, const pogo__ini_line *line) {
    pogo__array *levels = &in->project->levels;
    if (line->value.span.length == 0) {
        return pogo_error_set(in->error, POGO_ERROR_FORMAT,
                              "expected [level FILE], or [level FILE > NAME] for one of several");
    }
    const pogo__span folder =
        folder_of(is_absolute(line->value.span) ? "" : in->project->info.path);
    const bool has_name = line->part.span.length > 0;
    const pogo_project_level level = {keep(in, folder, line->value),
                                      has_name ? keep_text(in, line->part) : NULL, in->line};
    if (!level.path || (has_name && !level.name)) {
        return false;
    }
    in->read_pair = read_level;
    for (in->scope = 0; (size_t)in->scope < levels->count; in->scope++) {
        if (is_same_level((const pogo_project_level *)levels->items + in->scope, &level)) {
            return true;
        }
    }
    return pogo__array_append(levels, &level, 1, sizeof level, in->error);
}

static bool begin_section(reader *in, const pogo__ini_line *line) {
    static const struct {
        const char *name;
        pair_reader *read_pair;
    } sections[] = {{"names", read_name}, {"units", read_units}, {"hero", read_hero}};
    if (is_key(line, "level")) {
        return begin_level(in, line);
    }
    const bool is_one_word = line->value.span.length == 0 && line->part.span.length == 0;
    for (size_t i = 0; is_one_word && i < COUNT_OF(sections); i++) {
        if (is_key(line, sections[i].name)) {
            in->read_pair = sections[i].read_pair;
            in->scope = SCOPE_ALL;
            return true;
        }
    }
    return pogo_error_set(in->error, POGO_ERROR_FORMAT,
                          "there is no section [%.*s%s%.*s]; the sections are [names], [units], "
                          "[hero] and [level FILE]",
                          SPAN_FORMAT(pogo__ini_shorten(line->key.span)), is_one_word ? "" : " ",
                          SPAN_FORMAT(pogo__ini_shorten(line->value.span)));
}

static bool read_line(reader *in, pogo__span text) {
    pogo__ini_line line;
    if (!pogo__ini_read_line(text, &line, in->error)) {
        return false;
    }
    if (line.kind == INI_NOTHING) {
        return true;
    }
    if (++in->entries > MAX_ENTRIES) {
        return pogo_error_set(in->error, POGO_ERROR_LIMIT,
                              "is past the limit of %d sections and keys", MAX_ENTRIES);
    }
    return line.kind == INI_SECTION ? begin_section(in, &line) : in->read_pair(in, &line);
}

static bool read_lines(reader *in, pogo__span rest, pogo_error *error) {
    pogo__span line;
    for (in->line = 1; pogo__span_next_line(&rest, &line); in->line++) {
        if (!read_line(in, line)) {
            char place[POGO_ERROR_MESSAGE_SIZE];
            snprintf(place, sizeof place, "%s:%d", pogo__project_name_of(in->project),
                     (int)in->line);
            return pogo__project_fail(place, line, in->error, error);
        }
    }
    return true;
}

bool pogo__project_read(pogo_project *project, pogo__span text, pogo_error *error) {
    pogo_error cause = {0};
    reader in = {.project = project, .read_pair = read_top, .scope = SCOPE_ALL, .error = &cause};
    const bool is_read =
        read_lines(&in, pogo__span_skip_bom(text), error) &&
        pogo__hero_lines_check_units(project->hero.items, project->hero.count, error);
    project->units.frame_rate = in.is_speed_by_frame ? project->frame_rate : 0;
    pogo__array_free(&in.given);
    return is_read;
}
