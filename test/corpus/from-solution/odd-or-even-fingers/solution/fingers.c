#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static int read_number(const char *prompt) {
    int n;
    printf("%s", prompt);
    if (scanf("%d", &n) != 1) exit(1);
    return n;
}

static void play_match(void) {
    int you = 0, computer = 0;
    int rounds = read_number("How many rounds? ");
    for (int r = 1; r <= rounds; r++) {
        char call[16];
        int fingers;
        printf("Round %d\n", r);
        printf("Your call (odd/even): ");
        if (scanf("%15s", call) != 1) exit(1);
        while ((fingers = read_number("How many fingers (0-5)? ")) < 0 || fingers > 5)
            printf("That is not from 0 to 5.\n");
        int shown = rand() % 6;
        int total = fingers + shown;
        const char *parity = total % 2 == 0 ? "even" : "odd";
        printf("Computer shows %d.\n", shown);
        printf("The total is %d, which is %s.\n", total, parity);
        if (strcmp(call, parity) == 0) {
            you++;
            printf("You win the round.\n");
        } else {
            computer++;
            printf("Computer wins the round.\n");
        }
        printf("Score: you %d, computer %d\n", you, computer);
    }
    if (you > computer) printf("You win the match!\n");
    else if (you < computer) printf("Computer wins the match!\n");
    else printf("The match is a tie.\n");
}

int main(void) {
    char again;
    srand(time(NULL));
    printf("Odd or Even\n");
    do {
        play_match();
        printf("Play again? (y/n): ");
    } while (scanf(" %c", &again) == 1 && again == 'y');
    printf("Thanks for playing!\n");
    return 0;
}
