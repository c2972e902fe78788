#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    char *s[] = {"hearts", "diamonds", "spades", "clubs"};
    char *r[] = {"2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king", "ace"};
    int gone[52] = {0}, score = 0, c;
    char g;
    srand(time(NULL));
    for (int i = 1; i < 10; i++) {
        printf("r or b: ");
        while (scanf(" %c", &g) == 1 && g != 'r' && g != 'b') printf("Not allowed.\nr or b: ");
        do c = rand() % 52; while (gone[c]);
        gone[c] = 1;
        printf("It's the %s of %s\n", r[c % 13], s[c / 13]);
        if ((g == 'r' && c < 26) || (g == 'b' && c >= 26)) { printf("Yes, correct\n"); score++; }
        else { printf("No, wrong\n"); score--; }
        printf("Points: %d\n", score);
    }
    printf("You end with %d points\n", score);
    return 0;
}
