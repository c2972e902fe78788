#include <stdio.h>
#include <string.h>

char names[5000][32];
int qty[5000];
double price[5000];

int main()
{
    int used = 0, cmd = 0, i, q, found;
    double p;
    char s[32];
    printf("INVENTORY SYSTEM\n");
    while (cmd != 5) {
        printf("1=add 2=remove 3=list 4=total 5=quit\n> ");
        if (scanf("%d", &cmd) != 1) break;
        found = -1;
        if (cmd == 1) {
            printf("name> "); scanf("%31s", s);
            printf("qty> "); scanf("%d", &q);
            printf("price> "); scanf("%lf", &p);
            if (q <= 0 || p < 0) { printf("error: bad input\n"); continue; }
            for (i = 0; i < used; i++) if (!strcmp(names[i], s)) found = i;
            if (found < 0) { found = used++; strcpy(names[found], s); }
            qty[found] += q;
            price[found] = p;
            printf("ok, %d in stock\n", qty[found]);
        } else if (cmd == 2) {
            printf("name> "); scanf("%31s", s);
            printf("qty> "); scanf("%d", &q);
            for (i = 0; i < used; i++) if (!strcmp(names[i], s)) found = i;
            if (found < 0) printf("error: not found\n");
            else if (q <= 0 || q > qty[found]) printf("error: bad quantity\n");
            else {
                qty[found] -= q;
                printf("ok, %d left\n", qty[found]);
                if (qty[found] == 0) names[found][0] = '\0';
            }
        } else if (cmd == 3) {
            for (i = 0; i < used; i++)
                if (qty[i] > 0) {
                    found = i;
                    printf("%-12s %4d  $%7.2f  $%9.2f\n", names[i], qty[i], price[i], qty[i] * price[i]);
                }
            if (found < 0) printf("no items\n");
        } else if (cmd == 4) {
            q = 0;
            p = 0;
            for (i = 0; i < used; i++) { q += qty[i]; p += qty[i] * price[i]; }
            printf("%d units, $%.2f\n", q, p);
        } else if (cmd != 5) printf("error: bad command\n");
    }
    printf("goodbye\n");
    return 0;
}
