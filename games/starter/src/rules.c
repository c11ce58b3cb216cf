#include "rules.h"

#include "crumbling.h"

#define HERO_FILE "hero.txt"

// A tile or object is of a kind if its class in Tiled has the kind's name.
static const pogo_thing_kind KINDS[KIND_COUNT] = {
    [KIND_CRUMBLING] =
        {
            .name = "crumbling",
            .touch = crumbling_touch,
            .step = crumbling_step,
            .shape = crumbling_shape,
            .is_local = true, // it affects nothing far away, which makes checking a level faster
            // The check says "no route" only if every kind has declared what it reads.
            .traits = {.is_declared = true, .is_timer = true, .period = POGO_TICK_RATE / 10},
        },
};

static bool load_hero(pogo_controller_settings *hero, const pogo_files *files, pogo_error *error) {
    pogo_bytes file = pogo_bytes_load(files, HERO_FILE, error);
    if (!file.data) {
        return false;
    }
    const char *text = (const char *)file.data;
    const bool is_read = pogo_controller_settings_parse(hero, text, file.size, HERO_FILE, error);
    pogo_bytes_free(&file);
    return is_read;
}

pogo_kit *load_map(const char *path, const pogo_kit_options *options, pogo_error *error) {
    pogo_controller_settings hero = pogo_controller_defaults();
    if (!load_hero(&hero, options->files, error)) {
        return NULL;
    }
    const pogo_platformer_options rules = {
        .settings = &hero,
        .kinds = KINDS,
        .kind_count = KIND_COUNT,
        // What the names in a map mean. With a fixed version, no later Pogo changes your levels.
        .conventions = POGO_CONVENTIONS_2,
    };
    return pogo_kit_load(path, &rules, options, error);
}
