// `pogo play`: plays a level by the stock rules.
#include "play.h"

#include <inttypes.h>

#include "check/console.h"
#include "guard.h"
#include "level_flags.h"

enum {
    TITLE_SIZE = 256,
};

// One reading of the level's files.
typedef struct version {
    pogo_level *level;
    pogo_platformer *platformer;
    pogo_kit *kit;
} version;

typedef struct session {
    const char *path;
    level_flags flags;
    uint64_t max_states; // for --solve; 0 is the check's default
    bool is_headless;
    version now;
    replay_note note;
    char title[TITLE_SIZE];
} session;

static void free_version(version *old) {
    pogo_kit_free(old->kit);
    pogo_platformer_free(old->platformer);
    pogo_level_free(old->level);
    *old = (version){0};
}

static bool read_rules(session *play, version *fresh, pogo_app *app, pogo_error *error) {
    const pogo_files *files = pogo_app_files(app);
    const pogo_level_options which = {.name = play->flags.level_name};
    fresh->level = pogo_level_load(files, play->path, &which, error);
    if (!fresh->level) {
        return false;
    }
    seek_level_images(files, fresh->level); // so that the app writes over none of them
    fresh->platformer = level_flags_create_platformer(&play->flags, files, fresh->level, error);
    return fresh->platformer != NULL;
}

static bool read_art(version *fresh, pogo_app *app, pogo_error *error) {
    const pogo_kit_options options = {.files = pogo_app_files(app), .mixer = pogo_app_mixer(app)};
    fresh->kit = pogo_kit_create(fresh->platformer, &options, error);
    return fresh->kit != NULL;
}

static void give_up(pogo_launch *launch, const session *play, const pogo_check_report *report) {
    const bool is_sure = report->verdict == POGO_VERDICT_NO_ROUTE;
    fprintf(stderr, "pogo play: %s: %s; `pogo check --picture` shows how far the hero gets\n",
            play->path,
            is_sure ? "there is no route to the exit"
                    : "undecided: the search reached --max-states or ran out of memory");
    launch->is_finished = true;
    launch->exit_code = is_sure ? POGO_EXIT_FAILED : POGO_EXIT_UNDECIDED;
}

static bool show_progress(const pogo_check_report *report, void *line) {
    progress_show(line, "searching: %" PRIu32 " states", report->states);
    return true;
}

static bool solve(pogo_launch *launch, const session *play, pogo_error *error) {
    progress_line line = progress_make();
    const pogo_check_options options = {
        .max_states = play->max_states < UINT32_MAX ? (uint32_t)play->max_states : UINT32_MAX,
        .skip_coins = true,
        .on_progress = show_progress,
        .user = &line,
    };
    pogo_check *check = pogo_check_create(play->now.platformer, &options, error);
    progress_erase(&line);
    if (!check) {
        return false;
    }
    if (pogo_check_describe(check)->verdict == POGO_VERDICT_SOLVED) {
        launch->route = pogo_check_create_replay(check, error);
    } else {
        give_up(launch, play, pogo_check_describe(check));
    }
    if (launch->route) {
        pogo_replay_set_note(launch->route, play->note.text);
    }
    pogo_check_free(check);
    return launch->route || launch->is_finished;
}

static bool configure(pogo_launch *launch, pogo_error *error) {
    session *play = launch->user;
    if (!read_rules(play, &play->now, launch->app, error)) {
        return false;
    }
    const pogo_platformer *platformer = play->now.platformer;
    print_findings(stderr, platformer);
    snprintf(play->title, sizeof play->title, "%s - pogo play",
             pogo_level_describe(play->now.level)->name);
    play->is_headless = launch->is_headless;
    play->note = make_replay_note(platformer);
    launch->sim = *pogo_platformer_sim(platformer);
    launch->view_size = pogo_kit_view_size(platformer);
    launch->title = play->title;
    launch->note = play->note.text;
    return (!launch->replay || check_replay_note(launch->replay, platformer, error)) &&
           (!launch->is_solving || solve(launch, play, error));
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    session *play = user;
    return read_art(&play->now, app, error);
}

static void unload(void *user) {
    free_version(&((session *)user)->now);
}

static bool reload(pogo_app *app, void *user, pogo_error *error) {
    session *play = user;
    version fresh = {0};
    if (!read_rules(play, &fresh, app, error) || !read_art(&fresh, app, error) ||
        !pogo_kit_take_over(fresh.kit, play->now.kit, app, error)) {
        free_version(&fresh);
        return false;
    }
    free_version(&play->now);
    play->now = fresh;
    play->note = make_replay_note(fresh.platformer);
    fputs("Reloaded ", stderr);
    print_findings(stderr, fresh.platformer);
    return true;
}

static pogo_kit *kit_of(const pogo_frame *frame) {
    return ((const session *)frame->user)->now.kit;
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    pogo_kit_on_tick(kit_of(frame), frame, events);
}

static void update(const pogo_frame *frame) {
    pogo_kit_update(kit_of(frame), frame);
}

static void draw(const pogo_frame *frame) {
    pogo_kit_draw(kit_of(frame), frame);
    pogo_kit_draw_hud(kit_of(frame), frame);
    draw_play_text(frame, !((const session *)frame->user)->is_headless);
}

static void debug_draw(const pogo_frame *frame) {
    pogo_kit_debug_draw(kit_of(frame), frame);
}

static void write_result(const pogo_frame *frame, char *text, size_t size) {
    const pogo_platformer_state *state = frame->current;
    snprintf(text, size, "deaths=%" PRId32 " grounded=%d", state->deaths,
             (state->hero.body.contacts & POGO_CONTACT_GROUND) != 0);
}

int run_play(int argc, char **argv) {
    session play = {0};
    level_flags_init(&play.flags);
    const pogo_flag flags[] = {
        {"LEVEL", .help = "a Tiled map, an LDtk project or a text level", .text = &play.path,
         .required = true},
        {.include = play.flags.table},
        {"--max-states", .value = "N", .help = "with --solve, give up after this many",
         .unsigned64 = &play.max_states, .low = 1},
        {0},
    };
    const pogo_game game = {
        .name = "pogo play",
        .about =
            "Plays a level at once, with no code. What is solid, deadly and so on is read from\n"
            "the names in it. Saving the level, its art or the hero file reloads it.",
        .draws_ending = true,
        .flags = flags,
        .user = &play,
        .configure = configure,
        .load = load,
        .unload = unload,
        .reload = reload,
        .on_tick = on_tick,
        .update = update,
        .draw = draw,
        .debug_draw = debug_draw,
        .result_fields = write_result,
    };
    const int status = pogo_run(argc, argv, &game);
    level_flags_free(&play.flags);
    return status;
}
