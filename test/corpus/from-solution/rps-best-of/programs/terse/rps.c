#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main() {
    char *names[] = {"rock", "paper", "scissors"};
    char word[32];
    int n, a = 0, b = 0;
    srand(time(NULL));
    printf("wins to play to: ");
    scanf("%d", &n);
    while (a < n && b < n) {
        int p = -1;
        printf("move: ");
        if (scanf("%31s", word) != 1) return 0;
        for (int i = 0; i < 3; i++)
            if (strcmp(word, names[i]) == 0) p = i;
        if (p == -1) { printf("bad move\n"); continue; }
        int c = rand() % 3;
        printf("cpu has %s - ", names[c]);
        if (p == c) printf("tie\n");
        else if ((p + 1) % 3 == c) { printf("you lose\n"); b++; }
        else { printf("you win\n"); a++; }
        printf("you %d cpu %d\n", a, b);
    }
    if (a == n) printf("you win the match\n");
    else printf("cpu wins the match\n");
    return 0;
}
