#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    char *d[] = {"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"};
    int ok = 0, a;
    srand(time(NULL));
    puts("Sun=0 Mon=1 Tue=2 Wed=3 Thu=4 Fri=5 Sat=6");
    for (int i = 0; i < 5; i++) {
        int t = rand() % 7;
        int k = 2 + rand() % 19;
        printf("%s + %d days = ", d[t], k);
        scanf("%d", &a);
        if (a == (t + k) % 7) { puts("right"); ok++; }
        else printf("wrong, %s\n", d[(t + k) % 7]);
    }
    printf("%d right, %d%%, %s\n", ok, ok * 20, ok > 2 ? "passed" : "practise more");
    return 0;
}
