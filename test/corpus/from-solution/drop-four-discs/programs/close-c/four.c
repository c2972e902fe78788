#include <stdio.h>
#include <string.h>

char b[4][5];

void show(void)
{
    printf("1 2 3 4 5\n");
    for (int i = 0; i < 4; i++)
        printf("%c %c %c %c %c\n", b[i][0], b[i][1], b[i][2], b[i][3], b[i][4]);
}

int win(char p)
{
    int i, j;
    for (j = 0; j < 5; j++)
        if (b[0][j]==p && b[1][j]==p && b[2][j]==p && b[3][j]==p) return 1;
    for (j = 0; j < 2; j++) {
        for (i = 0; i < 4; i++)
            if (b[i][j]==p && b[i][j+1]==p && b[i][j+2]==p && b[i][j+3]==p) return 1;
        if (b[0][j]==p && b[1][j+1]==p && b[2][j+2]==p && b[3][j+3]==p) return 1;
        if (b[3][j]==p && b[2][j+1]==p && b[1][j+2]==p && b[0][j+3]==p) return 1;
    }
    return 0;
}

int main(void)
{
    int n = 0, col, r;
    char p = 'X';
    memset(b, '.', sizeof b);
    printf("Welcome to Connect Four\n");
    show();
    while (1) {
        printf("Player %c, choose a column: ", p);
        if (scanf("%d", &col) != 1) return 1;
        if (col < 1 || col > 5) { printf("There is no such column!\n"); continue; }
        for (r = 3; r >= 0 && b[r][col-1] != '.'; r--);
        if (r < 0) { printf("That column is full!\n"); continue; }
        b[r][col-1] = p;
        n++;
        show();
        if (win(p)) { printf("Player %c wins!\n", p); break; }
        if (n == 20) { printf("It's a draw.\n"); break; }
        if (p == 'X') p = 'O'; else p = 'X';
    }
    printf("Discs played: %d\n", n);
    return 0;
}
