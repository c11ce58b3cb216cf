// A retail build is one that `pogo export` made. It has no F1 overlay, and may carry "icon.png"
// for the window. It, or any web page, may carry "font", for what the built-in font lacks.
#ifndef POGO_APP_RETAIL_H
#define POGO_APP_RETAIL_H

#include <pogo/load.h>

// An export defines this in the program, and the linker then leaves out not_retail.c.
extern const pogo_files pogo__retail_files;
// Likewise for nothing_carried.c; see cmake/PogoFont.cmake.
extern const pogo_files pogo__carried_files;

bool pogo__is_retail(void);

// NULL if there is none, or it cannot be loaded: a game is no worse to play without.
pogo_image *pogo__retail_icon(void);

// Sets `font` to the carried one, or to NULL if there is none.
bool pogo__retail_font(pogo_font **font, pogo_error *error);

#endif
