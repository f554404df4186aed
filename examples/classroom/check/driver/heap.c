/* Finds leaks by noting each block. LeakSanitizer would miss one that a global still points to. */
#include "driver.h"

#ifdef SANITIZED

#include <dlfcn.h>

/* Not every compiler has the headers for these. */
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const void *, size_t), void (*on_free)(const void *));
size_t __sanitizer_get_allocated_size(const void *block), __sanitizer_get_current_allocated_bytes(void);
size_t __asan_get_alloc_stack(const void *block, void **frames, size_t most, int *thread);
void __asan_describe_address(const void *address);

static const void *blocks[1 << 16];
static int block_count;
static bool has_allocated;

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
    if (block_count < COUNT(blocks))
        blocks[block_count++] = block;
    (void)size;
}

static void note_free(const void *block)
{
    for (int i = block_count - 1; i >= 0; i--) {
        if (blocks[i] == block) {
            has_allocated = has_allocated || is_the_solutions(block);
            memmove(&blocks[i], &blocks[i + 1], (size_t)(--block_count - i) * sizeof *blocks);
            return;
        }
    }
}

void watch_heap(void)
{
    static bool is_watching;
    is_watching = is_watching || __sanitizer_install_malloc_and_free_hooks(note_malloc, note_free);
    block_count = 0;
    has_allocated = false;
}

void require_all_freed(const char *what, bool needs_a_block)
{
    size_t count = 0, bytes = 0;
    for (int i = 0; i < block_count; i++) {
        if (!is_the_solutions(blocks[i]))
            continue;
        if (count++ == 0 && trial->report.process == 0)
            __asan_describe_address(blocks[i]); /* this tells where it was allocated */
        bytes += __sanitizer_get_allocated_size(blocks[i]);
    }
    if (count > 0)
        fail_call("should free the whole %s, but it leaks %zu bytes in %zu block%s", what, bytes, count,
                  count > 1 ? "s" : "");
    if (needs_a_block && !has_allocated && trial->setup.may_use_mmap)
        conclude(NOT_CHECKED, "The %s does not come from malloc, and the check counts no other blocks.", what);
    if (needs_a_block && !has_allocated)
        conclude(FAIL, "The assignment asks for dynamic allocation, but nothing of the %s comes from malloc.", what);
}

bool holds_too_much(void)
{
    return __sanitizer_get_current_allocated_bytes() > (size_t)MOST_MEGABYTES / 2 << 20;
}

#else

void watch_heap(void) {}
void require_all_freed(const char *what, bool needs_a_block) { (void)what, (void)needs_a_block; }
bool holds_too_much(void) { return false; }

#endif
