// What `pogo check` prints, for a designer or as JSON.
#include <math.h>

#include "../doubts.h"
#include "../report.h"
#include "job.h"

static const char *const verdict_names[] = {
    [POGO_VERDICT_UNDECIDED] = "undecided",
    [POGO_VERDICT_SOLVED] = "solved",
    [POGO_VERDICT_NO_ROUTE] = "no-route",
};

static const char *const proof_names[] = {
    [POGO_PROOF_WALLS] = "walls",
    [POGO_PROOF_KINDER] = "kinder-game",
    [POGO_PROOF_SEARCH] = "search",
};

typedef struct level_label {
    char text[OUTPUT_PATH_SIZE];
} level_label;

static level_label label_of(const pogo_level_info *level) {
    const bool is_one_of_many = level->level_count > 1;
    level_label label;
    snprintf(label.text, sizeof label.text, "%s%s%s", level->path, is_one_of_many ? ", level " : "",
             is_one_of_many ? level->name : "");
    return label;
}

static void begin_line(const char *label) {
    printf("  %-9s", label);
}

static void print_value(const pogo_setting *setting, float value) {
    if (setting->type == POGO_SETTING_SWITCH) {
        fputs(value != 0 ? "true" : "false", stdout);
    } else {
        printf("%g", (double)value);
    }
}

static void print_least(const pogo_setting *setting, const level_result *result) {
    begin_line("least");
    if (result->least.verdict != POGO_VERDICT_SOLVED) {
        printf(result->least.verdict == POGO_VERDICT_NO_ROUTE
                   ? "no value of %s finishes the level\n"
                   : "no value of %s was found to finish the level, but some were undecided\n",
               setting->name);
        return;
    }
    printf("%s=", setting->name);
    print_value(setting, result->least.value);
    fputs(" finishes the level (it is ", stdout);
    print_value(setting, result->least_now);
    puts(result->least.is_certain ? " now)" : " now); less was undecided");
}

static void print_file(const char *label, const output_path *path) {
    if (path->text[0] != '\0') {
        begin_line(label);
        print_plainly(path->text);
        putchar('\n');
    }
}

static void advise(const char **label, const char *advice) {
    begin_line(*label);
    puts(advice);
    *label = "";
}

static void print_advice(const check_job *job, const level_result *result) {
    const pogo_check_report *found = result->report;
    const char *label = "try";
    const bool is_stuck =
        found->verdict == POGO_VERDICT_NO_ROUTE && !found->is_survey && !result->solved_if;
    if (found->status == POGO_SOLVER_STATE_LIMIT) {
        advise(&label, "a higher --max-states");
    } else if (found->status == POGO_SOLVER_MEMORY_LIMIT) {
        advise(&label, "a higher --max-memory");
    } else if (found->status == POGO_SOLVER_CANCELED && interruption_status() == 0) {
        advise(&label, "a higher --max-time");
    }
    if ((is_stuck || job->search.survey) && !job->picture) {
        advise(&label, "--picture OUT.png to see how far the hero gets");
    }
    if (is_stuck && !found->is_walled_off && !job->least) {
        advise(&label, "--least jump_height to find a jump that is enough");
    }
    if (result->summary->has_coarse_miss && !job->needs_all_coins) {
        advise(&label, "--all-coins to seek them with shorter inputs too");
    }
    if (is_stuck && found->is_walled_off && !job->is_verbose) {
        advise(&label, "--verbose to see what was taken as solid");
    }
}

static void print_reach(const reach_summary *reach) {
    begin_line("reach");
    printf("%d tiles, between %d,%d and %d,%d\n", (int)reach->tile_count, (int)reach->first.x,
           (int)reach->first.y, (int)reach->last.x, (int)reach->last.y);
    begin_line("edges");
    for (int32_t i = 0; i < reach->edge_count; i++) {
        printf("%s%s", i > 0 ? ", " : "", reach->edges[i]);
    }
    puts(reach->edge_count > 0 ? " can be reached" : "none can be reached");
}

// A game's levels share their names, so a level that is solved repeats nothing of an earlier one.
static void print_unsettled(check_job *job, const pogo_platformer_info *meaning,
                            const pogo_platformer *world, bool is_solved) {
    const doubts_options options = {job->is_verbose, &job->told, .skips_told = is_solved};
    const bool has_any = world ? print_game_doubts(stdout, world, &options)
                               : print_doubts(stdout, meaning, &options);
    job->needs_project |= has_any && !level_flags_project_path(&job->flags);
}

