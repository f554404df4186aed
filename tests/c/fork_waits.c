/* A fork while another thread is halfway through a call. It needs glibc, whose malloc it wraps. */
#include "check.h"

#include <poll.h>
#include <pthread.h>
#include <semaphore.h>
#include <sys/wait.h>
#include <unistd.h>

void *__libc_malloc(size_t size);

static __thread int must_linger;
static volatile int is_halfway;
static sem_t reached_halfway;

/* The first insert allocates while it has the library's lock. */
void *malloc(size_t size)
{
    if (must_linger) {
        must_linger = 0;
        is_halfway = 1;
        sem_post(&reached_halfway);
        poll(NULL, 0, 300);
        is_halfway = 0;
    }
    return __libc_malloc(size);
}

static void *insert_slowly(void *card)
{
    must_linger = 1;
    mem_insert_fig(card);
    return NULL;
}

int main(void)
{
    Figure card = {0, 0, 1, 0};
    pthread_t inserter;
    int status;
    alarm(200); /* ends a deadlock */
    alloc_memory(2, 2, 4);
    CHECK(sem_init(&reached_halfway, 0, 0) == 0);
    CHECK(pthread_create(&inserter, NULL, insert_slowly, &card) == 0);
    CHECK(sem_wait(&reached_halfway) == 0);

    pid_t child = fork();
    if (child == 0) {
        /* Not exit, at which valgrind would count the other thread's blocks as this child's. */
        execlp(!is_halfway && find_pairable_fig(1) == &card ? "true" : "false", "child", (char *)NULL);
        _exit(1);
    }
    CHECK(child > 0 && waitpid(child, &status, 0) == child && status == 0);
    CHECK(pthread_join(inserter, NULL) == 0);
    free_memory(2, 2, 4);
    return 0;
}
