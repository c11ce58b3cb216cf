// Long runs that must give the same bits on every machine. Each returns a hash of all that it
// computed. To add one, declare it here and give it a line in main.c.
//
// C leaves open the order in which arguments are worked out, so draw each random number in a
// statement of its own.
#ifndef TESTS_CROSS_RUNS_H
#define TESTS_CROSS_RUNS_H

#include <pogo/hash.h>
#include <pogo/random.h>

// `hash` with the bytes of an object that has no padding mixed in.
#define HASH_OF(hash, object) pogo_hash_bytes((hash), &(object), sizeof(object))

uint64_t run_maths(void);
uint64_t run_timers(void);
uint64_t run_camera(void);
uint64_t run_physics(void);
uint64_t run_changing_hero(void);
uint64_t run_generated_levels(void);
uint64_t run_generated_proof(void);
uint64_t run_stock_rules(void);
uint64_t run_worlds(void);
uint64_t run_jumper_courses(void);
uint64_t run_jumper_play(void);
uint64_t run_jumper_proofs(void);

#endif
