#include <stdio.h>
#include <stdlib.h>
#include <time.h>
struct planet { char name[10]; int place; };
int ask(struct planet p, int number) {
    int guess;
    printf("Q%d. What is the order of %s (1-8)? ", number, p.name);
    scanf("%d", &guess);
    if (guess == p.place) { printf("CORRECT\n\n"); return 1; }
    printf("WRONG - you said %d but it is %d\n\n", guess, p.place);
    return 0;
}
int main(void) {
    struct planet pool[] = {{"Mercury", 1}, {"Venus", 2}, {"Earth", 3}, {"Mars", 4}, {"Jupiter", 5}, {"Saturn", 6}, {"Uranus", 7}, {"Neptune", 8}};
    int left = 8, total, correct = 0;
    srand(time(NULL));
    printf("Enter the amount of questions: ");
    scanf("%d", &total);
    for (int i = 1; i <= total; i++) {
        int k = rand() % left;
        correct += ask(pool[k], i);
        pool[k] = pool[--left];
    }
    printf("==============\nAsked   : %d\nCorrect : %d\nWrong   : %d\n", total, correct, total - correct);
    printf("Result  : %s\n==============\n", correct * 2 >= total ? "Passed" : "Failed");
    return 0;
}
