/* Reads a sanitizer's report as it is on macOS, where a frame has a file's name without its folder. */
#include "../../examples/classroom/run/steps.h"

const char PROGRAM_NAME[] = "sanitizer_text";
const int FAILURE_STATUS = 3;

static const char TEXT[] = "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x602000000118\n"
                           "WRITE of size 8 at 0x602000000118 thread T0\n"
                           "frame\tsanitizer_common_interceptors.inc\t827\twrap_memcpy\n"
                           "frame\tfunc1.c\t60\tmem_insert_fig\n"
                           "frame\tcalls.c\t90\tcall\n"
                           "\n"
                           "0x602000000118 is located 0 bytes after 24-byte region [0x602000000100,0x602000000118)\n"
                           "allocated by thread T0 here:\n"
                           "frame\t<null>\t0\twrap_malloc\n"
                           "frame\tfunc1.h\t4\tmake_slots\n"
                           "\n"
                           "SUMMARY: AddressSanitizer: heap-buffer-overflow func1.c:60 in mem_insert_fig\n";

int main(void)
{
    Report report = {.step = 0};
    explain_sanitizer(TEXT, "work", &report);
    printf("%s at %s.%s\n", report.fault, report.place, report.detail);
    finish(0);
}
