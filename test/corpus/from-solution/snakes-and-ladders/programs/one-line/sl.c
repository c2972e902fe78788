#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int at[2] = {0, 0}, who = 0;
    char line[80];
    srand(time(NULL));
    while (1) {
        printf("P%d [enter] ", who + 1);
        fgets(line, sizeof line, stdin);
        int r = rand() % 6 + 1;
        printf("rolled %d, ", r);
        if (at[who] + r > 30) printf("overshoot, ");
        else at[who] += r;
        switch (at[who]) {
        case 3: at[who] = 11; printf("ladder, "); break;
        case 8: at[who] = 17; printf("ladder, "); break;
        case 15: at[who] = 24; printf("ladder, "); break;
        case 13: at[who] = 5; printf("snake, "); break;
        case 22: at[who] = 10; printf("snake, "); break;
        case 27: at[who] = 18; printf("snake, "); break;
        }
        printf("now at %d\n", at[who]);
        if (at[who] == 30) break;
        who = !who;
    }
    printf("P%d wins\n", who + 1);
    return 0;
}
