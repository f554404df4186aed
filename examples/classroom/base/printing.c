/* Keeps a student's text as text: on a terminal and in a spreadsheet. */
#include "base.h"

#include <locale.h>
#include <wchar.h>
#include <wctype.h>

size_t printable_length(const char *text)
{
    if (MB_CUR_MAX == 1 && (setlocale(LC_CTYPE, "") == NULL || MB_CUR_MAX == 1))
        setlocale(LC_CTYPE, "C.UTF-8");
    wchar_t letter = 0;
    size_t length = mbrtowc(&letter, text, strnlen(text, MB_CUR_MAX), &(mbstate_t){0});
    bool turns_the_line = (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
    return length > (size_t)MB_CUR_MAX || turns_the_line || !iswprint((wint_t)letter) ? 0 : length;
}

/* What could steer a terminal comes out as \x and a byte. */
static void print_safely(FILE *stream, const char *text, const char *end, const char *kept, bool doubles_quotes)
{
    for (size_t length; text < end; text += length > 0 ? length : 1) {
        if ((length = strchr(kept, *text) != NULL ? 1 : printable_length(text)) == 0)
            fprintf(stream, "\\x%02x", (unsigned char)*text);
        else
            fprintf(stream, "%s%.*s", doubles_quotes && *text == '"' ? "\"" : "", (int)length, text);
    }
}

int whole_letters(const char *text, size_t length, size_t most)
{
    size_t kept = length < most ? length : most;
    while (kept > 0 && kept < length && (text[kept] & 0xc0) == 0x80)
        kept--;
    return (int)kept;
}

bool is_utf_8(const char *text)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    return mbstowcs(NULL, text, 0) != (size_t)-1;
}

void print_text(FILE *stream, const char *text)
{
    print_safely(stream, text, text + strlen(text), "", false);
}

void print_lines(const char *indent, const char *text)
{
    for (const char *end; *text != '\0'; text = end + (*end == '\n')) {
        end = text + strcspn(text, "\n");
        fputs(indent, stdout);
        print_safely(stdout, text, end - (end > text && end[-1] == '\r'), "\t", false);
        putchar('\n');
    }
}

void print_field(const char *text)
{
    const char *quote = strpbrk(text, "\",; ") != NULL ? "\"" : "";
    fputs(quote, stdout);
    if (strspn(text + strspn(text, " "), "=+-@") > 0) /* a spreadsheet would take it for a formula */
        putchar('\'');
    print_safely(stdout, text, text + strlen(text), "", true);
    fputs(quote, stdout);
}

void end_row(int count, const char *const *fields)
{
    for (int i = 0; i < count; i++) {
        putchar(',');
        print_field(fields[i]);
    }
    putchar('\n');
}
