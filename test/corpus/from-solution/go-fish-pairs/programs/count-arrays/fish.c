#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int used[24], me[7], pc[7];
int draw(void) {
    int i;
    do i = rand() % 24; while (used[i]);
    used[i] = 1;
    return i / 4 + 1;
}
void show(void) {
    printf("hand:");
    for (int r = 1; r <= 6; r++) for (int k = 0; k < me[r]; k++) printf(" %d", r);
    printf("\n");
}
int main(void) {
    int r, pairs = 0;
    srand(time(0));
    for (int i = 0; i < 5; i++) me[draw()]++;
    for (int i = 0; i < 5; i++) pc[draw()]++;
    for (int t = 0; t < 4; t++) {
        show();
        for (;;) {
            printf("rank? ");
            if (scanf("%d", &r) != 1) return 0;
            if (r >= 1 && r <= 6 && me[r]) break;
            puts("not in your hand");
        }
        if (pc[r]) { printf("got %d\n", pc[r]); me[r] += pc[r]; pc[r] = 0; }
        else { r = draw(); me[r]++; printf("go fish: %d\n", r); }
    }
    show();
    for (r = 1; r <= 6; r++) pairs += me[r] / 2;
    printf("%d pairs\n", pairs);
    return 0;
}
