// The cache of stencils: an open hash table over two pools, all emptied when any fills.
#include "gfx/cpu/stencils.h"

#include "gfx/cpu/kernels.h"
#include "gfx/cpu/sampling.h"

enum {
    SLOT_BITS = 12,
    SLOT_COUNT = 1 << SLOT_BITS,
    MAX_ENTRIES = SLOT_COUNT * 3 / 4,
    POOL_WORDS = 1 << 19,
    MAX_STENCIL_WORDS = POOL_WORDS / 2,
    POOL_PIXELS = 1 << 19,
    MAX_KEPT_PIXELS = 128 * 128,
    // These two bound the time lost on a scene that never repeats itself or does not fit.
    PIXELS_STUDIED_A_FRAME = 1 << 19,
    FRAMES_BETWEEN_FLUSHES = 60,
};

typedef struct key {
    const pogo_image *image; // held; NULL in an empty slot
    pogo__source source;
    int32_t width;
    int32_t height;
    uint32_t flip;
} key;

typedef struct entry {
    key key;
    uint64_t revision; // of the image, when last seen
    bool is_studied;
    uint32_t *words;
    pogo_color *pixels;
    pogo__stencil stencil;
} entry;

struct pogo__stencils {
    entry slots[SLOT_COUNT];
    int32_t entry_count;
    int32_t used_words;
    int32_t used_pixels;
    int64_t pixels_studied;
    int32_t frames_until_flush;
    bool is_full;
    uint32_t words[BAND_ROWS + POOL_WORDS + BAND_ROWS];
    pogo_color pixels[POOL_PIXELS + GROUP_PIXELS];
};

pogo__stencils *pogo__stencils_create(pogo_error *error) {
    return pogo__allocate(1, sizeof(pogo__stencils), error);
}

static void flush(pogo__stencils *stencils) {
    for (int32_t i = 0; i < SLOT_COUNT; i++) {
        if (stencils->slots[i].key.image) {
            pogo__image_let_go(stencils->slots[i].key.image);
            stencils->slots[i] = (entry){0};
        }
    }
    stencils->entry_count = 0;
    stencils->used_words = 0;
    stencils->used_pixels = 0;
    stencils->frames_until_flush = FRAMES_BETWEEN_FLUSHES;
    stencils->is_full = false;
}

void pogo__stencils_free(pogo__stencils *stencils) {
    if (stencils) {
        flush(stencils);
        free(stencils);
    }
}

void pogo__stencils_begin(pogo__stencils *stencils) {
    stencils->pixels_studied = 0;
    if (stencils->frames_until_flush > 0) {
        stencils->frames_until_flush--;
    } else if (stencils->is_full) {
        flush(stencils);
    }
}

static bool is_same(const key *a, const key *b) {
    return a->image == b->image && memcmp(&a->source, &b->source, sizeof a->source) == 0 &&
           a->width == b->width && a->height == b->height && a->flip == b->flip;
}

// The entry with this key, or the empty slot where it belongs.
static entry *slot_for(pogo__stencils *stencils, const key *wanted) {
    const uint64_t golden = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t source;
    memcpy(&source, &wanted->source, sizeof source);
    const uint64_t size = (uint64_t)wanted->width << 32 | (uint64_t)wanted->height << FLIP_BITS;
    const uint64_t mixed = (source + (uintptr_t)wanted->image) * golden + size + wanted->flip;
    uint64_t index = mixed * golden >> (64 - SLOT_BITS);
    while (stencils->slots[index].key.image && !is_same(&stencils->slots[index].key, wanted)) {
        index = (index + 1) % SLOT_COUNT;
    }
    return &stencils->slots[index];
}

