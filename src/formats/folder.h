// Finds files whose names are not known, on disk or embedded.
#ifndef POGO_FORMATS_FOLDER_H
#define POGO_FORMATS_FOLDER_H

#include "core/memory.h"
#include "formats/files.h"

enum {
    MOST_FOLDERS_UP = 32,
};

// All zero is empty.
typedef struct pogo__listing {
    pogo__array names; // const char *, in order
    pogo__arena arena;
} pogo__listing;

// Lists the files in the folder of the file `holder`, and has that folder watched. Free the listing
// whether or not this succeeds.
bool pogo__list_beside(const pogo_files *files, const char *holder, pogo__listing *listing,
                       pogo_error *error);

// The same for the files in `folder` and in the folders just inside it, which come as "inner/name".
// A folder that is not there is empty.
bool pogo__list_two_deep(const pogo_files *files, const char *folder, pogo__listing *listing,
                         pogo_error *error);

void pogo__listing_free(pogo__listing *listing);

// Whether there is no folder above this one to search.
bool pogo__is_top_folder(const pogo_files *files, const char *folder);

// Seeks a file with this extension beside `holder`, and then in each folder above. `found` is its
// path as `holder` would write it, or "" if there is none.
bool pogo__find_nearest(const pogo_files *files, const char *holder, const char *extension,
                        pogo__path *found, pogo_error *error);

#endif
