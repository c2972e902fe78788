#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    char *rank[] = {"2","3","4","5","6","7","8","9","10","J","Q","K","A"};
    char *suit[] = {"clubs","diamonds","hearts","spades"};
    int d[52], chips = 20, hands = 0, i;
    char ch = 'y';
    srand(time(NULL));
    while (ch == 'y') {
        for (i = 0; i < 52; i++) d[i] = i;
        for (i = 51; i > 0; i--) {
            int j = rand() % (i + 1), t = d[i];
            d[i] = d[j];
            d[j] = t;
        }
        for (i = 0; i < 3; i++) printf("[%s %s] ", rank[d[i] / 4], suit[d[i] % 4]);
        hands++;
        chips = chips - 2;
        if (d[0] % 4 == d[1] % 4 && d[1] % 4 == d[2] % 4) { printf("\nflush\n"); chips += 10; }
        else if (d[0] / 4 == d[1] / 4 || d[1] / 4 == d[2] / 4 || d[0] / 4 == d[2] / 4) { printf("\nmatch\n"); chips += 5; }
        else printf("\nnothing\n");
        printf("chips = %d\n", chips);
        if (chips < 2) break;
        printf("again? ");
        scanf(" %c", &ch);
    }
    printf("hands = %d, final chips = %d\n", hands, chips);
    return 0;
}
