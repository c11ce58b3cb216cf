// Asks SDL for OpenGL's functions.
#include "platform/gl/api.h"

#include "core/memory.h"

#include <string.h>

enum {
    LEAST_VERSION = 33, // in tenths
    LEAST_ES_VERSION = 30,
};

// `pointer` is where to put it.
static bool find(const char *name, void *pointer) {
    const compat_gl_function function = SDL_GL_GetProcAddress(name);
    memcpy(pointer, &function, sizeof function);
    return function != NULL;
}

const char *pogo__gl_string(GLenum name) {
    const GLubyte *(GL_APIENTRY * get_string)(GLenum) = NULL;
    const GLubyte *text = find("glGetString", &get_string) ? get_string(name) : NULL;
    return text ? (const char *)text : "";
}

// From such as "3.3 (Core Profile) Mesa" or "OpenGL ES 3.0 (WebGL 2.0)".
static int tenths_of(const char *version) {
    const char *number = strpbrk(version, "123456789");
    return number && number[1] == '.' ? (number[0] - '0') * 10 + (number[2] - '0') : 0;
}

static void find_reset_status(pogo__gl *gl) {
    const char *extension = gl->is_es ? "GL_EXT_robustness" : "GL_ARB_robustness";
    if (SDL_GL_ExtensionSupported(extension)) {
        find(gl->is_es ? "glGetGraphicsResetStatusEXT" : "glGetGraphicsResetStatusARB",
             &gl->GetGraphicsResetStatus);
    }
}

bool pogo__gl_load(pogo__gl *gl, bool is_es, pogo_error *error) {
#define DESCRIBE(result, name, ...) {"gl" #name, offsetof(pogo__gl, name)},
    static const struct {
        const char *name;
        size_t offset;
    } FUNCTIONS[] = {FOR_EACH_GL_FUNCTION(DESCRIBE)};
#undef DESCRIBE
    *gl = (pogo__gl){.is_es = is_es};
    // A driver may give an older context than was asked for, and pointers that it cannot honour.
    const char *version = pogo__gl_string(GL_VERSION);
    if (tenths_of(version) < (is_es ? LEAST_ES_VERSION : LEAST_VERSION)) {
        return pogo_error_set(error, POGO_ERROR_DEVICE, "OpenGL is too old: %s", version);
    }
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++) {
        if (!find(FUNCTIONS[i].name, (char *)gl + FUNCTIONS[i].offset)) {
            return pogo_error_set(error, POGO_ERROR_DEVICE, "OpenGL has no %s", FUNCTIONS[i].name);
        }
    }
    find_reset_status(gl);
    return true;
}
