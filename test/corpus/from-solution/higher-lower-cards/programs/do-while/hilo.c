#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int c1, c2, ok, streak = 0;
    char ch;
    srand(time(NULL));
    c1 = rand() % 13 + 1;
    do {
        printf("Streak so far: %d\nCard is %d\nEnter guess (h/l):", streak, c1);
        if (scanf(" %c", &ch) != 1) return 0;
        c2 = rand() % 13 + 1;
        ok = (ch == 'h' && c2 > c1) || (ch == 'l' && c2 < c1);
        printf("Next card is %d ... %s\n", c2, ok ? "CORRECT" : "WRONG");
        streak += ok;
        c1 = c2;
    } while (ok);
    printf("Total streak: %d\n", streak);
}
