#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int pick, num, prize, total = 0, rounds = 0;
    char again = 'y';
    srand(time(NULL));
    while (again == 'y') {
        printf("Your pick (10-99): ");
        scanf("%d", &pick);
        while (pick < 10 || pick > 99) {
            printf("Invalid pick, try again: ");
            scanf("%d", &pick);
        }
        num = 10 + rand() % 90;
        printf("The lottery number is %d\n", num);
        int a = pick / 10, b = pick % 10, x = num / 10, y = num % 10;
        if (pick == num) prize = 5000;
        else if (a == y && b == x) prize = 1500;
        else if (a == x || a == y || b == x || b == y) prize = 200;
        else prize = 0;
        if (prize) printf("You win $%d\n", prize);
        else printf("No match\n");
        total =+ prize;
        rounds++;
        printf("Play again (y/n)? ");
        scanf(" %c", &again);
    }
    printf("Rounds played: %d\nTotal won: $%d\n", rounds, total);
    return 0;
}
