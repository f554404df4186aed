/* Stands in for Visual Studio's header, which homework includes for exit and system. */
#include <stdlib.h>
