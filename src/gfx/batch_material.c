// Checks a material and records it.
#include "gfx/batch.h"
#include "gfx/image.h"

// What is wrong with it, or NULL.
static const char *mistake_in(const pogo_batch *batch, const pogo_material *material) {
    const pogo_image *palette = material->palette;
    const pogo_image *grading = material->grading;
    if (palette && palette->width > POGO_PALETTE_MAX_COLORS) {
        return "a palette is at most 256 pixels wide, with a column for each colour";
    }
    if (grading && (grading->height < 2 || grading->height > POGO_GRADING_MAX_LEVELS ||
                    grading->width != grading->height * grading->height)) {
        return "a grading image is n by n squares in a row of n, such as 256 by 16 pixels, and at "
               "most 1024 by 32";
    }
    if ((palette && palette->is_canvas) || (grading && grading->is_canvas)) {
        return "a canvas cannot be a palette or a grading image";
    }
    for (size_t i = 0; i < material->uniform_count; i++) {
        const char *name = material->uniforms ? material->uniforms[i].name : NULL;
        if (!name || strlen(name) >= UNIFORM_NAME_SIZE) {
            return "a uniform needs a name of at most 31 bytes";
        }
        // An old one may be the very texture that is being drawn to.
        const pogo_image *image = material->uniforms[i].image;
        if (image && image->is_canvas && !pogo__canvas_is_ready(batch, image)) {
            return "a canvas can be a uniform only in the batch and the frame that made it";
        }
    }
    return NULL;
}

static void add_uniform(pogo_batch *batch, const pogo_uniform *given) {
    pogo__uniform *uniform = (pogo__uniform *)batch->uniforms.items + batch->uniforms.count++;
    *uniform = (pogo__uniform){.image = given->image};
    memcpy(uniform->name, given->name, strlen(given->name));
    memcpy(uniform->value, given->value, sizeof uniform->value);
}

// Returns its number, or 0 if memory has run out.
static uint32_t add_material(pogo_batch *batch, const pogo_material *given) {
    if (!pogo__batch_reserve(batch, &batch->materials, 1, sizeof(pogo__material)) ||
        !pogo__batch_reserve(batch, &batch->uniforms, given->uniform_count,
                             sizeof(pogo__uniform))) {
        return 0;
    }
    const int32_t rows = given->palette ? given->palette->height : 1;
    ((pogo__material *)batch->materials.items)[batch->materials.count++] = (pogo__material){
        .palette = given->palette,
        .palette_row = (given->palette_row % rows + rows) % rows,
        .snaps_to_palette = given->snaps_to_palette,
        .grading = given->grading,
        .shader = given->shader,
        .first_uniform = (uint32_t)batch->uniforms.count,
        .uniform_count = (uint32_t)given->uniform_count,
    };
    for (size_t i = 0; i < given->uniform_count; i++) {
        add_uniform(batch, &given->uniforms[i]);
    }
    return (uint32_t)batch->materials.count;
}

void pogo_batch_set_material(pogo_batch *batch, const pogo_material *material) {
    uint32_t number = 0;
    if (material && (material->palette || material->grading || material->shader)) {
        const char *mistake = mistake_in(batch, material);
        if (mistake) {
            pogo__batch_refuse(batch, mistake);
        } else {
            number = add_material(batch, material);
        }
    }
    if (number != batch->pen.material) {
        batch->pen.material = number;
        batch->open_run = NULL;
    }
}
