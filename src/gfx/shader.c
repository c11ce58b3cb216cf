// A game's own fragment shader, as text. A back end tries each text, and the last good one is kept.
#include "gfx/shader.h"

#include "core/memory.h"
#include "gfx/batch.h"
#include "gfx/shader_text.h"

#include <string.h>

// Drawing takes a shader as const, since it cannot tell that any of this has changed.
static pogo_shader *writable(const pogo_shader *shader) {
    return (pogo_shader *)shader;
}

static void warn(const pogo_shader *shader, const pogo_error *note) {
    if (shader->on_warning) {
        shader->on_warning(note->message, shader->user);
    }
}

pogo_shader *pogo__shader_create_empty(const pogo_shader_options *options, pogo_error *error) {
    pogo_shader *shader = pogo__allocate(1, sizeof *shader, error);
    if (!shader) {
        return NULL;
    }
    atomic_init(&shader->was_skipped, false);
    atomic_init(&shader->holders, 1);
    atomic_init(&shader->is_freed, false);
    shader->on_warning = options->on_warning;
    shader->user = options->user;
    shader->name = pogo__copy_text(options->name ? options->name : "shader", error);
    if (!shader->name) {
        free(shader);
        return NULL;
    }
    return shader;
}

pogo_shader *pogo_shader_create(const pogo_shader_options *options, pogo_error *error) {
    if (!options || !options->source) {
        pogo_error_set(error, POGO_ERROR_ARGUMENT, "a shader needs a source");
        return NULL;
    }
    pogo_shader *shader = pogo__shader_create_empty(options, error);
    if (shader && !pogo__shader_set_text(shader, pogo__span_of(options->source), error)) {
        pogo_shader_free(shader);
        return NULL;
    }
    return shader;
}

void pogo_shader_free(pogo_shader *shader) {
    if (shader) {
        free(shader->name);
        free(shader->source);
        free(shader->untried);
        atomic_store(&shader->is_freed, true);
        pogo__shader_let_go(shader);
    }
}

void pogo__shader_hold(const pogo_shader *shader) {
    atomic_fetch_add(&writable(shader)->holders, 1);
}

void pogo__shader_let_go(const pogo_shader *shader) {
    if (atomic_fetch_sub(&writable(shader)->holders, 1) == 1) {
        free(writable(shader));
    }
}

static void replace_untried(pogo_shader *shader, char *text, const pogo_error *mistake) {
    free(shader->untried);
    shader->untried = text;
    shader->mistake = mistake ? *mistake : (pogo_error){0};
}

bool pogo__shader_set_text(pogo_shader *shader, pogo__span text, pogo_error *error) {
    char *clean = pogo__clean_glsl(text, shader->name, error);
    if (!clean) {
        return false;
    }
    if (shader->source && strcmp(clean, shader->source) == 0) {
        free(clean);
        clean = NULL;
    }
    replace_untried(shader, clean, NULL);
    return true;
}

void pogo__shader_accept(const pogo_shader *shader) {
    pogo_shader *changed = writable(shader);
    free(changed->source);
    changed->source = changed->untried;
    changed->untried = NULL;
    changed->revision++;
    changed->has_noted_unused = false;
}

void pogo__shader_reject(const pogo_shader *shader, const pogo_error *mistake) {
    replace_untried(writable(shader), NULL, mistake);
    warn(shader, mistake);
}

const char *pogo__batch_shader_mistake(const pogo_batch *batch) {
    const pogo__material *materials = batch->materials.items;
    for (size_t i = 0; i < batch->materials.count; i++) {
        const pogo_shader *shader = materials[i].shader;
        if (shader && shader->mistake.message[0]) {
            return shader->mistake.message;
        }
    }
    return NULL;
}

// A compiler drops a uniform that has no effect, and that is no mistake.
void pogo__shader_note_unused(const pogo_shader *shader, const char *uniform) {
    const pogo__span name = {uniform, strcspn(uniform, "[.")};
    if (shader->source && !shader->has_noted_unused && !pogo__glsl_has_word(shader->source, name)) {
        writable(shader)->has_noted_unused = true;
        pogo_error note;
        pogo_error_set(&note, POGO_ERROR_ARGUMENT, "%s: has no uniform named %s", shader->name,
                       uniform);
        warn(shader, &note);
    }
}

void pogo__shader_skip(const pogo_shader *shader) {
    if (!atomic_exchange(&writable(shader)->was_skipped, true)) {
        pogo_error note;
        pogo_error_set(&note, POGO_ERROR_DEVICE, "%s: skipped, since only OpenGL runs shaders",
                       shader->name);
        warn(shader, &note);
    }
}
