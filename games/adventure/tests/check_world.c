// Proves that the world is sound, by searching the game's own rules.
//
//     check_world ASSETS_FOLDER            all of it; leaves route.replay and route.png
//     check_world ASSETS_FOLDER PICK_UP    only that there is no way round that pick-up
//
// For each fault it leaves a replay, which the game's --replay shows.
#include "rules.h"

#include <stdio.h>
#include <string.h>

// No leap on the way may have to be timed more finely than this, in sixtieths of a second.
// 0 turns the test off.
#define LEAST_WINDOW 5

// The names of the pick-ups without which the game must not be finished.
static const char *const ABILITIES[] = {"sword", "wings", "ember", "claws"};

// Searches, and prints what was found.
static pogo_check *run_check(const pogo_kit *kit, const pogo_check_options *options) {
    pogo_error error;
    pogo_check *check = pogo_check_create(pogo_kit_platformer(kit), options, &error);
    pogo_check_summary *summary = check ? pogo_check_summary_create(check, &error) : NULL;
    puts(summary ? summary->text : error.message);
    pogo_check_summary_free(summary);
    return check;
}

// Writes NAME.png, a map of the world, and NAME.replay: the way into a soft-lock, or else the
// route.
static void show(const pogo_check *check, const pogo_kit *kit, const char *name) {
    char path[POGO_PATH_SIZE];
    pogo_error error;

    snprintf(path, sizeof path, "%s.png", name);
    pogo_image *picture = pogo_check_create_picture(check, kit, NULL, &error);
    if (!picture || !pogo_image_save(picture, path, &error)) {
        puts(error.message);
    }
    pogo_image_free(picture);

    snprintf(path, sizeof path, "%s.replay", name);
    pogo_replay *replay = pogo_check_describe(check)->soft_lock_count > 0
                              ? pogo_check_create_lock_replay(check, 0, &error)
                              : pogo_check_create_replay(check, &error);
    if (!replay || !pogo_replay_save(replay, path, &error)) {
        puts(error.message);
    }
    pogo_replay_free(replay);
}

// Takes the pick-up out of the world. "Undecided" is not enough: there must be no route.
static bool cannot_be_skipped(const pogo_kit *kit, const char *name) {
    const pogo_check_options options = {.skip_coins = true, .without = &name, .without_count = 1};
    pogo_check *check = run_check(kit, &options);
    if (!check) {
        return false;
    }
    const bool is_needed = pogo_check_describe(check)->verdict == POGO_VERDICT_NO_ROUTE;
    if (!is_needed) {
        show(check, kit, name);
        printf("FAILED: %s may be skipped; see %s.png and %s.replay\n", name, name, name);
    }
    pogo_check_free(check);
    return is_needed;
}

static bool is_known_to_be_needed(const pogo_check_report *report, const char *name) {
    for (int32_t i = 0; i < report->item_count; i++) {
        if (strcmp(report->items[i].name, name) == 0) {
            return report->items[i].need == POGO_NEED_NEEDED;
        }
    }
    return false;
}

static bool reaches_every_secret(const pogo_check_report *report) {
    for (int32_t i = 0; i < report->item_count; i++) {
        if (!report->items[i].is_reached) {
            return false;
        }
    }
    return report->coins_reached == report->coins;
}

static bool expect(bool is_so, const char *claim) {
    printf("%s: %s\n", is_so ? "ok" : "FAILED", claim);
    return is_so;
}

// One search answers every question, since they share most of the work.
static bool is_sound(const pogo_kit *kit) {
    const pogo_check_options options = {.needs = true, .traps = true, .min_window = LEAST_WINDOW};
    pogo_check *check = run_check(kit, &options);
    if (!check) {
        return false;
    }
    show(check, kit, "route");
    const pogo_check_report *report = pogo_check_describe(check);
    const bool has_no_lock = report->soft_lock_count == 0 && !report->locks_unsure_because;

    bool is_passed = expect(report->verdict == POGO_VERDICT_SOLVED, "it can be finished");
    is_passed &= expect(reaches_every_secret(report), "every secret can be reached");
    is_passed &= expect(has_no_lock, "there is no soft-lock");
    is_passed &= expect(!report->is_too_hard, "no leap is too hard");
    for (size_t i = 0; i < sizeof ABILITIES / sizeof ABILITIES[0]; i++) {
        const char *name = ABILITIES[i];
        if (is_known_to_be_needed(report, name) || cannot_be_skipped(kit, name)) {
            printf("ok: there is no way round the %s\n", name);
        } else {
            is_passed = false;
        }
    }
    pogo_check_free(check);
    return is_passed;
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 3) {
        fputs("usage: check_world ASSETS_FOLDER [PICK_UP]\n", stderr);
        return POGO_EXIT_BAD_INPUT;
    }
    const pogo_files files = {.folder = argv[1]};
    const pogo_platformer_options rules = game_rules();

    // The sprites are only for the pictures.
    pogo_error error;
    pogo_atlas *sprites = pogo_atlas_create(&error);
    pogo_kit *kit = NULL;
    if (sprites && pogo_atlas_load(sprites, &files, SPRITES_FILE, NULL, &error)) {
        const pogo_kit_options options = {.files = &files, .atlas = sprites, .reads_project = true};
        kit = pogo_kit_load(WORLD_FILE, &rules, &options, &error);
    }

    bool is_passed = false;
    if (!kit) {
        puts(error.message);
    } else if (argc == 3) {
        is_passed = cannot_be_skipped(kit, argv[2]);
    } else {
        is_passed = is_sound(kit);
    }
    pogo_kit_free(kit);
    pogo_atlas_free(sprites);
    return is_passed ? POGO_EXIT_OK : POGO_EXIT_FAILED;
}
