#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int you, comp, n, w = 0, l = 0, d = 0;
    srand(time(NULL));
    while (1) {
        printf("\nEnter 1 for ROCK, 2 for PAPER, 3 for SCISSORS, 0 to exit: ");
        scanf("%d", &you);
        if (you == 0) break;
        n = rand() % 90;
        if (n < 30) { comp = 1; printf("Computer choose ROCK\n"); }
        else if (n < 60) { comp = 2; printf("Computer choose PAPER\n"); }
        else { comp = 3; printf("Computer choose SCISSORS\n"); }
        if (you == comp) { printf("Game Draw!\n"); d++; }
        else if (you == comp % 3 + 1) { printf("Wow! You have won!\n"); w++; }
        else { printf("Oh! You have lost!\n"); l++; }
    }
    printf("Won:%d Lost:%d Draw:%d\n", w, l, d);
    return 0;
}
