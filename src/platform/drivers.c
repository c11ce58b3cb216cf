// What SDL's drivers are, and whether they have a real GPU or only pretend to.
#include "platform/backend.h"

#include "core/memory.h"
#include "os/disk.h"
#include "os/page.h"

#include <string.h>

bool pogo__sdl_fail(const char *what, pogo_error *error) {
    return pogo_error_set(error, POGO_ERROR_DEVICE, "cannot %s: %s", what, SDL_GetError());
}

bool pogo__video_driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

bool pogo__gpu_is_absent(void) {
    static const char *const DEVICES[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"};
    bool is_absent = strcmp(SDL_GetPlatform(), "Linux") == 0 &&
                     (pogo__video_driver_is("x11") || pogo__video_driver_is("wayland"));
    for (size_t i = 0; i < COUNT_OF(DEVICES); i++) {
        is_absent = is_absent && !pogo__path_exists(DEVICES[i]);
    }
    return is_absent || pogo__page_lacks_gpu();
}

bool pogo__is_software_name(const char *name) {
    static const char *const SOFTWARE[] = {"software",    "llvmpipe",    "softpipe",
                                           "Software R",  "SwiftShader", "GDI Generic",
                                           "Basic Render"};
    bool is_software = false;
    for (size_t i = 0; i < COUNT_OF(SOFTWARE); i++) {
        is_software = is_software || strstr(name, SOFTWARE[i]);
    }
    return is_software;
}
