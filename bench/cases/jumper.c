// The whole game: starting, playing in a window, an hour of Endless, and standing idle.
#include "bench.h"
#include "pilot.h"
#include "sdl_peer.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    MINUTE_TICKS = 60 * POGO_TICK_RATE,
    QUICK_FRAMES = 5 * POGO_TICK_RATE,
    FULL_FRAMES = 2 * MINUTE_TICKS,
    QUICK_MINUTES = 6,
    FULL_MINUTES = 60,
    MEMORY_READINGS = 6,
    SETTLING_FRAMES = 2 * POGO_TICK_RATE,
    FULL_IDLE_SECONDS = 5,
};

typedef enum variant {
    START,
    FRAMES,
    HOUR,
    PAUSED,
    HIDDEN,
} variant;

typedef struct state {
    bench_setup setup;
    pilot player;
    bool has_failed;
    double wall[FULL_FRAMES];
    double work[FULL_FRAMES];
} state;

extern char **environ;

static void destroy(void *user) {
    pilot_stop(&((state *)user)->player);
    free(user);
}

static void *create(const bench_setup *setup, pogo_error *error) {
    state *bench = bench_allocate(sizeof *bench, error);
    if (!bench) {
        return NULL;
    }
    bench->setup = *setup;
    setenv("XDG_DATA_HOME", BENCH_DATA_FOLDER, true); // spares the player's own scores
    // Sound is mixed as usual, but not heard. The first name is SDL2's.
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("SDL_AUDIO_DRIVER", "dummy", true);
    if (setup->variant != START && !pilot_start(&bench->player, setup->variant != HOUR, error)) {
        destroy(bench);
        return NULL;
    }
    return bench;
}

// The program itself, from before it is loaded until it has shown one frame and ended.
static void run_program(void *user) {
    char *const arguments[] = {
        BENCH_JUMPER_PROGRAM, "--renderer", "cpu", "--scale", "2", "--ticks", "1", NULL};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    ((state *)user)->has_failed |=
        posix_spawn(&child, arguments[0], &actions, NULL, arguments, environ) != 0 ||
        waitpid(child, &status, 0) != child || status != 0;
    posix_spawn_file_actions_destroy(&actions);
}

static bool check_program(void *user, pogo_error *error) {
    return !((state *)user)->has_failed ||
           pogo_error_set(error, POGO_ERROR_IO, "%s failed", BENCH_JUMPER_PROGRAM);
}

static double peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss * 1e-6;
#else
    return (double)usage.ru_maxrss * 1024e-6;
#endif
}

// What is allocated now, which shows far smaller changes; where that cannot be asked, the peak.
static double held_megabytes(void) {
#ifdef __GLIBC__
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) * 1e-6;
#else
    return peak_megabytes();
#endif
}

static bool time_frames(void *user, bench_result *result, pogo_error *error) {
    state *bench = user;
    const int32_t count = bench->setup.is_quick ? QUICK_FRAMES : FULL_FRAMES;
    for (int32_t i = 0; i < count; i++) {
        if (!pilot_plan(&bench->player, error)) {
            return false;
        }
        const double wall = bench_seconds(CLOCK_MONOTONIC);
        const double work = bench_seconds(CLOCK_PROCESS_CPUTIME_ID);
        pilot_frame(&bench->player);
        bench->work[i] = bench_seconds(CLOCK_PROCESS_CPUTIME_ID) - work;
        bench->wall[i] = bench_seconds(CLOCK_MONOTONIC) - wall;
    }
    if (bench->player.frame->run.tick < (uint32_t)count) {
        return pogo_error_set(error, POGO_ERROR_FORMAT, "the game was paused meanwhile");
    }
    result->pogo_seconds = bench_median(bench->wall, count);
    const double work = bench_median(bench->work, count);
    snprintf(result->description, sizeof result->description,
             "%d frames: 99%% within %.2f ms, worst %.2f; CPU median %.2f, worst %.2f; peak memory "
             "%.1f MB",
             count, bench->wall[count * 99 / 100] * 1e3, bench->wall[count - 1] * 1e3, work * 1e3,
             bench->work[count - 1] * 1e3, peak_megabytes());
    return true;
}

static bool climb_until(pilot *player, uint32_t tick, pogo_error *error) {
    for (uint32_t now = player->frame->run.tick; now < tick; now++) {
        pilot_frame(player);
        if (!pilot_plan(player, error)) {
            return false;
        }
    }
    return player->frame->run.tick == tick ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "the run stood still");
}

static bool climb(void *user, bench_result *result, pogo_error *error) {
    state *bench = user;
    const uint32_t minutes =
        (bench->setup.is_quick ? QUICK_MINUTES : FULL_MINUTES) / MEMORY_READINGS;
    const double began = bench_seconds(CLOCK_PROCESS_CPUTIME_ID);
    double held[MEMORY_READINGS];
    for (uint32_t i = 0; i < MEMORY_READINGS; i++) {
        if (!climb_until(&bench->player, (i + 1) * minutes * MINUTE_TICKS, error)) {
            return false;
        }
        held[i] = held_megabytes();
    }
    result->pogo_seconds = bench_seconds(CLOCK_PROCESS_CPUTIME_ID) - began;
    snprintf(result->description, sizeof result->description,
             "%u ticks, %d stretches; MB held every %u min: %.3f %.3f %.3f %.3f %.3f %.3f",
             bench->player.frame->run.tick, bench->player.route_level, minutes, held[0], held[1],
             held[2], held[3], held[4], held[5]);
    return true;
}

// The result is the CPU time for each second that passes.
static bool idle(void *user, bench_result *result, pogo_error *error) {
    state *bench = user;
    pilot *player = &bench->player;
    if (bench->setup.variant == HIDDEN) {
        sdl_peer_hide_windows();
    } else {
        pilot_press(player, POGO_KEY_ESCAPE);
    }
    for (int32_t i = 0; i < SETTLING_FRAMES; i++) {
        pilot_frame(player);
    }
    pogo_app_wait(player->app);
    const uint32_t tick = player->frame->run.tick;
    const double began = bench_seconds(CLOCK_MONOTONIC);
    const double work = bench_seconds(CLOCK_PROCESS_CPUTIME_ID);
    bool is_open = true;
    double passed = 0;
    while (is_open && passed < (bench->setup.is_quick ? 0.5 : FULL_IDLE_SECONDS)) {
        is_open = pogo_app_frame(player->app, pogo_app_wait(player->app));
        passed = bench_seconds(CLOCK_MONOTONIC) - began;
    }
    result->pogo_seconds = (bench_seconds(CLOCK_PROCESS_CPUTIME_ID) - work) / passed;
    snprintf(result->description, sizeof result->description, "%.2f%% of a core",
             result->pogo_seconds * 100);
    return (is_open && player->frame->run.tick == tick) ||
           pogo_error_set(error, POGO_ERROR_FORMAT, "the game did not stand still");
}

#define ROW(row_name, row_variant)                                                                 \
    .name = (row_name), .variant = (row_variant), .create = create, .destroy = destroy

const bench_case bench_jumper[] = {
    {ROW("jumper_start", START), .run_pogo = run_program, .check = check_program,
     .uses_wall_clock = true},
    {ROW("jumper_frames", FRAMES), .run_once = time_frames, .uses_wall_clock = true},
    {ROW("jumper_hour", HOUR), .run_once = climb},
    {ROW("jumper_paused", PAUSED), .run_once = idle},
    {ROW("jumper_hidden", HIDDEN), .run_once = idle},
    {0},
};
