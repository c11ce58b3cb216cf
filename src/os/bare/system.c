// The system with ISO C alone: a calendar clock, and no user, terminal or signals.
#include "os/system.h"

#include <pogo/hash.h>

#include <time.h>

#include "os/leaks.h"

static const double NANOSECONDS = 1e9;

static struct timespec calendar_time(void) {
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return now;
}

double pogo_system_seconds(void) {
    const struct timespec now = calendar_time();
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS;
}

// Whatever hosts the program sets its pace.
void pogo_system_sleep(double seconds) {
    (void)seconds;
}

uint64_t pogo__fresh_seed(void) {
    const struct timespec now = calendar_time();
    return pogo_hash_add((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec);
}

uint64_t pogo__process_number(void) {
    return 0;
}

bool pogo_system_program_path(pogo_disk_path *path) {
    path->text[0] = '\0';
    return false;
}

bool pogo__data_folder(char *path, size_t size) {
    if (size > 0) {
        path[0] = '\0';
    }
    return false;
}

pogo_terminal pogo_system_terminal(void) {
    return (pogo_terminal){0};
}

void pogo_system_catch_signals(void (*handler)(int number)) {
    (void)handler;
}

void pogo__show_failure(const char *title, const char *message) {
    (void)title, (void)message;
}

size_t pogo__huge_page_size(void) {
    return 0;
}

void pogo__advise_huge_pages(void *start, size_t size) {
    (void)start, (void)size;
}

void pogo__keep_drivers_loaded(void) {
}
