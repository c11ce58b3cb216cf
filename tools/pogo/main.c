// `pogo`: finds the subcommand that was asked for, and runs it.
#include <stdio.h>
#include <string.h>

#include "commands.h"

typedef struct subcommand {
    const char *name;
    const char *usage;
    const char *summary;
    int (*run)(int argc, char **argv);
} subcommand;

static const subcommand subcommands[] = {
    {"play", "play LEVEL", "play a level, with no code", run_play},
    {"check", "check [LEVEL...]", "find out whether levels can be finished", run_check},
    {"init", "init LEVEL...", "write a pogo.ini, which says how a game's levels are read",
     run_init},
    {"info", "info FILE", "describe a level, tileset, sprite or sheet", run_info},
    {"render", "render FILE -o OUT.png", "draw a level, or one frame of a sprite", run_render},
    {"generate", "generate --seed N -o OUT", "make a level that is proven to be playable",
     run_generate},
    {"new", "new DIR", "write a small game to make your own", run_new},
    {"export", "export GAME --for TARGET", "make a zip for the web, Windows or Linux", run_export},
    {"serve", "serve EXPORT", "show a web export to a browser on this computer", run_serve},
};

int report_error(const pogo_error *error) {
    fprintf(stderr, "pogo: %s\n", error->message);
    return POGO_EXIT_BAD_INPUT;
}

bool parse_flags(const pogo_command *command, int argc, char **argv, int *status) {
    pogo_error error;
    const pogo_flags_result result = pogo_flags_parse(command, argc, argv, &error);
    *status = result == POGO_FLAGS_FAILED ? report_error(&error) : POGO_EXIT_OK;
    return result == POGO_FLAGS_PARSED;
}

static void print_warning(const char *message, void *user) {
    (void)user;
    fprintf(stderr, "pogo: warning: %s\n", message);
}

const pogo_files *disk_files(void) {
    static const pogo_files files = {.on_warning = print_warning};
    return &files;
}

pogo_disk_path folder_of_file(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && path[length - 1] != '/' && path[length - 1] != '\\') {
        length--;
    }
    pogo_disk_path folder = {"./"};
    if (length > 0) {
        snprintf(folder.text, sizeof folder.text, "%.*s", (int)length, path);
    }
    return folder;
}

pogo_disk_path find_prefix(void) {
    pogo_disk_path path;
    if (!pogo_system_program_path(&path)) {
        return (pogo_disk_path){""};
    }
    for (int up = 0; up < 2; up++) {
        char *slash = strrchr(path.text, '/');
        if (slash) {
            const bool is_root = slash == path.text || (slash == path.text + 2 && slash[-1] == ':');
            slash[is_root] = '\0';
        }
    }
    return path;
}

static void print_help(FILE *stream) {
    fputs("Usage: pogo COMMAND [ARGUMENT...]\n\n"
          "Works with what designers make for platform games: Tiled maps, LDtk projects,\n"
          "text levels, Aseprite sprites and sprite sheets.\n\nCommands:\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        fprintf(stream, "  %-24s %s\n", subcommands[i].usage, subcommands[i].summary);
    }
    fputs("\n`pogo COMMAND --help` lists a command's flags, and `pogo --version` gives the "
          "version.\n",
          stream);
}

static int run_subcommand(int argc, char **argv) {
    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        if (strcmp(argv[0], subcommands[i].name) == 0) {
            return subcommands[i].run(argc, argv);
        }
    }
    fprintf(stderr, "pogo: there is no command \"%s\"; the commands are", argv[0]);
    for (size_t i = 0; i < COUNT_OF(subcommands); i++) {
        fprintf(stderr, "%s %s", i > 0 ? "," : "", subcommands[i].name);
    }
    fputc('\n', stderr);
    return POGO_EXIT_BAD_INPUT;
}

static int run(int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr);
        return POGO_EXIT_BAD_INPUT;
    }
    if (strcmp(argv[1], "help") == 0 && argc > 2) {
        char help_flag[] = "--help";
        return run_subcommand(2, (char *[]){argv[2], help_flag, NULL});
    }
    if (strcmp(argv[1], "help") == 0 || strcmp(argv[1], "--help") == 0 ||
        strcmp(argv[1], "-h") == 0) {
        print_help(stdout);
        return POGO_EXIT_OK;
    }
    if (strcmp(argv[1], "--version") == 0) {
        printf("pogo %s\n", pogo_version());
        return POGO_EXIT_OK;
    }
    return run_subcommand(argc - 1, argv + 1);
}

int main(int argc, char **argv) {
    int status = run(argc, argv);
    if (forget_shortage()) {
        fflush(stdout);
        fputs("pogo: memory ran out, so what is above may be incomplete\n", stderr);
        status = POGO_EXIT_BAD_INPUT;
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("pogo: cannot write to standard output\n", stderr);
        return POGO_EXIT_BAD_INPUT;
    }
    return status;
}
