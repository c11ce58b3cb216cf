// Puts the text of each stage together, and has the driver compile and link it.
#include "platform/gl/compiler.h"

#include "core/memory.h"
#include "core/text.h"
#include "gfx/cpu/pixel.h"
#include "platform/gl/log.h"

#include <pogo/files.h>

#include <stdio.h>
#include <string.h>

extern const pogo_files pogo__glsl_files;

enum {
    HEADING_SIZE = 512,
    LOG_SIZE = 4096,
};

static const char PLAIN_MAIN[] = "void main() { pogo_finish(pogo_texel(pogo_place)); }\n";
static const char SHADED_MAIN[] =
    "\nvoid main() { pogo_finish(pogo_premultiply(shade(pogo_straighten(pogo_texel(pogo_place)), "
    "pogo_place / pogo_size()))); }\n";

static bool add_text(pogo__array *text, const char *more, pogo_error *error) {
    return pogo__array_append(text, more, strlen(more), 1, error);
}

static bool add_file(pogo__array *text, const char *path, pogo_error *error) {
    pogo_bytes bytes = pogo_bytes_load(&pogo__glsl_files, path, error);
    const bool is_added = bytes.data && pogo__array_append(text, bytes.data, bytes.size, 1, error);
    pogo_bytes_free(&bytes);
    return is_added;
}

static bool add_heading(pogo__array *text, const pogo__gl_recipe *recipe, GLenum stage,
                        pogo_error *error) {
    const pogo__gl_variant variant = recipe->variant;
    char heading[HEADING_SIZE];
    snprintf(heading, sizeof heading,
             "#version %s\n#define POGO_VARYING %s\n#define POGO_HAS_PANELS %d\n"
             "#define POGO_RECOLORS %d\n#define POGO_MAY_REPEAT %d\n#define POGO_FLIP_X %d\n"
             "#define POGO_FLIP_Y %d\n#define POGO_FLIP_DIAGONAL %d\n#define POGO_SHAPE_BOX %d\n"
             "#define POGO_CONE_HARDNESS float(%s)\n",
             recipe->is_es ? "300 es" : "330 core", stage == GL_VERTEX_SHADER ? "out" : "in",
             variant.has_panels, variant.recolors, variant.kind == RUN_TRIANGLES, POGO_FLIP_X,
             POGO_FLIP_Y, POGO_FLIP_DIAGONAL, SHAPE_BOX, pogo__format_float(CONE_HARDNESS).text);
    return add_text(text, heading, error) && add_file(text, "common.glsl", error);
}

static size_t count_line_ends(const char *text, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i < size; i++) {
        count += text[i] == '\n';
    }
    return count;
}

// Lines are counted here, since drivers disagree on what #line means.
static bool write_stage(pogo__array *text, const pogo__gl_recipe *recipe, GLenum stage,
                        pogo__gl_origin *origin, pogo_error *error) {
    const pogo__run_kind kind = recipe->variant.kind;
    if (!add_heading(text, recipe, stage, error)) {
        return false;
    }
    if (stage == GL_VERTEX_SHADER) {
        return add_file(text, kind == RUN_PIECES ? "pieces.vert" : "triangles.vert", error);
    }
    if (kind == RUN_LIGHTS) {
        return add_file(text, "light.frag", error);
    }
    if (!add_file(text, "paint.frag", error)) {
        return false;
    }
    if (!recipe->source) {
        return add_text(text, PLAIN_MAIN, error);
    }
    origin->lines_before = count_line_ends(text->items, text->count);
    origin->line_count = count_line_ends(recipe->source, strlen(recipe->source));
    return add_text(text, recipe->source, error) && add_text(text, SHADED_MAIN, error);
}

static bool compile_text(const pogo__gl *gl, GLuint shader, const pogo__array *text,
                         const pogo__gl_origin *origin, pogo_error *error) {
    const GLchar *start = text->items;
    gl->ShaderSource(shader, 1, &start, &(GLint){(GLint)text->count});
    gl->CompileShader(shader);
    GLint is_compiled = GL_FALSE;
    gl->GetShaderiv(shader, GL_COMPILE_STATUS, &is_compiled);
    if (is_compiled) {
        return true;
    }
    char log[LOG_SIZE] = "";
    gl->GetShaderInfoLog(shader, sizeof log, NULL, log);
    return pogo__gl_explain_log(log, origin, error);
}

static bool attach_stage(const pogo__gl *gl, GLuint program, const pogo__gl_recipe *recipe,
                         GLenum stage, pogo_error *error) {
    pogo__array text = {0};
    pogo__gl_origin origin = {.name = recipe->name};
    const GLuint shader = gl->CreateShader(stage);
    const bool is_compiled = write_stage(&text, recipe, stage, &origin, error) &&
                             compile_text(gl, shader, &text, &origin, error);
    if (is_compiled) {
        gl->AttachShader(program, shader);
    }
    gl->DeleteShader(shader);
    pogo__array_free(&text);
    return is_compiled;
}

static bool link_stages(const pogo__gl *gl, GLuint program, const char *name, pogo_error *error) {
    gl->LinkProgram(program);
    GLint is_linked = GL_FALSE;
    gl->GetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked) {
        return true;
    }
    char log[LOG_SIZE] = "";
    gl->GetProgramInfoLog(program, sizeof log, NULL, log);
    return pogo__gl_explain_log(log, &(pogo__gl_origin){.name = name}, error);
}

GLuint pogo__gl_compile(const pogo__gl *gl, const pogo__gl_recipe *recipe, pogo_error *error) {
    const GLuint program = gl->CreateProgram();
    if (attach_stage(gl, program, recipe, GL_VERTEX_SHADER, error) &&
        attach_stage(gl, program, recipe, GL_FRAGMENT_SHADER, error) &&
        link_stages(gl, program, recipe->name, error)) {
        return program;
    }
    gl->DeleteProgram(program);
    if (pogo__gl_max_side(gl) == 0) {
        pogo_error_set(error, POGO_ERROR_DEVICE, "OpenGL's context is lost");
    }
    return 0;
}
