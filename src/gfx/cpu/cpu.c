// The CPU renderer: sorts a batch's pieces into bands, and hands the bands to threads.
#include "gfx/cpu/cpu.h"

#include "gfx/cpu/band.h"
#include "gfx/cpu/workers.h"

enum {
    MAX_BANDS = POGO_IMAGE_MAX_SIDE / BAND_ROWS,
    MIN_CAPACITY = 1 << 14, // untouched memory costs nothing, and growing later costs a frame
    MAX_AUTOMATIC_THREADS = 8,
};

struct pogo__cpu {
    pogo__stencils *stencils;
    pogo__workers *workers; // NULL for one thread
    pogo__array jobs;
    pogo__array patches;
    pogo__array cover;
    size_t band_starts[MAX_BANDS + 1]; // in `patches`
    size_t band_ends[MAX_BANDS + 1];
};

// One call's work, shared by the threads.
typedef struct frame {
    const pogo_batch *batch;
    pogo_image *target;
    const pogo__kernels *kernels;
    int32_t band_count;
    atomic_int next_band;
} frame;

void pogo__cpu_free(pogo__cpu *cpu) {
    if (cpu) {
        pogo__workers_free(cpu->workers);
        pogo__stencils_free(cpu->stencils);
        pogo__array_free(&cpu->jobs);
        pogo__array_free(&cpu->patches);
        pogo__array_free(&cpu->cover);
        free(cpu);
    }
}

static bool ensure_cpu(pogo_batch *batch, pogo_error *error) {
    if (!batch->cpu) {
        batch->cpu = pogo__allocate(1, sizeof *batch->cpu, error);
    }
    if (batch->cpu && !batch->cpu->stencils) {
        batch->cpu->stencils = pogo__stencils_create(error);
    }
    return batch->cpu && batch->cpu->stencils;
}

bool pogo_batch_set_threads(pogo_batch *batch, int32_t count, pogo_error *error) {
    if (count < 0 || count > MAX_THREADS) {
        return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                              "a batch draws on 1 to %d threads, not %d", MAX_THREADS, count);
    }
    if (!ensure_cpu(batch, error)) {
        return false;
    }
    if (count == 0) {
        count = pogo__least(pogo__processor_count(), MAX_AUTOMATIC_THREADS);
    }
    pogo__workers *workers = count > 1 ? pogo__workers_create(count - 1, error) : NULL;
    if (count > 1 && !workers) {
        return false;
    }
    pogo__workers_free(batch->cpu->workers);
    batch->cpu->workers = workers;
    return true;
}

// Leaves room to spare, so that a slightly busier frame does not allocate.
static bool ensure_room(pogo__array *array, size_t count, size_t item_size, pogo_error *error) {
    return (array->items && count <= array->capacity) ||
           pogo__array_reserve(array, 2 * count + MIN_CAPACITY, item_size, error);
}

static void add_jobs(pogo__cpu *cpu, const pogo__run *run, const pogo__piece *pieces,
                     pogo__box target) {
    const pogo__box clip = pogo__box_intersection(run->clip, target);
    pogo__job *jobs = cpu->jobs.items;
    for (const pogo__piece *piece = pieces; piece < pieces + run->count; piece++) {
        pogo__job job = {piece, run, NULL, pogo__box_intersection(piece->box, clip)};
        if (pogo__box_is_empty(job.box)) {
            continue;
        }
        if (piece->source.width > 0 && !piece->quad && run->blend != POGO_BLEND_NONE) {
            job.stencil = pogo__stencils_find(cpu->stencils, piece, run->image);
        }
        jobs[cpu->jobs.count++] = job;
    }
}

static bool list_jobs(const pogo_batch *batch, const pogo_image *target, pogo_error *error) {
    pogo__cpu *cpu = batch->cpu;
    if (!ensure_room(&cpu->jobs, batch->pieces.count, sizeof(pogo__job), error)) {
        return false;
    }
    cpu->jobs.count = 0;
    pogo__stencils_begin(cpu->stencils);
    const pogo__run *runs = batch->runs.items;
    for (size_t i = 0; i < batch->runs.count; i++) {
        if (runs[i].image == target) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "an image cannot be drawn onto itself");
        }
        add_jobs(cpu, &runs[i], pogo__batch_pieces(batch, &runs[i]),
                 (pogo__box){0, 0, target->width, target->height});
    }
    return true;
}

