// pogo-bench: reads the command line, and prints the table.
#include "case_list.h"
#include "measure.h"
#include "sdl_peer.h"

#include <stdio.h>
#include <string.h>

#define DECLARE(rows) extern const bench_case(rows)[];
#define LIST(rows) (rows),
FOR_EACH_CASE_FILE(DECLARE)
static const bench_case *const CASE_FILES[] = {FOR_EACH_CASE_FILE(LIST)};

enum {
    MILLISECONDS = 1000,
    STATUS_WRONG_RESULT = 1,
    STATUS_BAD_USAGE = 2,
};

typedef struct request {
    bool is_quick;
    bool is_tsv;
    bool wants_help;
    char **names; // of the rows to run; none means all
    int name_count;
} request;

// NULL past the last.
static const bench_case *row_at(size_t index) {
    for (size_t file = 0; file < COUNT_OF(CASE_FILES); file++) {
        for (const bench_case *row = CASE_FILES[file]; row->name; row++) {
            if (index-- == 0) {
                return row;
            }
        }
    }
    return NULL;
}

static const bench_case *row_named(const char *name) {
    size_t i = 0;
    while (row_at(i) && strcmp(row_at(i)->name, name) != 0) {
        i++;
    }
    return row_at(i);
}

static void print_usage(FILE *out) {
    fputs("Usage: ./dev bench [--quick] [--tsv] [ROW...]\n\n"
          "  --quick  time each row for under a second, and shorten the long ones\n"
          "  --tsv    print name, Pogo's milliseconds, the peer's, and peer / Pogo,\n"
          "           for the rows that have a peer\n\n"
          "Rows:\n",
          out);
    for (size_t i = 0; row_at(i); i++) {
        fprintf(out, "  %s\n", row_at(i)->name);
    }
}

static bool read_request(int argc, char **argv, request *asked) {
    *asked = (request){.names = argv + 1};
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--quick") == 0) {
            asked->is_quick = true;
        } else if (strcmp(argv[i], "--tsv") == 0) {
            asked->is_tsv = true;
        } else if (strcmp(argv[i], "--help") == 0) {
            asked->wants_help = true;
        } else if (row_named(argv[i])) {
            asked->names[asked->name_count++] = argv[i];
        } else {
            fprintf(stderr, "pogo-bench: there is no row or flag '%s'\n", argv[i]);
            return false;
        }
    }
    for (int i = 0; asked->is_tsv && i < asked->name_count; i++) {
        if (!row_named(asked->names[i])->run_peer) {
            fprintf(stderr, "pogo-bench: %s has no peer, so --tsv cannot print it\n",
                    asked->names[i]);
            return false;
        }
    }
    return true;
}

// With --tsv, standard output holds nothing but rows.
static void print_heading(const request *asked) {
    fprintf(asked->is_tsv ? stderr : stdout,
            "Pogo %s on SDL %s. Milliseconds of CPU time, the median of interleaved rounds.\n",
            pogo_version(), sdl_peer_version().text);
    if (!asked->is_tsv) {
        printf("\n%-18s %9s %9s %8s %13s  %s\n", "name", "Pogo", "peer", "ratio", "reach",
               "against");
    }
}

static void print_tsv_row(const bench_case *row, const bench_result *result) {
    printf("%s\t%.4f\t%.4f\t%.3f\n", row->name, result->pogo_seconds * MILLISECONDS,
           result->peer_seconds * MILLISECONDS, result->peer_seconds / result->pogo_seconds);
}

static void print_table_row(const bench_case *row, const bench_result *result) {
    printf("%-18s %9.3f", row->name, result->pogo_seconds * MILLISECONDS);
    if (row->run_peer) {
        const double ratio = result->peer_seconds / result->pogo_seconds;
        printf(" %9.3f %7.2fx", result->peer_seconds * MILLISECONDS, ratio);
        if (row->reach > 0) {
            printf(" %5.3gx %-6s", row->reach, ratio >= row->reach ? "met" : "MISSED");
        } else {
            printf(" %13s", "");
        }
        printf("  %s", row->peer);
    }
    printf("%s\n", row->uses_wall_clock ? " (wall-clock time)" : "");
    if (result->description[0]) {
        printf("%-18s %s\n", "", result->description);
    }
}

static bool run_row(const bench_case *row, const request *asked) {
    bench_result result;
    pogo_error error;
    if (!measure(row, asked->is_quick, &result, &error)) {
        fprintf(stderr, "pogo-bench: %s: %s\n", row->name, error.message);
        return false;
    }
    (asked->is_tsv ? print_tsv_row : print_table_row)(row, &result);
    return true;
}

int main(int argc, char **argv) {
    request asked;
    if (!read_request(argc, argv, &asked)) {
        print_usage(stderr);
        return STATUS_BAD_USAGE;
    }
    if (asked.wants_help) {
        print_usage(stdout);
        return 0;
    }
    print_heading(&asked);
    bool is_sound = true;
    for (int i = 0; i < asked.name_count; i++) {
        is_sound &= run_row(row_named(asked.names[i]), &asked);
    }
    for (size_t i = 0; asked.name_count == 0 && row_at(i); i++) {
        if (row_at(i)->run_peer || !asked.is_tsv) {
            is_sound &= run_row(row_at(i), &asked);
        }
    }
    return is_sound ? 0 : STATUS_WRONG_RESULT;
}
