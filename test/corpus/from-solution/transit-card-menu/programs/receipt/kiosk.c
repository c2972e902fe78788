#include <stdio.h>

int main() {
    float b = 5, t = 0, f;
    int r = 0, sel, v;
    do {
        printf("\n*** KIOSK ***\n1. TOP UP\n2. RIDE\n3. BALANCE\n4. QUIT\nSELECTION: ");
        scanf("%d", &sel);
        switch (sel) {
        case 1:
            printf("AMOUNT: ");
            scanf("%d", &v);
            if (v < 1 || v > 20) { printf("AMOUNT REJECTED\n"); break; }
            b += v;
            /* fall through to show the balance */
        case 3:
            printf("BALANCE.....$%6.2f\n", b);
            break;
        case 2:
            printf("ZONES: ");
            scanf("%d", &v);
            f = 1.5 + v * 0.75;
            if (b < f) printf("RIDE REFUSED\n");
            else {
                b -= f; t += f; r++;
                printf("FARE........$%6.2f\nBALANCE.....$%6.2f\n", f, b);
            }
            break;
        case 4:
            printf("RIDES.......%7d\nSPENT.......$%6.2f\n", r, t);
            break;
        default:
            printf("INVALID SELECTION\n");
        }
    } while (sel != 4);
    return 0;
}
