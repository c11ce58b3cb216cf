// `pogo check` on a terminal: its progress line, and Ctrl-C.
#define _XOPEN_SOURCE 700

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "levels.h"
#include "support/test.h"

#define ERASE_LINE "\r\033[K"
#define CONTROL_C "\003"

enum {
    LONG_LEVEL_WIDTH = 4000,
};

typedef struct session {
    int terminal;
    pid_t pid;
    char shown[TEST_OUTPUT_SIZE];
} session;

static void start(session *started, const char *const *arguments) {
    *started = (session){.terminal = posix_openpt(O_RDWR | O_NOCTTY)};
    if (started->terminal < 0) {
        SKIP_BECAUSE("there are no pseudo-terminals, as in a chroot without /dev/pts");
    }
    assert_int_equal(grantpt(started->terminal) | unlockpt(started->terminal), 0);
    const char *device = ptsname(started->terminal);
    const int kept_open = open(device, O_RDWR | O_NOCTTY); // the child inherits it
    started->pid = fork();
    if (started->pid == 0) {
        setsid();
        const int own = open(device, O_RDWR);
        dup2(own, STDOUT_FILENO);
        dup2(own, STDERR_FILENO);
        setenv("TERM", "xterm", 1);
        execv(arguments[0], (char *const *)arguments);
        _exit(EXIT_FAILURE);
    }
    close(kept_open);
}

// Reads until `text` has been shown or, if that is NULL, until the program ends.
static void read_until(session *running, const char *text) {
    while (!text || !strstr(running->shown, text)) {
        const size_t length = strlen(running->shown);
        if (read(running->terminal, running->shown + length, TEST_OUTPUT_SIZE - 1 - length) <= 0) {
            return;
        }
    }
}

static int finish(session *running) {
    int status = 0;
    read_until(running, NULL);
    assert_int_equal(waitpid(running->pid, &status, 0), running->pid);
    close(running->terminal);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

// Every coin is a little too high, so each takes the finest search.
static test_path write_slow_level(int width) {
    const test_path path = scratch_text("slow.txt", "");
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    const char *const rows[] = {"ooo", "...", "...", "...", "...", "S.E", "###"};
    for (size_t y = 0; y < COUNT_OF(rows); y++) {
        for (int x = 0; x < width; x++) {
            fputc(rows[y][(x > 0) + (x == width - 1)], file);
        }
        fputc('\n', file);
    }
    fclose(file);
    return path;
}

// With --difficulty, hundreds of the widest gaps take far longer than any test waits.
static test_path write_endless_level(void) {
    const test_path path = scratch_text("slow.txt", "");
    FILE *file = fopen(path.text, "w");
    assert_non_null(file);
    fprintf(file, "S%*sE\n", LONG_LEVEL_WIDTH - 1, "");
    for (int x = 0; x <= LONG_LEVEL_WIDTH; x++) {
        fputc(x % 10 < 3 ? '#' : '.', file);
    }
    fclose(file);
    return path;
}

TEST(progress_shows_on_a_terminal_and_is_erased_before_the_answer) {
    const test_path level = write_slow_level(40);
    session run;
    start(&run, (const char *[]){pogo_program(), "check", level.text, "--max-states=20000", NULL});
    assert_int_equal(finish(&run), 0);
    assert_contains(run.shown, " states, ");
    char answer[2 * TEST_PATH_SIZE];
    snprintf(answer, sizeof answer, ERASE_LINE "%s: solved", level.text);
    assert_contains(run.shown, answer);

    const run_result piped = CHECK(level.text, "--max-states=20000");
    assert_string_equal(piped.err, "");
    assert_null(strchr(piped.out, '\r'));
}

TEST(control_c_ends_it_cleanly) {
    const test_path level = write_endless_level();
    const test_path picture = scratch_path("slow.png");
    const test_path route = scratch_path("slow.replay");
    session run;
    start(&run, (const char *[]){pogo_program(), "check", level.text, "--picture", picture.text,
                                 "--record", route.text, "--difficulty", NULL});
    read_until(&run, " states, ");
    assert_int_equal(write(run.terminal, CONTROL_C, 1), 1);
    assert_int_equal(finish(&run), 130);
    assert_contains(run.shown, "pogo: interrupted");
    assert_contains(run.shown, "slow.txt: ");
    assert_contains(run.shown, "stopped  when told to, after ");
    assert_int_not_equal(access(picture.text, F_OK), 0);
    assert_int_not_equal(access(route.text, F_OK), 0);
}

// Waits for an answer, and forgets what has been shown.
static void expect_answer(session *running, const char *text) {
    read_until(running, "waiting for a save");
    assert_contains(running->shown, text);
    memset(running->shown, 0, sizeof running->shown);
}

TEST(a_watch_checks_again_on_each_save) {
    const test_path level = scratch_text("watched/one.txt", EASY_LEVEL);
    const test_path hero = scratch_text("watched/hero.ini", "jump_height = 3\n");
    const test_path picture = scratch_path("watched/one.png");
    session run;
    start(&run, (const char *[]){pogo_program(), "check", level.text, "--watch", "--hero",
                                 hero.text, "--picture", picture.text, NULL});
    expect_answer(&run, "one.txt: solved");
    scratch_text("watched/one.txt", "S.?");
    expect_answer(&run, "unknown character");
    scratch_text("watched/one.txt", WALL_LEVEL);
    expect_answer(&run, "one.txt: no route");
    scratch_text("watched/hero.ini", "jump_height = 6.5\n");
    expect_answer(&run, "one.txt: solved");
    scratch_text("watched/pogo.ini", "[nonsense\n");
    expect_answer(&run, "pogo.ini");
    assert_int_equal(write(run.terminal, CONTROL_C, 1), 1);
    assert_int_equal(finish(&run), 130);
}

TEST(a_save_cuts_a_long_check_short) {
    const test_path level = write_endless_level();
    session run;
    start(&run,
          (const char *[]){pogo_program(), "check", level.text, "--watch", "--min-window=9", NULL});
    read_until(&run, " states, ");
    scratch_text("slow.txt", EASY_LEVEL);
    expect_answer(&run, "1 of 1 can be reached");
    assert_int_equal(write(run.terminal, CONTROL_C, 1), 1);
    assert_int_equal(finish(&run), 130);
}

TEST(a_limit_on_time_still_reports) {
    const run_result run = CHECK(write_endless_level().text, "--min-window=9", "--max-time=0.001");
    assert_int_equal(run.status, 3);
    assert_contains(run.out, "stopped  ");
    assert_contains(run.out, "a higher --max-time");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_shows_on_a_terminal_and_is_erased_before_the_answer),
        cmocka_unit_test(control_c_ends_it_cleanly),
        cmocka_unit_test(a_watch_checks_again_on_each_save),
        cmocka_unit_test(a_save_cuts_a_long_check_short),
        cmocka_unit_test(a_limit_on_time_still_reports),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
