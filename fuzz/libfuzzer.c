// libFuzzer's entry point. POGO_FUZZ_TARGET names the target.
#include <stdlib.h>

#include "targets.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_function *target = fuzz_find(getenv("POGO_FUZZ_TARGET"));
    fuzz_require(target != NULL, "POGO_FUZZ_TARGET names a target");
    pogo_error error;
    fuzz_run(target, data, size, &error);
    return 0;
}