// Fills in the words for `width` pixels from `left`, in every row. Returns whether all are opaque.
static bool study_column(const key *of, const pogo__sampling *sampling, int32_t left,
                         uint32_t *visible, uint32_t *opaque) {
    const int32_t width = pogo__least(PATCH_WIDTH, of->width - left);
    int32_t offsets[PATCH_WIDTH];
    for (int32_t i = 0; i < width; i++) {
        offsets[i] = pogo__axis_offset(&sampling->across, left + i);
    }
    const pogo_color *studied = NULL;
    uint32_t visible_bits = 0;
    uint32_t opaque_bits = 0;
    uint32_t opaque_throughout = UINT32_MAX;
    for (int32_t row = 0; row < of->height; row++) {
        const pogo_color *line = &of->image->pixels[pogo__axis_offset(&sampling->down, row)];
        if (line != studied) {
            studied = line;
            visible_bits = opaque_bits = 0;
            for (int32_t i = width; i-- > 0;) {
                const pogo_color *pixel = &line[offsets[i]];
                visible_bits = visible_bits * 2 + !pogo__color_equal(*pixel, (pogo_color){0});
                opaque_bits = opaque_bits * 2 + (pixel->a == UINT8_MAX);
            }
        }
        visible[row] = visible_bits;
        opaque[row] = opaque_bits;
        opaque_throughout &= opaque_bits;
    }
    return opaque_throughout == UINT32_MAX >> (PATCH_WIDTH - width);
}

static void keep_pixels(pogo__stencils *stencils, entry *kept, const pogo__sampling *sampling) {
    const key *of = &kept->key;
    const int32_t count = of->width * of->height;
    if (count > MAX_KEPT_PIXELS || pogo__sampling_is_direct(sampling)) {
        return;
    }
    if (!kept->pixels) {
        // Starting on a cache line, its groups seldom straddle two.
        const uintptr_t gap =
            -(uintptr_t)&stencils->pixels[stencils->used_pixels] % CACHE_LINE_SIZE;
        const int32_t first = stencils->used_pixels + (int32_t)(gap / sizeof(pogo_color));
        if (first + count > POOL_PIXELS) {
            stencils->is_full = true;
            return;
        }
        kept->pixels = &stencils->pixels[first];
        stencils->used_pixels = first + count;
    }
    pogo_color *next = kept->pixels;
    for (int32_t row = 0; row < of->height; row++) {
        const pogo_color *line = &of->image->pixels[pogo__axis_offset(&sampling->down, row)];
        for (int32_t i = 0; i < of->width; i++) {
            *next++ = line[pogo__axis_offset(&sampling->across, i)];
        }
    }
}

static void study(pogo__stencils *stencils, entry *studied, const pogo__piece *piece) {
    const key *of = &studied->key;
    const int32_t columns = (of->width + PATCH_WIDTH - 1) / PATCH_WIDTH;
    const int64_t plane = (int64_t)columns * of->height;
    if (2 * plane > MAX_STENCIL_WORDS || stencils->pixels_studied > PIXELS_STUDIED_A_FRAME) {
        return;
    }
    if (!studied->words) {
        if (stencils->used_words + 2 * plane > POOL_WORDS) {
            stencils->is_full = true;
            return;
        }
        studied->words = &stencils->words[BAND_ROWS + stencils->used_words];
        stencils->used_words += (int32_t)(2 * plane);
    }
    const pogo__sampling sampling = pogo__sampling_make(piece, of->image);
    bool is_opaque = true;
    for (int32_t column = 0; column < columns; column++) {
        uint32_t *visible = &studied->words[column * of->height];
        is_opaque &= study_column(of, &sampling, column * PATCH_WIDTH, visible, visible + plane);
    }
    keep_pixels(stencils, studied, &sampling);
    stencils->pixels_studied += plane * PATCH_WIDTH;
    studied->stencil =
        (pogo__stencil){studied->words, studied->words + plane, studied->pixels, is_opaque};
    studied->is_studied = true;
}

static void remember(pogo__stencils *stencils, entry *slot, const key *seen) {
    if (stencils->entry_count == MAX_ENTRIES) {
        stencils->is_full = true;
        return;
    }
    pogo__image_hold(seen->image);
    *slot = (entry){.key = *seen, .revision = seen->image->revision};
    stencils->entry_count++;
}

// Studying costs more than drawing once, so it waits until the same pixels are seen again.
const pogo__stencil *pogo__stencils_find(pogo__stencils *stencils, const pogo__piece *piece,
                                         const pogo_image *image) {
    const key wanted = {image, piece->source, piece->box.right - piece->box.left,
                        piece->box.bottom - piece->box.top, piece->flip};
    entry *found = slot_for(stencils, &wanted);
    if (!found->key.image) {
        remember(stencils, found, &wanted);
    } else if (found->revision != image->revision) {
        found->revision = image->revision;
        found->is_studied = false;
    } else if (!found->is_studied) {
        study(stencils, found, piece);
    }
    return found->is_studied ? &found->stencil : NULL;
}
