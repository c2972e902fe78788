#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int between(int lo, int hi) { return lo + rand() % (hi - lo + 1); }
int question(int n) {
    int q = between(1, 6), d = between(2, 9), g;
    printf("\nNumber %d\nDivide %d by %d.\nYour anwser: ", n, q * d, d);
    scanf("%d", &g);
    if (g == q) { puts("Thats correct, 2 points."); return 2; }
    printf("Oops, thats not it. You have 1 try left.\nYour anwser: ");
    scanf("%d", &g);
    if (g == q) { puts("Thats correct, 1 point."); return 1; }
    printf("No points. The result is %d because %d x %d = %d.\n", q, q, d, q * d);
    return 0;
}
int main(void) {
    int sum = 0;
    srand(time(NULL));
    puts("*****************\n* Math is fun!! *\n*****************");
    for (int n = 1; n <= 5; n++) sum += question(n);
    printf("\nQuiz finished.\nOut of 10 points you scored %d.\n", sum);
    switch (sum / 4) {
        case 0: puts("Ask for some extra practice sheets."); break;
        case 1: puts("Fair, you are getting there."); break;
        default: puts("Brilliant!");
    }
}
