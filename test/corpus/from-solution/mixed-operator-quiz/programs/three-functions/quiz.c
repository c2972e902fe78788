#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int digit() { return rand() % 9 + 1; }
int check(int key)
{
    int in;
    scanf("%d", &in);
    if (in == key) { printf("  RIGHT\n"); return 1; }
    printf("  WRONG (correct answer = %d)\n", key);
    return 0;
}
int add() { int a = digit(), b = digit(); printf("%d + %d = ", a, b); return check(a + b); }
int mul() { int a = digit(), b = digit(); printf("%d * %d = ", a, b); return check(a * b); }
int sub()
{
    int a = digit(), b = digit();
    if (a > b) { printf("%d - %d = ", a, b); return check(a - b); }
    printf("%d - %d = ", b, a);
    return check(b - a);
}
int main()
{
    int n, score = 0;
    srand(time(NULL));
    printf("#################\n#  MATHS  TEST  #\n#################\n");
    do { printf("Enter no of questions (max 8): "); scanf("%d", &n); } while (n < 1 || n > 8);
    for (int i = 1; i <= n; i++) {
        int k = rand() % 3 + 1;
        printf("[%d] ", i);
        if (k == 1) score += add();
        else if (k == 2) score += sub();
        else score += mul();
    }
    float per = (float)score / n * 100;
    printf("\nTotal questions : %d\nMarks obtained : %d\nPercentage : %.1f\n", n, score, per);
}
