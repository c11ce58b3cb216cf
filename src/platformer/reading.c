// Reads a level as the options say, and says what is missing when it cannot.
#include <string.h>

#include "core/text.h"
#include "platformer/builder.h"

pogo_controller *pogo__controller_for(const pogo_platformer_options *options, pogo_error *error) {
    pogo_controller_settings settings =
        options->settings ? *options->settings : pogo_controller_defaults();
    const char *change = options->reading ? options->reading->setting : NULL;
    if (change && !pogo_controller_settings_assign(&settings, change, error)) {
        return NULL;
    }
    return pogo_controller_create(&settings, error);
}

bool pogo__reading_check_options(const pogo_platformer *platformer,
                                 const pogo_platformer_options *options, pogo_error *error) {
    if (options->missing) {
        *options->missing = 0;
    }
    if ((unsigned)options->conventions > POGO_CONVENTIONS_LATEST) {
        return pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                              "version %u of the level conventions is newer than this Pogo",
                              (unsigned)options->conventions + 1);
    }
    for (size_t i = 0; i < options->override_count; i++) {
        const pogo_role_override *override = &options->overrides[i];
        const bool is_kind = override->role == POGO_ROLE_CUSTOM && override->kind;
        if (!override->name || ((unsigned) override->role >= POGO_ROLE_CUSTOM && !is_kind)) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "override %zu needs a name and a stock role, or a kind", i);
        }
    }
    for (size_t i = 0; i < platformer->own_kind_count; i++) {
        const char *name = platformer->kinds[i].name;
        if (!name || strcmp(pogo__words_of(name).text, " ") == 0) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT, "kind %zu needs a name", i);
        }
    }
    return true;
}

static bool read_cell(const char *text, pogo_vec2 *cell) {
    pogo__span across;
    pogo__span down;
    double x = 0;
    double y = 0;
    if (!pogo__span_split(pogo__span_of(text), ',', &across, &down) ||
        !pogo__parse_number(across, &x) || !pogo__parse_number(down, &y)) {
        return false;
    }
    *cell = (pogo_vec2){(float)x, (float)y};
    return true;
}

// Places the start or an exit where an override gives a cell.
static bool place_override(pogo__builder *builder, size_t index) {
    const pogo_role_override *override = &builder->namer.overrides[index];
    pogo_vec2 cell;
    if ((override->role != POGO_ROLE_START && override->role != POGO_ROLE_EXIT) ||
        !read_cell(override->name, &cell)) {
        return true;
    }
    const pogo_irect all = builder->terrain.bounds;
    const pogo_rect area = {(float)all.x, (float)all.y, (float)all.width, (float)all.height};
    if (!pogo_rect_contains(area, cell)) {
        return pogo_error_set(builder->error, POGO_ERROR_ARGUMENT,
                              "the %s, %s, is outside it: its tiles run from %d,%d to %d,%d",
                              pogo_role_name(override->role), override->name, all.x, all.y,
                              all.x + all.width - 1, all.y + all.height - 1);
    }
    builder->namer.overrides_used[index] = true;
    const pogo__part part = {
        .meaning = {.role = override->role,
                    .source = "tile",
                    .name = override->name,
                    .is_forced = true},
        .area = {cell.x, cell.y, 1, 1},
    };
    return pogo__thing_add(builder, &part);
}

static bool place_overrides(pogo__builder *builder) {
    for (size_t i = 0; i < builder->namer.override_count; i++) {
        if (!place_override(builder, i)) {
            return false;
        }
    }
    return true;
}

static bool has_moving_ground(const pogo_platformer *platformer) {
    const pogo_thing *things = platformer->things.items;
    for (size_t i = 0; i < platformer->things.count; i++) {
        if (things[i].role == POGO_ROLE_PLATFORM || things[i].role == POGO_ROLE_CUSTOM) {
            return true;
        }
    }
    return false;
}

static void note_missing(const pogo__builder *builder, pogo_role role) {
    if (builder->options->missing) {
        *builder->options->missing |= ROLE_BIT(role);
    }
}

