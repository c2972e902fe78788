/* Lab 7 - 2D arrays */
#include <stdio.h>
#include <stdlib.h>

int g[4][5];
const char sym[] = ".XO";

void print_grid() {
    for (int r = 3; r >= 0; r--) {
        for (int c = 0; c < 5; c++) printf("[%c]", sym[g[r][c]]);
        printf("\n");
    }
}

int line(int r, int c, int dr, int dc, int p) {
    for (int k = 0; k < 4; k++, r += dr, c += dc)
        if (r < 0 || r > 3 || c < 0 || c > 4 || g[r][c] != p) return 0;
    return 1;
}

int main() {
    int top[5] = {0}, p = 1, c;
    print_grid();
    for (int move = 1; move <= 20; move++) {
        printf("\n-- Move %d --\n", move);
        for (;;) {
            printf("%c to play, enter colum > ", sym[p]);
            if (scanf("%d", &c) != 1) exit(1);
            if (c < 1 || c > 5) printf("%d is not a valid colum\n", c);
            else if (top[c-1] > 3) printf("No space, colum is full\n");
            else break;
        }
        g[top[c-1]++][c-1] = p;
        print_grid();
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 5; j++)
                if (line(i,j,0,1,p) || line(i,j,1,0,p) || line(i,j,1,1,p) || line(i,j,1,-1,p)) {
                    printf("Four in a row! %c has won.\nNumber of discs: %d\n", sym[p], move);
                    return 0;
                }
        p = 3 - p;
    }
    printf("Nobody won, draw.\nNumber of discs: 20\n");
    return 0;
}
