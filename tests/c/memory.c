/* The memory, case by case. */
#include "check.h"

/* The cards A to E, numbered 1 to 5. */
static Figure cards[5];
#define CARD(name) (&cards[(name) - 'A'])

static void insert(const char *names)
{
    for (; *names != '\0'; names++)
        SUCCEEDS(mem_insert_fig(CARD(*names)));
}

static void start(int k, const char *names)
{
    for (int i = 0; i < COUNT(cards); i++)
        cards[i] = (Figure){-7, 99, i + 1, i % 2};
    SUCCEEDS(alloc_memory(2, 2, k));
    insert(names);
}

static int holds(const char *names)
{
    Figure *held[COUNT(cards)];
    char found[COUNT(cards) + 1] = "";
    int count = cardmatch_memory_list(held, COUNT(held));
    for (int i = 0; i < count; i++)
        found[i] = (char)('A' + (held[i] - cards));
    return count == cardmatch_memory_count() && strcmp(found, names) == 0;
}

static void without_a_memory(void)
{
    FAILS(mem_insert_fig(CARD('A')), "call alloc_memory first");
    FAILS(mem_delete_fig(CARD('A')), "call alloc_memory first");
    CHECK_ERROR(find_pairable_fig(1) == NULL, "call alloc_memory first");
    CHECK_ERROR(cardmatch_find_partner(CARD('A')) == NULL, "call alloc_memory first");
    CHECK_OK(holds(""));
    SUCCEEDS(free_memory(0, 0, 0));
}

static void first_in_first_out(void)
{
    start(2, "ABB");
    CHECK(holds("AB"));
    CHECK_OK(find_pairable_fig(1) == CARD('A'));
    insert("AC");
    CHECK(holds("BC"));
    CHECK_OK(find_pairable_fig(1) == NULL);

    start(3, "ABC");
    mem_delete_fig(CARD('B'));
    insert("D");
    CHECK(holds("ACD"));
    insert("E");
    CHECK(holds("CDE"));
    CHECK(CARD('A')->revealed == 0 && CARD('B')->revealed == 1 && CARD('D')->revealed == 1);

    start(2, "AB");
    mem_delete_fig(CARD('A'));
    insert("AC");
    CHECK(holds("AC"));
}

static void any_k_and_any_hints(void)
{
    start(0, "AB");
    CHECK(holds(""));
    start(INT_MAX, "ABCDE");
    FAILS(alloc_memory(2, 2, -1), "k must not be negative, but is -1");
    CHECK(holds("ABCDE"));
    SUCCEEDS(alloc_memory(INT_MIN, INT_MAX, 1));
    CHECK(holds(""));
}

static void a_card_is_its_address(void)
{
    start(3, "ABC");
    Figure copy = *CARD('A');
    SUCCEEDS(mem_delete_fig(&copy));
    CARD('A')->num = INT_MIN;
    CHECK(find_pairable_fig(1) == CARD('A') && find_pairable_fig(INT_MIN) == NULL);
    insert("A");
    CHECK(holds("BCA"));
    CHECK(find_pairable_fig(1) == NULL && find_pairable_fig(INT_MIN) == CARD('A'));
    memset(CARD('B'), 0xff, sizeof(Figure));
    SUCCEEDS(mem_delete_fig(CARD('B')));
    CHECK(holds("CA"));
}

/* Valgrind objects if the library reads the unset fields, or the card once it is freed. */
static void a_card_is_read_once(void)
{
    Figure *gone = malloc(sizeof *gone);
    gone->num = 9;
    start(2, "");
    mem_insert_fig(gone);
    free(gone);
    CHECK_OK(find_pairable_fig(9) != NULL);
    insert("AB");
    CHECK(holds("AB"));
}

static void a_partner_is_another_card(void)
{
    start(5, "A");
    CHECK_OK(cardmatch_find_partner(CARD('A')) == NULL);
    CARD('B')->num = CARD('C')->num = 1;
    insert("BC");
    CHECK(find_pairable_fig(1) == CARD('A'));
    CHECK(cardmatch_find_partner(CARD('A')) == CARD('B'));
    CHECK(cardmatch_find_partner(CARD('C')) == CARD('A'));
}

static void null_and_short_arrays(void)
{
    Figure *held[2] = {NULL, NULL};
    start(3, "ABC");
    FAILS(mem_insert_fig(NULL), "fig is NULL");
    SUCCEEDS(mem_delete_fig(NULL));
    CHECK_ERROR(cardmatch_find_partner(NULL) == NULL, "fig is NULL");
    CHECK_ERROR(cardmatch_memory_list(NULL, 1) == 0, "out is NULL");
    CHECK_ERROR(cardmatch_memory_list(held, -1) == 0, "capacity must not be negative");
    CHECK_OK(cardmatch_memory_list(NULL, 0) == 0);
    CHECK_OK(cardmatch_memory_list(held, 1) == 1 && held[0] == CARD('A') && held[1] == NULL);
    CHECK(holds("ABC"));
}

/* A table with fewer cards than the memory holds is removed another way than one with more. */
static void a_freed_table_leaves_the_memory(int cols)
{
    Figure **table = create_figure_table(2, cols);
    start(9, "AB");
    mem_insert_fig(&table[0][0]);
    insert("C");
    mem_insert_fig(&table[1][cols - 1]);
    SUCCEEDS(free_figure_table(table, 2));
    CHECK(holds("ABC"));
}

static void the_memory_may_be_freed_first(void)
{
    Figure **table = create_figure_table(2, 2);
    mem_insert_fig(&table[0][0]);
    SUCCEEDS(free_memory(-1, -1, -1));
    SUCCEEDS(free_figure_table(table, 2));
}

int main(void)
{
    without_a_memory();
    first_in_first_out();
    any_k_and_any_hints();
    a_card_is_its_address();
    a_card_is_read_once();
    a_partner_is_another_card();
    null_and_short_arrays();
    a_freed_table_leaves_the_memory(1);
    a_freed_table_leaves_the_memory(20);
    the_memory_may_be_freed_first();
    without_a_memory();
    return 0;
}
