#include <stdio.h>

int main(void)
{
    char *name[] = {"", "January","February","March","April","May","June","July","August","September","October","November","December"};
    int m, y, w, n, i;
    printf("Month number (1-12): ");
    scanf("%d", &m);
    printf("Year: ");
    scanf("%d", &y);
    printf("Weekday of the 1st (0=Sun ... 6=Sat): ");
    scanf("%d", &w);
    switch (m) {
        case 4: case 6: case 9: case 11: n = 30; break;
        case 2: n = 28 + ((y%4==0 && y%100!=0) || y%400==0); break;
        default: n = 31;
    }
    printf("\n%s %d\n", name[m], y);
    printf(" Sun Mon Tue Wed Thu Fri Sat\n");
    for (i = 0; i < w; i++) printf("    ");
    for (i = 1; i <= n; i++) {
        printf("%4d", i);
        if ((i + w) % 7 == 0) printf("\n");
    }
    printf("\n\nThis month has %d days\n", n);
    return 0;
}
