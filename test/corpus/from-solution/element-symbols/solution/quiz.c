#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>

int main(void) {
    const char *name[] = {"gold", "iron", "sodium", "silver", "lead", "copper"};
    const char *symbol[] = {"Au", "Fe", "Na", "Ag", "Pb", "Cu"};
    int used[6] = {0}, score = 0;
    char answer[64];
    srand(time(NULL));
    puts("Chemistry quiz");
    for (int i = 0; i < 4; i++) {
        int q;
        do q = rand() % 6; while (used[q]);
        used[q] = 1;
        printf("What is the symbol for %s? ", name[q]);
        scanf("%63s", answer);
        if (strcasecmp(answer, symbol[q]) == 0) {
            puts("Correct!");
            score += 2;
            continue;
        }
        printf("Wrong. It starts with %c.\nSecond try: ", symbol[q][0]);
        scanf("%63s", answer);
        if (strcasecmp(answer, symbol[q]) == 0) {
            puts("Correct!");
            score++;
        } else printf("Wrong. The symbol is %s.\n", symbol[q]);
    }
    printf("Score: %d out of 8\n", score);
    puts(score >= 4 ? "You passed." : "You failed.");
    return 0;
}
