// The CPU renderer: sorts a batch's pieces into bands, and hands the bands to threads.
#include "gfx/cpu/cpu.h"

#include "gfx/cpu/band.h"
#include "gfx/shader.h"
#include "os/workers.h"

enum {
    MAX_BANDS = POGO_IMAGE_MAX_SIDE / BAND_ROWS,
    MIN_CAPACITY = 1 << 14, // untouched memory costs nothing, and growing later costs a frame
    MAX_AUTOMATIC_THREADS = 8,
    PATCHES_FETCHED_AHEAD = 8,
};

struct pogo__cpu {
    pogo__stencils *stencils;
    pogo__workers *workers; // NULL for one thread
    pogo__array brushes;
    pogo__array jobs;
    pogo__array patches;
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
        pogo__array_free(&cpu->brushes);
        pogo__array_free(&cpu->jobs);
        pogo__array_free(&cpu->patches);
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
    pogo__workers *workers = count > 1 ? pogo__workers_create(count, error) : NULL;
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

static void add_jobs(const pogo_batch *batch, const pogo__run *run, pogo__box target) {
    pogo__cpu *cpu = batch->cpu;
    const pogo__piece *pieces = pogo__batch_pieces(batch, run);
    const pogo__material *material = pogo__batch_material(batch, run);
    if (material && material->shader) {
        pogo__shader_skip(material->shader);
    }
    const pogo__box clip = pogo__box_intersection(run->clip, target);
    pogo__job *jobs = cpu->jobs.items;
    size_t count = cpu->jobs.count;
    pogo__brush *brush = NULL;
    for (const pogo__piece *piece = pieces; piece < pieces + run->count; piece++) {
        const pogo__box box = pogo__piece_bounds(piece, clip);
        if (pogo__box_is_empty(box)) {
            continue;
        }
        // A brush with no stencil is not shared, so that the cache sees the piece again.
        const bool is_settled = brush && (brush->visible || brush->hides_box);
        if (!is_settled || !pogo__brush_suits(brush, piece)) {
            brush = (pogo__brush *)cpu->brushes.items + cpu->brushes.count++;
            pogo__brush_prepare(brush, piece, run, material, cpu->stencils);
        }
        jobs[count++] = piece->shape == SHAPE_BOX
                            ? (pogo__job){brush, box, piece->box.left, piece->box.top}
                            : (pogo__job){brush, box, box.left, box.top};
    }
    cpu->jobs.count = count;
}

static void list_jobs(const pogo_batch *batch, const pogo__run *first, const pogo__run *end,
                      const pogo_image *target) {
    batch->cpu->brushes.count = 0;
    batch->cpu->jobs.count = 0;
    for (const pogo__run *run = first; run < end; run++) {
        add_jobs(batch, run, (pogo__box){0, 0, target->width, target->height});
    }
}

// The left edge of a job's first patch. An upright job is cut every PATCH_WIDTH from its own edge.
static int32_t first_patch(const pogo__job *job) {
    return job->box.left - (int32_t)((uint32_t)(job->box.left - job->left) % PATCH_WIDTH);
}

// How many patches it has in each band. What is scanned has one, however wide.
static uint32_t patches_across(const pogo__job *job) {
    return pogo__brush_is_scanned(job->brush)
               ? 1
               : (uint32_t)(job->box.right - first_patch(job) + PATCH_WIDTH - 1) / PATCH_WIDTH;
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
        changes[first_band(job)] += patches_across(job);
        changes[end_band(job)] -= patches_across(job);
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
    if (!ensure_room(&cpu->patches, total + PATCHES_FETCHED_AHEAD, sizeof(pogo__patch), error)) {
        return false;
    }
    pogo__patch *patches = cpu->patches.items;
    for (uint32_t i = 0; i < cpu->jobs.count; i++) {
        const pogo__job *job = (const pogo__job *)cpu->jobs.items + i;
        const uint32_t first = first_band(job);
        const uint32_t end = end_band(job);
        pogo__patch patch = {.job = i, .left = (int16_t)first_patch(job)};
        for (uint32_t count = patches_across(job); count > 0; count--) {
            for (uint32_t band = first; band < end; band++) {
                pogo__patch *next = &patches[cpu->band_ends[band]++];
                PREFETCH_SOON(next + PATCHES_FETCHED_AHEAD);
                *next = patch;
            }
            patch.left = (int16_t)(patch.left + PATCH_WIDTH);
        }
    }
    return true;
}

// Past the last band, the end of the target.
static pogo_color *band_pixels(const pogo_image *target, int32_t index) {
    return &target->pixels[pogo__least(index * BAND_ROWS, target->height) * target->width];
}

static void draw_band(const frame *work, int32_t index, pogo__easel *easel) {
    const pogo__cpu *cpu = work->batch->cpu;
    pogo__band band = {
        .batch = work->batch,
        .kernels = work->kernels,
        .jobs = cpu->jobs.items,
        .patches = (pogo__patch *)cpu->patches.items + cpu->band_starts[index],
        .patch_count = cpu->band_ends[index] - cpu->band_starts[index],
        .top = index * BAND_ROWS,
        .width = work->target->width,
        .pixels = band_pixels(work->target, index),
    };
    pogo__band_hide(&band, easel);
    pogo__band_paint(&band, easel);
}

// One task for each thread, which takes bands as it goes, so that it can fetch the next one ahead.
static void draw_bands(void *user, int32_t task, int32_t thread) {
    (void)task, (void)thread;
    frame *work = user;
    if (atomic_load(&work->next_band) >= work->band_count) {
        return;
    }
    pogo__easel easel;
    pogo__easel_init(&easel, work->target->width);
    for (int32_t index = atomic_fetch_add(&work->next_band, 1); index < work->band_count;) {
        const int32_t next = atomic_fetch_add(&work->next_band, 1);
        easel.ahead.next = (uintptr_t)band_pixels(work->target, next);
        easel.ahead_end = (uintptr_t)band_pixels(work->target, next + 1);
        draw_band(work, index, &easel);
        index = next;
    }
}

static bool draw_runs(frame *work, const pogo__run *first, const pogo__run *end,
                      pogo_error *error) {
    if (first == end) {
        return true;
    }
    pogo__cpu *cpu = work->batch->cpu;
    list_jobs(work->batch, first, end, work->target);
    if (!list_patches(cpu, work->band_count, error)) {
        return false;
    }
    atomic_store(&work->next_band, 0);
    pogo__workers_run(cpu->workers, pogo__workers_count(cpu->workers), draw_bands, work);
    return true;
}

static void capture(const pogo_image *target, const pogo__run *run) {
    const pogo__box area =
        pogo__box_intersection(run->clip, (pogo__box){0, 0, target->width, target->height});
    const pogo_image *canvas = run->image;
    for (int32_t y = area.top; y < area.bottom && area.left < area.right; y++) {
        memcpy(&canvas->pixels[(y - area.top) * canvas->width],
               &target->pixels[y * target->width + area.left],
               (size_t)(area.right - area.left) * sizeof(pogo_color));
    }
}

static bool draw_pass(const pogo_batch *batch, const pogo__pass *pass, pogo_image *target,
                      const pogo__kernels *kernels, pogo_error *error) {
    frame work = {.batch = batch,
                  .target = target,
                  .kernels = kernels,
                  .band_count = (target->height + BAND_ROWS - 1) / BAND_ROWS};
    const pogo__run *first = pass->runs;
    const pogo__run *end = first + pass->run_count;
    for (const pogo__run *run = first; run < end; run++) {
        if (run->kind == RUN_CAPTURE) {
            if (!draw_runs(&work, first, run, error)) {
                return false;
            }
            capture(target, run);
            first = run + 1;
        }
    }
    return draw_runs(&work, first, end, error);
}

static bool check_target(const pogo_batch *batch, const pogo_image *target, pogo_error *error) {
    const pogo__run *runs = batch->runs.items;
    for (const pogo__run *run = runs; run < runs + batch->runs.count; run++) {
        const pogo__material *material = pogo__batch_material(batch, run);
        if (run->image == target ||
            (material && (material->palette == target || material->grading == target))) {
            return pogo_error_set(error, POGO_ERROR_ARGUMENT,
                                  "an image cannot be drawn onto itself");
        }
    }
    return true;
}

bool pogo__cpu_render(pogo_batch *batch, pogo_image *target, const pogo__kernels *kernels,
                      pogo_error *error) {
    if (!pogo__batch_finish(batch, error) || !check_target(batch, target, error) ||
        !ensure_cpu(batch, error) ||
        !ensure_room(&batch->cpu->brushes, batch->pieces.count, sizeof(pogo__brush), error) ||
        !ensure_room(&batch->cpu->jobs, batch->pieces.count, sizeof(pogo__job), error)) {
        return false;
    }
    pogo__stencils_begin(batch->cpu->stencils);
    bool is_drawn = true;
    for (size_t i = 0; is_drawn && i < pogo__batch_pass_count(batch); i++) {
        const pogo__pass pass = pogo__batch_pass(batch, i);
        is_drawn = draw_pass(batch, &pass, pass.canvas ? pass.canvas : target, kernels, error);
    }
    pogo__image_changed(target, 0, target->height);
    return is_drawn;
}

bool pogo_batch_render(pogo_batch *batch, pogo_image *target, pogo_error *error) {
    const pogo__kernels *tables[MAX_KERNEL_TABLES];
    pogo__kernels_available(tables);
    return pogo__cpu_render(batch, target, tables[0], error);
}
