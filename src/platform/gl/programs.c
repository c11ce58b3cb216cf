// Compiles each program when it is first needed, and tries a shader's text when that changes.
#include "platform/gl/programs.h"

#include "gfx/shader.h"
#include "platform/gl/uniforms.h"

typedef struct entry {
    const pogo_shader *shader; // held
    uint64_t revision;         // of the source that the programs have
    pogo__gl_program variants[PROGRAM_VARIANTS];
} entry;

static size_t index_of(pogo__gl_variant variant) {
    return 4 * (size_t)variant.kind + 2 * (size_t)variant.has_panels + variant.recolors;
}

static void destroy(const pogo__gl *gl, pogo__gl_program *program) {
    if (gl && program->name) {
        gl->DeleteProgram(program->name);
    }
    pogo__array_free(&program->slots);
    *program = (pogo__gl_program){0};
}

static void destroy_variants(const pogo__gl *gl, entry *known) {
    for (size_t i = 0; i < PROGRAM_VARIANTS; i++) {
        destroy(gl, &known->variants[i]);
    }
}

static bool build(const pogo__gl *gl, const pogo__gl_recipe *recipe, pogo__gl_program *program,
                  pogo_error *error) {
    static const char *const SAMPLERS[UNIT_FIRST_OWN] = {[UNIT_IMAGE] = "pogo_image",
                                                         [UNIT_PANELS] = "pogo_panels",
                                                         [UNIT_PALETTE] = "pogo_palette",
                                                         [UNIT_GRADING] = "pogo_grading"};
    const GLuint name = pogo__gl_compile(gl, recipe, error);
    if (!name) {
        return false;
    }
    *program = (pogo__gl_program){.name = name,
                                  .target = gl->GetUniformLocation(name, "pogo_target"),
                                  .panel = gl->GetUniformLocation(name, "pogo_panel"),
                                  .recoloring = gl->GetUniformLocation(name, "pogo_recoloring")};
    gl->UseProgram(name);
    for (GLint unit = 0; unit < UNIT_FIRST_OWN; unit++) {
        gl->Uniform1iv(gl->GetUniformLocation(name, SAMPLERS[unit]), 1, &unit);
    }
    if (recipe->source && !pogo__gl_uniforms_list(gl, name, recipe->name, &program->slots, error)) {
        destroy(gl, program);
        return false;
    }
    return true;
}

static const pogo__gl_program *get_own(pogo__gl_programs *programs, pogo__gl_variant variant,
                                       pogo_error *error) {
    const pogo__gl_recipe recipe = {variant, programs->gl->is_es, NULL, "Pogo's own shader"};
    pogo__gl_program *program = &programs->own[index_of(variant)];
    if (program->name || build(programs->gl, &recipe, program, error)) {
        return program;
    }
    if (error->code == POGO_ERROR_FORMAT) {
        error->code = POGO_ERROR_DEVICE; // no fault of the game's, and another back end may do
    }
    return NULL;
}

// A game's shader is held to the web's stricter GLSL wherever the driver can, so that what works on
// its author's desktop works in a browser.
static bool compiles_es(pogo__gl_programs *programs) {
    const pogo__gl *gl = programs->gl;
    if (!gl->is_es && !programs->has_tried_es &&
        SDL_GL_ExtensionSupported("GL_ARB_ES3_compatibility")) {
        const GLuint trial =
            pogo__gl_compile(gl, &(pogo__gl_recipe){.is_es = true, .name = ""}, NULL);
        programs->takes_es = trial != 0;
        gl->DeleteProgram(trial);
    }
    programs->has_tried_es = true;
    return gl->is_es || programs->takes_es;
}

// A mistake in the source is only reported, and leaves the program marked as failed.
static bool build_for_game(const pogo__gl *gl, const pogo_shader *shader,
                           const pogo__gl_recipe *recipe, pogo__gl_program *program,
                           pogo_error *error) {
    if (build(gl, recipe, program, error)) {
        return true;
    }
    if (error->code != POGO_ERROR_FORMAT) {
        return false;
    }
    pogo__shader_reject(shader, error);
    program->has_failed = true;
    return true;
}

static entry *entry_for(pogo__gl_programs *programs, const pogo_shader *shader, pogo_error *error) {
    entry *entries = programs->shaders.items;
    for (size_t i = 0; i < programs->shaders.count; i++) {
        if (entries[i].shader == shader) {
            return &entries[i];
        }
    }
    entry *added = pogo__array_add(&programs->shaders, 1, sizeof *added, error);
    if (added) {
        added->shader = shader;
        pogo__shader_hold(shader);
    }
    return added;
}

// Brings one variant up to date with its shader.
static bool update(pogo__gl_programs *programs, entry *known, pogo__gl_variant variant,
                   pogo_error *error) {
    const pogo_shader *shader = known->shader;
    pogo__gl_recipe recipe = {variant, compiles_es(programs), shader->untried, shader->name};
    pogo__gl_program fresh = {0};
    if (shader->untried && !build_for_game(programs->gl, shader, &recipe, &fresh, error)) {
        return false;
    }
    if (fresh.name) {
        pogo__shader_accept(shader);
    }
    pogo__gl_program *program = &known->variants[index_of(variant)];
    if (known->revision != shader->revision) {
        destroy_variants(programs->gl, known);
        known->revision = shader->revision;
        if (fresh.name) {
            *program = fresh;
        }
    }
    recipe.source = shader->source;
    return program->name || program->has_failed || !shader->source ||
           build_for_game(programs->gl, shader, &recipe, program, error);
}

const pogo__gl_program *pogo__gl_programs_get(pogo__gl_programs *programs, pogo__gl_variant variant,
                                              const pogo_shader *shader, pogo_error *error) {
    if (shader) {
        entry *known = entry_for(programs, shader, error);
        if (!known || !update(programs, known, variant, error)) {
            return NULL;
        }
        if (known->variants[index_of(variant)].name) {
            return &known->variants[index_of(variant)];
        }
    }
    return get_own(programs, variant, error);
}

void pogo__gl_programs_sweep(pogo__gl_programs *programs) {
    entry *entries = programs->shaders.items;
    for (size_t i = programs->shaders.count; i-- > 0;) {
        if (atomic_load(&entries[i].shader->is_freed)) {
            destroy_variants(programs->gl, &entries[i]);
            pogo__shader_let_go(entries[i].shader);
            entries[i] = entries[--programs->shaders.count];
        }
    }
}

void pogo__gl_programs_free(pogo__gl_programs *programs) {
    entry *entries = programs->shaders.items;
    for (size_t i = 0; i < programs->shaders.count; i++) {
        destroy_variants(NULL, &entries[i]);
        pogo__shader_let_go(entries[i].shader);
    }
    pogo__array_free(&programs->shaders);
}
