/* The newer name of stdafx.h. */
#include <stdio.h>
#include <stdlib.h>
