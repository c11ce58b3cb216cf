// ISO C can start a program only through a shell, so here none is run.
#include <pogo/system.h>

bool pogo_system_run(const char *const *arguments, int *status, pogo_error *error) {
    *status = -1;
    return pogo_error_set(error, POGO_ERROR_IO, "%s: this system cannot run another program",
                          arguments[0]);
}
