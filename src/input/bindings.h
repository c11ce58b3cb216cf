// What the code that reads a table of bindings shares. A game may have put anything in one.
#ifndef POGO_INPUT_BINDINGS_H
#define POGO_INPUT_BINDINGS_H

#include <pogo/bindings.h>

int32_t pogo__bindings_count(const pogo_bindings *bindings);
bool pogo__binding_is_possible(const pogo_binding *binding);
bool pogo__binding_serves(const pogo_binding *binding, int32_t player);

// Whether it gives `like`'s action to `like`'s player, from the same kind of device.
bool pogo__binding_is_like(const pogo_binding *binding, const pogo_binding *like);
void pogo__bindings_remove_like(pogo_bindings *bindings, const pogo_binding *like);

// Takes out of a save all that pogo_bindings_store puts there.
void pogo__bindings_forget(const pogo_bindings *bindings, pogo_save *save);

// Whether it is one of the default bindings' touch areas.
bool pogo__binding_is_stock_area(const pogo_binding *binding);

// The fixed buttons that drive menus.
pogo_bindings pogo__bindings_for_menus(void);

#endif