// Where the job's patch that starts at `left` ends.
static int32_t patch_end(const pogo__job *job, int32_t left) {
    const int32_t into_patch = (int32_t)((uint32_t)(left - job->piece->box.left) % PATCH_WIDTH);
    return job->piece->quad ? job->box.right
                            : pogo__least(left - into_patch + PATCH_WIDTH, job->box.right);
}

static uint32_t first_band(const pogo__job *job) {
    return (uint32_t)job->box.top / BAND_ROWS;
}

static uint32_t end_band(const pogo__job *job) {
    return (uint32_t)(job->box.bottom - 1) / BAND_ROWS + 1;
}

// Gives each band its stretch of the list of patches, and returns how many there are in all.
static size_t share_out_patches(pogo__cpu *cpu, int32_t band_count) {
    size_t *changes = cpu->band_ends; // how many more each band has than the one above
    memset(changes, 0, (size_t)(band_count + 1) * sizeof *changes);
    const pogo__job *jobs = cpu->jobs.items;
    for (const pogo__job *job = jobs; job < jobs + cpu->jobs.count; job++) {
        for (int32_t left = job->box.left; left < job->box.right; left = patch_end(job, left)) {
            changes[first_band(job)]++;
            changes[end_band(job)]--;
        }
    }
    size_t total = 0;
    size_t in_band = 0;
    for (int32_t band = 0; band < band_count; band++) {
        in_band += changes[band];
        cpu->band_starts[band] = cpu->band_ends[band] = total;
        total += in_band;
    }
    return total;
}

static bool list_patches(pogo__cpu *cpu, int32_t band_count, pogo_error *error) {
    const size_t total = share_out_patches(cpu, band_count);
    if (!ensure_room(&cpu->patches, total, sizeof(pogo__patch), error)) {
        return false;
    }
    pogo__patch *patches = cpu->patches.items;
    for (uint32_t i = 0; i < cpu->jobs.count; i++) {
        const pogo__job job = ((const pogo__job *)cpu->jobs.items)[i];
        for (int32_t left = job.box.left; left < job.box.right;) {
            const pogo__patch patch = {
                .job = i, .left = (uint16_t)left, .right = (uint16_t)patch_end(&job, left)};
            for (uint32_t band = first_band(&job); band < end_band(&job); band++) {
                patches[cpu->band_ends[band]++] = patch;
            }
            left = patch.right;
        }
    }
    return true;
}

static void draw_bands(void *user) {
    frame *work = user;
    const pogo__cpu *cpu = work->batch->cpu;
    const int32_t width = work->target->width;
    for (int32_t i; (i = atomic_fetch_add(&work->next_band, 1)) < work->band_count;) {
        const pogo__band band = {
            .batch = work->batch,
            .kernels = work->kernels,
            .jobs = cpu->jobs.items,
            .patches = (pogo__patch *)cpu->patches.items + cpu->band_starts[i],
            .patch_count = cpu->band_ends[i] - cpu->band_starts[i],
            .top = i * BAND_ROWS,
            .width = width,
            .pixels = &work->target->pixels[i * BAND_ROWS * width],
            .cover = (uint32_t *)cpu->cover.items + (size_t)i * pogo__band_cover_words(width),
        };
        pogo__band_hide(&band);
        pogo__band_paint(&band);
    }
}

bool pogo__cpu_render(pogo_batch *batch, pogo_image *target, const pogo__kernels *kernels,
                      pogo_error *error) {
    frame work = {.batch = batch,
                  .target = target,
                  .kernels = kernels,
                  .band_count = (target->height + BAND_ROWS - 1) / BAND_ROWS};
    const size_t cover_words = (size_t)work.band_count * pogo__band_cover_words(target->width);
    if (!pogo__batch_finish(batch, error) || !ensure_cpu(batch, error) ||
        !list_jobs(batch, target, error) || !list_patches(batch->cpu, work.band_count, error) ||
        !ensure_room(&batch->cpu->cover, cover_words, sizeof(uint32_t), error)) {
        return false;
    }
    pogo__workers_run(batch->cpu->workers, draw_bands, &work);
    pogo__image_changed(target, 0, target->height);
    return true;
}

bool pogo_batch_render(pogo_batch *batch, pogo_image *target, pogo_error *error) {
    const pogo__kernels *tables[MAX_KERNEL_TABLES];
    pogo__kernels_available(tables);
    return pogo__cpu_render(batch, target, tables[0], error);
}
