#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int score = 0;
    srand(time(NULL));
    for (int i = 0; i < 4; i++) {
        int a = rand() % 5 + 1, b = rand() % 5 + 1, minus = rand() % 2, reply;
        if (minus && a < b) { int t = a; a = b; b = t; }
        int answer = minus ? a - b : a + b;
        printf("What is %d %c %d? ", a, minus ? '-' : '+', b);
        scanf("%d", &reply);
        if (reply == answer) { puts("Correct!"); score += 10; continue; }
        printf("Not quite. Try again: ");
        scanf("%d", &reply);
        if (reply == answer) { puts("Correct!"); score += 5; }
        else printf("Sorry, the answer is %d.\n", answer);
    }
    printf("Your score is %d out of 40.\n", score);
    return 0;
}
