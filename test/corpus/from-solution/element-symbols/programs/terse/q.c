#include <stdio.h>
#include <stdlib.h>
#include <strings.h>
#include <time.h>
struct q { char *e, *s; } t[] = {{"gold", "Au"}, {"iron", "Fe"}, {"sodium", "Na"}, {"silver", "Ag"}, {"lead", "Pb"}, {"copper", "Cu"}};
int main() {
    char a[32];
    int p = 0;
    srand(time(0));
    for (int i = 0; i < 4; i++) {
        int j = i + rand() % (6 - i);
        struct q x = t[j];
        t[j] = t[i];
        printf("%s? ", x.e); scanf("%31s", a);
        if (!strcasecmp(a, x.s)) { puts("yes"); p += 2; continue; }
        printf("no, hint: %c\nagain? ", x.s[0]); scanf("%31s", a);
        if (!strcasecmp(a, x.s)) { puts("yes"); p++; }
        else printf("no, %s\n", x.s);
    }
    printf("%d/8\n%s\n", p, p < 4 ? "fail" : "pass");
}
