// Vertices for SDL's geometry API. SDL joins consecutive lots of one texture into one draw call.
#include "platform/sdl/mesh.h"

#include "platform/sdl/textures.h"

enum {
    LOTS_BETWEEN_FLUSHES = 2048 / MESH_PIECES,
};

// A rotated sprite is sampled this many texels inside its source, so that a GPU's rounding cannot
// reach a neighbour.
static const float QUAD_INSET = 1.0f / 512;

// Texture coordinates along one axis of a piece.
typedef struct range {
    float start;
    float end;
} range;

void pogo__mesh_init(pogo__mesh *mesh, SDL_Renderer *renderer) {
    static const int32_t CORNERS[QUAD_INDICES] = {0, 1, 2, 0, 2, 3};
    mesh->renderer = renderer;
    for (int32_t piece = 0; piece < MESH_PIECES; piece++) {
        for (int i = 0; i < QUAD_INDICES; i++) {
            mesh->indices[piece][i] = piece * QUAD_CORNERS + CORNERS[i];
        }
    }
}

void pogo__mesh_begin(pogo__mesh *mesh, SDL_Texture *texture, pogo_irect panel) {
    mesh->texture = texture;
    mesh->panel = panel;
    mesh->texel.x = 1 / (float)panel.width;
    mesh->texel.y = 1 / (float)(panel.height + TEXTURE_WHITE_ROWS);
    mesh->white = pogo_vec2_make(mesh->texel.x / 2, 1 - mesh->texel.y / 2);
    mesh->has_failed = false;
    mesh->full_lots = 0;
}

// Returns the stride for SDL, which is 0 when one colour serves every vertex.
static int spread_colors(pogo__mesh *mesh) {
    const size_t others = (size_t)(mesh->count - 1) * sizeof(pogo_color);
    const bool is_uniform = memcmp(mesh->piece_colors, mesh->piece_colors + 1, others) == 0;
    for (int32_t i = 0; i < (is_uniform ? 1 : mesh->count); i++) {
        const pogo_color color = mesh->piece_colors[i];
        for (int corner = 0; corner < QUAD_CORNERS; corner++) {
            mesh->colors[i][corner] = compat_vertex_color_of(color.r, color.g, color.b, color.a);
        }
    }
    return is_uniform ? 0 : (int)sizeof(compat_vertex_color);
}

static void send(pogo__mesh *mesh) {
    if (mesh->count > 0) {
        const int color_stride = spread_colors(mesh);
        mesh->has_failed |= !SDL_RenderGeometryRaw(
            mesh->renderer, mesh->texture, (const float *)mesh->positions, sizeof(pogo_vec2),
            (const compat_vertex_color *)mesh->colors, color_stride,
            (const float *)mesh->coordinates, sizeof(pogo_vec2), mesh->count * QUAD_CORNERS,
            mesh->indices, mesh->count * QUAD_INDICES, sizeof(int32_t));
        mesh->count = 0;
    }
}

// Left alone, SDL would gather a long call's vertices far past the size of the cache, and then the
// driver would fetch them all back to copy them.
static void send_full_lot(pogo__mesh *mesh) {
    send(mesh);
    if (++mesh->full_lots % LOTS_BETWEEN_FLUSHES == 0) {
        SDL_FlushRenderer(mesh->renderer);
    }
}

