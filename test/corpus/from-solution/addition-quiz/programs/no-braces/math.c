#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int score = 0, g;
    srand(time(0));
    for (int i = 0; i < 5; i++) {
        int a = rand() % 20, b = rand() % 20, k;
        if (rand() % 2) { printf("%d + %d = ", a, b); k = a + b; }
        else { printf("%d - %d = ", a, b); k = b - a; }
        scanf("%d", &g);
        if (g != k) printf("Wrong it is %d\n", k);
        else
            printf("Correct\n");
            score++;
    }
    printf("Score is %d\n%s\n", score, score == 5 ? "Perfect!" : score >= 3 ? "Good" : "Bad");
}
