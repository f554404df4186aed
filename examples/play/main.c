/* Memory in a terminal, on func1.h alone. Start it with `make play`. This file drives the game. */
#include "play.h"

#include <stdlib.h>

/* The seconds before a computer's flip, unless a mismatch shows for less. */
#define THINKING_TIME 0.9

typedef struct Table {
    const Options *options;
    CardmatchGame *game;
    Sighting *seen;
    Figure latest; /* the card that was flipped last */
} Table;

static void save_and_draw(const Table *table)
{
    flush_output(); /* a save that fails ends the program */
    if (table->options->save_path != NULL)
        save_to(table->options->save_path, table->game);
    show_game(table->game, table->latest);
}

static void show_flip(Table *table, Figure card, int flip)
{
    cardmatch_game_card(table->game, card.row, card.col, &card);
    note_card(table->seen, card);
    table->latest = card;
    save_and_draw(table);
    report_flip(table->game, card, flip);
}

static void flip_typed(Table *table, Typed typed)
{
    for (int i = 0; i < typed.count; i++) {
        int flip = cardmatch_game_flip(table->game, typed.cards[i].row, typed.cards[i].col);
        if (flip < 0) {
            say("Try again: %s.\n", cardmatch_last_error());
            return;
        }
        show_flip(table, typed.cards[i], flip);
    }
}

/* This and the next two return false if the person quits. */
static bool ask_person(Table *table)
{
    const CardmatchGame *game = table->game;
    Player player = player_in(game, cardmatch_game_turn(game));
    bool is_first = cardmatch_game_phase(game) == CARDMATCH_PHASE_FIRST;
    if (is_first && !player.is_you)
        say("%s to move.\n", player.name);
    Typed typed = ask(is_first ? "Your first card (row column, or q): " : "Your second card (row column, or q): ");
    if (typed.kind == TYPED_CARDS && typed.count == 2 && !is_first)
        say("Try again: this move takes only one more card.\n");
    else if (typed.kind == TYPED_CARDS)
        flip_typed(table, typed);
    else if (typed.kind == TYPED_HINT)
        print_hint(game, table->seen);
    else if (typed.kind == TYPED_HELP)
        say("Type a card as its row and column, such as 0 1, or both cards as 0 1 1 0.\n"
            "Equal numbers are a pair. Type hint for a hint, q to quit. Enter skips a pause.\n");
    else if (typed.kind == TYPED_TOO_MUCH)
        say("Not a card: the line is longer than %d characters.\n", LONGEST_LINE);
    else if (typed.kind != TYPED_QUIT)
        say("Not a card: type a row from 0 to %d and a column from 0 to %d, such as 0 0.\n",
            cardmatch_game_rows(game) - 1, cardmatch_game_cols(game) - 1);
    return typed.kind != TYPED_QUIT;
}

static bool let_computer_flip(Table *table)
{
    Figure card;
    double delay = table->options->delay;
    if (cardmatch_game_phase(table->game) == CARDMATCH_PHASE_FIRST)
        say("%s to move.\n", player_in(table->game, cardmatch_game_turn(table->game)).name);
    if (!pause_for(delay < THINKING_TIME ? delay : THINKING_TIME))
        return false;
    int flip = cardmatch_game_step(table->game, &card);
    show_flip(table, card, flip);
    return true;
}

static bool show_miss(const Table *table)
{
    if (terminal.is_interactive)
        say("Press Enter to go on.\n");
    if (!pause_for(table->options->delay))
        return false;
    cardmatch_game_conceal(table->game);
    save_and_draw(table);
    return true;
}

static void play(const Options *options, CardmatchGame *game, bool is_resumed)
{
    Table table = {.options = options, .game = game, .seen = start_sightings(game)};
    double start = seconds_now();
    save_and_draw(&table);
    if (is_resumed)
        say("Resumed from %s.\n", options->save_path);
    else if (people_in(game) > 0)
        say("Type a card as 0 1, or both as 0 1 1 0. Stuck? Type hint.\n");

    for (bool goes_on = true; goes_on && !cardmatch_game_is_over(game);) {
        if (cardmatch_game_phase(game) == CARDMATCH_PHASE_MISMATCH)
            goes_on = show_miss(&table);
        else if (player_in(game, cardmatch_game_turn(game)).is_person)
            goes_on = ask_person(&table);
        else
            goes_on = let_computer_flip(&table);
    }

    report_moves(game, seconds_now() - start, is_resumed);
    if (options->save_path != NULL && !cardmatch_game_is_over(game))
        say("The game is saved in %s.\n", options->save_path);
    report_result(game);
    keep_screen();
    free(table.seen);
}

static bool wants_another(void)
{
    /* Enter alone is no answer: it may have been meant for a pause. */
    for (;;) {
        Typed typed = ask("Another game? (y or n): ");
        if (typed.kind == TYPED_YES || typed.kind == TYPED_NO || typed.kind == TYPED_QUIT)
            return typed.kind == TYPED_YES;
        if (typed.kind == TYPED_HELP)
            say("Type y for a new deal with the same size and players, or n to stop.\n");
    }
}

/* Frees a game, and returns a new deal for its size and seats. */
static CardmatchGame *rematch(CardmatchGame *old)
{
    CardmatchSeat seats[CARDMATCH_MAX_SEATS];
    int rows = cardmatch_game_rows(old), cols = cardmatch_game_cols(old), count = cardmatch_game_seat_count(old);
    uint64_t seed;
    for (int seat = 0; seat < count; seat++)
        cardmatch_game_seat(old, seat, &seats[seat]);
    cardmatch_game_seed(old, &seed);
    cardmatch_game_free(old);
    seed = cardmatch_nth_seed(seed, 1);
    CardmatchGame *game = cardmatch_game_new(rows, cols, seats, count, &seed);
    if (game == NULL)
        fail("%s", cardmatch_last_error());
    return game;
}

int main(int argc, char **argv)
{
    const Options options = read_options(argc, argv);
    CardmatchGame *game = options.save_path != NULL ? resume_from(options.save_path) : NULL;
    bool is_resumed = game != NULL;
    if (!is_resumed)
        game = cardmatch_game_new(options.rows, options.cols, options.seats, options.seat_count,
                                  options.is_seeded ? &options.seed : NULL);
    if (game == NULL)
        refuse("%s", cardmatch_last_error());

    open_terminal();
    catch_signals();
    play(&options, game, is_resumed);
    while (cardmatch_game_is_over(game) && terminal.is_interactive && wants_another()) {
        game = rematch(game);
        play(&options, game, false);
    }
    cardmatch_game_free(game);
    flush_output();
    return 0;
}
