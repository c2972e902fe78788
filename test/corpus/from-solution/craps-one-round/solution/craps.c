#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int roll(void) {
    int a = rand() % 6 + 1;
    int b = rand() % 6 + 1;
    printf("You rolled %d + %d = %d\n", a, b, a + b);
    return a + b;
}

int main(void) {
    char again;
    srand(time(NULL));
    do {
        int sum = roll(), won;
        if (sum == 7 || sum == 11) won = 1;
        else if (sum == 2 || sum == 3 || sum == 12) won = 0;
        else {
            int point = sum;
            printf("The point is %d\n", point);
            do sum = roll(); while (sum != point && sum != 7);
            won = sum == point;
        }
        puts(won ? "You win." : "You lose.");
        printf("Play again (y/n)? ");
    } while (scanf(" %c", &again) == 1 && again == 'y');
    puts("Goodbye.");
    return 0;
}
