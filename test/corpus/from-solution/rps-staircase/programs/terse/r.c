#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <ctype.h>
int val(char c) { return c == 'r' ? 1 : c == 's' ? 2 : c == 'p' ? 3 : 0; }
int main() {
    char *nm[] = {"", "rock", "scissors", "paper"}, c;
    int u = 0, k = 0;
    srand(time(0));
    while (u < 6 && k < 6) {
        printf("r/p/s> ");
        scanf(" %c", &c);
        int a = val(tolower(c));
        if (!a) { printf("invalid\n"); continue; }
        int b = rand() % 3 + 1;
        printf("cpu: %s\n", nm[b]);
        if (a == b) printf("tie\n");
        else if (a % 3 + 1 == b) { u += a; printf("you +%d\n", a); }
        else { k += b; printf("cpu +%d\n", b); }
        printf("you %d cpu %d\n", u, k);
    }
    printf("%s won\n", u >= 6 ? "you" : "cpu");
}
