// The inside of a shader: its text, for a back end to compile.
#ifndef POGO_GFX_SHADER_H
#define POGO_GFX_SHADER_H

#include "core/text.h"

#include <pogo/material.h>

#include <stdatomic.h>

struct pogo_shader {
    char *name;
    char *source;       // the last that compiled, or NULL
    char *untried;      // a later one, or NULL
    uint64_t revision;  // of `source`
    pogo_error mistake; // in the last text, if that did not compile
    void (*on_warning)(const char *message, void *user);
    void *user;
    bool has_noted_unused;
    atomic_bool was_skipped;
    atomic_int holders;
    atomic_bool is_freed;
};

// A shader with no text yet. It ignores `options->source`.
pogo_shader *pogo__shader_create_empty(const pogo_shader_options *options, pogo_error *error);

// Gives it a text to try when it is next drawn with. On failure it is as it was.
bool pogo__shader_set_text(pogo_shader *shader, pogo__span text, pogo_error *error);

// The back end's verdict on the text that it tried.
void pogo__shader_accept(const pogo_shader *shader);
void pogo__shader_reject(const pogo_shader *shader, const pogo_error *mistake);

// The message of a shader that the batch draws with and whose last text failed, or NULL.
const char *pogo__batch_shader_mistake(const pogo_batch *batch);

// For a uniform that was given and that the program lacks. Warns once if the text lacks it too.
void pogo__shader_note_unused(const pogo_shader *shader, const char *uniform);

// For a renderer that cannot run it. Warns the first time.
void pogo__shader_skip(const pogo_shader *shader);

// As for an image: the struct stays until the last holder lets go.
void pogo__shader_hold(const pogo_shader *shader);
void pogo__shader_let_go(const pogo_shader *shader);

#endif
