#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void make_code(char out[])
{
    /* there are 6*6*6*6 codes, pick one */
    int n = rand() % 1296;
    for (int p = 3; p >= 0; p--) {
        out[p] = '1' + n % 6;
        n /= 6;
    }
    out[4] = 0;
}

void get_guess(int round, char buf[])
{
    while (1) {
        printf("Enter guess %d: ", round);
        if (scanf("%49s", buf) != 1) exit(1);
        int len = 0;
        while (buf[len] >= '1' && buf[len] <= '6') len++;
        if (len == 4 && buf[len] == 0) return;
        printf("Invalid guess. Type 4 digits from 1 to 6.\n");
    }
}

int main(void)
{
    char code[5], copy[5], buf[50];
    int round = 0, black;

    srand(time(NULL));
    make_code(code);
    printf("Welcome to Mastermind!\n");
    do {
        int white = 0;
        black = 0;
        get_guess(++round, buf);
        strcpy(copy, code);
        for (int p = 0; p < 4; p++)
            if (buf[p] == copy[p]) {
                black++;
                copy[p] = '*';
                buf[p] = '-';
            }
        for (int p = 0; p < 4; p++) {
            char *hit = strchr(copy, buf[p]);
            if (hit != NULL) {
                white++;
                *hit = '*';
            }
        }
        printf("Exact: %d, Misplaced: %d\n", black, white);
    } while (black < 4 && round < 8);

    if (black == 4)
        printf("You cracked the code! Guesses used: %d\n", round);
    else
        printf("You lose. The code was %s.\n", code);
    return 0;
}
