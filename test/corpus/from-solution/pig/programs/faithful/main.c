#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int me = 0, cpu = 0, sum, d, pick;
    srand(time(0));
    printf("Welcome to Pig!\n");
    while (1) {
        printf("Your turn.\n");
        sum = 0;
        d = 0;
        pick = 0;
        while (d != 1 && pick != 2) {
            printf("1) Roll  2) Hold\n");
            printf("Choice: ");
            if (scanf("%d", &pick) != 1) return 1;
            switch (pick) {
            case 1:
                d = 1 + rand() % 6;
                printf("You rolled %d.\n", d);
                if (d == 1) {
                    printf("Bust! No points this turn.\n");
                } else {
                    sum = sum + d;
                    printf("Turn total: %d\n", sum);
                }
                break;
            case 2:
                me = me + sum;
                printf("You hold and bank %d.\n", sum);
                break;
            default:
                printf("Invalid choice.\n");
            }
        }
        printf("Score: you %d, computer %d\n", me, cpu);
        if (me >= 40) {
            printf("You win!\n");
            return 0;
        }

        printf("Computer's turn.\n");
        sum = 0;
        do {
            d = 1 + rand() % 6;
            printf("Computer rolled %d.\n", d);
            if (d != 1) {
                sum = sum + d;
                printf("Turn total: %d\n", sum);
            }
        } while (d != 1 && sum < 20 && cpu + sum < 40);
        if (d == 1) {
            printf("Bust! No points this turn.\n");
        } else {
            cpu = cpu + sum;
            printf("Computer holds and banks %d.\n", sum);
        }
        printf("Score: you %d, computer %d\n", me, cpu);
        if (cpu >= 40) {
            printf("Computer wins!\n");
            return 0;
        }
    }
}
