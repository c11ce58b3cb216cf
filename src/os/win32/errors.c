// Windows' errors as errno values, and those as words.
#include "os/win32/win32.h"

#include <errno.h>
#include <string.h>

#include "core/memory.h"
#include "os/native.h"

static const struct {
    DWORD native;
    int cause;
} CAUSES[] = {
    {ERROR_FILE_NOT_FOUND, ENOENT},
    {ERROR_PATH_NOT_FOUND, ENOENT},
    {ERROR_INVALID_DRIVE, ENOENT},
    {ERROR_NOT_READY, ENOENT},
    {ERROR_BAD_NETPATH, ENOENT},
    {ERROR_BAD_NET_NAME, ENOENT},
    {ERROR_BAD_PATHNAME, ENOENT},
    {ERROR_DELETE_PENDING, ENOENT},
    {ERROR_DIRECTORY, ENOTDIR},
    {ERROR_ACCESS_DENIED, EACCES},
    {ERROR_NETWORK_ACCESS_DENIED, EACCES},
    {ERROR_PRIVILEGE_NOT_HELD, EACCES},
    {ERROR_WRITE_PROTECT, EROFS},
    {ERROR_SHARING_VIOLATION, EBUSY},
    {ERROR_LOCK_VIOLATION, EBUSY},
    {ERROR_USER_MAPPED_FILE, EBUSY},
    {ERROR_FILE_EXISTS, EEXIST},
    {ERROR_ALREADY_EXISTS, EEXIST},
    {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
    {ERROR_DISK_FULL, ENOSPC},
    {ERROR_HANDLE_DISK_FULL, ENOSPC},
    {ERROR_NOT_SAME_DEVICE, EXDEV},
    {ERROR_INVALID_NAME, EINVAL},
    {ERROR_NO_UNICODE_TRANSLATION, EILSEQ},
    {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
    {ERROR_INSUFFICIENT_BUFFER, ENAMETOOLONG},
    {ERROR_TOO_MANY_OPEN_FILES, EMFILE},
    {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
    {ERROR_OUTOFMEMORY, ENOMEM},
};

bool pogo__win32_fail_with(int cause) {
    errno = cause;
    return false;
}

bool pogo__win32_fail(void) {
    const DWORD native = GetLastError();
    for (size_t i = 0; i < COUNT_OF(CAUSES); i++) {
        if (CAUSES[i].native == native) {
            return pogo__win32_fail_with(CAUSES[i].cause);
        }
    }
    return pogo__win32_fail_with(EIO);
}

// The C library's words for these, such as "Resource device", would help nobody.
const char *pogo__native_explain(int cause) {
    switch (cause) {
    case EBUSY:
        return "Another program has it open";
    case EINVAL:
        return "Windows does not allow this name (it may not have any of < > : \" | ? *)";
    case EILSEQ:
        return "The name is not UTF-8 (a program needs Pogo's manifest, and its source saved as "
               "UTF-8)";
    case ENAMETOOLONG:
        return "File name too long";
    default:
        return strerror(cause);
    }
}
