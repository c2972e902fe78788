#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int mine[6][6], near[6][6], seen[6][6];
void draw(int end) {
    printf("\n");
    for (int i = 1; i < 5; i++) {
        for (int j = 1; j < 5; j++) {
            if (end && mine[i][j]) printf("* ");
            else if (seen[i][j]) printf("%d ", near[i][j]);
            else printf("# ");
        }
        printf("\n");
    }
}
int main() {
    int r, c, n = 0, safe = 0;
    srand(time(NULL));
    while (n < 3) {
        r = rand() % 4 + 1; c = rand() % 4 + 1;
        if (mine[r][c]) continue;
        mine[r][c] = 1; n++;
        for (int i = -1; i < 2; i++) for (int j = -1; j < 2; j++) near[r + i][c + j]++;
    }
    printf("Welcome to Minefield!\n");
    while (1) {
        draw(0);
        printf("Row (1-4): "); scanf("%d", &r);
        printf("Column (1-4): "); scanf("%d", &c);
        if (r < 1 || r > 4 || c < 1 || c > 4) { printf("That square is off the board!\n"); continue; }
        if (seen[r][c]) { printf("That square is already open!\n"); continue; }
        if (mine[r][c]) { printf("BOOM! You lose.\n"); break; }
        seen[r][c] = 1;
        if (++safe == 13) { printf("You cleared the field. You win!\n"); break; }
    }
    draw(1);
    return 0;
}
