/* Linked into each entry, to count the heap that it holds. The linker's --wrap sends its calls here. */
#include "../leg/heap.h"

#include <stddef.h>

size_t malloc_usable_size(void *block);
void *__real_malloc(size_t size), *__real_calloc(size_t count, size_t size), *__real_realloc(void *block, size_t size);
void __real_free(void *block);

Heap tournament_heap;

static void *counted(void *block, int sign)
{
    __atomic_fetch_add(&tournament_heap.bytes, sign * (long long)malloc_usable_size(block), __ATOMIC_RELAXED);
    return block;
}

void *__wrap_malloc(size_t size) { return counted(__real_malloc(size), 1); }
void *__wrap_calloc(size_t count, size_t size) { return counted(__real_calloc(count, size), 1); }
void __wrap_free(void *block) { __real_free(counted(block, -1)); }

void *__wrap_realloc(void *block, size_t size)
{
    void *moved = __real_realloc(counted(block, -1), size);
    counted(moved == NULL && size > 0 ? block : moved, 1);
    return moved;
}
