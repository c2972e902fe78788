#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define LIMIT 13
#define COMPUTER_STOPS_AT 10

static int roll(void)
{
    return rand() % 6 + 1;
}

static int player_turn(void)
{
    int first = roll();
    int second = roll();
    int total = first + second;
    printf("You rolled %d and %d. Your total is %d.\n", first, second, total);

    while (total < LIMIT) {
        char answer;
        printf("Roll another die (y/n)? ");
        if (scanf(" %c", &answer) != 1 || answer == 'n')
            break;
        if (answer == 'y') {
            int die = roll();
            total += die;
            printf("You rolled %d. Your total is %d.\n", die, total);
        } else {
            printf("Please answer y or n.\n");
        }
    }
    return total;
}

static int computer_turn(void)
{
    int total = 0;
    while (total < COMPUTER_STOPS_AT) {
        int die = roll();
        total += die;
        printf("The computer rolled %d.\n", die);
    }
    printf("The computer's total is %d.\n", total);
    return total;
}

int main(void)
{
    srand((unsigned) time(NULL));
    printf("Welcome to Thirteen or Bust!\n");

    int player = player_turn();
    if (player > LIMIT) {
        printf("You are bust. The computer wins.\n");
    } else {
        int computer = computer_turn();
        if (computer > LIMIT)
            printf("The computer is bust. You win!\n");
        else if (player > computer)
            printf("You win!\n");
        else if (player < computer)
            printf("The computer wins.\n");
        else
            printf("It is a tie.\n");
    }
    printf("Thanks for playing.\n");
    return 0;
}