static void print_for_people(check_job *job, const level_result *result) {
    print_plainly(result->report->room_count > 1 ? job->path : label_of(result->level).text);
    printf(": %s", result->summary->text);
    if (result->solved_if) {
        begin_line("but");
        fputs("solved if ", stdout);
        print_plainly(result->solved_if);
        putchar('\n');
    }
    print_world(job, result);
    if (job->search.survey && result->report->room_count == 1) {
        print_reach(&result->reach);
    }
    if (job->least) {
        print_least(job->least, result);
    }
    if (job->record && interruption_status() == 0 &&
        result->report->verdict != POGO_VERDICT_SOLVED) {
        begin_line("replay");
        puts("not written, since no route was found");
    }
    print_file("replay", &result->record);
    print_file("picture", &result->picture);
    print_unsettled(job, result->meaning, result->world,
                    result->report->verdict == POGO_VERDICT_SOLVED);
    print_advice(job, result);
}

static void report_null(report *out, const char *key) {
    report_number(out, key, NAN);
}

static void report_place_if(report *out, const char *key, bool has_place, pogo_vec2 place) {
    if (has_place) {
        report_pair(out, key, place);
    } else {
        report_null(out, key);
    }
}

static void report_text_if(report *out, const char *key, const char *text) {
    if (text) {
        report_text(out, key, text);
    } else {
        report_null(out, key);
    }
}

static void report_places(report *out, const char *key, const pogo_vec2 *places, int32_t count) {
    report_begin_list(out, key);
    for (int32_t i = 0; i < count; i++) {
        report_pair(out, NULL, places[i]);
    }
    report_end_list(out);
}

static void report_traps(report *out, const pogo_check_summary *summary) {
    report_begin_list(out, "traps");
    for (int32_t i = 0; i < summary->trap_count; i++) {
        report_begin(out, "trap");
        report_pair(out, "first", summary->traps[i].first);
        report_pair(out, "last", summary->traps[i].last);
        report_number(out, "tiles", summary->traps[i].tile_count);
        report_end(out);
    }
    report_end_list(out);
}

static const char *name_of_leap(const pogo_leap *leap) {
    if (leap->action == POGO_ACTION_DASH) {
        return "dash";
    }
    return leap->action == POGO_ACTION_JUMP ? "jump" : "move";
}

static void report_leaps(report *out, const check_job *job, const pogo_check_report *found) {
    const bool is_solved = found->verdict == POGO_VERDICT_SOLVED;
    report_begin_list(out, "leaps");
    for (int32_t i = 0; i < found->leap_count; i++) {
        const pogo_leap *leap = &found->leaps[i];
        report_begin(out, name_of_leap(leap));
        report_pair(out, "place", leap->place);
        report_number(out, "window_ticks", leap->window_ticks);
        report_number(out, "tick", leap->tick);
        report_number(out, "room", leap->room);
        report_end(out);
    }
    report_end_list(out);
    report_number(out, "window_ticks", is_solved ? (double)found->window_ticks : (double)NAN);
    report_place_if(out, "hardest", found->hardest,
                    found->hardest ? found->hardest->place : (pogo_vec2){0});
    if (job->search.min_window > 0) {
        report_bool(out, "too_hard", found->is_too_hard);
    }
}

static void report_reach(report *out, const reach_summary *reach) {
    report_number(out, "reach_tiles", reach->tile_count);
    report_pair(out, "reach_first", reach->first);
    report_pair(out, "reach_last", reach->last);
    report_begin_list(out, "reach_edges");
    for (int32_t i = 0; i < reach->edge_count; i++) {
        report_text(out, NULL, reach->edges[i]);
    }
    report_end_list(out);
}

static void report_reading(report *out, const pogo_platformer_info *meaning,
                           const pogo_platformer *world, const char *solved_if) {
    report_doubts(out, meaning, world);
    report_text_if(out, "solved_if", solved_if);
}

static void report_asked_for(report *out, const check_job *job, const level_result *result) {
    if (job->search.survey) {
        report_reach(out, &result->reach);
    }
    report_world(out, job, result);
    if (job->search.traps && result->report->room_count == 1) {
        report_traps(out, result->summary);
    }
    if (job->search.difficulty) {
        report_leaps(out, job, result->report);
    }
    if (job->least) {
        const bool is_found = result->least.verdict == POGO_VERDICT_SOLVED;
        report_number(out, "least", is_found ? result->least.value : NAN);
        report_text(out, "least_setting", job->least->name);
        report_bool(out, "least_certain", result->least.is_certain);
    }
    if (result->record.text[0] != '\0') {
        report_text(out, "record", result->record.text);
    }
    if (result->picture.text[0] != '\0') {
        report_text(out, "picture", result->picture.text);
    }
}

