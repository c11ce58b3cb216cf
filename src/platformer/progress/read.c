// Reads progress, and takes a fresh state on to it. What the world no longer has is passed over.
#include <inttypes.h>
#include <string.h>

#include "platformer/play/actors.h"
#include "platformer/progress/progress.h"

enum {
    LARGEST_COUNT = 1000 * 1000 * 1000, // leaves room to go on counting
    LONGEST_SETTING = 64,
    DIGIT_COUNT = 16,
};

typedef enum fact_type {
    FACT_VISITED,
    FACT_CHECKPOINT,
    FACT_GONE,
    FACT_HELD,
    FACT_VALUE,
} fact_type;

// A line about a room or a thing.
typedef struct fact {
    uint64_t key;
    fact_type type;
    int32_t value;
} fact;

typedef struct reader {
    const pogo_platformer *start;
    pogo_platformer_state *state;
    pogo__array facts;
    uint64_t room; // the key of the one last named
    pogo_controller_settings settings;
    bool has_ended;
    pogo_error *error;
} reader;

static pogo__span take_word(pogo__span *rest) {
    pogo__span word;
    pogo__span_split(*rest, ' ', &word, rest);
    return word;
}

static bool read_count(pogo__span text, int32_t least, int32_t *count) {
    int64_t number = 0;
    const bool is_read = pogo__parse_integer(text, &number) && number >= least;
    *count = is_read ? (int32_t)(number < LARGEST_COUNT ? number : LARGEST_COUNT) : 0;
    return is_read;
}

static bool read_hero(reader *in, pogo__span rest) {
    const pogo__span word = take_word(&rest);
    char name[LONGEST_SETTING] = "";
    double value = 0;
    if (word.length >= sizeof name || !pogo__parse_number(rest, &value)) {
        return false;
    }
    memcpy(name, word.start, word.length);
    const pogo_setting *setting = pogo_setting_find(name, NULL);
    return !setting || pogo_setting_set(setting, &in->settings, (float)value, NULL);
}

static int32_t digit_of(char letter) {
    static const char digits[] = "0123456789abcdef";
    const char *found = memchr(digits, pogo__lower_case(letter), DIGIT_COUNT);
    return found ? (int32_t)(found - digits) : -1;
}

// A block of another version or size is not the game's as it is now, which keeps its own.
static bool read_data(const reader *in, pogo__span rest) {
    const pogo_platformer_hooks *hooks = &in->start->game->hooks;
    uint64_t version = 0;
    if (!pogo__parse_unsigned(take_word(&rest), &version) || version == 0 || rest.length % 2 != 0) {
        return false;
    }
    const bool fits = version == hooks->data_version && rest.length / 2 == hooks->data_size;
    uint8_t *data = fits ? pogo_platformer_data(in->start, in->state) : NULL;
    for (size_t i = 0; i < rest.length / 2; i++) {
        const int32_t high = digit_of(rest.start[2 * i]);
        const int32_t low = digit_of(rest.start[2 * i + 1]);
        if (high < 0 || low < 0) {
            return false;
        }
        if (data) {
            data[i] = (uint8_t)(high * DIGIT_COUNT + low);
        }
    }
    return true;
}

static bool add_fact(reader *in, fact said) {
    return pogo__array_append(&in->facts, &said, 1, sizeof said, in->error);
}

static bool read_room(reader *in, pogo__span name, bool is_visited) {
    in->room = pogo__key_of_room_name(name);
    return name.length > 0 && (!is_visited || add_fact(in, (fact){in->room, FACT_VISITED, 0}));
}

static bool read_thing(reader *in, fact_type type, pogo__span rest) {
    int64_t value = 0;
    if (type == FACT_VALUE &&
        !(pogo__parse_integer(take_word(&rest), &value) && value == (int32_t)value)) {
        return false;
    }
    return rest.length > 0 &&
           add_fact(in, (fact){pogo__key_of_thing_name(in->room, rest), type, (int32_t)value});
}

// Fails with no error on a line that makes no sense.
static bool read_line(reader *in, pogo__span rest) {
    static const char *const thing_words[] = {[FACT_CHECKPOINT] = "checkpoint",
                                              [FACT_GONE] = "gone",
                                              [FACT_HELD] = "held",
                                              [FACT_VALUE] = "value"};
    pogo_platformer_state *state = in->state;
    const pogo__span word = take_word(&rest);
    for (fact_type type = FACT_CHECKPOINT; type <= FACT_VALUE; type++) {
        if (pogo__span_equals(word, thing_words[type])) {
            return read_thing(in, type, rest);
        }
    }
    if (pogo__span_equals(word, "room") || pogo__span_equals(word, "unvisited")) {
        return read_room(in, rest, pogo__span_equals(word, "room"));
    }
    if (pogo__span_equals(word, "ticks")) {
        int32_t ticks = 0;
        const bool is_read = read_count(rest, 0, &ticks);
        state->clock = (uint32_t)ticks;
        return is_read;
    }
    if (pogo__span_equals(word, "deaths")) {
        return read_count(rest, 0, &state->deaths);
    }
    if (pogo__span_equals(word, "coins")) {
        return read_count(rest, INT32_MIN, &state->coins);
    }
    in->has_ended = pogo__span_equals(word, "end") && rest.length == 0;
    return in->has_ended || (pogo__span_equals(word, "hero") && read_hero(in, rest)) ||
           (pogo__span_equals(word, "data") && read_data(in, rest));
}

