#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int on[5][5];

void press(int r, int c) {
    on[r][c] ^= 1;
    on[r - 1][c] ^= 1;
    on[r + 1][c] ^= 1;
    on[r][c - 1] ^= 1;
    on[r][c + 1] ^= 1;
}

int show(void) {
    int lit = 0;
    for (int r = 1; r <= 3; r++)
        for (int c = 1; c <= 3; c++) {
            printf("%c%c", on[r][c] ? 'O' : '.', c == 3 ? '\n' : ' ');
            lit += on[r][c];
        }
    return lit;
}

int main(void) {
    int r, c, moves = 0;
    srand(time(NULL));
    for (int i = 0; i < 3; i++) {
        r = rand() % 3 + 1;
        c = rand() % 3 + 1;
        press(r, c);
    }
    int lit = show();
    while (lit > 0 && moves < 10) {
        printf("Enter row and column: ");
        if (scanf("%d %d", &r, &c) != 2) return 0;
        if (r < 1 || r > 3 || c < 1 || c > 3) {
            printf("That is not on the board.\n");
            continue;
        }
        press(r, c);
        moves++;
        lit = show();
        printf("Lights on: %d\n", lit);
    }
    if (lit == 0) printf("You won in %d moves!\n", moves);
    else printf("Out of moves. You lose.\n");
    return 0;
}
