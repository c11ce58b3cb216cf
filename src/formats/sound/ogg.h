// The pages of an Ogg file. A file is a chain of one or more links, each a sound of its own.
#ifndef POGO_FORMATS_SOUND_OGG_H
#define POGO_FORMATS_SOUND_OGG_H

#include <ogg/ogg.h>

#include "formats/sound/sound_file.h"

// Takes the next page off `rest`. False if no whole page starts there.
bool pogo__ogg_next_page(pogo_bytes *rest, ogg_page *page);

// Takes the next link off `rest`. It is empty if no whole page starts there.
pogo_bytes pogo__ogg_next_link(pogo_bytes *rest);

// Fails if a page is cut short or damaged, and warns if the last is missing. Tags may follow it.
bool pogo__ogg_check_pages(const pogo__sound_file *file);

#endif
