// What the library needs of the system beyond pogo/system.h. Each back end supplies both.
#ifndef POGO_OS_SYSTEM_H
#define POGO_OS_SYSTEM_H

#include <pogo/system.h>

// A number that differs from one start of the program to the next.
uint64_t pogo__fresh_seed(void);

// A number that no other running program has.
uint64_t pogo__process_number(void);

// Writes where programs keep this user's data. False if there is no such place or it does not fit.
bool pogo__data_folder(char *path, size_t size);

// Shows why the program is ending, and waits, if nobody can have seen it on standard error. That
// is so on Windows after a double click.
void pogo__show_failure(const char *title, const char *message);

// The size of a huge page of memory, or 0 if they cannot be asked for.
size_t pogo__huge_page_size(void);

// Asks for huge pages under memory that is aligned to them. The system may refuse, unseen.
void pogo__advise_huge_pages(void *start, size_t size);

#endif
