/* Adds up the points, and prints them for a terminal or a spreadsheet. */
#include "tournament.h"

#include <math.h>

typedef struct Row {
    const Entry *entry;
    long long wins, ties, losses, stalled;
    double points, margin; /* in per cent */
} Row;

/* All matches share their deals, so the margin comes from how the points vary from deal to deal. */
static Row row_of(const Entry *entry)
{
    Row row = {.entry = entry};
    int deals = tournament.rules.deals;
    double *points = allocate_zeros((size_t)deals, sizeof *points), legs = 0, squares = 0;
    for (const Leg *leg = tournament.legs; leg < tournament.legs + tournament.leg_count; leg++) {
        int seat = leg->seats[1] == entry;
        if (leg->seats[seat] != entry || !is_in(leg->seats[1 - seat]))
            continue;
        legs++;
        for (int deal = 0; deal < deals; deal++) {
            int outcome = leg->outcomes[deal];
            row.wins += outcome == seat;
            row.ties += outcome == TIED;
            row.losses += outcome == 1 - seat;
            row.stalled += outcome == STALLED;
            points[deal] += outcome == seat ? 1 : outcome == TIED ? 0.5 : 0;
        }
    }
    row.points = 100 * (row.wins + row.ties / 2.0) / (legs * deals);
    for (int deal = 0; deal < deals; deal++)
        squares += pow(100 * points[deal] / legs - row.points, 2);
    row.margin = deals > 1 ? 1.96 * sqrt(squares / (deals - 1) / deals) : 100;
    free(points);
    return row;
}

static int best_first(const void *first, const void *second)
{
    const Row *one = first, *other = second;
    if (one->points != other->points)
        return one->points > other->points ? -1 : 1;
    return (int)(one->entry - other->entry);
}

static void end_csv_row(const Entry *entry, const char *fault)
{
    const Submission *submission = entry->submission;
    end_row(3, (const char *[]){fault, submission ? submission->student : "", submission ? submission->id : ""});
}

static void print_row(const Row *row, int rank)
{
    if (tournament.is_csv) {
        print_field(row->entry->name);
        printf(",%.3f,%.3f,%lld,%lld,%lld,%lld", row->points, row->margin, row->wins, row->ties, row->losses,
               row->stalled);
        end_csv_row(row->entry, "");
    } else {
        printf("%4d %6.1f%% %6.1f%% %8lld %8lld %8lld %8lld  ", rank, row->points, row->margin, row->wins,
               row->ties, row->losses, row->stalled);
        print_text(stdout, row->entry->name);
        putchar('\n');
    }
}

static void print_fault(const Entry *entry)
{
    const char *advice = on_one_line(text_of("%sTo watch it: ", entry->advice));
    const char *fault =
        entry->is_unreadable ? entry->fault : text_of("%s. %s%s", entry->fault, advice, watch_command(entry));
    if (tournament.is_csv) {
        print_field(entry->name);
        fputs(",,,,,,", stdout);
        end_csv_row(entry, fault);
    } else {
        print_text(stdout, text_of("%s %s", entry->name, fault));
        putchar('\n');
    }
}

void print_ranking(void)
{
    const Entry *entries = tournament.entries, *end = entries + tournament.entry_count;
    Row *rows = allocate_zeros((size_t)tournament.entry_count, sizeof *rows);
    int count = 0;
    for (const Entry *entry = entries; entry < end; entry++)
        if (is_in(entry))
            rows[count++] = row_of(entry);
    qsort(rows, (size_t)count, sizeof *rows, best_first);

    puts(tournament.is_csv ? "entry,points,margin,wins,ties,losses,stalled,fault,student,id"
                           : "\nrank  points  margin     wins     ties   losses  stalled  entry");
    for (int i = 0, rank = 1; i < count; i++) {
        rank = i > 0 && rows[i].points < rows[i - 1].points ? i + 1 : rank;
        print_row(&rows[i], rank);
    }
    if (count < tournament.entry_count && !tournament.is_csv)
        puts("\nLeft out:");
    for (const Entry *entry = entries; entry < end; entry++)
        if (!is_in(entry))
            print_fault(entry);
    int left_out = tournament.entry_count - count;
    if (!tournament.has_only_samples)
        sum_up(tournament.class, text_of("%d ranked, %d left out", tournament.class->count - left_out, left_out));
    free(rows);
}