static pogo__quad rectangle(float left, float top, float right, float bottom) {
    return (pogo__quad){{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

// `length` texels from `first`, shown on `size` pixels; or on a quad, if `size` is 0.
static range range_of(int32_t first, int32_t length, int32_t size, bool is_mirrored, float texel) {
    const float way = is_mirrored ? -1.0f : 1.0f;
    const float start = (float)(is_mirrored ? first + length : first);
    const float end = start + way * (float)length;
    // Scaling can put a pixel's centre exactly between two texels. The CPU takes the later one, and
    // so does a GPU after this nudge, which is too small to change any other pixel.
    const float nudge = way * (size > 0 ? 0.25f / (float)size : QUAD_INSET);
    return (range){pogo_clamp((start + nudge) * texel, 0, 1),
                   pogo_clamp((size > 0 ? end + nudge : end - nudge) * texel, 0, 1)};
}

static pogo__quad coordinates_of(const pogo__mesh *mesh, const pogo__piece *piece) {
    const pogo__source source = piece->source;
    if (source.width == 0) {
        return rectangle(mesh->white.x, mesh->white.y, mesh->white.x, mesh->white.y);
    }
    const bool is_quad = piece->shape == SHAPE_QUAD;
    const int32_t width = is_quad ? 0 : piece->box.right - piece->box.left;
    const int32_t height = is_quad ? 0 : piece->box.bottom - piece->box.top;
    const bool flip_x = piece->flip & POGO_FLIP_X;
    const bool flip_y = piece->flip & POGO_FLIP_Y;
    if (piece->flip & POGO_FLIP_DIAGONAL) {
        const range u = range_of(source.x, source.width, height, flip_y, mesh->texel.x);
        const range v = range_of(source.y, source.height, width, flip_x, mesh->texel.y);
        return (pogo__quad){
            {{u.start, v.start}, {u.start, v.end}, {u.end, v.end}, {u.end, v.start}}};
    }
    const range u = range_of(source.x, source.width, width, flip_x, mesh->texel.x);
    const range v = range_of(source.y, source.height, height, flip_y, mesh->texel.y);
    return rectangle(u.start, v.start, u.end, v.end);
}

// Most sprites are unscaled and unflipped, and need no nudge.
static bool is_plain(const pogo__piece *piece) {
    return piece->shape == SHAPE_BOX && !piece->flip &&
           piece->box.right - piece->box.left == piece->source.width &&
           piece->box.bottom - piece->box.top == piece->source.height;
}

static pogo__quad plain_coordinates(pogo__source source, pogo_vec2 texel) {
    return rectangle((float)source.x * texel.x, (float)source.y * texel.y,
                     (float)(source.x + source.width) * texel.x,
                     (float)(source.y + source.height) * texel.y);
}

void pogo__mesh_add(pogo__mesh *mesh, const pogo__piece *pieces, size_t count) {
    for (const pogo__piece *piece = pieces; piece < pieces + count; piece++) {
        if (mesh->count == MESH_PIECES) {
            send_full_lot(mesh);
        }
        PREFETCH_LATER(pogo__ahead_of(piece));
        const int32_t at = mesh->count++;
        const pogo__box box = piece->box;
        if (piece->shape == SHAPE_QUAD) {
            mesh->positions[at] = piece->quad;
        } else {
            mesh->positions[at] =
                rectangle((float)box.left, (float)box.top, (float)box.right, (float)box.bottom);
        }
        if (is_plain(piece)) {
            mesh->coordinates[at] = plain_coordinates(piece->source, mesh->texel);
        } else {
            mesh->coordinates[at] = coordinates_of(mesh, piece);
        }
        mesh->piece_colors[at] = piece->tint;
    }
}

// The fractions of `length` from `first` that a part of it covers, counted from the far end if it
// is mirrored.
static range share_of(int32_t first, int32_t length, int32_t part_first, int32_t part_length,
                      bool is_mirrored) {
    const int32_t before =
        is_mirrored ? first + length - part_first - part_length : part_first - first;
    return (range){(float)before / (float)length, (float)(before + part_length) / (float)length};
}

static pogo_vec2 point_within(const pogo__quad *quad, float across, float down) {
    const pogo_vec2 *corners = quad->corners;
    return pogo_vec2_lerp(pogo_vec2_lerp(corners[0], corners[1], across),
                          pogo_vec2_lerp(corners[3], corners[2], across), down);
}

// Where a part of a piece's source is drawn, given where the whole is.
static pogo__quad place_part(pogo__quad whole, const pogo__piece *piece, pogo__source part) {
    const pogo__source all = piece->source;
    const bool is_diagonal = piece->flip & POGO_FLIP_DIAGONAL;
    const range x = share_of(all.x, all.width, part.x, part.width,
                             piece->flip & (is_diagonal ? POGO_FLIP_Y : POGO_FLIP_X));
    const range y = share_of(all.y, all.height, part.y, part.height,
                             piece->flip & (is_diagonal ? POGO_FLIP_X : POGO_FLIP_Y));
    const range across = is_diagonal ? y : x;
    const range down = is_diagonal ? x : y;
    return (pogo__quad){{
        point_within(&whole, across.start, down.start),
        point_within(&whole, across.end, down.start),
        point_within(&whole, across.end, down.end),
        point_within(&whole, across.start, down.end),
    }};
}

void pogo__mesh_add_part(pogo__mesh *mesh, const pogo__piece *piece) {
    const pogo__source all = piece->source;
    const pogo_irect panel = mesh->panel;
    const int32_t left = SDL_max(all.x, panel.x);
    const int32_t top = SDL_max(all.y, panel.y);
    const pogo__source part = {
        (uint16_t)left,
        (uint16_t)top,
        (uint16_t)(SDL_min(all.x + all.width, panel.x + panel.width) - left),
        (uint16_t)(SDL_min(all.y + all.height, panel.y + panel.height) - top),
    };
    pogo__piece cut = *piece;
    cut.source = (pogo__source){(uint16_t)(left - panel.x), (uint16_t)(top - panel.y), part.width,
                                part.height};
    pogo__mesh_add(mesh, &cut, 1);
    if (part.width != all.width || part.height != all.height) {
        pogo__quad *position = &mesh->positions[mesh->count - 1];
        *position = place_part(*position, piece, part);
    }
}

bool pogo__mesh_end(pogo__mesh *mesh) {
    send(mesh);
    return !mesh->has_failed;
}
