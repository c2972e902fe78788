#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char *R[] = {"Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"};
char *S[] = {"Hearts", "Spades", "Clubs", "Diamonds"};
int V[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0}, used[52], h[4];
int deal() { int c; do c = rand() % 52; while (used[c]); used[c] = 1; return c; }
void show() { for (int i = 0; i < 4; i++) printf("  %d) %s of %s\n", i + 1, R[h[i] % 13], S[h[i] / 13]); }
int main() {
    int p, total = 0;
    srand(time(NULL));
    for (int i = 0; i < 4; i++) h[i] = deal();
    for (int t = 1; t <= 3; t++) {
        printf("Your cards:\n");
        show();
        int c = deal();
        printf("The new card is the %s of %s\n", R[c % 13], S[c / 13]);
        printf("Swap with (1-4, 0 = discard): ");
        while (scanf("%d", &p) == 1 && (p < 0 || p > 4)) printf("No such card!\nSwap with (1-4, 0 = discard): ");
        if (p) h[p - 1] = c;
    }
    printf("You ended up with:\n");
    show();
    for (int i = 0; i < 4; i++) total += V[h[i] % 13];
    printf("Thats %d points.\n", total);
    if (total < 20) printf("You beat par!\n"); else printf("You did not beat par.\n");
}
