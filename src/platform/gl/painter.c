// Walks a batch's passes and calls, and changes only the state that differs from one to the next.
#include "platform/gl/painter.h"

#include "gfx/image.h"
#include "platform/gl/uniforms.h"

typedef struct target {
    GLuint framebuffer; // 0 is the window, whose rows OpenGL counts from the bottom
    int32_t width;
    int32_t height;
    bool is_opaque;
} target;

// One pass in progress.
typedef struct pass_state {
    pogo__gl_painter *painter;
    const pogo_batch *batch;
    target on;
    const pogo__run *last_run; // of the call before, if any
    GLuint program;            // likewise
} pass_state;

typedef struct factors {
    GLenum source;
    GLenum destination;
    bool keeps_alpha;
} factors;

static const factors BLENDS[] = {
    [POGO_BLEND_ALPHA] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA, false},
    [POGO_BLEND_ADD] = {GL_ONE, GL_ONE, false},
    [POGO_BLEND_NONE] = {GL_ONE, GL_ZERO, false},
    [POGO_BLEND_MULTIPLY] = {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, true},
    [POGO_BLEND_ERASE] = {GL_ZERO, GL_ONE_MINUS_SRC_ALPHA, false},
    [BLEND_LIGHT] = {GL_DST_COLOR, GL_SRC_COLOR, true},
    [BLEND_SCREEN] = {GL_ONE, GL_ONE_MINUS_SRC_COLOR, false},
};

bool pogo__gl_painter_init(pogo__gl_painter *painter, bool is_es, pogo_error *error) {
    const pogo__gl *gl = &painter->gl;
    if (!pogo__gl_load(&painter->gl, is_es, error)) {
        return false;
    }
    painter->textures.gl = gl;
    painter->programs.gl = gl;
    painter->textures.max_side = pogo__gl_max_side(gl);
    if (painter->textures.max_side < 1) {
        return pogo_error_set(error, POGO_ERROR_DEVICE, "OpenGL's context is lost");
    }
    gl->Disable(GL_DITHER);
    gl->Enable(GL_BLEND);
    pogo__gl_geometry_init(&painter->geometry, gl);
    painter->blank = pogo_image_create(1, 1, error);
    // A driver that cannot compile this is found out before the window is shown.
    return painter->blank &&
           pogo__gl_programs_get(&painter->programs, (pogo__gl_variant){0}, NULL, error);
}

void pogo__gl_painter_free(pogo__gl_painter *painter) {
    pogo__gl_geometry_free(&painter->geometry);
    pogo__gl_programs_free(&painter->programs);
    pogo__gl_textures_free(&painter->textures);
    pogo_image_free(painter->blank);
}

// Clearing all of it spares a phone's GPU from fetching what was there.
static pass_state begin_pass(pogo__gl_painter *painter, const pogo_batch *batch, target on) {
    const pogo__gl *gl = &painter->gl;
    gl->BindFramebuffer(GL_FRAMEBUFFER, on.framebuffer);
    gl->Viewport(0, 0, on.width, on.height);
    gl->Disable(GL_SCISSOR_TEST);
    gl->ClearColor(0, 0, 0, on.is_opaque ? 1 : 0);
    gl->Clear(GL_COLOR_BUFFER_BIT);
    gl->Enable(GL_SCISSOR_TEST);
    return (pass_state){.painter = painter, .batch = batch, .on = on};
}

static pogo__box within(const target *on, pogo__box box) {
    box = pogo__box_intersection(box, (pogo__box){0, 0, on->width, on->height});
    return pogo__box_is_empty(box) ? (pogo__box){0} : box;
}

static void set_clip_and_blend(const pass_state *at, const pogo__run *run) {
    const pogo__gl *gl = &at->painter->gl;
    const pogo__run *last = at->last_run;
    if (!last || memcmp(&last->clip, &run->clip, sizeof run->clip) != 0) {
        const pogo__box clip = within(&at->on, run->clip);
        gl->Scissor(clip.left, at->on.framebuffer ? clip.top : at->on.height - clip.bottom,
                    clip.right - clip.left, clip.bottom - clip.top);
    }
    if (!last || last->blend != run->blend) {
        const factors blend = BLENDS[run->blend];
        const bool keeps_alpha = blend.keeps_alpha || at->on.is_opaque;
        gl->BlendFuncSeparate(blend.source, blend.destination, keeps_alpha ? GL_ZERO : blend.source,
                              keeps_alpha ? GL_ONE : blend.destination);
    }
}

static bool set_recoloring(pogo__gl_painter *painter, const pogo__gl_program *program,
                           const pogo__material *material, pogo_error *error) {
    const pogo_image *palette = material->palette;
    const pogo_image *grading = material->grading;
    const GLint numbers[] = {palette ? palette->width : 0, material->palette_row,
                             material->snaps_to_palette, grading ? grading->height : 0};
    painter->gl.Uniform4iv(program->recoloring, 1, numbers);
    return pogo__gl_textures_bind_whole(&painter->textures, UNIT_PALETTE,
                                        palette ? palette : painter->blank, error) &&
           pogo__gl_textures_bind_whole(&painter->textures, UNIT_GRADING,
                                        grading ? grading : painter->blank, error);
}

static bool set_material(const pass_state *at, const pogo__gl_program *program,
                         const pogo__material *material, pogo_error *error) {
    const pogo__uniform *uniforms = at->batch->uniforms.items;
    const pogo__gl_values values = {material->shader,
                                    uniforms ? uniforms + material->first_uniform : NULL,
                                    material->uniform_count, at->painter->blank};
    return (program->recoloring < 0 || set_recoloring(at->painter, program, material, error)) &&
           (!material->shader ||
            pogo__gl_uniforms_set(&at->painter->textures, &program->slots, &values, error));
}

