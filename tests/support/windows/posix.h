// POSIX for tests on Windows; support/test.h includes it. What Windows can do is done. The rest
// compiles, and fails any test that reaches it without having said NEEDS_POSIX.
#ifndef TESTS_SUPPORT_WINDOWS_POSIX_H
#define TESTS_SUPPORT_WINDOWS_POSIX_H

#include <direct.h>
#include <signal.h>
#include <stdint.h>
#include <sys/stat.h>
#include <unistd.h>

// Setting XDG_DATA_HOME sets APPDATA too, which has the same job here.
int setenv(const char *name, const char *value, int replaces);
int unsetenv(const char *name);
int link(const char *existing, const char *added);
char *stpcpy(char *to, const char *from);
#define mkdir(path, mode) ((void)(mode), _mkdir(path))

int posix_only(const char *name, ...);

#define fork() posix_only("fork")
#define geteuid() posix_only("geteuid")
#define chown(...) posix_only("chown", __VA_ARGS__)
#define getrlimit(...) posix_only("getrlimit", __VA_ARGS__)
#define kill(...) posix_only("kill", __VA_ARGS__)
#define lstat(...) posix_only("lstat", __VA_ARGS__)
#define mkfifo(...) posix_only("mkfifo", __VA_ARGS__)
#define pipe(...) posix_only("pipe", __VA_ARGS__)
#define pread(...) posix_only("pread", __VA_ARGS__)
#define setrlimit(...) posix_only("setrlimit", __VA_ARGS__)
#define symlink(...) posix_only("symlink", __VA_ARGS__)
#define wait(...) posix_only("wait", __VA_ARGS__)
#define waitpid(...) posix_only("waitpid", __VA_ARGS__)
#define S_ISLNK(mode) posix_only("S_ISLNK", mode)
#define WEXITSTATUS(status) posix_only("WEXITSTATUS", status)
#define WIFEXITED(status) posix_only("WIFEXITED", status)
#define WIFSIGNALED(status) posix_only("WIFSIGNALED", status)
#define WTERMSIG(status) posix_only("WTERMSIG", status)

enum {
    RLIMIT_FSIZE,
    SIGKILL,
    SIGXFSZ,
};

typedef uint64_t rlim_t;

struct rlimit {
    rlim_t rlim_cur;
    rlim_t rlim_max;
};

#endif
