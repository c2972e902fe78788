/* Stands in for windows.h and its kin. Whatever only dresses the console succeeds, and does nothing. */
#ifndef PLAYGRADE_WINDOWS_H
#define PLAYGRADE_WINDOWS_H
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef void *HANDLE, *HWND, *HMODULE, *LPVOID;
typedef int BOOL, INT;
typedef unsigned UINT, DWORD, *LPDWORD;
typedef unsigned short WORD;
typedef unsigned char BYTE;
typedef short SHORT;
typedef long LONG;
typedef unsigned long long ULONGLONG;
typedef char CHAR, TCHAR, _TCHAR, *LPSTR;
typedef const char *LPCSTR;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct _RECT { LONG left, top, right, bottom; } RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
  COORD dwSize, dwCursorPosition;
  WORD wAttributes;
  SMALL_RECT srWindow;
  COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define WINAPI
#define MAX_PATH 260
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
#define TEXT(text) text
#define _T(text) text
#define _tmain main
#define ZeroMemory(start, length) memset(start, 0, length)

enum {
  STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12,
  FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8,
  BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128,
  CP_UTF8 = 65001, ENABLE_PROCESSED_OUTPUT = 1,
};
#ifndef ENABLE_VIRTUAL_TERMINAL_PROCESSING
#define ENABLE_VIRTUAL_TERMINAL_PROCESSING 4
#endif

static inline BOOL playgrade_succeed(void) { return TRUE; }
#define Beep(...) playgrade_succeed()
#define MessageBeep(...) playgrade_succeed()
#define PlaySound(...) playgrade_succeed()
#define PlaySoundA(...) playgrade_succeed()
#define FillConsoleOutputAttribute(...) playgrade_succeed()
#define FillConsoleOutputCharacter(...) playgrade_succeed()
#define FillConsoleOutputCharacterA(...) playgrade_succeed()
#define FlushConsoleInputBuffer(...) playgrade_succeed()
#define GetConsoleCursorInfo(...) playgrade_succeed()
#define GetWindowRect(...) playgrade_succeed()
#define MoveWindow(...) playgrade_succeed()
#define SetConsoleCP(...) playgrade_succeed()
#define SetConsoleCursorInfo(...) playgrade_succeed()
#define SetConsoleCursorPosition(...) playgrade_succeed()
#define SetConsoleMode(...) playgrade_succeed()
#define SetConsoleOutputCP(...) playgrade_succeed()
#define SetConsoleScreenBufferSize(...) playgrade_succeed()
#define SetConsoleTextAttribute(...) playgrade_succeed()
#define SetConsoleTitle(...) playgrade_succeed()
#define SetConsoleTitleA(...) playgrade_succeed()
#define SetConsoleTitleW(...) playgrade_succeed()
#define SetConsoleWindowInfo(...) playgrade_succeed()
#define ShowWindow(...) playgrade_succeed()
#define _setmode(...) playgrade_succeed()

static inline HANDLE GetStdHandle(int which) { return (HANDLE)1; }
static inline HWND GetConsoleWindow(void) { return (HWND)1; }

static inline BOOL GetConsoleMode(HANDLE console, DWORD *mode) {
  *mode = 0;
  return TRUE;
}

static inline BOOL GetConsoleScreenBufferInfo(HANDLE console, CONSOLE_SCREEN_BUFFER_INFO *info) {
  CONSOLE_SCREEN_BUFFER_INFO usual = {{80, 25}, {0, 0}, 7, {0, 0, 79, 24}, {80, 25}};
  *info = usual;
  return TRUE;
}

/* These go through the library's own calls, which the host seeds and hurries. */
static inline void Sleep(DWORD millis) {
  struct timespec duration = {(time_t)(millis / 1000), (long)(millis % 1000) * 1000000};
  nanosleep(&duration, NULL);
}

static inline ULONGLONG GetTickCount64(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000ULL + now.tv_nsec / 1000000;
}

static inline DWORD GetTickCount(void) { return (DWORD)GetTickCount64(); }
#endif
