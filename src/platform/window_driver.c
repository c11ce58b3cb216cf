// Tells a real GPU from none, and from a driver that only pretends to be one.
#include "platform/window_private.h"

#include "core/memory.h"
#include "os/disk.h"
#include "os/page.h"

#include <string.h>

enum {
    GL_RENDERER_STRING = 0x1F01,
};

bool pogo__gpu_is_absent(void) {
    static const char *const DEVICES[] = {"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"};
    const char *driver = SDL_GetCurrentVideoDriver();
    bool is_absent = strcmp(SDL_GetPlatform(), "Linux") == 0 &&
                     (strcmp(driver, "x11") == 0 || strcmp(driver, "wayland") == 0);
    for (size_t i = 0; i < COUNT_OF(DEVICES); i++) {
        is_absent = is_absent && !pogo__path_exists(DEVICES[i]);
    }
    return is_absent || pogo__page_lacks_gpu();
}

static const char *gl_renderer_name(void) {
    const unsigned char *(*get_string)(unsigned int name) = NULL;
    compat_gl_function function = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &function, sizeof get_string);
    const unsigned char *name = get_string ? get_string(GL_RENDERER_STRING) : NULL;
    return name ? (const char *)name : "";
}

bool pogo__window_is_software(const pogo__window *window) {
    static const char *const SOFTWARE[] = {"software",   "llvmpipe",    "softpipe",
                                           "Software R", "SwiftShader", "GDI Generic"};
    const char *name = window->renderer ? SDL_GetRendererName(window->renderer) : "software";
    if (strstr(name, "opengl")) {
        name = gl_renderer_name();
    }
    bool is_software = false;
    for (size_t i = 0; i < COUNT_OF(SOFTWARE); i++) {
        is_software = is_software || strstr(name, SOFTWARE[i]);
    }
    return is_software;
}
