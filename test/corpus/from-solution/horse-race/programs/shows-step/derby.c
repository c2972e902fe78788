#include <stdio.h>
#include <stdlib.h>
#include <time.h>
void lane(int h, int p, int step) {
    printf("H%d ", h);
    for (int k = 0; k < p; k++) printf(">");
    printf(" pos %d (+%d)\n", p, step);
}
int main() {
    int a[4] = {0, 0, 0, 0}, b, r = 0, w = 0;
    srand((unsigned) time(NULL));
    printf("HORSE RACING GAME\nFirst to 15 wins\n\nYour horse: ");
    scanf("%d", &b);
    while (b > 4 || b < 1) {
        printf("Wrong number, enter again: ");
        scanf("%d", &b);
    }
    while (a[0] < 15 && a[1] < 15 && a[2] < 15 && a[3] < 15) {
        printf("\nROUND %d\n", ++r);
        for (int i = 0; i < 4; i++) {
            int s = rand() % 3 + 1;
            a[i] += s;
            lane(i + 1, a[i], s);
        }
    }
    for (int i = 1; i < 4; i++) if (a[i] > a[w]) w = i;
    printf("\nRace over after %d rounds. Winner: horse %d\n", r, w + 1);
    if (b == w + 1) printf("YOU WIN\n"); else printf("YOU LOSE\n");
    return 0;
}
