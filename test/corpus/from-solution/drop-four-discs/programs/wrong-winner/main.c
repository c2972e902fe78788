#include <stdio.h>

char t[4][6] = {".....", ".....", ".....", "....."};

void board() {
    puts("  1 2 3 4 5");
    for (int i = 0; i < 4; i++) {
        printf("|");
        for (int j = 0; j < 5; j++) printf(" %c", t[i][j]);
        printf(" |\n");
    }
}

int same(char a, char b, char c, char d) { return a != '.' && a == b && b == c && c == d; }

int four() {
    for (int i = 0; i < 4; i++)
        if (same(t[i][0], t[i][1], t[i][2], t[i][3]) || same(t[i][1], t[i][2], t[i][3], t[i][4])) return 1;
    for (int j = 0; j < 5; j++)
        if (same(t[0][j], t[1][j], t[2][j], t[3][j])) return 1;
    for (int j = 0; j < 2; j++)
        if (same(t[0][j], t[1][j+1], t[2][j+2], t[3][j+3]) || same(t[3][j], t[2][j+1], t[1][j+2], t[0][j+3])) return 1;
    return 0;
}

int main() {
    char player = 'X';
    int discs = 0, c;
    board();
    while (!four() && discs < 20) {
        printf("Player %c, column: ", player);
        if (scanf("%d", &c) != 1) return 1;
        if (c < 1 || c > 5) puts("There is no column like that.");
        else if (t[0][c-1] != '.') puts("That column is full.");
        else {
            int r = 3;
            while (t[r][c-1] != '.') r--;
            t[r][c-1] = player;
            discs++;
            board();
            player = player == 'X' ? 'O' : 'X';
        }
    }
    if (four()) printf("Player %c wins!\n", player);
    else puts("Draw.");
    printf("Discs played: %d\n", discs);
    return 0;
}
