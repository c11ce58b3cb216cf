// The CPU renderer's memory and threads, which a batch keeps from frame to frame.
#ifndef POGO_GFX_CPU_CPU_H
#define POGO_GFX_CPU_CPU_H

#include "gfx/cpu/kernels.h"

#include <pogo/batch.h>

typedef struct pogo__cpu pogo__cpu;

void pogo__cpu_free(pogo__cpu *cpu);

// As pogo_batch_render, with a chosen instruction set.
bool pogo__cpu_render(pogo_batch *batch, pogo_image *target, const pogo__kernels *kernels,
                      pogo_error *error);

#endif
