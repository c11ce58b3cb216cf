// The tests have Pogo's manifest, so Windows' narrow functions take UTF-8.
#include "os/win32/win32.h"

#include <locale.h>
#include <stdlib.h>

#include "support/decimal_comma.h"
#include "support/files.h"
#include "support/test.h"

int posix_only(const char *name, ...) {
    fail_msg("Windows has no %s. Use tests/support/files.h, or start the test with "
             "NEEDS_POSIX(\"why\").",
             name);
    return -1;
}

int setenv(const char *name, const char *value, int replaces) {
    if (!replaces && getenv(name)) {
        return 0;
    }
    if (strcmp(name, "XDG_DATA_HOME") == 0) {
        _putenv_s("APPDATA", value);
    }
    return _putenv_s(name, value);
}

int unsetenv(const char *name) {
    return setenv(name, "", true);
}

int link(const char *existing, const char *added) {
    return CreateHardLinkA(added, existing, NULL) ? 0 : -1;
}

char *stpcpy(char *to, const char *from) {
    const size_t length = strlen(from);
    return (char *)memcpy(to, from, length + 1) + length;
}

// The C library's utime cannot open a folder.
void make_old(const char *path) {
    pogo__wide_path wide;
    assert_true(pogo__wide_path_make(path, &wide));
    const HANDLE file = pogo__win32_open(&wide, FILE_WRITE_ATTRIBUTES);
    FILETIME time;
    SystemTimeToFileTime(&(SYSTEMTIME){.wYear = 2000, .wMonth = 1, .wDay = 1}, &time);
    assert_true(SetFileTime(file, NULL, NULL, &time));
    CloseHandle(file);
}

void with_decimal_commas(void (*test)(void **fixture)) {
    assert_non_null(setlocale(LC_NUMERIC, "German"));
    assert_string_equal(localeconv()->decimal_point, ",");
    test(NULL);
    setlocale(LC_NUMERIC, "C");
}
