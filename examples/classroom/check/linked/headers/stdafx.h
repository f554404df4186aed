/* Stands in for a precompiled header that was not handed in. */
#include <stdio.h>
#include <stdlib.h>
#include "tchar.h"
