// Writes a state's progress.
#include "platformer/progress/progress.h"

enum {
    DIGIT_BITS = 4,
    DIGIT_MASK = (1 << DIGIT_BITS) - 1,
};

typedef struct writer {
    pogo__pen *pen;
    const pogo_platformer_state *state;
    bool is_for_kinds;
    const pogo_platformer *room;
    bool has_named_room;
} writer;

static void write_count(pogo__pen *pen, const char *word, int64_t count) {
    pogo__pen_text(pen, word);
    pogo__pen_integer(pen, count);
    pogo__pen_text(pen, "\n");
}

// Only what play has changed, so that the designer can still tune the rest.
static void write_hero(pogo__pen *pen, const pogo_platformer *room,
                       const pogo_platformer_state *state) {
    const pogo_controller_settings *now = &pogo__controller_of(room, state)->settings;
    for (size_t i = 0; pogo_setting_at(i); i++) {
        const pogo_setting *setting = pogo_setting_at(i);
        const float value = pogo_setting_get(setting, now);
        if (value != pogo_setting_get(setting, &room->controller->settings)) {
            pogo__pen_text(pen, "hero ");
            pogo__pen_text(pen, setting->name);
            pogo__pen_text(pen, " ");
            pogo__pen_text(pen, pogo__format_float(value).text);
            pogo__pen_text(pen, "\n");
        }
    }
}

static void write_data(pogo__pen *pen, const pogo_platformer *room,
                       const pogo_platformer_state *state) {
    static const char digits[] = "0123456789abcdef";
    const pogo_platformer_hooks *hooks = &room->game->hooks;
    const uint8_t *data = pogo_platformer_data(room, state);
    if (!data || hooks->data_version == 0) {
        return;
    }
    pogo__pen_text(pen, "data ");
    pogo__pen_integer(pen, hooks->data_version);
    pogo__pen_text(pen, " ");
    for (size_t i = 0; i < hooks->data_size; i++) {
        const char pair[] = {digits[data[i] >> DIGIT_BITS], digits[data[i] & DIGIT_MASK]};
        pogo__pen_span(pen, (pogo__span){pair, sizeof pair});
    }
    pogo__pen_text(pen, "\n");
}

static void name_room_once(writer *out, const char *word) {
    if (!out->has_named_room) {
        pogo__pen_text(out->pen, word);
        pogo__name_room(out->pen, out->room);
        pogo__pen_text(out->pen, "\n");
    }
    out->has_named_room = true;
}

// `value` may be NULL. A door can be opened from the next room, so its own may not be visited.
static void write_fact(writer *out, const char *word, const int32_t *value,
                       const pogo_thing *thing) {
    name_room_once(out, "unvisited ");
    pogo__pen_text(out->pen, word);
    if (value) {
        pogo__pen_integer(out->pen, *value);
        pogo__pen_text(out->pen, " ");
    }
    pogo__name_thing(out->pen, out->room, thing);
    pogo__pen_text(out->pen, "\n");
}

static void write_thing(writer *out, const pogo_thing *thing) {
    const pogo_platformer_state *state = out->state;
    const pogo_thing_kind *kind = pogo__kind_of(out->room, thing);
    if (out->is_for_kinds && !kind) {
        return;
    }
    // Locks are numbered afresh after an edit, so what he can open is told by the keys.
    if (pogo__stays_gone(out->room, thing) && pogo__is_gone(state, thing)) {
        const bool is_held = thing->role == POGO_ROLE_KEY && !(thing->locks & ~state->unlocked);
        write_fact(out, is_held ? "held " : "gone ", NULL, thing);
    }
    // A game's `init` may begin a value at something other than 0.
    const int32_t value = kind && kind->keeps_value ? pogo_thing_value(thing, state) : 0;
    if (value != 0 || (kind && kind->keeps_value && out->room->game->hooks.init)) {
        write_fact(out, "value ", &value, thing);
    }
}

static void write_room(writer out) {
    const pogo_platformer_info *info = &out.room->info;
    const pogo__extras *extras = pogo__extras_of(out.room, out.state);
    const int32_t checkpoint = extras ? extras->checkpoint : out.state->checkpoint;
    if (pogo_platformer_has_visited(out.room, out.state)) {
        name_room_once(&out, "room ");
    }
    if (checkpoint >= 0 && !out.is_for_kinds &&
        (!extras || extras->checkpoint_room == info->room)) {
        write_fact(&out, "checkpoint ", NULL, &info->things[checkpoint]);
    }
    for (int32_t i = 0; i < info->thing_count; i++) {
        write_thing(&out, &info->things[i]);
    }
}

void pogo__progress_pen(pogo__pen *pen, const pogo_platformer *platformer,
                        const pogo_platformer_state *state, bool is_for_kinds) {
    write_count(pen, PROGRESS_MAGIC " ", PROGRESS_VERSION);
    write_count(pen, "ticks ", state->clock);
    write_count(pen, "deaths ", state->deaths);
    write_count(pen, "coins ", is_for_kinds ? 0 : state->coins);
    write_hero(pen, platformer, state);
    write_data(pen, platformer, state);
    const pogo__game *game = platformer->game;
    for (int32_t i = 0; i < game->room_count; i++) {
        write_room((writer){pen, state, is_for_kinds, .room = &game->rooms[i]});
    }
    pogo__pen_text(pen, "end\n");
}

size_t pogo__progress_write(const void *state, const void *context, char *text, size_t size) {
    pogo__pen pen = {.text = text, .size = size};
    if (size > 0) {
        text[0] = '\0';
    }
    pogo__progress_pen(&pen, context, state, false);
    return pen.length;
}
