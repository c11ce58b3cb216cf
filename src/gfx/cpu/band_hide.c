// Skips what cannot be seen. The cover has a bit for each pixel of the band that an opaque pixel in
// front will replace. The words of a column's rows lie together, so these loops vectorise.
#include "gfx/cpu/band.h"

typedef struct column {
    uint32_t rows[BAND_ROWS];
} column;

// Stands in for a stencil's plane. Kept as data, so that there is one loop for every kind of piece.
#define FOUR_TIMES(word) word, word, word, word
static const column ALL_SET = {{FOUR_TIMES(FOUR_TIMES(UINT32_MAX))}};
static const column NONE_SET = {{0}};

size_t pogo__band_cover_words(int32_t width) {
    // A word of a piece may start left of the target, and straddles two of the cover's.
    return (size_t)(width / WORD_PIXELS + 3) * BAND_ROWS;
}

// The bits from `first` up to `end`, either of which may lie outside the word.
static uint32_t bits_between(int32_t first, int32_t end) {
    const uint64_t below_end = (UINT64_C(1) << pogo__least(end, WORD_PIXELS)) - 1;
    return (uint32_t)below_end & UINT32_MAX << pogo__greatest(first, 0);
}

// One word's width of a patch.
typedef struct strip {
    const uint32_t *visible;
    const uint32_t *opaque;
    uint32_t inside;   // the pixels that belong to the patch
    int32_t first_row; // and the rows
    int32_t end_row;
    uint32_t shift; // from the strip's bits to the cover's
} strip;

// Adds the strip to the cover. Returns a bit for each row that shows, and above those, one for each
// row that shows some pixel that is not opaque.
static uint32_t lay_strip(strip laid, uint32_t *restrict cover) {
    static const column ROW_BITS = {{1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7,
                                     1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14,
                                     1 << 15}};
    const uint32_t back = WORD_PIXELS - 1 - laid.shift;
    uint32_t found = 0;
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        const uint32_t left = cover[row];
        const uint32_t right = cover[BAND_ROWS + row];
        const uint32_t hidden = left >> laid.shift | right << 1 << back;
        const uint32_t is_inside = (uint32_t)((row >= laid.first_row) & (row < laid.end_row));
        const uint32_t open = laid.inside & -is_inside & ~hidden;
        const uint32_t opaque = laid.opaque[row] & open;
        cover[row] = left | opaque << laid.shift;
        cover[BAND_ROWS + row] = right | opaque >> 1 >> back;
        found |= ROW_BITS.rows[row] & -(uint32_t)((laid.visible[row] & open) != 0);
        found |= ROW_BITS.rows[row] << BAND_ROWS & -(uint32_t)(opaque != open);
    }
    return found;
}

static void hide_patch(const pogo__band *band, pogo__patch *patch) {
    const pogo__job *job = &band->jobs[patch->job];
    const pogo__piece *piece = job->piece;
    const pogo_blend blend = job->run->blend;
    const bool can_hide = blend == POGO_BLEND_ALPHA && piece->tint.a == UINT8_MAX;
    const bool fills_box =
        !piece->quad && (blend == POGO_BLEND_NONE || (can_hide && piece->source.width == 0));
    strip laid = {.visible = ALL_SET.rows,
                  .opaque = fills_box ? ALL_SET.rows : NONE_SET.rows,
                  .first_row = job->box.top - band->top,
                  .end_row = job->box.bottom - band->top};
    uint32_t found = 0;
    int32_t word = (patch->left - piece->box.left) / WORD_PIXELS;
    for (int32_t x = piece->box.left + word * WORD_PIXELS; x < patch->right;
         x += WORD_PIXELS, word++) {
        if (job->stencil) {
            const int32_t height = piece->box.bottom - piece->box.top;
            const int32_t at = word * height + band->top - piece->box.top;
            laid.visible = job->stencil->visible + at;
            laid.opaque = can_hide ? job->stencil->opaque + at : NONE_SET.rows;
        }
        const uint32_t position = (uint32_t)(x + WORD_PIXELS);
        laid.inside = bits_between(patch->left - x, patch->right - x);
        laid.shift = position % WORD_PIXELS;
        found |= lay_strip(laid, &band->cover[position / WORD_PIXELS * BAND_ROWS]);
    }
    patch->rows = (uint16_t)found;
    patch->is_opaque = (found >> BAND_ROWS & patch->rows) == 0;
}

void pogo__band_hide(const pogo__band *band) {
    memset(band->cover, 0, pogo__band_cover_words(band->width) * sizeof *band->cover);
    for (size_t i = band->patch_count; i-- > 0;) {
        hide_patch(band, &band->patches[i]);
    }
}
