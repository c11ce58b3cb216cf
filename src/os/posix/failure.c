// On POSIX, standard error is where a failure is looked for.
#include "os/system.h"

void pogo__show_failure(const char *title, const char *message) {
    (void)title, (void)message;
}
