// Checks each run's hash. It uses no test library, so that it builds wherever C does.
#include "runs.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// A hash that changes means that old replays no longer play: raise the rules version with it.
static const struct {
    const char *name;
    uint64_t (*run)(void);
    uint64_t hash;
} pins[] = {
    {"maths", run_maths, UINT64_C(0x5e479d88e9ef3476)},
    {"timers", run_timers, UINT64_C(0x299b9ade57006382)},
    {"camera", run_camera, UINT64_C(0x2ff2a9a3d803e8cf)},
    {"physics", run_physics, UINT64_C(0x9eef8cc9cb477728)},
    {"changing_hero", run_changing_hero, UINT64_C(0xbf6cb8399f1c2a72)},
    {"generated_levels", run_generated_levels, UINT64_C(0x78d8214e7a7d42cf)},
    {"generated_proof", run_generated_proof, UINT64_C(0x9889eb34f130d6e5)},
    {"stock_rules", run_stock_rules, UINT64_C(0x6a340b61101fad8e)},
    {"worlds", run_worlds, UINT64_C(0x455afd58331b13f3)},
    {"jumper_courses", run_jumper_courses, UINT64_C(0x1e705870ad49a6a2)},
    {"jumper_play", run_jumper_play, UINT64_C(0x27d5f4ea2d665928)},
    {"jumper_proofs", run_jumper_proofs, UINT64_C(0x2e1c77ba4c1628d3)},
};

int main(void) {
    const size_t count = sizeof pins / sizeof pins[0];
    size_t matched = 0;
    for (size_t i = 0; i < count; i++) {
        const uint64_t hash = pins[i].run();
        if (hash == pins[i].hash) {
            matched++;
        } else {
            printf("%s: 0x%016" PRIx64 ", not 0x%016" PRIx64 "\n", pins[i].name, hash,
                   pins[i].hash);
        }
    }
    printf("%zu of %zu hashes match\n", matched, count);
    return matched == count ? EXIT_SUCCESS : EXIT_FAILURE;
}
