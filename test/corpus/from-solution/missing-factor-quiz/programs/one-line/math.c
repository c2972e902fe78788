#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int total, i, x, y, user, good = 0, pts = 0;
    srand(time(NULL));
    printf("Number of problems: ");
    scanf("%d", &total);
    while (total < 3 || total > 8) {
        printf("Only 3 to 8 allowed!\nNumber of problems: ");
        scanf("%d", &total);
    }
    for (i = 1; i <= total; i++) {
        x = rand() % 8 + 2;
        y = rand() % 4 + 2;
        printf("Q%d) %d * __ = %d  answer: ", i, x, x * y);
        scanf("%d", &user);
        if (user == y) { printf("correct\n"); good++; pts += 5; }
        else { printf("incorrect, answer is %d\n", y); pts -= 1; }
    }
    printf("\n%d/%d correct, %d points\n", good, total, pts);
    if (good * 2 >= total) printf("you pass\n");
    else printf("you need more practise\n");
    return 0;
}
