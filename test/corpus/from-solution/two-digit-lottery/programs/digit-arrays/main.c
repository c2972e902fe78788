#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int lot[2], me[2], pick, total = 0, rounds = 0;
    char reply[10];
    srand(time(0));
    do {
        int hits = 0, prize = 0;
        do {
            printf("Ticket number : ");
            scanf("%d", &pick);
            if (pick < 10 || pick > 99) printf("Out of range\n");
        } while (pick < 10 || pick > 99);
        me[0] = pick / 10;  me[1] = pick % 10;
        lot[0] = 1 + rand() % 9;
        lot[1] = rand() % 10;
        for (int i = 0; i < 2; i++)
            for (int j = 0; j < 2; j++)
                if (me[i] == lot[j]) hits++;
        if (me[0] == lot[0] && me[1] == lot[1]) prize = 5000;
        else if (me[0] == lot[1] && me[1] == lot[0]) prize = 1500;
        else if (hits) prize = 200;
        printf("\n\tYours\t: %d\n\tDrawn\t: %d%d\n\tPrize\t: $%d\n", pick, lot[0], lot[1], prize);
        if (!prize) printf("\t(no match)\n");
        total += prize;
        rounds++;
        printf("\nContinue [y/n] : ");
        scanf("%9s", reply);
    } while (reply[0] == 'y');
    printf("\n\tRounds\t: %d\n\tTotal\t: $%d\n", rounds, total);
    return 0;
}
