#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int depth, h = 0, d, total = 0;
    srand(time(NULL));
    do {
        printf("Enter depth (5-20): ");
        scanf("%d", &depth);
        if (depth < 5 || depth > 20) printf("Invalid depth\n");
    } while (depth < 5 || depth > 20);
    printf("Day\tClimb\tHeight\tSlip\tHeight\n");
    for (d = 1; ; d++) {
        int c = rand() % 4 + 2;
        h += c;
        printf("%d\t%d\t%d", d, c, h);
        if (h >= depth) break;
        int s = rand() % 3;
        h -= s;
        total += s;
        printf("\t%d\t%d\n", s, h);
    }
    printf("\nDays: %d\nFeet slipped: %d\n", d, total);
    return 0;
}
