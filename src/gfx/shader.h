// The inside of a shader: its text, for a back end to compile.
#ifndef POGO_GFX_SHADER_H
#define POGO_GFX_SHADER_H

#include <pogo/material.h>

#include <stdatomic.h>

struct pogo_shader {
    char *source;
    char *name;
    void (*on_warning)(const char *message, void *user);
    void *user;
    atomic_bool was_skipped;
};

// For a renderer that cannot run it. Warns the first time.
void pogo__shader_skip(const pogo_shader *shader);

#endif
