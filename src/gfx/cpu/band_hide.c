// Skips what cannot be seen. The cover has a bit for each pixel of the band that an opaque pixel in
// front will replace, in columns PATCH_WIDTH wide whose rows lie together.
#include "gfx/cpu/band.h"

enum {
    LINES_FETCHED_A_PATCH = 3,
    CROWD_SPACING = 128,   // pixels of a band to each rotated sprite, at which they are a crowd
    FRUITLESS_PROBES = 32, // in a row, after which a band takes its rotated sprites to be sheer
};

// These stand in for a stencil's planes, so that one kernel serves every kind of piece.
#define FOUR_TIMES(word) word, word, word, word
static const uint32_t ALL_SET[BAND_ROWS] = {FOUR_TIMES(FOUR_TIMES(UINT32_MAX))};
static const uint32_t NONE_SET[BAND_ROWS] = {0};

static inline pogo__sight lay(const pogo__band *band, const pogo__job *job, int32_t left,
                              uint32_t *cover) {
    pogo__sheet sheet = {
        .visible = ALL_SET,
        .opaque = job->brush->hides_box ? ALL_SET : NONE_SET,
        .columns = pogo__columns_between(job->box.left - left, job->box.right - left),
        .first_row = pogo__greatest(job->box.top - band->top, 0),
        .end_row = pogo__least(job->box.bottom - band->top, BAND_ROWS),
    };
    if (job->brush->visible) {
        const int32_t column = (int32_t)((uint32_t)(left - job->left) / PATCH_WIDTH);
        const int32_t word = column * job->brush->height + band->top - job->top;
        sheet.visible = job->brush->visible + word;
        sheet.opaque = job->brush->opaque ? job->brush->opaque + word : NONE_SET;
    }
    return pogo__band_lay(band, &sheet, left, cover);
}

// A quad is judged by its box. A group counts as shown if it is in any of the box's columns.
static uint64_t shown_beyond_first_column(const pogo__band *band, const pogo__job *job,
                                          uint32_t *cover) {
    uint64_t shown = 0;
    for (int32_t left = job->left + PATCH_WIDTH; left < job->box.right; left += PATCH_WIDTH) {
        shown |= lay(band, job, left, cover).shown;
    }
    return shown;
}

// To learn what a rotated sprite hides takes sampling it twice, which pays only in an opaque crowd.
typedef struct probing {
    int32_t until_crowded;
    int32_t fruitless;
} probing;

static void probe(const pogo__band *band, pogo__patch *patch, uint32_t *cover, probing *probes,
                  pogo__easel *easel) {
    const pogo__brush *brush = band->jobs[patch->job].brush;
    if (brush->kind != BRUSH_QUAD || !brush->can_hide || brush->piece->source.width == 0 ||
        patch->shown == 0 || probes->until_crowded-- > 0 || probes->fruitless >= FRUITLESS_PROBES) {
        return;
    }
    const bool has_hidden = pogo__band_hide_behind_quad(band, patch, cover, easel);
    probes->fruitless = has_hidden ? 0 : probes->fruitless + (patch->shown != 0);
}

void pogo__band_hide(pogo__band *band, pogo__easel *easel) {
    _Alignas(CACHE_LINE_SIZE) uint32_t cover[MAX_COLUMNS * BAND_ROWS];
    memset(cover, 0, (size_t)(band->width / PATCH_WIDTH + SPARE_COLUMNS) * sizeof NONE_SET);
    pogo__patch *patches = band->patches;
    probing probes = {.until_crowded = band->width / CROWD_SPACING};
    size_t first_kept = band->patch_count;
    for (size_t i = band->patch_count; i-- > 0;) {
        PREFETCH_SOON(
            &band->jobs[patches[i > JOBS_FETCHED_AHEAD ? i - JOBS_FETCHED_AHEAD : 0].job].box);
        pogo__easel_set_pace(easel, CACHE_LINE_SIZE);
        for (int32_t line = 0; line < LINES_FETCHED_A_PATCH; line++) {
            pogo__look_ahead(&easel->ahead);
        }
        pogo__patch patch = patches[i];
        const pogo__job *job = &band->jobs[patch.job];
        const pogo__sight sight = lay(band, job, patch.left, cover);
        patch.shown = sight.shown;
        patch.is_opaque = (sight.shown & sight.sheer) == 0;
        if (pogo__brush_is_scanned(job->brush)) {
            patch.shown |= shown_beyond_first_column(band, job, cover);
            patch.is_opaque = false;
            probe(band, &patch, cover, &probes, easel);
        }
        patches[first_kept - 1] = patch;
        first_kept -= patch.shown != 0;
    }
    band->patches += first_kept;
    band->patch_count -= first_kept;
}
