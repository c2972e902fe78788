#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int shoe[30], w = 0, l = 0, t = 0;
    char s[20];
    srand(time(NULL));
    do {
        for (int i = 0; i < 30; i++) shoe[i] = 2 + rand() % 10;
        int next = 4, p = shoe[0] + shoe[2], d = shoe[1] + shoe[3];
        printf("\nPLAYER: %d %d (total %d)   DEALER: %d X\n", shoe[0], shoe[2], p, shoe[1]);
        while (p <= 21) {
            printf("hit or stay: ");
            scanf("%19s", s);
            if (s[0] != 'h') break;
            p += shoe[next];
            printf("Card: %d (total %d)\n", shoe[next++], p);
        }
        if (p > 21) { printf("Player busts, dealer wins\n"); l++; }
        else {
            printf("Hole card: %d\n", shoe[3]);
            while (d < 17) { d += shoe[next]; printf("Dealer hits: %d\n", shoe[next++]); }
            printf("Dealer ends on %d\n", d);
            if (d > 21 || p > d) { printf("Player wins\n"); w++; }
            else if (d > p) { printf("Dealer wins\n"); l++; }
            else { printf("Tie game\n"); t++; }
        }
        printf("New hand? ");
        scanf("%19s", s);
    } while (s[0] == 'y');
    printf("\n%8s%8s%8s\n%8d%8d%8d\n", "Wins", "Losses", "Ties", w, l, t);
    return 0;
}
