// Weighs the names and properties of a layer, tile, value or object to decide its role.
#ifndef POGO_MEANING_MEANING_H
#define POGO_MEANING_MEANING_H

#include "meaning/namer.h"
#include "meaning/properties.h"

pogo__meaning pogo__meaning_of_layer(pogo__namer *namer, const pogo_layer *layer);
pogo__meaning pogo__meaning_of_tile(pogo__namer *namer, const pogo_tile *tile);
pogo__meaning pogo__meaning_of_value(pogo__namer *namer, const pogo_layer *layer, int32_t value);
pogo__meaning pogo__meaning_of_object(pogo__namer *namer, const pogo_object *object);

// What something means, given what it says of itself and what its layer or group says.
pogo__meaning pogo__meaning_within(pogo__meaning own, pogo__meaning outer);

// Counts an override as used if any level of the file has its name, since one set of overrides
// serves them all.
void pogo__namer_read_siblings(pogo__namer *namer, const pogo_level *level);

#endif