static bool set_program(pass_state *at, const pogo__run *run, const pogo__gl_texture *texture,
                        pogo_error *error) {
    const pogo__gl *gl = &at->painter->gl;
    const pogo__material *material =
        run->kind == RUN_LIGHTS ? NULL : pogo__batch_material(at->batch, run);
    const pogo_shader *shader = material ? material->shader : NULL;
    const pogo__gl_variant variant = {run->kind, texture->has_panels,
                                      material && (material->palette || material->grading)};
    const pogo__gl_program *program =
        pogo__gl_programs_get(&at->painter->programs, variant, shader, error);
    if (!program) {
        return false;
    }
    // Trying a shader's text can change the program in use, and free its name for another.
    const bool is_same =
        at->last_run && at->last_run->material == run->material && at->program == program->name;
    if (!is_same) {
        const target *on = &at->on;
        at->program = program->name;
        gl->UseProgram(program->name);
        gl->Uniform3fv(program->target, 1,
                       (GLfloat[]){(float)on->width, (float)on->height, on->framebuffer ? 1 : -1});
    }
    if (texture->has_panels) {
        gl->Uniform3iv(program->panel, 1,
                       (GLint[]){texture->panel_width, texture->panel_height, texture->columns});
    }
    return is_same || !material || set_material(at, program, material, error);
}

static bool draw(pass_state *at, const pogo__run *run, const pogo__gl_texture *texture,
                 pogo_error *error) {
    if (!set_program(at, run, texture, error)) {
        return false;
    }
    pogo__gl_textures_bind(&at->painter->textures, texture->has_panels ? UNIT_PANELS : UNIT_IMAGE,
                           texture);
    set_clip_and_blend(at, run);
    pogo__gl_geometry_draw_next(&at->painter->geometry, run->kind);
    at->last_run = run;
    return true;
}

static void capture(const pass_state *at, const pogo__run *run, const pogo__gl_texture *canvas) {
    const pogo__box area = within(&at->on, run->clip);
    if (!pogo__box_is_empty(area)) {
        pogo__gl_textures_select(&at->painter->textures, canvas);
        at->painter->gl.CopyTexSubImage2D(GL_TEXTURE_2D, 0, area.left - run->clip.left,
                                          area.top - run->clip.top, area.left, area.top,
                                          area.right - area.left, area.bottom - area.top);
    }
}

static bool draw_pass(pogo__gl_painter *painter, const pogo_batch *batch, const pogo__pass *pass,
                      target on, pogo_error *error) {
    pass_state at = begin_pass(painter, batch, on);
    for (pogo__call call = {0}; pogo__pass_next_call(pass, &call);) {
        pogo__gl_texture texture;
        if (!pogo__gl_textures_get(&painter->textures, call.image ? call.image : painter->blank,
                                   &texture, error)) {
            return false;
        }
        if (call.runs->kind == RUN_CAPTURE) {
            capture(&at, call.runs, &texture);
        } else if (!draw(&at, call.runs, &texture, error)) {
            return false;
        }
    }
    return true;
}

static bool draw_canvases(pogo__gl_painter *painter, const pogo_batch *batch, pogo_error *error) {
    bool is_drawn = true;
    for (size_t i = 0; is_drawn && i + 1 < pogo__batch_pass_count(batch); i++) {
        const pogo__pass pass = pogo__batch_pass(batch, i);
        pogo__gl_texture canvas;
        is_drawn =
            pass.run_count == 0 ||
            (pogo__gl_textures_get(&painter->textures, pass.canvas, &canvas, error) &&
             draw_pass(painter, batch, &pass,
                       (target){canvas.framebuffer, canvas.width, canvas.height, false}, error));
    }
    return is_drawn;
}

static bool has_capture(const pogo__pass *pass) {
    for (size_t i = 0; i < pass->run_count; i++) {
        if (pass->runs[i].kind == RUN_CAPTURE) {
            return true;
        }
    }
    return false;
}

// A window cannot be relied on to be read: parts may be covered, or a driver may multisample it.
static bool draw_through_screen(pogo__gl_painter *painter, const pogo_batch *batch,
                                const pogo__pass *pass, target window, pogo_error *error) {
    pogo__gl_texture *screen = &painter->screen;
    if (!pogo__gl_textures_fit_target(&painter->textures, screen, window.width, window.height,
                                      error) ||
        !draw_pass(painter, batch, pass,
                   (target){screen->framebuffer, window.width, window.height, true}, error)) {
        return false;
    }
    const pogo__run copy = {.clip = {0, 0, window.width, window.height}, .blend = POGO_BLEND_NONE};
    pass_state at = begin_pass(painter, batch, window);
    return draw(&at, &copy, screen, error);
}

bool pogo__gl_paint(pogo__gl_painter *painter, pogo_batch *batch, SDL_Point size,
                    pogo_error *error) {
    pogo__gl_textures_sweep(&painter->textures);
    pogo__gl_programs_sweep(&painter->programs);
    if (!pogo__batch_finish(batch, error)) {
        return false;
    }
    const target window = {0, size.x, size.y, true};
    const pogo__pass pass = pogo__batch_pass(batch, pogo__batch_pass_count(batch) - 1);
    const bool needs_screen = has_capture(&pass);
    const pogo__piece screen = {.box = {0, 0, size.x, size.y},
                                .source = {0, 0, (uint16_t)size.x, (uint16_t)size.y},
                                .tint = POGO_WHITE};
    return pogo__gl_geometry_send(&painter->geometry, batch, needs_screen ? &screen : NULL,
                                  error) &&
           draw_canvases(painter, batch, error) &&
           (needs_screen ? draw_through_screen : draw_pass)(painter, batch, &pass, window, error);
}
