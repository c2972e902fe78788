#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int question(void) {
    int a = rand() % 6 + 1, b = rand() % 6 + 1, u;
    printf("\nHow much is %d + %d ?\nYour answer: ", a, b);
    scanf("%d", &u);
    if (u == a + b) { printf("Very good! %d is right.\n", u); return 1; }
    printf("Not quite.\nThe right answer was %d.\n", a + b);
    return 0;
}
int main(void) {
    int n, s = 0;
    srand((unsigned)time(NULL));
    printf("How long should the quiz be? ");
    scanf("%d", &n);
    printf("OK, %d questions. Good luck!\n", n);
    for (int i = 0; i < n; i++) s += question();
    printf("\nQuiz over. You solved %d of the %d questions.\nGoodbye.\n", s, n);
    return 0;
}
