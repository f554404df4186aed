/* Keeps a process, and all that it starts, from changing anything outside its own folder. This is Linux's Landlock. */
#include "steps.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>

static bool is_on;

#ifdef __linux__

#include <sys/prctl.h>

/* Older C libraries have no header for these. */
enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446, GET_VERSION = 1, PATH_BENEATH = 1 };
enum {
    WRITE_FILE = 1 << 1,
    REMOVE_AND_MAKE = 0x1ff0,
    MAKE_DEVICE = 1 << 6 | 1 << 11,
    MOVE = 1 << 13,
    TRUNCATE = 1 << 14,
    STEER_DEVICE = 1 << 15,
    BIND_AND_CONNECT_TCP = 3,
    SIGNALS_AND_ABSTRACT_SOCKETS = 3,
};

static long landlock_version(void)
{
    return syscall(CREATE_RULESET, NULL, (size_t)0, GET_VERSION);
}

static bool allow(long ruleset, int file, uint64_t rights)
{
    struct __attribute__((packed)) {
        uint64_t rights;
        int32_t file;
    } rule = {rights, file};
    return syscall(ADD_RULE, ruleset, PATH_BENEATH, &rule, 0) == 0;
}

/* A kernel refuses a right that it does not know. Reading stays allowed, since a sanitizer reads its toolchain. */
static bool restrict_self(void)
{
    long version = landlock_version();
    uint64_t of_files = WRITE_FILE | (version >= 3 ? TRUNCATE : 0) | (version >= 5 ? STEER_DEVICE : 0);
    uint64_t all = of_files | REMOVE_AND_MAKE | (version >= 2 ? MOVE : 0);
    uint64_t denied[] = {all, version >= 4 ? BIND_AND_CONNECT_TCP : 0, version >= 6 ? SIGNALS_AND_ABSTRACT_SOCKETS : 0};
    long ruleset = syscall(CREATE_RULESET, denied, sizeof denied, 0);
    int home = open(".", O_RDONLY);
    /* The input is /dev/null, and the other two are for code that opens /dev/stdout or /dev/stderr. */
    bool has_succeeded = allow(ruleset, home, all & ~(uint64_t)MAKE_DEVICE) && allow(ruleset, STDIN_FILENO, of_files) &&
                         allow(ruleset, STDOUT_FILENO, of_files) && allow(ruleset, STDERR_FILENO, of_files) &&
                         prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && syscall(RESTRICT_SELF, ruleset, 0) == 0;
    int cause = errno;
    close(home);
    close((int)ruleset);
    errno = cause;
    return has_succeeded;
}

#else

static long landlock_version(void)
{
    errno = ENOSYS;
    return NONE;
}

static bool restrict_self(void)
{
    return false;
}

#endif

void choose_confinement(int submission_count, bool is_unconfined)
{
    if (is_unconfined)
        return;
    is_on = landlock_version() >= 1;
    if (is_on)
        return;
    bool is_off = errno == EOPNOTSUPP;
    const char *lack = is_off ? "has Landlock switched off" : text_of("has no Landlock (%s)", strerror(errno));
    const char *cause = text_of("this system %s, so nothing keeps the code from changing your files", lack);
    if (submission_count > 1)
        fail("%s. %s, or pass --unconfined if you trust all of the code", cause,
             is_off ? "Add landlock to the kernel's boot option lsm="
                    : "Use Linux 5.13 or later, outside any container that blocks Landlock");
    warn_user(cause);
}

bool confine(void)
{
    return !is_on || restrict_self();
}
