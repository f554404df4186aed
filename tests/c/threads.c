/* Tables, the memory and errors from several threads at once. */
#include "check.h"

#include <pthread.h>

enum { THREADS = 4, ROUNDS = 300 };

static void *work(void *argument)
{
    int id = *(int *)argument;
    char own_words[32];
    snprintf(own_words, sizeof own_words, "(%d, 0)", 10 + id);
    CHECK(cardmatch_last_error() == NULL);

    for (int round = 0; round < ROUNDS; round++) {
        Figure **table = create_figure_table(2, 2);
        Figure *card = get_figure(table, 0, 0), *partner = get_figure(table, 1, 1);
        card->num = partner->num = 100 + id;
        SUCCEEDS(mem_insert_fig(card));
        SUCCEEDS(mem_insert_fig(partner));
        CHECK_OK(cardmatch_find_partner(card) == partner);
        CHECK_ERROR(get_figure(table, 10 + id, 0) == NULL, own_words);
        SUCCEEDS(mem_delete_fig(card));
        CHECK_OK(find_pairable_fig(100 + id) == partner);
        SUCCEEDS(free_figure_table(table, 2));
    }
    return NULL;
}

int main(void)
{
    pthread_t threads[THREADS];
    int ids[THREADS];

    alloc_memory(2, 2, 2 * THREADS);
    create_figure_table(3, 3);
    for (int i = 0; i < THREADS; i++) {
        ids[i] = i;
        CHECK(pthread_create(&threads[i], NULL, work, &ids[i]) == 0);
    }
    for (int i = 0; i < THREADS; i++)
        CHECK(pthread_join(threads[i], NULL) == 0);
    CHECK(error_has("3 x 3"));
    CHECK(cardmatch_memory_count() == 0);
    free_memory(2, 2, 0);
    return 0;
}
