// Puts a batch's runs in order of canvas and layer, and groups them into passes and draw calls.
#include "gfx/batch.h"

static bool is_before(const pogo__run *a, const pogo__run *b) {
    if (a->canvas != b->canvas) {
        return a->canvas < b->canvas;
    }
    return a->layer != b->layer ? a->layer < b->layer : a->first < b->first;
}

// Puts `run` in the heap's gap at `gap`, or as far below it as it belongs.
static void sink(pogo__run *heap, size_t count, size_t gap, pogo__run run) {
    for (size_t child = 2 * gap + 1; child < count; child = 2 * gap + 1) {
        child += child + 1 < count && is_before(&heap[child], &heap[child + 1]);
        if (!is_before(&run, &heap[child])) {
            break;
        }
        heap[gap] = heap[child];
        gap = child;
    }
    heap[gap] = run;
}

// A heap sort, because qsort may allocate.
static void sort_runs(pogo_batch *batch) {
    if (batch->is_sorted) {
        return;
    }
    pogo__run *runs = batch->runs.items;
    const size_t count = batch->runs.count;
    for (size_t i = count / 2; i-- > 0;) {
        sink(runs, count, i, runs[i]);
    }
    for (size_t end = count; end-- > 1;) {
        const pogo__run last = runs[end];
        runs[end] = runs[0];
        sink(runs, end, 0, last);
    }
    batch->is_sorted = true;
    batch->open_run = NULL;
}

bool pogo__batch_finish(pogo_batch *batch, pogo_error *error) {
    sort_runs(batch);
    if (batch->is_out_of_memory) {
        return pogo__out_of_memory(error);
    }
    if (batch->canvases.depth > 0) {
        pogo__batch_refuse(batch, "pogo_batch_begin_canvas has no pogo_batch_end_canvas");
    }
    return !batch->mistake || pogo_error_set(error, POGO_ERROR_ARGUMENT, "%s", batch->mistake);
}

// Where the runs of a canvas start, or would.
static size_t first_run_of(const pogo_batch *batch, uint32_t canvas) {
    const pogo__run *runs = batch->runs.items;
    size_t low = 0;
    for (size_t high = batch->runs.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (runs[middle].canvas < canvas) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

pogo__pass pogo__batch_pass(const pogo_batch *batch, size_t index) {
    const pogo__canvases *canvases = &batch->canvases;
    const uint32_t canvas =
        index < canvases->ended.count ? ((const uint32_t *)canvases->ended.items)[index] : 0;
    const size_t first = first_run_of(batch, canvas);
    return (pogo__pass){
        .canvas = canvas ? pogo__canvas_image(batch, canvas) : NULL,
        .runs = (const pogo__run *)batch->runs.items + first,
        .run_count = first_run_of(batch, canvas + 1) - first,
    };
}

static bool can_join(const pogo__call *call, const pogo__run *run) {
    const pogo__run *first = call->runs;
    return run->kind == first->kind && run->kind != RUN_CAPTURE && run->blend == first->blend &&
           run->material == first->material &&
           memcmp(&run->clip, &first->clip, sizeof run->clip) == 0 &&
           (!run->image || !call->image || run->image == call->image);
}

bool pogo__pass_next_call(const pogo__pass *pass, pogo__call *call) {
    const pogo__run *end = pass->runs + pass->run_count;
    const pogo__run *run = call->runs ? call->runs + call->run_count : pass->runs;
    if (run == end) {
        return false;
    }
    *call = (pogo__call){.runs = run, .run_count = 1, .image = run->image};
    while (++run < end && can_join(call, run)) {
        call->run_count++;
        call->image = run->image ? run->image : call->image;
    }
    return true;
}

pogo_batch_stats pogo_batch_measure(pogo_batch *batch) {
    pogo_batch_stats stats = {.drawn = (int32_t)batch->pieces.count, .culled = batch->culled};
    sort_runs(batch);
    for (size_t i = 0; i < pogo__batch_pass_count(batch); i++) {
        const pogo__pass pass = pogo__batch_pass(batch, i);
        for (pogo__call call = {0}; pogo__pass_next_call(&pass, &call);) {
            stats.draw_calls++;
        }
    }
    return stats;
}
