#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int s = 0, g;
    srand(time(NULL));
    for (int i = 1; i <= 5; i++) {
        int b = rand() % 8 + 2, c = rand() % 6 + 1;
        printf("Question %d\n%d divided by %d is: ", i, b * c, b);
        scanf("%d", &g);
        if (g == c) { puts("Yes!"); s += 2; continue; }
        printf("No. Retry: ");
        scanf("%d", &g);
        if (g == c) { puts("Yes!"); s++; }
        else printf("No, the right answer is %d\n", b);
    }
    printf("Points: %d of 10\n", s);
    puts(s >= 8 ? "Wonderful" : s > 4 ? "Alright" : "You have to practice");
}
