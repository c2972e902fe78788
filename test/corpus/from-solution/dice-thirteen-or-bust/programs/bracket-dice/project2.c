#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int throwDie(int *total) {
    int v = (int)(rand() / (RAND_MAX + 1.0) * 6) + 1;
    printf("[%d] ", v);
    *total += v;
    return v;
}

int main() {
    int human = 0, cpu = 0, ch, junk;
    srand(time(NULL));

    printf("===== YOUR TURN =====\n");
    throwDie(&human);
    throwDie(&human);
    printf("\nTotal: %d\n", human);
    do {
        printf("One more die? [y/n] ");
        ch = getchar();
        while ((junk = getchar()) != '\n' && junk != EOF); //clear buffer
        if (ch == 'y') {
            throwDie(&human);
            printf("\nTotal: %d\n", human);
        } else if (ch != 'n') {
            printf("Unknown command\n");
        }
    } while (ch != 'n' && human < 13);

    if (human > 13) {
        printf("You are BUST\n");
        printf("RESULT: Computer wins\n");
        exit(0);
    }
    printf("===== COMPUTER TURN =====\n");
    while (cpu < 10) throwDie(&cpu);
    printf("\nTotal: %d\n", cpu);
    if (cpu > 13) {
        printf("Computer is BUST\n");
        cpu = 0;
    }
    if (human > cpu) printf("RESULT: You win\n");
    if (human < cpu) printf("RESULT: Computer wins\n");
    if (human == cpu) printf("RESULT: Tie\n");
    return 0;
}
