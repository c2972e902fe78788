#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int dice() {
    int x = rand() % 6 + 1, y = rand() % 6 + 1;
    printf("Dice are %d + %d = %d\n", x, y, x + y);
    return x + y;
}

int main() {
    int cash = 100, w, s, t;
    char again;
    srand(time(NULL));
    do {
        printf("You have %d dollars\nWager: ", cash);
        while (scanf("%d", &w) == 1 && (w < 1 || w > cash)) printf("Invalid amount\nWager: ");
        s = dice();
        if (s == 7 || s == 11) { printf("You win\n"); cash += w; }
        else if (s == 2 || s == 3) { printf("You lose\n"); cash -= w; }
        else {
            printf("Your point is %d\n", s);
            do { t = dice(); } while (t != s && t != 7);
            if (t == s) { printf("You win\n"); cash += w; }
            else printf("You lose\n");
        }
        printf("Now you have %d dollars\n", cash);
        if (cash == 0) { printf("You are broke\n"); return 0; }
        printf("Play again? ");
    } while (scanf(" %c", &again) == 1 && again == 'y');
    printf("You quit with %d dollars\n", cash);
    return 0;
}
