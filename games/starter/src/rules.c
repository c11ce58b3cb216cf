// These functions may change nothing but `state`. That is what lets Pogo rewind and prove them.
#include "rules.h"

// Starts the count. Once the block has fallen it holds the count, so as not to return on the hero.
static void on_touch(pogo_platformer_state *state, const pogo_thing *block, const pogo_tick *tick) {
    (void)tick;
    const float age = (float)pogo_thing_value(block, state);
    pogo_thing_set_value(block, state, (int32_t)pogo_clamp(age, 1, CRUMBLE_FALLS));
}

static void on_step(pogo_platformer_state *state, const pogo_thing *block, const pogo_tick *tick) {
    const int32_t age = pogo_thing_value(block, state);
    if (age > 0 && state->clock % (POGO_TICK_RATE / 10) == 0) {
        pogo_thing_set_value(block, state, (age + 1) % CRUMBLE_RETURNS);
        if (age + 1 == CRUMBLE_FALLS) {
            pogo_tick_emit(tick, (pogo_event){.kind = EVENT_CRUMBLED, .index = block->index});
        }
    }
}

static uint32_t shape_of_block(const pogo_thing *block, int32_t age) {
    (void)block;
    return age < CRUMBLE_FALLS ? POGO_SHAPE_SOLID : 0;
}

// A tile or object is of a kind if its class in Tiled has the kind's name.
static const pogo_thing_kind KINDS[] = {
    {"crumbling", on_touch, on_step, shape_of_block, .is_local = true},
};

pogo_kit *load_map(const char *path, const pogo_kit_options *options, pogo_error *error) {
    pogo_controller_settings hero = pogo_controller_defaults();
    pogo_bytes text = pogo_bytes_load(options->files, "hero.txt", error);
    const bool has_hero = text.data && pogo_controller_settings_parse(&hero, (char *)text.data,
                                                                      text.size, "hero.txt", error);
    pogo_bytes_free(&text);
    const pogo_platformer_options rules = {
        .settings = &hero, .kinds = KINDS, .kind_count = sizeof KINDS / sizeof *KINDS};
    return has_hero ? pogo_kit_load(path, &rules, options, error) : NULL;
}
