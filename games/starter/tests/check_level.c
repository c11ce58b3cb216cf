// Proves that a level can be finished, by searching for a way through under the game's own rules.
#include "rules.h"

#include <stdio.h>

// Prints what is wrong, if anything is.
static bool can_be_finished(const char *map, const pogo_kit *kit) {
    const pogo_check_options options = {.skip_coins = true};
    pogo_error error;
    pogo_check *check = pogo_check_create(pogo_kit_platformer(kit), &options, &error);
    if (!check) {
        puts(error.message);
        return false;
    }

    const pogo_check_report *report = pogo_check_describe(check);
    const bool is_solved = report->verdict == POGO_VERDICT_SOLVED;
    if (!is_solved) {
        const pogo_vec2 end = report->path[report->ticks];
        printf("%s: no way to the exit was found past tile %.0f,%.0f\n", map, end.x, end.y);
    }
    pogo_check_free(check);
    return is_solved;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: check_level ASSETS_FOLDER MAP\n", stderr);
        return POGO_EXIT_BAD_INPUT;
    }
    const pogo_files files = {.folder = argv[1]};
    const char *map = argv[2];

    const pogo_kit_options options = {.files = &files};
    pogo_error error;
    pogo_kit *kit = load_map(map, &options, &error);
    if (!kit) {
        puts(error.message);
        return POGO_EXIT_FAILED;
    }

    const bool is_passed = can_be_finished(map, kit);
    pogo_kit_free(kit);
    if (!is_passed) {
        return POGO_EXIT_FAILED;
    }
    return POGO_EXIT_OK;
}
