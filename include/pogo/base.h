// What every part of Pogo shares: the version, and how failure is reported.
//
// Three rules hold in every header.
//
// Errors. A call that can fail returns false or NULL and fills in the pogo_error given as its last
// argument, which may be NULL. Pogo never exits, and never aborts on bad data.
//
// Ownership. What a `_create` or `_load` call returns is yours, until you pass it to the matching
// `_free`, which accepts NULL. Any other pointer that Pogo returns is borrowed, and lives as long
// as the object it came from. Pogo keeps no pointer that you pass it unless the call says so.
//
// Options. In an `_options` struct zero means the default, and NULL means all defaults. Tuning,
// where zero is a real value, starts from a `_defaults()` call. Later releases may add fields at
// the end of any struct, so initialise by name.
//
// Pogo has no global state. An object may be used by one thread at a time, or read by many.
#ifndef POGO_BASE_H
#define POGO_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define POGO_VERSION_MAJOR 0
#define POGO_VERSION_MINOR 2
#define POGO_VERSION_PATCH 0

#ifdef __cplusplus
#define POGO_BEGIN_C extern "C" {
#define POGO_END_C }
#else
#define POGO_BEGIN_C
#define POGO_END_C
#endif

// On Windows the linker picks what the DLL exports, so one header suits it and the static library.
#if defined(__MINGW32__) && !defined(__clang__)
#define POGO_API
#define POGO_PRINTF(format_at, values_at) __attribute__((format(gnu_printf, format_at, values_at)))
#elif defined(__GNUC__) && !defined(_WIN32)
#define POGO_API __attribute__((visibility("default")))
#define POGO_PRINTF(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define POGO_API
#define POGO_PRINTF(format_at, values_at)
#endif

// A fused multiply-add rounds differently. Other compilers are told by a flag, which MSVC lacks.
#if defined(_MSC_VER) && defined(__clang__)
#pragma clang fp contract(off)
#elif defined(_MSC_VER)
#pragma fp_contract(off)
#endif

POGO_BEGIN_C

typedef enum pogo_error_code {
    POGO_ERROR_NONE,
    POGO_ERROR_MEMORY,      // an allocation failed
    POGO_ERROR_ARGUMENT,    // the caller, or the command line, asked for something impossible
    POGO_ERROR_NOT_FOUND,   // no such file or name
    POGO_ERROR_IO,          // a file could not be read or written
    POGO_ERROR_FORMAT,      // the data is damaged, or is not what it should be
    POGO_ERROR_UNSUPPORTED, // the data is sound, but is too new or of a kind Pogo does not read
    POGO_ERROR_LIMIT,       // the data is past a documented limit
    POGO_ERROR_DEVICE,      // a window, renderer or audio device failed
} pogo_error_code;

enum {
    POGO_ERROR_MESSAGE_SIZE = 1024,
};

typedef struct pogo_error {
    pogo_error_code code;
    char message[POGO_ERROR_MESSAGE_SIZE]; // UTF-8, for a person: "file:line: cause"
} pogo_error;

// Fills in `error`, which may be NULL. Returns false, so that a failing call can return it.
// The arguments may include the error's own message, to add to it.
POGO_API bool pogo_error_set(pogo_error *error, pogo_error_code code, const char *format, ...)
    POGO_PRINTF(3, 4);

// The version of the library that is linked, such as "1.2.0".
POGO_API const char *pogo_version(void);

POGO_END_C

#endif
