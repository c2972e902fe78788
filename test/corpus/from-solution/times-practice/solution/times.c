#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    const char *praise[] = {"Very good!", "Excellent!", "Nice work!", "Keep it up!"};
    int questions, score = 0;
    srand(time(NULL));
    printf("Times table practice\n");
    printf("How many questions? ");
    if (scanf("%d", &questions) != 1) return 0;
    for (int q = 0; q < questions; q++) {
        int a = rand() % 9 + 1;
        int b = rand() % 9 + 1;
        int answer, tries = 0;
        for (;;) {
            printf("How much is %d times %d? ", a, b);
            if (scanf("%d", &answer) != 1) return 0;
            tries++;
            if (answer == a * b) break;
            printf("No. Please try again.\n");
        }
        printf("%s\n", praise[rand() % 4]);
        if (tries == 1) score++;
    }
    printf("You got %d out of %d right on the first try.\n", score, questions);
    return 0;
}
