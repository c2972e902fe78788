#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int big(int a, int b) { return a > b ? a : b; }
int play(char name[]) {
    int a = rand() % 6 + 1, b = rand() % 6 + 1, c = rand() % 6 + 1;
    int d = rand() % 6 + 1, e = rand() % 6 + 1;
    int f = rand() % 6 + 1;
    int k1 = big(big(a, b), c), k2 = big(d, e);
    printf("%s: %d %d %d -> %d\n", name, a, b, c, k1);
    printf("%s: %d %d -> %d\n", name, d, e, k2);
    printf("%s: %d -> %d\n", name, f, f);
    return k1 + k2 + f;
}
int main() {
    char line[50];
    int n, i, w = 0, l = 0;
    srand(time(NULL));
    do {
        printf("rounds? ");
        fgets(line, 50, stdin);
        n = atoi(line);
        if (n < 1 || n > 4) printf("bad number\n");
    } while (n < 1 || n > 4);
    for (i = 0; i < n; i++) {
        printf("press enter\n");
        fgets(line, 50, stdin);
        int you = play("you");
        int cpu = play("cpu");
        printf("score: you %d cpu %d\n", you, cpu);
        if (you > cpu) { printf("round to you\n"); w++; }
        else if (you < cpu) { printf("round to cpu\n"); l++; }
        else printf("round tied\n");
    }
    printf("wins: you %d cpu %d\n", w, l);
    if (w > l) printf("you win the match\n");
    else if (w < l) printf("cpu wins the match\n");
    else printf("match drawn\n");
    return 0;
}
