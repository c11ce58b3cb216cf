// `pogo generate`: makes a proven level from a seed, and writes it for Tiled or as text.
#include <inttypes.h>
#include <string.h>

#include "guard.h"
#include "hero_flags.h"

// In any letter case. `ending` is in lower case.
static bool ends_with(const char *text, const char *ending) {
    const size_t length = strlen(text);
    const size_t count = strlen(ending);
    bool is_same = length >= count;
    for (size_t i = 0; is_same && i < count; i++) {
        const char letter = text[length - count + i];
        is_same = (letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter) == ending[i];
    }
    return is_same;
}

static void print_summary(const pogo_generated_info *info, const char *path) {
    const pogo_generate_options *options = &info->options;
    printf("%s: %" PRId32 " by %" PRId32 " tiles, difficulty %" PRId32 ", %" PRId32 " coins\n",
           path, options->width, info->height, options->difficulty, info->coins);
    printf("  proven at attempt %" PRId32 " of seed %" PRIu64 ", by a route of %.1f s\n  ",
           options->attempt, options->seed, (double)info->ticks / POGO_TICK_RATE);
    if (options->is_graded) {
        printf("its hardest leap has a window of %" PRId32 " ticks%s\n  ", info->window_ticks,
               info->window_ticks == POGO_CHECK_ROOMY_TICKS ? " or more" : "");
    }
    for (int32_t i = 0; i < info->beat_count; i++) {
        printf("%s%s", info->beats[i].name, i + 1 < info->beat_count ? ", " : "\n");
    }
    const pogo_controller_settings defaults = pogo_controller_defaults();
    if (options->for_text && pogo_controller_settings_hash(options->settings) !=
                                 pogo_controller_settings_hash(&defaults)) {
        fputs("pogo: warning: a text level cannot hold the hero's settings, so play and check it "
              "with the same --hero and --set\n",
              stderr);
    }
}

static bool read_hero(const hero_flags *hero, const char *output,
                      pogo_controller_settings *settings, pogo_error *error) {
    file_guard inputs;
    file_guard_init(&inputs);
    const bool is_read = hero_flags_apply(hero, &inputs.files, settings, error) &&
                         file_guard_allows(&inputs, output, error);
    file_guard_free(&inputs);
    return is_read;
}

static bool generate(pogo_generate_options options, const hero_flags *hero, const char *path,
                     pogo_error *error) {
    options.for_text = ends_with(path, ".txt");
    if (!options.for_text && !ends_with(path, ".tmx")) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "%s: the name must end in .tmx, for Tiled, or in .txt", path);
    }
    pogo_controller_settings settings = pogo_controller_defaults();
    if (!read_hero(hero, path, &settings, error)) {
        return false;
    }
    options.settings = &settings;
    pogo_generated *generated = pogo_generated_create(&options, error);
    const bool is_saved =
        generated && (options.for_text ? pogo_generated_save_text(generated, path, error)
                                       : pogo_generated_save_tiled(generated, path, error));
    if (is_saved) {
        print_summary(pogo_generated_describe(generated), path);
    }
    pogo_generated_free(generated);
    return is_saved;
}

int run_generate(int argc, char **argv) {
    pogo_generate_options options = {0};
    bool is_ungraded = false;
    const char *path = NULL;
    hero_flags hero;
    hero_flags_init(&hero);
    const pogo_flag flags[] = {
        {"--seed", .value = "N", .help = "the same seed and flags always give the same level",
         .unsigned64 = &options.seed, .required = true},
        {"--output", 'o', "OUT", "the level to write: OUT.tmx, with its tileset, or OUT.txt",
         .text = &path, .required = true},
        {"--width", .value = "W", .help = "in tiles (default: 240)", .integer = &options.width,
         .low = POGO_GENERATE_MIN_WIDTH, .high = POGO_GENERATE_MAX_WIDTH},
        {"--difficulty", .value = "D", .help = "from 1 to 10 (default: 4)",
         .integer = &options.difficulty, .low = 1, .high = POGO_GENERATE_MAX_DIFFICULTY},
        {"--ungraded", .help = "take the first level that is proven, however hard its leaps",
         .given = &is_ungraded},
        {.include = hero.table},
        {0},
    };
    const pogo_command command = {
        .name = "pogo generate",
        .about =
            "Makes a side-scrolling level to fit the hero's jump. It is proven first: it can be\n"
            "finished with no tight input, every coin is in reach, and there are no traps.",
        .flags = flags};
    int status = POGO_EXIT_OK;
    pogo_error error;
    if (parse_flags(&command, argc, argv, &status)) {
        options.is_graded = !is_ungraded;
        status = generate(options, &hero, path, &error) ? status : report_error(&error);
    }
    hero_flags_free(&hero);
    return status;
}
