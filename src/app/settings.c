// Reads the command line.
#include "app/settings.h"

#include "core/text.h"
#include "platform/window.h"

enum {
    MAX_SCALE = 16,
};

static bool suits_a_name(char letter) {
    const bool is_ascii = (unsigned char)letter <= INT8_MAX;
    return !is_ascii || (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
}

// "Bob's Climb" is bob-s-climb.
void pogo__name_game(const pogo_game *game, char name[POGO_REPLAY_NAME_SIZE]) {
    const char *title = game->title && game->title[0] ? game->title : "game";
    pogo__text_copy(name, POGO_REPLAY_NAME_SIZE, game->name ? game->name : title);
    for (char *letter = name; !game->name && *letter; letter++) {
        *letter = pogo__lower_case(*letter);
        *letter = suits_a_name(*letter) ? *letter : '-';
    }
}

static bool check_flags(const pogo__settings *settings, pogo_error *error) {
    if (settings->replay && settings->solves) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "--replay and --solve do not go together");
    }
    return !settings->allows_cut || settings->replay ||
           pogo_error_set(error, POGO_ERROR_ARGUMENT, "--allow-cut needs --replay FILE");
}

pogo_flags_result pogo__settings_parse(pogo__settings *to, const pogo_game *game,
                                       const pogo_app_options *options, pogo_error *error) {
    static const pogo_flag NONE[] = {{0}};
    // clang-format off
    const pogo_flag flags[] = {
        {.include = game->flags ? game->flags : NONE},
        {"--seed", .value = "N", .help = "start from this 64-bit seed",
         .unsigned64 = &to->seed, .given = &to->has_seed},
        {"--fullscreen", .help = "fill the screen", .given = &to->is_fullscreen},
        {"--language", .value = "CODE", .help = "use this language, such as en or zh-CN, and not the "
         "saved one or the system's", .text = &to->language},
        {"--scale", .value = "N", .help = "make the window and pictures N times the view's size",
         .integer = &to->scale, .low = 1, .high = MAX_SCALE},
        {"--renderer", .value = "gpu|cpu|gl|gles|sdl", .help = "draw with this; the default is the "
         "GPU, unless its driver is software", .choice = &to->renderer},
        {"--headless", .help = "play with no window, sound or saves, then print a result line",
         .given = &to->is_headless},
        {"--ticks", .value = "N", .help = "stop after N ticks, at 60 a second; when headless, the "
         "default is 36000 or a replay's length", .unsigned64 = &to->tick_limit,
         .given = &to->has_tick_limit, .high = UINT32_MAX},
        {"--screenshot", .value = "FILE", .help = "write the last frame as a PNG",
         .text = &to->screenshot},
        {"--frames", .value = "DIR", .help = "write every frame as a PNG, one a tick",
         .text = &to->frames},
        {"--record", .value = "FILE", .help = "record the run", .text = &to->record},
        {"--replay", .value = "FILE", .help = "play a recording", .text = &to->replay},
        {"--allow-cut", .help = "with --replay: play a recording that a crash cut short, up to its "
         "last whole second", .given = &to->allows_cut},
        {"--solve", .help = "search for a way to win, and play it", .given = &to->solves},
        {"--verify", .help = "step every tick twice, to find state kept outside the game's struct",
         .given = &to->verifies},
        {0},
    };
    // clang-format on
    pogo__name_game(game, to->name);
    const pogo_command command = {to->name, game->about,
                                  game->version ? game->version : pogo_version(), flags};
    to->renderer = RENDERER_BEST;
    const pogo_flags_result result =
        pogo_flags_parse(&command, options->argc, options->argv, error);
    return result != POGO_FLAGS_PARSED || check_flags(to, error) ? result : POGO_FLAGS_FAILED;
}
