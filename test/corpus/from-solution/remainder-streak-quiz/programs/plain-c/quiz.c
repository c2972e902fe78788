#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(void) {
    int right = 0, run = 0, best = 0, ans;
    srand(time(NULL));
    for (int i = 0; i < 6; i++) {
        int b = rand() % 4 + 2;
        int a = rand() % 41 + 10;
        printf("What is the remainder of %d divided by %d? ", a, b);
        scanf("%d", &ans);
        if (ans == a % b) { puts("Correct!"); right++; run++; }
        else { printf("Wrong, it is %d.\n", a % b); run = 0; }
        if (run > best) best = run;
    }
    printf("Right: %d out of 6\nLongest streak: %d\n", right, best);
    puts(right >= 3 ? "You passed." : "Keep practising.");
    return 0;
}
