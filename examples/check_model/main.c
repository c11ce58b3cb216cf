// The level check on a game with a step of its own. It prints the report.
#include <stdio.h>

#include "robot.h"

static const pogo_check_target TARGETS[] = {
    {.role = POGO_ROLE_COIN, .area = {8, 1, 1, 1}},
    {.role = POGO_ROLE_COIN, .area = {9.25f, 4.25f, 0.5f, 0.5f}}, // inside the pillar
    {.role = POGO_ROLE_EXIT, .area = EXIT_AREA},
};

// What the check needs: where he is, what he can press, and which states are alike.
static pogo_check_hero hero(const void *state, const void *user) {
    (void)user;
    const robot *self = state;
    return (pogo_check_hero){.body = self->body, .is_standing = robot_is_standing(self)};
}

static pogo_check_moves moves(const void *state, uint32_t held, pogo_check_resolution resolution,
                              const void *user) {
    (void)held;
    (void)resolution;
    (void)user;
    return (pogo_check_moves){.actions =
                                  robot_is_standing(state) ? POGO_ACTION_BIT(POGO_ACTION_JUMP) : 0};
}

static uint64_t key(const void *state, pogo_check_resolution resolution, const void *user) {
    (void)user;
    const robot *self = state;
    const int32_t shift = POGO_FIXED_BITS - resolution.position_bits;
    const int32_t parts[] = {self->body.box.left >> shift, self->body.box.top >> shift, self->down,
                             robot_is_standing(self)};
    return pogo_hash_bytes(0, parts, sizeof parts);
}

int main(void) {
    pogo_error error;
    pogo_grid *grid = robot_make_level(&error);
    const pogo_sim sim = robot_sim(grid);
    const pogo_check_model model = {
        .sim = &sim,
        .rooms = &(pogo_check_room){.bounds = grid ? pogo_grid_bounds(grid) : (pogo_irect){0},
                                    .grid = grid},
        .room_count = 1,
        .targets = TARGETS,
        .target_count = sizeof TARGETS / sizeof TARGETS[0],
        .hero = hero,
        .moves = moves,
        .key = key,
    };
    const pogo_check_options options = {.traps = true};
    pogo_check *check = grid ? pogo_check_create_from_model(&model, &options, &error) : NULL;
    pogo_check_summary *summary = check ? pogo_check_summary_create(check, &error) : NULL;
    const bool is_solved = summary && pogo_check_describe(check)->verdict == POGO_VERDICT_SOLVED;
    fputs(summary ? summary->text : error.message, stdout);

    pogo_check_summary_free(summary);
    pogo_check_free(check);
    pogo_grid_free(grid);
    return is_solved ? 0 : 1;
}
