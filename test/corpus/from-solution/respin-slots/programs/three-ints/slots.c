#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    char *s[] = {"cherry", "lemon", "bell", "star"}, again = 'y';
    int cr = 10, a, b, c, n;
    srand(time(NULL));
    while (again == 'y' || again == 'Y') {
        cr -= 3;
        a = rand() % 4; b = rand() % 4; c = rand() % 4;
        printf("Reels: %s %s %s\n", s[a], s[b], s[c]);
        printf("Respin which reel (1-3, 0 for none)? ");
        scanf("%d", &n);
        switch (n) {
            case 1: a = rand() % 4; break;
            case 2: b = rand() % 4; break;
            case 3: c = rand() % 4; break;
        }
        if (n > 0) printf("Reels: %s %s %s\n", s[a], s[b], s[c]);
        if (a == b && b == c) { printf("Three of a kind! You win 9.\n"); cr += 9; }
        else if (a == b || b == c || a == c) { printf("A pair. You win 2.\n"); cr += 2; }
        else printf("No match.\n");
        printf("Credits: %d\n", cr);
        if (cr < 3) { printf("Not enough credits.\n"); break; }
        printf("Play again (y/n)? ");
        scanf(" %c", &again);
    }
    printf("You leave with %d credits.\n", cr);
}