static bool read_version(pogo__span line, pogo_error *error) {
    uint64_t version = 0;
    line = pogo__span_trim(line);
    if (!pogo__span_equals(take_word(&line), PROGRESS_MAGIC) ||
        !pogo__parse_unsigned(line, &version) || version == 0) {
        return pogo_error_set(error, POGO_ERROR_FORMAT,
                              "the progress is not that of Pogo's stock rules");
    }
    return version <= PROGRESS_VERSION ||
           pogo_error_set(error, POGO_ERROR_UNSUPPORTED,
                          "the progress is in format %" PRIu64
                          ", from a newer Pogo; this one reads format %d",
                          version, PROGRESS_VERSION);
}

static bool read_lines(reader *in, pogo__span rest) {
    pogo__span line = pogo__span_of("");
    pogo__span_next_line(&rest, &line);
    if (!read_version(line, in->error)) {
        return false;
    }
    for (size_t number = 2; pogo__span_next_line(&rest, &line); number++) {
        line = pogo__span_trim(line);
        if (line.length > 0 && (in->has_ended || !read_line(in, line))) {
            return in->error->code == POGO_ERROR_NONE &&
                   pogo_error_set(in->error, POGO_ERROR_FORMAT,
                                  "the progress is damaged, at its line %zu", number);
        }
    }
    return in->has_ended ||
           pogo_error_set(in->error, POGO_ERROR_FORMAT, "the progress is cut short");
}

static int compare_keys(const void *first, const void *second) {
    const fact *one = first;
    const fact *other = second;
    if (one->key != other->key) {
        return one->key < other->key ? -1 : 1;
    }
    return (int)one->type - (int)other->type;
}

// By value too, since qsort leaves the order of equals open.
static int compare_facts(const void *first, const void *second) {
    const int32_t one = ((const fact *)first)->value;
    const int32_t other = ((const fact *)second)->value;
    const int order = compare_keys(first, second);
    return order != 0 ? order : (one > other) - (one < other);
}

// Sorts the facts, and keeps one of any that are about the same.
static void sort_facts(pogo__array *facts) {
    fact *items = facts->items;
    size_t kept = facts->count > 0;
    if (facts->count > 1) {
        qsort(items, facts->count, sizeof *items, compare_facts);
    }
    for (size_t i = 1; i < facts->count; i++) {
        if (compare_keys(&items[i], &items[kept - 1]) != 0) {
            items[kept++] = items[i];
        }
    }
    facts->count = kept;
}

static const fact *find_fact(const reader *in, uint64_t key, fact_type type) {
    const fact wanted = {key, type, 0};
    return in->facts.count > 0
               ? bsearch(&wanted, in->facts.items, in->facts.count, sizeof wanted, compare_keys)
               : NULL;
}

static void restore_thing(const reader *in, const pogo_platformer *room, const pogo_thing *thing,
                          uint64_t key) {
    const pogo_thing_kind *kind = pogo__kind_of(room, thing);
    const bool is_held = find_fact(in, key, FACT_HELD) != NULL;
    const fact *value = find_fact(in, key, FACT_VALUE);
    if (pogo__stays_gone(room, thing) && (is_held || find_fact(in, key, FACT_GONE))) {
        pogo_thing_remove(thing, in->state);
        in->state->unlocked |= is_held && thing->role == POGO_ROLE_KEY ? thing->locks : 0;
    }
    if (value && kind && kind->keeps_value) {
        pogo_thing_set_value(thing, in->state, value->value);
    }
    if (thing->role == POGO_ROLE_CHECKPOINT && !pogo__rules_of(thing)->is_cramped &&
        find_fact(in, key, FACT_CHECKPOINT)) {
        pogo__set_checkpoint(room, in->state, thing->index);
    }
}

static void restore_room(const reader *in, const pogo_platformer *room) {
    const uint64_t key = pogo__room_key(room);
    if (room->game->room_count > 1 && find_fact(in, key, FACT_VISITED)) {
        pogo__state_set_bit(in->state, room->game->layout.visited_bit + (uint32_t)room->info.room);
    }
    for (int32_t i = 0; i < room->info.thing_count; i++) {
        const pogo_thing *thing = &room->info.things[i];
        const pogo_thing_kind *kind = pogo__kind_of(room, thing);
        if (pogo__stays_gone(room, thing) || thing->role == POGO_ROLE_CHECKPOINT ||
            (kind && kind->keeps_value)) {
            restore_thing(in, room, thing, pogo__thing_key(key, room, thing));
        }
    }
}

static void restore(reader *in) {
    const pogo__game *game = in->start->game;
    const pogo_tick tick = pogo__idle_tick(in->start);
    sort_facts(&in->facts);
    for (int32_t i = 0; i < game->room_count; i++) {
        restore_room(in, &game->rooms[i]);
    }
    pogo_platformer_change_hero(in->state, &in->settings, &tick);
    pogo__return_to_checkpoint(in->state, &tick);
    pogo__index_clear(in->start, in->state);
}

bool pogo__progress_read(void *state, const void *context, const char *progress,
                         pogo_error *error) {
    pogo_error cause = {0};
    const pogo_platformer *start = pogo__room_in_play(context, state);
    reader in = {start, state, .settings = start->controller->settings, .error = &cause};
    const bool is_read = read_lines(&in, pogo__span_skip_bom(pogo__span_of(progress)));
    if (is_read) {
        restore(&in);
    }
    pogo__array_free(&in.facts);
    return is_read || pogo_error_set(error, cause.code, "%s", cause.message);
}
