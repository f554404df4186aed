/* What a caller may leave unset is never read: here it lies in a page that cannot be. */
#include "check.h"

#include <stddef.h>
#include <sys/mman.h>
#include <unistd.h>

int main(void)
{
    void *pages;
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    CHECK(posix_memalign(&pages, page, 2 * page) == 0);
    char *unreadable = (char *)pages + page;
    CHECK(mprotect(unreadable, page, PROT_NONE) == 0);

    CardmatchSeat *person = (void *)(unreadable - offsetof(CardmatchSeat, k));
    person->kind = CARDMATCH_HUMAN;
    CardmatchGame *game = cardmatch_game_new(2, 2, person, 1, NULL);
    CHECK_OK(game != NULL);
    cardmatch_game_free(game);

    CardmatchStanding standing;
    CardmatchPlayer *built_in = (void *)(unreadable - offsetof(CardmatchPlayer, pick));
    built_in->kind = CARDMATCH_GREEDY;
    built_in->k = 1;
    CHECK_OK(cardmatch_contest(2, 2, built_in, 1, 1, 1, 1, &standing, NULL) == 0);

    CHECK(mprotect(unreadable, page, PROT_READ | PROT_WRITE) == 0);
    free(pages);
    return 0;
}
