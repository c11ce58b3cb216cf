// The calls that OpenGL 3.3, OpenGL ES 3.0 and WebGL2 share, as pointers from SDL, so that no GL
// library is linked.
#ifndef POGO_PLATFORM_GL_API_H
#define POGO_PLATFORM_GL_API_H

#include <pogo/base.h>

#include "platform/sdl_compat.h"

// SDL's own copies of Khronos's headers, for types and constants. Each needs the one before.
// clang-format off
#if POGO_SDL_MAJOR == 3
#include <SDL3/SDL_opengles2_khrplatform.h>
#include <SDL3/SDL_opengles2_gl2platform.h>
#include <SDL3/SDL_opengles2_gl2.h>
#else
#include <SDL_opengles2_khrplatform.h>
#include <SDL_opengles2_gl2platform.h>
#include <SDL_opengles2_gl2.h>
#endif
// clang-format on

// They stop at ES 2.0.
enum {
    GL_RGBA8 = 0x8058,
    GL_TEXTURE_2D_ARRAY = 0x8C1A,
    GL_UNPACK_ROW_LENGTH = 0x0CF2,
};

// clang-format off
#define FOR_EACH_GL_FUNCTION(X)                                                                    \
    X(void, ActiveTexture, GLenum)                                                                 \
    X(void, AttachShader, GLuint, GLuint)                                                          \
    X(void, BindBuffer, GLenum, GLuint)                                                            \
    X(void, BindFramebuffer, GLenum, GLuint)                                                       \
    X(void, BindTexture, GLenum, GLuint)                                                           \
    X(void, BindVertexArray, GLuint)                                                               \
    X(void, BlendFuncSeparate, GLenum, GLenum, GLenum, GLenum)                                     \
    X(void, BufferData, GLenum, GLsizeiptr, const void *, GLenum)                                  \
    X(void, BufferSubData, GLenum, GLintptr, GLsizeiptr, const void *)                             \
    X(GLenum, CheckFramebufferStatus, GLenum)                                                      \
    X(void, Clear, GLbitfield)                                                                     \
    X(void, ClearColor, GLfloat, GLfloat, GLfloat, GLfloat)                                        \
    X(void, CompileShader, GLuint)                                                                 \
    X(void, CopyTexSubImage2D, GLenum, GLint, GLint, GLint, GLint, GLint, GLsizei, GLsizei)        \
    X(GLuint, CreateProgram, void)                                                                 \
    X(GLuint, CreateShader, GLenum)                                                                \
    X(void, DeleteFramebuffers, GLsizei, const GLuint *)                                           \
    X(void, DeleteProgram, GLuint)                                                                 \
    X(void, DeleteShader, GLuint)                                                                  \
    X(void, DeleteTextures, GLsizei, const GLuint *)                                               \
    X(void, Disable, GLenum)                                                                       \
    X(void, DrawArrays, GLenum, GLint, GLsizei)                                                    \
    X(void, DrawArraysInstanced, GLenum, GLint, GLsizei, GLsizei)                                  \
    X(void, Enable, GLenum)                                                                        \
    X(void, EnableVertexAttribArray, GLuint)                                                       \
    X(void, FramebufferTexture2D, GLenum, GLenum, GLenum, GLuint, GLint)                           \
    X(void, GenBuffers, GLsizei, GLuint *)                                                         \
    X(void, GenFramebuffers, GLsizei, GLuint *)                                                    \
    X(void, GenTextures, GLsizei, GLuint *)                                                        \
    X(void, GenVertexArrays, GLsizei, GLuint *)                                                    \
    X(void, GetActiveUniform, GLuint, GLuint, GLsizei, GLsizei *, GLint *, GLenum *, GLchar *)     \
    X(GLenum, GetError, void)                                                                      \
    X(void, GetIntegerv, GLenum, GLint *)                                                          \
    X(void, GetProgramInfoLog, GLuint, GLsizei, GLsizei *, GLchar *)                               \
    X(void, GetProgramiv, GLuint, GLenum, GLint *)                                                 \
    X(void, GetShaderInfoLog, GLuint, GLsizei, GLsizei *, GLchar *)                                \
    X(void, GetShaderiv, GLuint, GLenum, GLint *)                                                  \
    X(GLint, GetUniformLocation, GLuint, const GLchar *)                                           \
    X(void, LinkProgram, GLuint)                                                                   \
    X(void, PixelStorei, GLenum, GLint)                                                            \
    X(void, ReadPixels, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum, void *)                    \
    X(void, Scissor, GLint, GLint, GLsizei, GLsizei)                                               \
    X(void, ShaderSource, GLuint, GLsizei, const GLchar *const *, const GLint *)                   \
    X(void, TexImage2D, GLenum, GLint, GLint, GLsizei, GLsizei, GLint, GLenum, GLenum,             \
      const void *)                                                                                \
    X(void, TexImage3D, GLenum, GLint, GLint, GLsizei, GLsizei, GLsizei, GLint, GLenum, GLenum,    \
      const void *)                                                                                \
    X(void, TexParameteri, GLenum, GLenum, GLint)                                                  \
    X(void, TexSubImage2D, GLenum, GLint, GLint, GLint, GLsizei, GLsizei, GLenum, GLenum,          \
      const void *)                                                                                \
    X(void, TexSubImage3D, GLenum, GLint, GLint, GLint, GLint, GLsizei, GLsizei, GLsizei, GLenum,  \
      GLenum, const void *)                                                                        \
    X(void, Uniform1fv, GLint, GLsizei, const GLfloat *)                                           \
    X(void, Uniform2fv, GLint, GLsizei, const GLfloat *)                                           \
    X(void, Uniform3fv, GLint, GLsizei, const GLfloat *)                                           \
    X(void, Uniform4fv, GLint, GLsizei, const GLfloat *)                                           \
    X(void, Uniform1iv, GLint, GLsizei, const GLint *)                                             \
    X(void, Uniform2iv, GLint, GLsizei, const GLint *)                                             \
    X(void, Uniform3iv, GLint, GLsizei, const GLint *)                                             \
    X(void, Uniform4iv, GLint, GLsizei, const GLint *)                                             \
    X(void, UseProgram, GLuint)                                                                    \
    X(void, VertexAttribDivisor, GLuint, GLuint)                                                   \
    X(void, VertexAttribIPointer, GLuint, GLint, GLenum, GLsizei, const void *)                    \
    X(void, VertexAttribPointer, GLuint, GLint, GLenum, GLboolean, GLsizei, const void *)          \
    X(void, Viewport, GLint, GLint, GLsizei, GLsizei)

typedef struct pogo__gl {
#define DECLARE(result, name, ...) result (GL_APIENTRY *name)(__VA_ARGS__);
    FOR_EACH_GL_FUNCTION(DECLARE)
#undef DECLARE
    GLenum (GL_APIENTRY *GetGraphicsResetStatus)(void); // NULL where the driver does not tell
    bool is_es;
} pogo__gl;
// clang-format on

// Finds the current context's functions. Fails if it is too old.
bool pogo__gl_load(pogo__gl *gl, bool is_es, pogo_error *error);

// One of the current context's strings, such as GL_RENDERER; "" if it has none.
const char *pogo__gl_string(GLenum name);

// 0 if the context is lost.
static inline int32_t pogo__gl_max_side(const pogo__gl *gl) {
    GLint side = 0;
    gl->GetIntegerv(GL_MAX_TEXTURE_SIZE, &side);
    return side;
}

// Whether the driver has thrown the context away, as it does when the GPU hangs or is updated.
static inline bool pogo__gl_is_lost(const pogo__gl *gl) {
    return gl->GetGraphicsResetStatus && gl->GetGraphicsResetStatus() != GL_NO_ERROR;
}

#endif
