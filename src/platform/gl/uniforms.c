// Finds a shader's uniforms by asking the driver, and sets each as its type needs.
#include "platform/gl/uniforms.h"

#include "gfx/shader.h"

#include <stdio.h>

enum {
    LONG_NAME_SIZE = 256,
    MAX_WHOLE = 1 << 30,
};

typedef struct uniform_type {
    GLenum type;
    int32_t size;
    bool is_whole;
} uniform_type;

static const uniform_type TYPES[] = {
    {GL_FLOAT, 1, false},      {GL_FLOAT_VEC2, 2, false}, {GL_FLOAT_VEC3, 3, false},
    {GL_FLOAT_VEC4, 4, false}, {GL_INT, 1, true},         {GL_INT_VEC2, 2, true},
    {GL_INT_VEC3, 3, true},    {GL_INT_VEC4, 4, true},    {GL_BOOL, 1, false},
    {GL_SAMPLER_2D, 1, true},
};

// A uniform, or one element of an array of them.
typedef struct slot {
    char name[UNIFORM_NAME_SIZE];
    const uniform_type *type;
    GLint location;
    GLint unit; // of a sampler
} slot;

typedef struct listing {
    const pogo__gl *gl;
    GLuint program;
    const char *shader_name;
    pogo__array *slots;
    GLint next_unit;
} listing;

static const uniform_type *find_type(GLenum type) {
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        if (TYPES[i].type == type) {
            return &TYPES[i];
        }
    }
    return NULL;
}

// Why the game could not set it, or NULL.
static const char *obstacle_to(const listing *list, const char *name, GLenum type) {
    if (!find_type(type)) {
        return "must be a float, int, bool, vector or sampler2D";
    }
    if (type == GL_SAMPLER_2D && list->next_unit == UNIT_CHANGING) {
        return "is past the limit of 12 images";
    }
    return strlen(name) < UNIFORM_NAME_SIZE ? NULL : "needs a name of at most 31 bytes";
}

static bool add_slot(listing *list, const char *name, GLenum type, pogo_error *error) {
    const char *obstacle = obstacle_to(list, name, type);
    if (obstacle) {
        return pogo_error_set(error, POGO_ERROR_FORMAT, "%s: the uniform %s %s", list->shader_name,
                              name, obstacle);
    }
    slot added = {.type = find_type(type),
                  .location = list->gl->GetUniformLocation(list->program, name)};
    memcpy(added.name, name, strlen(name) + 1);
    if (type == GL_SAMPLER_2D) {
        added.unit = list->next_unit++;
        list->gl->Uniform1iv(added.location, 1, &added.unit);
    }
    return pogo__array_append(list->slots, &added, 1, sizeof added, error);
}

// A driver calls an array "name[0]", or some just "name".
static bool add_uniform(listing *list, GLuint index, pogo_error *error) {
    char name[LONG_NAME_SIZE] = "";
    GLsizei length = 0;
    GLint count = 0;
    GLenum type = 0;
    list->gl->GetActiveUniform(list->program, index, sizeof name / 2, &length, &count, &type, name);
    if (strncmp(name, "pogo_", strlen("pogo_")) == 0 || strncmp(name, "gl_", strlen("gl_")) == 0) {
        return true;
    }
    const bool has_index = length > 0 && name[length - 1] == ']';
    if (!has_index && count == 1) {
        return add_slot(list, name, type, error);
    }
    char *end = name + length - (has_index ? strlen("[0]") : 0);
    bool is_added = true;
    for (GLint i = 0; is_added && i < count; i++) {
        snprintf(end, sizeof name / 2, "[%d]", i);
        is_added = add_slot(list, name, type, error);
    }
    return is_added;
}

bool pogo__gl_uniforms_list(const pogo__gl *gl, GLuint program, const char *name,
                            pogo__array *slots, pogo_error *error) {
    listing list = {gl, program, name, slots, UNIT_FIRST_OWN};
    GLint count = 0;
    gl->GetProgramiv(program, GL_ACTIVE_UNIFORMS, &count);
    bool is_listed = true;
    for (GLint i = 0; is_listed && i < count; i++) {
        is_listed = add_uniform(&list, (GLuint)i, error);
    }
    return is_listed;
}

static const pogo__uniform *value_for(const slot *wanted, const pogo__gl_values *values) {
    static const pogo__uniform ZERO = {.name = ""};
    for (size_t i = values->count; i-- > 0;) {
        if (strcmp(values->given[i].name, wanted->name) == 0) {
            return &values->given[i];
        }
    }
    return &ZERO;
}

static void set_numbers(const pogo__gl *gl, const slot *to, const float value[4]) {
    typedef void(GL_APIENTRY * float_setter)(GLint, GLsizei, const GLfloat *);
    typedef void(GL_APIENTRY * whole_setter)(GLint, GLsizei, const GLint *);
    const int32_t size = to->type->size;
    if (!to->type->is_whole) {
        const float_setter set[] = {gl->Uniform1fv, gl->Uniform2fv, gl->Uniform3fv, gl->Uniform4fv};
        set[size - 1](to->location, 1, value);
        return;
    }
    GLint whole[4] = {0};
    for (int32_t i = 0; i < size; i++) {
        whole[i] = (GLint)fminf(fmaxf(value[i], -MAX_WHOLE), MAX_WHOLE);
    }
    const whole_setter set[] = {gl->Uniform1iv, gl->Uniform2iv, gl->Uniform3iv, gl->Uniform4iv};
    set[size - 1](to->location, 1, whole);
}

static bool has_slot(const pogo__array *slots, const char *name) {
    for (size_t i = 0; i < slots->count; i++) {
        if (strcmp(((const slot *)slots->items)[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

bool pogo__gl_uniforms_set(pogo__gl_textures *textures, const pogo__array *slots,
                           const pogo__gl_values *values, pogo_error *error) {
    for (size_t i = 0; i < values->count; i++) {
        if (!has_slot(slots, values->given[i].name)) {
            pogo__shader_note_unused(values->shader, values->given[i].name);
        }
    }
    for (size_t i = 0; i < slots->count; i++) {
        const slot *to = (const slot *)slots->items + i;
        const pogo__uniform *given = value_for(to, values);
        const pogo_image *image = given->image ? given->image : values->blank;
        if (to->type->type != GL_SAMPLER_2D) {
            set_numbers(textures->gl, to, given->value);
        } else if (!pogo__gl_textures_bind_whole(textures, to->unit, image, error)) {
            return false;
        }
    }
    return true;
}