// `world` is the file of a world, which is then checked whole; or NULL.
static report begin_json(const pogo_level_info *level, const char *world, const char *verdict) {
    report out = {.is_json = true};
    report_begin(&out, level->name);
    report_text(&out, "file", world ? world : level->path);
    report_text(&out, "level", world ? world : label_of(level).text);
    report_text(&out, "verdict", verdict);
    return out;
}

static void print_json(const check_job *job, const level_result *result) {
    const pogo_check_report *found = result->report;
    const pogo_check_summary *summary = result->summary;
    const bool is_solved = found->verdict == POGO_VERDICT_SOLVED;
    const bool is_surveyed = found->is_survey && found->status == POGO_SOLVER_FINISHED;
    report out = begin_json(result->level, found->room_count > 1 ? job->path : NULL,
                            is_surveyed ? "surveyed" : verdict_names[found->verdict]);
    report_number(&out, "ticks", is_solved ? (double)found->ticks : (double)NAN);
    report_number(&out, "coins", found->coins);
    report_number(&out, "coins_reached", found->coins_reached);
    report_number(&out, "states", found->states);
    report_number(&out, "memory", (double)found->memory);
    report_bool(&out, "complete", found->status == POGO_SOLVER_FINISHED);
    report_number(&out, "hold_ticks", found->hold_ticks);
    report_number(&out, "precision", found->precision);
    report_bool(&out, "walled_off", found->is_walled_off);
    report_text_if(&out, "rests_on", proof_names[found->proof]);
    report_text_if(&out, "unsure_because", found->unsure_because);
    report_bool(&out, "tried_timing", found->has_tried_timing);
    report_place_if(&out, "tight", is_solved && found->is_tight, summary->tight);
    report_place_if(&out, "closest", !is_solved && !found->is_survey, summary->end);
    report_places(&out, "missed_coins", summary->missed_coins, summary->missed_coin_count);
    report_reading(&out, result->meaning, result->world, result->solved_if);
    report_asked_for(&out, job, result);
    report_end(&out);
}

void print_result(check_job *job, const level_result *result) {
    if (job->is_json) {
        print_json(job, result);
    } else {
        print_for_people(job, result);
    }
}

void print_skipped(check_job *job, const pogo_level_info *level,
                   const pogo_platformer_info *meaning, const char *reason) {
    if (!job->is_json) {
        print_plainly(label_of(level).text);
        printf(": skipped, since %s\n", reason);
        if (meaning && meaning->exit_count > 0) {
            print_unsettled(job, meaning, NULL, false);
        }
        return;
    }
    static const char *const unknown[] = {"ticks", "coins", "coins_reached", "states"};
    report out = begin_json(level, NULL, "skipped");
    for (size_t i = 0; i < COUNT_OF(unknown); i++) {
        report_null(&out, unknown[i]);
    }
    report_text(&out, "reason", reason);
    report_reading(&out, meaning, NULL, NULL);
    report_end(&out);
}

void print_totals(const check_job *job) {
    const struct {
        int32_t count;
        const char *name;
    } totals[] = {
        {job->verdicts[POGO_VERDICT_SOLVED], "solved"},
        {job->verdicts[POGO_VERDICT_NO_ROUTE], "with no route"},
        {job->verdicts[POGO_VERDICT_UNDECIDED], "undecided"},
        {job->surveyed, "surveyed"},
        {job->skipped, "skipped"},
    };
    int32_t levels = 0;
    for (size_t i = 0; i < COUNT_OF(totals); i++) {
        levels += totals[i].count;
    }
    if (job->needs_project) {
        puts("\nLines that settle things go in a pogo.ini, which `pogo init LEVEL...` writes.");
    }
    if (job->is_json || levels < 2) {
        return;
    }
    printf("\n%d levels", (int)levels);
    const char *separator = ":";
    for (size_t i = 0; i < COUNT_OF(totals); i++) {
        if (totals[i].count > 0) {
            printf("%s %d %s", separator, (int)totals[i].count, totals[i].name);
            separator = ",";
        }
    }
    putchar('\n');
}
