#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

int attempt(const char *w) {
    char buf[64];
    printf(">> ");
    scanf("%63s", buf);
    int same = strcasecmp(buf, w) == 0;
    puts(same ? "CORRECT" : "INCORRECT");
    return same;
}

int main(void) {
    const char *w[] = {"banana", "pencil", "guitar", "window", "orange", "rocket"};
    int sum = 0, n = 0;
    srand(time(0));
    for (int r = 1; r <= 3; r++) {
        int k = rand() % 6, p = 0;
        char c[10];
        strcpy(c, w[k]);
        for (char *q = c; (q = strpbrk(q, "aeiou")) != NULL; ) *q = '_';
        printf("=== Round %d ===\nGuess this word: %s\n", r, c);
        if (attempt(w[k])) p = 3;
        else if (attempt(w[k])) p = 1;
        else printf("The hidden word: %s\n", w[k]);
        sum += p;
        if (p) n++;
        printf("This round: %d   Total: %d\n", p, sum);
    }
    printf("=== The End ===\nScore: %d\nSolved: %d\n", sum, n);
    return 0;
}
