#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int rnd(int lo, int hi) { return lo + (int)(rand() / (RAND_MAX + 1.0) * (hi - lo + 1)); }
int main() {
    int n, left, c = 0, s = 0;
    srand(time(NULL));
    printf("Welcome to multiplcation practice\nRight answers are worth 5 points, wrong ones lose 1.\n\n");
again:
    printf("how many questions (3-8)\n");
    scanf("%d", &n);
    if (n < 3 || n > 8) { printf("try again\n"); goto again; }
    for (left = n; left > 0; left--) {
        int a = rnd(2, 9), b = rnd(2, 5), t;
        printf("(%d to go)\n%d x ? = %d\ntype the missing number\n", left, a, a * b);
        scanf("%d", &t);
        if (t == b) { c++; s += 5; printf("Yes!\n"); }
        else { s--; printf("No, you typed %d but it was %d\n", t, b); }
    }
    printf("You got %d right from %d questions\nYour score is %d\n", c, n, s);
    printf(2 * c < n ? "Keep practicing\n" : "Passed\n");
    printf("Thanks for playing\n");
}
