#include <stdio.h>
#include <stdlib.h>
#include <time.h>
const char week[7][10] = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
int between(int lo, int hi) { return lo + (int)(rand() / (RAND_MAX + 1.0) * (hi - lo + 1)); }
int main(void) {
    int i, hits = 0;
    srand((unsigned)time(NULL));
    printf("#################\n# Calendar Quiz #\n#################\n");
    for (i = 0; i < 7; i++) printf("(%d) %s\n", i, week[i]);
    for (i = 1; i <= 5; i++) {
        int from = between(1, 7) - 1, n = between(2, 20), to = (from + n) % 7, user;
        printf("#%d. Starting on %s, count %d days. Where do you land? ", i, week[from], n);
        scanf("%d", &user);
        if (user == to) { hits++; printf("Right, it is %s.\n", week[to]); }
        else printf("Wrong, it is %s.\n", week[to]);
    }
    printf("Right answers: %d\nPercentage: %.2f%%\n", hits, hits * 100.0 / 5);
    if (hits >= 3) printf("You have passed.\n");
    else printf("Go and practise more.\n");
    return 0;
}
