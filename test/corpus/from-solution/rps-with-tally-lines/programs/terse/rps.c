#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    char *name[] = {"rock", "paper", "scissors"}, s[20];
    int n, i, p, c, w = 0, l = 0, t = 0;
    srand(time(NULL));
    printf("rounds? ");
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        printf("rock/paper/scissors: ");
        scanf("%19s", s);
        p = s[0] == 'r' ? 0 : s[0] == 'p' ? 1 : 2;
        c = rand() % 3;
        printf("cpu: %s\n", name[c]);
        if (p == c) { puts("tie"); t++; }
        else if ((c + 1) % 3 == p) { puts("you win"); w++; }
        else { puts("you lose"); l++; }
    }
    printf("wins=%d losses=%d ties=%d\n", w, l, t);
    return 0;
}
