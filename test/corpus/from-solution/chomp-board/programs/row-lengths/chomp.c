#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int len[3] = {4, 4, 4};
void eat(int r, int c) {
    for (int i = r - 1; i < 3; i++)
        if (len[i] >= c) len[i] = c - 1;
}
int main(void) {
    int r, c, bites = 0;
    srand(time(NULL));
    while (1) {
        for (int i = 0; i < 3; i++)
            for (int j = 0; j < 4; j++)
                printf("%c%c", j >= len[i] ? '.' : i + j == 0 ? 'P' : '#', j == 3 ? '\n' : ' ');
        do {
            printf("Row: "); scanf("%d", &r);
            printf("Column: "); scanf("%d", &c);
            if (c > len[r - 1]) printf("That square is already eaten.\n");
        } while (c > len[r - 1]);
        bites++;
        eat(r, c);
        if (len[0] == 0) { printf("You ate the poison. The computer wins!\n"); break; }
        if (len[0] + len[1] == 1) {
            printf("Computer bites row 1, column 1.\nThe computer ate the poison. You win!\n");
            break;
        }
        do { r = rand() % 3 + 1; c = rand() % 4 + 1; } while (c > len[r - 1] || r + c == 2);
        printf("Computer bites row %d, column %d.\n", r, c);
        eat(r, c);
    }
    printf("Your bites: %d\n", bites);
    return 0;
}
