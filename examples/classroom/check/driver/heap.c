/* Finds leaks by noting each block. LeakSanitizer would miss one that a global still points to. */
#include "driver.h"

Function in_call = NO_FUNCTION;

#ifdef SANITIZED

#include <dlfcn.h>

/* Not every compiler has the headers for these. */
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const void *, size_t), void (*on_free)(const void *));
size_t __sanitizer_get_allocated_size(const void *block), __sanitizer_get_current_allocated_bytes(void);
size_t __asan_get_alloc_stack(const void *block, void **frames, size_t most, int *thread);
void __asan_describe_address(const void *address), __cxa_finalize(void *library);

static const void *blocks[1 << 16];
static int block_count;
static bool has_allocated;
static Part watched_part;

/* The C library keeps blocks of its own, for printf and localtime for example. */
static bool is_the_solutions(const void *block)
{
    void *frames[2];
    int thread;
    Dl_info caller;
    return __asan_get_alloc_stack(block, frames, 2, &thread) == 2 && dladdr(frames[1], &caller) != 0 &&
           strstr(caller.dli_fname, "solution.so") != NULL;
}

static void note_malloc(const void *block, size_t size)
{
    if (in_call != NO_FUNCTION && part_of_function(in_call) == watched_part && block_count < COUNT(blocks))
        blocks[block_count++] = block;
    (void)size;
}

static void note_free(const void *block)
{
    for (int i = block_count - 1; i >= 0; i--) {
        if (blocks[i] == block) {
            has_allocated = has_allocated || is_the_solutions(block);
            block_count--;
            memmove(&blocks[i], &blocks[i + 1], (size_t)(block_count - i) * sizeof *blocks);
            return;
        }
    }
}

void watch_heap(Part part)
{
    static bool is_watching;
    is_watching = is_watching || __sanitizer_install_malloc_and_free_hooks(note_malloc, note_free);
    watched_part = part;
    block_count = 0;
    has_allocated = false;
}

/* A global container of C++ keeps its blocks after clear(), and frees them as the program ends. */
static int frees_all_at_exit(const void *unused)
{
    __cxa_finalize(NULL);
    for (int i = 0; i < block_count; i++)
        if (is_the_solutions(blocks[i]))
            return false;
    (void)unused;
    return true;
}

void require_all_freed(const char *what)
{
    const void *first = NULL;
    size_t count = 0, bytes = 0;
    for (int i = block_count - 1; i >= 0; i--) {
        if (is_the_solutions(blocks[i])) {
            first = blocks[i];
            count++;
            bytes += __sanitizer_get_allocated_size(first);
        }
    }
    has_allocated |= count > 0;
    if (count == 0 || (trial->setup.is_cpp && in_a_fork(frees_all_at_exit, NULL) == true))
        return;
    end_if_in_a_fork();
    __asan_describe_address(first); /* this tells where it was allocated, which takes a while */
    fail_check(phrase("should free the whole %s, but it leaks %zu bytes in %zu block%s", what, bytes, count,
                      count > 1 ? "s" : ""));
}

void require_dynamic(const char *what, bool is_in_doubt)
{
    if (has_allocated)
        return;
    if (is_in_doubt || trial->setup.may_use_mmap)
        conclude(NOT_CHECKED, phrase("The check cannot tell whether the %s is dynamic: its functions take no block "
                                     "from malloc, but they may keep the %s somewhere else.", what, what));
    conclude(FAIL,
             phrase("The assignment asks for dynamic allocation, but nothing of the %s comes from malloc.", what));
}

void require_sanitizer(void) {}

bool holds_too_much(void)
{
    return __sanitizer_get_current_allocated_bytes() > (size_t)MOST_MEGABYTES / 2 << 20;
}

#else

void watch_heap(Part part) { (void)part; }
void require_all_freed(const char *what) { (void)what; }
void require_dynamic(const char *what, bool is_in_doubt) { (void)what; (void)is_in_doubt; }
void require_sanitizer(void) { conclude(NOT_CHECKED, NO_SANITIZER); }
bool holds_too_much(void) { return false; }

#endif
