// `pogo play`: plays a level by the stock rules.
#include <inttypes.h>

#include "check/console.h"
#include "commands.h"
#include "doubts.h"
#include "findings.h"
#include "guard.h"
#include "level_flags.h"
#include "music.h"
#include "play_saves.h"
#include "replay_note.h"
#include "text_buffer.h"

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
    bool has_replay;
    bool shows_map;
    pogo_replay_info replay;
    version now;
    play_saves saves;
    jukebox music;
    replay_note note;
    char title[TITLE_SIZE];
    pogo_disk_path home;
} session;

static void free_version(version *old) {
    pogo_kit_free(old->kit);
    pogo_platformer_free(old->platformer);
    pogo_level_free(old->level);
    *old = (version){0};
}

// A replay is read under the conventions that made it, which its hash of the level tells.
static pogo_platformer *make_for_replay(const session *play, const pogo_level *level,
                                        pogo_platformer_options rules) {
    for (int32_t each = POGO_CONVENTIONS_LATEST; each >= POGO_CONVENTIONS_1; each--) {
        rules.conventions = (pogo_conventions)each;
        pogo_error error = {0};
        pogo_platformer *platformer = pogo_platformer_create(level, &rules, &error);
        overlook(&error);
        if (platformer && is_level_of_replay(&play->replay, platformer)) {
            return platformer;
        }
        pogo_platformer_free(platformer);
    }
    return NULL;
}

// `missing` is as in pogo_platformer_options.
static pogo_platformer *make_rules(session *play, const pogo_level *level, uint32_t *missing,
                                   pogo_error *error) {
    pogo_platformer_options rules;
    *missing = 0;
    if (!level_flags_resolve(&play->flags, level, &rules, error)) {
        return NULL;
    }
    pogo_platformer *platformer = play->has_replay ? make_for_replay(play, level, rules) : NULL;
    rules.missing = missing;
    return platformer ? platformer : pogo_platformer_create(level, &rules, error);
}

// A project's first level is often a title screen, or empty. If none will do, its error is told.
static pogo_platformer *make_first_playable(session *play, const pogo_level *level,
                                            pogo_error *error) {
    uint32_t missing = 0;
    pogo_platformer *platformer = make_rules(play, level, &missing, error);
    const int32_t count = pogo_level_describe(level)->level_count;
    for (int32_t i = 1; !platformer && missing != 0 && i < count; i++) {
        pogo_error cause;
        platformer = make_rules(play, pogo_level_sibling(level, i), &missing, &cause);
        if (!platformer && missing == 0) {
            *error = cause;
        }
    }
    return platformer;
}

static const pogo_level_info *level_of(const version *played) {
    return pogo_level_describe(pogo_platformer_describe(played->platformer)->level);
}

// A reload stays in the level that is being played, if it is still there.
static const pogo_level *find_chosen(const session *play, const pogo_level *loaded) {
    if (play->flags.level_name) {
        return loaded;
    }
    if (!play->now.platformer) {
        return play->has_replay ? find_start_of_replay(&play->replay, loaded) : NULL;
    }
    const pogo_level_info *now = level_of(&play->now);
    return pogo_level_find_sibling(loaded, now->id[0] ? now->id : now->name);
}

static bool read_rules(session *play, version *fresh, pogo_app *app, pogo_error *error) {
    const pogo_files *files = pogo_app_files(app);
    const pogo_level_options which = {.name = play->flags.level_name};
    fresh->level = pogo_level_load(files, play->path, &which, error);
    if (!fresh->level || !level_flags_open_project(&play->flags, files, play->path, error)) {
        return false;
    }
    seek_level_images(files, fresh->level); // so that the app writes over none of them
    const pogo_level *chosen = find_chosen(play, fresh->level);
    if (level_flags_is_world(&play->flags, fresh->level)) {
        chosen = level_flags_find_start(&play->flags, chosen ? chosen : fresh->level);
    }
    uint32_t missing = 0;
    fresh->platformer = chosen ? make_rules(play, chosen, &missing, error)
                               : make_first_playable(play, fresh->level, error);
    return fresh->platformer != NULL;
}

static void print_reading(const session *play) {
    print_findings(stderr, play->now.platformer, play->flags.project);
    if (print_game_doubts(stderr, play->now.platformer, &(doubts_options){0}) &&
        !level_flags_project_path(&play->flags)) {
        fputs("  such lines go in a pogo.ini, which `pogo init LEVEL` writes\n", stderr);
    }
}

static void print_choice(const session *play) {
    const pogo_level_info *first = pogo_level_describe(play->now.level);
    if (first != level_of(&play->now) && !pogo_platformer_room(play->now.platformer, 1)) {
        text_buffer text = {0};
        text_add_plainly(&text, level_of(&play->now)->name);
        fprintf(stderr,
                "Playing level %s, the first with ground and a start; --level NAME picks another\n",
                text_of(&text));
        text_free(&text);
    }
}

