#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int between(int lo, int hi) { return lo + rand() % (hi - lo + 1); }

int main(void) {
    char reply[16] = "y";
    int game = 0;
    srand((unsigned)time(0));
    while (reply[0] == 'y' || reply[0] == 'Y') {
        int max, guess, tries, secret;
        printf("\n--- Game %d ---\nEnter the max value: ", ++game);
        scanf("%d", &max);
        secret = between(1, max);
        for (tries = 1; ; tries++) {
            printf("Enter a number from 1 to %d: ", max);
            scanf("%d", &guess);
            if (guess == secret) break;
            printf("Wrong! Too %s. Try again.\n", guess > secret ? "high" : "low");
        }
        printf("Number of tries: %d\n", tries);
        printf("Congrats, %d is right!\n", secret);
        printf("Play agian (y/n): ");
        scanf("%15s", reply);
    }
    printf("You played %d game(s).\n", game);
    return 0;
}
