#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int d[5], p[5], faces[7] = {0}, groups[6] = {0};
    int i, n, bad;
    char line[200];
    srand(time(NULL));
    printf("Dice:");
    for (i = 0; i < 5; i++) {
        d[i] = rand() % 6 + 1;
        printf(" %d", d[i]);
    }
    printf("\n");
    do {
        printf("Positions: ");
        if (!fgets(line, sizeof line, stdin)) return 1;
        n = sscanf(line, "%d %d %d %d %d", &p[0], &p[1], &p[2], &p[3], &p[4]);
        if (n == 1 && p[0] == 0) n = 0;
        bad = 0;
        for (i = 0; i < n; i++)
            if (p[i] < 1 || p[i] > 5) bad = 1;
        if (bad) printf("Bad position.\n");
    } while (bad);
    for (i = 0; i < n; i++) d[p[i] - 1] = rand() % 6 + 1;
    for (i = 0; i < 5; i++) faces[d[i]]++;
    for (i = 1; i <= 6; i++) groups[faces[i]]++;
    printf("Dice: %d %d %d %d %d -> ", d[0], d[1], d[2], d[3], d[4]);
    if (groups[5]) puts("Five of a kind");
    else if (groups[4]) puts("Four of a kind");
    else if (groups[3] && groups[2]) puts("Full house");
    else if (groups[1] == 5 && !(faces[1] && faces[6])) puts("Straight");
    else if (groups[3]) puts("Three of a kind");
    else if (groups[2] == 2) puts("Two pair");
    else if (groups[2]) puts("One pair");
    else puts("Nothing");
    return 0;
}
