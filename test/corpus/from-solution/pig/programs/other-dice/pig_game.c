#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* three coin flips make 0 to 7; start over on 0 or 7 */
int roll_die(void)
{
    int n;
    do {
        n = 0;
        for (int i = 0; i < 3; i++)
            n = n * 2 + (rand() > RAND_MAX / 2);
    } while (n < 1 || n > 6);
    return n;
}

int main(void)
{
    int user = 0, comp = 0;
    bool user_up = true;
    srand(time(NULL));
    puts("Welcome to Pig!");
    while (user < 40 && comp < 40) {
        int running = 0;
        puts(user_up ? "Your turn." : "Computer's turn.");
        while (true) {
            int action = 1;
            if (user_up) {
                printf("1) Roll  2) Hold\nChoice: ");
                if (scanf("%d", &action) < 1) return 1;
            } else if (running >= 20 || comp + running >= 40) {
                action = 2;
            }
            if (action == 2) {
                printf("%s %d.\n", user_up ? "You hold and bank" : "Computer holds and banks", running);
                break;
            }
            if (action != 1) {
                puts("Invalid choice.");
                continue;
            }
            int value = roll_die();
            printf("%s rolled %d.\n", user_up ? "You" : "Computer", value);
            if (value == 1) {
                puts("Bust! No points this turn.");
                running = 0;
                break;
            }
            running += value;
            printf("Turn total: %d\n", running);
        }
        if (user_up) user += running;
        else comp += running;
        printf("Score: you %d, computer %d\n", user, comp);
        user_up = !user_up;
    }
    puts(user > comp ? "You win!" : "Computer wins!");
    return 0;
}
