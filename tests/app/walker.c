// Walker's rules, flags and drawing.
#include "walker.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CRASH_STATUS = 99,
};

static void init(void *state, const pogo_setup *setup, const void *context) {
    (void)context;
    ((walker_state *)state)->seed = (uint32_t)(setup->seed ^ setup->seed >> 32);
}

static void step(void *state, const pogo_tick *tick) {
    static uint32_t outside;
    const walker_level *level = tick->context;
    walker_state *world = state;
    memcpy(world->inputs.players, tick->players, sizeof world->inputs.players);
    world->inputs.cue = tick->cue;
    world->x += pogo_input_axis(&tick->players[0], POGO_AXIS_X);
    if (level->wall && world->x > (float)level->wall) {
        world->x = (float)level->wall;
    }
    if (pogo_input_pressed(&tick->players[0], POGO_ACTION_JUMP)) {
        world->jumps++;
        pogo_tick_emit(tick, (pogo_event){.kind = WALKER_JUMPED});
    }
    if (++world->ticks >= level->impure_from && level->impure_from) {
        world->seed = ++outside;
    }
}

static pogo_outcome outcome(const void *state, const void *context) {
    const float x = ((const walker_state *)state)->x;
    if (x >= (float)((const walker_level *)context)->goal) {
        return POGO_OUTCOME_WON;
    }
    return x <= WALKER_CLIFF ? POGO_OUTCOME_LOST : POGO_OUTCOME_RUNNING;
}

static int64_t score(const void *state, const void *context) {
    (void)context;
    return (int64_t)((const walker_state *)state)->x;
}

static uint64_t key(const void *state, const void *context, pogo_resolution resolution) {
    (void)resolution;
    return (uint64_t)score(state, context);
}

static pogo_sim rules_for(const walker_level *level) {
    return (pogo_sim){
        .state_size = sizeof(walker_state),
        .context = level,
        .context_hash = (uint64_t)level->goal,
        .init = init,
        .step = step,
        .outcome = outcome,
        .score = score,
    };
}

static bool read_level(pogo_app *app, walker *program, pogo_error *error) {
    pogo_bytes bytes = pogo_bytes_load(pogo_app_files(app), program->level_path, error);
    if (!bytes.data) {
        return false;
    }
    const long goal = strtol((const char *)bytes.data, NULL, 0);
    pogo_bytes_free(&bytes);
    program->level.goal = goal > 0 ? (int32_t)goal : program->level.goal;
    return goal > 0 ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "%s:1: no goal", program->level_path);
}

static bool configure(pogo_launch *launch, pogo_error *error) {
    walker *program = launch->user;
    if (program->level_path && !read_level(launch->app, program, error)) {
        return false;
    }
    if (program->prints_goal) {
        printf("goal %d\n", (int)program->level.goal);
        launch->is_finished = true;
    }
    launch->sim = rules_for(&program->level);
    launch->search.max_states = (uint32_t)program->max_states;
    return true;
}

static bool reload(pogo_app *app, void *user, pogo_error *error) {
    walker *program = user;
    program->reloads++;
    if (!read_level(app, program, error)) {
        return false;
    }
    const pogo_sim sim = rules_for(&program->level);
    return pogo_app_set_sim(app, &sim, NULL, error);
}

static void unload(void *user) {
    ((walker *)user)->unloads++;
}

static void on_tick(const pogo_frame *frame, const pogo_events *events) {
    walker *program = frame->user;
    program->jumps_heard += events->count;
    if ((int32_t)frame->run.tick == program->crash_at) {
        _Exit(CRASH_STATUS);
    }
}

static void update(const pogo_frame *frame) {
    if (((const walker *)frame->user)->is_traced && frame->run.outcome == POGO_OUTCOME_WON) {
        puts("won");
        fflush(stdout);
    }
}

static void draw(const pogo_frame *frame) {
    const walker_state *before = frame->previous;
    const walker_state *now = frame->current;
    const float x = pogo_lerp(before->x, now->x, frame->blend) - WALKER_CLIFF;
    ((walker *)frame->user)->draws++;
    pogo_draw_rect(frame->batch, (pogo_rect){0, 120, 320, 60}, pogo_color_rgb(0x38b764));
    pogo_draw_rect(frame->batch, (pogo_rect){x, 100, 10, 20}, pogo_color_rgb(0xff0000));
}

static void debug_draw(const pogo_frame *frame) {
    const pogo_camera camera = pogo_camera_centered(frame->view_size);
    pogo_draw_dead_zone(frame->batch, &camera, &(pogo_follow_options){.dead_zone = {40, 20}});
}

static void result_fields(const pogo_frame *frame, char *text, size_t size) {
    snprintf(text, size, "jumps=%d", (int)((const walker_state *)frame->current)->jumps);
}

static void describe_flags(walker *program) {
    const pogo_flag flags[] = {
        {"LEVEL", .help = "a file that holds the goal", .text = &program->level_path},
        {"--goal", .value = "X", .integer = &program->level.goal},
        {"--wall", .value = "X", .integer = &program->level.wall},
        {"--impure-from", .value = "TICK", .integer = &program->level.impure_from},
        {"--crash-at", .value = "TICK", .integer = &program->crash_at},
        {"--max-states", .value = "N", .integer = &program->max_states},
        {"--print-goal", .given = &program->prints_goal},
        {"--trace", .given = &program->is_traced},
        {0},
    };
    _Static_assert(sizeof flags == sizeof program->flags, "the table fits");
    memcpy(program->flags, flags, sizeof flags);
}

pogo_game walker_game(walker *program) {
    static const pogo_input MOVES[] = {{.axes = {POGO_AXIS_FULL}}, {.axes = {-POGO_AXIS_FULL}}};
    static const pogo_solver_rules SOLVER = {.moves = MOVES, .move_count = 2, .key = key};
    program->level.goal = WALKER_GOAL;
    describe_flags(program);
    return (pogo_game){
        .title = "Walker",
        .version = "3.4",
        .solver = &SOLVER,
        .flags = program->flags,
        .user = program,
        .configure = configure,
        .reload = reload,
        .unload = unload,
        .on_tick = on_tick,
        .update = update,
        .draw = draw,
        .debug_draw = debug_draw,
        .result_fields = result_fields,
    };
}
