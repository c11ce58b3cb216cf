// Keeps the parts of an Aseprite file, and finds its cels.
#include "formats/aseprite/document.h"

void pogo__ase_free(pogo__ase_document *document) {
    pogo__ase_tileset *tilesets = document->tilesets.items;
    for (size_t i = 0; i < document->tilesets.count; i++) {
        free(tilesets[i].pixels);
    }
    pogo__array_free(&document->frames);
    pogo__array_free(&document->layers);
    pogo__array_free(&document->cels);
    pogo__array_free(&document->tilesets);
    pogo__array_free(&document->notes);
    pogo__arena_free(&document->arena);
}

bool pogo__ase_blame(const pogo__ase_document *document, size_t offset) {
    pogo_error *error = document->error;
    return error && pogo_error_set(error, error->code, "%s: offset %zu: %s", document->path, offset,
                                   error->message);
}

static int compare_layers(const void *a, const void *b) {
    return ((const pogo__ase_cel *)a)->layer - ((const pogo__ase_cel *)b)->layer;
}

bool pogo__ase_end_frame(pogo__ase_document *document, pogo__ase_frame *frame) {
    frame->cel_count = document->cels.count - frame->first_cel;
    if (frame->cel_count == 0) {
        return true;
    }
    pogo__ase_cel *cels = (pogo__ase_cel *)document->cels.items + frame->first_cel;
    qsort(cels, frame->cel_count, sizeof *cels, compare_layers);
    for (size_t i = 1; i < frame->cel_count; i++) {
        if (cels[i].layer == cels[i - 1].layer) {
            return false;
        }
    }
    return true;
}

const pogo__ase_cel *pogo__ase_find_cel(const pogo__ase_document *document, size_t frame,
                                        int32_t layer) {
    const pogo__ase_frame *found = (const pogo__ase_frame *)document->frames.items + frame;
    if (found->cel_count == 0) {
        return NULL;
    }
    const pogo__ase_cel key = {.layer = layer};
    const pogo__ase_cel *cels = document->cels.items;
    return bsearch(&key, cels + found->first_cel, found->cel_count, sizeof key, compare_layers);
}
