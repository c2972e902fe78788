#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* 0 water, 1 ship, 2 miss, 3 hit */
int grid[4][4];

void print_grid(void)
{
    printf("\n   1  2  3  4\n");
    for (int i = 0; i < 4; i++) {
        printf("%d", i + 1);
        for (int j = 0; j < 4; j++)
            printf("  %c", "..OX"[grid[i][j]]);
        printf("\n");
    }
}

int main(void)
{
    int r, c, ammo = 10, hits = 0;
    srand(time(NULL));
    int down = rand() % 2;
    int right = 1 - down;
    int sr = rand() % (4 - 2 * down);
    int sc = rand() % (4 - 2 * right);
    for (int i = 0; i < 3; i++)
        grid[sr + i * down][sc + i * right] = 1;

    printf("BATTLESHIP\n");
    while (ammo > 0 && hits < 3) {
        print_grid();
        printf("%d shots left\nRow and column? ", ammo);
        if (scanf("%d %d", &r, &c) != 2)
            return 1;
        if (r < 1 || r > 4 || c < 1 || c > 4) {
            printf("Off the board, try again.\n");
            continue;
        }
        if (grid[r - 1][c - 1] >= 2) {
            printf("You already shot there.\n");
            continue;
        }
        ammo--;
        grid[r - 1][c - 1] += 2;
        if (grid[r - 1][c - 1] == 3) {
            hits++;
            printf("It's a hit!\n");
        } else {
            printf("It's a miss.\n");
        }
    }
    if (hits == 3) {
        printf("Ship sunk! You used %d shots.\n", 10 - ammo);
    } else {
        printf("Out of shots, you lose.\n");
        printf("Ship: row %d col %d to row %d col %d\n", sr + 1, sc + 1, sr + 2 * down + 1, sc + 2 * right + 1);
    }
    return 0;
}
