/* Stands in for Visual Studio's pch.h or stdafx.h: as it comes, or with the includes that its author may have added. */
#include <stdio.h>
#include <stdlib.h>
typedef char _TCHAR;
#define _tmain main

#ifdef PLAYGRADE_USUAL_HEADERS
#include <ctype.h>
#include <math.h>
#include <string.h>
#include <time.h>
#ifdef __cplusplus
#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <limits>
#include <map>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <vector>
#endif
#endif
