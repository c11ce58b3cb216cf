// Proves that a level can be finished, by searching for a way through under the game's own rules.
#include <stdio.h>

#include "rules.h"

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: check_level ASSETS_FOLDER MAP\n", stderr);
        return POGO_EXIT_BAD_INPUT;
    }
    pogo_error error;
    const pogo_check_options quick = {.skip_coins = true};
    const pogo_files files = {.folder = argv[1]};
    pogo_kit *kit = load_map(argv[2], &(pogo_kit_options){.files = &files}, &error);
    pogo_check *check = kit ? pogo_check_create(pogo_kit_platformer(kit), &quick, &error) : NULL;
    const pogo_check_report *report = check ? pogo_check_describe(check) : NULL;
    const bool is_solved = report && report->verdict == POGO_VERDICT_SOLVED;
    if (!report) {
        puts(error.message);
    } else if (!is_solved) {
        const pogo_vec2 end = report->path[report->ticks];
        printf("%s: no way to the exit was found past tile %.0f,%.0f\n", argv[2], end.x, end.y);
    }
    pogo_check_free(check);
    pogo_kit_free(kit);
    return is_solved ? POGO_EXIT_OK : POGO_EXIT_FAILED;
}
