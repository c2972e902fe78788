#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    char *R[] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"}, c;
    int d[52];
    srand(time(NULL));
    printf("Five-Card Hand\n");
    do {
        int cnt[13] = {0}, flush = 1, pairs = 0, three = 0;
        for (int i = 0; i < 52; i++) d[i] = i;
        for (int i = 51; i > 0; i--) { int j = rand() % (i + 1), t = d[i]; d[i] = d[j]; d[j] = t; }
        printf("Your cards:");
        for (int i = 0; i < 5; i++) {
            printf(" %s%c", R[d[i] % 13], "CDHS"[d[i] / 13]);
            cnt[d[i] % 13]++;
            if (d[i] / 13 != d[0] / 13) flush = 0;
        }
        for (int i = 0; i < 13; i++) { if (cnt[i] == 2) pairs++; if (cnt[i] >= 3) three = 1; }
        printf("\nYou have: ");
        if (flush) puts("flush");
        else if (three) puts("three of a kind");
        else if (pairs == 2) puts("two pair");
        else if (pairs == 1) puts("pair");
        else puts("nothing");
        printf("Deal again (y/n)? ");
        scanf(" %c", &c);
    } while (c == 'y');
    printf("Thanks for playing!\n");
    return 0;
}
