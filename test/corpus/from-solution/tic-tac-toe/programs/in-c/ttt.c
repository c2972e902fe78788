#include <stdio.h>
#include <stdlib.h>
#include <time.h>

char sq[] = "123456789";

void board(void)
{
    int i;
    for (i = 0; i < 9; i += 3) {
        printf(" %c | %c | %c\n", sq[i], sq[i + 1], sq[i + 2]);
        if (i < 6)
            printf("-----------\n");
    }
}

int same(int a, int b, int c)
{
    return sq[a] == sq[b] && sq[b] == sq[c];
}

int line(void)
{
    return same(0, 1, 2) || same(3, 4, 5) || same(6, 7, 8) || same(0, 3, 6) ||
           same(1, 4, 7) || same(2, 5, 8) || same(0, 4, 8) || same(2, 4, 6);
}

int main(void)
{
    int m, i, n, empty[9];
    srand(time(NULL));
    printf("Tic Tac Toe\n");
    board();
    for (;;) {
        printf("Enter your move (1-9): ");
        if (scanf("%d", &m) != 1)
            return 1;
        if (m < 1 || m > 9) {
            printf("Invalid square.\n");
            continue;
        }
        if (sq[m - 1] == 'X' || sq[m - 1] == 'O') {
            printf("That square is already taken.\n");
            continue;
        }
        sq[m - 1] = 'X';
        board();
        n = 0;
        for (i = 0; i < 9; i++)
            if (sq[i] == '1' + i)
                empty[n++] = i;
        if (line()) {
            printf("You win!\n");
            break;
        }
        if (n == 0) {
            printf("The game is a draw.\n");
            break;
        }
        m = empty[rand() % n];
        sq[m] = 'O';
        printf("Computer picks square %d\n", m + 1);
        board();
        if (line()) {
            printf("Computer wins!\n");
            break;
        }
    }
    return 0;
}
