// Opening files on Windows. The C library's own fopen would keep others from renaming them.
#include "os/win32/win32.h"

#include <aclapi.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>

#include "os/native.h"

enum {
    KEPT_ATTRIBUTES = FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED,
};

static const struct {
    DWORD access;
    DWORD disposition;
    int flags;
    const char *stream_mode;
} MODES[] = {
    [OPEN_TO_READ] = {GENERIC_READ, OPEN_EXISTING, _O_RDONLY, "rb"},
    [OPEN_TO_READ_AT_ONCE] = {GENERIC_READ, OPEN_EXISTING, _O_RDONLY, "rb"},
    [OPEN_TO_WRITE] = {GENERIC_WRITE, CREATE_ALWAYS, _O_WRONLY, "wb"},
    [OPEN_TO_CREATE] = {GENERIC_WRITE, CREATE_NEW, _O_WRONLY, "wb"},
    [OPEN_TO_APPEND] = {GENERIC_WRITE, OPEN_ALWAYS, _O_WRONLY | _O_APPEND, "ab"},
};

static bool is_folder(const pogo__wide_path *path) {
    const DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

static HANDLE open_patiently(const pogo__wide_path *path, pogo__open_mode mode) {
    const DWORD disposition =
        pogo__wide_path_is_device(path) ? OPEN_EXISTING : MODES[mode].disposition;
    for (int32_t tries = 0;;) {
        const HANDLE file = CreateFileW(path->text, MODES[mode].access, SHARE_ALL, NULL,
                                        disposition, FILE_ATTRIBUTE_NORMAL, NULL);
        if (file != INVALID_HANDLE_VALUE) {
            return file;
        }
        pogo__win32_fail();
        if (errno == EACCES && is_folder(path)) {
            errno = mode == OPEN_TO_CREATE ? EEXIST : EISDIR;
        }
        if (errno != EBUSY || !pogo__wait_for_holder(&tries)) {
            return INVALID_HANDLE_VALUE;
        }
    }
}

FILE *pogo__native_open(const char *path, pogo__open_mode mode) {
    pogo__wide_path wide;
    const HANDLE handle =
        pogo__wide_path_make(path, &wide) ? open_patiently(&wide, mode) : INVALID_HANDLE_VALUE;
    if (handle == INVALID_HANDLE_VALUE) {
        return NULL;
    }
    const int descriptor = _open_osfhandle((intptr_t)handle, MODES[mode].flags | _O_NOINHERIT);
    if (descriptor < 0) {
        CloseHandle(handle);
        return NULL;
    }
    FILE *file = _fdopen(descriptor, MODES[mode].stream_mode);
    if (!file) {
        _close(descriptor);
    }
    return file;
}

HANDLE pogo__stream_handle(FILE *stream) {
    const int descriptor = _fileno(stream);
    return descriptor >= 0 ? (HANDLE)_get_osfhandle(descriptor) : INVALID_HANDLE_VALUE;
}

// A pipe or a device has nothing to sync, and some shared folders have no way to.
bool pogo__native_sync(FILE *file) {
    const HANDLE handle = pogo__stream_handle(file);
    return GetFileType(handle) != FILE_TYPE_DISK || FlushFileBuffers(handle) ||
           GetLastError() == ERROR_INVALID_FUNCTION || GetLastError() == ERROR_NOT_SUPPORTED ||
           pogo__win32_fail();
}

// Renaming writes through to the disk by itself.
void pogo__native_sync_folder(const char *folder) {
    (void)folder;
}

static void copy_access_list(HANDLE file, const pogo__wide_path *model) {
    ACL *list = NULL;
    PSECURITY_DESCRIPTOR security = NULL;
    if (GetNamedSecurityInfoW(model->text, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, NULL, NULL,
                              &list, NULL, &security) != ERROR_SUCCESS) {
        return;
    }
    SECURITY_DESCRIPTOR_CONTROL control = 0;
    DWORD revision = 0;
    GetSecurityDescriptorControl(security, &control, &revision);
    const SECURITY_INFORMATION inheritance = control & SE_DACL_PROTECTED
                                                 ? PROTECTED_DACL_SECURITY_INFORMATION
                                                 : UNPROTECTED_DACL_SECURITY_INFORMATION;
    const HANDLE editable = ReOpenFile(file, READ_CONTROL | WRITE_DAC, SHARE_ALL, 0);
    if (editable != INVALID_HANDLE_VALUE) {
        SetSecurityInfo(editable, SE_FILE_OBJECT, DACL_SECURITY_INFORMATION | inheritance, NULL,
                        NULL, list, NULL);
        CloseHandle(editable);
    }
    LocalFree(security);
}

void pogo__native_copy_access(FILE *file, const char *model) {
    pogo__wide_path wide;
    const DWORD attributes = pogo__wide_path_make(model, &wide) ? GetFileAttributesW(wide.text)
                                                                : INVALID_FILE_ATTRIBUTES;
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return;
    }
    const HANDLE handle = pogo__stream_handle(file);
    FILE_BASIC_INFO basics = {.FileAttributes =
                                  (attributes & KEPT_ATTRIBUTES) | FILE_ATTRIBUTE_ARCHIVE};
    SetFileInformationByHandle(handle, FileBasicInfo, &basics, sizeof basics);
    copy_access_list(handle, &wide);
}
