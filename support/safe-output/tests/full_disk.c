/* Preloaded into a test, it imitates a network disk that accepts every write and reports that it
 * is full only later. CALL is defined as fsync or close. */
#include <errno.h>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#define JOIN(a, b) a##b
#define NUMBER_OF(call) JOIN(SYS_, call)

int CALL(int descriptor) {
    int is_output = (fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
    int result = (int)syscall(NUMBER_OF(CALL), descriptor);
    if (result == 0 && is_output) {
        errno = ENOSPC;
        return -1;
    }
    return result;
}
