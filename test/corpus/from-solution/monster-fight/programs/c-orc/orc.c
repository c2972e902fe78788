#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int roll(int a, int b) { return a + rand() % (b - a + 1); }
int main() {
    int p = 50, o = 40, c, d;
    srand(time(0));
    do {
        printf("[you %d] [orc %d]\n1 attack 2 heal 3 flee? ", p, o);
        if (scanf("%d", &c) != 1 || c == 3) { puts("Ran away!"); return 0; }
        if (c == 1) { o -= d = roll(6, 12); printf("Orc takes %d\n", d); }
        else { p += 10; if (p > 50) p = 50; puts("Feeling better"); }
        if (o > 0) { p -= d = roll(4, 10); printf("You take %d\n", d); }
    } while (p > 0 && o > 0);
    puts(p > 0 ? "You killed the orc" : "The orc killed you");
}
