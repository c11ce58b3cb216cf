// Hands the hook and the two kinds to the stock rules. All else stays as it is.
#include "rules.h"

static const pogo_thing_kind KINDS[KIND_COUNT] = {
    [KIND_RING] = {.name = "ring"},
    [KIND_SPIDER] = {.name = "spider", .actor = &SPIDER},
};

pogo_kit *load_gorge(const pogo_kit_options *options, pogo_error *error) {
    const pogo_platformer_options rules = {
        .name = "grapple",
        .conventions = POGO_CONVENTIONS_2,
        .kinds = KINDS,
        .kind_count = KIND_COUNT,
        .hooks = {.data_size = sizeof(hook), .before_hero = use_hook},
    };
    return pogo_kit_load("gorge.tmx", &rules, options, error);
}
