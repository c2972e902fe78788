/*
 * Stands in for conio.h and for Microsoft's additions to the C library. A program may have functions of these names, so
 * each has a prefix, and only those that it lacks are renamed. See src/runners/cpp/microsoft.ts.
 */
#ifndef PLAYGRADE_MICROSOFT_H
#define PLAYGRADE_MICROSOFT_H
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#ifdef __linux__
#include <stdio_ext.h>
#define fpurge __fpurge
#endif

static inline int playgrade_nothing(void) { return 0; }
static inline int playgrade_discard_line(void) { return fpurge(stdin), 0; }

/* A key is typed as a line, so the line ends around it are no keys. */
static inline int playgrade_getch(void) {
  int key, next;
  while ((key = getchar()) == '\n') continue;
  if ((next = getchar()) != '\n') ungetc(next, stdin);
  return key;
}

/* Yes and no by turns, which ends a loop that waits for a key, and one that drains the keys. */
static inline int playgrade_kbhit(void) {
  static int calls;
  return calls++ % 2;
}

/* The _s functions take a size after each %c, %s and %[, which the standard ones must not be given. */
static inline int playgrade_scan(FILE *file, const char *text, const char *format, va_list rest) {
  void *to[16] = {0};
  int count = 0;
  for (const char *at = format; count < 16 && (at = strchr(at, '%')) && at[1]; at++) {
    int is_stored = *++at != '*' && *at != '%';
    at += strspn(at, "*0123456789hlLjzt");
    if (!*at) break;
    if (is_stored) to[count++] = va_arg(rest, void *);
    if (is_stored && strchr("cs[", *at)) va_arg(rest, unsigned);
  }
#define PLAYGRADE_ALL to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8], to[9], to[10], to[11], to[12], to[13], to[14], to[15]
  return file ? fscanf(file, format, PLAYGRADE_ALL) : sscanf(text, format, PLAYGRADE_ALL);
}

#define PLAYGRADE_SCAN(file, text) \
  va_list rest; \
  va_start(rest, format); \
  int count = playgrade_scan(file, text, format, rest); \
  va_end(rest); \
  return count;
static inline int playgrade_scanf_s(const char *format, ...) { PLAYGRADE_SCAN(stdin, NULL) }
static inline int playgrade_fscanf_s(FILE *file, const char *format, ...) { PLAYGRADE_SCAN(file, NULL) }
static inline int playgrade_sscanf_s(const char *text, const char *format, ...) { PLAYGRADE_SCAN(NULL, text) }

static inline char *playgrade_gets_s(char *line, size_t size) {
  if (!fgets(line, (int)size, stdin)) return NULL;
  line[strcspn(line, "\n")] = 0;
  return line;
}

static inline int playgrade_strcpy_s(char *to, size_t size, const char *from) { return snprintf(to, size, "%s", from), 0; }
static inline int playgrade_strcat_s(char *to, size_t size, const char *from) { return strncat(to, from, size - strlen(to) - 1), 0; }
static inline int playgrade_strncpy_s(char *to, size_t size, const char *from, size_t most) { return snprintf(to, size, "%.*s", (int)most, from), 0; }
static inline int playgrade_fopen_s(FILE **file, const char *name, const char *mode) { return (*file = fopen(name, mode)) ? 0 : 2; }
static inline int playgrade_localtime_s(struct tm *parts, const time_t *when) { return localtime_r(when, parts), 0; }
static inline int playgrade_ctime_s(char *text, size_t size, const time_t *when) { return playgrade_strcpy_s(text, size, ctime(when)); }

static inline char *playgrade_itoa(int value, char *text, int base) {
  char digits[40], *first = digits + sizeof digits - 1;
  int is_negative = base == 10 && value < 0;
  unsigned rest = is_negative ? -(unsigned)value : (unsigned)value;
  *first = 0;
  do *--first = "0123456789abcdefghijklmnopqrstuvwxyz"[rest % base];
  while (rest /= base);
  if (is_negative) *--first = '-';
  return strcpy(text, first);
}

static inline char *playgrade_strlwr(char *text) {
  for (char *at = text; *at; at++) *at = (char)tolower((unsigned char)*at);
  return text;
}

static inline char *playgrade_strupr(char *text) {
  for (char *at = text; *at; at++) *at = (char)toupper((unsigned char)*at);
  return text;
}

#define playgrade_gets(line) playgrade_gets_s(line, 4096)
#ifdef __cplusplus
/* In C++ the size may be left out for an array. */
template <size_t N> char *playgrade_gets_s(char (&line)[N]) { return playgrade_gets_s(line, N); }
template <size_t N> int playgrade_strcpy_s(char (&to)[N], const char *from) { return playgrade_strcpy_s(to, N, from); }
template <size_t N> int playgrade_strcat_s(char (&to)[N], const char *from) { return playgrade_strcat_s(to, N, from); }
template <size_t N> int playgrade_strncpy_s(char (&to)[N], const char *from, size_t most) { return playgrade_strncpy_s(to, N, from, most); }
template <size_t N, class... All> int playgrade_sprintf_s(char (&to)[N], const char *format, All... all) { return snprintf(to, N, format, all...); }
template <class... All> int playgrade_sprintf_s(char *to, size_t size, const char *format, All... all) { return snprintf(to, size, format, all...); }
#else
#define playgrade_sprintf_s snprintf
#endif
#endif
