#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int playerTurn(void)
{
    int total = 0, roll;
    char c;
    do {
        roll = rand() % 6 + 1;
        printf("You rolled a %d\n", roll);
        if (roll == 1) {
            printf("No points this turn!\n");
            return 0;
        }
        total += roll;
        printf("Turn total: %d\n", total);
        printf("Roll or hold? (r/h): ");
        scanf(" %c", &c);
    } while (c == 'r');
    return total;
}

int computerTurn(void)
{
    int total = 0, roll;
    while (total < 15) {
        roll = rand() % 6 + 1;
        printf("Computer rolled a %d\n", roll);
        if (roll == 1) {
            printf("No points this turn!\n");
            return 0;
        }
        total += roll;
        printf("Turn total: %d\n", total);
    }
    printf("Computer holds.\n");
    return total;
}

int main(void)
{
    int target, you = 0, comp = 0;
    srand(time(NULL));
    printf("Welcome to Pig!\n");
    printf("Enter target score: ");
    scanf("%d", &target);
    while (1) {
        you += playerTurn();
        printf("Score: You %d, Computer %d\n\n", you, comp);
        if (you >= target) {
            printf("You win!\n");
            break;
        }
        comp += computerTurn();
        printf("Score: You %d, Computer %d\n\n", you, comp);
        if (comp >= target) {
            printf("Computer wins!\n");
            break;
        }
    }
    return 0;
}
