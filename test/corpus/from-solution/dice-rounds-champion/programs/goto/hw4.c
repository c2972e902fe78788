#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int n, a, b, w = 0, l = 0, t = 0;
    srand((unsigned)time(0));
again:
    printf("Rounds to play [1-6]:\n");
    scanf("%d", &n);
    if (n <= 0 || n > 6) { printf("Not allowed!\n"); goto again; }
    printf("Ok, playing %d rounds.\n", n);
    do {
        a = 1 + rand() % 6;
        b = 1 + rand() % 6;
        printf("Your roll: %d   Computers roll: %d   ", a, b);
        if (a < b) { l++; printf("You lost\n"); }
        else if (a > b) { w++; printf("You won\n"); }
        else { t++; printf("Draw\n"); }
    } while (--n);
    printf("Won: %d Lost: %d Drawn: %d\n", w, l, t);
    if (w > l) printf("YOU WON THE GAME\n");
    if (w < l) printf("THE COMPUTER WON THE GAME\n");
    if (w == l) printf("NO WINNER\n");
    printf("Bye!\n");
}
