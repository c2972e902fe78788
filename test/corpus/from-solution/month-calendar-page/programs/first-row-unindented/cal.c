#include <stdio.h>
int main()
{
    char *mon[] = {"January","February","March","April","May","June","July","August","September","October","November","December"};
    int nd[] = {31,28,31,30,31,30,31,31,30,31,30,31};
    int m, y, f, k;
    printf("Type the month: "); scanf("%d", &m);
    printf("Type the year: "); scanf("%d", &y);
    printf("Type the first weekday: "); scanf("%d", &f);
    if (y % 4 == 0 && (y % 100 != 0 || y % 400 == 0)) nd[1] = 29;
    printf("\n%s %d\n Sun Mon Tue Wed Thu Fri Sat\n", mon[m-1], y);
    for (k = 0; k < f; k++)
        printf(" ");
    for (k = 1; k <= nd[m-1]; k++) {
        printf("%4d", k);
        if ((k + f) % 7 == 0) printf("\n");
    }
    printf("\nThe month has %d days.\n", nd[m-1]);
    return 0;
}
