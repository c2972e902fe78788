#include <stdio.h>

struct emp { char name[20]; int hours; int cents; };

void money(int c)
{
    printf("\t%d.%02d", c / 100, c % 100);
}

int main(void)
{
    struct emp e[6];
    int n = 0, i, h = 0, r = 0, o = 0, k = 0;
    double d;
    do {
        printf("How many employees? ");
        if (scanf("%d", &n) != 1) return 1;
        if (n < 1 || n > 6) printf("Invalid number.\n");
    } while (n < 1 || n > 6);
    for (i = 0; i < n; i++) {
        printf("Employee %d name: ", i + 1);
        scanf("%19s", e[i].name);
        do {
            printf("Employee %d hours: ", i + 1);
            if (scanf("%d", &e[i].hours) != 1) return 1;
            if (e[i].hours < 0 || e[i].hours > 80) printf("Invalid hours.\n");
        } while (e[i].hours < 0 || e[i].hours > 80);
        printf("Employee %d rate: ", i + 1);
        scanf("%lf", &d);
        e[i].cents = (int)(d * 100 + 0.5);
    }
    printf("\nName\tHours\tRate\tRegular\tOT\tGross\n");
    for (i = 0; i < n; i++) {
        int extra = 0, reg, ot;
        if (e[i].hours > 40) {
            extra = e[i].hours - 40;
            k++;
        }
        reg = (e[i].hours - extra) * e[i].cents;
        ot = extra * e[i].cents * 3 / 2;
        printf("%s\t%d", e[i].name, e[i].hours);
        money(e[i].cents); money(reg); money(ot); money(reg + ot);
        printf("\n");
        h += e[i].hours;
        r += reg;
        o += ot;
    }
    printf("Total\t%d\t", h);
    money(r); money(o); money(r + o);
    printf("\nEmployees with overtime: %d\n", k);
    return 0;
}
