// Fills the vertex buffers, and draws from them: an instance for each piece, or plain triangles.
#include "platform/gl/geometry.h"

typedef struct attribute {
    GLint count;
    GLenum type; // bytes are read as fractions, and wider integers as they are
    size_t offset;
} attribute;

// In the order of the locations in pieces.vert, after the corner.
static const attribute PIECE_ATTRIBUTES[] = {
    {4, GL_INT, offsetof(pogo__piece, quad)},
    {4, GL_INT, offsetof(pogo__piece, quad) + 2 * sizeof(pogo_vec2)},
    {4, GL_UNSIGNED_SHORT, offsetof(pogo__piece, source)},
    {4, GL_UNSIGNED_BYTE, offsetof(pogo__piece, tint)},
    {4, GL_UNSIGNED_BYTE, offsetof(pogo__piece, flash)},
    {2, GL_UNSIGNED_SHORT, offsetof(pogo__piece, flip)},
};
_Static_assert(offsetof(pogo__piece, shape) == offsetof(pogo__piece, flip) + sizeof(uint16_t),
               "flip and shape are one attribute");

// Likewise for triangles.vert.
static const attribute VERTEX_ATTRIBUTES[] = {
    {2, GL_FLOAT, offsetof(pogo__vertex, position)},
    {2, GL_FLOAT, offsetof(pogo__vertex, uv)},
    {4, GL_UNSIGNED_SHORT, offsetof(pogo__vertex, source)},
    {4, GL_UNSIGNED_BYTE, offsetof(pogo__vertex, color)},
    {1, GL_FLOAT, offsetof(pogo__vertex, repeats)},
};

static void point(const pogo__gl *gl, GLuint location, attribute at, size_t stride, size_t first) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
    const void *offset = (const void *)(first * stride + at.offset);
    if (at.type == GL_FLOAT || at.type == GL_UNSIGNED_BYTE) {
        gl->VertexAttribPointer(location, at.count, at.type, at.type != GL_FLOAT, (GLsizei)stride,
                                offset);
    } else {
        gl->VertexAttribIPointer(location, at.count, at.type, (GLsizei)stride, offset);
    }
}

static void open_stream(const pogo__gl *gl, pogo__gl_stream *stream) {
    gl->GenVertexArrays(1, &stream->layout);
    gl->BindVertexArray(stream->layout);
    gl->GenBuffers(1, &stream->buffer);
    gl->BindBuffer(GL_ARRAY_BUFFER, stream->buffer);
}

// gl_VertexID could give the corner, but some drivers need attribute 0 to vary by vertex.
static void add_corners(const pogo__gl *gl) {
    static const pogo_vec2 STRIP[QUAD_CORNERS] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    GLuint buffer = 0;
    gl->GenBuffers(1, &buffer);
    gl->BindBuffer(GL_ARRAY_BUFFER, buffer);
    gl->BufferData(GL_ARRAY_BUFFER, sizeof STRIP, STRIP, GL_STATIC_DRAW);
    gl->EnableVertexAttribArray(0);
    point(gl, 0, (attribute){2, GL_FLOAT, 0}, sizeof *STRIP, 0);
}

void pogo__gl_geometry_init(pogo__gl_geometry *geometry, const pogo__gl *gl) {
    *geometry = (pogo__gl_geometry){.gl = gl};
    open_stream(gl, &geometry->vertices);
    for (GLuint i = 0; i < COUNT_OF(VERTEX_ATTRIBUTES); i++) {
        gl->EnableVertexAttribArray(i);
        point(gl, i, VERTEX_ATTRIBUTES[i], sizeof(pogo__vertex), 0);
    }
    open_stream(gl, &geometry->pieces);
    add_corners(gl);
    for (GLuint i = 1; i <= COUNT_OF(PIECE_ATTRIBUTES); i++) {
        gl->EnableVertexAttribArray(i);
        gl->VertexAttribDivisor(i, 1);
    }
}

void pogo__gl_geometry_free(pogo__gl_geometry *geometry) {
    pogo__array_free(&geometry->pieces.extra);
    pogo__array_free(&geometry->vertices.extra);
    pogo__array_free(&geometry->ranges);
}

static pogo__gl_range range_of(const pogo_batch *batch, const pogo__run *run) {
    if (run->kind == RUN_PIECES || run->count == 0) {
        return (pogo__gl_range){run->first, run->count};
    }
    const pogo__piece *first = pogo__batch_pieces(batch, run);
    const pogo__piece *last = first + run->count - 1;
    return (pogo__gl_range){first->first_vertex,
                            last->first_vertex + last->vertex_count - first->first_vertex};
}

// The range of a call whose runs lie end to end. False if they do not.
static bool join_runs(const pogo_batch *batch, const pogo__call *call, pogo__gl_range *joined) {
    *joined = range_of(batch, call->runs);
    for (size_t i = 1; i < call->run_count; i++) {
        const pogo__gl_range next = range_of(batch, &call->runs[i]);
        if (next.first != joined->first + joined->count) {
            return false;
        }
        joined->count += next.count;
    }
    return true;
}

