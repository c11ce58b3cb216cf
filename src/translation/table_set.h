// The tables in a folder, one a language: CODE.json, NAME_CODE.arb, or all the files in CODE/.
#ifndef POGO_TRANSLATION_TABLE_SET_H
#define POGO_TRANSLATION_TABLE_SET_H

#include "translation/table.h"

// All zero is empty.
typedef struct pogo__table_set {
    pogo__array tables; // of pogo__table
    pogo__arena arena;
} pogo__table_set;

// The table of just that tag, which is added if there is none. Earlier tables may move.
pogo__table *pogo__table_set_add(pogo__table_set *set, const pogo__tag *tag, pogo_error *error);

// Adds the tables in `folder`, if there is one, and sorts them.
bool pogo__table_set_read(pogo__table_set *set, const pogo_files *files, const char *folder,
                          pogo_error *error);

// The table that best suits `wanted`, other than `except`; NULL if none does.
const pogo__table *pogo__table_set_best(const pogo__table_set *set, const pogo__tag *wanted,
                                        const pogo__table *except);

void pogo__table_set_free(pogo__table_set *set);

#endif
