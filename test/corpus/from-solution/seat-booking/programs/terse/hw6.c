#include <stdio.h>
char a[] = "OOOOOOOOOOOO";
int cost[] = {12, 10, 8};
int get() {
    int r, s;
    printf("row: "); scanf("%d", &r);
    printf("seat no: "); scanf("%d", &s);
    if (r >= 1 && r <= 3 && s >= 1 && s <= 4) return r * 4 + s - 5;
    printf("invalid seat\n");
    return -1;
}
int main() {
    int m, i, t;
    for (;;) {
        printf("1=show 2=book 3=cancel 4=sales 5=quit > ");
        scanf("%d", &m);
        if (m == 5) return 0;
        if (m < 1 || m > 5) printf("invalid option\n");
        if (m == 1) for (i = 0; i < 12; i++) printf("%c%c", a[i], i % 4 == 3 ? '\n' : ' ');
        if (m == 2 && (i = get()) >= 0) {
            if (a[i] == 'X') printf("occupied\n");
            else { a[i] = 'X'; printf("done, pay %d$\n", cost[i / 4]); }
        }
        if (m == 3 && (i = get()) >= 0) {
            if (a[i] == 'O') printf("was not booked\n");
            else { a[i] = 'O'; printf("done, refund %d$\n", cost[i / 4]); }
        }
        if (m == 4) {
            for (t = i = 0; i < 12; i++) if (a[i] == 'X') t += cost[i / 4];
            printf("sales %d$\n", t);
        }
    }
}
