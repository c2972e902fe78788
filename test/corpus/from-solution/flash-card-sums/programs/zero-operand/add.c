#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int ask(int a, int b)
{
    int x;
    printf("How much is %d plus %d? ", a, b);
    scanf("%d", &x);
    return x == a + b;
}

int main()
{
    const char *good[] = {"Very good!", "Excellent!", "Nice work!", "Keep up the good work!"};
    const char *bad[] = {"No. Please try again.", "Wrong. Try once more.", "Don't give up!", "No. Keep trying."};
    int n, first = 0, wrong = 0;
    srand(time(NULL));
    printf("Number of cards: ");
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int a = rand() % 10;
        int b = rand() % 10;
        int m = 0;
        while (!ask(a, b)) {
            printf("%s\n", bad[rand() % 4]);
            m++;
        }
        printf("%s\n", good[rand() % 4]);
        wrong += m;
        if (m == 0) first++;
    }
    printf("Right first time: %d out of %d\nWrong answers: %d\n", first, n, wrong);
    return 0;
}
