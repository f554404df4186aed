/* What Visual Studio adds to stdio.h. It comes before a solution's text, so it includes nothing. */
#ifdef __cplusplus
extern "C" {
#endif
int printf_s(const char *format, ...);
int sprintf_s(char *text, __SIZE_TYPE__ size, const char *format, ...);
int scanf_s(const char *format, ...);
#ifdef __cplusplus
}
template <__SIZE_TYPE__ size, typename... Values>
int sprintf_s(char (&text)[size], const char *format, Values... values)
{
    return sprintf_s(text, size, format, values...);
}
#endif
