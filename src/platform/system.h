// What the app needs of the operating system besides SDL: a clock, and folders and files.
#ifndef POGO_PLATFORM_SYSTEM_H
#define POGO_PLATFORM_SYSTEM_H

#include <pogo/base.h>

// Seconds on a clock that never goes back.
double pogo__clock_seconds(void);
void pogo__sleep(double seconds);

// A number that differs from one start of the program to the next.
uint64_t pogo__fresh_seed(void);

bool pogo__stderr_is_terminal(void);

// Writes where programs keep this user's data. False if there is no such place or it does not fit.
bool pogo__data_folder(char *path, size_t size);

bool pogo__path_exists(const char *path);

// Whether two paths lead to one file, or would once it was written.
bool pogo__is_same_file(const char *first, const char *second);

// A number that changes when the file is written, replaced or removed; 0 if it is missing.
uint64_t pogo__file_stamp(const char *path);

// Fails if a file plainly cannot be written at `path`. It leaves no trace.
bool pogo__check_writable(const char *path, pogo_error *error);

// Makes a folder and any missing above it.
bool pogo__make_folders(const char *path, pogo_error *error);

#endif
