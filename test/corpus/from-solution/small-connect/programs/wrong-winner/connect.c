#include <stdio.h>

char b[3][5] = {"....", "....", "...."};

void show() {
    for (int r = 0; r < 3; r++) printf("%c %c %c %c\n", b[r][0], b[r][1], b[r][2], b[r][3]);
}

int three(char x, char y, char z) { return x != '.' && x == y && x == z; }

int main() {
    char p = 'X';
    int n = 0, won = 0, col;
    show();
    while (!won && n < 12) {
        printf("Column for player %c: ", p);
        if (scanf("%d", &col) != 1) return 1;
        if (col < 1 || col > 4) { printf("Not a column.\n"); continue; }
        if (b[0][col-1] != '.') { printf("It is full.\n"); continue; }
        int r = 2;
        while (b[r][col-1] != '.') r--;
        b[r][col-1] = p;
        n++;
        show();
        for (r = 0; r < 3; r++) won += three(b[r][0], b[r][1], b[r][2]);
        for (int c = 0; c < 4; c++) won += three(b[0][c], b[1][c], b[2][c]);
        for (int c = 0; c < 2; c++)
            won += three(b[0][c], b[1][c+1], b[2][c+2]) + three(b[2][c], b[1][c+1], b[0][c+2]);
        p = p == 'X' ? 'O' : 'X';
    }
    if (won) printf("Player %c won!\n", p);
    else printf("No winner.\n");
    return 0;
}
