// Paints a light. Its fan of thin triangles is filled as one polygon, by the edge flag algorithm
// (Ackland and Weste, 1981): each edge flips a bit in each row, and a pixel is inside if an odd
// number are set up to it.
#include "gfx/cpu/band.h"

// For each column of patches, a word for each row.
typedef uint32_t flags[BAND_ROWS];

static void flag_edge(flags *columns, pogo_vec2 a, pogo_vec2 b, int32_t top, pogo__box box) {
    const bool is_past = (a.y < (float)box.top && b.y < (float)box.top) ||
                         (a.y > (float)box.bottom && b.y > (float)box.bottom);
    pogo__edge edge;
    if (is_past || !pogo__edge_make(&edge, a, b, box)) {
        return;
    }
    for (int32_t row = edge.first_row; row < edge.end_row; row++) {
        const uint32_t x = (uint32_t)(pogo__edge_column(&edge, row, box) - box.left);
        columns[x / PATCH_WIDTH][row - top] ^= UINT32_C(1) << x % PATCH_WIDTH;
    }
}

static void flag_fan(flags *columns, const pogo__vertex *fan, uint32_t count, int32_t top,
                     pogo__box box) {
    pogo_vec2 last = fan[count - SECTOR_VERTICES + SECTOR_END].position;
    for (const pogo__vertex *sector = fan; sector < fan + count; sector += SECTOR_VERTICES) {
        flag_edge(columns, last, sector[SECTOR_START].position, top, box);
        last = sector[SECTOR_END].position;
        flag_edge(columns, sector[SECTOR_START].position, last, top, box);
    }
}

// Turns one column's flags into the pixels inside, given those of the column before.
static void fill_column(flags inside, const flags flagged) {
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        uint32_t bits = flagged[row] ^ inside[row] >> (PATCH_WIDTH - 1);
        for (int32_t shift = 1; shift < PATCH_WIDTH; shift *= 2) {
            bits ^= bits << shift;
        }
        inside[row] = bits;
    }
}

void pogo__band_paint_light(const pogo__band *band, const pogo__patch *patch, pogo__easel *easel) {
    const pogo__job *job = &band->jobs[patch->job];
    const pogo__piece *piece = job->brush->piece;
    const pogo__vertex *fan = pogo__batch_vertices(band->batch, piece);
    const pogo__box box = pogo__band_box(band, job);
    flags columns[MAX_COLUMNS];
    memset(columns, 0, (size_t)((box.right - box.left) / PATCH_WIDTH + 1) * sizeof(flags));
    flag_fan(columns, fan, piece->vertex_count, band->top, box);

    const pogo__gradient along = {0, piece->axis.x, piece->axis.y};
    const pogo__gradient across = {0, -piece->axis.y, piece->axis.x};
    flags inside = {0};
    pogo__patch part = *patch;
    for (int32_t left = box.left; left < box.right; left += PATCH_WIDTH) {
        fill_column(inside, columns[(left - box.left) / PATCH_WIDTH]);
        const pogo__cut cut = band->kernels->survey(inside);
        const uint64_t groups = patch->shown & cut.touched;
        if (!groups) {
            continue;
        }
        const pogo__point corner = {left - (double)fan->position.x,
                                    band->top - (double)fan->position.y};
        pogo__slant slant;
        slant.step = pogo_vec2_make((float)along.per_x, (float)across.per_x);
        pogo__gradient_starts(&along, corner, slant.start_x);
        pogo__gradient_starts(&across, corner, slant.start_y);
        band->kernels->glow(&easel->scratch, groups, &slant, fan);
        pogo__blit blit = {.from = pogo__scratch_pixels(easel),
                           .whole = groups & ~cut.broken,
                           .partial = groups & cut.broken,
                           .inside = inside};
        part.left = (int16_t)left;
        pogo__band_blend(band, &part, &blit, easel);
    }
}
