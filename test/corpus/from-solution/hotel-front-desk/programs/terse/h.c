#include <stdio.h>
struct { char name[32]; int n; } rm[6];
int main() {
    int c, r, t = 0;
    for (;;) {
        printf("1=in 2=out 3=list 4=quit: ");
        scanf("%d", &c);
        if (c == 4) break;
        if (c == 3) { for (r = 1; r <= 5; r++) printf("%d %s\n", r, rm[r].n ? rm[r].name : "empty"); continue; }
        if (c != 1 && c != 2) { puts("bad choice"); continue; }
        printf("room: "); scanf("%d", &r);
        if (r < 1 || r > 5) puts("bad room");
        else if (c == 1 && rm[r].n) puts("taken");
        else if (c == 1) {
            printf("name: "); scanf("%31s", rm[r].name);
            printf("nights: "); scanf("%d", &rm[r].n);
            puts("ok");
        } else if (!rm[r].n) puts("nobody there");
        else {
            int b = (rm[r].n - (rm[r].n >= 7)) * (r > 3 ? 120 : 80);
            printf("%s $%d\n", rm[r].name, b);
            t += b;
            rm[r].n = 0;
        }
    }
    printf("total $%d\n", t);
}
