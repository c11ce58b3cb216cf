// Turns the command line into a run, or answers it there and then.
#include "game.h"
#include "rules/generate.h"
#include "rules/survey.h"

#include <pogo/system.h>

const pogo_flag *launch_describe_flags(launch_flags *flags) {
    *flags = (launch_flags){
        .level = 1,
        .table = {
            {.name = "--mode",
             .value = "story|endless|daily",
             .help = "what to play",
             .choice = &flags->mode,
             .given = &flags->has_mode},
            {.name = "--level",
             .value = "N",
             .help = "start at this level, from 1 to 10",
             .integer = &flags->level,
             .given = &flags->has_level,
             .low = 1,
             .high = JUMPER_LAST_LEVEL},
            {.name = "--dump-level",
             .help = "print where everything is in the level, and exit",
             .given = &flags->dumps_level},
            {.name = "--prove",
             .value = "A..B",
             .help = "have the solver finish the level for each of these seeds, and exit",
             .text = &flags->seeds_to_prove},
        }};
    return flags->table;
}

static bool prove_seeds(const launch_flags *flags, pogo_error *error) {
    const bool is_watched = pogo_system_terminal().is_present;
    const jumper_survey_options options = {.seeds = flags->seeds_to_prove,
                                           .level = flags->level,
                                           .is_endless = flags->mode == JUMPER_MODE_ENDLESS,
                                           .summary = stdout,
                                           .progress = is_watched ? stderr : NULL};
    return jumper_survey(&options, error);
}

static bool dump_level(const pogo_setup *setup, pogo_error *error) {
    jumper_course course;
    jumper_course_generate(&course, jumper_setup_course(setup));
    return jumper_course_dump(&course, stdout) ||
           pogo_error_set(error, POGO_ERROR_IO, "the level could not be written");
}

// The prover has been through the level already, so --solve need not search again.
static bool take_route(pogo_launch *launch, const jumper_prover *prover, pogo_error *error) {
    launch->route = jumper_prover_replay(prover, error);
    if (!launch->route) {
        return false;
    }
    launch->setup = pogo_replay_describe(launch->route)->setup;
    return true;
}

static bool suits_replay(const launch_flags *flags, const pogo_replay_info *replay) {
    const jumper_course_id first = jumper_setup_course(&replay->setup);
    return (!flags->has_level || flags->level == first.level) &&
           (!flags->has_mode || (flags->mode == JUMPER_MODE_ENDLESS) == first.is_endless);
}

// Why some flag would have to be ignored, or NULL.
static const char *find_conflict(const launch_flags *flags, const pogo_launch *launch) {
    if (flags->mode == JUMPER_MODE_DAILY && (launch->has_seed || flags->seeds_to_prove)) {
        return "--seed and --prove cannot go with --mode daily, whose seed is the date";
    }
    if (flags->seeds_to_prove && (launch->has_seed || launch->replay || flags->dumps_level)) {
        return "--prove has seeds of its own; leave out --seed, --replay and --dump-level";
    }
    if (launch->replay && !suits_replay(flags, launch->replay)) {
        return "the replay was made in another mode or level; leave out --mode and --level";
    }
    return NULL;
}

static uint64_t first_seed(jumper *game, const pogo_launch *launch) {
    if (launch->has_seed || launch->is_headless) {
        return launch->setup.seed;
    }
    // A dump does not name its seed, so one of a random seed would be of no use.
    return game->flags.dumps_level ? 1 : jumper_new_seed(game);
}

bool launch_configure(pogo_launch *launch, pogo_error *error) {
    jumper *game = launch->user;
    const launch_flags *flags = &game->flags;
    const char *conflict = find_conflict(flags, launch);
    if (conflict) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s", conflict);
    }
    launch->is_finished = flags->seeds_to_prove || flags->dumps_level;
    if (flags->seeds_to_prove) {
        return prove_seeds(flags, error);
    }

    game->random = pogo_random_seed(launch->setup.seed, 0);
    game->mode = (jumper_mode)flags->mode;
    game->first_level = flags->level;
    game->seed = first_seed(game, launch);
    game->prover = jumper_prover_create(error);
    if (!game->prover) {
        return false;
    }
    if (launch->replay) {
        return !flags->dumps_level || dump_level(&launch->replay->setup, error);
    }
    if (!jumper_next_setup(game, &launch->setup, error)) {
        return false;
    }
    if (flags->dumps_level) {
        return dump_level(&launch->setup, error);
    }
    return !launch->is_solving || take_route(launch, game->prover, error);
}
