// Its calls are among those that Windows lacks.
#include "support/windows/posix.h"
