// Finds out which instruction sets this processor has.
#include "gfx/cpu/kernels.h"

int32_t pogo__kernels_available(const pogo__kernels *tables[MAX_KERNEL_TABLES]) {
    int32_t count = 0;
#if POGO_HAS_X86_KERNELS
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
        tables[count++] = pogo__kernels_avx2();
    }
    tables[count++] = pogo__kernels_sse2();
#endif
    tables[count++] = pogo__kernels_portable();
    return count;
}
