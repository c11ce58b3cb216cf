// What the kernels share, and which of them this processor can run.
#include "gfx/cpu/kernels.h"

void pogo__layout_set(pogo__layout *layout, int32_t stride) {
    layout->stride = stride;
    for (int32_t row = 0; row < BAND_ROWS; row++) {
        for (int32_t group = 0; group < ROW_GROUPS; group++) {
            layout->offsets[row * ROW_GROUPS + group] = row * stride + group * GROUP_PIXELS;
        }
    }
}

int32_t pogo__kernels_available(const pogo__kernels *tables[MAX_KERNEL_TABLES]) {
    int32_t count = 0;
#if POGO_HAS_X86_KERNELS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
        tables[count++] = pogo__kernels_avx2();
    }
#endif
#if POGO_HAS_SSE2_KERNELS
    tables[count++] = pogo__kernels_sse2();
#endif
    tables[count++] = pogo__kernels_portable();
    return count;
}
