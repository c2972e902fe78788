#include <stdio.h>

void printBoard(char a[3][4]) {
    printf("\nCurrent board:\n");
    for (int i = 0; i < 3; i++) {
        for (int j = 0; j < 4; j++) printf("[%c]", a[i][j]);
        printf("\n");
    }
}

int same(char x, char y, char z) {
    return x != ' ' && x == y && y == z;
}

int main() {
    char a[3][4], piece = 'X';
    int over = 0, col;
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 4; j++) a[i][j] = ' ';
    printf("*** CONNECT THREE ***\nTake turns dropping pieces. X starts.\n");
    printBoard(a);
    for (int turn = 1; turn <= 12 && !over; turn++) {
        piece = turn % 2 ? 'X' : 'O';
        printf("Turn %d\n", turn);
        int placed = 0;
        while (!placed) {
            printf("Player %c, pick a column from 1 to 4: ", piece);
            scanf("%d", &col);
            if (col >= 1 && col <= 4)
                for (int i = 2; i >= 0 && !placed; i--)
                    if (a[i][col-1] == ' ') { a[i][col-1] = piece; placed = 1; }
            if (!placed) printf("You can't go there!\n");
        }
        printBoard(a);
        for (int i = 0; i < 3; i++)
            if (same(a[i][0], a[i][1], a[i][2]) || same(a[i][1], a[i][2], a[i][3])) over = 1;
        for (int j = 0; j < 4; j++)
            if (same(a[0][j], a[1][j], a[2][j])) over = 1;
        for (int j = 1; j < 3; j++)
            if (same(a[0][j-1], a[1][j], a[2][j+1]) || same(a[2][j-1], a[1][j], a[0][j+1])) over = 1;
    }
    if (over) printf("Three in a row! Player %c has won.\n", piece);
    else printf("The board is full, so it is a draw.\n");
    return 0;
}
