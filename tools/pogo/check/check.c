// `pogo check`: reads the flags.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "job.h"

#define SHORTEST_TIME 0.001

enum {
    KILOBYTE = 1024,
};

// The bytes in one of `unit`, such as "M", "mb" or "MiB". 0 if it is no unit.
static double bytes_in(const char *unit) {
    static const char letters[] = "KMGT";
    const char *letter = strchr(letters, unit[0] == '\0' ? 'M' : toupper((unsigned char)unit[0]));
    const char *rest = unit + (unit[0] != '\0');
    const bool has_i = toupper((unsigned char)rest[0]) == 'I' && rest[1] != '\0';
    rest += has_i;
    rest += toupper((unsigned char)rest[0]) == 'B';
    if (!letter || rest[0] != '\0') {
        return 0;
    }
    double bytes = KILOBYTE;
    for (; letter > letters; letter--) {
        bytes *= KILOBYTE;
    }
    return bytes;
}

static bool read_memory(const char *text, size_t *bytes, pogo_error *error) {
    char *unit = NULL;
    const double number = strtod(text, &unit);
    const bool is_decimal = unit == text + strspn(text, "0123456789.");
    const double size = number * bytes_in(unit + strspn(unit, " "));
    if (!is_decimal || !(size >= 1)) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "--max-memory takes a size above 0, such as 500M or 2G (a bare "
                              "number is megabytes), not \"%s\"",
                              text);
    }
    *bytes = size < (double)SIZE_MAX ? (size_t)size : SIZE_MAX;
    return true;
}

static bool check_output_flags(const check_job *job, pogo_error *error) {
    if ((job->record && !job->record[0]) || (job->picture && !job->picture[0])) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "--record and --picture need a file name");
    }
    return !job->record || !job->picture || !pogo_disk_is_same_file(job->record, job->picture) ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s: --record and --picture need a file each",
                          job->picture);
}

static bool prepare(check_job *job, const char *memory, const char *least, pogo_error *error) {
    if (!check_output_flags(job, error)) {
        return false;
    }
    job->least = least ? pogo_setting_find(least, error) : NULL;
    if (least && !job->least) {
        return pogo_error_set(error, error->code, "--least: %s", error->message);
    }
    job->search.whole_area = job->picture != NULL;
    job->search.difficulty |= job->search.min_window > 0;
    job->search.exact_coins = job->needs_all_coins;
    return !memory || read_memory(memory, &job->search.max_memory, error);
}

static void free_job(check_job *job) {
    free(job->tags.items);
    free(job->names);
    text_free(&job->told);
    file_guard_free(&job->inputs);
    file_guard_free(&job->written);
    level_flags_free(&job->flags);
}

static const char about[] =
    "Plays each level with the real physics, to find out whether it can be finished\n"
    "and which coins can be reached. Places are tiles, as --start and --goal take them.\n"
    "Exits with 0 if all are solved, 1 if any has no route, otherwise 3 if any is\n"
    "undecided; 2 is bad input. With no LEVEL, it checks all that pogo.ini lists.";

// `watch` is started if the flags ask for it.
static int check_once(int argc, char **argv, save_watch *watch) {
    check_job job = {.watch = watch, .files = *disk_files()};
    pogo_flag_list paths = {0};
    pogo_flag_list without = {0};
    const char *memory = NULL;
    const char *least = NULL;
    uint64_t states = 0;
    bool is_watching = false;
    level_flags_init(&job.flags);
    file_guard_init(&job.inputs);
    file_guard_init(&job.written);
    const pogo_flag flags[] = {
        {"LEVEL", .help = "Tiled maps, LDtk projects or text levels", .list = &paths},
        {"--picture", .value = "OUT.png", .help = "draw what can be reached, and the route",
         .text = &job.picture},
        {"--record", .value = "FILE", .help = "write the route, for `pogo play --replay`",
         .text = &job.record},
        {"--all-coins", .help = "also fail for a coin out of reach", .given = &job.needs_all_coins},
        {"--traps", .help = "find places with no way to the exit", .given = &job.search.traps},
        {"--difficulty", .help = "find a forgiving route, and measure each leap on it",
         .given = &job.search.difficulty},
        {"--min-window", .value = "N",
         .help = "also fail unless every leap can have N ticks of room",
         .integer = &job.search.min_window, .low = 1, .high = POGO_CHECK_ROOMY_TICKS},
        {"--needs", .help = "list the keys and pick-ups without which there is no route",
         .given = &job.search.needs},
        {"--without", .value = "NAME", .help = "take this key or pick-up out", .list = &without},
        {"--survey", .help = "report what can be reached; it needs no exit",
         .given = &job.search.survey},
        {"--least", .value = "SETTING", .text = &least,
         .help = "find the smallest value, as of jump_height, that finishes the level"},
        {"--watch", .help = "check again on each save, until Ctrl-C", .given = &is_watching},
        {"--json", .help = "print one line of JSON for each level", .given = &job.is_json},
        {"--verbose", 'v', .help = "say what was taken for what", .given = &job.is_verbose},
        {"--max-states", .value = "N", .help = "give up after this many (default: 20000000)",
         .unsigned64 = &states, .low = 1},
        {"--max-time", .value = "SECONDS", .help = "give up on a level after this long",
         .number = &job.max_seconds, .low = SHORTEST_TIME},
        {"--max-memory", .value = "SIZE", .text = &memory,
         .help = "give up at this much, such as 500M or 2G (default: 1G)"},
        {.include = job.flags.table},
        {0},
    };
    int status = POGO_EXIT_OK;
    if (parse_flags(&(pogo_command){"pogo check", about, .flags = flags}, argc, argv, &status)) {
        pogo_error error;
        job.search.without = (const char *const *)without.items;
        job.search.without_count = (size_t)without.count;
        job.search.max_states = states < UINT32_MAX ? (uint32_t)states : UINT32_MAX;
        const bool is_ready =
            prepare(&job, memory, least, &error) && (!is_watching || watch_job(&job, &error));
        status = is_ready ? check_files(&job, &paths) : report_error(&error);
    }
    free_job(&job);
    pogo_flag_list_free(&paths);
    pogo_flag_list_free(&without);
    return status;
}

int run_check(int argc, char **argv) {
    save_watch watch = {0};
    int status = check_once(argc, argv, &watch);
    while (watch_wait(&watch)) {
        status = check_once(argc, argv, &watch);
    }
    return interruption_status() != 0 ? interruption_status() : status;
}