static bool check_overrides_are_used(pogo__builder *builder) {
    pogo__namer *namer = &builder->namer;
    pogo__namer_read_siblings(namer, builder->level);
    for (size_t i = 0; i < namer->override_count; i++) {
        const pogo_role_override *override = &namer->overrides[i];
        if (!namer->overrides_used[i] && !override->is_optional) {
            note_missing(builder, override->role);
            pogo_error_set(builder->error, POGO_ERROR_NOT_FOUND,
                           "nothing in it is called \"%s\", which was given as %s", override->name,
                           override->role == POGO_ROLE_CUSTOM ? override->kind
                                                              : pogo_role_name(override->role));
            return pogo__namer_list_names(namer, builder->error);
        }
    }
    return true;
}

// Adds to the error's message.
static void say_lack(pogo_error *error, const char *lack, const char *advice) {
    pogo_error_set(error, POGO_ERROR_NOT_FOUND, "%s%s%s%s%s", error->message,
                   error->message[0] ? "; and " : "", lack, advice ? ": " : "",
                   advice ? advice : "");
}

static bool check_nothing_is_missing(pogo__builder *builder) {
    const pogo_advice *advice = &builder->options->advice;
    pogo_error lacks = {0};
    if (!builder->terrain.has_ground && !has_moving_ground(builder->platformer)) {
        note_missing(builder, POGO_ROLE_SOLID);
        say_lack(&lacks, "cannot tell what is solid", advice->no_ground);
    }
    if (!pogo__start_is_known(builder)) {
        note_missing(builder, POGO_ROLE_START);
        say_lack(&lacks, "cannot tell where the hero starts", advice->no_start);
    }
    if (lacks.code == POGO_ERROR_NONE) {
        return true;
    }
    *builder->error = lacks;
    return pogo__namer_list_names(&builder->namer, builder->error);
}

// A level with no exit can be played, so this is for the check to say.
static bool word_no_exit(pogo__builder *builder) {
    pogo_platformer *platformer = builder->platformer;
    pogo_error lack = {0};
    say_lack(&lack, "it has no exit", builder->options->advice.no_exit);
    pogo__namer_list_names(&builder->namer, &lack);
    platformer->no_exit =
        pogo__arena_copy(&platformer->texts, lack.message, strlen(lack.message), builder->error);
    return platformer->no_exit != NULL;
}

static bool begin_naming(pogo__builder *builder) {
    const pogo_platformer *platformer = builder->platformer;
    const pogo_platformer_options *options = builder->options;
    pogo__namer *namer = &builder->namer;
    bool is_sound = true;
    namer->conventions = pogo__conventions_row(options->conventions);
    for (size_t i = 0; is_sound && i < platformer->kind_count; i++) {
        is_sound = pogo__namer_add_kind(namer, platformer->kinds[i].name, (int32_t)i,
                                        i >= platformer->own_kind_count, builder->error);
    }
    const pogo_role_override *last = options->reading ? &options->reading->override : NULL;
    return is_sound && pogo__namer_set_overrides(namer, options->overrides, options->override_count,
                                                 last, builder->error);
}

static void tell_overrides_found(const pogo__builder *builder) {
    const pogo_platformer_options *options = builder->options;
    for (size_t i = 0; options->overrides_found && i < options->override_count; i++) {
        options->overrides_found[i] =
            i < builder->namer.override_count && builder->namer.overrides_used[i];
    }
}

bool pogo__read_level(pogo__builder *builder) {
    const bool is_read = begin_naming(builder) && pogo__terrain_begin(builder) &&
                         place_overrides(builder) && pogo__survey_level(builder) &&
                         check_overrides_are_used(builder) && check_nothing_is_missing(builder) &&
                         pogo__terrain_finish(builder) && pogo__start_settle(builder) &&
                         pogo__locks_build(builder) && pogo__routes_build(builder) &&
                         word_no_exit(builder);
    tell_overrides_found(builder);
    pogo__namer_free(&builder->namer);
    pogo__terrain_free(&builder->terrain);
    return is_read;
}
