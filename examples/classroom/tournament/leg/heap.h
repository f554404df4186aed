/* What linked/own_heap.c counts in an entry, and a leg reads. */
#ifndef HEAP_H
#define HEAP_H

/* It lies right after the entry's static arrays. Its fences stay zero unless the entry writes outside one. */
typedef struct Heap {
    char front_fence[64];
    long long bytes;
    char back_fence[64];
} Heap;

#endif
