// The target for saved progress.
#include <pogo/load.h>
#include <pogo/platformer.h>

#include <stdlib.h>
#include <string.h>

#include "targets.h"

#define THING(id, class, x)                                                                        \
    "<object id='" #id "' class='" class "' x='" #x "' y='32' width='16' height='16'/>"
#define MAP(objects)                                                                               \
    "<map orientation='orthogonal' width='10' height='4' tilewidth='16' "                          \
    "tileheight='16'><objectgroup>"                                                                \
    "<object class='ground' y='48' width='160' height='16'/>" objects "</objectgroup></map>"

enum {
    TICKS = 40,
    PROGRESS_SIZE = 8192,
};

static pogo_level *load_world(void) {
    static const char world[] =
        "{\"type\": \"world\", \"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0},"
        "{\"fileName\": \"b.tmx\", \"x\": 160, \"y\": 0}]}";
    static const char a[] =
        MAP(THING(1, "player", 0) THING(2, "coin", 32) THING(3, "key", 48) THING(4, "door", 96));
    static const char b[] = MAP(THING(1, "checkpoint", 0) THING(2, "switch", 32)
                                    THING(3, "door", 48) THING(4, "crate", 96));
    const pogo_embedded_file table[] = {{"game.world", world, sizeof world - 1},
                                        {"a.tmx", a, sizeof a - 1},
                                        {"b.tmx", b, sizeof b - 1}};
    const pogo_files files = {.embedded = table, .embedded_count = sizeof table / sizeof *table};
    return pogo_level_load(&files, table[0].path, NULL, NULL);
}

static void play_and_save(const pogo_sim *sim, void *state) {
    const pogo_inputs right = {.players[0] = {.pressed = POGO_ACTION_BIT(POGO_ACTION_FIRE),
                                              .axes[POGO_AXIS_X] = POGO_AXIS_FULL}};
    for (int32_t tick = 0; tick < TICKS; tick++) {
        pogo_sim_step(sim, state, &right, NULL);
    }
    char text[PROGRESS_SIZE];
    sim->write_progress(state, sim->context, text, sizeof text);
    fuzz_require(pogo_sim_resume(sim, state, NULL, text, NULL),
                 "progress that was written is read");
}

// It is made once and kept, since that takes far longer than reading any input.
static const pogo_sim *shared_game(void) {
    static const pogo_platformer_options options = {.conventions = POGO_CONVENTIONS_2,
                                                    .is_world = true,
                                                    .hooks = {.data_size = 4, .data_version = 1}};
    static pogo_platformer *rules;
    rules = rules ? rules : pogo_platformer_create(load_world(), &options, NULL);
    return pogo_platformer_sim(rules);
}

bool fuzz_progress(pogo_embedded_file input, pogo_error *error) {
    const pogo_sim *sim = shared_game();
    void *state = malloc(sim->state_size);
    char *text = calloc(input.size + 1, 1);
    if (input.size > 0) {
        memcpy(text, input.data, input.size);
    }
    const bool is_read = pogo_sim_resume(sim, state, NULL, text, error);
    if (is_read) {
        play_and_save(sim, state);
    }
    free(text);
    free(state);
    return is_read;
}
