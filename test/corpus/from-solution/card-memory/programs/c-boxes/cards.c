#include <stdio.h>
#include <stdlib.h>
#include <time.h>
char deck[] = "JQKJQK";
int up[6];
void draw(int all) {
    puts("+---+---+---+---+---+---+");
    for (int i = 0; i < 6; i++) printf("| %c ", all || up[i] ? deck[i] : '?');
    puts("|\n+---+---+---+---+---+---+");
}
int main() {
    int x, y, used = 0, pairs = 0;
    srand(time(0));
    for (int k = 0; k < 100; k++) {
        x = rand() % 6; y = rand() % 6;
        char t = deck[x]; deck[x] = deck[y]; deck[y] = t;
    }
    puts("Lets test your memory!");
    do {
        printf("Turn %d (%d left after this)\n", used + 1, 11 - used);
        draw(0);
        printf("Your first pick: "); scanf("%d", &x);
        printf("Your second pick: "); scanf("%d", &y);
        printf("You picked %d and %d.\n", x, y);
        x--; y--; used++;
        if (up[x] || up[y]) puts("A card you picked is already face up.");
        else if (x == y) puts("Pick two different cards.");
        else {
            printf("First card: %c\nSecond card: %c\n", deck[x], deck[y]);
            if (deck[x] == deck[y]) { up[x] = up[y] = 1; pairs++; puts("They match :)"); }
            else puts("They don't match :(");
        }
    } while (used < 12 && pairs < 3);
    draw(1);
    if (pairs < 3) printf("You lost. You matched %d pairs.\n", pairs);
    else printf("You won! It took %d turns.\n", used);
}