static bool gather_runs(pogo__gl_geometry *geometry, const pogo_batch *batch,
                        const pogo__call *call, pogo__gl_range *gathered, pogo_error *error) {
    const bool has_pieces = call->runs->kind == RUN_PIECES;
    const pogo__array *recorded = has_pieces ? &batch->pieces : &batch->vertices;
    pogo__array *extra = has_pieces ? &geometry->pieces.extra : &geometry->vertices.extra;
    const size_t size = has_pieces ? sizeof(pogo__piece) : sizeof(pogo__vertex);
    *gathered = (pogo__gl_range){recorded->count + extra->count, 0};
    for (size_t i = 0; i < call->run_count; i++) {
        const pogo__gl_range part = range_of(batch, &call->runs[i]);
        if (part.count > 0 &&
            !pogo__array_append(extra, (const char *)recorded->items + part.first * size,
                                part.count, size, error)) {
            return false;
        }
        gathered->count += part.count;
    }
    return true;
}

static bool add_range(pogo__gl_geometry *geometry, pogo__gl_range range, pogo_error *error) {
    return pogo__array_append(&geometry->ranges, &range, 1, sizeof range, error);
}

static bool plan_pass(pogo__gl_geometry *geometry, const pogo_batch *batch, const pogo__pass *pass,
                      pogo_error *error) {
    for (pogo__call call = {0}; pogo__pass_next_call(pass, &call);) {
        if (call.runs->kind == RUN_CAPTURE) {
            continue;
        }
        pogo__gl_range range;
        const bool is_together =
            join_runs(batch, &call, &range) || gather_runs(geometry, batch, &call, &range, error);
        if (!is_together || !add_range(geometry, range, error)) {
            return false;
        }
    }
    return true;
}

// Each frame gets new storage, so the driver never waits for the GPU to finish with the last.
static void fill(const pogo__gl *gl, const pogo__gl_stream *stream, const pogo__array *recorded,
                 size_t item_size) {
    const GLsizeiptr size = (GLsizeiptr)(recorded->count * item_size);
    const GLsizeiptr extra_size = (GLsizeiptr)(stream->extra.count * item_size);
    if (size == 0) {
        return;
    }
    gl->BindBuffer(GL_ARRAY_BUFFER, stream->buffer);
    gl->BufferData(GL_ARRAY_BUFFER, size + extra_size, extra_size ? NULL : recorded->items,
                   GL_STREAM_DRAW);
    if (extra_size) {
        gl->BufferSubData(GL_ARRAY_BUFFER, 0, size, recorded->items);
        gl->BufferSubData(GL_ARRAY_BUFFER, size, extra_size, stream->extra.items);
    }
}

bool pogo__gl_geometry_send(pogo__gl_geometry *geometry, const pogo_batch *batch,
                            const pogo__piece *last, pogo_error *error) {
    pogo__array *extra = &geometry->pieces.extra;
    extra->count = 0;
    geometry->vertices.extra.count = 0;
    geometry->ranges.count = 0;
    geometry->drawn = 0;
    for (size_t i = 0; i < pogo__batch_pass_count(batch); i++) {
        const pogo__pass pass = pogo__batch_pass(batch, i);
        if (!plan_pass(geometry, batch, &pass, error)) {
            return false;
        }
    }
    const pogo__gl_range after = {batch->pieces.count + extra->count, 1};
    if (last && !(add_range(geometry, after, error) &&
                  pogo__array_append(extra, last, 1, sizeof *last, error))) {
        return false;
    }
    fill(geometry->gl, &geometry->vertices, &batch->vertices, sizeof(pogo__vertex));
    // Last, so that it stays bound for pogo__gl_geometry_draw_next.
    fill(geometry->gl, &geometry->pieces, &batch->pieces, sizeof(pogo__piece));
    return true;
}

void pogo__gl_geometry_draw_next(pogo__gl_geometry *geometry, pogo__run_kind kind) {
    const pogo__gl *gl = geometry->gl;
    const pogo__gl_range range = ((pogo__gl_range *)geometry->ranges.items)[geometry->drawn++];
    if (range.count == 0) {
        return;
    }
    if (kind != RUN_PIECES) {
        gl->BindVertexArray(geometry->vertices.layout);
        gl->DrawArrays(GL_TRIANGLES, (GLint)range.first, (GLsizei)range.count);
        return;
    }
    // These versions of OpenGL cannot start from an instance but the first.
    gl->BindVertexArray(geometry->pieces.layout);
    for (GLuint i = 0; i < COUNT_OF(PIECE_ATTRIBUTES); i++) {
        point(gl, i + 1, PIECE_ATTRIBUTES[i], sizeof(pogo__piece), range.first);
    }
    gl->DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, QUAD_CORNERS, (GLsizei)range.count);
}
