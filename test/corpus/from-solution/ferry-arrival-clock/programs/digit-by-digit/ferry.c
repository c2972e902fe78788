#include <stdio.h>

void two(int n) { printf("%d%d", n / 10, n % 10); }

int main(void) {
    int hr, mi, len, ok = 0;
    while (!ok) {
        printf("What time do you depart? ");
        scanf("%d %d", &hr, &mi);
        ok = hr >= 0 && hr < 24 && mi >= 0 && mi < 60;
        if (!ok) puts("No such time.");
    }
    printf("How many minutes is the ride? ");
    scanf("%d", &len);
    puts("calculating...");

    int all = 60*hr + mi + len;
    if (all < 1440) printf("You land on the same day at ");
    else printf("You land %d day%s later at ", all/1440, all/1440 > 1 ? "s" : "");
    all %= 1440;
    two(all/60); putchar(':'); two(all%60);
    int x = all/60;
    if (x > 12) x -= 12;
    if (x == 0) x = 12;
    printf("\nOn a normal clock thats %d:", x);
    two(all%60);
    puts(all >= 720 ? "PM" : "AM");
    printf("The ride is %d hours and %d minutes long\n", len/60, len%60);
    return 0;
}
