#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int pick(int max) { return 1 + rand() % max; }
int ask(char *which) {
    int n;
    printf("Turn the %s dial to: ", which);
    scanf("%d", &n);
    return n;
}
void clue(char *which, int diff) {
    if (diff > 0) printf("  -> go higher on the %s\n", which);
    if (diff < 0) printf("  -> go lower on the %s\n", which);
    if (diff == 0) printf("  -> you nailed the %s\n", which);
}
int main() {
    srand(time(0));
    int A = pick(6);
    int B = pick(6);
    int i;
    for (i = 0; i < 4; i++) {
        int a = ask("left");
        int b = ask("right");
        if (a <= 0 || a >= 7 || b <= 0 || b >= 7) {
            printf("The dial wont turn that far.\n");
            i--;
            continue;
        }
        printf("You pull the handle...\n");
        if (a == A && b == B) break;
        clue("left", A - a);
        clue("right", B - b);
    }
    if (i < 4) printf("It opens! Your rich!\nNumber of tries: %d\n", i + 1);
    else printf("BEEP BEEP BEEP! Alarm!\nLeft was %d, right was %d\n", A, B);
    return 0;
}
