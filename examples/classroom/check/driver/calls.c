/* Every call into the solution goes through here, to be limited, described and overheard. */
#include "driver.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>

/* Every system passes ints and pointers alike, and ignores spare arguments, so one type serves for all. */
typedef void *(*AnyFunction)(intptr_t, intptr_t, intptr_t);

size_t card_size;

static void *library;
static AnyFunction functions[LOADING];
static int cards_in_play;
static off_t output_start;

void rest(void)
{
    begin_step((Limits){60, 600, 2 * MOST_MEGABYTES});
}

static void *exported(const char *name)
{
    char symbol[2 * NAME_SIZE];
    snprintf(symbol, sizeof symbol, "cardmatch_probe_%s", name);
    return dlsym(library, symbol);
}

static void begin(Function function)
{
    /* The table is checked before the memory, so once the memory has been used, any fault is the memory's. */
    static bool has_used_memory;
    double seconds = cards_in_play > 100 ? 10 : 1;
    has_used_memory |= function == ALLOC;
    trial->function = function;
    trial->blamed = has_used_memory || function == PRINT ? trial->setup.check
                    : function == LOADING                ? A_FACE_DOWN
                    : function == FREE_TABLE             ? B_FREED
                                                         : B_POSITIONS;
    begin_step((Limits){seconds, seconds + 4, MOST_MEGABYTES});
}

void load_solution(void)
{
    capture(STDOUT_FILENO, "output");
    capture(STDERR_FILENO, "errors");
    /* The input is a file, whose position shows that it was read. */
    dup2(open("../../input", O_RDONLY), STDIN_FILENO);
    announce("loading the solution");
    begin(LOADING);
    /* Lazily, so that a missing helper fails only the part that calls it. */
    if ((library = dlopen("../solution.so", RTLD_LAZY)) == NULL)
        fail_call("failed: %s", strstr(dlerror(), ": ") + 2);
    const size_t *size = exported("0_size");
    card_size = size != NULL ? *size : 0;
    for (Function function = PRINT; function <= FREE_TABLE; function++) {
        void *address = exported(function == FREE_TABLE ? trial->setup.free_call.name : name_of(function));
        if (address != NULL)
            memcpy(&functions[function], address, sizeof *functions);
    }
}

void tell(const char *format, ...)
{
    size_t length = strlen(trial->story);
    va_list values;
    va_start(values, format);
    if (vsnprintf(trial->story + length, STORY_SIZE - length, format, values) >= (int)(STORY_SIZE - length))
        strcpy(trial->story + STORY_SIZE - sizeof " and so on", " and so on");
    va_end(values);
}

void announce(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    vsnprintf(trial->call, sizeof trial->call, format, values);
    va_end(values);
}

/* Returns where the stream's next output will start. */
static off_t make_room(int stream)
{
    off_t end = lseek(stream, 0, SEEK_END);
    return end > 4096 && ftruncate(stream, 0) == 0 ? 0 : end;
}

void *call(Function function, intptr_t first, intptr_t second, intptr_t third)
{
    output_start = make_room(STDOUT_FILENO);
    make_room(STDERR_FILENO);
    begin(function);
    void *result = functions[function](first, second, third);
    fflush(stdout);
    rest();
    if (lseek(STDIN_FILENO, 0, SEEK_CUR) > 0)
        fail_call("should need no input, but it reads from the keyboard");
    if (holds_too_much())
        fail_call("left the solution with more than %d MB allocated", MOST_MEGABYTES / 2);
    return result;
}

/* Any four numbers are read as a card, so that a wrong format fails one check and not all. */
static Card card_in(const char *text)
{
    Card card = {0};
    long *fields[] = {&card.row, &card.col, &card.number, &card.face};
    char exact[NAME_SIZE], *end;
    int count = 0, length;
    text += strspn(text, " \t\r\n");
    for (length = (int)strlen(text); length > 0 && strchr(" \t\r\n", text[length - 1]) != NULL;)
        length--;
    snprintf(card.line, sizeof card.line, "%.*s", length, text);
    for (const char *next = text; *(next += strcspn(next, "0123456789")) != '\0'; next = end, count++)
        *fields[count % 4] = strtol(next - (next > text && next[-1] == '-'), &end, 10);
    snprintf(exact, sizeof exact, "(%ld, %ld) = %ld (%ld)", card.row, card.col, card.number, card.face);
    card.is_readable = count == 4;
    card.is_exact = card.is_readable && strcmp(card.line, exact) == 0;
    return card;
}

Card read_card(const void *figure)
{
    static char output[1 << 16];
    call(PRINT, (intptr_t)figure, 0, 0);
    ssize_t size = pread(STDOUT_FILENO, output, sizeof output - 1, output_start);
    output[size > 0 ? size : 0] = '\0';
    Card best = card_in(output);
    /* Other lines are chatter. */
    for (char *others, *line = strtok_r(output, "\n", &others); line != NULL && !best.is_exact;
         line = strtok_r(NULL, "\n", &others)) {
        Card card = card_in(line);
        best = card.is_readable ? card : best;
    }
    return best;
}

Table create_table(int rows, int cols)
{
    cards_in_play = rows * cols;
    trial->story[0] = '\0';
    announce("create_figure_table(%d, %d)", rows, cols);
    Table table = {call(CREATE, rows, cols, 0), rows, cols};
    if (table.handle == NULL)
        fail_call("should return a table, but it returns NULL");
    tell("%s", trial->call);
    return table;
}

void *get_card(Table table, int row, int col)
{
    announce("get_figure(table, %d, %d)", row, col);
    void *figure = call(GET, (intptr_t)table.handle, row, col);
    if (figure == NULL)
        fail_call("should return a card, but it returns NULL");
    announce("print_fig_info(get_figure(table, %d, %d))", row, col);
    return figure;
}

void free_table(Table table)
{
    const FreeCall *way = &trial->setup.free_call;
    intptr_t values[3] = {0};
    char shown[3][20] = {""};
    for (int i = 0; i < 3 && way->arguments[i] != '\0'; i++) {
        char kind = way->arguments[i];
        int number = kind == 'r' ? table.rows : kind == 'c' ? table.cols : table.rows * table.cols;
        values[i] = kind == 't' ? (intptr_t)table.handle : kind == 'p' ? (intptr_t)&table.handle : number;
        snprintf(shown[i], sizeof shown[i],
                 kind == 't'   ? "%stable"
                 : kind == 'p' ? "%s&table"
                               : "%s%d",
                 i ? ", " : "", number);
    }
    announce("%s(%s%s%s)", way->name, shown[0], shown[1], shown[2]);
    if (way->name[0] != '\0')
        call(FREE_TABLE, values[0], values[1], values[2]);
}
