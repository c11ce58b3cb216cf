// Each command of `pogo`, short of memory, either says so and fails, or does just what it would
// have done with enough.
#include <pogo/pogo.h>

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "os/sockets/sockets.h"
#include "support/allocations.h"
#include "support/process.h"
#include "support/test.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names.
int __real_main(int argc, char **argv); // the tool's
int __wrap_main(void);
// NOLINTEND(bugprone-reserved-identifier)

enum {
    MOST_ARGUMENTS = 24,
    STRIDE = 1000, // each path of calls still fails once
};

#define NEW_GAME "fresh"

typedef struct outcome {
    int status;
    test_text printed;
    test_text written;
} outcome;

typedef struct trial {
    const char *output; // the file that it writes, or NULL
    const char *const *arguments;
    outcome expected;
    int32_t faults;
} trial;

static void call_tool(const trial *command, outcome *result) {
    char *argv[MOST_ARGUMENTS] = {0};
    int argc = 0;
    for (; command->arguments[argc]; argc++) {
        argv[argc] = (char *)(uintptr_t)command->arguments[argc];
    }
    const int log = open("printed", O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, S_IRUSR | S_IWUSR);
    const int out = dup(STDOUT_FILENO);
    const int err = dup(STDERR_FILENO);
    fflush(NULL);
    dup2(log, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    result->status = __real_main(argc, argv);
    dup2(out, STDOUT_FILENO);
    dup2(err, STDERR_FILENO);
    close(log);
    close(out);
    close(err);
}

// It is read with no help from Pogo, whose allocations may yet fail.
static test_text take_file(const char *path) {
    test_text text = {""};
    FILE *file = path ? fopen(path, "rb") : NULL;
    if (file) {
        const size_t size = fread(text.text, 1, sizeof text.text - 1, file);
        for (char *zero = text.text; (zero = memchr(zero, 0, size - (size_t)(zero - text.text)));) {
            *zero = ' ';
        }
        fclose(file);
        remove(path);
    }
    return text;
}

static void run_trial(const trial *command, outcome *result) {
    call_tool(command, result);
    result->printed = take_file("printed");
    result->written = take_file(command->output);
    remove_tree(NEW_GAME);
}

static bool is_right(const outcome *found, const outcome *expected) {
    const bool is_same_file = strcmp(found->written.text, expected->written.text) == 0;
    if (found->status != POGO_EXIT_OK && strstr(found->printed.text, "memory")) {
        return is_same_file || found->written.text[0] == '\0' ||
               found->status == POGO_EXIT_UNDECIDED;
    }
    return found->status == expected->status && is_same_file &&
           strcmp(found->printed.text, expected->printed.text) == 0;
}

static bool attempt(void *user, pogo_error *error) {
    trial *command = user;
    outcome found;
    run_trial(command, &found);
    if (!is_right(&found, &command->expected)) {
        fprintf(stderr, "FAULT: status %d, and printed:\n%s\n", found.status, found.printed.text);
        command->faults++;
    }
    return !allocation_has_failed() || pogo_error_set(error, POGO_ERROR_MEMORY, "out of memory");
}

static void starve(int status, const char *output, const char *const *arguments) {
    trial command = {.output = output, .arguments = arguments};
    run_trial(&command, &command.expected);
    if (command.expected.status != status || (output && !command.expected.written.text[0])) {
        fail_msg("it gave %d: %s", command.expected.status, command.expected.printed.text);
    }
    fail_some_allocations(attempt, &command, STRIDE);
    if (command.faults > 0) {
        fprintf(stderr, "EXPECTED:\n%s\n", command.expected.printed.text);
    }
    assert_int_equal(command.faults, 0);
}

#define STARVE(status, output, ...)                                                                \
    starve(status, output, (const char *const[]){"pogo", __VA_ARGS__, NULL})

// The ceiling is low, so that there is little to search.
#define ROOM(properties, objects)                                                                  \
    "<map orientation='orthogonal' width='4' height='3' tilewidth='16' "                           \
    "tileheight='16'>" properties "<tileset firstgid='1' source='tiles.tsx'/>"                     \
    "<layer name='solid' width='4' height='3'><data encoding='csv'>1,1,1,1,0,0,0,0,1,1,1,1</data>" \
    "</layer><objectgroup>" objects "</objectgroup></map>"
#define THING(name, x) "<object name='" name "' x='" #x "' y='16' width='16' height='16'/>"
#define BOOTS(ability, x)                                                                          \
    "<object name='boots' x='" #x "' y='16' width='16' height='16'><properties>"                   \
    "<property name='hero_" ability "' value='true'/></properties></object>"
#define MUSIC "<properties><property name='music' type='file' value='tune.synth'/></properties>"

// One picture is not of the size that it says, and one that nothing shows is missing.
static const char TILESET[] = "<tileset tilewidth='16' tileheight='16' tilecount='3' columns='0'>"
                              "<tile id='0'><image source='tiles.png' width='8' height='8'/></tile>"
                              "<tile id='1'><image source='lost.png' width='8' height='8'/></tile>"
                              "</tileset>";

// A ledge with the exit, and below it a cell that he cannot leave.
#define CELL(width, objects)                                                                       \
    "<map width='" #width "' height='1' tilewidth='16' tileheight='16'><objectgroup>" objects      \
    "</objectgroup></map>"
#define SLAB(width) "<object name='solid' y='15' width='" #width "' height='1'/>"
static const char LEDGE[] = CELL(
    3, SLAB(32) "<object name='start' x='24' y='15'/><object name='exit' width='8' height='8'/>");
static const char HOLE[] = CELL(1, SLAB(16));

// Its exit is out of reach, but with a crate there that cannot be proved.
#define HALL(objects)                                                                              \
    "<map width='2' height='3' tilewidth='16' tileheight='16'><objectgroup>"                       \
    "<object name='solid' y='47' width='32' height='1'/>" objects "</objectgroup></map>"
static const char PORCH[] = HALL("<object name='start' x='24' y='47'/>");
static const char STORE[] = HALL("<object name='crate' y='31' width='16' height='16'/>"
                                 "<object name='exit' x='24' width='8' height='4'/>");

// As LDtk wrote it before levels had an iid.
static const char OLD_LDTK[] = "{\"jsonVersion\": \"0.9.3\", \"defs\": {}, \"levels\": [{"
                               "\"identifier\": \"A\", \"uid\": 3, \"pxWid\": 16, \"pxHei\": 16,"
                               "\"layerInstances\": []}]}";

// It stands in for CMake, and its zip is what it was asked to build.
static const char CMAKE[] = "#!/bin/sh\n"
                            "work=${1#-DWORK=}\n"
                            "cat \"$work\"/levels.* >\"$work/game.zip\"\n";

static int write_files(void **fixture) {
    (void)fixture;
    scratch_text("one.txt", "###\nSoE\n###\n");
    scratch_text("pit.txt", "####\nES.#\n##.#\n##.#\n####\n");
    scratch_text("ledge.tmx", LEDGE);
    scratch_text("hole.tmx", HOLE);
    scratch_text("trap.world", "{\"maps\": [{\"fileName\": \"ledge.tmx\", \"x\": 0, \"y\": 0},"
                               "{\"fileName\": \"hole.tmx\", \"x\": 32, \"y\": 16}]}");
    scratch_text("porch.tmx", PORCH);
    scratch_text("store.tmx", STORE);
    scratch_text("crate.world", "{\"maps\": [{\"fileName\": \"porch.tmx\", \"x\": 0, \"y\": 0},"
                                "{\"fileName\": \"store.tmx\", \"x\": 32, \"y\": 0}]}");
    scratch_text("old.ldtk", OLD_LDTK);
    scratch_text("hero.txt", "jump_height = 0.25\n");
    scratch_text("game/tiles.tsx", TILESET);
    scratch_text("game/a.tiled-project", "{\"objectTypesFile\": \"types.json\"}");
    scratch_text("game/types.json", "[]");
    scratch_text("game/a.tmx", ROOM(MUSIC, THING("start", 0) THING("key", 16) THING("torch", 32)));
    scratch_text("game/boots.tmx", ROOM("", THING("start", 0) THING("exit", 16) BOOTS("sword", 32)
                                                BOOTS("shot", 48)));
    scratch_text("game/b.tmx", ROOM("", THING("door", 0) THING("Blob", 16) THING("exit", 16)));
    scratch_text("game/c.tmx", ROOM("", ""));
    scratch_text("game/odd.tmx", ROOM("", THING("Me", 0) THING("Blob", 16) THING("Far", 48)));
    scratch_text("game/keys.tmx", ROOM("", THING("start", 0) THING("key", 0) THING("door", 16)
                                               THING("exit", 32) THING("switch", 48)));
    scratch_text("game/w.world", "{\"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0},"
                                 "{\"fileName\": \"b.tmx\", \"x\": 64, \"y\": 0},"
                                 "{\"fileName\": \"c.tmx\", \"x\": 128, \"y\": 0}]}");
    scratch_text("game/tune.synth", "pogo-synth 1\ntone length=0.01\n");
    scratch_text("game/pogo.ini",
                 "[names]\nstops = route\nBlob = coin\n[level w.world]\nworld = true\n"
                 "[level ../one.txt]\n");
    scratch_text("game/lang/zh-CN.json", "{\"one\": \"第一关\"}");
    scratch_text("site/index.html", "page");
    pogo_image *tiles = pogo_image_create(16, 16, NULL);
    const bool is_saved = pogo_image_save(tiles, scratch_path("game/tiles.png").text, NULL);
    pogo_image_free(tiles);

    char path[TEST_OUTPUT_SIZE];
    snprintf(path, sizeof path, "%s:%s", scratch_path("bin").text, getenv("PATH"));
    return !is_saved || chmod(scratch_text("bin/cmake", CMAKE).text, S_IRWXU) ||
           setenv("PATH", path, true) || chdir(scratch_path("").text);
}

TEST(check_of_a_level) {
    STARVE(POGO_EXIT_OK, "r", "check", "pit.txt", "--record", "r", "--hero", "hero.txt", "--traps",
           "-v");
    STARVE(POGO_EXIT_FAILED, NULL, "check", "game/odd.tmx", "--start", "Me", "--goal", "Far",
           "--solid", "Blob", "--role", "stops=route");
    STARVE(POGO_EXIT_OK, NULL, "check", "game/keys.tmx", "--needs");
    STARVE(POGO_EXIT_OK, NULL, "check", "game/boots.tmx", "--without", "boots@2,1");
}

TEST(check_of_a_world) {
    STARVE(POGO_EXIT_UNDECIDED, NULL, "check", "game/w.world", "--max-states", "20");
    STARVE(POGO_EXIT_UNDECIDED, NULL, "check", "crate.world", "--set", "jump_height=0.0625");
    STARVE(POGO_EXIT_OK, "r-trap-1", "check", "trap.world", "--traps", "--record", "r", "--hero",
           "hero.txt");
}

TEST(check_of_a_project) {
    STARVE(POGO_EXIT_OK, NULL, "check", "--project", "game/pogo.ini", "--level", "one");
}

// With no memory to read it, a level must not pass for a file that may be written over.
TEST(check_keeps_off_a_level) {
    STARVE(POGO_EXIT_BAD_INPUT, NULL, "check", "one.txt", "--record", "pit.txt");
    assert_contains(file_text("pit.txt").text, "ES.#");
}

TEST(new) {
    STARVE(POGO_EXIT_OK, NEW_GAME "/CMakeLists.txt", "new", NEW_GAME);
}

TEST(init) {
    STARVE(POGO_EXIT_OK, "pogo.ini", "init", "game/odd.tmx", "one.txt", "--set", "air_jumps=1",
           "--start", "Me", "--hero", "hero.txt");
}

TEST(info) {
    STARVE(POGO_EXIT_OK, NULL, "info", "game/w.world");
    STARVE(POGO_EXIT_OK, NULL, "info", "old.ldtk");
}

TEST(play) {
    const char *const tool = TEST_PROGRAM_DIR "/pogo";
    assert_int_equal(
        RUN(tool, "play", "game/w.world", "--headless", "--solve", "--saves", "saves").status, 0);
    STARVE(POGO_EXIT_OK, NULL, "play", "game/w.world", "--headless", "--ticks", "1", "--continue",
           "--saves", "saves");
}

TEST(export) {
    STARVE(POGO_EXIT_OK, "a.zip", "export", "game/w.world", "--for", "web", "-o", "a.zip", "--icon",
           "game/tiles.png", "--licence", "one.txt");
}

// It gets as far as listening, on a port that the test holds.
TEST(serve) {
    uint16_t port = 0;
    pogo__socket taken = pogo__socket_listen(&port, NULL);
    assert_true(taken.is_open);
    char number[sizeof "65535"];
    snprintf(number, sizeof number, "%d", port);
    assert_int_equal(chdir("site"), 0);
    assert_int_equal(
        RUN(TEST_CMAKE, "-E", "tar", "cf", "../site.zip", "--format=zip", "index.html").status, 0);
    assert_int_equal(chdir(".."), 0);
    STARVE(POGO_EXIT_BAD_INPUT, NULL, "serve", "site", "--port", number);
    STARVE(POGO_EXIT_BAD_INPUT, NULL, "serve", "site.zip", "--port", number);
    pogo__socket_close(&taken);
}

int __wrap_main(void) { // NOLINT(bugprone-reserved-identifier)
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(check_of_a_level),
        cmocka_unit_test(check_of_a_world),
        cmocka_unit_test(check_of_a_project),
        cmocka_unit_test(check_keeps_off_a_level),
        cmocka_unit_test(new),
        cmocka_unit_test(init),
        cmocka_unit_test(info),
        cmocka_unit_test(play),
        cmocka_unit_test(export),
        cmocka_unit_test(serve),
    };
    return cmocka_run_group_tests(tests, write_files, NULL);
}
