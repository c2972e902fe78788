#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int score = 0;
    srand(time(NULL));
    printf("Welcome to the Division Quiz!\n");
    for (int q = 1; q <= 5; q++) {
        int divisor = rand() % 8 + 2;
        int answer = rand() % 6 + 1;
        int guess;
        printf("Question %d: What is %d / %d? ", q, divisor * answer, divisor);
        if (scanf("%d", &guess) != 1) return 1;
        if (guess == answer) {
            printf("Correct!\n");
            score += 2;
            continue;
        }
        printf("That is wrong.\nSecond try: ");
        if (scanf("%d", &guess) != 1) return 1;
        if (guess == answer) {
            printf("Correct!\n");
            score += 1;
        } else {
            printf("The answer is %d.\n", answer);
        }
    }
    printf("Your score: %d out of 10\n", score);
    if (score >= 8) printf("Excellent work!\n");
    else if (score >= 4) printf("Not bad.\n");
    else printf("You need more practice.\n");
    printf("Goodbye.\n");
    return 0;
}
