// Suppresses the leaks of libdbus and Mesa by name, with nothing to set in the environment.
#define _GNU_SOURCE

#include "os/leaks.h"

#if defined(__has_feature) && !defined(__SANITIZE_ADDRESS__)
#if __has_feature(address_sanitizer)
#define HAS_LEAK_SANITIZER
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define HAS_LEAK_SANITIZER
#endif

#if defined(HAS_LEAK_SANITIZER) && defined(__linux__)

#include <dlfcn.h>
#include <link.h>
#include <sanitizer/lsan_interface.h>
#include <string.h>

// Both are weak, so that a program's own take their place.
#define SANITIZER_HOOK __attribute__((weak, visibility("default")))

SANITIZER_HOOK const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1.so\n"
           "leak:_dri.so\n"
           "leak:libgallium\n"
           "leak:libGLX_mesa.so\n"
           "leak:libEGL_mesa.so\n"
           "leak:libLLVM\n";
}

SANITIZER_HOOK const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}

static int pin(struct dl_phdr_info *library, size_t size, void *user) {
    (void)size, (void)user;
    const char *name = library->dlpi_name;
    if (strstr(name, "dbus") || strstr(name, "_dri") || strstr(name, "_mesa") ||
        strstr(name, "gallium")) {
        dlopen(name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
    }
    return 0;
}

void pogo__keep_drivers_loaded(void) {
    dl_iterate_phdr(pin, NULL);
}

#else

void pogo__keep_drivers_loaded(void) {
}

#endif
