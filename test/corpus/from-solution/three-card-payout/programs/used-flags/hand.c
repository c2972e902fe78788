#include <stdio.h>
#include <stdlib.h>
#include <time.h>

const char *faces[13] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
const char *suits[4] = {"Hearts","Diamonds","Clubs","Spades"};

int play(void) {
    int used[4][13] = {{0}}, f[3], s[3];
    for (int i = 0; i < 3; i++) {
        do {
            s[i] = rand() % 4;
            f[i] = rand() % 13;
        } while (used[s[i]][f[i]]);
        used[s[i]][f[i]] = 1;
        printf("%5s of %s\n", faces[f[i]], suits[s[i]]);
    }
    if (s[0] == s[1] && s[1] == s[2]) { puts("** Flush **"); return 10; }
    if (f[0] == f[1] || f[1] == f[2] || f[0] == f[2]) { puts("** Match **"); return 5; }
    puts("Nothing this time");
    return 0;
}

int main(void) {
    int chips = 20, n = 0;
    char ans[10];
    srand(time(0));
    do {
        chips += play() - 2;
        n++;
        printf("Current chips: %d\n", chips);
        if (chips < 2) { puts("Not enough chips to go on."); break; }
        printf("New hand? (y/n) ");
        scanf("%9s", ans);
    } while (ans[0] == 'y');
    printf("\nHands played : %d\nFinal chips  : %d\n", n, chips);
    return 0;
}
