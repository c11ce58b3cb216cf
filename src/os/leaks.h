// Keeps other people's leaks out of LeakSanitizer's reports. In any other build it does nothing.
#ifndef POGO_OS_LEAKS_H
#define POGO_OS_LEAKS_H

// Call it before closing a window. SDL unloads its drivers, and a leak from one that is gone has no
// name to be suppressed by. Calling it also links in the suppressions.
void pogo__keep_drivers_loaded(void);

#endif
