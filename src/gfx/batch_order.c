// Puts a batch's runs in order of layer, and groups them into draw calls.
#include "gfx/batch.h"

static bool is_before(const pogo__run *a, const pogo__run *b) {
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
    return !batch->is_out_of_memory || pogo__out_of_memory(error);
}

static bool can_join(const pogo__call *call, const pogo__run *run) {
    const pogo__run *first = call->runs;
    return first->flash.a == 0 && run->flash.a == 0 && run->blend == first->blend &&
           memcmp(&run->clip, &first->clip, sizeof run->clip) == 0 &&
           (!run->image || !call->image || run->image == call->image);
}

bool pogo__batch_next_call(const pogo_batch *batch, pogo__call *call) {
    const pogo__run *runs = batch->runs.items;
    const pogo__run *end = runs + batch->runs.count;
    const pogo__run *run = call->runs ? call->runs + call->run_count : runs;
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
    for (pogo__call call = {0}; pogo__batch_next_call(batch, &call);) {
        stats.draw_calls += call.runs->flash.a ? 2 * (int32_t)call.runs->count : 1;
    }
    return stats;
}
