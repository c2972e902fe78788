#include <stdio.h>

int main(void)
{
    char m[12][12] = {0};
    int i, j, c, n, done = 0;
    for (i = 4; i < 8; i++) for (j = 1; j <= 5; j++) m[i][j] = '-';
    printf("CONNECT FOUR\nX starts. Type a column number to drop a peice.\n\n");
    for (i = 4; i < 8; i++) { for (j = 1; j <= 5; j++) printf("%3c", m[i][j]); printf("\n"); }

    for (n = 1; n <= 20 && !done; n++) {
        char p = (n % 2) ? 'X' : 'O';
        printf("\nPlayer %c > ", p);
        scanf("%d", &c);
        while (c < 1 || c > 5 || m[4][c] != '-') {
            printf("Not possible, again player %c > ", p);
            scanf("%d", &c);
        }
        i = 7;
        while (m[i][c] != '-') i--;
        m[i][c] = p;
        printf("%c dropped in column %d\n", p, c);
        for (i = 4; i < 8; i++) { for (j = 1; j <= 5; j++) printf("%3c", m[i][j]); printf("\n"); }
        for (i = 4; i < 8; i++)
            for (j = 1; j <= 5; j++) {
                if (m[i][j] != p) continue;
                if (m[i][j+1] == p && m[i][j+2] == p && m[i][j+3] == p) done = 1;
                if (m[i+1][j] == p && m[i+2][j] == p && m[i+3][j] == p) done = 1;
                if (m[i+1][j+1] == p && m[i+2][j+2] == p && m[i+3][j+3] == p) done = 1;
                if (m[i-1][j+1] == p && m[i-2][j+2] == p && m[i-3][j+3] == p) done = 1;
            }
        if (done) printf("Player %c connected four and wins\n", p);
    }
    if (!done) printf("No more moves - draw\n");
    return 0;
}
