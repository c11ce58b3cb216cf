// A game's own fragment shader, as text.
#include "gfx/shader.h"

#include "core/memory.h"

pogo_shader *pogo_shader_create(const pogo_shader_options *options, pogo_error *error) {
    if (!options || !options->source) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "a shader needs a source");
        return NULL;
    }
    pogo_shader *shader = pogo__allocate(1, sizeof *shader, error);
    if (!shader) {
        return NULL;
    }
    atomic_init(&shader->was_skipped, false);
    shader->on_warning = options->on_warning;
    shader->user = options->user;
    shader->source = pogo__copy_text(options->source, error);
    shader->name = pogo__copy_text(options->name ? options->name : "shader", error);
    if (!shader->source || !shader->name) {
        pogo_shader_free(shader);
        return NULL;
    }
    return shader;
}

void pogo_shader_free(pogo_shader *shader) {
    if (shader) {
        free(shader->source);
        free(shader->name);
        free(shader);
    }
}

void pogo__shader_skip(const pogo_shader *shader) {
    if (!atomic_exchange(&((pogo_shader *)shader)->was_skipped, true) && shader->on_warning) {
        pogo_error note;
        pogo_error_set(&note, POGO_ERROR_DEVICE, "%s: skipped, since only OpenGL runs shaders",
                       shader->name);
        shader->on_warning(note.message, shader->user);
    }
}