static bool read_art(version *fresh, pogo_app *app, pogo_error *error) {
    const pogo_kit_options options = {.files = pogo_app_files(app), .mixer = pogo_app_mixer(app)};
    fresh->kit = pogo_kit_create(fresh->platformer, &options, error);
    return fresh->kit != NULL;
}

static void give_up(pogo_launch *launch, const session *play, const pogo_check_report *found) {
    const bool is_sure = found->verdict == POGO_VERDICT_NO_ROUTE;
    fprintf(stderr, "pogo play: %s: %s; `pogo check --picture` shows how far the hero gets\n",
            play->path,
            is_sure ? "there is no route to the exit"
                    : "undecided: the search reached --max-states or ran out of memory");
    launch->is_finished = true;
    launch->exit_code = is_sure ? POGO_EXIT_FAILED : POGO_EXIT_UNDECIDED;
}

static bool show_progress(const pogo_check_report *found, void *line) {
    progress_show(line, "searching: %" PRIu32 " states", found->states);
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
    if (launch->replay) {
        play->has_replay = true;
        play->replay = *launch->replay;
        play->flags.is_world |= is_replay_of_world(&play->replay) && !play->flags.is_no_world;
    }
    if (!level_flags_prepare(&play->flags, false, error) ||
        !read_rules(play, &play->now, launch->app, error)) {
        return false;
    }
    const pogo_platformer *platformer = play->now.platformer;
    print_choice(play);
    print_reading(play);
    snprintf(play->title, sizeof play->title, "%s - pogo play", level_of(&play->now)->name);
    play->is_headless = launch->is_headless;
    play->note = make_replay_note(platformer);
    launch->sim = *pogo_platformer_sim(platformer);
    launch->view_size = pogo_kit_view_size(platformer);
    launch->title = play->title;
    launch->note = play->note.text;
    return play_saves_open(&play->saves, launch, play->path, platformer, error) &&
           (!launch->replay || check_replay_note(launch->replay, platformer, error)) &&
           (!launch->is_solving || solve(launch, play, error));
}

// Only its tables are sought there.
static pogo_files assets(pogo_app *app) {
    session *play = pogo_app_current_frame(app)->user;
    play->home = level_flags_home(&play->flags, play->path);
    pogo_files files = *pogo_app_files(app);
    files.folder = play->home.text;
    return files;
}

static bool load(pogo_app *app, void *user, pogo_error *error) {
    session *play = user;
    return read_art(&play->now, app, error) && play_saves_continue(&play->saves, app, error);
}

static void unload(void *user) {
    session *play = user;
    free_version(&play->now);
    play_saves_free(&play->saves);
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
    print_reading(play);
    return true;
}

static pogo_kit *kit_of(const pogo_frame *frame) {
    return ((const session *)frame->user)->now.kit;
}

static bool before_tick(const pogo_frame *frame, pogo_inputs *inputs) {
    return pogo_kit_before_tick(kit_of(frame), frame, inputs);
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    session *play = frame->user;
    pogo_kit_on_tick(play->now.kit, frame, events);
    play_saves_on_tick(&play->saves, frame, events);
}

static void update(const pogo_frame *frame) {
    session *play = frame->user;
    play->shows_map ^= frame->button == POGO_KEY_TAB && pogo_platformer_room(frame->context, 1);
    pogo_kit_update(play->now.kit, frame);
    if (frame->current && !play->is_headless) {
        jukebox_update(&play->music, frame, play->path, play->home.text);
    }
}

static void draw(const pogo_frame *frame) {
    const session *play = frame->user;
    pogo_kit_draw(play->now.kit, frame);
    pogo_kit_draw_hud(play->now.kit, frame);
    if (play->shows_map) {
        pogo_kit_draw_map(play->now.kit, frame);
    } else {
        const pogo_kit_hints hints =
            play->is_headless ? POGO_KIT_HINTS_NONE : POGO_KIT_HINTS_FOR_DESIGNER;
        pogo_kit_draw_hints(frame, hints, frame->time);
    }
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
        {"LEVEL", .help = "a Tiled map or world, an LDtk project or a text level",
         .text = &play.path, .required = true},
        {.include = play.flags.table},
        {"--continue", .help = "go on from the last checkpoint that was saved",
         .given = &play.saves.continues},
        {"--saves", .value = "FOLDER", .help = "keep progress here, even when headless",
         .text = &play.saves.folder},
        {"--max-states", .value = "N", .help = "with --solve, give up after this many",
         .unsigned64 = &play.max_states, .low = 1},
        {0},
    };
    const pogo_game game = {
        .name = "pogo play",
        .about =
            "Plays a level at once, with no code. What is solid, deadly and so on is read from\n"
            "the names in it. Saving the level, its art, pogo.ini or the hero file reloads it.",
        .draws_ending = true,
        .flags = flags,
        .user = &play,
        .assets = assets,
        .configure = configure,
        .load = load,
        .unload = unload,
        .reload = reload,
        .before_tick = before_tick,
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
