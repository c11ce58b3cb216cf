// Reads a level as the options say, and says what is missing when it cannot.
#include <string.h>

#include "meaning/route_fields.h"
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

static bool has_moving_ground(const pogo_platformer *platformer) {
    const pogo_thing *things = platformer->things.items;
    for (size_t i = 0; i < platformer->things.count; i++) {
        const bool is_own = things[i].role == POGO_ROLE_CUSTOM &&
                            (size_t)things[i].kind < platformer->own_kind_count;
        if (things[i].role == POGO_ROLE_PLATFORM || is_own) {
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
    const pogo__override *overrides = namer->overrides.items;
    bool has_read_siblings = false;
    for (size_t i = 0; i < namer->overrides.count; i++) {
        const pogo_role_override *override = &overrides[i].given;
        if (overrides[i].is_used || (override->is_optional && !builder->options->overrides_found)) {
            continue;
        }
        if (!has_read_siblings) {
            pogo__namer_read_siblings(namer, builder->level);
            has_read_siblings = true;
        }
        if (!overrides[i].is_used && !override->is_optional) {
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
    if (!pogo__start_named(builder)) {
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

static bool add_override(pogo__builder *builder, const pogo_role_override *given) {
    pogo__namer *namer = &builder->namer;
    if (!pogo__namer_add_override(namer, given, builder->error)) {
        return false;
    }
    const pogo__override *overrides = namer->overrides.items;
    if (given->role == POGO_ROLE_CUSTOM && overrides[namer->overrides.count - 1].is_void) {
        pogo__doubt(&builder->notes, TOPIC_WORD, NO_READING, NO_READING,
                    "\"%s\" was given as \"%s\", a kind that is not known here", given->name,
                    given->kind);
    }
    return true;
}

static bool begin_naming(pogo__builder *builder) {
    const pogo_platformer *platformer = builder->platformer;
    const pogo_platformer_options *options = builder->options;
    const pogo_reading reading = options->reading ? *options->reading : NO_READING;
    pogo__namer *namer = &builder->namer;
    pogo_error *error = builder->error;
    bool is_sound = pogo__namer_begin(namer, builder->level, options->conventions, error);
    if (namer->conventions->reads_all_routes) {
        namer->bounds_scale = pogo__find_bounds_scale(builder->level);
    }
    for (size_t i = 0; is_sound && i < platformer->kind_count; i++) {
        is_sound = pogo__namer_add_kind(namer, platformer->kinds[i].name, (int32_t)i,
                                        i >= platformer->own_kind_count, error);
    }
    for (size_t i = 0; is_sound && i < options->override_count; i++) {
        is_sound = add_override(builder, &options->overrides[i]);
    }
    for (size_t i = 0; is_sound && i < options->route_field_count; i++) {
        is_sound = pogo__namer_add_route_field(namer, options->route_fields[i], error);
    }
    return is_sound && (!reading.override.name || add_override(builder, &reading.override)) &&
           (!reading.route_field || pogo__namer_add_route_field(namer, reading.route_field, error));
}

static bool take_census(pogo__builder *builder) {
    pogo__census *census = &builder->census;
    *census =
        (pogo__census){.level = builder->level, .namer = &builder->namer, .notes = &builder->notes};
    census->is_room = builder->is_room;
    if (builder->platformer->info.room > 0) {
        census->precedents = builder[-1].census.precedents;
    }
    if (!pogo__census_take(census, builder->error)) {
        return false;
    }
    if (builder->guesses) {
        builder->platformer->info.guessed |=
            pogo__guess_ground(census) ? ROLE_BIT(POGO_ROLE_SOLID) : 0;
        pogo__weigh_suspects(census);
    }
    return true;
}

// The exit is chosen by where the start is or, if nothing marks that, the start by where it is. A
// world's doors and flags are not where it ends.
static bool guess_ends(pogo__builder *builder) {
    if (!builder->guesses || pogo__marks_its_ends(builder->level)) {
        return true;
    }
    pogo__start_take_lead(builder);
    if (builder->is_room) {
        return pogo__start_guess_place(builder);
    }
    return pogo__exit_guess(builder) && pogo__start_guess_place(builder) &&
           pogo__exit_guess_edge(builder);
}

bool pogo__read_doubts(pogo__builder *builder) {
    pogo_platformer_info *info = &builder->platformer->info;
    if (builder->guesses) {
        pogo__note_oddities(builder);
    }
    return pogo__list_unread(&builder->census, &info->unread, &info->unread_count) &&
           pogo__notes_finish(&builder->notes, &info->doubts, &info->doubt_count);
}

static void tell_overrides_found(const pogo__builder *builder) {
    const pogo_platformer_options *options = builder->options;
    const pogo__override *overrides = builder->namer.overrides.items;
    for (size_t i = 0; options->overrides_found && i < options->override_count; i++) {
        options->overrides_found[i] = i < builder->namer.overrides.count && overrides[i].is_used;
    }
}

// In a world, a cell that an override gives is one of the room that was named.
bool pogo__read_parts(pogo__builder *builder) {
    const bool is_named = builder->platformer->info.room == builder->site->game->start_room;
    builder->notes = (pogo__notes){.texts = &builder->platformer->texts, .error = builder->error};
    builder->guesses = pogo__conventions_row(builder->options->conventions)->guesses;
    return begin_naming(builder) && pogo__terrain_begin(builder) &&
           (!is_named || pogo__place_overrides(builder)) && take_census(builder) &&
           pogo__survey_level(builder) && pogo__terrain_finish(builder);
}

// An override counts as used if any room has its name.
static void gather_uses(const pogo__site *site, pogo__namer *into) {
    pogo__override *overrides = into->overrides.items;
    for (int32_t i = 0; i < site->game->room_count; i++) {
        const pogo__override *others = site->builders[i].namer.overrides.items;
        for (size_t k = 0; k < into->overrides.count; k++) {
            overrides[k].is_used |= others[k].is_used;
        }
    }
}

bool pogo__read_start(const pogo__site *site) {
    pogo__start_choose_room(site);
    pogo__builder *first = &site->builders[site->game->start_room];
    gather_uses(site, &first->namer);
    if (!check_overrides_are_used(first) || !guess_ends(first) ||
        !check_nothing_is_missing(first)) {
        pogo__name_level_in(site->error, first->level);
        return false;
    }
    return pogo__for_each_room(site, pogo__start_settle);
}

bool pogo__read_motion(pogo__builder *builder) {
    builder->scales = pogo__units_settle(builder);
    return pogo__routes_build(builder) && word_no_exit(builder);
}

void pogo__reading_end(const pogo__site *site, bool is_built) {
    for (int32_t i = 0; i < site->game->room_count; i++) {
        pogo__builder *builder = &site->builders[i];
        if (i == site->game->start_room) {
            tell_overrides_found(builder);
        }
        // A message that could not be kept must not be mistaken for a fault of the level.
        if (!is_built && builder->notes.has_failed) {
            pogo__out_of_memory(site->error);
        }
        pogo__array_free(&builder->exit_leads);
        pogo__array_free(&builder->ladders);
        pogo__census_free(&builder->census);
        pogo__namer_free(&builder->namer);
        pogo__terrain_free(&builder->terrain);
    }
}
