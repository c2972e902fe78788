#include <stdio.h>
int main() {
    int ch, a, b;
    float x;
    do {
        printf("1.c to f\n2.f to c\n3.table\n4.quit\nchoice:");
        scanf("%d", &ch);
        switch (ch) {
        case 1:
            printf("enter c:");
            scanf("%f", &x);
            printf("f=%f\n", x * 9 / 5 + 32);
            break;
        case 2:
            printf("enter f:");
            scanf("%f", &x);
            printf("c=%f\n", (x - 32) * 5 / 9);
            break;
        case 3:
            printf("first:");
            scanf("%d", &a);
            printf("last:");
            scanf("%d", &b);
            for (; a <= b; a += 5) printf("%d %f\n", a, a * 9.0 / 5 + 32);
            break;
        case 4: break;
        default: printf("wrong choice\n");
        }
    } while (ch != 4);
    return 0;
}
